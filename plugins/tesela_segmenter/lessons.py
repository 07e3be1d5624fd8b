"""Make training texts: divided texts of each genre, texts joined at random, and single topics."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tesela.arrays import Bools, Floats, Ints, offsets
from tesela_segmenter.features import features
from tesela_segmenter.model import Break
from tesela_segmenter.places import Places
from tesela_segmenter.sentences import BAG_ROWS, CUE_ROWS, NEUTRAL_CUES, Sentences

Labels = NDArray[np.uint8]
"""For each sentence, a bit for each `Break` that it may open, as far as the source tells."""
NOTHING, PARAGRAPH, SECTION, TEXT = (1 << kind for kind in Break)

_LESSON_SENTENCES = 2500
_LONGEST, _LONGEST_RUNNING = 1400, 100
_DIVIDED, _RUNNING, _JOINED, _SINGLE, _CHAPTERS = 0.64, 0.12, 0.16, 0.05, 0.03
"""Shares of the sentences taught. Running text also fills what the divided texts leave."""
_BALANCE = 0.6
"""A genre's share of the divided texts goes by its size to this power."""
_MOST_EPOCHS = 30
_REPLAYS, _ROUND = 3, 300
"""A lesson costs as much to make as to learn from, so a round of them is gone through again."""
_WORD_EPOCHS = 2
"""The words' weights learn from a genre as if they saw it so many times, or they would learn it
by heart."""
_UNKNOWN_SIGNIFICANCE = 0.7, 1

# The chance of each way of varying a text.
_NO_NETWORK, _NO_DISTILLED, _NO_MARKERS, _NO_WORDS = 0.03, 0.1, 0.08, 0.2
_NO_LEAD, _NO_STUBS, _SHUFFLED, _EXCERPT = 0.5, 0.4, 0.15, 0.3
_ABRIDGED, _UNANNOUNCED = 0.3, 0.15
_FROM_PARAGRAPH, _FROM_ANYWHERE, _THINNED, _KEPT_IF_THINNED = 0.85, 0.2, 0.5, 0.7
_WHOLE_TEXT, _CROPPED_ANYWHERE, _RETURNING, _VERBATIM = 0.6, 0.6, 0.2, 0.6

# Sizes, in sentences but for `_PIECES`. One is drawn from each list, so repeats are likelier.
_PIECES = [2, 3, 4, 6, 8, 10, 10, 12, 16]
_PIECE_SIZES = [6, 11, 11, 11, 11, 11, 16, 30]
_STUB = 3
_OUTER_CHAPTER, _INNER_CHAPTER, _SINGLE_TEXT, _SINGLE_SECTION = 70, 60, 40, 25
_JOINED_SOURCES = [["news"], ["news"], ["corpus"], ["corpus"], ["leads"], None, None]
"""What the pieces of a joined text come from; `None` is any running text."""


@dataclass(frozen=True)
class Shelf:
    """The analysed texts of one source or genre."""

    name: str
    sentences: Sentences
    labels: Labels
    lengths: Ints
    divided: bool = False
    """Whether their boundaries are known."""
    foreign: bool = False
    """Whether they are in another language, whose words the model is not to see."""
    loose: bool = False
    """Whether their sections only resemble those wanted, and so have odds of their own."""

    @cached_property
    def bounds(self) -> Ints:
        return offsets(self.lengths)


@dataclass(frozen=True)
class Lesson:
    """A batch of training texts, one item a sentence but for `lengths`."""

    measures: NDArray[np.float16]
    cues: csr_array
    bag: csr_array
    """These two sum each sentence's rows of a table, less those of the words that are hidden."""
    lengths: Ints
    allowed: Bools
    fresh: Floats
    """How much the words' weights learn from it."""
    loose: Bools


class _Text(NamedTuple):
    which: Ints
    labels: Labels
    shelf: Shelf


