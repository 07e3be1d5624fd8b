"""Subjects: domains that begin as seed words, take the segments that fit, and grow on the best."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tesela.arrays import Floats, Ints, ranges
from tesela.keys import key
from tesela.network import Network
from tesela_domains.bags import Bag, Bags
from tesela_domains.memory import Aggregate, Memory
from tesela_domains.method import Method, Placement
from tesela_domains.profiles import Index, Profiles, Space
from tesela_domains.settings import DomainSettings
from tesela_domains.subjects import Subject
from tesela_domains.tree import Tree
from tesela_domains.units import Counts

WORDS = 600
"""How many words a subject keeps."""

_NETWORK_SHARE = 0.3
_FLOOR, _SEEDED_FLOOR = 0.7, 0.4
"""The share of `label_similarity` that is needed with no seed of the theme, and with one."""
_CHANCE = 3
"""A segment of `n` distinct words must pass its floor by this share, over the root of `n`."""
_ORDINARY = 0.7
"""A segment must be at least this share as like its subject as it is like the background."""
_CONVINCING = 2
"""So many distinct seeds give a segment its full say in what its subject learns."""
_ANCHOR = 0.45
"""What the seeds gain each time that a segment's words gain 1, so that no subject drifts."""


def plant(memory: Memory, subjects: Sequence[Subject], network: Network) -> None:
    """Put subjects in a memory that has no domains."""
    spellings = {key(word): word for subject in subjects for word in subject.seeds}
    keys = np.fromiter(spellings, np.uint64)
    memory.lexicon = memory.lexicon.counting(
        keys, np.zeros(len(keys), np.int64), 0, lambda new: [spellings[k] for k in new.tolist()]
    )
    weights = Space(memory.lexicon, network, share=0).weights
    for (number, name), _, seeds in sorted(subjects):
        rows = memory.lexicon.find(np.array([key(word) for word in seeds], np.uint64))
        memory.seeds[number] = Bag(rows, np.ones(len(rows), np.float32))
        unit = Bag(rows, memory.seeds[number].values * _ANCHOR / np.linalg.norm(weights[rows]))
        memory.put(number, Aggregate(unit, size=0))
        memory.names[number] = name
    themes = {subject.heading.number: subject.theme.number for subject in subjects}
    names = dict(subject.theme for subject in subjects)
    memory.tree = Tree.flat(themes, max(names), names)


class Seeded:
    """Gives segments to a memory's subjects, and those that fit none to another method."""

    def __init__(
        self, memory: Memory, network: Network, settings: DomainSettings, others: Method
    ) -> None:
        self.memory, self.network, self.settings, self.others = memory, network, settings, others
        self._numbers = np.fromiter(memory.seeds, np.int64)
        themes = np.array([memory.tree.theme_of[number] for number in memory.seeds])
        self._same_theme = themes[:, None] == themes
        self._themes = np.unique(themes, return_inverse=True)[1]
        seeds = Bags.of(list(memory.seeds.values()))
        order = np.argsort(seeds.words, kind="stable")
        self._seed_words, self._seed_owners = seeds.words[order], seeds.owner[order]

    def match(self, counts: Counts) -> Ints:
        """The number of the subject that each segment fits, or else of its domain, or 0."""
        space, index = self._search
        subject, _, _ = self._choose(space.foreign_profiles(counts.text, counts.keys), index)
        found = np.where(subject >= 0, self._numbers[subject], 0)
        if len(self.memory.domains) > len(self._numbers):
            found = np.where(found, found, self.others.match(counts))
        return found

    def aggregate(self, units: Sequence[Aggregate]) -> Placement:
        """Add units, whose words the lexicon has counted."""
        vars(self).pop("_search", None)
        space, index = self._index(bulk=True)
        bags = Bags.of([unit.text for unit in units])
        subject, typicality, seeds = self._choose(space.profiles(bags), index)
        say = (typicality * np.minimum(seeds, _CONVINCING)) ** 2
        taken, rest = np.flatnonzero(subject >= 0), np.flatnonzero(subject < 0)
        self._grow(bags.take(taken), subject[taken], say[taken], space)
        placed = self._numbers[subject]
        if len(rest):
            placed[rest], typicality[rest] = self.others.aggregate(
                [units[at] for at in rest.tolist()]
            )
        return Placement(placed, typicality)

    @cached_property
    def _search(self) -> tuple[Space, Index]:
        return self._index(bulk=False)

    def _index(self, *, bulk: bool) -> tuple[Space, Index]:
        """The subjects in order, and then the background."""
        memory, share = self.memory, _NETWORK_SHARE * self.settings.inferred_words
        space = Space(memory.lexicon, self.network, share=share, bulk=bulk)
        bags = [*(memory.domains[number].text for number in memory.seeds), memory.background]
        return space, Index(space.profiles(Bags.of(bags)), space)

    def _choose(self, profiles: Profiles, index: Index) -> tuple[Ints, Floats, Ints]:
        """Each segment's subject or -1, its similarity to it, and how many of its seeds it has."""
        count, bags = len(profiles), profiles.words
        subject, similarity = np.zeros(count, np.int64), np.zeros(count, np.float32)
        ordinary = np.zeros(count, np.float32)
        for block, scores in index.similarities(profiles):
            ordinary[block], scores = scores[:, -1], np.maximum(scores[:, :-1], 0)
            # A subject is backed by the others of its theme, which share its commoner words.
            squares = scores * scores
            backing = np.zeros((self._themes.max() + 1, len(scores)), np.float32)
            np.add.at(backing, self._themes, squares.T)
            subject[block] = (squares + backing[self._themes].T).argmax(axis=1)
            similarity[block] = scores[np.arange(len(scores)), subject[block]]

        edges = (self._seed_words.searchsorted(bags.words, side) for side in ("left", "right"))
        entry, seed = ranges(*edges)
        segment, owner = bags.owner[entry], self._seed_owners[seed]
        own = np.bincount(segment[owner == subject[segment]], minlength=count)
        related = np.bincount(segment[self._same_theme[owner, subject[segment]]], minlength=count)
        floor = self.settings.label_similarity * np.where(related, _SEEDED_FLOOR, _FLOOR)
        floor *= 1 + _CHANCE / np.sqrt(np.maximum(np.diff(bags.bounds), 1))
        fits = similarity >= np.maximum(floor, _ORDINARY * ordinary)
        return np.where(fits, subject, -1), similarity, own

    def _grow(self, bags: Bags, subject: Ints, say: Floats, space: Space) -> None:
        memory, count = self.memory, len(self._numbers)
        seeds = Bags.of(list(memory.seeds.values()))
        parts = [
            *(memory.domains[number].text for number in memory.seeds),
            *space.scaled(seeds, _ANCHOR * np.bincount(subject, say, count)),
            *space.scaled(bags, say),
        ]
        sums = Bags.of(parts).pooled(np.append(np.tile(np.arange(count), 2), subject), count)
        sums = sums.strongest(sums.values * space.weights[sums.words], WORDS)
        gains = np.bincount(subject, minlength=count).tolist()
        for number, (words, values), gain in zip(memory.seeds, sums, gains, strict=True):
            if gain:
                text = Bag(words[values > 0].astype(np.int32), values[values > 0])
                memory.put(number, Aggregate(text, size=memory.domains[number].size + gain))
