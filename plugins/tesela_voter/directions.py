"""Where the words around a noun point, taken together."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints
from tesela.kernels import kernel


def directions(
    vectors: NDArray[np.int8],
    weights: NDArray[np.uint8],
    own: Ints,
    windows: Ints,
    lengths: Floats,
    out: NDArray[Any],
) -> None:
    """Write to `out[noun, window]` the weighted sum of some words' vectors, at a given length.

    Its words are from `windows[0, noun, window]` up to `windows[1, noun, window]`, less those
    from `own[0, noun]` up to `own[1, noun]`.
    """
    # Running sums wrap round, but their differences are small, and so exact whatever the batch.
    sums = np.empty((len(vectors) + 1, vectors.shape[1]), np.int32)
    _point(vectors, weights, own, windows, lengths, sums, out)


@kernel
def _point(
    vectors: NDArray[np.int8],
    weights: NDArray[np.uint8],
    own: Ints,
    windows: Ints,
    lengths: Floats,
    sums: NDArray[np.int32],
    out: NDArray[Any],
) -> None:
    width, total = vectors.shape[1], np.zeros(vectors.shape[1], np.float32)
    for k in range(width):
        sums[0, k] = 0
    for word in range(len(vectors)):
        before, after, vector, weight = sums[word], sums[word + 1], vectors[word], weights[word]
        for k in range(width):
            after[k] = before[k] + np.int32(vector[k]) * np.int32(weight)
    for noun in range(len(out)):
        opening, closing = sums[own[0, noun]], sums[own[1, noun]]
        for window in range(len(lengths)):
            first, last = sums[windows[0, noun, window]], sums[windows[1, noun, window]]
            square, target = np.float32(0), out[noun, window]
            for k in range(width):
                total[k] = np.int32(last[k] - first[k] - closing[k] + opening[k])
            for k in range(width):
                square += total[k] * total[k]
            scale = lengths[window] / np.sqrt(square + np.float32(1))
            for k in range(width):
                target[k] = total[k] * scale
