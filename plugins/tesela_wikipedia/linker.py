"""Weigh each mention's entries by its context, and choose its page."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Floats, Ints, best_of_each
from tesela.keys import key
from tesela.mentions import Mentions
from tesela.punctuation import Punctuation
from tesela.senses import inventory
from tesela_wikipedia.associations import CLASSES
from tesela_wikipedia.context import Context
from tesela_wikipedia.evidence import Evidence, log_odds, own_evidence, with_other_names
from tesela_wikipedia.knowledge import AFTER_PLACE, KnowledgeBase, Shape, Via
from tesela_wikipedia.lookup import Candidates, Lookup, Match

_MOST_OVERLAP = 4
_DOUBT = 0.15
"""The weight of a class that the knowledge base lacks, against 1 for a common noun's title."""
_NOUN_ODDS = 4
"""The odds that a common noun denotes the page so titled, if that is of the right class."""
_LEAST_CERTAIN = 0.5
"""A common noun's page that is typed less surely may well be of another sense."""
_MOST_QUALIFIED = 0.25
"""No qualified title has a higher prior."""
_MANY_NAMESAKES, _PRIMARY_FAME = 3, 0.55
_LEAST_BELIEF = 0.5
_NOUN_AS_BYNAME = 0.02
"""The weight of a common noun as a surname or an alias: `the Judge`, `the Emperor`."""
_COUNTRY_FITS_GROUP, _CLUB_FITS_GROUP = 0.5, 5
_UNKNOWN_FITS = 0.4
"""The chance that what has no page is of the class that the context asks for."""


@dataclass(frozen=True)
class Links:
    """The candidates of a batch, weighed. They are in order of mention."""

    mentions: Mentions
    context: Context
    found: Candidates
    concept: Ints
    score: Floats
    """The belief in each candidate's concept. A mention's add up to less than 1."""
    odds: Floats
    """For each candidate against a thing that the knowledge base lacks."""
    linkable: Bools

    def chosen(self, classes: Ints | None = None) -> Ints:
        """The candidate that each mention more likely than not denotes, or -1.

        `classes` are those that the mentions are known to have.
        """
        mention, odds, unknown = self.found.mention, self.odds, 1.0
        if classes is not None:
            kind = np.where(self.concept >= 0, inventory().class_of[self.concept], CLASSES)
            named = self.mentions.proper[mention].astype(np.int64)
            fit, concept = _fits()[named, classes[mention], kind], inventory().concept
            state = (self.concept == concept("country.n.02")) & (named > 0)
            fit[state & (classes[mention] == concept("noun.group"))] = _COUNTRY_FITS_GROUP
            # A club defers to the town that it is named for, until it is known to be a group.
            club = (self.found.via == Via.NICKNAME) & (kind == concept("noun.group"))
            club &= (kind == classes[mention]) & (abs(self.found.prior / AFTER_PLACE - 1) <= 0.3)
            fit[club] = _CLUB_FITS_GROUP
            odds, unknown = odds * fit, _UNKNOWN_FITS
        belief = odds / (unknown + np.bincount(mention, odds)[mention])
        sure = np.flatnonzero(self.linkable & (belief > _LEAST_BELIEF))
        chosen = np.full(len(self.mentions), -1)
        chosen[mention[sure]] = sure
        return chosen


@cache
def _fits() -> Floats:
    """How well a page's class fits a mention's, by (is a name, mention's class, page's class).

    The last class of pages is for the untyped. A name fits other classes in part: a town may
    act as a group, and a newspaper is both a firm and a text. Nothing else is ever a person.
    """

    def classes(*names: str) -> Ints:
        return np.array([inventory().concept(f"noun.{name}") for name in names])

    person, group, places = classes("person"), classes("group"), classes("location", "object")
    things = np.setdiff1d(np.arange(CLASSES), np.concatenate([person, group, places]))
    fits = np.zeros((2, CLASSES, CLASSES + 1), np.float32)
    for ours, theirs, fit in (
        (things, things, 0.6),
        (places, places, 1),
        (things, group, 0.15),
        (places, classes("artifact"), 0.6),
        (places, group, 0.03),
    ):
        fits[1][np.ix_(ours, theirs)] = fits[1][np.ix_(theirs, ours)] = fit
    fits[1, :, CLASSES] = _UNKNOWN_FITS
    fits[:, np.arange(CLASSES), np.arange(CLASSES)] = 1
    return fits


