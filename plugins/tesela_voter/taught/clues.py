"""All that teaching sees of a noun. Stores hold these keys, so they are part of the format."""

import re
import struct
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from spacy.strings import hash_string  # type: ignore[attr-defined]

from tesela.arrays import SCATTER, Bools, Floats, Ints, Keys
from tesela.keys import Memo, normalise
from tesela.mentions import Mentions
from tesela.senses.concepts import CLASSES
from tesela.tokens import Tokens
from tesela_voter.ballot import favourites
from tesela_voter.election import Beliefs, Outcome
from tesela_voter.features import surroundings
from tesela_voter.names.clues import window
from tesela_voter.rows import Rows

FRAME = (
    *("previous_word", "next_word", "governor"),
    *("second_word_before", "second_word_after", "governor_of_governor"),
    *("follower_of_follower", "verb_before", "verb_after"),
)
"""The places around a noun. Each of the first three makes a pair with the one three further on."""
SPELLING = ("suffix2", "suffix3", "suffix4", "suffix5", "prefix4", "shape")
READINGS = 12
"""How many of the pack's concepts for a noun are kept."""
DICTIONARY_SHARE = 0.2
"""The share of belief that follows the dictionary, so that none of its senses is ruled out."""

_FOLD = np.uint64(29)  # Brings a product's high bits down, so that the next part mixes with them.


@dataclass(frozen=True)
class Clues(Rows):
    """Every array has a row for each noun. A word is its key, and 0 is no word."""

    place: Keys
    """The noun together with its whole sentence."""
    phrase: Keys
    lemma: Keys
    form: Keys
    """The head, as `lemma` is, but as it is written."""
    first: Keys
    frame: Keys
    window: Keys
    """The content words on both sides."""
    spelling: Keys
    """All 0 for a head with no letter."""
    proper: Bools
    unusual: Bools
    """Whether the pack's likeliest reading is not the one that the dictionary puts first."""
    concept: NDArray[np.int32]
    """The pack's readings, the likeliest first; -1 where there are no more."""
    belief: Floats


def mix(*parts: ArrayLike) -> Keys:
    """One key for each combination of the parts, which broadcast together."""
    key = np.ones(1, np.uint64)
    for part in parts:
        key = (key ^ np.asarray(part).astype(np.uint64)) * SCATTER
        key ^= key >> _FOLD
    return key


def words(tokens: Tokens) -> Keys:
    """Each token's key, or its hash if it is a symbol; and a last 0, for no token."""
    forms = tokens.forms
    return np.append(np.where(forms["words"] > 0, forms["key"], tokens.orth), np.uint64(0))


def phrases(tokens: Tokens, start: Ints, end: Ints) -> Keys:
    """The key of each run of tokens. It tells `C` from `C#`."""
    symbol = words(tokens)[:-1] * (tokens.forms["words"] == 0)
    return mix(tokens.phrase_keys(start, end), symbol[start], symbol[end - 1])


def observe(mentions: Mentions, outcome: Outcome | None = None) -> Clues:
    """The clues to some mentions. With no outcome, the pack has no opinion of them."""
    tokens, start, end, count = mentions.tokens, mentions.start, mentions.end, len(mentions)
    forms, frames = words(tokens), surroundings(mentions).at(FRAME, np.arange(count))
    lemmas = np.append(tokens.lemmas["key"], np.uint64(0))
    lemmas = np.where(lemmas != 0, lemmas, forms)
    edges, sentence = np.flatnonzero(np.append(tokens.sent_start, True)), tokens.sentence
    before = tokens.phrase_keys(edges[sentence[start]], start)
    after = tokens.phrase_keys(end, edges[sentence[end - 1] + 1])
    phrase = phrases(tokens, start, end)
    concept, belief = _side_by_side(_beliefs(outcome), count)
    unusual = np.zeros(count, bool)
    if outcome and (listed := outcome.ballot.get("dictionary")):
        usual = favourites({"dictionary": listed}, count)[0]
        unusual = (usual >= 0) & (concept[:, 0] != usual) & (concept[:, 0] >= len(CLASSES))
    return Clues(
        mix(before, phrase, after),
        phrase,
        lemmas[mentions.head],
        forms[mentions.head],
        forms[start],
        lemmas.take(frames.T),
        lemmas[window(mentions, np.arange(count))],
        _spellings(tokens.orth[mentions.head], tokens.strings),
        mentions.proper,
        unusual,
        concept,
        belief,
    )


def _beliefs(outcome: Outcome | None) -> Beliefs:
    if outcome is None:
        return np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.float32)
    if (listed := outcome.ballot.get("dictionary")) is None:
        return outcome.beliefs
    mention, concept, belief = outcome.beliefs
    share = listed.score * np.float32(DICTIONARY_SHARE)
    left = 1 - np.bincount(listed.mention, share, len(outcome.mentions))
    return (
        np.append(mention, listed.mention),
        np.append(concept, listed.concept),
        np.append(belief * left[mention], share),
    )


def _side_by_side(beliefs: Beliefs, count: int) -> tuple[NDArray[np.int32], Floats]:
    """Each mention's likeliest concepts in a row. They share the belief in those left out."""
    mention, concept, belief = beliefs
    width = concept.max(initial=0) + 1
    pairs, pair = np.unique(mention * width + concept, return_inverse=True)
    summed, whole = np.bincount(pair, belief), np.bincount(mention, belief, count)
    order = np.lexsort((-summed, pairs // width))
    row, concept = np.divmod(pairs[order], width)
    rank = np.minimum(np.arange(len(row)) - row.searchsorted(row), READINGS)
    # One more column takes those that are left out.
    concepts, table = np.full((count, READINGS + 1), -1, np.int32), np.zeros((count, READINGS + 1))
    concepts[row, rank], table[row, rank] = concept, summed[order]
    table = table[:, :-1]
    table *= (whole / np.maximum(table.sum(axis=1), np.finfo(np.float32).tiny))[:, None]
    return concepts[:, :-1], table.astype(np.float32)


def _spell(text: str) -> bytes:
    word = normalise(text)
    shape = re.sub(r"\d+", "0", re.sub(r"[^\W\d_]+", "X" if text.isupper() else "x", word))
    parts = word[-2:], word[-3:], word[-4:], word[-5:], word[:4], shape.removeprefix("x")
    lettered = any(map(str.isalpha, word))
    keys = (hash_string(part) if part and lettered else 0 for part in parts)
    return struct.pack(f"<{len(SPELLING)}Q", *keys)


_spellings = Memo(_spell, (np.uint64, len(SPELLING)))
