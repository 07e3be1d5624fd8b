"""What a document's markup says of its text: headings, code, tables, pages and times.

A reader says so in `Record.structure`, which travels in `doc._.tesela_structure`. In a Doc that
has none, fenced code, tables and the pages between form feeds are found in the text itself.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from spacy.tokens import Doc

from tesela.arrays import Bools, Ints, ranges
from tesela.keys import Memo
from tesela.tokens import Tokens

HEADING, CODE, TABLE, MARKUP, MARGIN, PAGE, CUE = (
    "heading",  # Its value is its level, from 1.
    "code",
    "table",
    "markup",  # No part of the prose: inline code, a tag, a link's address.
    "margin",  # A page's running header or footer.
    "page",  # Its value is its number, from 1.
    "cue",  # A subtitle. Its value is its start and its end, in seconds.
)
BLOCKS = (CODE, TABLE)
"""The kinds of part that are cut only if they are over a limit."""
NO_PROSE = (CODE, MARKUP, MARGIN)
"""The kinds of part that have no nouns and no keywords."""

_STRUCTURE: Any = ("._.", "tesela_structure", None, None)  # spaCy's key for the extension.


class Part(NamedTuple):
    """A stretch of a text, in characters. Parts of one kind do not overlap."""

    kind: str
    start: int
    end: int
    value: Any = None


def parts_from(rows: object, length: int) -> list[Part] | None:
    """The parts in some plain data, or None if it is no structure of a text of this length."""
    if not (rows and isinstance(rows, list | tuple)):
        return None
    for row in rows:
        match row:
            case ["heading" | "page", int(start), int(end), int()]:
                pass
            case ["cue", int(start), int(end), [int() | float(), int() | float()]]:
                pass
            case [str(kind), int(start), int(end), None] if kind in (*NO_PROSE, TABLE):
                pass
            case _:
                return None
        if not 0 <= start <= end <= length:
            return None
    return [Part(*row) for row in rows]


class Structure:
    """The parts of one text, by kind and in order."""

    def __init__(self, parts: Iterable[Sequence[Any]] = ()) -> None:
        self._parts: dict[str, list[Part]] = defaultdict(list)
        for part in sorted((Part(*part) for part in parts), key=lambda part: part.start):
            self._parts[part.kind].append(part)

    def __bool__(self) -> bool:
        return bool(self._parts)

    def of_kind(self, *kinds: str) -> list[Part]:
        """The parts of these kinds, kind after kind."""
        return [part for kind in kinds for part in self._parts.get(kind, ())]

    def between(self, start: int, end: int) -> list[Part]:
        """What a stretch of the text has of each part, counted from the stretch's own start."""
        return [
            part._replace(start=max(part.start, start) - start, end=min(part.end, end) - start)
            for parts in self._parts.values()
            for part in parts
            if part.start < end and part.end > start
        ]

    def pages(self, start: int, end: int) -> tuple[int, int] | None:
        """The first and the last page that these characters are on, if the text has pages."""
        pages = self._ends(PAGE, start, end)
        return pages and (pages[0].value, pages[1].value)

    def times(self, start: int, end: int) -> tuple[float, float] | None:
        """From and to which second these characters are shown, if the text is subtitles."""
        cues = self._ends(CUE, start, end)
        return cues and (cues[0].value[0], cues[1].value[1])

    def _ends(self, kind: str, start: int, end: int) -> tuple[Part, Part] | None:
        """The first and the last part of a kind that share a character with a stretch."""
        if not (parts := self._parts.get(kind)):
            return None
        first = bisect_right(parts, start, key=lambda part: part.end)
        last = bisect_left(parts, end, key=lambda part: part.start) - 1
        return (parts[first], parts[last]) if first <= last else None


_NO_STRUCTURE = Structure()
_known: WeakKeyDictionary[Doc, tuple[object, Structure]] = WeakKeyDictionary()
_signs = Memo(lambda text: bytes([text[0] in "`~|" or "\f" in text]), bool)


def structure_of(doc: Doc) -> Structure:
    """What a Doc's reader said of it, or else what its text shows."""
    return _remembered(doc) if _is_known(doc) else structures(Tokens([doc]))[0]


def structures(tokens: Tokens) -> list[Structure]:
    """The `structure_of` each Doc in a batch."""
    if unknown := [index for index, doc in enumerate(tokens.docs) if not _is_known(doc)]:
        # Putting a Doc's text together is slow, so it waits for a sign at the start of a line.
        spaces = np.flatnonzero(tokens.forms["space"])
        near = np.concatenate([spaces, spaces + 1, tokens.bounds])
        near = near[near < len(tokens)]
        signed = set(tokens.doc[near[_signs(tokens.orth[near], tokens.strings)]].tolist())
        for index in unknown:
            doc = tokens.docs[index]
            given = doc.user_data.get(_STRUCTURE)
            parts = _found_in(doc.text) if given is None and index in signed else given
            _known[doc] = given, Structure(parts) if parts else _NO_STRUCTURE
    return [_remembered(doc) for doc in tokens.docs]


def token_ranges(tokens: Tokens, *kinds: str) -> tuple[Ints, Ints]:
    """For each part of these kinds, the first token that has a share in it, and past the last."""
    found = [np.zeros((2, 0), np.int64)]
    for index, structure in enumerate(structures(tokens)):
        if structure and (parts := structure.of_kind(*kinds)):
            low, high = tokens.bounds[index : index + 2]
            first = tokens.end_char[low:high].searchsorted([p.start for p in parts], "right")
            past = tokens.start_char[low:high].searchsorted([p.end for p in parts])
            found.append(low + np.array([first, past])[:, first < past])
    starts, ends = np.hstack(found)
    return starts, ends


def within(tokens: Tokens, *kinds: str) -> Bools:
    """Which tokens have a share in a part of these kinds."""
    inside = np.zeros(len(tokens), bool)
    if any(structures(tokens)):
        inside[ranges(*token_ranges(tokens, *kinds))[1]] = True
    return inside


def in_prose(tokens: Tokens, start: Ints, end: Ints) -> Bools:
    """Which runs of tokens are clear of code, markup and the margins of pages."""
    if not any(structures(tokens)):
        return np.ones(len(start), bool)
    before = np.append(0, np.cumsum(within(tokens, *NO_PROSE)))
    return np.asarray(before[start] == before[end])


def _is_known(doc: Doc) -> bool:
    known = _known.get(doc)
    return known is not None and known[0] is doc.user_data.get(_STRUCTURE)


def _remembered(doc: Doc) -> Structure:
    return _known[doc][1]


def _found_in(text: str) -> list[Part]:
    from tesela.text.markdown import unmistakable_parts
    from tesela.text.pages import page_parts

    return [*unmistakable_parts(text), *page_parts(text)]
