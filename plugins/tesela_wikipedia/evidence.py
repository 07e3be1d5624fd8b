"""The evidence for linking a name to each of its candidates, and the weights that combine it.

A candidate's odds against no page at all are e to the power of its weighted evidence.
`tests/benchmarks/links.py` fits `weights.yaml` to names that people have linked.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, Keys, best_of_each, find
from tesela.mentions import Mentions
from tesela.senses import inventory
from tesela.services import read_yaml
from tesela_wikipedia.antecedents import antecedents
from tesela_wikipedia.context import in_capitals
from tesela_wikipedia.knowledge import KnowledgeBase, Shape, Via
from tesela_wikipedia.lookup import Candidates, Match

Evidence = dict[str, NDArray[Any]]
"""A measure for each candidate, by the name of its weight."""

WEIGHTS = Path(__file__).with_name("weights.yaml")
_USUAL_FAME = 0.5
_LIKELY = 0.3
_LEAST_PLAIN = 0.3
"""The prior of a title with no qualifier is over this, however it was matched."""


@cache
def weights() -> Mapping[str, float]:
    """The shipped weights."""
    return read_yaml(WEIGHTS)


def log_odds(evidence: Evidence) -> Floats:
    """The weighted sum, added in a fixed order so that it does not depend on the batch."""
    factors = np.array([weights()[name] for name in evidence], np.float32)
    terms = np.array(list(evidence.values()), np.float32) * factors[:, None]
    total: Floats = terms.cumsum(axis=0)[-1]
    return total


def own_evidence(
    mentions: Mentions, found: Candidates, overlap: Floats, knowledge: KnowledgeBase, anyone: Keys
) -> Evidence:
    """What the name, the entry and the words of the passage say. `anyone` holds sorted keys."""
    tokens, start = mentions.tokens, mentions.start[found.mention]
    size = mentions.end[found.mention] - start
    paged, proper = found.entry < knowledge.pages, knowledge.proper[found.entry]
    fame = knowledge.fame[found.entry] - _USUAL_FAME
    fame = np.where(paged, fame, fame.clip(0))  # Most entries with no page were never ranked.
    concept = knowledge.concepts(found.entry)
    person = _class_of(concept) == inventory().concept("noun.person")
    titled = paged & (found.via == Via.TITLE)
    plain = titled & (found.prior >= _LEAST_PLAIN)
    ordinary, acronym = found.shape & Shape.ORDINARY > 0, found.shape & Shape.UPPER > 0
    # Among words in capitals, or in lower case, a name's own case tells nothing.
    cased = tokens.forms["capitalised"][start] & ~in_capitals(tokens)[start] & (size == 1)
    cased &= tokens.forms["words"][start] == 1
    # A given name has an entry for all who bear it, the most famous of those of its shape.
    given, bearers = found.shape & Shape.GIVEN > 0, np.zeros(len(mentions), np.float32)
    np.maximum.at(bearers, found.mention[given], knowledge.fame[found.entry[given]])
    maybe_human = paged & (person | (concept < 0))
    introduced = (find(anyone, tokens.lemmas["key"][start - 1]) >= 0) & ~tokens.sent_start[start]
    return {
        "prior": np.log(found.prior),
        "plain_title": plain | paged & (found.via == Via.REDIRECT),
        "other_title": titled & ~plain,
        "nickname": paged & (found.via == Via.NICKNAME),
        "alias": paged & ((found.via == Via.ALIAS) | (found.via == Via.LISTING)),
        "shortened": paged & (found.via == Via.SHORTENED),
        "surname": paged & (found.via == Via.SURNAME),
        "no_page": ~paged,
        "fame": fame,
        "fame_of_one_word": fame * (size == 1),
        "fame_of_other_name": fame * ~plain,
        "several_words": paged & (size > 1),
        "one_letter": paged & (size == 1) & (tokens.end_char - tokens.start_char == 1)[start],
        "ordinary_word": paged & ordinary & (size == 1) & (found.match != Match.SPELLING),
        "common_noun": ~proper & (ordinary & ~acronym | ~paged),
        "forename": plain & (size == 1) & person,
        "given_name": paged & person & given,
        "other_bearers": maybe_human * bearers[found.mention] ** 2,
        "introduced": maybe_human & introduced & (size == 1),
        "namesakes": plain * np.log(np.bincount(found.mention, titled)[found.mention].clip(1)),
        "untyped": paged & (concept < 0),
        "work": paged & (_class_of(concept) == inventory().concept("noun.communication")),
        "acronym": paged & acronym & ~titled,
        "other_case": cased & (acronym != tokens.forms["upper"][start]),
        "other_spelling": (found.match == Match.ACCENTS) | (found.match == Match.SPELLING),
        "shared_words": np.log1p(overlap),
    }


def with_other_names(
    mentions: Mentions, found: Candidates, evidence: Evidence, knowledge: KnowledgeBase
) -> tuple[Candidates, Evidence]:
    """Add what the text's other names say, and the candidates that short names take from them."""
    paged, size = found.entry < knowledge.pages, len(knowledge)
    odds = np.exp(log_odds(evidence)) * paged
    belief = odds / (1 + np.bincount(found.mention, odds)[found.mention])
    best = np.full(len(mentions) + 1, -1)  # The last item answers for no antecedent.
    top = best_of_each(found.mention, belief)
    top = top[belief[top] > _LIKELY]
    best[found.mention[top]] = top
    person = inventory().concept("noun.person")
    human = np.append(_class_of(knowledge.concepts(found.entry)) == person, False)

    earlier, count = antecedents(mentions), len(found.mention)
    sources = {
        "earlier_surname": np.where(human[best[earlier.ending]], best[earlier.ending], -1),
        "earlier_first_name": np.where(human[best[earlier.opening]], best[earlier.opening], -1),
        "earlier_opening": np.where(human[best[earlier.opening]], -1, best[earlier.opening]),
        "earlier_acronym": best[earlier.spelt_out],
    }
    way, heir = np.nonzero(np.array(list(sources.values())) >= 0)
    taken = np.array(list(sources.values()))[way, heir]
    inherited = found.at(taken)._replace(mention=heir, match=np.full(len(heir), Match.EARLIER_NAME))

    # Is the entry also what a name that is written otherwise surely denotes?
    place = mentions.doc[found.mention] * size + found.entry
    sure = top[np.argsort(place[top], kind="stable")]
    keys, elsewhere = mentions.key[found.mention], np.zeros(count, bool)
    if len(sure):
        first = find(place[sure], place)
        last = place[sure].searchsorted(place, side="right") - 1
        elsewhere = (first >= 0) & ((keys[sure[first]] != keys) | (keys[sure[last]] != keys))

    def is_stranger(antecedent: Ints) -> NDArray[Any]:
        return ((antecedent >= 0) & (best[antecedent] < 0))[found.mention]

    evidence = evidence | {
        "named_elsewhere": paged & elsewhere,
        "part_of_unknown_name": paged
        & (is_stranger(earlier.ending) | is_stranger(earlier.opening)),
        "another_bearer": paged & human[:-1] & (earlier.ending >= 0)[found.mention] & ~elsewhere,
        "another_expansion": (earlier.spelt_out >= 0)[found.mention] & ~elsewhere,
    }
    if len(heir):
        blank = np.zeros(len(heir), bool)
        evidence = {name: np.concatenate([measure, blank]) for name, measure in evidence.items()}
    way = np.append(np.full(count, -1), way)
    evidence |= {name: way == at for at, name in enumerate(sources)}
    return Candidates.joined(found, inherited), evidence


def _class_of(concepts: Ints) -> Ints:
    return np.where(concepts >= 0, inventory().class_of[concepts], -1)
