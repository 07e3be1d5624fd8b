"""Where a batch of Docs may be cut: between sentences, but never after a heading."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from spacy.pipeline import Sentencizer

from tesela.arrays import Bools, Ints, ranges
from tesela.text.layout import Layout
from tesela.tokens import Tokens
from tesela_segmenter.speakers import Turns


@dataclass(frozen=True)
class Gaps:
    """The places where a segment may open, each Doc's start among them, one item a place."""

    token: Ints
    body: Ints
    """The first printed token of the sentence there, after any heading or speaker's label."""
    paragraph: Bools
    heading: Bools
    entrance: Bools
    """Whether a speaker enters there."""
    labels: Ints
    """The tokens of all the speakers' labels."""
    bounds: Ints
    """Doc `d` has the places from `bounds[d]` up to `bounds[d + 1]`: none if it is blank."""

    @classmethod
    def of(cls, tokens: Tokens, layout: Layout | None = None) -> Self:
        """The gaps between sentences; with a layout, a heading is one with what follows it."""
        printed = np.flatnonzero(~tokens.forms["silent"])
        turns = Turns.none() if layout is None else Turns.of(tokens, layout)
        labels, opens = ranges(turns.start, turns.speech)[1], _sentence_starts(tokens)
        opens[labels] = False
        opens[turns.start] = True
        starts = np.flatnonzero(opens)
        first = printed.searchsorted(starts)
        has_text = first < np.append(first[1:], len(printed))
        starts, first = starts[has_text], printed[first[has_text]]
        doc = tokens.doc[starts]
        opens_doc = np.diff(doc, prepend=-1) > 0
        starts[opens_doc] = tokens.bounds[doc[opens_doc]]

        paragraph = heading = in_heading = np.zeros(len(first), bool)
        if layout is not None:
            paragraph, heading = layout.paragraph_start[first], layout.heading[first]
            in_heading = layout.heading[printed[printed.searchsorted(first) - 1]]
            in_heading |= layout.joined[first]
        free = np.flatnonzero(opens_doc | ~in_heading)
        body = first[np.append(free[1:], len(first))[: len(free)] - 1]
        bounds = doc[free].searchsorted(np.arange(len(tokens.docs) + 1))
        # In a transcript, a new line is a new turn: that says little of the subject.
        token = starts[free]
        paragraph = paragraph[free] & ~np.isin(doc[free], tokens.doc[turns.start])

        entrance, turn = np.zeros(len(free), bool), token.searchsorted(turns.start, "right") - 1
        entrance[turn] = turns.entrance
        # A label with nothing after it stays, to be that sentence's text.
        speech = np.append(printed, len(tokens))[printed.searchsorted(turns.speech)]
        says = speech < np.append(token[1:], len(tokens))[turn]
        says &= speech < tokens.bounds[tokens.doc[turns.start] + 1]
        body[turn[says]] = speech[says]
        return cls(token, body, paragraph, heading[free], entrance, labels, bounds)

    def prose(self, tokens: Tokens) -> Ints:
        """The tokens that are not whitespace, a footnote mark, a heading or a label."""
        kept = ~tokens.forms["silent"]
        kept[ranges(self.token, self.body)[1]] = False
        return np.flatnonzero(kept)


def _sentence_starts(tokens: Tokens) -> Bools:
    """The pipeline's sentence starts, or the punctuation's if it only tags."""
    starts = tokens.sent_start.copy()
    for doc, start in zip(tokens.docs, tokens.bounds.tolist(), strict=False):
        if len(doc) > 1 and not doc.has_annotation("SENT_START"):
            starts[start : start + len(doc)] = Sentencizer().predict([doc])[0]
    return starts
