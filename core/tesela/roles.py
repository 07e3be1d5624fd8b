"""The parts that components play for each other and for the tools.

Evaluation, the writers and the report find a component by what it can do, never by its name, so
a plugin's own may stand in for a built-in one.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar, cast, runtime_checkable

from spacy.language import Language
from spacy.tokens import Doc

from tesela.arrays import Floats, Ints
from tesela.explanations import Explanation
from tesela.mentions import Mentions

if TYPE_CHECKING:
    from collections.abc import Callable

    from tesela.senses.ontologies import Ontology

_Role = TypeVar("_Role")

Grounds = Mapping[tuple[int, int, str], str]
"""A line on each noun of a Doc, by its first character, its end and its type. Any further lines
give other evidence, each as a type, a tab and a reason."""


@runtime_checkable
class SpanWriter(Protocol):
    """A component that may make span groups. Every `Component` is one."""

    def span_kinds(self) -> Mapping[str, str]:
        """The kind of each group that it makes, by key: `segments`, `chunks` or `types`."""


class GapStrengths(NamedTuple):
    """The places inside one Doc where a segment may open, in order."""

    token: Ints
    offset: Ints
    """In characters."""
    strength: Floats
    """From 0 to 1: how much a cut is called for. Of several near one change, only one is strong."""
    probability: Floats
    """That the subject changes at this very place. It ranks the weak places too."""


@runtime_checkable
class GapJudge(Protocol):
    """A component that knows how good a place to cut each gap between sentences is."""

    def gap_strengths(self, docs: Sequence[Doc]) -> list[GapStrengths]:
        """The gaps of each tagged Doc, less those after a heading. It annotates nothing."""


@runtime_checkable
class Typer(Protocol):
    """A component that gives nouns their types."""

    @property
    def ontology(self) -> "Ontology":
        """The ontology that answers are given in."""

    def explain(self, doc: Doc) -> list[Explanation]:
        """Why each noun of an annotated Doc has its type."""


@runtime_checkable
class KeywordFinder(Protocol):
    """A component that knows the most telling words of any stretch of text."""

    def keywords(self, docs: Sequence[Doc], starts: Ints) -> list[list[str]]:
        """Those of the stretches that open at these tokens, counted through tagged Docs from 0."""


@runtime_checkable
class Reasoner(Protocol):
    """A `Typer` that can put each decision in a line, for less than a whole explanation costs."""

    def grounds(self, docs: Sequence[Doc]) -> Sequence[Grounds]:
        """What decided each noun of each annotated Doc."""


@runtime_checkable
class Encyclopedia(Protocol):
    """A component that knows which pages mentions may denote."""

    def page_titles(self, mentions: Mentions, classes: Ints) -> list[str]:
        """The title of each mention's best page in a WordNet class that is settled, or `""`."""

    def candidates(self, mentions: Mentions, index: int) -> list[dict[str, Any]]:
        """The entries that one mention may denote, the likeliest first, as plain data."""


@runtime_checkable
class WikidataIndex(Protocol):
    """An `Encyclopedia` that also knows its pages' items in Wikidata."""

    def page_ids(self, mentions: Mentions, classes: Ints) -> list[str]:
        """The id, such as `Q90`, of each page that `page_titles` gives, or `""`."""


class Domain(Protocol):
    """A topic that segments are labelled with."""

    @property
    def name(self) -> str | None:
        """What a user has called it."""

    @property
    def words(self) -> Sequence[str]:
        """Its words, the most telling first."""

    @property
    def size(self) -> int:
        """How many segments it was learned from."""

    @property
    def theme(self) -> str:
        """The id of its broad theme."""


def titles(domain: Domain) -> dict[str, str]:
    """What to call a domain and its theme. A learner's domains may offer `title`, `theme_title`."""
    return {
        "domain_title": getattr(domain, "title", domain.name or ", ".join(domain.words[:3])),
        "theme": domain.theme,
        "theme_title": getattr(domain, "theme_title", domain.theme),
    }


class Learned(Protocol):
    """What one call of `Learner.learn` changed."""

    @property
    def new(self) -> Iterable[str]:
        """The ids of the domains that it founded."""

    @property
    def grown(self) -> Iterable[str]:
        """The ids of the older domains that it added to."""


@runtime_checkable
class Learner(Protocol):
    """A component that labels segments with domains, and learns more."""

    @property
    def domains(self) -> Mapping[str, Domain]:
        """The domains by id."""

    def learn(self, docs: Iterable[Doc]) -> Learned:
        """Learn from segmented Docs."""

    def reset(self) -> None:
        """Forget every domain."""

    def pipe(self, docs: Iterable[Doc]) -> Iterable[Doc]:
        """Label the segments of some Docs."""


def players(nlp: Language, role: "Callable[..., _Role]") -> dict[str, _Role]:
    """The active components that fit a Protocol or class, by name, in order."""
    fitting = {name: pipe for name, pipe in nlp.pipeline if isinstance(pipe, cast(type, role))}
    return cast(dict[str, _Role], fitting)


def player(nlp: Language, role: "Callable[..., _Role]") -> _Role | None:
    """The first active component that fits a Protocol or class, if any."""
    return next(iter(players(nlp, role).values()), None)


def writers_of(nlp: Language, kind: str) -> dict[str, str]:
    """The name of the component that makes each span group of a kind, by the group's key.

    The main group comes first: the one that is named after its kind, if there is one.
    """
    found = {
        key: name
        for name, pipe in players(nlp, SpanWriter).items()
        for key, written in pipe.span_kinds().items()
        if written == kind
    }
    return dict(sorted(found.items(), key=lambda item: item[0] != kind))


def typer(nlp: Language) -> Typer | None:
    """The component that makes the main group of types, if any."""
    typers = players(nlp, Typer)
    names = [*(name for name in writers_of(nlp, "types").values() if name in typers), *typers]
    return typers[names[0]] if names else None
