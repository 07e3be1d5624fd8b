"""Measures of each sentence and of the gap before it: cohesion, repetition and shape.

A word unused for `REACH` sentences is new again, so a book is read as an article is. Sums that run
through a batch are of whole numbers, so a text's measures do not depend on the other texts.

The small numbers that multiply a measure, divide it or are taken from it only centre it and bring
it to the order of 1. Trained weights depend on each of them, and on the order of the measures, so
they are part of the store's format.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, offsets
from tesela_segmenter import partitions
from tesela_segmenter.places import LONG, REACH, Places
from tesela_segmenter.sentences import MANNER_ROWS, Sentences, sum_runs
from tesela_segmenter.windows import side_products, sums_around, uses_around, word_products

MEASURES, FIRST_MEASURES = 228, 126
"""How many measures there are, and how many of them format 1 had."""
MARGIN_UNIT = 5
"""Format 1's last measure and the next are margins of partitions into texts, in so many nats."""

_UNIT = 400
"""The length of a sentence's vector in whole numbers."""
_WIDTHS = (1, 2, 3, 5, 8, 16, 32)
"""How many sentences on each side of a gap are searched for shared words."""
_DISTANCES = np.searchsorted([1, 2, 4, 8, 16, REACH], np.arange(REACH + 2))
"""The bucket of each distance in sentences, on a scale that doubles."""
_BUCKETS = int(_DISTANCES[-1]) + 1
_DAMPING = 16
"""Added to a length before dividing by it, so that a sentence that says little counts little."""
_MEANING_DAMPING = 100
_LONGEST_SENTENCE, _LONGEST_LEAP = 150, 50
"""In tokens and in years. Anything longer counts as this."""
_DATE_REACH = 16
"""How many sentences back a year is remembered."""
_RARITY = 16
"""A word's rate in the language is about e to the minus this, times its significance."""
_LOCAL_SHARE, _LOCAL_PRIOR = 0.4, 50
"""The weight of its rate in the text around, and the words by which that rate is smoothed."""
_MOST_MARGIN, _MOST_POOLED = 40, 10
"""In nats: as a measure, and for `with_partition`."""
_SHORT_RUN = 12
_SCALES = (1, 2, 4, 8, 16, 1 / 32, 1 / 16, 1 / 8, 1 / 4)
"""The widths at which a gap is compared with the other gaps of its text, as `Places.widths`."""
_WIDE = 4 * REACH
"""How far each way the text around a gap reaches, for such comparisons."""
_FINE_LEVELS, _LEAST_VARIANCE = 40, 2
"""A measure is standardised in whole numbers of one over the first."""
_GROUPS = (4, 1 / 64)
"""For the long segments of speech, partitions are also made of groups of sentences this wide."""


class _Partition(NamedTuple):
    """How a run of sentences is scored as one segment: the weight of each kind of evidence."""

    words: float
    topic: float
    aspect: float
    manner: float
    doubt: float
    """Sentences added to the run's length, which holds back short runs."""
    costs: tuple[float, ...]
    """Of a segment, in nats. Each cost gives a partition: a finer, and a coarser."""


_PARTITIONS = (
    _Partition(words=1, topic=9.5, aspect=0, manner=1.5, doubt=1.2, costs=(6, 12)),  # into texts
    _Partition(
        words=0.4, topic=2.5, aspect=13, manner=8, doubt=10, costs=(1.5, 4)
    ),  # into sections
)
_OF_GROUPS = _Partition(words=0.5, topic=0, aspect=13, manner=0, doubt=4, costs=(2, 5, 10))


class _Uses:
    """Each word's uses in order, one for each sentence that has it, and word after word."""

    def __init__(self, sentences: Sentences, places: Places) -> None:
        at = np.repeat(places.index, sentences.word_count)
        # One sort, of keys that end in the word's position, brings its uses together in order.
        bits = np.uint64(len(at).bit_length())
        order = (np.sort(sentences.key << bits | np.arange(len(at), dtype=np.uint64))) % (
            np.uint64(1) << bits
        )
        order = order.astype(np.int64)
        key, at = sentences.key[order], at[order]
        same = (key[1:] == key[:-1]) & (at[:-1] >= places.start[at[1:]])
        again = np.append(False, same)[: len(at)]
        step = np.where(again, np.minimum(np.diff(at, prepend=0), REACH + 1), REACH + 1)
        self.order: Ints = order[step > 0]
        self.at: Ints = at[step > 0]
        self.since: Ints = step[step > 0]
        """Sentences since the last use; over `REACH` if the word is new."""
        self.word: Ints = np.cumsum(~again)[step > 0] - 1
        """A number for each word of each text."""


