"""The few kinds of thing that grammar cares about, found in any ontology."""

from functools import lru_cache
from itertools import compress

import numpy as np

from tesela.arrays import Bools
from tesela.senses import inventory
from tesela.senses.ontologies import UNKNOWN, Ontology

PERSONS = ("person.n.01",)
PEOPLE = (*PERSONS, "social_group.n.01", "organization.n.01")
PLACES = ("location.n.01", "structure.n.01", "room.n.01", "body_of_water.n.01", "land.n.04")
THINGS = (
    "artifact.n.01",
    "body_part.n.01",
    "animal.n.01",
    "plant.n.02",
    "material.n.01",
    "food.n.01",
    "liquid.n.01",
)
TIMES = ("time_period.n.01", "time_unit.n.01", "point.n.06", "clock_time.n.01")

_MOSTLY = 0.5  # The share of a type's synsets that must be in the WordNet class of the one sought.


def human_type(ontology: Ontology) -> str:
    """The type that a person has."""
    return (*ontology.types, UNKNOWN)[int(ontology.type_of[ontology.concept(*PERSONS)])]


def names_of(ontology: Ontology, synsets: tuple[str, ...]) -> frozenset[str]:
    """The names of the types that `kinds_of` marks."""
    return frozenset(compress(ontology.types, kinds_of(ontology, synsets)))


@lru_cache(maxsize=8)
def kinds_of(ontology: Ontology, synsets: tuple[str, ...]) -> Bools:
    """Which types lie at or under the type of one of the synsets. The last item is for no type.

    A coarse ontology may file a synset with much else. Such a type does not count.
    """
    classes = inventory().class_of
    types = ontology.type_of[: len(classes)]
    tops = [
        types[concept]
        for concept in map(ontology.concept, synsets)
        if types[concept] >= 0
        and np.mean(classes[types == types[concept]] == classes[concept]) > _MOSTLY
    ]
    return np.asarray(ontology.under[:, tops].any(axis=1))
