"""The `taught` store: the lessons, which last, and the weights that were last fitted to them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, Keys
from tesela.senses import inventory
from tesela.stores import Store, write_store
from tesela_voter.rows import Rows
from tesela_voter.taught.clues import Clues

KIND, VERSION = "taught", 1

UNLABELLED = -1
"""The label of a noun that only stood in the same sentence as a labelled one."""


@dataclass(frozen=True)
class Lessons(Rows):
    """Every array has a row for each noun."""

    clues: Clues
    label: Ints
    """An index into the course's `labels`, or `UNLABELLED`."""
    cue: Keys
    """For a noun that the chunker missed, what it is found again by; for any other, 0."""
    length: Ints
    """In tokens."""


@dataclass(frozen=True)
class Weights:
    """Feature `keys[i]` has the items from `bounds[i]` up to `bounds[i + 1]` of the next two."""

    keys: Keys
    bounds: Ints
    column: NDArray[np.int32]
    weight: Floats
    dense: Floats
    """A row for each column."""
    trust: Floats
    """One number: the weight of the logarithm of the pack's beliefs."""


@dataclass
class Course:
    """All that was taught. It holds words as keys and labels as names, so no pack is needed."""

    lang: str
    ontology: str
    types: Sequence[str]
    """The ontology's, which the concepts past WordNet's stand for."""
    labels: Sequence[tuple[str, ...]]
    """As the user gave them: any one of a tuple is right, and an empty one is no type."""
    lessons: Lessons
    weights: Weights | None = None
    fitted_for: str = ""
    """The vectors, the ontology and the features that the weights hold for."""

    @classmethod
    def load(cls, path: Path) -> Self:
        """Open a taught store."""
        store = Store(path, KIND, VERSION)

        def arrays(kind: Any, skipped: int = 0) -> list[Any]:
            return [store[field.name] for field in fields(kind)[skipped:]]

        meta: dict[str, Any] = store.meta | {"labels": list(map(tuple, store.meta["labels"]))}
        lessons = Lessons(Clues(*arrays(Clues)), *arrays(Lessons, 1))
        return cls(lessons=lessons, weights=Weights(*arrays(Weights)), **meta)

    def save(self, path: Path) -> None:
        """Write a taught store. The course must have been fitted."""
        meta = dict(vars(self))
        arrays = vars(meta.pop("lessons")) | vars(meta.pop("weights"))
        write_store(path, KIND, VERSION, vars(arrays.pop("clues")) | arrays, meta)

    def in_types(self, types: Sequence[str]) -> Self:
        """The course with its concepts numbered for an ontology that has these types."""
        if list(types) == list(self.types):
            return self
        count, index = len(inventory()), {name: at for at, name in enumerate(types)}
        own = [count + index[name] if name in index else -1 for name in self.types]
        clues = self.lessons.clues
        concept = np.array([*range(count), *own, -1], np.int32)[clues.concept]
        lessons = replace(self.lessons, clues=replace(clues, concept=concept))
        return replace(self, types=types, lessons=lessons)

    @classmethod
    def joined(cls, courses: Sequence[Self]) -> Self:
        """Several in the same types as one. Of two labels on one noun, the later stands."""
        return cls.merged(courses)[0]

    @classmethod
    def merged(cls, courses: Sequence[Self]) -> tuple[Self, Ints]:
        """The `joined` course, in order of place, and which of all the lessons it has."""
        labels = sorted({label for course in courses for label in course.labels})
        index, parts = {label: at for at, label in enumerate(labels)}, []
        for course in courses:
            number = np.array([*(index[label] for label in course.labels), UNLABELLED])
            parts.append(replace(course.lessons, label=number[course.lessons.label]))
        lessons = Lessons.joined(parts)
        order = np.lexsort((lessons.label != UNLABELLED, lessons.clues.place))  # It is stable.
        place = lessons.clues.place[order]
        kept = order[np.append(place[1:] != place[:-1], True)]
        used, label = np.unique(np.append(lessons.label[kept], UNLABELLED), return_inverse=True)
        lessons = replace(lessons[kept], label=label[:-1] - 1)  # `UNLABELLED` sorts first.
        labels = [labels[at] for at in used[1:]]
        return replace(courses[-1], labels=labels, lessons=lessons, weights=None), kept
