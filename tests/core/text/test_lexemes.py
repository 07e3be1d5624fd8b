import pytest
import spacy
from hypothesis import example, given
from hypothesis import strategies as st
from spacy.attrs import LOWER

from tesela.text import blank
from tesela.text.lexemes import hasten

WORDS = st.text("aAzÑßǅª字1٣²€$.,@/:'`«([❯ \n", min_size=1, max_size=9) | st.text(min_size=1)


@pytest.fixture(scope="module")
def getters():
    return [nlp.vocab.lex_attr_getters for nlp in (blank("es"), spacy.blank("es"))]


@given(WORDS)
@example("a" * 100)
@example("www.example.org")
@example("``")
@example("Aa字")
def test_a_word_has_the_attributes_that_spacy_gives_it(getters, word):
    ours, theirs = ({name: get(word) for name, get in each.items()} for each in getters)
    assert ours == theirs


def test_a_languages_own_function_stays():
    vocab = spacy.blank("xx").vocab
    vocab.lex_attr_getters[LOWER] = str.casefold
    hasten(vocab)
    assert vocab["Straße"].lower_ == "strasse"
