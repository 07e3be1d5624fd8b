"""Domains, topics and their changes as lines for a terminal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import typer
from numpy.typing import NDArray

from tesela.cli.terminal import printable
from tesela_domains.domains import Domain, Domains
from tesela_domains.learning import Report
from tesela_domains.naming import rows_of
from tesela_domains.passages import REMARKS, Quote
from tesela_domains.search import fold
from tesela_domains.survey import Details, Node, Survey
from tesela_domains.trends import HEADINGS, TRENDS, Change, Period, daily_volumes

_WORDS = 6
_EXCERPT = 220
"""How many characters of a passage a list quotes. One topic shown alone gets twice as many."""
_DAYS = 14
"""How many of its last days a topic shown alone gives the counts of."""
_UNDER = " " * 10


def show(lines: Iterable[str]) -> None:
    """Print lines; those that are not indented are headings."""
    for line in lines:
        typer.secho(printable(line), bold=not line.startswith(" ") or None)


def answer(survey: Survey, limit: int) -> Iterator[str]:
    """What `tesela domains` prints."""
    node = survey.node
    if node is not None and node.id != survey.asked:
        yield f"{survey.asked} was merged into {node.id}."
    if isinstance(node, Domain) and survey.query is None:
        yield from _alone(survey, node, survey.details([node]))
    elif survey.period:
        yield from _trends(survey, survey.period, limit)
    elif survey.query is not None:
        yield f"{count(len(survey.found), _noun(survey))} found"
        yield from _list(survey, survey.found, limit)
    elif node is not None:
        shown = survey.found[: limit or None] if survey.quotes else []
        details = survey.details([node, *shown])
        yield from _alone(survey, node, details)
        yield count(len(survey.found), _noun(survey))
        yield from _rows(survey.found, limit, details=details if survey.quotes else {})
    elif survey.broad:
        yield summary(survey.domains)
        fewer = ", the most that it has" if len(survey.found) < (survey.topics or 0) else ""
        yield from ("", count(len(survey.found), _noun(survey)) + fewer)
        yield from _list(survey, survey.found, 0)
    else:
        yield from _overview(survey, limit)


def changes(report: Report, domains: Domains, limit: int) -> Iterator[str]:
    """What `tesela learn` prints."""
    line = (
        f"Learned {count(report.segments, 'segment')} from {count(report.documents, 'document')}."
    )
    yield line + (f" Skipped {report.repeated:,} learned before." if report.repeated else "")
    yield count(len(report.new), "new domain")
    yield from _rows([domains[label] for label in report.new], limit)
    yield f"{count(len(report.grown), 'domain')} grew"
    yield from _rows([domains[label] for label in report.grown], limit, gains=report.grown)
    if report.merged:
        yield f"{count(len(report.merged), 'domain')} merged"
        merges = [f"  {old} into {heir}" for old, heir in report.merged.items()]
        yield from merges[: limit or None]
        yield from _rest(len(merges), limit)
    yield f"The store has {summary(domains)}"


def summary(domains: Domains) -> str:
    """How much a store holds."""
    memory = domains.memory
    days, volumes = daily_volumes(memory.ledger)
    undated = len(np.unique(memory.ledger.document)) - volumes.sum()
    dates = f", dated {span(days)}" if len(days) else ""
    dates += f" ({undated:,} with no date)" if len(days) and undated else ""
    waiting = len(domains.waiting)
    return (
        f"{count(len(domains), 'domain')} in {count(len(domains.themes), 'theme')}, "
        f"from {count(sum(each.size for each in memory.domains.values()), 'segment')} "
        f"of {count(len(memory.documents), 'document')}{dates}."
    ) + (f" {count(waiting, 'lone segment')} out of sight." if waiting else "")


def unquoted(survey: Survey) -> str:
    """Say how many documents could not be quoted, and why."""
    reasons = (f"{count(n, 'document')} {REMARKS[status]}" for status, n in survey.unquoted.items())
    return f"Not quoted: {'; '.join(sorted(reasons))}."


def sections(survey: Survey) -> dict[str, list[Change]]:
    """A period's changes by trend, less the steady topics of one item or none."""
    found: dict[str, list[Change]] = {}
    for change in survey.compared.values():
        if change.trend != "steady" or change.items > 1:
            found.setdefault(change.trend, []).append(change)
    return found


def comparison(period: Period) -> str:
    """Say which days are compared with which."""
    return (
        f"{span(period.days)}: {count(period.volumes.sum(), 'item')}, "
        f"compared with {period.past_volumes.sum():,} of {span(period.past_days)}."
    )


def span(days: NDArray[Any]) -> str:
    """The first and last of some sorted days."""
    return str(days[0]) if days[0] == days[-1] else f"{days[0]} to {days[-1]}"


