"""The result of a search: a word's entry, its patterns, their slots and their lines."""

from dataclasses import dataclass, field
from typing import Literal

from tesela.patterns.occurrences import INDIRECT, OBJECT, SUBJECT, Argument

LINES = 5
"""How many lines a pattern shows, unless more are asked for."""

MIN_SHARE = 0.02

OTHER = "other"

SAVED_FORMAT, SAVED_VERSION = "tesela-entry", 1
"""Of the file that the page saves."""


@dataclass(frozen=True)
class Line:
    """A concordance line. Offsets are characters of the record's text."""

    id: str
    """The record's."""
    start: int
    left: str
    verb: str
    """The word that was sought, as it is written here, even if it is a noun."""
    right: str
    arguments: tuple[Argument, ...]
    """In a noun's line, the verbs that it goes with, each under the role that the noun has."""
    passive: bool
    key: str = ""
    """Names the line by its words, so it is the same in any file and any corpus."""
    marks: tuple[tuple[str, int, int], ...] = ()
    """(`fixed` or `sequel`, start, end): words of the pattern that are not arguments."""
    reflexive: bool = False
    fixed: str = ""
    sequel: str = ""
    doubtful: bool = False
    value: str = ""
    """Of the field that counts are split by."""
    exploitation: bool = False
    moved: bool = False
    """Whether the lexicographer put it where it is."""
    new: bool = False
    """Whether it has been found since the decisions were saved."""


@dataclass(frozen=True)
class Slot:
    """A place in a pattern."""

    role: str
    """`subject`, `object`, `indirect`, `sequel`, or a preposition."""
    types: tuple[str, ...]
    """Alternatives, commonest first. Empty if no filler has a type."""
    words: tuple[tuple[str, int], ...]
    """All the fillers with their counts, commonest first. In a noun's entry, the verbs."""
    lexical_set: tuple[str, ...] = ()
    """The words that the pattern itself names."""
    log_dice: dict[str, float] = field(default_factory=dict, hash=False)
    """How strongly each word goes with the verb in this role, over all of its patterns."""
    by: dict[str, dict[str, int]] = field(default_factory=dict, hash=False)
    """Each word's count for each value of the entry's field."""

    def __str__(self) -> str:
        words = f"{{{' | '.join(self.lexical_set)}}}" if self.lexical_set else ""
        types = f"[[{' | '.join(self.types) or '?'}]]" if self.types or not words else ""
        return " | ".join(filter(None, (types, words)))


@dataclass(frozen=True)
class Pattern:
    """One way in which a verb is used, or one type of a noun."""

    text: str
    count: int
    share: float
    """Of all the word's occurrences."""
    passives: int
    slots: tuple[Slot, ...]
    lines: tuple[Line, ...]
    """The sample, and then all the exploitations."""
    by: dict[str, int] = field(default_factory=dict, hash=False)
    """The count for each value of the entry's field."""
    implicature: str = ""
    absent: tuple[Line, ...] = ()
    """Lines that the decisions have here and this corpus lacks. They are not counted."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Entry:
    """A word's patterns: the lexicographer's in their order, and then the commonest first."""

    verb: str
    """The headword, even if it is a noun."""
    lang: str
    ontology: str
    count: int
    patterns: tuple[Pattern, ...]
    other: Pattern | None
    """The occurrences whose patterns are too rare to list."""
    hint: str = ""
    """What to try if the word was not found."""
    kind: Literal["verb", "noun", "concordance"] = "verb"
    by: str = ""
    """The metadata field that counts are split by."""
    log_dice: dict[str, dict[str, float]] = field(default_factory=dict, hash=False, repr=False)
    """By role and word, including those that are in no pattern's slot."""

    @property
    def listed(self) -> tuple[Pattern, ...]:
        """The patterns and then the rest, whose counts add up to the word's."""
        return (*self.patterns, self.other) if self.other else self.patterns

    def label(self, role: str) -> str:
        """What to call a slot's list of words. A noun's are verbs: it is `object of` them."""
        if self.kind != "noun":
            return role
        return f"{role} of" if role in (SUBJECT, OBJECT, INDIRECT) else f"with {role}"

    @property
    def summary(self) -> str:
        """One line on what was found."""
        if not self.count:
            nothing = "No occurrence" + f" as a {self.kind}" * (self.kind != "concordance")
            return f"{nothing}. {self.hint}".strip()
        counts = {"occurrence": self.count}
        if self.kind != "concordance":
            counts["pattern" if self.kind == "verb" else "type"] = len(self.patterns)
        return ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
