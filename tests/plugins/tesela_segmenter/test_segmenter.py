import textwrap
from itertools import pairwise

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin, Span
from spacy.training import Example

import tesela
from tesela.corpus import Record
from tesela.errors import ConfigError, PipelineError
from tesela.languages import pack_resource
from tesela.network.builder import build_network
from tesela.parallel import PipelineSpec
from tesela.roles import GapJudge
from tesela_segmenter import model

METHODS = ["default", "paper"]


def texts_of(doc):
    return [" ".join(span.text.split()) for span in doc.spans["segments"]]


def starts(doc):
    return [span.start for span in doc.spans["segments"]]


def everything(doc):
    spans = [(s.start, s._.tesela_strength, s._.tesela_keywords) for s in doc.spans["segments"]]
    return spans, doc._.tesela_cohesion


def flat(paragraphs):
    return [" ".join(paragraph.split()) for paragraph in paragraphs]


def assert_tiles(doc):
    assert "".join(span.text_with_ws for span in doc.spans["segments"]) == doc.text
    assert all(len(span) for span in doc.spans["segments"])


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
@pytest.mark.parametrize(
    "lay_out",
    [
        " ".join,
        "\n".join,
        "\r\n\r\n".join,
        lambda parts: textwrap.fill(" ".join(parts), 60, break_on_hyphens=False),
    ],
    ids=["one line", "a line each", "blank lines", "hard-wrapped"],
)
def test_unrelated_subjects_are_parted_however_they_are_laid_out(
    segmenter, analysed, paragraphs, lang, lay_out
):
    parts = flat(paragraphs(lang))
    assert texts_of(segmenter(lang)(analysed(lay_out(parts), lang))) == parts


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
def test_one_subject_is_left_whole(segmenter, analysed, paragraphs, lang):
    for paragraph in flat(paragraphs(lang)):
        sentences = [sentence.text for sentence in analysed(paragraph, lang).sents]
        two_paragraphs = f"{' '.join(sentences[:2])}\n\n{' '.join(sentences[2:])}"
        for text in (paragraph, "\n".join(sentences), two_paragraphs):
            assert texts_of(segmenter(lang)(analysed(text, lang))) == [paragraph]


@pytest.mark.parametrize("method", METHODS)
def test_a_heading_stays_with_what_follows(segmenter, analysed, paragraphs, method):
    headings = ["Economía", "## Deportes", "Salud pública", "Naturaleza"]
    text = "\n\n".join(part for pair in zip(headings, paragraphs(), strict=True) for part in pair)
    found = texts_of(segmenter(method=method, segments=99)(analysed(text)))
    assert all(any(t.startswith(f"{heading} ") for t in found) for heading in headings)


def test_a_heading_opens_a_segment_unless_layout_is_off(segmenter, analysed, paragraphs):
    sentences = [sentence.text for sentence in analysed(flat(paragraphs())[0]).sents]
    text = f"{' '.join(sentences[:2])}\n\nLos tipos de interés\n\n{' '.join(sentences[2:])}"
    assert texts_of(segmenter()(analysed(text)))[1].startswith("Los tipos de interés")
    assert len(starts(segmenter(layout=False)(analysed(text)))) == 1


@pytest.mark.parametrize("method", METHODS)
def test_higher_granularity_only_adds_boundaries(segmenter, analysed, paragraphs, method):
    doc = analysed(" ".join(paragraphs()))
    cuts = [set(starts(segmenter(method=method, granularity=g)(doc))) for g in (0, 0.3, 0.5, 1)]
    assert cuts[0] == {0}
    assert all(coarse <= fine for coarse, fine in pairwise(cuts))
    assert len(cuts[-1]) > 4
    assert cuts[-1] <= {sentence.start for sentence in doc.sents}


@pytest.mark.parametrize("method", METHODS)
def test_a_wanted_number_is_met_as_far_as_sentences_go(segmenter, analysed, paragraphs, method):
    doc = analysed(" ".join(paragraphs()))
    counts = [len(starts(segmenter(method=method, segments=n)(doc))) for n in (1, 2, 7, 500)]
    assert counts == [1, 2, 7, len(list(doc.sents))]


@pytest.mark.parametrize("method", METHODS)
def test_max_tokens_holds_without_punctuation(segmenter, analysed, method):
    doc = segmenter(method=method, max_tokens=64)(analysed("gato perro casa " * 200))
    assert max(map(len, doc.spans["segments"])) <= 64
    assert_tiles(doc)


def test_segments_have_strengths_keywords_and_a_curve(segmenter, analysed, paragraphs):
    doc = segmenter(keywords=8)(analysed(" ".join(paragraphs())))
    segments, curve = doc.spans["segments"], doc._.tesela_cohesion
    assert all(0.5 < span._.tesela_strength <= 1 for span in segments)
    assert [len(span._.tesela_keywords) for span in segments] == [8] * 4
    assert "inflación" in segments[0]._.tesela_keywords
    assert "gol" in segments[1]._.tesela_keywords
    assert curve["offsets"] == [sentence.start_char for sentence in doc.sents][1:]
    lowest = sorted(zip(curve["values"], curve["offsets"], strict=True))[:3]
    assert {offset for _, offset in lowest} == {span.start_char for span in list(segments)[1:]}
    [copy] = DocBin(docs=[doc], store_user_data=True).get_docs(doc.vocab)
    assert list(copy.spans["segments"][1]._.tesela_keywords) == segments[1]._.tesela_keywords


