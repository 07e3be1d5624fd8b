"""What the page of a survey is drawn from."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from tesela.pages import COLOURS, write_page
from tesela_domains.domains import Domain
from tesela_domains.listing import comparison, sections, summary
from tesela_domains.naming import rows_of
from tesela_domains.passages import Quote
from tesela_domains.search import entries, matcher
from tesela_domains.survey import Node, Survey
from tesela_domains.trends import HEADINGS, TRENDS, daily_volumes

_MOST_BARS = 62
_UNDATED_BARS = 20
_EXCERPT = 420
_UNITS = {"day": ("D", 1), "week": ("D", 7), "month": ("M", 1), "year": ("Y", 1)}
_MONDAY = np.datetime64("1970-01-05")


class Axis:
    """The bars of every chart: days, weeks, months or years, or else runs of documents."""

    def __init__(self, survey: Survey) -> None:
        self._ledger = ledger = survey.memory.ledger
        days, _ = daily_volumes(ledger)
        self.since = None
        """The first bar of the period asked about, and `until` its last."""
        self.until = None
        if not len(days):
            documents = int(ledger.arrival.max(initial=-1)) + 1
            step = -(-documents // _UNDATED_BARS) or 1
            self.unit, self._bar = "", ledger.arrival.astype(np.int64) // step
            self.labels = [f"{first + 1:,}" for first in range(0, documents, step)]
        else:
            for unit, (code, step) in _UNITS.items():
                first = days[0] - (days[0] - _MONDAY) % np.timedelta64(step, "D")
                starts = np.arange(
                    first.astype(f"M8[{code}]"), days[-1].astype(f"M8[{code}]") + 1, step
                )
                if len(starts) <= _MOST_BARS or code == "Y":
                    self.unit = unit
                    break
            self.labels = starts.astype(str).tolist()
            starts, dates = starts.astype("M8[D]"), ledger.dates[ledger.document]
            self._bar = np.where(np.isnat(dates), -1, starts.searchsorted(dates, "right") - 1)
            if survey.period:
                ends = starts.searchsorted(survey.period.days[[0, -1]], "right") - 1
                self.since, self.until = ends.tolist()

    def series(self, rows: np.ndarray) -> list[list[int]]:
        """The bars in which some segments have documents, each with how many."""
        rows = rows[np.unique(self._ledger.arrival[rows], return_index=True)[1]]
        bars = self._bar[rows]
        return list(np.transpose(np.unique(bars[bars >= 0], return_counts=True)).tolist())


def write_survey(survey: Survey, path: Path) -> None:
    """Write one page that needs no other file."""
    memory, axis, narrowed = survey.memory, Axis(survey), survey.query is not None or survey.node
    inside = {number for node in survey.found for number in node.numbers}
    # In the order that the command searches them, which settles ties.
    domains = [*survey.domains.largest(), *survey.domains.waiting]
    domains = [each for each in domains if not narrowed or each.number in inside]
    groups = [each for each in survey.groups.values() if inside.intersection(each.numbers)]
    group_of = {number: group.id for group in survey.groups.values() for number in group.numbers}
    nodes: Sequence[Node] = [*groups, *domains]
    details = survey.details(nodes)

    def describe(node: Node) -> dict[str, Any]:
        own = details[node.id]
        latest = [each for each in own.latest if not any(each is other for other in own.typical)]
        facts = {
            "id": node.id,
            "title": node.title,
            "size": node.size,
            "words": node.words,
            "phrases": own.phrases,
            "series": axis.series(rows_of(memory, node)),
            "typical": list(map(_passage, own.typical)),
            "latest": list(map(_passage, latest)),
        }
        if isinstance(node, Domain):
            facts |= {"group": group_of[node.number], "waiting": node.waiting}
            facts["inferred"] = [] if node.waiting else node.inferred_words
        return facts

    described = list(map(describe, nodes))
    for facts, entry in zip(described, entries(survey.domains, nodes), strict=True):
        facts |= {"ids": entry.ids, "terms": entry.terms}
    changes = chain(*sections(survey).values()) if survey.period else ()
    write_page(
        path,
        "tesela_domains:page.html",
        summary=summary(survey.domains),
        heading="Topics and domains" if survey.topics else "Themes and domains",
        data={
            "lang": memory.lang,
            "colours": COLOURS,
            "noun": "topic" if survey.topics else "theme",
            "broad": survey.broad,
            "groups": described[: len(groups)],
            "domains": described[len(groups) :],
            "matcher": asdict(matcher(memory.lang)),
            "axis": {
                "unit": axis.unit,
                "labels": axis.labels,
                "volumes": axis.series(np.arange(len(memory.ledger))),
                "since": axis.since,
                "until": axis.until,
            },
            "comparison": survey.period and comparison(survey.period),
            "headings": list(HEADINGS.items()),
            "trends": TRENDS,
            "changes": [
                {
                    "id": c.topic.id,
                    "trend": c.trend,
                    "items": c.items,
                    "expected": f"{c.expected:,.1f}",
                }
                for c in changes
                if c.topic.id in details
            ],
        },
    )


def _passage(quote: Quote) -> dict[str, Any]:
    place = "" if quote.text else f"characters {quote.start} to {quote.end}"
    source = filter(None, (quote.document, str(quote.date or ""), place, quote.remark))
    return {
        "source": ", ".join(source),
        "headline": quote.headline,
        "text": quote.excerpt(_EXCERPT),
    }
