"""JSON Lines: an object a document."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from tesela.corpus import (
    JSON_EXTENSIONS,
    WRITTEN_KINDS,
    Annotations,
    Reader,
    Record,
    Source,
    Writer,
    annotations,
    find_column,
    json_rows,
    no_column,
)
from tesela.errors import InputError
from tesela.text.structure import parts_from

_PATIENCE = 20  # A misnamed text column should not be reported a million times.
_OBJECT = re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:')

# srsly's JSON rounds long numbers, drops broken characters silently and escapes every accent.
_dumps = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def read_jsonl(source: Source) -> Iterator[Record]:
    record = None
    for ordinal, (line, row) in enumerate(json_rows(source), 1):
        try:
            record = _record(row, source, f"{source.name}#{ordinal}", line)
        except ValueError as error:
            source.report(line, str(error))
            if record is None and ordinal == _PATIENCE:
                raise InputError(
                    f"{source.name}: none of the first {_PATIENCE} records has a text, "
                    "so the rest of the file is not read."
                ) from None
        else:
            yield record


def _record(row: dict[str, Any], source: Source, ordinal: str, line: int) -> Record:
    keys = list(row)
    column = find_column(keys, source.text_column)
    if column is not None:
        text = row.pop(keys[column])
        if not isinstance(text, str):
            raise ValueError(f"{keys[column]!r} holds {json.dumps(text)[:40]}, not a text.")
    elif source.text_column is None and "sections" in row:
        text = _join_sections(row.pop("sections"))
    else:
        raise ValueError(no_column(keys, source.text_column))
    spans = {key: row.pop(key) for key in WRITTEN_KINDS if _are_spans(row.get(key), len(text))}
    groups = row.get("groups")
    if (
        spans
        and isinstance(groups, dict)
        and all(_are_spans(g, len(text)) for g in groups.values())
    ):
        spans = row.pop("groups") | spans
    structure = parts_from(row.get("structure"), len(text))
    if structure is not None:
        del row["structure"]
    named = next((key for key in ("id", "ID", "Id") if isinstance(row.get(key), str | int)), None)
    identifier = ordinal if named is None else str(row.pop(named))
    nested = row.get("meta")
    if isinstance(nested, dict) and row.keys().isdisjoint(nested.keys() - {"meta"}):
        row = {key: value for key, value in row.items() if key != "meta"} | nested
    return Record(
        identifier, text, row, spans=spans, where=f"{source.name}:{line}", structure=structure
    )


def _join_sections(sections: Any) -> str:
    try:
        parts = [part for item in sections for part in (item.get("heading"), item["text"])]
        return "\n\n".join(filter(None, parts))
    except (TypeError, KeyError, AttributeError):
        raise ValueError(
            "each of the 'sections' needs a 'text', and may have a 'heading'."
        ) from None


def _are_spans(value: object, length: int) -> bool:
    """Whether this is what the writer writes, and not a user's own key of the same name."""
    return isinstance(value, list) and all(
        isinstance(span, dict)
        and type(span.get("start")) is type(span.get("end")) is int
        and 0 <= span["start"] <= span["end"] <= length
        and isinstance(span.get("label"), str)
        and isinstance(span.get("kb_id", ""), str)
        for span in value
    )


class JsonlWriter(Writer):
    """A line a document: `id`, `text`, `meta`, `segments` and `types`."""

    extensions = (".jsonl", ".ndjson")

    def encode(self, nlp: Language, docs: Sequence[Doc]) -> bytes:
        text = "".join(f"{_dumps(_object(item))}\n" for item in annotations(nlp, docs))
        for separator in "\x85\u2028\u2029":  # JSON allows them, but `splitlines` breaks at them.
            text = text.replace(separator, f"\\u{ord(separator):04x}")
        return text.encode()


def _object(item: Annotations) -> dict[str, Any]:
    structure = item.doc._.tesela_structure
    return (
        {
            "id": item.doc._.tesela_id,
            "text": item.text,
            "meta": item.doc._.tesela_meta or {},
            "segments": item.segments,
            "types": item.types,
        }
        | ({"groups": {group.key: group.rows for group in item.others}} if item.others else {})
        | ({"structure": structure} if structure else {})
    )


JSONL = Reader(read_jsonl, JSON_EXTENSIONS, lambda file: _OBJECT.match(file.head))
