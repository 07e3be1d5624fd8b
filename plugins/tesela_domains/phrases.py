"""The noun phrases that stand out in each segment, from which topics are named."""

import zlib
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import SCATTER, Bools, Ints, find, offsets, ranges
from tesela.keys import key
from tesela.stores import Contents, Store
from tesela.tokens import Tokens
from tesela_domains.bags import Bags

PER_SEGMENT = 24
"""How many phrases of a segment are kept."""

_ALWAYS_SPELLED = 3
"""So many of a segment's phrases are spelled even if no other segment has them."""
_SIEVE = 2**22
_MOST_TOKENS = 6
_MOST_CHARACTERS = 48
_YEAR_DIGITS = 4
_LEAD_TOKENS = 30
"""A phrase this far into its segment has half the bonus of one that opens it."""
_LONGER = 1.3
"""What a phrase of several words counts for, beside a single word."""


def find_phrases(
    tokens: Tokens, first: Ints, last: Ints, stop_words: Collection[str] = ()
) -> list[tuple[str, ...]]:
    """For each run of tokens, its most repeated and earliest noun phrases, as written."""
    start, end = _candidates(tokens, stop_words)
    segment, index = ranges(start.searchsorted(first), start.searchsorted(last))
    inside = end[index] <= last[segment]
    segment, start, end = segment[inside], start[index[inside]], end[index[inside]]
    in_segment = tokens.phrase_keys(start, end) + segment.astype(np.uint64) * SCATTER
    _, earliest, which, counts = np.unique(in_segment, True, True, True)
    latest = np.zeros(len(earliest), np.int64)
    np.maximum.at(latest, which, np.arange(len(which)))
    order = np.argsort(earliest)  # Ties go to the earlier phrase, whatever the batch.
    earliest, latest, counts = earliest[order], latest[order], counts[order]
    lead = _LEAD_TOKENS / (_LEAD_TOKENS + start[earliest] - first[segment[earliest]])
    longer = np.where((end - start)[earliest] > 1, _LONGER, 1)
    score = np.asarray((counts + lead) * longer, np.float32)
    # The last mention is the one to copy: the first may be in a headline's capitals.
    found = Bags(segment[earliest].searchsorted(np.arange(len(first) + 1)), latest, score)
    best = found.strongest(score, PER_SEGMENT)
    start, end = start[best.words], end[best.words]
    texts = [doc.text for doc in tokens.docs]
    places = tokens.doc[start], tokens.start_char[start], tokens.end_char[end - 1]
    written = [texts[doc][a:b] for doc, a, b in np.transpose(places).tolist()]
    return [tuple(written[a:b]) for a, b in pairwise(best.bounds.tolist())]


def _candidates(tokens: Tokens, stop_words: Collection[str]) -> tuple[Ints, Ints]:
    """The starts and ends of nouns, names, their runs with adjectives, and two runs linked."""
    forms, size = tokens.forms, tokens.end_char - tokens.start_char
    # `glued`: no space parts the token from the one before, as in a hyphenated word.
    glued = (tokens.start_char == np.roll(tokens.end_char, 1)) & ~tokens.sent_start
    word = forms["alpha"] & ~forms["broken"]
    stop = np.isin(forms["key"], np.fromiter(map(key, stop_words), np.uint64))
    name = tokens.has_pos("PROPN") & (forms["words"] > 0) & (word | forms["capitalised"])
    noun = tokens.has_pos("NOUN") & word & (size > 1)
    content = name | noun | (tokens.has_pos("ADJ") & word & ~stop)
    hyphen = (tokens.orth == tokens.strings["-"]) & glued & np.roll(glued, -1)
    joins = hyphen & np.roll(content, 1) & np.roll(content, -1)
    starts, ends = _runs(content | joins, tokens.sent_start)
    link = tokens.has_pos("ADP", "DET") & word
    is_link = np.append(0, link.cumsum())
    gap = starts[1:] - ends[:-1]
    linked = (
        (is_link[starts[1:]] - is_link[ends[:-1]] == gap)
        & (gap <= 2)  # A preposition, and perhaps an article.
        & tokens.has_pos("ADP")[ends[:-1]]
    )
    nouns = np.flatnonzero(noun & ~stop)
    pairs = np.flatnonzero(content[:-1] & content[1:] & ~name[:-1] & ~name[1:])
    names = _runs(name | (joins & np.roll(name, 1) & np.roll(name, -1)), tokens.sent_start)
    heads = np.append(0, (name | (noun & ~stop)).cumsum())
    headed = heads[ends] > heads[starts]
    # What follows a figure is a measure, and a link that ends before one is unfinished.
    figure = tokens.has_pos("NUM") & ~((size == _YEAR_DIGITS) & (forms["words"] == 1) & ~word)
    counted = (np.roll(figure, 1) & ~tokens.sent_start & ~name)[starts]
    measure = np.zeros(len(tokens), bool)
    measure[ranges(starts[counted], ends[counted])[1]] = True
    goes_on = np.append(
        figure | (tokens.has_pos("CCONJ") & np.roll(name, -1) & np.roll(name, 1)), False
    )
    linked &= headed[:-1] & headed[1:] & ~goes_on[ends[1:]]
    # In "games of winter in Korea", the second link is not the bare noun's own.
    linked[1:] &= ~(linked & (gap == 1))[:-1] | name[starts[1:-1]]
    start = np.concatenate([starts, starts[:-1][linked], nouns, pairs, names[0]])
    end = np.concatenate([ends, ends[1:][linked], nouns + 1, pairs + 2, names[1]])
    characters = tokens.end_char[end - 1] - tokens.start_char[start]
    half_word = np.append(hyphen, False)  # The extra item answers for both ends of the batch.
    good = (
        (heads[end] > heads[start])
        & (tokens.sentence[start] == tokens.sentence[end - 1])
        & (end - start <= _MOST_TOKENS)
        & (characters > 1)
        & (characters <= _MOST_CHARACTERS)
        & ~(half_word[start - 1] | half_word[end])
        & (name | ~measure)[start]
        & ~(stop[start] & (end - start == 1))
    )
    spans = np.unique(start[good] * (_MOST_TOKENS + 1) + (end - start)[good])
    start, length = np.divmod(spans, _MOST_TOKENS + 1)
    return start, start + length


