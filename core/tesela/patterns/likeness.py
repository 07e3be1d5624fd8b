"""Which words are alike, by the pack's vectors and by WordNet."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np

from tesela.arrays import Floats, Keys, find
from tesela.errors import MissingResourceError
from tesela.keys import key
from tesela.languages import pack_resource
from tesela.senses import Dictionary, inventory
from tesela.senses.vectors import WordVectors, unit

T = TypeVar("T")

MAX_SENSES = 8
LEAST_DEPTH = 5
"""Higher in WordNet, a shared hypernym is too general to make two words alike."""


class Likeness:
    """Compares one language's lemmas. What its pack lacks makes no two words alike."""

    def __init__(self, lang: str) -> None:
        self._lang = lang

    @cached_property
    def _vectors(self) -> WordVectors | None:
        return self._resource("vectors", WordVectors.load)

    @cached_property
    def _dictionary(self) -> Dictionary | None:
        return self._resource("dictionary", Dictionary.load)

    def _resource(self, name: str, load: Callable[[Path], T]) -> T | None:
        try:
            return load(pack_resource(self._lang, name))
        except MissingResourceError:
            return None

    def vectors(self, words: Sequence[str]) -> Floats:
        """A unit vector for each word, or zeros if it is not known."""
        if self._vectors is None:
            return np.zeros((len(words), 1), np.float32)
        return unit(self._vectors.table[find(self._vectors.keys, _keys(words))])

    def kinship(self, words: Sequence[str]) -> Floats:
        """For each two words: 1 if they share a sense or one is a hypernym, 0.5 for sisters."""
        if self._dictionary is None:
            return np.zeros((len(words), len(words)), np.float32)
        word, sense, _ = self._dictionary.senses(self._dictionary.find(_keys(words)))
        rank = np.arange(len(word)) - word.searchsorted(word)
        concepts = inventory()
        kept = (rank < MAX_SENSES) & (concepts.depth[sense] >= LEAST_DEPTH)
        word, sense = word[kept], sense[kept]
        distinct, column = np.unique([sense, concepts.parent[sense]], return_inverse=True)
        own, above = np.zeros((2, len(words), len(distinct)), np.float32)
        own[word, column[0]] = above[word, column[1]] = 1
        near = own @ (own + above).T
        return np.where(near + near.T > 0, 1, 0.5 * (above @ above.T > 0)).astype(np.float32)


def _keys(words: Sequence[str]) -> Keys:
    return np.array([key(word) for word in words], np.uint64)


def average_link(likeness: Floats, weights: Floats, least: float) -> list[list[int]]:
    """Join the two likest clusters until no two are `least` alike on average (UPGMA).

    Sokal and Michener (1958), with each item counting by its weight.
    """
    table, weights = likeness.astype(np.float64), weights.astype(np.float64)
    np.fill_diagonal(table, -np.inf)
    clusters = {index: [index] for index in range(len(table))}
    while len(clusters) > 1:
        first, second = sorted(divmod(int(table.argmax()), len(table)))
        if table[first, second] < least:
            break
        joined = table[first] * weights[first] + table[second] * weights[second]
        weights[first] += weights[second]
        table[first] = table[:, first] = joined / weights[first]
        table[second] = table[:, second] = -np.inf
        clusters[first] += clusters.pop(second)
    return list(clusters.values())
