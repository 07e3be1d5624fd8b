"""A small corpus with given types, so that no test here turns on the voter."""

import re

import pytest

from tesela.corpus import Record
from tesela.parallel import PipelineSpec
from tesela.patterns import Index, build_index

TYPES = {
    "Human": "abuela sastre actriz niña monja tenor",
    "Garment": "camisa falda vestido chaleco bufanda",
    "Performance": "actuación recital",
    "Furniture": "banco",
    "Business Enterprise": "bancos",
    "Dog": "perro",
}
TYPE_OF = {word: type_ for type_, words in TYPES.items() for word in words.split()}
TEXTS = {
    "novel": [
        "La abuela bordó una camisa.",
        "El sastre bordó una camisa y compró una falda.",
        "La monja bordó un vestido.",
        "La niña bordó una falda.",
        "La abuela compró una camisa. El perro mordió el banco.",
    ],
    "news": [
        "La actriz bordó su actuación.",
        "El tenor bordó su recital.",
        "La niña bordó su actuación.",
        "La actriz bordó un chaleco.",
        "El tenor compró los bancos. La monja compró una camisa. La niña es feliz.",
    ],
}


@pytest.fixture(scope="session")
def record():
    def make(text, id_="a", **meta):
        words = (word for word in re.finditer(r"\w+", text) if word[0] in TYPE_OF)
        spans = [{"start": w.start(), "end": w.end(), "label": TYPE_OF[w[0]]} for w in words]
        return Record(id_, text, meta, spans={"types": spans})

    return make


@pytest.fixture(scope="session")
def records(record):
    return [
        record(text, f"{genre}{number}", genre=genre)
        for genre, texts in TEXTS.items()
        for number, text in enumerate(texts)
    ]


@pytest.fixture(scope="session")
def spec():
    return PipelineSpec("es")


@pytest.fixture(scope="session")
def folder(records, spec, tmp_path_factory):
    path = tmp_path_factory.mktemp("indexes") / "año #1?"
    build_index(records, spec, path)
    return path


@pytest.fixture(scope="session")
def index(folder):
    with Index(folder) as opened:
        yield opened
