"""Domains and themes, as users read them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import filterfalse
from numbers import Integral

import numpy as np

from tesela.errors import ConfigError, MissingResourceError
from tesela.network import Network
from tesela_domains.bags import Bags
from tesela_domains.ledger import TYPICAL, Passage
from tesela_domains.memory import Aggregate, Memory
from tesela_domains.naming import namer
from tesela_domains.profiles import NETWORK_SHARE, Space, word_weights
from tesela_domains.search import find

TOP_WORDS = 30
"""How many words `words` and `inferred_words` give."""


def domain_id(number: int) -> str:
    """The label of the domain with this number; "" for 0."""
    return f"d{number}" if number else ""


def _number(label: object, prefix: str) -> int:
    """The number in an id with this prefix, or 0."""
    found = isinstance(label, str) and re.fullmatch(f"{prefix}([1-9][0-9]{{0,17}})", label)
    return int(found[1]) if found else 0


def _rename(names: dict[int, str], number: int, name: str | None) -> None:
    names.pop(number, None)
    if name and name.strip():
        names[number] = " ".join(name.split())


class Domain:
    """A narrow subject. It follows the domain as that grows or is merged."""

    def __init__(self, domains: "Domains", number: int) -> None:
        self._domains, self._memory, self._first = domains, domains.memory, number

    @property
    def id(self) -> str:
        """The label that its segments get."""
        return domain_id(self.number)

    @property
    def name(self) -> str | None:
        """What the user calls it. Assign to this to name it."""
        return self._memory.names.get(self.number)

    @name.setter
    def name(self, name: str | None) -> None:
        _rename(self._memory.names, self.number, name)

    @property
    def title(self) -> str:
        """Its name, or else a phrase from its texts that no other domain has."""
        return self.name or namer(self._memory).of_domain(self._domains, self)

    @property
    def theme_name(self) -> str | None:
        """What the user calls its theme."""
        return self._domains.node(self.theme).name

    @property
    def theme_title(self) -> str:
        """The title of its theme."""
        return self._domains.node(self.theme).title

    @property
    def size(self) -> int:
        """How many segments it was learned from."""
        return self._aggregate.size

    @property
    def theme(self) -> str:
        """The id of its broad theme."""
        return f"t{self._memory.tree.theme_of[self.number]}"

    @property
    def waiting(self) -> bool:
        """Whether it is a lone segment, which lists leave out until another joins it."""
        return self._memory.waits(self.number)

    @property
    def numbers(self) -> list[int]:
        """Its own number, as a topic gives those of its domains."""
        return [self.number]

    @property
    def domains(self) -> list["Domain"]:
        """Itself, as a topic gives its domains."""
        return [self]

    @property
    def words(self) -> list[str]:
        """The most telling words of its segments, best first."""
        return self._domains.spell(self._aggregate.text.words)

    @property
    def inferred_words(self) -> list[str]:
        """Words that the network adds: those that the paper's method kept, or else found now."""
        if len(self._aggregate.inferred.words):
            return self._domains.spell(self._aggregate.inferred.words)
        network = self._domains.network()
        if network is None:
            return []
        rows, counts = self._aggregate.text.words[:TOP_WORDS], self._aggregate.text.values
        ids = network.find(self._memory.lexicon.keys[rows])
        source, target, cohesion = network.linked(ids)
        found, index, links = np.unique(target, return_inverse=True, return_counts=True)
        score = np.bincount(index, cohesion * counts[source], len(found))
        kept = np.flatnonzero((links > 1) & ~np.isin(found, ids))
        best = kept[np.argsort(-score[kept], kind="stable")[:TOP_WORDS]]
        return [network.words[id_] for id_ in found[best].tolist()]

    @property
    def typical(self) -> list[Passage]:
        """Where its most typical segments are."""
        return self._memory.ledger.typical(self.number)

    @property
    def arrivals(self) -> list[int]:
        """For each of its segments, how many documents had been learned before."""
        ledger = self._memory.ledger
        return sorted(ledger.arrival[ledger.rows_of(self.number)].tolist())

    @property
    def number(self) -> int:
        """The number in its id."""
        return self._memory.successors.get(self._first, self._first)

    @property
    def _aggregate(self) -> Aggregate:
        return self._memory.domains[self.number]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Domain) and self._facts() == other._facts()

    def _facts(self) -> tuple[object, ...]:
        return self.id, self.name, self.theme, self.words, self.arrivals, self.typical

    def __repr__(self) -> str:
        return f"<Domain {self.id}, size {self.size}: {self.name or ', '.join(self.words[:5])}>"


