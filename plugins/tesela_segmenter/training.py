"""Fit the boundary model, on labels that may allow several kinds of break."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy.special import expit
from thinc.api import Adam

from tesela.arrays import Floats, offsets, softmax
from tesela_segmenter.features import MEASURES
from tesela_segmenter.lessons import Lesson
from tesela_segmenter.model import (
    LOOSE,
    SCALE,
    USUAL_SCALE,
    WINDOW,
    Break,
    Span,
    Weights,
    with_neighbours,
)
from tesela_segmenter.places import Places
from tesela_segmenter.sentences import BAG_ROWS, CUE_ROWS
from tesela_segmenter.windows import add_spans

SPANS: list[Span] = [(1, 1), (2, 2), (1, 6), (1, 1 / 4), (1, 1 / 32), (1, 1 / 12), (1, 3), (1, 1)]
WIDTH, EMBEDDING = 64, 16
_DROPOUT = 0.1
_NOISE = 0.35
"""Added to each measure at most, or the few texts there are would be known by their measures."""
_DECAY = 0.15
_WORD_RATE, _WORD_DECAY = 2e-3, 0.3
"""The weights of a language's words start from nothing in every pack, and overfit soonest."""
_LEAST_SLOPE, _LEAST_WORD_SLOPE = 1e-6, 1e-4
"""Adam takes full steps only on slopes above these. So a word that is seen once hardly moves."""
_WARM_UP = 30
_STEADY_SHARE = 1 / 3
"""The rate rises for `_WARM_UP` steps, holds until this share of them all, and falls to nothing."""
_INNER_GAIN = 0.4
"""Residual layers start small, so that the first steps see the input nearly unchanged."""
_WINDOW_WEIGHT, _SCALE_WEIGHT = 0.5, 0.05
"""Of the losses on those outputs, against 1 for the kind of break."""
_POOL = 2**22


class Noise:
    """Noise and dropout, cut at random from two long strips: drawing them anew is slow."""

    def __init__(self, random: Generator) -> None:
        self._random = random
        self._noise = random.uniform(-_NOISE, _NOISE, _POOL).astype(np.float32)
        self._kept = ((random.random(_POOL) > _DROPOUT) / (1 - _DROPOUT)).astype(np.float32)

    def added(self, rows: Floats) -> Floats:
        return self._cut(self._noise, rows)

    def kept(self, rows: Floats) -> Floats:
        return self._cut(self._kept, rows)

    def _cut(self, strip: Floats, rows: Floats) -> Floats:
        start = self._random.integers(_POOL - rows.size)
        return strip[start : start + rows.size].reshape(rows.shape)


def initial_weights(random: Generator) -> Weights:
    """Weights to start from."""
    shapes = {f"layer{layer}": (3 * WIDTH, WIDTH) for layer in range(len(SPANS))}
    shapes = {"input": (MEASURES + 2 * EMBEDDING, WIDTH), **shapes, "output": (WIDTH, SCALE + 1)}
    weights: dict[str, Any] = {
        "cues": np.zeros((CUE_ROWS, EMBEDDING)),
        "bag": np.zeros((BAG_ROWS, EMBEDDING)),
    }
    for name, shape in shapes.items():
        gain = 1 if name == "input" else _INNER_GAIN
        weights[name] = random.normal(0, gain / np.sqrt(shape[0]), shape)
        weights[f"{name}.bias"] = np.zeros(shape[1])
    return {name: value.astype(np.float32) for name, value in weights.items()}


def train(
    weights: Weights, spans: Sequence[Span], lessons: Iterable[Lesson], steps: int, rate: float
) -> Weights:
    """Take a step of AdamW on each lesson."""
    weights, noise = (
        {name: w.copy() for name, w in weights.items()},
        Noise(np.random.default_rng(0)),
    )
    layers, words = (
        Adam(0.0, L2=decay, beta2=0.99, eps=least, grad_clip=0, use_averages=False)
        for decay, least in ((_DECAY, _LEAST_SLOPE), (_WORD_DECAY, _LEAST_WORD_SLOPE))
    )
    for step, lesson in enumerate(lessons):
        pace = min((step + 1) / _WARM_UP, 1, (1 - step / steps) / (1 - _STEADY_SHARE))
        layers.learn_rate, words.learn_rate = pace * rate, pace * _WORD_RATE
        for name, slope in gradient(weights, spans, lesson, noise)[1].items():
            optimiser = words if name in ("cues", "bag") else layers
            weights[name] = optimiser((0, name), weights[name], slope)[0]
    return weights


