"""Pieces in place of a Doc's segments, so that every output format holds them."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from itertools import pairwise
from typing import Any

from spacy.tokens import Doc

from tesela.corpus import Record, Row
from tesela.splitting.pieces import Piece


def segment_rows(pieces: list[Piece]) -> list[Row]:
    """A row for each piece. Segments do not overlap, so what a piece repeats is a note."""
    return [
        {
            "start": piece.start + piece.overlap,
            "end": piece.end,
            "label": "",
            "strength": piece.strength,
            "keywords": list(piece.keywords),
            "headings": list(piece.headings),
        }
        | ({"overlap": piece.overlap} if piece.overlap else {})
        for piece in pieces
    ]


def with_tokens_cut(record: Record, doc: Doc, rows: list[Row]) -> Record | None:
    """The record with each token parted where a segment ends inside it, or None if none does.

    spaCy's retokenizer would take a time of the Doc's length for each, and forget its sentences.
    """
    edges = sorted({row[side] for row in rows for side in ("start", "end")})
    if all(doc.char_span(row["start"], row["end"]) is not None for row in rows):
        return None
    words: list[str] = []
    owners, firsts = [], []
    for token in doc:
        start, end = token.idx, token.idx + len(token)
        cuts = [start, *edges[bisect_right(edges, start) : bisect_left(edges, end)], end]
        firsts.append(len(words))
        words += [record.text[low:high] for low, high in pairwise(cuts)]
        owners += [token.i] * (len(cuts) - 1)
    columns: dict[str, list[Any]] = {
        name: [values[owner] for owner in owners] for name, values in (record.tokens or {}).items()
    }
    if "heads" in columns:
        columns["heads"] = [firsts[head] for head in columns["heads"]]
    following = [*owners[1:], None]
    spaces = [a != b and bool(doc[a].whitespace_) for a, b in zip(owners, following, strict=True)]
    return replace(record, tokens=columns | {"words": words, "spaces": spaces})
