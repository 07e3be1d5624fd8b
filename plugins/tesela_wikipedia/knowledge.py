"""The knowledge base: typed entries, the names that lead to them, and the statistical model."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Floats, Ints, Keys, offsets, ranges
from tesela.hashtables import HashIndex
from tesela.keys import loose_key
from tesela.punctuation import symbols
from tesela.senses import inventory
from tesela.stores import Store, Strings
from tesela.tokens import Tokens
from tesela_wikipedia.associations import Associations
from tesela_wikipedia.index import KeyIndex, from_planes
from tesela_wikipedia.spelling import Speller
from tesela_wikipedia.titles import split_title

KIND, VERSION = "knowledge", 2
STEPS = 255
"""Priors and certainties are stored as bytes, in this many steps."""
AFTER_PLACE = 0.03
"""The prior of a club under its town's name, against 1 for the town."""
FAME_STEPS = 25
_UNREAL = ("spiritual_being.n.01", "imaginary_being.n.01")
_FAME_UNKNOWN = 0.75
"""The fame of every page in format 1."""
_SYMBOL_BYTES = list(b"+#*&@%$.-\xc2\xe2")
"""How the UTF-8 of each symbol begins."""


class Via(IntEnum):
    """How a name leads to its entry."""

    TITLE = 0
    REDIRECT = 1
    ALIAS = 2  # another name that the lead or a catalogue gives
    LISTING = 3  # a line on a disambiguation page
    SHORTENED = 4  # the title without its article, its `Inc.` or its inflection
    SURNAME = 5
    NICKNAME = 6  # another name that a list gives


class Shape(IntEnum):
    """The bits that say how a name is written."""

    UPPER = 1  # one word, in capitals
    ORDINARY = 2  # its words are all ordinary ones too
    ENDS_LOW = 4  # its last word is in lower case
    GIVEN = 8  # a given name, whose bearers together are better known than the entry


def accent_check(strict: Keys, loose: Keys) -> NDArray[np.uint8]:
    """A byte that tells apart the spellings that share a loose key; 0 for no accents."""
    return np.where(strict == loose, 0, strict % np.uint64(255) + np.uint64(1)).astype(np.uint8)


def symbol_check(hashes: Keys) -> NDArray[np.uint8]:
    """A byte that tells apart the names that differ in `tesela.punctuation.symbols`; 0 for none."""
    return accent_check(hashes, np.zeros_like(hashes))


def of_names(concepts: Ints) -> Ints:
    """The concepts as names have them: `president` is a role, but a president is a person."""
    return np.where(_is_role()[concepts], inventory().concept("person.n.01"), concepts)


@cache
def _is_role() -> Bools:
    """Which concepts are kinds of people, and not gods or characters. The last item is for -1."""
    concepts = inventory()
    unreal = np.array([concepts.concept(name) for name in _UNREAL])
    people = concepts.class_of == concepts.concept("noun.person")
    people[: len(concepts.classes)] = False
    return np.append(people & (concepts.nearest(unreal, within_class=False) < 0), False)


def _fractions(steps: NDArray[np.uint8]) -> Floats:
    return (steps / STEPS).astype(np.float32)


@dataclass(frozen=True)
class Names:
    """Row `r` of the index leads to `entry[r]`."""

    index: KeyIndex
    entry: NDArray[np.int32]
    via: NDArray[np.uint8]
    prior: NDArray[np.uint8]
    accents: NDArray[np.uint8]
    shape: NDArray[np.uint8]
    symbols: NDArray[np.uint8]


