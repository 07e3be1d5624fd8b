"""Turn Docs into the parts of the report."""

import hashlib
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from markupsafe import Markup
from spacy.language import Language
from spacy.tokens import Doc, Span

from tesela._framework.discovery import catalogue
from tesela.component import batches
from tesela.corpus import whereabouts
from tesela.errors import PipelineError
from tesela.extensions import key_of
from tesela.pages import COLOURS, environment, render
from tesela.report.curve import Curve
from tesela.report.marks import Marks
from tesela.roles import Domain, Grounds, Learner, Reasoner, player, titles, typer
from tesela.senses.ontologies import Ontology

DOMAIN_WORDS = 7


@dataclass(frozen=True)
class Page:
    """A report in one language. With no ontology, its nouns are marked but not coloured."""

    lang: str
    ontology: Ontology | None = None
    domains: Mapping[str, Domain] = field(default_factory=dict)
    reasoner: Reasoner | None = None

    @classmethod
    def of(cls, nlp: Language) -> "Page":
        """A report with the ontology and the domains of a pipeline."""
        types, learner = typer(nlp), player(nlp, Learner)
        ontology, reasoner = (
            types.ontology if types else None,
            types if isinstance(types, Reasoner) else None,
        )
        return cls(str(nlp.lang), ontology, learner.domains if learner else {}, reasoner)

    def articles(self, docs: Iterable[Doc]) -> Iterator[str]:
        """Each document's part of the page, with the grounds for its types."""
        for batch in batches(docs):
            grounds: Sequence[Grounds | None] = [None] * len(batch)
            if self.reasoner:
                with suppress(PipelineError):  # A Doc that was read with its types has no chunks.
                    grounds = self.reasoner.grounds(batch)
            yield from map(self.article, batch, grounds)

    def article(self, doc: Doc, grounds: Grounds | None = None) -> str:
        """One document's part of the page."""
        group = doc.spans.get(key_of(doc, "segments"), ())
        segments = sorted(group, key=lambda span: span.start) or [doc[:]]
        text = (marks := Marks(doc, self._colours, grounds or {})).text
        # Cutting only where segments start shows all of the text, even if they do not tile it.
        cuts = [0, *(segment.start_char for segment in segments[1:]), len(text)]
        return render(
            "tesela.report:article.html",
            id=doc._.tesela_id,
            meta=doc._.tesela_meta or {},
            lang=self.lang,
            tokens=len(doc),
            curve=Curve.of(doc._.tesela_cohesion, cuts),
            segments=[
                self._heading(segment) | {"text": marks.html(start, end)}
                for segment, start, end in zip(segments, cuts, cuts[1:], strict=False)
            ],
            digest=hashlib.blake2b(
                ascii([doc._.tesela_id, text]).encode(), digest_size=8
            ).hexdigest(),
            data={"id": doc._.tesela_id, "text": text, "notes": marks.notes},
        )

    def around(self, articles: Iterable[str]) -> Iterator[str]:
        """The whole page, piece by piece."""
        ontology = self.ontology
        types = [
            (name, ontology.parent(name), ontology.label(name, self.lang))
            for name in (ontology.types if ontology else ())
            if ontology
        ]
        return (
            environment()
            .get_template("tesela.report:report.html")
            .generate(
                articles=map(Markup, articles),
                setup={
                    "lang": self.lang,
                    "ontology": ontology.name if ontology else "",
                    "option": _ontology_option(ontology),
                    "root": ontology.root if ontology else None,
                    "types": types,
                    "colours": COLOURS,
                },
            )
        )

    def _heading(self, segment: Span) -> dict[str, Any]:
        domain = self.domains.get(segment.label_) if segment.label_ else None
        source = {"pages": segment._.tesela_pages, "times": segment._.tesela_times}
        named = titles(domain) if domain else {}
        return {
            "domain": segment.label_,
            "title": named.get("domain_title"),
            "theme": named.get("theme_title"),
            "words": list(domain.words)[:DOMAIN_WORDS] if domain else [],
            "keywords": segment._.tesela_keywords or [],
            "whereabouts": whereabouts({key: pair for key, pair in source.items() if pair}),
            "strength": segment._.tesela_strength,
            "characters": segment.end_char - segment.start_char,
        }

    @cached_property
    def _colours(self) -> dict[str, str]:
        """Each type's classes: its top-level type's colour, and a line style once they run out."""
        ontology = self.ontology
        if ontology is None:
            return {}
        tops = {name: ontology.top(name) for name in ontology.types if name != ontology.root}
        ranks = {top: rank for rank, top in enumerate(name for name in tops if tops[name] == name)}
        return {
            name: f"c{ranks[top] % COLOURS} line{ranks[top] // COLOURS % 3}"
            for name, top in tops.items()
        }


def _ontology_option(ontology: Ontology | None) -> str:
    """What `tesela teach` must be told of the ontology. A user's file goes by its name."""
    if ontology is None:
        return ""
    registered = ontology.name in catalogue().names("ontology")
    return f"--ontology {shlex.quote(ontology.name if registered else ontology.path.name)} "
