"""Learn from a stream of documents, a round of segments at a time."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from tesela.arrays import Keys
from tesela.keys import normalise
from tesela.network import Network
from tesela_domains.bags import Bags
from tesela_domains.domains import domain_id
from tesela_domains.memory import Aggregate, Memory
from tesela_domains.method import Method
from tesela_domains.settings import DomainSettings
from tesela_domains.units import Reading, Unit

ROUND = 4096
"""How many segments are placed together. Time and memory grow with its square."""


@dataclass(frozen=True)
class Report:
    """What one call of `learn` changed."""

    documents: int
    """How many were learned."""
    repeated: int
    """How many were passed over, having been learned before."""
    segments: int
    new: list[str]
    """The ids of the domains that have come into sight, the largest first."""
    grown: dict[str, int]
    """The older domains that grew, and by how many segments, the most first."""
    merged: dict[str, str]
    """The older domains that are now part of another, and that one's id."""


class _Waiting(NamedTuple):
    reading: Reading
    document: int
    arrival: int
    unit: Unit


def learn(
    readings: Iterable[Reading],
    memory: Memory,
    method: Method,
    network: Network,
    settings: DomainSettings,
) -> Report:
    """Add documents to a memory. If the stream fails, those that it gave are still learned."""
    before = {number: each for number, each in memory.domains.items() if not memory.waits(number)}
    known, segments = len(memory.documents), memory.lexicon.segments
    waiting: list[_Waiting] = []
    fresh: dict[int, tuple[str, int, datetime.date | None]] = {}
    repeated = 0

    def flush() -> None:
        units, documents = waiting.copy(), fresh.copy()
        waiting.clear()
        fresh.clear()
        ids: Any
        ids, checksums, dates = ([each[at] for each in documents.values()] for at in range(3))
        memory.ledger = memory.ledger.extended(
            ids, digests=list(documents), checksums=checksums, dates=dates
        )
        memory.documents.update(documents)
        for start in range(0, len(units), ROUND):
            _learn_round(units[start : start + ROUND], memory, method, network, settings)

    try:
        for position, reading in enumerate(readings):
            if reading.digest in memory.documents or reading.digest in fresh:
                repeated += 1
                continue
            if len(waiting) + len(reading.units) > ROUND:
                flush()
            row, arrival = len(memory.ledger.ids) + len(fresh), len(memory.documents) + len(fresh)
            waiting += [_Waiting(reading, row, arrival, unit) for unit in reading.units]
            fresh[reading.digest] = (
                str(position) if reading.id is None else reading.id,
                reading.checksum,
                reading.date,
            )
    finally:
        flush()
        if memory.lexicon.segments > segments:
            from tesela_domains.themes import update_themes  # It needs scipy; labelling does not.

            update_themes(memory, network, settings)
    counts = len(memory.documents) - known, repeated, memory.lexicon.segments - segments
    return Report(*counts, *_changes(before, memory))


def _learn_round(
    waiting: list[_Waiting],
    memory: Memory,
    method: Method,
    network: Network,
    settings: DomainSettings,
) -> None:
    if settings.method == "default":  # So that not even a tie depends on the documents' order.
        waiting = sorted(waiting, key=lambda each: each.reading.digest)
    units = _count_words(waiting, memory, network, names=settings.counts_names)
    placement = method.aggregate(units)
    memory.ledger = memory.ledger.extended(
        document=[each.document for each in waiting],
        arrival=[each.arrival for each in waiting],
        start=[each.unit.start for each in waiting],
        end=[each.unit.end for each in waiting],
        domain=placement.domain,
        typicality=placement.typicality,
    )
    memory.phrases.add([each.unit.phrases for each in waiting])
    sampled = np.flatnonzero(~np.isin(placement.domain, list(memory.seeds)))
    bags = Bags.of([units[at].text for at in sampled])
    rows = len(memory.ledger) - len(units) + sampled
    memory.sample = memory.sample.offered(rows, bags, memory.ledger)


def _count_words(
    waiting: list[_Waiting], memory: Memory, network: Network, *, names: bool
) -> list[Aggregate]:
    """Enter the units' words in the lexicon, and give the units in terms of its rows."""
    text = Bags.of([each.unit.text for each in waiting])
    inferred = Bags.of([each.unit.inferred for each in waiting])
    keys, index = np.unique(np.append(text.words, inferred.words), return_inverse=True)
    in_text, in_inferred = np.split(index, [len(text.words)])

    def spell(new: Keys) -> list[str]:
        batches = {id(each.reading.spellings): each.reading.spellings for each in waiting}
        written = {key: word for batch in batches.values() for key, word in batch.items()}
        pairs = zip(new.tolist(), network.find(new).tolist(), strict=True)
        words = [network.words[id_] if id_ >= 0 else written[key] for key, id_ in pairs]
        return words if names else list(map(normalise, words))

    frequency = np.bincount(in_text, minlength=len(keys))
    memory.lexicon = memory.lexicon.counting(keys, frequency, len(waiting), spell)
    rows = memory.lexicon.find(keys)
    own = Bags(text.bounds, rows[in_text], text.values)
    return list(map(Aggregate, own, Bags(inferred.bounds, rows[in_inferred], inferred.values)))


def _changes(
    before: Mapping[int, Aggregate], memory: Memory
) -> tuple[list[str], dict[str, int], dict[str, str]]:
    gains = {
        number: domain.size - (before[number].size if number in before else 0)
        for number, domain in memory.domains.items()
        if domain is not before.get(number) and not memory.waits(number)
    }
    ranked = sorted(gains, key=lambda number: -gains[number])
    return (
        [domain_id(number) for number in ranked if number not in before],
        {domain_id(number): gains[number] for number in ranked if number in before},
        {domain_id(old): domain_id(now) for old, now in memory.successors.items() if old in before},
    )
