"""Split each frame's lines by what fills their slots, and describe the parts."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from tesela.arrays import Ints
from tesela.patterns.association import Background
from tesela.patterns.frames import Frame, Framer
from tesela.patterns.groups import Filling
from tesela.patterns.norms import ALTERNATIVE_SHARE, MAX_ALTERNATIVES, Norms
from tesela.patterns.occurrences import INDIRECT, OBJECT, SEQUEL, SUBJECT
from tesela.patterns.rules import ArgumentRules
from tesela.patterns.sorting import REPEATED, Sort, Sorter, Thresholds, Word, tells
from tesela.patterns.table import Filler, Table

DISTINCT_SHARE = 0.2
"""The share of a frame that a type needs to part from it, where the frame says enough itself."""
OPTIONAL, OBLIGATORY = 0.17, 0.7
"""The shares of a pattern's lines from which a complement is shown in brackets, and without."""
PERSON_AS_PRONOUN = 3
"""A person is so many times likelier than a thing to be named by a pronoun."""
LIKELY = 0.5
"""The least chance with which a pronoun is filed under a sort, with nothing else to go by."""
ONE_FORM = 0.5
"""A lone word is shown with its determiner if it has the same one so often."""

_UNTOLD, _UNSORTED, _TAKEN = -1, -2, -3


def _usual_form(forms: Counter[str], lemma: str) -> str:
    """The longest phrase that most of the forms begin with, if it reaches the noun."""
    starts: Counter[str] = Counter()
    for form, count in forms.items():
        words = form.split()
        noun = next((i for i, word in enumerate(words) if lemma[:-1] in word), len(words) - 1)
        # A form goes on past its noun by a preposition and a word: `un coup d'œil`.
        starts.update(dict.fromkeys({" ".join(words[: noun + 1]), form}, count))
    usual = [form for form in starts if starts[form] > ONE_FORM * forms.total()]
    return max(usual, key=len, default="")


@dataclass
class Draft:
    """The rows of a pattern, with the slots that set them apart."""

    frame: Frame
    rows: Ints
    slots: dict[str, Filling] = field(default_factory=dict)

    @property
    def is_lexical(self) -> bool:
        """Whether words, and not types, set it apart."""
        frame = self.frame
        if frame.fixed or " " in frame.sequel or (frame.complement and not frame.transitive):
            return True
        return any(slot.words and not slot.types for slot in self.slots.values())


