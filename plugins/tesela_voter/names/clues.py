"""All that the name model sees of a batch's names."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from spacy.parts_of_speech import IDS  # type: ignore[import-not-found]

from tesela.arrays import SCATTER, Floats, Ints, Keys
from tesela.mentions import Mentions
from tesela.senses.vectors import LENGTH, WordVectors, unit
from tesela.votes import Votes
from tesela_voter.features import Template, surroundings
from tesela_voter.names.kin import FAMILIES, Kin
from tesela_voter.names.kinds import kinds
from tesela_voter.rows import Rows
from tesela_voter.templates import TEMPLATES

WITNESSES = ("page", "dictionary", "triggers")
"""The voters whose votes the model weighs, of those that the pipeline has."""
AROUND = (
    *("previous_word", "next_word", "second_word_before", "second_word_after", "governor"),
    *("governor_of_governor", "follower_of_follower", "verb_before", "verb_after"),
)
INSIDE = ("first_word", "last_word")
TAGGED = 4
"""How many of the places `AROUND` are also known by their tags."""
AROUND_WIDTH, INSIDE_WIDTH = 48, 64
"""How many dimensions of a word's vector are read."""
WINDOW = 6
"""How many content words on each side, within the sentence, tell the subject."""
SHAPES = ("one word", "two words", "opens the sentence", "capitalised", "in capitals", "adjective")

_KIN: list[Template] = [
    ("first_word.kin",),
    ("last_word.kin",),
    ("first_word.kin", "last_word.kin"),
]
CROSSED: list[Template] = [
    ("previous_word.word",),
    ("next_word.word",),
    ("previous_word.tag", "second_word_before.tag", "next_word.tag"),
    ("follower.lemma",),
    ("verb_before.lemma",),
    ("verb_after.lemma",),
]
"""These are read again together with the kind of the name's page: `el` makes a town a team."""
WORDING = [*TEMPLATES["name"], *_KIN, *CROSSED]
LEAST_PAGE = 0.3

_ON = 16
_TAGS = np.zeros((max(IDS.values()) + 1, len(IDS)), np.int8)
_TAGS[list(IDS.values()), np.arange(len(IDS))] = _ON


@dataclass(frozen=True)
class Clues(Rows):
    """Every array has a row for each name."""

    features: Keys
    """A key for each template of the `WORDING` but those `CROSSED`."""
    words: NDArray[np.int32]
    """The vector row of the word at each place `AROUND`, and then `INSIDE`."""
    tags: NDArray[np.uint8]
    subject: NDArray[np.int8]
    shape: NDArray[np.bool_]
    """A column for each of the `SHAPES`."""
    testimony: Floats
    """The score that each of the `WITNESSES` gave each kind."""

    def wording(self) -> Keys:
        """A row for each name, with a key for each template of the `WORDING`."""
        pages = self.testimony[:, WITNESSES.index("page")]
        kind = np.where(pages.max(axis=1) >= LEAST_PAGE, pages.argmax(axis=1) + 2, 1)
        plain = self.features[:, [WORDING.index(template) for template in CROSSED]]
        return np.hstack([self.features, (plain ^ kind.astype(np.uint64)[:, None]) * SCATTER])

    def inputs(self, vectors: WordVectors) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
        """A network's inputs: those from around each name, and those from the name itself."""
        around = vectors.table[:, :AROUND_WIDTH][self.words[:, : len(AROUND)]]
        inside = vectors.table[:, :INSIDE_WIDTH][self.words[:, len(AROUND) :]]
        frame = around, _TAGS.take(self.tags, axis=0), self.subject
        return _side_by_side(*frame), _side_by_side(inside, self.shape * np.int8(_ON))


def gather(
    mentions: Mentions, names: Ints, ballot: Mapping[str, Votes], vectors: WordVectors, kin: Kin
) -> Clues:
    """The clues to some of the mentions."""
    tokens, around = mentions.tokens, surroundings(mentions)
    start, end = mentions.start[names], mentions.end[names]
    ids = np.append(vectors.ids(tokens), -1)
    places = around.at(AROUND + INSIDE, names).T
    near = ids[window(mentions, names)]
    weighted = vectors.table.take(near, axis=0), vectors.weights[near]
    subject = unit(np.einsum("ijk,ij->ik", *weighted, dtype=np.int16, casting="unsafe")) * LENGTH
    first = tokens.forms[start]
    shape = [end - start == 1, end - start == 2, tokens.sent_start[start]]
    shape += [first["capitalised"], first["upper"], tokens.pos[end - 1] == IDS["ADJ"]]
    opening, closing = kin(first["key"]), kin(tokens.forms["key"][end - 1])
    length = np.minimum(end - start, 3).astype(np.uint64)
    families = [  # The `_KIN` templates: a family, with the length and the template's number.
        ((family * np.uint64(4) + length) * np.uint64(4) + np.uint64(number)) * SCATTER
        for number, family in enumerate((opening, closing, opening * (FAMILIES + 1) + closing))
    ]
    return Clues(
        np.vstack([around.keys(TEMPLATES["name"], names), *families]).T,
        ids[places].astype(np.int32),
        np.append(tokens.pos, 0)[places[:, :TAGGED]].astype(np.uint8),
        np.rint(subject).astype(np.int8),
        np.stack(shape, axis=1),
        _testimony(ballot, names, len(mentions)),
    )


def window(mentions: Mentions, names: Ints) -> Ints:
    """The content words on both sides of each name in its sentence; -1 where they run out."""
    tokens, distance = mentions.tokens, np.arange(WINDOW)
    content = np.flatnonzero(tokens.has_pos("NOUN", "VERB", "ADJ"))
    before = content.searchsorted(mentions.start[names])[:, None] - 1 - distance
    after = content.searchsorted(mentions.end[names])[:, None] + distance
    near = np.append(content, -1)[np.hstack([before, after]).clip(-1, len(content))]
    return np.where(tokens.sentence[near] == tokens.sentence[mentions.start[names], None], near, -1)


def _testimony(ballot: Mapping[str, Votes], names: Ints, count: int) -> Floats:
    row = np.full(count, len(names))  # A last row takes the votes on other mentions.
    row[names] = np.arange(len(names))
    table = np.zeros((len(names) + 1, len(WITNESSES), len(kinds())), np.float32)
    for number, witness in enumerate(WITNESSES):
        if votes := ballot.get(witness):
            cell = (row[votes.mention] * len(WITNESSES) + number) * len(kinds())
            score = votes.score.astype(np.float32, copy=False)
            np.add.at(table.reshape(-1), cell + kinds().of[votes.concept], score)
    return table[:-1]


def _side_by_side(*parts: NDArray[np.int8]) -> NDArray[np.int8]:
    return np.hstack([part.reshape(len(part), math.prod(part.shape[1:])) for part in parts])
