"""Nouns whose capitals, hyphens or symbols would mislead, from raw text."""

from functools import cache

import pytest

import tesela

load = cache(tesela.load)


def types(lang, text):
    return {span.text: span.label_ for span in load(lang)(text).spans["types"]}


@pytest.mark.parametrize(
    ("lang", "text", "noun", "label"),
    [
        ("en", "The report is due in May.", "May", "Time Period"),
        ("en", "They moved house in March of last year.", "March", "Time Period"),
        ("en", "Thousands joined the march.", "march", "Activity"),
        ("en", "He wrote to Theresa May.", "Theresa May", "Human"),
        ("en", "The price includes VAT.", "VAT", "Money"),
        ("en", "Two MPs resigned.", "MPs", "Human Role"),
        ("en", "The shop shuts at 6 PM today.", "6 PM", "Time Point"),
        ("en", "She works for Sky TV.", "Sky TV", "Business Enterprise"),
        ("en", "The envoy met Omar al-Bashir.", "Omar al-Bashir", "Human"),
        ("en", "Most Canadians agree.", "Canadians", "Human"),
        ("es", "No llevaba el DNI encima.", "DNI", "Document"),
        ("es", "Volvimos en el AVE.", "AVE", "Train"),
        ("es", "Tocó un solo y se fue.", "solo", "Musical Performance"),
        ("fr", "Elle a signé un CDI hier.", "CDI", "Agreement"),
        ("fr", "Le chômage était à 10,5 % en France.", "%", "Numerical Value"),
    ],
)
def test_a_noun_has_the_sense_of_its_spelling(lang, text, noun, label):
    assert types(lang, text)[noun] == label


@pytest.mark.parametrize(
    ("lang", "text", "nouns"),
    [
        ("en", "He wore a T-shirt.", ["T-shirt"]),
        ("en", "Her mother-in-law joined the sit-in.", ["mother-in-law", "sit-in"]),
        ("en", "The runners-up had X-rays.", ["runners-up", "X-rays"]),
        ("en", "Mm . Yeah I lost the remote .", ["remote"]),
        ("en", "She met Secretary of State Ana Ruiz.", ["Secretary of State", "Ana Ruiz"]),
        ("fr", "Il écrit aux Nations unies.", ["Nations unies"]),
        ("fr", "Elle bat l'Italienne Lia Conti.", ["Italienne", "Lia Conti"]),
        ("es", "Pues bien, no solo llueve, sino que también hace viento.", ["viento"]),
        ("es", "Salió á pesar de la lluvia.", ["lluvia"]),
        ("fr", "Chacune a gagné sa 11e course.", ["course"]),
    ],
)
def test_parts_of_words_and_function_words_get_no_type(lang, text, nouns):
    assert list(types(lang, text)) == nouns
