"""Measure teaching on lessons that it was not given."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.evaluation import Judge
from tesela_voter.ballot import Verdict
from tesela_voter.taught.course import UNLABELLED, Course
from tesela_voter.taught.marking import Marked
from tesela_voter.taught.pupil import Pupil

FOLDS = 5
ENOUGH = 1000
"""No further fold is held out once this many nouns have been."""


def examine(
    batches: Sequence[Marked], judge: Judge, pupil_of: Callable[[Course], Pupil]
) -> tuple[int, int, int]:
    """How many labelled nouns were held out, and how many were right without and with teaching.

    A fifth of the documents is held out in turn, or of the sentences if the documents are few.
    """
    course, kept = Course.merged([batch.course for batch in batches])
    lessons, labelled = course.lessons, course.lessons.label != UNLABELLED

    def gathered(column: Callable[[Marked], NDArray[Any]]) -> NDArray[Any]:
        return np.concatenate(list(map(column, batches)))[kept]

    verdict = Verdict(gathered(lambda b: b.verdict.type), gathered(lambda b: b.verdict.confidence))
    batch = np.repeat(range(len(batches)), [len(each.doc) for each in batches])[kept]
    for within in (gathered(lambda b: b.doc), gathered(lambda b: b.sentence)):
        group = np.unique(batch * (within.max() + 1) + within, return_inverse=True)[1]
        if group.max() + 1 >= FOLDS * 2:
            break
    fold = np.random.default_rng(0).permutation(group.max() + 1)[group] % FOLDS
    allowed = np.array([judge.meaning(labels)[1] for labels in course.labels])
    held_out = before = after = 0
    for number in range(FOLDS):
        asked = labelled & (fold == number)
        if held_out < ENOUGH and asked.any() and (labelled & ~asked).any():
            pupil = pupil_of(Course.joined([replace(course, lessons=lessons[fold != number])]))
            test, pack = lessons[asked], Verdict(verdict.type[asked], verdict.confidence[asked])
            held_out += len(test)
            before += int(allowed[test.label, np.where(test.cue == 0, pack.type, -1)].sum())
            after += int(allowed[test.label, pupil.answers(test, pack)].sum())
    return held_out, before, after
