import pytest

from tesela.errors import ConfigError
from tesela_domains.search import Entry, matcher


def search(query, *terms, lang="es"):
    entries = [Entry([f"d{n}"], each.split(", "), 1) for n, each in enumerate(terms, 1)]
    return [terms[hit.entry] for hit in matcher(lang).rank(entries, query)]


@pytest.mark.parametrize(
    ("lang", "form", "lemma"),
    [
        *(("es", "elecciones", "elección"), ("es", "GOLES", "gol"), ("es", "jueces", "juez")),
        *(("es", "votaron", "votar"), ("es", "paises", "país"), ("es", "ministras", "ministro")),
        *(("en", "countries", "country"), ("en", "women", "woman"), ("en", "banned", "ban")),
        *(("en", "children", "child"), ("fr", "journaux", "journal"), ("fr", "oeuvres", "œuvre")),
    ],
)
def test_a_form_finds_its_lemma_and_back(lang, form, lemma):
    assert search(form, "nada", lemma, lang=lang) == [lemma]
    assert search(lemma, "nada", form, lang=lang) == [form]


def test_a_longer_word_is_no_form():
    assert search("golf", "gol") == search("goles", "golpe") == []


def test_the_word_comes_before_its_forms_and_those_before_longer_words():
    assert search("gol", "golpe", "goles", "gol") == ["gol", "goles", "golpe"]
    assert search("gol", "liga, gol", "gol, liga") == ["gol, liga", "liga, gol"]


def test_every_word_is_needed_but_stop_words():
    assert search("la copa del rey", "copa", "rey, copa", "delito") == ["rey, copa"]
    assert search("del", "copa", "delito") == ["delito"]


def test_an_id_matches_whole_and_first():
    entries = [Entry(["d10"], ["d1"], 10**6), Entry(["d7", "d1"], [], 1), Entry(["d1"], [], 1)]
    assert [hit.entry for hit in matcher("es").rank(entries, "D1")] == [2, 0, 1]
    assert [hit.entry for hit in matcher("es").rank(entries[:1], "d100")] == []


def test_a_language_without_rules_matches_beginnings():
    assert search("gol", "golpe", "liga", lang="zz") == ["golpe"]


def test_a_query_needs_a_word():
    with pytest.raises(ConfigError, match="no word"):
        search("¿?", "gol")
