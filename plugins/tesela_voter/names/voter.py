"""The `name` voter."""

from dataclasses import replace
from functools import cache
from itertools import compress
from typing import Any

import numpy as np

from tesela.arrays import Floats, Ints, Keys
from tesela.errors import MissingResourceError
from tesela.mentions import Mentions
from tesela.senses import Dictionary, inventory
from tesela.senses.concepts import CLASSES
from tesela.votes import Abstention, Host, Votes
from tesela_voter.ballot import Ballot, end_to_end
from tesela_voter.features import surroundings
from tesela_voter.names.amendments import Signs, amend
from tesela_voter.names.clues import WITNESSES, gather
from tesela_voter.names.kinds import kinds
from tesela_voter.names.model import SAY, NameModel
from tesela_voter.vectors import vectors_of

LEAST_SCORE = 0.004
LEAST_GUESS = 0.42
"""A name that no voter knows gets no vote unless one realm is this probable."""
UNSPECIFIED = np.float32(0.05)
"""Within a kind, the weight of its own concept against the more exact ones that were voted for."""
CAREFUL_CAPITALS = 3
"""A text with so many capitals inside its sentences gives its names theirs."""
CLUES = 3
_SOURCES = {
    "page": "a page of that name",
    "dictionary": "the dictionary",
    "triggers": "a telling word nearby",
}


class NameVoter:
    """Types a name by its use and spelling, weighed against its pages and the dictionary."""

    def __init__(self, host: Host[Any]) -> None:
        try:
            self._model = host.resource("name", NameModel.load)
        except MissingResourceError:
            raise Abstention(f"The pack for {host.lang!r} has no name model.") from None
        self._vectors = vectors_of(host, "name", self._model.vectors_checksum)
        self._dictionary = host.resource("dictionary", Dictionary.load)
        grammar = host.rule_set("grammar")
        self._capitalised_nouns = grammar.capitalised_nouns
        self._signs = Signs.of(grammar)
        # A named building is a place, unless the ontology can say more than that it is an artifact.
        type_of, concept = host.ontology.type_of[: len(inventory())], inventory().concept
        built = np.isin(kinds().of, [kinds().names.index(kind) for kind in ("building", "street")])
        placed = built & (type_of == type_of[concept("noun.artifact")])
        self._answers = np.where(placed, concept("noun.location"), np.arange(len(placed)))
        # A page that is known only to be of a group is of an organisation, and so on.
        classes = np.flatnonzero(kinds().of[: len(CLASSES)] != kinds().names.index("rest"))
        self._answers[classes] = kinds().concept[kinds().of[classes]]
        # To WordNet a forest is a group of trees. A named one is a place.
        landform = kinds().names.index("landform")
        grouped = inventory().class_of == CLASSES.index("noun.group")
        self._answers[grouped & (kinds().of == landform)] = kinds().concept[landform]

    def complete(self, mentions: Mentions, *, head: str) -> Mentions:
        """Take for a name a word such as `emily`, which names have and the dictionary lacks."""
        if self._capitalised_nouns:  # The families of capitalised words then hold every noun.
            return mentions
        tokens, heads = mentions.tokens, mentions.head[~mentions.proper]
        capitals = np.bincount(tokens.doc, tokens.forms["capitalised"] & ~tokens.sent_start)
        heads = heads[capitals[tokens.doc[heads]] < CAREFUL_CAPITALS]
        if not len(heads):
            return mentions
        heads = heads[self._model.kin(tokens.forms["key"][heads]) > 0]
        for keys in (tokens.lemmas["key"], tokens.forms["loose"], tokens.orth):
            heads = heads[self._dictionary.find(keys[heads]) < 0]
        if not len(heads):
            return mentions
        mentions = mentions.adding(heads, heads + 1, head=head)
        found = np.isin(mentions.start, heads) & (mentions.end - mentions.start == 1)
        return replace(mentions, proper=mentions.proper | found)

    def vote(self, mentions: Mentions) -> Votes:
        return self.judge(mentions, {})

    def judge(self, mentions: Mentions, ballot: Ballot) -> Votes:
        """Vote, having heard those of the `WITNESSES` that are in the ballot."""
        names = np.flatnonzero(mentions.proper)
        if not len(names):
            return Votes.none()
        clues = gather(mentions, names, ballot, self._vectors, self._model.kin)
        table = self._model(clues, self._vectors)
        amend(table, mentions, names, clues.testimony, self._signs)
        said = np.einsum("ijk,j->ik", clues.testimony, SAY)
        table[~said.any(axis=1) & (kinds().by_realm(table).max(axis=1) < LEAST_GUESS)] = 0
        row, concept, score = _shared_out(table / (said + UNSPECIFIED), mentions, ballot)
        mention = names[row]

        features = cache(clues.wording)

        def reason(vote: int) -> str:
            name, kind = row[vote], kinds().of[concept[vote]]
            heard = clues.testimony[name, :, kind].tolist()
            grounds = [_SOURCES[witness] for witness in compress(WITNESSES, heard)]
            words = self._telling(mentions, mention[vote], features()[name], kind)
            return "; ".join([*grounds, *words]) or "how common such names are"

        return Votes(mention, self._answers[concept], score, reason)

    def _telling(self, mentions: Mentions, mention: int, features: Keys, kind: int) -> list[str]:
        """The words that spoke for a kind."""
        wording, around = self._model.wording, surroundings(mentions)
        words: dict[str, None] = {}
        for strong in wording.strongest(features, kind).tolist():
            if len(words) < CLUES and (said := around.describe(wording.templates[strong], mention)):
                words[said] = None
        return list(words)


def _shared_out(unit: Floats, mentions: Mentions, ballot: Ballot) -> tuple[Ints, Ints, Floats]:
    """(name, concept, score), from what a unit of say is worth for each name and kind."""
    says = {name: say for name, say in zip(WITNESSES, SAY, strict=True) if name in ballot}
    voter, mention, concept, score = end_to_end({name: ballot[name] for name in says})
    named = np.flatnonzero(mentions.proper[mention])
    row, concept = (np.cumsum(mentions.proper) - 1)[mention[named]], concept[named]
    say = np.array(list(says.values()), np.float32)[voter[named]]
    score = score[named] * say * unit[row, kinds().of[concept]]
    rest, kind = np.nonzero(unit * UNSPECIFIED >= LEAST_SCORE)
    # Witnesses that name one concept make one vote.
    size, exact = len(inventory()), score > 0
    pairs = np.append(row[exact] * size + concept[exact], rest * size + kinds().concept[kind])
    pairs, same = np.unique(pairs, return_inverse=True)
    scores = np.bincount(same, np.append(score[exact], unit[rest, kind] * UNSPECIFIED), len(pairs))
    return pairs // size, pairs % size, scores.astype(np.float32)
