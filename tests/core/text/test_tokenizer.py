import pickle
import re
import unicodedata
from functools import cache

import pytest
import spacy
from hypothesis import example, given
from hypothesis import strategies as st
from spacy.tokenizer import Tokenizer

from tesela.errors import ConfigError
from tesela.text import QuickTokenizer, blank, clean, is_address, use_tokenizer
from tesela.text.quick import LONGEST_RUN

ours, theirs = cache(blank), cache(spacy.blank)
WORDS = [
    "casa",
    "Él",
    "ONU",
    "l'eau",
    "qu’il",
    "don't",
    "EE. UU.",
    "Sr.",
    "dit-il",
    "3km",
    "1,5",
    "a",
]
WORDS += ["http://x.org/a", "yo@x.es", "中文", "Ann's", "US$", "5%", "20°C", "x/y", "." * 30, ":)"]
WORDS += ["L’Été", "d'etc", "etc", "cannot", "aujourd'hui", "O'Neil", "entr'acte", "ñandú"]
CHUNK = st.tuples(
    st.sampled_from(["", "", "(", "«", '"', "¿"]),
    st.sampled_from(WORDS),
    st.sampled_from(["", "", ",", ";", "?", "»", '",', "):", "..."]),
    st.sampled_from([" ", " ", "  ", "\n", "\t"]),
).map("".join)
ATTRIBUTES = "ORTH SPACY NORM LOWER SHAPE PREFIX SUFFIX IS_PUNCT IS_ALPHA IS_CURRENCY LIKE_URL"


def words(doc):
    return [token.text for token in doc]


def table(doc):
    return doc.to_array([*ATTRIBUTES.split(), "LIKE_EMAIL", "IS_TITLE", "IS_STOP"]).tolist()


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
@given(text=st.lists(CHUNK, min_size=10, max_size=40).map("".join))
def test_the_tokens_of_ordinary_text_are_spacys(lang, text):
    assert table(ours(lang)(text)) == table(theirs(lang)(text))


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
def test_decomposed_accents_give_the_same_tokens(examples, lang):
    text = (examples / f"{lang}.txt").read_text("utf-8") + " Café. (Perú), pág. 3, l'été."
    saved = unicodedata.normalize("NFD", text)
    doc, plain = ours(lang)(saved), ours(lang)(text)
    assert doc.text == saved
    assert [(clean(t.text), t.norm_) for t in doc] == [(t.text, t.norm_) for t in plain]


def test_invisible_characters_hide_no_punctuation():
    doc = ours("es")("\ufeff¿Qué pa\u00adsa?\u200b Nada.")
    assert words(doc) == ["\ufeff", "¿", "Qué", "pa\u00adsa", "?\u200b", "Nada", "."]


@given(
    st.text(
        st.sampled_from("aeA. \n-(ﬃ´`[1]\u0301\u0316\ufeff\u200b\u00ad")
        | st.characters(codec="utf-8")
    )
)
@example("\ufeff\u00ad\r a")
def test_any_text_is_kept(text):
    assert ours("es")(text).text == text


@pytest.mark.parametrize("unit", ["(", "a:", "a.", "."])
def test_no_rule_reads_a_long_run(unit):
    """The rules take quadratic time on such a run, so they must never see it."""
    nlp, seen = blank("es"), []
    for name in ("prefix_search", "suffix_search", "token_match", "url_match"):
        setattr(nlp.tokenizer, name, lambda text: seen.append(len(text)))
    doc = nlp(unit * 5000)
    assert doc.text == unit * 5000
    assert max(seen) <= LONGEST_RUN
    assert max(map(len, doc)) <= LONGEST_RUN


def test_changed_rules_take_effect():
    nlp = blank("es")
    assert words(nlp("miCasa dámelo")) == ["miCasa", "dámelo"]
    nlp.tokenizer.infix_finditer = re.compile("(?<=[a-z])(?=[A-Z])").finditer
    nlp.tokenizer.add_special_case("dámelo", [{"ORTH": "dá"}, {"ORTH": "melo"}])
    copies = pickle.loads(pickle.dumps(nlp)), blank("es").from_bytes(nlp.to_bytes())
    for pipeline in (nlp, *copies):
        assert words(pipeline("miCasa dámelo")) == ["mi", "Casa", "dá", "melo"]


