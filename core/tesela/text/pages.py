"""The pages of a text, and the headers and footers that run through them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tesela.arrays import Ints
from tesela.text.structure import MARGIN, PAGE, Part

LEAST_PAGES = 3
"""With no form feeds, a line must come so many times to be taken for a header."""

_SHORTEST_PAGE, _LONGEST_PAGE = 800, 8000  # Characters.
_UNEVENNESS = 0.2
_MOST_LINES = 3
"""Of a header, and of a footer."""
_WIDEST = 160
_NEAR = 4
"""How many pages to either side are compared. A book's headers alternate, and change by chapter."""
_NUMBER = re.compile(r"\d{1,5}|^\W{0,3}[ivxl]{1,6}\W{0,3}$")
_LINE = re.compile(r"\S(?:[^\n\r\f]*\S)?")


class _Wording(NamedTuple):
    words: str
    numbers: list[str]


def running_lines(pages: Sequence[Sequence[str]]) -> list[set[int]]:
    """For each page, given as its printed lines, the indices of its header's and its footer's.

    Such a line is at the page's edge, and at the edge of two pages nearby, or of the other page
    if there are only two. Its numbers stay the same or go up with the page.
    """
    edges = [[_edge(lines, top=top) for top in (False, True)] for lines in pages]
    wanted = 1 if sum(map(bool, pages)) <= 3 else 2
    found = []
    for page, own in enumerate(edges):
        near = range(max(page - _NEAR, 0), min(page + _NEAR + 1, len(pages)))
        others = [(at - page, line) for at in near for edge in edges[at] for line in edge.values()]
        running: set[int] = set()
        numbered = False
        for edge in own:
            for index, line in edge.items():
                alike = {step: other for step, other in others if step and _same(line, other, step)}
                counts = any(other.numbers != line.numbers for other in alike.values())
                # A page has one number: another line that counts along with it is a heading.
                if len(alike) < wanted or (counts and numbered):
                    break
                running.add(index)
                numbered |= counts
        found.append(running if len(running) < len(pages[page]) or numbered else set())
    return found


def page_parts(text: str) -> Iterator[Part]:
    """The pages between a text's form feeds, and their headers and footers."""
    if "\f" not in text:
        return
    pages, start = [], 0
    for page in text.split("\f"):
        pages.append(list(_LINE.finditer(text, start, start + len(page))))
        start += len(page) + 1
    margins = running_lines([[line[0] for line in lines] for lines in pages])
    for number, (lines, running) in enumerate(zip(pages, margins, strict=True), 1):
        if lines:
            yield Part(PAGE, lines[0].start(), lines[-1].end(), number)
            yield from (Part(MARGIN, *lines[index].span()) for index in sorted(running))


def is_paged(offsets: Ints) -> bool:
    """Whether most of these places in a text are a page apart, each as far as the others."""
    if len(offsets) < LEAST_PAGES:
        return False
    steps = np.diff(offsets)
    usual = np.median(steps)
    even = abs(steps - usual) <= _UNEVENNESS * usual
    return bool(_SHORTEST_PAGE <= usual <= _LONGEST_PAGE and even.mean() > 2 / 3)


def _edge(lines: Sequence[str], *, top: bool) -> dict[int, _Wording]:
    """The short lines at the top or the bottom of a page, by index, from the outside in."""
    edge: dict[int, _Wording] = {}
    for index in range(len(lines))[:: 1 if top else -1][:_MOST_LINES]:
        line = " ".join(lines[index].split())
        # Further in, a line that opens in lower case and ends a sentence is the text's own.
        if len(line) > _WIDEST or (edge and line[0].islower() and line[-1] == "."):
            break
        edge[index] = _Wording(_NUMBER.sub("0", line), _NUMBER.findall(line))
    return edge


def _same(line: _Wording, other: _Wording, step: int) -> bool:
    """Whether a line so many pages on is this one again."""
    return line.words == other.words and all(
        own == later or not (own + later).isdecimal() or int(later) - int(own) == step
        for own, later in zip(line.numbers, other.numbers, strict=True)
    )
