"""Score every run of sentences as one segment, and ask how much the best partition needs each gap.

Windows of fixed widths straddle short segments and waste long ones; a partition fits their sizes.
A band has a row for each sentence and a column for each distance `d`. In a band of runs, the item
is about the `d + 1` sentences that end there.
"""

import numpy as np

from tesela.arrays import Floats, Ints
from tesela.kernels import kernel

LONGEST = 40
"""The most sentences in a segment of a partition."""

_LEVELS = 8
"""Scores are whole numbers of an eighth of a nat, so that their sums are exact."""
_NEVER = -(2**50)
"""The score of what cannot be."""
_USES = 3
"""How many of a word's earlier uses in a run count."""
_PRIOR = 800
"""For how many words a word's usual rate is trusted."""


@kernel
def products(rows: Floats, starts: Ints, depth: int) -> Floats:
    """The band of each row's products with itself and the rows before it, back to its `starts`."""
    band = np.zeros((len(rows), depth), np.float32)
    for at in range(len(rows)):
        for distance in range(min(depth, at - starts[at] + 1)):
            own, other, total = rows[at], rows[at - distance], np.float32(0)
            for k in range(len(own)):
                total += own[k] * other[k]
            band[at, distance] = total
    return band


def likeness_of_runs(band: Floats, doubt: float) -> Floats:
    """The log likelihood, but for a factor, of each run's unit vectors about their own mean."""
    pairs = 2 * band
    pairs[:, 0] = band[:, 0]
    sizes = np.arange(1, band.shape[1] + 1, dtype=np.float32)
    return _sums_of_runs(pairs) / (sizes + np.float32(doubt))


def repetition_of_runs(at: Ints, since: Ints, rate: Floats, count: int, depth: int) -> Floats:
    """The Dirichlet-multinomial log likelihood of each run's words, over that of their usual rates.

    A word's uses lie together in order, each in sentence `at` and `since` sentences after the last.
    """
    odds = 1 / (rate * _PRIOR)
    cells, gains = [], []
    use, distance = np.arange(len(at)), np.zeros(len(at), np.int64)
    for earlier in range(_USES):
        distance = distance + since[use - earlier]
        use, distance = use[distance < depth], distance[distance < depth]
        cells.append(at[use] * depth + distance)
        gains.append(np.log1p(odds[use] / (1 + earlier * odds[use])))
    pairs = np.bincount(np.concatenate(cells), np.concatenate(gains), depth * count)
    words = np.zeros((count, depth), np.float32)
    words[:, 0] = np.bincount(at, minlength=count)
    words = _sums_of_runs(words)
    dilution = (words + _PRIOR) * np.log1p(words / _PRIOR) - words
    return _sums_of_runs(pairs.reshape(count, depth).astype(np.float32)) - dilution


def margins(runs: Floats, bounds: Ints) -> Floats:
    """By how much the best partition that cuts before each sentence beats the best that doesn't."""
    return _margins(np.rint(runs * _LEVELS).astype(np.int32), bounds) / np.float32(_LEVELS)


@kernel
def _margins(runs: Ints, bounds: Ints) -> Floats:
    depth, result = runs.shape[1], np.zeros(len(runs), np.float32)
    for text in range(len(bounds) - 1):
        own = runs[bounds[text] : bounds[text + 1]]
        count = len(own)
        # The best scores before each gap, after it, and of the whole with no cut there.
        head, tail = np.zeros(count + 1, np.int64), np.full(count + 1, _NEVER)
        uncut, tail[count] = np.full(count + 1, _NEVER), 0
        for last in range(count):
            best = _NEVER
            for distance in range(min(depth, last + 1)):
                best = max(best, head[last - distance] + own[last, distance])
            head[last + 1] = best
        for last in range(count - 1, -1, -1):
            best = _NEVER
            for distance in range(min(depth, last + 1) - 1, -1, -1):
                first, onward = last - distance, own[last, distance] + tail[last + 1]
                uncut[first], tail[first] = max(uncut[first], best), max(tail[first], onward)
                best = max(best, head[first] + onward)
        for gap in range(1, count):
            result[bounds[text] + gap] = head[gap] + tail[gap] - uncut[gap]
    return result


@kernel
def _sums_of_runs(pairs: Floats) -> Floats:
    """From a band of pairs of sentences to the band of the sums of the pairs within each run."""
    runs = np.empty_like(pairs)
    for at in range(len(pairs)):
        runs[at, 0] = reached = pairs[at, 0]
        for distance in range(1, pairs.shape[1]):
            reached += pairs[at, distance]
            runs[at, distance] = reached + (runs[at - 1, distance - 1] if at else np.float32(0))
    return runs