class _Aspects:
    """Vectors for each sentence, in whole numbers."""

    def __init__(self, sentences: Sentences, places: Places) -> None:
        common = sentences.vector.astype(np.float32)
        self.topic, self.length = _normalised(common + sentences.name_vector, _DAMPING)
        manner = np.zeros((len(sentences), MANNER_ROWS), np.float32)
        manner[np.repeat(places.index, sentences.bag_size), sentences.manner] = 1
        manner[:, 0] = 0
        # The sections of one article differ only once what the whole has in common is taken away.
        self.aspect, self.sameness = _unusual(_normalised(common, _DAMPING)[0], places)
        self.manner, self.monotony = _unusual(_normalised(manner, 1)[0], places)
        self.meaning = _normalised(sentences.meaning.astype(np.float32), _MEANING_DAMPING)[0]
        self.shade = _less_the_usual(self.meaning, places)
        self.subject = _less_the_usual(self.topic, places)


def features(sentences: Sentences, places: Places) -> Floats:
    """A row for each sentence, with values of the order of 1."""
    uses, aspects = _Uses(sentences, places), _Aspects(sentences, places)
    columns = [
        *_shape(sentences, places),
        *_cohesion(aspects, places),
        *_repetition(sentences, uses, places),
        *_partitions(sentences, uses, aspects, places),
        *_discourse(sentences, places),
        *_contrasts(sentences, uses, aspects, places),
        *(_long_partitions(sentences, uses, aspects, places, size) for size in _GROUPS),
    ]
    return np.vstack(columns, dtype=np.float32).T


def _shape(sentences: Sentences, places: Places) -> Iterator[NDArray[Any]]:
    size, before = sentences.bag_size, places.index - places.start
    yield np.log(np.minimum(size, _LONGEST_SENTENCE)) - 3
    yield np.sqrt(sentences.tags / size[:, None]).T * 4 - 1
    for distance in (before, places.end - places.index - 1):
        yield np.log1p(np.minimum(distance, REACH)) - 3
        yield np.minimum(distance, 4) / 2 - 2
    yield before == 0
    yield np.log(places.ahead(3 * REACH) - places.back(3 * REACH)) - 4

    # A story told in order starts again, at an earlier date, when its subject changes.
    year, dated = sentences.year.astype(np.int64), sentences.year > 0
    last = np.append(-1, np.maximum.accumulate(np.where(dated, places.index, -1))[:-1])
    step = np.where(dated & (last >= places.back(_DATE_REACH)), year - year[last], 0)
    yield dated
    yield np.log1p(np.clip(step, 0, _LONGEST_LEAP)) / 2
    yield np.log1p(np.clip(-step, 0, _LONGEST_LEAP)) / 2


def _cohesion(aspects: _Aspects, places: Places) -> Iterator[NDArray[Any]]:
    """How alike the two sides of the gap are: in topic, in the aspect of it, and in manner."""
    yield np.log1p(aspects.length / 16)
    yield from _likeness(aspects.topic, places, (1, 3, 8, 32))
    yield aspects.sameness
    yield from _likeness(aspects.aspect, places, (1, 2, 3, 5, 8, 16))
    yield aspects.monotony
    yield from _likeness(aspects.manner, places, (1, 3, 8))


def _likeness(own: Floats, places: Places, widths: tuple[int, ...]) -> Iterator[NDArray[Any]]:
    """Cosines across the gap, and between the sentence and each side of it."""
    own_square = _dot(own, own)
    for width in widths:
        across, left, right, behind, ahead = side_products(own, places.bounds, places.widths(width))
        if width == 1:  # A text's first sentence is compared with itself.
            across, left = np.where(places.index == places.start, own_square, [across, left])
        yield 3 * _cosine(across, left, right)
        if width in (3, 8):
            yield 3 * _cosine(behind, own_square, left)
            after = np.maximum(right - 2 * ahead + own_square, 0)
            yield 3 * _cosine(ahead - own_square, own_square, after)
            yield np.sqrt(left) / (100 * width) - 2
            yield np.sqrt(right) / (100 * width) - 2


