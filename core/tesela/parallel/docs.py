"""Annotate a stream of records a shard at a time, in memory that does not grow with it."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import TypeVar

from spacy.language import Language
from spacy.tokens import Doc

from tesela.corpus import Record, annotate_records
from tesela.corpus.docs import Wanted
from tesela.parallel.shards import map_shards
from tesela.parallel.spec import PipelineSpec

T = TypeVar("T")

SHARD_CHARACTERS = 200_000
"""A shard closes at this many characters: about a third of a second's work."""

SHARD_RECORDS = 2000

LASTING_STRINGS = 100_000
"""How many strings a vocabulary may keep. Later ones last only as long as their shard.

In a memory zone spaCy caches no tokenization and forgets each new word, so a zone around every
shard would be slower. The words that come first are nearly all of the frequent ones.
"""

_one_at_a_time = threading.RLock()  # A dask worker's threads share a pipeline and its zone.


def map_docs(
    function: Callable[[Language, list[Doc]], T],
    records: Iterable[Record],
    spec: PipelineSpec,
    *,
    workers: int = 1,
    scheduler: str | None = None,
    keep_annotations: bool = False,
    wanted: Wanted | None = None,
) -> Iterator[T]:
    """`function(nlp, docs)` for each shard of the records, annotated, in order.

    The function and its result must be picklable, and the result must hold no Doc, Span or
    string hash, since the shard's new strings are then forgotten. `keep_annotations` and
    `wanted` are those of `annotate_records`.
    """
    spec.load()  # A fault shows at once, and forked workers inherit the pipeline.
    task = partial(run_shard, function, spec, keep_annotations=keep_annotations, wanted=wanted)
    return map_shards(task, shard_records(records), workers=workers, scheduler=scheduler)


def shard_records(
    records: Iterable[Record], characters: int = SHARD_CHARACTERS
) -> Iterator[list[Record]]:
    """Group records into shards, whose bounds depend on the records alone."""
    shard: list[Record] = []
    size = 0
    for record in records:
        shard.append(record)
        size += len(record.text)
        if size >= characters or len(shard) >= SHARD_RECORDS:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard


def run_shard(
    function: Callable[[Language, list[Doc]], T],
    spec: PipelineSpec,
    shard: list[Record],
    *,
    keep_annotations: bool = False,
    wanted: Wanted | None = None,
) -> T:
    """Annotate one shard with this process's pipeline, and hand its Docs to the function."""
    with _one_at_a_time, borrowed(spec.load()) as nlp:
        docs = annotate_records(
            nlp, shard, keep_annotations=keep_annotations, wanted=wanted, limit=spec.limit
        )
        return function(nlp, docs)


@contextmanager
def borrowed(nlp: Language) -> Iterator[Language]:
    """A pipeline for this thread alone, whose vocabulary does not grow without end."""
    with _one_at_a_time:
        crowded = len(nlp.vocab.strings) > LASTING_STRINGS
        with nlp.memory_zone() if crowded else nullcontext():
            yield nlp