class KnowledgeBase:
    """Entries are numbered: encyclopedia pages first, then the senses of dictionaries."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.language: str = store.meta["language"]
        self.pages: int = store.meta["pages"]
        self.capitalised_nouns: bool = store.meta.get("capitalised_nouns", False)
        self.proper: NDArray[np.bool_] = store["proper"]
        index, entry = KeyIndex.read(store, "names"), from_planes(store["names.entry"])
        if store.version > 1:
            shape, marks = store["names.shape"], store["names.symbols"]
            self.fame: Floats = store["fame"] / np.float32(FAME_STEPS)
            """From 0 to 1: see `tesela_wikipedia.stock.fame`."""
        else:
            shape = (store["names.upper"] + Shape.ORDINARY).astype(np.uint8)
            marks = self._symbols_of_titles(index, entry)
            self.fame = (np.arange(len(self)) < self.pages) * np.float32(_FAME_UNKNOWN)
        via, prior, accents = (store[f"names.{part}"] for part in ("via", "prior", "accents"))
        self.names = Names(index, entry, via, prior, accents, shape, marks)
        self.words: Keys = store["words"]
        """The keys of the lemmas in the bags, commonest first."""
        self._by_key = np.append(self.words.argsort(), -1)
        self._word_index = HashIndex(self.words[self._by_key[:-1]], bits=64)
        self.rarity: Floats = _fractions(store["words.rarity"])
        self._bag_bounds = offsets(store["bags.sizes"])
        self._bags = from_planes(store["bags"], "<u2")
        # Thousands of entries are typed alike, so each refers to one of a few verdicts.
        self._verdict: NDArray[np.int32] = from_planes(store["verdict"])
        self._concepts = from_planes(store["verdicts.concepts"]).reshape(2, -1) - 1
        self._certainty: Floats = _fractions(store["verdicts.certainty"])

    def _symbols_of_titles(self, index: KeyIndex, entry: NDArray[np.int32]) -> NDArray[np.uint8]:
        """Format 1 kept no symbols. The rows that are a page's own name take its title's."""
        ends = np.cumsum(self._store["titles.lengths"])
        at = np.flatnonzero(np.isin(self._store["titles.text"], _SYMBOL_BYTES))
        pages = np.unique(ends.searchsorted(at, side="right"))
        names = [split_title(self.title(page))[0] for page in pages.tolist()]
        marked = [(page, name) for page, name in zip(pages, names, strict=True) if symbols(name)]
        owner, row = index.rows(np.array([loose_key(name) for _, name in marked], np.uint64))
        own = entry[row] == np.array([page for page, _ in marked], np.int64)[owner]
        checks = np.zeros(len(entry), np.uint8)
        hashes = np.array([symbols(name) for _, name in marked], np.uint64)
        checks[row[own]] = symbol_check(hashes)[owner[own]]
        return checks

    @classmethod
    def load(cls, path: Path) -> Self:
        """Open a knowledge store, or the `knowledge.npz` in a folder."""
        return cls(Store(path, KIND, VERSION))

    def __len__(self) -> int:
        return len(self.proper)

    def capitals(self, tokens: Tokens) -> Bools:
        """Which tokens have a capital that they would not have as ordinary words."""
        capitalised: Bools = tokens.forms["capitalised"]
        if self.capitalised_nouns:
            capitalised = capitalised & (tokens.forms["upper"] | ~tokens.has_pos("NOUN"))
        return capitalised

    def title(self, entry: int) -> str:
        """A page's title; empty for a dictionary's sense."""
        return self._titles[entry] if entry < self.pages else ""

    def concepts(self, entries: Ints, *, paper: bool = False) -> Ints:
        """Each entry's concept, or -1; with `paper`, as the paper's order of tests gives it."""
        concepts = np.asarray(self._concepts[int(paper), self._verdict[entries]], np.int64)
        return np.where(self.proper[entries], of_names(concepts), concepts)

    def wikidata(self, entry: int) -> str:
        """The id of a page's Wikidata item, or `""`."""
        return f"Q{self._items[entry]}" if entry < self.pages and self._items[entry] else ""

    def certainty(self, entries: Ints) -> Floats:
        """How far each entry's concept can be trusted, from 0 to 1."""
        return self._certainty[self._verdict[entries]]

    def grounds(self, entry: int, *, paper: bool = False) -> str:
        """The rule that typed an entry, and the word that it fired on."""
        verdict = int(self._verdict[entry])
        return self._grounds[verdict + paper * len(self._certainty)] or self._grounds[verdict]

    def find_words(self, keys: Keys) -> Ints:
        """The place of each lemma's key in `words`, or -1."""
        return self._by_key.take(self._word_index.find(keys))

    def bags(self, entries: Ints) -> tuple[Ints, NDArray[Any]]:
        """The defining lemmas of entries that share a name, as (index into `entries`, word)."""
        owner, at = ranges(self._bag_bounds[entries], self._bag_bounds[entries + 1])
        return owner, self._bags[at]

    @cached_property
    def _items(self) -> NDArray[np.int32]:
        items = np.zeros(self.pages, np.int32)
        if "wikidata" in self._store:
            items[self._store["wikidata.known"]] = from_planes(self._store["wikidata"])
        return items

    @cached_property
    def speller(self) -> Speller:
        """The index for misspelt names."""
        return Speller.read(self._store, "spelling")

    @cached_property
    def title_words(self) -> Associations:
        """Classes by the loose keys of the words of titles."""
        return Associations.read(self._store, "title_words")

    @cached_property
    def lead_words(self) -> Associations:
        """Classes by the keys of the lemmas of leads."""
        return Associations.read(self._store, "lead_words")

    @cached_property
    def suffixes(self) -> Associations:
        """Classes by the suffixes of the heads of titles."""
        return Associations.read(self._store, "suffixes")

    @cached_property
    def _titles(self) -> Strings:
        return self._store.strings("titles")

    @cached_property
    def _grounds(self) -> Strings:
        return self._store.strings("verdicts.grounds")
