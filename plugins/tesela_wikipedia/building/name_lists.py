"""Bootstrap lists of first names, surnames and place words from a few seeds (section 3.2)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from tesela.keys import normalise
from tesela.senses import Dictionary
from tesela_wikipedia.building.rulebook import Rulebook

_ROUNDS = 4
_LEAST_SEEN = 2
_LEAST_PLACES = 3
_PURITY = 0.8
_LONGEST_NAME = 4


def personal(name: str, rules: Rulebook) -> tuple[str, str] | None:
    """The first and last words of a title that is shaped like a person's name."""
    words = name.split()
    if not 2 <= len(words) <= _LONGEST_NAME or "," in name:
        return None
    # With a linker in second place, it is far more often a `History of Peru` than a Joan of Arc.
    if words[1][0].isupper() and all(word[0].isupper() or word in rules.linkers for word in words):
        return normalise(words[0]), normalise(words[-1])
    return None


@dataclass(frozen=True)
class NameLists:
    """Normalised words."""

    first_names: frozenset[str]
    surnames: frozenset[str]
    place_words: frozenset[str]

    @classmethod
    def bootstrap(
        cls, names: Sequence[tuple[str, str]], rules: Rulebook, nouns: Dictionary | None = None
    ) -> Self:
        """Grow the lists over (name, class) pairs; the class is empty if no rule gave one.

        The paper takes every title. Leaving out those defined as something else keeps `San`
        and `Nueva` from becoming first names, and the lists from drifting after them. So does
        leaving out those that open with one of the `nouns`, as `Geschichte Bayerns` does.
        """
        people = (
            name
            for name, kind in names
            if kind == "noun.person" or not (kind or (nouns and name.partition(" ")[0] in nouns))
        )
        pairs = list(filter(None, (personal(name, rules) for name in people)))
        first_names = seeds = frozenset(map(normalise, rules.names.first_names))
        surnames: frozenset[str] = frozenset()
        for _ in range(_ROUNDS):
            surnames = _frequent(last for first, last in pairs if first in first_names)
            first_names = seeds | _frequent(first for first, last in pairs if last in surnames)
        return cls(first_names, surnames, _place_words(names, rules))


def _frequent(words: Iterable[str]) -> frozenset[str]:
    return frozenset(word for word, count in Counter(words).items() if count >= _LEAST_SEEN)


def _place_words(names: Sequence[tuple[str, str]], rules: Rulebook) -> frozenset[str]:
    """The heads of titles that go on with a place's name, if those titles are of places."""
    places = {normalise(name) for name, kind in names if kind == "noun.location"}
    places.update(map(normalise, rules.names.places))
    fitting: Counter[str] = Counter()
    defined: Counter[str] = Counter()
    other: Counter[str] = Counter()
    for name, kind in names:
        words = normalise(name).split()
        if len(words) > 1:
            head = words.pop(rules.head_of(words))
            if kind not in ("", "noun.location", "noun.object"):
                other[head] += 1
            elif " ".join(words[words[0] in rules.linkers :]) in places:
                fitting[head] += 1
                defined[head] += bool(kind)
    return frozenset(
        word
        for word, count in fitting.items()
        if _LEAST_PLACES <= count <= 3 * defined[word] and count >= _PURITY * (count + other[word])
    )
