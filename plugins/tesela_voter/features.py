"""What the trained voters see of a mention: words at named places around it, alone and in pairs."""

import struct
import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from spacy.strings import hash_string  # type: ignore[attr-defined]

from tesela.arrays import SCATTER, Bools, Ints, Keys, offsets
from tesela.kernels import kernel
from tesela.keys import Memo, normalise
from tesela.mentions import Mentions
from tesela.text import clean

Template = tuple[str, ...]
"""The parts of one feature, each `place.attribute`. A leading `name:` pools several templates."""

_AFFIXES = ("suffix2", "suffix3", "suffix4", "prefix4")
_ATTRIBUTES = (*_AFFIXES, "shape", "word", "lemma", "tag", "number")
_pack = struct.Struct(f"<{len(_AFFIXES)}Q").pack
_INSIDE = ("head", "first_word", "second_word", "last_word", "last_word_but_one")
_WORD, _UNMODIFYING, _NOUN, _VERB = range(4)
_BEFORE, _AFTER = range(2)
_STEPS = {
    "previous_word": ("first_word", _WORD, _BEFORE),
    "second_word_before": ("previous_word", _WORD, _BEFORE),
    "next_word": ("last_word", _WORD, _AFTER),
    "second_word_after": ("next_word", _WORD, _AFTER),
    "governor": ("first_word", _UNMODIFYING, _BEFORE),
    "governor_of_governor": ("governor", _UNMODIFYING, _BEFORE),
    "follower": ("last_word", _UNMODIFYING, _AFTER),
    "follower_of_follower": ("follower", _UNMODIFYING, _AFTER),
    "verb_before": ("first_word", _VERB, _BEFORE),
    "verb_after": ("last_word", _VERB, _AFTER),
    "noun_before": ("first_word", _NOUN, _BEFORE),
    "second_noun_before": ("noun_before", _NOUN, _BEFORE),
    "noun_after": ("last_word", _NOUN, _AFTER),
    "second_noun_after": ("noun_after", _NOUN, _AFTER),
}
"""Each place outside a mention is the nearest token of some kind to one side of another place."""
_PLACES = (*_INSIDE, *_STEPS)
_OUTSIDE = 7
"""Every attribute of a place outside the sentence."""
_ASPECTS = {
    "suffix": "the ending of ",
    "prefix": "the beginning of ",
    "shape": "the look of ",
    "number": "the number of ",
    "tag": "a word like ",
    "kin": "names like ",
}
_MODIFIERS = ("DET", "ADJ", "NUM", "ADV")


def _describe(text: str) -> bytes:
    word = normalise(clean(text))
    return _pack(*map(hash_string, (word[-2:], word[-3:], word[-4:], word[:4])))


def _shape(text: str) -> str:
    """`x` for a run of small letters, `X` for a capital and `d` for a digit."""
    if text.isalpha() and text[1:].islower():
        return "Xx" if text[0].isupper() else "x"
    marks = (
        "X" if c.isupper() else "x" if c.isalpha() else "d" if c.isdigit() else c
        for c in unicodedata.normalize("NFC", text)[:20]
    )
    return "".join(
        mark * min(len(list(run)), 4 if mark in "Xd" else 1) for mark, run in groupby(marks)
    )


_affixes = Memo(_describe, (np.uint64, len(_AFFIXES)))
_shapes = Memo(lambda text: hash_string(_shape(clean(text))).to_bytes(8, "little"), "<u8")


def looks_inside(template: Template) -> bool:
    """Whether a feature depends on the mention's own words."""
    return any(part.partition(".")[0] in _INSIDE for part in template)


class _Plan(NamedTuple):
    """Template `t` has the `parts`, as (place, attribute), from `bounds[t]` up to the next."""

    salts: Keys
    bounds: Ints
    parts: Ints
    affixed: Ints
    """The places whose affixes are read."""
    shaped: Ints


@cache
def _plan(templates: tuple[Template, ...]) -> _Plan:
    salts = [hash_string(t[0] if t[0].endswith(":") else " ".join(t)) for t in templates]
    own = [[part.split(".") for part in t if not part.endswith(":")] for t in templates]
    parts = np.array([(_PLACES.index(p), _ATTRIBUTES.index(a)) for t in own for p, a in t])
    affixed, shaped = parts[:, 1] < len(_AFFIXES), parts[:, 1] == len(_AFFIXES)
    spelt = (np.unique(parts[chosen, 0]) for chosen in (affixed, shaped))
    return _Plan(np.array(salts, np.uint64), offsets([*map(len, own)]), parts, *spelt)


@cache
def _rows(places: tuple[str, ...]) -> Ints:
    return np.array([*map(_PLACES.index, places)])[:, None]


