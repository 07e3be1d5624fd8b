"""Apply what was taught: find the nouns that the chunker misses, and revise the pack's verdict."""

from dataclasses import replace

import numpy as np

from tesela.arrays import Bools, Ints, Keys, find
from tesela.mentions import Mentions
from tesela.senses import inventory
from tesela.tokens import Tokens
from tesela.votes import Votes
from tesela_voter.ballot import Verdict
from tesela_voter.election import OVERRIDING, Outcome
from tesela_voter.taught import TAUGHT
from tesela_voter.taught.clues import mix, observe, phrases, words
from tesela_voter.taught.course import UNLABELLED, Lessons
from tesela_voter.taught.features import identity
from tesela_voter.taught.model import Model, Ruling, overruled


def cues(tokens: Tokens, start: Ints, end: Ints) -> Keys:
    """What a missed noun is found again by: its words, and for a lone word the one before it."""
    lone = (end - start == 1) & ~tokens.sent_start[start]
    return mix(phrases(tokens, start, end), words(tokens)[np.where(lone, start - 1, -1)])


class Pupil:
    """A model at work on batches."""

    def __init__(self, model: Model, min_confidence: float) -> None:
        self.model, self.course, self._least = model, model.course, min_confidence
        lessons = model.course.lessons
        labelled = lessons.label != UNLABELLED
        missed = lessons[labelled & (lessons.cue != 0) & ~model.allowed[lessons.label, -1]]
        self._cues, self._openers = np.unique(missed.cue), np.unique(missed.clues.first)
        self._lengths = np.unique(missed.length)
        self._words = np.unique(identity(lessons.clues)[labelled])

    def complete(self, mentions: Mentions, *, head: str) -> Mentions:
        """The mentions, the missed nouns that were taught, and the rare words that are like any."""
        tokens = mentions.tokens
        at = np.flatnonzero(find(self._openers, words(tokens)[:-1]) >= 0)
        start, end = np.repeat(at, len(self._lengths)), (at[:, None] + self._lengths).ravel()
        inside = end <= tokens.bounds[tokens.doc[start] + 1]
        start, end = start[inside], end[inside]
        known = find(self._cues, cues(tokens, start, end)) >= 0
        mentions = mentions.adding(start[known], end[known], head=head)
        rare = self._overlooked(mentions)
        return mentions.adding(rare, rare + 1, head=head)

    def revise(self, outcome: Outcome) -> Outcome:
        """The outcome, with the taught types. A term list gives way only in a taught sentence."""
        clues, before = observe(outcome.mentions, outcome), outcome.verdict
        ruling = self.model(clues, before.type)
        if OVERRIDING in outcome.ballot:
            listed = outcome.ballot[OVERRIDING].mention
            ruling.applies[listed] = ruling.exact[listed]
        verdict, ruled = overruled(before, ruling, self._least), np.flatnonzero(ruling.applies)
        type_, same_word = ruling.type[ruled], find(self._words, identity(clues)[ruled]) >= 0

        def reason(vote: int) -> str:
            if ruling.exact[ruled[vote]]:
                return "you taught it in this very sentence"
            if same_word[vote]:
                return "you taught this word in another sentence"
            return "its context, meaning or spelling is like those of nouns that you taught"

        concept = np.where(type_ >= 0, type_ + len(inventory()), -1)
        votes = Votes(ruled, concept, ruling.probability[ruled], reason)
        # A page must agree with the new type, if WordNet has anything under that.
        spread = self.model.classes[verdict.type]
        agrees = np.take_along_axis(spread, outcome.classes[:, None], axis=1)[:, 0] > 0
        moved = (verdict.type != before.type) & spread.any(axis=1) & ~agrees
        return replace(
            outcome,
            ballot=outcome.ballot | {TAUGHT: votes},
            choices=outcome.choices | {TAUGHT: np.where(ruling.applies, ruling.type, -1)},
            verdict=verdict,
            classes=np.where(moved, spread.argmax(axis=1), outcome.classes),
        )

    def answers(self, lessons: Lessons, pack: Verdict) -> Ints:
        """The type that each lesson's noun would get in its text; -1 also if it is not found."""
        clues = lessons.clues
        unread = replace(clues, concept=np.full_like(clues.concept, -1), belief=clues.belief * 0)
        alone = self.model(unread, np.full(len(clues), -1))
        found = (lessons.cue == 0) | (find(self._cues, lessons.cue) >= 0)
        found |= (lessons.length == 1) & alone.rare & _earned(alone)
        return np.where(found, overruled(pack, self.model(clues, pack.type), self._least).type, -1)

    def _overlooked(self, mentions: Mentions) -> Ints:
        """The rare words that head no mention and are in no name, but earn a type unaided."""
        tokens, vectors = mentions.tokens, self.model.lexicon.vectors
        if vectors is None:
            return np.zeros(0, np.int64)
        free = (vectors.ids(tokens) < 0) & tokens.forms["alpha"]
        mention, token = mentions.members
        free[mentions.head] = free[token[mentions.proper[mention]]] = False
        at = np.flatnonzero(free)
        if not len(at):
            return at
        clues = observe(Mentions(tokens, at, at + 1, at, np.zeros(len(at), bool)))
        return at[_earned(self.model(clues, np.full(len(at), -1)))]


def _earned(ruling: Ruling) -> Bools:
    return ruling.applies & (ruling.type >= 0)
