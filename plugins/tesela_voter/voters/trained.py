"""The voters that the pack's `typing` store holds."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from tesela.arrays import softmax
from tesela.errors import MissingResourceError
from tesela.mentions import Mentions
from tesela.senses import Lookup
from tesela.senses.concepts import CLASSES
from tesela.votes import Abstention, Host, Voter, Votes
from tesela_voter.ballot import class_votes, some
from tesela_voter.classifier import KINDS, Classifier
from tesela_voter.context.voter import ContextVoter
from tesela_voter.features import surroundings
from tesela_voter.model import TypingModel
from tesela_voter.precedents import Precedents

LEAST_SCORE = 0.01
CLUES = 3


class ClassifierVoter:
    """Votes by linear classifiers over a mention's words and surroundings."""

    def __init__(self, classifiers: Mapping[str, Classifier]) -> None:
        """`classifiers` has one for `common` nouns, one for a `name`, or both."""
        self._classifiers = classifiers

    def vote(self, mentions: Mentions) -> Votes:
        around = surroundings(mentions)
        parts = []
        for kind, classifier in self._classifiers.items():
            chosen = np.flatnonzero(mentions.proper == KINDS.index(kind))
            known, logits = classifier.logits(around.keys(classifier.templates, chosen))
            parts.append(class_votes(chosen[known], softmax(logits), LEAST_SCORE))
        mention, class_, score = map(np.concatenate, zip(*parts, strict=True))

        def reason(vote: int) -> str:
            which = mention[vote : vote + 1]
            classifier = self._classifiers[KINDS[int(mentions.proper[which[0]])]]
            keys = around.keys(classifier.templates, which)[:, 0]
            strongest = [classifier.templates[i] for i in classifier.strongest(keys, class_[vote])]
            clues = dict.fromkeys(around.describe(template, which[0]) for template in strongest)
            return "; ".join([*filter(None, clues)][:CLUES]) or "how common the class is"

        return Votes(mention, class_, score, reason)


class PrecedentVoter:
    """Votes for the classes that a noun had in labelled texts on similar subjects."""

    def __init__(self, precedents: Precedents) -> None:
        self._precedents = precedents

    def vote(self, mentions: Mentions) -> Votes:
        common = np.flatnonzero(~mentions.proper)
        row, class_, score, count = self._precedents.estimate(
            mentions.tokens, mentions.head[common]
        )
        return Votes(
            common[row],
            class_,
            score,
            lambda vote: (
                f"{CLASSES[class_[vote]]} among its {count[vote]} labelled uses, by subject"
            ),
        )


class _OfSingleWords:
    """A voter that knows nouns by their heads, and so says nothing of a listed phrase."""

    def __init__(self, voter: Voter, look_up: Lookup) -> None:
        self._voter, self._look_up = voter, look_up

    def vote(self, mentions: Mentions) -> Votes:
        votes, fixed = self._voter.vote(mentions), self._look_up(mentions).fixed_phrases()
        return some(votes, (~fixed[votes.mention]).nonzero()[0]) if fixed.any() else votes


def trained_voters(model: TypingModel) -> dict[str, Voter]:
    """Every voter that a model holds, by name."""
    grouped: dict[str, dict[str, Classifier]] = {}
    for name, classifier in model.classifiers.items():
        voter, _, kind = name.partition(".")
        grouped.setdefault(voter, {})[kind] = classifier
    voters: dict[str, Voter] = {name: ClassifierVoter(kinds) for name, kinds in grouped.items()}
    if model.precedents:
        voters["precedent"] = PrecedentVoter(model.precedents)
    return voters


def _trained(name: str, host: Host[Any]) -> Voter:
    try:
        return trained_voters(host.resource("typing", TypingModel.load))[name]
    except (KeyError, MissingResourceError):
        raise Abstention(f"The pack for {host.lang!r} has no trained {name!r} voter.") from None


def _by_heads(name: str, host: Host[Any]) -> Voter:
    voter = _trained(name, host)
    with suppress(MissingResourceError):
        return _OfSingleWords(voter, host.resource("dictionary", Lookup.load))
    return voter


def context(host: Host[Any]) -> Voter:
    """The context model; or the linear one of a format 1 typing store, whose weights expect it."""
    with suppress(Abstention):
        return _trained("context", host)
    try:
        return ContextVoter(host)
    except MissingResourceError:
        raise Abstention(f"The pack for {host.lang!r} has no context model.") from None


def usage(host: Host[Any]) -> Voter:
    """The noun or name itself with its neighbours, learned from gold labels."""
    return _by_heads("usage", host)


def precedent(host: Host[Any]) -> Voter:
    """See `PrecedentVoter`."""
    return _by_heads("precedent", host)