def test_a_pipelines_own_rule_sees_the_very_word():
    nlp = spacy.blank("en")
    nlp.tokenizer.token_match = re.compile("Yahoo!$").match
    assert words(use_tokenizer(nlp)("Hello! Yahoo!")) == ["Hello", "!", "Yahoo!"]


def test_it_survives_saving_and_memory_zones(tmp_path):
    ours("es").to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    assert isinstance(nlp.tokenizer, QuickTokenizer)
    for _ in range(2):
        with nlp.memory_zone():
            assert words(nlp("¡Zarzamora, http://x.org/a-b!")[:3]) == ["¡", "Zarzamora", ","]


def test_a_language_that_spacy_lacks_is_explained():
    with pytest.raises(ConfigError, match="new-plugin DIR --language qq"):
        blank("qq")
    with pytest.raises(ConfigError, match="goes in `base`"):
        blank("en_core_web_sm")


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("es", "—|¿|Dónde|? -|Vamos|,|—|dijo|—|."),
        ("es", "Sevilla|.|[1]|[2] Madrid|[nota 1]|, Toledo|.|¹ 3 km²"),
        ("es", "Felipe V|. -5 1990-1995 COVID-19|. amigo|(|s|)"),
        ("en", "C#|, C++|. C#|/|Java C++|-|based Google+ AT&T|. U.S. Leeds|[citation needed]"),
        ("en", "do|n´t McDonald|ʼs it|`s staﬀ|. hos-\npital Jean|-|\n|Paul"),
        ("fr", "L´|école lave-vaisselle|, vas|-tu a|-t|-il rendez-vous -|Viens dis|-le|-moi"),
    ],
)
def test_marks_are_parted_from_words(lang, marked):
    doc = ours(lang)(marked.replace("|", ""))
    assert "".join(t.text + (t.whitespace_ or "|") for t in doc) == f"{marked}|"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("ofﬁce", "office"),
        ("OʼNeil", "O'Neil"),
        ("d´eau", "d'eau"),
        ("govern-\r\n  ment", "government"),
        ("hos\u00ad\npital", "hospital"),
        ("cafe\u0301-\nine", "caféine"),
        ("`", "`"),
    ],
)
def test_clean(written, meant):
    assert clean(written) == meant
    assert len(ours("es")(written)) == 1


def test_addresses():
    words = [
        "https://x.org/a?b=1",
        "www.bbc.co.uk",
        "ana@x.es",
        "x.org",
        "Amazon.com",
        "U.S.",
        "3.5",
    ]
    assert list(filter(is_address, words)) == words[:4]


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
def test_a_tokenizer_built_from_its_rules_works(lang):
    own = ours(lang).tokenizer
    assert not (own.token_match and own.token_match("hello"))
    rules = own.prefix_search, own.suffix_search, own.infix_finditer, own.token_match, own.url_match
    built, text = Tokenizer(own.vocab, own.rules, *rules), "(hello, x/y) http://x.org/a-b."
    assert words(built(text)) == words(theirs(lang)(text))


def test_another_pipeline_takes_it_and_keeps_its_own_rules(tmp_path):
    nlp = spacy.blank("es")
    nlp.tokenizer.add_special_case("dámelo", [{"ORTH": "dá"}, {"ORTH": "melo"}])
    use_tokenizer(nlp).to_disk(tmp_path)
    for pipeline in (nlp, spacy.load(tmp_path)):
        assert words(pipeline("dámelo Lima.[1]")) == ["dá", "melo", "Lima", ".", "[1]"]


def test_a_book_is_tokenised_as_its_pages_are(monkeypatch):
    tokenizer = blank("en").tokenizer
    text = (
        "Well, I can't say, sir.[1] The ﬁrst exam-\nple, e.g. this,  is, in short, done.\n\n" * 40
    )
    whole = tokenizer(text)
    monkeypatch.setattr("tesela.text.quick._BLOCK", 7)
    pieced = tokenizer(text)
    assert pieced.text == text
    assert [(t.text, t.norm_) for t in pieced] == [(t.text, t.norm_) for t in whole]
