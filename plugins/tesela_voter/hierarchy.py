"""From belief in types to one answer: the most specific type that the evidence supports."""

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Floats, Ints, offsets
from tesela.kernels import kernel
from tesela.senses.concepts import CLASSES
from tesela.senses.ontologies import Ontology
from tesela_voter.ballot import Verdict

BROAD_SUPPORT = 0.2
"""The belief needed to step down to a type as broad as a WordNet class."""
SPECIFIC_SUPPORT, SPECIFIC_SHARE = 0.25, 0.4
"""The belief needed to step down to a narrower type, and the share of its parent's."""
VAGUE_SUPPORT = 0.6
"""The belief in a vague type itself, and in none below it, that makes it an answer."""
MOST_CLASSES = 4
"""A type above the types of more classes than this is too broad for a sure answer."""


class Hierarchy:
    """An ontology laid out for walking down from its top."""

    def __init__(self, ontology: Ontology) -> None:
        lines = [
            [ontology.index(above) for above in (name, *ontology.ancestors(name))][::-1]
            for name in ontology.types
        ]
        self._root = ontology.index(ontology.root) if ontology.root and len(ontology) > 1 else None
        if (
            self._root is not None
            and len(CLASSES) // 2 < (ontology.type_of[: len(CLASSES)] >= 0).sum()
        ):
            # A root that nearly everything falls under says nothing, so it is never an answer.
            lines = [line[1:] for line in lines]
        children: dict[int, list[int]] = {}
        for line in filter(None, lines):
            children.setdefault(line[-2] if len(line) > 1 else -1, []).append(line[-1])
        branch = {child: rank for kin in children.values() for rank, child in enumerate(kin, 1)}
        # Row -1 stands for "no type", and branch 0 for "no further".
        self._branches = np.zeros((max(map(len, lines)), len(lines) + 1), np.int64)
        for type_, line in enumerate(lines):
            self._branches[: len(line), type_] = [branch[step] for step in line]
        self._children = np.full((len(lines) + 1, max(branch.values()) + 1), -1)
        for parent, kin in children.items():
            self._children[parent, 1 : len(kin) + 1] = kin
        class_types = ontology.type_of[: len(CLASSES)]
        self._broad = np.append(ontology.under[class_types].any(axis=0), False)
        classes_below = ontology.under[np.unique(class_types)].sum(axis=0)
        self._vague = self._broad.copy()
        self._vague[class_types] = np.append(classes_below, 0)[class_types] > MOST_CLASSES

    def decide(
        self, mention: Ints, type_: Ints, mass: Floats, count: int, min_confidence: float
    ) -> Verdict:
        """Follow the best-supported branch. A type has the mass of all the types below it."""
        answer, (confidence, itself) = np.full(count, -1), np.zeros((2, count))
        order, bounds = mention.argsort(kind="stable"), offsets(np.bincount(mention, None, count))
        tree, beliefs = (self._branches, self._children, self._broad), (type_[order], mass[order])
        _descend(*tree, *beliefs, bounds, float(min_confidence), answer, confidence, itself)
        # To be sure of "Entity" because the senses disagree is no answer.
        vague = self._vague[answer] & (itself < max(VAGUE_SUPPORT, min_confidence))
        answer[vague], confidence[vague] = -1, 0
        return Verdict(answer, confidence.astype(np.float32))


@kernel
def _descend(
    branches: Ints,
    children: Ints,
    broad: Bools,
    type_: Ints,
    mass: Floats,
    bounds: Ints,
    least: float,
    answer: Ints,
    confidence: NDArray[np.float64],
    itself: NDArray[np.float64],
) -> None:
    """Walk each mention down. `itself` is the mass that its last type has apart from any below."""
    support = np.zeros(children.shape[1])
    for mention in range(len(answer)):
        first, end = bounds[mention], bounds[mention + 1]
        for depth in range(len(branches)):
            for branch in range(len(support)):
                support[branch] = 0
            for belief in range(first, end):
                support[branches[depth, type_[belief]]] += mass[belief]
            best, itself[mention] = 1, support[0]
            for branch in range(2, len(support)):
                best = branch if support[branch] > support[best] else best
            child = children[answer[mention], best]
            specific = max(SPECIFIC_SUPPORT, SPECIFIC_SHARE * confidence[mention])
            needed = (BROAD_SUPPORT if broad[child] else specific) * (depth > 0)
            if support[best] <= support[0] or support[best] < max(needed, least):
                break
            answer[mention], confidence[mention] = child, min(support[best], 1)
            for belief in range(first, end):
                if branches[depth, type_[belief]] != best:
                    mass[belief] = 0
