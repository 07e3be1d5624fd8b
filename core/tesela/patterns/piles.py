"""Lines sorted into piles, in columns that are quick to store and to count."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from tesela.patterns.database import to_json
from tesela.patterns.entries import OTHER, Line, Pattern, Slot
from tesela.patterns.groups import Filling, Group
from tesela.patterns.occurrences import OBJECT, SUBJECT, Occurrence

NO_VALUE = "(none)"

_OTHER_SLOTS = Filling(SUBJECT), Filling(OBJECT)  # Their words are where new patterns are found.

Dice = dict[str, dict[str, float]]
"""logDice, by role and word."""


class Found(NamedTuple):
    """An occurrence in an index."""

    key: str
    text: int
    occurrence: Occurrence


@dataclass
class Pile:
    """A pattern's lines, by their `texts` and `starts`, in the order that they are shown in."""

    text: str
    slots: Sequence[Filling] = ()
    texts: list[int] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    fillers: dict[str, tuple[list[str], list[int]]] = field(default_factory=dict)
    """For each role, every word that fills it and the text where it does."""
    passives: int = 0
    exploitations: int = 0
    """How many of the last lines are."""
    implicature: str = ""
    absent: Sequence[Line] = ()

    def fill(self, role: str, word: str, text: int) -> None:
        """Note one filler."""
        words, texts = self.fillers.setdefault(role, ([], []))
        words.append(word)
        texts.append(text)

    def pattern(
        self,
        total: int,
        dice: Dice,
        values: Mapping[int, str] | None,
        size: int | None,
        line_at: Callable[[int, int], Line],
    ) -> Pattern:
        """The counts, split by the texts' `values` if given, and a sample of `size` lines."""
        count = len(self.texts)
        norms = count - self.exploitations
        shown = [*range(norms)[:size], *range(norms, count if size != 0 else 0)]
        return Pattern(
            self.text,
            count,
            count / max(total, 1),
            self.passives,
            tuple(self._slot(slot, dice.get(slot.role, {}), values) for slot in self.slots),
            tuple(line_at(self.texts[index], self.starts[index]) for index in shown),
            dict(_ranked(map(values.__getitem__, self.texts))) if values else {},
            self.implicature,
            tuple(self.absent),
        )

    def _slot(
        self, slot: Filling, dice: Mapping[str, float], values: Mapping[int, str] | None
    ) -> Slot:
        words, texts = self.fillers.get(slot.role, ([], []))
        ranked, by = _ranked(words), defaultdict[str, dict[str, int]](dict)
        if values:
            pairs = Counter(zip(words, map(values.__getitem__, texts), strict=True))
            for (word, value), count in pairs.most_common():
                by[word][value] = count
        scores = {word: dice[word] for word, _ in ranked}
        return Slot(slot.role, (*slot.types,), (*ranked,), (*slot.words,), scores, dict(by))


def _ranked(items: Iterable[str]) -> list[tuple[str, int]]:
    """Commonest first, and else in alphabetical order."""
    counts = Counter(items)
    return sorted(
        [(item, counts[item]) for item in sorted(counts)], key=itemgetter(1), reverse=True
    )


class Sorting(NamedTuple):
    """All of a word's lines. The last pile is for the rest, and may be empty."""

    piles: list[Pile]
    dice: Dice

    def to_bytes(self) -> bytes:
        """As an index keeps it."""
        return zlib.compress(to_json([list(map(vars, self.piles)), self.dice]).encode(), level=1)

    @classmethod
    def from_bytes(cls, packed: bytes) -> "Sorting":
        """The inverse of `to_bytes`."""
        piles, dice = json.loads(zlib.decompress(packed))
        for pile in piles:
            pile["slots"] = [Filling(*slot) for slot in pile["slots"]]
        return cls([Pile(**pile) for pile in piles], dice)


def piles_of(
    groups: Sequence[Group],
    found: Sequence[Found],
    ancestors: Mapping[str, Sequence[str]],
    is_exploitation: Callable[[str], bool] = lambda key: False,
) -> list[Pile]:
    """A pile for each group of the lines, which are in order of key, and one for the rest."""
    rest = set(range(len(found))).difference(*(group.members for group in groups))
    piles = []
    for text, slots, members in (*groups, Group(OTHER, _OTHER_SLOTS, list(rest))):
        pile, misfits = Pile(text, slots), _misfits(slots, ancestors)
        lines = [found[index] for index in sorted(members)]
        lines.sort(key=lambda line: (is_exploitation(line.key), misfits(line.occurrence)))
        roles = {slot.role for slot in slots}
        for key, number, line in lines:
            pile.texts.append(number)
            pile.starts.append(line.start)
            pile.passives += line.passive
            pile.exploitations += is_exploitation(key)
            for argument in line.arguments:
                if argument.word and argument.role in roles:
                    pile.fill(argument.role, argument.word, number)
        piles.append(pile)
    return piles


def _misfits(
    slots: Sequence[Filling], ancestors: Mapping[str, Sequence[str]]
) -> Callable[[Occurrence], int]:
    """Counts the slots that a line does not fill as its pattern says: it is a worse example."""
    fitting = {
        slot.role: (
            {name for name, above in ancestors.items() if {name, *above} & {*slot.types}},
            set(slot.words),
        )
        for slot in slots
    }
    return lambda line: (
        len(slots)
        - sum(
            found.word in fits[1] or (found.type in fits[0] and found.kind in ("noun", "name"))
            for found in line.arguments
            if (fits := fitting.get(found.role))
        )
    )
