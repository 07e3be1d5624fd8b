"""Reduce pages to the evidence that types them. This is the work that runs in parallel."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from sys import intern
from typing import NamedTuple

from spacy.language import Language
from spacy.parts_of_speech import NAMES as POS_NAMES  # type: ignore[import-not-found]
from spacy.tokens import Doc

from tesela.corpus import Record
from tesela.keys import normalise, words_of
from tesela.parallel import PipelineSpec, run_shard
from tesela.tokens import Tokens
from tesela_wikipedia.building.aliases import lead_aliases
from tesela_wikipedia.building.definitions import Analysis, defined_as, hypernyms, past_aside
from tesela_wikipedia.building.rulebook import Rulebook
from tesela_wikipedia.sources.pages import Page
from tesela_wikipedia.sources.wikitext import render
from tesela_wikipedia.titles import split_title

LEAD_CHARACTERS = 1000
LEAD_WORDS = 36
"""How much of a lead is analysed, once its parentheses are gone. Definitions come first."""

MOST_SENSES = 8
_MOST_CATEGORIES = 8
_CUE_CHARACTERS = 220
_MOST_PIECES = 1_000_000
_PARENTHESIS = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\])")
_LABELS = re.compile(r"(?:\s*\([^()]*\))*")
_CONTENT = frozenset({"NOUN", "PROPN", "ADJ", "VERB"})


class Digest(NamedTuple):
    """All that typing and indexing need of one page, or of one sense of a headword."""

    title: str
    sense: int
    """The rank among a headword's senses, or -1 for a page."""
    proper: bool | None
    """Whether the entry is a name, if the way it is written shows that."""
    pattern: str
    hypernyms: tuple[str, ...]
    bag: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    lemma: str = ""
    """The title with its words lemmatised, if that differs."""
    cue: tuple[int, str] | None = None
    """A concept that a cue, an infobox or a category gave outright, and which did."""
    labels: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Hypernyms from elsewhere than the lead, each with its source."""
    fame: float = 0
    qid: int = 0
    """The number of its Wikidata item, or 0."""

    @property
    def name(self) -> str:
        return split_title(self.title)[0] if self.sense < 0 else self.title

    def interned(self) -> "Digest":
        """The same, sharing its words with every other digest: millions of them must fit."""
        defining, bag = (tuple(map(intern, words)) for words in (self.hypernyms, self.bag))
        return self._replace(pattern=intern(self.pattern), hypernyms=defining, bag=bag)


@dataclass
class Digests:
    """What came of some pages."""

    entries: list[Digest] = field(default_factory=list)
    redirects: list[tuple[str, str]] = field(default_factory=list)
    """(name, title) pairs, as are the listings and nicknames."""
    nicknames: list[tuple[str, str]] = field(default_factory=list)
    listings: list[tuple[str, str]] = field(default_factory=list)
    disambiguations: int = 0
    skipped: int = 0
    pieces: Counter[str] = field(default_factory=Counter)
    """What lies between the spaces of the leads, counted."""
    nouns: Counter[str] = field(default_factory=Counter)
    """Where every noun has a capital: how much oftener each word is a common noun than a name."""

    def extend(self, other: "Digests") -> None:
        """Add what came of other pages."""
        self.entries += map(Digest.interned, other.entries)
        self.redirects += other.redirects
        self.listings += other.listings
        self.disambiguations += other.disambiguations
        self.skipped += other.skipped
        if len(self.pieces) < _MOST_PIECES:
            self.pieces.update(other.pieces)
            self.nouns.update(other.nouns)


def digest_pages(spec: PipelineSpec, rules: Rulebook, pages: list[Page]) -> Digests:
    """Digest one shard of pages."""
    result, defining = Digests(), []
    for page in pages:
        page = render(page, rules.markup) if "wikitext" in page else page
        title, opening = page["title"], page.get("text", "")[:_CUE_CHARACTERS]
        if "senses" in page:
            defining.append(page)
        elif "redirect" in page:
            result.redirects.append((title, page["redirect"]))
        elif "disambiguates" in page or rules.disambiguation.search(f"{title} {opening}"):
            result.disambiguations += 1
            result.listings += ((title, target) for target in page.get("disambiguates", ()))
        elif not rules.defines(title):
            result.skipped += 1
        else:
            defining.append(page)
            result.redirects += ((alias, title) for alias in page.get("aliases", ()))
    openings = {text: _opening(text) for page in defining for text in _texts(page)}
    result.pieces.update(" ".join(openings.values()).split())
    records = [Record(str(at), text) for at, text in enumerate(openings.values())]
    analyses = dict(zip(openings, run_shard(_analyses, spec, records), strict=True))
    for lead in analyses.values() if rules.capitalised_nouns else ():
        for word, tag in zip(lead.words, lead.tags, strict=True):
            if tag in ("NOUN", "PROPN"):
                result.nouns[word] += 1 if tag == "NOUN" else -1
    for page in defining:
        digest = _digest_senses if "senses" in page else _digest_page
        result.entries += digest(page, analyses, rules)
    return result


def _texts(page: Page) -> list[str]:
    """What must be analysed of a page."""
    if "senses" in page:
        return page["senses"][:MOST_SENSES]
    labels = [page.get("description", ""), *page.get("categories", ())[:_MOST_CATEGORIES]]
    return [page.get("text", ""), *labels]


def _opening(text: str) -> str:
    """The first words, with no parentheses to part a subject from its verb."""
    text = text[:LEAD_CHARACTERS]
    for _ in range(2):
        text = _PARENTHESIS.sub("", text)
    return " ".join(text.split(maxsplit=LEAD_WORDS)[:LEAD_WORDS])


def _analyses(nlp: Language, docs: list[Doc]) -> list[Analysis]:
    tokens = Tokens.tagged(docs, "tesela build knowledge")
    spell = cache(lambda hash_: normalise(str(tokens.strings[hash_])))
    words, lemmas = (list(map(spell, hashes.tolist())) for hashes in (tokens.orth, tokens.lemma))
    tags = [POS_NAMES[tag] for tag in tokens.pos.tolist()]
    offsets, opens, bounds = (
        array.tolist() for array in (tokens.start_char, tokens.sent_start, tokens.bounds)
    )
    return [
        Analysis(
            doc.text,
            offsets[start:end],
            words[start:end],
            lemmas[start:end],
            tags[start:end],
            [at for at, opening in enumerate(opens[start:end]) if opening],
        )
        for doc, start, end in zip(docs, bounds, bounds[1:], strict=False)
    ]


def _digest_senses(page: Page, analyses: dict[str, Analysis], rules: Rulebook) -> Iterator[Digest]:
    title = page["title"]
    capital = title[0].isupper() and not rules.capitalised_nouns
    proper = page["pos"] == "PROPN" if "pos" in page else capital
    for rank, gloss in enumerate(_texts(page)):
        lead = analyses[gloss]
        concept = rules.gloss_cues.first(lead.text, at_start=True)
        # A subject label, as in `(computing)`, is the best word that a gloss has for its topic.
        labels = words_of(match[0]) if (match := _LABELS.match(gloss)) else []
        yield Digest(
            title,
            rank,
            proper,
            "gloss",
            hypernyms(lead, past_aside(lead, 0), rules),
            _bag(lead, title, labels),
            cue=(concept, "cue: the gloss's opening") if concept >= 0 else None,
        )


def _digest_page(page: Page, analyses: dict[str, Analysis], rules: Rulebook) -> Iterator[Digest]:
    text, (name, qualifier) = page.get("text", ""), split_title(page["title"])
    lead, words = analyses[text], words_of(name)
    lemma_of = dict(zip(lead.words, lead.lemmas, strict=True))
    lemma = [lemma_of.get(word, word) for word in words]
    yield Digest(
        page["title"],
        -1,
        _is_name(name, lead, rules),
        *defined_as(name, lead, rules),
        tuple(dict.fromkeys(title_digest(page["title"], rules).bag + _bag(lead, name, ()))),
        lead_aliases(name, text, lead, rules),
        " ".join(lemma) if lemma != words else "",
        _cue(page, rules),
        tuple(label for label in _labels(page, qualifier, analyses, rules) if label[1]),
    )


def title_digest(title: str, rules: Rulebook) -> Digest:
    """What a title alone says, for a page whose lead is not at hand."""
    name, qualifier = split_title(title)
    bag = words_of(f"{qualifier} {name.partition(', ')[2]}")
    labels = (("qualifier", _readings(qualifier, rules)),) if qualifier else ()
    return Digest(title, -1, None, "title", (), tuple(w for w in bag if len(w) > 2), labels=labels)


def _bag(lead: Analysis, name: str, extra: Iterable[str]) -> tuple[str, ...]:
    """The content lemmas of a definition, less the words that it defines."""
    own = set(words_of(name))
    lemmas = (
        lemma
        for word, lemma, tag in zip(lead.words, lead.lemmas, lead.tags, strict=True)
        if tag in _CONTENT and word not in own
    )
    telling = (word for word in (*extra, *lemmas) if len(word) > 2 and word.isalpha())
    return tuple(word for word in dict.fromkeys(telling) if word not in own)


def _is_name(name: str, lead: Analysis, rules: Rulebook) -> bool | None:
    """Titles all begin with a capital, so see how the lead writes this one mid-sentence."""
    words = [word for word in name.split() if word[0].isalpha()]
    if not words:
        return True
    if rules.capitalised_nouns:  # Capitals tell nothing, so the tags must.
        own = set(words_of(name)) - rules.linkers
        tags = {tag for word, tag in zip(lead.words, lead.tags, strict=True) if word in own}
        return True if "PROPN" in tags and ("NOUN" not in tags or len(words) > 1) else None
    if len(words) > 1 and words[-1][0].isupper() and words[1][0].isupper():
        return True
    first = normalise(words[0])
    for at, word in enumerate(lead.words):
        if at not in lead.sentences and first in (word, lead.lemmas[at]):
            if lead.text[lead.offsets[at]].islower():
                return len(words) > 1 and words[-1][0].isupper()  # la batalla de Lepanto
            # A lead may repeat its title's capital, which on a common noun proves nothing.
            return None if lead.tags[at] == "NOUN" and len(words) == 1 else True
    return True if any(word[0].isupper() for word in words[1:]) else None


def _infoboxes(page: Page, rules: Rulebook) -> Iterator[str]:
    for infobox in map(normalise, page.get("infoboxes", ())):
        prefixes = (
            prefix for prefix in rules.markup.infobox_prefixes if infobox.startswith(prefix)
        )
        yield infobox.removeprefix(max(prefixes, key=len, default="")).strip()


def _cue(page: Page, rules: Rulebook) -> tuple[int, str] | None:
    for infobox in _infoboxes(page, rules):
        if infobox in rules.infobox_concepts:
            return rules.infobox_concepts[infobox], f"infobox: {infobox}"
    for category in page.get("categories", ()):
        if (concept := rules.category_cues.first(category)) >= 0:
            return concept, "category: a listed pattern"
    concept = rules.cues.first(page.get("text", "")[:_CUE_CHARACTERS])
    return (concept, "cue: the lead's opening") if concept >= 0 else None


def _labels(
    page: Page, qualifier: str, analyses: dict[str, Analysis], rules: Rulebook
) -> Iterator[tuple[str, tuple[str, ...]]]:
    yield "description", hypernyms(analyses[page.get("description", "")], 0, rules)
    for infobox in filter(None, _infoboxes(page, rules)):
        yield "infobox", _readings(infobox, rules)
    yield "qualifier", _readings(qualifier, rules)
    for category in _texts(page)[2:]:
        lead = analyses[category]
        found = hypernyms(lead, 0, rules)
        # `Rivers of Peru` holds rivers, but `History of Peru` holds no histories.
        if any(" " not in lemma and lemma not in lead.words for lemma in found):
            yield "category", found


def _readings(phrase: str, rules: Rulebook) -> tuple[str, ...]:
    words = words_of(phrase)
    return tuple(dict.fromkeys((" ".join(words), words[rules.head_of(words)]))) if words else ()