PIECES = ["El gato duerme.", "Marcó un gol", " ", "\n", "\n\n", "Título\n", ".", "# ", "1999 ", "¿"]
any_text = st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=25).map("".join)


@pytest.mark.parametrize("method", METHODS)
@given(texts=st.lists(any_text, max_size=4), most=st.none() | st.integers(1, 9))
def test_segments_tile_any_text_in_any_batch(segmenter, analysed, method, texts, most):
    component = segmenter(method=method, max_tokens=most)
    for text, doc in zip(texts, component.pipe(map(analysed, texts)), strict=True):
        assert_tiles(doc)
        assert everything(doc) == everything(component(analysed(text)))
        assert all(len(span) <= (most or len(doc)) for span in doc.spans["segments"])


def test_a_book_is_cut_alike_in_blocks_and_in_any_batch(
    segmenter, analysed, paragraphs, monkeypatch
):
    """The curve cannot be exactly that of the book at once.

    The best partition into long segments depends on where the text starts, however far back that
    is. A block sees only its margin, which keeps the memory bounded.
    """
    chapters = [*paragraphs(), *paragraphs("en"), *paragraphs("fr")]
    docs = [analysed(" ".join(chapters * times)) for times in (1, 40, 2)]
    whole = [(starts(doc), doc._.tesela_cohesion["values"]) for doc in segmenter().pipe(docs)]
    monkeypatch.setattr(model, "_BLOCK", 1024)
    alone = [everything(segmenter()(doc)) for doc in docs]
    assert [everything(doc) for doc in segmenter().pipe(docs)] == alone
    for doc, (cuts, curve) in zip(docs, whole, strict=True):
        assert starts(doc) == cuts
        assert doc._.tesela_cohesion["values"] == pytest.approx(curve, abs=0.1)


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
@pytest.mark.parametrize(
    "order", [[0, 1, 0, 2, 0, 3], [1, 2] * 3, [0, 1, 2, 3] * 3, [0, 1, 2, 3] * 10]
)
@pytest.mark.parametrize("glue", [" ", "\n\n"])
def test_a_repeated_passage_erases_no_boundary(segmenter, analysed, paragraphs, lang, order, glue):
    parts = [flat(paragraphs(lang))[index] for index in order]
    assert texts_of(segmenter(lang)(analysed(glue.join(parts), lang))) == parts


def test_a_tagger_without_sentences_is_enough(segmenter, analysed, paragraphs):
    parts = flat(paragraphs())
    doc = analysed(" ".join(parts))
    columns = {"words": "text", "spaces": "whitespace_", "pos": "pos_", "lemmas": "lemma_"}
    bare = Doc(doc.vocab, **{k: [getattr(t, v) for t in doc] for k, v in columns.items()})
    assert texts_of(segmenter()(bare)) == parts


def test_after_spacys_own_pipeline(load_md, paragraphs):
    nlp = load_md(exclude=["ner"])
    nlp.add_pipe("tesela_segmenter")
    assert texts_of(nlp("\n\n".join(paragraphs()))) == flat(paragraphs())


@pytest.mark.parametrize("resource", ["network", "segmenter"])
def test_a_tiny_network_or_another_languages_model_still_part_subjects(
    segmenter, analysed, paragraphs, tmp_path, resource
):
    path = pack_resource("en", "segmenter")
    if resource == "network":
        records = [Record("", "El barco llegó al puerto. El barco salió del puerto.")]
        build_network(records, PipelineSpec("es"), path := tmp_path, options={"dimensions": 5})
    doc = segmenter(resources={resource: str(path)}, segments=4)(analysed("\n".join(paragraphs())))
    if resource == "segmenter":
        assert texts_of(doc) == flat(paragraphs())
        return
    # With a network of two words, only repetition and openings are left to go by, and one of the
    # three boundaries may be missed. Boundaries are counted, not whole segments: missing the
    # middle one spoils three segments out of four, and missing another only two.
    openings = {doc.text.index(paragraph) for paragraph in paragraphs()[1:]}
    assert len(openings & {span.start_char for span in doc.spans["segments"]}) >= 2


def test_mistakes_are_named(segmenter):
    with pytest.raises(ConfigError, match=r"min_tokens \(9\) is more than max_tokens"):
        segmenter(min_tokens=9, max_tokens=8)
    with pytest.raises(ConfigError, match="network is for 'en'"):
        segmenter(resources={"network": str(pack_resource("en", "network"))})
    with pytest.raises(PipelineError, match="part-of-speech"):
        segmenter()(spacy.blank("es")("Hola."))


def test_scores_under_evaluate(paragraphs):
    nlp = tesela.load("es", config={"pipeline": ["tesela_analyser", "tesela_segmenter"]})
    text = " ".join(flat(paragraphs()))
    gold = nlp(text)
    first, second, *_ = gold.spans["segments"]
    gold.spans["segments"] = [first, Span(gold, second.start, len(gold))]
    assert nlp.evaluate([Example(nlp.make_doc(text), gold)])["segments_f"] == pytest.approx(0.5)


def test_gap_strengths_are_those_that_the_segments_are_cut_by(segmenter, analysed, paragraphs):
    component, doc = segmenter(), analysed(" ".join(paragraphs()))
    assert isinstance(component, GapJudge)
    blank, gaps = component.gap_strengths([analysed(""), doc])
    assert not len(blank.token)
    assert gaps.offset.tolist() == [sentence.start_char for sentence in doc.sents][1:]
    assert gaps.token[gaps.strength > 0.5].tolist() == starts(component(doc))[1:]
