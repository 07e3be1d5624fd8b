"""Find the idioms of a batch, by walking a trie from all their possible starts at once."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import or_

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]

from tesela.arrays import SCATTER, Bools, Ints, Keys, find, ranges
from tesela.keys import Memo
from tesela.matching import Scan, first_word, plain
from tesela_chunker.rules import IdiomRules

MAX_BETWEEN = 2
"""How many words may part a verb from the rest of its idiom."""

_MODULUS = 2**64
_FILTER_BITS = 16
_FIXED, _VERBAL = 1, 2


class Idioms:
    """The trie is a sorted table with the hash of every prefix of every idiom."""

    def __init__(self, rules: IdiomRules, split: Callable[[str], Iterable[str]]) -> None:
        """`split` cuts a word with an apostrophe or a hyphen as the pipeline's tokenizer does."""
        complete: dict[int, bool] = {}
        for root, idioms in ((_FIXED, rules.fixed), (_VERBAL, rules.verbal)):
            for idiom in idioms:
                words = plain(idiom).split()
                *opening, last = [p for w in words for p in ([w] if w.isalpha() else split(w))]
                state = root
                for word in opening:
                    state = _extended(state, word)
                    complete.setdefault(state, False)
                for word in (last, *rules.variants.get(last, ())):
                    complete[_extended(state, plain(word))] = True
        self._prefixes = np.array(sorted(complete), np.uint64)
        self._complete = np.array([complete[state] for state in sorted(complete)], bool)
        self._filter = np.zeros(2**_FILTER_BITS, bool)
        self._filter[_top_bits(self._prefixes)] = True
        pairs = [(_hash(other), _hash(usual)) for other, usual in rules.spellings.items()]
        self._spellings = np.array(pairs, np.uint64)
        self._between_pos = rules.between_pos
        self._between = np.array(sorted(map(_hash, rules.between_words)), np.uint64)
        self._verbs = Memo(lambda lemma: _hash(first_word(lemma)).to_bytes(8, "little"), "<u8")

    def find(self, scan: Scan) -> Bools:
        """Which slots are in an idiom, apart from its verb and what follows that loosely."""
        words = scan.words
        for other, usual in self._spellings:
            words = np.where(words == other, usual, words)
        # A fixed idiom is at least two words long, and few pairs of words open one.
        pairs = _advance(_advance(_root(_FIXED), words[:-1]), words[1:])
        start = np.flatnonzero(self._filter.take(_top_bits(pairs)))
        starts, states = [start], [np.full(len(start), _FIXED, np.uint64)]
        verb = np.flatnonzero(scan["VERB"] | scan["AUX"])
        lemmas = self._verbs(scan.batch.lemma[scan.token[verb]], scan.batch.strings)
        state = _advance(_root(_VERBAL), lemmas)
        going = find(self._prefixes, state) >= 0
        loose = scan.unpack(reduce(or_, map(scan.members, self._between_pos), 0))
        for _ in range(MAX_BETWEEN + 1):
            verb, state = verb[going] + 1, state[going]
            starts.append(verb)
            states.append(state)
            going = loose[verb] | (find(self._between, words[verb]) >= 0)
        return self._walk(words, np.concatenate(starts), np.concatenate(states))

    def _walk(self, words: Keys, start: Ints, state: Keys) -> Bools:
        inside = np.zeros(len(words), bool)
        end = start
        while len(start):
            state = _advance(state, words[end])
            node = find(self._prefixes, state)
            alive = node >= 0
            start, end, state = start[alive], end[alive] + 1, state[alive]
            done = self._complete[node[alive]]
            if done.any():
                inside[ranges(start[done], end[done])[1]] = True
        return inside


def _hash(word: str) -> int:
    return int(hash_string(plain(word)))


def _top_bits(states: Keys) -> Ints:
    """A place in the filter, which is small enough for the CPU's cache."""
    return (states >> np.uint64(64 - _FILTER_BITS)).view(np.int64)


def _root(kind: int) -> Keys:
    return np.array([kind], np.uint64)


def _extended(state: int, word: str) -> int:
    return (state * int(SCATTER) + int(hash_string(word))) % _MODULUS


def _advance(states: Keys, words: Keys) -> Keys:
    return states * SCATTER + words
