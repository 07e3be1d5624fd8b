"""Run a rule set's patterns on a batch."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from spacy.strings import StringStore

from tesela.arrays import SCATTER, Bools, Ints, Keys, find
from tesela.kernels import kernel
from tesela.matching.classifier import BREAK, WORD, Classified, Classifier
from tesela.matching.expressions import Assertion
from tesela.matching.rules import TokenRules
from tesela.tokens import Tokens

_HYPHEN = StringStore()["-"]


class Matcher:
    """A rule set, ready to run."""

    def __init__(self, rules: TokenRules) -> None:
        self.expressions = rules.compiled.expressions
        self.classifier = Classifier(rules.compiled.classes)

    def scan(self, tokens: Tokens) -> "Scan":
        """Lay out a batch for matching."""
        return Scan(self, tokens, self.classifier(tokens))


class Scan:
    """A batch as a row of slots: its tokens less whitespace, with a gap around each sentence.

    No pattern crosses a gap, so no result depends on the batch. Classes and marks are worked out
    when first asked for.
    """

    def __init__(
        self,
        matcher: Matcher,
        batch: Tokens,
        classified: Classified,
        windows: tuple[Ints, Ints] | None = None,
    ) -> None:
        """`windows`, as (which window, token), lays out those tokens only, a window a sentence."""
        self.batch, self.matcher = batch, matcher
        bits, kinds, self._lower = classified
        opens = batch.sent_start | (kinds == BREAK)
        if windows is None:
            self.kept: Ints = np.flatnonzero(kinds == WORD)
            """Which of the tokens, or of the windows' tokens, have a slot."""
            self._token = self.kept
        else:
            window, token = windows
            opens = (kinds[token] == BREAK) | (np.diff(window, prepend=-1) != 0)
            self.kept = np.flatnonzero(kinds[token] == WORD)
            self._token = token[self.kept]
        self.slot: Ints = np.arange(len(self.kept)) + np.cumsum(opens)[self.kept]
        """The slot of each of `kept`."""
        self.size = int(self.slot[-1]) + 2 if len(self.slot) else 1
        self.token: Ints = np.full(self.size, -1)
        """The token in each slot, or -1 in a gap."""
        self.token[self.slot] = self._token
        self.tokens, self.everywhere = self.pack(self.token >= 0), (2 << self.size) - 1
        self._classes = np.zeros((8 * bits.shape[1], self.size // 8 + 1), np.uint8)
        _transpose(bits, self._token, self.slot, self._classes)
        self._known: dict[object, int] = {}

    def __getitem__(self, name: str) -> Bools:
        """Which slots hold a token of this class or mark."""
        return self.unpack(self.members(name))

    def __setitem__(self, name: str, slots: Bools) -> None:
        """Supply one of the rule set's `given` classes."""
        self._known[name] = self.pack(slots) & self.tokens

    def runs(self, name: str, cut: str | None = None) -> tuple[Ints, Ints]:
        """The slots where each run of a class starts and ends. A token of `cut` starts anew."""
        members = self.members(name)
        joined = members & members << 1 & ~(self.members(cut) if cut else 0)
        starts, ends = members ^ joined, members << 1 ^ joined
        return self.unpack(starts).nonzero()[0], self.unpack(ends).nonzero()[0]

    def members(self, name: str) -> int:
        """The tokens of a class or mark, as a set of bits."""
        found = self._known.get(name)
        if found is None:
            found = self._known[name] = self.tokens and self.tokens & self._work_out(name)
        return found

    def holds(self, assertion: Assertion) -> int:
        """Where an assertion is true, as a set of bits."""
        found = self._known.get(assertion)
        if found is None:
            found = self._known[assertion] = assertion.evaluate(self)
        return found

    @staticmethod
    def pack(slots: Bools) -> int:
        """A truth value for each slot, as a set of bits."""
        return int.from_bytes(np.packbits(slots, bitorder="little").tobytes(), "little")

    def unpack(self, bits: int) -> Bools:
        """A set of bits, as a truth value for each slot."""
        packed = np.frombuffer(bits.to_bytes(self.size // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=self.size, bitorder="little").view(bool)

    def _work_out(self, name: str) -> int:
        if (bit := self.matcher.classifier.bit.get(name)) is not None:
            return int.from_bytes(self._classes[bit].tobytes(), "little")
        if name == "glued":
            start, end = self.batch.start_char[self.token], self.batch.end_char[self.token]
            touches = end[:-1] == start[1:]
            # A hyphen that touches a word also touches the first word of the next line.
            broken = (self.batch.orth[self.token[1:-1]] == _HYPHEN) & touches[:-1]
            touches[1:] |= broken & (np.diff(self.token[1:]) > 1)
            return (self.pack(touches) & self.tokens) << 1
        if name == "seen_lower":
            return self._seen_as(self.members("lower"))
        if name == "seen_capitalised":
            capitalised = self.members("capitalised")
            return self._seen_as(capitalised & (capitalised | self.members("lower")) << 1)
        if mark := self.matcher.expressions.get(name):
            return mark.cover(self, self.everywhere, self.everywhere)
        return 0  # A `given` class that was not supplied.

    @cached_property
    def words(self) -> Keys:
        """The hash of the `plain` word in each slot, or 0 in a gap."""
        words = np.zeros(self.size, np.uint64)
        words[self.slot] = self._lower[self._token]
        return words

    @cached_property
    def _word_in_doc(self) -> Keys:
        return self.words + self.batch.doc[self.token].astype(np.uint64) * SCATTER

    def _seen_as(self, witnesses: int) -> int:
        """The words with capitals that their Doc also has among `witnesses`, whatever the case."""
        asked = self.unpack(self.members("capitalised") | self.members("upper"))
        seen = np.zeros(self.size, bool)
        table = np.sort(self._word_in_doc[self.unpack(witnesses)])
        seen[asked] = find(table, self._word_in_doc[asked]) >= 0
        return self.pack(seen)


@kernel
def _transpose(bits: NDArray[np.uint8], token: Ints, slot: Ints, sets: NDArray[np.uint8]) -> None:
    """From a row of bits for each token, a row of bits for each class."""
    for at in range(len(token)):
        column, shift = slot[at] >> 3, slot[at] & 7
        for byte in range(bits.shape[1]):
            classes = np.int64(bits[token[at], byte])
            if classes:
                for bit in range(8):
                    sets[8 * byte + bit, column] |= np.uint8((classes >> bit & 1) << shift)
