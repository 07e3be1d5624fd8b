import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tesela_segmenter import windows
from tesela_segmenter.places import LONG, Places

lengths = st.lists(st.integers(0, 9), min_size=1, max_size=4).filter(any).map(np.array)
sizes = st.sampled_from([1, 2, 5, 20, 1 / 4])
seeds = st.integers(0, 99).map(np.random.default_rng)


def sides(rows, places, size):
    """The plain sums on each side of each gap."""
    width = np.repeat(places.widths(size), places.lengths)
    ends = list(zip(places.back(width), places.index, places.ahead(width), strict=True))
    left = np.array([rows[first:at].sum(axis=0) for first, at, _ in ends])
    return left, np.array([rows[at:last].sum(axis=0) for _, at, last in ends])


def products(*pairs):
    return [(first * second).sum(axis=1).tolist() for first, second in pairs]


def test_a_width_is_a_number_or_a_share_of_a_text_that_is_not_too_long():
    places = Places(np.array([0, 5, 100, 10 * LONG]))
    assert places.widths(3).tolist() == [3] * 4
    assert places.widths(1 / 4).tolist() == [1, 2, 25, LONG // 4]


@given(lengths, sizes, seeds)
def test_side_products_are_those_of_the_plain_sums(lengths, size, random):
    places, rows = Places(lengths), random.integers(-9, 9, (lengths.sum(), 3)).astype("f")
    left, right = sides(rows, places, size)
    assert windows.side_products(rows, places.bounds, places.widths(size)).tolist() == products(
        (left, right), (left, left), (right, right), (rows, left), (rows, right)
    )


@given(lengths, st.integers(1, 12), seeds)
def test_sums_around_stay_in_their_text(lengths, reach, random):
    places, rows = Places(lengths), random.integers(-9, 9, (lengths.sum(), 3)).astype("f")
    expected = sum(sides(rows, places, reach))
    assert windows.sums_around(rows, places.bounds, reach).tolist() == expected.tolist()


@given(lengths, sizes, seeds)
def test_word_products_are_those_of_dense_rows(lengths, size, random):
    places = Places(lengths)
    rows = random.integers(0, 3, (lengths.sum(), 4))
    at, column = np.nonzero(rows)
    word = np.unique(places.start[at] * 4 + column, return_inverse=True)[1]
    firsts = at.searchsorted(np.arange(len(rows) + 1))
    left, right = sides(rows, places, size)
    found = windows.word_products(
        word, rows[at, column], firsts, places.bounds, places.widths(size)
    )
    assert found.tolist() == products((left, right), (left, left), (right, right))


def test_uses_around_counts_a_words_other_uses():
    word, at = np.array([0, 0, 0, 1, 1]), np.array([0, 2, 9, 1, 2])
    assert windows.uses_around(word, at, 3).tolist() == [1, 1, 0, 1, 1]


def test_sum_units_weighs_each_row_at_length_one():
    table, ids = np.array([[3, 4], [0, 9], [0, 0]], np.int8), np.array([0, 1, -1])
    sums = windows.sum_units(table, ids, np.array([10, 2, 5], "f"), np.array([0, 2, 2, 3]))
    assert sums.tolist() == [[6, 10], [0, 0], [0, 0]]
