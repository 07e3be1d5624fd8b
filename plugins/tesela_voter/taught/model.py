"""A log-linear model that starts from the pack's beliefs and moves them as the lessons ask."""

import zlib
from dataclasses import dataclass, replace

import numpy as np

from tesela.arrays import Bools, Floats, Ints, find, offsets, ranges, softmax
from tesela.evaluation import Judge
from tesela.senses import inventory
from tesela.senses.concepts import CLASSES
from tesela.senses.ontologies import Ontology
from tesela_voter.ballot import Verdict
from tesela_voter.election import without_roles
from tesela_voter.taught.clues import Clues
from tesela_voter.taught.course import UNLABELLED, Course, Weights
from tesela_voter.taught.features import (
    DENYING,
    RENAMING,
    REVISION,
    SENSES,
    Features,
    Lexicon,
    features,
    identity,
)

TRUSTS = (0.6, 0.7, 0.8, 0.9, 1.0)
"""The powers to which the pack's beliefs may be raised. It is less sure in someone else's text,
so the first is taken unless the lessons bear the pack out."""
DOUBT, DOUBT_A_LESSON = 100, 0.5
"""The log-likelihood that the lessons must gain for each unit of trust: in all, and for each."""
FLOOR, RARE_FLOOR = 0.003, 0.04
"""The belief that any taught type starts with; for a rare common noun, which could be anything."""
STEADYING = 0.3
"""The weight with which an everyday noun that has no label keeps the pack's beliefs."""
LEAST_PULL, SURE_PULL = 0.1, 0.2
"""How much probability the lessons must add to a type for it to replace the pack's answer: the
first, and the second times the probability that the answer had."""
LEAST_ALONE = 0.5
"""The probability that it needs where the pack has no answer."""

_TINY = np.float32(1e-4)


@dataclass(frozen=True)
class Ruling:
    """For each noun, the type that the lessons favour (-1 is no type), and whether it counts."""

    type: Ints
    probability: Floats
    applies: Bools
    exact: Bools
    """Whether this very noun, in this very sentence, was a lesson."""
    rare: Bools


