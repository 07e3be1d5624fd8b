"""A segment's most telling words."""

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import SCATTER, Ints, offsets
from tesela.network import Network, Words
from tesela.tokens import Tokens
from tesela_segmenter.sentences import sum_runs

_HIGHEST_SIGNIFICANCE = 0.65
"""Past this a word is merely rare, and a misprint should not outrank a repeated word."""
_SHORTLIST = 24
"""So many of a segment's words are compared with its centre."""
_NOT_NOUN = 0.4
"""What a verb or an adjective counts for."""
_UNKNOWN_CLOSENESS, _LEAST_CLOSENESS = 0.4, 0.1
"""The cosine with the centre that stands in for a word with no vector, and the least for any."""
_SCORE_LEVELS, _SCORE_BITS = 1000, 20


def keywords(
    tokens: Tokens, words: Words, network: Network, starts: Ints, most: int
) -> list[list[str]]:
    """For the segments that open at `starts`: words that are repeated, significant and central."""
    found: list[list[str]] = [[] for _ in starts]
    if not most or not len(words):
        return found
    segment = starts.searchsorted(words.start, side="right") - 1
    _, first, count = np.unique(
        words.key + segment.astype(np.uint64) * SCATTER, return_index=True, return_counts=True
    )
    order = np.argsort(first)
    first, count = first[order], count[order]
    noun = tokens.has_pos("NOUN", "PROPN")[words.start] | (words.end - words.start > 1)
    significance = np.minimum(network.significance_of(words.id[first]), _HIGHEST_SIGNIFICANCE)
    score = count * significance**2 * np.where(noun[first], 1, _NOT_NOUN)

    listed = _best(segment[first], score, max(most, _SHORTLIST))
    first, score, owner = first[listed], score[listed], segment[first[listed]]
    vectors = network.vectors_of(words.id[first])
    centres = sum_runs(vectors, np.bincount(owner))
    centres /= np.sqrt(np.einsum("ij,ij->i", centres, centres))[:, None] + 1e-6
    closeness = np.einsum("ij,ij->i", vectors, centres.take(owner, axis=0))
    closeness = np.where(words.id[first] < 0, _UNKNOWN_CLOSENESS, closeness.clip(_LEAST_CLOSENESS))
    chosen = _best(owner, score * closeness, most)

    shown = words[first[chosen]]
    # The network gives a capital to a word that is mostly a name, which here it may not be.
    shown.id[network.is_name[shown.id] & ~shown.name & (shown.end - shown.start == 1)] = -1
    spelled = network.spell(tokens, shown)
    for index, word in zip(owner[chosen].tolist(), spelled, strict=True):
        found[index].append(word)
    return found


def _best(owner: Ints, score: NDArray[np.float64], most: int) -> Ints:
    """The best few items of each owner, the earlier if tied. `owner` is in order."""
    sizes = np.bincount(owner)
    start, size = offsets(sizes)[owner], sizes[owner]
    place = np.arange(len(owner)) - start
    # One integer to sort by is several times faster than three keys. Each owner has a range of
    # `size << _SCORE_BITS` to itself, in which the score counts first and the place second.
    best = 2**_SCORE_BITS - 1
    worse = best - np.rint(score * _SCORE_LEVELS).clip(max=best).astype(np.int64)
    return np.argsort((start << _SCORE_BITS) + worse * size + place)[place < most]
