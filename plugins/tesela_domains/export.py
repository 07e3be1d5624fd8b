"""Write a survey as a page to look at, or as a table."""

from collections.abc import Callable
from pathlib import Path

import srsly

from tesela.corpus import csv_bytes
from tesela.errors import ConfigError
from tesela.services import replacing
from tesela_domains.page import write_survey
from tesela_domains.survey import Survey
from tesela_domains.tables import flat, records


def export(survey: Survey, path: Path, table: str = "topics") -> None:
    """Write in the format of the path's extension."""
    write = _WRITERS.get(path.suffix.lower())
    if write is None:
        raise ConfigError(f"{path}: domains are written as .csv, .html or .jsonl.")
    write(survey, path, table)


def _page(survey: Survey, path: Path, table: str) -> None:
    if table != "topics":
        raise ConfigError(f"{path}: the table of {table} is written as .csv or .jsonl.")
    write_survey(survey, path)


def _csv(survey: Survey, path: Path, table: str) -> None:
    header, rows = flat(survey, table)
    with replacing(path) as file:
        file.write(csv_bytes(rows, header=header))


def _jsonl(survey: Survey, path: Path, table: str) -> None:
    with replacing(path) as file:
        file.writelines(f"{srsly.json_dumps(row)}\n".encode() for row in records(survey, table))


_WRITERS: dict[str, Callable[[Survey, Path, str], None]] = {
    ".html": _page,
    ".htm": _page,
    ".csv": _csv,
    ".jsonl": _jsonl,
}
