"""The array routines, each against a plain reference."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.sparse import csr_array

from tesela_domains.bags import Bags, highest
from tesela_domains.branching import draw_tree
from tesela_domains.communities import communities, modularity
from tesela_domains.grouping import tightness
from tesela_domains.profiles import Index, Space
from tesela_domains.tree import Tree


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 9))), st.integers(1, 5))
def test_bags_are_summed_and_cut(entries, limit):
    owner, words = np.array(entries, np.int64).reshape(-1, 2).T
    bags = Bags.summed(owner, words, None, 4)
    for at, bag in enumerate(bags.strongest(bags.values, limit)):
        counts = Counter(sorted(word for which, word in entries if which == at))
        assert list(zip(*bag, strict=True)) == counts.most_common(limit)


@given(arrays("f", st.tuples(st.integers(1, 3), st.integers(1, 40)), elements=st.integers(-2, 9)))
def test_highest_is_a_stable_sort_of_the_positive_scores(scores):
    columns, values = highest(scores, 3)
    expected = np.argsort(-scores, axis=1, kind="stable")[:, :3]
    assert (values == np.take_along_axis(scores, expected, 1).clip(0)).all()
    assert (columns == expected)[values > 0].all()


def test_numpy_and_scipy_give_the_same_similarities_to_the_bit(new_learner, corpus):
    learner, found = new_learner(join_similarity=0.7), []
    learner.learn(corpus("football", "tennis", "flu"))
    bags = Bags.of([domain.text for domain in learner.memory.domains.values()])
    for bulk in (False, True):
        space = Space(learner.memory.lexicon, learner.network, share=0.2, bulk=bulk)
        profiles = space.profiles(bags)
        ((_, scores),) = Index(profiles, space).similarities(profiles)
        found.append(scores)
    assert (found[0] == found[1]).all()
    assert found[0].diagonal() == pytest.approx(1, abs=0.01)


def test_tightness_is_the_length_of_a_mean():
    vectors = np.hstack([np.full((5, 1), 0.3**0.5), np.eye(5) * 0.7**0.5])
    assert tightness(np.array([1, 5]), 0.3) == pytest.approx([1, np.linalg.norm(vectors.mean(0))])


@pytest.mark.parametrize("runs", [1, 3])
def test_communities_of_a_ring_of_cliques(runs):
    planted = np.repeat(np.arange(6), 5)
    graph = (planted[:, None] == planted) + np.roll(np.eye(30), 1, axis=1)
    found = communities(csr_array(graph + graph.T), 1.0, runs=runs)
    assert ((found[:, None] == found) == (planted[:, None] == planted)).all()


def test_modularity_of_two_separate_pairs():
    graph = csr_array(np.kron(np.eye(2), [[0, 1], [1, 0]]))
    assert modularity(graph, np.array([0, 0, 1, 1]), 1.0) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("groups", "before", "after"),
    [
        ([0, 0, 1], [7, 7, 3], [7, 7, 3]),
        ([0, 0, 1], [7, 7, 7], [7, 7, 10]),
        ([0, 0, 0], [3, 7, 7], [7, 7, 7]),
        ([0, 1, 1], [], [11, 10, 10]),
    ],
)
def test_themes_keep_their_numbers(new_learner, corpus, groups, before, after):
    learner = new_learner()
    learner.learn(corpus("flu", "banks", "cooking"))
    memory = learner.memory
    memory.tree = Tree.flat(dict(enumerate(before, 1)), 9)
    space = Space(memory.lexicon, learner.network, share=0.2, bulk=True)
    tree = draw_tree(memory, np.array(groups), space)
    assert [tree.theme_of[number] for number in (1, 2, 3)] == after
