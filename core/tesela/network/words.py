"""The words that carry a text's topic (Ferret and Grau, section 3.1)."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Ints, Keys, offsets, ranges
from tesela.keys import Memo, PhraseKeys, key, normalise
from tesela.text import is_address
from tesela.tokens import Tokens, shared


@dataclass(frozen=True)
class Words:
    """Content words in text order, one item a word. Index it as an array to get some of them."""

    start: Ints
    """The word's token in the batch."""
    end: Ints
    """One past its last token: a compound noun has several."""
    key: Keys
    """The `tesela.keys.key` of its spelling, whether or not a network knows it."""
    name: Bools
    """Whether it is a proper noun or an abbreviation, which the paper leaves out."""
    id: Ints
    """Its row in the network, or -1."""

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, which: slice | NDArray[Any]) -> "Words":
        return Words(*(getattr(self, field.name)[which] for field in fields(self)))


def _without_clitics(lemma: str) -> str:
    """Some pipelines add a verb's pronouns to its lemma, after a space."""
    return lemma.partition(" ")[0]


_verb_keys = Memo(lambda lemma: key(_without_clitics(lemma)).to_bytes(8, "little"), "<u8")


_addresses = Memo(lambda text: bytes([is_address(text)]), bool)


@shared
def content_words(tokens: Tokens) -> Words:
    """The nouns, names, verbs and adjectives, by lemma, each on its own, less web addresses."""
    wanted = tokens.has_pos("NOUN", "PROPN", "VERB", "ADJ") & (tokens.lemmas["words"] > 0)
    start = np.flatnonzero(wanted)
    several = start[tokens.forms["words"][start] > 1]  # As every address is.
    wanted[several[_addresses(tokens.orth[several], tokens.strings)]] = False
    start = np.flatnonzero(wanted)
    keys = tokens.lemmas["key"][start]
    phrasal = tokens.has_pos("VERB")[start] & (tokens.lemmas["words"][start] > 1)
    if phrasal.any():
        keys[phrasal] = _verb_keys(tokens.lemma[start[phrasal]], tokens.strings)
    name = tokens.has_pos("PROPN")[start] | tokens.forms["upper"][start]
    return Words(start, start + 1, keys, name, np.full(len(start), -1))


def spelling(tokens: Tokens, token: int, name: bool) -> str:
    """How a content word is written in a list of words: its lemma, in lower case unless a name."""
    lemma = tokens.strings[int(tokens.lemma[token])]
    if tokens.docs[doc := tokens.doc[token]][token - tokens.bounds[doc]].pos_ == "VERB":
        lemma = _without_clitics(lemma)
    return lemma if name else normalise(lemma)


def compound_candidates(tokens: Tokens, words: Words) -> tuple[Ints, Keys]:
    """The words that could form a compound noun with the next one, and the keys of the lemmas.

    That is a noun beside a noun or an adjective, or two nouns joined by a preposition.
    """
    first, second = words.start[:-1], words.start[1:]
    noun, verb = tokens.has_pos("NOUN", "PROPN")[words.start], tokens.has_pos("VERB")[words.start]
    # A line break between two words is a token, and must not part them.
    between, prepositions = (
        np.diff(np.cumsum(counted)[words.start])
        for counted in (~tokens.forms["silent"], tokens.has_pos("ADP"))
    )
    beside = (between == 1) & (noun[:-1] | noun[1:]) & ~verb[:-1] & ~verb[1:]
    joined = (between == 2) & (prepositions == 1) & noun[:-1] & noun[1:]
    same_sentence = tokens.sentence[first] == tokens.sentence[second]
    found = np.flatnonzero((beside | joined) & same_sentence)
    owner, token = ranges(first[found], second[found] + 1)
    lemmas, bounds = tokens.lemmas[token], offsets(np.bincount(owner, minlength=len(found)))
    return found, PhraseKeys(lemmas["key"], lemmas["words"])(bounds[:-1], bounds[1:])


def without_overlaps(compounds: Ints) -> Bools:
    """Which compounds stand, reading left to right, given the index of each one's first word."""
    order = np.arange(len(compounds))
    opens_chain = np.diff(compounds, prepend=-2) > 1
    return np.equal((order - np.maximum.accumulate(order * opens_chain)) % 2, 0)
