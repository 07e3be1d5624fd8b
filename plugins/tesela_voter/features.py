"""What the trained voters see of a mention: words at named places around it, alone and in pairs."""

import struct
import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import groupby
from weakref import WeakKeyDictionary

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]

from tesela.arrays import SCATTER, Bools, Ints, Keys
from tesela.keys import Memo, normalise
from tesela.mentions import Mentions
from tesela.text import clean

Template = tuple[str, ...]
"""The parts of one feature, each `place.attribute`. A leading `name:` pools several templates."""

_AFFIXES = ("suffix2", "suffix3", "suffix4", "prefix4", "shape")
_pack = struct.Struct(f"<{len(_AFFIXES)}Q").pack
_INSIDE = ("head", "first_word", "second_word", "last_word", "last_word_but_one")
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
    text = clean(text)
    word = normalise(text)
    return _pack(*map(hash_string, (word[-2:], word[-3:], word[-4:], word[:4], _shape(text))))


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


_affixes = Memo(_describe, [(name, "<u8") for name in _AFFIXES])


def looks_inside(template: Template) -> bool:
    """Whether a feature depends on the mention's own words."""
    return any(part.partition(".")[0] in _INSIDE for part in template)


@cache
def _plan(templates: tuple[Template, ...]) -> tuple[Keys, list[list[str]], list[tuple[Ints, Ints]]]:
    """Each template's salt, the distinct parts, and which part each template takes at each step."""
    salts = [hash_string(t[0] if t[0].endswith(":") else " ".join(t)) for t in templates]
    own = [[part for part in template if not part.endswith(":")] for template in templates]
    parts = list(dict.fromkeys(part for template in own for part in template))
    steps = [
        np.array([(i, parts.index(t[step])) for i, t in enumerate(own) if len(t) > step]).T
        for step in range(max(map(len, own)))
    ]
    return (
        np.array(salts, np.uint64),
        [part.split(".") for part in parts],
        [(a, b) for a, b in steps],
    )


class Surroundings:
    """The places around each mention of a batch, as token indices; -1 is outside the sentence."""

    def __init__(self, mentions: Mentions) -> None:
        self._tokens = mentions.tokens
        self._sentence = np.append(self._tokens.sentence, -1)
        self.places = self._find_places(mentions)

    def keys(self, templates: Sequence[Template], chosen: Ints) -> Keys:
        """One row of feature keys for each template, one column for each chosen mention."""
        salts, parts, steps = _plan(tuple(templates))
        places = {place: self.places[place].take(chosen) for place in {place for place, _ in parts}}
        values = np.array([self._attributes[name].take(places[place]) for place, name in parts])
        rows = np.repeat(salts[:, None], len(chosen), axis=1)
        for template, part in steps:
            rows[template] = (rows[template] ^ values[part]) * SCATTER
        return rows

    def describe(self, template: Template, mention: int) -> str:
        """One feature of one mention, in words; nothing if its places are all empty."""
        parts = []
        for part in template[template[0].endswith(":") :]:
            place, attribute = part.split(".")
            token = int(self.places[place][mention])
            if token < 0:
                continue
            text = self._tokens.strings[int(self._tokens.orth[token])]
            side = " before it" if token < self.places["head"][mention] else " after it"
            aspect = _ASPECTS.get(attribute.rstrip("234"), "")
            parts.append(f"{aspect}“{text}”{'' if place in _INSIDE else side}")
        return " and ".join(dict.fromkeys(parts))

    @cached_property
    def _attributes(self) -> dict[str, Keys]:
        tokens = self._tokens
        # Spelling is worked out only where it is looked at: in mentions, and for numbers.
        spelt = np.append(tokens.has_pos("NUM"), False)
        spelt[np.concatenate([self.places[place] for place in _INSIDE])] = True
        affixes = _affixes(tokens.orth * spelt[:-1], tokens.strings)
        word = np.where(tokens.forms["words"] > 0, tokens.forms["key"], tokens.orth)
        values = {name: affixes[name] for name in _AFFIXES} | {
            "word": word,
            "lemma": np.where(tokens.has_pos("NUM"), affixes["shape"], tokens.lemmas["key"]),
            "tag": tokens.pos.view(np.uint64) * SCATTER,
            "number": (tokens.forms["key"] != tokens.lemmas["key"]).astype(np.uint64),
        }
        table = np.full((len(values), len(tokens) + 1), _OUTSIDE, np.uint64)
        table[:, :-1] = list(values.values())
        return dict(zip(values, table, strict=True))

    def _find_places(self, mentions: Mentions) -> dict[str, Ints]:
        tokens = self._tokens
        word = ~tokens.forms["silent"]
        modifier = tokens.has_pos(*_MODIFIERS)
        noun, verb = tokens.has_pos("NOUN", "PROPN"), tokens.has_pos("VERB")
        before, after = self._steps(word)
        # A name is one unit; a common noun's own modifiers are part of its surroundings.
        first = np.where(mentions.proper, mentions.start, mentions.head)
        last = np.where(mentions.proper, mentions.end - 1, mentions.head)
        past_before, past_after = self._steps(word & ~modifier)
        noun_before, noun_after = self._steps(noun)
        verb_before, verb_after = self._steps(verb)
        governor, follower = past_before[first], past_after[last]
        return {
            "head": mentions.head,
            "first_word": first,
            "second_word": np.where(last > first, after[first], -1),
            "last_word": last,
            "last_word_but_one": np.where(last > first, before[last], -1),
            "previous_word": before[first],
            "second_word_before": before[before[first]],
            "next_word": after[last],
            "second_word_after": after[after[last]],
            "governor": governor,
            "governor_of_governor": past_before[governor],
            "follower": follower,
            "follower_of_follower": past_after[follower],
            "verb_before": verb_before[first],
            "verb_after": verb_after[last],
            "noun_before": noun_before[first],
            "second_noun_before": noun_before[noun_before[first]],
            "noun_after": noun_after[last],
            "second_noun_after": noun_after[noun_after[last]],
        }

    def _steps(self, wanted: Bools) -> tuple[Ints, Ints]:
        """From each token, the nearest wanted one before it and after it in its sentence."""
        places, passed = np.append(wanted.nonzero()[0], -1), wanted.cumsum()
        nearest = np.full((2, len(wanted) + 1), -1)
        nearest[:, :-1] = places.take([passed - wanted - 1, passed])
        nearest[self._sentence.take(nearest) != self._sentence] = -1
        return nearest[0], nearest[1]


_SURROUNDINGS: WeakKeyDictionary[Mentions, Surroundings] = WeakKeyDictionary()


def surroundings(mentions: Mentions) -> Surroundings:
    """A batch's surroundings, worked out once for all the voters that ask."""
    if mentions not in _SURROUNDINGS:
        _SURROUNDINGS[mentions] = Surroundings(mentions)
    return _SURROUNDINGS[mentions]
