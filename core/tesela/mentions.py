"""The noun phrases of a batch, as arrays: what voters vote on."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.strings import get_string_id
from spacy.tokens import Span, SpanGroup

from tesela.arrays import Bools, Ints, Keys, ranges
from tesela.errors import PipelineError
from tesela.spans import table_of
from tesela.text.structure import in_prose
from tesela.tokens import Tokens, shared

NAME = "name"
"""The label of a chunk that is a proper name."""

COMMON = "common"
"""The label of a chunk whose head is a common noun."""


@dataclass(frozen=True, eq=False)
class Mentions:
    """Mention `i` covers `tokens` from `start[i]` up to `end[i]`; `head[i]` is its head noun."""

    tokens: Tokens
    start: Ints
    end: Ints
    head: Ints
    proper: Bools

    @classmethod
    def from_chunks(cls, tokens: Tokens, chunks: list[SpanGroup], *, head: str) -> "Mentions":
        """Gather each Doc's chunks. `head` is the `grammar` rule set's `first` or `last`."""
        return cls.from_table(tokens, table_of(chunks), [*map(len, chunks)], head=head)

    @classmethod
    def from_table(
        cls, tokens: Tokens, table: NDArray[Any], sizes: list[int], *, head: str
    ) -> "Mentions":
        """The same from their `tesela.spans.table_of`, and how many each Doc has."""
        shift, label = tokens.bounds[:-1].repeat(sizes), table["label"]
        start, end = table["start"] + shift, table["end"] + shift
        heads = find_heads(tokens, start, end, head)
        # Someone else's chunks do not say whether they are names; the head's tag does.
        proper = (label == _NAME) | (label != _COMMON) & tokens.has_pos("PROPN")[heads]
        return cls(tokens, start, end, heads, proper)

    def adding(self, start: Ints, end: Ints, *, head: str) -> "Mentions":
        """These mentions and one for each run of tokens that has none yet, in text order.

        A new one is a name if it opens with a capital and its head is not tagged a common noun.
        """
        tokens, size = self.tokens, len(self.tokens) + 1
        new = np.setdiff1d(np.asarray(start, np.int64) * size + end, self.start * size + self.end)
        new = new[in_prose(tokens, *np.clip(np.divmod(new.astype(np.int64), size), 0, size - 1))]
        if not len(new):
            return self
        start, end = np.divmod(new.astype(np.int64), size)
        if ((start < 0) | (end <= start)).any() or (tokens.doc[start] != tokens.doc[end - 1]).any():
            raise PipelineError("A new mention must be one or more tokens of a single Doc.")
        heads = find_heads(tokens, start, end, head)
        proper = tokens.forms["capitalised"][start] & ~tokens.has_pos("NOUN")[heads]
        start, end = np.append(self.start, start), np.append(self.end, end)
        heads, proper = np.append(self.head, heads), np.append(self.proper, proper)
        order = np.lexsort((-end, start))
        return Mentions(tokens, start[order], end[order], heads[order], proper[order])

    def __len__(self) -> int:
        return len(self.start)

    def span(self, index: int) -> Span:
        """A mention as a spaCy Span."""
        return self.tokens.span(self.start[index], self.end[index])

    @cached_property
    def doc(self) -> Ints:
        """The Doc that each mention is in."""
        return self.tokens.doc[self.start]

    @cached_property
    def members(self) -> tuple[Ints, Ints]:
        """Every token of every mention, as (mention, token)."""
        return ranges(self.start, self.end)

    @cached_property
    def key(self) -> Keys:
        """The key of each mention's text."""
        return self.tokens.phrase_keys(self.start, self.end)


_NAME, _COMMON = get_string_id(NAME), get_string_id(COMMON)


def find_heads(tokens: Tokens, start: Ints, end: Ints, head: str) -> Ints:
    """The `first` noun of each phrase, or the `last` noun before its first preposition."""
    nouns = _places(tokens, "NOUN", "PROPN")
    if head == "first":
        first = nouns[nouns.searchsorted(start)]
        return np.where(first < end, first, start)
    prepositions = _places(tokens, "ADP")
    end = np.minimum(end, prepositions[prepositions.searchsorted(start, "right")])
    last = nouns[nouns.searchsorted(end) - 1]
    return np.where(last >= start, last, end - 1)


@shared
def _places(tokens: Tokens, *tags: str) -> Ints:
    """The tokens with these tags, between a place before the batch and one after it."""
    return np.concatenate([[-1], tokens.has_pos(*tags).nonzero()[0], [len(tokens)]])