def gradient(
    weights: Weights, spans: Sequence[Span], lesson: Lesson, noise: Noise | None = None
) -> tuple[float, Weights]:
    """A lesson's loss under `BoundaryModel` with these weights unrounded, and its slopes."""
    places, tables = Places(lesson.lengths), {"cues": lesson.cues, "bag": lesson.bag}
    rows = np.hstack(
        [lesson.measures, *(chosen @ weights[name] for name, chosen in tables.items())]
    )
    if noise:
        rows[:, :MEASURES] += noise.added(rows[:, :MEASURES])
    read: dict[str, tuple[Floats, Floats]] = {}

    def forward(name: str, seen: Floats) -> Floats:
        sums = seen @ weights[name] + weights[f"{name}.bias"]
        gate = (sums > 0) * (noise.kept(sums) if noise else np.float32(1))
        read[name] = seen, gate
        return np.asarray(sums * gate)

    def backward(name: str, error: Floats) -> Floats:
        seen, gate = read[name]
        error = error * gate
        slopes[name], slopes[f"{name}.bias"] = seen.T @ error, error.sum(axis=0)
        return error

    state = forward("input", rows)
    for layer, span in enumerate(spans):
        state += forward(f"layer{layer}", with_neighbours(state, places, span))
    total, error = loss(state @ weights["output"] + weights["output.bias"], lesson, places)

    slopes = {"output": state.T @ error, "output.bias": error.sum(axis=0)}
    error = error @ weights["output"].T
    for layer, span in reversed(list(enumerate(spans))):
        inner, (near, far) = backward(f"layer{layer}", error), map(places.widths, span)
        before, own, after = (inner @ part.T for part in np.split(weights[f"layer{layer}"], 3))
        # A sentence is before those that are after it, and the other way round.
        error += own
        add_spans(before, places.bounds, near, far, True, error, 0)
        add_spans(after, places.bounds, -far, -near, True, error, 0)
    error = backward("input", error) @ weights["input"][MEASURES:].T * lesson.fresh[:, None]
    for (name, chosen), part in zip(tables.items(), np.hsplit(error, 2), strict=True):
        slopes[name] = chosen.T @ part
    return total, slopes


def loss(scores: Floats, lesson: Lesson, places: Places) -> tuple[float, Floats]:
    """The loss of the outputs, and its slope for each."""
    inner = places.index > places.start
    share = inner / max(inner.sum(), 1)
    scores[:, Break.SECTION] += scores[:, LOOSE] * lesson.loose
    predicted = softmax(scores[:, :LOOSE]) + np.float32(1e-12)
    likelihood = (predicted * lesson.allowed).sum(axis=1)
    error = predicted - predicted * lesson.allowed / likelihood[:, None]

    # Is there a boundary in Pk's window? Where a text's labels leave that open, nothing is learned.
    may = lesson.allowed[:, Break.SECTION :].any(axis=1) & inner
    unsure = may & lesson.allowed[:, : Break.SECTION].any(axis=1) | lesson.loose
    boundaries, doubts = (offsets(flags.astype(np.int64)) for flags in (may, unsure))
    sure = doubts[places.end] == doubts[places.start]
    segments = boundaries[places.end] - boundaries[places.start] + 1
    scale = np.maximum((places.end - places.start) / segments / 2, 1)
    width = np.rint(scale).astype(np.int64)
    found = boundaries[places.ahead(width - width // 2)] > boundaries[places.back(width // 2)]
    odds, off = scores[:, WINDOW], scores[:, SCALE] - np.log(scale / USUAL_SCALE)
    extra = _WINDOW_WEIGHT * (np.logaddexp(0, odds) - found * odds) + _SCALE_WEIGHT * off**2
    errors = [
        error,
        error[:, Break.SECTION] * lesson.loose,
        sure * _WINDOW_WEIGHT * (expit(odds) - found),
        sure * _SCALE_WEIGHT * 2 * off,
    ]
    total = float((sure * extra - np.log(likelihood)) @ share)
    return total, (np.column_stack(errors) * share[:, None]).astype(np.float32)
