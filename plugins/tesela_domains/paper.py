"""Ferret and Grau's method (1998, section 4): each unit in turn joins a domain or founds one."""

import struct
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Floats, Ints
from tesela.network import Network
from tesela_domains.bags import Bag, Bags
from tesela_domains.memory import Aggregate, Memory
from tesela_domains.method import Placement
from tesela_domains.settings import DomainSettings
from tesela_domains.units import Counts

Numbers = NDArray[Any]

_POSTING = np.dtype([("slot", "<i8"), ("weight", "<f8"), ("occurrences", "<f8")])
_pack_posting = struct.Struct("<qdd").pack


def word_weight(occurrences: Floats, aggregations: int, significance: Floats) -> Floats:
    """A word's weight in a unit, or in a domain before the modulator (section 4.1)."""
    return occurrences / np.float32(aggregations) * significance


def modulator(aggregations: int) -> float:
    """What holds back a young domain, whose every word still looks typical (section 4.1)."""
    return (aggregations / (aggregations + 1)) ** 4


def selected(activation: Numbers) -> Bools:
    """The domains activated above the mean plus one deviation (section 4.2), and the most active.

    By the paper's rule alone, one or two active domains would never be chosen.
    """
    above = activation > activation.mean() + activation.std()
    return np.asarray(above | (activation == activation.max()))


def ratio(shared_weight: Any, weight: Any, shared_occurrences: Any, occurrences: Any) -> Numbers:
    """How much of a unit or a domain lies in the words that the two share (section 4.3)."""
    return np.asarray(np.sqrt(shared_weight / weight * shared_occurrences / occurrences))


def similarity(unit_ratio: Numbers, domain_ratio: Numbers) -> Numbers:
    """The similarity of a unit and a domain (section 4.3)."""
    return np.asarray(np.sqrt(unit_ratio * domain_ratio))


class Aggregation:
    """Keeps an inverted index of the domains' words up to date as units arrive.

    Each state of a domain takes a new slot, and the postings of its old slot are then ignored.
    """

    def __init__(self, memory: Memory, network: Network, settings: DomainSettings) -> None:
        self.memory, self.network, self.settings = memory, network, settings
        self._significance = network.significance_of(network.find(memory.lexicon.keys))
        self._reindex()

    def match(self, counts: Counts) -> Ints:
        """The number of the domain that each segment would join, or 0."""
        significance = self.network.significance_of(self.network.find(counts.keys))
        rows, found = self.memory.lexicon.find(counts.keys), []
        for text, inferred in zip(counts.text, counts.inferred, strict=True):
            words, weights, occurrences = self._heard(text, inferred, 1, significance)
            found.append(self._choice(*self._compare(rows[words], weights, occurrences)))
        return np.array(found, np.int64)

    def aggregate(self, units: Sequence[Aggregate]) -> Placement:
        """Add units, whose words the lexicon has counted."""
        memory, network = self.memory, self.network
        added = network.find(memory.lexicon.keys[len(self._significance) :])
        self._significance = np.append(self._significance, network.significance_of(added))
        placed, typicality = np.zeros(len(units), np.int64), np.zeros(len(units), np.float32)
        for at, unit in enumerate(units):
            heard = self._heard(unit.text, unit.inferred, 1, self._significance)
            numbers, scores = self._compare(*heard)
            number = self._choice(numbers, scores)
            parts = [memory.domains[number], unit] if number else [unit]
            typicality[at] = scores[0] if number else 0
            text = self._sum([part.text for part in parts])
            inferred = self._sum([part.inferred for part in parts])
            placed[at] = number = number or memory.last_domain + 1
            memory.put(number, Aggregate(text, inferred, sum(part.size for part in parts)))
            self._post(number)
        memory.shown = memory.last_domain  # The paper's domains begin as one unit each.
        return Placement(placed, typicality)

    def _choice(self, numbers: Ints, scores: Numbers) -> int:
        return int(numbers[0]) if len(scores) and scores[0] > self.settings.threshold else 0

    def _sum(self, bags: list[Bag]) -> Bag:
        total = Bags.of(bags).pooled(np.zeros(len(bags), np.int64), 1)
        order = np.argsort(-total.values * self._significance[total.words], kind="stable")
        return Bag(total.words[order], total.values[order])

    def _heard(
        self, text: Bag, inferred: Bag, aggregations: int, significance: Floats
    ) -> tuple[Ints, Numbers, Numbers]:
        """The words that take part in a comparison, with their weights and occurrences.

        The floor applies before the modulator, or it would silence every new domain for good.
        """
        words, occurrences = (
            np.append(text.words, inferred.words),
            np.append(text.values, inferred.values),
        )
        weights = word_weight(occurrences, aggregations, significance[words])
        share = self.settings.inferred_weight * self.settings.inferred_words
        say = np.repeat([1.0, share], [len(text.words), len(inferred.words)])
        kept = (weights >= self.settings.min_weight) & (weights * say > 0)
        words, index = np.unique(words[kept], return_inverse=True)
        weight, count = (np.bincount(index, (each * say)[kept]) for each in (weights, occurrences))
        return words, weight, count

    def _compare(self, words: Ints, weights: Numbers, occurrences: Numbers) -> tuple[Ints, Numbers]:
        """The domains that a unit selects, with their similarity, the most similar first."""
        lists = [self._postings.get(word, b"") for word in words.tolist()]
        found = np.frombuffer(b"".join(lists), _POSTING)
        word = np.repeat(np.arange(len(lists)), [len(each) // _POSTING.itemsize for each in lists])

        def by_slot(values: Numbers) -> Numbers:
            return np.bincount(found["slot"], values, len(self._slots))

        activation = by_slot(found["weight"] * weights[word])
        slots = np.flatnonzero((activation > 0) & (self._slots[:, 0] > 0))
        if not len(slots):
            return np.zeros(0, np.int64), np.zeros(0)
        slots = slots[selected(activation[slots])]
        number, weight, count = self._slots[slots].T
        ours = by_slot(weights[word])[slots], by_slot(occurrences[word])[slots]
        theirs = by_slot(found["weight"])[slots], by_slot(found["occurrences"])[slots]
        scores = similarity(
            ratio(ours[0], weights.sum(), ours[1], occurrences.sum()),
            ratio(theirs[0], weight, theirs[1], count),
        )
        order = np.lexsort((number, -scores))
        return number[order].astype(np.int64), scores[order]

    def _reindex(self) -> None:
        self._postings: dict[int, bytearray] = defaultdict(bytearray)
        self._slot_of: dict[int, int] = {}
        self._used = 0
        # Each slot's domain (0 once it is stale), total weight and total occurrences.
        self._slots = np.zeros((2 * len(self.memory.domains) + 100, 3))
        for number in self.memory.learned:
            self._post(number)

    def _post(self, number: int) -> None:
        domain, slot = self.memory.domains[number], self._used
        if slot == len(self._slots):
            self._reindex()
            return
        words, weights, counts = self._heard(*domain[:2], domain.size, self._significance)
        weights = weights * modulator(domain.size)
        self._slots[self._slot_of.get(number, slot), 0] = 0
        self._slots[slot] = number, weights.sum(), counts.sum()
        self._slot_of[number], self._used = slot, slot + 1
        for word, *figures in zip(words.tolist(), weights.tolist(), counts.tolist(), strict=True):
            self._postings[word] += _pack_posting(slot, *figures)
