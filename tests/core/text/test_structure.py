import textwrap

import pytest

import tesela
from tesela.corpus import Record, make_doc
from tesela.text import blank
from tesela.text.layout import Layout
from tesela.text.markdown import markdown_parts
from tesela.text.pages import running_lines
from tesela.tokens import Tokens

PROSE = "The river rose in the night. By morning it had reached the bridge, and the road was shut."
BLANK = {lang: blank(lang) for lang in ("en", "es", "fr")}
SERIES = [
    ("en", ["1. Definitions.", "2. Rent.", "3. Ending the Lease."]),
    ("en", ["Article 1", "ARTICLE II - RENT", "Section 3. Notices; Waiver."]),
    ("en", ["IV. Term.", "4.1 Start of the term.", "§ 5. Repairs.", "7) Governing Law."]),
    ("es", ["Artículo 1. Objeto.", "Art. 2.º Ámbito de aplicación.", "Artículo 2 bis. Plazos."]),
    ("es", ["PRIMERA.- Objeto.", "SEGUNDA.- Duración del contrato.", "Cláusula tercera. Renta."]),
    ("es", ["Artículo único.", "Disposición final primera. Entrada en vigor.", "ANEXO I", "ANEXO"]),
    ("fr", ["Article 1er.", "Article L. 121-2", "Art. 3. – Durée du bail."]),
    ("fr", ["Article premier : Objet.", "ARTICLE 2 – LOYER.", "3. Durée du bail."]),
]


def paths(text, lang="en"):
    tokens = Tokens([BLANK[lang](text)])
    return Layout.of(tokens).paths(tokens)


@pytest.mark.parametrize(("lang", "titles"), SERIES)
@pytest.mark.parametrize("gap", ["\n\n", "\n", "\r\n\r\n  "])
@pytest.mark.parametrize("body", [PROSE, textwrap.fill(f"{PROSE} {PROSE}", 60)])
def test_numbered_headings(lang, titles, gap, body):
    text = gap.join(part for title in titles for part in (title, body))
    assert [path[-1] for path in paths(text, lang)] == titles


@pytest.mark.parametrize(
    ("lang", "titles"),
    [
        *SERIES,
        ("en", ["2. Grant of Patent License.", "3. Trademarks.", "Section 4."]),
        ("es", ["Artículo 1.", "Artículo 2.-", "TERCERO.-"]),
    ],
)
def test_each_opens_a_segment_even_if_its_text_runs_on(pipeline, lang, titles):
    parts = [f"{title}{' ' if title[-1] in '.-' else chr(10)}{PROSE} {PROSE}" for title in titles]
    doc = pipeline(lang)("\n\n".join(parts))
    starts = {segment.start_char for segment in doc.spans["segments"]}
    assert starts >= {doc.text.index(title) for title in titles}
    assert not any(s.text.strip().endswith(tuple(titles)) for s in doc.spans["segments"])


