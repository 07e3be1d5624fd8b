"""How strongly a word is drawn to a verb's slot, against all the verbs of the corpus."""

from collections import Counter
from collections.abc import Iterable
from math import log2
from typing import Protocol

from tesela.patterns.occurrences import Occurrence

VERB = "verb"
"""The role that each occurrence's own verb is counted in, so that its total is all the lines."""

_UNSEEN, _PRIOR_CHANCES = 0.5, 100
"""Where other verbs have few lines, a word is taken to fill one slot in two hundred."""


class Background(Protocol):
    """Counts over the occurrences of every verb, as `Fillers` makes them."""

    def count(self, role: str, word: str) -> int:
        """How often a word fills a role."""

    def total(self, role: str) -> int:
        """How often a role is filled, by a word or not."""


class Fillers:
    """A `Background` in memory."""

    def __init__(self, occurrences: Iterable[Occurrence] = ()) -> None:
        self.words: Counter[tuple[str, str]] = Counter()
        self.roles: Counter[str] = Counter()
        self.add(occurrences)

    def add(self, occurrences: Iterable[Occurrence]) -> None:
        """Count more occurrences."""
        lines = list(occurrences)
        pairs = [(VERB, line.verb) for line in lines]
        pairs += [(found.role, found.word) for line in lines for found in line.arguments]
        self.words.update(pairs)
        self.roles.update(role for role, _ in pairs)

    def merge(self, other: "Fillers") -> None:
        """Add the counts of another part of the corpus."""
        self.words.update(other.words)
        self.roles.update(other.roles)

    def count(self, role: str, word: str) -> int:
        """How often a word fills a role."""
        return self.words[role, word]

    def total(self, role: str) -> int:
        """How often a role is filled, by a word or not."""
        return self.roles[role]


def attraction(together: int, own: int, everywhere: int, total: int) -> float:
    """How many times likelier something is in this verb's `own` chances than in other verbs'.

    It was seen `together` times with the verb, and `everywhere` times in a `total` of chances.
    """
    elsewhere = (max(everywhere - together, 0) + _UNSEEN) / (max(total - own, 0) + _PRIOR_CHANCES)
    return together / own / elsewhere


def log_dice(together: int, first: int, second: int) -> float:
    """Rychlý (2008), "A lexicographer-friendly association score". It is at most 14."""
    return 14 + log2(2 * together / (first + second))
