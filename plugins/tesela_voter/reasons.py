"""Put an election's outcome into words."""

from collections.abc import Iterator, Sequence

import numpy as np

from tesela.arrays import Ints, best_of_each
from tesela.explanations import Explanation, Vote
from tesela.roles import Encyclopedia, Grounds
from tesela.senses.ontologies import UNKNOWN, Ontology
from tesela_voter.ballot import end_to_end
from tesela_voter.election import OVERRIDING, Outcome
from tesela_voter.taught import TAUGHT

VOTES_SHOWN = 3
LEAST_SCORE = 0.05
LEAST_EVIDENCE = 0.3
UNTELLING = ("dictionary", "usage", "precedent")
"""Beside a decision, these voters' reasons tell a reader nothing: they speak of nearly any noun."""
LEADING = {TAUGHT: 4, OVERRIDING: 2, "context": 1, "name": 1}


def explanations(
    outcome: Outcome,
    ontology: Ontology,
    pages: Sequence[str],
    items: Sequence[str | None],
    encyclopedia: Encyclopedia | None,
) -> list[Explanation]:
    """One for each mention, with each voter's strongest votes."""
    mentions, verdict, names = outcome.mentions, outcome.verdict, [*ontology.types, UNKNOWN]
    cast: list[list[Vote]] = [[] for _ in range(len(mentions))]
    for voter, votes in outcome.ballot.items():
        order = np.lexsort((-votes.score, votes.mention))
        rank = np.arange(len(order)) - votes.mention[order].searchsorted(votes.mention[order])
        strong = (rank == 0) | ((rank < VOTES_SHOWN) & (votes.score[order] >= LEAST_SCORE))
        for vote in order[strong].tolist():
            concept, score = int(votes.concept[vote]), round(float(votes.score[vote]), 3)
            type_ = sense = UNKNOWN
            if concept >= 0:
                type_, sense = names[ontology.type_of[concept]], ontology.concept_name(concept)
            cast[votes.mention[vote]].append(Vote(voter, type_, sense, score, votes.reason(vote)))
    return [
        Explanation(
            text=span.text,
            start=span.start_char,
            end=span.end_char,
            label=names[verdict.type[index]],
            confidence=round(float(verdict.confidence[index]), 3),
            page=pages[index] or None,
            votes=cast[index],
            candidates=encyclopedia.candidates(mentions, index) if encyclopedia else [],
            wikidata=items[index],
        )
        for index, span in enumerate(map(mentions.span, range(len(mentions))))
    ]


def grounds(outcome: Outcome, ontology: Ontology) -> Sequence[Grounds]:
    """For each mention, the reason of the best vote for its type, a leading voter's first.

    Further lines have the type, a tab and the reason of the other voters' strongest votes.
    """
    mentions, types, ballot = outcome.mentions, outcome.verdict.type, outcome.ballot
    voter, mention, concept, score = end_to_end(ballot)
    cast, verdict = np.append(ontology.type_of, -1)[concept], types[mention]
    names, votes = [*ontology.types, UNKNOWN], list(ballot.values())
    first = voter.searchsorted(np.arange(len(ballot))).tolist()

    def reasons(chosen: Ints) -> Iterator[tuple[int, int, str]]:
        for vote, own, at in zip(chosen.tolist(), voter[chosen], mention[chosen], strict=True):
            yield at, cast[vote], " ".join(votes[own].reason(vote - first[own]).split())

    typed = (verdict >= 0) & ontology.under[cast, verdict]
    agrees = np.flatnonzero(np.where(concept < 0, verdict < 0, typed))
    rank = np.array([LEADING.get(name, 0) for name in ballot])[voter]
    decisive = agrees[best_of_each(mention[agrees], (score + rank)[agrees])]
    lines, decider = [[""] for _ in range(len(mentions))], np.full(len(mentions), -1)
    decider[mention[decisive]] = voter[decisive]
    for at, _, reason in reasons(decisive):
        lines[at][0] = reason

    telling = ~np.isin(list(ballot), UNTELLING)[voter] & (cast >= 0) & (score >= LEAST_EVIDENCE)
    # That a common noun's page agrees is said by its link.
    telling &= ~(np.isin(list(ballot), "page")[voter] & typed & ~mentions.proper[mention])
    others = np.flatnonzero(telling & (voter != decider[mention]))
    others = others[best_of_each(mention[others] * len(ballot) + voter[others], score[others])]
    for at, type_, reason in reasons(others[np.argsort(-score[others], kind="stable")]):
        lines[at].append(f"{names[type_]}\t{reason}")

    tokens = mentions.tokens
    start, end = tokens.start_char[mentions.start], tokens.end_char[mentions.end - 1]
    places = zip(start.tolist(), end.tolist(), (names[type_] for type_ in types), strict=True)
    found: list[dict[tuple[int, int, str], str]] = [{} for _ in tokens.docs]
    for doc, place, own in zip(mentions.doc.tolist(), places, lines, strict=True):
        found[doc][place] = "\n".join(own)
    return found
