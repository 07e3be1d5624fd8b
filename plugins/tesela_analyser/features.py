"""What the tagger sees of a word, and of the sentence around it."""

from collections.abc import Container, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.lang.lex_attrs import word_shape

from tesela.arrays import Bools, Keys
from tesela_analyser.letters import Letters
from tesela_analyser.wordlists import WordLists

LEXICAL = 2
"""The first features are the word itself; training hides them now and then."""
_KINDS = np.array([[ord(kind)] for kind in "wW#pq12345snv"], np.uint64)
"""The word in lower case and as written, its shape, two prefixes, five suffixes, its stem, and
what is left of it after a listed noun and after a verb's stem."""
COUNT = len(_KINDS)
_WHOLE = [0, 1, 2, 10]
_PREFIXES, _SUFFIXES = np.array([[2], [4]]), np.arange(1, 6)[:, None]
_SHAPES = [[f"{case}{size}" for size in range(6)] for case in ("x", "X", "Xx")]

CONTEXTS = ("!", '"')
"""The features of a whole sentence, which a window is too narrow to see. It has no sure finite
verb, so that an ambiguous word must be the verb; and its letter case tells no name from a noun."""
FLAGS = ("verb", "lower", "long_lower", "capitalised")
LONGEST_PARTICLE = 3
"""A word no longer than this may have no capital in a heading in title case."""

_PLAIN = str.maketrans("’‘`´“”„«»–—―0123456789", '\'\'\'\'"""""---0000000000')


def flags(word: str, verbs: Container[str]) -> tuple[bool, ...]:
    """The `FLAGS` of a clean word, given the words that are nearly always finite verbs."""
    lower = word.islower()
    return word.lower() in verbs, lower, lower and len(word) > LONGEST_PARTICLE, word[:1].isupper()


def contexts(words: NDArray[Any], word: NDArray[Any], sentence_start: Bools) -> Bools:
    """Which of the `CONTEXTS` each token is in. `words[word[i]]` are token `i`'s `FLAGS`."""
    no_verb, no_capital, no_lower = (
        lacks(words[flag][word], sentence_start) for flag in ("verb", "capitalised", "long_lower")
    )
    return np.column_stack([no_verb, no_capital | no_lower])


def lacks(flag: Bools, sentence_start: Bools) -> Bools:
    """Which words are in a sentence where no word has the flag."""
    sentence = np.cumsum(sentence_start)
    lacking: Bools = (np.bincount(sentence, flag) == 0)[sentence]
    return lacking


class Features:
    """`COUNT` features of each clean word: a character that names the kind, and a run of text."""

    def __init__(self, words: Sequence[str], lists: WordLists) -> None:
        written = [word if word.isalpha() else word.translate(_PLAIN) for word in words]
        lower = list(map(str.lower, written))
        capitals = [own if own != low else "" for own, low in zip(written, lower, strict=True)]
        # A stem that inflected forms share tells a rare noun from a rare verb or adjective.
        stems = [word[:7].rstrip("s")[:-1] for word in lower]
        self._letters = letters = Letters.of(
            [*lower, *capitals, *map(_shape, written, lower), *stems, "?"]
        )
        start, end = self._start, self._end = np.empty((2, COUNT, len(words)), np.int64)
        start[_WHOLE], end[_WHOLE] = (at[:-1].reshape(4, -1) for at in (letters.start, letters.end))
        start[3:5], end[3:5] = start[0], np.minimum(start[0] + _PREFIXES, end[0])
        start[5:10], end[5:10] = np.maximum(end[0] - _SUFFIXES, start[0]), end[0]
        stops = np.array(lists.stops(letters, start[0], end[0]))
        start[11:] = np.where(stops < 0, letters.start[-1], stops)
        end[11:] = np.where(stops < 0, letters.end[-1], end[0])
        self._kinds = _KINDS.repeat(len(words), axis=1)
        self._kinds[1] *= start[1] < end[1]  # A word in lower case lacks the second.

    def hashes(self) -> Keys:
        """A row for each kind of feature, a column for each word."""
        return self._letters.hashes(self._start, self._end, self._kinds)

    def names(self) -> Iterator[list[str]]:
        """The features of each word, written out."""
        text = self._letters.text
        for word in np.array([self._kinds.view(np.int64), self._start, self._end]).T:
            yield [
                chr(kind) + text[start:end] if kind else "" for kind, start, end in word.tolist()
            ]


def _shape(word: str, lower: str) -> str:
    if not word.isalpha():
        return word_shape(word)
    return _SHAPES[0 if word == lower else 1 if word.isupper() else 2][min(len(word), 5)]
