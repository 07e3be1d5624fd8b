"""One question put to a store, and its answer as objects, lines, tables or a page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tesela.corpus import Record, find_inputs, read_corpus, refuse_overwrite
from tesela.errors import ConfigError
from tesela_domains.dates import read_date
from tesela_domains.domains import Domain, Domains, Topic
from tesela_domains.folder import open_domains
from tesela_domains.naming import namer, rows_of
from tesela_domains.passages import Quote, latest_rows, quote, typical_rows
from tesela_domains.search import find
from tesela_domains.trends import FDR, TRENDS, Change, Period, by_interest

if TYPE_CHECKING:
    from pandas import DataFrame

Node = Domain | Topic
Corpus = str | PathLike[str] | Iterable[str | PathLike[str]] | Iterable[Record] | Mapping[Any, str]

LAST = "last"
"""As `since`, the last day that has items."""

_ID = re.compile(r"[dt][0-9]+")
_OWN_CHANGE = 0.5
"""A theme's change is news only if its domains that are listed leave this share unexplained."""


@dataclass(frozen=True)
class Details:
    """What is said of a domain or topic, from its segments in the period if one was asked for."""

    phrases: list[str]
    typical: list[Quote]
    latest: list[Quote]


class Survey:
    """What `tesela domains` gives. The arguments are that command's."""

    def __init__(
        self,
        store: Domains | str | PathLike[str],
        what: str | None = None,
        *,
        search: str | None = None,
        topics: int | None = None,
        themes: bool = False,
        since: object = None,
        until: object = None,
        date_order: str | None = None,
        fdr: float = FDR,
        corpus: Corpus | None = None,
    ) -> None:
        """`store` is a folder or `learner.domains`. `corpus` is files, records, or texts by id."""
        self.domains = store if isinstance(store, Domains) else open_domains(store)
        self.memory, self.fdr = self.domains.memory, fdr
        if themes and topics is not None:
            raise ConfigError("Ask for --themes or for a number of --topics, not both.")
        if until is not None and since is None:
            raise ConfigError("--until ends the period that --since begins. Give both.")
        if not 0 < fdr <= 1:
            raise ConfigError(f"--fdr is a share above 0 and up to 1, not {fdr}.")
        self.topics = topics
        self.groups = self.domains.themes if topics is None else self.domains.cut(topics)
        """The themes, or the topics asked for, by id."""
        self.asked = what if what is not None and _ID.fullmatch(what) else None
        self.node = self._node(self.asked) if self.asked else None
        """The domain or topic whose id was asked for."""
        self.broad = (themes or topics is not None) and self.node is None
        """Whether themes or topics are listed, and not domains."""
        words = [each for each in (None if self.asked else what, search) if each is not None]
        self.query = " ".join(words) if words else None
        self.period = None
        if since is not None:
            first = None if since == LAST else read_date(since, date_order)
            last = None if until is None else read_date(until, date_order)
            self.period = Period(self.memory.ledger, first, last)
        if isinstance(corpus, str | PathLike):
            corpus = [corpus]
        elif isinstance(corpus, Mapping):
            corpus = [Record(str(id_), text) for id_, text in corpus.items()]
        items: Iterator[Any] = iter(() if corpus is None else corpus)
        first_item = list(islice(items, 1))
        self._files: list[Path] = []
        self._records: Iterable[Any] | None = (
            corpus if items is not corpus else chain(first_item, items)
        )
        if first_item and not isinstance(first_item[0], Record):
            self._files = find_inputs([*first_item, *items])
        self.quotes = corpus is not None
        """Whether passages are quoted."""
        self.unquoted: Counter[str] = Counter()
        """How many of the documents last looked for had `changed`, and how many were `absent`."""

    @cached_property
    def matches(self) -> dict[str, frozenset[str]]:
        """The words that the search matched, by the id of each domain or topic found, in order."""
        if self.query is None:
            return {}
        nodes = self._level if self.broad else [*self._level, *self.domains.waiting]
        return {node.id: words for node, words in find(self.domains, nodes, self.query)}

    @cached_property
    def found(self) -> list[Node]:
        """The domains, or else the themes or topics, that the id and the search leave, in order."""
        nodes = self._level if self.query is None else list(map(self.domains.node, self.matches))
        if self.node is None:
            return nodes
        if self.query is None and isinstance(self.node, Domain):
            return [self.node]
        inside = set(self.node.numbers)
        return [node for node in nodes if inside.issuperset(node.numbers)]

    @cached_property
    def changes(self) -> list[Change]:
        """What is new, rising and fading in the period, each kind with the surest first."""
        return [change for change in self.compared.values() if change.trend in TRENDS]

    @cached_property
    def compared(self) -> dict[str, Change]:
        """By id, the `changes`, and then the rest of `found`, those with the most items first."""
        if self.period is None:
            raise ConfigError("Say which days to compare with the past: since=DATE.")
        ids = {node.id for node in self.found}
        # The whole level is tested, so that narrowing the question changes no verdict.
        unlisted = ids.difference(node.id for node in self._level)
        nodes = [*self._level, *map(self.domains.node, sorted(unlisted))]
        changes = self.period.changes(self.memory, nodes, self.fdr)
        if not self.broad and self.query is None:
            themes = self._theme_changes(self.period, changes)
            ids |= {each.topic.id for each in themes if self.node in (None, each.topic)}
            changes += themes
        return {c.topic.id: c for c in sorted(changes, key=by_interest) if c.topic.id in ids}

    @cached_property
    def listed(self) -> list[Node]:
        """What a table has a row for: `found`, or with a period all that changed or has items."""
        if self.period is None:
            return self.found
        return [c.topic for c in self.compared.values() if c.items or c.trend != "steady"]

    def details(self, nodes: Sequence[Node]) -> dict[str, Details]:
        """The phrases and passages of some domains or topics, by id, reading the corpus once."""
        ledger, rows = self.memory.ledger, [rows_of(self.memory, node) for node in nodes]
        if self.period:  # A topic that has gone silent is shown by its past.
            rows = [now if len(now := self.period.within(each)) else each for each in rows]
        chosen = [
            (typical_rows(ledger, each).tolist(), latest_rows(ledger, each).tolist())
            for each in rows
        ]
        wanted = (row for pair in chosen for each in pair for row in each)
        quotes = quote(self.memory, wanted, self._read())
        lost = {(ledger.document[row], each.status) for row, each in quotes.items() if each.remark}
        self.unquoted = Counter(str(status) for _, status in lost)
        names = namer(self.memory)
        phrases = names.phrases_in(rows) if self.period else names.phrases(self.memory, nodes)
        return {
            node.id: Details(own, [quotes[row] for row in typical], [quotes[row] for row in latest])
            for node, own, (typical, latest) in zip(nodes, phrases, chosen, strict=True)
        }

    def lines(self, limit: int = 10) -> list[str]:
        """The listing that the command prints. A `limit` of 0 cuts no list short."""
        from tesela_domains.listing import answer

        return list(answer(self, limit))

    def records(self, table: str = "topics") -> list[dict[str, Any]]:
        """A table as plain values: `topics`, `days` or `segments`."""
        from tesela_domains.tables import records

        return list(records(self, table))

    def to_pandas(self, table: str = "topics") -> "DataFrame":
        """A table, with the columns that it has in CSV."""
        from tesela_domains.tables import frame

        return frame(self, table)

    def write(self, path: str | PathLike[str], table: str = "topics") -> None:
        """Write a page, or a table as CSV or JSONL, by the path's extension."""
        from tesela_domains.export import export

        refuse_overwrite([Path(path).expanduser()], self._files)
        export(self, Path(path).expanduser(), table)

    @cached_property
    def _level(self) -> list[Node]:
        return list(self.groups.values() if self.broad else self.domains.largest())

    def _node(self, label: str) -> Node:
        try:
            return self.domains.node(label)
        except KeyError:
            raise ConfigError(
                f"There is no domain or theme {label!r}. `tesela domains` lists the ids, and "
                f"`--search {label}` looks for it as a word."
            ) from None

    def _theme_changes(self, period: Period, changes: list[Change]) -> list[Change]:
        """The themes whose change is more than that of the domains already listed."""
        listed = [change for change in changes if change.trend in TRENDS]
        found = []
        for theme in period.changes(self.memory, list(self.groups.values()), self.fdr):
            if theme.trend in TRENDS:
                inside = set(theme.topic.numbers)
                told = sum(c.items - c.expected for c in listed if c.topic.number in inside)
                if 1 - told / (theme.items - theme.expected) >= _OWN_CHANGE:
                    found.append(theme)
        return found

    def _read(self) -> Iterable[Record] | None:
        if self._files:
            return read_corpus(self._files)
        if self.quotes and self._records is None:
            raise ConfigError("This survey has read its stream of records. Give files or a list.")
        records = self._records
        if isinstance(records, Iterator):
            self._records = None
        return records
