"""A batch of Docs as flat arrays, one item a token."""

import re
import struct
import threading
from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property, wraps
from typing import Any, TypeVar
from weakref import ref

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import IDX, LEMMA, LENGTH, ORTH, POS, SENT_START  # type: ignore[import-not-found]
from spacy.parts_of_speech import IDS as POS_IDS  # type: ignore[import-not-found]
from spacy.strings import StringStore, hash_string  # type: ignore[attr-defined]
from spacy.tokens import Doc, Span

from tesela.arrays import Bools, Ints, Keys, offsets
from tesela.errors import PipelineError
from tesela.keys import Memo, PhraseKeys, is_latin_word, key_of_words, strip_accents, words_of
from tesela.text import clean, is_address, is_note

WORD = np.dtype(
    [
        ("key", "<u8"),
        ("loose", "<u8"),
        ("words", "<u4"),
        ("capitalised", "?"),
        ("upper", "?"),
        ("alpha", "?"),
        ("space", "?"),
        ("silent", "?"),
        ("broken", "?"),
    ]
)
"""What is known of a string alone: its keys (see `tesela.keys`), its words and its shape.
An address is not `alpha`. Whitespace and footnote marks are `silent`: no part of a sentence.
A `broken` word runs over the end of a line."""

_pack_word = struct.Struct("<QQI??????").pack
_STUCK_NOTE = re.compile(r"(?<=.)\[[\d\[\]]{1,30}$")  # As spaCy's own tokenizer leaves one.
_ANNOTATIONS, _SPELLING = [LEMMA, POS, SENT_START], [ORTH, IDX, LENGTH]
_MOST_SHARED = 100_000
"""Nothing is kept of a batch of more tokens."""
_T = TypeVar("_T")


def _describe(text: str) -> bytes:
    capitalised, upper = text[:1].isupper(), text.isupper() and len(text) > 1
    if is_latin_word(text):  # None of what follows applies to it.
        strict = hash_string(word := text.lower())
        loose = strict if word.isascii() else hash_string(strip_accents(word))
        return _pack_word(strict, loose, 1, capitalised, upper, True, False, False, False)
    word = clean(text)
    silent = broken = address = False
    if not text.isalpha():
        silent, address = text.isspace() or is_note(word), is_address(word)
        broken, word = "\n" in text and not silent, "" if silent else _STUCK_NOTE.sub("", word)
    words = words_of(word)
    strict = key_of_words(words)
    loose = strict if text.isascii() else key_of_words([strip_accents(word) for word in words])
    alpha = "".join(words).isalpha() and not address
    shape = capitalised, upper, alpha, text.isspace(), silent, broken
    return _pack_word(strict, loose, len(words), *shape)


_words = Memo(_describe, WORD)


class _Latest(threading.local):
    """What is known of this thread's latest batch, for the next component to be given it."""

    docs: tuple[ref[Doc], ...] = ()
    annotations = b""
    """Its `_ANNOTATIONS`. While these stay as they are, so do the tokens."""
    arrays: dict[str, Any]


_latest = _Latest()


def shared(derive: Callable[..., _T]) -> Callable[..., _T]:
    """Have a function of `Tokens`, and of hashable arguments, run once for all the components.

    It may read only the arrays of the tokens, not their Docs, and nobody may change its result.
    """

    @wraps(derive)
    def remembered(tokens: "Tokens", *arguments: Hashable) -> _T:
        known, call = tokens._known, (derive, *arguments)
        if call not in known:
            known[call] = derive(tokens, *arguments)
        result: _T = known[call]
        return result

    return remembered


