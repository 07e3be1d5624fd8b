"""Cut a book into Docs of a bounded length, and put what was found in them back on it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import IDS  # type: ignore[import-not-found]
from spacy.tokens import Doc, Span, SpanGroup

_COLUMNS = ["NORM", "LEMMA", "POS", "TAG", "MORPH", "ENT_IOB", "ENT_TYPE"]


class Part(NamedTuple):
    """A copy of the tokens of a Doc from `start` on."""

    doc: Doc
    start: int


def cut(doc: Doc, most: int) -> Iterator[Part]:
    """Parts of about equal length and `most` tokens at most, of whole sentences where possible."""
    columns = [*_COLUMNS, *(("HEAD", "DEP") if doc.has_annotation("DEP") else ("SENT_START",))]
    opens, cuts = np.flatnonzero(doc.to_array("SENT_START") == 1), [0]
    while (left := len(doc) - cuts[-1]) > most:
        aim = cuts[-1] + left // (left // most + 1)
        near = opens[(opens > aim - most // 4) & (opens <= aim)]
        cuts.append(int(near.max()) if len(near) else aim)
    groups = {
        key: np.array([(s.start, s.end, s.label, s.kb_id) for s in group], np.uint64)
        for key, group in doc.spans.items()
    }
    for start, end in pairwise([*cuts, len(doc)]):
        span: Any = doc[start:end]
        words, spaces = span.to_array([IDS["ORTH"], IDS["SPACY"]]).T
        part = Doc(doc.vocab, words.tolist(), spaces.astype(bool).tolist())
        table = span.to_array([IDS[column] for column in columns])
        if "HEAD" in columns:  # A head in another part gives way to the token itself.
            heads = table[:, -2].view(np.int64)
            heads[(heads < -np.arange(len(part))) | (heads >= np.arange(len(part), 0, -1))] = 0
        part.from_array(columns, table)
        part.user_data = {key: value for key, value in doc.user_data.items() if _is_of_doc(key)}
        for key, rows in groups.items():
            rows = rows.reshape(-1, 4)
            spans = [
                Span(part, max(first, start) - start, min(last, end) - start, label, kb_id=kb_id)
                for first, last, label, kb_id in rows[
                    (rows[:, 0] < end) & (rows[:, 1] > start)
                ].tolist()
            ]
            part.spans[key] = SpanGroup(part, name=key, attrs=doc.spans[key].attrs, spans=spans)
        yield Part(part, start)


def restored(doc: Doc, part: Part, span: Span) -> Span:
    """A part's span, on the whole Doc."""
    start, end = span.start + part.start, span.end + part.start
    return Span(doc, start, end, span.label, kb_id=span.kb_id, span_id=span.id)


def _is_of_doc(key: object) -> bool:
    """Whether user data is on the Doc as a whole: a token's or a span's key holds its offset."""
    return not (isinstance(key, tuple) and key[:1] == ("._.",) and key[2] is not None)
