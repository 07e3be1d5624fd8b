"""What is new, rising and fading among some topics, by the dates of their documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Ints
from tesela.errors import ConfigError
from tesela_domains.domains import Domain, Topic
from tesela_domains.ledger import Ledger
from tesela_domains.memory import Memory
from tesela_domains.naming import rows_of

FDR = 0.05
"""The share of the new topics, and of the rising and fading, that chance may account for."""
TRENDS = ("new", "rising", "fading")
HEADINGS = {trend: trend.title() for trend in TRENDS} | {
    "unusual": "Unusual, but within chance",
    "steady": "Most covered of the rest",
}

_PAST_DAYS = 28
"""The past is so many days with items, or `_PERIODS` times those of the present if that is more."""
_PERIODS = 4
_UNUSUAL = 0.5
"""Up to this false discovery rate, a change that chance could explain is still worth a look."""
_COMMON = 0.4
"""A phrase that bears a change out is in this share of the items, and changes by this share."""
_PHRASE_CHANCE, _PHRASE_CHANCE_IF_NEW = 0.01, 0.003
"""The p-value that such a phrase needs. A new topic has more to pick from, so it needs less."""
_COMMON_IF_NEW, _FRESH = 0.55, 0.15
"""A new topic has a phrase in this share of its items, whose past predicts at most this share."""


@dataclass(frozen=True)
class Change:
    """A topic's items in the period asked about, beside what its past predicts."""

    topic: Domain | Topic
    trend: str
    """`new`, `rising`, `fading`; or, if chance could explain it, `unusual` or `steady`."""
    items: int
    """How many documents have a segment of it."""
    expected: float
    p: float
    """The chance of so large a difference in this topic."""
    q: float
    """The false discovery rate of a list that ends with it."""