class Tokens:
    """The tokens of several Docs, end to end. Doc `d` owns `bounds[d]` up to `bounds[d + 1]`.

    The components share these arrays, so none may be changed in place.
    """

    def __init__(self, docs: Sequence[Doc]) -> None:
        self.docs = docs
        self.strings = docs[0].vocab.strings if docs else StringStore()
        if any(doc.vocab is not docs[0].vocab for doc in docs):
            self.strings = StringStore([text for doc in docs for text in _strings_of(doc)])
        table = _table(docs, _ANNOTATIONS)
        if len(table) > _MOST_SHARED:
            self._read(table)
            return
        links, annotations = tuple(map(ref, docs)), table.tobytes()
        if annotations and annotations == _latest.annotations and links == _latest.docs:
            vars(self).update(_latest.arrays)
            return
        self._read(table)
        if table[:, 0].all():  # Only lemmas vouch for the words.
            _latest.docs, _latest.annotations = links, annotations
            _latest.arrays = {k: v for k, v in vars(self).items() if k not in ("docs", "strings")}

    def _read(self, annotations: Keys) -> None:
        lemma, pos = annotations[:, :2].T.copy()
        orth, start_char, length = _table(self.docs, _SPELLING).T.copy()
        np.copyto(lemma, orth, where=lemma == 0)
        length += start_char
        self._lengths = np.array([len(doc) for doc in self.docs], np.int64)
        self._known: dict[Hashable, Any] = {}
        self.bounds = offsets(self._lengths)
        self.orth: Keys = orth
        self.lemma: Keys = lemma
        self.pos: Ints = pos.view(np.int64)
        self.sent_start: Bools = annotations[:, 2] == 1
        self.sent_start[self.bounds[:-1][self._lengths > 0]] = True
        self.start_char: Ints = start_char.view(np.int64)
        self.end_char: Ints = length.view(np.int64)

    @classmethod
    def tagged(cls, docs: Sequence[Doc], component: str) -> "Tokens":
        """The tokens of Docs that must have POS tags for `component` to work.

        Code, markup and the margins of pages are no words, so their tag here is `X`.
        """
        from tesela.text.structure import NO_PROSE, structures, within  # It imports this module.

        tokens = cls(docs)
        if not tokens.pos.all():
            untagged = np.bincount(tokens.doc, tokens.pos > 0, len(docs)) == 0
            if (untagged[tokens.doc] & ~tokens.forms["space"]).any():
                raise PipelineError(
                    f"{component} needs part-of-speech tags and lemmas. Put a tagger before it: "
                    f"nlp.add_pipe('tesela_analyser', first=True), or use a trained pipeline."
                )
        if any(structures(tokens)) and (foreign := within(tokens, *NO_PROSE)).any():
            tokens.pos = np.where(foreign & ~tokens.forms["space"], int(POS_IDS["X"]), tokens.pos)
            tokens._known = {}  # What is shared was derived from the Docs' own tags.
        return tokens

    def __len__(self) -> int:
        return len(self.orth)

    def has_pos(self, *tags: str) -> Bools:
        """Which tokens have one of these Universal POS tags."""
        return _among_tags(tags).take(self.pos)

    def span(self, start: int, end: int) -> Span:
        """A run of tokens within one Doc."""
        doc = int(self.doc[start])
        shift = int(self.bounds[doc])
        return self.docs[doc][start - shift : end - shift]

    def text(self, start: int, end: int) -> str:
        """The text of a run of tokens within one Doc."""
        return self.span(start, end).text

    @cached_property
    @shared
    def doc(self) -> Ints:
        """The Doc that each token is in."""
        return np.arange(len(self.docs)).repeat(self._lengths)

    @cached_property
    @shared
    def sentence(self) -> Ints:
        """The sentence that each token is in, counted through the batch."""
        return np.cumsum(self.sent_start) - 1

    @cached_property
    @shared
    def forms(self) -> NDArray[Any]:
        """A `WORD` record of each token's text."""
        return _words(self.orth, self.strings)

    @cached_property
    @shared
    def lemmas(self) -> NDArray[Any]:
        """A `WORD` record of each token's lemma, or of its text if it has no lemma."""
        return _words(self.lemma, self.strings)

    @cached_property
    @shared
    def phrase_keys(self) -> PhraseKeys:
        """Gives the keys of the runs of text from `start` to `end`."""
        return PhraseKeys(self.forms["key"], self.forms["words"])

    @cached_property
    @shared
    def loose_phrase_keys(self) -> PhraseKeys:
        """Gives the loose keys of the runs of text from `start` to `end`."""
        return PhraseKeys(self.forms["loose"], self.forms["words"])

    @cached_property
    @shared
    def lemma_phrase_keys(self) -> PhraseKeys:
        """Gives the keys of the runs of lemmas from `start` to `end`."""
        return PhraseKeys(self.lemmas["key"], self.lemmas["words"])


def _table(docs: Sequence[Doc], attributes: list[Any]) -> Keys:
    tables = [doc.to_array(attributes) for doc in docs if len(doc)]
    if len(tables) == 1:
        return tables[0]  # type: ignore[return-value]
    return np.concatenate(tables or [np.zeros((0, len(attributes)), np.uint64)])


@cache
def _among_tags(tags: tuple[str, ...]) -> Bools:
    return np.isin(np.arange(max(POS_IDS.values()) + 1), [POS_IDS[tag] for tag in tags])


def _strings_of(doc: Doc) -> list[str]:
    return [doc.vocab.strings[hash_] for hash_ in np.unique(doc.to_array([ORTH, LEMMA])).tolist()]
