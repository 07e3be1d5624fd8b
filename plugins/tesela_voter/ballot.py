"""All the votes on a batch."""

from dataclasses import dataclass

import numpy as np

from tesela.arrays import Floats, Ints
from tesela.senses import inventory
from tesela.senses.concepts import CLASSES
from tesela.votes import Votes

Ballot = dict[str, Votes]


@dataclass(frozen=True)
class Verdict:
    """For each mention, an index into the ontology's types, or -1, and how sure that is."""

    type: Ints
    confidence: Floats


def by_class(votes: Votes, count: int) -> Floats:
    """A voter's scores summed by WordNet class, a row for each of `count` mentions."""
    table = np.zeros(count * len(CLASSES), np.float32)
    cells = votes.mention * len(CLASSES) + inventory().class_of[votes.concept]
    np.add.at(table, cells, votes.score.astype(np.float32, copy=False))
    return table.reshape(count, len(CLASSES))


def end_to_end(ballot: Ballot) -> tuple[Ints, Ints, Ints, Floats]:
    """All the votes, as (the voter's place in the ballot, mention, concept, score)."""
    cast = [*ballot.values(), Votes.none()]
    return (
        np.repeat(np.arange(len(cast)), [len(votes.mention) for votes in cast]),
        np.concatenate([votes.mention for votes in cast]),
        np.concatenate([votes.concept for votes in cast]),
        np.concatenate([votes.score for votes in cast], dtype=np.float32),
    )


def favourites(ballot: Ballot, count: int) -> Ints:
    """For each voter and mention, the concept scored highest, the first if tied, or -1."""
    voter, mention, concept, score = end_to_end(ballot)
    pair = voter * count + mention
    best = np.zeros(len(ballot) * count, np.float32)
    np.maximum.at(best, pair, score)
    top = np.flatnonzero((score == best.take(pair)) & (score > 0))[::-1]
    concepts = np.full(len(best), -1)
    concepts[pair[top]] = concept[top]
    return concepts.reshape(len(ballot), count)


def class_votes(mention: Ints, probabilities: Floats, least: float) -> tuple[Ints, Ints, Floats]:
    """Rows of class probabilities as (mention, concept, score), without those under `least`."""
    cells = np.flatnonzero(probabilities >= least)
    row, concept = np.divmod(cells, len(CLASSES))
    return mention[row], concept, probabilities.ravel()[cells]


def some(votes: Votes, kept: Ints) -> Votes:
    """These of a voter's votes."""
    columns = votes.mention.take(kept), votes.concept.take(kept), votes.score.take(kept)
    return Votes(*columns, lambda vote: votes.reason(int(kept[vote])))


def joined(first: Votes, second: Votes) -> Votes:
    """Two sets of one voter's votes as one."""
    count = len(first.mention)
    if not len(second.mention):
        return first
    return Votes(
        np.concatenate([first.mention, second.mention]),
        np.concatenate([first.concept, second.concept]),
        np.concatenate([first.score, second.score]),
        lambda vote: first.reason(vote) if vote < count else second.reason(vote - count),
    )
