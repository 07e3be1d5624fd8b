"""The `tesela_wikipedia` component."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, cast

import numpy as np
from spacy.tokens import Doc, SpanGroup

from tesela.arrays import Ints, find
from tesela.component import Component
from tesela.errors import ConfigError
from tesela.extensions import key_of
from tesela.mentions import COMMON, NAME, Mentions
from tesela.punctuation import Punctuation
from tesela.senses import inventory
from tesela.tokens import Tokens
from tesela_wikipedia.knowledge import KnowledgeBase, Via
from tesela_wikipedia.linker import Linker, Links
from tesela_wikipedia.lookup import Match
from tesela_wikipedia.settings import WikipediaSettings
from tesela_wikipedia.spotting import Spotter

_MOST_REMEMBERED = 50_000


class WikipediaTagger(Component[WikipediaSettings]):
    """Sets each chunk's `kb_id_` to the title of its page, and informs this plugin's voters."""

    @property
    def paper(self) -> bool:
        """Whether to follow Nazar and Renau's method."""
        return self.settings.method == "paper"

    @cached_property
    def knowledge(self) -> KnowledgeBase:
        """The knowledge base in use."""
        knowledge = self.resource("knowledge", KnowledgeBase.load)
        if knowledge.language != self.lang:
            raise ConfigError(
                f"{self.name}: the knowledge base was built for {knowledge.language!r}, and the "
                f"pipeline is for {self.lang!r}. Name another in `resources`."
            )
        return knowledge

    def prepare(self) -> None:
        _ = self._linker, self._spotter
        if "triggers" in self.settings.rules:
            self.rule_set("triggers")

    def parted_groups(self, doc: Doc) -> list[str]:
        return [key_of(doc, self.settings.spans_key)]

    def predict(self, docs: Sequence[Doc]) -> tuple[Mentions, Links]:
        """The chunks as they came, and the links of the chunks as they are to be."""
        tokens = Tokens.tagged(docs, self.name)
        chunks = [self.spans(doc, self.settings.spans_key, "tesela_chunker") for doc in docs]
        mentions = given = Mentions.from_chunks(tokens, chunks, head=self._head)
        punctuation = Punctuation(tokens)
        if self.settings.find_names and not self.paper:
            mentions = self._spotter(given, punctuation)
        links = self._last[0] = self._linker(mentions, punctuation)
        return given, links

    def set_annotations(self, docs: Sequence[Doc], predictions: tuple[Mentions, Links]) -> None:
        given, links = predictions
        groups = [self.spans(doc, self.settings.spans_key, "tesela_chunker") for doc in docs]
        mentions = links.mentions
        if mentions is not given:
            _rechunk(groups, self.settings.spans_key, given, mentions)
        chosen = links.chosen()
        linked = np.flatnonzero(chosen >= 0)
        doc_of = mentions.doc[linked]
        places = linked - mentions.doc.searchsorted(doc_of)
        titles = map(self._title, links.found.entry[chosen[linked]].tolist())
        for doc, place, title in zip(doc_of.tolist(), places.tolist(), titles, strict=True):
            span = groups[doc][place]  # A copy, which must be put back.
            span.kb_id_ = title
            groups[doc][place] = span

    def links(self, mentions: Mentions) -> Links:
        """The candidates of a batch. The last batch's are kept, for the voters that follow."""
        last = self._last[0]
        if last is None or not _alike(last.mentions, mentions):
            last = self._last[0] = self._linker(mentions, Punctuation(mentions.tokens))
        elif last.mentions is not mentions:  # The next to ask need not compare them again.
            last = self._last[0] = replace(last, mentions=mentions)
        return last

    def page_titles(self, mentions: Mentions, classes: Ints) -> list[str]:
        """The title of each mention's page, given a class that is already settled, or `""`."""
        return list(map(self._title, self._pages(mentions, classes)))

    def page_ids(self, mentions: Mentions, classes: Ints) -> list[str]:
        """The Wikidata id of each of those pages, or `""`."""
        return list(map(self._wikidata, self._pages(mentions, classes)))

    def _pages(self, mentions: Mentions, classes: Ints) -> list[int]:
        links = self.links(mentions)
        entries = np.append(links.found.entry, len(self.knowledge))[links.chosen(classes)]
        return cast(list[int], entries.tolist())

    def candidates(self, mentions: Mentions, index: int) -> list[dict[str, Any]]:
        """The entries that one mention may denote, the likeliest first, as plain data."""
        links = self.links(mentions)
        own = np.flatnonzero(links.found.mention == index)
        return [
            self.describe(links, at) for at in own[np.argsort(-links.score[own], kind="stable")]
        ]

    def describe(self, links: Links, candidate: int) -> dict[str, Any]:
        """One candidate as plain data. Only a page has a title."""
        found = links.found
        entry, concept = int(found.entry[candidate]), int(links.concept[candidate])
        head = int(links.mentions.head[found.mention[candidate]])
        via = Via(found.via[candidate]).name if entry < self.knowledge.pages else "headword"
        match = Match(found.match[candidate]).name.replace("_", " ")
        return {
            "title": self.knowledge.title(entry) or None,
            "wikidata": self.knowledge.wikidata(entry) or None,
            "concept": inventory().name(concept) if concept >= 0 else None,
            "typed_by": self.knowledge.grounds(entry, paper=self.paper),
            "matched_by": f"{via}, {match}".lower(),
            "shared_words": links.context.shared_texts(head, entry),
            "score": round(float(links.score[candidate]), 3),
        }

    @cached_property
    def _title(self) -> Callable[[int], str]:
        return lru_cache(_MOST_REMEMBERED)(self.knowledge.title)

    @cached_property
    def _wikidata(self) -> Callable[[int], str]:
        return lru_cache(_MOST_REMEMBERED)(self.knowledge.wikidata)

    @cached_property
    def _linker(self) -> Linker:
        return Linker(self.knowledge, paper=self.paper, fuzzy=self.settings.fuzzy)

    @cached_property
    def _spotter(self) -> Spotter:
        return Spotter(self.knowledge, self._head)

    @cached_property
    def _head(self) -> str:
        return str(self.rule_set("grammar").head)

    @cached_property
    def _last(self) -> list[Links | None]:
        return [None]


