"""Annotate a corpus once, into an index."""

import sqlite3
from collections.abc import Collection, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from os import PathLike
from pathlib import Path
from tempfile import gettempdir

from tesela._framework.progress import progress
from tesela.corpus import Record
from tesela.errors import InputError
from tesela.matching.classifier import plain
from tesela.parallel import PipelineSpec, map_shards, run_shard, shard_records
from tesela.patterns.association import VERB
from tesela.patterns.conventions import Conventions
from tesela.patterns.database import new_database, replacing_database, to_json, writing
from tesela.patterns.entries import MIN_SHARE
from tesela.patterns.index import Index, check_verb
from tesela.patterns.rows import RowMaker, Rows
from tesela.patterns.sieve import Sieve
from tesela.patterns.tables import Tables

SORTED_FROM = 200
"""A verb with this many lines is grouped when the index is built. Fewer take no time."""

_SUMMED = ("fillers", "slots", "roles", "auxiliaries", "forms")

# Each shard has a row for each noun. They wait in a temporary table of the same name, which hides
# the index's own, and are joined by a sort that spills to disk.
_STAGE_NOUNS = "CREATE TEMP TABLE nouns AS SELECT * FROM main.nouns"
_JOIN_NOUNS = """
INSERT INTO main.nouns
    SELECT word, type, sum(count), group_concat(places) FROM temp.nouns GROUP BY word, type;
DROP TABLE temp.nouns;
CREATE INDEX nouns_by_word ON nouns (word, type, count);
CREATE INDEX nouns_by_type ON nouns (type, count);
"""


def build_index(
    records: Iterable[Record],
    spec: PipelineSpec,
    folder: str | PathLike[str],
    *,
    workers: int = 1,
    scheduler: str | None = None,
) -> None:
    """Write an index in a new or empty folder, or in place of an index once the new one is whole.

    Records that already have types keep them.
    """
    with replacing_database(Path(folder)) as database:
        maker = RowMaker(Conventions.of(spec))
        tables = _fill(database, maker, _annotated(records, spec, maker, workers, scheduler))
        if not tables.facts["texts"]:
            raise InputError("There are no texts to index, so nothing was written.")
        query = "SELECT word, count FROM fillers WHERE role = ? AND count >= ?"
        common = dict(database.execute(query, (VERB, SORTED_FROM)))
        with progress(description="Grouping", total=sum(common.values()), unit=" lines") as bar:
            for verb, count in common.items():
                sorting = tables.sort(verb, MIN_SHARE).to_bytes()
                database.execute("INSERT INTO sortings VALUES (?, ?)", (verb, sorting))
                bar.update(count)


def temporary_index(
    records: Iterable[Record],
    spec: PipelineSpec,
    *,
    verbs: Collection[str] | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> Index:
    """An index that lasts until it is closed.

    With `verbs` it is made far sooner, of only the texts that have one, and knows no other word.
    """
    wanted = None if verbs is None else frozenset(plain(check_verb(verb)) for verb in verbs)
    maker = RowMaker(Conventions.of(spec), wanted)
    return index_of(maker, _annotated(records, spec, maker, workers, scheduler))


def index_of(maker: RowMaker, parts: Generator[Rows, None, None]) -> Index:
    """A temporary index of the rows that a maker has made."""
    database = new_database()
    try:
        with writing(gettempdir()):
            return Index(_fill(database, maker, parts))
    except BaseException:
        database.close()
        raise


def _fill(
    database: sqlite3.Connection, maker: RowMaker, parts: Generator[Rows, None, None]
) -> Tables:
    database.execute(_STAGE_NOUNS)
    with closing(parts):
        for rows in parts:
            for table, values in rows.items():
                if values:
                    insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(values[0]))})"
                    add = " ON CONFLICT DO UPDATE SET count = count + excluded.count"
                    database.executemany(insert + add * (table in _SUMMED), values)
    database.executescript(_JOIN_NOUNS)
    ontology = maker.conventions.finder.ontology
    texts, words = database.execute("SELECT count(*), total(words) FROM texts").fetchone()
    facts = {
        "conventions": maker.conventions._asdict(),
        "ontology": ontology.name,
        "ancestors": {name: ontology.ancestors(name) for name in ontology.types},
        "texts": texts,
        "words": int(words),
    }
    database.executemany(
        "INSERT INTO facts VALUES (?, ?)", [(name, to_json(fact)) for name, fact in facts.items()]
    )
    return Tables(database, "The index")


def _annotated(
    records: Iterable[Record],
    spec: PipelineSpec,
    maker: RowMaker,
    workers: int,
    scheduler: str | None,
) -> Generator[Rows, None, None]:
    nlp = spec.load()  # A fault shows at once, and forked workers inherit the pipeline.
    sieves = None if maker.verbs is None else [Sieve.of(verb, nlp) for verb in maker.verbs]
    task = partial(_shard_rows, maker, sieves, spec)
    return map_shards(task, _numbered(records), workers=workers, scheduler=scheduler)


def _numbered(records: Iterable[Record]) -> Iterator[tuple[int, list[Record]]]:
    first = 1
    for shard in shard_records(records):
        yield first, shard
        first += len(shard)


def _shard_rows(
    maker: RowMaker, sieves: list[Sieve] | None, spec: PipelineSpec, shard: tuple[int, list[Record]]
) -> Rows:
    first, records = shard
    if sieves is not None:
        records = [record for record in records if any(sieve(record) for sieve in sieves)]
    if not records:
        return {}
    return run_shard(
        lambda _, docs: maker(docs, first),
        spec,
        records,
        keep_annotations=True,
        wanted=maker.wanted,
    )
