"""The named entities that another component has found."""

from typing import Any

import numpy as np
from spacy.attrs import ENT_IOB, ENT_TYPE  # type: ignore[import-not-found]
from spacy.strings import get_string_id
from spacy.tokens import Doc

from tesela.arrays import Keys
from tesela.mentions import Mentions
from tesela.senses import inventory
from tesela.votes import Host, Votes
from tesela_voter.spans import own_entities

ENTITY_CONCEPTS = {
    **dict.fromkeys(("PER", "PERSON"), "noun.person"),
    **dict.fromkeys(("ORG", "NORP"), "noun.group"),
    **dict.fromkeys(("LOC", "GPE"), "noun.location"),
    **dict.fromkeys(("FAC", "PRODUCT"), "noun.artifact"),
    **dict.fromkeys(("WORK_OF_ART", "LAW", "LANGUAGE"), "noun.communication"),
    **dict.fromkeys(("DATE", "TIME"), "noun.time"),
    "EVENT": "noun.event",
}
"""What the labels of spaCy's trained pipelines stand for."""

SCORE = 0.6
"""A statistical recogniser is often wrong, so it decides only where the others are unsure."""
_INSIDE, _BEGIN = 1, 3  # spaCy's codes for `ENT_IOB`


def _entities(doc: Doc) -> Keys:
    """Each token's mark and label, less the entities that are our own answers."""
    table = np.asarray(doc.to_array([ENT_IOB, ENT_TYPE]), np.uint64)
    for key in doc.spans:
        for entity in own_entities(doc, key):
            table[entity.start : entity.end] = 0
    return table


class EntsVoter:
    """Votes for the label of the entity that covers a name, if `doc.ents` has one."""

    def __init__(self, host: Host[Any]) -> None:
        known = {label: inventory().concept(name) for label, name in ENTITY_CONCEPTS.items()}
        own = {name: host.ontology.concept(name) for name in host.ontology.types}
        self._concepts = {get_string_id(label): id_ for label, id_ in (known | own).items()}

    def vote(self, mentions: Mentions) -> Votes:
        tokens = mentions.tokens
        tables = [_entities(doc) for doc in tokens.docs if len(doc)]
        marks, labels = np.concatenate(tables).T
        if not labels.any():
            return Votes.none()
        entity, last = np.cumsum(marks == _BEGIN), mentions.end - 1
        inside = (labels[last] > 0) & (labels[mentions.start] > 0)
        inside &= entity[mentions.start] == entity[last]
        # "Madrid" in "Real Madrid" is no organisation, so the entity must end where the name does.
        inside &= np.append(marks, np.uint64(0))[mentions.end] != _INSIDE
        covered = np.flatnonzero(inside & mentions.proper)
        concept = np.array(
            [self._concepts.get(label, -1) for label in labels[last[covered]].tolist()], np.int64
        )
        mention = covered[concept >= 0]
        return Votes(
            mention,
            concept[concept >= 0],
            np.full(len(mention), SCORE, np.float32),
            lambda vote: f"doc.ents labels it {tokens.strings[int(labels[last[mention[vote]]])]}",
        )
