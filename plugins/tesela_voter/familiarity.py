"""How much a stretch of text resembles the gold text that the voters learned from.

A noun's commonest sense changes with the genre, and every corpus has its own conventions.
What was learned from gold labels is trusted fully only on text of the same kind.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, Keys, offsets
from tesela.hashtables import HashIndex
from tesela.tokens import Tokens

REACH = 300
"""Words on each side."""
STEP = 1 / 16
MOST_WORDS = 20_000
SHRINKAGE = 3
"""Pseudo-counts that pull a word's two frequencies together."""
THRESHOLD, STEEPNESS = 0.045, 35
"""The mean leaning at which a text is half familiar, and how fast that changes."""
DOUBTS = 3
"""How many times `doubt` is counted. With less, a lone sentence of any genre may pass for news."""


@dataclass(frozen=True)
class Familiarity:
    """The log-odds that a word comes from gold text rather than from plain text, in `STEP`s."""

    words: Keys
    leanings: NDArray[np.int8]
    doubt: int
    """Words added to every text that lean away: one far shorter than gold texts is unlike them."""

    @classmethod
    def from_counts(cls, gold: Counter[int], plain: Counter[int], gold_texts: int) -> Self:
        """Estimate the leanings from the counts of lemma keys."""
        scale = gold.total() / max(plain.total(), 1)
        both = Counter({word: round(10 * scale * count) for word, count in plain.items()})
        both.update({word: 10 * count for word, count in gold.items()})
        words = sorted(word for word, _ in both.most_common(MOST_WORDS))
        ours, theirs = (np.array([counts[word] for word in words]) for counts in (gold, plain))
        odds = np.log((ours + SHRINKAGE) / (theirs * scale + SHRINKAGE))
        leanings = np.rint(odds.clip(-3, 3) / STEP).astype(np.int8)
        return cls(
            np.array(words, np.uint64), leanings, min(gold.total() // gold_texts, REACH) // 12 + 1
        )

    @cached_property
    def _index(self) -> HashIndex:
        return HashIndex(self.words, bits=64)

    def __call__(self, tokens: Tokens, heads: Ints) -> Floats:
        """From 0 to 1, for the text around each head."""
        words = np.flatnonzero(tokens.forms["words"])
        leaning = np.append(self.leanings, 0)[self._index.find(tokens.lemmas["key"][words])]
        sums, limits = offsets(leaning), words.searchsorted(tokens.bounds)
        at, doc = words.searchsorted(heads), tokens.doc[heads]
        first, last = np.maximum(at - REACH, limits[doc]), np.minimum(at + REACH, limits[doc + 1])
        doubt = self.doubt * DOUBTS
        total = (sums[last] - sums[first]) * STEP - THRESHOLD * doubt
        mean = total / (last - first + doubt)
        return np.asarray(1 / (1 + np.exp((THRESHOLD - mean) * STEEPNESS)), np.float32)


def count_words(tokens: Tokens) -> dict[int, int]:
    """How often each lemma key occurs."""
    words, counts = np.unique(tokens.lemmas["key"][tokens.forms["words"] > 0], return_counts=True)
    return dict(zip(words.tolist(), counts.tolist(), strict=True))
