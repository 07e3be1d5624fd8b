"""The cheapest way to cut a stretch into parts of bounded size."""

from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Ints

# What each unit beyond a limit costs. Steep slopes in place of walls keep the cost convex.
_OVER, _UNDER = 1e8, 1e5


def cheapest_cuts(
    start: int,
    end: int,
    places: Ints,
    costs: NDArray[Any],
    *,
    target: float,
    most: int,
    least: int = 0,
) -> list[int]:
    """`start`, some of the `places` between, and `end`.

    A cut has its place's cost, and a part costs the square of its size over `target`. So where
    every cut costs 1, parts are about `target` long. No part is over `most` unless it holds no
    place, and none is under `least` if that can be.

    This is the least-weight subsequence problem with a convex weight (Hirschberg and Larmore):
    once a later start is the better one for some end, it is for every end after that.
    """
    bounds = np.concatenate([[start], places, [end]])
    # A step that is over the limit must stand alone, as one of just that size would.
    at = np.append(0, np.cumsum(np.minimum(np.diff(bounds), most))).tolist()
    cost, last = [0.0, *costs.tolist(), 0.0], len(at) - 1
    best, previous = [0.0] * len(at), [0] * len(at)

    def total(first: int, past: int) -> float:
        size: int = at[past] - at[first]
        penalty = _OVER * (size - most) if size > most else _UNDER * max(least - size, 0)
        return best[first] + (size / target) ** 2 + penalty

    def overtakes(later: int, earlier: int, low: int) -> int:
        """The first end after `low` for which the later start is as good, found by galloping."""
        step = 1
        while (high := low + step) <= last and total(later, high) > total(earlier, high):
            low, step = high, 2 * step
        high = min(high, last + 1)
        while high - low > 1:
            middle = (low + high) // 2
            better = total(later, middle) <= total(earlier, middle)
            low, high = (low, middle) if better else (middle, high)
        return high

    leaders = deque([(0, 1)])  # Each start that may yet be the best, and the end from which it is.
    for here in range(1, last + 1):
        while len(leaders) > 1 and leaders[1][1] <= here:
            leaders.popleft()
        previous[here] = leaders[0][0]
        best[here] = total(previous[here], here) + cost[here]
        since = here + 1
        while leaders and here < last:
            rival, reign = leaders[-1][0], max(leaders[-1][1], here + 1)
            if total(here, reign) > total(rival, reign):
                since = overtakes(here, rival, reign)
                break
            leaders.pop()
        if since <= last:
            leaders.append((here, since))
    chosen = [last]
    while chosen[-1]:
        chosen.append(previous[chosen[-1]])
    return list(bounds[chosen[::-1]].tolist())
