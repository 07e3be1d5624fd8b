"""A compact index from 64-bit keys to rows, and the packing of its integers for a store."""

from typing import Any, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tesela.arrays import Ints, Keys, ranges
from tesela.hashtables import HashIndex
from tesela.stores import Store

Contents = dict[str, Any]

_MIXER = np.uint64(0xD6E8FEB86659FD93)


def to_planes(values: NDArray[Any]) -> NDArray[np.uint8]:
    """Non-negative integers as one row for each byte in use, which compresses far better."""
    width = max(1, (int(values.max(initial=0)).bit_length() + 7) // 8)
    return values.astype("<u8").view(np.uint8).reshape(-1, 8).T[:width]


def from_planes(planes: NDArray[np.uint8], dtype: DTypeLike = "<i4") -> NDArray[Any]:
    """The integers that `to_planes` was given."""
    table = np.zeros((planes.shape[1], np.dtype(dtype).itemsize), np.uint8)
    for byte, plane in enumerate(planes):
        table[:, byte] = plane
    return table.view(dtype).ravel()


class KeyIndex:
    """Finds the rows of a table that were filed under a key.

    Only a key's top bits are kept: enough that a stranger matches once in `2**margin` tries.
    """

    def __init__(self, keys: Keys, sizes: NDArray[Any], shift: int) -> None:
        self._places, self._shift = HashIndex(keys, bits=64 - shift), np.uint64(shift)
        self._bounds = np.zeros(len(sizes) + 1, np.int32)
        np.cumsum(sizes, out=self._bounds[1:])

    @classmethod
    def of(cls, keys: Keys, *, margin: int = 22) -> tuple[Self, Ints]:
        """Index one key a row. Returns the order in which to store the rows, too."""
        shift = max(0, 64 - margin - len(keys).bit_length())
        short = (keys * _MIXER) >> np.uint64(shift)
        distinct, sizes = np.unique(short, return_counts=True)
        return cls(distinct, sizes, shift), np.argsort(short, kind="stable")

    @classmethod
    def read(cls, store: Store, name: str) -> Self:
        """The index that `contents(name)` wrote."""
        keys = from_planes(store[f"{name}.steps"], "<u8")
        sizes = from_planes(store[f"{name}.sizes"])
        return cls(np.cumsum(keys, out=keys), sizes, int(store[f"{name}.shift"][0]))

    def contents(self, name: str) -> Contents:
        """The arrays to store."""
        return {
            f"{name}.steps": to_planes(np.diff(self._places.table, prepend=np.uint64(0))),
            f"{name}.sizes": to_planes(np.diff(self._bounds)),
            f"{name}.shift": np.array([self._shift], np.uint8),
        }

    def find(self, keys: Keys) -> Ints:
        """The place of each key among the distinct keys, or -1."""
        return self._places.find((keys * _MIXER) >> self._shift)

    def rows(self, keys: Keys) -> tuple[Ints, Ints]:
        """Every row of every key, as (index into `keys`, row)."""
        places = self.find(keys)
        known = np.flatnonzero(places >= 0)
        owner, row = ranges(self._bounds[places[known]], self._bounds[places[known] + 1])
        return known[owner], row
