"""Where and when each learned segment was found, and the domain that it is in. No text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, Keys, offsets, ranges
from tesela.stores import Contents, Store

TYPICAL = 3
"""How many typical segments a domain gives."""
NOWHERE = -1
"""The offsets of a segment whose place is not known: format 1 kept only the typical ones'."""


class Passage(NamedTuple):
    """Where a segment is: its document's id and its offsets in characters."""

    document: str
    start: int
    end: int
    similarity: float
    """To the rest of its domain, when it was learned."""


def _empty(dtype: str) -> Callable[[], NDArray[Any]]:
    return lambda: np.zeros(0, dtype)


@dataclass(frozen=True)
class Ledger:
    """Four columns by document, then six by segment, in the order of learning."""

    ids: Sequence[str] = ()
    digests: Keys = field(default_factory=_empty("u8"))
    """The `tesela.keys.key` of each text, or 0 if that is not known."""
    checksums: Keys = field(default_factory=_empty("u8"))
    """The hash of each text exactly as it was, which vouches for the offsets, or 0."""
    dates: NDArray[np.datetime64] = field(default_factory=_empty("datetime64[D]"))

    document: NDArray[np.int32] = field(default_factory=_empty("i4"))
    """The segment's row in the columns above."""
    arrival: NDArray[np.int32] = field(default_factory=_empty("i4"))
    """How many documents had been learned before its own."""
    start: NDArray[np.int32] = field(default_factory=_empty("i4"))
    end: NDArray[np.int32] = field(default_factory=_empty("i4"))
    domain: NDArray[np.int32] = field(default_factory=_empty("i4"))
    """The number of a living domain."""
    typicality: Floats = field(default_factory=_empty("f4"))

    def __len__(self) -> int:
        return len(self.document)

    def extended(self, ids: Sequence[str] = (), **columns: Any) -> Self:
        """This ledger with more documents, or more segments, given by column."""
        for name, values in columns.items():
            old = getattr(self, name)
            columns[name] = np.append(old, np.array(values, old.dtype))
        return replace(self, ids=[*self.ids, *ids] if ids else self.ids, **columns)

    def rows_of(self, number: int) -> Ints:
        """The segments of a domain, in order."""
        order, bounds = self._by_domain
        return order[bounds[number] : bounds[number + 1]] if number < len(bounds) - 1 else order[:0]

    def typical(self, number: int) -> list[Passage]:
        """The most typical segments of a domain."""
        rows = self.rows_of(number)
        rows = rows[self.start[rows] != NOWHERE]
        return [
            Passage(
                self.ids[self.document[row]],
                int(self.start[row]),
                int(self.end[row]),
                round(float(self.typicality[row]), 3),
            )
            for row in rows[np.argsort(-self.typicality[rows], kind="stable")[:TYPICAL]]
        ]

    def contents(self) -> Contents:
        """The ledger's part of a store."""
        return {f"ledger_{each.name}": getattr(self, each.name) for each in fields(self)}

    @classmethod
    def load(cls, store: Store) -> Self:
        """The ledger in a store."""
        columns: list[Any] = [store[f"ledger_{each.name}"] for each in fields(cls)[1:]]
        return cls(list(store.strings("ledger_ids")), *columns)

    @classmethod
    def from_format_1(cls, store: Store) -> Self:
        """A row for each segment that was counted, with the places of those that were typical.

        That format tied no id to a digest or to an arrival. So its digests only show what has
        been learned, and each typical segment gets a further document, whose digest is 0.
        """
        sizes, counts, digests = store["sizes"], store["typical_counts"], store["documents"]
        arrival = store["arrivals"].astype(np.int32)
        start, end = (np.full(len(arrival), NOWHERE, np.int32) for _ in range(2))
        typicality, document = np.zeros(len(arrival), np.float32), arrival.copy()
        _, rows = ranges(offsets(sizes)[:-1], offsets(sizes)[:-1] + counts)
        start[rows], end[rows], typicality[rows] = store["typical_figures"].reshape(-1, 3).T
        document[rows] = len(digests) + np.arange(len(rows))
        ids = [*[""] * len(digests), *store.strings("typical_documents")]
        digests = np.pad(digests, (0, len(rows)))
        dates = np.full(len(ids), "NaT", "datetime64[D]")
        domain = np.repeat(store["numbers"], sizes).astype(np.int32)
        return cls(
            ids,
            digests,
            np.zeros_like(digests),
            dates,
            document,
            arrival,
            start,
            end,
            domain,
            typicality,
        )

    @cached_property
    def _by_domain(self) -> tuple[Ints, Ints]:
        return np.argsort(self.domain, kind="stable"), offsets(np.bincount(self.domain))