def _rechunk(groups: list[SpanGroup], key: str, given: Mentions, wanted: Mentions) -> None:
    """Make the groups, which hold the given mentions, hold the wanted ones."""
    size = len(given.tokens) + 1
    old, new = (2 * (m.start * size + m.end) + m.proper for m in (given, wanted))
    by_place = np.append(old.argsort(kind="stable"), -1)
    source = by_place[find(old[by_place[:-1]], new)]
    old_cuts, new_cuts = (m.doc.searchsorted(np.arange(len(groups) + 1)) for m in (given, wanted))
    for doc, group in enumerate(groups):
        own, first = source[new_cuts[doc] : new_cuts[doc + 1]], old_cuts[doc]
        if np.array_equal(own, np.arange(first, old_cuts[doc + 1])):
            continue
        held, spans = list(group), []
        for at, kept in enumerate(own.tolist(), new_cuts[doc]):
            span = held[kept - first] if kept >= 0 else wanted.span(at)
            if kept < 0:
                span.label_ = NAME if wanted.proper[at] else COMMON
            spans.append(span)
        # Deleting from a SpanGroup corrupts memory in spaCy 3.8, so a new one takes its place.
        groups[doc] = SpanGroup(group.doc, name=group.name, attrs=group.attrs, spans=spans)
        group.doc.spans[key_of(group.doc, key)] = groups[doc]


def _alike(ours: Mentions, theirs: Mentions) -> bool:
    """Whether two batches are the same Docs, with the same lemmas and mentions."""
    if ours is theirs:
        return True
    return (
        list(map(id, ours.tokens.docs)) == list(map(id, theirs.tokens.docs))
        and np.array_equal(ours.tokens.lemma, theirs.tokens.lemma)
        and all(
            np.array_equal(getattr(ours, field), getattr(theirs, field))
            for field in ("start", "end", "head", "proper")
        )
    )
