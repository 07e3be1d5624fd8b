"""Segments and types as plain rows, which is how files hold them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from tesela.extensions import NOTES, group_id, key_of, read_notes, span_kinds, write_note_rows
from tesela.roles import Learner, player
from tesela.text.structure import structure_of

Row = dict[str, Any]
"""A span as plain values."""

WRITTEN_KINDS = ("segments", "types")
"""The kinds of span group that files hold."""

DOMAIN_WORDS = 8
"""How many of its domain's words are written with a segment."""

_NOTE_NAMES = tuple(chain(*NOTES.values()))


@dataclass(frozen=True)
class Group:
    """The rows of one span group."""

    kind: str
    key: str
    """Empty for the main group of its kind, whatever its `spans_key`."""
    rows: list[Row]


@dataclass(frozen=True)
class Annotations:
    """What a writer writes of a Doc."""

    doc: Doc
    text: str
    segments: list[Row]
    types: list[Row]
    others: list[Group]
    """The groups of any further segmenters and voters."""

    @property
    def groups(self) -> list[Group]:
        """All of them, the main ones first."""
        return [Group("segments", "", self.segments), Group("types", "", self.types), *self.others]


def span_rows(doc: Doc, key: str) -> list[Row]:
    """A span group as rows of `start`, `end`, `label`, and whatever else is known."""
    rows = []
    for span, notes in zip(doc.spans[key], read_notes(doc, key), strict=True):
        row = {"start": span.start_char, "end": span.end_char, "label": span.label_}
        if span.kb_id:
            row["kb_id"] = span.kb_id_
        rows.append(row | notes)
    return rows


def set_spans(doc: Doc, key: str, rows: Iterable[Row]) -> None:
    """Make a span group of rows. One that ends inside a token takes in the whole token."""
    spans: list[Span] = []
    notes = {}
    for row in rows:
        span = doc.char_span(
            row["start"], row["end"], row["label"], row.get("kb_id", ""), alignment_mode="expand"
        )
        if span is not None:
            spans.append(span)
            if known := {name: row[name] for name in _NOTE_NAMES if name in row}:
                notes[span.start_char, span.end_char] = known
                span.id = group_id(doc, key)
    doc.spans[key] = spans
    write_note_rows(doc, key, notes)


def whereabouts(segment: Row) -> dict[str, str]:
    """A segment's `pages` or `times` as text, if it has any: `3-4`, `0:01:05.200-0:01:09.000`."""
    found = {}
    if "pages" in segment:
        found["pages"] = "-".join(dict.fromkeys(map(str, segment["pages"])))
    if "times" in segment:
        clock = (f"{t // 3600:.0f}:{t // 60 % 60:02.0f}:{t % 60:06.3f}" for t in segment["times"])
        found["times"] = "-".join(clock)
    return found


def annotations(nlp: Language, docs: Sequence[Doc]) -> Iterator[Annotations]:
    """Each Doc with its text and its rows. A segment's row also says what its domain is."""
    learner = player(nlp, Learner)

    @cache
    def describe(label: str) -> Row:
        domain = learner.domains.get(label) if learner is not None and label else None
        if domain is None:
            return {}
        theme_name = getattr(domain, "theme_name", None)
        names = {"domain_name": domain.name, "theme": domain.theme, "theme_name": theme_name}
        return {key: name for key, name in names.items() if name} | {
            "domain_words": list(islice(domain.words, DOMAIN_WORDS))
        }

    for doc in docs:
        kinds = {key: kind for key, kind in span_kinds(doc).items() if kind in WRITTEN_KINDS}
        rows = {key: span_rows(doc, key) for key in kinds}
        segments, types = (rows.pop(key_of(doc, kind), []) for kind in WRITTEN_KINDS)
        segments = [row | describe(row["label"]) for row in segments]
        if structure := structure_of(doc):
            for row in segments:
                place = row["start"], row["end"]
                found = {"pages": structure.pages(*place), "times": structure.times(*place)}
                row.update({name: list(pair) for name, pair in found.items() if pair})
        others = [Group(kinds[key], key, rows[key]) for key in rows]
        yield Annotations(doc, doc.text, segments, types, others)
