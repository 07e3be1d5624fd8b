from datetime import UTC, date, datetime, timedelta, timezone
from email.utils import format_datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.corpus import Record
from tesela.errors import ConfigError, InputError
from tesela_domains.dates import DAY, dated, read_date, read_dates

FIFTH = date(2024, 3, 5)


@pytest.mark.parametrize(
    "value",
    [
        *("2024-03-05", "2024/3/5", "2024.03.05", " 2024-03-05 00:00:00 ", "'2024-03-05"),
        *("2024-03-05T23:30:00.123-05:00", "2024-03-05T00:10Z", "20240305", "20240305T101500Z"),
        *("20240305101500", 20240305, 20240305.0, "2024-Mar-05"),
        *(
            "Tue, 05 Mar 2024 23:30:00 -0500",
            "Tue, 5 Mar 24 01:30 GMT",
            "05/Mar/2024:14:30:00 +0000",
        ),
        *("Tue Mar 05 23:30:00 +0000 2024", "Tue Mar  5 23:30:00 2024"),
        "Tue Mar 05 2024 14:30:00 GMT+0100 (Central European Standard Time)",
        *(1709640000, "1709640000.5", 1709640000000, 1709640000000000, 1709640000000000000),
        *(45356, "45356,75", 45356.5, "5-Mar-24", "05Mar2024"),
        *("March 5th, 2024", "Tuesday 5 March 2024", "Mar. 5, 2024 at 3:00 p.m. ET"),
        *(
            "5th of March, 2024",
            "5 March 2024 10.05.12",
            "14:30, 5 March 2024",
            "March 5, 2024 3pm",
        ),
        *("5 de marzo de 2024", "martes, 5 de marzo del 2024, 14:30 h", "mar., 5 mar. 2024"),
        *(
            "Madrid, 5 de marzo de 2024",
            "5 de Marzo de 2024 a las 2:30 p.\u00a0m.",
            "5º de marzo de 2024",
        ),
        *("5 mars 2024", "mardi 5 mars 2024 à 14h30", "Publié le 5 mars 2024 à 9 h 05"),
        *("5. März 2024", "Dienstag, den 5. März 2024 um 14:30 Uhr", "5. Mrz. 2024, 14.30 Uhr"),
        "5. Ma\u0308rz 2024",
        *(FIFTH, datetime(2024, 3, 5, 23, tzinfo=UTC), np.datetime64("2024-03-05T10:00")),
    ],
)
def test_a_day_is_read_however_it_is_spelled(value):
    assert read_date(value) == FIFTH


@pytest.mark.parametrize(
    ("value", "day"),
    [
        ("1er août 2024", "2024-08-01"),
        ("1.º de mayo de 2024", "2024-05-01"),
        ("mar, 9 abr 2024", "2024-04-09"),
        ("5 ago 2024", "2024-08-05"),
        ("05-ene-24", "2024-01-05"),
        ("5 févr. 2024", "2024-02-05"),
        ("13/03/2024 2:30 p. m.", "2024-03-13"),
        ("3/13/24 14:30", "2024-03-13"),
        ("Mi., 13.03.2024, 14.30 Uhr", "2024-03-13"),
        ("13. 3. 2024", "2024-03-13"),
        ("05/05/2024", "2024-05-05"),
    ],
)
def test_other_days(value, day):
    assert read_date(value).isoformat() == day


@pytest.mark.parametrize(
    "value",
    [
        *(
            "yesterday",
            "hace 3 días",
            "March 2024",
            "5 March",
            "2024",
            "2024-03",
            "14:30",
            "Mar-24",
        ),
        *(
            "31/02/2024",
            "2024-13-05",
            "30 February 2024",
            "5-7 March 2024",
            "5 3 2024",
            "a 5 3 2024",
        ),
        *(0, 12, -1, True, "1" * 5000, "0001-01-01", "²"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_nothing_is_guessed(value):
    with pytest.raises(InputError, match="is not a date"):
        read_date(value)


def test_blanks_are_undated():
    assert read_dates(["", None, " ", "N/A", float("nan"), np.datetime64("NaT")]) == [None] * 6


@given(
    st.datetimes(datetime(1975, 1, 1), datetime(2015, 1, 1)),
    st.integers(-12, 12).map(lambda hours: timezone(timedelta(hours=hours))),
)
def test_a_moment_keeps_the_day_that_it_was_written_with(moment, zone):
    moment = moment.replace(tzinfo=zone)
    assert set(read_dates([moment.isoformat(), format_datetime(moment)])) == {moment.date()}
    assert read_date(moment.timestamp()) == moment.astimezone(UTC).date()


@given(st.lists(st.dates(date(1990, 1, 1), date(2060, 1, 1)), min_size=1), st.booleans())
def test_a_column_is_read_rightly_or_refused(days, american):
    written = [day.strftime("%m/%d/%Y" if american else "%d.%m.%y") for day in days]
    assert read_dates(written, "mdy" if american else "dmy") == days
    if any(day.day > 12 for day in days) or all(day.day == day.month for day in days):
        assert read_dates(written) == days
    else:
        with pytest.raises(InputError, match=r"could be .* or .*--date-order dmy"):
            read_dates(written)


def test_orders_that_disagree_are_refused():
    with pytest.raises(InputError, match="'03/14/2024' does not fit the order of '13/03/2024'"):
        read_dates(["13/03/2024", "03/14/2024"])
    with pytest.raises(InputError, match="does not fit the order mdy"):
        read_dates(["13/03/2024"], "mdy")
    with pytest.raises(ConfigError, match="Unknown date order"):
        read_dates([], "day")
    assert read_date("24/03/05", "ymd") == FIFTH


def file(name, *values, column="Date"):
    return [
        Record(f"{name}{line}", "text", {column: value}, where=f"{name}:{line}")
        for line, value in enumerate(values, 1)
    ]


def test_each_file_settles_its_own_order():
    records = file("a", "03/04/2024", "", "13/04/2024") + file("b", "03/04/2024", "04/13/2024")
    found = [(record.id, record.user_data[DAY]) for record in dated(records, "date")]
    assert found == [
        *(("a1", "2024-04-03"), ("a2", None), ("a3", "2024-04-13")),
        *(("b1", "2024-03-04"), ("b2", "2024-04-13")),
    ]
    with pytest.raises(
        InputError, match="c: the date '03/04/2024' could be 4 March 2024 or 3 April"
    ):
        list(dated(records + file("c", "03/04/2024"), "date"))


def test_a_missing_column_is_named_before_anything_is_given():
    with pytest.raises(InputError, match=r"a: Unknown column 'fech'\. Did you mean 'fecha'"):
        next(dated(file("a", FIFTH, column="fecha"), "fech"))
