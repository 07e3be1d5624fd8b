"""The words that a mention's passage shares with the definitions of its entries."""

from functools import cached_property

import numpy as np

from tesela.arrays import Bools, Ints, find
from tesela.tokens import Tokens, shared
from tesela_wikipedia.knowledge import KnowledgeBase


class Context:
    """The content words of a batch, and the passages that they are in."""

    def __init__(self, tokens: Tokens, knowledge: KnowledgeBase, *, whole_docs: bool) -> None:
        self.tokens, self._knowledge, self._whole_docs = tokens, knowledge, whole_docs
        self.content: Bools = tokens.has_pos("NOUN", "PROPN", "ADJ", "VERB")

    @cached_property
    def passage(self) -> Ints:
        """The segment that each token is in, or its Doc if that has no segments."""
        tokens = self.tokens
        if self._whole_docs:
            return tokens.doc
        opens = np.zeros(len(tokens) + 1, np.int64)
        opens[tokens.bounds] = 1
        for doc, shift in zip(tokens.docs, tokens.bounds.tolist(), strict=False):
            opens[[shift + span.start for span in doc.spans.get("segments", ())]] = 1
        return np.cumsum(opens[:-1]) - 1

    @cached_property
    def words(self) -> Ints:
        """Each token's place among the words of the bags, or -1."""
        words = np.full(len(self.tokens), -1)
        words[self.content] = self._knowledge.find_words(self.tokens.lemmas["key"][self.content])
        return words

    def shared(self, token: Ints, entries: Ints) -> tuple[Ints, Ints]:
        """The words of each entry's bag that are in its token's passage, as (entry, word)."""
        known, size = self.words >= 0, len(self._knowledge.words)
        owner, word = self._knowledge.bags(entries)
        in_batch = np.zeros(size, bool)
        in_batch[self.words[known]] = True
        owner, word = owner[in_batch[word]], word[in_batch[word]].astype(np.int64)
        present = np.sort(self.passage[known] * size + self.words[known])
        found = find(present, self.passage[token][owner] * size + word) >= 0
        return owner[found], word[found]

    def shared_texts(self, token: int, entry: int) -> list[str]:
        """The words that one entry shares with one token's passage, as the text has them."""
        _, words = self._knowledge.bags(np.array([entry]))
        passage, first = int(self.passage[token]), self._first_places
        places = sorted(first[passage, word] for word in words.tolist() if (passage, word) in first)
        return [self.tokens.text(place, place + 1) for place in places]

    @cached_property
    def _first_places(self) -> dict[tuple[int, int], int]:
        """Where each word of the bags first stands in each passage."""
        known = np.flatnonzero(self.words >= 0)[::-1]
        pairs = zip(self.passage[known].tolist(), self.words[known].tolist(), strict=True)
        return dict(zip(pairs, known.tolist(), strict=True))


@shared
def in_capitals(tokens: Tokens) -> Bools:
    """Which tokens are in a sentence of several words, most of them in capitals."""
    upper, words = (np.bincount(tokens.sentence, tokens.forms[of]) for of in ("upper", "alpha"))
    return ((2 * upper > words) & (upper > 2))[tokens.sentence]
