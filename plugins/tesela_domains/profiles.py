"""The default measure of likeness: shared words, and words that the network holds related.

A profile is a vector of length `SCALE` in two parts: one weight a word, and the weighted sum of
the words' network vectors. Every entry is a whole number, so float32 adds up their products
exactly, in any order: no result depends on the batch, or on which routine multiplied.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, Keys, offsets, ranges
from tesela.network import Network
from tesela_domains.bags import Bags
from tesela_domains.lexicon import Lexicon

SCALE = 1024
"""The length of a profile, whose items are whole numbers so that their sums are exact."""

NETWORK_SHARE = 0.22
"""The network's part in a similarity. It knows words in general; shared words know the corpus."""

_PRIOR_SEGMENTS = 10
"""Added to the segments counted, so that a small corpus makes no word look common."""
_PRIOR_WEIGHT = 2000
"""Shrinks the centre of a small corpus towards none."""
_MOST_QUERIES = 256  # Without scipy, each word of a query takes memory for every profile with it.
_BLOCK_CELLS = 2**20
"""How many similarities are computed at once."""


def word_weights(significance: Floats, frequency: Ints, segments: int) -> Floats:
    """The geometric mean of a word's rarity in the language and among the segments learned."""
    rarity = np.log((segments + _PRIOR_SEGMENTS) / (frequency + 1))
    return np.asarray(np.sqrt(np.maximum(significance, 0.01) * rarity), np.float32)


def tightness(size: NDArray[Any], alike: float) -> Floats:
    """The length of the mean of `size` unit vectors, any two of which have the cosine `alike`.

    A cosine with a domain's sum, times this, is the mean cosine with its members. Without it a
    large domain, whose noise has cancelled out, would draw in everything near it.
    """
    return np.asarray(np.sqrt((1 + (size - 1) * alike) / size), np.float32)


@dataclass(frozen=True)
class Profiles:
    """Segments or domains, ready to compare. Words that the lexicon lacks follow its last row."""

    words: Bags
    vectors: Floats

    def __len__(self) -> int:
        return len(self.vectors)

    def take(self, which: Ints) -> "Profiles":
        """Some of the profiles."""
        return Profiles(self.words.take(which), self.vectors[which])

    def paired(self, others: "Profiles") -> Floats:
        """The similarity of each profile to the one in the same place among the others."""
        width = int(max(self.words.words.max(), others.words.words.max())) + 1
        shared = as_matrix(self.words, width).multiply(as_matrix(others.words, width)).sum(axis=1)
        return np.asarray((shared + (self.vectors * others.vectors).sum(axis=1)) / SCALE**2)


class Space:
    """Makes profiles, weighing words by what a lexicon has counted so far."""

    def __init__(
        self, lexicon: Lexicon, network: Network, *, share: float, bulk: bool = False
    ) -> None:
        """`share` is the network's part in a similarity.

        `bulk` multiplies with scipy: faster, but slower to import than a pack is to open.
        """
        self.bulk = bulk
        self.lexicon, self.network = lexicon, network
        self._share = share
        self._frequency = np.append(lexicon.frequency, 0)
        ids = network.find(lexicon.keys)
        self.weights = self._weigh(ids, lexicon.frequency)
        """Of each word in the lexicon."""
        known = np.flatnonzero(ids >= 0)
        self._vectors, self._vector_rows = self._vectors_of(ids)
        # What all of a corpus has in common tells none of its topics apart.
        mass = (self.weights * lexicon.frequency)[known]  # In float64, so order hardly counts.
        total = np.einsum("i,ij->j", mass, self._vectors[:-1])
        self._centre = (total / (mass.sum() + _PRIOR_WEIGHT)).astype(np.float32)

    def profiles(self, bags: Bags, *, shared_only: bool = False) -> Profiles:
        """The profiles of bags of the lexicon's rows.

        With `shared_only`, a word that only one segment had takes no part of a profile's length.
        """
        found = self._profiles(bags, self.weights, self._vectors, self._vector_rows)
        if shared_only:
            values = self._lengthened(bags, self.weights * (self.lexicon.frequency > 1))
            return Profiles(Bags(bags.bounds, bags.words, values), found.vectors)
        return found

    def scaled(self, bags: Bags, lengths: NDArray[Any]) -> Bags:
        """Bags of the lexicon's rows, scaled to have these lengths once their words are weighed."""
        factors = lengths / _lengths(bags, bags.values * self.weights[bags.words])
        return Bags(bags.bounds, bags.words, (bags.values * factors[bags.owner]).astype("f"))

    def foreign_profiles(self, bags: Bags, keys: Keys) -> Profiles:
        """The profiles of bags of indices into `keys`, which the lexicon need not know."""
        rows, ids = self.lexicon.find(keys), self.network.find(keys)
        weights = self._weigh(ids, self._frequency[rows])
        found = self._profiles(bags, weights, *self._vectors_of(ids))
        rows[rows < 0] = len(self.lexicon)
        return Profiles(Bags(bags.bounds, rows[bags.words], found.words.values), found.vectors)

    def _weigh(self, ids: Ints, frequency: Ints) -> Floats:
        return word_weights(self.network.significance_of(ids), frequency, self.lexicon.segments)

    def _vectors_of(self, ids: Ints) -> tuple[Floats, Ints]:
        """The known words' vectors in whole numbers, then zeros; and each word's row there."""
        known = ids >= 0
        vectors = self.network.vectors_of(np.append(ids[known], -1))
        vectors *= np.iinfo(np.int8).max
        return np.rint(vectors, out=vectors), np.where(known, known.cumsum() - 1, known.sum())

    def _lengthened(self, bags: Bags, weights: Floats) -> Floats:
        """The words' part of each profile."""
        values = bags.values * weights[bags.words]
        factor = (SCALE * np.sqrt(1 - self._share) / _lengths(bags, values)).astype(np.float32)
        return np.asarray(np.rint(values * factor[bags.owner]))

    def _profiles(self, bags: Bags, weights: Floats, table: Floats, table_rows: Ints) -> Profiles:
        values = self._lengthened(bags, weights)
        rows = table_rows[bags.words]
        known = np.bincount(bags.owner, values * (rows < len(table) - 1), len(bags))
        weighted = Bags(bags.bounds, rows, values)
        vectors = as_matrix(weighted, len(table)) @ table if self.bulk else _sums(weighted, table)
        vectors -= known[:, None].astype(np.float32) * self._centre
        # The network's say is in proportion to how much of the bag it knows.
        coverage = known / np.maximum(np.bincount(bags.owner, values, len(bags)), 1)
        length = np.maximum(np.linalg.norm(vectors, axis=1), 1)
        vectors *= (SCALE * np.sqrt(self._share * coverage) / length)[:, None]
        return Profiles(Bags(bags.bounds, bags.words, values), np.rint(vectors))


