"""A text as HTML, with a `mark` element around each typed noun."""

from bisect import bisect_left
from collections.abc import Mapping
from html import escape
from typing import Any

from markupsafe import Markup
from spacy.tokens import Doc, Span

from tesela.extensions import key_of, read_notes
from tesela.roles import Grounds


class Marks:
    """The typed spans of one Doc. Spans nest; one that crosses another's end stops there."""

    def __init__(self, doc: Doc, colours: Mapping[str, str], grounds: Grounds) -> None:
        self._grounds = grounds
        self.text, self._colours, key = doc.text, colours, key_of(doc, "types")
        noted = zip(doc.spans[key], read_notes(doc, key), strict=True) if key in doc.spans else ()
        self._spans = sorted(
            ((span, notes) for span, notes in noted if len(span)),
            key=lambda item: (item[0].start, -item[0].end),
        )
        self._starts = [span.start_char for span, _ in self._spans]
        self.notes: list[tuple[Any, ...]] = []
        """Each mark's offsets, confidence, page, votes and grounds, by its `data-note`."""

    def html(self, start: int, end: int) -> Markup:
        """The text between two offsets, without the whitespace at its ends."""
        end = start + len(self.text[start:end].rstrip())
        pieces, ends, position = [], [end], start

        def advance(to: int) -> None:
            nonlocal position
            while len(ends) > 1 and ends[-1] <= to:
                pieces.append(f"{escape(self.text[position : ends[-1]])}</mark>")
                position = ends.pop()
            pieces.append(escape(self.text[position:to]))
            position = to

        inside = slice(bisect_left(self._starts, start), bisect_left(self._starts, end))
        for span, notes in self._spans[inside]:
            advance(span.start_char)
            pieces.append(self._opening(span, notes))
            ends.append(min(span.end_char, ends[-1]))
        advance(end)
        return Markup("".join(pieces).lstrip())

    def _opening(self, span: Span, notes: Mapping[str, Any]) -> str:
        confidence, votes = notes.get("confidence"), notes.get("votes")
        why = self._grounds.get((span.start_char, span.end_char, span.label_), "")
        place, rounded = (span.start_char, span.end_char), confidence and round(confidence, 3)
        # Where there are reasons to show, the page only needs the types that had a vote.
        votes = list(dict.fromkeys((votes or {}).values())) if why else votes or {}
        self.notes.append((*place, rounded, span.kb_id_, votes, why))
        return (
            f'<mark class="{self._colours.get(span.label_, "plain")}" tabindex="0" '
            f'data-type="{escape(span.label_)}" data-note="{len(self.notes) - 1}">'
        )
