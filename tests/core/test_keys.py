import unicodedata

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from tesela.arrays import best_of_each, find, ranges
from tesela.keys import Memo, key, loose_key
from tesela.tokens import Tokens

VOCAB = spacy.blank("xx").vocab


def test_keys_are_part_of_the_stores_format():
    assert key("Jean-Paul Márat") == 8995755009436048122


def test_what_keys_ignore():
    assert key("Jean-Paul") == key("jean paul") != key("paul jean")
    assert key("ratón") == key(unicodedata.normalize("NFD", "RATÓN")) != key("raton")
    assert loose_key("ratón") == key("raton")


@given(st.lists(st.lists(st.text("abéÑ1-.,", min_size=1), min_size=1), min_size=1), st.data())
def test_a_run_of_tokens_has_the_key_of_its_text(texts, data):
    tokens = Tokens([Doc(VOCAB, words=words) for words in texts])
    words = [word for text in texts for word in text]
    start = data.draw(st.integers(0, len(words)))
    end = data.draw(st.integers(start, len(words)))
    text, bounds = " ".join(words[start:end]), (np.array([start]), np.array([end]))
    assert tokens.phrase_keys(*bounds)[0] == key(text)
    assert tokens.loose_phrase_keys(*bounds)[0] == loose_key(text)


def test_a_batch_may_mix_vocabularies_and_hold_empty_docs():
    other = spacy.blank("xx").vocab
    tokens = Tokens([Doc(VOCAB, words=["uno"]), Doc(VOCAB), Doc(other, words=["Dos", "tres"])])
    assert tokens.forms["key"].tolist() == [key("uno"), key("dos"), key("tres")]
    assert (tokens.doc.tolist(), tokens.sentence.tolist()) == ([0, 2, 2], [0, 1, 1])


@given(st.lists(st.lists(st.integers(0, 5).map(lambda n: n << 15) | st.integers(0, 9))))
def test_a_memo_gives_what_computing_would_through_collisions_and_resets(calls):
    strings = {number: str(number) for call in calls for number in call}
    memo = Memo(lambda text: (3 * int(text)).to_bytes(8, "little"), "<u8", limit=4)
    for call in [*calls, *(call * 60 for call in calls)]:
        assert memo(np.array(call, np.uint64), strings).tolist() == [3 * n for n in call]


def test_a_memo_that_failed_gives_no_stale_record():
    memo = Memo(lambda text: int(text).to_bytes(8, "little"), "<u8")
    with pytest.raises(ValueError, match="invalid literal"):
        memo(np.array([1, 2], np.uint64), {1: "7", 2: "x"})
    assert memo(np.array([2, 1], np.uint64), {1: "7", 2: "8"}).tolist() == [8, 7]


def test_components_share_what_is_known_of_a_batch_until_it_changes():
    doc = Doc(VOCAB, words=["uno", "dos"], lemmas=["uno", "dos"])
    first = Tokens([doc]).lemmas
    assert Tokens([doc]).lemmas is first
    doc[1].lemma_ = "tres"
    assert Tokens([doc]).lemmas["key"].tolist() == [key("uno"), key("tres")]


def test_docs_with_the_same_lemmas_keep_their_own_words():
    docs = [Doc(VOCAB, words=[word], lemmas=["ir"]) for word in ("voy", "fui")]
    assert [Tokens([doc]).forms["key"][0] for doc in docs] == [key("voy"), key("fui")]


def test_ragged_arithmetic():
    owner, index = ranges(np.array([5, 2, 0]), np.array([7, 2, 1]))
    assert (owner.tolist(), index.tolist()) == ([0, 0, 2], [5, 6, 0])
    assert find(np.array([2, 4]), np.array([4, 3, 9])).tolist() == [1, -1, -1]
    assert best_of_each(np.array([1, 0, 1, 0]), np.array([1, 5, 2, 5])).tolist() == [1, 2]
