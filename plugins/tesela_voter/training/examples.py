"""Mentions with known classes, from gold files."""

import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, tee
from typing import Any

import numpy as np
from spacy.language import Language

from tesela.arrays import Floats, Ints
from tesela.component import batches
from tesela.errors import InputError, unknown
from tesela.mentions import Mentions
from tesela.senses import inventory
from tesela.senses.concepts import CLASSES
from tesela.tokens import Tokens
from tesela_voter.tally import NAME_POOLS

_PERSON, _GROUP, _PLACE = ["noun.person"], ["noun.group"], ["noun.location", "noun.object"]
_OTHER = [name for name in CLASSES[1:] if name not in _PERSON + _GROUP + _PLACE]

NAME_LABELS = {
    **dict.fromkeys(("person", "PER", "PERSON"), _PERSON),
    **dict.fromkeys(("organization", "ORG"), _GROUP),
    **dict.fromkeys(("location", "LOC", "GPE"), _PLACE),
    **dict.fromkeys(("other", "MISC"), _OTHER),
    "FAC": ["noun.artifact", "noun.location"],
    "VEH": ["noun.artifact"],
}
"""The classes that each label of a name corpus allows."""
_LABELS = frozenset([*CLASSES, *NAME_LABELS, "UNKNOWN", "date"])
"""With those that corpora use and that teach nothing."""

Row = Mapping[str, Any]

LEAST_OVERLAP = 0.2
_EXCERPT = re.compile(r"(?s)\S.{1500,2500}[.!?]\s|\S.{0,2500}")


@dataclass(frozen=True, eq=False)
class Batch:
    """Mentions, of which those in `labelled` are known to be in one of their `allowed` classes."""

    mentions: Mentions
    labelled: Ints
    allowed: Floats
    concept: Ints
    """The synset of each labelled mention, or -1 if only its class is known."""

    @property
    def pooled(self) -> Floats:
        """`allowed`, with the classes of a name replaced by the one that heads their pool."""
        pools = np.eye(len(CLASSES), dtype=np.float32)[NAME_POOLS]
        names = self.mentions.proper[self.labelled, None]
        return np.where(names, np.minimum(self.allowed @ pools, 1), self.allowed)

    def only(self, *, names: bool) -> "Batch":
        """The same mentions, with the labels of names alone, or of common nouns alone."""
        kept = self.mentions.proper[self.labelled] == names
        return Batch(self.mentions, self.labelled[kept], self.allowed[kept], self.concept[kept])


@dataclass(frozen=True)
class Labeller:
    """Chunks each row's `text`, and gives each of its `spans` to the chunk that fits it best."""

    nlp: Language
    head: str

    def __call__(self, rows: Iterable[Row]) -> Iterator[Batch]:
        for mentions, batch in self.read(rows):
            found: dict[int, tuple[Floats, int]] = {}
            for mention, span in matches(mentions, batch, LEAST_OVERLAP):
                classes = allowed_classes(span.get("labels", [span["label"]]))
                if classes.any():
                    synset = span.get("synset") or ""
                    known = synset in inventory()
                    found[mention] = classes, inventory().concept(synset) if known else -1
            allowed = np.array([classes for classes, _ in found.values()], np.float32)
            concept = np.array([concept for _, concept in found.values()], np.int64)
            labelled = np.array(list(found), np.int64)
            yield Batch(mentions, labelled, allowed.reshape(-1, len(CLASSES)), concept)

    def read(self, rows: Iterable[Row]) -> Iterator[tuple[Mentions, list[Row]]]:
        """The mentions of each batch, with its rows."""
        rows, again = tee(rows)
        for docs in batches(self.nlp.pipe(row["text"] for row in rows)):
            chunks = [doc.spans["chunks"] for doc in docs]
            mentions = Mentions.from_chunks(Tokens(docs), chunks, head=self.head)
            yield mentions, list(islice(again, len(docs)))


def matches(mentions: Mentions, rows: Sequence[Row], least: float) -> Iterator[tuple[int, Row]]:
    """Each of the rows' `spans` with the mention that overlaps it best, if by so large a share."""
    starts = mentions.tokens.start_char[mentions.start]
    ends = mentions.tokens.end_char[mentions.end - 1]
    bounds = mentions.doc.searchsorted(np.arange(len(rows) + 1)).tolist()
    for row, (first, last) in zip(rows, pairwise(bounds), strict=True):
        if row.get("spans") and last > first:
            start, end = np.array([(s["start"], s["end"]) for s in row["spans"]]).T[:, :, None]
            shared = np.minimum(end, ends[first:last]) - np.maximum(start, starts[first:last])
            whole = np.maximum(end, ends[first:last]) - np.minimum(start, starts[first:last])
            overlap = shared / whole
            best = overlap.argmax(axis=1) + first
            for span in np.flatnonzero(overlap.max(axis=1) >= least).tolist():
                yield int(best[span]), row["spans"][span]


def allowed_classes(labels: Sequence[str]) -> Floats:
    """Ones for the classes that any of a span's labels allows."""
    for label in labels:
        if label not in _LABELS:
            raise InputError(
                f"{unknown('gold label', label, _LABELS)} A pack learns WordNet's classes. Teach "
                "your own types with `tesela teach FILE --lang LANG -o DIR`."
            )
    names = {name for label in labels for name in NAME_LABELS.get(label, [label])}
    return np.array([name in names and name != CLASSES[0] for name in CLASSES], np.float32)


def excerpts(texts: Iterable[str], words: int) -> list[str]:
    """About so many words, in pieces of whole sentences, shuffled: many subjects, briefly."""
    pieces = [piece[0] for text in texts for piece in _EXCERPT.finditer(text)]
    random.Random(0).shuffle(pieces)
    total = np.cumsum([piece.count(" ") + 1 for piece in pieces])
    return pieces[: total.searchsorted(words) + 1]
