"""Find one verb's patterns in Docs or in records, by way of a temporary index."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from itertools import chain
from os import PathLike

from spacy.tokens import Doc

from tesela._framework.config import UserConfig
from tesela.component import batches
from tesela.corpus import Record
from tesela.errors import ConfigError
from tesela.matching.classifier import first_word, plain
from tesela.parallel import PipelineSpec
from tesela.patterns.conventions import Conventions
from tesela.patterns.decisions import Decisions
from tesela.patterns.entries import LINES, MIN_SHARE, Entry
from tesela.patterns.index import LEMMA_HINT, check_verb
from tesela.patterns.indexing import index_of, temporary_index
from tesela.patterns.rows import RowMaker, Rows


def find_patterns(
    verb: str,
    docs: Iterable[Doc],
    *,
    ontology: str | PathLike[str] | None = None,
    config: UserConfig = None,
    lines: int | None = LINES,
    min_share: float = MIN_SHARE,
    by: str | None = None,
    decisions: Decisions | None = None,
) -> Entry:
    """As `Index.patterns`, for Docs that have types. `ontology` is the one that they are of."""
    verb, stream = plain(check_verb(verb, lines, min_share)), iter(docs)
    first = next(stream, None)
    if first is None:
        raise ConfigError("There are no Docs to search.")
    spec = PipelineSpec(first.lang_, ontology=ontology, config=config)
    maker = RowMaker(Conventions.of(spec), frozenset([verb]))
    with index_of(maker, _rows(maker, chain([first], stream))) as index:
        return index.patterns(verb, lines=lines, min_share=min_share, by=by, decisions=decisions)


def search_corpus(
    verb: str,
    records: Iterable[Record],
    spec: PipelineSpec,
    *,
    lines: int | None = LINES,
    min_share: float = MIN_SHARE,
    by: str | None = None,
    decisions: Decisions | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> Entry:
    """As `find_patterns`, for records. Only those with the verb and with no types are typed."""
    verbs = [check_verb(verb, lines, min_share)]
    with temporary_index(records, spec, verbs=verbs, workers=workers, scheduler=scheduler) as index:
        entry = index.patterns(verb, lines=lines, min_share=min_share, by=by, decisions=decisions)
    return with_lemma_hint(entry, spec)


def with_lemma_hint(entry: Entry, spec: PipelineSpec) -> Entry:
    """If a verb was not found and the pipeline takes it for a form of another, say so."""
    if entry.count or entry.hint or entry.kind != "verb":
        return entry
    nlp = spec.load()
    [token] = nlp(Doc(nlp.vocab, words=[entry.verb], pos=["VERB"]))
    lemma = first_word(token.lemma_) if token.pos_ == "VERB" else ""
    return entry if lemma in ("", entry.verb) else replace(entry, hint=LEMMA_HINT.format(lemma))


def _rows(maker: RowMaker, docs: Iterable[Doc]) -> Generator[Rows, None, None]:
    first = 1
    for batch in batches(docs):
        yield maker(batch, first)
        first += len(batch)
