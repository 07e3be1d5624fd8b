"""Choose among a text's possible boundaries, within the user's limits."""

from bisect import bisect
from functools import partial
from itertools import pairwise

import numpy as np

from tesela.arrays import Floats, Ints
from tesela.partition import cheapest_cuts
from tesela_segmenter.settings import SegmenterSettings

_INSIDE_SENTENCE = 10.0
"""The cost of a cut there. One between sentences costs at most 1."""


def choose_cuts(
    places: Ints, strength: Floats, length: int, threshold: float, settings: SegmenterSettings
) -> list[int]:
    """The tokens at which segments open, from 0, and last the text's `length`.

    `places` are the tokens inside the text where one may open, in order. `max_tokens` has the last
    word, then `min_tokens`, then the number wanted or else the threshold.
    """
    if settings.segments is None and not settings.min_tokens:
        cuts = [0, *places[strength > threshold].tolist(), length]
    else:
        order = np.argsort(-strength, kind="stable")
        if settings.segments is None:
            order = order[strength[order] > threshold]
        cuts = _strongest(places[order].tolist(), length, settings)
    if settings.max_tokens is None or length <= settings.max_tokens:
        return cuts
    sizes = max(settings.min_tokens, 1), settings.max_tokens
    parts = (_split(start, end, places, strength, *sizes) for start, end in pairwise(cuts))
    return [*(cut for part in parts for cut in part), length]


def _strongest(ranked: list[int], length: int, settings: SegmenterSettings) -> list[int]:
    cuts = [0, length]
    for place in ranked:
        if len(cuts) - 1 == settings.segments:
            break
        at = bisect(cuts, place)
        sizes = place - cuts[at - 1], cuts[at] - place
        if all(
            _divisible(size, settings.min_tokens, settings.max_tokens or size) for size in sizes
        ):
            cuts.insert(at, place)
    return cuts


def _split(
    start: int, end: int, places: Ints, strength: Floats, least: int, most: int
) -> list[int]:
    """The starts of a segment's parts. Sentences are cut only if the sizes call for it."""
    if end - start <= most:
        return [start]
    inner = slice(*places.searchsorted([start + 1, end]))
    places, costs = places[inner], 1 - strength[inner].clip(max=1)
    cut = partial(cheapest_cuts, start, end, target=most, most=most, least=least)
    cuts = cut(places, costs)
    if not least <= np.diff(cuts).min() <= np.diff(cuts).max() <= most:
        everywhere = np.full(end - start - 1, _INSIDE_SENTENCE)
        everywhere[places - start - 1] = costs
        cuts = cut(np.arange(start + 1, end), everywhere)
    return cuts[:-1]


def _divisible(size: int, least: int, most: int) -> bool:
    """Whether so many tokens can be made into pieces of the allowed sizes."""
    return -(-size // most) * least <= size
