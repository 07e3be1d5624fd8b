"""File new lines under patterns that are known only by the lines that were left in them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from tesela.arrays import Floats
from tesela.patterns.cuts import Hierarchy
from tesela.patterns.likeness import Likeness
from tesela.patterns.occurrences import INDIRECT, OBJECT, SEQUEL, SUBJECT, Occurrence
from tesela.patterns.sorting import ALIKE, MAX_COMPARED, REPEATED, tells
from tesela.patterns.table import Filler, Table

ALWAYS = 0.9
"""A pattern needs a complement that so many of its lines have."""
NEW_WORD, KINDRED, STRAY = 0.1, 0.02, 0.0002
"""What one line of the same word is worth against a word of the same type, a kindred one, any."""
SUBJECT_WEIGHT = 0.4
"""A subject says less of a sense than an object or a complement does."""
_UNSEEN = 0.3  # The lines that a pattern is taken to have of something that it never showed.


def file_lines(
    examples: Sequence[Sequence[Occurrence]],
    new: Sequence[Occurrence],
    hierarchy: Hierarchy,
    likeness: Likeness,
) -> list[int | None]:
    """Naive Bayes over a line's shape and slots, among the patterns whose own slots it fits."""
    known = [line for lines in examples for line in lines]
    if not known or not new:
        return [None] * len(new)
    table = Table([*known, *new])
    sizes = np.array([len(lines) for lines in examples])
    owners, rows = (
        np.split(np.arange(len(known)), np.cumsum(sizes)[:-1]),
        np.arange(len(known), table.size),
    )
    shapes = table.shape * 2 + (table[OBJECT] >= 0)
    seen = np.array([np.bincount(shapes[own], minlength=shapes.max() + 1) for own in owners]).T
    scores = np.log(np.maximum(seen, _UNSEEN), dtype=np.float32)[shapes[rows]]
    fits = seen[shapes[rows]] > 0
    for role in (SUBJECT, OBJECT, INDIRECT, SEQUEL, *table.prepositions):
        filled = np.array([len(table.having(role, own)) for own in owners])
        if not filled.any():
            continue
        has = table[role][rows] >= 0
        slots = [_Slot(table.counts(role, own), hierarchy, likeness) for own in owners]
        ids, which = np.unique(table[role][rows[has]], return_inverse=True)
        odds = _odds(slots, [table.fillers[id_] for id_ in ids.tolist()], likeness)[which]
        weight = SUBJECT_WEIGHT if role == SUBJECT else 1
        scores[has] += weight * np.log((odds + STRAY * (filled + _UNSEEN)) / (sizes + 1))
        scores[~has] += weight * np.log((sizes - filled + _UNSEEN) / (sizes + 1))
        is_closed = np.array([slot.is_closed for slot in slots])
        needed = (filled >= ALWAYS * sizes) & (sizes >= REPEATED) & (role not in (SUBJECT, SEQUEL))
        fits[~has] &= ~needed | (role == OBJECT)
        fits[has] &= (odds > 0) | ~((role == OBJECT) | (is_closed & (filled >= ALWAYS * sizes)))
    best = np.where(fits, scores, -np.inf).argmax(axis=1).tolist()
    return [index if fits[row, index] else None for row, index in enumerate(best)]


class _Slot:
    """What one pattern's lines have in one role."""

    def __init__(self, fillers: Counter[Filler], hierarchy: Hierarchy, likeness: Likeness) -> None:
        self._hierarchy = hierarchy
        self.words: Counter[str] = Counter()
        self.untold = 0
        of_type = defaultdict(set)
        for filler, count in fillers.items():
            if not tells(filler):
                self.untold += count
                continue
            self.words[filler.word] += count
            if filler.type is not None and filler.type not in hierarchy.vague:
                of_type[filler.type].add(filler.word)
        self.is_closed = (
            len(self.words) == 1
            and self.words.total() >= REPEATED
            and all(filler.kind in ("noun", "predicate") or not tells(filler) for filler in fillers)
        )
        """Whether it has a fixed word, which no other can replace."""
        self._types = {name: len(words) for name, words in of_type.items()}
        self._by_type: dict[str | None, float] = {None: 0.0}
        common = sorted(self.words, key=lambda word: (-self.words[word], word))[:MAX_COMPARED]
        self.vectors = likeness.vectors(common * (not self.is_closed))

    def odds(self, filler: Filler) -> float:
        """In lines of the pattern, how much speaks for a filler, its vector aside."""
        if not tells(filler):
            referred = self.words[filler.antecedent] if filler.antecedent else 0
            return referred + NEW_WORD * (self.untold + _UNSEEN * (not self.is_closed))
        if self.is_closed:
            return self.words[filler.word]
        if filler.type is not None and filler.type not in self._by_type:
            self._by_type[filler.type] = sum(
                words * (NEW_WORD if name == filler.type else KINDRED)
                for name, words in sorted(self._types.items())
                if name == filler.type or self._hierarchy.are_kin(name, filler.type)
            )
        return self.words[filler.word] + self._by_type[filler.type]


def _odds(slots: list[_Slot], fillers: list[Filler], likeness: Likeness) -> Floats:
    """A row for each filler and a column for each slot. It is 0 where nothing speaks for it."""
    vectors = likeness.vectors([filler.word * (filler.kind == "noun") for filler in fillers])
    odds = np.zeros((len(fillers), len(slots)), np.float32)
    for index, slot in enumerate(slots):
        alike = (vectors @ slot.vectors.T >= ALIKE).sum(axis=1)
        odds[:, index] = np.array([slot.odds(filler) for filler in fillers]) + NEW_WORD * alike
    return odds
