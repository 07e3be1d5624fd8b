"""The noun phrases of a batch, as arrays: what voters vote on."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from operator import attrgetter

import numpy as np
from spacy.strings import get_string_id
from spacy.tokens import Span, SpanGroup

from tesela.arrays import Bools, Ints, Keys, best_of_each, ranges
from tesela.errors import PipelineError
from tesela.text.structure import in_prose
from tesela.tokens import Tokens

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
        fields = chain.from_iterable(map(_FIELDS, chain.from_iterable(chunks)))
        table = np.fromiter(fields, np.uint64).reshape(-1, 3)
        shift = np.repeat(tokens.bounds[:-1], [len(group) for group in chunks])
        start, end = (table[:, column].astype(np.int64) + shift for column in (0, 1))
        heads = find_heads(tokens, start, end, head)
        # Someone else's chunks do not say whether they are names; the head's tag does.
        labelled = (table[:, 2] == _NAME) | (table[:, 2] == _COMMON)
        proper = np.where(labelled, table[:, 2] == _NAME, tokens.has_pos("PROPN")[heads])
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
_FIELDS = attrgetter("start", "end", "label")


def find_heads(tokens: Tokens, start: Ints, end: Ints, head: str) -> Ints:
    """The `first` noun of each phrase, or the `last` noun before its first preposition."""
    mention, token = ranges(start, end)
    noun = tokens.has_pos("NOUN", "PROPN")[token]
    if head == "first":
        return token[best_of_each(mention, noun.astype(np.int64))]
    prepositions = np.cumsum(tokens.has_pos("ADP"))
    before = prepositions[token] == prepositions[start[mention]]
    return token[best_of_each(mention, (before * 2 + noun) * len(tokens) + token)]
