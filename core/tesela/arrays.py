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
