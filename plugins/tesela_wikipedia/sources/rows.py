"""Dumps with a record a page: JSON lines of several kinds, Parquet and CSV."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO

from tesela.corpus import HEADER_WITHIN, Source, table_rows
from tesela.errors import InputError, needs_extra
from tesela_wikipedia.sources import kaikki, wikimedia
from tesela_wikipedia.sources.pages import FIELDS, Page, plain_page, starts_with
from tesela_wikipedia.sources.records import Row, converted, damaged, first_keys, read_objects

_PARQUET_SIGNATURE = b"PAR1"
_PARQUET_ROWS = 200  # At a time. Each may hold a whole article.


@dataclass(frozen=True)
class JsonLines:
    """An object a line, told from the other kinds by the keys of its first objects."""

    fits: Callable[[set[str]], bool]
    convert: Callable[[Row, str], Page | None]

    def recognises(self, source: Source) -> bool:
        return self.fits(first_keys(source))

    def read(self, source: Source, lang: str) -> Iterator[Page]:
        return read_objects(source, lambda row: self.convert(row, lang))


def _titled(row: Row, lang: str) -> Page | None:
    """WikiExtractor writes a redirect as a page with no text, and does not say where it leads."""
    page = plain_page(row)
    return page if any(map(page.get, ("text", "senses", "redirect"))) else None


class Parquet:
    """A table with the fields of plain JSONL, or with those of Wikimedia Enterprise."""

    def recognises(self, source: Source) -> bool:
        return starts_with(source, _PARQUET_SIGNATURE)

    def read(self, source: Source, lang: str) -> Iterator[Page]:
        with needs_extra("parquet", "Parquet"):
            from pyarrow import ArrowException, parquet
        with ExitStack() as opened:
            try:
                table = parquet.ParquetFile(_seekable(source, opened))
                columns = table.schema_arrow.names
                if {"title", "text"} <= set(columns):
                    fields, convert = FIELDS, _titled
                elif wikimedia.is_enterprise(set(columns)):
                    fields, convert = wikimedia.ENTERPRISE_FIELDS, wikimedia.enterprise_page
                else:
                    raise InputError(
                        f"{source.name}: expected the columns title and text, or name and "
                        f"abstract, and found {', '.join(columns)}."
                    )
                wanted = [column for column in columns if column in fields]
                batches = table.iter_batches(_PARQUET_ROWS, columns=wanted)
                rows = (row for batch in batches for row in batch.to_pylist())
                for number, row in enumerate(rows, 1):
                    yield from converted(source, number, partial(convert, lang=lang), row)
            except ArrowException as error:
                raise damaged(source.name, error) from None


def _seekable(source: Source, opened: ExitStack) -> IO[bytes]:
    """Parquet is read from its end, so a pipe or a compressed file is copied first."""
    if (path := Path(source.name)).is_file():
        file = opened.enter_context(path.open("rb"))
        if file.read(len(_PARQUET_SIGNATURE)) == _PARQUET_SIGNATURE:
            return file
    copy = opened.enter_context(TemporaryFile())  # noqa: SIM115
    copyfileobj(source.file, copy)
    return copy


class Table:
    """CSV or TSV with `title` and `text` columns, as a spreadsheet saves it."""

    def recognises(self, source: Source) -> bool:
        top = source.head.lower().split("\n")[:HEADER_WITHIN]
        rows = (re.split(r"[,;\t|]", line) for line in top)
        return any({"title", "text"} <= {cell.strip('" ') for cell in row} for row in rows)

    def read(self, source: Source, lang: str) -> Iterator[Page]:
        for number, text, cells in table_rows(source, required=["title"]):
            title = next(cell for name, cell in cells.items() if name.lower() == "title")
            row = {"title": title, "text": text}
            yield from converted(source, number, partial(_titled, lang=lang), row)


TABLE, PARQUET = Table(), Parquet()
JSONL = JsonLines(lambda keys: "title" in keys, _titled)
ENTERPRISE = JsonLines(wikimedia.is_enterprise, wikimedia.enterprise_page)
CIRRUS = JsonLines(wikimedia.is_cirrus, wikimedia.cirrus_page)
KAIKKI = JsonLines(kaikki.is_kaikki, kaikki.headword)
