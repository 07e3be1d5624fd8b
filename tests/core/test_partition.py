from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.partition import cheapest_cuts


def cut(costs, end, **sizes):
    places = sorted(costs)
    prices = np.array([costs[place] for place in places])
    return cheapest_cuts(0, end, np.array(places, int), prices, **sizes)


def test_a_worked_example():
    costs = {10: 1, 20: 1, 30: 1, 35: 0.1}
    assert cut(costs, 60, target=30, most=60) == [0, 35, 60]  # 1.36 + 0.1 + 0.69, against 3.
    assert cut(costs, 60, target=30, most=30) == [0, 20, 35, 60]
    assert cut(costs, 60, target=500, most=60) == [0, 60]
    assert cut(costs | {10: -1}, 60, target=500, most=60) == [0, 10, 60]


def test_a_step_that_is_too_long_stands_alone():
    assert cut({3: 5, 900: 5}, 904, target=50, most=50) == [0, 3, 900, 904]


@given(
    st.dictionaries(st.integers(1, 99), st.floats(-1, 3)), st.integers(1, 99), st.integers(1, 60)
)
def test_no_other_cuts_cost_less(costs, most, target):
    def price(start, end):
        return (min(end - start, most) / target) ** 2 + costs.get(end, 0)

    bounds, best = [0, *sorted(costs), 100], {0: 0}
    for last, end in pairwise(bounds):
        starts = [start for start in best if start == last or end - start <= most]
        best[end] = min(best[start] + price(start, end) for start in starts)
    found = cut(costs, 100, target=target, most=most)
    assert sum(price(*part) for part in pairwise(found)) == pytest.approx(best[100], abs=1e-6)
