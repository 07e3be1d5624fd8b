"""Give each entry a concept by rule (Nazar and Renau, section 3.2)."""

from collections.abc import Sequence
from dataclasses import dataclass

from tesela.keys import normalise
from tesela.senses import Dictionary, inventory
from tesela_wikipedia.building.digests import Digest
from tesela_wikipedia.building.hypernyms import UNTYPED, Hypernyms, Verdict, class_name, is_under
from tesela_wikipedia.building.name_lists import NameLists, personal
from tesela_wikipedia.building.rulebook import Rulebook

_LABEL_CERTAINTY = {"description": 0.95, "infobox": 0.9, "category": 0.8, "qualifier": 0.9}
_NAMED_CLASSES = ("noun.person", "noun.location", "noun.group")


@dataclass
class Typing:
    """For each entry: whether it is a name, its verdict, and the paper's order of tests' one."""

    proper: list[bool]
    verdicts: list[Verdict]
    paper: list[Verdict]
    lists: NameLists


class EntryTyper:
    """The battery of tests, over one set of entries."""

    def __init__(
        self, entries: Sequence[Digest], rules: Rulebook, dictionary: Dictionary | None
    ) -> None:
        self._entries, self._rules = entries, rules
        self._hypernyms = Hypernyms(entries, rules, dictionary)
        # Those that a capital does not tell from a first name.
        self._nouns = dictionary if rules.capitalised_nouns else None
        self._verdicts: dict[Verdict, Verdict] = {}

    def run(self) -> Typing:
        """Type every entry that a rule can type."""
        proper = [self._is_name(entry) for entry in self._entries]
        defined = [self._by_definition(*pair) for pair in zip(self._entries, proper, strict=True)]
        names = [
            (entry.name, class_name(verdict.concept) if verdict else "")
            for entry, named, verdict in zip(self._entries, proper, defined, strict=True)
            if named
        ]
        typing = Typing(proper, [], [], NameLists.bootstrap(names, self._rules, self._nouns))
        for entry, named, definition in zip(self._entries, proper, defined, strict=True):
            by_name = self._by_name(entry, typing.lists) if named else None
            by_head = None if definition else self._by_head(entry, named)
            ours = definition or self._by_label(entry, named) or by_name or by_head
            typing.verdicts.append(ours or UNTYPED)
            # The paper tests for the core types first, and knows nothing of labels.
            typing.paper.append(by_name or definition or by_head or UNTYPED)
        return typing

    def _verdict(self, concept: int, certainty: float, grounds: str) -> Verdict:
        verdict = Verdict(concept, round(certainty * 20) / 20, grounds)
        return self._verdicts.setdefault(verdict, verdict)

    def _is_name(self, entry: Digest) -> bool:
        """Where the lead's capitals do not tell, go by what kind of thing is defined."""
        if entry.proper is not None:
            return entry.proper
        hypernyms = self._hypernyms
        own = hypernyms.own_senses(entry.name)
        verdict = hypernyms.resolve(entry.hypernyms, True)
        qualifiers = dict(entry.labels).get("qualifier", ())
        if any(qualifier in self._rules.name_hypernyms for qualifier in qualifiers):
            return True
        unheard_of = not own and (" " not in entry.name or self._rules.capitalised_nouns)
        if verdict is None:
            return unheard_of
        if verdict.grounds not in self._rules.name_hypernyms:
            return unheard_of and class_name(verdict.concept) in _NAMED_CLASSES
        # `Turkey is a country`, but `Sleep is a state`: the two words share a class of their own.
        as_common = hypernyms.resolve(entry.hypernyms, False, own) or verdict
        kind = class_name(as_common.concept)
        return not (entry.title == entry.name and own and class_name(own[0][0]) == kind)

    def _by_definition(self, entry: Digest, proper: bool) -> Verdict | None:
        own = () if proper else self._hypernyms.own_senses(entry.name)
        expected = [(entry.cue[0], 1.0)] if entry.cue else own
        found = self._hypernyms.resolve(entry.hypernyms, proper, expected)
        if entry.cue:
            agrees = found and class_name(found.concept) == class_name(entry.cue[0])
            listed = found and entry.sense < 0 and found.grounds in self._rules.name_hypernyms
            if not (agrees or listed):
                return self._verdict(entry.cue[0], 0.9, entry.cue[1])
        if found is None:
            return None
        # The word's own sense in that class says more than its hypernym: a dog, not a mammal.
        kind = class_name(found.concept)
        alike = [concept for concept, _ in own if class_name(concept) == kind]
        concept = next((c for c in alike if is_under(c, found.concept)), found.concept)
        certainty = found.certainty
        if own:
            certainty = (1 + certainty) / 2 if alike else certainty * 0.45
        method = "chain" if ">" in found.grounds else "definition"
        return self._verdict(concept, certainty, f"{method}: {found.grounds}")

    def _by_label(self, entry: Digest, proper: bool) -> Verdict | None:
        for source, phrases in entry.labels:
            # A qualifier may be a field or a place, as in `Function (mathematics)`.
            if source == "qualifier" and all(
                self._hypernyms.listed(p, proper) < 0 for p in phrases
            ):
                continue
            if found := self._hypernyms.resolve(phrases, proper):
                certainty = found.certainty * _LABEL_CERTAINTY[source]
                return self._verdict(found.concept, certainty, f"{source}: {found.grounds}")
        return None

    def _by_name(self, entry: Digest, lists: NameLists) -> Verdict | None:
        rules, words = self._rules, normalise(entry.name).split()
        head = words[rules.head_of(words)] if len(words) > 1 else ""
        if head in rules.trigger_concepts:
            return self._verdict(rules.trigger_concepts[head], 0.8, f"trigger: {head}")
        first, last = personal(entry.name, rules) or ("", "")
        if first in lists.first_names and (last in lists.surnames or not entry.hypernyms):
            person = inventory().concept("person.n.01")
            return self._verdict(person, 0.85, "name lists: a first name")
        if head in lists.place_words:
            return self._verdict(inventory().concept("noun.location"), 0.75, f"place word: {head}")
        return None

    def _by_head(self, entry: Digest, proper: bool) -> Verdict | None:
        """A last resort: what the title's head means. `Rose` and `Rose Hill` have none."""
        words = normalise(entry.name).split()
        if not words or entry.sense >= 0 or (proper and entry.name.istitle()):
            return None
        readings = dict.fromkeys((" ".join(words), words[self._rules.head_of(words)]))
        found = self._hypernyms.resolve(list(readings), proper)
        certainty = found.certainty * (0.5 if proper else 0.8) if found else 0
        return found and self._verdict(found.concept, certainty, "head: the title's own noun")