class Model:
    """A course, read in one ontology. Its columns are the taught types, and last all the rest."""

    def __init__(self, course: Course, judge: Judge, ontology: Ontology, lexicon: Lexicon) -> None:
        """Fits the course's weights, unless they were fitted for these vectors and types."""
        self.course, self.lexicon = course, lexicon
        meanings = list(map(judge.meaning, course.labels))
        # In these tables, the last row or column stands for no type.
        self.allowed = np.array([allowed for _, allowed in meanings])
        self._principal = np.array([principal for principal, _ in meanings])
        self._types = np.unique(self._principal)
        self._column = np.full(len(ontology) + 1, len(self._types))
        self._column[self._types] = range(len(self._types))
        self._under = np.c_[ontology.under, np.arange(len(ontology) + 1) == len(ontology)]
        self._type_of, self._of_name = np.append(ontology.type_of, -1), without_roles(ontology)
        concepts = inventory()
        self.classes = np.zeros((len(ontology) + 1, len(CLASSES)), np.int64)
        """How many concepts of each WordNet class each type has."""
        np.add.at(self.classes, (ontology.type_of[: len(concepts)], concepts.class_of), 1)
        self.classes[-1] = 0
        self.class_of = np.where(
            self.classes.any(axis=1), self.classes.argmax(axis=1), len(CLASSES)
        )
        tables = self._type_of, self._principal, self.allowed
        checksum = zlib.crc32(b"".join(table.tobytes() for table in tables))
        purpose = f"{REVISION} {checksum} {lexicon.checksums}"
        if course.weights is None or course.fitted_for != purpose:
            course.weights, course.fitted_for = self._fit(), purpose
        self.weights, labelled = course.weights, course.lessons.label != UNLABELLED
        self._places = course.lessons.clues.place[labelled]
        self._labels = course.lessons.label[labelled]

    def __call__(self, clues: Clues, answer: Ints) -> Ruling:
        """Rule on some nouns, given the type that the pack gave each."""
        found, rows = features(clues, self.lexicon), np.arange(len(clues))
        types, belief = self._readings(clues)
        shares = self._shares(types, belief)
        logits = self.weights.trust * self._logits(shares, clues, found.rare)
        before = softmax(logits)
        cell, item, value = self._terms(self.weights, found)
        logits += np.bincount(cell, value * self.weights.weight[item], logits.size).reshape(
            logits.shape
        )
        # Unlike a matrix product, einsum gives each row the same bits whatever the batch.
        logits[:, :-1] += np.einsum("ij,kj->ik", found.dense, self.weights.dense)
        after = softmax(logits)
        best = after[:, :-1].argmax(axis=1)
        type_, probability = self._types[best], after[rows, best]

        # The pack's answer holds what is left to it and to the types below it.
        holds = self._part(self._under[:, answer].T, types, belief, shares)
        holds[rows, best] = 0
        needed = np.maximum((after * holds).sum(axis=1), LEAST_ALONE * (answer < 0))
        applies = (
            probability - before[rows, best]
            >= LEAST_PULL + SURE_PULL * (before * holds).sum(axis=1)
        ) & (probability > needed)

        lesson = find(self._places, clues.place)
        exact, label = lesson >= 0, self._labels[lesson]
        told = np.where(self.allowed[label, answer], answer, self._principal[label])
        type_, probability = np.where(exact, told, type_), np.where(exact, 1, probability)
        return Ruling(type_, probability, applies | exact, exact, found.rare)

    def _readings(self, clues: Clues) -> tuple[Ints, Floats]:
        """The type and belief of each reading. In a last column, what is left is for no type."""
        types = self._type_of[clues.concept]
        types = np.where(clues.proper[:, None], self._of_name[types], types)
        left = np.maximum(1 - clues.belief.sum(axis=1), 0)
        return np.c_[types, np.full(len(types), -1)], np.c_[clues.belief, left]

    def _shares(self, types: Ints, belief: Floats) -> Floats:
        """The beliefs, summed by column."""
        count, width = len(types), len(self._types) + 1
        cells = np.arange(count)[:, None] * width + self._column[types]
        summed = np.bincount(cells.ravel(), belief.ravel(), count * width)
        return summed.reshape(count, width).astype(np.float32)

    def _part(self, chosen: Bools, types: Ints, belief: Floats, shares: Floats) -> Floats:
        """How much of each column lies in the types that are `chosen` for each noun."""
        inside = self._shares(types, belief * np.take_along_axis(chosen, types, axis=1))
        rest = inside[:, -1:] / (shares[:, -1:] + _TINY)
        return np.hstack([chosen[:, self._types], rest], dtype=np.float32)

    def _logits(self, shares: Floats, clues: Clues, rare: Bools) -> Floats:
        floor = np.where(rare & ~clues.proper, RARE_FLOOR, FLOOR)
        floored = np.c_[shares[:, :-1] + floor[:, None], shares[:, -1] + _TINY]
        return np.asarray(np.log(floored), np.float32)

    def _terms(self, weights: Weights, found: Features) -> tuple[Ints, Ints, Floats]:
        """Each weight that bears on a noun, as (cell of the logits, item, feature's value)."""
        noun, slot = np.nonzero(found.values)
        feature = find(weights.keys, found.keys[noun, slot])
        known = np.flatnonzero(feature >= 0)
        owner, item = ranges(weights.bounds[feature[known]], weights.bounds[feature[known] + 1])
        cell = noun[known][owner] * (len(self._types) + 1) + weights.column[item]
        return cell, item, found.values[noun[known], slot[known]][owner]

    def _fit(self) -> Weights:
        from tesela_voter.taught.fitting import BLOCK, fit  # Annotating never imports scipy.

        lessons = self.course.lessons
        found, labelled = features(lessons.clues, self.lexicon), lessons.label != UNLABELLED
        # A noun with no label may be one that the user passed over, if it is rare or was taught.
        word = identity(lessons.clues)
        kept = labelled | ~(found.rare | np.isin(word, word[labelled]))
        lessons, found, labelled = lessons[kept], found[kept], labelled[kept]
        types, belief = self._readings(lessons.clues)
        shares, allowed = self._shares(types, belief), self.allowed[lessons.label]
        principal = self._principal[lessons.label]
        bearing = (found.values != 0) & labelled[:, None]
        renamed, denied = self._senses_meant(lessons.clues, types, principal, found.plain)
        bearing[:, RENAMING] &= renamed
        bearing[:, DENYING] &= denied
        weights = self._layout(found, bearing, self._column[principal])
        logits = self._logits(shares, lessons.clues, found.rare)
        right = self._part(allowed, types, belief, shares)
        trust = _trust(logits[labelled], right[labelled])
        weight, dense = fit(
            trust * logits,
            (self._terms(weights, found[at : at + BLOCK]) for at in range(0, len(found), BLOCK)),
            len(weights.column),
            found.dense,
            right,
            np.where(labelled, 0, STEADYING).astype(np.float32),
        )
        return replace(weights, weight=weight, dense=dense, trust=trust)

    def _senses_meant(
        self, clues: Clues, types: Ints, label: Ints, plain: Bools
    ) -> tuple[Bools, Bools]:
        """Which of a lesson's readings its label renames, and which it may bear on at all.

        `cookie` as a Document, where the pack says Software, renames that sense in any sentence.
        `cookie` as Food is another of its senses, and says nothing of the first. `apple` as Drug
        is a sense that the pack lacks, so it is left to contexts like the lesson's.
        """
        concept, senses, label = clues.concept[:, :SENSES], types[:, :SENSES], label[:, None]
        class_of = np.append(inventory().class_of, np.full(len(self._under), -1))
        akin = (self._under[senses, label] | self._under[label, senses]) & (concept >= 0)
        own = (akin & (concept >= len(CLASSES))).any(axis=1, keepdims=True)
        likeliest = np.arange(SENSES) == 0
        sure = (plain | clues.unusual)[:, None] | (class_of[concept] == self.class_of[label])
        renamed = (akin & akin[:, :1]) | (~own & likeliest & (sure | (senses < 0)))
        return renamed, akin | ~own

    def _layout(self, found: Features, bearing: Bools, column: Ints) -> Weights:
        """A feature has a weight for each type that it was seen with."""
        keys, feature = np.unique(found.keys[bearing], return_inverse=True)
        pairs = np.unique(feature * len(self._types) + column[np.nonzero(bearing)[0]])
        feature, column = np.divmod(pairs, len(self._types))
        unfitted = [np.zeros(0, np.float32)] * 3
        return Weights(keys, offsets(np.bincount(feature)), column.astype(np.int32), *unfitted)


def _trust(logits: Floats, right: Floats) -> Floats:
    """The one of the `TRUSTS` under which the pack alone explains the labels best."""

    def merit(trust: float) -> float:
        likelihood = (softmax(trust * logits) * right).sum(axis=1)
        return float(np.log(likelihood).sum()) - (DOUBT + DOUBT_A_LESSON * len(logits)) * trust

    return np.array([max(TRUSTS, key=merit)], np.float32)


def overruled(verdict: Verdict, ruling: Ruling, min_confidence: float) -> Verdict:
    """The pack's verdict, but for the nouns that the ruling applies to."""
    agreed = np.where(ruling.type == verdict.type, verdict.confidence, 0)
    confidence = np.maximum(ruling.probability, agreed)
    type_ = np.where(confidence >= min_confidence, ruling.type, -1)
    return Verdict(
        np.where(ruling.applies, type_, verdict.type),
        np.where(ruling.applies, confidence * (type_ >= 0), verdict.confidence),
    )
