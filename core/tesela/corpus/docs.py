"""Make Docs of records and annotate them, keeping what their files already say."""

from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from tesela.corpus.records import Record
from tesela.corpus.spans import set_spans
from tesela.errors import InputError
from tesela.extensions import NOTES, set_kind
from tesela.roles import SpanWriter, players, writers_of

if TYPE_CHECKING:
    from tesela.splitting import Limit

Wanted = Callable[[list[Doc]], Collection[int]]

_GIVEN: list[int | str] = ["LEMMA", "POS", "TAG", "MORPH"]


def make_doc(nlp: Language, record: Record, *, keep_annotations: bool = True) -> Doc:
    """The record as a Doc, with its id, its metadata and any tokens, segments and types."""
    try:
        refuse_too_long(nlp, record.text)
    except ValueError as error:
        raise InputError(f"{record.where or record.id}: {error}") from None
    doc = nlp.make_doc(record.text) if record.tokens is None else _from_tokens(nlp, record.tokens)
    doc.user_data.update(record.user_data)
    doc._.tesela_id, doc._.tesela_meta = record.id, record.meta
    if record.structure is not None:
        doc._.tesela_structure = [list(part) for part in record.structure]
    for key, rows in record.spans.items():
        if keep_annotations or key not in NOTES:
            set_spans(doc, key, rows)
    return doc


def refuse_too_long(nlp: Language, text: str) -> None:
    """Raise `ValueError` for a text that the pipeline cannot take."""
    if len(text) > nlp.max_length:
        raise ValueError(
            f"this spaCy pipeline takes at most {nlp.max_length:,} characters at once. "
            "Split the document, or use Tesela's own analyser."
        )


def _from_tokens(nlp: Language, columns: dict[str, Any]) -> Doc:
    # `Doc` rewrites some of the lists that it is given.
    copies: dict[str, Any] = {name: list(values) for name, values in columns.items()}
    return Doc(nlp.vocab, **copies)


def taggers(nlp: Language) -> list[str]:
    """The names of the components that come before the first to make segments, chunks or types."""
    makers = {name for name, pipe in players(nlp, SpanWriter).items() if pipe.span_kinds()}
    return list(takewhile(lambda name: name not in makers, nlp.pipe_names))


def annotate_records(
    nlp: Language,
    records: Sequence[Record],
    *,
    keep_annotations: bool = False,
    wanted: Wanted | None = None,
    limit: "Limit | None" = None,
) -> list[Doc]:
    """Run the pipeline on records. Their own tokens, lemmas, tags and parses stay.

    Two kinds of Doc are tagged and no more: with `keep_annotations`, those that already have
    types, and those whose indices `wanted` leaves out when it is given the tagged Docs.
    With a `limit`, the segments are the pieces that `tesela.Splitter` would give.
    """
    typed = [keep_annotations and bool(record.spans.get("types")) for record in records]
    docs, done = tag_records(nlp, records, typed), taggers(nlp)
    chosen = [
        i for i in (sorted(set(wanted(docs))) if wanted else range(len(docs))) if not typed[i]
    ]
    if limit is not None:
        cut = _in_pieces(nlp, [records[i] for i in chosen], [docs[i] for i in chosen], limit)
        for index, doc in zip(chosen, cut, strict=True):
            docs[index] = doc
        done += list(writers_of(nlp, "segments").values())[:1]
    for index, doc in zip(chosen, nlp.pipe([docs[i] for i in chosen], disable=done), strict=True):
        docs[index] = doc
    return docs


def tag_records(nlp: Language, records: Sequence[Record], typed: Sequence[bool]) -> list[Doc]:
    """Docs that the `taggers` have seen. Those that are `typed` keep their segments and types."""
    docs = [
        make_doc(nlp, record, keep_annotations=keep)
        for record, keep in zip(records, typed, strict=True)
    ]
    given = {i: _Given(docs[i]) for i, record in enumerate(records) if record.tokens}
    docs = list(nlp.pipe(docs, disable=nlp.pipe_names[len(taggers(nlp)) :]))
    for index, analysis in given.items():
        analysis.restore(docs[index])
    return docs


def _in_pieces(nlp: Language, records: list[Record], docs: list[Doc], limit: "Limit") -> list[Doc]:
    """Tagged Docs whose segments are their pieces. One in which a token had to be cut is new."""
    from tesela.splitting import find_pieces
    from tesela.splitting.segments import segment_rows, with_tokens_cut

    segments = list(map(segment_rows, find_pieces(nlp, docs, records, limit)))
    for index, rows in enumerate(segments):
        if parted := with_tokens_cut(records[index], docs[index], rows):
            [docs[index]] = tag_records(nlp, [parted], [False])
    key, name = next(iter(writers_of(nlp, "segments").items()))
    others = [other for other in nlp.pipe_names if other != name]
    docs = list(nlp.pipe(docs, disable=others))  # For their curves of cohesion.
    for doc, rows in zip(docs, segments, strict=True):
        set_spans(doc, key, rows)
        set_kind(doc, key, "segments")
    return docs


class _Given:
    """A Doc's analysis as its file had it: spaCy's trained components would overwrite it."""

    def __init__(self, doc: Doc) -> None:
        self.columns = doc.to_array(_GIVEN)
        self.parse: Any = doc.to_array(["HEAD", "DEP"]) if doc.has_annotation("DEP") else None

    def restore(self, doc: Doc) -> None:
        found = doc.to_array(_GIVEN)
        merged: Any = np.where(self.columns != 0, self.columns, found)
        if (merged != found).any():
            doc.from_array(_GIVEN, merged)
        if self.parse is not None and (self.parse != doc.to_array(["HEAD", "DEP"])).any():
            doc.from_array(["HEAD", "DEP"], self.parse)
