"""The `tesela_domains` component."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Self, cast

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from tesela.arrays import Ints
from tesela.component import Component, batches
from tesela.errors import ConfigError, MissingResourceError, PipelineError, TeselaWarning
from tesela.extensions import COHESIVE
from tesela.languages import load_rules, pack_resource
from tesela.network import Network
from tesela.tokens import Tokens
from tesela_domains import learning
from tesela_domains.dates import read_dates
from tesela_domains.domains import Domains, Topic, domain_id
from tesela_domains.folder import locked, open_memory, store_file
from tesela_domains.grouping import Grouping
from tesela_domains.memory import Memory
from tesela_domains.method import Method
from tesela_domains.paper import Aggregation
from tesela_domains.seeding import Seeded, plant
from tesela_domains.settings import DomainSettings
from tesela_domains.subjects import Subjects
from tesela_domains.units import Reading, UnitReader


class DomainLearner(Component[DomainSettings]):
    """Labels segments with domains. Only `learn`, `reset` and naming change the domains."""

    learned = ("resource.domains",)

    def __init__(self, nlp: Language, name: str, settings: DomainSettings) -> None:
        super().__init__(nlp, name, settings)
        # No cached property: what is learned must be pickled with the component.
        self._memory: Memory | None = None
        self._missing: str | None = None

    @property
    def memory(self) -> Memory:
        """All that has been learned: at first the configured store, or else the pack's."""
        if self._memory is None:
            try:
                self._memory = self.resource("domains", self._open, shared=False)
            except MissingResourceError:
                self._memory = Memory(self.lang)
                self._missing = (
                    f"{self.name}: the plugin for {self.lang!r} has no starter domains, so "
                    "segments get no label. Learn some with `tesela learn` or `learn(docs)`."
                )
        return self._memory

    @property
    def domains(self) -> Domains:
        """The domains by id."""
        return Domains(self.memory, lambda: self.network if self.settings.inferred_words else None)

    @property
    def themes(self) -> dict[str, Topic]:
        """The themes by id, the largest first."""
        return self.domains.themes

    def topics(self, count: int) -> dict[str, Topic]:
        """The cut of the hierarchy that has so many topics, by id, the largest first."""
        return self.domains.cut(count)

    @cached_property
    def network(self) -> Network:
        return self.resource("network", Network.load)

    def prepare(self) -> None:
        _ = self.network, self.memory

    def predict(self, docs: Sequence[Doc]) -> Ints:
        """The number of each segment's domain, or 0, through the batch."""
        tokens, method = Tokens.tagged(docs, self.name), self._method
        segments = [self._segments(doc) for doc in docs]
        if self._missing:
            warnings.warn(self._missing, TeselaWarning, stacklevel=1)
            self._missing = None
        return method.match(self._reader.count(tokens, segments))

    def set_annotations(self, docs: Sequence[Doc], predictions: Ints) -> None:
        labels = map(domain_id, predictions.tolist())
        for doc in docs:
            group = self.spans(doc, self.settings.spans_key, "tesela_segmenter")
            for index in range(len(group)):
                span = group[index]  # A copy.
                span.label_ = next(labels)
                group[index] = span  # type: ignore[index]

    def reset(self) -> None:
        """Forget every domain, the pack's too."""
        self._use(Memory(self.lang))

    def start_from(self, subjects: str | PathLike[str] | Subjects) -> None:
        """Forget every domain, and begin with the subjects in a YAML file. `learn` grows them."""
        if not isinstance(subjects, Subjects):
            file = Path(subjects).expanduser()
            if not file.is_file():
                raise ConfigError(f"{self.name}: subjects: no such file: {file}")
            subjects = cast(Subjects, load_rules("subjects", self.lang, file))
        memory = Memory(self.lang)
        with suppress(MissingResourceError):  # The pack knows which words are common.
            starter = Memory.load(pack_resource(self.lang, "domains"))
            memory.lexicon, memory.background = starter.lexicon, starter.background
        plant(memory, subjects.listed(), self.network)
        self._use(memory)

    def learn(
        self, docs: Iterable[Doc], *, dates: Iterable[object] | None = None
    ) -> learning.Report:
        """Learn from segmented Docs, which stay as they are. A text learned before is skipped."""
        if isinstance(docs, Doc):
            docs = [docs]
        batched = batches(map(self._checked, docs))
        readings = (each for batch in batched for each in self.read(batch))
        if dates is not None:
            dated = zip(readings, read_dates(dates), strict=True)
            readings = (replace(each, date=date) for each, date in dated)
        return self.learn_readings(readings)

    def read(self, docs: Sequence[Doc]) -> list[Reading]:
        """The half of `learn` that needs the Docs and not the domains, for workers to do."""
        tokens, paper = Tokens.tagged(docs, self.name), self.settings.method == "paper"
        segments = [
            list(doc.spans[COHESIVE]) if paper and COHESIVE in doc.spans else self._segments(doc)
            for doc in docs
        ]
        return self._reader.read(tokens, segments)

    def learn_readings(self, readings: Iterable[Reading]) -> learning.Report:
        """The other half of `learn`."""
        method, self._missing = self._method, None
        return learning.learn(readings, self.memory, method, self.network, self.settings)

    @contextmanager
    def store(
        self, folder: str | PathLike[str], *, on_wait: Callable[[], None] | None = None
    ) -> Iterator[Self]:
        """Work on the store in a folder, and save it if the block ends without an error.

        The store's domains replace the component's; a new store starts from the component's.
        Other writers wait their turn, and call `on_wait` first.
        """
        file = store_file(folder)
        with locked(file, on_wait):
            if file.exists():
                self._use(self._open(file))
            yield self
            self.memory.save(file)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """How well domains and themes agree with the references' `cats`, for `nlp.evaluate`."""
        from tesela.evaluation import score_domains

        domains, key = self.domains, self.settings.spans_key
        return dict(score_domains(examples, lambda label: domains[label].theme, spans_key=key))

    def save_state(self, folder: Path) -> None:
        self.memory.save(folder / "resource.domains.npz")

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        self._memory = self._missing = None
        return super().from_disk(path, exclude=exclude)

    @cached_property
    def _reader(self) -> UnitReader:
        return UnitReader(self.network, self.settings, self.nlp.Defaults.stop_words)

    @cached_property
    def _method(self) -> Method:
        method = Aggregation if self.settings.method == "paper" else Grouping
        parts = self.memory, self.network, self.settings
        return Seeded(*parts, method(*parts)) if self.memory.seeds else method(*parts)

    def _use(self, memory: Memory) -> None:
        self._memory, self._missing = memory, None
        self._in_use.pop("resource.domains", None)
        vars(self).pop("_method", None)

    def _open(self, path: Path) -> Memory:
        return open_memory(path, self.lang)

    def _segments(self, doc: Doc) -> list[Span]:
        group = self.spans(doc, self.settings.spans_key, "tesela_segmenter")
        return [group[index] for index in range(len(group))]

    def _checked(self, doc: Doc) -> Doc:
        if not isinstance(doc, Doc):
            raise PipelineError(
                f"{self.name} learns from Docs, not {type(doc).__name__}: learn(nlp.pipe(texts))."
            )
        return doc
