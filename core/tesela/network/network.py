"""A collocation network, and its store."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Floats, Ints, Keys, find, offsets, ranges
from tesela.hashtables import HashIndex
from tesela.keys import key
from tesela.network import formulas
from tesela.network.words import (
    Words,
    compound_candidates,
    content_words,
    spelling,
    without_overlaps,
)
from tesela.stores import Store, write_store
from tesela.tokens import Tokens, shared

KIND, VERSION = "network", 1

_COMMON_WORDS = 4096
_COHESION_STEP = 1 / 200
"""A link's cohesion is stored in one byte, as a number of these."""
_VECTOR_STEPS = 2.0
"""Levels to a standard deviation: a vector keeps a cosine of 0.99 with its unrounded self."""


class Links(NamedTuple):
    """Compressed rows: word `w` is linked to `ids[bounds[w]:bounds[w + 1]]`, in order of id."""

    bounds: Ints
    ids: NDArray[np.int32]
    cohesion: Floats


@dataclass(frozen=True)
class Vocabulary:
    """The words of a network, commonest first."""

    words: Sequence[str]
    frequency: Ints
    is_name: Bools
    compound_keys: Keys
    """The keys of the compound nouns' lemmas, sorted."""
    compound_ids: Ints
    size: int
    """How many content words the corpus had, these and the rest."""


class Network:
    """Words with their significance, their most cohesive neighbours and their vectors.

    A word's id is its rank by frequency. It changes when the network is rebuilt; its key does not.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.lang: str = store.meta["lang"]
        self.size: int = store.meta["size"]
        """How many content words were counted."""
        self.words: Sequence[str] = store.strings("words")
        self._word: Callable[[int], str] = cache(self.words.__getitem__)
        self.keys: Keys = store["keys"]
        self.frequency: Ints = store["frequency"].astype(np.int64)
        self.is_name: Bools = store["is_name"]
        """Which words were mostly proper nouns or abbreviations."""
        self.significance: Floats = formulas.significance(self.frequency, self.size)
        # A word that was left out is rarer than the rarest that was kept.
        unseen = np.array([max(1, self.frequency.min(initial=self.size) // 2)])
        self._significance = np.append(self.significance, formulas.significance(unseen, self.size))
        self._by_key = np.append(np.argsort(self.keys), -1)
        self._index = HashIndex(self.keys[self._by_key[:-1]], bits=64)
        self._compound_keys, self._compound_ids = store["compound_keys"], store["compound_ids"]

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Open a network's file, or the folder that `tesela build network` wrote."""
        return cls(Store(Path(path), KIND, VERSION))

    def __len__(self) -> int:
        return len(self.keys)

    def __contains__(self, word: str) -> bool:
        return self.id(word) >= 0

    def id(self, word: str) -> int:
        """The id of a lemma or a compound noun, or -1."""
        return int(self.find(np.array([key(word)], np.uint64))[0])

    def find(self, keys: Keys) -> Ints:
        """The id of the word with each key, or -1."""
        return self._by_key.take(self._index.find(keys))

    def read(self, tokens: Tokens, *, compounds: bool = True) -> Words:
        """The content words of a batch, known or not. A known compound noun is one word."""
        words = _identified(tokens, self)
        return self.with_compounds(tokens, words) if compounds else words

    def with_compounds(self, tokens: Tokens, words: Words) -> Words:
        """All of a batch's single words, with those that make a known compound noun joined."""
        first, keys = compound_candidates(tokens, words)
        found = find(self._compound_keys, keys)
        first, found = first[found >= 0], found[found >= 0]
        stands = without_overlaps(first)
        first, ids = first[stands], self._compound_ids[found[stands]]
        joined = words[np.delete(np.arange(len(words)), first + 1)]
        at = first - np.arange(len(first))
        joined.end[at], joined.id[at], joined.key[at] = words.end[first + 1], ids, self.keys[ids]
        joined.name[at] |= words.name[first + 1]
        return joined

    def ids(self, tokens: Tokens) -> Ints:
        """For each token, the id of the content word that starts there, or -1."""
        words, ids = self.read(tokens), np.full(len(tokens), -1)
        ids[words.start] = words.id
        return ids

    def spell(self, tokens: Tokens, words: Words) -> list[str]:
        """Words as they are shown to people: as the network writes them, or else by lemma."""
        items = zip(words.id.tolist(), words.start.tolist(), words.name.tolist(), strict=True)
        return [
            self._word(id_) if id_ >= 0 else spelling(tokens, token, name)
            for id_, token, name in items
        ]

    def significance_of(self, ids: NDArray[Any]) -> Floats:
        """Each word's significance, from 0 to 1. An unknown word, -1, has the highest."""
        return self._significance.take(ids)

    @property
    def vectors(self) -> Floats:
        """A row of length 1 for each word, or of zeros if it kept no company worth noting."""
        return self._vectors[:-1]

    def vectors_of(self, ids: NDArray[Any], weights: Floats | None = None) -> Floats:
        """Each word's vector, by its weight; zeros for -1. For a batch, cheaper than `vectors`."""
        levels, scale = self._levels
        rows = levels.take(ids, axis=0).astype(np.float32)
        rows *= (scale[ids] if weights is None else scale[ids] * weights)[:, None]
        return rows

    @cached_property
    def spread(self) -> Floats:
        """How much the commonest words' vectors vary in each dimension; about 1 on average."""
        rows = self.vectors_of(np.arange(min(len(self), _COMMON_WORDS)))
        return np.asarray(rows.std(axis=0) * np.float32(rows.shape[1] ** 0.5))

    @cached_property
    def _vectors(self) -> Floats:
        return self.vectors_of(np.arange(len(self) + 1))

    @cached_property
    def _levels(self) -> tuple[NDArray[np.int8], Floats]:
        levels = np.pad(self._store["vectors"], ((0, 1), (0, 0)))
        squares = np.einsum("ij,ij->i", levels, levels, dtype=np.int32)
        return levels, (1 / np.sqrt(np.maximum(squares, 1))).astype(np.float32)

    @cached_property
    def links(self) -> Links:
        """Each word's strongest neighbours, with their cohesion."""
        degree = self._store["degree"]
        bounds = offsets(degree)
        steps = np.ascontiguousarray(self._store["steps"].T).view("<i4").ravel()
        sums = np.concatenate([[0], np.cumsum(steps, dtype=np.int64)])
        ids = (sums[1:] - np.repeat(sums[bounds[:-1]], degree)).astype(np.int32)
        return Links(bounds, ids, self._store["cohesion"] * np.float32(_COHESION_STEP))

    def linked(self, ids: Ints) -> tuple[Ints, NDArray[np.int32], Floats]:
        """Every link of these words, as (index into `ids`, neighbour, cohesion). -1 has none."""
        bounds, neighbours, cohesion = self.links
        owner, link = ranges(bounds[ids], np.where(ids < 0, bounds[-1], bounds[ids + 1]))
        return owner, neighbours[link], cohesion[link]

    def neighbours(self, word: str) -> dict[str, float]:
        """A word's neighbours with their cohesion, the most cohesive first."""
        _, ids, cohesion = self.linked(np.array([self.id(word)]))
        order = np.argsort(-cohesion, kind="stable")
        return {self.words[ids[i]]: round(float(cohesion[i]), 3) for i in order}


