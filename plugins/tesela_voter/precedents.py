"""Which class a noun had in labelled texts on subjects like the present one."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, Keys, find, ranges
from tesela.hashtables import HashIndex
from tesela.stores import Store
from tesela.tokens import Tokens
from tesela_voter.directions import directions

REACHES = {4: 0.8, 75: 1.5}
"""How many content words on each side make the near and the wide subject, with their weights."""
_REACHES, _WEIGHTS = np.array([*REACHES]), np.array([*REACHES.values()], np.float32)


@dataclass(frozen=True)
class Subjects:
    """Word vectors, weighted by significance, that sum to the subject of a stretch of text."""

    words: Keys
    vectors: NDArray[np.int8]

    def around(self, tokens: Tokens, heads: Ints) -> Floats:
        """For each head, a vector for each reach, side by side. The head is left out."""
        content = np.flatnonzero(tokens.has_pos("NOUN", "PROPN", "VERB", "ADJ"))
        ids = self._index.find(tokens.lemmas["key"][content])
        content, ids = content[ids >= 0], ids[ids >= 0]
        limits, doc = content.searchsorted(tokens.bounds), tokens.doc[heads, None]
        own = np.array([content.searchsorted(heads), content.searchsorted(heads, "right")])
        first = np.maximum(own[0, :, None] - _REACHES, limits[doc])
        last = np.minimum(own[1, :, None] + _REACHES, limits[doc + 1])
        words = self.vectors.take(ids, axis=0), np.ones(len(ids), np.uint8)
        found = np.empty((*first.shape, self.vectors.shape[1]), np.float32)
        directions(*words, own, np.array([first, last]), _WEIGHTS, found)
        return found.reshape(len(heads), len(REACHES) * self.vectors.shape[1])

    @cached_property
    def _index(self) -> HashIndex:
        return HashIndex(self.words, bits=64)


@dataclass(frozen=True)
class Precedents:
    """For each lemma and class seen together, a linear estimate of the class's probability."""

    lemmas: Keys
    counts: NDArray[np.int32]
    """How often each lemma was labelled."""
    bounds: NDArray[np.int32]
    """Lemma `i` owns the pairs from `bounds[i]` up to `bounds[i + 1]`."""
    classes: NDArray[np.uint8]
    intercepts: Floats
    slopes: NDArray[np.int8]
    """In steps of `SLOPE_STEP`."""
    subjects: Subjects

    SLOPE_STEP = 1 / 400

    def estimate(self, tokens: Tokens, heads: Ints) -> tuple[Ints, Ints, Floats, Ints]:
        """(index into `heads`, class, probability, how often the lemma was labelled)."""
        entry = find(self.lemmas, tokens.lemmas["key"][heads])
        known = np.flatnonzero(entry >= 0)
        first, last = self.bounds[entry[known]], self.bounds[entry[known] + 1]
        owner, pair = ranges(first, last)
        probability = self.intercepts[pair]
        ambiguous = last - first > 1
        varied = np.flatnonzero(ambiguous[owner])
        subject = self.subjects.around(tokens, heads[known[ambiguous]])
        subject = subject.take((np.cumsum(ambiguous) - 1)[owner[varied]], axis=0)
        slopes = self.slopes.take(pair[varied], axis=0).astype(np.float32)
        probability[varied] += np.einsum("ij,ij->i", slopes, subject) * np.float32(self.SLOPE_STEP)
        np.maximum(probability, 0.01, out=probability)
        count = self.counts[entry[known]].astype(np.int64)
        scale = count / (count + 1) / np.bincount(owner, probability, len(known))
        probability *= scale[owner]
        return known[owner], self.classes[pair].astype(np.int64), probability, count[owner]

    @classmethod
    def from_store(cls, store: Store) -> Self:
        """Read what `arrays` gave."""
        own: list[Any] = [store[field.name] for field in fields(cls)[:-1]]
        return cls(*own, Subjects(store["words"], store["vectors"]))  # type: ignore[call-arg]

    def arrays(self) -> dict[str, NDArray[Any]]:
        """What to store."""
        own = {field.name: getattr(self, field.name) for field in fields(self)[:-1]}
        return own | {"words": self.subjects.words, "vectors": self.subjects.vectors}
