"""Give each domain and topic a phrase from its own texts that none beside it has."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from tesela.arrays import Ints, find
from tesela_domains.bags import Bags
from tesela_domains.memory import Memory
from tesela_domains.search import fold, matcher

if TYPE_CHECKING:
    from tesela_domains.domains import Domain, Domains, Topic

PHRASES = 6
"""How many phrases are given for a topic."""

_CANDIDATES = 12
_HALF_RANK = 6
"""A segment's seventh phrase counts half as much as its first."""
_PRECISION = 0.5
"""The power of the share of a phrase's segments that are the topic's own."""
_SEVERAL_WORDS = 1.7
"""What a phrase of several words counts for, beside a single word."""
_UNSHARED = 0.3
"""What a phrase that only one of a topic's documents has counts for."""
_COMPLETES = 0.55
"""A phrase gives way to a longer one that is found with it this often: it is a part of that."""
_BROAD_NAME = 0.5
"""What a proper name counts for in a topic of many domains, whose subject is seldom one name."""
_MANY_DOMAINS = 4
_FEWEST_WORDS = 2
"""A domain with no phrases is called by so many of its words, or more to tell it from others."""


class Candidate(NamedTuple):
    """A phrase, and how many of a topic's documents have it."""

    text: str
    documents: int


def rows_of(memory: Memory, node: "Domain | Topic") -> Ints:
    """The rows of the ledger that a domain or topic has, in order."""
    return np.sort(np.concatenate([memory.ledger.rows_of(number) for number in node.numbers]))


def namer(memory: Memory) -> "Namer":
    """The memory's namer, which is made again once anything is learned or named."""
    if memory.namer is None or not memory.namer.is_current(memory):
        memory.namer = Namer(memory)
    return memory.namer


