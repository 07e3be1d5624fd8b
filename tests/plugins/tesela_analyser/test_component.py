import pickle
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc
from spacy.training import Example

import tesela


def analysis(doc):
    return [(t.pos_, t.lemma_, str(t.morph), t.is_sent_start) for t in doc]


@pytest.mark.parametrize(
    ("lang", "text", "tags", "lemmas"),
    [
        ("es", "Ana bordó camisas blancas", "PROPN VERB NOUN ADJ", "Ana bordar camisa blanco"),
        ("es", "El vino vino de Chile", "DET NOUN VERB ADP PROPN", "el vino venir de Chile"),
        ("en", "The mice ate two loaves", "DET NOUN VERB NUM NOUN", "the mouse eat two loaf"),
        ("fr", "Les chevaux ont l’eau", "DET NOUN VERB DET NOUN", "le cheval avoir le eau"),
    ],
)  # fmt: skip
def test_tags_and_lemmas(analyser, lang, text, tags, lemmas):
    doc = analyser(lang)(text)
    assert [token.pos_ for token in doc] == tags.split()
    assert [token.lemma_ for token in doc] == lemmas.split()


@pytest.mark.parametrize(
    ("lang", "text", "lemma"),
    [
        ("es", "Vendían unos chicles", "chicle"),
        ("es", "Robaron los lingotes", "lingote"),
        ("es", "Amarraron las canoas", "canoa"),
        ("en", "She feeds the huskies", "husky"),
    ],
)
def test_a_lemma_that_is_no_word_gives_way_to_a_listed_noun(analyser, lang, text, lemma):
    assert analyser(lang)(f"{text}.")[-2].lemma_ == lemma


def test_no_rule_cuts_a_word_down_to_its_consonants(analyser):
    assert [token.lemma_ for token in analyser("en")("Bees sting people.")][1] == "sting"


def test_an_unknown_word_is_analysed_by_its_form(analyser):
    _, verb, _, noun, _ = analyser("es")("Ellos zarpifican las flunidades.")
    assert (verb.pos_, verb.lemma_) == ("VERB", "zarpificar")
    assert (noun.lemma_, str(noun.morph)) == ("flunidad", "Gender=Fem|Number=Plur")


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("es", "Vecinos del barrio cortaron la calle."),
        ("es", "Caballos y vacas pastaban juntos."),
        ("en", "Bakers rise early."),
        ("fr", "Poules et canards vivent ici."),
    ],
)
def test_a_plural_that_opens_a_sentence_is_no_name(analyser, lang, text):
    assert analyser(lang)(text)[0].pos_ == "NOUN"


@pytest.mark.parametrize(
    ("lang", "text", "tags"),
    [
        ("es", "El perro ladra.", "DET NOUN VERB"),
        ("es", "Luis bordó el concierto.", "PROPN VERB DET NOUN"),
        ("es", "El médico receta pastillas.", "DET NOUN VERB NOUN"),
        ("es", "La receta médica es nueva.", "DET NOUN ADJ AUX ADJ"),
        ("en", "The wolf hunts rabbits.", "DET NOUN VERB NOUN"),
        ("fr", "Le garçon ferme la fenêtre.", "DET NOUN VERB DET NOUN"),
    ],
)
def test_a_short_sentence_has_its_verb(analyser, lang, text, tags):
    assert [token.pos_ for token in analyser(lang)(text)[:-1]] == tags.split()


@pytest.mark.parametrize(
    ("lang", "text", "verbs"),
    [
        ("es", "Vosotras tejisteis las mantas y pintaréis la casa.", "tejer pintar"),
        ("es", "Ella enfría el caldo y él amplía la foto.", "enfriar ampliar"),
        ("es", "Pela las patatas y corta la cebolla.", "pelar cortar"),
        ("es", "—¿Tienes hambre? —preguntó.", "tener preguntar"),
        ("en", "Whisk the eggs and pour the batter into a pan.", "whisk pour"),
        ("en", "Water the plants, then lock the door.", "water lock"),
        ("fr", "Épluchez les pommes et beurrez le moule.", "éplucher beurrer"),
        ("fr", "Euh, tu manges quoi ce soir ?", "manger"),
    ],
)
def test_orders_dialogue_and_all_persons(analyser, lang, text, verbs):
    assert [t.lemma_ for t in analyser(lang)(text) if t.pos_ == "VERB"] == verbs.split()


