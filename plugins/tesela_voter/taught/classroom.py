"""The lessons of one component: those of its store, and those that pile up in training."""

import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from tesela.component import batches
from tesela.errors import ConfigError, InputError, MissingResourceError, TeselaWarning
from tesela.evaluation import Judge, reference_types
from tesela.extensions import key_of
from tesela.senses.vectors import WordVectors
from tesela_voter.taught.course import UNLABELLED, Course
from tesela_voter.taught.features import Lexicon
from tesela_voter.taught.marking import Marked, teachable
from tesela_voter.taught.model import Model, overruled
from tesela_voter.taught.pupil import Pupil

if TYPE_CHECKING:
    from tesela_voter.component import VotingCombiner

GROWTH = 0.5
"""In training, the weights are fitted again whenever the lessons have grown by this share, which
keeps the time linear. They are always fitted before they annotate or are saved."""


class Classroom:
    """Fits a model to the lessons when one is needed."""

    def __init__(self, host: "VotingCombiner", path: Path | None, updates: list[Course]) -> None:
        """The host keeps `updates`, which outlive this. A fitted one has the store's lessons."""
        self._host, self._updates = host, updates
        self._stored = self.open(path) if path else None
        self._pupil: Pupil | None = None

    @cached_property
    def judge(self) -> Judge:
        """Reads labels in the host's ontology."""
        return Judge(self._host.ontology)

    def pupil(self) -> Pupil | None:
        """One that knows every lesson so far; None if there are none."""
        if len(self._updates) > 1 or (self._updates and self._updates[0].weights is None):
            earlier = [self._stored] if self._stored else []
            self._updates[:] = [Course.joined(earlier + self._updates)]
        course = self._updates[0] if self._updates else self._stored
        if course is None:
            self._pupil = None
        elif self._pupil is None or self._pupil.course is not course:
            self._pupil = self.pupil_of(course)
        return self._pupil

    def pupil_of(self, course: Course) -> Pupil:
        """One that knows only this course."""
        model = Model(course, self.judge, self._host.ontology, self._lexicon)
        return Pupil(model, self._host.settings.min_confidence)

    def check(self, examples: Iterable[Example]) -> None:
        """Refuse a label of no use, and warn if the types are all in the wrong place."""
        host, found, elsewhere = self._host, False, set()
        key = host.settings.spans_key
        for number, example in enumerate(examples, 1):
            for text in reference_types([example], key, number)[1]:
                found |= bool(teachable(text, self.judge).nouns)
            groups = {f"spans[{name!r}]": group for name, group in example.reference.spans.items()}
            for name, group in [*groups.items(), ("ents", example.reference.ents)]:
                elsewhere |= {name for span in group if span.label_ in host.ontology}
        if elsewhere and not found:
            warnings.warn(
                f"{host.name} learns nothing: it reads doc.spans[{key!r}], and the examples have "
                f"their types in doc.{min(elsewhere)}.",
                TeselaWarning,
                stacklevel=2,
            )

    def study(self, examples: Iterable[Example]) -> float:
        """Add the references' types to the lessons, and give the loss on them until now."""
        known, gold = reference_types(examples, self._host.settings.spans_key)
        gold, loss = [teachable(text, self.judge) for text in gold], 0.0
        texts = iter([text for text in gold if text.nouns])
        docs = [each.predicted for each, text in zip(known, gold, strict=True) if text.nouns]
        for batch in batches(self._chunked(docs)):
            marked = self._host.mark(batch, [next(texts) for _ in batch])
            loss += self._loss(marked)
            self._updates.append(marked.course)
        return loss

    def _chunked(self, docs: list[Doc]) -> Iterable[Doc]:
        """The Docs if they have their chunks, or else copies that the earlier components ran on."""
        host, nlp = self._host, self._host.nlp
        if all(key_of(doc, host.settings.chunks_key) in doc.spans for doc in docs):
            return docs
        earlier = list(takewhile(lambda item: item[1] is not host, nlp.pipeline))
        return nlp.pipe([doc.copy() for doc in docs], disable=nlp.pipe_names[len(earlier) :])

    @cached_property
    def _lexicon(self) -> Lexicon:
        def vectors(name: str) -> WordVectors | None:
            with suppress(MissingResourceError):
                return self._host.resource(name, WordVectors.load)
            return None

        return Lexicon(vectors("vectors"), vectors("distilled"))

    def _loss(self, marked: Marked) -> float:
        """What the latest weights' answers to some lessons lack of being sure and right."""
        known = len(self._pupil.course.lessons) if self._pupil else 0
        fresh = sum(len(course.lessons) for course in self._updates if course.weights is None)
        pupil = self.pupil() if fresh >= GROWTH * known else self._pupil
        lessons, verdict = marked.course.lessons, marked.verdict
        if pupil:
            verdict = overruled(verdict, pupil.model(lessons.clues, verdict.type), 0)
        allowed = np.array([self.judge.meaning(labels)[1] for labels in marked.course.labels])
        sure = np.where(verdict.type < 0, 1, verdict.confidence)
        lacking = 1 - sure * allowed[lessons.label, verdict.type]
        return float(lacking[lessons.label != UNLABELLED].sum())

    def save(self, path: Path) -> None:
        """Write every lesson so far, with its weights."""
        if pupil := self.pupil():
            pupil.course.save(path)

    def open(self, path: Path) -> Course:
        """A stored course, which must suit the host's language and ontology."""
        course, host = Course.load(path), self._host
        if course.lang != host.lang:
            raise ConfigError(f"{path}: this was taught in {course.lang!r}, not in {host.lang!r}.")
        try:
            for labels in course.labels:
                self.judge.meaning(labels)
        except InputError as error:
            raise ConfigError(
                f"{path}: this was taught in the ontology {course.ontology!r}. {error} Name the "
                "ontology that it was taught in, or teach it again in this one."
            ) from None
        return course.in_types(host.ontology.types)
