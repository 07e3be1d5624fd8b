"""The `tesela_wikipedia` component."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from spacy.strings import get_string_id
from spacy.tokens import Doc, SpanGroup

from tesela.arrays import Ints, find
from tesela.component import Component
from tesela.errors import ConfigError, MissingResourceError
from tesela.extensions import key_of
from tesela.mentions import COMMON, NAME, Mentions
from tesela.punctuation import Punctuation
from tesela.senses import inventory
from tesela.spans import SPAN, spans_of, table_of
from tesela.tokens import Tokens
from tesela_wikipedia.knowledge import KnowledgeBase, Via
from tesela_wikipedia.linker import Linker, Links
from tesela_wikipedia.lookup import Match
from tesela_wikipedia.settings import WikipediaSettings
from tesela_wikipedia.spotting import Spotter

_MOST_REMEMBERED = 50_000
_LABELS = np.array([get_string_id(COMMON), get_string_id(NAME)], np.uint64)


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

    @cached_property
    def linker(self) -> Linker:
        """What weighs a batch's candidates."""
        try:
            anyone = self.rule_set("triggers").triggers.get("person.n.01", ())
        except MissingResourceError:  # A language can link without them.
            anyone = ()
        return Linker(self.knowledge, paper=self.paper, fuzzy=self.settings.fuzzy, anyone=anyone)

    def prepare(self) -> None:
        _ = self.linker, self._spotter

    def parted_groups(self, doc: Doc) -> list[str]:
        return [key_of(doc, self.settings.spans_key)]

    def predict(self, docs: Sequence[Doc]) -> tuple[NDArray[Any], Links]:
        """The chunks as they are to be, in a `table_of`, and their links."""
        tokens = Tokens.tagged(docs, self.name)
        chunks = [self.spans(doc, self.settings.spans_key, "tesela_chunker") for doc in docs]
        table, punctuation = table_of(chunks), Punctuation(tokens)
        mentions = given = Mentions.from_table(tokens, table, [*map(len, chunks)], head=self._head)
        if self.settings.find_names and not self.paper:
            mentions = self._spotter(given, punctuation)
        links = self._last[0] = self.linker(mentions, punctuation)
        return table if mentions is given else _rechunked(table, given, mentions), links

    def set_annotations(self, docs: Sequence[Doc], predictions: tuple[NDArray[Any], Links]) -> None:
        table, links = predictions
        chosen = links.chosen()
        linked = np.flatnonzero(chosen >= 0)
        titles = list(map(self._title, links.found.entry[chosen[linked]].tolist()))
        for vocab in {id(doc.vocab): doc.vocab for doc in docs}.values():
            for label in (NAME, COMMON):
                vocab.strings.add(label)
            table["kb_id"][linked] = np.fromiter(map(vocab.strings.add, titles), np.uint64)
        bounds = links.mentions.doc.searchsorted(np.arange(len(docs) + 1)).tolist()
        for doc, (first, end) in zip(docs, pairwise(bounds), strict=True):
            old = doc.spans[key := key_of(doc, self.settings.spans_key)]
            spans = spans_of(doc, table[first:end])
            doc.spans[key] = SpanGroup(doc, name=old.name, attrs=old.attrs, spans=spans)

    def links(self, mentions: Mentions) -> Links:
        """The candidates of a batch. The last batch's are kept, for the voters that follow."""
        last = self._last[0]
        if last is None or not _alike(last.mentions, mentions):
            last = self._last[0] = self.linker(mentions, Punctuation(mentions.tokens))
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
    def _spotter(self) -> Spotter:
        return Spotter(self.knowledge, self._head)

    @cached_property
    def _head(self) -> str:
        return str(self.rule_set("grammar").head)

    @cached_property
    def _last(self) -> list[Links | None]:
        return [None]


def _rechunked(table: NDArray[Any], given: Mentions, wanted: Mentions) -> NDArray[Any]:
    """The table of the wanted mentions. One that was given keeps its strings."""
    size = len(given.tokens) + 1
    old, new = (2 * (m.start * size + m.end) + m.proper for m in (given, wanted))
    by_place = old.argsort(kind="stable")
    found, shift = find(old[by_place], new), wanted.tokens.bounds[wanted.doc]
    rows = np.zeros(len(wanted), SPAN)
    rows["start"], rows["end"] = wanted.start - shift, wanted.end - shift
    rows["label"] = _LABELS[wanted.proper.view(np.uint8)]
    rows[found >= 0] = table[by_place[found[found >= 0]]]
    return rows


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
