import io
import json
from html import unescape

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, Span

from tesela.corpus import annotate_records, read_corpus
from tesela.report import HtmlWriter, show
from tesela.report.curve import Curve


def marks(page):
    return [(mark.text_content(), mark.get("data-type")) for mark in page.iter("mark")]


def test_segments_carry_their_domain_keywords_and_text(doc, html_of):
    first, second = lxml.html.fromstring(html_of(doc)).find_class("segment")
    assert "Paseos" in first.text_content() and "museo, calle" in first.text_content()
    assert first.find_class("text")[0].text_content() == doc[:10].text
    for words in ("No domain", "Keywords: tormenta", "Boundary strength: 0.80"):
        assert words in second.text_content()


def test_spans_nest_and_share_the_colour_of_their_top_level_type(doc, html_of):
    page = lxml.html.fromstring(html_of(doc))
    found = {mark.get("data-type"): mark for mark in page.iter("mark")}
    assert marks(found["Building"]) == [("Museo de Lima", "Building"), ("Lima", "Location")]
    colours = [found[name].get("class") for name in ("Human", "Dog", "Event", "Group", "UNKNOWN")]
    assert colours[0] == colours[1] and len(set(colours)) == 4


@given(
    words=st.lists(st.text("a<>&\"'/ñ😀", min_size=1, max_size=4), min_size=1, max_size=12),
    pairs=st.lists(st.tuples(st.integers(0, 11), st.integers(1, 5)), max_size=8),
    cut=st.integers(0, 11),
)
def test_any_spans_leave_the_text_whole(blank, html_of, words, pairs, cut):
    doc = Doc(blank.vocab, words=words)
    doc.spans["segments"] = [span for span in (doc[:cut], doc[cut:]) if len(span)]
    spans = [(start, min(start + size, len(doc))) for start, size in pairs if start < len(doc)]
    doc.spans["types"] = [Span(doc, start, end, '"><b>') for start, end in spans]
    html = html_of(doc)
    page = lxml.html.fromstring(html)
    assert " ".join(text.text_content() for text in page.find_class("text")) == " ".join(words)
    assert [label for _, label in marks(page)] == ['"><b>'] * len(spans)
    assert html.count("<mark ") == html.count("</mark>")


def test_the_curve_has_a_band_for_each_segment_and_is_thinned():
    cohesion = {"offsets": list(range(100_000)), "values": [at % 977 for at in range(100_000)]}
    curve = Curve.of(cohesion, [0, 25_000, 100_000])
    assert curve.bands == [(0, 25), (25, 75)]
    assert 300 < len(curve.points.split()) < 500
    assert Curve.of({"offsets": [0, 5], "values": [2, 1]}, [0, 10]).points == "0.000,24 50.000,58"
    assert Curve.of(None, [0, 0]) is None


@pytest.mark.parametrize("texts", [[], [""], [" \n"], ["Hola"]])
def test_the_writer_takes_the_least_of_inputs(pipeline, texts):
    nlp, file = pipeline("es"), io.BytesIO()
    HtmlWriter().write(nlp, [HtmlWriter().encode(nlp, [doc]) for doc in nlp.pipe(texts)], file)
    assert len(lxml.html.fromstring(file.getvalue()).findall(".//article")) == len(texts)


def test_annotate_writes_the_report_for_an_html_output(cli, examples, tmp_path):
    ended = cli("annotate", examples / "es.txt", "--lang", "es", "-o", tmp_path / "report.html")
    assert ended.returncode == 0, ended.stderr
    page = lxml.html.parse(tmp_path / "report.html").getroot()
    assert len(page.find_class("band")) == len(page.find_class("segment")) > 1
    assert page.find_class("words") and len(marks(page)) > 100
    assert not page.xpath("//*[@src or @href[not(starts-with(., 'data:'))]]")


def test_a_doc_shows_in_a_notebook_without_its_pipeline(doc, tmp_path):
    report = show(doc)
    frame = lxml.html.fragment_fromstring(report._repr_html_())
    assert frame.tag == "iframe" and "allow-same-origin" not in frame.get("sandbox")
    assert report.html in unescape(report._repr_html_())
    assert '<mark class="c0 line0" tabindex="0" data-type="Dog"' in report.html
    report.save(tmp_path / "page.html")
    assert (tmp_path / "page.html").read_text("utf-8") == report.html


def test_the_ipython_extension_displays_annotated_docs(doc, blank, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shell = pytest.importorskip("IPython").InteractiveShell()
    shell.display_formatter.formatters["text/html"].enabled = True
    shell.extension_manager.load_extension("tesela.report")
    assert "<iframe" in shell.display_formatter.format(doc)[0]["text/html"]
    assert "text/html" not in shell.display_formatter.format(blank("Hola"))[0]


def test_a_note_names_the_words_that_decided(pipeline):
    nlp = pipeline("es")
    page = lxml.html.fromstring(
        HtmlWriter().encode(nlp, [nlp("El banco le negó la hipoteca.")]).decode()
    )
    (*_, grounds), _ = json.loads(page.find_class("notes")[0].text)["notes"]
    assert "“hipoteca”" in grounds.splitlines()[0]


def test_a_segment_of_subtitles_has_its_times(pipeline, tmp_path):
    (tmp_path / "film.srt").write_text("1\n00:01:05,200 --> 00:01:09,000\nEl perro ladra.\n")
    docs = annotate_records(pipeline("es"), list(read_corpus(tmp_path / "film.srt")))
    assert "Times: 0:01:05.200-0:01:09.000" in show(docs).html
