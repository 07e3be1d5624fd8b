"""Sort the fillers of one slot into types and lexical sets."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from math import log
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from tesela.arrays import Bools, Floats
from tesela.patterns.association import Background, attraction
from tesela.patterns.cuts import Hierarchy
from tesela.patterns.kinds import PEOPLE, PLACES, THINGS, names_of
from tesela.patterns.likeness import Likeness, average_link
from tesela.patterns.table import Filler
from tesela.senses.ontologies import Ontology
from tesela.senses.vectors import unit

COLLOCATE, STRONG_COLLOCATE = 1.5, 8.0
"""The `attraction` that lets a word into a lexical set, and that can make it an idiom's."""
EVIDENCE = 7.0
"""Lines times the logarithm of their attraction: what a word or a set needs to be listed."""

ALIKE = 0.47
"""The average likeness of the words of a lexical set: a cosine, and the two bonuses below."""
SAME_TYPE, KIN = 0.12, 0.33
ALIKE_SORTS = 0.62
"""The cosine of the mean vectors of two types or sets that are alternatives in one pattern."""
COHERENT = 0.2
"""The average cosine among the words of an abstract type that says something of them."""

FROZEN = 0.75
"""A word is frozen if it has one form in this share of its lines."""
FEW_WORDS, MOST_LINES = 3, 0.85
"""Where so few words make up so much of a type, they say more than it does."""
REPEATED = 3
"""The fewest lines that show a word to be the verb's own."""
MAX_CLUSTERED = 250
MAX_COMPARED = 40
"""A type is known by so many of its commonest words."""


def tells(filler: Filler) -> bool:
    """Whether a filler says what it stands for, as `it` does not."""
    return filler.kind in ("noun", "predicate") or filler.type is not None


@dataclass(eq=False)
class Word:
    """A noun, or all the names and pronouns of a type. It has the type of most of its lines."""

    lemma: str
    fillers: list[Filler]
    count: int
    type: str | None
    attraction: float = 0.0
    bare: float = 0.0
    """The share of its lines in which it `is_bare`."""
    is_frozen: bool = False
    """Whether these lines have it as the noun of an idiom. Its free uses are another Word."""

    @property
    def rank(self) -> tuple[int, str, str, bool]:
        """Sorts the commonest first, whatever the order of the lines."""
        return -self.count, self.lemma, self.type or "", self.is_frozen


@dataclass(eq=False)
class Sort:
    """Fillers that go together, and the types and the lexical set that describe them."""

    types: list[str] = field(default_factory=list)
    lexical: list[Word] = field(default_factory=list)
    members: list[Word] = field(default_factory=list)

    @property
    def count(self) -> int:
        """Its lines."""
        return _lines(self.members)

    @property
    def rank(self) -> tuple[object, ...]:
        """Sorts the largest first."""
        return -self.count, min(word.rank for word in self.members)


class Thresholds(NamedTuple):
    """The fewest lines that make a pattern."""

    typed: float
    lexical: float


def _lines(words: Iterable[Word]) -> int:
    return sum(word.count for word in words)


def _ranked(words: Iterable[Word]) -> list[Word]:
    return sorted(words, key=attrgetter("rank"))


