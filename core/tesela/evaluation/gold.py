"""A text and what is known to be true of it, in characters: no tokenizer is assumed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

_PRINTED = re.compile(r"\S")


@dataclass(frozen=True)
class GoldNoun:
    """A noun phrase, and the labels of which any one is right."""

    start: int
    end: int
    labels: tuple[str, ...]
    kind: str | None = None
    """`common` or `proper`, if known."""
    coarse: bool = False
    """Whether it is judged only as a person, an organization, a location or something else."""
    title: str = ""
    """Its Wikipedia page, in a set of links."""
    where: str = field(default="", compare=False)
    """The file and line, if it has a line of its own."""


@dataclass(frozen=True)
class GoldText:
    """One document of a gold set. Each task reads its own fields."""

    text: str
    where: str = ""
    """The file and line, for messages."""
    nouns: tuple[GoldNoun, ...] = ()
    boundaries: tuple[int, ...] = ()
    """Where each segment but the first starts."""
    sentences: tuple[int, ...] | None = None
    """Where each sentence starts, if the set says."""
    topic: str = ""

    @classmethod
    def segmented(
        cls, text: str, starts: Iterable[int], sentences: Iterable[int] | None, where: str = ""
    ) -> "GoldText":
        """A text with segments, and perhaps sentences, that start at these offsets."""
        known = None if sentences is None else word_starts(text, sentences)
        return cls(text, where, boundaries=word_starts(text, [0, *starts])[1:], sentences=known)

    def make_doc(self, nlp: Language) -> Doc:
        """The text in tokens, with the set's sentence starts if it has them."""
        doc = nlp.make_doc(self.text)
        if self.sentences is not None and len(doc):
            opens = np.isin(doc.to_array("IDX").astype(np.int64), self.sentences)
            column: Any = np.where(opens, 1, -1).astype(np.uint64)
            doc.from_array(["SENT_START"], column)
        return doc


def word_starts(text: str, offsets: Iterable[int]) -> tuple[int, ...]:
    """Offsets moved past any whitespace, which belongs to no sentence or segment in particular."""
    matches = (_PRINTED.search(text, offset) for offset in offsets)
    return tuple(sorted({match.start() for match in matches if match}))
