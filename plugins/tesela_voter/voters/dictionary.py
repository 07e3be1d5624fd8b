"""Everyday nouns and well-known names, from the dictionary."""

import re
from typing import Any

import numpy as np

from tesela.mentions import Mentions
from tesela.senses import Lookup, inventory, numerals
from tesela.votes import Host, Votes
from tesela_voter.ballot import joined

_YEAR = re.compile(r"(1\d|20)\d\d")


class DictionaryVoter:
    """Votes for each sense of a noun by how common the sense is."""

    def __init__(self, host: Host[Any]) -> None:
        self._look_up = host.resource("dictionary", Lookup.load)

    def vote(self, mentions: Mentions) -> Votes:
        senses = self._look_up(mentions)
        listed = Votes(senses.mention, senses.concept, senses.prior, senses.reason)
        return joined(listed, numeral_votes(mentions))


def numeral_votes(mentions: Mentions) -> Votes:
    """A numeral that stands as a noun is a year if it can be one, and otherwise a number."""
    tokens, figures = mentions.tokens, np.flatnonzero(numerals(mentions))
    if not len(figures):
        return Votes.none()
    texts = [tokens.text(head, head + 1) for head in mentions.head[figures].tolist()]
    names = ["year.n.01" if _YEAR.fullmatch(text) else "number.n.02" for text in texts]
    concept = np.array([inventory().concept(name) for name in names], np.int64)
    return Votes(figures, concept, np.ones(len(figures), np.float32), lambda _: "it is a numeral")
