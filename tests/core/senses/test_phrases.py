import numpy as np
import pytest
from spacy.tokens import Doc
from spacy.vocab import Vocab

import tesela
from tesela.keys import key
from tesela.senses import Dictionary, find_phrases
from tesela.tokens import Tokens

LISTED = ["base de datos", "base de datos abierta", "tarjeta gráfica", "living room", "base de"]
DICTIONARY = Dictionary.from_entries({(key(noun), False): {2: 1.0} for noun in LISTED})


@pytest.mark.parametrize(
    ("text", "head", "listed"),
    [
        ("la base de datos/dato nueva", 1, "base de datos"),
        ("las bases/base de datos/dato", 1, "base de datos"),
        ("la base de datos/dato abierta/abierto", 1, "base de datos abierta"),
        ("las tarjetas/tarjeta gráficas/gráfico", 1, "tarjeta gráfica"),
        ("big living/live rooms/room", 2, "living room"),
        ("la base , de datos", 1, ""),
        ("la base de madera", 1, ""),
    ],
)
def test_the_longest_listed_phrase_is_found_however_it_is_inflected(text, head, listed):
    pairs = [word.split("/") for word in text.split()]
    words, lemmas = ([pair[side] for pair in pairs] for side in (0, -1))
    pos = [{"de": "ADP", "gráficas": "ADJ"}.get(word, "NOUN") for word in words]
    tokens = Tokens([Doc(Vocab(), words, lemmas=lemmas, pos=pos)])
    found = find_phrases(DICTIONARY, tokens, *np.array([[head], [0], [len(words)]]))
    assert found.key.tolist() == [key(listed)]


@pytest.mark.parametrize(
    ("lang", "text", "chunk", "type_"),
    [
        ("es", "Dieron una rueda de prensa conjunta.", "rueda de prensa conjunta", "Event"),
        ("es", "Sufrió un ataque al corazón en casa.", "ataque al corazón", "Illness"),
        ("fr", "Elle a rangé ses brosses à dents neuves.", "brosses à dents neuves", "Artifact"),
        (
            "fr",
            "Il épluche des pommes de terre nouvelles.",
            "pommes de terre nouvelles",
            "Vegetable",
        ),
    ],
)
def test_a_noun_of_several_words_is_typed_whole(lang, text, chunk, type_):
    types = {span.text: span.label_ for span in tesela.load(lang)(text).spans["types"]}
    assert tesela.ontology("cpa").is_a(types[chunk], type_)


@pytest.mark.parametrize(
    ("lang", "text", "noun", "type_"),
    [
        ("es", "Vendo un coche en buen estado.", "estado", "State"),
        ("es", "Los datos están en la Tabla 3.", "Tabla", "Document Part"),
        ("en", "The costs are in Table 3.", "Table", "Document Part"),
        ("fr", "Ajoutez 250 g de beurre.", "g de beurre", "Quantity"),
    ],
)
def test_a_noun_is_known_by_what_stands_beside_it(lang, text, noun, type_):
    assert {span.text: span.label_ for span in tesela.load(lang)(text).spans["types"]}[
        noun
    ] == type_
