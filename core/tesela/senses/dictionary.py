"""A language's nouns, each with its senses and how likely they are."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from tesela.arrays import Floats, Ints, Keys, offsets, ranges
from tesela.hashtables import HashIndex
from tesela.keys import key, loose_key, normalise
from tesela.senses.rules import WordFormation
from tesela.stores import Contents, Store, write_store
from tesela.tokens import Tokens

KIND, VERSION = "dictionary", 1
_STEPS = 255
_NAME_SALT = np.uint64(0x5BD1E9955BD1E995)

Entries = Mapping[tuple[int, bool], Mapping[int, float]]
"""(key, whether it is a name) -> concept -> prior."""


class Dictionary:
    """Looks up lemmas by `tesela.keys` key. Common nouns and names are kept apart.

    An entry's priors add up to 1 if it is well attested, and to less the more it is in doubt.
    """

    def __init__(
        self, keys: Keys, sizes: Ints, concepts: Ints, priors: Floats, formation: WordFormation
    ) -> None:
        self._keys, self._index, self._bounds = keys, HashIndex(keys, bits=64), offsets(sizes)
        self._concepts, self._priors, self.formation = concepts, priors, formation

    @classmethod
    def from_entries(cls, entries: Entries, formation: WordFormation | None = None) -> Self:
        """A dictionary of these entries, each with its likeliest sense first."""
        salted = {key ^ (int(_NAME_SALT) * name): senses for (key, name), senses in entries.items()}
        keys = sorted(salted)
        senses = [sorted(salted[key].items(), key=lambda s: (-s[1], s[0])) for key in keys]
        return cls(
            np.array(keys, np.uint64),
            np.array([len(row) for row in senses], np.int64),
            np.array([concept for row in senses for concept, _ in row], np.int64),
            np.array([prior for row in senses for _, prior in row], np.float32),
            formation or WordFormation(),
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        """Open a dictionary store."""
        store = Store(path, KIND, VERSION)
        priors = store["priors"] / np.float32(_STEPS)
        concepts = store["concepts"].astype(np.int64)
        return cls(store["keys"], store["sizes"], concepts, priors, WordFormation(**store.meta))

    def save(self, path: Path) -> None:
        """Write a dictionary store."""
        contents: Contents = {
            "keys": self._keys,
            "sizes": np.diff(self._bounds).astype(np.uint8),
            "concepts": self._concepts.astype(np.int32),
            "priors": np.maximum(np.rint(self._priors * _STEPS), 1).astype(np.uint8),
        }
        write_store(path, KIND, VERSION, contents, self.formation.model_dump())

    def __len__(self) -> int:
        return len(self._keys)

    def find(self, keys: Keys, *, names: bool = False) -> Ints:
        """The entry of each key among the common nouns, or among the names; -1 if it has none."""
        return self._index.find(keys ^ _NAME_SALT if names else keys)

    def spelt(self, tokens: Tokens) -> Ints:
        """Each token's entry among the nouns that are known by their exact spelling, or -1."""
        entries = np.full(len(tokens), -1)
        marked = np.flatnonzero(tokens.orth != tokens.forms["key"])
        entries[marked] = self.find(tokens.orth[marked])
        return entries

    def senses(self, entries: Ints) -> tuple[Ints, Ints, Floats]:
        """Every sense of these entries, as (index into `entries`, concept, prior)."""
        known = np.flatnonzero(entries >= 0)
        owner, sense = ranges(self._bounds[entries[known]], self._bounds[entries[known] + 1])
        return known[owner], self._concepts[sense], self._priors[sense]

    def lookup(self, lemma: str, *, names: bool = False) -> list[tuple[int, float]]:
        """One lemma's (concept, prior) pairs, likeliest first."""
        _, concepts, priors = self.senses(self.find(np.array([key(lemma)], np.uint64), names=names))
        return list(zip(concepts.tolist(), priors.tolist(), strict=True))

    def base(self, word: str, *, sure: bool = False) -> str:
        """The known noun that an unknown word is formed from, or `""`.

        It is `sure` unless it ends a word with an unknown start.
        """
        word, base = normalise(word), self.formation.base
        if self.formation.links and (found := base(word, self.has_as_spelt, sure=sure)):
            return found  # Of the many ways to cut a compound, some would fit without accents.
        return base(word, self.__contains__, sure=sure)

    def has_as_spelt(self, noun: str) -> bool:
        """Whether a common noun has an entry with its own accents."""
        return key(noun) in self._key_set

    def __contains__(self, noun: str) -> bool:
        """Whether a common noun has an entry, accents aside."""
        return loose_key(noun) in self._key_set

    @cached_property
    def _key_set(self) -> frozenset[int]:
        return frozenset(self._keys.tolist())
