"""Domains and themes as lines for a terminal."""

import re
from collections.abc import Iterable, Iterator, Sequence

import typer

from tesela.cli.terminal import printable
from tesela.errors import ConfigError
from tesela_domains.domains import Domain, Domains, Theme
from tesela_domains.learning import Report

_WORDS = 8
_ID = re.compile(r"[dt][0-9]+")


def show(lines: Iterable[str]) -> None:
    """Print lines; those that are not indented are headings."""
    for line in lines:
        typer.secho(printable(line), bold=not line.startswith(" ") or None)


def select(domains: Domains, what: str | None, search: str | None) -> list[Domain]:
    """The domain with this id, a theme's domains, those that a search finds, or all."""
    if what is None or not _ID.fullmatch(what):
        query = " ".join(filter(None, (what, search)))
        return domains.search(query) if query else domains.largest()
    if what in domains:
        chosen = [domains[what]]
    elif what in (themes := domains.themes):
        chosen = themes[what].domains
    else:
        raise ConfigError(
            f"There is no domain or theme {what!r}. `tesela domains` lists the ids, and "
            f"`--search {what}` looks for it as a word."
        )
    ids = {domain.id for domain in chosen}
    return [domain for domain in domains.search(search) if domain.id in ids] if search else chosen


def answer(domains: Domains, what: str | None, search: str | None, limit: int) -> Iterator[str]:
    """What `tesela domains` prints."""
    chosen = select(domains, what, search)
    if what is None and search is None:
        yield summary(domains)
        for theme in domains.themes.values():
            yield from ("", *_theme(theme, limit))
    elif search is not None or what is None or not _ID.fullmatch(what):
        yield f"{count(len(chosen), 'domain')} found"
        yield from _rows(chosen, limit)
    elif what in domains:
        if chosen[0].id != what:
            yield f"{what} was merged into {chosen[0].id}."
        yield from _details(chosen[0], domains.themes[chosen[0].theme])
    else:
        yield from _theme(domains.themes[what], limit)


def changes(report: Report, domains: Domains, limit: int) -> Iterator[str]:
    """What `tesela learn` prints."""
    line = (
        f"Learned {count(report.segments, 'segment')} from {count(report.documents, 'document')}."
    )
    yield line + (f" Skipped {report.repeated:,} learned before." if report.repeated else "")
    yield count(len(report.new), "new domain")
    yield from _rows([domains[label] for label in report.new], limit)
    yield f"{count(len(report.grown), 'domain')} grew"
    yield from _rows([domains[label] for label in report.grown], limit, report.grown)
    if report.merged:
        yield f"{count(len(report.merged), 'domain')} merged"
        merges = [f"  {old} into {heir}" for old, heir in report.merged.items()]
        yield from merges[: limit or None]
        yield from _rest(len(merges), limit)
    yield f"The store has {summary(domains)}"


def summary(domains: Domains) -> str:
    """How much a store holds."""
    memory = domains.memory
    return (
        f"{count(len(domains), 'domain')} in {count(len(domains.themes), 'theme')}, "
        f"from {count(sum(each.size for each in memory.domains.values()), 'segment')} "
        f"of {count(len(memory.documents), 'document')}."
    )


def count(number: int, noun: str) -> str:
    """A number with its noun."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _theme(theme: Theme, limit: int) -> Iterator[str]:
    sizes = f"{count(theme.size, 'segment')}, {count(len(theme.domains), 'domain')}"
    yield f"{theme.id}  {', '.join(theme.words[:_WORDS])}  ({sizes})"
    yield from _rows(theme.domains, limit)


def _rows(
    domains: Sequence[Domain], limit: int, gains: dict[str, int] | None = None
) -> Iterator[str]:
    for domain in domains[: limit or None]:
        gain = f"{f'+{gains[domain.id]:,}':>7}" if gains else ""
        name = f"{domain.name}: " if domain.name else ""
        yield f"  {domain.id:<7}{domain.size:>6,}{gain}  {name}{', '.join(domain.words[:_WORDS])}"
    yield from _rest(len(domains), limit)


def _rest(total: int, limit: int) -> Iterator[str]:
    if 0 < limit < total:
        yield f"  and {total - limit:,} more"


def _details(domain: Domain, theme: Theme) -> Iterator[str]:
    yield f"{domain.id}  {domain.name or ''}".rstrip()
    yield f"  Size      {count(domain.size, 'segment')}"
    yield f"  Theme     {theme.id}  {', '.join(theme.words[:_WORDS])}"
    yield f"  Words     {', '.join(domain.words)}"
    if inferred := domain.inferred_words:
        yield f"  Inferred  {', '.join(inferred)}"
    for passage in domain.typical:
        yield f"  Typical   {passage.document}, characters {passage.start} to {passage.end}"
