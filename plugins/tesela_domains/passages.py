"""Choose the segments that show what a topic is, and quote them from the user's own texts."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]
from spacy.tokens import Doc

import tesela
from tesela.arrays import Ints
from tesela.corpus import Record
from tesela.tokens import Tokens
from tesela_domains.ledger import NOWHERE, TYPICAL, Ledger
from tesela_domains.memory import Memory

QUOTED, CHANGED, ABSENT = "quoted", "changed", "absent"
REMARKS = {CHANGED: "changed since learning", ABSENT: "not in the corpus"}

_OPENING = 1.3
"""What a segment counts for that opens its document, and so needs nothing before it."""
_HEADLINES = ("title", "headline")
"""The columns or keys whose value is shown with a document's passages."""


@dataclass
class Quote:
    """Where a segment is and, if its document was given and is as it was learned, its text."""

    document: str
    start: int
    end: int
    similarity: float
    date: datetime.date | None = None
    status: str | None = None
    """With a corpus: `quoted`, `changed` or `absent`."""
    text: str | None = None
    headline: str | None = None

    @property
    def remark(self) -> str:
        """Why there is no text, if there should be."""
        return REMARKS.get(self.status or "", "")

    def excerpt(self, characters: int) -> str:
        """The start of its text, on one line, cut between words."""
        text = " ".join((self.text or "").split())
        if len(text) <= characters:
            return text
        return (text[:characters].rpartition(" ")[0] or text[: characters - 1]) + "…"


def typical_rows(ledger: Ledger, rows: Ints) -> Ints:
    """The most typical of some segments. Each domain gives one, the largest first."""
    rows = _one_a_document(ledger, rows, -_fitness(ledger, rows))
    _, domain, sizes = np.unique(ledger.domain[rows], return_inverse=True, return_counts=True)
    first = np.zeros(len(rows), bool)
    first[np.unique(domain, return_index=True)[1]] = True
    return rows[np.lexsort((-sizes[domain], ~first))[:TYPICAL]]


def latest_rows(ledger: Ledger, rows: Ints) -> Ints:
    """The latest of some segments: by date and then typicality, or else as they were learned."""
    days = ledger.dates[ledger.document[rows]]
    undated = np.isnat(days)
    # Every dated segment sorts before every undated one.
    age = np.where(undated, 2.0**32 - ledger.arrival[rows], -days.astype(np.float64))
    return _one_a_document(ledger, rows, -_fitness(ledger, rows), age)[:TYPICAL]


def _fitness(ledger: Ledger, rows: Ints) -> np.ndarray:
    return np.asarray(ledger.typicality[rows] * np.where(ledger.start[rows], 1, _OPENING))


def _one_a_document(ledger: Ledger, rows: Ints, *keys: np.ndarray) -> Ints:
    rows = rows[np.lexsort(keys)]
    rows = rows[ledger.start[rows] != NOWHERE]
    return np.asarray(rows[np.sort(np.unique(ledger.document[rows], return_index=True)[1])])


def quote(memory: Memory, rows: Iterable[int], corpus: Iterable[Record] | None) -> dict[int, Quote]:
    """A quote for each row, reading the corpus once and keeping only what is quoted.

    A text is known by its checksum, so it may have moved or have another id. Its id only tells a
    text that has changed from one that is absent.
    """
    ledger, quotes, by_document = memory.ledger, {}, defaultdict(list)
    for row in rows:
        if row not in quotes:
            document = int(ledger.document[row])
            place = ledger.ids[document], int(ledger.start[row]), int(ledger.end[row])
            similarity, day = round(float(ledger.typicality[row]), 3), ledger.dates[document].item()
            quotes[row] = Quote(*place, similarity, day, None if corpus is None else ABSENT)
            by_document[document].append(quotes[row])
    if corpus is None:
        return quotes
    by_id, by_checksum = defaultdict(list), {}
    for document in by_document:
        by_id[ledger.ids[document]].append(document)
        by_checksum[int(ledger.checksums[document])] = document
    checksums = set(ledger.checksums.tolist())
    for record in corpus:
        checksum = hash_string(record.text)
        same = list(by_document.get(by_checksum.get(checksum, -1), ()))
        for document in by_id.get(record.id, ()):
            for each in by_document[document]:
                if each.status == QUOTED or checksum in checksums:  # Two texts may share an id.
                    continue
                if not ledger.checksums[document] and _fits(memory, record.text, each):
                    same.append(each)
                else:
                    each.status = CHANGED
        for each in same:
            each.status, each.text = QUOTED, record.text[each.start : each.end]
            each.headline = _headline(record)
    return quotes


def _fits(memory: Memory, text: str, place: Quote) -> bool:
    """For format 1, which has no checksums: the text was learned, and a segment could lie there."""
    doc = _tokenizer(memory.lang)(text)
    tokens, span = Tokens([doc]), doc.char_span(place.start, place.end)
    if span is None or tokens.phrase_keys(*tokens.bounds[:, None]).item() not in memory.documents:
        return False
    edge = doc[span.end - 1 : span.end + 1]
    return span.end == len(doc) or any(token.is_punct or token.is_space for token in edge)


@cache
def _tokenizer(lang: str) -> Callable[[str], Doc]:
    return tesela.load(lang, config={"pipeline": []}).make_doc


def _headline(record: Record) -> str | None:
    values = (value for name, value in record.meta.items() if name.casefold() in _HEADLINES)
    return next((" ".join(value.split()) for value in values if isinstance(value, str)), None)
