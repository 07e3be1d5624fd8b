"""A last weighing of the votes on names, in which a vote for one kind may count for another.

In news, a page that calls `Croacia` a place is as good evidence for a team as for a place.
"""

import math
from collections.abc import Mapping

import numpy as np
from pydantic import Field

from tesela.arrays import Bools, Floats, softmax
from tesela.schema import Schema
from tesela.senses import inventory
from tesela.votes import Votes
from tesela_voter.ballot import Ballot, end_to_end
from tesela_voter.combiner import evidence
from tesela_voter.tally import NAME_POOLS

HEADS = np.unique(NAME_POOLS)
"""The classes that stand for the four kinds of name."""


def name_evidence(
    ballot: Ballot, proper: Bools, voters: list[str], factors: Mapping[str, float]
) -> Floats:
    """A row for each name: every voter's measures for every kind."""
    row, kind_of = np.cumsum(proper) - 1, HEADS.searchsorted(NAME_POOLS)
    scores = np.zeros((proper.sum(), len(voters), len(HEADS)), np.float32)
    voter, mention, concept, score = end_to_end({n: ballot.get(n, Votes.none()) for n in voters})
    cast = np.flatnonzero(proper[mention])
    kind = kind_of[inventory().class_of[concept[cast]]]
    cell = (row[mention[cast]] * len(voters) + voter[cast]) * len(HEADS) + kind
    np.add.at(scores.reshape(-1), cell, score[cast])
    measures = np.stack(evidence(scores), axis=2)
    measures *= np.array([factors.get(name, 1) for name in voters], np.float32)[:, None, None]
    return measures.reshape(len(scores), math.prod(measures.shape[1:]))


class NameLayer(Schema):
    """A logistic regression from `name_evidence` to the kinds of name."""

    voters: list[str]
    weights: list[list[float]] = Field(description="A row for each kind.")
    bias: list[float]

    def probabilities(self, ballot: Ballot, proper: Bools, factors: Mapping[str, float]) -> Floats:
        """A row for each name, a column for each of `HEADS`."""
        measures = name_evidence(ballot, proper, self.voters, factors)
        logits = np.einsum("ij,kj->ik", measures, np.array(self.weights, np.float32))
        return softmax(logits + np.array(self.bias, np.float32))
