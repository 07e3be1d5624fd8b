"""The pieces of a tagged Doc, with what is known of each."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc

from tesela.arrays import Bools
from tesela.errors import PipelineError
from tesela.roles import GapJudge, GapStrengths, KeywordFinder, player
from tesela.splitting.fitting import fit
from tesela.splitting.limits import Limit
from tesela.splitting.places import Places, Stretches
from tesela.text.layout import Layout
from tesela.text.structure import BLOCKS, MARGIN, structure_of, within
from tesela.tokens import Tokens

_ODDS_POWER = 0.3
"""A cut costs less as the odds of a change there rise over the text's usual ones, to this power."""
_SUREST = 0.002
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


def find_pieces(nlp: Language, doc: Doc, limit: Limit, text: str | None = None) -> list[Piece]:
    """The pieces of a tagged Doc, by the pipeline's segmenter. Give its `text` if it is at hand."""
    judge, text = player(nlp, GapJudge), doc.text if text is None else text
    if judge is None:
        raise PipelineError("Pieces are cut where a segmenter says, and the pipeline has none.")
    if not text.strip():
        return []
    tokens, structure = Tokens([doc]), structure_of(doc)
    layout = Layout.of(tokens)
    [gaps] = judge.gap_strengths([doc])
    # A sentence may open with whitespace, which a piece leaves out.
    printed = np.flatnonzero(~tokens.forms["space"])
    index = printed.searchsorted(gaps.token).clip(max=max(len(printed) - 1, 0))
    first, before = printed[index], printed[index - 1]
    free = ~layout.joined[first] & ~layout.heading[before]
    offsets = tokens.start_char[first]
    label = tokens.forms["alpha"][before] & (np.diff(offsets, prepend=0) <= _LONGEST_LABEL)
    costs = _costs(gaps, label | (tokens.orth[before] == tokens.strings[":"]))
    titles = np.array([(each.start, each.end) for each in layout.headings], int).reshape(-1, 2)
    headings = _with_their_text(tokens, titles, ~tokens.forms["space"] & ~within(tokens, MARGIN))
    blocks = Stretches([(part.start, part.end) for part in structure.of_kind(*BLOCKS)])
    places = Places(text, offsets[free], costs[free], headings, blocks)
    fits = list(fit(places, headings.start, limit))

    own = np.array([each.own for each in fits])
    # A piece that opens with several headings lies under all of them.
    section = headings.end.searchsorted(own, "right")
    through = np.where(headings.hold(own + 1), np.append(headings.end, 0)[section] - 1, own + 1)
    through = np.minimum(through, [each.end for each in fits])
    above = tokens.start_char[titles[:, 0]].searchsorted(through).tolist()
    paths = [(), *layout.paths(tokens)]
    opening, owner = np.unique(tokens.end_char.searchsorted(own, "right"), return_inverse=True)
    finder = player(nlp, KeywordFinder)
    words = finder.keywords(doc, np.append(0, opening[1:])) if finder else [[]] * len(opening)
    strengths = dict(zip(offsets.tolist(), gaps.strength.tolist(), strict=True)) | {fits[0].own: 1}
    return [
        Piece(
            start,
            end,
            text[start:end],
            paths[heading],
            tuple(words[token]),
            own - start,
            round(float(strengths.get(own, 0)), 3),
            structure.pages(start, end),
            structure.times(start, end),
        )
        for (start, own, end), heading, token in zip(fits, above, owner.tolist(), strict=True)
    ]


def _costs(gaps: GapStrengths, lead_in: Bools) -> NDArray[Any]:
    """What a cut costs at each gap: about 1 at a usual one."""
    if not len(lead_in):
        return np.zeros(0)
    probability = gaps.probability.clip(_SUREST, 1 - _SUREST)
    odds = probability / (1 - probability)
    relative = odds / np.exp(np.log(odds).mean())
    return np.asarray(relative**-_ODDS_POWER - _STRENGTH * gaps.strength + _LEAD_IN * lead_in)


def _with_their_text(tokens: Tokens, titles: NDArray[Any], printed: Bools) -> Stretches:
    """Each run of headings, in characters, with the first character of the text under it."""
    following = np.append(np.flatnonzero(printed), len(tokens))
    following = following[following.searchsorted(titles[:, 1])]
    stacked = following[:-1] == titles[1:, 0]
    starts = titles[:, 0][np.append(True, ~stacked)[: len(titles)]]
    bodies = following[np.append(~stacked, True)[: len(titles)]]
    ends = np.append(tokens.start_char, tokens.end_char[-1])[bodies] + 1
    return Stretches(list(zip(tokens.start_char[starts].tolist(), ends.tolist(), strict=True)))
