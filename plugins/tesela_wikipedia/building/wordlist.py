"""Which names are also ordinary words."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache

from tesela.keys import strip_accents, words_of
from tesela.senses import Dictionary

_STRIPPED = '.,;:!?¡¿()"“”«»'
_ELIDED = re.compile(r"^\w{1,2}['’]")
_LARGE = 500_000
"""In so many words, one use in lower case may be a slip."""
_LEAST_SHARE = 0.01
"""Of a word's uses, so many are in lower case if it is an ordinary word, and not by a slip."""


class Wordlist:
    """`name in wordlist` if all its words are ordinary ones, as in `Apple` or `The Who`."""

    def __init__(
        self,
        pieces: Mapping[str, int],
        dictionary: Dictionary | None,
        nouns: Mapping[str, int] | None = None,
    ) -> None:
        """`pieces` counts what lies between the spaces of some texts; `nouns` is `Digests`'s."""
        self._dictionary, self._nouns = dictionary, nouns
        self._lower: Counter[str] = Counter()
        self._capitalised: Counter[str] = Counter()
        for piece, count in pieces.items():
            if (word := _ELIDED.sub("", piece.strip(_STRIPPED))).isalpha():
                counts = self._lower if word.islower() else self._capitalised
                counts[strip_accents(word.lower())] += count
        self._least = 1 if self._lower.total() < _LARGE else 2
        self._is_ordinary = cache(self._judge)

    def __contains__(self, name: str) -> bool:
        return all(map(self._is_ordinary, words_of(name)))

    def _judge(self, word: str) -> bool:
        plain = strip_accents(word)
        seen = self._lower[plain] >= max(self._least, _LEAST_SHARE * self._capitalised[plain])
        listed = bool(self._dictionary and self._dictionary.lookup(word))
        return seen or listed or len(word) == 1 or word.isdigit() or self._is_noun(word)

    def _is_noun(self, word: str) -> bool:
        """Where no noun is seen in lower case: it is mostly tagged as one, or formed from one."""
        if not self._nouns:
            return False
        formed = bool(self._dictionary and self._dictionary.base(word, sure=True))
        return self._nouns.get(word, 0) + formed > 0
