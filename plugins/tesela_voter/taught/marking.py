"""Turn labelled stretches of text into lessons."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tesela.arrays import Ints
from tesela.corpus import open_source
from tesela.errors import InputError
from tesela.evaluation import GoldText, Judge
from tesela.mentions import Mentions, find_heads
from tesela.senses.ontologies import Ontology
from tesela.tokens import Tokens
from tesela_voter.ballot import Verdict
from tesela_voter.election import Outcome
from tesela_voter.taught.clues import observe
from tesela_voter.taught.course import UNLABELLED, Course, Lessons
from tesela_voter.taught.pupil import cues

_MOST_QUOTED = 40


@dataclass(frozen=True)
class Marked:
    """A batch's lessons, with the pack's verdict on each and the Doc and sentence that it is in."""

    course: Course
    verdict: Verdict
    doc: Ints
    sentence: Ints


def teachable(text: GoldText, judge: Judge) -> GoldText:
    """The text without the nouns whose labels say nothing. A label of no use is an error."""
    nouns = tuple(noun for noun in text.nouns if not judge.says_nothing(noun))
    for label in dict.fromkeys(label for noun in nouns for label in noun.labels):
        noun = next(noun for noun in nouns if label in noun.labels)
        try:
            if not judge.says_nothing(replace(noun, labels=(label,))):
                judge.meaning([label])
        except InputError as error:
            where = noun.where or _line_with(label, text.where)
            words = " ".join(text.text[noun.start : noun.end].split())[:_MOST_QUOTED]
            raise InputError(f"{where}: “{words}”: {error}") from None
    return replace(text, nouns=nouns)


def mark(
    chunks: Mentions,
    gold: Sequence[GoldText],
    elect: Callable[[Mentions], Outcome],
    ontology: Ontology,
    head: str,
) -> Marked:
    """The labelled nouns of a batch, and the others in their sentences. There must be one."""
    tokens, size = chunks.tokens, len(chunks.tokens) + 1
    start, end = _fitted(chunks, *_stretches(tokens, gold), head)
    mentions = chunks.adding(start, end, head=head)
    outcome, runs = elect(mentions), mentions.start * size + mentions.end
    given = [noun.labels for text in gold for noun in text.nouns]
    number = {labels: at for at, labels in enumerate(dict.fromkeys(given))}
    label_of = dict(zip((start * size + end).tolist(), map(number.get, given), strict=True))
    label = np.array([label_of.get(run, UNLABELLED) for run in runs.tolist()])
    missed = ~np.isin(runs, chunks.start * size + chunks.end)
    cue = cues(tokens, mentions.start, mentions.end) * missed
    lessons = Lessons(observe(mentions, outcome), label, cue, mentions.end - mentions.start)
    sentence, verdict = tokens.sentence[mentions.start], outcome.verdict
    kept = np.isin(sentence, tokens.sentence[start])
    course = Course(tokens.docs[0].lang_, ontology.name, ontology.types, [*number], lessons[kept])
    verdict = Verdict(verdict.type[kept], verdict.confidence[kept])
    return Marked(course, verdict, mentions.doc[kept], sentence[kept])


def _line_with(label: str, where: str) -> str:
    """The line that has a label, in a document that starts at `where` and may have many."""
    name, _, first = where.rpartition(":")
    if not (first.isdecimal() and Path(name).is_file()):
        return where
    value = re.compile(rf"""(?:["']|Type=(?:[^|\t]*,)?){re.escape(label)}(?:["',|]|$)""")
    with open_source(Path(name)) as source:
        found = (at for at, line in source.lines() if at >= int(first) and value.search(line))
        return f"{name}:{next(found, first)}"


def _stretches(tokens: Tokens, gold: Sequence[GoldText]) -> tuple[Ints, Ints]:
    """The tokens that each gold noun touches, less any article before it and space around it."""
    silent, article, found = tokens.forms["silent"], tokens.has_pos("DET"), []
    for text, first, last in zip(gold, tokens.bounds, tokens.bounds[1:], strict=False):
        for noun in text.nouns:
            start = first + tokens.end_char[first:last].searchsorted(noun.start, "right")
            end = first + tokens.start_char[first:last].searchsorted(noun.end)
            while start < end and silent[end - 1]:
                end -= 1
            if start >= end:
                where = noun.where or text.where
                raise InputError(f"{where}: there is no word from {noun.start} to {noun.end}.")
            inner = start
            while inner < end - 1 and (silent[inner] or article[inner]):
                inner += 1
            found.append((inner, end))
    start, end = np.array(found, np.int64).T
    return start, end


def _fitted(chunks: Mentions, start: Ints, end: Ints, head: str) -> tuple[Ints, Ints]:
    """Each stretch as the smallest chunk that covers it and has its head, if no other needs it."""
    by_head: dict[int, list[tuple[int, int]]] = {}
    for at in np.argsort(chunks.end - chunks.start, kind="stable").tolist():
        by_head.setdefault(chunks.head[at], []).append((chunks.start[at], chunks.end[at]))
    own = list(zip(start.tolist(), end.tolist(), strict=True))
    taken = set(own)
    heads = find_heads(chunks.tokens, start, end, head).tolist()
    for at, (first, last) in enumerate(own):
        covering = (run for run in by_head.get(heads[at], ()) if run[0] <= first and last <= run[1])
        if (run := next(covering, None)) and run not in taken:
            own[at] = run
    start, end = np.array(own, np.int64).T
    return start, end
