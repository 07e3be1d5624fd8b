"""Read gold files: public sets in JSON Lines, or Tesela's own output after correction."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, islice
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, model_validator

from tesela._framework.discovery import catalogue
from tesela.corpus import JSON_EXTENSIONS, Record, json_rows, open_source, read_corpus
from tesela.corpus.files import extension_of
from tesela.corpus.records import checked
from tesela.errors import ConfigError, InputError, unknown
from tesela.evaluation.gold import GoldNoun, GoldText
from tesela.evaluation.sheets import documents
from tesela.schema import S, validate


@dataclass(frozen=True)
class GoldFile:
    """Where a gold set is, and how to read it."""

    path: Path
    limit: int | None = None
    text_column: str | None = None
    label_column: str = "label"

    def read(self, parse: Callable[["Row"], GoldText]) -> list[GoldText]:
        """The first `limit` documents. Any fault stops it: a score on a part would mislead."""
        rows = islice(self._rows(), self.limit)
        gold = [parse(Row(values, where, self.label_column)) for values, where in rows]
        for text in gold:
            try:
                checked(Record("", text.text))
            except ValueError as error:
                raise InputError(f"{text.where}: {error}") from None
        if not gold:
            raise InputError(f"{self.path}: there are no documents in this file.")
        return gold

    def _rows(self) -> Iterator[tuple[dict[str, Any], str]]:
        if extension_of(self.path) not in JSON_EXTENSIONS:
            for record in documents(read_corpus(self.path, text_column=self.text_column)):
                yield _values(record), record.where
            return
        # The corpus reader would tidy the text under the gold offsets, and it needs a text.
        with open_source(self.path) as source:
            for line, values in json_rows(source):
                meta = values["meta"] if isinstance(values.get("meta"), dict) else {}
                row = Row(meta | values, f"{source.name}:{line}")
                yield row.values | {"text": row.get(self.text_column or "text")}, row.where


def _values(record: Record) -> dict[str, Any]:
    return record.meta | record.spans | {"text": record.text}


def language_of(path: Path) -> str | None:
    """The installed language that a file's name starts with, as in `es.news.jsonl`."""
    prefix = path.name.partition(".")[0]
    return prefix if prefix in catalogue().names("language") else None


@dataclass(frozen=True)
class Row:
    """One line of a gold file."""

    values: dict[str, Any]
    where: str
    label_column: str = "label"

    def get(self, name: str) -> Any:
        """A field, in any letter case, or None."""
        alike = (value for key, value in self.values.items() if key.casefold() == name.casefold())
        return self.values.get(name, next(alike, None))

    @property
    def text(self) -> str:
        if not isinstance(text := self.get("text"), str):
            raise self.fault("there is no `text`. Name the field that holds it: --text-column.")
        return text

    def spans(self, key: str, schema: type[S]) -> list[S]:
        """A list of spans, each checked against the text."""
        if not isinstance(items := self.get(key), list):
            raise self.fault(f"`{key}` must be a list of objects with a `start` and an `end`.")
        text, spans = self.text, []
        for index, item in enumerate(items):
            try:
                span: Any = validate(schema, item, f"{self.where}: {key}.{index}")
            except ConfigError as error:
                raise InputError(str(error)) from None
            if not 0 <= span.start < span.end <= len(text):
                raise self.fault(
                    f"{key}.{index}: {span.start} to {span.end} is no stretch of a text of "
                    f"{len(text)} characters."
                )
            if span.text is not None and span.text != (found := text[span.start : span.end]):
                raise self.fault(
                    f"{key}.{index}: its text is {span.text[:40]!r}, but its offsets give "
                    f"{found[:40]!r}. Offsets count characters from 0, and `end` is excluded."
                )
            spans.append(span)
        return spans

    def fault(self, message: str) -> InputError:
        return InputError(f"{self.where}: {message}")


class _Stretch(BaseModel):
    model_config = ConfigDict(defer_build=True)

    start: int
    end: int
    text: str | None = None


