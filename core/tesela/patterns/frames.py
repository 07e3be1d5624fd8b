"""Sort a verb's lines by their grammar: which complements are arguments, and which are not."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tesela.arrays import Ints
from tesela.patterns.association import VERB, Background, attraction
from tesela.patterns.occurrences import INDIRECT, OBJECT, SEQUEL
from tesela.patterns.rules import ArgumentRules
from tesela.patterns.sorting import FROZEN, REPEATED, STRONG_COLLOCATE, Thresholds
from tesela.patterns.table import Filler, Table

SHARE, SHARE_AFTER_OBJECT = 0.06, 0.12
"""How often a preposition must follow a verb, or a sequel its object, to be part of a pattern."""
PLACE_SHARE = 0.12
"""The same for a preposition of place after a verb that needs a place."""
SELECTED, SELECTED_AFTER_OBJECT = 2.0, 3.0
"""It must also be so many times likelier with this verb than with others, unless it is `USUAL`."""
USUAL = 0.25
"""A preposition that follows so often is the verb's own, even before a place or a manner."""
OWN_PHRASE = 0.4
"""The verb of an idiom has this share of all the lines of its phrase."""
MISSED_OBJECTS = 0.09
"""About so many objects are missed with no sign of it, for each one that is found."""

_WHOLE_OBJECTS = ("CLAUSE", "WH", "QUOTE")


class Frame(NamedTuple):
    """A pattern without its types."""

    reflexive: bool
    fixed: str
    transitive: bool = False
    sequel: str = ""
    complement: str = ""
    """A preposition, or `indirect`."""
    idiom: tuple[str, str] | None = None
    """The role and the word of a fixed complement or sequel: `a cabo`, `a conocer`."""


class Kinds(NamedTuple):
    """The types that tell an argument from a circumstance."""

    people: frozenset[str]
    places: frozenset[str]
    concrete: frozenset[str]


