"""The default method: units join the domains that they fit, and the rest are clustered."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tesela.arrays import Bools, Floats, Ints
from tesela.network import Network
from tesela_domains.bags import Bag, Bags, highest
from tesela_domains.memory import Aggregate, Memory
from tesela_domains.method import Placement
from tesela_domains.profiles import NETWORK_SHARE, Index, Profiles, Space, tightness
from tesela_domains.settings import DomainSettings
from tesela_domains.units import Counts

WORDS = 200
"""How many words a domain keeps."""

MOST_WAITING = 8000
"""Past so many lone segments, the oldest join their nearest domains, which bounds the memory."""

_STORY_SIZE, _STORY_ALIKE = 3, 1.3
"""A story has so many units, this many times as alike as it takes to join a domain.
It founds a domain, though it might have joined a broader one."""
_FAMILIAR = 0.62
"""A unit that older domains account for so well is in no story, whatever else it is like."""
_STRAY = 0.7
"""A unit that would be left alone needs this share of `join_similarity` to join a new story."""
_MEMBERS_ALIKE = 1.5
"""Members are taken to be this many times as alike as it takes to join."""


class Grouping:
    """Compares profiles. The units given together are placed together, whatever their order."""

    def __init__(self, memory: Memory, network: Network, settings: DomainSettings) -> None:
        self.memory, self.network, self.settings = memory, network, settings

    def match(self, counts: Counts) -> Ints:
        """The number of the domain that each segment is most like, or 0 if it is like none."""
        found = np.zeros(len(counts.text), np.int64)
        if self.memory.learned:
            space, numbers, index = self._search
            for block, scores in index.similarities(
                space.foreign_profiles(counts.text, counts.keys)
            ):
                fits = scores.max(axis=1) >= self.settings.label_similarity
                found[block] = numbers[scores.argmax(axis=1)] * fits
        return found

    def aggregate(self, units: Sequence[Aggregate]) -> Placement:
        """Add units, whose words the lexicon has counted."""
        vars(self).pop("_search", None)
        memory, space = self.memory, self._space(bulk=True)
        numbers, domains = self._domains(space)
        sizes = np.array([domain.size for domain in memory.learned.values()])
        tight = tightness(sizes, min(_MEMBERS_ALIKE * self.settings.join_similarity, 1))
        profiles = space.profiles(Bags.of([unit.text for unit in units]))
        index = Index(domains, space)
        near, nearness = _nearest(index, profiles, tight)

        among = np.empty((len(units), len(units)), np.float32)
        for block, scores in Index(profiles, space).similarities(profiles):
            among[block] = scores
        np.fill_diagonal(among, 0)

        fits = nearness >= self.settings.join_similarity
        # How well the one or two domains that a unit fits account for it.
        known = np.linalg.norm(nearness * fits / tight[near], axis=1)
        if fits.any():
            fits[_stories(among, known, self.settings.join_similarity)] = False
        placed, typicality = np.zeros(len(units), np.int64), np.zeros(len(units), np.float32)
        joins = np.flatnonzero(fits.any(axis=1))
        if len(joins):
            placed[joins] = numbers[near[joins, 0]]
            typicality[joins] = nearness[joins, 0]
        rest = np.flatnonzero(placed == 0)
        clusters, typicality[rest] = _cluster(among, rest, self.settings.join_similarity)
        placed[rest] = memory.last_domain + 1 + clusters
        if len(numbers) and len(rest):
            floor = _STRAY * self.settings.join_similarity
            _gather_strays(among, placed, typicality, np.maximum(known, floor), memory.last_domain)

        merged = self._merges(near[fits[:, 1:2].any(axis=1), :2], domains, numbers, tight)
        successor = np.arange(max(memory.last_domain, placed.max(initial=0)) + 1)
        successor[list(merged)] = list(merged.values())
        placed = successor[placed]
        self._add(units, placed, merged, space)

        if heirs := self._overdue(space, placed):
            self._add([], placed[:0], heirs, space)
        return Placement(placed, typicality)

    def _overdue(self, space: Space, placed: Ints) -> dict[int, int]:
        """The lone segments that have waited longest, if too many wait, each with its nearest."""
        memory, learned = self.memory, self.memory.learned
        waiting = sorted({*filter(memory.waits, learned)}.difference(placed.tolist()))
        overdue = waiting[: max(len(waiting) - MOST_WAITING, 0)]
        hosts = [number for number, domain in learned.items() if domain.size > 1]
        if not (overdue and hosts):
            return {}
        ours, theirs = (Bags.of([learned[n].text for n in each]) for each in (overdue, hosts))
        nearest = Index(space.profiles(theirs), space).nearest(space.profiles(ours))
        return {number: hosts[at] for number, at in zip(overdue, nearest.tolist(), strict=True)}

    def _space(self, *, bulk: bool) -> Space:
        share = NETWORK_SHARE * self.settings.inferred_words
        return Space(self.memory.lexicon, self.network, share=share, bulk=bulk)

    def _domains(self, space: Space) -> tuple[Ints, Profiles]:
        bags = Bags.of([domain.text for domain in self.memory.learned.values()])
        return np.fromiter(self.memory.learned, np.int64), space.profiles(bags)

    @cached_property
    def _search(self) -> tuple[Space, Ints, Index]:
        space = self._space(bulk=False)
        numbers, profiles = self._domains(space)
        return space, numbers, Index(profiles, space)

    def _merges(
        self, pairs: Ints, domains: Profiles, numbers: Ints, tight: Floats
    ) -> dict[int, int]:
        """Of the pairs of domains that one unit fitted, those that have grown alike."""
        if not len(pairs):
            return {}
        pairs = np.unique(np.sort(pairs, axis=1), axis=0)
        likeness = domains.take(pairs[:, 0]).paired(domains.take(pairs[:, 1]))
        likeness *= tight[pairs].prod(axis=1)
        merged: dict[int, int] = {}
        busy: set[int] = set()
        for at in np.argsort(-likeness, kind="stable"):
            pair = numbers[pairs[at]].tolist()
            # Two names mean that the user tells the two apart.
            named = all(number in self.memory.names for number in pair)
            if (
                likeness[at] >= self.settings.join_similarity
                and not named
                and busy.isdisjoint(pair)
            ):
                heir, other = sorted(pair, key=lambda number: -self.memory.domains[number].size)
                merged[other] = heir
                busy.update(pair)
        return merged

    def _add(
        self,
        units: Sequence[Aggregate],
        placed: Ints,
        merged: dict[int, int],
        space: Space,
    ) -> None:
        memory = self.memory
        parts: dict[int, list[Aggregate]] = defaultdict(list)
        for number in sorted({*placed.tolist(), *merged.values()}):
            parts[number] += [memory.domains[number]] if number in memory.domains else []
        for number, heir in merged.items():
            parts[heir].append(memory.domains[number])
        for unit, number in zip(units, placed.tolist(), strict=True):
            parts[number].append(unit)
        group = np.repeat(np.arange(len(parts)), [len(each) for each in parts.values()])
        sums = Bags.of([part.text for each in parts.values() for part in each])
        sums = sums.pooled(group, len(parts))
        sums = sums.strongest(sums.values * space.weights[sums.words], WORDS)
        for (number, each), (words, values) in zip(parts.items(), sums, strict=True):
            # Copies, or one unchanged domain would keep a whole round's table alive.
            text = Bag(words.astype(np.int32), values.copy())
            memory.put(number, Aggregate(text, size=sum(part.size for part in each)))
        memory.retire(merged)


def _nearest(index: Index, queries: Profiles, tight: Floats) -> tuple[Ints, Floats]:
    """Each query's two nearest domains, with its mean similarity to their members."""
    shape = len(queries), min(2, len(index))
    near, nearness = np.zeros(shape, np.int64), np.zeros(shape, np.float32)
    if len(index):
        for block, scores in index.similarities(queries):
            scores *= tight
            near[block], nearness[block] = highest(scores, 2)
    return near, nearness


