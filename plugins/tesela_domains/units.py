"""Turn segments into thematic units: the words that say what they are about."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]
from spacy.tokens import Span

from tesela.arrays import Floats, Ints, Keys, ranges
from tesela.keys import Memo, normalise
from tesela.network import Network, Words, inferred_words
from tesela.tokens import Tokens
from tesela_domains.bags import EMPTY, Bag, Bags
from tesela_domains.dates import DAY
from tesela_domains.phrases import find_phrases
from tesela_domains.settings import DomainSettings

_SAY = {"VERB": 0.35, "ADJ": 0.6}
"""What these count for beside a noun. They tell more of a text's manner than of its subject."""


class Unit(NamedTuple):
    """A segment's offsets, and its words by key with the square roots of their counts."""

    start: int
    end: int
    text: Bag
    inferred: Bag
    phrases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    """All that learning needs of one document. It holds no Doc, so a worker can send it."""

    id: str | None
    digest: int
    """The same for any two texts with the same words in the same order."""
    units: list[Unit]
    spellings: Mapping[int, str]
    """How the words that the network lacks are written, by key."""
    date: datetime.date | None = None
    checksum: int = 0
    """Differs for texts that differ at all."""


class Counts(NamedTuple):
    """Some segments' words, as indices into `keys`, with the square roots of their counts."""

    keys: Keys
    text: Bags
    inferred: Bags


class UnitReader:
    """Finds the topic words of segments, by the settings' method."""

    def __init__(
        self, network: Network, settings: DomainSettings, stop_words: Iterable[str]
    ) -> None:
        self.network, self.settings = network, settings
        self._paper = settings.method == "paper"
        self._names = settings.counts_names
        self._stop_words = frozenset(() if self._paper else stop_words)
        self._topical = Memo(lambda lemma: b"\1" if self._is_topical(lemma) else b"\0", bool)

    def count(self, tokens: Tokens, segments: Sequence[Sequence[Span]]) -> Counts:
        """A bag for each segment of each Doc."""
        return self._count(self._words(tokens), tokens, segments)

    def read(self, tokens: Tokens, segments: Sequence[Sequence[Span]]) -> list[Reading]:
        """A reading of each Doc."""
        words = self._words(tokens)
        keys, text, inferred = self._count(words, tokens, segments)
        unknown = words[words.id < 0]
        unknown = unknown[np.unique(unknown.key, return_index=True)[1]]
        written = self.network.spell(tokens, unknown)
        spellings = dict(zip(unknown.key.tolist(), written, strict=True))
        digests = tokens.phrase_keys(tokens.bounds[:-1], tokens.bounds[1:]).tolist()
        keyed = (Bags(bags.bounds, keys[bags.words], bags.values) for bags in (text, inferred))
        first, last = _edges(tokens, segments)
        phrases = find_phrases(tokens, first, last, self._stop_words)
        pairs = zip(*keyed, phrases, strict=True)
        readings = []
        for doc, spans, digest in zip(tokens.docs, segments, digests, strict=True):
            units = [Unit(span.start_char, span.end_char, *next(pairs)) for span in spans]
            units = [unit for unit in units if len(unit.text.words) >= self.settings.min_words]
            id_ = None if doc._.tesela_id is None else str(doc._.tesela_id)
            day = doc.user_data.get(DAY) and datetime.date.fromisoformat(doc.user_data[DAY])
            readings.append(Reading(id_, digest, units, spellings, day, hash_string(doc.text)))
        return readings

    def _is_topical(self, lemma: str) -> bool:
        """Not a figure, an initial or a stop word, whatever the tagger took it for."""
        initial = len(lemma) == 1 and lemma.isascii()
        stop = normalise(lemma).partition(" ")[0] in self._stop_words
        return any(map(str.isalpha, lemma)) and not initial and not stop

    def _words(self, tokens: Tokens) -> Words:
        # Compounds are one network's choice; single words keep a store good with any network.
        words = self.network.read(tokens, compounds=self._paper)
        wanted = self._topical(tokens.lemma[words.start], tokens.strings)
        return words[wanted if self._names else wanted & ~words.name]

    def _count(self, words: Words, tokens: Tokens, segments: Sequence[Sequence[Span]]) -> Counts:
        first, last = words.start.searchsorted(_edges(tokens, segments))
        segment, word = ranges(first, last)
        inferred = Bags.of([EMPTY] * len(first))
        if self._paper and self.settings.inferred_words:
            runs = (words.id[start:end] for start, end in zip(first, last, strict=True))
            inferred = Bags.of([self._infer(run) for run in runs])
        keys, index = np.unique(np.append(words.key[word], inferred.words), return_inverse=True)
        text = Bags.summed(segment, index[: len(word)], self._say(words, tokens)[word], len(first))
        return Counts(
            keys,
            Bags(text.bounds, text.words, np.sqrt(text.values)),
            Bags(inferred.bounds, index[len(word) :], inferred.values),
        )

    def _say(self, words: Words, tokens: Tokens) -> Floats:
        """What each occurrence counts for."""
        say = np.ones(len(words), np.float32)
        if not self._paper:
            for tag, share in _SAY.items():
                say[tokens.has_pos(tag)[words.start]] = share
        return say

    def _infer(self, ids: Ints) -> Bag:
        window, share = self.settings.window, self.settings.inferred_share
        found, _ = inferred_words(self.network, ids, window=window, share=share, names=self._names)
        return Bag(self.network.keys[found], np.ones(len(found), np.float32))


def _edges(tokens: Tokens, segments: Sequence[Sequence[Span]]) -> Ints:
    """Two rows: where each segment starts among the batch's tokens, and where it ends."""
    edges = [
        (shift + span.start, shift + span.end)
        for shift, spans in zip(tokens.bounds.tolist(), segments, strict=False)
        for span in spans
    ]
    return np.array(edges, np.int64).reshape(-1, 2).T
