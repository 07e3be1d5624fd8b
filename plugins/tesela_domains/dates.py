"""Read dates as people and programs write them. A date is the day as written, in its own zone."""

import pickle
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from tesela.errors import ConfigError, InputError, unknown

if TYPE_CHECKING:
    from tesela.corpus import Record

Readings = dict[str, date]
"""The day that a value means under each order that can read it."""

ORDERS = ("dmy", "mdy", "ymd")
DAY = "tesela_domains.day"
"""The key of a record's `user_data` under which `dated` leaves its day, in ISO form."""

_LANGUAGES = ("en", "es", "fr", "de")
_YEARS = range(1000, 2200)
_LONGEST = 100
_MISSING = {"", "-", "na", "n/a", "#n/a", "nan", "nat", "<na>", "null", "none", "\\n"}
_NUMBER = re.compile(r"(\d+)(?:[.,]\d+)?")
_FIGURES = re.compile(r"(?<![\d:])(\d{4}|\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4}|\d\d?)(?![\d:])")
_COMPACT = re.compile(r"((?:1[5-9]|20)\d{6})(?:T\d.*|(?:[0-2]\d(?:[0-5]\d){0,2})?)")
_TIME = re.compile(r"(?<!\d)\d\d?(?::\d\d| ?h(?![a-z]) ?\d{0,2}| ?[ap]\.? ?m\b)[\d:.]*", re.I)
_AFTER_YEAR = re.compile(r"^([^:]*\d\D+\d{4})[ ,:].*")
_ORDINAL_SIGN = re.compile(r"\.?[º°ª]")
_SERIALS = range(10_000, 80_000)
"""The day numbers of a spreadsheet that are taken for dates: 1927 to 2119."""
_SERIAL_ZERO, _EPOCH = date(1899, 12, 30), date(1970, 1, 1)
_EPOCH_SECONDS = range(10**8, 4 * 10**9)
"""1973 to 2096. The span is under a thousandfold, so a number's size tells its unit."""


def read_date(value: object, order: str | None = None) -> date:
    """One date, which must be there."""
    (day,) = read_dates([value], order)
    if day is None:
        raise InputError(_not_a_date(value))
    return day


def read_dates(values: Iterable[object], order: str | None = None) -> list[date | None]:
    """A column of dates; None for a blank. One such as 13/04/2024 settles the order of all."""
    column = _Column(order)
    try:
        found = [column.add(value) for value in values]
    except ValueError as error:
        raise InputError(str(error)) from None
    column.finish()
    return [column.day(each) for each in found]


def check_date(record: "Record", name: str, order: str | None = None) -> None:
    """Raise `ValueError` if a record's date cannot be read: a `check` for `read_corpus`."""
    _Column(order).add(record.meta.get(_key(record, name) or ""))


def dated(records: Iterable["Record"], name: str, order: str | None = None) -> Iterator["Record"]:
    """The records, each with the day of its column `name` under `DAY`.

    Each file settles the order of day and month for itself. Until it has, its records wait on disk.
    """
    for file, group in groupby(records, lambda record: re.sub(r":\d+$", "", record.where)):
        column, seen, names = _Column(order), False, dict[str, Any]()
        with tempfile.TemporaryFile() as waiting:
            held = 0
            for record in group:
                found = _enter(record, name, column)
                seen, names = seen or _key(record, name) is not None, names or record.meta
                if held or not seen or column.doubt:
                    pickle.dump((record, found), waiting)
                    held += 1
                else:
                    yield _with_day(record, column.day(found))
            if not seen:
                missing = unknown("column", name, list(names)[:_LONGEST])
                raise InputError(f"{file}: {missing} Name the dates with --date-column.")
            column.finish(f"{file}: " if file else "")
            waiting.seek(0)
            for record, found in (pickle.load(waiting) for _ in range(held)):
                yield _with_day(record, column.day(found))


def _key(record: "Record", name: str) -> str | None:
    wanted = name.strip().casefold()
    alike = (key for key in record.meta if key.strip().casefold() == wanted)
    return name if name in record.meta else next(alike, None)


def _enter(record: "Record", name: str, column: "_Column") -> Readings:
    try:
        return column.add(record.meta.get(_key(record, name) or ""))
    except ValueError as error:
        raise InputError(f"{record.where or record.id}: {error}") from None


def _with_day(record: "Record", day: date | None) -> "Record":
    return replace(record, user_data=record.user_data | {DAY: day and day.isoformat()})


