import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.stores import Store, write_store
from tesela.tokens import Tokens
from tesela_domains.folder import open_domains
from tesela_domains.phrases import PhraseTable, find_phrases
from tesela_domains.search import fold


def phrases_of(*docs):
    tokens = Tokens(docs)
    return find_phrases(tokens, tokens.bounds[:-1], tokens.bounds[1:], {"vez"})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("las/DET elecciones/NOUN generales/ADJ", {"elecciones", "elecciones generales"}),
        ("tipos/NOUN de/ADP interés/NOUN", {"tipos", "interés", "tipos de interés"}),
        ("Estados/PROPN Unidos/PROPN gana/VERB otra/DET vez/NOUN", {"Estados Unidos"}),
        ("gol/NOUN || Madrid/PROPN", {"gol", "Madrid"}),
        ("pagó/VERB 20/NUM euros/NOUN", set()),
        ("las/DET 2020/NUM primarias/NOUN", {"primarias"}),
        ("sismo/NOUN de/ADP magnitud/NOUN 7/NUM", {"sismo", "magnitud"}),
        ("es/AUX verde/ADJ claro/ADJ", set()),
        ("", set()),
    ],
)
def test_phrases_are_whole(spanish, tagged, text, expected):
    assert set(*phrases_of(tagged(spanish, text))) == expected


WORDS = "gol/NOUN liga/NOUN Roma/PROPN gran/ADJ de/ADP la/DET y/CCONJ 3/NUM -/PUNCT gana/VERB ||"


@given(st.lists(st.lists(st.sampled_from(WORDS.split())).map(" ".join), max_size=4))
def test_phrases_are_in_the_text_whatever_the_batch(spanish, tagged, texts):
    docs = [tagged(spanish, text) for text in texts]
    found = phrases_of(*docs)
    assert found == [phrases_of(doc)[0] for doc in docs]
    for doc, phrases in zip(docs, found, strict=True):
        for phrase in phrases:
            ends = {phrase.split()[0], phrase.split()[-1]}
            assert phrase in doc.text and ends <= {"gol", "liga", "Roma", "gran"}


def test_the_table_spells_only_what_could_be_a_title(tmp_path):
    table = PhraseTable.blank(1)
    table.add([("TIPOS", "b", "c", "raro", "otra vez")])
    table.add([("Tipos",), ("tipos", "b", "c", "otra\nvez"), ()])
    assert sorted(table.spellings.values()) == ["b", "c", "otra vez", "tipos"]
    write_store(tmp_path / "t.npz", "t", 1, table.contents())
    assert PhraseTable.load(Store(tmp_path / "t.npz", "t", 1)) == table


NEWS = {
    "tipos de interés": [
        "El banco central subió los tipos de interés contra la inflación y encareció el crédito.",
        "La inflación obliga al banco a mantener los tipos de interés, y el crédito se resiente.",
        "Los tipos de interés bajarán si la inflación cede, según el banco que vigila el crédito.",
    ],
    "Copa del Rey": [
        "El equipo ganó la Copa del Rey con un gol de su delantero ante el portero rival.",
        "Un gol del delantero dio al equipo la Copa del Rey, pese a las paradas del portero.",
        "El portero evitó el gol del delantero y su equipo sigue vivo en la Copa del Rey.",
    ],
}


def test_a_title_is_a_phrase_as_the_texts_spell_it(pipeline, new_learner):
    learner = new_learner()
    learner.learn(pipeline("es").pipe(text for texts in NEWS.values() for text in texts))
    assert {domain.title for domain in learner.domains.values()} == set(NEWS)


def assert_distinct(nodes):
    titles = [tuple(fold(node.title)) for node in nodes]
    assert all(titles) and len(set(titles)) == len(titles)


def test_titles_differ_in_every_cut_and_in_any_order_of_asking(new_learner, make_doc, about):
    learner = new_learner()
    rare = [" ".join(f"{a}{b}{c}x" for c in "abcdefgh") for a in "mnp" for b in "aeiou"]
    texts = [text for words in rare for text in about(words, 3)]
    learner.learn(make_doc(text.replace(" ", " , ")) for text in texts)
    other = pickle.loads(pickle.dumps(learner.memory))
    domains = learner.domains
    cuts = [domains.cut(count).values() for count in range(1, len(domains) + 1)]
    for nodes in (domains.values(), domains.themes.values(), *cuts):
        assert_distinct(nodes)
    again = type(domains)(other, domains.network)
    nodes = [node for nodes in (domains.values(), *cuts) for node in nodes][::-1]
    assert [again.node(node.id).title for node in nodes] == [node.title for node in nodes]


def test_a_name_is_the_title_and_no_other_takes_it(new_learner, corpus):
    learner = new_learner()
    learner.learn(corpus("flu", "banks"))
    first, second = learner.domains.values()
    first.name = wanted = second.title
    assert first.title == wanted != second.title
    learner.themes[first.theme].name = "Salud"
    assert first.theme_name == first.theme_title == "Salud"


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
def test_starter_domains_have_distinct_titles(lang):
    domains = open_domains(lang=lang)
    for nodes in (domains, domains.themes, domains.cut(30)):
        assert_distinct(nodes.values())
