"""The statistics of trends, on simulated counts."""

import numpy as np
import pytest
from scipy.stats import betabinom

from tesela_domains.bursts import dispersion, weigh

SHARES = 0.12 / np.arange(1, 1201)
"""As in a feed: a few large topics and a long tail."""


def simulate(seed, volumes, spread):
    random = np.random.default_rng(seed)
    wobble = random.gamma(1 / spread, spread, (len(SHARES), len(volumes))) if spread else 1
    return random.poisson(np.outer(SHARES, volumes) * wobble)


def found(counts, volumes):
    """The trend of each topic that changed on the last day, the surest first."""
    volumes, older = np.array(volumes), np.zeros(len(counts), bool)
    evidence = weigh(counts[:, -1], volumes[-1:], counts[:, :-1], volumes[:-1], older)
    return {
        int(topic): trend
        for trend, (p, q) in evidence.items()
        for topic in np.argsort(p)
        if q[topic] <= 0.05
    }


FEEDS = [
    ([600] * 5, 0),
    ([600] * 5, 0.1),
    ([600, 150, 900, 300, 1800], 0.05),
    ([900, 800, 1000, 900, 120], 0.05),
    ([600] * 29, 0.2),
]


@pytest.mark.parametrize(("volumes", "spread"), FEEDS)
def test_a_quiet_day_seldom_cries_wolf(volumes, spread):
    alarms = [found(simulate(seed, volumes, spread), volumes) for seed in range(100)]
    assert sum(map(bool, alarms)) <= 12


@pytest.mark.parametrize("spread", [0, 0.1])
def test_five_new_items_in_600_are_among_the_first_three(spread):
    for seed in range(50):
        counts = np.vstack([[0, 0, 0, 0, 5], simulate(seed, [600] * 5, spread)])
        assert (0, "new") in list(found(counts, [600] * 5).items())[:3]


@pytest.mark.parametrize(
    ("series", "volumes", "trend"),
    [
        ([10, 12, 9, 11, 40], [600] * 5, "rising"),
        ([10, 12, 9, 11, 40], [600, 600, 600, 600, 2400], None),
        ([30, 28, 33, 29, 4], [600] * 5, "fading"),
        ([30, 28, 33, 29, 4], [600, 600, 600, 600, 80], None),
        ([0, 1, 0, 1, 12], [600] * 5, "rising"),
        ([2, 2, 2, 2, 2, 2, 40] * 4, [600] * 28, None),  # Sunday's football.
        ([0, 0, 0, 0, 2], [600] * 5, None),
    ],
)
def test_a_topic_is_judged_by_its_own_past_and_the_days_volume(series, volumes, trend):
    assert found(np.vstack([series, simulate(0, volumes, 0)]), volumes).get(0) == trend


@pytest.mark.parametrize("spread", [0.05, 0.3])
def test_dispersion_is_recovered(spread):
    volumes = np.full(28, 2000)
    assert np.median(dispersion(simulate(0, volumes, spread), volumes)[:50]) == pytest.approx(
        spread, rel=0.3
    )


def test_a_tiny_example():
    past, one = np.array([[0.0], [1.0], [9.0]]), np.ones(1)
    evidence = weigh(np.array([4, 9, 1]), one, past, one, np.zeros(3, bool))
    assert evidence["new"].p[0] == 0.5**4
    # The other two would have been new, and as surely, with a chance of 2**-10 each.
    assert evidence["new"].q[0] == pytest.approx(0.5**4 + 2 * 0.5**10)
    # One period tells no dispersion, so it is 0.05: a gamma of shape 20 on either side.
    assert evidence["rising"].p[1] == pytest.approx(betabinom.sf(8, 10, 20, 20))
    assert evidence["fading"].p[2] == pytest.approx(betabinom.cdf(1, 10, 20, 20))