class Period:
    """The days asked about, and the days before them that they are compared with."""

    def __init__(self, ledger: Ledger, since: date | None, until: date | None = None) -> None:
        """With no `since`, the period is the last day."""
        self._ledger = ledger
        days, volumes = daily_volumes(ledger)
        if not len(days):
            raise ConfigError(
                "This store has no dates. Learn with `tesela learn --date-column NAME`, "
                "into a new store if the texts are already in this one."
            )
        span = f"The store's dates run from {days[0]} to {days[-1]}."
        end = int(days.searchsorted(np.datetime64(until), "right")) if until else len(days)
        start = int(days.searchsorted(np.datetime64(since))) if since else max(end - 1, 0)
        if start >= end:
            limits = [f"{name} {day}" for name, day in (("since", since), ("until", until)) if day]
            raise ConfigError(f"Nothing is dated {' and '.join(limits)}. {span}")
        if not start:
            raise ConfigError(f"Nothing is dated before {since or days[0]} to compare with. {span}")
        first = max(start - max(_PAST_DAYS, _PERIODS * (end - start)), 0)
        self.days, self.volumes = days[start:end], volumes[start:end]
        self.past_days, self.past_volumes = days[first:start], volumes[first:start]

    def within(self, rows: Ints) -> Ints:
        """Those of some rows of the ledger that are in the period."""
        days = self._ledger.dates[self._ledger.document[rows]]
        return np.asarray(rows[(days >= self.days[0]) & (days <= self.days[-1])])

    def changes(
        self, memory: Memory, topics: Sequence[Domain | Topic], fdr: float = FDR
    ) -> list[Change]:
        """A change for each topic: new, rising and fading, the surest first, then the rest."""
        from tesela_domains.bursts import weigh  # It needs scipy.

        if not topics:
            return []
        topic, document = items_of(memory, topics)
        days = self._ledger.dates[document]
        # A story lasts for days, so the past is read in periods as long as the present.
        length = max(min(len(self.days), len(self.past_days) // _PERIODS), 1)
        period = (np.arange(len(self.past_days)) // length)[::-1]
        recent = (days >= self.past_days[0]) & (days < self.days[0])
        past = np.zeros((len(topics), period[0] + 1))
        np.add.at(past, (topic[recent], period[self.past_days.searchsorted(days[recent])]), 1)
        present = (days >= self.days[0]) & (days <= self.days[-1])
        now = np.bincount(topic[present], minlength=len(topics))
        earlier = ~(days >= self.past_days[0])  # Or undated.
        older = np.bincount(topic[earlier], minlength=len(topics)) > 0
        # A pack's domain, or a user's subject, was there before any of its dated items.
        older |= np.array([each.size > len(rows_of(memory, each)) for each in topics])
        evidence = weigh(
            now,
            np.bincount(np.arange(len(self.days)) // length, self.volumes),
            past,
            np.bincount(period, self.past_volumes),
            older,
        )
        expected = past.sum(axis=1) * self.volumes.sum() / self.past_volumes.sum()
        changes = []
        for at, each in enumerate(topics):
            q, p, trend = min((e.q[at], e.p[at], kind) for kind, e in evidence.items())
            if q > 1:  # No test applies: the change is too small.
                p = min(evidence["rising"].p[at], evidence["fading"].p[at])
            if q <= max(fdr, _UNUSUAL):
                trend = self._borne_out(memory, each, trend, now[at] - expected[at])
                q = max(q, {"steady": np.inf, "unusual": _UNUSUAL}.get(trend, 0))
            if q > fdr or trend == "unusual":
                trend = "unusual" if q <= max(fdr, _UNUSUAL) else "steady"
            figures = int(now[at]), float(expected[at]), float(p), float(min(q, 1))
            changes.append(Change(each, trend, *figures))
        return sorted(changes, key=by_interest)

    def _borne_out(self, memory: Memory, topic: Domain | Topic, trend: str, excess: float) -> str:
        """The trend, as far as the topic's common phrases show it, counted over the whole store.

        If none changes with it, the news is as it was, and the learner has only filed it elsewhere.
        """
        from scipy.stats import binom

        ledger, rows = self._ledger, rows_of(memory, topic)
        rows = self.within(rows) if excess > 0 else np.setdiff1d(rows, self.within(rows))
        index, _, hashes = memory.phrases.of(rows)
        mentions = np.unique([hashes, ledger.document[rows[index]]], axis=1)
        hashes, documents = np.unique(mentions[0], return_counts=True)
        least = (_COMMON_IF_NEW if trend == "new" else _COMMON) * len(
            np.unique(ledger.document[rows])
        )
        common = hashes[documents >= max(least, 2)]
        if not len(common):
            return trend
        phrase, rows = memory.phrases.having(common)
        phrase, document = np.unique([phrase, ledger.document[rows]], axis=1)
        days = ledger.dates[document]
        counted = (days >= self.past_days[0]) & (days <= self.days[-1])
        total = np.bincount(phrase, counted)
        now = np.bincount(phrase, counted & (days >= self.days[0]))
        share = self.volumes.sum() / (self.volumes.sum() + self.past_volumes.sum())
        change = now - (total - now) * share / (1 - share)
        chance = binom.sf(now - 1, total, share) if excess > 0 else binom.cdf(now, total, share)
        moves = (change / excess >= _COMMON) & (chance <= _PHRASE_CHANCE)
        fresh = moves & (now - change <= _FRESH * excess)
        if trend == "new" and fresh.any():
            return trend if chance[fresh].min() <= _PHRASE_CHANCE_IF_NEW else "unusual"
        if trend == "new":
            # It is a part of an older subject, which may well be rising.
            return "rising" if (moves & (chance <= _PHRASE_CHANCE**2)).any() else "steady"
        return trend if moves.any() else "steady"


def by_interest(change: Change) -> tuple[int, float]:
    """The order in which changes are listed."""
    rank = list(HEADINGS).index(change.trend)
    return rank, -change.items if change.trend == "steady" else change.p


def daily_volumes(ledger: Ledger) -> tuple[NDArray[np.datetime64], NDArray[Any]]:
    """The days that have items, and how many. An item is a document that gave a segment."""
    days = ledger.dates[np.unique(ledger.document)]
    return np.unique(days[~np.isnat(days)], return_counts=True)


def items_of(memory: Memory, topics: Sequence[Domain | Topic]) -> tuple[Ints, Ints]:
    """Each topic's documents, once each, as (index into `topics`, document's row)."""
    found = [np.unique(memory.ledger.document[rows_of(memory, topic)]) for topic in topics]
    index = np.repeat(np.arange(len(found)), [len(each) for each in found])
    return index, np.concatenate([np.zeros(0, np.int64), *found])
