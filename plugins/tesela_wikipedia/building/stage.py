"""The `knowledge` stage of `tesela build pack`."""

from collections.abc import Iterator

from pydantic import Field

from tesela.packs import Build, Stage
from tesela.schema import Schema
from tesela.senses import Dictionary
from tesela.services import progress
from tesela_wikipedia.building.builder import articles, compile_knowledge, digest
from tesela_wikipedia.building.rulebook import Rulebook
from tesela_wikipedia.building.usage import observe
from tesela_wikipedia.building.wordlist import Wordlist
from tesela_wikipedia.sources.dumps import read_dumps
from tesela_wikipedia.sources.pages import Page
from tesela_wikipedia.stock.entities import Stock

_SOURCES = ("leads", "wiktionary", "entities")


class KnowledgeOptions(Schema):
    """`options.knowledge` in a recipe."""

    least_fame: float = Field(
        default=0, ge=0, le=1, description="Leave out the less famous entities that have no lead."
    )


def run(build: Build) -> None:
    """Type the recipe's leads, senses and entities, and the other names that its corpus uses."""
    if not any(build.files(source) for source in _SOURCES):
        return
    least, rules = build.options(KnowledgeOptions).least_fame, Rulebook.load(build.rule_set)
    stock = Stock(build.lang)
    pages = articles(progress(_pages(build), unit=" pages"), stock)
    digests = digest(pages, build.spec(), rules, workers=build.workers)
    if digests.entries or stock.entities:
        path = build.resource("dictionary")
        dictionary = Dictionary.load(path) if path else None
        words = Wordlist(digests.pieces, dictionary, digests.nouns) if digests.nouns else None
        usage = observe(progress(build.texts("corpus"), unit=" texts"), rules, words)
        summary = compile_knowledge(digests, stock, build.output, rules, dictionary, usage, least)
        for line in summary.lines():
            build.report(line)


def _pages(build: Build) -> Iterator[Page]:
    files = [file for source in _SOURCES for file in build.files(source)]
    return (page for page in read_dumps(files, build.lang) if page["title"] not in build.held_out)


STAGE = Stage(
    run,
    sources=(*_SOURCES, "corpus"),
    resources=("analyser", "dictionary"),
    rules=("grammar", "sentences", "definitions", "triggers", "names", "markup"),
    version=6,
)
