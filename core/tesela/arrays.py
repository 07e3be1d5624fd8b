"""Array types, index arithmetic for ragged arrays, and the formulas that plugins share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Bools = NDArray[np.bool_]
Keys = NDArray[np.uint64]

SCATTER = np.uint64(0x9E3779B97F4A7C15)
"""2**64 over the golden ratio. Being odd, it mixes a key that it multiplies and loses no bit."""

_WORTH_SORTING = 500  # Keys sought in order find the table in the CPU's cache.
_WORTH_SLOTS = 64  # Fewer hashes are found sooner by bisection.
_STEPS = 2


def offsets(lengths: NDArray[Any] | list[int]) -> Ints:
    """Where each of several runs starts, and where the last one ends."""
    bounds = np.zeros(len(lengths) + 1, np.int64)
    np.add.accumulate(lengths, dtype=np.int64, out=bounds[1:])
    return bounds


def ranges(starts: NDArray[Any], ends: NDArray[Any]) -> tuple[Ints, Ints]:
    """Every index from each start up to its end, as (which range, index)."""
    lengths = (ends - starts).astype(np.int64, copy=False)
    owner = np.arange(len(lengths)).repeat(lengths)
    shift = ends.astype(np.int64, copy=False) - lengths.cumsum()
    return owner, np.arange(len(owner)) + shift.take(owner)


def find(table: NDArray[Any], keys: NDArray[Any]) -> Ints:
    """Each key's position in a sorted table, or -1."""
    if not len(table):
        return np.full(keys.shape, -1, np.int64)
    if keys.ndim == 1 and min(len(keys), len(table)) > _WORTH_SORTING:
        order, position = keys.argsort(), np.empty(len(keys), np.int64)
        position[order] = table.searchsorted(keys[order])
    else:
        position = table.searchsorted(keys)
    position[table.take(position, mode="clip") != keys] = -1
    return position


def best_of_each(group: NDArray[Any], score: NDArray[Any]) -> Ints:
    """The index of the highest score in each group, the first if tied, in order of group."""
    order = np.lexsort((-score, group))
    best: Ints = order[changes(group.take(order))]
    return best


def changes(values: NDArray[Any]) -> Bools:
    """Which items are unlike the one before them. The first is."""
    changed = np.empty(len(values), bool)
    changed[:1], changed[1:] = True, values[1:] != values[:-1]
    return changed


def among(values: NDArray[Any], *few: int) -> Bools:
    """Which values are one of a few. `np.isin` takes ten times as long to get started."""
    found = np.zeros(values.shape, bool)
    for value in few:
        found |= values == int(value)
    return found


def softmax(logits: NDArray[Any]) -> Floats:
    """Each row as probabilities."""
    weights: Floats = np.exp(logits - logits.max(axis=1, keepdims=True), dtype=np.float32)
    weights /= np.einsum("ij->i", weights)[:, None]
    return weights


class HashIndex:
    """Finds evenly spread hashes in a sorted table, without the cache misses of a bisection.

    A hash's top bits say where to start looking, which is nearly always at its place
    or a step or two before it.
    """

    def __init__(self, table: NDArray[Any], *, bits: int) -> None:
        """`table` holds distinct hashes under `2**bits`."""
        slot_bits = min(bits, len(table).bit_length())
        self._shift = table.dtype.type(bits - slot_bits)
        self._known = np.append(table, table.dtype.type(np.iinfo(table.dtype).max))
        sizes = np.bincount((table >> self._shift).astype(np.intp), minlength=1 << slot_bits)
        self._starts = (sizes.cumsum() - sizes).astype(np.int32)

    def find(self, hashes: NDArray[Any]) -> Ints:
        """Each hash's place in the table, or -1."""
        known = self._known
        if hashes.size < _WORTH_SLOTS:
            return find(known[:-1], hashes)
        place: Ints = self._starts.take((hashes >> self._shift).astype(np.intp)).astype(np.int64)
        for _ in range(_STEPS):
            place += known.take(place) < hashes
        found = known.take(place)
        further = found < hashes
        place[(found != hashes) | (place == len(known) - 1)] = -1
        if further.any():
            place[further] = find(known[:-1], hashes[further])
        return place

    def rows(self, hashes: NDArray[Any]) -> Ints:
        """Each hash's place in the table, counted from 1, or 0 if it is not there."""
        return self.find(hashes) + 1
