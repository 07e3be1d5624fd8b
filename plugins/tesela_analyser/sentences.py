"""Find sentences from punctuation, capitals, abbreviations and layout."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from spacy.strings import StringStore

from tesela.arrays import Bools, changes
from tesela.text import clean
from tesela.text.layout import CLOSERS, QUOTES, TERMINALS, Layout, Numbering
from tesela.tokens import Tokens
from tesela_analyser.rules import SentenceRules

_FULL_STOP, _COLON = StringStore()["."], StringStore()[":"]
_LONGEST_SPEECH, _MOST_BEFORE_A_WORD = 100, 4  # Tokens.
_LONGEST_ORDINAL = 3  # Digits.
_OPENERS = "([{¿¡„‚「『（`-–—―" + QUOTES
_UNSPACED_TERMINALS = "。！？｡"
_ENUMERATOR = re.compile(r"(\d{1,3}(\.\d{1,2})*|[^\W\d]|[IVX]{1,5}|[ivx]{1,5})\.?")
_ROMAN = re.compile("(?!I$)[IVXL]+")  # A lone `I` is more often a word.
_VOWELLESS = re.compile("[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,3}")


def may_end_sentence(word: str) -> bool:
    """Whether a token ends in a terminal mark."""
    return word[-1] in TERMINALS


@dataclass(frozen=True)
class _Text:
    """The printed tokens of a batch. Few are read, so their strings are fetched on demand."""

    tokens: Tokens
    orth: Sequence[int]
    touches: Sequence[int]
    """Whether each token touches the one before."""
    opens: Sequence[int]
    """Whether each token opens a paragraph; one more item closes the last."""

    def __getitem__(self, index: int) -> str:
        return clean(self.tokens.strings[self.orth[index]])


class SentenceFinder:
    """Decides at each terminal mark whether a sentence ends there."""

    def __init__(
        self, rules: SentenceRules, openers: Collection[str], headings: Numbering | None = None
    ) -> None:
        """`openers` are the words that are capitalised only when they open a sentence."""
        self._openers, self._headings = frozenset(openers), headings
        self._leading = _spellings(rules.abbreviations)
        self._numbering = _spellings(rules.number_abbreviations)
        self._final = _spellings(rules.final_abbreviations)

    def __call__(self, tokens: Tokens, blank: Bools, terminal: Bools) -> Bools:
        """Which tokens open a sentence, given which are blank and which may end one."""
        starts = (
            Layout.of(tokens, self._headings).paragraph_start
            if blank.any()
            else changes(tokens.doc)
        )
        printed = np.flatnonzero(~blank)
        opens, touches = np.ones(len(printed) + 1, bool), np.zeros(len(printed), bool)
        opens[:-1] = starts[printed] | changes(tokens.doc[printed])
        touches[1:] = tokens.start_char[printed[1:]] == tokens.end_char[printed[:-1]]
        # A memoryview gives Python's own numbers, as a list would, and needs no copy.
        text = _Text(tokens, tokens.orth[printed].data, touches.data, opens.data)
        marks = np.flatnonzero(terminal[printed][:-1] & ~opens[1:-1])
        paragraphs = np.flatnonzero(opens)
        paragraphs = paragraphs[paragraphs.searchsorted(marks, "right") - 1]
        found, done = [0], 0
        for mark, paragraph in zip(marks.tolist(), paragraphs.tolist(), strict=True):
            if mark < done:
                continue
            if mark > max(found[-1], paragraph) + 1 and self._plainly_ends(text, mark):
                found.append(mark + 1)
                continue
            start = _skip_closers(text, mark + 1)
            done = word = _skip_openers(text, start)
            if not text.opens[word] and self._ends(
                text, max(found[-1], paragraph), mark, start, word
            ):
                found.append(start)
        starts[printed[found[1:]]] = True
        return starts

    def _plainly_ends(self, text: _Text, mark: int) -> bool:
        """The commonest case of `_ends`: a word, a full stop, a space and a capital."""
        strings, (word, sign, following) = text.tokens.strings, text.orth[mark - 1 : mark + 2]
        if sign != _FULL_STOP or text.touches[mark + 1] or not strings[following][0].isupper():
            return False
        stem = clean(strings[word])
        listed = stem in self._leading or stem in self._numbering
        return stem.isalpha() and not (listed or self._may_be_short(stem))

    def _may_be_short(self, stem: str) -> bool:
        """Whether a word may be an abbreviation that can also end a sentence."""
        return stem in self._final or _is_initials(stem) or bool(_VOWELLESS.fullmatch(stem))

    def _ends(self, text: _Text, first: int, mark: int, start: int, word: int) -> bool:
        """Whether the sentence from `first` ends at `mark`, if the next would run from `start`.

        `word` is the first token from `start` on that is no opening quote, bracket or dash.
        """
        closed = text[start - 1][-1] not in TERMINALS
        if start > mark + 2 and text[start - 1] == "." and text[start - 2][-1] not in TERMINALS:
            mark = start - 1  # The full stop after a bracket or a quotation is the one that counts.
        sign, following = text[mark], text[word]
        if sign[-1] in _UNSPACED_TERMINALS:
            return True
        if not following[0].isalnum() and following[0] not in "$€£#@":
            return False
        attached = mark > first and text.touches[mark]
        before = text[mark - 1] if attached else ""
        if mark == first and not sign[0].isalnum():
            return False
        if before in ("(", "["):
            return False
        opener = following in self._openers and not _is_initial(text, word)
        if text.touches[start] and not (opener and start == mark + 1):
            return False
        if sign.endswith(("..", "…")) or before == ".":
            return following[0].isupper() and (opener or word > start)
        if sign[-1] != ".":
            # A name after a quoted question is more often its speaker than a new subject.
            quoted = sign[-1] in "?!" and closed and word == start
            if quoted and _introduces_speech(text, first, mark):
                return not following[0].islower()
            return opener if quoted else not following[0].islower()
        stem = before if sign == "." else sign[:-1]
        if mark - (sign == ".") == first and _ENUMERATOR.fullmatch(stem):
            return False
        number = following[0].isdigit() or _ROMAN.fullmatch(following)
        if stem in self._leading or (stem in self._numbering and number):
            return False
        if sign != "." and stem.isdigit() and len(stem) > _LONGEST_ORDINAL:
            return not following[0].islower()  # A tokenizer that keeps `3.` whole keeps `1990.` so.
        if sign != "." or self._may_be_short(stem):
            return opener or (following[0].isupper() and text[start] in "¿¡")
        if following[0].islower():
            # Either a writer who does without capitals, or an abbreviation that is not listed.
            unabridged = len(stem) > 5 and stem.islower() and following.title() in self._openers
            return start == mark + 1 == word and (unabridged or _in_lower_case(text, first, mark))
        return True


def _in_lower_case(text: _Text, first: int, mark: int) -> bool:
    """Whether the first word of the sentence from `first` has no capital."""
    opening = (text[at] for at in range(first, min(mark, first + _MOST_BEFORE_A_WORD)))
    return next((word.islower() for word in opening if word[0].isalpha()), False)


def _introduces_speech(text: _Text, first: int, mark: int) -> bool:
    """Whether a colon stands between `first` and `mark`: the speaker has then been named."""
    return _COLON in text.orth[max(first, mark - _LONGEST_SPEECH) : mark]


def _skip_closers(text: _Text, at: int) -> int:
    """Pass the further marks, closing quotes and footnote numbers that go with a sentence."""
    while not text.opens[at]:
        token = text[at]
        if token[0].isalpha():
            break
        if token.isdigit() and text.touches[at] and text[at - 1] == ".":
            return at + 1
        if token.strip(TERMINALS + CLOSERS + (QUOTES if text.touches[at] else "")):
            break
        if token in "»›" and _leads_word(text, at):
            break  # Guillemets that point inwards open a quotation.
        at += 1
    return at


def _skip_openers(text: _Text, at: int) -> int:
    while not text.opens[at] and not text[at].strip(_OPENERS):
        at += 1
    return at


def _leads_word(text: _Text, at: int) -> bool:
    """Whether a token has a space before it and touches a word after it."""
    if text.touches[at] or text.opens[at + 1]:
        return False
    return bool(text.touches[at + 1]) and text[at + 1][0].isalnum()


def _is_initial(text: _Text, at: int) -> bool:
    return len(text[at]) == 1 and not text.opens[at + 1] and text[at + 1] == "."


def _is_initials(stem: str) -> bool:
    """Whether this is one capital, or letters parted by stops."""
    if len(stem) == 1:
        return stem.isupper()
    return "." in stem and all(part.isalpha() and len(part) < 3 for part in stem.split("."))


def _spellings(abbreviations: Iterable[str]) -> frozenset[str]:
    stems = [clean(entry).removesuffix(".") for entry in abbreviations]
    return frozenset([*stems, *(stem[:1].upper() + stem[1:] for stem in stems)])
