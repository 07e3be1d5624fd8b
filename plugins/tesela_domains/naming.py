"""Give each domain and topic a phrase from its own texts that none beside it has."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np

from tesela.arrays import Bools, Floats, Ints, find, offsets
from tesela.errors import MissingResourceError
from tesela.keys import key, words_of
from tesela.languages import pack_resource
from tesela.senses.vectors import WordVectors, unit
from tesela.stores import open_shared
from tesela_domains.bags import Bags
from tesela_domains.memory import Memory
from tesela_domains.search import fold, matcher

if TYPE_CHECKING:
    from tesela_domains.domains import Domain, Domains, Topic

_PHRASES = 6
"""How many phrases are given for a topic."""

_CANDIDATES = 12
_AT_ONCE = 256
"""How many domains are titled together."""
_HALF_RANK = 6
"""A segment's seventh phrase counts half as much as its first."""
_PRECISION = 0.5
"""The power of the share of a phrase's segments that are the topic's own."""
_BY_WORDS = (1, 1.7, 1.6, 1.2, 1)
"""What a phrase of one word counts for, of two, and so on."""
_SHOUTED = 0.4
"""What a phrase counts for that is all capitals, and too long for an acronym."""
_LONGEST_ACRONYM = 5
_DAMPING = 0.3
"""A segment's say falls with this power of its domain's size, lest one story name a theme."""
_UNSHARED = 0.3
"""What a phrase that only one of a topic's documents has counts for."""
_COMPLETES = 0.55
"""A phrase gives way to a longer one that is found with it this often: it is a part of that."""
_BROAD_NAME = 0.5
"""What a proper name counts for in a topic of many domains, whose subject is seldom one name."""
_MANY_DOMAINS = 4
_UNKNOWN_WEIGHT = 32
"""The weight of a word that has no vector, in the middle of the vectors' own."""
_LEAST_NEARNESS = 0.1
_FEWEST_WORDS = 2
"""A domain with no phrases is called by so many of its words, or more to tell it from others."""


class Candidate(NamedTuple):
    """A phrase, and how many of a topic's documents have it."""

    text: str
    documents: int


