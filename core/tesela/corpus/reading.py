"""Stream the records of any number of files, in any registered format."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from tesela._framework.discovery import catalogue
from tesela.corpus.files import Inputs, extension_of, find_inputs
from tesela.corpus.records import Record, checked
from tesela.corpus.registered import working
from tesela.corpus.sources import Source, open_source, stop
from tesela.errors import InputError, MissingExtraError

_MARKUP = re.compile(r"\s*(\{\\rtf|<\?xml)", re.IGNORECASE)


@dataclass(frozen=True)
class Reader:
    """What a plugin offers through `register_readers`."""

    read: Callable[[Source], Iterator[Record]]
    """Gives the good records, and passes the bad ones to `source.report`."""
    extensions: tuple[str, ...] = ()
    recognises: Callable[[Source], object] = lambda source: False
    """Whether `source.head` is in this format. Asked when the extension does not tell."""
    signature: bytes | None = None
    """For a binary format, a regular expression that its first bytes match, whatever its name."""


def read_corpus(
    inputs: Inputs,
    *,
    format: str | None = None,
    text_column: str | None = None,
    encoding: str | None = None,
    check: Callable[[Record], object] = lambda record: None,
    on_error: Callable[[InputError], None] = stop,
    on_progress: Callable[[int], object] | None = None,
) -> Iterator[Record]:
    """The records of files, folders, globs and standard input (`-`), compressed or not.

    A bad record or file raises `InputError`, unless `on_error` takes it and lets the rest be
    read. A record is also bad if `check`, such as `PipelineSpec.check`, raises `ValueError`.
    `on_progress` is told the number of bytes of each read.
    """
    named = catalogue().get("reader", format) if format else None
    for path in find_inputs(inputs):
        try:
            with open_source(
                path,
                text_column=text_column,
                encoding=encoding,
                on_error=on_error,
                on_progress=on_progress,
            ) as source:
                for record in (named or _reader_for(path, source)).read(source):
                    try:
                        good = checked(record)
                        check(good)
                    except ValueError as error:
                        on_error(InputError(f"{record.where or source.name}: {error}"))
                    else:
                        yield good
        except MissingExtraError as error:
            on_error(InputError(f"{path}: {error}"))
        except InputError as error:
            on_error(error)


def _reader_for(path: Path, source: Source) -> Reader:
    readers: list[Reader] = list(working("reader"))
    extension = extension_of(path)
    for reader in readers:
        if reader.signature and source.opens_with(reader.signature):
            return reader
    for reader in readers:
        if extension in reader.extensions:
            return reader
    for reader in readers:
        if reader.recognises(source):
            return reader
    if _MARKUP.match(source.head):
        raise InputError(
            f"{source.name}: this is RTF or XML. Export its text, "
            "or read it markup and all with --input-format text."
        )
    return cast(Reader, catalogue().get("reader", "text"))
