"""Bring the stock's entities among the entries, and pool the evidence on their concepts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from tesela.keys import words_of
from tesela.senses import inventory
from tesela_wikipedia.building.aliases import as_written
from tesela_wikipedia.building.digests import Digest, Digests, title_digest
from tesela_wikipedia.building.entry_typing import Typing
from tesela_wikipedia.building.hypernyms import Verdict, class_name, is_under
from tesela_wikipedia.building.rulebook import Rulebook
from tesela_wikipedia.building.wordlist import Wordlist
from tesela_wikipedia.stock import fame
from tesela_wikipedia.stock.entities import LISTED, Entity, Stock
from tesela_wikipedia.stock.kinds import Kind, Kinds
from tesela_wikipedia.titles import split_title

_FOR_ALIASES = 0.05
"""How much more fame than the least an entity needs to keep its other names."""
_FOR_UNTYPED = 0.08
"""The same, to be kept with no concept or with no page."""
_MANY_NAMESAKES = 3
_TRAVELLING = frozenset({"noun.person", "noun.location", "noun.group"})
"""The classes whose names are much the same in every language."""
_UNNAMED = ("noun.state", "noun.substance", "noun.food", "drug.n.01")
"""What a list's entry is a common noun for."""


class Stocking:
    """Adds the entities of at least some fame to the entries, and then helps to type them."""

    def __init__(
        self, stock: Stock, rules: Rulebook, words: Wordlist, uses: Mapping[str, int], least: float
    ) -> None:
        self._stock, self._rules, self._words, self._uses = stock, rules, words, uses
        self._least, self._kinds = least, Kinds(stock.wikidata_class)
        self._most_views = max((entity.views for entity in stock.entities), default=0)
        self._used = {name.lower() for name in uses}
        self._evidence: dict[tuple[str, int], list[Kind]] = {}

    def extend(self, digests: Digests) -> None:
        """Give each entry its fame and id, and add the entities that have no entry."""
        titled = {entity.title for entity in self._stock.entities}
        renamed = {old: new for old, new in self._stock.renamed.items() if old not in titled}
        leads = {entry.title: entry for entry in digests.entries if entry.sense < 0}
        for old, new in renamed.items():
            if old in leads:
                leads.setdefault(new, leads.pop(old)._replace(title=new))
        digests.redirects += renamed.items()

        pages = dict(leads)
        untitled: list[tuple[Digest, list[Kind]]] = []
        for entity in self._distinct_entities():
            if not entity.title:
                untitled += self._untitled(entity)
            elif page := self._page(entity, leads.get(entity.title)):
                pages[entity.title] = page
                # A catalogue's redirects, in lower case, are many of them slips or wrong turns.
                sure = [name for name in entity.redirects if not name.islower()]
                pairs = digests.nicknames if entity.fame else digests.redirects
                pairs += ((name, entity.title) for name in sure)
        senses = [entry for entry in digests.entries if entry.sense >= 0]
        for title, still_defines in self._not_pages(pages):
            page = pages.pop(title)
            if still_defines:
                senses.append(page._replace(sense=0))
        senses += self._not_adopted(untitled, pages)
        senses.sort(key=lambda entry: entry.title)
        digests.entries = [*self._ranked(pages, digests.redirects), *senses]

    def _is_wanted(self, redirect: str, entity: Entity) -> bool:
        """Where room is short, most redirects must go: they are misspelt, or in other languages."""
        if not self._least:
            return True
        own, title = words_of(redirect), words_of(entity.title)
        shorter = len(own) > 1 and set(own) < set(title)
        return shorter or redirect in self._used or as_written(redirect, entity.title) != redirect

    def _not_pages(self, pages: Mapping[str, Digest]) -> list[tuple[str, bool]]:
        """The titles to leave out, each with whether its lead is kept as a sense with no page."""
        entities = self._stock.entities
        if not entities:
            return []
        redirects = {name for entity in entities for name in entity.redirects if name.islower()}
        current = {e.title for e in entities if e.redirects or e.vital_level or e.views or e.fame}
        vouched = {e.title for e in entities if e.types or e.kinds or e.superclasses}
        marked = {entity.title for entity in entities if entity.disambiguation}
        bearers = Counter(map(_bare, {*pages, *(entity.title for entity in entities)}))
        # `Kiev` is a listed city's other name, so the city that has it as its title is the same.
        listed = {entity.title for entity in entities if entity.fame}
        nicknames = {
            (n, _class(e.kinds)) for e in entities if e.fame for n in e.redirects if e.title
        }
        left_out = []
        for title, page in pages.items():
            defined = bool(page.hypernyms or page.cue)
            # With namesakes and nothing to say what it is, it is an unmarked disambiguation page.
            namesakes = bearers[title] - 1 + title.isupper()
            many = namesakes >= _MANY_NAMESAKES and bool(self._least)
            listing = title in marked or (
                title not in vouched and (many if defined else namesakes > 0)
            )
            moved = page.proper and title.lower() in redirects
            if (
                title not in listed
                and (title, _class(self._evidence.get((title, -1), ()))) in nicknames
            ):
                left_out.append((title, False))
            elif title not in current and (listing or moved or self._is_obscure_place(page)):
                left_out.append((title, listing and defined))
        return left_out

    def _is_obscure_place(self, page: Digest) -> bool:
        concept = self._rules.name_hypernyms.get("".join(page.hypernyms[-1:]), -1)
        known = page.fame >= self._least or page.title in self._uses
        return not known and class_name(concept) == "noun.location"

    def _distinct_entities(self) -> Iterator[Entity]:
        """Of those that claim one title, the first takes the evidence of the rest."""
        by_title: dict[str, Entity] = {}
        for entity in sorted(self._stock.entities, key=lambda entity: -entity.fame):
            if entity.disambiguation and not entity.fame:
                continue
            if not entity.title:
                yield entity
            elif (first := by_title.setdefault(entity.title, entity)) is not entity:
                first.kinds += entity.kinds
                first.types += entity.types
                first.sitelinks = max(first.sitelinks, entity.sitelinks)
        yield from by_title.values()

    def _page(self, entity: Entity, lead: Digest | None) -> Digest | None:
        rules, title = self._rules, entity.title
        known = fame.of_entity(entity, self._stock.lang, self._most_views)
        uses = fame.of_uses(self._uses.get(title, 0))
        if not lead and (fame.combined(known, uses) < self._least or not rules.defines(title)):
            return None
        kinds = self._kinds_of(entity)
        proper = self._is_name(entity, kinds, lead)
        if not proper:  # A class says little of a common noun: a striker is a `position`.
            kinds = [k for k in kinds if k.proper is False or k.verdict.grounds == LISTED]
            if entity.label and not (kinds or lead):
                kinds += filter(None, [self._kinds.of_noun([entity.label], proper=False)])
        page = lead or title_digest(title, rules)
        if not (lead or kinds or page.labels):
            least = self._least + _FOR_UNTYPED if self._least else 0
            if fame.combined(known, uses) < least or (entity.label and not proper and self._least):
                return None
        self._evidence[title, -1] = kinds
        aliases = entity.aliases if known >= self._least + _FOR_ALIASES else ()
        lower = (n for n in entity.redirects if n.islower() and self._is_wanted(n, entity))
        aliases += tuple(as_written(name, title) if proper else name for name in lower)
        # `Union` is a name for the European Union only to those who already speak of it.
        aliases = tuple(a for a in aliases if " " in a or a.isupper() or a not in self._words)
        # Nor do texts call Croatia `HR`.
        capitals = "".join(filter(str.isupper, title))
        aliases = tuple(a for a in aliases if len(a) > 2 or a == capitals)
        if entity.fame and proper and entity.label and self._travels(kinds):
            aliases += (split_title(entity.label)[0],)
        return page._replace(
            proper=proper if kinds or not lead else lead.proper,
            aliases=page.aliases + aliases,
            fame=known,
            qid=0 if entity.disambiguation else int(entity.qid[1:] or 0),
        )

    def _untitled(self, entity: Entity) -> Iterator[tuple[Digest, list[Kind]]]:
        """An entity with no page in this language still types its name."""
        name = split_title(entity.label)[0]
        known = fame.of_entity(entity, self._stock.lang, self._most_views)
        if not name or entity.superclasses or not any(map(str.isalpha, name)):
            return
        if not entity.fame and name in self._words:
            return
        famous = fame.combined(known, fame.of_uses(self._uses.get(name, 0)))
        # A catalogue that ranks nothing, of brands or of drugs, is taken whole.
        whole = not (known or entity.kinds or (entity.qid and not entity.description))
        if famous < self._least + _FOR_UNTYPED and self._least and not whole:
            return
        kinds = self._kinds_of(entity)
        proper = self._is_name(entity, kinds, None)
        if kinds and (entity.fame or self._travels(kinds) or " " not in name):
            others = entity.redirects if entity.fame else ()
            entry = title_digest(name, self._rules)
            yield (
                entry._replace(title=name, sense=0, proper=proper, aliases=others, fame=known),
                kinds,
            )

    def _not_adopted(
        self, untitled: Sequence[tuple[Digest, list[Kind]]], pages: dict[str, Digest]
    ) -> Iterator[Digest]:
        """A name with no title is taken for the page so titled, unless they differ in class."""
        for entry, kinds in sorted(untitled, key=lambda pair: -pair[0].fame):
            page, own = pages.get(entry.title), self._evidence.get((entry.title, -1))
            if page and page.proper is not False and (not own or _class(own) == _class(kinds)):
                if not own and not page.hypernyms:
                    self._evidence[page.title, -1] = kinds
                if _class(kinds) == _class(self._evidence.get((page.title, -1)) or kinds[:0]):
                    aliases = page.aliases + entry.aliases
                    pages[page.title] = page._replace(
                        fame=max(page.fame, entry.fame), aliases=aliases
                    )
            elif (entry.title, 0) not in self._evidence:
                self._evidence[entry.title, 0] = kinds
                yield entry

    def _ranked(
        self, pages: dict[str, Digest], redirects: list[tuple[str, str]]
    ) -> Iterator[Digest]:
        """The pages in order, with the fame that views, redirects and the corpus add."""
        views, redirected = self._stock.views, Counter(title for _, title in redirects)
        most = max((views[title] for title in pages), default=0)
        for title, page in sorted(pages.items()):
            known = max(page.fame, fame.of_redirects(redirected[title]), fame.UNRANKED)
            # The corpus's uses of one word may be of any of its bearers.
            used = min(fame.of_uses(self._uses.get(title, 0)), 1 if " " in title else known + 0.1)
            signs = known, fame.of_views(views[title], most), used * (page.proper is not False)
            yield page._replace(fame=fame.among(fame.combined(*signs), len(pages)))

    def _kinds_of(self, entity: Entity) -> list[Kind]:
        kinds = [*entity.kinds, *filter(None, map(self._kinds.of_class, entity.types))]
        for phrase in (entity.description, split_title(entity.label)[1]):
            if phrase and (kind := self._kinds.of_phrase(phrase)) and kind.verdict.concept >= 0:
                kinds.append(kind)
        return kinds

    def _is_name(self, entity: Entity, kinds: Sequence[Kind], lead: Digest | None) -> bool:
        names = [split_title(title)[0] for title in (entity.title, entity.label) if title]
        # Where every noun has a capital, only those of the English label tell.
        telling = names[-1:] if self._rules.capitalised_nouns else names
        capitals = any(name[1:] != name[1:].lower() for name in telling)
        for verdict, _ in kinds:
            if verdict.grounds == LISTED:
                return not any(_falls_under(verdict.concept, name) for name in _UNNAMED)
        said = [proper for _, proper in kinds if proper is not None]
        if lead and lead.proper is not None:
            said += [lead.proper] * 2
        if said:
            return 2 * sum(said) + capitals > len(said)
        classed = any(kind.verdict.certainty > 0.8 for kind in kinds)
        return capitals or classed or not (" " in telling[0] or names[0] in self._words)

    @staticmethod
    def _travels(kinds: Sequence[Kind]) -> bool:
        return _class(kinds) in _TRAVELLING

    def retype(self, entries: Sequence[Digest], typing: Typing) -> None:
        """Pool each entry's own verdict with the stock's."""
        for at, entry in enumerate(entries):
            kinds = self._evidence.get((entry.title, entry.sense))
            if kinds and (entry.sense < 0 or entry.pattern == "title"):
                own = typing.verdicts[at]
                verdicts = [kind.verdict for kind in kinds]
                # A common noun's own lead and dictionary know it best.
                keeps = not typing.proper[at] and entry.pattern != "title" and own.certainty > 0.7
                if not keeps or any(verdict.grounds == LISTED for verdict in verdicts):
                    typing.verdicts[at] = pooled([own, *verdicts])
                if entry.pattern == "title":  # The stock stands in for the lead that is lacking.
                    typing.paper[at] = typing.verdicts[at]


