"""Find the dictionary's nouns of several words, such as `press conference`, in running text."""

import struct
from typing import NamedTuple

import numpy as np

from tesela.arrays import Ints, Keys, offsets
from tesela.keys import Memo, PhraseKeys, key, normalise
from tesela.senses.dictionary import Dictionary
from tesela.tokens import Tokens, shared

WELL_ATTESTED = 0.9
"""The least sum of an entry's priors. An unranked wordnet lists many phrases that are no nouns."""
_BEFORE, _AFTER = np.array([(0, 4), (0, 3), (0, 2), (2, 0), (0, 1), (1, 0)]).T
"""How many tokens a phrase may have on each side of its head, the longest first."""


class Phrases(NamedTuple):
    """For each head, its phrase's entry or -1, the key that found it, and the token after it."""

    entry: Ints
    key: Keys
    end: Ints


def find_phrases(
    dictionary: Dictionary, tokens: Tokens, head: Ints, first: Ints, limit: Ints
) -> Phrases:
    """The longest phrase that each head opens or closes, from `first` on and short of `limit`.

    It may be listed as it is written, with only its head as a lemma, all as lemmas, or with
    its adjective less a plural letter.
    """
    found = Phrases(np.full(len(head), -1), np.zeros(len(head), np.uint64), head + 1)
    room = (head - first)[:, None] >= _BEFORE, (limit - head)[:, None] > _AFTER
    owner, shape = (room[0] & room[1]).nonzero()
    head = head[owner]
    start, end, breaks = head - _BEFORE[shape], head + _AFTER[shape] + 1, _breaks(tokens)
    whole = (breaks[end] == breaks[start + 1]) & (tokens.forms["words"][start] > 0)
    whole &= ~tokens.has_pos("ADP", "DET", "CCONJ", "SCONJ", "PRON", "SPACE")[end - 1]
    owner, start, head, end = owner[whole], start[whole], head[whole], end[whole]
    forms, lemmas = tokens.phrase_keys, tokens.lemma_phrase_keys
    edges = np.array([head, head + 1, end])
    written, reduced = forms(start, edges), lemmas(start, edges)
    headed = written[2] - (written[1] - written[0]) + (reduced[1] - reduced[0])
    keys = np.array([written[2], headed, reduced[2], _agreeing(tokens, head, start, end)]).T
    entries = dictionary.find(keys)
    run, way = (each[::-1] for each in (entries >= 0).nonzero())  # The first is written last.
    found.entry[owner[run]], found.key[owner[run]] = entries[run, way], keys[run, way]
    found.end[owner[run]] = end[run]
    return found


def _agreeing(tokens: Tokens, head: Ints, start: Ints, end: Ints) -> Keys:
    """Keys for a lemma and its adjective: the lemmas of `tarjetas gráficas` do not agree."""
    keys, other = np.zeros(len(head), np.uint64), start + end - 1 - head
    inflected = (tokens.lemma[head] != tokens.orth[head]) & (end - start == 2)
    if len(pairs := np.flatnonzero(inflected & tokens.has_pos("ADJ", "VERB")[other])):
        head, other = head[pairs], other[pairs]
        words = np.array(
            [tokens.lemmas["key"][head], stems(tokens.orth[other], tokens.strings)[:, 1]]
        )
        words = np.where(head < other, words, words[::-1]).T.ravel()
        first = np.arange(0, len(words), 2)
        keys[pairs] = PhraseKeys(words, np.ones(len(words), np.int64))(first, first + 2)
    return keys


def _cuts(word: str) -> bytes:
    word = normalise(word)
    return struct.pack("<3Q", key(word), key(word[:-1]), key(word[:-2]))


stems = Memo(_cuts, (np.uint64, 3))
"""The keys of a word, of all but its last letter, and of all but its last two."""


@shared
def _breaks(tokens: Tokens) -> Ints:
    """How many tokens before each are punctuation or open a sentence."""
    return offsets((tokens.forms["words"] == 0) & ~tokens.forms["silent"] | tokens.sent_start)
