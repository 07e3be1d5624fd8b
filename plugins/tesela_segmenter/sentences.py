"""Texts reduced to what the boundary model reads of each sentence."""

import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from spacy.parts_of_speech import IDS as POS_IDS  # type: ignore[import-not-found]
from spacy.strings import hash_string  # type: ignore[attr-defined]
from thinc.api import NumpyOps

from tesela.arrays import SCATTER, Bools, Floats, Ints, Keys, ranges
from tesela.keys import Memo, normalise
from tesela.network import Network, Words
from tesela.senses.vectors import WordVectors
from tesela.tokens import Tokens
from tesela_segmenter.gaps import Gaps
from tesela_segmenter.markers import Markers
from tesela_segmenter.windows import sum_units

NEUTRAL_CUES, NEUTRAL_ROWS = 7, 1024
"""A sentence's first cues are made of tags and shapes, and have the first rows of the table."""
CUE_ROWS, BAG_ROWS, MANNER_ROWS = 29_696, 16_384, 128
"""The sizes of the hashed tables. Like all that shapes a cue, they are part of the format."""

_TAGS = ("NOUN", "PROPN", "VERB", "AUX", "ADJ", "ADV", "PRON", "DET", "ADP", "NUM", "PUNCT")
_TAG_COLUMN = np.full(max(POS_IDS.values()) + 1, len(_TAGS))
_TAG_COLUMN[[POS_IDS[tag] for tag in _TAGS]] = range(len(_TAGS))
_VERBAL, _NOMINAL = (
    np.isin(_TAG_COLUMN, [_TAGS.index(tag) for tag in tags])
    for tags in (("VERB", "AUX"), ("NOUN", "PROPN", "ADJ"))
)
_VECTOR_LEVELS = 64
"""A dimension's usual spread is so many whole numbers."""
_LEAST_SPREAD, _MOST_LEVEL = 0.5, 30_000
_COMMON_CAP, _NAME_CAP = 0.6, 0.7
_FARTHEST_VERB = 8
"""The first verb's distance is counted up to this. One more stands for no verb."""
_SENTENCES_AT_ONCE = 1024
"""A book's tokens are read a part at a time, which bounds the memory."""
_YEAR = re.compile(r"1\d{3}|20\d\d")
_QUESTION_MARKS = frozenset("?？؟")
_MEANING_SIZE, _MEANING_LENGTH = 128, 200
"""The dimensions kept of a distilled vector, and the length of the most telling word's."""
_QUOTES = str.maketrans(dict.fromkeys("“”«»„‘’'`", '"') | dict.fromkeys("–—", "-"))


def _describe_sign(text: str) -> bytes:
    shape = re.sub(r"[^\W\d_]+", "x", re.sub(r"\d", "0", text[:12])).translate(_QUOTES)
    year = int(text[:4]) if _YEAR.match(text) else 0
    return struct.pack("<QH?", hash_string(shape), year, text[-1:] in _QUESTION_MARKS)


_signs = Memo(_describe_sign, [("shape", "<u8"), ("year", "<u2"), ("asks", "?")])
_endings = Memo(lambda verb: struct.pack("<Q", hash_string(normalise(verb)[-2:] + "-")), "<u8")


class Lexicon(NamedTuple):
    """What is known of a language's words."""

    network: Network
    markers: Markers
    distilled: WordVectors | None


