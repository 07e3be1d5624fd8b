"""A survey's answer as tables: by topic, by topic and day, or by segment."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import numpy as np

from tesela.errors import ConfigError, needs_extra, unknown
from tesela_domains.domains import Domain, Topic
from tesela_domains.ledger import NOWHERE
from tesela_domains.naming import rows_of
from tesela_domains.passages import Quote
from tesela_domains.survey import Survey
from tesela_domains.trends import daily_volumes

if TYPE_CHECKING:
    from pandas import DataFrame

Row = dict[str, Any]

_TOPIC = "id", "title", "name", "size", "documents", "first", "last"
_THEME = "theme", "theme_title", "theme_name"
_TREND = "trend", "items", "expected", "p", "q"
_PASSAGE = "document", "start", "end", "date"
_DATES = "first", "last", "date", "typical_date", "latest_date"


def records(survey: Survey, table: str) -> Iterator[Row]:
    """The rows of a table, as values that JSON holds."""
    if table not in _TABLES:
        raise ConfigError(unknown("table", table, _TABLES))
    return _TABLES[table](survey)


def flat(survey: Survey, table: str) -> tuple[list[str], Iterator[list[Any]]]:
    """A table's header and rows with one value a cell: lists are joined, and passages are one."""
    rows = records(survey, table)
    if table == "days":
        header = ["id", "title", "date", "items", "all_items"]
    elif table == "segments":
        header = [*_PASSAGE, "typicality", "domain", "id", "title"]
    else:
        passage = (*_PASSAGE, "status", "text") if survey.quotes else _PASSAGE
        header = [
            *_TOPIC,
            *(("domains",) if survey.broad else _THEME),
            *(_TREND if survey.period else ()),
            *("phrases", "words"),
            *(f"{kind}_{field}" for kind in ("typical", "latest") for field in passage),
        ]
        rows = map(_flattened, rows)
    return header, ([row.get(column) for column in header] for row in rows)


def frame(survey: Survey, table: str) -> "DataFrame":
    """A table in pandas, with its dates as dates."""
    with needs_extra("pandas", "A DataFrame"):
        import pandas as pd
    header, rows = flat(survey, table)
    found = pd.DataFrame(rows, columns=header)
    return found.assign(**{name: pd.to_datetime(found[name]) for name in _DATES if name in header})


def _topics(survey: Survey) -> Iterator[Row]:
    ledger, details = survey.memory.ledger, survey.details(survey.listed)
    themes = survey.domains.themes
    for node in survey.listed:
        rows = rows_of(survey.memory, node)
        days = ledger.dates[ledger.document[rows]]
        days = np.sort(days[~np.isnat(days)])
        span = (str(days[0]), str(days[-1])) if len(days) else (None, None)
        documents = len(np.unique(ledger.arrival[rows]))
        row = dict(
            zip(_TOPIC, (node.id, node.title, node.name, node.size, documents, *span), strict=True)
        )
        if isinstance(node, Domain):
            theme = themes[node.theme]
            row |= dict(zip(_THEME, (theme.id, theme.title, theme.name), strict=True))
            row["inferred_words"] = node.inferred_words
        else:
            row["domains"] = [domain.id for domain in node.domains]
        if survey.period:
            row |= {field: getattr(survey.compared[node.id], field) for field in _TREND}
        own = details[node.id]
        yield row | {
            "phrases": own.phrases,
            "words": node.words,
            "typical": list(map(_passage, own.typical)),
            "latest": list(map(_passage, own.latest)),
        }


def _days(survey: Survey) -> Iterator[Row]:
    """A row for each topic and each day on which it has items."""
    ledger = survey.memory.ledger
    volumes = dict(zip(*daily_volumes(ledger), strict=True))
    if not volumes:
        raise ConfigError("This store has no dates. Learn with `tesela learn --date-column NAME`.")
    for node in survey.listed:
        days = ledger.dates[np.unique(ledger.document[rows_of(survey.memory, node)])]
        for day, items in zip(*np.unique(days[~np.isnat(days)], return_counts=True), strict=True):
            counts = {"date": str(day), "items": int(items), "all_items": int(volumes[day])}
            yield {"id": node.id, "title": node.title} | counts


def _segments(survey: Survey) -> Iterator[Row]:
    ledger = survey.memory.ledger
    for node in survey.listed:
        if isinstance(node, Topic) and not survey.broad:  # Its segments are under its domains.
            continue
        rows, title = rows_of(survey.memory, node), node.title
        rows = survey.period.within(rows) if survey.period else rows
        for row in rows[ledger.start[rows] != NOWHERE].tolist():
            day = ledger.dates[ledger.document[row]]
            yield {
                "document": ledger.ids[ledger.document[row]],
                "start": int(ledger.start[row]),
                "end": int(ledger.end[row]),
                "date": None if np.isnat(day) else str(day),
                "typicality": round(float(ledger.typicality[row]), 3),
                "domain": f"d{ledger.domain[row]}",
                "id": node.id,
                "title": title,
            }


def _passage(quote: Quote) -> Row:
    fields = asdict(quote) | {"date": quote.date and quote.date.isoformat()}
    return {name: value for name, value in fields.items() if value is not None}


def _flattened(row: Row) -> Row:
    cells: Row = {}
    for name, value in row.items():
        if name in ("typical", "latest"):
            cells |= {f"{name}_{field}": cell for each in value[:1] for field, cell in each.items()}
        else:
            cells[name] = ", ".join(value) if isinstance(value, list) else value
    return cells


_TABLES: dict[str, Callable[[Survey], Iterator[Row]]] = {
    "topics": _topics,
    "days": _days,
    "segments": _segments,
}
