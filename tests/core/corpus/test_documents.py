import csv
import io
import json
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tesela.corpus import read_corpus
from tesela.errors import TeselaWarning
from tesela.parallel import PipelineSpec, annotate_corpus
from tesela_formats.documents import docx

LEASE = Path(__file__).parents[2] / "fixtures" / "documents" / "lease"  # Saved by LibreOffice.
SRT = (
    "1\n00:00:01,000 --> 00:00:04,000\n{\\an8}<i>The doctor went to the</i>\n"
    '<font color="red">hospital with his dog.</font>\n\n'
    "2\n01:00:05,000 --> 01:00:08,500\n- Is x < y and 3 > 2?\n- Since 1984\n"
)
PICTURE = "q 500 0 0 700 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def parts(record, *kinds):
    found = (part for part in record.structure if part.kind in kinds)
    return [(record.text[part.start : part.end], part.value) for part in found]


def pdf(*pages, trailer=""):
    """A PDF with these content streams. PDFium works out the missing table of offsets."""
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    for page in pages:
        contents = f"/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{font}{contents}>>")
        objects.append(f"<</Length {len(page)}>>stream\n{page}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def printed(*lines):
    return "BT /F 10 Tf 12 TL 50 700 Td " + " ".join(f"({line})'" for line in lines) + " ET"


def test_html_gives_what_a_reader_sees(read):
    content = """<!DOCTYPE html><title>Caf&eacute;</title><style>p {}</style>
    <nav><a>Home</a></nav><h1>The <em>river</em></h1><script>let a = "<p>";</script>
    <p>It  rose,<br>and <code>run()</code>
    failed.<p hidden>No.<ol start=3><li>One<li><p>Two</ol><h2><div>Tolls</div></h2>
    <table><tr><th>Boat<th>Toll<tr><td><p>Barge<td></table><pre>
  a &lt; b\n\n  c</pre><table><tr><td><h2>Laid out</h2><td>Text.</table><footer>©</footer>"""
    [record], errors = read("page", content)
    assert (record.meta, errors) == ({"title": "Café"}, [])
    assert record.text == (
        "The river\n\nIt rose,\nand run() failed.\n\n3. One\n4. Two\n\nTolls\n\n"
        "Boat | Toll\nBarge |\n\n  a < b\n\n  c\n\nLaid out\n\nText."
    )
    assert parts(record, "heading") == [("The river", 1), ("Tolls", 2), ("Laid out", 2)]
    blocks = ["run()", "Boat | Toll\nBarge |", "a < b\n\n  c"]
    assert [text for text, _ in parts(record, "markup", "table", "code")] == blocks


@pytest.mark.parametrize(
    ("encoding", "declared", "text"),
    [
        ("utf-8", "", "El niño"),
        ("cp1252", "", "El niño"),
        ("utf-16", "", "El niño"),
        ("iso-8859-15", '<meta charset="iso-8859-15">', "Un cœur à 5 €"),
        ("cp1252", '<meta charset="iso-8859-1">', "It’s a café"),
        ("utf-8", '<meta charset="iso-8859-1">', "El niño comió"),
        ("utf-8", '<?xml version="1.0" encoding="utf-8"?>', "El niño"),
    ],
)
def test_html_in_its_encoding(read, encoding, declared, text):
    assert read("a.html", f"{declared}<p>{text}</p>".encode(encoding))[0][0].text == text


def test_a_button_is_read_only_in_a_heading(read):
    content = "<h2><button>Refunds?</button></h2><p>Write to us.<button>Send</button>"
    assert read("a.html", content)[0][0].text == "Refunds?\n\nWrite to us."


def test_deep_html_loses_nothing(read):
    records, errors = read("a.html", "<div>" * 5000 + "Deep." + "</div>" * 5000 + "<p>After.")
    assert errors or records[0].text == "Deep.\n\nAfter."


TAGS = ["p", "pre", "h1", "table", "tr", "td", "ol", "li", "code", "nav", "title", "br", "div"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["word ", "\n", *(f"<{s}{t}>" for t in TAGS for s in ("", "/"))])))
def test_any_tag_soup_is_read(read, bits):
    [record], errors = read("a.html", "".join(bits))
    assert not errors and all(0 <= p.start < p.end <= len(record.text) for p in record.structure)
    if not {"<nav>", "<title>"} & set(bits):
        assert record.text.count("word") == bits.count("word ")


@pytest.mark.parametrize("kind", [".docx", ".pdf"])
def test_an_office_document(read, kind):
    [record], errors = read("unnamed", LEASE.with_suffix(kind).read_bytes())
    titles = [("Lease of a Bakery", 1), ("1. Premises", 2), ("2. Rent", 2), ("3. Repairs", 2)]
    assert parts(record, "heading") == titles and not errors
    assert "the store room behind it, for use as a bakery and a café and" in record.text
    assert "Lettings" not in record.text and "Page" not in record.text
    if kind == ".pdf":
        assert [(text[:7], page) for text, page in parts(record, "page")] == [
            *(("Lease o", 1), ("2. Rent", 2), ("3. Repa", 3))
        ]
    else:
        assert parts(record, "table") == [("Item | Cost\nChimney | 80", None)]


def test_a_paragraph_goes_on_over_a_page_and_a_picture_is_reported(read):
    first = printed(
        "The baker sold all of the bread that he had, and all of the ca-", "kes, to the"
    )
    content = pdf(first, printed("nurse who lived over the shop with her mother and her two sons."))
    [record], _ = read("a.pdf", content)
    assert "ca-\nkes, to the nurse" in record.text
    with pytest.warns(TeselaWarning, match="scanned or are pictures, and gave no text: 2"):
        assert read("a.pdf", pdf(first, PICTURE, printed("The end.")))[0]