class Library:
    """Shelves from which lessons are drawn."""

    def __init__(self, shelves: Sequence[Shelf]) -> None:
        self.shelves = shelves
        self.genres = [shelf for shelf in shelves if shelf.divided]
        self._running = [shelf for shelf in shelves if not shelf.divided] or self.genres
        self._first = dict(
            zip(map(id, shelves), offsets([len(s.labels) for s in shelves]), strict=False)
        )
        self._sentences = Sentences.join([shelf.sentences for shelf in shelves])
        self._labels = np.concatenate([shelf.labels for shelf in shelves])
        self._bounds = offsets(self._sentences.bag_size), offsets(self._sentences.word_count)

    def lessons(self, random: Generator, steps: int) -> Iterator[Lesson]:
        """So many lessons, in which no genre drowns the others or is seen too often."""
        total = steps * _LESSON_SENTENCES
        sizes = np.array([len(shelf.labels) for shelf in self.genres])
        shares = _DIVIDED * sizes**_BALANCE / (sizes**_BALANCE).sum()
        shares = np.minimum(shares, _MOST_EPOCHS * sizes / total)
        fresh = np.minimum(_WORD_EPOCHS * sizes / (shares * total), 1)
        makers: list[tuple[Callable[[Generator], _Text], float, float]] = [
            *zip(
                (partial(self._divided, each) for each in self.genres), shares, fresh, strict=True
            ),
            (self._paragraphed, _RUNNING + _DIVIDED - shares.sum(), 1),
            (self._joined, _JOINED, 0),
            (self._single, _SINGLE, 0),
            (self._chapters, _CHAPTERS, 1),
        ]
        owed = np.zeros(len(makers))

        def lesson() -> Lesson:
            texts: list[tuple[_Text, float]] = []
            while not texts:
                for at, (make, share, freshness) in enumerate(makers):
                    owed[at] += share * _LESSON_SENTENCES
                    while owed[at] > 0:
                        texts.append((text := make(random), freshness))
                        owed[at] -= len(text.which)
            return self._lesson([text for text, _ in texts], [f for _, f in texts], random)

        for done in range(0, steps, _REPLAYS * _ROUND):
            count = min(steps - done, _REPLAYS * _ROUND)
            made = [lesson() for _ in range(-(-count // _REPLAYS))]
            yield from (made * _REPLAYS)[:count]

    def _lesson(self, texts: Sequence[_Text], fresh: Sequence[float], random: Generator) -> Lesson:
        lengths = np.array([len(text.which) for text in texts])
        labels = np.concatenate([text.labels for text in texts])
        sentences = self._sentences.take(np.concatenate([t.which for t in texts]), *self._bounds)

        def some(chance: float) -> Bools:
            return np.repeat(random.random(len(texts)) < chance, lengths)

        # A pack may lack a resource, and a user's own network may know few of a text's words.
        lost = some(_NO_NETWORK)
        sentences.vector[lost] = sentences.name_vector[lost] = 0
        unknown = np.repeat(lost, sentences.word_count)
        sentences.significance[unknown] = random.uniform(*_UNKNOWN_SIGNIFICANCE)
        sentences.meaning[some(_NO_DISTILLED)] = 0
        sentences.markers[some(_NO_MARKERS), :-1] = 0
        worded = ~some(_NO_WORDS) & ~np.repeat([text.shelf.foreign for text in texts], lengths)
        return Lesson(
            features(sentences, Places(lengths)).astype(np.float16, order="C"),
            _cues(sentences, worded),
            _bag(sentences, worded),
            lengths,
            labels[:, None] >> np.arange(len(Break)) & 1 == 1,
            np.repeat(fresh, lengths).astype(np.float32),
            np.repeat([text.shelf.loose for text in texts], lengths),
        )

    def _shelf(self, random: Generator, names: Sequence[str] | None) -> Shelf:
        """One of these shelves of running text, or of any if there are none such."""
        found = [shelf for shelf in self._running if shelf.name in (names or ())] or self._running
        return found[random.integers(len(found))]

    def _pick(self, random: Generator, shelf: Shelf) -> Ints:
        text = random.integers(len(shelf.lengths))
        start, end = shelf.bounds[text : text + 2] + self._first[id(shelf)]
        return np.arange(start, end, dtype=np.int64)

    def _sections(self, random: Generator, shelf: Shelf) -> list[Ints]:
        index = self._pick(random, shelf)
        return np.split(index, np.flatnonzero(self._labels[index[1:]] == SECTION) + 1)

    def _divided(self, shelf: Shelf, random: Generator) -> _Text:
        """A text, often without its lead or its stubs, and at times in part or out of order."""
        for _ in range(2):  # Texts of one or two parts are taught as single topics too.
            sections = self._sections(random, shelf)
            if len(sections) > 2 and random.random() < _NO_LEAD:
                sections = sections[1:]
            if random.random() < _NO_STUBS:
                sections = [section for section in sections if len(section) >= _STUB] or sections
            if len(sections) > 2:
                break
        if random.random() < _SHUFFLED:
            sections[1:] = [sections[i] for i in 1 + random.permutation(len(sections) - 1)]
        if len(sections) > _STUB and random.random() < _EXCERPT:
            count = random.integers(_STUB, len(sections))
            sections = sections[random.integers(len(sections) - count + 1) :][:count]
        if random.random() < _UNANNOUNCED:  # In a genre that is new to it, it will know no cues.
            sections[1:] = [part[min(len(part) // 3, _STUB) :] for part in sections[1:]]
        index, labels = np.concatenate(sections), self._labels[np.concatenate(sections)]
        labels[offsets([len(section) for section in sections])[:-1]] = SECTION
        kept = _crop(np.arange(len(index)), _LONGEST, random)
        if random.random() < _ABRIDGED:  # Or the model would know the text by its measures.
            ends = (labels == SECTION) | np.roll(labels == SECTION, -1)
            ends[kept[0]] = True
            kept = kept[
                ends[kept] | (random.random(len(kept)) < random.uniform(_KEPT_IF_THINNED, 1))
            ]
        return _Text(index[kept], labels[kept], shelf)

    def _paragraphed(self, random: Generator) -> _Text:
        """Text whose paragraphs alone are known. There is plenty, to learn openings from."""
        shelf = self._shelf(random, ["corpus"])
        index = _crop(self._pick(random, shelf), _LONGEST_RUNNING, random)
        return _Text(index, self._labels[index], shelf)

    def _joined(self, random: Generator) -> _Text:
        """Unrelated texts or excerpts, one after another. At times they return, or are repeated."""
        names = _JOINED_SOURCES[random.integers(len(_JOINED_SOURCES))]
        longest, count = random.choice(_PIECE_SIZES), random.choice(_PIECES)
        returning, verbatim = random.random(2) < (_RETURNING, _VERBATIM)
        topics = random.integers(2, 5) if returning else count
        shelves = [self._shelf(random, names) for _ in range(topics)]
        texts, pieces = [self._excerpt(random, shelf) for shelf in shelves], []
        shortest = _STUB - (longest == min(_PIECE_SIZES))
        sizes = random.integers(shortest, longest + 1, topics)
        for turn in range(count * (random.integers(1, 4) if returning and verbatim else 1)):
            topic = turn % topics
            pieces.append(texts[topic][: sizes[topic]])
            if not verbatim and len(texts[topic]) >= sizes[topic] + _STUB:
                texts[topic] = texts[topic][sizes[topic] :]
        labels = self._labels[index := np.concatenate(pieces)]
        labels = np.where(labels & SECTION, PARAGRAPH, labels).astype(np.uint8)
        labels[offsets([len(piece) for piece in pieces])[:-1]] = TEXT
        return _Text(index, labels, shelves[0])

    def _excerpt(self, random: Generator, shelf: Shelf) -> Ints:
        index = self._pick(random, shelf)
        opens = np.flatnonzero(self._labels[index[:-_STUB]] & NOTHING == 0)
        if len(opens) and random.random() < _FROM_PARAGRAPH:
            index = index[random.choice(opens) :]
        elif random.random() < _FROM_ANYWHERE:
            index = index[random.integers(max(len(index) - _STUB, 1)) :]
        if random.random() < _THINNED:  # The network knows these texts: unseen ones cohere less.
            index = index[np.append(True, random.random(len(index) - 1) < _KEPT_IF_THINNED)]
        return index

    def _chapters(self, random: Generator) -> _Text:
        """Long texts one after another, as in a book: the end of one, and the start of the last."""
        shelf = self._shelf(random, ["corpus"])
        first, *middle, last = (self._pick(random, shelf) for _ in range(random.integers(2, 5)))
        pieces = [
            first[-_OUTER_CHAPTER:],
            *(index[:_INNER_CHAPTER] for index in middle),
            last[:_OUTER_CHAPTER],
        ]
        labels = self._labels[index := np.concatenate(pieces)]
        labels[offsets([len(piece) for piece in pieces])[:-1]] = TEXT
        return _Text(index, labels, shelf)

    def _single(self, random: Generator) -> _Text:
        """A news item, a lead or a short section, which is to be left whole."""
        if random.random() < _WHOLE_TEXT or not self.genres:
            shelf = self._shelf(random, ["news", "leads"])
            index = self._pick(random, shelf)[:_SINGLE_TEXT]
        else:
            shelf = self.genres[random.integers(len(self.genres))]
            sections = self._sections(random, shelf)
            index = sections[random.integers(len(sections))][:_SINGLE_SECTION]
        return _Text(index, self._labels[index], shelf)


def _cues(sentences: Sentences, worded: Bools) -> csr_array:
    rows = sentences.cues
    shown = np.ones(rows.shape, np.float32)
    shown[:, NEUTRAL_CUES:] = worded[:, None]
    bounds = np.arange(len(rows) + 1) * rows.shape[1]
    return csr_array((shown.ravel(), rows.ravel(), bounds), (len(rows), CUE_ROWS))


def _bag(sentences: Sentences, worded: Bools) -> csr_array:
    sizes = sentences.bag_size
    share = np.repeat((worded / np.sqrt(sizes)).astype(np.float32), sizes)
    return csr_array((share, sentences.bag, offsets(sizes)), (len(sizes), BAG_ROWS))


def _crop(index: Ints, most: int, random: Generator) -> Ints:
    start = random.integers(max(len(index) - most, 0) + 1) * (random.random() < _CROPPED_ANYWHERE)
    return index[start : start + most]