class Namer:
    """Chooses phrases as they are asked for. The choice does not depend on the order of asking."""

    def __init__(self, memory: Memory) -> None:
        self._ledger, self._phrases, self._tree = memory.ledger, memory.phrases, memory.tree
        self._given = [*memory.names.values(), *memory.tree.names.values()]
        self._matcher = matcher(memory.lang)
        self._titles: dict[str, str] = {}
        self._in_cut = {tuple(fold(name)) for name in self._given}
        self._splits_named = 0

    def is_current(self, memory: Memory) -> bool:
        """Whether the memory is as it was."""
        given = [*memory.names.values(), *memory.tree.names.values()]
        return memory.ledger is self._ledger and memory.tree is self._tree and given == self._given

    def of_domain(self, domains: "Domains", domain: "Domain") -> str:
        """A phrase that no other domain has. The larger domains choose first."""
        if domain.id not in self._titles:
            nodes = [*domains.largest(), *domains.waiting]
            self._choose(domains, nodes, {tuple(fold(name)) for name in self._given})
        return self._titles[domain.id]

    def of_topic(self, domains: "Domains", topic: "Topic") -> str:
        """A phrase that no other topic has in any cut. Finer cuts keep the phrases of coarser."""
        tree = self._tree
        if topic.id not in self._titles and not self._splits_named:
            self._choose(domains, list(domains.by_size(tree.cut(1)).values()), self._in_cut)
            self._splits_named = 1
        if topic.id not in self._titles:
            for parent, halves in list(tree.splits.items())[self._splits_named - 1 :]:
                self._in_cut.discard(tuple(fold(self._titles[f"t{parent}"])))
                self._in_cut.update(tuple(fold(name)) for name in self._given)
                self._choose(domains, list(domains.by_size(halves).values()), self._in_cut)
                self._splits_named += 1
                if topic.id in self._titles:
                    break
        return self._titles[topic.id]

    def phrases(self, rows: Sequence[Ints], count: int) -> list[list[str]]:
        """For each set of the ledger's rows, its most telling phrases, none a part of another."""
        found = []
        for candidates in self._candidates(rows):
            kept: dict[str, set[str]] = {}
            for phrase in _completed(candidates):
                words = set(fold(phrase))
                forms = words.union(*map(self._matcher.relatives, words))
                if not any(own <= forms or words <= own for own in kept.values()):
                    kept[phrase] = words
                if len(kept) == count:
                    break
            found.append(list(kept))
        return found

    def _choose(
        self, domains: "Domains", nodes: "Sequence[Domain | Topic]", taken: set[tuple[str, ...]]
    ) -> None:
        rows = [rows_of(domains.memory, node) for node in nodes]
        for node, candidates in zip(nodes, self._candidates(rows), strict=True):
            free = (each for each in _options(node, candidates) if not self._is_taken(each, taken))
            self._titles[node.id] = title = next(free, node.id)
            taken.add(tuple(fold(title)))

    def _is_taken(self, phrase: str, taken: set[tuple[str, ...]]) -> bool:
        """Whether the phrase is, or differs from one that is by an ending."""
        words = tuple(fold(phrase))
        return words in taken or any(
            (*words[:at], form, *words[at + 1 :]) in taken
            for at, word in enumerate(words)
            for form in self._matcher.relatives(word)
        )

    @cached_property
    def _spelled(self) -> tuple[Ints, list[str], Ints, Ints, Ints]:
        """By hash: the phrases, how many segments have each, its words, and its capitals."""
        hashes = np.array(sorted(self._phrases.spellings), np.int64)
        texts = [self._phrases.spellings[hash_] for hash_ in hashes.tolist()]
        distinct, counts = np.unique(self._phrases.hashes, return_counts=True)
        words = np.array([text.count(" ") + 1 for text in texts], np.int64)
        capitals = np.array([not text.islower() for text in texts], np.int64)
        return hashes, texts, counts[distinct.searchsorted(hashes)], words, capitals

    def _candidates(self, rows: Sequence[Ints]) -> Iterator[list[Candidate]]:
        """For each set of rows, the phrases that most of it has and little else has, best first."""
        hashes, texts, everywhere, words, capitals = self._spelled
        segments = np.concatenate([np.zeros(0, np.int64), *rows])
        group = np.repeat(np.arange(len(rows)), [len(each) for each in rows])
        index, rank, found = self._phrases.of(segments)
        phrase = find(hashes, found.astype(np.int64))
        index, rank, phrase = (each[phrase >= 0] for each in (index, rank, phrase))

        def summed(values: np.ndarray) -> Bags:
            return Bags.summed(group[index], phrase, values.astype(np.float32), len(rows))

        # A document counts once for a phrase, however many of its segments repeat it.
        item = np.unique(group * 2**32 + self._ledger.document[segments], return_inverse=True)[1]
        first = np.zeros(len(index), bool)
        first[np.unique(item[index] * len(texts) + phrase, return_index=True)[1]] = True
        own, documents = summed(np.ones(len(index))), summed(first).values
        score = summed(first * _HALF_RANK / (_HALF_RANK + rank)).values
        score = score * (own.values / (everywhere[own.words] + 1)) ** _PRECISION
        score *= np.where(words[own.words] > 1, _SEVERAL_WORDS, 1)
        score *= np.where(documents > 1, 1, _UNSHARED)
        broad = np.array([len(np.unique(self._ledger.domain[each])) for each in rows], np.int64)
        score *= np.where(
            (broad >= _MANY_DOMAINS)[own.owner] & (capitals[own.words] > 0), _BROAD_NAME, 1
        )
        entries = Bags(own.bounds, np.arange(len(score)), documents)
        for best, counts in entries.strongest(score, 3 * _CANDIDATES):
            spelled = map(texts.__getitem__, own.words[best].tolist())
            yield list(map(Candidate, spelled, counts.astype(int).tolist()))


def _completed(candidates: Sequence[Candidate]) -> Iterator[str]:
    """The best phrases, each replaced by the longer one that it is usually a part of."""
    padded = [f" {each.text.lower()} " for each in candidates]
    for at, (text, documents) in enumerate(candidates[:_CANDIDATES]):
        longer = (
            other.text
            for other, whole in zip(candidates, padded, strict=True)
            if padded[at] in whole
            and padded[at] != whole
            and other.documents >= max(_COMPLETES * documents, min(documents, 2))
        )
        # A phrase of several words is whole already, and grows only into padding.
        yield text if " " in text else next(longer, text)


def _options(node: "Domain | Topic", candidates: Sequence[Candidate]) -> Iterable[str]:
    yield from _completed(candidates)
    words = node.words
    for count in range(min(_FEWEST_WORDS, len(words)) or 1, len(words) + 1):
        yield ", ".join(words[:count])