def _repetition(sentences: Sentences, uses: _Uses, places: Places) -> Iterator[NDArray[Any]]:
    """How lately each sentence's words were used and how soon again, and what spans the gap."""
    count = len(sentences)
    order, at, since = uses.order, uses.at, uses.since
    until = np.roll(since, -1)
    name, significance = sentences.name[order], sentences.significance[order]
    weight = np.rint(64 * significance.astype(np.float64) ** 3)

    for distance in (since, until):
        cell = (_DISTANCES[distance] + name * _BUCKETS) * count + at
        yield np.sqrt(np.bincount(cell, weight, 2 * _BUCKETS * count) / 32).reshape(-1, count)

    # A word that is everywhere in the text says little of any one gap, but marks a fresh start.
    spread = _uses_nearby(since, until)
    for kind in (name, ~name):
        yield np.sqrt(np.bincount(at, weight * kind * spread, count) / 128)
    opens = np.diff(np.repeat(places.index, sentences.word_count), prepend=-1)[order] > 0
    for flag in (since > REACH, since == 1, spread >= 3, name):
        yield np.bincount(at, opens & flag, count)

    link = np.flatnonzero(since <= REACH)
    later, length = at[link], since[link]
    earlier = later - length
    link_weights = weight[link], np.rint(weight[link] * 4 / (1 + spread[link]))
    totals = np.append(0, np.cumsum(np.bincount(at, weight, count)))
    for width in _WIDTHS:
        near = length < 2 * width
        first = np.maximum(earlier[near] + 1, later[near] - width + 1)
        last = np.minimum(later[near], earlier[near] + width)
        left = totals[places.index] - totals[places.back(width)]
        right = totals[places.ahead(width)] - totals[places.index]
        for link_weight in link_weights:
            edges = np.bincount(first, link_weight[near], count + 1)
            shared = np.cumsum(edges - np.bincount(last + 1, link_weight[near], count + 1))[:-1]
            yield 5 * np.sqrt(_cosine(shared, left + 16, right + 16)) - 1
        yield np.log1p(shared / 32) / 2


def _partitions(
    sentences: Sentences, uses: _Uses, aspects: _Aspects, places: Places
) -> Iterator[NDArray[Any]]:
    """How much each gap is needed by the best partitions into unrelated texts and into sections."""
    topic, aspect, manner = (
        _band(rows, places) for rows in (aspects.topic, aspects.aspect, aspects.manner)
    )
    significance = sentences.significance[uses.order]
    words = _repeated(uses.word, uses.at, uses.since, significance, places)
    runs = [
        _runs(kind, words, kind.topic * topic + kind.aspect * aspect + kind.manner * manner)
        for kind in _PARTITIONS
    ]
    margin = np.vstack(
        [_margins(own, kind.costs, places) for own, kind in zip(runs, _PARTITIONS, strict=True)]
    )
    yield np.arcsinh(margin) / 2 + 0.5
    yield np.tanh(margin / 2) + 1
    # A long run gains by a topic that returns, and swallows what is between. A short one cannot.
    short = _margins(runs[0][:, :_SHORT_RUN], _PARTITIONS[0].costs[:1], places)
    yield np.vstack([margin[0], short]).clip(-_MOST_POOLED, _MOST_POOLED) / MARGIN_UNIT


