from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

import tesela
from tesela._framework.parts import cut
from tesela.extensions import read_notes, register_extensions

TEXT = (Path(__file__).parents[3] / "docs/examples/en.txt").read_text("utf-8")


@pytest.fixture(autouse=True, scope="module")
def extensions():
    register_extensions()


@given(st.lists(st.booleans(), min_size=1, max_size=200), st.integers(4, 40))
def test_parts_are_bounded_and_make_up_the_doc(opens, most):
    doc = Doc(Vocab(), [str(i) for i in range(len(opens))], sent_starts=[True, *opens[1:]])
    doc.spans["all"] = [doc[:]]
    parts = list(cut(doc, most))
    assert "".join(part.doc.text for part in parts) == doc.text
    for part, start in parts:
        assert 0 < len(part) <= most
        assert part[0].text == doc[start].text
        assert [len(span) for span in part.spans["all"]] == [len(part)]


def test_a_parse_is_kept_within_each_part():
    doc = Doc(Vocab(), list("abcdefgh"), heads=[1, 7, 1, 1, 5, 7, 5, 7], deps=["dep"] * 8)
    heads = [token.head.text for part in cut(doc, 5) for token in part.doc]
    assert heads == list("bbbbfhfh")


def answers(doc):
    notes = read_notes(doc, "types")
    return [
        (s.start, s.end, s.label_, s.kb_id_, n)
        for s, n in zip(doc.spans["types"], notes, strict=True)
    ]


@pytest.mark.parametrize("runs", [1, 2])
def test_a_book_gets_the_types_and_notes_of_its_parts(monkeypatch, runs):
    nlp = tesela.load("en")
    whole = answers(nlp(TEXT))
    for limit in ("WHOLE_TOKENS", "PART_TOKENS"):
        monkeypatch.setattr(f"tesela.component.{limit}", 100)
    doc = nlp(TEXT)
    for _ in range(runs - 1):
        nlp.get_pipe("tesela_voter")(doc)
    assert len(doc) > 200
    found = answers(doc)
    assert len({row[:4] for row in found} & {row[:4] for row in whole}) > 0.9 * len(whole)
    assert len(found) == len(doc.spans["chunks"]) == len(whole)
    assert all(row[4]["votes"] and "confidence" in row[4] for row in found if row[2] != "UNKNOWN")
    [copy] = DocBin(docs=[doc], store_user_data=True).get_docs(nlp.vocab)
    assert answers(copy) == found


def test_code_far_into_a_book_gets_no_types_and_hides_no_prose(monkeypatch):
    nlp, text = tesela.load("en"), f"{TEXT}\n\n```\nthe dog = a horse\n```\n\n{TEXT}"
    doc = nlp(text)
    whole = [(span.start, span.end) for span in doc.spans["types"]]
    for limit in ("WHOLE_TOKENS", "PART_TOKENS"):
        monkeypatch.setattr(f"tesela.component.{limit}", 600)
    doc = nlp(text)
    spans = doc.spans["types"]
    assert [(span.start, span.end) for span in spans] == whole
    assert not {"dog", "horse"} & {span.text for span in spans}
