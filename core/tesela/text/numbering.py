"""The numbered headings of laws, contracts and manuals: `Article 5`, `2.1 Scope`, `FIRST.-`."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from pydantic import Field

from tesela.errors import MissingResourceError
from tesela.keys import Memo
from tesela.languages import load_rules
from tesela.schema import Schema

_SEPARATOR = r"[\s.:)\-–—]*"
_FIGURES = r"\d{1,4}(?:[.-]\d{1,4}){0,4}"
_DECIMAL = re.compile(
    rf"(?P<number>\d{{1,2}}(?:\.\d{{1,2}}){{1,4}}(?=[.\s])|(?:\d{{1,2}}|[IVX]{{1,5}})(?=[.)]\D))"
    rf"(?P<separator>{_SEPARATOR})"
)
_TITLE = re.compile(r"([^\W\d_][^\d.,:!?]{2,79})(?:\.\s?[-–—]|[.:](?=\s))\s*(?=[^\sa-zà-ÿ])")
_INITIALS = re.compile(r"\s[A-Z]{1,2}$")
_MOST_WORDS, _FEW_WORDS = 12, 5
_LONG_CLAUSE = 150
"""In a paragraph of so many characters, the first few words are a title even without capitals."""


class HeadingRules(Schema):
    """The `headings` rule set: the words that number the divisions of a law or a contract."""

    divisions: list[list[str]] = Field(
        default=[],
        description="The names of divisions, rank by rank from the widest. A number follows one.",
    )
    ordinals: list[str] = Field(
        default=[], description="Numbers that are spelt out, after a division's name or alone."
    )
    suffixes: list[str] = Field(default=[], description="What may follow a number's figures.")


class Label(NamedTuple):
    """The number that opens a paragraph, with any name of a division."""

    rank: int
    """Lower for a wider division."""
    named: bool
    """Whether a word says that this is a division, and no item of a list."""
    figure: int | None
    """The last number in it, if that is in figures."""
    end: int
    """Where what follows it starts."""

    def precedes(self, other: "Label", step: int) -> bool:
        """Whether another label may be so many places further on in the same series."""
        in_figures = self.figure is not None and other.figure is not None
        in_step = not in_figures or (other.figure or 0) - (self.figure or 0) == step
        return self.rank == other.rank and in_step


class Numbering:
    """Reads the labels of one language."""

    def __init__(self, rules: HeadingRules, stop_words: Collection[str] = ()) -> None:
        ranked = [*rules.divisions, ["§"]]
        self._ranks = {name.lower(): rank for rank, names in enumerate(ranked) for name in names}
        self._lowest, self._stop_words = len(ranked), stop_words
        openers = re.compile(rf"[\d§]|[IVX]+\b|(?:{_any(_first_words(rules))})\b")
        self.may_open = Memo(lambda token: bytes([bool(openers.match(token))]), bool)
        """Tells the tokens that may open a label from all others."""
        ordinal = rf"(?:{_any(rules.ordinals)})(?:[ -](?:{_any(rules.ordinals)}))?"
        self._division = re.compile(
            rf"(?P<name>{_any(self._ranks)})\.?\s?(?:(?<=\s)|(?=\d))"
            rf"(?P<number>(?:[A-Z]\.? ?)?{_FIGURES}(?:\.?\s?(?:{_any(rules.suffixes)})|[A-Za-z])?"
            rf"|[IVXLC]{{1,7}}(?:{_any(rules.suffixes)})?|[A-Z]|{ordinal})"
            rf"(?!\w)(?P<separator>{_SEPARATOR})"
        )
        self._ordinal = re.compile(rf"{ordinal}(?P<separator>\s?[.:–—-]{_SEPARATOR})")

    def label(self, text: str) -> Label | None:
        """The label that opens a text, unless a sentence goes on from it."""
        if text.isupper() and (rank := self._ranks.get(text.lower())) is not None:
            return Label(rank, True, None, len(text))  # The only one of its kind needs no number.
        match = self._division.match(text) or _DECIMAL.match(text) or self._ordinal.match(text)
        if match is None or text[0].islower() or re.match(r"[,;]", text[match.end() :]):
            return None
        if text[match.end() : match.end() + 1].islower():
            return None
        number = match.groupdict().get("number", "")
        last = re.search(r"\d+$", number)
        count, depth = last and int(last[0]), len(re.findall(r"\.\d", number))
        if match.re is self._division:
            rank = self._lowest + 1 + depth if depth else self._ranks[match["name"].lower()]
            return Label(rank, True, count, match.end())
        if match.re is _DECIMAL:
            return Label(self._lowest + bool(last) + depth, False, count, match.end())
        formal = match[0].isupper() or bool(re.match(r"\.\s?[-–—]", match["separator"]))
        return Label(self._lowest, formal, None, match.end())

    def stands_alone(self, paragraph: str, label: Label) -> bool:
        """Whether a whole paragraph could be a heading."""
        title = paragraph[label.end :]
        if not title:
            return label.named
        if title[-1] in ",;" or (title[-1] == ":" and not label.named):
            return False
        brief = len(title.split()) <= _MOST_WORDS and not _TITLE.match(title)
        return brief and any(map(str.isalpha, title))

    def run_in(self, opening: str, label: Label) -> int:
        """The length of the heading that opens a paragraph of text, or 0 if there is none."""
        title = _TITLE.match(opening, label.end)
        if title and not _INITIALS.search(title[1]):
            words = title[1].split()
            capitals = all(not word[0].islower() or word in self._stop_words for word in words)
            capitals &= label.named or not opening[1].islower()  # `One. Two.` only counts.
            if capitals or (len(words) <= _FEW_WORDS and len(opening) >= _LONG_CLAUSE):
                return len(title[0].rstrip()) + label.end
        parted = any(not sign.isalpha() for sign in opening[: label.end].replace(" ", ""))
        return len(opening[: label.end].rstrip()) if label.named and parted else 0


@cache
def numbering_of(lang: str) -> Numbering:
    """The numbering of a language, by its plugin's rules if it has any."""
    return read_numbering(lang, partial(load_rules, lang=lang))


def read_numbering(lang: str, rule_set: Callable[[str], HeadingRules]) -> Numbering:
    """The numbering by a component's `rule_set`, which has the user's changes."""
    from tesela.text import language_class

    rules = HeadingRules()
    with suppress(MissingResourceError):
        rules = rule_set("headings")
    return Numbering(rules, language_class(lang).Defaults.stop_words if lang else ())


def _first_words(rules: HeadingRules) -> set[str]:
    return {re.split(r"\W", name)[0] for name in chain(*rules.divisions, rules.ordinals)}


def _any(words: Collection[str]) -> str:
    """A pattern for one of these words in any case, or for nothing at all if there are none."""
    longest_first = sorted(words, key=len, reverse=True)
    return f"(?i:{'|'.join(map(re.escape, longest_first))})" if words else "(?!)"