def count(number: int, noun: str) -> str:
    """A number with its noun."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _noun(survey: Survey) -> str:
    return "domain" if not survey.broad else "topic" if survey.topics else "theme"


def _overview(survey: Survey, limit: int) -> Iterator[str]:
    yield summary(survey.domains)
    themes = [theme for theme in survey.groups.values() if theme.domains]
    shown = [domain for theme in themes for domain in theme.domains[: limit or None]]
    details = survey.details(shown) if survey.quotes else {}
    for theme in themes:
        sizes = f"{count(theme.size, 'segment')}, {count(len(theme.domains), 'domain')}"
        yield from ("", f"{theme.id}  {_about(theme)}  ({sizes})")
        yield from _rows(theme.domains, limit, details=details)


def _trends(survey: Survey, period: Period, limit: int) -> Iterator[str]:
    lists = sections(survey)
    # What chance could explain gets half the room.
    limits = {trend: limit if trend in TRENDS else -(-limit // 2) for trend in lists}
    shown = {trend: found[: limits[trend] or None] for trend, found in lists.items()}
    details = survey.details([change.topic for found in shown.values() for change in found])
    yield comparison(period)
    if not survey.changes:
        yield from ("", "Nothing is new, rising or fading by more than chance.")
    for trend, found in lists.items():
        yield from ("", HEADINGS[trend])
        for change in shown[trend]:
            own = details[change.topic.id]
            about = _about(change.topic, own.phrases)
            yield f"  {change.topic.id:<7} {_counts(change)}  {about}"
            if survey.quotes:
                yield from _passages(own, 2 if trend in TRENDS else 1)
        yield from _rest(len(found), limits[trend])


def _counts(change: Change) -> str:
    return f"{count(change.items, 'item'):>9}, {change.expected:>5,.1f} expected"


def _list(survey: Survey, nodes: Sequence[Node], limit: int) -> Iterator[str]:
    details = survey.details(nodes[: limit or None]) if survey.quotes else {}
    return _rows(nodes, limit, details=details, matches=survey.matches)


def _rows(
    nodes: Sequence[Node],
    limit: int,
    *,
    gains: Mapping[str, int] = {},
    details: Mapping[str, Details] = {},
    matches: Mapping[str, frozenset[str]] = {},
) -> Iterator[str]:
    for node in nodes[: limit or None]:
        gain = f"{f'+{gains[node.id]:,}':>7}" if gains else ""
        matched = f"  [{', '.join(_spelled(node, matches[node.id]))}]" if matches else ""
        yield f"  {node.id:<7}{node.size:>6,}{gain}  {_about(node)}{matched}"
        if node.id in details:
            yield from _passages(details[node.id], 1)
    yield from _rest(len(nodes), limit)


def _spelled(node: Node, matched: frozenset[str]) -> list[str]:
    """The words that a search matched, as the topic writes them."""
    written = {"".join(fold(word)): word for word in (*node.title.split(), *node.words)}
    return [written.get(word, word) for word in sorted(matched)]


def _about(node: Node, phrases: Sequence[str] = ()) -> str:
    """Its title, and then the phrases or words that the title does not say."""
    title = node.title
    said = set(fold(title))
    more = [each for each in phrases or node.words if not said.issuperset(fold(each))]
    return f"{title}: {', '.join(more[:_WORDS])}" if more else title


def _passages(details: Details, typical: int) -> Iterator[str]:
    shown = details.typical[:typical]
    for quote in shown:
        yield f"{_UNDER}Typical  {_quoted(quote, _EXCERPT)}"
    for quote in details.latest[:1]:
        if not any(quote is each for each in shown):
            yield f"{_UNDER}Latest   {_quoted(quote, _EXCERPT)}"


def _quoted(quote: Quote, characters: int) -> str:
    source = f"{quote.document}, {quote.date}" if quote.date else quote.document
    source = " ".join(source.split())
    if quote.text is None:
        remark = quote.remark and f": {quote.remark}"
        return f"{source}, characters {quote.start} to {quote.end}{remark}"
    headline = f"{quote.headline}: " if quote.headline else ""
    return f"{headline}“{quote.excerpt(characters)}” ({source})"


def _rest(total: int, limit: int) -> Iterator[str]:
    if 0 < limit < total:
        yield f"  and {total - limit:,} more"


def _alone(survey: Survey, node: Node, details: Mapping[str, Details]) -> Iterator[str]:
    ledger, own = survey.memory.ledger, details[node.id]
    rows = rows_of(survey.memory, node)
    days = ledger.dates[np.unique(ledger.document[rows])]
    days, items = np.unique(days[~np.isnat(days)], return_counts=True)
    documents = len(np.unique(ledger.arrival[rows]))
    facts = {
        "Size": count(node.size, "segment")
        + (f" of {count(documents, 'document')}" if documents else ""),
        "Days": ", ".join(
            f"{d} ({n:,})" for d, n in zip(days[-_DAYS:], items[-_DAYS:], strict=True)
        ),
        "Phrases": ", ".join(own.phrases),
        "Words": ", ".join(node.words),
    }
    if isinstance(node, Domain):
        theme = survey.domains.themes[node.theme]
        facts |= {
            "Inferred": ", ".join(node.inferred_words),
            "Theme": f"{theme.id}  {_about(theme)}",
        }
    if survey.period:
        change = survey.compared[node.id]
        facts["Trend"] = (
            f"{change.trend}, {span(survey.period.days)}: {' '.join(_counts(change).split())}"
        )
    yield f"{node.id}  {node.title}"
    yield from (f"  {label:<10}{fact}" for label, fact in facts.items() if fact)
    for label, quotes in (("Typical", own.typical), ("Latest", own.latest)):
        yield from (f"  {label:<10}{_quoted(quote, 2 * _EXCERPT)}" for quote in quotes)
