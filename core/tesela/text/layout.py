"""Paragraphs, headings and blocks, from a document's markup or else from its line breaks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Ints, ranges
from tesela.text.lines import CLOSERS, QUOTES, TERMINALS, Lines, marks_at_line_ends
from tesela.text.numbering import Numbering, numbering_of, read_numbering
from tesela.text.structure import (
    BLOCKS,
    CUE,
    HEADING,
    MARGIN,
    PAGE,
    structures,
    token_ranges,
    within,
)
from tesela.tokens import Tokens

__all__ = ["CLOSERS", "QUOTES", "TERMINALS", "Heading", "Layout", "Numbering", "read_numbering"]

_NUMBERED, _CAPITALS, _PLAIN = 10, 100, 101
"""The levels of headings that no markup ranks. A numbered one adds its label's rank."""
_LEVEL_MARKS = re.compile(r"#{1,6}(?=\s)|=(?: ?=){0,5}")
_DECORATION = re.compile(
    r"^[#=\s]+|(?<!\S)[#=]+(?!\S)|(?<!\S)[-~]{3,}$|\{#[\w-]+\}|\*\*|`|<[^<>]{1,200}>"
    r"|!?\[(?=[^\[\]]{0,200}\]\()|\]\([^()]{0,500}\)"
)


class Heading(NamedTuple):
    """A heading, from one token up to another."""

    start: int
    end: int
    level: int
    """Lower for a wider division. Only the order of a text's levels means anything."""

    def title(self, tokens: Tokens) -> str:
        """Its words on one line, without the marks that make it a heading."""
        return " ".join(_DECORATION.sub("", tokens.text(self.start, self.end)).split())


_NO_HEADING = Heading(0, -2, 0)


@dataclass(frozen=True)
class Layout:
    """How a batch of Docs is laid out. An array has one item a token."""

    paragraph_start: Bools
    """Which tokens open a paragraph, heading or list item. Each Doc's first token does; any
    other is no whitespace, which stays with the paragraph before it."""
    heading: Bools
    """Which tokens are in a heading."""
    joined: Bools
    """Which tokens open no segment: those inside code or a table, or in a page's margin."""
    headings: list[Heading]
    """In order."""

    @classmethod
    def of(cls, tokens: Tokens, numbering: Numbering | None = None) -> "Layout":
        """The layout of each Doc, whatever the other Docs in the batch."""
        starts, heading, joined = np.zeros((3, len(tokens)), bool)
        marks, found = marks_at_line_ends(tokens), []
        marked = any(structures(tokens))
        if marked:
            joined = _pass_over_margins(tokens, marks)
        if marks["breaks"].any() and not marks["blank"].all():
            lines = Lines(tokens, marks, numbering or numbering_of(tokens.docs[0].lang_))
            ends = ~lines.wrapped()
            starts[lines.first[1:][ends[:-1] & ~lines.ends_doc[:-1]]] = True
            found = list(_guessed_headings(tokens, lines, ends))
        if marked:
            found = sorted([*found, *_marked_headings(tokens)])
            first, past = token_ranges(tokens, *BLOCKS)
            joined[ranges(first + 1, past)[1]] = True
            first, past = token_ranges(tokens, *BLOCKS, HEADING)
            printed = np.flatnonzero(~marks["blank"])
            following = printed.searchsorted(np.append(first, past))
            starts[printed[following[following < len(printed)]]] = True
            # A Doc's first printed token belongs to the paragraph that its first token opens.
            starts[printed[np.diff(tokens.doc[printed], prepend=-1) > 0]] = False
            # A heading at the foot of a page goes with the text on the next.
            following = printed.searchsorted([each.end for each in found])
            following = printed[following[following < len(printed)]]
            joined[following[_follows(within(tokens, MARGIN), printed, following)]] = True
        for start, end, _ in found:
            heading[start:end] = True
        starts[tokens.bounds[:-1][np.diff(tokens.bounds) > 0]] = True
        return cls(starts, heading, joined, found)

    def paths(self, tokens: Tokens) -> list[tuple[str, ...]]:
        """For each heading, the titles from its Doc's widest division down to its own."""
        open_: list[tuple[int, str]] = []
        paths: list[tuple[str, ...]] = []
        previous, first = _NO_HEADING, 0
        for heading in self.headings:
            if tokens.doc[heading.start] != tokens.doc[previous.start] or not paths:
                open_, previous, first = [], _NO_HEADING, len(paths)
            level, title = heading.level, heading.title(tokens)
            stacked = heading.start - previous.end <= 1  # Only a line break lies between them.
            if stacked and previous.level >= _CAPITALS and len(paths) == first + 1:
                open_ = [(0, open_[0][1])]  # The document's own title.
            open_ = [*(above for above in open_ if above[0] < level), (level, title)]
            paths.append(tuple(title for _, title in open_ if title))
            previous = heading
        return paths


def _pass_over_margins(tokens: Tokens, marks: NDArray[Any]) -> Bools:
    """Mark a page's foot, the break and the next page's head as one line break, and say where."""
    margin = within(tokens, MARGIN)
    skipped = margin | marks["blank"]
    run = np.cumsum(~skipped) + tokens.doc
    turning = skipped & np.isin(run, run[margin])
    marks["blank"][turning], marks["breaks"][turning] = True, 0
    marks["breaks"][turning & ~np.append(turning[1:], False)] = 1
    return margin


def _follows(skipped: Bools, printed: Ints, places: Ints) -> Bools:
    """Which of some printed tokens have a skipped one between them and the printed one before."""
    before = np.cumsum(skipped)
    return np.greater(before[places], before[printed[printed.searchsorted(places) - 1]])


def _marked_headings(tokens: Tokens) -> Iterator[Heading]:
    for index, structure in enumerate(structures(tokens)):
        low, high = tokens.bounds[index : index + 2].tolist()
        for part in structure.of_kind(HEADING):
            start = low + int(tokens.end_char[low:high].searchsorted(part.start, "right"))
            end = low + int(tokens.start_char[low:high].searchsorted(part.end))
            if start < end:
                yield Heading(start, end, part.value)


def _guessed_headings(tokens: Tokens, lines: Lines, ends: Bools) -> Iterator[Heading]:
    """Where markup tells more headings than a title, only the name of a division makes another."""
    unmarked = [not each or len(each.of_kind(HEADING)) <= 1 for each in structures(tokens)]
    # The size of type tells a printed page's main headings only.
    printed = np.array([bool(each and each.of_kind(PAGE)) for each in structures(tokens)])
    free = ~within(tokens, *BLOCKS, HEADING, CUE)[lines.first]
    guessed = np.array(unmarked)[lines.doc] & free
    found = {
        line: (last, _NUMBERED + label.rank)
        for line, last, label in lines.numbered_headings(ends, free)
        if guessed[line] or (free[line] and (label.named or printed[lines.doc[line]]))
    }
    taken = {*found, *lines.last.searchsorted([last for last, _ in found.values()]).tolist()}
    for line in np.flatnonzero(lines.headings(ends, guessed)).tolist():
        if line not in taken:
            text = tokens.text(lines.first[line], lines.last[line] + 1)
            level = _CAPITALS if text.isupper() else _PLAIN
            if marks := _LEVEL_MARKS.match(text):
                level = len(marks[0].replace(" ", ""))
            found[line] = lines.last[line], level
    for line, (last, level) in sorted(found.items()):
        if last == lines.last[line] and lines.single[line] and lines.rule[line + 1]:
            last = lines.last[line + 1]
        yield Heading(int(lines.first[line]), int(last) + 1, level)
