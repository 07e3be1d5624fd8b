"""The languages' rules, on Docs that are tagged by hand unless the tokenizer matters."""

import re
from functools import cache
from random import Random

import pytest
import spacy

import tesela
from tesela.mentions import Mentions
from tesela.tokens import Tokens


@cache
def chunker(lang, method="default"):
    nlp = spacy.blank(lang)
    return nlp, nlp.add_pipe("tesela_chunker", config={"method": method})


@cache
def analysed(lang):
    return tesela.load(lang, config={"pipeline": ["tesela_analyser", "tesela_chunker"]})


def shown(doc):
    """The chunks, with names in braces."""
    return [f"{{{s.text}}}" if s.label_ == "name" else s.text for s in doc.spans["chunks"]]


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("es", "la/DET novela/NOUN de/ADP Martin/PROPN Amis/PROPN", ["novela", "{Martin Amis}"]),
        ("es", "el/DET dióxido/NOUN de/ADP carbono/NOUN", ["dióxido de carbono", "carbono"]),
        (
            "es",
            "la/DET República/PROPN Federal/ADJ de/ADP Alemania/PROPN",
            ["{República Federal de Alemania}", "{Alemania}"],
        ),
        (
            "es",
            "nuestra/DET empresa/NOUN la/DET prisión/NOUN del/ADP cuadro/NOUN",
            ["empresa", "prisión", "cuadro"],
        ),
        ("es", "el/DET Banco/PROPN del/ADP Estado/NOUN", ["{Banco del Estado}"]),
        ("es", "un/DET bar/NOUN junto/ADJ al/ADP río/NOUN", ["bar", "río"]),
        ("es", "un/DET retraso/NOUN debido/ADJ a/ADP la/DET nieve/NOUN", ["retraso", "nieve"]),
        ("en", "a/DET house/NOUN close/NOUN to/ADP the/DET sea/NOUN", ["house", "sea"]),
        (
            "es",
            "con/ADP Ana/PROPN Botella/PROPN de/ADP Madrid/PROPN",
            ["{Ana Botella}", "{Madrid}"],
        ),
        ("es", "con/ADP Miguel/PROPN de/ADP Cervantes/PROPN", ["{Miguel de Cervantes}"]),
        (
            "es",
            "con/ADP Pedro/PROPN Martínez/PROPN de/ADP la/DET Rosa/PROPN",
            ["{Pedro Martínez de la Rosa}"],
        ),
        ("es", "en/ADP Castilla/PROPN y/CCONJ León/PROPN", ["{Castilla y León}"]),
        ("es", "con/ADP Ana/PROPN y/CCONJ León/PROPN", ["{Ana}", "{León}"]),
        (
            "es",
            "el/DET ministro/NOUN de/ADP Defensa/PROPN Juan/PROPN Ruiz/PROPN",
            ["ministro", "{Defensa}", "{Juan Ruiz}"],
        ),
        ("es", "el/DET Presidente/PROPN Ruiz/PROPN", ["Presidente", "{Ruiz}"]),
        ("es", "el/DET Gobierno/NOUN cayó/VERB", ["{Gobierno}"]),
        (
            "es",
            "el/DET siglo/NOUN XIX/PROPN de/ADP Felipe/PROPN II/NUM",
            ["siglo XIX", "{Felipe II}"],
        ),
        ("es", "Generales/PROPN y/CCONJ soldados/NOUN huyeron/VERB", ["Generales", "soldados"]),
        ("es", "Diccionarios/PROPN en/ADP venta/NOUN", ["Diccionarios", "venta"]),
        ("es", "Flores/PROPN habló/VERB", ["{Flores}"]),
        ("es", "Caracas/PROPN en/ADP venta/NOUN", ["{Caracas}", "venta"]),
        ("es", "un/DET poderoso/ADJ herbicida/ADJ ./PUNCT", ["herbicida"]),
        ("es", "el/DET primero/ADJ llegó/VERB", []),
        ("es", "SUBE/VERB EL/DET PAN/NOUN EN/ADP ESPAÑA/PROPN", ["PAN", "{ESPAÑA}"]),
        ("es", "vi/VERB a/ADP juan/PROPN pérez/PROPN", ["{juan pérez}"]),
        ("es", "vio/VERB La/DET casa/NOUN verde/ADJ", ["{La casa verde}", "casa verde"]),
        ("en", "the/DET Bank/PROPN of/ADP America/PROPN", ["{Bank of America}", "{America}"]),
        ("en", "Ann/PROPN Lee/PROPN of/ADP Ohio/PROPN", ["{Ann Lee}", "{Ohio}"]),
        (
            "en",
            "his/PRON income/NOUN tax/NOUN returns/NOUN",
            ["income tax returns", "income tax", "income"],
        ),
        ("en", "a/DET black/ADJ hole/NOUN", ["black hole"]),
        ("en", "a/DET new/ADJ kitchen/NOUN table/NOUN", ["new kitchen table", "kitchen"]),
        ("en", "high/ADJ blood/NOUN pressure/NOUN", ["high blood pressure", "blood"]),
        (
            "en",
            "old/ADJ income/NOUN tax/NOUN returns/NOUN",
            ["old income tax returns", "income tax", "income"],
        ),
        (
            "en",
            "a/DET young/ADJ high/ADJ school/NOUN teacher/NOUN",
            ["young high school teacher", "high school"],
        ),
        (
            "en",
            "to/ADP President/PROPN Lee/PROPN on/ADP Monday/PROPN",
            ["President", "{Lee}", "Monday"],
        ),
        ("en", "Great/PROPN Service/PROPN", ["Service"]),
        ("en", "he/PRON heard/VERB the/DET tapping/VERB ./PUNCT", ["tapping"]),
        ("en", "Thanks/NOUN for/ADP coming/VERB ./PUNCT", []),
        ("en", "the/DET risk/NOUN of/ADP flooding/VERB ./PUNCT", ["risk", "flooding"]),
        ("es", "Vale/INTJ ,/PUNCT gracias/NOUN por/ADP el/DET libro/NOUN", ["libro"]),
        ("fr", "Bravo/PROPN à/ADP la/DET troupe/NOUN", ["troupe"]),
        ("fr", "Elle/PRON dit/VERB un/DET merci/NOUN à/ADP tous/PRON", ["merci"]),
        ("fr", "le/DET minerai/NOUN de/ADP fer/NOUN", ["minerai de fer", "fer"]),
        ("fr", "le/DET premier/ADJ ministre/NOUN", ["premier ministre"]),
        (
            "fr",
            "la/DET Fédération/NOUN française/ADJ de/ADP judo/NOUN",
            ["{Fédération française de judo}"],
        ),
        ("fr", "la/DET rue/NOUN Ferrer/PROPN en/ADP 1953/NUM", ["rue Ferrer", "{Ferrer}", "1953"]),
    ],
)
def test_chunks(tagged, lang, text, expected):
    nlp, component = chunker(lang)
    assert shown(component(tagged(nlp, text))) == expected


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("es", "A/ADP pesar/NOUN del/ADP frío/NOUN", ["frío"]),
        ("es", "con/ADP gran/ADJ pesar/NOUN", ["pesar"]),
        ("es", "puso/VERB/poner un/DET freno/NOUN al/ADP gasto/NOUN", ["gasto"]),
        ("es", "puso/VERB/poner el/DET freno/NOUN al/ADP carro/NOUN", ["freno", "carro"]),
        ("es", "quitó/VERB/quitar un/DET freno/NOUN al/ADP carro/NOUN", ["freno", "carro"]),
        ("es", "llevó/VERB/llevar ayer/ADV a/ADP cabo/NOUN", []),
        ("es", "llevó/VERB/llevar || a/ADP cabo/NOUN", ["cabo"]),
        ("en", "it/PRON took/VERB/take place/NOUN in/ADP spite/NOUN of/ADP rain/NOUN", ["rain"]),
        ("fr", "à/ADP l’/DET instar/NOUN du/ADP roi/NOUN", ["roi"]),
        ("fr", "il/PRON a/VERB/avoir pas/ADV lieu/NOUN", []),
    ],
)
def test_idioms(tagged, lang, text, expected):
    nlp, component = chunker(lang)
    assert shown(component(tagged(nlp, text))) == expected


