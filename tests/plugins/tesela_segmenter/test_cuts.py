import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

from tesela_segmenter.cuts import choose_cuts
from tesela_segmenter.places import Places
from tesela_segmenter.settings import SegmenterSettings
from tesela_segmenter.strength import boundary_strength


def cut(strengths, length, **settings):
    places = np.array(sorted(strengths), int)
    values = np.array([strengths[place] for place in places], np.float32)
    return choose_cuts(places, values, length, 0.5, SegmenterSettings(**settings))


GAPS = {10: 0.1, 20: 0.7, 25: 0.9, 40: 0.2, 50: 0.3, 75: 0.6}


def test_each_control_on_a_worked_example():
    assert cut(GAPS, 80) == [0, 20, 25, 75, 80]
    assert cut(GAPS, 80, segments=2) == [0, 25, 80]
    assert cut(GAPS, 80, min_tokens=10) == [0, 25, 80]
    assert cut(GAPS, 80, segments=3, min_tokens=10) == [0, 25, 50, 80]
    assert cut(GAPS, 80, segments=1, max_tokens=40) == [0, 25, 50, 80]


def test_only_a_sentence_that_is_too_long_is_cut_and_evenly():
    assert cut({20: 0.1, 110: 0.1}, 140, max_tokens=50) == [0, 20, 65, 110, 140]
    assert cut({}, 120, max_tokens=50) == [0, 40, 80, 120]


@given(
    st.dictionaries(st.integers(1, 119), st.floats(0, 1)),
    st.integers(0, 40),
    st.integers(0, 40),
    st.none() | st.integers(1, 9),
)
@example({}, 25, 0, None)
def test_sizes_hold_whenever_they_can(strengths, least, extra, segments):
    most = max(least + extra, 1)
    sizes = np.diff(cut(strengths, 120, min_tokens=least, max_tokens=most, segments=segments))
    assert sizes.sum() == 120
    assert 1 <= sizes.min() <= sizes.max() <= most
    if any(count * least <= 120 <= count * most for count in range(1, 121)):
        assert sizes.min() >= least


def test_doubt_about_the_place_of_a_boundary_gives_one_cut():
    probability = np.zeros(40, np.float32)
    probability[[19, 20, 21]] = 0.25, 0.3, 0.25
    probability[5] = 0.1
    strength = boundary_strength(probability, Places(np.array([40])))
    assert np.flatnonzero(strength > 0.5).tolist() == [20]
