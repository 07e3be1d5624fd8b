"""Cut a book into Docs of a bounded length, and put what was found in them back on it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span, SpanGroup

from tesela.spans import spans_of, table_of
from tesela.text.structure import structure_of

_COLUMNS = ["NORM", "LEMMA", "POS", "TAG", "MORPH", "ENT_IOB", "ENT_TYPE"]


class Part(NamedTuple):
    """A copy of the tokens of a Doc from `start` on."""

    doc: Doc
    start: int


def cut(doc: Doc, most: int) -> Iterator[Part]:
    """Parts of about equal length and `most` tokens at most, of whole sentences where possible."""
    syntax = ("HEAD", "DEP") if doc.has_annotation("DEP") else ("SENT_START",)
    # A Span's own `to_array` is ten times as slow as a Doc's.
    words, spaces = doc.to_array("ORTH"), doc.to_array("SPACY").astype(bool)
    columns = {name: doc.to_array(name) for name in syntax}
    columns |= {name: column for name in _COLUMNS if (column := doc.to_array(name)).any()}
    opens, cuts = np.flatnonzero(doc.to_array("SENT_START") == 1), [0]
    while (left := len(doc) - cuts[-1]) > most:
        aim = cuts[-1] + left // (left // most + 1)
        near = opens[(opens > aim - most // 4) & (opens <= aim)]
        cuts.append(int(near.max()) if len(near) else aim)
    groups = {key: table_of([group]) for key, group in doc.spans.items()}
    structure = structure_of(doc)
    for start, end in pairwise([*cuts, len(doc)]):
        span, part = (
            doc[start:end],
            Doc(doc.vocab, words[start:end].tolist(), spaces[start:end].tolist()),
        )
        table: Any = np.column_stack([column[start:end] for column in columns.values()])
        if "HEAD" in columns:  # A head in another part gives way to the token itself.
            heads = table[:, 0].view(np.int64)
            heads[(heads < -np.arange(len(part))) | (heads >= np.arange(len(part), 0, -1))] = 0
        part.from_array([*columns], table)
        part.user_data = {key: value for key, value in doc.user_data.items() if _is_of_doc(key)}
        part._.tesela_structure = structure.between(span.start_char, span.end_char)
        for key, rows in groups.items():
            own = rows[(rows["start"] < end) & (rows["end"] > start)]
            for edge in ("start", "end"):
                own[edge] = own[edge].clip(start, end) - start
            spans = spans_of(part, own)
            part.spans[key] = SpanGroup(part, name=key, attrs=doc.spans[key].attrs, spans=spans)
        yield Part(part, start)


def restored(doc: Doc, part: Part, key: str) -> list[Span]:
    """The spans of a part's group, on the whole Doc."""
    table = table_of([part.doc.spans[key]])
    for edge in ("start", "end"):
        table[edge] += part.start
    return spans_of(doc, table)


def _is_of_doc(key: object) -> bool:
    """Whether user data is on the Doc as a whole: a token's or a span's key holds its offset."""
    return not (isinstance(key, tuple) and key[:1] == ("._.",) and key[2] is not None)