def test_the_papers_rule_takes_longest_runs_and_so_makes_the_papers_mistake(tagged):
    nlp, component = chunker("es", "paper")
    text = "nuestra/DET empresa/NOUN la/DET prisión/NOUN del/ADP cuadro/NOUN de/ADP la/DET que/PRON"
    assert shown(component(tagged(nlp, text))) == ["empresa la prisión del cuadro"]
    assert shown(component(tagged(nlp, "a/ADP pesar/NOUN de/ADP ello/PRON"))) == ["pesar"]


@pytest.mark.parametrize(
    ("lang", "text", "name"),
    [
        ("es", "Ayer leyó a Jean-Paul Sartre.", "Jean-Paul Sartre"),
        ("es", "Ayer leyó a J. R. R. Tolkien.", "J. R. R. Tolkien"),
        ("es", "Ayer leyó «Cien años de soledad».", "Cien años de soledad"),
        ("es", "Vive en Santiago\nde Compostela.", "Santiago\nde Compostela"),
        ("en", "She read Jean-Paul Sartre today.", "Jean-Paul Sartre"),
        ("en", "She works for Procter & Gamble now.", "Procter & Gamble"),
        ("en", "She went to St. John's College then.", "St. John's College"),
        ("fr", "Elle a lu Jean-Paul Sartre hier.", "Jean-Paul Sartre"),
        ("fr", "Elle vit en Côte d'Ivoire depuis peu.", "Côte d'Ivoire"),
    ],
)
def test_a_name_is_whole_however_it_is_tokenised(lang, text, name):
    assert f"{{{name}}}" in shown(analysed(lang)(text))


