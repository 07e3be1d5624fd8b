from math import log

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tesela
from tesela.patterns.cuts import Hierarchy, description_length

CPA = tesela.ontology("cpa")
HIERARCHY = Hierarchy(CPA)
types = st.sampled_from(CPA.types)


def cut(enough=0, **counts):
    return {group.name: group.fillers for group in HIERARCHY.cut(counts, enough, HIERARCHY.vague)}


def test_description_length():
    # Four fillers spread over two types have a density of 2, and so cost -log 2 each.
    assert description_length(4, 2) == pytest.approx(-4 * log(2))


def test_sparse_siblings_join_and_distant_types_do_not():
    assert cut(Dog=1, Cat=1, Horse=1) == {"Animal": 3}
    assert cut(Dog=2, Cat=1, Horse=1, Performance=1) == {"Animal": 4, "Performance": 1}
    assert cut(Garment=3, Performance=2) == {"Garment": 3, "Performance": 2}


def test_a_well_attested_type_stands_apart_from_its_sparse_siblings():
    assert cut(2, Horse=60, Dog=1, Cat=2, Cow=1) == {"Horse": 60, "Animal": 4}


def test_nothing_is_joined_under_a_vague_type():
    noise = dict.fromkeys(("Colour", "Word", "Wind", "Hair", "Price", "Hill"), 2)
    assert cut(10, Artifact=12, **noise) == {"Artifact": 12, **noise}


@given(st.dictionaries(types, st.integers(1, 50), max_size=12), st.integers(0, 30))
def test_a_cut_shares_out_the_types_under_true_names(counts, enough):
    classes = HIERARCHY.cut(counts, enough)
    assert sorted(name for group in classes for name in group.members) == sorted(counts)
    for group in classes:
        assert group.fillers == sum(counts[name] for name in group.members)
        assert all(CPA.is_a(name, group.name) for name in group.members)


def test_the_types_that_say_nothing():
    assert HIERARCHY.vague >= {
        "Anything",
        "Entity",
        "Abstract Entity",
        "Eventuality",
        "Part",
        "Property",
    }
    assert not HIERARCHY.vague & {"Human", "Artifact", "Event", "Body Part"}
    assert not Hierarchy(tesela.ontology("supersenses")).vague & {"noun.act", "noun.person"}
