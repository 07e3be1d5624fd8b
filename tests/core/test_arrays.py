import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.arrays import softmax
from tesela.hashtables import HashIndex, Serials
from tesela.text.acronyms import abbreviates, initials

HASHES = st.integers(0, 2**10 - 1)


@pytest.mark.parametrize("dtype", [np.uint32, np.uint64])
@given(table=st.sets(HASHES), sought=st.lists(HASHES), times=st.sampled_from([1, 70]))
def test_a_hash_index_agrees_with_a_dict(dtype, table, sought, times):
    rows = {hash_: row for row, hash_ in enumerate(sorted(table), 1)}
    index = HashIndex(np.array(sorted(table), dtype), bits=10)
    sought = [*sought, *table] * times
    found = index.rows(np.array([sought, sought], dtype))
    assert found.tolist() == [[rows.get(hash_, 0) for hash_ in sought]] * 2


@pytest.mark.parametrize("table", [[], [5], [5, 2**32 - 1]])
def test_the_greatest_hash_is_found_only_if_it_is_there(table):
    found = HashIndex(np.array(table, np.uint32), bits=32).find(np.full(99, 2**32 - 1, np.uint32))
    assert set(found.tolist()) == {1 if len(table) == 2 else -1}


def test_softmax_of_large_logits():
    assert softmax(np.array([[1000, 1000 + np.log(3)]]))[0] == pytest.approx([0.25, 0.75])


def test_acronyms():
    assert initials(["Agence", "de", "l'", "Énergie"]) == "AE"
    assert abbreviates("RENFE", "Red Nacional de los Ferrocarriles Españoles")
    assert not abbreviates("RTVE", "Red Nacional de los Ferrocarriles Españoles")


@given(st.lists(st.integers(0, 9000), max_size=4))
def test_serials_number_keys_as_a_dict_would_however_they_grow(sizes):
    serials, known, random = Serials(), {}, np.random.default_rng(0)
    for size in sizes:
        keys = random.integers(0, 12_000, size).astype(np.uint64) << np.uint64(size % 50)
        assert serials(keys).tolist() == [known.setdefault(k, len(known)) for k in keys.tolist()]
    assert serials.since(0).tolist() == list(known)
