"""The lines of plain text: which are wrapped, and which look like headings.

A blank line always parts paragraphs. A single line break does too, unless the text is
hard-wrapped: then only a line that stops short of the margin ends its paragraph.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.strings import StringStore

from tesela.arrays import Bools, Ints
from tesela.keys import Memo
from tesela.text import clean, is_note
from tesela.text.numbering import Label, Numbering
from tesela.text.pages import LEAST_PAGES, is_paged
from tesela.tokens import Tokens

TERMINALS = ".!?…‼⁇⁈⁉。！？｡؟۔।॥։።"
"""The marks that can end a sentence."""
CLOSERS = ")]}»›”’」』）"
QUOTES = "\"'“‘«‹_*"
"""Marks that close a quotation if they touch the text before them, and otherwise open one."""

_LINE_BREAK = re.compile("\r*\n|[\r\v\x85\u2028]")
_BULLET = re.compile(r"[-–—―*+•·◦▪‣●■]+")
_NUMBERING = re.compile(r"(\d{1,2}(\.\d{1,2})*|[a-z]|[ivx]{1,4})[.)]?")

_HYPHEN, _COLON = StringStore()["-"], StringStore()[":"]

_WIDEST_MARGIN = 200
_LONGEST_HEADING = 100
_MOST_STACKED_HEADINGS = 3
_OPENING = 45
"""So many tokens of a numbered paragraph are read."""
_LONGEST_SPEAKER = 12
"""In tokens, with any date and time before the name."""

_MARK = np.dtype(
    [
        ("breaks", "u1"),
        ("blank", "?"),
        ("indent", "?"),
        ("stop", "?"),
        ("pause", "?"),
        ("closer", "?"),
        ("lower", "?"),
        ("bullet", "?"),
        ("number", "?"),
        ("hash", "?"),
        ("rule", "?"),
    ]
)
_pack_mark = struct.Struct("B10?").pack


def _describe(text: str) -> bytes:
    text = clean(text)
    if not text or text.isspace():
        lines = _LINE_BREAK.split(text)
        breaks = 2 if "\f" in text or "\u2029" in text else min(len(lines) - 1, 2)
        return _pack_mark(breaks, True, bool(lines[-1]), *[False] * 8)
    return _pack_mark(
        0,
        False,
        False,
        text[-1] in TERMINALS or text[-1] == ":",
        text[-1] in ",;",
        not text.strip(CLOSERS + QUOTES) or is_note(text),
        text[0].islower(),
        bool(_BULLET.fullmatch(text)),
        bool(_NUMBERING.fullmatch(text)),
        not text.strip("#"),
        not text.strip("-=~"),
    )


_marks = Memo(_describe, _MARK)


def marks_at_line_ends(tokens: Tokens) -> NDArray[Any]:
    """A `_MARK` for each token, left empty for the words inside a line, which nothing reads."""
    edges = np.concatenate([np.flatnonzero(tokens.forms["space"]), tokens.bounds])
    needed = tokens.forms["words"] == 0
    if len(tokens):
        needed[(edges[:, None] + np.arange(-5, 4)).clip(0, len(tokens) - 1)] = True
    marks = np.zeros(len(tokens), _MARK)
    marks[needed] = _marks(tokens.orth[needed], tokens.strings)
    return marks


class Lines:
    """The lines that have text on them, one item a line."""

    def __init__(self, tokens: Tokens, marks: NDArray[Any], numbering: Numbering) -> None:
        printed = np.flatnonzero(~marks["blank"])
        gaps = np.diff(np.cumsum(marks["breaks"], dtype=np.int64)[printed], append=0)
        ends_doc = np.diff(tokens.doc[printed], append=-1) != 0
        ends = np.flatnonzero((gaps > 0) | ends_doc)
        self.tokens, self.marks, self._numbering = tokens, marks, numbering
        self.first, self.last = printed[np.append(0, ends[:-1] + 1)], printed[ends]
        self.doc, self.ends_doc = tokens.doc[self.first], ends_doc[ends]
        self.single = (gaps[ends] == 1) & ~self.ends_doc
        self.width = tokens.end_char[self.last] - tokens.start_char[self.first]
        self._rewrap(printed)
        self.opening = marks[self.first]
        final = self.last
        for _ in range(3):
            final = final - (marks["closer"][final] & (final > self.first))
        self.stopped, self.paused = marks["stop"][final], marks["pause"][final]
        self.follows_break = np.append(True, (self.stopped | ~self.single)[:-1])
        self.rule = self.opening["rule"] & marks["rule"][self.last] & (self.width >= 3)
        self.rule &= self._count(tokens.forms["words"] > 0, self.last) == 0
        self.labels = self._labels()
        self.items = self._items()

    def _rewrap(self, printed: Ints) -> None:
        """A word that is broken at the margin joins two lines: measure the last of them alone."""
        broken = printed[self.tokens.forms["broken"][printed]]
        line = self.first.searchsorted(broken, "right") - 1
        middle = (self.tokens.start_char[broken] + self.tokens.end_char[broken]) // 2
        starts = np.where(
            np.diff(line, prepend=-1) == 0,
            np.roll(middle, 1),
            self.tokens.start_char[self.first[line]],
        )
        self.broken_doc, self.broken_width = self.doc[line], middle - starts
        self.width[line] = self.tokens.end_char[self.last[line]] - middle
        self.joined = np.isin(np.arange(len(self.first)), line)

    def wrapped(self) -> Bools:
        """Which lines go on in the next line."""
        joinable = self.single & ~_next(self.items) & ~self.opening["hash"] & ~self.rule
        phrase = self.last - self.first >= 2
        hyphen = (self.tokens.orth[self.last] == _HYPHEN) & ~self._spaced(self.last - 1)
        hyphen &= phrase & self.tokens.forms["capitalised"][self.last - 1]
        runs_on = (
            joinable
            & ~self.stopped
            & ((phrase & _next(self.opening["lower"])) | self.paused | self._dangling() | hyphen)
        )
        margin = self._margin(runs_on)
        reach = self.width + 1 + _next(self._first_word_width())
        full = joinable & (reach > 0.9 * margin) & (self.width < 1.5 * margin)
        # In wrapped text, few of the lines that reach the margin happen to end a sentence.
        docs = len(self.tokens.docs)
        unstopped = np.bincount(self.doc[full & ~self.stopped], minlength=docs)
        unstopped += np.bincount(self.broken_doc, minlength=docs)
        is_wrapped = (3 * unstopped >= np.bincount(self.doc, full, docs))[self.doc]
        indented = self.marks["indent"][self.first - 1] & (
            self.first > self.tokens.bounds[self.doc]
        )
        set_off = self.stopped & _next(indented) & ~indented & ~self.items
        set_off |= self.stopped & _next(
            ~(self.stopped | self.paused | full | runs_on | self.ends_doc)
        )
        wrapped: Bools = runs_on | (full & is_wrapped & ~set_off)
        return wrapped

    def headings(self, ends_paragraph: Bools, prose: Bools) -> Bools:
        """Which lines are short, unpunctuated paragraphs above text, are underlined or have a `#`.

        Only the lines that are `prose` can be.
        """
        alone = ends_paragraph & np.append(True, ends_paragraph[:-1]) & ~self.ends_doc & prose
        alone &= ~self.joined & (self.width <= _LONGEST_HEADING) & ~self.rule
        bare = alone & ~self.stopped & ~self.paused
        # Many such lines in a row are a list or a table, and so are any that end the text.
        run = np.cumsum(~bare) - ~bare
        stacked = np.bincount(run, bare)[run]
        closing = np.flatnonzero(~bare)[run]
        above_text = ~self.ends_doc[closing] | self.stopped[closing]
        above_text |= self.width[closing] > _LONGEST_HEADING
        above_text |= self.width[closing] > 2 * self.width
        items = self.items & ~self.opening["hash"] & ~self.rule
        plain = bare & (stacked <= _MOST_STACKED_HEADINGS) & above_text & ~self._in_run(items)
        plain &= ~self.opening["bullet"] & ~self.opening["lower"]
        if plain.any():
            named = np.minimum(self.first + _LONGEST_SPEAKER, self.last - 1)
            plain &= ~self._in_run(self._count(self.tokens.orth == _COLON, named) > 0)
            plain &= ~self._recurring(plain)
        underlined = alone & self.single & _next(self.rule & ~self.ends_doc)
        underlined &= abs(_next(self.width) - self.width) <= 1
        marked = underlined | (self._hashed() & ~self.ends_doc & prose)
        found: Bools = (plain | marked) & (self._count(self.tokens.forms["alpha"], self.last) > 0)
        return found

    def numbered_headings(
        self, ends_paragraph: Bools, prose: Bools
    ) -> Iterator[tuple[int, int, Label]]:
        """The line that each opens, its last token and its label. Text may follow on the line."""
        if not self.labels:
            return
        closing = np.flatnonzero(ends_paragraph)
        paragraph: Ints = np.cumsum(ends_paragraph) - ends_paragraph
        opening = (line for line in self.labels if not line or ends_paragraph[line - 1])
        lines = {int(paragraph[line]): line for line in opening}

        texts = {n: self._opening(line, self.last[closing[n]]) for n, line in lines.items()}
        lengths = {n: self._numbering.run_in(texts[n], self.labels[at]) for n, at in lines.items()}
        for number, line in lines.items():
            label, end, text = self.labels[line], closing[number], texts[number]
            alone = len(text) <= _LONGEST_HEADING and not self.ends_doc[end]
            alone = alone and self._numbering.stands_alone(text, label)
            # With no text between them, consecutive numbers are a list or a table of contents.
            listed = any(
                self.doc[other] == self.doc[line]
                and label.precedes(self.labels[other], step)
                and (
                    step > 0
                    or not lengths[number - 1]
                    or len(texts[number - 1]) <= _LONGEST_HEADING
                )
                for step in (-1, 1)
                if (other := lines.get(number + step)) is not None
            )
            if alone and not listed:
                if label.end >= len(text) and prose[end + 1]:
                    end += self._is_subtitle(end + 1, ends_paragraph)
                yield line, int(self.last[end]), label
            elif lengths[number] and (self.stopped[end] or not alone):
                first = self.first[line]
                starts = self.tokens.start_char[first : self.last[end] + 1]
                yield line, first + int(starts.searchsorted(starts[0] + lengths[number])) - 1, label

    def _is_subtitle(self, line: int, ends_paragraph: Bools) -> bool:
        """Whether the line under a division's bare number names the division."""
        unfit = self.stopped[line] or self.paused[line] or self.items[line] or self.ends_doc[line]
        brief = ends_paragraph[line] and self.width[line] <= _LONGEST_HEADING
        return bool(brief and not unfit and not self.opening["lower"][line])

    def _labels(self) -> dict[int, Label]:
        """The label of each line that opens with one."""
        tokens = self.tokens
        opens = self._numbering.may_open(tokens.orth[self.first], tokens.strings)
        likely = np.flatnonzero(opens).tolist()
        labels = (self._numbering.label(self._opening(at, self.last[at])) for at in likely)
        return {line: label for line, label in zip(likely, labels, strict=True) if label}

    def _opening(self, line: int, last: int) -> str:
        """The text from the start of a line up to a token, or as much of it as tells a heading."""
        return self.tokens.text(self.first[line], min(last + 1, self.first[line] + _OPENING))

    def _recurring(self, lines: Bools) -> Bools:
        """Which of these lines come back at the steady pace of a page's header."""
        places, found = defaultdict(list), np.zeros(len(lines), bool)
        for line in np.flatnonzero(lines).tolist() if lines.sum() >= LEAST_PAGES else ():
            if line not in self.labels:
                run = slice(self.first[line], self.last[line] + 1)
                words = self.tokens.orth[run][self.tokens.forms["alpha"][run]]
                places[self.doc[line], words.tobytes()].append(line)
        for same in places.values():
            found[same] = is_paged(self.tokens.start_char[self.first[same]])
        return found

    def _count(self, flags: Bools, last: Ints) -> Ints:
        """How many tokens are flagged from the start of each line up to a `last` one."""
        flagged = np.flatnonzero(flags)
        return np.asarray(flagged.searchsorted(last, "right") - flagged.searchsorted(self.first))

    def _in_run(self, lines: Bools) -> Bools:
        """Which of these lines have another of them just above or below."""
        above = np.append(False, (lines & ~self.ends_doc)[:-1])
        return np.asarray(lines & ((_next(lines) & ~self.ends_doc) | above))

    def _items(self) -> Bools:
        """Which lines open with a bullet, a dialogue dash, a list number or a heading's `#`."""
        second = np.minimum(self.first + 1, self.last)
        items: Bools = self._hashed() | self.rule
        # A wrapped line may open with an aside: its dash touches a word in lower case.
        aside = ~self._spaced(self.first) & self.marks["lower"][second]
        items |= self.opening["bullet"] & ~aside
        numbered = np.flatnonzero(self.opening["number"] & (self.last > self.first))
        for line in numbered.tolist():
            at = self.first[line]
            label = self._text(at) + ("" if self._spaced(at) else self._text(at + 1))
            after_stop = line == 0 or self.stopped[line - 1] or self.ends_doc[line - 1]
            near = after_stop or items[line - 1] or label[:-1] in ("1", "a", "i")
            items[line] = label[-1] in ".)" and bool(near or not self.single[line - 1])
        labelled = list(self.labels)
        items[labelled] |= self.follows_break[labelled]
        return items

    def _hashed(self) -> Bools:
        """Which lines open as a Markdown heading does, and not with a hashtag."""
        second = self.marks["hash"][np.minimum(self.first + 1, self.last)]
        hashed: Bools = self.opening["hash"] & (second | self._spaced(self.first))
        return hashed

    def _dangling(self) -> Bools:
        """Which lines end in a short function word, as no heading or paragraph does."""
        last, tokens = self.last, self.tokens
        short = tokens.end_char[last] - tokens.start_char[last] <= 3
        dangling: Bools = self.single & self.marks["lower"][last] & short & (last > self.first)
        for line in np.flatnonzero(dangling).tolist():
            dangling[line] = tokens.docs[self.doc[line]].vocab[self._text(last[line])].is_stop
        return dangling

    def _margin(self, runs_on: Bools) -> Ints:
        """For each line, the median width of its Doc's lines that break in mid-sentence."""
        widths = np.append(self.width[runs_on], self.broken_width)
        docs = np.append(self.doc[runs_on], self.broken_doc)[widths <= _WIDEST_MARGIN]
        widths = widths[widths <= _WIDEST_MARGIN]
        widths = widths[np.lexsort((widths, docs))]
        counts = np.bincount(docs, minlength=len(self.tokens.docs))
        middle = np.cumsum(counts) - (counts + 1) // 2
        margins: Ints = np.where(counts > 0, np.append(widths, 0)[middle], 0)[self.doc]
        return margins

    def _first_word_width(self) -> Ints:
        end = self.first
        for _ in range(3):
            end = end + (~self._spaced(end) & (end < self.last))
        widths: Ints = self.tokens.end_char[end] - self.tokens.start_char[self.first]
        return widths

    def _spaced(self, at: Any) -> Any:
        """Whether whitespace follows these tokens."""
        after = np.minimum(at + 1, len(self.tokens) - 1)
        touching = self.tokens.start_char[after] == self.tokens.end_char[at]
        return ~touching | self.marks["blank"][after]

    def _text(self, at: Any) -> str:
        return self.tokens.strings[int(self.tokens.orth[at])]


def _next(values: NDArray[Any]) -> NDArray[Any]:
    """Each line's successor's value."""
    return np.append(values[1:], np.zeros(1, values.dtype))