ENCRYPTION = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", pdf(PICTURE, PICTURE), "this PDF is scanned"),
        ("a.pdf", pdf(f"{PICTURE} {printed('Scanned by ACME')}"), "this PDF is scanned"),
        ("a.pdf", pdf(printed("Hello"), trailer=ENCRYPTION), "this PDF is encrypted"),
        ("a.pdf", pdf(""), "has no text"),
        ("a.pdf", LEASE.with_suffix(".pdf").read_bytes()[:5000], "damaged"),
        ("a.pdf", b"", "not a PDF"),
        ("a.docx", LEASE.with_suffix(".docx").read_bytes()[:3000], "damaged"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + bytes(99), "encrypted, or in Word's old format"),
        ("a.html", b"<div id=app></div><script src=a.js></script>", "until its scripts run"),
        ("a.srt", b"Hello there.", "this is not SRT"),
        ("a.vtt", b"Hello there.", "this is not WebVTT"),
        ("a.vtt", b"WEBVTT\n\n00:01.000 --> soon\nHello.\n", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_says_why(read, name, content, cause):
    records, [error] = read(name, content)
    assert not records and error.startswith(f"{name}: ") and cause in error


def test_a_docx_may_unpack_only_so_far_but_its_pictures_do_not_count(read, monkeypatch):
    content = io.BytesIO(LEASE.with_suffix(".docx").read_bytes())
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/media/big.png", bytes(5_000_000))
    monkeypatch.setattr(docx, "MAX_UNPACKED", 2_000_000)
    assert read("a.docx", content.getvalue())[0]
    monkeypatch.setattr(docx, "MAX_UNPACKED", 2000)
    assert "may unpack to at most 2,000 bytes" in read("a.docx", content.getvalue())[1][0]


@pytest.mark.parametrize(
    ("name", "library"),
    [("a.pdf", "pypdfium2"), ("a.docx", "mammoth"), ("a.srt", "pysubs2"), ("a.vtt", "webvtt")],
)
def test_a_missing_library_names_the_extra(read, monkeypatch, name, library):
    monkeypatch.setitem(sys.modules, library, None)
    [error] = read(name, "text")[1]
    assert error.startswith(name) and error.endswith(f"{library}: pip install 'tesela[documents]'")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_srt(read, encoding):
    [record], _ = read("film", SRT.replace("\n", "\r\n").encode(encoding))
    assert parts(record, "cue") == [
        ("The doctor went to the hospital with his dog.", [1, 4]),
        ("- Is x < y and 3 > 2?\n\n- Since 1984", [3605, 3608.5]),
    ]


def test_webvtt(read):
    content = (
        "WEBVTT\nKind: captions\n\nSTYLE\n::cue {color: red}\n\nintro\n"
        "00:01.000 --> 00:04.000 align:start\n<v Ana>Salt &amp; <c.red>pep<00:00:02.000>per</c></v>"
        "\n\nNOTE Not said.\n\na-1\n00:04.000 --> 00:05.000\n<v Ana>please.\n\n"
        "00:05.000 --> 00:06.000\n<v.loud Luis Paz>No.\n\n00:06.000 --> 00:07.000\n\n"
    )
    [record], errors = read("talk", content)
    assert (record.text, errors) == ("Ana: Salt & pepper please.\n\nLuis Paz: No.", [])


def test_rolling_captions_are_said_once(read):
    cues = [(0, 2, " \nso we went"), (2, 2.01, "so we went\n "), (2.01, 4, "so we went\nto town")]
    content = "".join(f"00:{a:06.3f} --> 00:{b:06.3f}\n{text}\n\n" for a, b, text in cues)
    [record], _ = read("a.vtt", f"WEBVTT\n\n{content}")
    assert parts(record, "cue") == [("so we went", [0, 2]), ("to town", [2.01, 4])]


def test_every_output_says_a_segments_pages_or_times(tmp_path):
    (tmp_path / "a.srt").write_text(SRT.partition("\n\n")[0])

    documents = LEASE.with_suffix(".pdf"), tmp_path / "a.srt"

    def written(name, inputs=documents):
        annotate_corpus(read_corpus(inputs), PipelineSpec("en"), tmp_path / name)
        return (tmp_path / name).read_text("utf-8-sig", "replace")

    lease, film = map(json.loads, written("a.jsonl").splitlines())
    assert [segment["pages"] for segment in lease["segments"]][:3] == [[1, 1], [2, 2], [3, 3]]
    assert film["segments"][0]["times"] == [1, 4] and "dog" in [
        film["text"][noun["start"] : noun["end"]] for noun in film["types"]
    ]
    time = "0:00:01.000-0:00:04.000"
    rows = list(csv.DictReader(io.StringIO(written("a.csv"))))
    assert {(row["pages"], row["times"]) for row in rows} >= {("2", ""), ("", time)}
    for name, marks in {
        "a.txt": (", page 2, ", f", {time}, "),
        "a.conllu": ("Pages=2", f"Times={time}"),
        "a.vert": ('pages="2"', f'times="{time}"'),
    }.items():
        assert all(map(written(name).__contains__, marks))
    written("a.spacy")
    for name in ("a.jsonl", "a.spacy"):
        again = [json.loads(line) for line in written("b.jsonl", tmp_path / name).splitlines()]
        assert [row["segments"] for row in again] == [lease["segments"], film["segments"]]