class Sorter:
    """Narrow types come first, then sets of collocates, and broad types for what is left."""

    def __init__(self, ontology: Ontology, likeness: Likeness) -> None:
        self.hierarchy, self._likeness = Hierarchy(ontology), likeness
        self.people, self.places = names_of(ontology, PEOPLE), names_of(ontology, PLACES)
        self.concrete = names_of(ontology, THINGS) | self.places | self.people

    def words(self, role: str, fillers: Counter[Filler], background: Background) -> list[Word]:
        """The words among a slot's fillers, commonest first."""
        nouns: dict[str, list[Filler]] = defaultdict(list)
        others: dict[str, list[Filler]] = defaultdict(list)
        for filler in fillers:
            if filler.kind == "noun":
                nouns[filler.word].append(filler)
            elif filler.type is not None:
                others[filler.type].append(filler)
        words = [_word("", own, fillers) for own in others.values()]
        size, total = fillers.total(), background.total(role)
        for lemma, own in nouns.items():
            word = _word(lemma, own, fillers)
            word.attraction = attraction(word.count, size, background.count(role, lemma), total)
            words += self._uses(word, fillers) if word.count >= REPEATED else [word]
        return _ranked(words)

    def _uses(self, word: Word, counts: Counter[Filler]) -> list[Word]:
        """`dar paso` apart from `dar un paso`. The noun of one of the pack's idioms has no type."""
        untyped = sum(counts[filler] for filler in word.fillers if filler.type is None)
        is_abstract = word.attraction >= STRONG_COLLOCATE and word.type not in self.concrete
        frozen = [f for f in word.fillers if f.type is None or f.is_bare]
        lines = sum(counts[filler] for filler in frozen)
        word.bare = lines / word.count
        if lines < REPEATED or not (is_abstract or untyped >= REPEATED):
            return [word]
        if word.bare >= FROZEN:
            return [replace(word, is_frozen=True)]
        if untyped < REPEATED:
            return [word]
        free = _word(word.lemma, [f for f in word.fillers if f not in frozen], counts)
        fixed = replace(word, fillers=frozen, count=lines, bare=1.0, is_frozen=True)
        return [fixed, replace(free, attraction=word.attraction)]

    def sort(self, words: list[Word], least: Thresholds, *, broad: bool) -> list[Sort]:
        """The sorts that have enough lines, largest first. `broad` allows the last resort."""
        free = [word for word in words if not _is_fixed(word, least)]
        narrow = [
            self._core(sort, least)
            for sort in self._by_type(free, least.typed, self.hierarchy.broad)
            if sort.types[0] not in self.hierarchy.broad
        ]
        sorts = [sort for sort in self._joined(narrow, least) if sort.count >= least.typed]
        sorts += self._lexical_sets(_without(words, sorts), least, strong=not broad)
        sorts = self._joined(sorts, least)
        self._adopt(_without(words, sorts), sorts)
        for sort in self._by_type(
            _without(words, sorts) * broad, least.typed, self.hierarchy.vague
        ):
            if same := next((other for other in sorts if sort.types[0] in other.types), None):
                same.members += sort.members
            elif sort.count >= least.typed and sort.types[0] not in self.hierarchy.vague:
                sorts.append(sort)
        sorts = [sort for sort in sorts if not self._is_absorbed(sort, sorts, least)]
        for sort in sorts:
            self._name_few_words(sort)
        return sorted(sorts, key=attrgetter("rank"))

    def _by_type(self, words: list[Word], enough: float, barred: Container[str]) -> list[Sort]:
        """People and their groups stand in for each other too regularly to mark a sense."""
        own = defaultdict(list)
        for word in words:
            if word.type is not None:
                own[word.type].append(word)
        counts = {name: _lines(own[name]) for name in own if name not in self.people}
        sorts = [
            Sort([group.name], [], _ranked(word for name in group.members for word in own[name]))
            for group in self.hierarchy.cut(counts, enough, barred)
        ]
        if people := [word for word in words if word.type in self.people]:
            sorts.append(Sort([people[0].type or ""], [], people))
        return sorts

    def _core(self, sort: Sort, least: Thresholds) -> Sort:
        """A type without the collocates that are unlike it. It is emptied if all are unlike."""
        known = [word for word in sort.members if word.lemma][:MAX_COMPARED]
        if sort.types[0] in self.people or len(known) < 2:
            return sort
        vectors = self._vectors(known)
        weights = np.sqrt([word.count for word in known]) * vectors.any(axis=1)
        pairs = np.outer(weights, weights) * (1 - np.eye(len(known)))
        cosines = vectors @ vectors.T * pairs
        is_abstract = sort.types[0] not in self.concrete and 2 * _lines(known) > sort.count
        if is_abstract and len(known) > FEW_WORDS and cosines.sum() < COHERENT * pairs.sum():
            return Sort(sort.types)
        unlike = cosines.sum(axis=1) < COHERENT / (1 if is_abstract else 2) * pairs.sum(axis=1)
        strays = [w for w, apart in zip(known, unlike, strict=True) if apart and _stands(w, least)]
        return Sort(sort.types, [], [word for word in sort.members if word not in strays])

    def _joined(self, sorts: list[Sort], least: Thresholds) -> list[Sort]:
        """Sorts whose words are alike as a whole, as Room and Building, become alternatives."""
        sorts = sorted((sort for sort in sorts if sort.members), key=attrgetter("rank"))
        if not sorts:
            return []
        means = np.array([self._mean(sort) for sort in sorts])
        means[[_stays_apart(sort, least) for sort in sorts]] = 0
        types = [sort.types[0] if sort.types else sort.members[0].type for sort in sorts]
        kin = np.array([[self._are_kin(first, second) for first in types] for second in types])
        counts = np.sqrt([sort.count for sort in sorts], dtype=np.float32)
        return [
            Sort(
                [name for index in sorted(cluster) for name in sorts[index].types],
                _ranked(word for index in cluster for word in sorts[index].lexical),
                _ranked(word for index in cluster for word in sorts[index].members),
            )
            for cluster in average_link(means @ means.T + KIN * kin, counts, ALIKE_SORTS)
        ]

    def _are_kin(self, first: str | None, second: str | None) -> bool:
        """Whether two types are both of places, or under one that is narrow."""
        if first is None or second is None:
            return False
        return self.places >= {first, second} or self.hierarchy.are_kin(first, second)

    def _lexical_sets(self, words: list[Word], least: Thresholds, *, strong: bool) -> list[Sort]:
        """Cluster the collocates, and keep the sets that are drawn to the verb."""
        words = [word for word in words if word.attraction >= COLLOCATE][:MAX_CLUSTERED]
        if not words:
            return []
        fixed = np.array([_is_fixed(word, least) for word in words])
        likeness = self._compared(words, fixed)
        weights = np.sqrt([word.count for word in words], dtype=np.float32)
        clusters = average_link(likeness, weights, ALIKE)
        sets = [_ranked(words[index] for index in cluster) for cluster in clusters]
        pull = STRONG_COLLOCATE if strong else COLLOCATE
        return [Sort([], own, [*own]) for own in sets if _is_set(own, least, pull)]

    def _compared(self, words: list[Word], fixed: Bools) -> Floats:
        """How alike each two words are, in meaning and in the way that this verb takes them."""
        vectors, types = self._vectors(words), np.array([word.type or "" for word in words])
        cosines = vectors @ vectors.T
        same_type = (types[:, None] == types) & ~np.isin(types, ["", *self.hierarchy.vague])
        # Some sense of a word is akin to almost anything, so the vectors must not disagree.
        kinship = self._likeness.kinship([word.lemma for word in words]) * (cosines >= COHERENT)
        concrete = np.isin(types, list(self.concrete))
        likeness: Floats = cosines + SAME_TYPE * same_type + KIN * kinship
        likeness -= SAME_TYPE * (concrete[:, None] != concrete)
        # The noun of an idiom goes only with others that are as frozen: `tener {miedo | hambre}`.
        frozen = np.array([word.bare >= FROZEN and word.type is not None for word in words])
        likeness[(fixed[:, None] | fixed) & ~(frozen[:, None] & frozen)] = 0
        return likeness

    def _adopt(self, words: list[Word], sorts: list[Sort]) -> None:
        """A word that is left over joins a set of several words if it is just like them."""
        words = [word for word in words if word.lemma][: 4 * MAX_CLUSTERED]
        hosts = [sort for sort in sorts if len(sort.lexical) >= FEW_WORDS and not sort.types]
        if words and hosts:
            cosines = self._vectors(words) @ np.array([self._mean(sort) for sort in hosts]).T
            for index in np.flatnonzero(cosines.max(axis=1) >= ALIKE_SORTS).tolist():
                host = hosts[int(cosines[index].argmax())]
                host.lexical.append(words[index])
                host.members.append(words[index])

    def _is_absorbed(self, sort: Sort, sorts: list[Sort], least: Thresholds) -> bool:
        """Beside Artifact, a kind of artifact with no collocate of its own is no other sense."""
        types = sort.types or [word.type or "" for word in sort.members]
        if not self.concrete >= {*types} or any(_stands(word, least) for word in sort.members):
            return False
        for host in sorts:
            top = host.types[0] if host.types and host is not sort else None
            is_host = top in self.hierarchy.broad and sort.count <= 2 * host.count
            if top and is_host and self.hierarchy.common_ancestor([top, *types]) == top:
                host.members += sort.members
                return True
        return False

    def _name_few_words(self, sort: Sort) -> None:
        """`romper {el silencio}` says more than the type of silence does."""
        members = _ranked(sort.members)
        few = [w for w in members[:FEW_WORDS] if w.count >= REPEATED and w.attraction >= COLLOCATE]
        if (
            sort.types
            and sort.types[0] not in self.people
            and _lines(few) >= MOST_LINES * sort.count
        ):
            sort.types, sort.lexical = [], [word for word in members if word.lemma]
        sort.lexical = _ranked(sort.lexical)

    def _vectors(self, words: list[Word]) -> Floats:
        return self._likeness.vectors([word.lemma for word in words])

    def _mean(self, sort: Sort) -> Floats:
        """People are like nothing else."""
        known = sort.members[:MAX_COMPARED] * (not sort.types or sort.types[0] not in self.people)
        return unit(np.sqrt([word.count for word in known]) @ self._vectors(known))


