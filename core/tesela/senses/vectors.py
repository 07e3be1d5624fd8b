"""The `vectors` store: a vector for each common lemma, by which words of like meaning are known."""

import zlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Self
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, Keys
from tesela.hashtables import HashIndex
from tesela.stores import Contents, Store, write_store
from tesela.tokens import Tokens

KIND, VERSION = "vectors", 1

LENGTH = 32
"""Of a stored vector. Its numbers are then a few small whole ones, which compress well."""
HEAVIEST = 8
"""The weight of the most telling words; function words have 0."""
_HALF_WEIGHT = 1e-3


class WordVectors:
    """Row `i` of `table` and `weights` is the word `keys[i]`; row -1, of zeros, is any other."""

    def __init__(self, keys: Keys, vectors: NDArray[np.int8], weights: NDArray[np.uint8]) -> None:
        """`keys` are sorted."""
        self.keys = keys
        self.table: NDArray[np.int8] = np.pad(vectors, [(0, 1), (0, 0)])
        self.weights: NDArray[np.uint8] = np.pad(weights, (0, 1))
        self._ids: WeakKeyDictionary[Tokens, Ints] = WeakKeyDictionary()

    @classmethod
    def load(cls, path: Path) -> Self:
        """Open a vectors store."""
        store = Store(path, KIND, VERSION)
        return cls(store["keys"], store["vectors"], store["weights"])

    def save(self, path: Path) -> None:
        """Write a vectors store."""
        contents: Contents = {
            "keys": self.keys,
            "vectors": self.table[:-1],
            "weights": self.weights[:-1],
        }
        write_store(path, KIND, VERSION, contents)

    @cached_property
    def checksum(self) -> int:
        """What a model that was trained on these vectors knows them by."""
        return zlib.crc32(self.table.tobytes())

    def find(self, keys: Keys) -> Ints:
        """The row of the word with each key, or -1."""
        return self._index.find(keys)

    @cached_property
    def _index(self) -> HashIndex:
        return HashIndex(self.keys, bits=64)

    def ids(self, tokens: Tokens) -> Ints:
        """Each token's row, by its lemma or else as it is written."""
        if tokens not in self._ids:
            ids = self.find(tokens.lemmas["key"])
            pending = np.flatnonzero((ids < 0) & (tokens.lemma != tokens.orth))
            ids[pending] = self.find(tokens.forms["key"][pending])
            self._ids[tokens] = ids
        return self._ids[tokens]

    def weighted(self, ids: Ints) -> NDArray[np.int16]:
        """These words' vectors, each times its weight."""
        return np.multiply(self.table.take(ids, axis=0), self.weights[ids, None], dtype=np.int16)


def unit(vectors: NDArray[np.number]) -> Floats:
    """Each row at length 1, or 0 if it has none."""
    rows = vectors.astype(np.float32)
    rows /= np.maximum(np.sqrt(np.einsum("...i,...i->...", rows, rows)), 1e-6)[..., None]
    return rows


def rarity(share: NDArray[np.floating]) -> Floats:
    """A word's weight, up to 1, from its share of all content words (Arora et al.'s SIF)."""
    return (_HALF_WEIGHT / (_HALF_WEIGHT + share)).astype(np.float32)


def blend(views: Sequence[Floats], dimensions: int, whitening: float) -> Floats:
    """Several vectors for each word as one unit vector, on the axes of greatest variance.

    Each axis is divided by the power `whitening` of its variance, so that fine likenesses count.
    """
    vectors = np.hstack([_centred(view) for view in views])
    variance, axes = np.linalg.eigh(vectors.T @ vectors)
    scaled = axes / np.maximum(variance, variance[-1] * 1e-4) ** whitening
    return unit(vectors @ scaled[:, ::-1][:, :dimensions])


def _centred(vectors: Floats) -> Floats:
    """Unit vectors without what all of them share. A missing vector stays missing."""
    vectors, known = unit(vectors), vectors.any(axis=1, keepdims=True)
    return unit((vectors - vectors.sum(axis=0) / max(known.sum(), 1)) * known)
