"""The boundary model: a small residual convolution over a text's sentences."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from tesela.arrays import Floats, offsets, softmax
from tesela.stores import Store, write_store
from tesela_segmenter.features import FIRST_MEASURES, MARGIN_UNIT, MEASURES, features
from tesela_segmenter.places import LONG, Places
from tesela_segmenter.sentences import NEUTRAL_ROWS, Sentences, sum_runs
from tesela_segmenter.windows import add_spans

KIND, VERSION = "segmenter", 2

LENDER = "en"
"""The pack whose model serves, less its words, in a language that has none of its own."""

Weights = dict[str, Floats]
Span = tuple[float, float]
"""The nearest and the farthest sentence that a layer reads on each side, as `Places.widths`."""

_SPANS_OF_FORMAT_1 = [(distance, distance) for distance in (1, 2, 4, 8, 16, 1)]
_LEVELS = 64
"""Activations are rounded to whole numbers of one over this."""
_BLOCK = 3072
"""A longer text is read in blocks of so many sentences, which bounds the memory."""
_MARGIN = LONG
"""A book's blocks overlap by this. Little reaches further: a partition, until a clear boundary."""


class Break(IntEnum):
    """What a sentence may open."""

    NOTHING = 0
    PARAGRAPH = 1
    SECTION = 2
    TEXT = 3


LOOSE, WINDOW, SCALE = range(len(Break), len(Break) + 3)
"""The outputs after the breaks. The first serves training alone: the extra odds of a section in a
loosely divided text. The others are those of `Prediction`, as log odds and as a logarithm."""
USUAL_SCALE = 8


class Prediction(NamedTuple):
    """A row for each sentence."""

    breaks: Floats
    """The probability of each `Break`."""
    margin: Floats
    """How much the best partition into unrelated texts needs a cut before it."""
    window: Floats | None
    """The probability of a boundary in the window around it. Format 1 gives none."""
    scale: Floats | None
    """The width of that window, which is half of the text's mean segment."""


