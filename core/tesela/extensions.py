"""The extension attributes that components set, and the span groups that they belong to.

What is known of a group's spans beyond their labels, their *notes*, is stored by column, in one
plain JSON value on the Doc's first token. Writing it costs nothing for each span, and a token's
attributes, unlike a Doc's or a group's, move with it through `Doc.from_docs`.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, TypedDict
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span, Token

DOC_EXTENSIONS = (
    "tesela_id",  # the id of the record that the Doc was made from
    "tesela_meta",  # that record's other fields
    "tesela_structure",  # what that record's markup says: see `tesela.text.structure`
    "tesela_cohesion",  # {"offsets": [characters], "values": [cohesion there]}
)
NOTES = {
    "segments": (
        "strength",  # of the boundary that opens the segment, from 0 to 1
        "keywords",  # its most telling words
        "headings",  # those that it lies under, if it is a piece within a limit
        "overlap",  # how many characters before it that component adds to it
    ),
    "chunks": (),
    "types": (
        "confidence",  # that the type is right, from 0 to 1
        "votes",  # {voter: the type that it favoured}
        "wikidata",  # the id of the linked page's item, such as "Q90"
    ),
}
"""Each kind of span group, with the notes that its spans give as `span._.tesela_NAME`."""

COHESIVE = "cohesive"
"""The span group in which a segmenter may mark the stretches that are fit to learn domains from."""

NOTES_EXTENSION = "tesela_notes"
"""The token attribute that holds the notes, by span group."""

_KIND = "tesela_kind"


class Grid(TypedDict):
    """A column of dicts, which are only made when they are read."""

    keys: Sequence[str]
    cells: Sequence[Any]
    """Span after span, the value of each key, or None if the span's dict lacks it."""


Column = Sequence[Any] | Grid
"""A value for each span, or None."""


class _Table(TypedDict):
    start: Sequence[int]
    """Each span's first character, counted from the token that holds the table, in order."""
    end: Sequence[int]
    columns: Mapping[str, Column]


_merged: WeakKeyDictionary[Doc, list[tuple[int, dict[str, _Table]]]] = WeakKeyDictionary()


def register_extensions() -> None:
    """Declare the attributes. Every new `Language` does this, as it imports our factories."""
    if Token.has_extension(NOTES_EXTENSION):
        return
    Token.set_extension(NOTES_EXTENSION, default=None)
    for name in DOC_EXTENSIONS:
        Doc.set_extension(name, default=None, force=True)
    for name in ("pages", "times"):
        Span.set_extension(f"tesela_{name}", getter=partial(_locate, name), force=True)
    for kind, names in NOTES.items():
        for name in names:
            getter, setter = partial(_get, kind, name), partial(_set, kind, name)
            Span.set_extension(f"tesela_{name}", getter=getter, setter=setter, force=True)


def set_kind(doc: Doc, key: str, kind: str) -> None:
    """Say that `doc.spans[key]` holds `segments`, `chunks` or `types`, whatever its key."""
    doc.spans[key].attrs[_KIND] = kind


def span_kinds(doc: Doc) -> dict[str, str]:
    """The kind of each of a Doc's span groups that has one, by key."""
    kinds = {key: group.attrs.get(_KIND, key) for key, group in doc.spans.items()}
    return {key: kind for key, kind in kinds.items() if kind in NOTES}


def key_of(doc: Doc, kind: str) -> str:
    """The key of a Doc's main group of this kind: the kind itself, unless it was renamed."""
    groups = doc.spans
    if kind in groups and groups[kind].attrs.get(_KIND) == kind:
        return kind
    return next((key for key in groups if groups[key].attrs.get(_KIND) == kind), kind)


def group_id(doc: Doc, key: str) -> int:
    """The `span_id` by which the spans of a renamed group find their own notes."""
    return 0 if key in NOTES else doc.vocab.strings.add(key)


def write_notes(
    doc: Doc, key: str, start: Sequence[int], end: Sequence[int], columns: Mapping[str, Column]
) -> None:
    """Replace the notes on a group's spans, which lie at these characters, in order of start."""
    if len(doc):
        first, table = doc[0]._, {"start": start, "end": end, "columns": columns}
        first.set(NOTES_EXTENSION, {**(first.get(NOTES_EXTENSION) or {}), key: table})


