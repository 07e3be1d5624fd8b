"""Find each mention's entry in a dictionary, by the surest way that gives one."""

import struct
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self
from weakref import WeakKeyDictionary

import numpy as np

from tesela.arrays import Bools, Floats, Ints, Keys
from tesela.keys import Memo, key, loose_key, normalise
from tesela.mentions import Mentions
from tesela.senses.dictionary import Dictionary
from tesela.senses.phrases import WELL_ATTESTED, find_phrases, stems
from tesela.tokens import Tokens

_ROUTES = (
    ("the phrase is in the dictionary", 1.0),
    ("the phrase's lemmas are in the dictionary", 1.0),
    ("the noun and the words beside it are in the dictionary", 1.0),
    ("the noun is in the dictionary in this very spelling", 1.0),
    ("the noun is in the dictionary in its own gender", 1.0),
    ("the noun's lemma is in the dictionary", 1.0),
    ("the noun is in the dictionary as it is written, accents aside", 0.9),
    ("the noun is in the dictionary as a name", 0.6),
    ("the name is in the dictionary", 1.0),
    ("the name's head is a noun in the dictionary", 0.3),
    ("the noun is derived or compounded from one in the dictionary", 0.6),
)
"""The ways to find a mention, in the order tried, and how far each is trusted."""
_PHRASE_ROUTES = 3
_TRUST = np.array([trust for _, trust in _ROUTES], np.float32)


@dataclass(frozen=True)
class Senses:
    """Item `i` says that `mention[i]` may mean `concept[i]`. A mention's senses are adjacent."""

    mention: Ints
    concept: Ints
    prior: Floats
    headword: Keys
    """For each mention, the loose key of the words that were found."""
    route: Ints

    def fixed_phrases(self) -> Bools:
        """Which mentions were found as a well attested noun of several words."""
        trust = np.bincount(self.mention, self.prior, len(self.route))
        return (self.route < _PHRASE_ROUTES) & (trust > WELL_ATTESTED)

    def reason(self, sense: int) -> str:
        """How the sense was found, in words."""
        return _ROUTES[self.route[self.mention[sense]]][0]


class Lookup:
    """A dictionary, read for batches of mentions. Numerals get no senses."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._bases = Memo(partial(_base, dictionary), (np.uint64, 2))
        self._found: WeakKeyDictionary[Mentions, Senses] = WeakKeyDictionary()

    @classmethod
    def load(cls, path: Path) -> Self:
        """Open a dictionary store."""
        return cls(Dictionary.load(path))

    def __call__(self, mentions: Mentions) -> Senses:
        """The senses of a batch, found once for all the voters that ask."""
        if mentions not in self._found:
            self._found[mentions] = self._look_up(mentions)
        return self._found[mentions]

    def _look_up(self, mentions: Mentions) -> Senses:
        tokens, head, common = mentions.tokens, mentions.head, ~mentions.proper
        form, lemma = tokens.forms[head], tokens.lemmas[head]
        name = mentions.proper & ~tokens.has_pos("ADJ")[head]  # `Dutch` ancestry is no person.
        common = common & ~numerals(mentions)
        phrase = common & (mentions.end - mentions.start > 1)
        lemmas, start, end = tokens.lemma_phrase_keys, mentions.start, mentions.end
        # An adjective before it may be no part of a noun's chunk, as in `buen estado`.
        first = start - (tokens.has_pos("ADJ")[start - 1] & (start > 0))
        inner = find_phrases(self._dictionary, tokens, head, first, end)
        regendered = np.zeros(len(mentions), np.uint64)
        inflected = np.flatnonzero(common & (form["key"] != lemma["key"]))
        regendered[inflected] = _other_ending(tokens, head[inflected])
        # In `5 PM`, the capitals make no prime minister.
        marked = (tokens.orth[head] != form["key"]) & ~tokens.has_pos("NUM")[mentions.start]
        # A noun that was tagged as a verb has the verb's lemma: `building` is no `build`.
        marked |= tokens.has_pos("VERB")[head]
        attempts = (
            (phrase, mentions.key, False),
            (phrase, lemmas(start, end), False),
            (common & (inner.entry >= 0), inner.key, False),
            (common & marked, tokens.orth[head], False),
            (regendered != 0, regendered, False),
            (common, lemma["key"], False),
            (common, form["loose"], False),
            (common, form["key"], True),
            (name, mentions.key, True),
            (name, lemma["key"], False),
        )
        entry, route = np.full(len(mentions), -1), np.zeros(len(mentions), np.int64)
        headword = np.zeros(len(mentions), np.uint64)
        for number, (applies, keys, among_names) in enumerate(attempts):
            if len(pending := (applies & (entry < 0)).nonzero()[0]):
                entry[pending] = self._dictionary.find(keys[pending], names=among_names)
                route[pending], headword[pending] = number, keys[pending]
        pending = np.flatnonzero(common & (entry < 0))
        # A lemmatiser often cuts a rare compound in the wrong place, and the rules do not.
        words = tokens.orth if self._dictionary.formation.links else tokens.lemma
        spelt, bases = self._bases(words[head[pending]], tokens.strings).T
        entry[pending] = self._dictionary.find(spelt)
        route[pending], headword[pending] = len(attempts), bases
        headword = np.where(headword == lemma["key"], lemma["loose"], headword)
        mention, concept, prior = self._dictionary.senses(entry)
        return Senses(mention, concept, prior * _TRUST[route[mention]], headword, route)


def numerals(mentions: Mentions) -> Bools:
    """Which mentions are figures that stand as nouns."""
    tokens, head = mentions.tokens, mentions.head
    found: Bools = ~mentions.proper & ~tokens.forms["alpha"][head] & tokens.has_pos("NUM")[head]
    return found


def _other_ending(tokens: Tokens, heads: Ints) -> Keys:
    """The key of each noun, less a plural letter, if only its last letter is not its lemma's.

    A tagger takes `heridas` for a form of `herido`, though `herida` is a noun of its own.
    """
    whole, cut, cut_twice = stems(tokens.orth[heads], tokens.strings).T
    lemma, stem, _ = stems(tokens.lemma[heads], tokens.strings).T
    singular = np.where(cut == stem, whole, np.where(cut_twice == stem, cut, 0))
    return np.where(singular == lemma, 0, singular).astype(np.uint64)


def _base(dictionary: Dictionary, word: str) -> bytes:
    """The key of the base's entry, and its loose key."""
    base = dictionary.base(word) or dictionary.formation.like(normalise(word))
    # An ending may move an accent, but a compound's head keeps its own: `Eisbär` is no bar.
    exact = dictionary.formation.links and dictionary.has_as_spelt(base)
    return struct.pack("<2Q", key(base) if exact else loose_key(base), loose_key(base))