@dataclass(frozen=True)
class Sentences:
    """Sentences end to end. Their words and their bags of tokens lie end to end too."""

    cues: NDArray[np.int16]
    """Hashes of how each sentence opens and ends."""
    tags: NDArray[np.float32]
    """How many tokens have each part of speech."""
    year: NDArray[np.uint16]
    """The first year that it mentions, or 0."""
    vector: NDArray[np.int16]
    """The sum of its common words' vectors, in whole numbers so that sums of them are exact."""
    name_vector: NDArray[np.int16]
    meaning: NDArray[np.int16]
    """The sum of its words' distilled vectors, or zeros if the pack has none."""
    markers: NDArray[np.uint8]
    """As `Markers.count` gives them, and last how many questions it asks."""
    bag_size: Ints
    word_count: Ints
    bag: NDArray[np.int16]
    """A hash of each token."""
    manner: NDArray[np.int16]
    """A coarser hash, of a function word, a sign or a verb's ending; 0 for any other token."""
    key: Keys
    name: Bools
    significance: Floats

    @classmethod
    def of(cls, tokens: Tokens, gaps: Gaps, words: Words, lexicon: Lexicon) -> Self:
        """The sentence after each gap, of which there must be some."""
        printed, parts = gaps.prose(tokens), []
        for first in range(0, len(gaps.token), _SENTENCES_AT_ONCE):
            starts = gaps.token[first : first + _SENTENCES_AT_ONCE]
            following = gaps.token[first + len(starts) :][:1]
            edges = [starts[0], *following, len(tokens)][:2]
            own = words[slice(*words.start.searchsorted(edges))]
            parts.append(
                cls._of(tokens, starts, printed[slice(*printed.searchsorted(edges))], own, lexicon)
            )
        return parts[0] if len(parts) == 1 else cls.join(parts)

    @classmethod
    def _of(
        cls, tokens: Tokens, starts: Ints, printed: Ints, words: Words, lexicon: Lexicon
    ) -> Self:
        """The sentences that open at `starts`, from their own tokens and words."""
        network = lexicon.network
        bounds = np.append(printed.searchsorted(starts), len(printed))
        size, pos, forms = np.diff(bounds), tokens.pos[printed], tokens.forms[printed]
        sentence = np.repeat(np.arange(len(starts)), size)

        other = np.flatnonzero(~forms["alpha"])
        signs = _signs(tokens.orth[printed[other]], tokens.strings)
        word, tag = forms["key"].copy(), pos.astype(np.uint64)
        word[other] = tag[other] = signs["shape"]
        year = np.zeros(len(starts), np.uint16)
        dated = np.flatnonzero(signs["year"])
        owner, first = np.unique(sentence[other[dated]], return_index=True)
        year[owner] = signs["year"][dated[first]]

        columns = len(_TAGS) + 1
        tags = np.bincount(sentence * columns + _TAG_COLUMN[pos], minlength=len(starts) * columns)
        verbs = np.flatnonzero(_VERBAL[pos])
        manner = word * ~(_NOMINAL[pos] & forms["alpha"])
        lexical = verbs[pos[verbs] == POS_IDS["VERB"]]
        manner[lexical] = _endings(tokens.orth[printed[lexical]], tokens.strings)
        worded = printed[forms["words"] > 0]
        spans = np.append(worded.searchsorted(starts), len(worded))
        asks = np.bincount(sentence[other[signs["asks"]]], minlength=len(starts)).clip(0, 255)
        return cls(
            _cues(word, tag, manner, verbs, bounds),
            tags.reshape(-1, columns).astype(np.float32),
            year,
            _vectors(network, words[~words.name], starts, _COMMON_CAP),
            _vectors(network, words[words.name], starts, _NAME_CAP),
            _meanings(lexicon.distilled, words, starts),
            np.column_stack([lexicon.markers.count(tokens, worded, spans), asks.astype(np.uint8)]),
            size,
            np.diff(words.start.searchsorted(starts), append=len(words)),
            _rows(word, BAG_ROWS),
            _rows(manner, MANNER_ROWS),
            words.key,
            words.name,
            network.significance_of(words.id),
        )

    def __len__(self) -> int:
        return len(self.year)

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        """Several runs of sentences as one."""
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def take(self, which: Ints, bag_bounds: Ints, word_bounds: Ints) -> "Sentences":
        """These sentences, in this order. The bounds are the `offsets` of the two sizes."""
        _, tokens = ranges(bag_bounds[which], bag_bounds[which + 1])
        _, words = ranges(word_bounds[which], word_bounds[which + 1])
        index = {
            "bag": tokens,
            "manner": tokens,
            "key": words,
            "name": words,
            "significance": words,
        }
        return Sentences(*(getattr(self, f.name)[index.get(f.name, which)] for f in fields(self)))