def test_after_a_trained_pipeline(load_md):
    nlp = load_md(exclude=["parser", "ner"])
    nlp.add_pipe("tesela_chunker")
    doc = nlp("Para llevarlo a cabo, leyó la novela de Martin Amis.")
    assert shown(doc) == ["novela", "{Martin Amis}"]


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Microsoft CEO Satya Nadella spoke.", "{Microsoft}|CEO|{Satya Nadella}"),
        ("en", "They met Prime Minister Keir Starmer.", "Prime Minister|{Keir Starmer}"),
        ("en", "We ate at McDonald's with Ann's dog.", "{McDonald's}|{Ann}|dog"),
        ("en", "She likes C++, C# and Google+.", "{C++}|{C#}|{Google+}"),
        ("en", "Oh, someone is the No. 2 player.", "player"),
        ("en", "He met Dutch painters.", "Dutch painters"),
        ("en", "i met barack obama in chicago", "{barack obama}|{chicago}"),
        ("en", "Write to ana@example.com or see www.bbc.co.uk.", ""),
        ("es", "Lee el capítulo IV del informe.", "capítulo|informe"),
        ("es", "Las FF. AA. desfilaron.", "{FF. AA.}"),
        ("es", "—¿Dónde está el perro? Es decir, ¿vosotros lo veis?", "perro"),
        ("es", "Habló el CEO de Microsoft Satya Nadella.", "CEO|{Microsoft}|{Satya Nadella}"),
        ("es", "ayer vi a pedro sánchez en madrid", "{pedro sánchez}|{madrid}"),
        ("es", "AYER LLEGÓ PEDRO SÁNCHEZ A LA CIUDAD", "{PEDRO SÁNCHEZ}|CIUDAD"),
        ("en", "Add the flour.", "flour"),
        ("en", "Leeds beat Everton 2-0.", "{Leeds}|{Everton}"),
        ("en", "He is the head of state.", "head of state|state"),
        ("en", "Heat the oven to 180°C.", "oven"),
        ("fr", "Chauffez le four à 180 °C.", "four"),
        ("es", "Gracias Luis.", "{Luis}"),
        ("fr", "Merci Sophie.", "{Sophie}"),
        ("fr", "Euh, où vas-tu ? Le lave-vaisselle fuit.", "lave-vaisselle"),
    ],
)
def test_only_nouns_and_whole_names(lang, text, expected):
    assert "|".join(shown(analysed(lang)(text))) == expected


def _footnoted(text, random):
    notes = ["", "", "[1]", "[2][13]", "[nota 4]"]
    return re.sub(r"(?<=\w\w[\w.,])(?= )", lambda _: random.choice(notes), text)


def _typeset(text, random):
    """With ligatures and odd apostrophes, in lines that break long words at the margin."""
    text = re.sub("(?<=\\w)['’](?=\\w)", lambda _: random.choice("´ʼ`"), text)
    paragraphs = []
    for paragraph in text.replace("fi", "ﬁ").replace("fl", "ﬂ").splitlines():
        lines = []
        while len(paragraph) > 60:
            cut = 60 if re.fullmatch("[a-z]{6}", paragraph[57:63]) else paragraph.rfind(" ", 0, 60)
            lines.append(paragraph[:cut] + "-" * (cut == 60))
            paragraph = paragraph[cut:].lstrip()
        paragraphs.append("\n".join([*lines, paragraph]))
    return "\n".join(paragraphs)


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
@pytest.mark.parametrize("spoil", [_footnoted, _typeset])
def test_print_gives_the_sentences_and_chunks_of_the_clean_text(examples, lang, spoil):
    def summary(text):
        doc = analysed(lang)(text)
        tokens = Tokens([doc])
        mentions = Mentions.from_chunks(tokens, [doc.spans["chunks"]], head="first")
        return mentions.key.tolist(), mentions.proper.tolist(), len(list(doc.sents))

    text = (examples / f"{lang}.txt").read_text("utf-8")
    assert summary(spoil(text, Random(0))) == summary(text)
