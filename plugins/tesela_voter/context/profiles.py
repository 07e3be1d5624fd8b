"""What is known of each sense of each noun: how common it is, its subject, and its cues."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import SCATTER, Floats, Ints, Keys
from tesela.hashtables import HashIndex
from tesela.stores import Store
from tesela_voter.context.clues import Clues

SUBJECT_LENGTH = 24
CUE_STEP = 1 / 8


def paired(headword: Keys, other: NDArray[Any]) -> NDArray[np.uint32]:
    """A 32-bit key for a noun together with a concept or with another word's key."""
    mixed: Keys = (headword * SCATTER + other.astype(np.uint64)) * SCATTER
    return (mixed >> np.uint64(32)).astype(np.uint32)


@dataclass(frozen=True)
class Profiles:
    """The first four arrays have a row for each sense, and the rest for each cue."""

    senses: NDArray[np.uint32]
    """Sorted keys, of a noun `paired` with a concept."""
    seen: NDArray[np.float16]
    """How often the sense was seen in gold text."""
    subjects: NDArray[np.int8]
    """The direction of the words that go with the sense, at `SUBJECT_LENGTH`."""
    listed: NDArray[np.bool_]
    """Whether the lexicon gives the sense cues or examples."""
    cues: NDArray[np.uint32]
    """Sorted keys, of a noun `paired` with a word of its window or with a collocation."""
    favoured: NDArray[np.uint32]
    """The row of the sense that the cue speaks for."""
    strength: NDArray[np.uint8]
    """By how many `CUE_STEP`s of log odds."""

    def rows(self, headword: Keys, concept: NDArray[Any]) -> Ints:
        """Each sense's row, or -1."""
        return self._indexes[0].find(paired(headword, concept))

    def cues_in(self, clues: Clues) -> tuple[Ints, Ints, Ints, Floats]:
        """The cues that are present, as (noun, column of `words`, sense's row, log odds)."""
        noun, column = np.nonzero((clues.words != 0) & (clues.concept[:, 1:2] >= 0))
        cue = self._indexes[1].find(paired(clues.headword[noun], clues.words[noun, column]))
        hit = np.flatnonzero(cue >= 0)
        odds = self.strength[cue[hit]] * np.float32(CUE_STEP)
        return noun[hit], column[hit], self.favoured[cue[hit]].astype(np.int64), odds

    @cached_property
    def padded(self) -> tuple[Floats, NDArray[np.int8], NDArray[np.bool_]]:
        """`seen`, `subjects` and `listed`, each with a last row for a sense with no profile."""
        seen, subjects = np.pad(self.seen, (0, 1)), np.pad(self.subjects, [(0, 1), (0, 0)])
        return seen.astype(np.float32), subjects, np.pad(self.listed, (0, 1))

    @cached_property
    def _indexes(self) -> tuple[HashIndex, HashIndex]:
        return HashIndex(self.senses, bits=32), HashIndex(self.cues, bits=32)

    @classmethod
    def from_store(cls, store: Store) -> Self:
        """Read what `arrays` gave."""
        arrays = {field.name: store[field.name] for field in fields(cls)}
        arrays["cues"] = np.cumsum(arrays["cues"], dtype=np.uint32)
        return cls(**arrays)

    def arrays(self) -> dict[str, NDArray[Any]]:
        """What to store. The gaps between sorted keys compress better than the keys."""
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        return arrays | {"cues": np.diff(self.cues, prepend=np.uint32(0))}
