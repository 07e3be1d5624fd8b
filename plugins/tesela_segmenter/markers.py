"""The `markers` rule set: the words by which a language steers a discourse."""

from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from tesela.arrays import Ints, find, ranges
from tesela.hashtables import HashIndex
from tesela.keys import PhraseKeys, key, words_of
from tesela.schema import Schema
from tesela.tokens import Tokens

Kind = Literal[
    "shift",
    "uptake",
    "sequence",
    "plan",
    "part",
    "closing",
    "recap",
    "pointer",
    "addition",
    "contrast",
    "consequence",
    "example",
    "anaphor",
    "assent",
    "filler",
    "greeting",
    "asking",
    "speaker",
    "hearer",
    "group",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
"""The model knows kinds, not words, so what it learns in one language serves in another."""

_OPENING = 2
"""A marker opens its sentence if fewer words than this precede it."""


class MarkerRules(Schema):
    """Discourse markers, which tell the segmenter what a sentence does."""

    markers: dict[Kind, list[str]] = Field(
        default={}, description="Words and phrases by kind. Case and punctuation are ignored."
    )


class Markers:
    """Finds a language's markers."""

    def __init__(self, rules: MarkerRules) -> None:
        listed = [
            (phrase, KINDS.index(kind))
            for kind, phrases in rules.markers.items()
            for phrase in phrases
            if words_of(phrase)
        ]
        self._keys = np.unique(np.array([key(phrase) for phrase, _ in listed], np.uint64))
        self._kinds = np.zeros((len(self._keys), len(KINDS)), bool)
        longest: dict[int, int] = {}
        for phrase, kind in listed:
            self._kinds[self._keys.searchsorted(np.uint64(key(phrase))), kind] = True
            words = words_of(phrase)
            for size in range(1, len(words) + 1):  # A token may hold several words.
                start = key(" ".join(words[:size]))
                longest[start] = max(longest.get(start, 0), len(words))
        self._starts = HashIndex(np.array(sorted(longest), np.uint64), bits=64)
        self._longest = np.array([0, *(longest[start] for start in sorted(longest))])

    def count(self, tokens: Tokens, words: Ints, bounds: Ints) -> NDArray[np.uint8]:
        """For each sentence, whether each kind opens it, and then how often each comes in it.

        Sentence `s` has the tokens `words[bounds[s]:bounds[s + 1]]`.
        """
        keys, sizes = tokens.forms["key"][words], tokens.forms["words"][words]
        longest = self._longest[self._starts.rows(keys)]
        first = np.flatnonzero(longest)
        sentence = bounds.searchsorted(first, side="right") - 1
        room = np.minimum(longest[first], bounds[sentence + 1] - first)
        owner, last = ranges(first, first + room)
        found = find(self._keys, PhraseKeys(keys, sizes)(first[owner], last + 1))
        hit, kind = np.nonzero(self._kinds[found[found >= 0]])
        owner = owner[found >= 0][hit]
        cell, size = sentence[owner] * len(KINDS) + kind, (len(bounds) - 1) * len(KINDS)
        opens = np.bincount(cell[(first - bounds[sentence])[owner] < _OPENING], minlength=size) > 0
        counts = opens, np.bincount(cell, minlength=size).clip(0, 255)
        return np.hstack([each.reshape(-1, len(KINDS)) for each in counts]).astype(np.uint8)