class Framer:
    """Finds the frames of one verb."""

    def __init__(
        self,
        verb: str,
        table: Table,
        background: Background,
        rules: ArgumentRules,
        kinds: Kinds,
        least: Thresholds,
    ) -> None:
        self._table, self._background, self._least = table, background, least
        self._rules, self._kinds = rules, kinds
        self._locates = verb in rules.locating_verbs

    def frames(self) -> Iterator[tuple[Frame, Ints]]:
        """Each frame with its rows. Rows whose object may have been missed are in none."""
        table, verbs = self._table, defaultdict(list)
        for index, shape in enumerate(table.shapes):
            verbs[Frame(shape.reflexive, shape.fixed)].append(index)
        for frame, shapes in sorted(verbs.items()):
            rows = np.flatnonzero(np.isin(table.shape, shapes))
            if len(rows) < self._least.lexical:
                continue
            for idiom, own in self._idioms(rows):
                rows = np.setdiff1d(rows, own, assume_unique=True)
                transitive = len(table.having(OBJECT, own)) >= USUAL * len(own)
                sequel = self._commonest_sequel(own) if idiom[0] == SEQUEL else ""
                yield frame._replace(transitive=transitive, sequel=sequel, idiom=idiom), own
            if not frame.reflexive:
                self._find_direct_pronouns(rows)
            yield from self._by_sequel(frame, rows)

    def arguments(self, role: str, rows: Ints) -> Ints:
        """The rows in which a preposition does not just tell where or how."""
        table, rules, kinds = self._table, self._rules, self._kinds
        having = table.having(role, rows)
        is_place = role in rules.place_prepositions and not self._locates
        is_manner = role in rules.manner_prepositions and len(having) < 2 * USUAL * len(rows)

        def counts(filler: Filler) -> bool:
            if filler.type is None:  # A noun with no type is most often of a fixed adverbial.
                return filler.kind != "noun"
            if filler.type in kinds.places:
                return not is_place
            return not is_manner or filler.type in kinds.concrete

        sure = having[table.where(role, having, counts)]
        return having if len(sure) >= USUAL * len(rows) else sure

    def is_selected(self, role: str, count: int, chances: int, pull: float = SELECTED) -> bool:
        """Whether a preposition follows more often than it follows any verb."""
        everywhere, total = self._background.total(role), self._background.total(VERB)
        own = len(self._table.having(role, np.arange(self._table.size)))
        others = everywhere - own + count, total - self._table.size + chances
        return count >= USUAL * chances or attraction(count, chances, *others) >= pull

    def _idioms(self, rows: Ints) -> Iterator[tuple[tuple[str, str], Ints]]:
        """Complements and sequels of one word in one form, that few other verbs have."""
        table, found = self._table, []
        least = max(self._least.lexical, min(REPEATED, table.size))
        for role in (*table.prepositions, SEQUEL):
            having = table.having(role, rows)
            if len(having) < least or role in self._rules.manner_prepositions:
                continue
            forms: dict[str, Counter[Filler]] = defaultdict(Counter)
            for filler, count in table.counts(role, having).items():
                if filler.kind in ("noun", "predicate"):
                    forms[filler.word][filler] = count
            for word, fillers in forms.items():
                if fillers.total() >= least and self._is_idiom(role, word, fillers, len(having)):
                    found.append((-fillers.total(), role, word))
        found = self._without_paradigms(found, rows)
        for _, role, word in sorted(found):
            if len(own := self._rows_of(role, word, rows)) >= least:
                yield (role, word), own
                rows = np.setdiff1d(rows, own, assume_unique=True)

    def _without_paradigms(
        self, found: list[tuple[int, str, str]], rows: Ints
    ) -> list[tuple[int, str, str]]:
        """`make it {clear}`, `{easy}` and `{possible}` are just the usual fillers of one slot."""
        table, kept = self._table, [item for item in found if item[1] != SEQUEL]
        sequels = [item for item in found if item[1] == SEQUEL]
        shapes = table.shape * 2 + (table[OBJECT] >= 0)
        share = USUAL if len(sequels) >= REPEATED else SHARE
        for item in sequels:
            own = self._rows_of(SEQUEL, item[2], rows)
            alike = np.bincount(shapes[rows])[shapes[own]]
            kept += [item] * bool(len(own) >= share * np.median(alike))
        return kept

    def _rows_of(self, role: str, word: str, rows: Ints) -> Ints:
        return rows[self._table.where(role, rows, lambda filler: filler.word == word)]

    def _is_idiom(self, role: str, word: str, fillers: Counter[Filler], chances: int) -> bool:
        count, everywhere = fillers.total(), self._background.count(role, word)
        if count < OWN_PHRASE * everywhere:
            return False
        if role == SEQUEL:
            pull = attraction(count, chances, everywhere, self._background.total(role))
            return count >= REPEATED and pull >= 2 * STRONG_COLLOCATE
        frozen = 0
        for filler, lines in fillers.items():
            free = filler.type in self._kinds.concrete or count < REPEATED
            frozen += lines * (filler.type is None or (filler.is_bare and not free))
        return frozen >= FROZEN * count

    def _commonest_sequel(self, rows: Ints) -> str:
        shapes = self._table.shape[rows].tolist()
        counts: Counter[str] = Counter(self._table.shapes[shape].sequel for shape in shapes)
        return min(counts, key=lambda sequel: (-counts[sequel], sequel))

    def _find_direct_pronouns(self, rows: Ints) -> None:
        """`le vio`, `il me voit`: where a verb's object is often a person, a lone one is it."""
        table = self._table
        plain = np.array([not shape.sequel for shape in table.shapes])[table.shape[rows]]
        lone = table.having(INDIRECT, rows[plain & (table[OBJECT][rows] < 0)])
        people = table.where(OBJECT, rows[plain], lambda f: f.type in self._kinds.people).sum()
        both = len(table.having(INDIRECT, table.having(OBJECT, rows)))
        if people >= 0.5 * len(lone) and people > both:
            table[OBJECT][lone], table[INDIRECT][lone] = table[INDIRECT][lone], -1

    def _by_sequel(self, frame: Frame, rows: Ints) -> Iterator[tuple[Frame, Ints]]:
        table, people = self._table, self._kinds.people
        has_object = table[OBJECT][rows] >= 0
        plain = {True: [rows[:0]], False: [rows[:0]]}
        for index in sorted(set(table.shape[rows].tolist()), key=table.shapes.__getitem__):
            sequel, own = table.shapes[index].sequel, table.shape[rows] == index
            with_, without = rows[own & has_object], rows[own & ~has_object]
            if not sequel:
                plain[True].append(with_)
                plain[False].append(without)
                continue
            if sequel.endswith(_WHOLE_OBJECTS):  # In `denied claims that`, it is the noun's.
                is_told = table.where(OBJECT, with_, lambda f: f.type in people)
                plain[True].append(with_[~is_told])
                with_ = with_[is_told]
            # After a thing, `to` and an infinitive may only give a purpose.
            things = table.where(
                OBJECT, with_, lambda f: bool(f.type and f.type not in people)
            ).sum()
            share = SHARE_AFTER_OBJECT if " " in sequel and things > USUAL * len(with_) else 0
            if len(with_) >= max(share * has_object.sum(), self._least.typed):
                yield frame._replace(transitive=True, sequel=sequel), with_
            else:
                plain[True].append(with_)
            yield frame._replace(sequel=sequel), without
        yield frame._replace(transitive=True), np.concatenate(plain[True])
        rest = np.concatenate(plain[False])
        for role, own in self.complements(rest, transitive=False):
            rest = np.setdiff1d(rest, own, assume_unique=True)
            objects = len(table.having(role, rows[has_object]))
            yield frame._replace(complement=role), self._without_object(own, objects)
        yield frame, self._without_object(rest, has_object.sum())

    def _without_object(self, rows: Ints, objects: int) -> Ints:
        """Those that surely have no object, if they are too many to be mistakes."""
        sure = rows[~self._table.doubtful[rows]]
        if len(sure) < MISSED_OBJECTS * objects:
            return rows[:0]
        return rows if len(sure) > objects or not objects else sure

    def complements(self, rows: Ints, *, transitive: bool) -> Iterator[tuple[str, Ints]]:
        """A line goes with the commonest of its complements that the verb selects."""
        table, chances = self._table, len(rows)
        least = max(SHARE * chances, self._least[not transitive], REPEATED * transitive, 1)
        roles = table.prepositions if transitive else [*table.prepositions, INDIRECT]
        common = [role for role in roles if len(table.having(role, rows)) >= least]
        found = {role: self.arguments(role, rows) for role in common}
        pull = SELECTED_AFTER_OBJECT if transitive else SELECTED
        for role in sorted(found, key=lambda role: (-len(found[role]), role)):
            own = np.intersect1d(found[role], rows, assume_unique=True)
            # Any preposition of place may follow `lie`, so only the usual ones are listed.
            is_place = self._locates and role in self._rules.place_prepositions
            enough = max(least, PLACE_SHARE * chances * is_place, self._least.typed * is_place)
            if len(own) >= enough and self.is_selected(role, len(own), chances, pull):
                yield role, own
                rows = np.setdiff1d(rows, own, assume_unique=True)
