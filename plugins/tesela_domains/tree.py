"""The one hierarchy of topics over the domains. Themes are one of its cuts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np

from tesela.stores import Contents, Store


@dataclass(frozen=True)
class Tree:
    """Topics by number. Each is split in two, or is a leaf that holds domains."""

    splits: dict[int, tuple[int, int]] = field(default_factory=dict)
    """The halves of each topic, in the order in which finer and finer cuts part them."""
    leaves: dict[int, int] = field(default_factory=dict)
    """The leaf that each domain is in."""
    themes: tuple[int, ...] = ()
    names: dict[int, str] = field(default_factory=dict)
    successors: dict[int, int] = field(default_factory=dict)
    """The living topic that is most like each retired one."""
    last: int = 0
    """The highest number given out."""

    def __contains__(self, topic: int) -> bool:
        return topic in self.splits or topic in self._held

    @property
    def is_whole(self) -> bool:
        """Whether one root holds every topic, and no merge has left a leaf without a domain."""
        return len(self._held) == len(self.splits) + 1

    def cut(self, count: int) -> list[int]:
        """So many topics, or all the leaves if there are fewer, that hold every domain once."""
        parted = list(self.splits)[: count - 1]
        found = [half for topic in parted for half in self.splits[topic]]
        roots = [topic for topic in (*self.splits, *self._held) if topic not in self.parents]
        return sorted({*roots, *found}.difference(parted))

    def domains(self, topic: int) -> list[int]:
        """The numbers of the domains under a topic."""
        found: list[int] = []
        pending = [topic]
        while pending:
            topic = pending.pop()
            pending += self.splits.get(topic, ())
            found += self._held.get(topic, ())
        return sorted(found)

    def covering(self, topics: Iterable[int]) -> dict[int, int]:
        """For each domain under one of some topics, that topic."""
        return {number: topic for topic in topics for number in self.domains(topic)}

    @cached_property
    def theme_of(self) -> dict[int, int]:
        """The theme of each domain."""
        return self.covering(self.themes)

    @cached_property
    def parents(self) -> dict[int, int]:
        """The topic that each is half of."""
        return {half: topic for topic, halves in self.splits.items() for half in halves}

    def contents(self) -> Contents:
        """The tree's part of a store."""
        splits = [(topic, *halves) for topic, halves in self.splits.items()]
        return {
            "tree_splits": np.array(splits, np.int32),
            "tree_leaves": np.array(sorted(self.leaves.items()), np.int32),
            "tree_themes": np.array(self.themes, np.int32),
            "tree_named": np.array(sorted(self.names), np.int32),
            "tree_names": [self.names[topic] for topic in sorted(self.names)],
            "tree_successors": np.array(sorted(self.successors.items()), np.int32),
            "tree_last": np.array([self.last]),
        }

    @classmethod
    def load(cls, store: Store) -> Self:
        """The tree in a store."""
        return cls(
            {topic: (left, right) for topic, left, right in store["tree_splits"].tolist()},
            dict(store["tree_leaves"].tolist()),
            tuple(store["tree_themes"].tolist()),
            dict(zip(store["tree_named"].tolist(), store.strings("tree_names"), strict=True)),
            dict(store["tree_successors"].tolist()),
            int(store["tree_last"][0]),
        )

    @classmethod
    def flat(cls, themes: dict[int, int], last: int, names: Mapping[int, str] = {}) -> Self:
        """Themes that are not yet joined or divided, from the theme of each domain."""
        return cls({}, themes, tuple(sorted({*themes.values()})), dict(names), {}, last)

    @cached_property
    def _held(self) -> dict[int, list[int]]:
        held = defaultdict(list)
        for number, leaf in self.leaves.items():
            held[leaf].append(number)
        return dict(held)
