from itertools import pairwise, product
from math import lgamma, log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela_segmenter import partitions
from tesela_segmenter.places import Places
from tesela_segmenter.strength import with_partition


@given(
    lengths=st.lists(st.integers(0, 7), min_size=1, max_size=4).filter(any),
    depth=st.integers(2, 5),
    seed=st.integers(0, 99),
)
def test_margins_are_those_of_trying_every_partition(lengths, depth, seed):
    scores = np.random.default_rng(seed).integers(-9, 9, (sum(lengths), depth)).astype("f")
    bounds = Places(np.array(lengths)).bounds
    margins = partitions.margins(scores, bounds)
    for start, end in pairwise(bounds):
        best = {}
        for flags in product([False, True], repeat=max(end - start - 1, 0)):
            runs = list(pairwise([start, *(start + 1 + np.flatnonzero(flags)), end]))
            if all(0 < b - a <= depth for a, b in runs):
                total = sum(scores[b - 1, b - a - 1] for a, b in runs)
                for choice in enumerate(flags, start + 1):
                    best[choice] = max(best.get(choice, total), total)
        for gap in range(start + 1, end):
            assert margins[gap] == best[gap, True] - best[gap, False]


def test_a_runs_likeness_grows_with_the_length_of_its_sum():
    rows = np.random.default_rng(0).integers(-9, 9, (11, 3)).astype("f")
    band = partitions.likeness_of_runs(partitions.products(rows, np.zeros(11, int), 4), 2)
    for last in range(11):
        for distance in range(min(last + 1, 4)):
            total = rows[last - distance : last + 1].sum(axis=0)
            assert band[last, distance] == pytest.approx(total @ total / (distance + 3))


def test_repetition_is_the_dirichlet_multinomial_likelihood():
    # One word is in sentences 0, 1 and 3, and another in sentence 2.
    at, since, rate = np.array([0, 1, 3, 2]), np.array([65, 1, 2, 65]), 1e-4
    band = partitions.repetition_of_runs(at, since, np.full(4, rate, "f"), 4, 4)
    prior = partitions._PRIOR
    likelihood = sum(lgamma(prior * rate + n) - lgamma(prior * rate) for n in (3, 1))
    likelihood -= lgamma(prior + 4) - lgamma(prior)
    assert band[3, 3] == pytest.approx(likelihood - 4 * log(rate), abs=0.01)


def test_the_partition_corrects_joined_texts_and_leaves_articles_alone():
    places, margin = Places(np.array([5])), np.array([0, 9, -9, 9, 4], "f")
    opens = np.array([1, 0.9, 0.6, 0.9, 0.4], "f")
    joined = np.column_stack([1 - opens, 0 * opens, 0 * opens, opens])
    assert (with_partition(joined, margin, places)[1:, 3] > 0.5).tolist() == [1, 0, 1, 1]
    article = joined[:, [0, 1, 3, 2]]
    assert with_partition(article, margin, places) == pytest.approx(article)