def _long_partitions(
    sentences: Sentences, uses: _Uses, aspects: _Aspects, places: Places, size: float
) -> Floats:
    """The same for groups of sentences. A gap has the margin of the nearest gap between groups."""
    widths = places.widths(size)
    width = np.repeat(widths, places.lengths)
    opens = (places.index - places.start) % width == 0
    group, groups = np.cumsum(opens) - 1, Places(-(-places.lengths // widths))
    at = group[uses.at]
    since = np.where(np.diff(uses.word, prepend=-1), REACH + 1, np.diff(at, prepend=0))
    kept = np.flatnonzero(since)
    significance = sentences.significance[uses.order[kept]]
    words = _repeated(uses.word[kept], at[kept], since[kept], significance, groups)
    sizes = np.diff(np.flatnonzero(opens), append=len(opens))
    subject, shade = (
        _band(_normalised(sum_runs(rows, sizes), _UNIT / 2)[0], groups)
        for rows in (aspects.subject, aspects.shade)
    )
    runs = _runs(_OF_GROUPS, words, _OF_GROUPS.aspect / 2 * (subject + shade))
    margin = _margins(runs, _OF_GROUPS.costs, groups)
    nearest = group[np.minimum(places.index + width // 2, places.end - 1)]
    return np.asarray(np.arcsinh(margin[:, nearest]) / 2 + 0.5)


def _band(rows: Floats, places: Places) -> Floats:
    return partitions.products(rows, places.start, partitions.LONGEST) / np.float32(_UNIT**2)


def _repeated(word: Ints, at: Ints, since: Ints, significance: Floats, places: Places) -> Floats:
    """The score of each run's words, whose usual rates are the language's and the nearby text's."""
    count = len(places.index)
    totals = offsets(np.bincount(at, minlength=count))
    around = totals[places.ahead(REACH)] - totals[places.back(REACH)]
    local = uses_around(word, at, REACH) / (around + _LOCAL_PRIOR)[at]
    rate = (np.exp(-_RARITY * significance) + _LOCAL_SHARE * local).astype(np.float32)
    return partitions.repetition_of_runs(at, since, rate, count, partitions.LONGEST)


def _runs(kind: _Partition, words: Floats, alike: Floats) -> Floats:
    return np.asarray(kind.words * words + partitions.likeness_of_runs(alike, kind.doubt))


def _margins(runs: Floats, costs: tuple[float, ...], places: Places) -> Floats:
    found = [partitions.margins(runs - cost, places.bounds) for cost in costs]
    return np.clip(found, -_MOST_MARGIN, _MOST_MARGIN)


def _discourse(sentences: Sentences, places: Places) -> Iterator[NDArray[Any]]:
    """The sentence's markers and questions, and how much it says beside those around it."""
    yield 2 * np.sqrt(np.minimum(sentences.markers.T, 4), dtype=np.float32)
    yield _standardised(np.log1p(sentences.word_count)[None], places)
    for distance in (places.index - places.start, places.end - places.index):
        yield np.log1p(np.minimum(distance, LONG)) / 2 - 2
    first, last = places.back(LONG), places.ahead(LONG)
    yield np.log(np.minimum(last - first, LONG)) - 4.5
    yield 4 * (places.index - first) / (last - first) - 2


def _contrasts(
    sentences: Sentences, uses: _Uses, aspects: _Aspects, places: Places
) -> Iterator[NDArray[Any]]:
    """How alike the two sides are at each scale, and how that ranks in the text around.

    The second is the same for a chat and a treatise, whatever their usual cohesion.
    """
    # A word weighs by its rarity in the language, and among the sentences around.
    around = (places.ahead(_WIDE) - places.back(_WIDE))[uses.at]
    rarity = np.log((around + 1) / (uses_around(uses.word, uses.at, _WIDE) + 1))
    word, weight = np.zeros((2, len(sentences.key)), np.int64)
    word[uses.order] = uses.word
    weight[uses.order] = np.rint(8 * sentences.significance[uses.order] * rarity)
    firsts, bounds = offsets(sentences.word_count), places.bounds
    widths = [places.widths(size) for size in _SCALES]
    found = [np.sqrt(_cosine(*word_products(word, weight, firsts, bounds, w))) for w in widths[1:]]
    for rows, some in (
        (aspects.shade, widths),
        (aspects.subject, widths[3:-1]),
        (aspects.meaning, widths[0:3:2]),
    ):
        found += [_cosine(*side_products(rows, bounds, each)[:3]) for each in some]
    alike = np.vstack(found)
    yield 3 * alike
    yield _standardised(alike, places)
    yield np.sqrt(_dot(aspects.meaning, aspects.meaning)) / 100 - 2


def _standardised(measures: NDArray[Any], places: Places) -> Floats:
    """Each row in standard deviations from its mean over the gaps around; 0 at a text's start."""
    inner = (places.index > places.start)[:, None]
    levels = np.rint(measures.T * _FINE_LEVELS).astype(np.float32, order="C") * inner
    sums = sums_around(np.hstack([inner, levels, levels * levels]), places.bounds, _WIDE)
    mean, square = np.hsplit(sums[:, 1:] / np.maximum(sums[:, :1], 1), 2)
    spread = np.sqrt(np.maximum(square - mean * mean, 0) + _LEAST_VARIANCE)
    return np.asarray(((levels - mean) / spread * inner).T)


def _uses_nearby(since: Ints, until: Ints) -> Ints:
    """How many of a word's three uses before and three after are chained to this one."""
    uses = np.zeros(len(since), np.int64)
    for close, direction in ((since <= REACH, 1), (until <= REACH, -1)):
        chained = close.copy()
        for step in range(1, 4):
            uses += chained
            chained &= np.roll(close, step * direction)
    return uses


def _normalised(rows: Floats, damping: float) -> tuple[Floats, Floats]:
    """Whole numbers in rows of nearly one length, less if they say little; and the lengths."""
    length = np.sqrt(_dot(rows, rows))
    return np.rint(rows * (_UNIT / (length + damping))[:, None]), length


def _unusual(rows: Floats, places: Places) -> tuple[Floats, Floats]:
    """Each row less the mean of those around it, and a measure of that mean's length."""
    usual = sums_around(rows, places.bounds, REACH // 2)
    usual /= (places.ahead(REACH // 2) - places.back(REACH // 2) + 1).astype(np.float32)[:, None]
    return np.rint(rows - usual), np.asarray(np.sqrt(_dot(usual, usual)) / 80 - 2, np.float32)


def _less_the_usual(rows: Floats, places: Places) -> Floats:
    """Each row less its share, by length, of the rows far around. An empty one stays empty."""
    length = np.rint(np.sqrt(_dot(rows, rows)))[:, None]
    usual = sums_around(rows, places.bounds, _WIDE)
    usual *= length / (sums_around(length, places.bounds, _WIDE) + _UNIT)
    return np.asarray(np.rint(rows - usual, out=usual))


def _dot(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", first, second))


def _cosine(product: NDArray[Any], first: NDArray[Any], second: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(product / np.sqrt(first * second + 1))
