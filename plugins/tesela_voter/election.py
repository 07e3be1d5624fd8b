"""One vote on a batch of mentions, from the voters' ballots to a verdict."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from tesela.arrays import Bools, Floats, Ints, softmax
from tesela.errors import PipelineError
from tesela.mentions import Mentions
from tesela.senses import inventory
from tesela.senses.concepts import CLASSES
from tesela.senses.ontologies import Ontology
from tesela.votes import Reviser, Voter, Votes
from tesela_voter.ballot import Ballot, Verdict, by_class, favourites
from tesela_voter.combiner import cases
from tesela_voter.conventions import HEADS
from tesela_voter.hierarchy import Hierarchy
from tesela_voter.model import TypingModel
from tesela_voter.plurality import plurality, seconded
from tesela_voter.settings import VoterSettings
from tesela_voter.tally import NAME_POOLS, Tally

OVERRIDING = "terms"
"""The voter whose word is final."""
MOST = 0.5

Beliefs = tuple[Ints, Ints, Floats]
"""Each item gives a mention a concept with some belief."""


@dataclass(frozen=True)
class Outcome:
    """What was decided, and on what votes."""

    mentions: Mentions
    ballot: Ballot
    choices: dict[str, Ints]
    """The type that each voter favoured for each mention, or -1."""
    verdict: Verdict
    classes: Ints
    """Each mention's likeliest WordNet class."""
    beliefs: Beliefs
    """What the verdict rests on; under `plurality`, what the weighed votes would have said."""


class Election:
    """Asks the voters, and counts their votes as the settings say."""

    def __init__(
        self,
        voters: Mapping[str, Voter | Reviser],
        model: TypingModel,
        ontology: Ontology,
        settings: VoterSettings,
    ) -> None:
        self._revisers = {name: v for name, v in voters.items() if isinstance(v, Reviser)}
        self._voters = {name: v for name, v in voters.items() if not isinstance(v, Reviser)}
        self._model, self._weights, self._settings = model, model.weights, settings
        self._type_of = np.append(ontology.type_of, -1)
        self._of_name = without_roles(ontology)
        self._under = ontology.under
        self._divided = np.append(ontology.under.sum(axis=0) > 1, False)[self._type_of]
        self._hierarchy = Hierarchy(ontology)

    def __call__(self, mentions: Mentions) -> Outcome:
        ballot, rounds, probabilities = self._poll(mentions)
        beliefs = self._weights.beliefs(rounds, probabilities)
        concepts = favourites(ballot, len(mentions))
        # What a user's own list or voter says of a name stands as it is.
        named = mentions.proper & np.array([[name in self._weights] for name in ballot], bool)
        choices = counted = dict(zip(ballot, self._types(concepts, named), strict=True))
        classes = by_class(Votes(*beliefs, str), len(mentions)).argmax(axis=1)
        if self._settings.method == "plurality":
            counted = dict(zip(ballot, self._types(seconded(concepts), named), strict=True))
            verdict = plurality(counted, self._settings.weights)
            doubtful = verdict.confidence < self._settings.min_confidence
        else:
            beliefs = _in_best_realm(beliefs, probabilities, mentions)
            verdict, beliefs = self._weigh(ballot, rounds, beliefs)
            doubtful = np.zeros(len(mentions), bool)
        if self._settings.min_votes > 1:
            agreeing = sum(self._under[choice, verdict.type] for choice in counted.values())
            doubtful |= agreeing < self._settings.min_votes
        verdict.type[doubtful], verdict.confidence[doubtful] = -1, 0
        if OVERRIDING in ballot:
            listed = ballot[OVERRIDING].mention
            verdict.type[listed], verdict.confidence[listed] = choices[OVERRIDING][listed], 1
        return Outcome(mentions, ballot, choices, verdict, classes, beliefs)

    def _poll(self, mentions: Mentions) -> tuple[Ballot, list[Tally], Floats]:
        """All the votes, the pooled ones by round, and each mention's class probabilities."""
        first, second, factors = self._weights.first, self._weights.second, self._settings.weights
        ballot = first_votes(self._voters, mentions, factors)
        for name, votes in ballot.items():
            self._check(name, votes, mentions)
        familiarity = np.ones(len(mentions), np.float32)
        if self._model.familiarity:
            familiarity = self._model.familiarity(mentions.tokens, mentions.head)
        proper = mentions.proper
        case = cases(ballot, proper, familiarity)
        rounds = [Tally(first.counted(ballot, proper), proper)]
        logits = first.logits(rounds[0], case, factors, rounds[0].named())
        standing = rounds[0].standing(logits)
        for name, reviser in self._revisers.items():
            ballot[name] = reviser.revise(mentions, standing)
            self._check(name, ballot[name], mentions)
        rounds.append(Tally(second.counted(ballot, proper), proper))
        probabilities = softmax(second.logits(rounds[1], case, factors, logits))
        if self._model.names:
            place, share = np.ix_(proper, HEADS), familiarity[proper, None]
            learned = self._model.names.probabilities(ballot, proper, factors)
            probabilities[place] += share * (learned - probabilities[place])
        return ballot, rounds, probabilities

    def _types(self, concept: Ints, proper: Bools) -> Ints:
        """The type of each concept, for a name or for a common noun."""
        types = self._type_of[concept]
        return np.where(proper, self._of_name[types], types)

    def _weigh(
        self, ballot: Ballot, rounds: list[Tally], beliefs: Beliefs
    ) -> tuple[Verdict, Beliefs]:
        """Pooled belief has weight 1, and a voter with no learned weight adds its own to it."""
        factors, proper = self._settings.weights, rounds[0].proper
        mention, concept, belief = self._in_plain_sense(beliefs, ballot, proper)
        types = self._types(concept, proper[mention])
        heard = rounds[0].heard | rounds[1].heard
        belief = belief * heard[mention]
        total = heard.astype(np.float32)
        for name, votes in ballot.items():
            if name not in self._weights and len(votes.mention):
                say = votes.score * np.float32(factors.get(name, 1))
                np.add.at(total, votes.mention, say)
                mention = np.append(mention, votes.mention)
                concept = np.append(concept, votes.concept)
                types = np.append(types, self._type_of[votes.concept])
                belief = np.append(belief, say)
        belief /= np.maximum(total, 1)[mention]
        least = self._settings.min_confidence
        verdict = self._hierarchy.decide(mention, types, belief, len(proper), least)
        return verdict, (mention, concept, belief)

    def _in_plain_sense(self, beliefs: Beliefs, ballot: Ballot, proper: Bools) -> Beliefs:
        """Where an ontology is finer than classes, a class with no sense gives way to the senses.

        A corpus may file `agua` under foods. That names a class, and is no ground to call it Food.
        """
        if "context" not in ballot or "context" not in self._weights.leaders:
            return beliefs
        (mention, concept, belief), votes = beliefs, ballot["context"]
        sense = (votes.concept >= len(CLASSES)) & ~proper[votes.mention]
        known = np.bincount(votes.mention, votes.score * sense, len(proper)) > MOST
        bare = (
            (concept < len(CLASSES)) & self._divided[concept] & known[mention] & (belief > MOST / 2)
        )
        moved = np.bincount(mention[bare], belief[bare], len(proper)).astype(np.float32)
        heirs = np.flatnonzero(sense & (moved[votes.mention] > 0))
        return (
            np.append(mention[~bare], votes.mention[heirs]),
            np.append(concept[~bare], votes.concept[heirs]),
            np.append(belief[~bare], votes.score[heirs] * moved[votes.mention[heirs]]),
        )

    def _check(self, name: str, votes: Votes, mentions: Mentions) -> None:
        """Refuse a stranger's votes if they would index or weigh nonsense."""
        if name in self._weights:
            return
        for what, values, top in (
            ("mention", votes.mention, len(mentions) - 1),
            ("concept", votes.concept, len(self._type_of) - 2),
            ("score", votes.score, 1.001),
        ):
            if len(values) and not (values.min() >= 0 and values.max() <= top):
                raise PipelineError(f"The voter {name!r} gave a {what} outside 0 to {top:.0f}.")


