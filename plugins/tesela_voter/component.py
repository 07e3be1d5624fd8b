"""The `tesela_voter` component."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from tesela.component import annotators
from tesela.errors import (
    BrokenPluginError,
    ConfigError,
    MissingResourceError,
    TeselaWarning,
    unknown,
)
from tesela.explanations import Explanation
from tesela.mentions import Mentions
from tesela.roles import Encyclopedia, Grounds, WikidataIndex
from tesela.senses.ontologies import UNKNOWN, Ontology, ontology
from tesela.services import catalogue, is_ontology_file, registry
from tesela.tokens import Tokens
from tesela.votes import Abstention, Finder, Host, Identifier, Reviser, Voter
from tesela_voter.election import OVERRIDING, Election, Outcome
from tesela_voter.model import TypingModel, starting_weights
from tesela_voter.reasons import explanations, grounds
from tesela_voter.settings import VoterSettings
from tesela_voter.spans import own_entities, withdraw_entities, write_entities, write_spans
from tesela_voter.taught import TAUGHT

if TYPE_CHECKING:
    from tesela.evaluation import GoldText
    from tesela_voter.taught.classroom import Classroom
    from tesela_voter.taught.course import Course
    from tesela_voter.taught.marking import Marked
    from tesela_voter.taught.pupil import Pupil

_WITHOUT_LEXICON = {"ents", "document", "apposition", "coordination"}
_THOUSANDTHS = (np.arange(1001) / 1000).astype(object)  # A book's notes share these floats.


class VotingCombiner(Host[VoterSettings]):
    """Sets `doc.spans["types"]`: each chunk, labelled with the type that its voters support."""

    def __init__(self, nlp: Language, name: str, settings: VoterSettings) -> None:
        super().__init__(nlp, name, settings)
        self._updates: list[Course] = []

    @cached_property
    def ontology(self) -> Ontology:
        """The ontology that answers are given in."""
        name = self.settings.ontology or registry().select(self.lang, "default")["ontology"]
        file = self.custom_file("file.ontology", name if is_ontology_file(name) else None)
        return ontology(file or name)

    @cached_property
    def voters(self) -> dict[str, Voter | Reviser]:
        """The voters, by name. One that the settings ask for by name must be able to vote."""
        settings, installed = self.settings, catalogue().names("voter")
        named = [*(settings.voters or ()), *settings.also]
        for name in (*named, *settings.without, *settings.weights):
            if name not in installed:
                raise ConfigError(f"{self.name}: {unknown('voter', name, installed)}")
        muted = {*settings.without, *(name for name, say in settings.weights.items() if not say)}
        voters = {}
        for name in dict.fromkeys([OVERRIDING, *(settings.voters or installed), *settings.also]):
            try:
                if name not in muted:
                    make = catalogue().get("voter", name)
                    if name in named or not getattr(make, "on_request", False):
                        voters[name] = make(self)
            except (MissingResourceError, BrokenPluginError) as error:
                if name in named:
                    raise
                if not isinstance(error, Abstention):
                    message = f"The voter {name!r} is left out. {error}"
                    warnings.warn(message, TeselaWarning, stacklevel=2)
        if not settings.voters and voters.keys() <= _WITHOUT_LEXICON:
            raise MissingResourceError(
                f"{self.name} has no voter with a lexicon for {self.lang!r}. Install the "
                "language's plugin, or name a `dictionary`, `knowledge` or `terms` in `resources`."
            )
        return voters

    def parted_groups(self, doc: Doc) -> list[str]:
        key = self.settings.spans_key
        return [] if self.settings.ents or own_entities(doc, key) else [key]

    def prepare(self) -> None:
        _ = self._election, self._head, self._pupil()

    def annotate(self, docs: Sequence[Doc]) -> None:
        for _, alike in groupby(docs, self._encyclopedia_of):
            super().annotate(list(alike))

    def predict(self, docs: Sequence[Doc]) -> Outcome | None:
        host, pupil = self._host(docs), self._pupil()
        mentions = host._mentions(docs)
        if pupil:
            mentions = pupil.complete(mentions, head=self._head)
        if not len(mentions):
            return None
        outcome = host._election(mentions)
        return pupil.revise(outcome) if pupil else outcome

    def set_annotations(self, docs: Sequence[Doc], predictions: Outcome | None) -> None:
        key = self.settings.spans_key
        for doc in docs:
            withdraw_entities(doc, key)
            if predictions is None:
                doc.spans[key] = []
        if predictions is None:
            return
        mentions, verdict = predictions.mentions, predictions.verdict
        kb_ids, items = self.links(predictions)
        notes = {
            "confidence": _THOUSANDTHS[np.rint(verdict.confidence.astype(float) * 1000).astype(int)]
        }
        notes["wikidata"] = np.array(items, object)
        votes = {
            voter: np.where(choice >= 0, self._names[choice], None)  # type: ignore[call-overload]
            for voter, choice in predictions.choices.items()
        }
        write_spans(mentions, key, self._names[verdict.type].tolist(), kb_ids, notes, votes)
        if self.settings.ents:
            write_entities(mentions, key, mentions.proper & (verdict.type >= 0))

    def explain(self, doc: Doc) -> list[Explanation]:
        """Why each noun of an annotated Doc has its type."""
        outcome = self.predict([doc])
        if outcome is None:
            return []
        return explanations(
            outcome, self.ontology, *self.links(outcome), self._encyclopedia_of(doc)
        )

    def grounds(self, docs: Sequence[Doc]) -> Sequence[Grounds]:
        """What decided each noun of each annotated Doc."""
        outcome = self.predict(docs)
        return [{} for _ in docs] if outcome is None else grounds(outcome, self.ontology)

    def links(self, outcome: Outcome) -> tuple[list[str], list[str | None]]:
        """Each mention's `kb_id_` and Wikidata id.

        The first is a voter's own id, or else the title of a page that agrees with the type.
        """
        mentions, host = outcome.mentions, self._host(outcome.mentions.tokens.docs)
        ids = [""] * len(mentions)
        items: list[str | None] = [None] * len(mentions)
        if host.encyclopedia is not None:
            ids = list(host.encyclopedia.page_titles(mentions, outcome.classes))
        if host._wikidata is not None:
            items = [id_ or None for id_ in host._wikidata.page_ids(mentions, outcome.classes)]
        if votes := outcome.ballot.get(TAUGHT):  # What was taught to have no type has no page.
            for mention in votes.mention[votes.concept < 0].tolist():
                ids[mention], items[mention] = "", None
        for identifier in host._identifiers:
            for mention, id_ in identifier.identify(mentions).items():
                ids[mention], items[mention] = id_, None
        return ids, items

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        """Accuracy and precision against the reference Docs' types."""
        from tesela.evaluation import score_types

        return score_types(examples, self.ontology, spans_key=self.settings.spans_key)

    @cached_property
    def classroom(self) -> "Classroom":
        """What the `taught` resource holds, and what `update` has added to it."""
        from tesela_voter.taught.classroom import Classroom  # An untaught pipeline never pays.

        return Classroom(self, self._taught_file, self._updates)

    def mark(self, docs: Sequence[Doc], gold: Sequence["GoldText"]) -> "Marked":
        """The lessons in a batch of chunked Docs, given their `teachable` nouns."""
        from tesela_voter.taught.marking import mark

        host = self._host(docs)
        return mark(host._mentions(docs), gold, host._election, self.ontology, self._head)

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        """Check the examples' labels. What was taught before stays."""
        self.classroom.check(get_examples())

    def update(
        self, examples: Iterable[Example], *, losses: dict[str, float] | None = None, **_: Any
    ) -> dict[str, float]:
        """Learn the references' types. The loss sums what each lacked of a sure, right answer."""
        losses = {} if losses is None else losses
        losses[self.name] = losses.get(self.name, 0.0) + self.classroom.study(examples)
        return losses

    def save_state(self, folder: Path) -> None:
        if self._updates:
            self.classroom.save(folder / f"resource.{TAUGHT}.npz")

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        self._updates = []
        return super().from_disk(path, exclude=exclude)

    def _pupil(self) -> "Pupil | None":
        return self.classroom.pupil() if self._updates or self._taught_file else None

    @cached_property
    def _taught_file(self) -> Path | None:
        return self.custom_file(f"resource.{TAUGHT}", self.settings.resources.get(TAUGHT))

    def _mentions(self, docs: Sequence[Doc]) -> Mentions:
        tokens = Tokens.tagged(docs, self.name)
        chunks = [self.spans(doc, self.settings.chunks_key, "tesela_chunker") for doc in docs]
        mentions = Mentions.from_chunks(tokens, chunks, head=self._head)
        for finder in self._finders:
            mentions = finder.complete(mentions, head=self._head)
        return mentions

    def _encyclopedia_of(self, doc: Doc) -> Encyclopedia | None:
        """The one that linked this Doc, whichever pipeline ran it and whatever that left out."""
        ran = tuple(annotators(doc))
        if not ran:
            return self.sibling(Encyclopedia)
        if ran not in self._linkers:
            self.sibling(Encyclopedia)  # It refuses one that comes too late.
            fitting = (each for each in reversed(ran) if isinstance(each, Encyclopedia))
            self._linkers[ran] = next(fitting, None)
        return self._linkers[ran]

    def _host(self, docs: Sequence[Doc]) -> "VotingCombiner":
        """This component, or a copy of it whose voters were made for these Docs' encyclopedia."""
        encyclopedia = self._encyclopedia_of(docs[0]) if docs else self.encyclopedia
        if encyclopedia is self.encyclopedia:
            return self
        if encyclopedia not in self._copies:
            host = copy(self)
            host.encyclopedia = encyclopedia
            self._copies[encyclopedia] = host
        return self._copies[encyclopedia]

    @cached_property
    def _linkers(self) -> dict[tuple[object, ...], Encyclopedia | None]:
        """The encyclopedia among each run of components: to test a Protocol is slow."""
        return {}

    @cached_property
    def _copies(self) -> dict[Encyclopedia | None, "VotingCombiner"]:
        return {}

    @cached_property
    def _wikidata(self) -> WikidataIndex | None:
        return self.encyclopedia if isinstance(self.encyclopedia, WikidataIndex) else None

    @cached_property
    def _finders(self) -> list[Finder]:
        return [voter for voter in self.voters.values() if isinstance(voter, Finder)]

    @cached_property
    def _identifiers(self) -> list[Identifier]:
        return [voter for voter in self.voters.values() if isinstance(voter, Identifier)]

    @cached_property
    def _election(self) -> Election:
        model = None
        with suppress(MissingResourceError):  # Opened first, so that the trained voters share it.
            model = self.resource("typing", TypingModel.load)
        if model is None or not self.voters.keys() >= {*model.weights.leaders}:
            model = TypingModel(starting_weights(self.voters), {})
        return Election(self.voters, model, self.ontology, self.settings)

    @cached_property
    def _names(self) -> np.ndarray[Any, Any]:
        return np.array([*self.ontology.types, UNKNOWN], object)

    @cached_property
    def _head(self) -> str:
        return str(self.rule_set("grammar").head)