@pytest.mark.parametrize(
    "lines",
    [
        ["1. Buy the milk.", "2. Walk the dog.", "3. Go home."],
        ["Article 1 Scope", "Article 2 Terms", "Article 3 Rent", "Article 4 Notice"],
        ["Article 5 of the lease says so."],
        ["Section 2, above, applies."],
        ["First: we eat."],
        ["One. Two. Three."],
        ["1. Smith J. On the flooding of rivers. Leeds, 1999.", "2. Jones K. Bridges. York, 2001."],
        ["3.5 Million people live there, and most of them work in the port or in the mills."],
        ["Ana: ok", f"Luis: {PROSE}", "[12:01] Ana: Fine then", f"[12:02] Luis: {PROSE}"],
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_what_only_looks_like_one(lines, gap):
    assert paths(gap.join([PROSE, *lines, PROSE])) == []


def test_an_articles_text_may_follow_its_number():
    text = f"Artículo 3.º {PROSE}\nArtículo 4 {PROSE}"
    assert paths(text, "es") == [("Artículo 3.º",), ("Artículo 4",)]


def test_divisions_nest_by_rank():
    lines = [
        "Artículo 1.",
        PROSE,
        "TÍTULO I",
        "De los ríos",
        "CAPÍTULO PRIMERO",
        "Usos",
        "Artículo 2.",
    ]
    found = paths("\n\n".join([*lines, PROSE, "TÍTULO II", PROSE]), "es")
    assert found[-2:] == [
        ("TÍTULO I De los ríos", "CAPÍTULO PRIMERO Usos", "Artículo 2."),
        ("TÍTULO II",),
    ]


def paged(number, body, feed):
    return f"ACME Annual Report\n\n{body}\n\nPage {number} of 4\n{feed}"


@pytest.mark.parametrize("feed", ["\f", "\n"])
def test_running_headers_are_no_headings(feed):
    bodies = [textwrap.fill(f"{word} came. {f'{PROSE} ' * 12}{word} left.", 70) for word in "ABCD"]
    bodies[2] = f"The Floods\n\n{bodies[2]}"
    text = "".join(paged(number, body, feed) for number, body in enumerate(bodies, 1))
    assert paths(text) == [("The Floods",)]


def test_a_sentence_and_a_heading_go_on_over_the_page(pipeline):
    bodies = [f"{PROSE}\nThe baker sold all of the", "bread to a nurse.\n\n2. Rent.", PROSE, "End."]
    doc = pipeline("en")("".join(paged(n, body, "\f") for n, body in enumerate(bodies, 1)))
    assert any("baker" in sentence.text and "nurse" in sentence.text for sentence in doc.sents)
    [rent] = [segment for segment in doc.spans["segments"] if segment.text.startswith("2. Rent.")]
    assert rent._.tesela_pages[0] == 2 and "river" in rent.text
    nouns = {noun.text: noun._.tesela_pages for noun in doc.spans["types"]}
    assert nouns["nurse"] == (2, 2) and not any("ACME" in noun or "Page" in noun for noun in nouns)


def test_only_one_line_of_a_page_counts_the_pages():
    pages = [
        ["ACME", f"Lesson {n}", f"{word} text.", f"- {n} -"] for n, word in enumerate("ABCD", 1)
    ]
    assert running_lines(pages) == [{0, 3}] * 4
    assert running_lines([["Only a title", "Text."]]) == [set()]


@pytest.mark.parametrize("fence", ["```", "~~~"])
def test_code_is_not_cut_and_has_no_types_or_keywords(fence):
    code = (
        f"{fence}bash\npython -m venv\n\n# The doctor buys a horse\nride horse\n\n# Stop\n{fence}"
    )
    settings = {"components": {"tesela_segmenter": {"granularity": 1}}}

    doc = tesela.load("en", config=settings)(f"# Install\n\n{PROSE}\n\n{code}\n\n{PROSE}")
    assert sum(code in segment.text for segment in doc.spans["segments"]) == 1
    words = [word for segment in doc.spans["segments"] for word in segment._.tesela_keywords]
    words += [noun.text for noun in doc.spans["types"]]
    assert "river" in words and not {"doctor", "horse", "python"} & set(words)


def test_markup_has_no_types_whatever_went_before(pipeline):
    nlp, text = pipeline("en"), "The nurse calls `the doctor` about [a horse](see/the horse)."
    assert "doctor" in [noun.text for noun in nlp(text).spans["types"]]
    doc = nlp(make_doc(nlp, Record("a", text, structure=markdown_parts(text))))
    assert [noun.text for noun in doc.spans["types"]] == ["nurse", "horse"]


def test_an_underline_or_an_open_fence_is_no_code():
    for text in (f"Floods\n~~~~~~\n\n{PROSE}\n\nBoats\n~~~~~~\n\n{PROSE}", f"```\n{PROSE}"):
        assert not Layout.of(Tokens([BLANK["en"](text)])).joined.any()