def first_votes(
    voters: Mapping[str, Voter], mentions: Mentions, factors: Mapping[str, float]
) -> Ballot:
    """The first round. A voter that can `judge` hears the others' scores, times their factors."""
    judges = {name: voter for name, voter in voters.items() if hasattr(voter, "judge")}
    ballot = {name: voter.vote(mentions) for name, voter in voters.items() if name not in judges}
    heard = ballot | {
        name: replace(ballot[name], score=np.minimum(ballot[name].score * factor, 1))
        for name, factor in factors.items()
        if name in ballot
    }
    return ballot | {name: judge.judge(mentions, heard) for name, judge in judges.items()}


def _in_best_realm(beliefs: Beliefs, probabilities: Floats, mentions: Mentions) -> Beliefs:
    """Without a name's losing realms, which would add up against a team under a broad type."""
    mention, concept, belief = beliefs
    pool = NAME_POOLS[inventory().class_of[concept]]
    kept = np.flatnonzero(~mentions.proper[mention] | (pool == probabilities.argmax(1)[mention]))
    return mention[kept], concept[kept], belief[kept]


def without_roles(ontology: Ontology) -> Ints:
    """The type that a name has in place of each type, and last of none: a person is not a role.

    An ontology has a type for roles in general if one below people holds workers and leaders.
    """
    concepts = map(inventory().concept, ("person.n.01", "worker.n.01", "leader.n.01"))
    person, worker, leader = ontology.type_of[list(concepts)]
    types = np.append(np.arange(len(ontology)), -1)
    if worker == leader and min(person, worker) >= 0 and worker != person:
        types[np.flatnonzero(ontology.under[: len(ontology), worker])] = person
    return types