def _word(lemma: str, own: list[Filler], counts: Counter[Filler]) -> Word:
    """One sense for each collocation (Yarowsky 1993): the odd line was likely mistyped."""
    if len(own) == 1:
        return Word(lemma, own, counts[own[0]], own[0].type)
    types: dict[str | None, int] = defaultdict(int)
    for filler in own:
        types[filler.type] += counts[filler]
    return Word(lemma, own, sum(types.values()), min(types, key=lambda t: (-types[t], t or "")))


def _is_fixed(word: Word, least: Thresholds) -> bool:
    """`abrir fuego` is no use of the type Fire."""
    return word.is_frozen and _stands(word, least)


def _stays_apart(sort: Sort, least: Thresholds) -> bool:
    """An idiom does, and so does a word that is common enough for several patterns."""
    first = sort.members[0]
    is_common = first.count >= max(REPEATED * least.typed, FROZEN * sort.count)
    return (is_common and _stands(first, least)) or any(_is_fixed(w, least) for w in sort.lexical)


def _stands(word: Word, least: Thresholds) -> bool:
    """Whether a word makes a pattern by itself."""
    return word.attraction >= COLLOCATE and _is_set([word], least, COLLOCATE)


def _is_set(members: list[Word], least: Thresholds, least_pull: float) -> bool:
    """Words that are each seen once say little of the verb, however rare they are."""
    lines = _lines(members)
    if lines < max(least.lexical, REPEATED):
        return False
    pull = lines / sum(word.count / word.attraction for word in members)
    repeats = lines - len(members) / 2
    return pull >= least_pull and repeats >= 2 and repeats * log(pull) >= EVIDENCE


def _without(words: list[Word], sorts: list[Sort]) -> list[Word]:
    taken = {word for sort in sorts for word in sort.members}
    return [word for word in words if word not in taken]
