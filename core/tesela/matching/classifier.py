"""Put the tokens of a batch into classes, testing each distinct word once."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import MORPH  # type: ignore[import-not-found]
from spacy.parts_of_speech import IDS as POS_IDS  # type: ignore[import-not-found]
from spacy.strings import StringStore, hash_string  # type: ignore[attr-defined]

from tesela.arrays import Keys
from tesela.keys import Memo, is_latin_word, normalise
from tesela.matching.rules import Shape, TokenClass
from tesela.text import clean, is_address, is_note
from tesela.tokens import Tokens

WORD, SPACE, BREAK = range(3)
"""Patterns see words, pass over spaces and footnote marks, and stop at blank lines and tabs."""

_DIALOGUE_MARKS = frozenset("—–―¿¡")  # Another tokenizer may leave them on a word.


def plain(word: str) -> str:
    """A word as rules name it: in lower case, composed, with a straight apostrophe."""
    return word.lower() if is_latin_word(word) else normalise(clean(word)).replace("’", "'")


def first_word(lemma: str) -> str:
    """A lemma without the pronouns that some pipelines append to it, as in `comprar él`."""
    return plain(lemma.partition(" ")[0])


def shape_of(word: str) -> Shape:
    """How a word is written. Two or more capitals are `upper`, and a URL is a `symbol`."""
    if not word.isalpha() and (is_address(word) or word.lstrip("-")[:1] in _DIALOGUE_MARKS):
        return "symbol"
    if word[:1].isdigit():
        return "numeric"
    if word.islower():
        return "lower"
    if not word[:1].isalpha():
        return "capitalised" if word.istitle() else "symbol"
    if word[1:].isupper() and word.isupper():
        return "upper"
    # A brand such as iPhone counts as capitalised; a script without case, as lower.
    return "lower" if word == word.lower() else "capitalised"


class Classified(NamedTuple):
    """What is known of each token of a batch, out of context."""

    bits: NDArray[np.uint8]
    """A row of packed bits, one for each class."""
    kind: NDArray[np.uint8]
    """`WORD`, `SPACE` or `BREAK`."""
    word: Keys
    """The hash of the `plain` word."""


class _Test(dict[str, int]):
    """One attribute's test: for each value, the classes that it passes, as bits."""

    def __init__(self, values_by_class: Iterable[Iterable[str]]) -> None:
        listed = [list(values) for values in values_by_class]
        self.indifferent = sum(1 << bit for bit, values in enumerate(listed) if not values)
        for bit, values in enumerate(listed):
            for value in values:
                self[value] |= 1 << bit

    def __missing__(self, value: str) -> int:
        return self.indifferent


class Classifier:
    """Gives each token a row of bits, one for each class."""

    def __init__(self, classes: Mapping[str, TokenClass]) -> None:
        self.bit = {name: bit for bit, name in enumerate(classes)}
        tests = list(classes.values())
        self._width = (len(tests) + 7) // 8
        self._word = _Test(map(plain, test.word) for test in tests)
        self._lemma = _Test(map(first_word, test.lemma) for test in tests)
        self._morph = _Test(test.morph for test in tests)
        self._shape = _Test(test.shape for test in tests)
        self._suffix = _Test(map(plain, test.suffix) for test in tests)
        # With the ends of every suffix listed too, a search stops at the first letter that fails.
        self._endings = {end[i:]: 0 for end in self._suffix for i in range(len(end))} | self._suffix
        self._regexes = [(1 << i, re.compile(t.regex)) for i, t in enumerate(tests) if t.regex]
        self._with_regex = sum(bit for bit, _ in self._regexes)
        tags = _Test(test.pos for test in tests)
        name_of = {number: tag for tag, number in POS_IDS.items()}
        rows = [self._row(tags[name_of.get(number, "")]) for number in range(max(name_of) + 1)]
        row = np.dtype((np.uint8, (self._width,)))
        self._by_pos = np.frombuffer(b"".join(rows), row)
        self._forms = Memo(self._form_record, (np.uint8, (self._width + 9,)))
        self._lemmas = self._memo(lambda lemma: self._lemma[first_word(lemma)])
        self._morphs = self._memo(self._morph_bits)

    def __call__(self, tokens: Tokens) -> Classified:
        records = self._forms(tokens.orth, tokens.strings)
        bits = records[:, 9:] & self._by_pos.take(tokens.pos, axis=0)
        if self._lemma:
            bits &= self._lemmas(tokens.lemma, tokens.strings)
        if self._morph and len(tokens):
            bits &= self._morph_rows(tokens)
        return Classified(bits, records[:, 8], records[:, :8].view(np.uint64)[:, 0])

    def _row(self, bits: int) -> bytes:
        return bits.to_bytes(self._width, "little")

    def _memo(self, bits: Callable[[str], int]) -> Memo:
        return Memo(lambda text: self._row(bits(text)), (np.uint8, (self._width,)))

    def _form_record(self, form: str) -> bytes:
        if is_latin_word(form):
            written, word, kind = form, form.lower(), WORD
            shape: Shape = "lower" if word == form else shape_of(form)
        else:
            written = clean(form)
            word = written.lower() if written.isalpha() else plain(written)
            shape, kind = shape_of(written), SPACE if is_note(written) else WORD
            if form.isspace():
                kind = BREAK if "\t" in form or len(f"{form} ".splitlines()) > 2 else SPACE
        bits = self._word.get(word, self._word.indifferent) & self._shape[shape]
        endings, size = self._suffix.indifferent, 1
        while size <= len(word) and (ending := word[-size:]) in self._endings:
            endings, size = endings | self._endings[ending], size + 1
        bits &= endings
        if bits & self._with_regex:
            for bit, regex in self._regexes:
                if bits & bit and not regex.fullmatch(written):
                    bits ^= bit
        record: int = bits << 72 | kind << 64 | hash_string(word)
        return record.to_bytes(self._width + 9, "little")

    def _morph_bits(self, features: str) -> int:
        pairs = (feature.partition("=") for feature in features.split("|"))
        found = (f"{name}={value}" for name, _, values in pairs for value in values.split(","))
        return reduce(or_, (self._morph[feature] for feature in found))

    def _morph_rows(self, tokens: Tokens) -> NDArray[Any]:
        hashes = [doc.to_array(MORPH) for doc in tokens.docs]
        strings = tokens.strings
        if any(doc.vocab.strings is not strings for doc in tokens.docs):
            pairs = zip(tokens.docs, hashes, strict=True)
            strings = StringStore(
                [d.vocab.strings[h] for d, row in pairs for h in set(row.tolist())]
            )
        return self._morphs(np.concatenate(hashes), strings)