class BoundaryModel:
    """Gives each sentence the probability of each `Break` before it.

    Weights and activations are rounded to whole numbers before they are multiplied. Their sums
    are then exact, and so do not depend on the batch or on how the BLAS library orders them.
    """

    def __init__(
        self,
        levels: Mapping[str, Floats],
        scales: Mapping[str, float],
        spans: Sequence[Span],
        lang: str | None,
    ) -> None:
        """`lang` is the language of the words that it knows, if that is known."""
        self._levels, self._scales, self.spans, self.lang = levels, scales, spans, lang

    @classmethod
    def of(cls, weights: Weights, spans: Sequence[Span], lang: str) -> Self:
        """Round trained weights to a byte each."""
        scales = {name: float(np.abs(value).max()) / 127 or 1.0 for name, value in weights.items()}
        levels = {name: np.rint(value / scales[name]) for name, value in weights.items()}
        return cls(levels, scales, spans, lang)

    @classmethod
    def load(cls, path: Path) -> Self:
        store = Store(path, KIND, VERSION)
        scales = store.meta["scales"]
        levels = {name: store[name].astype(np.float32) for name in scales}
        if store.version > 1:
            return cls(levels, scales, list(map(tuple, store.meta["spans"])), store.meta["lang"])
        # Format 1 gives the later measures no weight, and has none of the later outputs.
        added = np.full(MEASURES - FIRST_MEASURES, FIRST_MEASURES)
        levels["input"] = np.insert(levels["input"], added, 0, axis=0)
        levels |= {name: levels[name][..., :WINDOW] for name in ("output", "output.bias")}
        return cls(levels, scales, _SPANS_OF_FORMAT_1, None)

    def save(self, path: Path) -> None:
        levels = {name: value.astype(np.int8) for name, value in self._levels.items()}
        meta = {"scales": self._scales, "spans": self.spans, "lang": self.lang}
        write_store(path, KIND, VERSION, levels, meta)

    def for_language(self, lang: str) -> Self:
        """The model, less the weights of its words if they are another language's."""
        if self.lang in (lang, None):
            return self
        cues = self._levels["cues"].copy()
        cues[NEUTRAL_ROWS:] = 0
        levels = {**self._levels, "cues": cues, "bag": np.zeros_like(self._levels["bag"])}
        return type(self)(levels, self._scales, self.spans, lang)

    def weights(self) -> Weights:
        """The weights, to train further."""
        return {name: self._weight(name) for name in self._levels}

    def predict(self, sentences: Sentences, places: Places) -> Prediction:
        """What each sentence opens. A book is read in overlapping blocks."""
        read = self._predict if len(sentences) <= _BLOCK else self._predict_in_blocks
        rows = read(sentences, places)
        breaks, margin = softmax(rows[:, :LOOSE]), rows[:, -1]
        if len(self._levels["output.bias"]) <= WINDOW:
            return Prediction(breaks, margin, None, None)
        window = (1 + np.tanh(rows[:, WINDOW] / 2)) / 2  # The logistic, with no overflow.
        return Prediction(breaks, margin, window, USUAL_SCALE * np.exp(rows[:, SCALE].clip(-9, 9)))

    def _predict_in_blocks(self, sentences: Sentences, places: Places) -> Floats:
        bounds, blocks = (offsets(sentences.bag_size), offsets(sentences.word_count)), []
        # Each text is divided from its own start, so that the rest of the batch changes nothing.
        edges = np.flatnonzero((places.index - places.start) % _BLOCK == 0)
        edges = edges[np.diff(edges // _BLOCK, prepend=-1) > 0]
        first, last = places.back(_MARGIN), places.ahead(_MARGIN)
        for start, end in pairwise([*edges.tolist(), len(sentences)]):
            index = places.index[first[start] : last[end - 1]]
            lengths = np.unique(places.start[index], return_counts=True)[1]
            block = self._predict(sentences.take(index, *bounds), Places(lengths))
            blocks.append(block[start - index[0] :][: end - start])
        return np.concatenate(blocks)

    def _predict(self, sentences: Sentences, places: Places) -> Floats:
        levels, scales = self._levels, self._scales
        cues = levels["cues"].take(sentences.cues.T, axis=0).sum(axis=0) * scales["cues"]
        bag = sum_runs(levels["bag"].take(sentences.bag, axis=0), sentences.bag_size)
        bag *= (scales["bag"] / np.sqrt(sentences.bag_size)).astype(np.float32)[:, None]
        measures = features(sentences, places)
        state = np.maximum(self._affine(np.hstack([measures, cues, bag]), "input"), 0)
        for layer, span in enumerate(self.spans):
            seen = with_neighbours(np.rint(state * _LEVELS), places, span)
            state += np.maximum(self._affine(seen, f"layer{layer}", 1), 0)
        free, short = measures[:, FIRST_MEASURES - 1 : FIRST_MEASURES + 1].T * MARGIN_UNIT
        margin = np.maximum(free, np.minimum(short, 0))  # Either partition may withdraw a veto.
        return np.column_stack([self._affine(state, "output"), margin])

    def _affine(self, rows: Floats, name: str, levels: int = _LEVELS) -> Floats:
        product = np.rint(rows * levels) @ self._levels[name]
        return product * np.float32(self._scales[name] / _LEVELS) + self._weight(f"{name}.bias")

    def _weight(self, name: str) -> Floats:
        return self._levels[name] * np.float32(self._scales[name])


def with_neighbours(state: Floats, places: Places, span: Span) -> Floats:
    """Each row between the means of those in the span before and after it, zeros past its text."""
    (near, far), width = map(places.widths, span), state.shape[1]
    rows = np.zeros((len(state), 3 * width), np.float32)
    rows[:, width : 2 * width] = state
    add_spans(state, places.bounds, -far, -near, True, rows, 0)
    add_spans(state, places.bounds, near, far, True, rows, 2 * width)
    return rows
