"""Lists that tell the tagger something of the words that it never saw in a text."""

from collections.abc import Iterable
from dataclasses import dataclass
from os.path import commonprefix

_SHORTEST_STEM = 3
_LONGEST_PLURAL, _LONGEST_ENDING = 2, 6


@dataclass(frozen=True)
class WordLists:
    """A dictionary's nouns, and the stems of verbs, in lower case."""

    nouns: frozenset[str] = frozenset()
    stems: frozenset[str] = frozenset()

    @classmethod
    def of(cls, nouns: Iterable[str], verbs: Iterable[tuple[str, str]]) -> "WordLists":
        """Each of `verbs` is a form and its lemma, and what they start with alike is a stem."""
        stems = (commonprefix(pair) for pair in verbs)  # noqa: RUF071
        return cls(
            frozenset(noun for noun in nouns if noun.isalpha() and noun.islower()),
            frozenset(stem for stem in stems if len(stem) >= _SHORTEST_STEM),
        )

    def endings(self, word: str) -> tuple[str, str]:
        """What is left of a word after the longest noun, and after the longest stem; or `?`."""
        return _rest(word, self.nouns, _LONGEST_PLURAL), _rest(word, self.stems, _LONGEST_ENDING)


def _rest(word: str, starts: frozenset[str], longest: int) -> str:
    start, shortest = word, max(len(word) - longest, _SHORTEST_STEM)
    while len(start) >= shortest:
        if start in starts:
            return word[len(start) :]
        start = start[:-1]
    return "?"
