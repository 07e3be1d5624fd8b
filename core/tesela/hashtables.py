"""Tables that look many 64-bit keys up at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import SCATTER, Ints, Keys, offsets
from tesela.kernels import kernel

_FIRST_ROOM = 4096
_GREATEST = np.array([2**64 - 1], np.uint64)


class HashIndex:
    """Finds evenly spread hashes in a sorted table, without the cache misses of a bisection.

    A hash's top bits say where to start looking, which is nearly always at its place
    or a step or two before it.
    """

    def __init__(self, table: NDArray[Any], *, bits: int) -> None:
        """`table` holds distinct hashes under `2**bits`."""
        slot_bits = min(bits, max(len(table).bit_length(), 1))
        self._shift = np.uint64(bits - slot_bits)
        # Past the end, the greatest hash stops every search.
        self._table = np.concatenate([table, _GREATEST], dtype=np.uint64)
        slots = (self._table[:-1] >> self._shift).view(np.int64)
        self._starts = offsets(np.bincount(slots, minlength=1 << slot_bits)).astype(np.int32)

    @property
    def table(self) -> Keys:
        """The hashes, so that its maker need not keep them too."""
        return self._table[:-1]

    def find(self, hashes: NDArray[Any]) -> Ints:
        """Each hash's place in the table, or -1."""
        places = np.empty(hashes.size, np.int64)
        sought = hashes.astype(np.uint64, copy=False).ravel()
        _seek(self._table, self._starts, self._shift, sought, places)
        return places.reshape(hashes.shape)

    def rows(self, hashes: NDArray[Any]) -> Ints:
        """Each hash's place in the table, counted from 1, or 0 if it is not there."""
        return self.find(hashes) + 1


@kernel
def _seek(
    table: Keys, starts: NDArray[np.int32], shift: np.uint64, hashes: Keys, places: Ints
) -> None:
    # The first loops have no branch to guess wrong, so the CPU waits for many places at once.
    for at in range(len(hashes)):
        places[at] = starts[min(hashes[at] >> shift, np.uint64(len(starts) - 1))]
    for _ in range(2):
        for at in range(len(hashes)):
            places[at] += table[places[at]] < hashes[at]
    for at in range(len(hashes)):
        place = places[at]
        while table[place] < hashes[at]:
            place += 1
        places[at] = (place + 1) * ((table[place] == hashes[at]) & (place < len(table) - 1)) - 1


class Serials:
    """Numbers distinct keys from 0, in the order in which it meets them."""

    def __init__(self) -> None:
        self._count = 0
        self._make_room(_FIRST_ROOM)

    def __len__(self) -> int:
        return self._count

    def __call__(self, keys: Keys) -> Ints:
        """The number of each key."""
        keys, numbers, done = np.ascontiguousarray(keys), np.empty(len(keys), np.int64), 0
        while True:
            done, self._count = _number(keys, done, numbers, self._keys, self._count, self._slots)
            if done == len(keys):
                return numbers
            known, self._count = self._keys, 0
            self._make_room(4 * len(known))
            self(known)

    def since(self, number: int) -> Keys:
        """The keys that have this number or a later one."""
        return self._keys[number : self._count]

    def _make_room(self, room: int) -> None:
        self._keys, self._slots = np.empty(room, np.uint64), np.full(4 * room, -1, np.int32)


@kernel
def _number(
    keys: Keys, first: int, numbers: Ints, known: Keys, count: int, slots: NDArray[np.int32]
) -> tuple[int, int]:
    """An open hash table. Gives how many keys were done before `known` was full, and its size."""
    mask = len(slots) - 1
    for at in range(first, len(keys)):
        slot = np.int64(keys[at] * SCATTER >> np.uint64(32)) & mask
        while slots[slot] >= 0 and known[slots[slot]] != keys[at]:
            slot = (slot + 1) & mask
        if slots[slot] < 0:
            if count == len(known):
                return at, count
            slots[slot], known[count] = count, keys[at]
            count += 1
        numbers[at] = slots[slot]
    return len(keys), count