class _Noun(_Stretch):
    label: str | None = None
    labels: list[str] | None = Field(None, validation_alias=AliasChoices("labels", "types"))
    kind: Literal["common", "proper"] | None = None
    where: str = ""

    @model_validator(mode="after")
    def _labelled(self) -> Self:
        if not self.model_fields_set & {"label", "labels"}:
            raise ValueError("A span needs a `label`, or a list of `labels`.")
        return self


class _Link(_Stretch):
    title: str | None = Field(None, validation_alias=AliasChoices("title", "kb_id"))


def typed_text(row: Row) -> GoldText:
    """`text` with `spans`, as in public sets, or with `types`, as Tesela writes them."""
    key = _spans_key(row)
    nouns = tuple(
        GoldNoun(
            noun.start,
            noun.end,
            tuple(noun.labels or filter(None, [noun.label])),
            noun.kind,
            coarse=key == "spans" and noun.kind == "proper",
            where=noun.where,
        )
        for noun in row.spans(key, _Noun)
    )
    return GoldText(row.text, row.where, nouns)


def typed_records(records: Iterable[Record]) -> Iterator[tuple[Record, GoldText]]:
    """Each document of a corpus with its typed nouns, which may be none."""
    for record in documents(records):
        row = Row(_values(record), record.where)
        typed = row.get("spans") is not None or row.get("types") is not None
        yield record, typed_text(row) if typed else GoldText(record.text, record.where)


def linked_text(row: Row) -> GoldText:
    """`text` with spans, of which those with a `title` or a `kb_id` count."""
    links = (link for link in row.spans(_spans_key(row), _Link) if link.title)
    nouns = tuple(GoldNoun(link.start, link.end, (), title=str(link.title)) for link in links)
    return GoldText(row.text, row.where, nouns)


def _spans_key(row: Row) -> str:
    for key in ("spans", "types"):
        if row.get(key) is not None:
            return key
    raise row.fault("there are no gold types: expected a list under `spans` or `types`.")


def segmented_text(row: Row) -> GoldText:
    """`segments` as lists of sentences, as strings, or as offsets into `text`."""
    segments = row.get("segments")
    if not isinstance(segments, list):
        raise row.fault("there are no gold segments: expected a list under `segments`.")
    if all(isinstance(segment, dict) for segment in segments):
        starts = sorted(span.start for span in row.spans("segments", _Stretch))
        return GoldText.segmented(row.text, starts[1:], None, row.where)
    by_sentence = all(isinstance(segment, list) for segment in segments)
    parts = segments if by_sentence else [[segment] for segment in segments]
    if not all(part and all(isinstance(piece, str) for piece in part) for part in parts):
        raise row.fault(
            "`segments` must be all strings, all lists of one or more sentences, or all objects "
            "with a `start` and an `end`."
        )
    # Joined by single spaces, the text keeps no paragraph break that would give a boundary away.
    pieces = [" ".join(piece.split()) or "." for part in parts for piece in part]
    offsets = [0, *accumulate(len(piece) + 1 for piece in pieces[:-1])]
    starts = [offsets[index] for index in accumulate(map(len, parts[:-1]))]
    return GoldText.segmented(" ".join(pieces), starts, offsets if by_sentence else None, row.where)


def labelled_text(row: Row) -> GoldText:
    """`text` with the `label` of its topic."""
    label = row.get(row.label_column)
    if label is None:
        missing = unknown("field", row.label_column, row.values)
        raise row.fault(f"{missing} Name the field that holds the topic: --label-column.")
    if not isinstance(label, str | int | float) or not str(label).strip():
        raise row.fault(f"`{row.label_column}` must be one topic, not {label!r}.")
    return GoldText(row.text, row.where, topic=str(label).strip())


def bare_text(row: Row) -> GoldText:
    """`text` alone, for a task that needs no labels."""
    return GoldText(row.text, row.where)
