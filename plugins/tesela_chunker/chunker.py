"""The `tesela_chunker` component."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise, repeat

import numpy as np
from spacy.tokens import Doc, Span, SpanGroup

from tesela.component import Component
from tesela.errors import MissingResourceError
from tesela.matching import Matcher
from tesela.mentions import COMMON, NAME
from tesela.senses import Dictionary
from tesela.text.structure import in_prose
from tesela.tokens import Tokens
from tesela_chunker.chunks import default_chunks, paper_chunks
from tesela_chunker.idioms import Idioms
from tesela_chunker.lookup import Lookup
from tesela_chunker.rules import ChunkRules, IdiomRules
from tesela_chunker.settings import ChunkerSettings

Found = list[tuple[list[int], list[int], list[bool]]]
"""For each Doc, its chunks' starts and ends, and which of them are names."""


class Chunker(Component[ChunkerSettings]):
    """Writes names and noun phrases to `doc.spans["chunks"]`, by start and then longest first."""

    @cached_property
    def rules(self) -> ChunkRules:
        """The `chunks` rule set."""
        rules: ChunkRules = self.rule_set("chunks")
        if self.settings.method == "paper" and "paper" not in rules:
            raise MissingResourceError(
                f"{self.name}: the paper's method needs `marks.paper` in the `chunks` rule set."
            )
        return rules

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self.rules)

    @cached_property
    def _idioms(self) -> Idioms:
        rules = IdiomRules()
        if self.settings.idioms and self.settings.method == "default":
            with suppress(MissingResourceError):  # A language need not list its idioms.
                rules = self.rule_set("idioms")
        return Idioms(rules, lambda word: [token.text for token in self.nlp.make_doc(word)])

    @cached_property
    def _lookup(self) -> Lookup | None:
        if self.settings.method == "default":
            with suppress(MissingResourceError):  # With no dictionary, no word is known.
                return Lookup(self.resource("dictionary", Dictionary.load), self.rules)
        return None

    def prepare(self) -> None:
        _ = self._matcher, self._idioms, self._lookup

    def parted_groups(self, doc: Doc) -> list[str]:
        return [self.settings.spans_key]

    def predict(self, docs: Sequence[Doc]) -> Found:
        tokens = Tokens.tagged(docs, self.name)
        scan = self._matcher.scan(tokens)
        scan["idiom"] = self._idioms.find(scan)
        if self._lookup:
            self._lookup.supply(scan)
        paper = self.settings.method == "paper"
        chunks = paper_chunks(scan) if paper else default_chunks(scan, self.rules)
        first, last = scan.token[chunks.start], scan.token[chunks.end - 1]
        kept = in_prose(tokens, first, last + 1)
        first, last = first[kept], last[kept]
        cuts = first.searchsorted(tokens.bounds)
        shift = np.repeat(tokens.bounds[:-1], np.diff(cuts))
        start, end = (first - shift).tolist(), (last + 1 - shift).tolist()
        proper = chunks.proper[kept].tolist()
        return [(start[a:b], end[a:b], proper[a:b]) for a, b in pairwise(cuts.tolist())]

    def set_annotations(self, docs: Sequence[Doc], predictions: Found) -> None:
        key = self.settings.spans_key
        for doc, (start, end, proper) in zip(docs, predictions, strict=True):
            labels = doc.vocab.strings.add(COMMON), doc.vocab.strings.add(NAME)
            spans = map(Span, repeat(doc), start, end, map(labels.__getitem__, proper))
            doc.spans[key] = SpanGroup(doc, name=key, spans=list(spans))
