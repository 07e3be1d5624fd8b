"""Everything that has been learned, and its store."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np

from tesela.arrays import Floats, Ints, offsets
from tesela.stores import Store, write_store
from tesela_domains.bags import EMPTY, Bag, Bags
from tesela_domains.ledger import Ledger
from tesela_domains.lexicon import Lexicon
from tesela_domains.phrases import PhraseTable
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


class Links(NamedTuple):
    """How often the segments of one domain had those of another beside them, or like them."""

    source: Ints
    target: Ints
    weight: Floats


NO_LINKS = Links(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.float32))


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
    links: Links = NO_LINKS
    documents: set[int] = field(default_factory=set)
    """The digests of the documents learned."""
    last_domain: int = 0
    shown: int = 0
    """Domains up to this number are in sight even if they have one segment."""
    themed_at: int = 0
    """How many segments had been learned when the themes were last drawn afresh."""
    namer: "Namer | None" = field(default=None, compare=False, repr=False)
    """The titles worked out so far. They are not stored."""

    def waits(self, number: int) -> bool:
        """Whether a domain is a lone segment, which is not listed until another joins it."""
        lone = self.domains[number].size == 1 and number not in self.names
        return lone and number > self.shown and len(self.documents) >= FEW_DOCUMENTS

    def put(self, number: int, domain: Aggregate) -> None:
        """Found a domain, or replace one by what it has grown into."""
        self.domains[number] = domain
        self.last_domain = max(self.last_domain, number)

    def retire(self, merged: dict[int, int]) -> None:
        """Leave the ids, names and links of some domains to those that have absorbed them."""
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
        self.links = Links(now[self.links.source], now[self.links.target], self.links.weight)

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
            "link_ends": np.array(self.links[:2], np.int32),
            "link_weights": self.links.weight,
            **self.ledger.contents(),
            **self.phrases.contents(),
            **self.tree.contents(),
        }
        for side in ("text", "inferred"):
            bags = Bags.of([getattr(domain, side) for domain in domains])
            contents[f"{side}_lengths"] = np.diff(bags.bounds)
            contents[f"{side}_words"] = bags.words.astype(np.int32)
            contents[f"{side}_values"] = bags.values
        meta = {name: getattr(self, name) for name in _SCALARS}
        write_store(Path(path), KIND, VERSION, contents, meta | {"segments": self.lexicon.segments})

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Open a store's file or folder."""
        store = Store(Path(path), KIND, VERSION)
        numbers, sizes = store["numbers"].tolist(), store["sizes"].tolist()
        domains = map(Aggregate, _bags(store, "text"), _bags(store, "inferred"), sizes)
        meta = store.meta
        if store.version == 1:
            themes = dict(zip(numbers, store["themes"].tolist(), strict=True))
            ledger, tree = Ledger.from_format_1(store), Tree.flat(themes, meta["last_theme"])
            meta = meta | {"shown": meta["last_domain"]}
        else:
            ledger, tree = Ledger.load(store), Tree.load(store)
        spellings, segments = list(store.strings("spellings")), store.meta["segments"]
        source, target = store["link_ends"].astype(np.int64)
        return cls(
            lexicon=Lexicon(store["keys"], spellings, store["frequency"], segments),
            domains=dict(zip(numbers, domains, strict=True)),
            successors=dict(store["successors"].tolist()),
            names={
                n: name for n, name in zip(numbers, store.strings("names"), strict=True) if name
            },
            tree=tree,
            ledger=ledger,
            phrases=PhraseTable.load(store)
            if store.version > 1
            else PhraseTable.blank(len(ledger)),
            links=Links(source, target, store["link_weights"]),
            documents=set(ledger.digests.tolist()) - {0},
            **{name: meta[name] for name in _SCALARS},
        )


_SCALARS = ("lang", "last_domain", "shown", "themed_at")


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)


def _bags(store: Store, side: str) -> Bags:
    return Bags(offsets(store[f"{side}_lengths"]), store[f"{side}_words"], store[f"{side}_values"])