class Index:
    """Profiles by word, to compare others with."""

    def __init__(self, profiles: Profiles, space: Space) -> None:
        bags = profiles.words
        self._vectors, self._bulk = profiles.vectors, space.bulk
        # Sorting packed integers is several times faster than finding their order.
        entry = np.sort(bags.words.astype(np.int64) << 32 | np.arange(len(bags.words))) & 2**32 - 1
        counts = np.bincount(bags.words, minlength=len(space.lexicon) + 1)
        self._postings = Bags(offsets(counts), bags.owner[entry], bags.values[entry])

    def __len__(self) -> int:
        return len(self._vectors)

    def similarities(self, queries: Profiles) -> Iterator[tuple[slice, Floats]]:
        """The similarity of each query to each profile, up to 1, a block of queries at a time."""
        step = max(16, _BLOCK_CELLS // max(len(self), 1))
        step = step if self._bulk else min(step, _MOST_QUERIES)
        postings = as_matrix(self._postings, len(self)) if self._bulk else None
        for start in range(0, len(queries), step):
            block = queries.take(np.arange(start, min(start + step, len(queries))))
            scores = block.vectors @ self._vectors.T
            if postings is None:
                scores += self._shared(block.words)
            else:
                scores += (as_matrix(block.words, len(self._postings)) @ postings).toarray()
            scores *= 1 / SCALE**2
            yield slice(start, start + len(block)), scores

    def nearest(self, queries: Profiles) -> Ints:
        """The profile that each of one or more queries is most like."""
        return np.concatenate([scores.argmax(axis=1) for _, scores in self.similarities(queries)])

    def _shared(self, bags: Bags) -> Any:
        starts, ends = self._postings.bounds[bags.words], self._postings.bounds[bags.words + 1]
        entry, posting = ranges(starts, ends)
        cells = (bags.owner * len(self))[entry] + self._postings.words[posting]
        products = bags.values[entry] * self._postings.values[posting]
        return np.bincount(cells, products, len(bags) * len(self)).reshape(len(bags), len(self))


def _lengths(bags: Bags, values: Floats) -> NDArray[np.float64]:
    """The Euclidean length of each bag if it had these values; never quite 0."""
    return np.maximum(np.sqrt(np.bincount(bags.owner, values * values, len(bags))), 1e-9)


def _sums(bags: Bags, table: Floats) -> Floats:
    """For each bag, the sum of its words' rows in the table, times their values."""
    sums = np.empty((len(bags), table.shape[1]), np.float32)
    for row, (words, values) in zip(sums, bags, strict=True):
        np.dot(values, table.take(words, axis=0), out=row)
    return sums


def as_matrix(bags: Bags, width: int) -> Any:
    """Bags as a scipy sparse matrix."""
    from scipy.sparse import csr_array

    parts = bags.values, bags.words.astype(np.int32), bags.bounds.astype(np.int32)
    return csr_array(parts, shape=(len(bags), width))
