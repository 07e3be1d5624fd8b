"""Show Docs in a notebook."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from tesela._framework.atomic import replacing
from tesela._framework.discovery import catalogue
from tesela.extensions import key_of, span_kinds
from tesela.report.page import Page
from tesela.senses.ontologies import UNKNOWN, ontology


@dataclass(frozen=True)
class Report:
    """A finished page. A notebook shows it when it is a cell's value."""

    html: str = field(repr=False)
    height: int = 560

    def save(self, path: str | PathLike[str]) -> None:
        """Write the page to a file."""
        with replacing(Path(path)) as file:
            file.write(self.html.encode("utf-8", "replace"))

    def _repr_html_(self) -> str:
        # A frame keeps the page's style and script away from the notebook's.
        return (
            '<iframe title="Tesela report" '
            'sandbox="allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox" '
            f'style="width: 100%; height: {self.height}px; border: 0; resize: vertical" '
            f'srcdoc="{escape(self.html)}"></iframe>'
        )


def show(docs: Doc | Iterable[Doc], nlp: Language | None = None, *, height: int = 560) -> Report:
    """The report on annotated Docs. With their pipeline, it also has each domain's words."""
    chosen = [docs] if isinstance(docs, Doc) else list(docs)
    page = Page.of(nlp) if nlp else _page_without_pipeline(chosen)
    return Report("".join(page.around(page.articles(chosen))), height)


def load_ipython_extension(shell: Any) -> None:
    """After `%load_ext tesela.report`, a Doc with segments or types displays as its report."""

    def display(doc: Doc) -> str | None:
        shown = {"segments", "types"} & {*span_kinds(doc).values()}
        return show(doc)._repr_html_() if shown else None

    shell.display_formatter.formatters["text/html"].for_type(Doc, display)


def _page_without_pipeline(docs: list[Doc]) -> Page:
    """A page in the first registered ontology that has all of the Docs' types."""
    groups = (doc.spans.get(key_of(doc, "types"), ()) for doc in docs)
    labels = {span.label_ for group in groups for span in group} - {UNKNOWN}
    known = map(ontology, catalogue().names("ontology"))
    fitting = next((each for each in known if labels <= set(each.types)), None)
    return Page(docs[0].lang_ if docs else "", fitting)