def _runs(wanted: Bools, breaks: Bools) -> tuple[Ints, Ints]:
    """The starts and ends of the longest runs of wanted tokens that no break falls inside."""
    continues = wanted & np.roll(wanted, 1) & ~breaks
    starts = np.flatnonzero(wanted & ~continues)
    return starts, np.flatnonzero(wanted & ~np.roll(continues, -1)) + 1


@dataclass
class PhraseTable:
    """The phrases of each learned segment, as 32-bit hashes, the most prominent first.

    Only those that could name a topic are spelled, so no text can be put together again.
    """

    lengths: NDArray[np.uint8] = field(default_factory=lambda: np.zeros(0, np.uint8))
    hashes: NDArray[np.uint32] = field(default_factory=lambda: np.zeros(0, np.uint32))
    stored: str = ""
    """The spellings that the store had, a line each. Labelling never needs them parsed."""

    @cached_property
    def spellings(self) -> dict[int, str]:
        """The phrases that are spelled, by hash."""
        return {_hash(phrase): phrase for phrase in self.stored.split("\n") if phrase}

    @classmethod
    def blank(cls, segments: int) -> Self:
        """The table of segments whose phrases were not kept."""
        return cls(np.zeros(segments, np.uint8))

    def add(self, segments: Sequence[Sequence[str]]) -> None:
        """Append some segments' phrases. A phrase keeps its first commonest spelling."""
        written = Counter(chain.from_iterable(segments))
        hash_of = {phrase: _hash(phrase) for phrase in written}
        new = np.fromiter(map(hash_of.__getitem__, chain.from_iterable(segments)), np.uint32)
        distinct, counts = np.unique(new, return_counts=True)
        before = self.hashes[self._entries(distinct)]
        wanted = {*distinct[counts > 1].tolist(), *before.tolist()}
        wanted.update(hash_of[phrase] for each in segments for phrase in each[:_ALWAYS_SPELLED])
        spellings: dict[int, str] = {}
        # Lower case sorts after capitals, so it wins a tie.
        for _, phrase in sorted((n, p) for p, n in written.items() if hash_of[p] in wanted):
            spellings[hash_of[phrase]] = phrase
        for hash_, phrase in spellings.items():
            if self.spellings.get(hash_, "A").isupper():  # None yet, or perhaps a headline's.
                self.spellings[hash_] = " ".join(phrase.split())
        self.lengths = np.append(self.lengths, np.fromiter(map(len, segments), np.uint8))
        self.hashes = np.append(self.hashes, new)

    def of(self, segments: Ints) -> tuple[Ints, Ints, NDArray[np.uint32]]:
        """Every phrase of these segments, as (index into `segments`, rank there, hash)."""
        starts = offsets(self.lengths)[segments]
        owner, entry = ranges(starts, starts + self.lengths[segments])
        return owner, entry - starts[owner], self.hashes[entry]

    def having(self, hashes: NDArray[Any]) -> tuple[Ints, Ints]:
        """Every segment with one of these sorted hashes, as (index into `hashes`, segment)."""
        entry = self._entries(hashes)
        segment = offsets(self.lengths).searchsorted(entry, "right") - 1
        return hashes.searchsorted(self.hashes[entry]), segment

    def _entries(self, hashes: NDArray[Any]) -> Ints:
        """Where some sorted hashes are. A sieve on their low bits spares most a search."""
        sieve = np.zeros(_SIEVE, bool)
        sieve[hashes % _SIEVE] = True
        passed = np.flatnonzero(sieve[self.hashes % _SIEVE])
        return np.asarray(passed[find(hashes, self.hashes[passed]) >= 0])

    def contents(self) -> Contents:
        """What to write in a store."""
        spelled = sorted(self.spellings)
        return {
            "phrase_counts": self.lengths,
            "phrase_hashes": self.hashes,
            "phrase_spellings": ["\n".join(self.spellings[hash_] for hash_ in spelled)],
        }

    @classmethod
    def load(cls, store: Store) -> Self:
        """The table that `contents` gave."""
        spellings = "\n".join(store.strings("phrase_spellings"))
        return cls(store["phrase_counts"], store["phrase_hashes"], spellings)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, PhraseTable)
            and np.array_equal(self.lengths, other.lengths)
            and np.array_equal(self.hashes, other.hashes)
            and self.spellings == other.spellings
        )


def _hash(phrase: str) -> int:
    plain = "".join(phrase.lower().replace("\u2019", "'").split())
    return zlib.crc32(plain.encode("utf-8", "surrogatepass"))
