"""The `senses` and `lexicon` rule sets."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tesela.schema import Schema
from tesela.senses.concepts import inventory


def _known(name: str) -> str:
    inventory().concept(name)
    return name


ConceptName = Annotated[str, AfterValidator(_known)]
"""A WordNet class or synset in a rule file; any other name is refused on load."""


_LONGEST_WORD = 60
_SHORTEST_STEM = 3
_SHORTEST_PART = 2  # Of a compound whose parts are both known.


class WordFormation(Schema):
    """How a noun that the dictionary lacks is formed from one that it has."""

    endings: dict[str, list[str]] = Field(
        {}, description="Endings that keep a noun's sense, and what the plain noun has instead."
    )
    prefixes: list[str] = Field([], description="Beginnings that keep a noun's sense.")
    hyphenated_head: Literal["first", "last"] | None = Field(
        None, description="Which part of a hyphenated noun gives its sense."
    )
    shortest_head: int | None = Field(
        None, ge=2, description="The fewest letters in the last part of a compound written solid."
    )
    links: dict[str, list[str]] = Field(
        {},
        description="Linking elements that may end the first part of a solid compound, and what "
        "the plain noun has instead. After a known first part, a head may be of any length.",
    )
    always_linked: list[str] = Field(
        [], description="Endings of nouns that never meet a head without a linking element."
    )
    never_heads: list[str] = Field(
        [], description="Suffixes that are spelt like nouns, and head no compound."
    )
    suffixes: dict[str, str] = Field(
        {}, description="As a last resort: suffixes, each with a noun of the kind that it makes."
    )

    def base(self, word: str, known: Callable[[str], bool], *, sure: bool = False) -> str:
        """The likeliest known noun that a word in lower case comes from, or `""`.

        If it must be `sure`, a solid compound counts only when both its parts are known.
        """
        if len(word) > _LONGEST_WORD:
            return ""
        stems = [word]
        for ending in sorted(self.endings, key=len, reverse=True):
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                stems += [word.removesuffix(ending) + plain for plain in self.endings[ending]]
        bases = chain(self._derived(stems), self._linked(stems, known))
        return next(filter(known, bases if sure else chain(bases, self._last_parts(stems))), "")

    def like(self, word: str) -> str:
        """The noun that `suffixes` gives for a word's longest suffix, or `""`."""
        fitting = (end for end in self.suffixes if word[_SHORTEST_STEM:].endswith(end))
        return self.suffixes.get(max(fitting, key=len, default=""), "")

    def _derived(self, stems: list[str]) -> Iterator[str]:
        yield from stems[1:]
        for stem in stems:
            for prefix in self.prefixes:
                if stem.startswith(prefix) and len(stem) - len(prefix) > _SHORTEST_STEM:
                    yield stem.removeprefix(prefix)
            if self.hyphenated_head and "-" in stem:
                yield stem.split("-")[0 if self.hyphenated_head == "first" else -1]

    def _linked(self, stems: list[str], known: Callable[[str], bool]) -> Iterator[str]:
        """The heads that follow a known noun and a link, the longest first."""
        for first, head in self._cuts(stems, _SHORTEST_PART, _SHORTEST_PART) if self.links else ():
            nouns = (
                first.removesuffix(link) + plain
                for link, plains in self.links.items()
                if first.endswith(link) and len(first) - len(link) >= _SHORTEST_PART
                for plain in plains
            )
            if known(head) and (first in self.prefixes or any(map(known, nouns))):
                yield head

    def _last_parts(self, stems: list[str]) -> Iterator[str]:
        """The heads that are long enough to follow anything, the longest first."""
        if self.shortest_head:
            # Only where compounds are common is one also sought under an ending.
            cuts = self._cuts(
                stems if self.links else stems[:1], _SHORTEST_STEM, self.shortest_head
            )
            yield from (head for _, head in cuts)

    def _cuts(self, stems: list[str], start: int, shortest: int) -> Iterator[tuple[str, str]]:
        """Each first part of `start` letters or more, with a head of `shortest` or more."""
        unlinked = tuple(self.always_linked)
        for at in range(start, len(stems[0])):
            for stem in stems:
                first, head = stem[:at], stem[at:]
                long = len(head) >= shortest
                if long and head not in self.never_heads and not first.endswith(unlinked):
                    yield first, head


class SenseRules(Schema):
    """Senses that take precedence over the wordnets' when the dictionary is built."""

    nouns: dict[str, Annotated[list[ConceptName], Field(min_length=1)]] = Field(
        {}, description="Each noun's WordNet synsets or classes, commonest first."
    )
    spelt: dict[str, Annotated[list[ConceptName], Field(min_length=1)]] = Field(
        {},
        description="Likewise for common nouns that are known by their exact spelling, as GDP is. "
        "One that ends in a capital may take a plural s.",
    )
    formation: WordFormation = Field(
        WordFormation(), description="How to find the sense of a derived or compound noun."
    )


class Use(Schema):
    """One sense of an ambiguous noun, and how to know it."""

    sense: ConceptName = Field(description="A WordNet synset or class.")
    share: float = Field(gt=0, description="How common it is beside the noun's other senses.")
    cues: str = Field("", description="Lemmas that speak for this sense, parted by spaces.")
    examples: list[str] = Field([], description="Short sentences with the noun in this sense.")


class LexiconRules(Schema):
    """What tells the senses of ambiguous nouns apart. The context model learns from it."""

    nouns: dict[str, Annotated[list[Use], Field(min_length=1)]] = Field(
        {}, description="Each noun's senses. They take the place of its list in `senses`."
    )
