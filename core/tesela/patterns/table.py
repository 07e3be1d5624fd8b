"""A verb's occurrences as columns, so that the work follows the distinct fillers, not the lines."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, count
from operator import attrgetter
from typing import NamedTuple, TypeVar

import numpy as np

from tesela.arrays import Bools, Ints
from tesela.patterns.occurrences import INDIRECT, OBJECT, SEQUEL, SUBJECT, Kind, Occurrence

T = TypeVar("T", bound=Hashable)


class Filler(NamedTuple):
    """An `Argument` without its place in the text."""

    role: str
    word: str
    type: str | None
    kind: Kind
    form: str
    antecedent: str

    @property
    def is_bare(self) -> bool:
        """Whether a noun is in the singular with no determiner, as those of most idioms are."""
        return f"{self.form} ".startswith((f"{self.word} ", f"{self.role} {self.word} "))


class Shape(NamedTuple):
    """What a line has beside its arguments."""

    reflexive: bool
    fixed: str
    sequel: str


def _numbered(items: Iterable[T]) -> tuple[Ints, list[T]]:
    """Each item's index among the distinct ones, and those."""
    index: dict[T, int] = defaultdict(count().__next__)
    return np.fromiter(map(index.__getitem__, items), np.int64), list(index)


class Table:
    """Rows are indices of occurrences. `table[role]` is each row's index in `fillers`, or -1."""

    def __init__(self, lines: Sequence[Occurrence]) -> None:
        self.size = len(lines)
        self.shape, shapes = _numbered(map(attrgetter(*Shape._fields), lines))
        self.shapes = list(map(Shape._make, shapes))
        self.doubtful: Bools = np.fromiter(map(attrgetter("doubtful"), lines), bool)
        arguments = list(map(attrgetter("arguments"), lines))
        ids, fillers = _numbered(map(attrgetter(*Filler._fields), chain.from_iterable(arguments)))
        self.fillers = list(map(Filler._make, fillers))
        role_of, roles = _numbered(filler.role for filler in self.fillers)
        self._type_of, self._types = _numbered(filler.type for filler in self.fillers)
        rows = np.repeat(np.arange(self.size), list(map(len, arguments)))
        self._columns: dict[str, Ints] = defaultdict(lambda: np.full(self.size, -1))
        role_of = role_of[ids]
        for index, role in enumerate(roles):
            own = np.flatnonzero(role_of == index)
            self._columns[role][rows[own]] = ids[own]
        self.prepositions = sorted({*roles} - {SUBJECT, OBJECT, INDIRECT, SEQUEL})

    def __getitem__(self, role: str) -> Ints:
        return self._columns[role]

    def having(self, role: str, rows: Ints) -> Ints:
        """Those of the rows that fill a role."""
        return rows[self[role][rows] >= 0]

    def counts(self, role: str, rows: Ints) -> Counter[Filler]:
        """How often each filler has a role in the rows."""
        ids, counts = np.unique(self[role][self.having(role, rows)], return_counts=True)
        fillers = map(self.fillers.__getitem__, ids.tolist())
        return Counter(dict(zip(fillers, counts.tolist(), strict=True)))

    def types(self, role: str, rows: Ints) -> Counter[str]:
        """How often each type has a role in the rows."""
        counts = np.bincount(self._type_of[self[role][self.having(role, rows)]]).tolist()
        return Counter({t: n for t, n in zip(self._types, counts, strict=False) if t and n})

    def label(self, role: str, rows: Ints, label_of: Callable[[Filler], int], none: int) -> Ints:
        """A number for each row's filler, worked out once for each distinct one, or `none`."""
        ids, which = np.unique(self[role][rows], return_inverse=True)
        labels = [none if id_ < 0 else label_of(self.fillers[id_]) for id_ in ids.tolist()]
        return np.array(labels, np.int64)[which]

    def where(self, role: str, rows: Ints, test: Callable[[Filler], bool]) -> Bools:
        """Which of the rows have a filler that passes a test."""
        return self.label(role, rows, test, 0).astype(bool)
