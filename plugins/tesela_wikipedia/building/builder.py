"""From pages to a knowledge store."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from tesela.component import Component
from tesela.errors import InputError, MissingResourceError
from tesela.keys import normalise
from tesela.parallel import PipelineSpec, map_shards
from tesela.senses import Dictionary
from tesela.services import progress
from tesela_wikipedia.building.assembly import write_knowledge
from tesela_wikipedia.building.digests import LEAD_CHARACTERS, Digest, Digests, digest_pages
from tesela_wikipedia.building.entry_typing import EntryTyper
from tesela_wikipedia.building.given_names import add_given_names
from tesela_wikipedia.building.hypernyms import look_up
from tesela_wikipedia.building.model import Model
from tesela_wikipedia.building.rulebook import Rulebook
from tesela_wikipedia.building.stocking import Stocking
from tesela_wikipedia.building.summary import Summary
from tesela_wikipedia.building.usage import Usage, add_used_names
from tesela_wikipedia.building.wordlist import Wordlist
from tesela_wikipedia.knowledge import KIND
from tesela_wikipedia.settings import WikipediaSettings
from tesela_wikipedia.sources.pages import Page
from tesela_wikipedia.stock.entities import Stock
from tesela_wikipedia.stock.facts import EntityPage

_SHARD_PAGES = 1500
_SHARD_MARKUP = 4_000_000


def build_knowledge(
    pages: Iterable[Page],
    spec: PipelineSpec,
    folder: Path,
    *,
    workers: int = 1,
    scheduler: str | None = None,
) -> Summary:
    """Write `knowledge.npz` in a folder, with the analyser, rules and dictionary of `spec`.

    An earlier file is replaced only once every page has been read.
    """
    settings = WikipediaSettings(**spec.settings.get("tesela_wikipedia", {}))
    tagger = replace(spec, components=())
    # A component knows where a config's own rules and resources are.
    finder = Component(tagger.load(), "tesela build knowledge", settings)
    rules = Rulebook.load(finder.rule_set)
    try:
        dictionary = finder.resource("dictionary", Dictionary.load)
    except MissingResourceError:
        dictionary = None
    folder.mkdir(parents=True, exist_ok=True)  # Fail now, not after an hour's reading.
    stock = Stock(spec.lang)
    digests = digest(articles(pages, stock), tagger, rules, workers=workers, scheduler=scheduler)
    if not digests.entries and not any(entity.title for entity in stock.entities):
        raise InputError(
            f"The input has no articles, and no nouns in {spec.lang!r}, so nothing was written."
        )
    return compile_knowledge(digests, stock, folder / f"{KIND}.npz", rules, dictionary)


def articles(pages: Iterable[Page], stock: Stock) -> Iterator[Page]:
    """Pass on the pages that have something to digest, and put facts on entities in the stock."""
    for page in pages:
        if "entity" in page:
            stock.add(cast(EntityPage, page)["entity"])
        else:
            yield page


def digest(
    pages: Iterable[Page],
    spec: PipelineSpec,
    rules: Rulebook,
    *,
    workers: int = 1,
    scheduler: str | None = None,
) -> Digests:
    """Digest a stream of pages. Of two pages with one title, the later stands."""
    spec.load()  # A fault shows at once, and forked workers inherit the pipeline.
    digests = Digests()
    shards = _shards(pages)
    task = partial(digest_pages, spec, rules)
    for part in map_shards(task, shards, workers=workers, scheduler=scheduler):
        digests.extend(part)
    titled = {entry.title: entry for entry in digests.entries if entry.sense < 0}
    senses = dict.fromkeys(entry for entry in digests.entries if entry.sense >= 0)
    # In order, titles compress to two thirds, and the order of the inputs does not matter.
    digests.entries = [titled[title] for title in sorted(titled)]
    digests.entries += sorted(senses, key=lambda entry: entry.title)
    digests.redirects = list(dict.fromkeys(digests.redirects))
    return digests


def _shards(pages: Iterable[Page]) -> Iterator[list[Page]]:
    shard: list[Page] = []
    markup = 0
    for page in pages:
        if len(page.get("text", "")) > LEAD_CHARACTERS:
            page = page | {"text": page["text"].lstrip()[:LEAD_CHARACTERS]}
        shard.append(page)
        markup += len(page.get("wikitext", ""))
        if len(shard) >= _SHARD_PAGES or markup >= _SHARD_MARKUP:
            yield shard
            shard, markup = [], 0
    if shard:
        yield shard


def compile_knowledge(
    digests: Digests,
    stock: Stock,
    path: Path,
    rules: Rulebook,
    dictionary: Dictionary | None,
    usage: Usage | None = None,
    least_fame: float = 0,
) -> Summary:
    """Type the entries, count the statistical model and write the store.

    An entity of the stock that has no lead is left out unless it has `least_fame`.
    """
    with progress(description="Typing and indexing", total=3) as bar:
        digests.entries += _rule_words(digests, rules, dictionary)
        pieces = digests.pieces + usage.pieces if usage else digests.pieces
        words = Wordlist(pieces, dictionary, digests.nouns)
        uses = dict(zip(usage.names, usage.uses, strict=True)) if usage else {}
        stocking = Stocking(stock, rules, words, uses, least_fame)
        stocking.extend(digests)
        if not digests.entries:
            raise InputError("The input's titles are all of lists, so nothing was written.")
        typing = EntryTyper(digests.entries, rules, dictionary).run()
        stocking.retype(digests.entries, typing)
        if usage:
            add_used_names(usage, digests.entries, typing, rules)
        bar.update()
        model = Model.count(digests.entries, typing, rules)
        model.complete(digests.entries, typing, rules)
        add_given_names(digests.entries, typing, rules)
        bar.update()
        write_knowledge(path, stock.lang, digests, typing, model, rules, words)
    return Summary.of(digests, typing, rules)


def _rule_words(digests: Digests, rules: Rulebook, dictionary: Dictionary | None) -> list[Digest]:
    """Entries for the nouns that the rules give a meaning, unless the dictionary has most."""
    listed = rules.common_hypernyms | rules.trigger_concepts
    lacking = listed.keys() - look_up(dictionary, listed).keys()
    if len(lacking) <= len(listed) / 2:
        return []
    defined = {normalise(entry.name) for entry in digests.entries}
    words = lacking - defined
    return [Digest(word, 0, False, "rules", (word,), ()) for word in sorted(words)]