def _stories(among: Floats, known: Floats, threshold: float) -> Bools:
    """The units in tight clusters, in which they are more alike than older domains account for."""
    known = np.where(known < _FAMILIAR, known, np.inf)
    news = among * (among > known) * (among > known[:, None])
    cluster, _ = _cluster(news, np.arange(len(among)), min(_STORY_ALIKE * threshold, 1))
    return np.asarray(np.bincount(cluster) >= _STORY_SIZE)[cluster]


def _gather_strays(among: Floats, placed: Ints, alike: Floats, floor: Floats, last: int) -> None:
    """Move each unit that is in no new story to the one that it is most like, above its floor.

    Domains after `last` are new, and `alike` is each unit's likeness to its domain.
    """
    sizes = np.bincount(placed)
    free = (placed <= last) | (sizes[placed] < _STORY_SIZE)
    for story in last + 1 + np.flatnonzero(sizes[last + 1 :] >= _STORY_SIZE):
        likeness = among[(placed == story) & ~free].mean(axis=0)
        taken = free & (likeness > floor)
        placed[taken] = story
        floor[taken] = alike[taken] = likeness[taken]


def _cluster(among: Floats, units: Ints, threshold: float) -> tuple[Ints, Floats]:
    """Average-link clusters of some units, and each unit's mean similarity to its fellows."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    cluster, typicality = np.arange(len(units)), np.zeros(len(units), np.float32)
    paired = np.flatnonzero(among.max(axis=1)[units] >= threshold)
    if len(paired) > 1:
        alike = among[units[paired]].take(units[paired], axis=1)
        tree = linkage(np.maximum(1 - squareform(alike, checks=False), 0), "average")
        found = fcluster(tree, 1 - threshold, "distance")
        cluster[paired] = len(units) + found
        fellows = np.maximum(np.bincount(found)[found] - 1, 1)
        typicality[paired] = alike.sum(axis=1, where=found[:, None] == found) / fellows
    # The largest cluster gets the lowest number.
    _, cluster, sizes = np.unique(cluster, return_inverse=True, return_counts=True)
    return np.argsort(np.argsort(-sizes, kind="stable"))[cluster], typicality