def append_notes(doc: Doc, key: str, part: Doc, shift: int) -> None:
    """Add the notes on a group of `part`, a copy of the Doc from character `shift` on."""
    more = _tables(part[0]).get(key)
    if more is None:
        return
    starts, ends = ([at + shift for at in places] for places in (more["start"], more["end"]))
    table: Any = _tables(doc[0]).get(key)
    if not table or not table["start"]:
        write_notes(doc, key, starts, ends, more["columns"])
        return
    table["start"] += starts
    table["end"] += ends
    for name, column in more["columns"].items():
        if isinstance(column, dict):
            table["columns"][name]["cells"] += column["cells"]
        else:
            table["columns"][name] += column


def write_note_rows(doc: Doc, key: str, rows: Mapping[tuple[int, int], Mapping[str, Any]]) -> None:
    """Replace the notes on a group's spans, given for each pair of character offsets."""
    places = sorted(rows)
    names = dict.fromkeys(name for row in rows.values() for name in row)
    columns = {name: [rows[place].get(name) for place in places] for name in names}
    write_notes(doc, key, [start for start, _ in places], [end for _, end in places], columns)


def read_notes(doc: Doc, key: str) -> list[dict[str, Any]]:
    """The notes on each span of a group: many times faster than `span._`."""
    group = doc.spans[key]
    tables = _tables(doc[0]) if len(group) else {}
    return [_row(doc, tables, key, span.start_char, span.end_char) for span in group]


def _tables(token: Token) -> dict[str, _Table]:
    return token._.get(NOTES_EXTENSION) or {}


def _row(doc: Doc, tables: dict[str, _Table], key: str, start: int, end: int) -> dict[str, Any]:
    """The notes on one span, from the first token's tables or those of a Doc merged into it."""
    if (row := _look_up(tables.get(key), start, end)) is not None:
        return row
    if doc not in _merged:  # Only the first token is ever written to, so this cannot go stale.
        _merged[doc] = [(token.idx, held) for token in doc[1:] if (held := _tables(token))]
    if not (after := bisect_right(_merged[doc], start, key=lambda part: part[0])):
        return {}
    shift, tables = _merged[doc][after - 1]
    return _look_up(tables.get(key), start - shift, end - shift) or {}


def _look_up(table: _Table | None, start: int, end: int) -> dict[str, Any] | None:
    if table is not None:
        for index in range(bisect_left(table["start"], start), bisect_right(table["start"], start)):
            if table["end"][index] == end:
                return _values(table["columns"], index)
    return None


def _values(columns: Mapping[str, Column], index: int) -> dict[str, Any]:
    values = {name: _value(column, index) for name, column in columns.items()}
    return {name: value for name, value in values.items() if value is not None}


def _value(column: Column, index: int) -> Any:
    if not isinstance(column, dict):
        return column[index]
    keys = column["keys"]
    cells = column["cells"][index * len(keys) : (index + 1) * len(keys)]
    return {key: cell for key, cell in zip(keys, cells, strict=True) if cell is not None}


def _locate(name: str, span: Span) -> Any:
    from tesela.text.structure import structure_of

    return getattr(structure_of(span.doc), name)(span.start_char, span.end_char)


def _key(span: Span, kind: str) -> str:
    return span.id_ if span.id and span.id_ in span.doc.spans else key_of(span.doc, kind)


def _get(kind: str, name: str, span: Span) -> Any:
    if not len(span):
        return None
    doc = span.doc
    return _row(doc, _tables(doc[0]), _key(span, kind), span.start_char, span.end_char).get(name)


def _set(kind: str, name: str, span: Span, value: Any) -> None:
    """Rewrites the group's table: for many spans, `write_notes` is the way."""
    doc, key, place = span.doc, _key(span, kind), (span.start_char, span.end_char)
    tables = _tables(doc[0])
    table = tables.get(key, _Table(start=[], end=[], columns={}))
    places = zip(table["start"], table["end"], strict=True)
    rows = {each: _values(table["columns"], index) for index, each in enumerate(places)}
    write_note_rows(doc, key, rows | {place: _row(doc, tables, key, *place) | {name: value}})
