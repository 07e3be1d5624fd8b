"""Learn a pack's starter domains: broad, well attested and free of names."""

import heapq
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pydantic import Field
from spacy.strings import hash_string  # type: ignore[attr-defined]

from tesela.corpus import Record, annotate_records
from tesela.packs import Build, Stage
from tesela.parallel import shard_records
from tesela.schema import Schema
from tesela.services import progress
from tesela_domains.component import DomainLearner
from tesela_domains.condensing import condense
from tesela_domains.listing import summary
from tesela_domains.settings import DomainSettings

_LONGEST_ARTICLE = 12_000
"""In characters, as is the next."""
_SHORTEST_LEAD = 400
_OPENING = 48
"""Lines that begin with the same characters, this many, come from a template."""
_ATTESTED = 5
"""The words of a smaller domain are mostly those of one story."""
_NEWS_WEIGHT = 5
"""How many of the corpus's segments one of news counts for, in choosing the domains to keep."""


class Options(Schema):
    """`options.domains` in a recipe."""

    articles: int = Field(default=10_000, gt=0, description="How many of `corpus` to sample.")
    characters: int = Field(default=45_000_000, gt=0, description="How much to read of them all.")
    leads: int = Field(default=20_000, ge=0, description="How many of the longer `leads` to add.")
    domains: int = Field(default=700, gt=0, description="How many of the largest domains to keep.")
    join_similarity: float = Field(default=0.17, gt=0, le=1, description="Lower is broader.")


def run(build: Build) -> None:
    """Learn from all of the recipe's `news` and from samples of its `corpus` and `leads`."""
    options, network = build.options(Options), build.resource("network")
    if network is None:
        build.report("No starter domains: the pack has no network.")
        return
    nlp = build.pipeline("tesela_segmenter")
    settings = DomainSettings(
        resources={"network": str(network)},
        names=False,  # They would tie the domains to the stories of the sources' day.
        min_words=8,
        join_similarity=options.join_similarity,
    )
    learner = DomainLearner(nlp, "tesela_domains", settings)
    learner.reset()

    def learn(records: Iterable[Record]) -> int:
        shards = shard_records(progress(records, "domains", unit=" texts"))
        docs = (doc for shard in shards for doc in annotate_records(nlp, shard))
        return learner.learn(docs).documents

    news = learn(map(_record, build.rows("news")))
    learn(_sample(map(_record, build.rows("corpus")), options))
    # Longer openings tell of events and ideas; the short ones place a village or a species.
    leads = (lead for lead in map(_record, build.rows("leads")) if len(lead.text) >= _SHORTEST_LEAD)
    learn(heapq.nsmallest(options.leads, leads, _chance))
    memory = learner.memory
    if not memory.domains:
        build.report("No starter domains: the sources have no segment to learn from.")
        return

    def standing(number: int) -> tuple[bool, int]:
        domain = memory.domains[number]
        arrivals = memory.ledger.arrival[memory.ledger.rows_of(number)]
        weighed = sum(_NEWS_WEIGHT if arrival < news else 1 for arrival in arrivals)
        return domain.size >= _ATTESTED, weighed

    condense(
        memory, heapq.nlargest(options.domains, memory.domains, standing), learner.network, settings
    )
    memory.save(build.output)
    build.report(summary(learner.domains))
    for theme in learner.themes.values():
        build.report(f"{theme.id}: {', '.join(theme.words[:8])}")


def _record(row: dict[str, Any]) -> Record:
    text = row.get("text") or "\n".join(part["text"] for part in row.get("sections", ()))
    return Record(str(row.get("title") or row.get("id") or ""), text[:_LONGEST_ARTICLE])


def _chance(record: Record) -> int:
    """An order that is random and yet the same in every build."""
    return int(hash_string(record.text))


def _sample(articles: Iterable[Record], options: Options) -> list[Record]:
    """The beginnings of some articles, less the lines that a template has put in many."""
    chosen = heapq.nsmallest(options.articles, articles, _chance)
    seen: set[str] = set()
    sample = []
    for article in chosen:
        lines = [line for line in article.text.splitlines() if line[:_OPENING] not in seen]
        seen.update(line[:_OPENING] for line in lines)
        sample.append(replace(article, text="\n".join(lines)[: options.characters // len(chosen)]))
    return sample


STAGE = Stage(
    run,
    sources=("news", "corpus", "leads"),
    resources=("analyser", "network", "segmenter"),
    rules=("sentences",),
)
