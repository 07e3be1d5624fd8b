"""Link domains through their segments' neighbours. Themes are drawn from these links."""

from collections.abc import Sequence

import numpy as np

from tesela.arrays import Floats, Ints
from tesela_domains.bags import highest
from tesela_domains.memory import Aggregate, Links

NEIGHBOURS = 32
"""How many of the nearest segments and domains a segment is linked to, at most."""

_UNRELATED = 0.05
"""Texts on different subjects are this alike by chance."""
_NEARBY = 4
"""Segments this close in one document are not counted among each other's nearest."""
_NEXT_WEIGHT, _NEXT_ALIKE = 0.5, 0.12
"""The link to the next segment of a document, and the likeness at which it has all that weight."""
_BACKGROUND = 0.8
"""This share of the last neighbour's likeness is taken for chance, in all of the neighbours."""
_FULL_SAY = 60
"""A segment with fewer distinct words has less say: its neighbours are more a matter of luck."""


def link(
    units: Sequence[Aggregate],
    document: Ints,
    placed: Ints,
    among: Floats,
    near: Ints,
    nearness: Floats,
    segments: int,
) -> Links:
    """Links from the domains in which the units were `placed`.

    `among` is the units' similarity to each other, and is spoilt. `near` is each unit's nearest
    older domains, with their `nearness`. `segments` is how many the store has in all.
    """
    before = np.flatnonzero(np.diff(document) == 0)
    flow = (among[before, before + 1] - _UNRELATED) / (_NEXT_ALIKE - _UNRELATED)
    # One story's segments would fill each other's lists, and make a theme of the story.
    for step in range(1, _NEARBY + 1):
        first = np.flatnonzero(document[step:] == document[:-step])
        among[first, first + step] = among[first + step, first] = 0

    fellows, likeness = highest(among, NEIGHBOURS)
    count = min(NEIGHBOURS, 2 + int(segments**0.5))
    column, weight = highest(np.hstack([likeness, nearness]), count)
    targets = np.take_along_axis(np.hstack([placed[fellows], near]), column, axis=1)
    # Each unit shares its say among its nearest, by how far they stand out from the last.
    weight = np.maximum(weight - np.maximum(_BACKGROUND * weight[:, -1:], _UNRELATED), 0)
    say = np.minimum([len(unit.text.words) / _FULL_SAY for unit in units], 1)
    weight *= (say / np.maximum(weight.sum(axis=1), _UNRELATED))[:, None]

    sources = np.append(np.repeat(placed, weight.shape[1]), placed[before])
    weights = np.append(weight, _NEXT_WEIGHT * flow.clip(0, 1))
    kept = weights > 0
    return Links(sources[kept], np.append(targets, placed[before + 1])[kept], weights[kept])
