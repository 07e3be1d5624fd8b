"""Choose the types that describe a slot's fillers, by minimum description length.

After Li and Abe (1998), "Generalizing case frames using a thesaurus and the MDL principle". A
class spreads its fillers evenly over the types under it, and each class has a price. Their cut
takes all of a node's children or none; here a well attested child may stand apart from the rest.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from math import log
from typing import NamedTuple

import numpy as np

from tesela.patterns.kinds import PEOPLE, PLACES, THINGS, names_of
from tesela.senses.ontologies import Ontology

BASE_PRICE = 6.5
"""In nats. It lets two lone siblings join, and keeps two distant cousins apart."""

PRICE_A_FILLER = 3.0
"""What the price rises by for each filler that a class is expected to have."""

NARROW_TYPES = 16
"""A type with no more than this many under it is a fair name for any of them."""

VAGUE_TYPES_A_LEVEL = 10
"""A type says nothing if it has over this many types under it for each level down to it."""

BROAD_TYPES = 8
"""A type just below a vague one says little if it has over this many under it."""

BROAD_SYNSETS = 1300
"""So does an abstract type with over this many of WordNet's senses."""


class TypeClass(NamedTuple):
    """Attested types that go together, under the name of their lowest common ancestor."""

    name: str
    members: tuple[str, ...]
    fillers: int


def description_length(fillers: int, types: int) -> float:
    """The nats that a class of so many types spends on its fillers, but for a constant."""
    return fillers * log(types / fillers)


class Hierarchy:
    """An ontology as a tree to cut."""

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology
        self._size = dict(zip(ontology.types, ontology.under.sum(axis=0).tolist(), strict=True))
        self._lines = {name: (name, *ontology.ancestors(name)) for name in ontology.types}
        self.vague = frozenset(
            name
            for name, line in self._lines.items()
            if name == ontology.root or self._size[name] > VAGUE_TYPES_A_LEVEL * len(line)
        )
        """The types that say nothing of a slot, such as Entity and Part."""
        synsets = np.bincount(ontology.type_of + 1, minlength=len(ontology) + 1)[1:]
        extent = dict(zip(ontology.types, synsets @ ontology.under[:-1], strict=True))
        concrete = names_of(ontology, (*THINGS, *PEOPLE, *PLACES))
        self.broad = self.vague | {
            name
            for name in ontology.types
            if (ontology.parent(name) in self.vague and self._size[name] > BROAD_TYPES)
            or (extent[name] > BROAD_SYNSETS and name not in concrete)
        }
        """Those, and the types that are a last resort, such as Event and Artifact."""

    def cut(
        self, counts: Mapping[str, int], enough: float, barred: Container[str] = ()
    ) -> list[TypeClass]:
        """Classes that share out the counted types, largest first. None is joined at `barred`.

        A class of `enough` fillers is worth listing: the more that is, the broader the classes.
        """
        under: dict[str | None, list[TypeClass]] = defaultdict(list)
        for name, count in counts.items():
            under[name].append(TypeClass(name, (name,), count))
        nodes = {node for name in counts for node in self._lines[name]}
        for node in sorted(nodes, key=lambda node: (-len(self._lines[node]), node)):
            below = under.pop(node)
            if node not in barred:
                if node in counts and self._size[node] <= NARROW_TYPES:
                    # A type that is common itself takes in subtypes that are not far commoner.
                    kin = [group for group in below if group.fillers <= 2 * counts[node]]
                    below = [self._joined(kin, node), *(c for c in below if c not in kin)]
                below = self._join_sparsest(below, node, BASE_PRICE + PRICE_A_FILLER * enough)
            under[self._ontology.parent(node)] += below
        return sorted(under[None], key=lambda group: (-group.fillers, group.name))

    def are_kin(self, first: str, second: str) -> bool:
        """Whether two types are under one that is not broad."""
        above = self.common_ancestor((first, second))
        return above is not None and above not in self.broad

    def common_ancestor(self, names: Iterable[str]) -> str | None:
        """The lowest type that all these are of."""
        first, *rest = names
        above = (top for top in self._lines[first] if all(top in self._lines[n] for n in rest))
        return next(above, None)

    def _join_sparsest(self, classes: list[TypeClass], node: str, price: float) -> list[TypeClass]:
        """Join at `node` as many of the thinnest classes as saves most, if any does."""
        classes.sort(key=lambda c: (c.name != node, c.fillers / self._size[c.name], c.name))
        best, saving, apart, fillers = 0, 0.0, 0.0, 0
        for joined, group in enumerate(classes, 1):
            apart += description_length(group.fillers, self._size[group.name]) + price
            fillers += group.fillers
            gain = apart - description_length(fillers, self._size[node]) - price
            if joined > 1 and gain > saving:
                best, saving = joined, gain
        return [self._joined(classes[:best], node), *classes[best:]] if best else classes

    def _joined(self, classes: list[TypeClass], node: str) -> TypeClass:
        members = tuple(name for group in classes for name in group.members)
        fillers = sum(group.fillers for group in classes)
        return TypeClass(self.common_ancestor(members) or node, members, fillers)