def test_a_broken_word_keeps_a_hyphen_of_its_own(analyser):
    doc = analyser("fr")("Le gouver-\nnement viendra peut-\nêtre.")
    assert [doc[1].lemma_, doc[3].lemma_] == ["gouvernement", "peut-être"]


def given_doc(vocab):
    return Doc(
        vocab,
        words=["Los", "gatos", "comen", ".", "Ana", "ríe"],
        pos=["", "PROPN", "", "", "", ""],
        lemmas=["", "", "mío", "", "", ""],
        sent_starts=[True, False, True, False, False, False],
    )


def test_what_a_doc_has_is_kept(analyser):
    doc = analyser("es")(given_doc(analyser("es").vocab))
    assert [token.pos_ for token in doc[:2]] == ["DET", "PROPN"]
    assert [token.lemma_ for token in doc[:3]] == ["el", "gatos", "mío"]
    assert str(doc[1].morph) == ""
    assert [sentence.start for sentence in doc.sents] == [0, 2]


def test_overwrite_replaces_it():
    nlp = spacy.blank("es")
    nlp.add_pipe("tesela_analyser", config={"overwrite": True})
    doc = nlp(given_doc(nlp.vocab))
    assert [token.lemma_ for token in doc[:3]] == ["el", "gato", "comer"]
    assert [sentence.start for sentence in doc.sents] == [0, 4]


def test_a_doc_of_another_vocabulary(analyser):
    doc = analyser("es")(Doc(spacy.Vocab(), words=["Los", "gatos", "comen"]))
    assert analysis(doc) == analysis(analyser("es")("Los gatos comen"))


def test_first_use_inside_a_memory_zone(analyser):
    nlp = spacy.blank("es")
    nlp.add_pipe("tesela_analyser")
    text = "Las cigüeñas anidaron."
    for pipeline in (nlp, nlp, pickle.loads(pickle.dumps(nlp))):
        with pipeline.memory_zone():
            assert analysis(pipeline(text)) == analysis(analyser("es")(text))


PIECES = st.sampled_from(
    ["El gato", " come", ". ", "\n", " ", "«", "»", "¿", "?", "Sr.", "[1]", "\ufeff"]
)


@given(st.lists(st.lists(PIECES | st.text(max_size=3), max_size=12).map("".join), max_size=5))
def test_any_text_is_analysed_whatever_its_batch(analyser, texts):
    nlp = analyser("es")
    docs = list(nlp.pipe(texts))
    assert list(map(analysis, docs)) == [analysis(nlp(text)) for text in texts]
    assert all(t.pos_ and t.lemma_ and t.is_sent_start is not None for doc in docs for t in doc)


def test_the_edges_of_blocks_change_no_tag(analyser):
    sentence = "La vieja cura de reposo vino bien al cura. "
    doc = analyser("es")(sentence * 300)
    assert analysis(doc) == analysis(analyser("es")(sentence)) * 300


def test_it_scores_under_evaluate(analyser, tagged):
    nlp = analyser("es")
    gold = tagged(nlp, "Los/DET/el gatos/NOUN/gato comen/VERB/comer pan/ADJ/pan")
    scores = nlp.evaluate([Example(nlp.make_doc(gold.text), gold)])
    assert (scores["pos_acc"], scores["lemma_acc"], scores["sents_f"]) == (0.75, 1, 1)


@pytest.mark.parametrize("version", [1, 2])
def test_a_store_of_each_format_opens(version):
    store = Path(__file__).parents[2] / "fixtures" / "stores" / f"analyser-{version}.npz"
    nlp = tesela.load(
        "es", config={"pipeline": ["tesela_analyser"], "resources": {"analyser": store}}
    )
    assert [(t.pos_, t.lemma_) for t in nlp("Los gatos comen.")[1:3]] == [
        ("NOUN", "gato"),
        ("VERB", "comer"),
    ]
