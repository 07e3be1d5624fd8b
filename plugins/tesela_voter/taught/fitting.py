"""Fit the taught model: logistic regression with an offset and a standard normal prior."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse
from threadpoolctl import threadpool_limits

from tesela.arrays import Floats, Ints, softmax

STEPS, TOLERANCE = 40, 1e-4
BLOCK = 1000
"""The terms come for this many nouns at a time, and are packed at once."""
_LEAST = 1e-20


def fit(
    offset: Floats,
    terms: Iterable[tuple[Ints, Ints, Floats]],
    items: int,
    dense: Floats,
    allowed: Floats,
    steadying: Floats,
) -> tuple[Floats, Floats]:
    """The sparse weights, and a row of dense ones for each column of the logits but the last.

    A noun whose `steadying` is 0 wants its probability in the part of each column that is
    `allowed`. Any other wants, with that weight, the probabilities that the offset gives it.
    """
    blocks = [
        sparse.csr_array((value, (cell.astype("i4"), item.astype("i4"))), (rows.size, items))
        for rows, (cell, item, value) in zip(
            np.split(offset, range(BLOCK, len(offset), BLOCK)), terms, strict=True
        )
    ]
    matrix = sparse.vstack(blocks, format="csr")
    del blocks
    labelled, usual = steadying == 0, softmax(offset) * steadying[:, None]
    weight = np.where(labelled, 1, steadying)[:, None].astype(np.float32)

    def parts(flat: NDArray[Any]) -> tuple[Floats, Floats]:
        single = flat.astype(np.float32)
        return single[:items], single[items:].reshape(offset.shape[1] - 1, dense.shape[1])

    def cost(flat: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        sparse_weights, dense_weights = parts(flat)
        logits = offset + (matrix @ sparse_weights).reshape(offset.shape)
        logits[:, :-1] += dense @ dense_weights.T
        found = softmax(logits) + _LEAST
        right = found * allowed
        total = right.sum(axis=1, keepdims=True)
        loss = -np.log(total[labelled]).sum(dtype=float) - (usual * np.log(found)).sum(dtype=float)
        error = (found * weight - np.where(labelled[:, None], right / total, usual)).astype("f4")
        slope = np.append(matrix.T @ error.ravel(), error[:, :-1].T @ dense)
        return loss + flat @ flat / 2, slope + flat

    start = np.zeros(items + dense.shape[1] * (offset.shape[1] - 1))
    options = {"maxiter": STEPS, "ftol": TOLERANCE, "maxcor": 5}
    with threadpool_limits(1):  # Threads would add up in another order on each machine.
        return parts(optimize.minimize(cost, start, jac=True, method="L-BFGS-B", options=options).x)