def pooled(verdicts: Sequence[Verdict]) -> Verdict:
    """The surest verdict of the best supported class, or a narrower one that is nearly as sure."""
    if listed := [verdict for verdict in verdicts if verdict.grounds == LISTED]:
        return listed[0]
    by_class: dict[str, list[Verdict]] = defaultdict(list)
    for verdict in dict.fromkeys(verdicts):
        by_class[class_name(verdict.concept)].append(verdict)
    # Squared, so that two guesses do not outweigh one good source.
    support = {kind: sum(v.certainty**2 for v in its) for kind, its in by_class.items()}
    kind = max(support, key=support.__getitem__)
    best, *others = sorted(by_class[kind], key=lambda verdict: -verdict.certainty)
    certainty = min(0.97, best.certainty + 0.05 * len(others))
    for other in others:
        narrower = other.concept != best.concept and is_under(other.concept, best.concept)
        if narrower and other.certainty > 0.8:
            best = other
    share = support[kind] / (sum(support.values()) or 1)
    return best._replace(certainty=round(certainty * share**0.5 * 20) / 20)


def _bare(title: str) -> str:
    return split_title(title)[0].partition(", ")[0]


def _class(kinds: Sequence[Kind]) -> str:
    return class_name(pooled([kind.verdict for kind in kinds]).concept) if kinds else ""


def _falls_under(concept: int, name: str) -> bool:
    return class_name(concept) == name or (
        name not in inventory().classes and is_under(concept, inventory().concept(name))
    )
