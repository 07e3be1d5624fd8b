"""Cut a text so that no piece is over a limit, whatever function measures it.

Pieces are planned in characters, and each is then counted as it will be given out. One that is
over is planned again by its own count. So nothing is assumed of the function, and most of a text
passes through it once.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tesela.arrays import Ints, best_of_each
from tesela.errors import InputError
from tesela.partition import cheapest_cuts
from tesela.splitting.limits import Limit
from tesela.splitting.places import Choices, Places

_SAMPLE, _SAMPLE_EVERY, _MOST_SAMPLES = 400, 4000, 16  # Characters, and a number.
_CAUTION = 0.9
"""The share of the limit that is planned for. It also makes each new try shorter by that much."""
_CHOICES = 24
"""Within a piece's length, only so many places are weighed, each the best of its neighbours."""
_OVERLAP_TRIES = 6


class Fit(NamedTuple):
    """A piece, in characters. Its text runs from `start`, and is its own from `own`."""

    start: int
    own: int
    end: int


def fit(places: Places, openings: Ints, limit: Limit) -> Iterator[Fit]:
    """The pieces of a text, less the whitespace between them. Each of `openings` opens one."""
    fitter, opened = _Fitter(places, limit), set(openings.tolist())
    previous = None
    for section in pairwise([0, *sorted(opened), len(places.text)]):
        for start, end, size in fitter.section(*section):
            if previous is None or not limit.overlap:
                yield Fit(fitter.with_indent(start, end), start, end)
            else:
                yield Fit(fitter.with_overlap(start, end, size, previous), start, end)
            previous = start, end
        previous = None


class _Fitter:
    def __init__(self, places: Places, limit: Limit) -> None:
        self.places, self.text, self.limit = places, places.text, limit
        self._sizes: dict[tuple[int, int], int] = {}
        self._width = self._sampled_width() if len(places.gaps) else 1.0

    def section(self, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """The start, the end and the size of each piece of a stretch.

        A piece that the next would repeat whole is joined to it.
        """
        pieces = self._cut(start, end, self.places.between_sentences(start, end), self._width)
        if (last := next(pieces, None)) is None:
            return
        for piece in pieces:
            if 0 < last[2] <= self.limit.overlap and self._fits(last[0], piece[1]):
                last = last[0], piece[1], self._size(last[0], piece[1])
            else:
                yield last
                last = piece
        yield last

    def with_overlap(self, start: int, end: int, size: int, previous: tuple[int, int]) -> int:
        """Where a piece starts once it repeats whole sentences of the last, or else words."""
        limit, (low, high) = self.limit, previous
        wanted = min(limit.overlap, limit.max_tokens - size)
        reach = wanted * (high - low) / max(self._size(low, high), 1)
        for _ in range(_OVERLAP_TRIES):
            earliest = self._earliest(max(high - int(reach), low + 1), high)
            if earliest is None:
                break
            excess = max(
                self._size(earliest, high) - limit.overlap,
                self._size(earliest, end) - limit.max_tokens,
            )
            if excess <= 0:
                return earliest
            reach = (high - earliest) * wanted / (wanted + excess)
        return self.with_indent(start, end)

    def with_indent(self, start: int, end: int) -> int:
        """Where a piece starts once a first line of code has its indentation, if that fits."""
        if not len(self.places.blocks.start) or not self.places.blocks.hold(np.array(start + 1)):
            return start
        line = start
        while line and self.text[line - 1] in " \t":
            line -= 1
        indented = line < start and self.text[line - 1 : line] in "\r\n"
        return line if indented and self._fits(line, end) else start

    def _earliest(self, low: int, high: int) -> int | None:
        """The first place in a stretch at which an overlap may start. A block is not entered."""
        for find in (self.places.between_sentences, self.places.words, self.places.graphemes):
            found = find(low - 1, high)[0]
            found = found[found < high]
            if len(found):
                found = found[~self.places.blocks.hold(found)]
                return self._stripped(int(found[0]), high)[0] if len(found) else None
            if self.text[high : high + 1].isspace() and find == self.places.words:
                break  # The last word is too long, and is not cut for this.
        return None

    def _cut(
        self, start: int, end: int, choices: Choices, width: float
    ) -> Iterator[tuple[int, int, int]]:
        """Cut at some of these places, taking a token to be `width` characters long."""
        most = max(int(self.limit.room * width * _CAUTION), 1)
        target = self.limit.target * width
        cuts = [start, end]
        if len(choices[0]):
            cuts = cheapest_cuts(start, end, *choices, target=target, most=most)
        for low, high in pairwise(cuts):
            low, high = self._stripped(low, high)
            if low == high:
                continue
            size = self._size(low, high)
            if size <= self.limit.max_tokens:
                yield low, high, size
            else:
                width = (high - low) / size
                yield from self._cut(low, high, self._choices(low, high, width), width)

    def _choices(self, start: int, end: int, width: float) -> Choices:
        """Some of the best places in a stretch that is over the limit."""
        if (choices := self.places.best(start, end, self._fits)) is None:
            raise InputError(
                f"The character {self.text[start]!r}, at {start:,}, counts as "
                f"{self._size(start, end)} tokens by itself, and max_tokens is "
                f"{self.limit.max_tokens}. Raise max_tokens."
            )
        places, costs = choices
        kept = best_of_each(places // max(int(self.limit.room * width / _CHOICES), 1), -costs)
        return places[kept], costs[kept]

    def _sampled_width(self) -> float:
        """The characters in a token, going by a few stretches."""
        start, end = self._stripped(0, len(self.text))
        samples = min((end - start) // _SAMPLE_EVERY + 1, _MOST_SAMPLES)
        starts = [start + (end - start) * index // samples for index in range(samples)]
        bounds = [(low, min(low + _SAMPLE, end)) for low in starts]
        tokens = sum(self._size(*sample) for sample in bounds)
        return sum(high - low for low, high in bounds) / max(tokens, 1)

    def _stripped(self, start: int, end: int) -> tuple[int, int]:
        kept = self.text[start:end].rstrip()
        return start + len(kept) - len(kept.lstrip()), start + len(kept)

    def _fits(self, start: int, end: int) -> bool:
        return self._size(start, end) <= self.limit.max_tokens

    def _size(self, start: int, end: int) -> int:
        if (start, end) not in self._sizes:
            self._sizes[start, end] = self.limit.count(self.text[start:end])
        return self._sizes[start, end]
