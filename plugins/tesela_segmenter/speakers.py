"""The turns of a transcript or a chat, told by their labels: `Ana:`, `[00:12] SPEAKER 2:`."""

from typing import NamedTuple, Self

import numpy as np

from tesela.arrays import SCATTER, Bools, Ints, ranges
from tesela.keys import Memo
from tesela.text.layout import Layout
from tesela.tokens import Tokens

_LONGEST_LABEL = 10
"""In tokens, with any date and time."""
_ABSENCE = 12
"""A speaker enters who has taken none of so many turns before."""

_COLON, _LINE_BREAK = 1, 2
_signs = Memo(
    lambda text: bytes([_COLON * text.endswith((":", "：")) + _LINE_BREAK * ("\n" in text)]), "u1"
)


class Turns(NamedTuple):
    """One item a turn, in order."""

    start: Ints
    """The first token of its label."""
    speech: Ints
    """The token after its label."""
    entrance: Bools
    """Whether its speaker has long been silent, or has not spoken yet."""

    @classmethod
    def none(cls) -> Self:
        return cls(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, bool))

    @classmethod
    def of(cls, tokens: Tokens, layout: Layout) -> Self:
        """The labelled turns of the Docs in which several labels keep coming back."""
        forms = tokens.forms
        marks = np.flatnonzero(forms["words"] == 0)
        signs = _signs(tokens.orth[marks], tokens.strings)
        colon = marks[signs == _COLON]
        if len(colon) < 3:
            return cls.none()
        opens = np.union1d(marks[signs == _LINE_BREAK] + 1, np.flatnonzero(tokens.sent_start))
        start, first = np.unique(opens[opens.searchsorted(colon, "right") - 1], return_index=True)
        short = (colon[first] - start <= _LONGEST_LABEL) & ~layout.joined[colon[first]]
        start, colon = start[short], colon[first][short]

        # A name is one word, or has capitals throughout. Its number is part of it; a time is not.
        owner, token = ranges(start, colon)
        alpha, named = forms["alpha"][token], forms["alpha"][token] | (forms["words"][token] == 1)
        words, lower = (
            np.bincount(owner, flags, len(start))
            for flags in (alpha, alpha & ~forms["capitalised"][token])
        )
        speaker = tokens.doc[start].astype(np.uint64) * SCATTER
        np.add.at(speaker, owner[named], forms["key"][token[named]])
        label = (words == 1) | (words > 1) & (lower == 0)
        start, colon, speaker = start[label], colon[label], speaker[label]

        doc = tokens.doc[start]
        _, once, who, turns = np.unique(speaker, True, True, True)
        labelled, speakers, recurring = (
            np.bincount(each, minlength=len(tokens.docs))[doc]
            for each in (doc, doc[once], doc[turns[who] > 1])
        )
        spoken = (speakers > 1) & (2 * recurring > labelled)
        # Each turn's distance from the speaker's last one, or else from the start of the text.
        order, since = np.argsort(who, kind="stable"), np.arange(len(doc)) - doc.searchsorted(doc)
        again = np.flatnonzero(np.diff(who[order]) == 0)
        since[order[again + 1]] = np.diff(order)[again]
        return cls(start[spoken], colon[spoken] + 1, since[spoken] > _ABSENCE)
