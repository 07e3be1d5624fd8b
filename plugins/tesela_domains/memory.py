"""Everything that has been learned, and its store."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np

from tesela.arrays import Ints
from tesela.stores import Store, write_store
from tesela_domains.bags import EMPTY, Bag, Bags
from tesela_domains.ledger import Ledger
from tesela_domains.lexicon import Lexicon
from tesela_domains.phrases import PhraseTable
from tesela_domains.sample import Sample
from tesela_domains.tree import Tree

if TYPE_CHECKING:
    from tesela_domains.naming import Namer

KIND, VERSION = "domains", 2

FEW_DOCUMENTS = 10
"""A store with fewer can be read whole, so nothing in it waits out of sight."""


class Aggregate(NamedTuple):
    """The sum of some thematic units: what is stored of a domain."""

    text: Bag
    """Rows of the lexicon, the most telling first, with their summed square-rooted counts."""
    inferred: Bag = EMPTY
    size: int = 1


@dataclass
class Memory:
    """Domains by number, with their themes. No number is ever given out twice."""

    lang: str
    lexicon: Lexicon = field(default_factory=Lexicon)
    domains: dict[int, Aggregate] = field(default_factory=dict)
    successors: dict[int, int] = field(default_factory=dict)
    """The living domain that each merged one is now part of."""
    names: dict[int, str] = field(default_factory=dict)
    tree: Tree = field(default_factory=Tree)
    ledger: Ledger = field(default_factory=Ledger)
    phrases: PhraseTable = field(default_factory=PhraseTable)
    """Those of each row of the ledger."""
    sample: Sample = field(default_factory=Sample)
    seeds: dict[int, Bag] = field(default_factory=dict)
    """Those of each domain that is a subject."""
    background: Bag = EMPTY
    """The words of text that is on no subject, such as a novel's."""
    documents: set[int] = field(default_factory=set)
    """The digests of the documents learned."""
    last_domain: int = 0
    shown: int = 0
    """Domains up to this number are in sight even if they have one segment."""
    themed_at: int = 0
    """How many segments had been learned when the themes were last drawn afresh."""
    namer: "Namer | None" = field(default=None, compare=False, repr=False)
    """The titles worked out so far. They are not stored."""

    @property
    def learned(self) -> dict[int, Aggregate]:
        """The domains that are not subjects."""
        if not self.seeds:
            return self.domains
        return {number: each for number, each in self.domains.items() if number not in self.seeds}

    def waits(self, number: int) -> bool:
        """Whether a domain is a lone segment, which is not listed until another joins it."""
        lone = (
            self.domains[number].size == 1 and number not in self.names and number not in self.seeds
        )
        return lone and number > self.shown and len(self.documents) >= FEW_DOCUMENTS

    def put(self, number: int, domain: Aggregate) -> None:
        """Found a domain, or replace one by what it has grown into."""
        self.domains[number] = domain
        self.last_domain = max(self.last_domain, number)

    def retire(self, merged: dict[int, int]) -> None:
        """Leave the ids, names and segments of some domains to those that have absorbed them."""
        if not merged:
            return
        for number, heir in merged.items():
            del self.domains[number]
            if number in self.names:
                self.names[heir] = self.names.pop(number)
        self.successors = {old: merged.get(heir, heir) for old, heir in self.successors.items()}
        self.successors |= merged
        now = np.arange(self.last_domain + 1)
        now[list(merged)] = list(merged.values())
        self.ledger = replace(self.ledger, domain=now[self.ledger.domain].astype(np.int32))
        leaves = {old: leaf for old, leaf in self.tree.leaves.items() if old not in merged}
        self.tree = replace(self.tree, leaves=leaves)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the store in one step. Equal memories give equal bytes."""
        domains = list(self.domains.values())
        contents: dict[str, Any] = {
            "keys": self.lexicon.keys,
            "spellings": self.lexicon.spellings,
            "frequency": self.lexicon.frequency,
            "numbers": _ints(self.domains),
            "names": [self.names.get(number, "") for number in self.domains],
            "sizes": _ints(domain.size for domain in domains),
            "successors": np.array(sorted(self.successors.items()), np.int64),
            "subjects": _ints(self.seeds),
            **Bags.of(list(self.seeds.values())).contents("seeds"),
            **Bags.of([self.background]).contents("background"),
            **Bags.of([domain.text for domain in domains]).contents("text"),
            **Bags.of([domain.inferred for domain in domains]).contents("inferred"),
            **self.sample.contents(),
            **self.ledger.contents(),
            **self.phrases.contents(),
            **self.tree.contents(),
        }
        meta = {name: getattr(self, name) for name in _SCALARS}
        write_store(Path(path), KIND, VERSION, contents, meta | {"segments": self.lexicon.segments})

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Open a store's file or folder."""
        store = Store(Path(path), KIND, VERSION)
        numbers, sizes = store["numbers"].tolist(), store["sizes"].tolist()
        domains = map(Aggregate, Bags.load(store, "text"), Bags.load(store, "inferred"), sizes)
        spellings, meta = list(store.strings("spellings")), store.meta
        memory = cls(
            meta["lang"],
            Lexicon(store["keys"], spellings, store["frequency"], meta["segments"]),
            dict(zip(numbers, domains, strict=True)),
            dict(store["successors"].tolist()),
            {n: name for n, name in zip(numbers, store.strings("names"), strict=True) if name},
            last_domain=meta["last_domain"],
            shown=meta.get("shown", meta["last_domain"]),
            themed_at=meta["themed_at"],
        )
        if store.version == 1:
            themes = dict(zip(numbers, store["themes"].tolist(), strict=True))
            memory.ledger = Ledger.from_format_1(store)
            memory.tree = Tree.flat(themes, meta["last_theme"])
            memory.phrases = PhraseTable.blank(len(memory.ledger))
        else:
            memory.ledger, memory.tree = Ledger.load(store), Tree.load(store)
            memory.phrases, memory.sample = PhraseTable.load(store), Sample.load(store)
            seeds = zip(store["subjects"].tolist(), Bags.load(store, "seeds"), strict=True)
            memory.seeds, (memory.background,) = dict(seeds), Bags.load(store, "background")
        memory.documents = set(memory.ledger.digests.tolist()) - {0}
        return memory


_SCALARS = ("lang", "last_domain", "shown", "themed_at")


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)
