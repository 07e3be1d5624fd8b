"""Read documents back from a table that has a row for each span, as the `csv` format writes."""

from collections.abc import Iterable, Iterator
from typing import Any

from tesela.corpus import Record
from tesela.errors import InputError
from tesela.text import MAX_CHARACTERS

_COLUMNS = {"kind", "start", "end", "label"}


def documents(records: Iterable[Record]) -> Iterator[Record]:
    """The records as they are, but rows of spans, in any order, as the documents that they tell."""
    sheets: dict[tuple[str, str], list[Record]] = {}
    for record in records:
        if record.meta.keys() >= _COLUMNS:
            if not record.meta.get("group"):
                sheets.setdefault((record.where.rpartition(":")[0], record.id), []).append(record)
        else:
            yield record
    yield from map(_document, sheets.values())


def _document(rows: list[Record]) -> Record:
    spans = [_span(row) for row in rows]
    segments = sorted((s for s in spans if s["kind"] == "segment"), key=lambda s: s["start"])
    if not segments:
        raise InputError(
            f"{rows[0].where}: the document {rows[0].id!r} has no rows of the kind `segment`, "
            "which hold its text. Keep them in the table."
        )
    pieces, length = [], 0
    for segment in segments:
        if segment["start"] < length or len(segment["text"]) != segment["end"] - segment["start"]:
            raise InputError(
                f"{segment['where']}: this segment's text does not fit its offsets. It was "
                "changed or cut, or two documents have one id."
            )
        pieces += [" " * (segment["start"] - length), segment["text"]]
        length = segment["end"]
    groups = {"segments": segments, "types": [s for s in spans if s["kind"] != "segment"]}
    return Record(rows[0].id, "".join(pieces), spans=groups, where=rows[0].where)


def _span(row: Record) -> dict[str, Any]:
    offsets = [str(row.meta[name]).strip() for name in ("start", "end")]
    if not all(offset.isdecimal() and float(offset) <= MAX_CHARACTERS for offset in offsets):
        raise InputError(f"{row.where}: `start` and `end` must be offsets into the text.")
    start, end = map(int, offsets)
    # The writer puts an apostrophe before a text that a spreadsheet would run as a formula.
    text = row.text.removeprefix("'") if len(row.text) > end - start else row.text
    place = {"start": start, "end": end, "text": text, "where": row.where}
    kind = "segment" if row.meta["kind"] == "segment" else None
    return place | {"kind": kind, "label": row.meta["label"], "kb_id": row.meta.get("kb_id", "")}
