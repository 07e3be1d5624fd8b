"""What the taught model weighs, worked out from the clues and the installed pack.

Each feature's value is the spread of its weights' prior: the larger, the fewer lessons it takes.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from tesela.arrays import Bools, Floats, Ints, Keys, find
from tesela.senses import inventory
from tesela.senses.concepts import CLASSES
from tesela.senses.vectors import HEAVIEST, WordVectors, unit
from tesela_voter.rows import Rows
from tesela_voter.taught.clues import Clues, mix

REVISION = 1
"""Raise it with any change to the features or the model: older weights are then fitted again."""

WORD, PHRASE, NAME_PART = 1.0, 0.7, 1.0
"""The noun itself: its lemma, its whole phrase, and a name's first and last words."""
SENSE, MISREADING = 6.0, 1.0
"""Its lemma in one sense: where the label only renames that sense, and where it denies it."""
WORD_BESIDE, WORD_NEAR, WORD_TOPIC = 0.7, 0.7, 2.0
"""The noun together with the next word, with a content word, and with its topic."""
CLASS, HYPERNYM, VECTOR = 0.3, 0.5, 1.2
"""Nouns like it: of its class, under its hypernyms, or with a like vector."""
FRAME, NEAR, TOPIC, SPELLING = (0.4, 1.2), (0.2, 0.5), (1.5, 1.8), (0.3, 2.0)
"""Each for an everyday noun and for a rare one, of which little else is known."""
PAIR = 0.6
"""Two words of the frame together, as a share of one."""
AFFIXES = (0.5, 1, 1, 1, 0.7, 1)
"""The share of each item of a spelling."""

OTHER_SENSES = 0.02
"""The belief in other senses from which a word counts as ambiguous."""
SENSES, HYPERNYMS, TOPIC_WIDTH = 4, 3, 48
"""How many readings, levels above each, and dimensions of a noun's topic have features."""
RENAMING, DENYING = slice(0, SENSES), slice(SENSES, 2 * SENSES)
"""The columns of the features of a lemma in one sense."""


@dataclass(frozen=True)
class Features(Rows):
    """Every array has a row for each noun."""

    keys: Keys
    values: Floats
    dense: Floats
    rare: Bools
    plain: Bools
    """Whether it is rare, or the pack knows hardly more than one sense of it."""


@dataclass(frozen=True)
class Lexicon:
    """The pack's word vectors. It may lack either kind."""

    vectors: WordVectors | None
    distilled: WordVectors | None

    @property
    def checksums(self) -> list[int]:
        """What weights that were fitted with these vectors know them by."""
        return [each.checksum if each else 0 for each in (self.vectors, self.distilled)]


def identity(clues: Clues) -> Keys:
    """What makes two nouns the same word: a common noun's lemma, or a whole name."""
    return np.where(clues.proper, clues.phrase, clues.lemma)


def features(clues: Clues, lexicon: Lexicon) -> Features:
    """With no vectors, a noun is rare if the pack has no reading of it."""
    lettered, telling = clues.spelling[:, 0] != 0, np.ones(1)
    rare = lettered & (clues.concept[:, 0] < 0)
    own, topic = ([np.zeros((len(clues), 0), np.float32)] for _ in range(2))
    for vectors in filter(None, (lexicon.vectors, lexicon.distilled)):
        head = find(vectors.keys, clues.lemma)
        head = np.where(head < 0, find(vectors.keys, clues.form), head)
        own.append(unit(vectors.table[head]))
        topic.append(unit(vectors.weighted(find(vectors.keys, clues.window)).sum(axis=1)))
        if vectors is lexicon.vectors:
            rare, rows = lettered & (head < 0), find(vectors.keys, clues.frame)
            # A word that the vectors lack is as often a comma as a rare word.
            telling = np.where(rows < 0, HEAVIEST / 2, vectors.weights[rows]) / HEAVIEST

    word, kind, proper = identity(clues)[:, None], rare[:, None], clues.proper[:, None]
    in_frame, in_window, in_topic, in_spelling = (
        np.where(kind, scale[1], scale[0]) for scale in (FRAME, NEAR, TOPIC, SPELLING)
    )
    frame, near, belief = clues.frame, clues.window, clues.belief[:, :SENSES]
    classes, *hypernyms = _lineages(clues.concept[:, :SENSES].astype(np.int64))
    subject = unit(topic[-1][:, :TOPIC_WIDTH])
    senses = np.where(proper, classes, clues.concept[:, :SENSES])
    groups: list[tuple[Keys, ArrayLike]] = [
        (mix(word, senses), SENSE * belief),
        (mix(word, senses), MISREADING * belief),
        (word, WORD),
        # A noun that the pack cannot read has one sense, as far as anyone knows.
        (word, SENSE * np.maximum(1 - clues.belief.sum(axis=1, keepdims=True), 0)),
        (mix(clues.phrase[:, None], proper), PHRASE),
        (mix(np.c_[clues.first, clues.form], [0, 1]), NAME_PART * proper),
        (mix(word, frame[:, :2], [0, 1]), WORD_BESIDE * (frame[:, :2] != 0)),
        (mix(word, near), WORD_NEAR * (near != 0)),
        (mix(word, np.arange(subject.shape[1])), WORD_TOPIC * subject),
        (mix(proper, classes), CLASS * belief * ~kind),
        (np.hstack(hypernyms), np.hstack([HYPERNYM * belief * (up >= 0) for up in hypernyms])),
        (mix(kind, frame, np.arange(frame.shape[1])), in_frame * telling * (frame != 0)),
        (mix(kind, frame[:, :3], frame[:, 3:6], range(3)), PAIR * in_frame * (frame[:, 3:6] != 0)),
        (mix(kind, near), in_window * (near != 0)),
        (mix(kind, clues.spelling, range(6)), in_spelling * AFFIXES * (clues.spelling != 0)),
    ]
    context = unit(np.hstack(topic)) * in_topic
    return Features(
        np.hstack([mix(number, keys) for number, (keys, _) in enumerate(groups)]),
        np.hstack([np.broadcast_to(value, keys.shape) for keys, value in groups], dtype=np.float32),
        np.hstack(
            [VECTOR * unit(np.hstack(own)), context * ~kind, context * kind], dtype=np.float32
        ),
        rare,
        rare
        | (
            (belief * (senses != senses[:, :1]) * (clues.concept[:, :SENSES] >= len(CLASSES))).sum(
                axis=1
            )
            < OTHER_SENSES
        ),
    )


def _lineages(concept: Ints) -> list[Ints]:
    """Each concept's class, then it and its nearest hypernyms; -1 where they are no synsets."""
    concepts = inventory()
    known = (concept >= 0) & (concept < len(concepts))
    found, synset = [np.where(known, concepts.class_of[concept * known], concept)], concept * known
    for _ in range(HYPERNYMS):
        found.append(np.where(synset >= len(CLASSES), synset, -1))
        synset = np.where(synset >= len(CLASSES), concepts.parent[synset], -1)
    return found
