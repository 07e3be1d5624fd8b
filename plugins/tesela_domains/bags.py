"""Weighted bags of words, one at a time and many together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, offsets, ranges
from tesela.stores import Contents, Store


class Bag(NamedTuple):
    """Distinct words, as keys or as rows of a lexicon, each with a value."""

    words: NDArray[Any]
    values: Floats


EMPTY = Bag(np.zeros(0, np.uint8), np.zeros(0, np.float32))  # uint8 joins any integer type.


@dataclass(frozen=True)
class Bags:
    """Bags end to end: bag `b` owns `bounds[b]` up to `bounds[b + 1]`."""

    bounds: Ints
    words: NDArray[Any]
    values: Floats

    @classmethod
    def of(cls, bags: Sequence[Bag]) -> "Bags":
        """Several bags as one table."""
        words, values = zip(EMPTY, *bags, strict=True)
        bounds = offsets([len(each) for each in words[1:]])
        return cls(bounds, np.concatenate(words), np.concatenate(values))

    @classmethod
    def summed(
        cls, owner: NDArray[Any], words: NDArray[Any], values: Floats | None, count: int
    ) -> "Bags":
        """`count` bags from loose entries, whose words are small integers. No value means 1."""
        width = int(words.max(initial=0)) + 1
        cells = owner.astype(np.int64) * width + words
        if values is None:
            cells, sums = np.unique(cells, return_counts=True)
        else:
            cells, inverse = np.unique(cells, return_inverse=True)
            sums = np.bincount(inverse, values, len(cells))
        bounds = cells.searchsorted(np.arange(count + 1) * width)
        return cls(bounds, cells % width, sums.astype(np.float32))

    @classmethod
    def load(cls, store: Store, name: str) -> "Bags":
        """The bags that a store holds under a name."""
        return cls(
            offsets(store[f"{name}_lengths"]), store[f"{name}_words"], store[f"{name}_values"]
        )

    def contents(self, name: str) -> Contents:
        """Bags of a lexicon's rows, as part of a store."""
        return {
            f"{name}_lengths": np.diff(self.bounds),
            f"{name}_words": self.words.astype(np.int32),
            f"{name}_values": self.values,
        }

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __iter__(self) -> Iterator[Bag]:
        for start, end in pairwise(self.bounds.tolist()):
            yield Bag(self.words[start:end], self.values[start:end])

    @cached_property
    def owner(self) -> Ints:
        """The bag that each entry is in."""
        return np.repeat(np.arange(len(self)), np.diff(self.bounds))

    def take(self, which: Ints) -> "Bags":
        """Some of the bags."""
        starts, ends = self.bounds[which], self.bounds[which + 1]
        _, entry = ranges(starts, ends)
        return Bags(offsets(ends - starts), self.words[entry], self.values[entry])

    def pooled(self, group: Ints, count: int) -> "Bags":
        """The sum of the bags in each of `count` groups."""
        return Bags.summed(group[self.owner], self.words, self.values, count)

    def strongest(self, strength: Floats, limit: int) -> "Bags":
        """Each bag cut to its `limit` strongest entries, in that order. Strengths are positive."""
        # Positive floats are in the order of their bits, so one sort of integers is enough.
        rank = (self.owner << 32) - strength.astype(np.float32).view(np.int32)
        lengths = np.minimum(np.diff(self.bounds), limit)
        _, place = ranges(self.bounds[:-1], self.bounds[:-1] + lengths)
        entry = np.argsort(rank, kind="stable")[place]
        return Bags(offsets(lengths), self.words[entry], self.values[entry])


def highest(scores: Floats, count: int) -> tuple[Ints, Floats]:
    """The columns and values of each row's highest positive scores, in order, and then zeros."""
    (height, width), count = scores.shape, min(count, scores.shape[1])
    # The best of each stripe of columns gives a floor, at far less cost than a partition.
    stripes = 4 * count
    whole = width // stripes * stripes
    tops = scores[:, :whole].reshape(height, -1, stripes).max(axis=1) if whole else scores
    floor = np.maximum(np.sort(tops, axis=1)[:, -count], 1e-6)
    row, column = np.divmod(np.flatnonzero(scores >= floor[:, None]), width)
    above = Bags(row.searchsorted(np.arange(height + 1)), column, scores[row, column])
    best = above.strongest(above.values, count)
    columns, values = np.zeros((height, count), np.int64), np.zeros((height, count), np.float32)
    cell = best.owner, np.arange(len(best.words)) - best.bounds[best.owner]
    columns[cell], values[cell] = best.words, best.values
    return columns, values
