"""A verb's occurrence as plain values, which outlive the Doc that it was found in."""

from typing import Literal, NamedTuple

SUBJECT, OBJECT, INDIRECT, SEQUEL = "subject", "object", "indirect", "sequel"
"""The roles that are not prepositions."""

Kind = Literal["noun", "name", "pronoun", "implied", "predicate"]


class Argument(NamedTuple):
    """What fills a slot in one line. Offsets are characters of the Doc."""

    role: str
    """`subject`, `object`, `indirect`, `sequel` (its verb or adjective), or a preposition."""
    word: str
    """A lemma, a whole name or a pronoun. It is empty if the argument is no word of its own."""
    type: str | None
    start: int
    end: int
    kind: Kind = "noun"
    form: str = ""
    """A common noun as written, with its preposition and determiner: `the headlines`."""
    antecedent: str = ""
    """The nearest noun before a pronoun that it could stand for."""


class Occurrence(NamedTuple):
    """One use of a verb, with its arguments in the roles of the active voice."""

    verb: str
    start: int
    end: int
    passive: bool = False
    reflexive: bool = False
    fixed: str = ""
    """The particle of a phrasal verb."""
    sequel: str = ""
    """`CLAUSE`, `WH`, `QUOTE`, `INF`, `ING`, `ADJ` or `NOUN`, after any preposition: `a INF`."""
    arguments: tuple[Argument, ...] = ()
    """At most one for each role. Complements come nearest first."""
    marks: tuple[tuple[str, int, int], ...] = ()
    """(`fixed` or `sequel`, start, end): words of the pattern that are not arguments."""
    doubtful: bool = False
    """Whether an object that was not found may yet be there."""
