"""Fit a `Classifier` by stochastic gradient descent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numba
import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Floats, Keys
from tesela.hashtables import HashIndex
from tesela_voter.classifier import STEP, Classifier, fingerprints
from tesela_voter.features import Template, looks_inside


@dataclass(frozen=True)
class Examples:
    """A column of `keys` for each example, and a row of `target` with its allowed classes."""

    keys: Keys
    target: Floats

    def __len__(self) -> int:
        return len(self.target)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """Several sets as one."""
        return cls(
            np.concatenate([part.keys for part in parts], axis=1),
            np.concatenate([part.target for part in parts]),
        )


@dataclass(frozen=True)
class Regimen:
    """How to train."""

    epochs: int
    rate: float
    dropout: float
    blindness: float
    """The share of examples seen without the mention's own words, so that context is learned."""
    most_features: int
    least_count: int = 1
    """A feature that is seen less often is not learned."""


def fit(examples: Examples, templates: list[Template], regimen: Regimen) -> Classifier:
    """Train a classifier, and keep the features that matter most."""
    known, seen = np.unique(fingerprints(examples.keys), return_counts=True)
    known, width = known[seen >= regimen.least_count], examples.target.shape[1]
    rows = np.ascontiguousarray(HashIndex(known, bits=32).rows(fingerprints(examples.keys)).T)
    weights = np.zeros((len(known) + 1, width), np.float32)
    own = np.array([looks_inside(template) for template in templates])
    descend: Any = _descend  # numba types its arguments in a way of its own.
    arrays = rows, own, examples.target
    descend(*arrays, weights, regimen.epochs, regimen.rate, regimen.dropout, regimen.blindness)
    bias, weights = weights[0], weights[1:] - np.median(weights[1:], axis=1, keepdims=True)
    steps = np.clip(np.rint(weights / STEP), -127, 127).astype(np.int8)
    counts = np.bincount(rows.ravel(), minlength=len(weights) + 1)[1:]
    worth = np.square(weights).sum(axis=1) * np.sqrt(counts) * steps.any(axis=1)
    kept = np.sort(
        np.argsort(-worth, kind="stable")[: min(regimen.most_features, (worth > 0).sum())]
    )
    table = np.concatenate([np.zeros((1, width), np.int8), steps[kept]])
    return Classifier(templates, known[kept], table, bias.copy())


@numba.njit(cache=True, fastmath=True)
def _descend(
    rows: NDArray[np.int32],
    own: Bools,
    target: Floats,
    weights: Floats,
    epochs: int,
    rate: float,
    dropout: float,
    blindness: float,
) -> None:
    """AdaGrad with feature dropout. Row 0 of `weights` is the bias."""
    np.random.seed(0)
    classes = weights.shape[1]
    squares = np.full(len(weights), 1.0, np.float32)
    active = np.zeros(rows.shape[1] + 1, np.int32)
    error = np.zeros(classes, np.float32)
    scale = np.float32(1 / (1 - dropout))
    for _ in range(epochs):
        for example in np.random.permutation(len(rows)):
            count = 1
            error[:] = 0
            blind = np.random.random() < blindness
            for column, row in enumerate(rows[example]):
                if row and not (blind and own[column]) and np.random.random() >= dropout:
                    active[count] = row
                    count += 1
                    for c in range(classes):
                        error[c] += weights[row, c]
            for c in range(classes):
                error[c] = error[c] * scale + weights[0, c]
            top, total, allowed = error.max(), np.float32(0), np.float32(1e-20)
            for c in range(classes):
                error[c] = np.exp(error[c] - top)
                total += error[c]
                allowed += error[c] * target[example, c]
            size = np.float32(0)
            for c in range(classes):
                wanted = target[example, c] * error[c] / allowed
                error[c] = error[c] / total - wanted
                size += error[c] * error[c]
            for row in active[:count]:
                squares[row] += size
                step = np.float32(rate) / np.sqrt(squares[row])
                for c in range(classes):
                    weights[row, c] -= step * error[c]