class Topic:
    """A node of the hierarchy, such as a theme, with the domains that it had when asked for."""

    def __init__(self, domains: "Domains", number: int) -> None:
        self._domains, self._memory, self._tree = domains, domains.memory, domains.memory.tree
        self.number = number
        self.id = f"t{number}"

    @property
    def name(self) -> str | None:
        """What the user calls it. Assign to this to name it."""
        return self._memory.tree.names.get(self._living)

    @name.setter
    def name(self, name: str | None) -> None:
        _rename(self._memory.tree.names, self._living, name)

    @property
    def title(self) -> str:
        """Its name, or else a phrase from its texts that no other topic of any cut has."""
        living = self._domains.topic(self.number)
        return self.name or namer(self._memory).of_topic(self._domains, living)

    @property
    def numbers(self) -> list[int]:
        """The numbers of all its domains, those that wait too."""
        return [domain.number for domain in self._all]

    @cached_property
    def domains(self) -> list[Domain]:
        """Its domains that are in sight, the largest first."""
        return [domain for domain in self._all if not domain.waiting]

    @property
    def size(self) -> int:
        """How many segments it was learned from, those that wait too."""
        return sum(domain.size for domain in self._all)

    @property
    def parent(self) -> "Topic | None":
        """The broader topic that it is half of."""
        number = self._tree.parents.get(self.number)
        return None if number is None else self._domains.topic(number)

    @property
    def children(self) -> list["Topic"]:
        """Its two halves, the larger first, or none."""
        halves = self._tree.splits.get(self.number, ())
        return sorted(map(self._domains.topic, halves), key=lambda half: -half.size)

    @cached_property
    def words(self) -> list[str]:
        """The words that set its domains apart from the rest, best first."""
        lexicon = self._memory.lexicon
        bags = Bags.of([domain._aggregate.text for domain in self._all])
        total = bags.pooled(np.zeros(len(bags), np.int64), 1)
        weight = word_weights(np.ones(1, "f"), lexicon.frequency[total.words], lexicon.segments)
        return self._domains.spell(total.strongest(total.values * weight**2, TOP_WORDS).words)

    @property
    def typical(self) -> list[Passage]:
        """The most typical segment of each of its three largest domains."""
        return [passage for domain in self._all[:TYPICAL] for passage in domain.typical[:1]]

    @cached_property
    def _all(self) -> list[Domain]:
        domains = (Domain(self._domains, number) for number in self._tree.domains(self.number))
        return sorted(domains, key=lambda domain: -domain.size)

    @property
    def _living(self) -> int:
        return self._memory.tree.successors.get(self.number, self.number)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Topic) and (self.id, self.domains) == (other.id, other.domains)

    def __repr__(self) -> str:
        return f"<Topic {self.id}, size {self.size}: {self.name or ', '.join(self.words[:5])}>"


Theme = Topic
"""A theme is a topic of the cut that the learner chose."""


class Domains(Mapping[str, Domain]):
    """The domains in sight, by id. The id of one that waits, or was merged, still finds it."""

    def __init__(self, memory: Memory, network: Callable[[], Network | None]) -> None:
        """`network` is called only if inferred words are asked for."""
        self.memory, self.network = memory, network

    def __getitem__(self, label: str) -> Domain:
        number = _number(label, "d")
        if number not in self.memory.domains and number not in self.memory.successors:
            raise KeyError(label)
        return Domain(self, number)

    def __iter__(self) -> Iterator[str]:
        return map(domain_id, filterfalse(self.memory.waits, self.memory.domains))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @property
    def waiting(self) -> list[Domain]:
        """The lone segments, which come into sight when others join them."""
        return [Domain(self, number) for number in filter(self.memory.waits, self.memory.domains)]

    def largest(self) -> list[Domain]:
        """Every domain in sight, the largest first."""
        return sorted(self.values(), key=lambda domain: -domain.size)

    @property
    def themes(self) -> dict[str, Topic]:
        """The themes by id, the largest first."""
        return self.by_size(self.memory.tree.themes)

    def cut(self, count: int) -> dict[str, Topic]:
        """So many topics that share out the domains, by id, the largest first.

        There are fewer if there are fewer domains in sight. A finer cut only divides topics.
        """
        if isinstance(count, bool) or not isinstance(count, Integral) or count < 1:
            raise ConfigError(f"A number of topics is a whole number from 1 up, not {count!r}.")
        self._branch()
        return self.by_size(self.memory.tree.cut(count))

    def topic(self, number: int) -> Topic:
        """The topic with this number, or the living one that is most like it."""
        if number > self.memory.tree.last:
            self._branch()
        living = self.memory.tree.successors.get(number, number)
        if living not in self.memory.tree:
            raise KeyError(f"t{number}")
        return Topic(self, living)

    def node(self, label: str) -> Domain | Topic:
        """The domain, theme or topic with this id."""
        number = _number(label, "t")
        return self.topic(number) if number else self[label]

    def by_size(self, numbers: Iterable[int]) -> dict[str, Topic]:
        """The topics with these numbers, by id, the largest first."""
        topics = [Topic(self, number) for number in numbers]
        return {topic.id: topic for topic in sorted(topics, key=lambda topic: -topic.size)}

    def _branch(self) -> None:
        """Draw the rest of the tree if the store has only themes."""
        memory = self.memory
        if memory.domains and not memory.tree.is_whole:  # As in format 1.
            from tesela_domains.branching import draw_tree

            themes = np.array([memory.tree.theme_of[number] for number in memory.domains])
            network = self.network()
            if network is None:
                raise MissingResourceError(
                    f"Dividing a store of format 1 into topics needs a network for {memory.lang!r}."
                )
            space = Space(memory.lexicon, network, share=NETWORK_SHARE, bulk=True)
            memory.tree = draw_tree(memory, themes, space)

    def search(self, query: str) -> list[Domain]:
        """The domains that have every word of the query in some form, or its id, the best first."""
        return [domain for domain, _ in find(self, [*self.largest(), *self.waiting], query)]

    def spell(self, rows: np.ndarray) -> list[str]:
        """The first of some rows of the lexicon, as words."""
        return [self.memory.lexicon.spellings[row] for row in rows[:TOP_WORDS].tolist()]
