"""Whether a topic's count of items differs from what its past predicts, by more than chance.

Given a topic's total over the past and the present, its count in the present is beta-binomial:
the exact test of two negative binomials (Robinson and Smyth 2008, section 5).
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import betabinom, chi2

from tesela.arrays import Bools, Ints, offsets, ranges

Doubles = NDArray[np.float64]

FEWEST_ITEMS = 3
"""A change of fewer items than this is never reported."""

_LEAST_DISPERSION = 0.01
"""Any topic's share is taken to vary by a tenth from period to period, whatever its past."""
_UNKNOWN_DISPERSION = 0.05
"""That of topics whose past is too short to tell."""
_WIDE_DISPERSION = 0.25
"""A topic's own past is heeded as far as it could show a dispersion of this size."""
_COMMON_WEIGHT = 2
"""What the dispersion of all topics counts for beside a topic's own, in degrees of freedom."""
_TELLING_MEAN = 2
"""Topics with fewer items a period than this say too little about the common dispersion."""
_NO_DISPERSION = 1e6
"""A beta distribution this concentrated leaves a plain binomial."""


class Evidence(NamedTuple):
    """For each topic, the chance of so extreme a count, and that after allowing for the others."""

    p: Doubles
    q: Doubles


def dispersion(past: NDArray[Any], volumes: NDArray[Any]) -> Doubles:
    """Each topic's squared coefficient of variation between periods, beyond that of sampling.

    `past` has a row a topic and a column a period. Pearson's statistic gives each topic's own,
    which is drawn towards the median of all: one story's burst is what we seek, not the norm.
    """
    freedom = len(volumes) - 1
    if not freedom:
        return np.full(len(past), _UNKNOWN_DISPERSION)
    totals = past.sum(axis=1)
    expected = np.outer(np.maximum(totals, 1), volumes / volumes.sum())
    pearson = ((past - expected) ** 2 / expected).sum(axis=1)
    mean = np.maximum(totals - 1, 0) / len(volumes)
    telling = mean >= _TELLING_MEAN
    excess = (pearson[telling] / chi2.median(freedom) - 1) / mean[telling]
    common = max(np.median(excess), 0) if len(excess) else _UNKNOWN_DISPERSION
    own = np.divide(pearson / freedom - 1, mean, out=np.zeros(len(past)), where=mean > 0)
    weight = freedom * (mean / (mean + 1 / _WIDE_DISPERSION)) ** 2
    blend = (weight * own + _COMMON_WEIGHT * common) / (weight + _COMMON_WEIGHT)
    return np.asarray(np.maximum(blend, max(common, _LEAST_DISPERSION)))


def weigh(
    now: Ints, volumes_now: NDArray[Any], past: NDArray[Any], volumes: NDArray[Any], older: Bools
) -> dict[str, Evidence]:
    """The evidence that each topic is `new`, `rising` or `fading`.

    `now` counts each topic's items in the present. The volumes count all items in each period
    that has any. A topic that is `older` had items before `past` began, so it cannot be new.
    """
    total = now + past.sum(axis=1)
    share = volumes_now.sum() / (volumes_now.sum() + volumes.sum())
    # Uneven periods average out less: this is 1/n + 1/m for n and m equal ones.
    unevenness = sum(((each / each.sum()) ** 2).sum() for each in (volumes_now, volumes))
    concentration = 1 / (dispersion(past, volumes) * unevenness * share * (1 - share))

    # Every count that each topic could have had, and its chance.
    topic, count = ranges(np.zeros_like(total), total + 1)
    size, bounds = total[topic], offsets(total + 1)
    firm = np.minimum(concentration[topic], _NO_DISPERSION)
    chance = betabinom.pmf(count, size, firm * share, firm * (1 - share))
    sums = np.append(0, chance.cumsum())
    # A difference of running sums loses the far tails, which are at least their first term.
    at_most = np.maximum(sums[1:] - sums[bounds[topic]], chance)
    at_least = np.maximum(sums[bounds[topic + 1]] - sums[:-1], chance)
    change = count - (size - count) * share / (1 - share)
    unseen = (count == size) & ~older[topic]
    all_now = share**size  # With no past of its own, a topic has no dispersion either.
    either_way = 2 * chance  # Rising and fading are the two sides of one test.
    observed = bounds[:-1] + now
    return {
        "new": _controlled(all_now, all_now, unseen & (change >= FEWEST_ITEMS), observed),
        "rising": _controlled(at_least, either_way, ~unseen & (change >= FEWEST_ITEMS), observed),
        "fading": _controlled(at_most, either_way, change <= -FEWEST_ITEMS, observed),
    }


def _controlled(p: Doubles, chance: Doubles, counts: Bools, observed: Ints) -> Evidence:
    """False discovery rates for discrete tests (Heyse 2011), or infinity where none applies.

    Each possible outcome has a p-value, a chance, and may count as a finding. Benjamini and
    Hochberg's rule would charge for the many small topics that could never reach a low p-value.
    """
    order = np.argsort(p[counts])
    by_chance = np.append(0, chance[counts][order].cumsum())
    found = np.flatnonzero(counts[observed])
    found = found[np.argsort(p[observed[found]], kind="stable")]
    expected = by_chance[p[counts][order].searchsorted(p[observed[found]], "right")]
    rates = expected / np.arange(1, len(found) + 1)
    q = np.full(len(observed), np.inf)
    q[found] = np.minimum(np.minimum.accumulate(rates[::-1])[::-1], 1)
    return Evidence(np.minimum(p[observed], 1), q)
