"""Learn from a corpus that streams through workers."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain

from spacy.language import Language
from spacy.tokens import Doc

from tesela.corpus import Record
from tesela.errors import ConfigError
from tesela.parallel import PipelineSpec, map_docs
from tesela_domains.component import DomainLearner
from tesela_domains.dates import dated
from tesela_domains.learning import Report
from tesela_domains.settings import DomainSettings
from tesela_domains.units import Reading

NAME = "tesela_domains"


def new_learner(spec: PipelineSpec) -> DomainLearner:
    """A learner of its own with the pipeline's settings: the pipeline itself is shared."""
    return DomainLearner(_feeder(spec).load(), NAME, DomainSettings(**spec.settings[NAME]))


def learn_corpus(
    learner: DomainLearner,
    records: Iterable[Record],
    spec: PipelineSpec,
    *,
    workers: int = 1,
    scheduler: str | None = None,
    date_column: str | None = None,
    date_order: str | None = None,
) -> Report:
    """Workers segment the records and this process learns, so their number changes nothing."""
    if date_column is not None:
        records = dated(records, date_column, date_order)
    read = partial(_read, learner.settings)
    shards = map_docs(read, records, _feeder(spec), workers=workers, scheduler=scheduler)
    return learner.learn_readings(chain.from_iterable(shards))


def _feeder(spec: PipelineSpec) -> PipelineSpec:
    """The part of the pipeline that comes before the learner."""
    names = list(spec.settings)
    if NAME not in names:
        raise ConfigError(f"The config's pipeline has no {NAME}. Add it after tesela_segmenter.")
    return replace(spec, components=names[: names.index(NAME)])


def _read(settings: DomainSettings, nlp: Language, docs: list[Doc]) -> list[Reading]:
    return DomainLearner(nlp, NAME, settings).read(docs)
