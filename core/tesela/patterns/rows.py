"""Turn typed Docs into the rows of an index. Workers do this, and one process writes them."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from spacy.tokens import Doc

from tesela.extensions import register_extensions
from tesela.matching.classifier import first_word, plain
from tesela.patterns.association import Fillers
from tesela.patterns.conventions import Conventions
from tesela.patterns.database import pack, to_json
from tesela.patterns.finder import uses_of
from tesela.patterns.lines import context, line_key, one_line
from tesela.patterns.nouns import Nouns
from tesela.patterns.occurrences import Occurrence
from tesela.patterns.reading import read_occurrences
from tesela.tokens import Tokens

PASSAGE_TOKENS = 400
"""A longer sentence is stored in parts, so that no line has to load a whole unpunctuated text."""

Rows = dict[str, list[tuple[Any, ...]]]
"""By table."""


@dataclass(frozen=True)
class RowMaker:
    """Makes the rows of a whole index, or only those that some verbs' patterns need."""

    conventions: Conventions
    verbs: frozenset[str] | None = None

    def wanted(self, docs: Sequence[Doc]) -> Collection[int]:
        """Which of the tagged Docs need types."""
        if self.verbs is None:
            return range(len(docs))
        tokens = Tokens.tagged(docs, "Finding patterns")
        return {doc for verb in self.verbs for doc in tokens.doc[uses_of(verb, tokens)].tolist()}

    def __call__(self, docs: Sequence[Doc], first: int) -> Rows:
        """The Docs are the texts numbered from `first`. One with no id goes by its number."""
        register_extensions()  # Docs may have been read from a file, with no pipeline at hand.
        rows: Rows = defaultdict(list)
        tokens = Tokens(docs)
        lemmas = Counter(tokens.lemma[tokens.has_pos("AUX")].tolist())
        rows["auxiliaries"] = [(first_word(tokens.strings[h]), n) for h, n in lemmas.items()]
        chosen = sorted(self.wanted(docs))
        if len(chosen) < len(docs):
            docs = [docs[index] for index in chosen]
            tokens = Tokens(docs)
        found = read_occurrences(self.conventions.finder, docs)
        numbers, texts = [first + index for index in chosen], [one_line(doc.text) for doc in docs]
        for index, (doc, number, text) in enumerate(zip(docs, numbers, texts, strict=True)):
            id_ = str(doc._.tesela_id or number)
            rows["texts"].append((number, id_, len(text.split())))
            fields = {"id": id_} | dict(_fields(doc._.tesela_meta or {}))
            rows["fields"] += [(name, number, value) for name, value in fields.items()]
            self._add_lines(rows, number, _passages(tokens, index, text), found[index])
        lines = [line for own in found for line in own]
        fillers = Fillers(lines)
        rows["fillers"] = [(*pair, count) for pair, count in fillers.words.items()]
        rows["roles"] = list(fillers.roles.items())
        if self.verbs is None and len(tokens):
            slots = Counter((v.verb, a.role) for v in lines for a in v.arguments if a.word)
            rows["slots"] = [(*pair, count) for pair, count in slots.items()]
            forms = Counter(
                (text[line.start : line.end].lower(), line.verb)
                for text, own in zip(texts, found, strict=True)
                for line in own
            )
            rows["forms"] = [(*pair, count) for pair, count in forms.items()]
            nouns = Nouns.of(tokens, self.conventions.finder.ontology, self.conventions.head)
            rows["nouns"] = self._nouns(nouns, numbers, texts, found)
        return rows

    def _add_lines(
        self, rows: Rows, number: int, passages: dict[int, str], found: list[Occurrence]
    ) -> None:
        starts, used = list(passages), set(passages if self.verbs is None else ())
        for line in found:
            if self.verbs is None or line.verb in self.verbs:
                used.add(at := starts[bisect_right(starts, line.start) - 1])
                key = line_key(*context(passages[at], line.start - at, line.end - at))
                types = "\t".join([found.type for found in line.arguments if found.type])
                rows["lines"].append((line.verb, number, line.start, key, types, pack(line)))
        rows["passages"] += [(number, at, passages[at]) for at in sorted(used)]

    def _nouns(
        self, nouns: Nouns, numbers: list[int], texts: list[str], found: list[list[Occurrence]]
    ) -> list[tuple[str, str, int, str]]:
        """A common noun is its head's lemma, and a name is all of its words."""
        uses = defaultdict(list)
        for doc, lines in enumerate(found):
            for line in lines:
                for filler in line.arguments:
                    use = filler.role, line.verb, line.start - filler.start, line.end - line.start
                    if filler.kind in ("noun", "name"):
                        uses[doc, filler.start].append(use)
        mentions, tokens = nouns.mentions, nouns.mentions.tokens
        own = np.flatnonzero(nouns.mention_of[mentions.head] == np.arange(len(mentions)))
        head, proper = mentions.head[own], mentions.proper[own]
        lemmas = np.where(proper, 0, tokens.lemma[head])  # No string has the hash 0.
        columns = (
            tokens.doc[head],
            tokens.start_char[np.where(proper, mentions.start[own], head)],
            tokens.end_char[np.where(proper, mentions.end[own] - 1, head)],
            lemmas,
            nouns.types[own],
        )
        lemma_of = {h: first_word(tokens.strings[h]) for h in map(int, np.unique(lemmas)) if h}
        names = (*self.conventions.finder.ontology.types, "")  # No type is -1.
        places = defaultdict(list)
        for doc, start, end, lemma, type_ in zip(*(c.tolist() for c in columns), strict=True):
            word = lemma_of.get(lemma) or plain(" ".join(texts[doc][start:end].split()))
            place = numbers[doc], start, end - start, *uses.get((doc, start), ())
            places[word, names[type_]].append(place)
        return [(*key, len(own), to_json(own)[1:-1]) for key, own in places.items()]


def _passages(tokens: Tokens, doc: int, text: str) -> dict[int, str]:
    """A Doc's sentences, by where they start."""
    first, last = tokens.bounds[doc : doc + 2].tolist()
    bounds = [*(np.flatnonzero(tokens.sent_start[first:last]) + first).tolist(), last]
    cuts = [cut for start, end in pairwise(bounds) for cut in range(start, end, PASSAGE_TOKENS)]
    starts = tokens.start_char[cuts].tolist()
    ends = [*starts[1:], len(text)]
    return {start: text[start:end].rstrip() for start, end in zip(starts, ends, strict=False)}


def _fields(meta: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Metadata as text. A nested field is named `outer.inner`."""
    for name, value in meta.items():
        if isinstance(value, Mapping):
            yield from _fields(value, f"{prefix}{name}.")
        elif value is not None:
            items = value if isinstance(value, list | tuple) else [value]
            yield f"{prefix}{name}", ", ".join(map(str, items)).strip()
