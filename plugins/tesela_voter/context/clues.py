"""All that the context model sees of a batch's common nouns."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Floats, Ints, Keys
from tesela.mentions import Mentions
from tesela.senses import Senses
from tesela.senses.vectors import WordVectors
from tesela_voter.directions import directions
from tesela_voter.features import Template, surroundings
from tesela_voter.rows import Rows

MOST_SENSES = 8
SLOTS = (
    "previous_word",
    "second_word_before",
    "next_word",
    "second_word_after",
    "governor",
    "governor_of_governor",
    "follower_of_follower",
    "verb_before",
    "verb_after",
    "head",
)
"""The places whose words make a noun's frame. The noun itself comes last."""
COLLOCATIONS: list[Template] = [
    ("head.word",),
    ("previous_word.word",),
    ("next_word.word",),
    ("previous_word.word", "second_word_before.word"),
    ("next_word.word", "second_word_after.word"),
    ("governor.lemma",),
]
WINDOW = 5
"""How many content words on each side, within the sentence, may be cues."""
REACHES = (2, 12, 60)
"""How many content words on each side are the neighbours, the sentence and the passage."""
DIRECTION_LENGTH = 127
_REACHES, _LENGTHS = np.array(REACHES), np.full(len(REACHES), DIRECTION_LENGTH, np.float32)


@dataclass(frozen=True)
class Clues(Rows):
    """Every array has a row for each noun."""

    headword: Keys
    concept: NDArray[np.int32]
    """The dictionary's senses, the likeliest first; -1 where there are no more."""
    prior: Floats
    slots: NDArray[np.int32]
    """The vector row of the word at each of the `SLOTS`."""
    tags: NDArray[np.uint8]
    """The tags of those words. The noun's own is replaced by whether it is inflected."""
    words: Keys
    """The lemmas of the `WINDOW`, then the `COLLOCATIONS`; 0 where there is none."""
    directions: NDArray[np.int8]
    """The summed vectors within each of the `REACHES`, at `DIRECTION_LENGTH`."""


class Scene:
    """The words around the chosen mentions of a batch, as token indices."""

    def __init__(self, mentions: Mentions, chosen: Ints, vectors: WordVectors) -> None:
        self._mentions, self._chosen, self._vectors = mentions, chosen, vectors
        tokens, head = mentions.tokens, mentions.head[chosen]
        self.slots = surroundings(mentions).at(SLOTS, chosen).T
        self._content = np.flatnonzero(tokens.has_pos("NOUN", "PROPN", "VERB", "ADJ"))
        # Places among the content words: of the noun, and of the ends of its sentence and Doc.
        self._before = self._content.searchsorted(head)
        self._after = self._content.searchsorted(head, "right")
        sentences = self._content.searchsorted(np.append(tokens.sent_start, True).nonzero()[0])
        docs = self._content.searchsorted(tokens.bounds)
        self._sentence = sentences[tokens.sentence[head]], sentences[tokens.sentence[head] + 1]
        self._doc = docs[tokens.doc[head]], docs[tokens.doc[head] + 1]

    def window(self, size: int = WINDOW) -> Ints:
        """The content words on both sides of each noun in its sentence; -1 where they run out."""
        distance, (first, last) = np.arange(size), self._sentence
        places = np.hstack([self._before[:, None] - 1 - distance, self._after[:, None] + distance])
        inside = (places >= first[:, None]) & (places < last[:, None])
        return np.append(self._content, -1)[np.where(inside, places, -1)]

    def clues(self, senses: Senses) -> Clues:
        """What the model reads, given the batch's senses."""
        tokens, chosen = self._mentions.tokens, self._chosen
        ids = np.append(self._vectors.ids(tokens), -1)
        tags = np.append(tokens.pos, 0)[self.slots].astype(np.uint8)
        head = self.slots[:, -1]
        tags[:, -1] = tokens.forms["key"][head] != tokens.lemmas["key"][head]
        lemmas = np.append(tokens.lemmas["loose"], np.uint64(0))[self.window()]
        collocations = surroundings(self._mentions).keys(COLLOCATIONS, chosen).T
        return Clues(
            senses.headword[chosen],
            *_side_by_side(senses, chosen),
            ids[self.slots].astype(np.int32),
            tags,
            np.hstack([lemmas, collocations]),
            self._directions(ids),
        )

    def _directions(self, ids: Ints) -> NDArray[np.int8]:
        limits = np.array([self._sentence, self._sentence, self._doc]).T
        first = np.maximum(self._before[:, None] - _REACHES, limits[:, 0])
        last = np.minimum(self._after[:, None] + _REACHES, limits[:, 1])
        vectors, ids = self._vectors, ids[self._content]
        words = vectors.table.take(ids, axis=0), vectors.weights[ids]
        found = np.empty((*first.shape, vectors.table.shape[1]), np.int8)
        own, windows = np.array([self._before, self._after]), np.array([first, last])
        directions(*words, own, windows, _LENGTHS, found)
        return found


def _side_by_side(senses: Senses, chosen: Ints) -> tuple[NDArray[np.int32], Floats]:
    """The chosen mentions' concepts and priors, a row a mention."""
    bounds = senses.mention.searchsorted([chosen, chosen + 1])
    places = bounds[0, :, None] + np.arange(MOST_SENSES)
    places[places >= bounds[1, :, None]] = -1
    concept = np.append(senses.concept, -1)[places].astype(np.int32)
    return concept, np.append(senses.prior, np.float32(0))[places]
