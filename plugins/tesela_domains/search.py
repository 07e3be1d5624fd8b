"""Find topics by their words, names and ids. `search.js` is this ranking for the page."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from pydantic import Field

from tesela.errors import ConfigError, MissingResourceError
from tesela.languages import load_rules
from tesela.schema import Schema

if TYPE_CHECKING:
    from tesela_domains.domains import Domain, Domains, Topic

_Node = TypeVar("_Node", bound="Domain | Topic")

EXACT, INFLECTED, BEGUN = 4, 3, 1
"""What a word counts for if it is the one sought, a form of it, or only begins with it."""

OWN_ID = 1000
"""An entry's own id outweighs any word, in an entry of any size."""

SHORTEST_STEM = 2
"""An ending is changed only after so many letters."""

_WORD = re.compile(r"[^\W_]+")
_LIGATURES = str.maketrans({"ß": "ss", "œ": "oe", "æ": "ae"})


class Inflections(Schema):
    """The `inflections` rule set: how a search gets from a word's forms to its lemma."""

    endings: dict[str, list[str]] = Field(
        description="For each ending of a lemma, or none, the endings that its forms have instead."
    )
    irregular: dict[str, list[str]] = Field(default={}, description="Lemmas and their forms.")


class Entry(NamedTuple):
    """What a search knows of a topic."""

    ids: Sequence[str]
    """Its own, and any other that should find it. They match only whole."""
    terms: Sequence[str]
    """Names, words and phrases, the most telling first."""
    size: int


class Hit(NamedTuple):
    """An entry that a search found."""

    entry: int
    words: frozenset[str]
    """The ids and folded words of the entry that matched."""


@lru_cache(maxsize=2**16)
def fold(text: str) -> tuple[str, ...]:
    """The words of a text, without case or accents."""
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return tuple(_WORD.findall(text.lower().translate(_LIGATURES)))


@dataclass(frozen=True)
class Matcher:
    """What a search knows of a language, all of it folded."""

    endings: list[tuple[str, str]]
    """Pairs of a form's ending and its lemma's."""
    irregular: list[tuple[str, str]]
    stop_words: list[str]

    def relatives(self, word: str) -> set[str]:
        """What might be the word's lemma or, if it is one, its forms. Most are no words at all."""
        found = {
            word[:cut] + new
            for cut in range(SHORTEST_STEM, len(word) + 1)
            for new in self._swaps.get(word[cut:], ())
        }
        return found.union(*(pair for pair in self.irregular if word in pair))

    @cached_property
    def _swaps(self) -> dict[str, list[str]]:
        swaps = defaultdict(list)
        for form, lemma in self.endings:
            swaps[form].append(lemma)
            swaps[lemma].append(form)
        return swaps

    def rank(self, entries: Iterable[Entry], query: str) -> list[Hit]:
        """The entries that have every word of the query, stop words aside, the best first.

        Each word scores by how well it matches and how early the term stands. The sum is
        multiplied by the fourth root of the entry's size.
        """
        wanted = {word: self.relatives(word) for word in fold(query)}
        if not wanted:
            raise ConfigError(f"The search {query!r} has no word in it.")
        needed = wanted.keys() - self.stop_words or wanted.keys()
        scored = []
        for index, entry in enumerate(entries):
            words = [(at, word) for at, term in enumerate(entry.terms) for word in fold(term)]
            total, matched = 0.0, set()
            for sought, relatives in wanted.items():
                scores = [
                    (worth / (at + 2), word)
                    for at, word in words
                    if (worth := _worth(word, sought, relatives))
                    and (sought in needed or worth == EXACT)
                ]
                if sought in entry.ids:
                    scores.append((OWN_ID if sought == entry.ids[0] else 1, sought))
                if not scores and sought in needed:
                    break
                total += max(scores, default=(0, ""))[0]
                matched |= {word for _, word in scores}
            else:
                scored.append((-total * sqrt(sqrt(entry.size)), index, frozenset(matched)))
        return [Hit(index, words) for _, index, words in sorted(scored)]


def find(
    domains: "Domains", nodes: Sequence[_Node], query: str
) -> list[tuple[_Node, frozenset[str]]]:
    """Those of some domains or topics that a query finds, each with the words that matched."""
    hits = matcher(domains.memory.lang).rank(entries(domains, nodes), query)
    return [(nodes[entry], words) for entry, words in hits]


def entries(domains: "Domains", nodes: "Sequence[Domain | Topic]") -> list[Entry]:
    """What finds each: its ids old and new, title, words and phrases, and its theme."""
    from tesela_domains.naming import namer

    memory, former = domains.memory, defaultdict(list)
    for prefix, successors in (("d", memory.successors), ("t", memory.tree.successors)):
        for old, heir in successors.items():
            former[f"{prefix}{heir}"].append(f"{prefix}{old}")
    phrases = namer(memory).phrases(memory, nodes)
    found = []
    for node, own in zip(nodes, phrases, strict=True):
        ids, terms = [node.id, *former[node.id]], [node.title, *node.words, *own]
        if theme := getattr(node, "theme", None):
            ids.append(theme)
            terms.append(getattr(node, "theme_name", None) or "")
        found.append(Entry(ids, list(filter(None, terms)), node.size))
    return found


def _worth(word: str, sought: str, relatives: set[str]) -> int:
    if word == sought:
        return EXACT
    return INFLECTED if word in relatives else BEGUN if word.startswith(sought) else 0


@cache
def matcher(lang: str) -> Matcher:
    """The matcher of a language. With no `inflections` rule set, words match by their start."""
    from spacy.util import get_lang_class

    try:
        rules = load_rules("inflections", lang)
    except MissingResourceError:
        rules = Inflections(endings={})
    try:
        stop_words = get_lang_class(lang).Defaults.stop_words
    except ImportError:
        stop_words = set()

    def pairs(table: dict[str, list[str]]) -> list[tuple[str, str]]:
        written = ((form, lemma) for lemma, forms in table.items() for form in forms)
        return [("".join(fold(form)), "".join(fold(lemma))) for form, lemma in written]

    folded = {word for each in stop_words for word in fold(each)}
    return Matcher(pairs(rules.endings), pairs(rules.irregular), sorted(folded))