class _Spelled(NamedTuple):
    """The phrases that have a spelling, in the order of their hashes."""

    hashes: Ints
    texts: list[str]
    segments: Ints
    """How many segments have each."""
    shape: Floats
    capitals: Bools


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
        self._lang, self._matcher = memory.lang, matcher(memory.lang)
        self._words: dict[str, int] = {}
        self._found: dict[str, list[Candidate]] = {}
        self._telling: dict[str, list[str]] = {}
        self._titles: dict[str, str] = {}
        self._in_cut = {fold(name) for name in self._given}
        self._of_domains = self._in_cut.copy()
        self._untitled: list[str] | None = None
        self._splits_named = 0

    def is_current(self, memory: Memory) -> bool:
        """Whether the memory is as it was."""
        given = [*memory.names.values(), *memory.tree.names.values()]
        return memory.ledger is self._ledger and memory.tree is self._tree and given == self._given

    def of_domain(self, domains: "Domains", domain: "Domain") -> str:
        """A phrase that no other domain has. The larger domains choose first."""
        if self._untitled is None:
            self._untitled = [each.id for each in (*domains.largest(), *domains.waiting)]
        while domain.id not in self._titles and self._untitled:
            labels, self._untitled = self._untitled[:_AT_ONCE], self._untitled[_AT_ONCE:]
            self._choose(domains, [domains[label] for label in labels], self._of_domains)
        return self._titles[domain.id]

    def of_topic(self, domains: "Domains", topic: "Topic") -> str:
        """A phrase that no other topic has in any cut. Finer cuts keep the phrases of coarser."""
        tree = self._tree
        if topic.id not in self._titles and not self._splits_named:
            self._choose(domains, list(domains.by_size(tree.cut(1)).values()), self._in_cut)
            self._splits_named = 1
        if topic.id not in self._titles:
            for parent, halves in list(tree.splits.items())[self._splits_named - 1 :]:
                self._in_cut.discard(fold(self._titles[f"t{parent}"]))
                self._in_cut.update(fold(name) for name in self._given)
                self._choose(domains, list(domains.by_size(halves).values()), self._in_cut)
                self._splits_named += 1
                if topic.id in self._titles:
                    break
        return self._titles[topic.id]

    def phrases(self, memory: Memory, nodes: "Sequence[Domain | Topic]") -> list[list[str]]:
        """The most telling phrases of each domain or topic, none a part of another."""
        for node, candidates in zip(nodes, self._of(memory, nodes), strict=True):
            if node.id not in self._telling:
                self._telling[node.id] = self._distinct(candidates)
        return [self._telling[node.id].copy() for node in nodes]

    def phrases_in(self, rows: Sequence[Ints]) -> list[list[str]]:
        """The same for any sets of the ledger's rows."""
        return list(map(self._distinct, self._candidates(rows)))

    def _distinct(self, candidates: Sequence[Candidate]) -> list[str]:
        kept: dict[str, set[str]] = {}
        for phrase in _completed(candidates):
            words = set(fold(phrase))
            forms = words.union(*map(self._matcher.relatives, words))
            if not any(own <= forms or words <= own for own in kept.values()):
                kept[phrase] = words
            if len(kept) == _PHRASES:
                break
        return list(kept)

    def _of(self, memory: Memory, nodes: "Sequence[Domain | Topic]") -> list[list[Candidate]]:
        missing = [node for node in nodes if node.id not in self._found]
        for start in range(0, len(missing), _AT_ONCE):
            some = missing[start : start + _AT_ONCE]
            found = self._candidates([rows_of(memory, node) for node in some])
            self._found.update(zip((node.id for node in some), found, strict=True))
        return [self._found[node.id] for node in nodes]

    def _choose(
        self, domains: "Domains", nodes: "Sequence[Domain | Topic]", taken: set[tuple[str, ...]]
    ) -> None:
        for node, candidates in zip(nodes, self._of(domains.memory, nodes), strict=True):
            free = (each for each in _options(node, candidates) if not self._is_taken(each, taken))
            self._titles[node.id] = title = next(free, node.id)
            taken.add(fold(title))

    def _is_taken(self, phrase: str, taken: set[tuple[str, ...]]) -> bool:
        """Whether the phrase is, or differs from one that is by an ending."""
        words = fold(phrase)
        return words in taken or any(
            (*words[:at], form, *words[at + 1 :]) in taken
            for at, word in enumerate(words)
            for form in self._matcher.relatives(word)
        )

    @cached_property
    def _spelled(self) -> _Spelled:
        hashes = np.array(sorted(self._phrases.spellings), np.int64)
        texts = [self._phrases.spellings[hash_] for hash_ in hashes.tolist()]
        distinct, counts = np.unique(self._phrases.hashes, return_counts=True)
        shape = np.array(list(map(_shape, texts)), np.float32)
        capitals = np.array([not text.islower() for text in texts], bool)
        return _Spelled(hashes, texts, counts[distinct.searchsorted(hashes)], shape, capitals)

    def _candidates(self, rows: Sequence[Ints]) -> Iterator[list[Candidate]]:
        """For each set of rows, the phrases that most of it has and little else has, best first."""
        hashes, texts, everywhere, shape, capitals = self._spelled
        segments = np.concatenate([np.zeros(0, np.int64), *rows])
        group = np.repeat(np.arange(len(rows)), [len(each) for each in rows])
        index, rank, found = self._phrases.of(segments)
        phrase = find(hashes, found.astype(np.int64))
        index, rank, phrase = (each[phrase >= 0] for each in (index, rank, phrase))

        def summed(values: np.ndarray) -> Bags:
            return Bags.summed(group[index], phrase, values.astype(np.float32), len(rows))

        def within_group(column: np.ndarray) -> Ints:
            """A number for each distinct pair of a group and a value of the ledger's column."""
            return np.unique(group * 2**32 + column[segments], return_inverse=True)[1]

        # A document counts once for a phrase, however many of its segments repeat it.
        mention = within_group(self._ledger.document)[index] * len(texts) + phrase
        first = np.zeros(len(index), bool)
        first[np.unique(mention, return_index=True)[1]] = True
        domain = within_group(self._ledger.domain)
        say = np.bincount(domain)[domain] ** -_DAMPING
        domains = np.bincount(group[np.unique(domain, return_index=True)[1]], minlength=len(rows))
        own, documents = summed(np.ones(len(index))), summed(first).values
        broad = (domains >= _MANY_DOMAINS)[own.owner]
        score = summed(first * say[index] * _HALF_RANK / (_HALF_RANK + rank)).values
        score = score * (own.values / (everywhere[own.words] + 1)) ** _PRECISION * shape[own.words]
        score *= np.where(documents > 1, 1, _UNSHARED)
        score *= np.where(broad & capitals[own.words], _BROAD_NAME, 1)
        entries = Bags(own.bounds, np.arange(len(score)), documents)
        for best, counts in entries.strongest(score, 3 * _CANDIDATES):
            spelled = [texts[each] for each in own.words[best].tolist()]
            order = np.argsort(-score[best] * self._aptness(spelled, score[best]), kind="stable")
            yield [Candidate(spelled[at], int(counts[at])) for at in order.tolist()]

    def _aptness(self, phrases: Sequence[str], scores: Floats) -> Floats:
        """How much each phrase says of a subject, and how near it is to the sense of them all."""
        vectors = _vectors(self._lang)
        if vectors is None or not phrases:
            return np.ones(len(phrases), np.float32)
        words = [[self._word(word) for word in words_of(phrase)] or [-1] for phrase in phrases]
        ids, starts = np.concatenate(words), offsets(list(map(len, words)))[:-1]
        senses = unit(np.add.reduceat(vectors.weighted(ids).astype(np.float32), starts))
        weights = np.where(ids < 0, _UNKNOWN_WEIGHT, vectors.weights[ids])
        weight = np.maximum.reduceat(weights, starts)
        near = senses @ unit((scores * weight) @ senses)
        near = np.where(senses.any(axis=1), near, np.median(near)).clip(_LEAST_NEARNESS)
        return np.asarray(weight * near, np.float32)

    def _word(self, word: str) -> int:
        """The row of the vectors for a word or else its likely lemma, or -1."""
        if word not in self._words:
            vectors = cast(WordVectors, _vectors(self._lang))
            shorter = sorted(
                form for form in self._matcher.relatives(word) if len(form) < len(word)
            )
            found = vectors.find(
                np.array([key(each) for each in (word, *shorter[::-1])], np.uint64)
            )
            self._words[word] = int(found[np.argmax(found >= 0)])
        return self._words[word]


def _shape(phrase: str) -> float:
    """How fit a phrase is for a title, by its looks."""
    shouted = phrase.isupper() and len(phrase) > _LONGEST_ACRONYM
    return _SHOUTED if shouted else _BY_WORDS[min(phrase.count(" "), len(_BY_WORDS) - 1)]


@cache
def _vectors(lang: str) -> WordVectors | None:
    try:
        return open_shared(WordVectors.load, pack_resource(lang, "distilled"))
    except MissingResourceError:
        return None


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
