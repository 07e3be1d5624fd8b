"""CSV and TSV: a row a document on the way in, a row a span on the way out."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import BinaryIO

from spacy.language import Language
from spacy.tokens import Doc

from tesela.corpus import (
    HEADER_WITHIN,
    Annotations,
    Reader,
    Record,
    Source,
    Writer,
    annotations,
    csv_bytes,
    find_header,
    table_rows,
    whereabouts,
)
from tesela.errors import InputError

_NAMES = "domain_name", "theme", "theme_name"
COLUMNS = (
    *("id", "kind", "start", "end", "text", "label", "kb_id", "confidence"),
    *("segment", "domain", "domain_words", "meta", "wikidata", "group"),
    *("pages", "times", "headings", "overlap"),
    *_NAMES,
)

MAX_CELL = 32_000
"""A longer cell is cut: Excel spills what is past 32,767 UTF-16 units into the next row."""


def read_table(source: Source) -> Iterator[Record]:
    for ordinal, (line, text, cells) in enumerate(table_rows(source), 1):
        column = next((name for name in cells if name.casefold() == "id"), "")
        identifier = cells.pop(column, "") or f"{source.name}#{ordinal}"
        yield Record(identifier, text, cells, where=f"{source.name}:{line}")


def _is_table(source: Source) -> bool:
    """Whether a file with some other extension has a header that names the text."""
    lines = source.head.split("\n")[: HEADER_WITHIN if source.text_column else 1]
    try:
        header = find_header(list(enumerate(lines)), source)
    except InputError:  # Prose may say "text" twice.
        return False
    if header is None or source.text_column:
        return header is not None
    return len(header.names) > 1 and all(re.fullmatch(r"[\w-]*", name) for name in header.names)


class CsvWriter(Writer):
    """A row for each segment, followed by one for each noun in it."""

    extensions = (".csv",)

    def encode(self, nlp: Language, docs: Sequence[Doc]) -> bytes:
        return csv_bytes(row for item in annotations(nlp, docs) for row in _span_rows(item))

    def write(self, nlp: Language, parts: Iterable[bytes], file: BinaryIO) -> None:
        super().write(nlp, chain([csv_bytes([], header=COLUMNS)], parts), file)


def _span_rows(item: Annotations) -> Iterator[list[object]]:
    segments, identifier, meta = item.segments, item.doc._.tesela_id, item.doc._.tesela_meta
    meta = _cell(json.dumps(meta, ensure_ascii=False)) if meta else ""
    starts = [segment["start"] for segment in segments]
    rows = [(row, group) for group in item.groups for row in group.rows]
    for row, group in sorted(rows, key=lambda pair: pair[0]["start"]):
        start, end, number = row["start"], row["end"], bisect_right(starts, row["start"])
        kind = group.kind.removesuffix("s")
        yield [
            *(identifier, kind, start, end, _cell(item.text[start:end]), row["label"]),
            *(row.get("kb_id", ""), row.get("confidence", "")),
            *((number, segments[number - 1]["label"]) if number else ("", "")),
            ", ".join(row.get("domain_words", ())),
            meta if kind == "segment" else "",
            *(row.get("wikidata", ""), group.key),
            *(whereabouts(row).get(name, "") for name in ("pages", "times")),
            *(_cell(" > ".join(row.get("headings", ()))), row.get("overlap", "")),
            *(row.get(name, "") for name in _NAMES),
        ]


def _cell(text: str) -> str:
    """A character takes one or two UTF-16 units, of two bytes each."""
    if len(text) * 2 <= MAX_CELL:
        return text
    kept = text.encode("utf-16-le")[: MAX_CELL * 2].decode("utf-16-le", "ignore")
    return text if kept == text else f"{kept}…"


CSV = Reader(read_table, (".csv",), _is_table)
TSV = Reader(read_table, (".tsv", ".tab"))
