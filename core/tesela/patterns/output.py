"""Write entries for a terminal, or as CSV, JSON, HTML or TEI Lex-0."""

import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import is_dataclass
from os import PathLike
from pathlib import Path
from urllib.parse import quote

from tesela._framework.atomic import replacing
from tesela.cli.terminal import printable
from tesela.errors import ConfigError, InputError, unknown
from tesela.patterns.entries import SAVED_FORMAT, Entry, Line, Pattern
from tesela.patterns.occurrences import OBJECT, SUBJECT
from tesela.patterns.terminal import as_text, typical

WORD = "{word}"
"""In an output's name, this stands for each entry's headword."""

_FORMATS = {
    "terminal": (".txt",),
    "csv": (".csv",),
    "json": (".json",),
    "html": (".html", ".htm"),
    "tei": (".xml", ".tei"),
}
_HEADWORD = {"verb": "verb", "noun": "noun", "concordance": "query"}
_ROLES = (SUBJECT, OBJECT, "complement")
_LINE_COLUMNS = ("id", "start", "left", "match", "right", "key", "exploitation")
_TYPICAL_WIDTH = 200  # Characters of a word list in a CSV cell, which every line repeats.
_HEAD_BYTES = 100  # A saved entry names its format within so many.


def write_entry(
    entry: Entry | Iterable[Entry],
    output: str | PathLike[str] | None = None,
    *,
    format: str | None = None,
    words: bool = False,
) -> None:
    """Write one entry or several to a file, in the format of its extension, or standard output.

    With `{word}` in the file's name, each entry gets a file. With `words`, a terminal lists every
    word of each slot, and a CSV file has a row for each word, not for each line.
    """
    path = None if output is None else Path(output)
    several = not isinstance(entry, Entry)
    format = choose_format(format, path, several)
    entries = [entry] if isinstance(entry, Entry) else entry
    if path is not None and WORD in str(path):
        for own in entries:
            write_entry(own, path_for(path, own.verb), format=format, words=words)
    elif path is not None:
        refuse_saved_entry(path)
        with replacing(path) as file:
            file.write(_encoded(list(entries), format, several, words))
    elif not sys.stdout.isatty():
        sys.stdout.buffer.write(_encoded(list(entries), format, several, words))
        sys.stdout.buffer.flush()
    elif format == "terminal":
        width, colour = shutil.get_terminal_size().columns, not os.environ.get("NO_COLOR")
        texts = (as_text(own, width=width, colour=colour, words=words) for own in entries)
        print("\n".join(texts), end="")
    else:
        text = _encoded(list(entries), format, several, words).decode()
        print(printable(text.replace("\r\n", "\n")), end="")


def choose_format(format: str | None, path: Path | None, several: bool = False) -> str:
    """The format that is named, or that the file's extension implies."""
    by_extension = {extension: name for name, own in _FORMATS.items() for extension in own}
    if format is None and path is not None and path.suffix.lower() not in by_extension:
        raise ConfigError(
            f"{path}: patterns are written as {', '.join(by_extension)}. "
            "Use one of these extensions, or name a --format."
        )
    if format is None:
        format = "terminal" if path is None else by_extension[path.suffix.lower()]
    if format.lower() not in _FORMATS:
        raise ConfigError(unknown("format", format, _FORMATS))
    if format.lower() == "html" and several and WORD not in str(path):
        raise ConfigError(f"A page holds one entry. For a page each, write to 'pages/{WORD}.html'.")
    return format.lower()


def path_for(path: Path, word: str) -> Path:
    """An entry's own file. No word of a corpus can lead it out of its folder."""
    safe = (c if c.isalnum() else quote(c, "", errors="replace").replace(".", "%2E") for c in word)
    return Path(str(path).replace(WORD, "".join(safe)))


def refuse_saved_entry(path: Path) -> None:
    """Stop if a file holds a lexicographer's decisions, which no export could replace."""
    if path.is_file():
        with path.open("rb") as file:
            if f'"{SAVED_FORMAT}"'.encode() in file.read(_HEAD_BYTES):
                raise InputError(f"{path}: this file holds saved decisions. Write somewhere else.")


def _encoded(entries: Sequence[Entry], format: str, several: bool, words: bool) -> bytes:
    if format == "terminal":
        return "\n".join(as_text(entry, words=words) for entry in entries).encode()
    if format == "json":
        plain = [_plain(entry) for entry in entries]
        text = json.dumps(plain if several else plain[0], ensure_ascii=False, default=_plain)
        return f"{text}\n".encode()
    if format == "html":
        from tesela.patterns.page import as_page

        return as_page(*entries).encode()
    if format == "tei":
        from tesela.patterns.lex0 import as_lex0

        return as_lex0(entries)
    return _csv(entries, words)


def _plain(record: object) -> dict[str, object]:
    """A record as a JSON object."""
    assert is_dataclass(record)
    fields = dict(vars(record))
    if isinstance(record, Entry):
        del fields["verb"], fields["log_dice"]  # The slots have the scores.
        return {_HEADWORD[record.kind]: record.verb, **fields}
    if isinstance(record, Line):
        fields["arguments"] = [argument._asdict() for argument in record.arguments]
    return fields


def _csv(entries: Sequence[Entry], words: bool) -> bytes:
    from tesela.corpus import csv_bytes

    kind, by = (entries[0].kind, entries[0].by) if entries else ("verb", "")
    values = sorted({value for e in entries for pattern in e.listed for value in pattern.by})
    header = [_HEADWORD[kind], "number", "pattern"]
    if words:
        header += ["role", "word", "count", "log_dice"]
    else:
        header += ["count", "share", "passives", *(f"{role}_words" for role in _ROLES)]
        header += [*_LINE_COLUMNS, "implicature", *[by] * bool(by)]
    rows = (
        [entry.verb, "" if pattern is entry.other else number, pattern.text, *row]
        for entry in entries
        for number, pattern in enumerate(entry.listed, 1)
        for row in (_word_rows(pattern, values) if words else _line_rows(pattern, values))
    )
    return csv_bytes(rows, header=[*header, *(f"{by}={value}" for value in values)])


def _word_rows(pattern: Pattern, values: list[str]) -> Iterator[list[object]]:
    for slot in pattern.slots:
        for word, count in slot.words:
            split = (slot.by[word].get(value, 0) for value in values)
            yield [slot.role, word, count, slot.log_dice[word], *split]


def _line_rows(pattern: Pattern, values: list[str]) -> Iterator[list[object]]:
    lists: dict[str, list[str]] = {role: [] for role in _ROLES}
    for slot in pattern.slots:
        lists.get(slot.role, lists["complement"]).append(typical(slot, _TYPICAL_WIDTH))
    head: list[object] = [pattern.count, round(pattern.share, 4), pattern.passives]
    head += ["; ".join(filter(None, own)) for own in lists.values()]
    split = [pattern.by.get(value, 0) for value in values]
    for line in pattern.lines:
        cells = [line.id, line.start, line.left.strip(), line.verb, line.right.strip(), line.key]
        cells += [int(line.exploitation), pattern.implicature, *[line.value] * bool(values)]
        yield [*head, *cells, *split]
    if not pattern.lines:
        yield [*head, *[""] * len(_LINE_COLUMNS), pattern.implicature, *[""] * bool(values), *split]
