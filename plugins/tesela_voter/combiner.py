"""Weigh graded votes: a log-linear pool over WordNet's classes, then senses within each class."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from tesela.arrays import Bools, Floats, Ints
from tesela.schema import Schema
from tesela.senses.concepts import CLASSES
from tesela_voter.ballot import Ballot, class_votes, some
from tesela_voter.tally import NAME_POOLS, Tally

CASES = ("unfamiliar", "new", "known", "name")
"""Each has its own weights. In text like the gold text, a common noun is `known` as far as it
has precedents there, and otherwise `new`; in other text it is `unfamiliar`."""

KNEES = (0.001, 0.05)
"""A voter's score counts by its logarithm above each of these, with a weight for each."""

VAGUENESS = 0.08
"""In each class, the weight of "some other sense" against the senses that were voted for."""
LEAST_BELIEF = 0.01


def evidence(scores: Floats) -> list[Floats]:
    """The measures of a voter's score for a class that get weights. They are 0 at 0."""
    return [np.log1p(scores * np.float32(1 / knee)) for knee in KNEES]


def cases(ballot: Ballot, proper: Bools, familiarity: Floats | float) -> Floats:
    """How far each mention is of each of the `CASES`; a row adds up to 1."""
    known = np.zeros(len(proper), np.float32)
    if "precedent" in ballot:
        np.add.at(known, ballot["precedent"].mention, ballot["precedent"].score)
    familiar = familiarity * ~proper
    shares = [~proper - familiar, familiar * (1 - known), familiar * known, proper]
    return np.stack(shares, axis=1, dtype=np.float32)


class Pool(Schema):
    """The weights of one round. Each field has an item for each of the `CASES`."""

    voters: dict[str, list[tuple[float, float]]] = Field(description="A weight for each knee.")
    bias: list[list[float]] = Field(
        default=[[0] * len(CLASSES)] * len(CASES), description="A logit for each class."
    )
    carried: list[float] = Field(
        default=[0] * len(CASES),
        description="The weight of the round before; in the first, of being `named`.",
    )

    def counted(self, ballot: Ballot, proper: Bools) -> Ballot:
        """The votes that have any weight in this round."""
        counted = {}
        for name, votes in ballot.items():
            *nouns, names = map(any, self.voters.get(name, [()]))
            if any(nouns) and names:
                counted[name] = votes
            elif any(nouns) or names:
                counted[name] = some(votes, np.flatnonzero(proper.take(votes.mention) == names))
        return counted

    def logits(
        self, tally: Tally, case: Floats, factors: Mapping[str, float], before: Floats
    ) -> Floats:
        """A row of class scores for each mention. `factors` scale the voters' weights."""
        logits = _blend(case, self.bias) + before * _blend(case, np.array(self.carried)[:, None])
        if tally.names:
            weights = np.array([self.voters[name] for name in tally.names])
            weights *= np.array([factors.get(name, 1) for name in tally.names])[:, None, None]
            pair = tally.mention * len(tally.names) + tally.voter
            support = np.zeros_like(tally.score)
            for knee, measure in enumerate(evidence(tally.total)):
                support += measure * _blend(case, weights[:, :, knee].T).take(pair)
            # A voter's votes for several senses of one class share that class's support.
            logits += tally.table(support * tally.score / np.maximum(tally.total, 1e-30))
        logits[tally.proper[:, None] & (np.arange(len(CLASSES)) != NAME_POOLS)] = -30
        return logits


def _blend(case: Floats, weights: ArrayLike) -> Floats:
    # Unlike a matrix product, einsum gives each row the same bits whatever the batch.
    blended: Floats = np.einsum("ij,jk->ik", case, np.asarray(weights, np.float32, order="C"))
    return blended


class Weights(Schema):
    """How far to trust each voter: `first` pools voters, and `second` adds the revisers."""

    first: Pool
    second: Pool
    senses: dict[str, float] = Field(description="Each voter's say in the sense within a class.")
    leaders: list[str] = Field(default=[], description="Voters without which they do not hold.")

    def __contains__(self, voter: str) -> bool:
        return voter in self.first.voters or voter in self.second.voters

    def beliefs(self, rounds: Sequence[Tally], probabilities: Floats) -> tuple[Ints, Ints, Floats]:
        """Share out each class's probability among its senses that were voted for.

        The result is (mention, concept, belief). What is left of a class stays with the class.
        """
        parts = []
        for tally in rounds:
            say = tally.by_voter(self.senses, 0)
            # A vote for a common noun's class says nothing of its sense.
            telling = np.flatnonzero(((tally.concept >= len(CLASSES)) | tally.of_name) & (say > 0))
            telling = telling[probabilities.take(tally.cell[telling]) >= LEAST_BELIEF]
            score = tally.score[telling] * say[telling]
            parts.append((tally.cell[telling], tally.concept[telling], score))
        where, concept, score = map(np.concatenate, zip(*parts, strict=True))
        totals = np.full(probabilities.size, VAGUENESS, np.float32)
        np.add.at(totals, where, score)
        unit = probabilities.ravel() / totals
        rest = unit.reshape(probabilities.shape) * np.float32(VAGUENESS)
        vague = class_votes(np.arange(len(rest)), rest, LEAST_BELIEF / 4)
        return (
            np.concatenate([where // len(CLASSES), vague[0]]),
            np.concatenate([concept, vague[1]]),
            np.concatenate([score * unit.take(where), vague[2]]),
        )
