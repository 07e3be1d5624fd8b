"""What is particular to German: capitals, compounds, cases, ordinals and word order."""

import unicodedata

import pytest

import tesela
from tesela.patterns import ArgumentFinder

CPA = tesela.ontology("cpa")


@pytest.fixture(scope="module")
def nlp():
    return tesela.load("de")


def span_of(doc, word):
    return next(span for span in doc.spans["types"] if span.text.endswith(word))


@pytest.mark.parametrize(
    ("text", "noun", "wanted"),
    [
        ("Die Häuser sind alt.", "Häuser", "Building"),
        ("Er spielt mit den Kindern.", "Kindern", "Human"),
        ("Das Dach des Hauses ist undicht.", "Hauses", "Building"),
        ("Im Keller sitzen Spinnen.", "Spinnen", "Animal"),
        ("Wir kauften einen Gartentisch.", "Gartentisch", "Furniture"),
        ("Sie fragte die Grundschullehrerinnen.", "Grundschullehrerinnen", "Human"),
        ("Er trank ein Glas Rhabarbersaft.", "Rhabarbersaft", "Beverage"),
        ("Im Zoo leben zwei Eisbären.", "Eisbären", "Animal"),
        ("Der PKW stand vor der Tür.", "PKW", "Vehicle"),
        ("Wir saßen im Park auf einer Bank.", "Bank", "Furniture"),
        ("Die Bank gab ihm keinen Kredit.", "Bank", "Institution"),
        ("Der Schlüssel steckte im Schloss der Tür.", "Schloss", "Device"),
        ("Der König ließ ein prächtiges Schloss bauen.", "Schloss", "Building"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_inflected_compound_and_ambiguous_nouns_get_their_types(nlp, text, noun, wanted, form):
    text, noun = (unicodedata.normalize(form, each) for each in (text, noun))
    assert CPA.is_a(span_of(nlp(text), noun).label_, wanted)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Das Essen steht auf dem Tisch in der Küche.", []),
        ("Eine Prise Salz in den Topf geben.", []),
        ("Die Berliner Polizei sucht einen Zeugen.", []),
        ("Der Koch grüßte Frau Koch.", ["Koch"]),
        ("Bundeskanzlerin Angela Merkel reiste nach Wien.", ["Angela Merkel", "Wien"]),
        ("Er arbeitet bei der Deutschen Bank.", ["Deutschen Bank"]),
    ],
)
def test_a_capital_makes_no_name(nlp, text, names):
    assert [span.text for span in nlp(text).spans["chunks"] if span.label_ == "name"] == names


@pytest.mark.parametrize(
    ("text", "name", "title"),
    [
        ("Paris ist die Hauptstadt Frankreichs.", "Frankreichs", "Frankreich"),
        ("Sie lebt in den Vereinigten Staaten.", "Staaten", "Vereinigte Staaten"),
        ("Er starb während des Zweiten Weltkriegs.", "Weltkriegs", "Zweiter Weltkrieg"),
    ],
)
def test_an_inflected_name_finds_its_page(nlp, text, name, title):
    assert span_of(nlp(text), name).kb_id_ == title


@pytest.mark.parametrize(
    "marked",
    [
        "Am 3. Oktober kam Dr. Weber. |Er blieb ca. zwei Tage.",
        "Das war 1990. |Müller wusste es nicht.",
        "Es gilt § 5 Abs. 2 des Vertrags. |Die Frist beträgt z. B. drei Wochen.",
        "„Kommst du?“, fragte sie. |Er nickte.",
    ],
)
def test_sentences(nlp, marked):
    assert "|".join(s.text_with_ws for s in nlp(marked.replace("|", "")).sents) == marked


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("Die Schneiderin näht ein Kleid.", "nähen", "Schneiderin > Kleid"),
        ("Gestern hat der Schneider einen Mantel gekauft.", "kaufen", "Schneider > Mantel"),
        ("Den Mantel kaufte der Vater.", "kaufen", "Vater > Mantel"),
        ("Ich weiß, dass der Vater den Mantel kauft.", "kaufen", "Vater > Mantel"),
        ("Der Mantel wurde von einem Schneider gekauft.", "kaufen", "Schneider > Mantel"),
        ("Der Hund des Nachbarn frisst einen Knochen.", "fressen", "Hund > Knochen"),
        ("Er gab dem Kind einen Apfel.", "geben", "Er > Apfel, to Kind"),
        ("Der Arzt ruft den Patienten an.", "rufen", "Arzt > Patienten, an"),
        ("Wir warten auf den Zug.", "warten", "Wir > _, auf Zug"),
        ("Der Koch kam und schnitt den Käse.", "schneiden", "Koch > Käse"),
        ("Das ist der Mann, der den Wagen kaufte.", "kaufen", "Mann > Wagen"),
        ("Er sagte, dass es regnet.", "sagen", "Er > _, CLAUSE"),
    ],
)
def test_arguments_are_told_by_case_wherever_they_stand(nlp, text, verb, expected):
    doc, finder = nlp(text), ArgumentFinder("de", CPA)
    clause = finder.clauses(finder.read([doc]), verb)[0]
    heads = [clause.antecedents.get(index, index) for index in clause.active()]
    parts = [" > ".join("_" if index is None else doc[index].text for index in heads)]
    parts += [] if clause.indirect is None else [f"to {doc[clause.indirect]}"]
    parts += [f"{doc[preposition]} {doc[noun]}" for preposition, noun in clause.complements]
    parts += [] if clause.particle is None else [doc[clause.particle].text]
    assert ", ".join(parts + [clause.sequel] * bool(clause.sequel)) == expected


@pytest.mark.parametrize(
    ("text", "name", "wanted"),
    [
        ("Bayerns Ministerpräsident sagte nichts.", "Bayerns", "Location"),
        ("Berlins Bürgermeister trat zurück.", "Berlins", "Location"),
        ("Das sagte Frankreichs Präsident am Montag.", "Frankreichs", "Location"),
        ("Merkels Sprecher sagte nichts.", "Merkels", "Human"),
    ],
)
def test_a_name_in_the_genitive_is_not_typed_by_the_role_after_it(nlp, text, name, wanted):
    assert CPA.is_a(span_of(nlp(text), name).label_, wanted)


def test_a_hyphenated_adjective_makes_no_name(nlp):
    doc = nlp("Die EU-weite Regelung stört das SPD-regierte Land.")
    assert [span.label_ for span in doc.spans["chunks"]] == ["common", "common"]