class _Column:
    """Keeps the orders of day, month and year that can read every date so far."""

    def __init__(self, order: str | None) -> None:
        if order not in (None, *ORDERS):
            raise ConfigError(unknown("date order", str(order), ORDERS))
        # Nobody means 24/03/05 for 2024 without saying so.
        self._orders: list[str] = [order] if order else ["dmy", "mdy"]
        self._reason = f"the order {order}"
        self.doubt = ""
        """A value that can still be read in two ways, described."""

    def add(self, value: object) -> Readings:
        found = _readings(value)
        possible = [order for order in self._orders if order in found]
        if found and not possible:
            if found.keys() == {"ymd"} and len(self._orders) > 1:
                raise ValueError(_not_a_date(value))
            raise ValueError(
                f"the date {value!r} does not fit {self._reason}. "
                "Write day and month in one order throughout."
            )
        if found and possible != self._orders:
            self._orders, self._reason, self.doubt = possible, f"the order of {value!r}", ""
        if not self.doubt and len(days := {found[order] for order in possible}) > 1:
            either = " or ".join(f"{day.day} {day:%B %Y}" for day in sorted(days))
            self.doubt = f"the date {value!r} could be {either}."
        return found

    def finish(self, where: str = "") -> None:
        if self.doubt:
            raise InputError(
                f"{where}{self.doubt} Say which comes first: "
                "--date-order dmy for the day, or --date-order mdy for the month."
            )

    def day(self, found: Readings) -> date | None:
        return found.get(self._orders[0])


def _readings(value: object) -> Readings:
    text = " ".join(str(value).split()).lstrip("'")  # The mark of a spreadsheet's text cell.
    if text.casefold() in _MISSING:
        return {}
    found = _parse(text) if len(text) <= _LONGEST else {}
    if not (found := {order: day for order, day in found.items() if day.year in _YEARS}):
        raise ValueError(_not_a_date(value))
    return found


def _parse(text: str) -> Readings:
    text = _AFTER_YEAR.sub(r"\1", text)
    if figures := _FIGURES.search(text):
        first, _, second, third = figures.groups()
        return _in_figures(first, second, third)
    day = None
    if compact := _COMPACT.fullmatch(text.removesuffix(".0")):
        with suppress(ValueError):
            day = date.fromisoformat(compact[1])
    if day is None:
        number = _NUMBER.fullmatch(text)
        day = _counted(int(number[1])) if number else _in_words(_without_time(text))
    return dict.fromkeys(ORDERS, day) if day else {}


@lru_cache(maxsize=4096)
def _in_figures(*parts: str) -> Readings:
    year_first, found = len(parts[0]) == 4, Readings()
    for order in ORDERS:
        fields = "ymd" if year_first else order
        year = "%Y" if len(parts[fields.index("y")]) == 4 else "%y"
        pattern = " ".join(f"%{letter}" for letter in fields).replace("%y", year)
        with suppress(ValueError):
            found[order] = datetime.strptime(" ".join(parts), pattern).date()
    return found


def _counted(number: int) -> date | None:
    """A spreadsheet's day number, or Unix time in seconds or their thousandths, and so on."""
    if number in _SERIALS:
        return _SERIAL_ZERO + timedelta(days=number)
    seconds = (number // 1000**power for power in range(4))
    return next((_EPOCH + timedelta(seconds=n) for n in seconds if n in _EPOCH_SECONDS), None)


def _without_time(text: str) -> str:
    """The words of the day alone, which repeat from record to record."""
    if time := _TIME.search(text):
        before, after = text[: time.start()], text[time.end() :]
        if not any(map(str.isdigit, before)):
            text = after
        else:  # C's and Twitter's formats put the year after the time.
            year = re.search(r" \d{4}$", after)
            text = re.sub(r"(?<=\d)\D*$", "", before) + (year[0] if year else "")
    return _ORDINAL_SIGN.sub("", text)


@lru_cache(maxsize=4096)
def _in_words(text: str) -> date | None:
    """A date whose month is a word. Words before it, such as a place, are passed over."""
    words = text.split()
    while any(map(str.isalpha, "".join(words))):
        if found := _parser().get_date_data(" ".join(words)).date_obj:
            # With no month's name, the parser would be guessing at the order of the figures.
            return found.date() if len(re.findall(r"\d+", text)) == 2 else None
        if any(map(str.isdigit, words.pop(0))):
            break
    return None


@cache
def _parser() -> Any:
    from dateparser.date import DateDataParser

    settings = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"], "DATE_ORDER": "DMY"}
    return DateDataParser(languages=list(_LANGUAGES), settings=settings)


def _not_a_date(value: object) -> str:
    return (
        f"{str(value)[:_LONGEST]!r} is not a date with a day, a month and a year, "
        "such as 2024-03-05 or 5 March 2024."
    )
