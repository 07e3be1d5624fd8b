"""Read an index's tables: occurrences, lines, metadata and counts."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from tesela.errors import ConfigError, unknown
from tesela.patterns.association import log_dice
from tesela.patterns.database import reading, to_json, unpack
from tesela.patterns.entries import Line
from tesela.patterns.lines import FRAME, context, line_key
from tesela.patterns.occurrences import Argument
from tesela.patterns.piles import NO_VALUE, Dice, Found, Sorting, piles_of

if TYPE_CHECKING:
    from tesela.patterns.grouper import Grouper

AMONG = "IN (SELECT value FROM json_each(?))"
"""Tests against a JSON list, which may be longer than SQLite lets a list of parameters be."""


class Tables:
    """An open index. `name` is for messages."""

    def __init__(self, database: sqlite3.Connection, name: object) -> None:
        self.database, self.name = database, name
        with reading(name):
            self.facts = {name: json.loads(fact) for name, fact in self.ask("SELECT * FROM facts")}
        self.ancestors: dict[str, list[str]] = self.facts["ancestors"]

    def fields(self) -> list[str]:
        """The names of the metadata fields."""
        return [name for [name] in self.ask("SELECT DISTINCT name FROM fields")]

    def ask(self, query: str, *values: object) -> sqlite3.Cursor:
        """Run a query."""
        return self.database.execute(query, values)

    def one(self, query: str, *values: object) -> Any:
        """The first value of the answer, or 0."""
        return (self.ask(query, *values).fetchone() or [0])[0]

    def found(self, verb: str) -> list[Found]:
        """All of a verb's occurrences, in the order of their keys."""
        rows = self.ask("SELECT key, text, start, occurrence FROM lines WHERE verb = ?", verb)
        return [Found(key, text, unpack(verb, at, rest)) for key, text, at, rest in sorted(rows)]

    def sort(self, verb: str, min_share: float) -> Sorting:
        """Group a verb's lines afresh."""
        found, background = self.found(verb), Counts(self.one)
        lines = [line.occurrence for line in found]
        groups = self.grouper.group(verb, lines, background, min_share) if lines else []
        return Sorting(piles_of(groups, found, self.ancestors), verb_dice(found, background))

    def values(self, field: str, texts: Iterable[int]) -> dict[int, str]:
        """The value of a metadata field in each of these texts."""
        if self.facts["texts"] and not self.one("SELECT 1 FROM fields WHERE name = ?", field):
            raise ConfigError(unknown("metadata field", field, self.fields()))
        values = dict.fromkeys(texts, NO_VALUE)
        query = f"SELECT text, value FROM fields WHERE name = ? AND value != '' AND text {AMONG}"
        return values | dict(self.ask(query, field, to_json(list(values))))

    def verb_line(self, verb: str, text: int, start: int) -> Line:
        """The line of a verb's occurrence."""
        query = "SELECT key, occurrence FROM lines WHERE verb = ? AND text = ? AND start = ?"
        key, packed = self.ask(query, verb, text, start).fetchone()
        found = unpack(verb, start, packed)
        id_, parts = self._context(text, start, found.end)
        return Line(id_, start, *parts, key=key, **{name: getattr(found, name) for name in FRAME})

    def noun_line(self, place: list[Any]) -> Line:
        """The line of one of a noun's places."""
        text, start, length, *uses = place
        verbs = tuple(
            Argument(role, verb, None, start + shift, start + shift + size, "predicate")
            for role, verb, shift, size in uses
        )
        id_, parts = self._context(text, start, start + length)
        return Line(id_, start, *parts, verbs, False, line_key(*parts))

    def _context(self, text: int, start: int, end: int) -> tuple[str, tuple[str, str, str]]:
        query = """SELECT id, start, passage FROM passages JOIN texts USING (text)
            WHERE text = ? AND start <= ? ORDER BY start DESC LIMIT 1"""
        id_, at, passage = self.ask(query, text, start).fetchone()
        return id_, context(passage, start - at, end - at)

    @cached_property
    def grouper(self) -> "Grouper":
        """Groups by the ontology and the rules that the index was built with."""
        from tesela.patterns.conventions import Conventions
        from tesela.patterns.grouper import Grouper

        try:
            finder = Conventions(**self.facts["conventions"]).finder
        except ConfigError as error:
            raise ConfigError(f"{self.name} needs what it was built with. {error}") from None
        if lost := self.ancestors.keys() - set(finder.ontology.types):
            raise ConfigError(
                f"{self.name} has the type {min(lost)!r}, which {finder.ontology.path} no longer "
                "has. Build the index again."
            )
        return Grouper(finder)


class Counts:
    """An index's counts over all its verbs, each read once."""

    def __init__(self, one: Callable[..., int]) -> None:
        self._one = cache(one)

    def count(self, role: str, word: str) -> int:
        return self._one("SELECT count FROM fillers WHERE role = ? AND word = ?", role, word)

    def total(self, role: str) -> int:
        return self._one("SELECT count FROM roles WHERE role = ?", role)


def verb_dice(found: Sequence[Found], background: Counts) -> Dice:
    """The logDice of a verb with each of its arguments."""
    pairs = ((a.role, a.word) for line in found for a in line.occurrence.arguments if a.word)
    return dice_of(Counter(pairs), background.count)


def dice_of(together: Counter[tuple[str, str]], count: Callable[[str, str], int]) -> Dice:
    """Of a headword with each partner in each role. `count` is the partner's, with any word."""
    own: Counter[str] = Counter()
    for (role, _), times in together.items():
        own[role] += times
    dice: Dice = {role: {} for role in own}
    for (role, word), times in together.items():
        dice[role][word] = round(log_dice(times, own[role], count(role, word)), 2)
    return dice
