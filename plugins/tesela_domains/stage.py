"""Grow a pack's starter domains from the seed words of its `subjects` rule set."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from pydantic import Field
from spacy.strings import hash_string  # type: ignore[attr-defined]

from tesela.component import batches
from tesela.corpus import Record, annotate_records
from tesela.packs import Build, Stage
from tesela.parallel import shard_records
from tesela.schema import Schema
from tesela.services import progress
from tesela_domains.bags import Bag, Bags
from tesela_domains.component import DomainLearner
from tesela_domains.condensing import condense
from tesela_domains.profiles import Space
from tesela_domains.seeding import WORDS, plant
from tesela_domains.settings import DomainSettings
from tesela_domains.units import Reading

_LONGEST_ARTICLE = 12_000
"""In characters, as is the next."""
_SHORTEST_LEAD = 400
_OPENING = 48
"""Lines that begin with the same characters, this many, come from a template."""
_PAGE = 1500
"""Fiction is read in pieces of this many characters."""
_FEW = 10
"""A subject that took fewer segments is reported."""


class Options(Schema):
    """`options.domains` in a recipe."""

    articles: int = Field(default=2500, gt=0, description="How many of `corpus` to sample.")
    characters: int = Field(default=10_000_000, gt=0, description="How much to read of them all.")
    leads: int = Field(default=16_000, ge=0, description="How many of the longer `leads` to add.")
    without: list[str] = Field(default=[], description="Words that no subject may learn.")
    pages: int = Field(default=800, ge=0, description="How many pages of `fiction` to read.")


def run(build: Build) -> None:
    """Learn from all of the recipe's `news` and from samples of its `corpus` and `leads`."""
    options, network = build.options(Options), build.resource("network")
    if network is None:
        build.report("No starter domains: the pack has no network.")
        return
    if not (build.plugin / "rules" / "subjects.yaml").exists():
        build.report("No starter domains: the plugin has no rules/subjects.yaml.")
        return
    nlp = build.pipeline("tesela_segmenter")
    settings = DomainSettings(resources={"network": str(network)}, min_words=8)
    learner = DomainLearner(nlp, "tesela_domains", settings)
    learner.reset()
    memory = learner.memory
    plant(memory, build.rule_set("subjects").listed(), learner.network)

    def read(records: Iterable[Record]) -> list[Reading]:
        shards = shard_records(progress(records, "domains", unit=" texts"))
        docs = (doc for shard in shards for doc in annotate_records(nlp, shard))
        return [reading for batch in batches(docs) for reading in learner.read(batch)]

    # Longer openings tell of events and ideas; the short ones place a village or a species.
    leads = (lead for lead in map(_record, build.rows("leads")) if len(lead.text) >= _SHORTEST_LEAD)
    texts = [
        *map(_record, build.rows("news")),
        *_sample(map(_record, build.rows("corpus")), options),
        *heapq.nsmallest(options.leads, leads, _chance),
    ]
    pages = (
        Record("", text[start : start + _PAGE])
        for text in build.texts("fiction")
        for start in range(0, len(text), _PAGE)
    )
    fiction = read(heapq.nsmallest(options.pages, pages, _chance))
    learner.learn_readings(sorted([*read(texts), *fiction], key=lambda reading: reading.digest))
    starter = condense(memory, _background(fiction, learner), learner.network, options.without)
    starter.save(build.output)
    for number, domain in starter.domains.items():
        if domain.size < _FEW:
            build.report(
                f"{starter.names[number]}: only {domain.size} segments. Add seeds or text."
            )
    build.report(f"{len(starter.domains)} subjects in {len(starter.tree.themes)} themes.")


def _background(readings: Sequence[Reading], learner: DomainLearner) -> Bag:
    """The strongest words of some texts that have been learned."""
    lexicon = learner.memory.lexicon
    space = Space(lexicon, learner.network, share=0)
    bags = Bags.of([unit.text for reading in readings for unit in reading.units])
    rows = Bags(bags.bounds, lexicon.find(bags.words.astype(np.uint64)), bags.values)
    total = space.scaled(rows, np.ones(len(rows))).pooled(np.zeros(len(rows), np.int64), 1)
    (strongest,) = total.strongest(total.values * space.weights[total.words], WORDS)
    return strongest


def _record(row: dict[str, Any]) -> Record:
    text = Build.text_of(row)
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
    sources=("news", "corpus", "leads", "fiction"),
    resources=("analyser", "network", "segmenter"),
    rules=("sentences", "subjects"),
    version=2,
)
