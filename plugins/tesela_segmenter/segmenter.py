"""The `tesela_segmenter` component."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span
from spacy.training import Example

from tesela.arrays import Floats, Ints, best_of_each
from tesela.component import Component
from tesela.errors import ConfigError, MissingResourceError
from tesela.extensions import COHESIVE, Column, group_id, write_notes
from tesela.languages import pack_resource
from tesela.network import Network, Words, cohesion_curve
from tesela.roles import GapStrengths
from tesela.senses.vectors import WordVectors
from tesela.stores import open_shared
from tesela.text.layout import Layout, Numbering, read_numbering
from tesela.tokens import Tokens
from tesela_segmenter import paper
from tesela_segmenter.cuts import choose_cuts
from tesela_segmenter.gaps import Gaps
from tesela_segmenter.keywords import keywords
from tesela_segmenter.markers import MarkerRules, Markers
from tesela_segmenter.model import LENDER, BoundaryModel
from tesela_segmenter.places import Places
from tesela_segmenter.sentences import Lexicon, Sentences
from tesela_segmenter.settings import SegmenterSettings
from tesela_segmenter.strength import (
    boundary_probability,
    boundary_strength,
    with_partition,
)

_EAGERNESS = 1.06  # Cutting from a strength of .48, not .5, finds more sections at no cost in Pk.


@dataclass
class Segmentation:
    """One Doc's segments."""

    cuts: list[int]
    """The token at which each opens, and last the Doc's length."""
    strengths: list[float]
    curve: dict[str, list[Any]]
    cores: list[tuple[int, int]] | None = None
    keywords: list[list[str]] = field(default_factory=list)