@dataclass(frozen=True)
class Drafter:
    """Drafts the patterns of one verb."""

    table: Table
    background: Background
    rules: ArgumentRules
    framer: Framer
    sorter: Sorter
    norms: Norms
    least: Thresholds

    def drafts(self) -> list[Draft]:
        """The patterns that have enough lines, with all their slots."""
        frames = [(frame, rows) for frame, rows in self.framer.frames() if len(rows)]
        drafts = [draft for frame, rows in frames for draft in self._split(frame, rows)]
        drafts = [part for draft in drafts for part in self._by_subject(draft)]
        drafts = [d for d in drafts if len(d.rows) >= max(self.least[d.is_lexical], 1)]
        subjects: dict[tuple[object, ...], Counter[str]] = defaultdict(Counter)
        for frame, rows in frames:
            subjects[frame[:3]] += self.norms.subjects(self.table.types(SUBJECT, rows), len(rows))
        for draft in drafts:
            self._describe(draft, subjects[draft.frame[:3]])
        return drafts

    def forms(self, draft: Draft) -> dict[str, str]:
        """The usual phrase of each slot that has only one word."""
        found = {}
        for role, slot in draft.slots.items():
            if len(slot.words) == 1 and not slot.types:
                forms: Counter[str] = Counter()
                for filler, count in self.table.counts(role, draft.rows).items():
                    forms[filler.form] += count * (filler.word == slot.words[0])
                if form := _usual_form(forms, slot.words[0]):
                    found[role] = form
        return found

    def _split(self, frame: Frame, rows: Ints) -> Iterator[Draft]:
        """By the object, or else the complement, or else the subject."""
        role = OBJECT if frame.transitive else frame.complement or SUBJECT
        if frame.idiom:
            role, word = frame.idiom
            yield Draft(frame, rows, {role: Filling(role, (), (word,))})
        elif role == INDIRECT or frame.sequel:
            yield Draft(frame, rows)
        elif role == OBJECT and not frame.fixed:
            yield from self._by_object(frame, rows)
        else:
            yield from self._by_distinct(frame, rows, role)

    def _by_object(self, frame: Frame, rows: Ints) -> Iterator[Draft]:
        """A verb and an object are no pattern until a type, a word or a complement is added."""
        words = self._words(OBJECT, rows)
        sorts = self.sorter.sort(words, self.least, broad=True)
        labels = self._labels(OBJECT, rows, words, sorts)
        # A collocate keeps its lines, whatever follows it: `take part in`.
        is_free = ~np.isin(labels, [index for index, sort in enumerate(sorts) if not sort.types])
        broad = self.sorter.hierarchy.broad | self.sorter.people
        narrow = [index for index, sort in enumerate(sorts) if not broad.issuperset(sort.types)]
        for role, own in self.framer.complements(rows[is_free], transitive=True):
            taken = np.isin(rows, own)
            types = self.norms(self.table.types(OBJECT, own), len(own))
            if 2 * len(own) < is_free.sum():
                # `pour [[Liquid]] into` is `pour [[Liquid]]` with an optional complement.
                taken &= ~np.isin(labels, narrow) if self._tells(types) else labels < 0
            if taken.sum() >= self.least.typed:
                yield from self._by_distinct(frame._replace(complement=role), rows[taken], OBJECT)
                labels[taken] = _TAKEN
        for index, sort in enumerate(sorts):
            own = rows[labels == index]
            yield Draft(frame, own, {OBJECT: self._filling(OBJECT, sort, own)})
        # A passive whose subject was not found shows nothing, not even a pronoun.
        is_shown = self.table.where(OBJECT, rows, lambda filler: filler.kind != "implied")
        yield Draft(frame, rows[(labels == _UNTOLD) & is_shown], {OBJECT: Filling(OBJECT)})
        if not sorts and self.least.typed <= 1:  # There are too few lines to sort.
            yield Draft(frame, rows[labels == _UNSORTED])

    def _by_distinct(self, frame: Frame, rows: Ints, role: str) -> Iterator[Draft]:
        """The frame is a pattern as it is, and only what stands out in it parts from it."""
        words = self._words(role, rows)
        distinct = DISTINCT_SHARE * sum(word.count for word in words)
        least = Thresholds(max(self.least.typed, distinct), max(self.least.lexical, distinct / 2))
        sorts = self.sorter.sort(words, least, broad=False)
        if role != SUBJECT:
            sorts = [sort for sort in sorts if not self._is_people(sort)]
        labels = self._labels(role, rows, words, sorts)
        rest = rows[labels < 0]
        is_stray = role == SUBJECT and not self._tells(self.norms(self.table.types(role, rest), 0))
        if sorts and sorts[0].types and (is_stray or len(rest) < self.least.typed):
            labels[labels < 0] = 0
        for index, sort in enumerate(sorts):
            own = rows[labels == index]
            yield Draft(frame, own, {role: self._filling(role, sort, own)})
        yield Draft(frame, rows[labels < 0])

    def _words(self, role: str, rows: Ints) -> list[Word]:
        return self.sorter.words(role, self.table.counts(role, rows), self.background)

    def _tells(self, types: tuple[str, ...]) -> bool:
        return bool(types) and types[0] not in self.sorter.hierarchy.vague

    def _labels(self, role: str, rows: Ints, words: list[Word], sorts: list[Sort]) -> Ints:
        """Each row's sort. A pronoun goes with its antecedent, or else with a likely sort."""
        members = [(word, index) for index, sort in enumerate(sorts) for word in sort.members]
        sort_of = {filler: index for word, index in members for filler in word.fillers}
        referents = {word.lemma: index for word, index in members if not word.is_frozen}
        unsorted = sum(word.count for word in words) - sum(sort.count for sort in sorts)
        anything, anyone = (self._likeliest(sorts, unsorted, w) for w in (1, PERSON_AS_PRONOUN))
        impersonal = self.rules.impersonal_pronouns

        def label(filler: Filler) -> int:
            if tells(filler):
                return sort_of.get(filler, _UNSORTED)
            if filler.antecedent and filler.antecedent in referents:
                return referents[filler.antecedent]
            if filler.word not in impersonal:
                return anything if filler.kind == "implied" else anyone
            is_people = anything >= 0 and self._is_people(sorts[anything])
            return _UNTOLD if is_people else anything

        return self.table.label(role, rows, label, anyone)

    def _likeliest(self, sorts: list[Sort], unsorted: int, person: float) -> int:
        """The sort that most pronouns will be of, if any is. None stands for an idiom's noun."""
        odds = [
            sum(word.count for word in sort.members if not word.is_frozen)
            * (person if self._is_people(sort) else 1)
            for sort in sorts
        ]
        if not any(odds) or max(odds) < LIKELY * (sum(odds) + unsorted):
            return _UNTOLD
        return int(np.argmax(odds))

    def _is_people(self, sort: Sort) -> bool:
        return bool(sort.types) and sort.types[0] in self.sorter.people

    def _filling(self, role: str, sort: Sort, rows: Ints) -> Filling:
        types = tuple(sort.types)
        if self._is_people(sort):
            counts = self.table.types(role, rows)
            people = Counter({name: n for name, n in counts.items() if name in self.sorter.people})
            types = self.norms(people, 0)
        elif len(types) > 1:
            counts = self.table.types(role, rows)
            under = self.sorter.hierarchy.common_ancestor
            lines = {
                t: sum(n for name, n in counts.items() if under((t, name)) == t) for t in types
            }
            least = max(ALTERNATIVE_SHARE / 2 * sort.count, min(lines[types[0]], 2))
            common = [name for name in types if lines[name] >= least]
            types = tuple(common[: MAX_ALTERNATIVES + 1]) or types[:1]
        words = tuple(dict.fromkeys(word.lemma for word in sort.lexical))
        return Filling(role, types, words)

    def _by_subject(self, draft: Draft) -> Iterator[Draft]:
        """A Computer parts from a Human. Strays and dropped subjects stay with the people."""
        counts, hierarchy = self.table.types(SUBJECT, draft.rows), self.sorter.hierarchy
        least = max(self.least.typed, DISTINCT_SHARE * len(draft.rows), REPEATED)
        things = {name: count for name, count in counts.items() if name not in self.sorter.people}
        is_split = SUBJECT in draft.slots or any(slot.words for slot in draft.slots.values())
        if not is_split and least <= sum(things.values()) <= counts.total() - least:
            group = hierarchy.cut(things, least, hierarchy.vague)[0]
            if group.fillers >= least and group.name not in hierarchy.vague:
                own = self.table.where(SUBJECT, draft.rows, lambda f: f.type in group.members)
                yield Draft(draft.frame, draft.rows[own], dict(draft.slots))
                draft.rows = draft.rows[~own]
        yield draft

    def _describe(self, draft: Draft, usual_subjects: Counter[str]) -> None:
        """Add the slots that state a norm, and the complements that many of the lines have."""
        table, frame, rows = self.table, draft.frame, draft.rows
        roles = [SUBJECT, *[OBJECT] * frame.transitive]
        shares = {}
        if frame.complement:
            shares[frame.complement] = len(table.having(frame.complement, rows)) / len(rows)
        least = max(OPTIONAL * len(rows), min(len(rows) / 2, REPEATED + 1), REPEATED)
        extra = [
            INDIRECT,
            *table.prepositions * (frame.transitive or bool(frame.fixed or frame.idiom)),
        ]
        found = {
            role: len(self.framer.arguments(role, rows))
            for role in extra
            if role not in (*shares, *draft.slots) and len(table.having(role, rows)) >= least
        }
        for role in sorted(found, key=lambda role: (-found[role], role)):
            room = role == INDIRECT or not shares.keys() - {INDIRECT}
            room &= not {*shares, role} >= {INDIRECT, self.rules.indirect_preposition}
            if (
                room
                and found[role] >= least
                and self.framer.is_selected(role, found[role], len(rows))
            ):
                shares[role] = found[role] / len(rows)
        slots = {}
        for role in dict.fromkeys([*roles, *draft.slots, *shares]):
            own = rows if role in roles else table.having(role, rows)
            slot = draft.slots.get(role) or self._norm(role, own, usual_subjects)
            slots[role] = slot._replace(optional=shares.get(role, 1) < OBLIGATORY)
        if frame.sequel.endswith(("INF", "ING", "ADJ", "NOUN")):
            slots.setdefault(SEQUEL, Filling(SEQUEL))
        draft.slots = slots

    def _norm(self, role: str, rows: Ints, usual_subjects: Counter[str]) -> Filling:
        """Where no type says anything, a few words may."""
        counts = self.table.types(role, rows)
        if role == SUBJECT:
            types = self.norms.of_subject(counts, len(rows), usual_subjects)
        else:
            types = self.norms(counts, len(rows))
        if not self._tells(types):
            words: Counter[str] = Counter()
            for filler, count in self.table.counts(role, rows).items():
                words[filler.word] += count * (filler.kind == "noun")
            few = sorted(words, key=lambda word: (-words[word], word))[: MAX_ALTERNATIVES + 1]
            few = [word for word in few if words[word]]
            if 2 * sum(words[word] for word in few) >= len(rows):
                return Filling(role, (), tuple(few))
        return Filling(role, types)