class Linker:
    """Gives a batch's `Links`."""

    def __init__(
        self, knowledge: KnowledgeBase, *, paper: bool, fuzzy: bool, anyone: Iterable[str]
    ) -> None:
        """`anyone` holds the lemmas that can introduce any person: `Mrs`, `aunt`."""
        self._knowledge, self._paper = knowledge, paper
        self._lookup = Lookup(knowledge, paper=paper, fuzzy=fuzzy)
        self._anyone = np.unique(np.fromiter(map(key, anyone), np.uint64))

    def __call__(self, mentions: Mentions, punctuation: Punctuation) -> Links:
        knowledge = self._knowledge
        context, found, overlap = self._candidates(mentions, punctuation)
        if self._paper:
            # Equation 3. The paper is silent on ties; the page with the plainest title wins.
            score = np.zeros(len(overlap), np.float32)
            score[best_of_each(found.mention, overlap + found.prior / 2)] = 1
            concept = knowledge.concepts(found.entry, paper=True)
            linkable = found.match != Match.HEAD
            return Links(mentions, context, found, concept, score, score * _NOUN_ODDS, linkable)

        named = mentions.proper[found.mention]
        names, nouns = found.at(named), found.at(~named)
        name_odds = np.zeros(0, np.float32)
        if named.any():
            names, evidence = self._evidence(mentions, names, overlap[named])
            name_odds = np.exp(log_odds(evidence))
        noun_weight, noun_odds = self._weigh_nouns(mentions, nouns, overlap[~named])
        found = Candidates.joined(names, nouns)
        weight: NDArray[Any] = np.append(name_odds, noun_weight)
        odds: NDArray[Any] = np.append(name_odds, noun_odds)
        odds *= found.entry < knowledge.pages  # What has no page may be the page's own sense.

        # A short name may reach one entry by itself and through an earlier name.
        pairs, same = np.unique(found.mention * len(knowledge) + found.entry, return_inverse=True)
        found = found.at(best_of_each(same, weight))
        weight, odds = (np.bincount(same, each, len(pairs)) for each in (weight, odds))
        score = weight / (np.bincount(found.mention, weight)[found.mention] + _DOUBT)
        linkable = (found.entry < knowledge.pages) & (found.match != Match.HEAD)
        concept = knowledge.concepts(found.entry)
        return Links(
            mentions, context, found, concept, score.astype("f"), odds.astype("f"), linkable
        )

    def evidence(self, mentions: Mentions) -> tuple[Candidates, Evidence]:
        """The names' candidates and the evidence on each, for fitting its weights."""
        _, found, overlap = self._candidates(mentions, Punctuation(mentions.tokens))
        named = mentions.proper[found.mention]
        return self._evidence(mentions, found.at(named), overlap[named])

    def _candidates(
        self, mentions: Mentions, punctuation: Punctuation
    ) -> tuple[Context, Candidates, Floats]:
        """The candidates, each with the Lesk overlap of its definition and the passage."""
        found = self._lookup(mentions, punctuation)
        context = Context(mentions.tokens, self._knowledge, whole_docs=self._paper)
        owner, word = context.shared(mentions.head[found.mention], found.entry)
        weights = None if self._paper else self._knowledge.rarity[word]
        return context, found, np.bincount(owner, weights, len(found.entry)).astype(np.float32)

    def _evidence(
        self, mentions: Mentions, found: Candidates, overlap: Floats
    ) -> tuple[Candidates, Evidence]:
        evidence = own_evidence(mentions, found, overlap, self._knowledge, self._anyone)
        return with_other_names(mentions, found, evidence, self._knowledge)

    def _weigh_nouns(
        self, mentions: Mentions, found: Candidates, overlap: Floats
    ) -> tuple[Floats, Floats]:
        """The weight of each sense of the common nouns, and the odds of a link to it."""
        knowledge, entry = self._knowledge, found.entry
        # A name that was taken for a common noun, as one that opens a sentence may be.
        as_name = np.minimum(1, 0.2 * np.exp(5 * (knowledge.fame[entry] - 0.6)))
        as_name[found.via > Via.REDIRECT] = _NOUN_AS_BYNAME
        prior = found.prior * np.where(knowledge.proper[entry], as_name, 1)
        weight = prior * np.exp(np.minimum(overlap, _MOST_OVERLAP))
        # Shared words choose among the senses, and make the mention no surer to be any of them.
        share = weight / np.bincount(found.mention, weight)[found.mention]
        term = (mentions.end - mentions.start > 1)[found.mention]  # It seldom has two senses.
        sound = term | (knowledge.certainty(entry) >= _LEAST_CERTAIN)
        # With a capital, `the Court` or `the Secretary` is one court or secretary, not the kind.
        tokens, start = mentions.tokens, mentions.start[found.mention]
        titular = (knowledge.capitals(tokens) & ~tokens.forms["upper"] & ~tokens.sent_start)[start]
        sound &= ~titular | term | knowledge.proper[entry] | (found.shape & Shape.ORDINARY == 0)
        # A redirect may lead to a broader page, and a qualified title is seldom the sense meant.
        titled = (found.via == Via.TITLE) | (found.via == Via.SHORTENED) & term
        # An obscure page with several namesakes is more likely a list of them.
        namesakes = np.bincount(found.mention, titled & (entry < knowledge.pages))[found.mention]
        titled &= (namesakes < _MANY_NAMESAKES) | (knowledge.fame[entry] >= _PRIMARY_FAME)
        direct = titled & (found.prior > _MOST_QUALIFIED) | knowledge.proper[entry]
        odds = _NOUN_ODDS * weight * sound * np.where(direct, 1, 0.1)
        return (share * np.bincount(found.mention, prior)[found.mention]).astype("f"), odds