class Segmenter(Component[SegmenterSettings]):
    """Sets `doc.spans["segments"]`, with their strengths and keywords, and the cohesion curve."""

    @cached_property
    def network(self) -> Network:
        network = self.resource("network", Network.load)
        if network.lang != self.lang:
            raise ConfigError(
                f"{self.name}: the network is for {network.lang!r} and the pipeline for "
                f"{self.lang!r}. Build one with `tesela build network --lang {self.lang}`."
            )
        return network

    @cached_property
    def _model(self) -> BoundaryModel:
        try:
            model = self.resource("segmenter", BoundaryModel.load)
        except MissingResourceError:
            model = open_shared(BoundaryModel.load, pack_resource(LENDER, "segmenter"))
        return model.for_language(self.lang)

    @cached_property
    def lexicon(self) -> Lexicon:
        rules, distilled = MarkerRules(), None
        with suppress(MissingResourceError):
            rules = self.rule_set("markers")
        with suppress(MissingResourceError):
            distilled = self.resource("distilled", WordVectors.load)
        return Lexicon(self.network, Markers(rules), distilled)

    @cached_property
    def numbering(self) -> Numbering:
        """What tells a numbered heading."""
        return read_numbering(self.lang, self.rule_set)

    def prepare(self) -> None:
        _ = (
            self.network,
            self.numbering,
            self.settings.method == "paper" or (self._model, self.lexicon),
        )

    def predict(self, docs: Sequence[Doc]) -> list[Segmentation]:
        tokens, settings, network = Tokens.tagged(docs, self.name), self.settings, self.network
        gaps = Gaps.of(tokens, Layout.of(tokens, self.numbering) if settings.layout else None)
        single = self._words(tokens, gaps)
        if settings.method == "paper":
            words = network.with_compounds(tokens, single)
            found = list(self._by_curve(tokens, gaps, words[~words.name]))
        else:
            found = list(self._by_model(tokens, gaps, single))
            words = network.with_compounds(tokens, single)  # Only now: a book's take much memory.
        starts = [
            start + cut
            for start, each in zip(tokens.bounds.tolist(), found, strict=False)
            for cut in each.cuts[:-1]
        ]
        lists = iter(keywords(tokens, words, network, np.array(starts, int), settings.keywords))
        for each in found:
            each.keywords = [next(lists) for _ in each.strengths]
        return found

    def keywords(self, docs: Sequence[Doc], starts: Ints) -> list[list[str]]:
        """The keywords of each stretch of tagged Docs, given the tokens that open them."""
        tokens, network = Tokens.tagged(docs, self.name), self.network
        return keywords(tokens, network.read(tokens), network, starts, self.settings.keywords)

    def set_annotations(self, docs: Sequence[Doc], predictions: list[Segmentation]) -> None:
        key = self.settings.spans_key
        for doc, found in zip(docs, predictions, strict=True):
            id_ = group_id(doc, key)
            spans = [Span(doc, start, end, span_id=id_) for start, end in pairwise(found.cuts)]
            doc.spans[key] = spans
            starts, ends = [span.start_char for span in spans], [span.end_char for span in spans]
            notes: dict[str, Column] = {"strength": found.strengths, "keywords": found.keywords}
            write_notes(doc, key, starts, ends, notes)
            doc._.tesela_cohesion = found.curve
            if found.cores is not None:
                doc.spans[COHESIVE] = [Span(doc, start, end) for start, end in found.cores]
            elif COHESIVE in doc.spans:
                del doc.spans[COHESIVE]

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """Boundary F1, Pk and WindowDiff, for `nlp.evaluate`."""
        from tesela.evaluation import score_segments

        return score_segments(examples, spans_key=self.settings.spans_key)

    def gap_strengths(self, docs: Sequence[Doc]) -> list[GapStrengths]:
        """The model's view of each gap, whatever the `method` and the limits."""
        tokens = Tokens.tagged(docs, self.name)
        gaps = Gaps.of(tokens, Layout.of(tokens, self.numbering) if self.settings.layout else None)
        return list(self._judge(tokens, gaps, self._words(tokens, gaps)))

    def _words(self, tokens: Tokens, gaps: Gaps) -> Words:
        """The content words, each on its own. Who speaks is no part of what is said."""
        words = self.network.read(tokens, compounds=False)
        return words[~np.isin(words.start, gaps.labels)] if len(gaps.labels) else words

    def _judge(self, tokens: Tokens, gaps: Gaps, words: Words) -> Iterator[GapStrengths]:
        lengths = np.diff(gaps.bounds)
        probability = strength = np.zeros(len(gaps.token), np.float32)
        if lengths.max(initial=0) > 1:
            places = Places(lengths)
            sentences = Sentences.of(tokens, gaps, words, self.lexicon)
            prediction = self._model.predict(sentences, places)
            breaks = with_partition(prediction.breaks, prediction.margin, places)
            probability = boundary_probability(breaks, gaps, places)
            strength = boundary_strength(probability, places, prediction)
        local = gaps.token - tokens.bounds[tokens.doc[gaps.token]]
        columns = local, tokens.start_char[gaps.token], strength, probability
        for first, end in pairwise(gaps.bounds.tolist()):
            yield GapStrengths._make(column[first + 1 : end] for column in columns)

    def _by_model(self, tokens: Tokens, gaps: Gaps, words: Words) -> Iterator[Segmentation]:
        threshold = (1 - self.settings.granularity) ** _EAGERNESS
        for doc, own in zip(tokens.docs, self._judge(tokens, gaps, words), strict=True):
            curve = {"offsets": own.offset.tolist(), "values": _rounded(1 - own.probability)}
            yield Segmentation(*self._cut(own.token, own.strength, len(doc), threshold), curve)

    def _by_curve(self, tokens: Tokens, gaps: Gaps, words: Words) -> Iterator[Segmentation]:
        settings, bounds = self.settings, words.start.searchsorted(tokens.bounds)
        for index, doc in enumerate(tokens.docs):
            own, origin = words[bounds[index] : bounds[index + 1]], tokens.bounds[index]
            curve = cohesion_curve(
                self.network, own.id, window=settings.window, inferred=settings.inferred_words
            )
            curve = paper.smooth(curve, settings.smoothing)
            lows, depth = paper.minima(curve)
            sentences = gaps.token[gaps.bounds[index] : gaps.bounds[index + 1]] - origin
            places = own.start[lows] - origin
            if settings.between_sentences:
                places = _nearest(np.append(sentences, len(doc)), places)
            # Any sentence may open a segment if a size or a number calls for it.
            places, depth = np.append(places, sentences), np.pad(depth, (0, len(sentences)))
            best = best_of_each(places, depth)
            best = best[(places[best] > 0) & (places[best] < len(doc))]
            threshold = max(1 - 2 * settings.granularity, 0)
            cuts, strengths = self._cut(places[best], depth[best], len(doc), threshold)
            points = {"offsets": tokens.start_char[own.start].tolist(), "values": _rounded(curve)}
            cores = self._cores(curve, own.start - origin, own.end - origin, cuts)
            yield Segmentation(cuts, strengths, points, cores)

    def _cut(
        self, places: Ints, strength: Floats, length: int, threshold: float
    ) -> tuple[list[int], list[float]]:
        if not length:
            return [0], []
        cuts = choose_cuts(places, strength, length, threshold, self.settings)
        if len(cuts) == 2:
            return cuts, [1.0]
        known = dict(zip(places.tolist(), _rounded(strength), strict=True))
        return cuts, [1.0, *(known.get(cut, 0.0) for cut in cuts[1:-1])]

    def _cores(
        self, curve: paper.Curve, starts: Ints, ends: Ints, cuts: list[int]
    ) -> list[tuple[int, int]]:
        """What is left of the segments after the early stop and the adaptive threshold."""
        share = 0 if self.settings.segments == 1 else self.settings.early_stop
        cores, peaks = [], []
        for (start, end), (low, high) in zip(
            pairwise(cuts), pairwise(starts.searchsorted(cuts)), strict=True
        ):
            if high > low:
                first, last = (low + at for at in paper.core(curve[low:high], share))
                start = start if first == low else int(starts[first])
                cores.append((start, end if last == high else int(ends[last - 1])))
                peaks.append(curve[low:high].max())
        if not peaks:
            return []
        kept = paper.cohesive(np.array(peaks), self.settings.deviations)
        return [core for core, fit in zip(cores, kept, strict=True) if fit]


def _nearest(allowed: Ints, places: Ints) -> Ints:
    return allowed[((allowed[:-1] + allowed[1:]) / 2).searchsorted(places)]


def _rounded(values: Any) -> list[float]:
    return list(np.round(values.astype(np.float64), 3).tolist())