class Surroundings:
    """The places around each mention of a batch, as token indices; -1 is outside the sentence."""

    def __init__(self, mentions: Mentions) -> None:
        self._tokens = mentions.tokens
        self._places = _find_places(mentions)

    def at(self, places: tuple[str, ...], chosen: Ints) -> Ints:
        """A row of tokens for each of these places, a column for each chosen mention."""
        return self._places[_rows(places), chosen]

    def keys(self, templates: Sequence[Template], chosen: Ints) -> Keys:
        """One row of feature keys for each template, one column for each chosen mention."""
        plan, tokens, values = _plan(tuple(templates)), self._tokens, self._attributes
        places = self._places.take(chosen, axis=1)
        # Spelling is worked out only where it is looked at.
        if len(plan.affixed):
            at = (at := places[plan.affixed])[at >= 0]
            values[: len(_AFFIXES), at] = _affixes(tokens.orth[at], tokens.strings).T
        if len(plan.shaped):
            at = (at := places[plan.shaped])[at >= 0]
            values[len(_AFFIXES), at] = _shapes(tokens.orth[at], tokens.strings)
        rows = plan.salts[:, None].repeat(len(chosen), axis=1)
        _mix(values, places, plan.parts, plan.bounds, rows)
        return rows

    def describe(self, template: Template, mention: int) -> str:
        """One feature of one mention, in words; nothing if its places are all empty."""
        parts = []
        for part in template[template[0].endswith(":") :]:
            place, attribute = part.split(".")
            token = int(self._places[_PLACES.index(place), mention])
            if token < 0:
                continue
            text = self._tokens.strings[int(self._tokens.orth[token])]
            side = " before it" if token < self._places[0, mention] else " after it"
            aspect = _ASPECTS.get(attribute.rstrip("234"), "")
            parts.append(f"{aspect}“{text}”{'' if place in _INSIDE else side}")
        return " and ".join(dict.fromkeys(parts))

    @cached_property
    def _attributes(self) -> Keys:
        """A row for each of the `_ATTRIBUTES`, a column for each token and a last for none."""
        tokens, forms, lemmas = self._tokens, self._tokens.forms, self._tokens.lemmas["key"]
        table = np.empty((len(_ATTRIBUTES), len(tokens) + 1), np.uint64)
        table[:, -1], (word, lemma, tag, number) = _OUTSIDE, table[-4:, :-1]
        word[:] = np.where(forms["words"] > 0, forms["key"], tokens.orth)
        lemma[:], tag[:] = lemmas, tokens.pos.view(np.uint64) * SCATTER
        number[:] = forms["key"] != lemmas
        if len(figures := tokens.has_pos("NUM").nonzero()[0]):
            lemma[figures] = _shapes(tokens.orth[figures], tokens.strings)
        return table


@kernel
def _mix(values: Keys, places: Ints, parts: Ints, bounds: Ints, rows: Keys) -> None:
    for template in range(len(rows)):
        keys = rows[template]
        for part in range(bounds[template], bounds[template + 1]):
            tokens, value = places[parts[part, 0]], values[parts[part, 1]]
            for mention in range(len(keys)):
                keys[mention] = (keys[mention] ^ value[tokens[mention]]) * SCATTER


def _find_places(mentions: Mentions) -> Ints:
    """A row of tokens for each of the `_PLACES`."""
    tokens, word = mentions.tokens, ~mentions.tokens.forms["silent"]
    nouns, verbs = tokens.has_pos("NOUN", "PROPN"), tokens.has_pos("VERB")
    kinds = np.array([word, word & ~tokens.has_pos(*_MODIFIERS), nouns, verbs])
    nearest = np.empty((len(kinds), 2, len(tokens) + 1), np.int32)
    _find_nearest(kinds, tokens.sent_start, nearest)
    # A name is one unit; a common noun's own modifiers are part of its surroundings.
    first = np.where(mentions.proper, mentions.start, mentions.head)
    last = np.where(mentions.proper, mentions.end - 1, mentions.head)
    second = np.where(last > first, nearest[_WORD, _AFTER, first], -1)
    last_but_one = np.where(last > first, nearest[_WORD, _BEFORE, last], -1)
    places = dict(zip(_INSIDE, (mentions.head, first, second, last, last_but_one), strict=True))
    for place, (start, kind, side) in _STEPS.items():
        places[place] = nearest[kind, side].take(places[start])
    return np.array([*places.values()], np.int64)


@kernel
def _find_nearest(kinds: Bools, sent_start: Bools, nearest: NDArray[np.int32]) -> None:
    """From each token, the nearest of each kind on each side in its sentence. From -1, none."""
    count = len(sent_start)
    for kind in range(len(kinds)):
        nearest[kind, _BEFORE, count] = nearest[kind, _AFTER, count] = before = after = -1
        for token in range(count):
            nearest[kind, _BEFORE, token] = before = -1 if sent_start[token] else before
            before = token if kinds[kind, token] else before
        for token in range(count - 1, -1, -1):
            nearest[kind, _AFTER, token] = after
            after = -1 if sent_start[token] else token if kinds[kind, token] else after


_SURROUNDINGS: WeakKeyDictionary[Mentions, Surroundings] = WeakKeyDictionary()


def surroundings(mentions: Mentions) -> Surroundings:
    """A batch's surroundings, worked out once for all the voters that ask."""
    if mentions not in _SURROUNDINGS:
        _SURROUNDINGS[mentions] = Surroundings(mentions)
    return _SURROUNDINGS[mentions]
