"""Compiled sums over the sentences on each side of a gap.

Text `t` has the sentences from `bounds[t]` up to `bounds[t + 1]`, and no window leaves its text.
Rows hold whole numbers, so a sum that slides along a text gathers no rounding error.
"""

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints
from tesela.kernels import kernel


@kernel
def side_products(rows: Floats, bounds: Ints, widths: Ints) -> Floats:
    """Of each row O, the sum L of a width of rows before it, and the sum R of those from it on.

    The five results are the products LR, LL, RR, OL and OR.
    """
    size = rows.shape[1]
    products = np.empty((5, len(rows)), np.float32)
    for text in range(len(bounds) - 1):
        start, end = bounds[text], bounds[text + 1]
        width = min(widths[text], end - start)
        left, right = np.zeros(size, np.float32), np.zeros(size, np.float32)
        for at in range(start - width, end):
            if at >= start:
                across = lefts = rights = behind = ahead = np.float32(0)
                for k in range(size):
                    across += left[k] * right[k]
                    lefts += left[k] * left[k]
                    rights += right[k] * right[k]
                    behind += left[k] * rows[at, k]
                    ahead += right[k] * rows[at, k]
                products[0, at], products[1, at], products[2, at] = across, lefts, rights
                products[3, at], products[4, at] = behind, ahead
                for k in range(size):
                    left[k] += rows[at, k]
                    right[k] -= rows[at, k]
            if at - width >= start:
                for k in range(size):
                    left[k] -= rows[at - width, k]
            if at + width < end:
                for k in range(size):
                    right[k] += rows[at + width, k]
    return products


@kernel
def add_spans(
    rows: Floats, bounds: Ints, firsts: Ints, lasts: Ints, mean: bool, out: Floats, column: int
) -> None:
    """Add to each row of `out`, from `column` on, the sum or the mean of the rows in a span.

    In text `t`, the span is from `firsts[t]` to `lasts[t]` rows ahead; what is past it is zeros.
    """
    size = rows.shape[1]
    for text in range(len(bounds) - 1):
        start, end, first, last = bounds[text], bounds[text + 1], firsts[text], lasts[text]
        factor = np.float32(1 / (last - first + 1) if mean else 1)
        total = np.zeros(size, np.float32)
        for row in range(max(start + first, start), min(start + last, end)):
            for k in range(size):
                total[k] += rows[row, k]
        for at in range(start, end):
            if start <= at + last < end:
                for k in range(size):
                    total[k] += rows[at + last, k]
            target = out[at, column : column + size]
            for k in range(size):
                target[k] += total[k] * factor
            if start <= at + first < end:
                for k in range(size):
                    total[k] -= rows[at + first, k]


def sums_around(rows: Floats, bounds: Ints, reach: int) -> Floats:
    """The sum of the `reach` rows before each row and of as many from it on."""
    sums = np.zeros(rows.shape, np.float32)
    reaches = np.full(len(bounds) - 1, reach)
    add_spans(rows, bounds, -reaches, reaches - 1, False, sums, 0)
    return sums


@kernel
def word_products(word: Ints, weight: Ints, firsts: Ints, bounds: Ints, widths: Ints) -> Floats:
    """LR, LL and RR as in `side_products`, for rows that are bags of weighted words.

    Sentence `s` has the items from `firsts[s]` up to `firsts[s + 1]`. No two texts share a word.
    """
    products = np.zeros((3, len(firsts) - 1), np.float32)
    left, right = np.zeros(len(word), np.int64), np.zeros(len(word), np.int64)
    for text in range(len(bounds) - 1):
        start, end = bounds[text], bounds[text + 1]
        width, across, lefts, rights = min(widths[text], end - start), 0, 0, 0
        for at in range(start - width, end):
            if at >= start:
                products[0, at], products[1, at], products[2, at] = across, lefts, rights
                for item in range(firsts[at], firsts[at + 1]):
                    own, step = word[item], weight[item]
                    across += step * (right[own] - left[own] - step)
                    lefts += step * (step + 2 * left[own])
                    rights += step * (step - 2 * right[own])
                    left[own] += step
                    right[own] -= step
            if at - width >= start:
                for item in range(firsts[at - width], firsts[at - width + 1]):
                    own, step = word[item], weight[item]
                    across -= step * right[own]
                    lefts += step * (step - 2 * left[own])
                    left[own] -= step
            if at + width < end:
                for item in range(firsts[at + width], firsts[at + width + 1]):
                    own, step = word[item], weight[item]
                    across += step * left[own]
                    rights += step * (step + 2 * right[own])
                    right[own] += step
    return products


@kernel
def uses_around(word: Ints, at: Ints, reach: int) -> Ints:
    """How many other uses of its word are within `reach` sentences of each. Both are in order."""
    others = np.empty(len(word), np.int64)
    low = high = 0
    for use in range(len(word)):
        while word[low] != word[use] or at[low] < at[use] - reach:
            low += 1
        high = max(high, use)
        while high < len(word) and word[high] == word[use] and at[high] < at[use] + reach:
            high += 1
        others[use] = high - low - 1
    return others


@kernel
def sum_units(table: NDArray[np.int8], ids: Ints, weights: Floats, bounds: Ints) -> Floats:
    """For each run of `ids`, the sum of their rows, each brought to the length of its weight."""
    sums = np.zeros((len(bounds) - 1, table.shape[1]), np.float32)
    for run in range(len(sums)):
        for item in range(bounds[run], bounds[run + 1]):
            row, square = table[ids[item]], np.float32(0)
            for k in range(len(row)):
                square += np.float32(row[k]) * np.float32(row[k])
            scale = weights[item] / np.sqrt(max(square, np.float32(1)))
            for k in range(len(row)):
                sums[run, k] += scale * np.float32(row[k])
    return sums
