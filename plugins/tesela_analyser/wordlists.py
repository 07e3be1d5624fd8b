"""Lists that tell the tagger something of the words that it never saw in a text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from os.path import commonprefix

import numpy as np

from tesela.arrays import Bools, Ints
from tesela_analyser.letters import Letters, Spellings

_SHORTEST_STEM = 3
_LONGEST_PLURAL, _LONGEST_ENDING = 2, 6
_ENDINGS = np.arange(_LONGEST_ENDING + 1)


@dataclass(frozen=True)
class WordLists:
    """A dictionary's nouns, and the stems of verbs, in lower case."""

    nouns: Sequence[str] = ()
    stems: Sequence[str] = ()

    @classmethod
    def of(cls, nouns: Iterable[str], verbs: Iterable[tuple[str, str]]) -> "WordLists":
        """Each of `verbs` is a form and its lemma, and what they start with alike is a stem."""
        stems = (commonprefix(pair) for pair in verbs)  # noqa: RUF071
        return cls(
            sorted({noun for noun in nouns if noun.isalpha() and noun.islower()}),
            sorted({stem for stem in stems if len(stem) >= _SHORTEST_STEM}),
        )

    def has_nouns(self, words: Sequence[str]) -> Bools:
        """Which words are listed nouns, in whatever case."""
        letters = Letters.of([word.lower() for word in words])
        return self._spellings[0].find(letters.hashes(letters.start, letters.end)) >= 0

    def stops(self, letters: Letters, start: Ints, end: Ints) -> tuple[Ints, Ints]:
        """Where the longest noun that opens each run stops, and the longest stem; or -1."""
        nouns, stems = self._spellings
        stops = end[:, None] - _ENDINGS
        hashes = letters.hashes(start[:, None].repeat(len(_ENDINGS), axis=1), stops)
        stops[stops < start[:, None] + _SHORTEST_STEM] = -1
        plurals = slice(_LONGEST_PLURAL + 1)
        return (
            np.where(nouns.find(hashes[:, plurals]) < 0, -1, stops[:, plurals]).max(axis=1),
            np.where(stems.find(hashes) < 0, -1, stops).max(axis=1),
        )

    @cached_property
    def _spellings(self) -> tuple[Spellings, Spellings]:
        return Spellings(self.nouns), Spellings(self.stems)
