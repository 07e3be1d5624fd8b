"""64-bit keys for words and phrases, by which stores are searched.

A key ignores case, punctuation and Unicode composition, and so does not depend on how a phrase
was tokenised: `Jean-Paul Marat` has one key as a title, as two tokens and as four. A loose key
ignores accents too. `tesela.punctuation` tells apart the names that share a key, as `C` and `C++`
do. Stores hold keys, so changing the key of a clean word changes every store's format.
"""

import re
import threading
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray
from spacy.strings import StringStore, hash_string  # type: ignore[attr-defined]

from tesela.arrays import SCATTER, Ints, Keys, offsets
from tesela.hashtables import Serials

_BASE = int(SCATTER)  # Odd, so it has an inverse modulo 2**64.
_MODULUS = 2**64
_INVERSE = pow(_BASE, -1, _MODULUS)
_ACCENTS = re.compile("[\u0300-\u036f]")
_LINE_END_HYPHEN = re.compile(r"(?<=[^\W\d_])[-\u00ad\u2010][ \t]*\r?\n[ \t]*(?=(\w))")
_PLAIN = str.maketrans(
    dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")  # Soft hyphens and zero-width spaces.
    | dict.fromkeys("\u02b9\u02bb\u02bc\u02bd\ua78c", "'")  # Apostrophes that count as letters.
    | {ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆĳ＋＃"}
)
_WORD = re.compile(r"[^\W_]+")
_is_latin_1 = re.compile("[\x00-\xff]*").fullmatch


def is_latin_word(text: str) -> bool:
    """Whether a text is only letters of Latin-1, as most words are. None needs any cleaning."""
    return text.isalpha() and (text.isascii() or _is_latin_1(text) is not None)


def normalise(text: str) -> str:
    """Lower case and composed, without ligatures, invisible marks and line-end hyphens."""
    if "\n" in text:  # Before a capital, the hyphen is the name's own.
        text = _LINE_END_HYPHEN.sub(lambda match: "" if match[1].islower() else "-", text)
    if text.isascii() or is_latin_word(text):
        return text.lower()
    return unicodedata.normalize("NFC", text.lower().translate(_PLAIN))


def strip_accents(text: str) -> str:
    """The text without its combining accents."""
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def words_of(text: str) -> list[str]:
    """The normalised runs of letters and digits in a text."""
    text = normalise(text)
    return [text] if text.isalnum() else _WORD.findall(text)


def key_of_words(words: list[str]) -> int:
    """The polynomial hash of a sequence of words; 0 if there are none."""
    key = 0
    for word in reversed(words):
        key = (key * _BASE + hash_string(word)) % _MODULUS
    return key


def key(text: str) -> int:
    """The key of a word or phrase."""
    return hash_string(text.lower()) if is_latin_word(text) else key_of_words(words_of(text))


def loose_key(text: str) -> int:
    """The key of a word or phrase, whatever its accents."""
    return key_of_words([strip_accents(word) for word in words_of(text)])


class PhraseKeys:
    """The key of any run of tokens in constant time, from prefix sums of the tokens' keys."""

    def __init__(self, keys: Keys, words: Ints) -> None:
        """`words` says how many words each token holds."""
        self._position = offsets(words)
        count = int(self._position[-1]) + 1
        self._inverse = _powers(_INVERSE, count)
        self._sums = np.zeros(len(keys) + 1, np.uint64)
        (keys * _powers(_BASE, count).take(self._position[:-1])).cumsum(out=self._sums[1:])

    def __call__(self, start: Ints, end: Ints) -> Keys:
        return (self._sums[end] - self._sums[start]) * self._inverse[self._position[start]]


def _powers(base: int, count: int) -> Keys:
    factors = np.empty(count, np.uint64)
    factors[0], factors[1:] = 1, base
    return factors.cumprod()


class Memo:
    """Computes a record once for each distinct string, and gathers the records for a batch."""

    def __init__(
        self,
        compute: Callable[[Any], Any],
        dtype: DTypeLike,
        *,
        together: bool = False,
        limit: int = 100_000,
    ) -> None:
        """`compute` packs one item of `dtype`. Past `limit` strings, the memo starts afresh.

        If it works on strings `together`, it takes a list of them and gives an array.
        """
        self._compute, self._dtype = compute, np.dtype(dtype)
        self._together, self._limit = together, limit
        self._lock = threading.Lock()
        self._serials: Serials | None = None

    def __call__(self, hashes: Keys, strings: StringStore) -> NDArray[Any]:
        """One record for each of spaCy's string hashes."""
        records, rows = self.look_up(hashes, strings)
        return records.take(rows, axis=0)

    def __reduce__(self) -> tuple[Any, ...]:
        make = partial(Memo, together=self._together, limit=self._limit)
        return make, (self._compute, self._dtype)

    def look_up(self, hashes: Keys, strings: StringStore) -> tuple[NDArray[Any], Ints]:
        """A table of records, and each hash's row in it. For large records, this spares a copy."""
        with self._lock:
            # Should computing fail, the hashes that it leaves with no record are forgotten.
            serials, self._serials = self._serials, None
            if serials is None or len(serials) > self._limit:
                serials, self._records = Serials(), np.empty(0, self._dtype)
            start, rows = len(serials), serials(hashes)
            if len(serials) > start:
                self._learn(start, list(map(strings.__getitem__, serials.since(start).tolist())))
            self._serials = serials
            return self._records, rows

    def _learn(self, start: int, texts: list[str]) -> None:
        end = start + len(texts)
        if end > len(self._records):
            grown = np.empty(2 * end, self._dtype)
            grown[:start] = self._records[:start]
            self._records = grown
        self._records[start:end] = (
            self._compute(texts)
            if self._together
            else np.frombuffer(b"".join(map(self._compute, texts)), self._dtype)
        )
