"""The noun that stands beside a name, and the nouns that a noun is listed with."""

from dataclasses import replace
from typing import Any

import numpy as np

from tesela.mentions import Mentions
from tesela.votes import Host, Standing, Votes
from tesela_voter.ballot import joined
from tesela_voter.voters.document import borrowed, outermost


class AppositionVoter:
    """Types a name by the common noun in `the poet X`, `X, a poet` and `X was a poet`."""

    def __init__(self, host: Host[Any]) -> None:
        pass

    def revise(self, mentions: Mentions, standing: Standing) -> Votes:
        tokens = mentions.tokens
        names = np.flatnonzero(mentions.proper)
        if not len(names):
            return Votes.none()
        starting, ending = outermost(mentions, np.flatnonzero(~mentions.proper))
        before = ending[mentions.start[names]]
        # Padded, so that the batch's last name may look two tokens ahead.
        comma = np.append(tokens.orth == tokens.strings[","], False)
        copula = np.append(tokens.has_pos("AUX"), False)
        article = np.append(tokens.has_pos("DET"), [False, False])
        end = mentions.end[names]
        linked = comma[end] | (copula[end] & article[end + 1])
        after = np.where(linked, starting[np.minimum(end + 1 + article[end + 1], len(tokens))], -1)
        source = np.where(before >= 0, before, after)
        sentence = tokens.sentence[mentions.start]
        found = (source >= 0) & (sentence[source] == sentence[names])
        beside = found & (before >= 0)
        later = found & ~beside
        return joined(
            borrowed(mentions, standing, names[beside], source[beside], "it follows"),
            borrowed(mentions, standing, names[later], source[later], "it is described as"),
        )


class CoordinationVoter:
    """Nouns joined by a conjunction, and names in a list, tend to be of one kind."""

    def __init__(self, host: Host[Any]) -> None:
        pass

    def revise(self, mentions: Mentions, standing: Standing) -> Votes:
        tokens = mentions.tokens
        starting, ending = outermost(mentions, np.arange(len(mentions)))
        conjunction, comma = tokens.has_pos("CCONJ"), tokens.orth == tokens.strings[","]
        link = np.flatnonzero(conjunction | comma)
        article = np.append(tokens.has_pos("DET"), False)
        left, right = ending[link], starting[link + 1 + article[link + 1]]
        sentence = tokens.sentence[mentions.start]
        paired = (left >= 0) & (right >= 0) & (sentence[left] == sentence[right])
        paired &= mentions.proper[left] == mentions.proper[right]
        paired &= conjunction[link] | mentions.proper[left]
        to = np.concatenate([left[paired], right[paired]])
        source = np.concatenate([right[paired], left[paired]])
        votes = borrowed(mentions, standing, to, source, "it is listed with")
        # A noun has two neighbours at most, and each gets half the say.
        return replace(votes, score=votes.score / np.float32(2))
