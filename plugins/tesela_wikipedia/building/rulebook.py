"""A language's rule sets for building, gathered and compiled."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from tesela.errors import MissingResourceError
from tesela.keys import normalise
from tesela.senses import inventory
from tesela_wikipedia.rules import (
    DefinitionRules,
    MarkupRules,
    NameSeeds,
    TriggerRules,
    any_of,
    concepts_by_word,
)


class Cues:
    """Regular expressions by concept."""

    def __init__(self, table: dict[str, list[str]]) -> None:
        concept = inventory().concept
        self._patterns = [(concept(name), any_of(patterns)) for name, patterns in table.items()]

    def first(self, text: str, *, at_start: bool = False) -> int:
        """The first concept with an expression in the text, or -1."""
        for concept, pattern in self._patterns:
            if pattern.match(text) if at_start else pattern.search(text):
                return concept
        return -1


@dataclass(frozen=True)
class Rulebook:
    """Every rule set that building reads. Only `grammar` and `definitions` are required."""

    head_last: bool
    definitions: DefinitionRules
    triggers: TriggerRules
    names: NameSeeds
    markup: MarkupRules
    capitalised_nouns: bool = False

    @classmethod
    def load(cls, rule_set: Callable[[str], Any]) -> Self:
        """Gather the rule sets from a function that loads one by name."""

        def optional(name: str, empty: Any) -> Any:
            try:
                return rule_set(name)
            except MissingResourceError:
                return empty

        return cls(
            rule_set("grammar").head == "last",
            rule_set("definitions"),
            optional("triggers", TriggerRules(triggers={})),
            optional("names", NameSeeds()),
            optional("markup", MarkupRules()),
            rule_set("grammar").capitalised_nouns,
        )

    @cached_property
    def patterns(self) -> dict[str, re.Pattern[str]]:
        """The definition patterns, by name."""
        return {name: any_of([text]) for name, text in self.definitions.patterns.items()}

    @cached_property
    def cues(self) -> Cues:
        return Cues(self.definitions.cues)

    @cached_property
    def gloss_cues(self) -> Cues:
        return Cues(self.definitions.glosses)

    @cached_property
    def category_cues(self) -> Cues:
        return Cues(self.markup.categories)

    @cached_property
    def alias_cue(self) -> re.Pattern[str]:
        return any_of(self.definitions.aliases)

    @cached_property
    def disambiguation(self) -> re.Pattern[str]:
        return any_of(self.markup.disambiguation)

    @cached_property
    def lists(self) -> re.Pattern[str]:
        return any_of(self.markup.lists)

    @cached_property
    def transparent(self) -> frozenset[str]:
        return frozenset(map(normalise, self.definitions.transparent))

    @cached_property
    def linkers(self) -> frozenset[str]:
        return frozenset(map(normalise, self.triggers.linkers))

    @cached_property
    def articles(self) -> frozenset[str]:
        return frozenset(map(normalise, self.triggers.articles))

    @cached_property
    def trigger_concepts(self) -> dict[str, int]:
        return concepts_by_word(self.triggers.triggers)

    @cached_property
    def infobox_concepts(self) -> dict[str, int]:
        return concepts_by_word(self.markup.infoboxes)

    @cached_property
    def common_hypernyms(self) -> dict[str, int]:
        """What a defining noun means when it defines a common noun."""
        return concepts_by_word(self.definitions.hypernyms)

    @cached_property
    def name_hypernyms(self) -> dict[str, int]:
        """The defining nouns of things that have names."""
        return self.trigger_concepts | concepts_by_word(self.definitions.name_hypernyms)

    def inflected(self, name: str) -> set[str]:
        """The other forms of a name: those that each rule in turn makes of the forms so far."""
        forms = {name}
        for pattern, replacements in self._inflections:
            fitting = [form for form in forms if pattern.search(form)]
            forms.update(pattern.sub(new, form) for form in fitting for new in replacements)
        return forms - {name}

    @cached_property
    def _inflections(self) -> list[tuple[re.Pattern[str], list[str]]]:
        return [(re.compile(old), new) for old, new in self.names.inflections.items()]

    def defines(self, title: str) -> bool:
        """Whether a title may be an article's: it is no list, number or disambiguation page."""
        listing = self.lists.match(title) or self.disambiguation.search(title)
        return not listing and any(map(str.isalpha, title))

    def head_of(self, words: list[str]) -> int:
        """The place of the head among a title's normalised words."""
        if not self.head_last:
            return int(len(words) > 1 and words[0] in self.articles)
        linked = (at - 1 for at, word in enumerate(words) if at and word in self.linkers)
        return next(linked, len(words) - 1)
