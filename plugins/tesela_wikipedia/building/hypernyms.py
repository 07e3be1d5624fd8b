"""Resolve a hypernym to a concept: by the rules, by the dictionary, or through other entries."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from tesela.keys import key, normalise
from tesela.senses import Dictionary, inventory
from tesela_wikipedia.building.digests import Digest
from tesela_wikipedia.building.rulebook import Rulebook

MOST_STEPS = 3

_NAMED = {
    **{"noun.person": 4, "noun.location": 4, "noun.group": 3, "noun.object": 2},
    **{"noun.artifact": 1.5, "noun.communication": 1.5, "noun.event": 1.5, "noun.Tops": 0.2},
    **dict.fromkeys(("noun.attribute", "noun.state", "noun.feeling", "noun.relation"), 0.3),
}
"""How much likelier a class is to hold things with names."""

_AGREEMENT = 8
"""How much a hypernym's sense gains if the entry's own word has a sense in its class."""

Senses = Sequence[tuple[int, float]]


class Verdict(NamedTuple):
    """An entry's concept, how sure it is, and why: `method: the word that decided`."""

    concept: int
    certainty: float
    grounds: str

    @property
    def method(self) -> str:
        return self.grounds.partition(":")[0]


UNTYPED = Verdict(-1, 0, "untyped")


def class_name(concept: int) -> str:
    """The name of a concept's class; empty for -1."""
    return inventory().classes[inventory().class_of[concept]] if concept >= 0 else ""


def look_up(dictionary: Dictionary | None, phrases: Iterable[str]) -> dict[str, Senses]:
    """The senses of those phrases that the dictionary has."""
    senses: dict[str, list[tuple[int, float]]] = defaultdict(list)
    if dictionary is not None:
        distinct = list(dict.fromkeys(phrases))
        entries = dictionary.find(np.fromiter(map(key, distinct), np.uint64, len(distinct)))
        for at, concept, prior in zip(
            *(c.tolist() for c in dictionary.senses(entries)), strict=True
        ):
            senses[distinct[at]].append((concept, prior))
    return dict(senses)


class Hypernyms:
    """Knows what the defining nouns of a set of entries mean."""

    def __init__(
        self, entries: Sequence[Digest], rules: Rulebook, dictionary: Dictionary | None
    ) -> None:
        self._rules = rules
        self._defined: dict[str, Digest] = {}
        for entry in entries:
            if not entry.proper and entry.hypernyms and entry.sense <= 0:
                self._defined.setdefault(normalise(entry.title), entry)
        self._dictionary = dictionary if dictionary and dictionary.formation.links else None
        self._base = cache(self._find_base)
        phrases = list(dict.fromkeys(self._phrases(entries)))
        self.senses = look_up(dictionary, (*phrases, *map(self._base, phrases)))

    def _find_base(self, phrase: str) -> str:
        """Where compounds are written solid, a noun's head, or the noun that it is a form of."""
        dictionary = self._dictionary
        if dictionary is None or " " in phrase:
            return ""
        return dictionary.formation.base(
            phrase, lambda noun: noun in dictionary or self.listed(noun, True) >= 0
        )

    def own_senses(self, name: str) -> Senses:
        """What the dictionary has for an entry's own name, or for what it is surely formed from."""
        name = normalise(name)
        if name in self.senses or self._dictionary is None or " " in name:
            return self.senses.get(name, ())
        return self._dictionary.lookup(self._dictionary.base(name, sure=True))

    def _phrases(self, entries: Sequence[Digest]) -> Iterable[str]:
        for entry in entries:
            yield from entry.hypernyms
            yield from (phrase for _, phrases in entry.labels for phrase in phrases)
            if words := normalise(entry.name).split():
                yield words[self._rules.head_of(words)]
                if not entry.proper:
                    yield " ".join(words)

    def listed(self, phrase: str, proper: bool) -> int:
        """The concept that the rules give a defining noun, or -1."""
        concept = self._rules.name_hypernyms.get(phrase, -1) if proper else -1
        return concept if concept >= 0 else self._rules.common_hypernyms.get(phrase, -1)

    def resolve(
        self, phrases: Sequence[str], proper: bool, expected: Senses = (), steps: int = MOST_STEPS
    ) -> Verdict | None:
        """The first of the readings that is known. Its grounds are the words that were followed.

        `expected` holds senses that other evidence gives the entry, whose classes are favoured.
        """
        if self._dictionary:
            readings = (word for phrase in phrases for word in (phrase, self._base(phrase)))
            phrases = list(dict.fromkeys(filter(None, readings)))
        for at, phrase in enumerate(phrases):
            if (concept := self.listed(phrase, proper)) >= 0:
                return Verdict(concept, 0.97, phrase)
            if phrase in self.senses:
                # For a name, the rules know `grupo` better than a wordnet knows `grupo musical`.
                # They also know `dios` better than it knows the false lemma `dio`.
                later = phrases[at + 1 :]
                parts = (*phrase.split(), self._base(phrase))
                heads = (word for word in later if word in parts or word[:-1] == phrase)
                if proper and any(self.listed(head, proper) >= 0 for head in heads):
                    continue
                return Verdict(*likeliest(self.senses[phrase], proper, expected), phrase)
        for phrase in phrases:
            if (concept := self._rules.name_hypernyms.get(phrase, -1)) >= 0:
                return Verdict(concept, 0.7, phrase)
        for phrase in phrases if steps > 1 else ():
            entry = self._defined.get(phrase)
            if entry and (above := self.resolve(entry.hypernyms, False, expected, steps - 1)):
                return Verdict(above.concept, above.certainty * 0.85, f"{phrase} > {above.grounds}")
        return None


def likeliest(senses: Senses, proper: bool, expected: Senses) -> tuple[int, float]:
    """The best sense of the class with the most weight, and that class's share."""
    favoured = {class_name(concept) for concept, _ in expected}
    weights: dict[str, float] = defaultdict(float)
    best: dict[str, int] = {}
    for concept, prior in senses:
        kind = class_name(concept)
        best.setdefault(kind, concept)
        fit = _NAMED.get(kind, 1) if proper else 1
        weights[kind] += prior * fit * (_AGREEMENT if kind in favoured else 1)
    kind = max(weights, key=weights.__getitem__)
    return best[kind], 0.9 * weights[kind] / sum(weights.values())


def is_under(concept: int, ancestor: int) -> bool:
    """Whether a concept is another of its class, or a kind of it."""
    if ancestor < len(inventory().classes):
        return True
    while concept not in (ancestor, -1):
        concept = inventory().parent[concept]
    return concept == ancestor