@shared
def _identified(tokens: Tokens, network: Network) -> Words:
    words = content_words(tokens)
    return replace(words, id=network.find(words.key))


def write_network(
    path: Path, vocabulary: Vocabulary, links: Links, vectors: Floats, meta: Mapping[str, Any]
) -> None:
    """Save a network, rounded and laid out so as to compress well. `meta` gives its `lang`."""
    degree = np.diff(links.bounds)
    steps = np.diff(links.ids, prepend=0).astype("<i4")
    row_starts = links.bounds[:-1][degree > 0]
    steps[row_starts] = links.ids[row_starts]
    levels = np.rint(vectors * _VECTOR_STEPS * np.sqrt(vectors.shape[1]))
    contents: dict[str, Any] = {
        "words": vocabulary.words,
        "keys": np.array([key(word) for word in vocabulary.words], np.uint64),
        "frequency": vocabulary.frequency,
        "is_name": vocabulary.is_name,
        "compound_keys": vocabulary.compound_keys,
        "compound_ids": vocabulary.compound_ids,
        "degree": degree.astype(np.uint32),
        "steps": steps.view(np.uint8).reshape(-1, 4).T,  # By byte: the high ones are mostly 0.
        "cohesion": np.rint(links.cohesion / _COHESION_STEP).clip(1, 255).astype(np.uint8),
        "vectors": levels.clip(-127, 127).astype(np.int8),
    }
    write_store(path, KIND, VERSION, contents, {**meta, "size": vocabulary.size})
