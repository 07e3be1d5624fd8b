"""Factor 2: trigger words in a name or near it."""

from enum import IntEnum
from typing import Any

import numpy as np

from tesela.arrays import Bools, Ints, among, best_of_each, find
from tesela.keys import key
from tesela.mentions import Mentions
from tesela.senses import inventory
from tesela.votes import Host, Votes
from tesela_wikipedia.associations import CLASSES, sole_best, tally
from tesela_wikipedia.knowledge import of_names
from tesela_wikipedia.rules import concepts_by_word
from tesela_wikipedia.voters.tagger import quoted, tagger_of, vicinity


class Place(IntEnum):
    """Where a trigger stands. A later place is the more telling."""

    NEAR = 0
    INSIDE = 1
    AFTER = 2
    LINKED = 3
    BEFORE = 4
    HEAD = 5


_WEIGHTS = np.array([0.05, 0.25, 0.45, 0.7, 0.85, 0.9], np.float32)
_WORDING = (
    *("is near the mention", "is in the name", "follows the name"),
    *("introduces the name", "comes just before the name", "heads the mention"),
)


class TriggerVoter:
    """Reads the `triggers` rule set: `río` makes a river of the name that follows it."""

    def __init__(self, host: Host[Any]) -> None:
        tagger = tagger_of(host)
        owner = host if "triggers" in host.settings.rules else tagger
        rules = owner.rule_set("triggers")
        table = {key(word): concept for word, concept in concepts_by_word(rules.triggers).items()}
        self._keys = np.array(sorted(table), np.uint64)
        self._concepts = np.array([*(table[key_] for key_ in sorted(table)), -1])
        self._linkers = np.unique(np.array([key(word) for word in rules.linkers], np.uint64))
        self._head_last = tagger.rule_set("grammar").head == "last"
        self._capitalised_nouns = tagger.rule_set("grammar").capitalised_nouns
        self._paper = tagger.paper

    def vote(self, mentions: Mentions) -> Votes:
        tokens = mentions.tokens
        nominal = np.flatnonzero(tokens.has_pos("NOUN", "PROPN", "ADJ", "X"))
        concepts = np.full(len(tokens), -1)
        concepts[nominal] = self._concepts[find(self._keys, tokens.lemmas["key"][nominal])]
        voted = np.ones(len(mentions), bool) if self._paper else mentions.proper
        member, token = mentions.members
        within = voted[member] & (concepts[token] >= 0)
        near = vicinity(mentions, concepts >= 0, np.flatnonzero(voted))
        mention, token = np.append(member[within], near[0]), np.append(token[within], near[1])
        if not len(mention):
            return Votes.none()
        kind = inventory().class_of[concepts[token]]
        place = self._places(mentions, mention, token, kind)

        # Each class gets its best trigger.
        best = best_of_each(mention * CLASSES + kind, place)
        if self._paper:
            winner = sole_best(tally(mention, kind, None, len(mentions)))
            best = best[kind[best] == winner[mention[best]]]
            score = np.ones(len(best), np.float32)
        else:
            weight = _WEIGHTS[place[best]]
            total = np.bincount(mention[best], weight)[mention[best]]
            score = (weight / np.maximum(total, 1)).astype(np.float32)

        found = concepts[token[best]]
        found = np.where(mentions.proper[mention[best]], of_names(found), found)

        def reason(vote: int) -> str:
            at = best[vote]
            return f"the trigger {quoted(mentions, token[at : at + 1])} {_WORDING[place[at]]}"

        return Votes(mention[best], found, score, reason)

    def _places(self, mentions: Mentions, mention: Ints, token: Ints, kind: Ints) -> Ints:
        tokens, start, end = mentions.tokens, mentions.start[mention], mentions.end[mention]

        def tagged(at: Ints, *tags: str) -> Bools:
            return tokens.has_pos(*tags).take(at, mode="clip")

        def linker(at: Ints) -> Bools:
            return find(self._linkers, tokens.forms["key"].take(at, mode="clip")) >= 0

        person = kind == inventory().concept("noun.person")
        inside, gap = (start <= token) & (token < end), start - token - 1
        if self._head_last:  # Hudson River, Bank of England, Lake Erie, President Lincoln
            heads = np.where(person, token == start, (token == end - 1) | linker(token + 1))
            heads |= (token == start) & (kind == inventory().concept("noun.object"))
        else:
            heads = token == start + tagged(start, "DET")
        # `el poeta chileno Neruda`; but `el presidente de Chile` says nothing of Chile.
        beside = (gap == 0) | ((gap == 1) & (tagged(start - 1, "ADJ") | tagged(start - 1, "PUNCT")))
        # Nor does `del Gobierno` say anything of Aznar in `el presidente del Gobierno Aznar`.
        capital = tokens.forms["capitalised"][token] & (not self._capitalised_nouns)
        beside &= ~capital | (person & (gap == 0))
        heads &= (end - start > 1) | (kind == inventory().concept("noun.group"))
        places = among(kind, *map(inventory().concept, ("noun.location", "noun.object")))
        linked = (gap == 1) & linker(start - 1) & places
        apposed = (
            (token > end) & tagged(end, "PUNCT") & ((token == end + 1) | tagged(end + 1, "DET"))
        )
        if self._head_last:  # the Hudson river
            apposed |= (token == end) & ~person
        return np.select(
            [inside & heads, inside, beside & tagged(token, "NOUN", "PROPN"), linked, apposed],
            [Place.HEAD, Place.INSIDE, Place.BEFORE, Place.LINKED, Place.AFTER],
            Place.NEAR,
        )
