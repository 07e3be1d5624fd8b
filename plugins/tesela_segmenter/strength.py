"""From the model's probabilities to the strength of a boundary at each gap."""

import numpy as np

from tesela.arrays import Bools, Floats, Ints, offsets
from tesela.kernels import kernel
from tesela_segmenter.gaps import Gaps
from tesela_segmenter.model import Break, Prediction
from tesela_segmenter.places import REACH, Places

_WIDEST = 2 * REACH
"""The most sentences in a window."""
_LEVELS = 2**20
"""Probabilities are summed as whole numbers of one over this, so the batch changes no sum."""
_LEAST_FALSE_MARKS, _LEAST_MISSED_MARKS = 0.1, 0.01
"""However tidy a text, a line break may open no paragraph, and a paragraph may lack one."""
_HEADING = 0.75
"""The least probability that a heading opens a segment."""
_HEADED_ODDS = 3
"""How much further the odds of any other gap fall in a text whose sections all have headings."""
_ENTRANCE_ODDS = 2
"""How much the odds rise where a speaker enters. A prior: no training text names its speakers."""
_HEED = 0.6
"""The weight of the model's own view of a window, beside that of its gaps."""
_CENTRING, _FLOOR = 8, 0.05
"""A gap ranks by its probability, times the mean chance of its windows, plus a floor, to this
power. So of two like gaps the one in the middle of a likely stretch wins."""
_ONE_BOUNDARY = 0.3
"""The weight of the view that the gaps of a window are rivals for a single boundary."""
_CRAMPED = 0.25
"""A gap that a likelier one leaves only a share of its windows gains that share to this power."""


def with_partition(breaks: Floats, margin: Floats, places: Places) -> Floats:
    """The model's probabilities, pooled with the best partition as far as the parts are unrelated.

    The model judges each gap by itself, and leans on habits of the texts that it learned from.
    Between unrelated texts, the partition's plain count of shared words and topics corrects it.
    """
    opens = breaks[:, Break.SECTION] + breaks[:, Break.TEXT] + np.float32(1e-9)
    others = breaks[:, Break.NOTHING] + breaks[:, Break.PARAGRAPH] + np.float32(1e-9)
    trust = _unrelatedness(breaks, places)
    pooled = breaks.copy()
    pooled[:, Break.SECTION :] *= np.exp(trust * (margin - np.log(opens / others) / 2))[:, None]
    return np.asarray(pooled / pooled.sum(axis=1, keepdims=True))


def boundary_probability(breaks: Floats, gaps: Gaps, places: Places) -> Floats:
    """That a segment opens at each gap, given the text's paragraphs and headings if it has any.

    A line break is evidence that the model's guess of a paragraph is right. It is good evidence in
    a text with about as many paragraphs as the model expects, and none if each sentence has a line.
    """
    inner = places.index > places.start
    marked = gaps.paragraph & inner

    def total(values: Floats | Bools) -> Floats:
        return np.bincount(places.start, values * inner)[places.start].astype(np.float32)

    seen, expected = total(marked), total(1 - breaks[:, Break.NOTHING])
    false_marks = np.clip(
        (seen - expected) / np.maximum(total(inner) - expected, 1), _LEAST_FALSE_MARKS, 1
    )
    missed_marks = np.clip(1 - 2 * seen / np.maximum(expected, 0.1), _LEAST_MISSED_MARKS, 1)
    evidence = np.where(marked, 1 / false_marks**2, missed_marks)
    opens = breaks[:, Break.SECTION] + breaks[:, Break.TEXT]
    others = breaks[:, Break.PARAGRAPH] + breaks[:, Break.NOTHING] / evidence
    # Where headings mark as many sections as the model expects, it should add few of its own.
    headed = np.minimum(total(gaps.heading) / np.maximum(total(opens), 0.1), 1)
    others *= (1 + _HEADED_ODDS * headed**2) / np.where(gaps.entrance, _ENTRANCE_ODDS, 1)
    probability = opens / (opens + others)
    probability = np.where(gaps.heading, _HEADING + opens * (1 - _HEADING), probability)
    return np.asarray(probability * inner, np.float32)


def boundary_strength(
    probability: Floats, places: Places, prediction: Prediction | None = None
) -> Floats:
    """The probability of a boundary at each gap, or near it and not nearer to a likelier gap.

    The model is often surer that the subject changes than where. So a gap is judged as Pk would
    judge a cut there: by the chance of a boundary in the windows that hold it and no likelier gap.
    As in Pk, a window is half of the mean segment, so a chat and a book each have their own scale.
    """
    inner = places.index > places.start
    first, last = places.back(2 * _WIDEST), places.ahead(2 * _WIDEST)
    if prediction is None or prediction.scale is None:
        scale = (last - first) / (2 * _sums(probability, first, last) + 2)
    else:
        scale = np.exp(_sums(np.log(prediction.scale), first, last) / (last - first))
    width = np.rint(scale).clip(1, _WIDEST).astype(np.int64)
    low, high = places.back(width // 2), places.ahead(width - width // 2)
    chance = _chance(probability, low, high)
    if prediction is not None and prediction.window is not None:
        # The model saw no layout: its view moves as the layout has moved that of the gaps.
        unaided = _chance(prediction.breaks[:, Break.SECTION :].sum(axis=1) * inner, low, high)
        chance += _HEED * (prediction.window - unaided) * np.minimum(chance / (unaided + 1e-6), 1)

    # The windows that hold a gap are those centred from `first` up to `last`, within the text.
    first = np.maximum(places.index - (width - 1) // 2, places.start + 1 + width // 2)
    last = np.minimum(places.index + width // 2, places.end - width + width // 2) + 1
    first = np.minimum(first, last)
    around = _sums(chance, first, last) / np.maximum(last - first, 1)
    order = np.argsort(-probability * (around + _FLOOR) ** _CENTRING, kind="stable")
    total, windows = _claims(order, chance, first, last)
    gain = (
        np.maximum(total / np.maximum(windows, 1) - probability, 0) * (windows / width) ** _CRAMPED
    )
    return np.asarray(np.minimum(probability + gain, 1) * inner, np.float32)


def _sums(values: Floats, first: Ints, last: Ints) -> Floats:
    running = offsets(np.rint(values * _LEVELS).astype(np.int64))
    return np.asarray((running[last] - running[first]) / _LEVELS, np.float32)


def _chance(probability: Floats, first: Ints, last: Ints) -> Floats:
    """Of a boundary in each run of gaps: between one in an unknown place and independent ones."""
    mass = _sums(probability * (1 + probability), first, last)
    return np.asarray(_ONE_BOUNDARY * np.minimum(mass, 1) - (1 - _ONE_BOUNDARY) * np.expm1(-mass))


@kernel
def _claims(order: Ints, chance: Floats, first: Ints, last: Ints) -> tuple[Floats, Ints]:
    """Gaps claim their windows in turn. For each, the sum of the chances it got, and how many."""
    total, windows = np.zeros(len(order), np.float32), np.zeros(len(order), np.int64)
    free = np.ones(len(order), np.bool_)
    for gap in order:
        for window in range(first[gap], last[gap]):
            if free[window]:
                free[window] = False
                total[gap] += chance[window]
                windows[gap] += 1
    return total, windows


def _unrelatedness(breaks: Floats, places: Places) -> Floats:
    """The share of its text's segments that are expected to open an unrelated text."""
    inner = places.index > places.start
    sections, texts = (np.bincount(places.start, p * inner) for p in breaks.T[Break.SECTION :])
    return np.asarray((texts / (sections + texts + 1))[places.start], np.float32)