def sum_runs(rows: Floats, lengths: Ints) -> Floats:
    """The sum of each run of rows. Several times faster than `np.add.reduceat`."""
    if not len(rows):
        return np.zeros((len(lengths), rows.shape[1]), np.float32)
    return np.asarray(NumpyOps().reduce_sum(rows, lengths.astype(np.int32)))


def _vectors(network: Network, words: Words, starts: Ints, cap: float) -> NDArray[np.int16]:
    """Words weigh by significance, up to a cap: the vectors of the rarest are the least sure."""
    ids, bounds = words.id, np.append(words.start.searchsorted(starts), len(words))
    weight = np.minimum(network.significance_of(ids), np.float32(cap)) ** 2
    sums = sum_runs(network.vectors_of(ids, weight), np.diff(bounds))
    # The first dimensions tell broad themes apart. Within one text the others matter as much.
    scale = _VECTOR_LEVELS / np.maximum(network.spread, np.float32(_LEAST_SPREAD))
    return np.rint(sums * scale).clip(-_MOST_LEVEL, _MOST_LEVEL).astype(np.int16)


def _meanings(distilled: WordVectors | None, words: Words, starts: Ints) -> NDArray[np.int16]:
    sums = np.zeros((len(starts), _MEANING_SIZE), np.int16)
    if distilled is not None:
        ids = distilled.find(words.key)
        bounds = np.append(words.start.searchsorted(starts), len(words))
        weights = distilled.weights[ids] * np.float32(
            _MEANING_LENGTH / max(distilled.weights.max(), 1)
        )
        found = sum_units(distilled.table, ids, weights, bounds)[:, :_MEANING_SIZE]
        sums[:, : found.shape[1]] = np.rint(found).clip(-_MOST_LEVEL, _MOST_LEVEL)
    return sums


def _cues(word: Keys, tag: Keys, manner: Keys, verbs: Ints, bounds: Ints) -> NDArray[np.int16]:
    first, end = bounds[:-1], bounds[1:]
    verb = np.minimum(np.append(verbs, end[-1])[verbs.searchsorted(first)], end)

    def at(values: Keys, position: Ints) -> Keys:
        inside = (position >= first) & (position < end)
        return np.where(inside, values.take(position, mode="clip"), np.uint64(0))

    t0, t1, t2 = (at(tag, first + i) for i in range(3))
    w0, w1, w2 = (at(word, first + i) for i in range(3))
    distance = np.where(
        verb < end, np.minimum(verb - first, _FARTHEST_VERB), _FARTHEST_VERB + 1
    ).astype(np.uint64)
    neutral = [t0, _pair(t0, t1), _pair(t1, t2), at(tag, end - 1), at(tag, end - 2), distance]
    neutral.append(_pair(at(tag, verb - 1), at(tag, verb + 1)))
    lexical = [w0, w1, w2, _pair(w0, w1), _pair(w0, t1), at(word, verb), at(word, verb - 1)]
    lexical += [at(word, verb + 1), at(manner, verb)]
    cues = np.column_stack(neutral + lexical)
    cues = _pair(cues, np.arange(cues.shape[1], dtype=np.uint64))
    return np.hstack(
        [
            _rows(cues[:, :NEUTRAL_CUES], NEUTRAL_ROWS),
            _rows(cues[:, NEUTRAL_CUES:], CUE_ROWS - NEUTRAL_ROWS) + np.int16(NEUTRAL_ROWS),
        ]
    )


def _pair(first: Keys, second: Keys) -> Keys:
    return first * SCATTER + second


def _rows(hashes: NDArray[Any], rows: int) -> NDArray[np.int16]:
    """Scale the top half of each hash to a row number, with no division."""
    high = (hashes * SCATTER) >> np.uint64(32)
    return np.asarray((high * np.uint64(rows)) >> np.uint64(32), np.int16)
