"""The pieces of a tagged Doc, with what is known of each."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc

from tesela.arrays import Bools, Ints
from tesela.corpus import Record
from tesela.errors import InputError, PipelineError
from tesela.roles import GapJudge, GapStrengths, KeywordFinder, player
from tesela.splitting.fitting import fit
from tesela.splitting.limits import Limit
from tesela.splitting.places import Places, Stretches
from tesela.text.layout import Layout, Numbering
from tesela.text.markdown import FRONT_MATTER
from tesela.text.structure import BLOCKS, MARGIN, structure_of, within
from tesela.tokens import Tokens

_ODDS_POWER = 0.28
"""A cut costs less as the odds of a change there rise over the text's usual ones, to this power."""
_SUREST = 1e-5
_STRENGTH = 2.0
"""What a boundary of full strength takes off the cost. Below 0, a cut is made for its own sake."""
_LEAD_IN = 2.0
"""The further cost of a cut after a colon, or after a short line with no stop."""
_LONGEST_LABEL = 60  # Characters.


@dataclass(frozen=True)
class Piece:
    """A part of a text: `text[piece.start : piece.end] == piece.text`."""

    start: int
    end: int
    text: str
    headings: tuple[str, ...] = ()
    """The titles that it lies under, from the widest; last its own, if it opens with one."""
    keywords: tuple[str, ...] = ()
    overlap: int = 0
    """How many of its first characters come before its own text."""
    strength: float = 0.0
    """Of the boundary that opens it, from 0 to 1."""
    pages: tuple[int, int] | None = None
    """Its first page and its last, if the document has pages."""
    times: tuple[float, float] | None = None
    """When it starts and ends, in seconds, if the document is subtitles."""

    def metadata(self) -> dict[str, Any]:
        """What is known beyond its place, in strings and numbers, as a vector store wants it."""
        known: dict[str, Any] = {
            "headings": " > ".join(self.headings),
            "keywords": ", ".join(self.keywords),
        }
        known |= zip(("first_page", "last_page"), self.pages or (), strict=False)
        return known | dict(zip(("start_time", "end_time"), self.times or (), strict=False))


def find_pieces(
    nlp: Language, docs: Sequence[Doc], records: Sequence[Record], limit: Limit
) -> list[list[Piece]]:
    """The pieces of each record, given its tagged Doc, by the pipeline's segmenter."""
    judge, finder = player(nlp, GapJudge), player(nlp, KeywordFinder)
    if judge is None:
        raise PipelineError("Pieces are cut where a segmenter says, and the pipeline has none.")
    tokens = Tokens(docs)
    batch = _Batch(tokens, getattr(judge, "numbering", None))
    found, openings = [], [0]
    for index, (record, gaps) in enumerate(zip(records, judge.gap_strengths(docs), strict=True)):
        try:
            found.append(list(batch.pieces(index, record.text, gaps, limit)))
        except InputError as error:
            raise InputError(f"{record.where or record.id}: {error}") from None
        low, high = tokens.bounds[index : index + 2]
        own = [piece.start + piece.overlap for piece in found[-1]]
        openings += (low + tokens.end_char[low:high].searchsorted(own, "right")).tolist()
    if finder is None or not any(found):
        return found
    starts, owner = np.unique(openings, return_inverse=True)  # A long token may hold many pieces.
    words, owners = finder.keywords(docs, starts), iter(owner[1:].tolist())
    return [[replace(p, keywords=tuple(words[next(owners)])) for p in pieces] for pieces in found]


class _Batch:
    """The layout of some Docs, which is worked out for all of them at once."""

    def __init__(self, tokens: Tokens, numbering: Numbering | None) -> None:
        self.tokens, self.layout = tokens, Layout.of(tokens, numbering)
        self.printed = np.flatnonzero(~tokens.forms["space"])
        self.prose = self.printed[~within(tokens, MARGIN)[self.printed]]
        self.titles = np.array([each[:2] for each in self.layout.headings], int).reshape(-1, 2)
        self.paths = self.layout.paths(tokens)

    def pieces(self, doc: int, text: str, gaps: GapStrengths, limit: Limit) -> Iterator[Piece]:
        """Those of one Doc, as yet with no keywords."""
        tokens, structure = self.tokens, structure_of(self.tokens.docs[doc])
        low, high = tokens.bounds[doc : doc + 2]
        # A sentence may open with whitespace, which a piece leaves out.
        index = self.printed.searchsorted(low + gaps.token)
        first, before = self.printed[index], self.printed[index - 1]
        free = ~self.layout.joined[first] & ~self.layout.heading[before]
        offsets = tokens.start_char[first]
        label = tokens.forms["alpha"][before] & (np.diff(offsets, prepend=0) <= _LONGEST_LABEL)
        costs = _costs(gaps, label | (tokens.orth[before] == tokens.strings[":"]))
        own_titles = slice(*self.titles[:, 0].searchsorted([low, high]))
        headings = self._with_their_text(self.titles[own_titles], high, text)
        blocks = Stretches([(part.start, part.end) for part in structure.of_kind(*BLOCKS)])

        title_starts = tokens.start_char[self.titles[own_titles, 0]].tolist()
        paths = [(), *self.paths[own_titles]]
        bodies = dict(zip(headings.start.tolist(), headings.end.tolist(), strict=True))
        strengths = dict(zip(offsets.tolist(), gaps.strength.tolist(), strict=True))
        free &= ~headings.hold(offsets)
        places = Places(text, offsets[free], costs[free], headings, blocks)
        for number, (start, own, end) in enumerate(fit(places, headings.start, limit)):
            # A piece that opens with several headings lies under all of them.
            above = bisect_left(title_starts, min(bodies.get(own, own + 1), end))
            yield Piece(
                start,
                end,
                text[start:end],
                paths[above],
                overlap=own - start,
                strength=round(strengths.get(own, 0.0), 3) if number else 1.0,
                pages=structure.pages(start, end),
                times=structure.times(start, end),
            )

    def _with_their_text(self, titles: Ints, past: int, text: str) -> Stretches:
        """Each run of a Doc's headings, with the first character under it.

        `past` is the token after the Doc's last. Front matter goes with a heading right after it.
        """
        runs: list[tuple[int, int]] = []
        for start, end in titles.tolist():
            following = self.prose[self.prose.searchsorted(end) :][:1]
            body = self.tokens.start_char[following[following < past]]
            first = int(self.tokens.start_char[start])
            if runs and runs[-1][1] == first + 1:
                first = runs.pop()[0]
            runs.append((first, int(body[0]) + 1 if len(body) else len(text)))
        if runs and FRONT_MATTER.fullmatch(text[: runs[0][0]].rstrip()):
            runs[0] = 0, runs[0][1]
        return Stretches(runs)


def _costs(gaps: GapStrengths, lead_in: Bools) -> NDArray[Any]:
    """What a cut costs at each gap: about 1 at a usual one."""
    if not len(lead_in):
        return np.zeros(0)
    probability = gaps.probability.clip(_SUREST, 1 - _SUREST)
    odds = probability / (1 - probability)
    relative = odds / np.exp(np.log(odds).mean())
    return np.asarray(relative**-_ODDS_POWER - _STRENGTH * gaps.strength + _LEAD_IN * lead_in)
