"""Where a text may be cut, from the best kind of place to the last resort."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import regex
from numpy.typing import NDArray

from tesela.arrays import Bools, Ints

Choices = tuple[Ints, NDArray[Any]]
"""Places in characters, in order, and the cost of a cut at each. A usual one costs 1."""
Fits = Callable[[int, int], bool]
"""Whether a stretch is within the limit."""

_LINE = re.compile(r"(\n[ \t\r]*)?\n(?=[^\r\n])")
_BETWEEN_LINES, _AT_BLANK_LINE = 3.0, 1.0
_WORD = re.compile(
    r"([.!?;:…]['\"”’»)]?\s+|[。！？；]+[」』）]?)|([,)—–]\s+|[，、])|(\s*\n\s*)|\s+"
)
_AFTER_WORD = (1.6, 0.4, 0.8, 1.3)
"""By the group of `_WORD` that matches: a mere space, a stop, a pause, the end of a line."""
_LONG_RUN = re.compile(r"\S{40,}")
_GRAPHEME = regex.compile(r"\X")
_INSIDE_WORD, _AT_SIGN = 4.0, 2.0


class Stretches:
    """Stretches of a text that do not overlap, such as its headings."""

    def __init__(self, bounds: list[tuple[int, int]]) -> None:
        self.start, self.end = np.array(sorted(bounds), np.int64).reshape(-1, 2).T

    def hold(self, places: Ints) -> Bools:
        """Which places are strictly inside one."""
        return np.greater(self.start.searchsorted(places), self.end.searchsorted(places, "right"))


@dataclass(frozen=True)
class Places:
    """What is known of one text's places."""

    text: str
    gaps: Ints
    """Between sentences, but not after a heading or inside a block."""
    costs: NDArray[Any]
    headings: Stretches
    """Each takes in the first character of its text, from which it is not to be parted."""
    blocks: Stretches

    def between_sentences(self, start: int, end: int) -> Choices:
        """The gaps inside a stretch."""
        inner = slice(*self.gaps.searchsorted([start + 1, end]))
        return self.gaps[inner], self.costs[inner]

    def best(self, start: int, end: int, fits: Fits) -> Choices | None:
        """The places of the best kind that there is inside a stretch; none in one character."""
        for places, costs in self._kinds(start, end, fits):
            inner = (places > start) & (places < end)
            if inner.any():
                return places[inner], costs[inner]
        return None

    def words(self, start: int, end: int) -> Choices:
        """The starts of words, and of the clauses of scripts that have no spaces."""
        breaks = _WORD.finditer(self.text, start, end)
        return _choices((space.end(), _AFTER_WORD[space.lastindex or 0]) for space in breaks)

    def graphemes(self, start: int, end: int) -> Choices:
        """The places that part no accent from its letter, and no emoji."""
        found = _GRAPHEME.finditer(self.text, start, end)
        return _choices(
            (one.end(), _INSIDE_WORD if one[0].isalnum() else _AT_SIGN) for one in found
        )

    def _kinds(self, start: int, end: int, fits: Fits) -> Iterator[Choices]:
        yield self.between_sentences(start, end)
        blocks = slice(self.blocks.end.searchsorted(start), self.blocks.start.searchsorted(end))
        starts, ends = self.blocks.start[blocks], self.blocks.end[blocks]
        if len(starts):
            edges = np.union1d(starts, ends)
            yield self._clear_of_headings((edges, np.ones(len(edges))))
            # A block that fits is kept whole, even if that parts it from its heading.
            if start < starts[-1] and fits(starts[-1], ends[-1]):
                yield starts[-1:], np.ones(1)
            lines = _LINE.finditer(self.text, start, end)
            costs = ((at.end(), _AT_BLANK_LINE if at[1] else _BETWEEN_LINES) for at in lines)
            yield self._clear_of_headings(_choices(costs))
        words = self.words(start, end)
        yield self._clear_of_headings(words)
        if _LONG_RUN.search(self.text, start, end) and self.headings.hold(words[0]).any():
            yield self._clear_of_headings(self.graphemes(start, end))
        yield words
        yield self.graphemes(start, end)
        yield np.arange(start, end), np.full(end - start, _INSIDE_WORD)

    def _clear_of_headings(self, choices: Choices) -> Choices:
        free = ~self.headings.hold(choices[0])
        return choices[0][free], choices[1][free]


def _choices(pairs: Iterator[tuple[int, float]]) -> Choices:
    table = np.fromiter(pairs, [("place", np.int64), ("cost", np.float32)])
    return table["place"], table["cost"]
