"""Many words as one array of letters, so that their parts are hashed with no string made."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import SCATTER, Ints, Keys, offsets
from tesela.hashtables import HashIndex
from tesela.kernels import kernel


class Letters(Sequence[str]):
    """Word `i` is `text[start[i]:end[i]]`."""

    def __init__(self, text: str, start: Ints, end: Ints) -> None:
        self.text, self.start, self.end = text, start, end

    @classmethod
    def of(cls, words: Sequence[str]) -> "Letters":
        """Some words, end to end."""
        if isinstance(words, Letters):
            return words
        bounds = offsets(np.fromiter(map(len, words), np.int64, len(words)))
        return cls("".join(words), bounds[:-1], bounds[1:])

    @classmethod
    def of_lines(cls, utf8: NDArray[np.uint8]) -> "Letters":
        """Words that each end in a line break."""
        text = utf8.tobytes().decode()
        end = np.flatnonzero(_codes(text) == ord("\n"))
        return cls(text, np.append(0, end + 1)[:-1], end)

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, index: Any) -> Any:
        return self.text[self.start[index] : self.end[index]]

    def hashes(self, start: Ints, end: Ints, leaders: NDArray[np.uint64] | int = 0) -> Keys:
        """The hash of each run of the text, as if the letter with the code `leader` led it."""
        hashes = np.empty(start.shape, np.uint64)
        hashes[:] = leaders
        _hash_runs(_codes(self.text), start.ravel(), end.ravel(), hashes.ravel())
        return hashes


class Spellings:
    """Finds runs of letters in a list of distinct words."""

    def __init__(self, words: Sequence[str]) -> None:
        letters = Letters.of(words)
        hashes = letters.hashes(letters.start, letters.end)
        order = hashes.argsort()
        self._index = HashIndex(hashes[order], bits=64)
        self._places = np.append(order, -1).astype(np.int32)

    def find(self, hashes: Keys) -> NDArray[np.int32]:
        """The place in the list of the word with each of `Letters.hashes`, or -1."""
        return self._places.take(self._index.find(hashes))


def _codes(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


@kernel
def _hash_runs(codes: NDArray[np.uint32], start: Ints, end: Ints, hashes: Keys) -> None:
    for run in range(len(start)):
        state = hashes[run] * SCATTER
        for at in range(start[run], end[run]):
            state = (state ^ state >> np.uint64(29) ^ np.uint64(codes[at])) * SCATTER
        hashes[run] = state
