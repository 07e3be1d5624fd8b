"""A linear classifier from hashed features to classes."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, Keys
from tesela.hashtables import HashIndex
from tesela.stores import Store
from tesela_voter.features import Template

KINDS = ("common", "name")
STEP = 1 / 24
"""Weights are stored as whole numbers of this."""


def fingerprints(keys: Keys) -> NDArray[np.uint32]:
    """The part of each feature key that is stored."""
    return (keys >> np.uint64(32)).astype(np.uint32)


@dataclass(frozen=True)
class Classifier:
    """Scores the classes of one kind of mention: names, or common nouns."""

    templates: list[Template]
    known: NDArray[np.uint32]
    """The fingerprints of the features, sorted."""
    weights: NDArray[np.int8]
    """A row for each feature, after a row of zeros for unknown ones; a column for each class."""
    bias: Floats

    def logits(self, keys: Keys) -> tuple[Ints, Floats]:
        """The columns of feature keys that hold a known feature, and a row of logits for each."""
        rows = self._index.rows(fingerprints(keys))
        known = np.flatnonzero(rows.any(axis=0))
        total = np.add.reduce(self.weights.take(rows[:, known], axis=0), dtype=np.int16)
        return known, total * np.float32(STEP) + self.bias

    def strongest(self, keys: Keys, class_: int) -> Ints:
        """The templates whose features, in one column of keys, favour a class, strongest first."""
        weights = self.weights[self._index.rows(fingerprints(keys))]
        lead = weights[:, class_] - weights.mean(axis=1)
        order = np.argsort(-lead, kind="stable")
        favouring: Ints = order[lead[order] > 0]
        return favouring

    @classmethod
    def from_store(cls, store: Store, name: str, templates: list[Template]) -> Self:
        """Read what `arrays` gave."""
        known = np.cumsum(store[f"{name}.gaps"], dtype=np.uint32)
        return cls(templates, known, store[f"{name}.weights"], store[f"{name}.bias"])

    def arrays(self, name: str) -> dict[str, NDArray[Any]]:
        """What to store under this name, in forms that compress well."""
        gaps = np.diff(self.known, prepend=np.uint32(0))
        return {f"{name}.gaps": gaps, f"{name}.weights": self.weights, f"{name}.bias": self.bias}

    @cached_property
    def _index(self) -> HashIndex:
        return HashIndex(self.known, bits=32)
