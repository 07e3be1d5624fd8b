"""The lemmas of a batch, each worked out once."""

import threading
from itertools import compress, repeat

import numpy as np
from spacy.parts_of_speech import IDS as POS_IDS  # type: ignore[import-not-found]
from spacy.strings import StringStore
from spacy.vocab import Vocab

from tesela.arrays import SCATTER, Ints, Keys
from tesela.hashtables import Serials
from tesela.keys import is_latin_word
from tesela_analyser.lemmas import lemmatise, other_lemmas
from tesela_analyser.model import Model

_POS_NAMES = {int(number): name for name, number in POS_IDS.items()}
_NOUN = int(POS_IDS["NOUN"])
_MOST_LEMMAS = 300_000


class Lemmatiser:
    """Remembers the lemma of each word with each part of speech."""

    _pairs: Serials
    _lemmas: list[str]
    _lasting: Keys
    """The hash of each lemma that the vocabulary keeps for good, or 0: a memory zone forgets."""

    def __init__(self, model: Model, vocab: Vocab) -> None:
        self._model, self._vocab, self._lock = model, vocab, threading.Lock()
        self._forget()

    def __call__(self, words: Keys, pos: Keys, strings: StringStore) -> Keys:
        """spaCy's hash of each word's lemma, which is then among the vocabulary's strings."""
        with self._lock:
            if not len(self._lemmas) == len(self._pairs) <= _MOST_LEMMAS:  # Or a call failed.
                self._forget()
            # Multiplying spreads the small POS ids, so that no two (word, POS) pairs share a key.
            pair = self._pairs(words + pos * SCATTER)
            if (known := len(self._lemmas)) < len(self._pairs):
                new, example = (
                    np.flatnonzero(pair >= known),
                    np.empty(len(self._pairs) - known, int),
                )
                example[pair[new] - known] = new
                self._learn([strings[word] for word in words[example].tolist()], pos[example])
            hashes = self._lasting.take(pair)
            if len(lacking := np.flatnonzero(hashes == 0)):
                pairs, which = np.unique(pair[lacking], return_inverse=True)
                lemmas = map(self._lemmas.__getitem__, pairs.tolist())
                added = np.fromiter(map(self._vocab.strings.add, lemmas), np.uint64, len(pairs))
                hashes[lacking] = added[which]
                if not self._vocab.in_memory_zone:  # type: ignore[attr-defined]
                    self._lasting[pairs] = added
            return hashes

    def _learn(self, texts: list[str], pos: Keys) -> None:
        rules, spelling = self._model.lemma_rules, self._model.spelling
        words = [text if is_latin_word(text) else spelling(text) or text for text in texts]
        lemmas = list(
            map(lemmatise, repeat(rules), words, map(_POS_NAMES.__getitem__, pos.tolist()))
        )
        if len(nouns := np.flatnonzero(pos == _NOUN)):
            self._prefer_listed(words, lemmas, nouns)
        self._lemmas += lemmas
        if len(self._lemmas) > len(self._lasting):
            self._lasting = np.pad(self._lasting, (0, len(self._lemmas)))

    def _prefer_listed(self, words: list[str], lemmas: list[str], nouns: Ints) -> None:
        """A noun's lemma that no dictionary has gives way to one that a dictionary has."""
        rules, listed = self._model.lemma_rules, self._model.lists.has_nouns
        unlisted = nouns[~listed([lemmas[at] for at in nouns.tolist()])].tolist()
        others = [
            (at, other) for at in unlisted for other in other_lemmas(rules, words[at], "NOUN")
        ]
        if others:
            for at, other in [*compress(others, listed([other for _, other in others]))][::-1]:
                lemmas[at] = other

    def _forget(self) -> None:
        self._pairs, self._lemmas, self._lasting = Serials(), [], np.zeros(0, np.uint64)
