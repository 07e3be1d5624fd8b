"""What a plugin writes to have `tesela build pack` make one of its resources."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.language import Language

from tesela._framework.pipeline import assemble
from tesela.corpus import open_source
from tesela.corpus.files import extension_of
from tesela.errors import ConfigError, MissingResourceError
from tesela.languages import load_rules
from tesela.packs.recipe import Recipe, find_files, find_teacher
from tesela.packs.rows import json_rows_of, read_rows
from tesela.parallel import PipelineSpec
from tesela.schema import S, validate

_STOP = re.compile(r"(?<=[.!?])\s+|\n")


@dataclass(frozen=True)
class Stage:
    """Builds one resource. It runs again only when something that it declares here changes."""

    run: Callable[["Build"], None]
    """Writes `build.output`, or nothing if the recipe gives it too little to work from."""
    sources: tuple[str, ...] = ()
    """The recipe's sources that it reads, if the recipe has them."""
    resources: tuple[str, ...] = ()
    """The other stages' resources that it reads, if the pack has them."""
    rules: tuple[str, ...] = ()
    """The rule sets that it reads."""
    version: int = 1
    """Raised when a change to the code makes cached results stale."""


@dataclass(frozen=True)
class Build:
    """What a running stage is given."""

    name: str
    recipe: Recipe
    plugin: Path
    """The folder of the recipe, with `rules/` in it."""
    data: Path
    pack: Path
    """The pack so far."""
    output: Path
    """The store to write."""
    scratch: Path
    """A folder that outlives the build, for a stage to cache its own steps in."""
    report: Callable[[str], None]
    """Tells the pack's author something. Reports are shown again when the stage is cached."""
    workers: int = 1

    @property
    def lang(self) -> str:
        return self.recipe.language

    def options(self, schema: type[S]) -> S:
        """The recipe's options for this stage."""
        where = f"{self.plugin / 'recipe.yaml'}: options.{self.name}"
        return validate(schema, self.recipe.options.get(self.name, {}), where)

    def files(self, source: str) -> list[Path]:
        """A source's files; none if the recipe lacks it."""
        found = self.recipe.sources.get(source)
        return find_files(found.files, self.data) if found else []

    def rows(self, source: str) -> Iterator[dict[str, Any]]:
        """The documents of a source in any corpus format, as `read_rows` gives them."""
        for path in self.files(source):
            for row in read_rows(path, self.recipe.sources[source].text_column):
                if self.held_out.isdisjoint(str(row[key]) for key in ("title", "id") if key in row):
                    yield _lead_of(row) if source == "leads" and "sections" in row else row

    def texts(self, source: str) -> Iterator[str]:
        """The documents of a source, a paragraph a line, less those held out."""
        for row in self.rows(source):
            yield self.text_of(row)

    @staticmethod
    def text_of(row: dict[str, Any]) -> str:
        """A row's text, or its sections' texts, a paragraph a line."""
        return row.get("text") or "\n".join(part["text"] for part in row.get("sections", ()))

    @cached_property
    def held_out(self) -> frozenset[str]:
        """The titles and ids that nothing may learn from."""
        files = [path for path in self._held_out_files if extension_of(path) != ".conllu"]
        return frozenset(
            str(row["id"]) for path in files for row in json_rows_of(path) if "id" in row
        )

    @cached_property
    def held_out_sentences(self) -> frozenset[str]:
        """The sentences of the held-out treebanks, and roughly those of the held-out texts."""
        sentences = set()
        for path in self._held_out_files:
            if extension_of(path) == ".conllu":
                with open_source(path) as source:
                    lines = (line.partition("# text = ") for _, line in source.lines())
                    sentences |= {text.strip() for before, _, text in lines if not before}
            else:
                texts = (str(row.get("text", "")) for row in json_rows_of(path))
                sentences |= {s.strip() for text in texts for s in (text, *_STOP.split(text))}
        return frozenset(sentences)

    @property
    def _held_out_files(self) -> list[Path]:
        return find_files(self.recipe.held_out, self.data)

    @property
    def teacher(self) -> str | None:
        """The recipe's spaCy pipeline: a package's name, or a folder's path."""
        return find_teacher(self.recipe, self.plugin)

    def resource(self, name: str) -> Path | None:
        """An earlier stage's store."""
        path = self.pack / f"{name}.npz"
        return path if path.exists() else None

    def rule_set(self, name: str) -> Any:
        """One of the plugin's rule sets, validated."""
        own = self.plugin / "rules" / f"{name}.yaml"
        if not own.exists():
            raise MissingResourceError(f"The {self.name} stage needs the rule file {own}.")
        return load_rules(name, self.lang, own)

    @cached_property
    def capitalised_nouns(self) -> bool:
        """Whether the `grammar` rules, if there are any, say that every noun has a capital."""
        try:
            return bool(self.rule_set("grammar").capitalised_nouns)
        except MissingResourceError:
            return False

    def spec(self, *components: str, **settings: dict[str, Any]) -> PipelineSpec:
        """The analyser, or else the teacher, and then these components, on the pack so far."""
        config = {
            "pipeline": ["tesela_analyser", *components],
            "components": settings,
            "resources": {path.stem: path for path in self.pack.glob("*.npz")},
            "rules": {path.stem: path for path in self.plugin.glob("rules/[!.]*.yaml")},
        }
        base = None if self.resource("analyser") else self.teacher
        if not (base or self.resource("analyser")):
            raise ConfigError(
                f"The {self.name} stage has nothing to tag its text with. In the recipe, name a "
                "spaCy pipeline as `teacher`, or give the analyser a `treebank` source."
            )
        return PipelineSpec(self.lang, config=config, base=base)

    def pipeline(self, *components: str, **settings: dict[str, Any]) -> Language:
        """A new pipeline as `spec` describes it, which the stage may change."""
        spec = self.spec(*components, **settings)
        return assemble(self.lang, spec.settings, base=spec.base)


def _lead_of(article: dict[str, Any]) -> dict[str, Any]:
    """A dump may stand for `leads`: of each article, the section before the first heading."""
    lead = article["sections"][:1]
    return article | {"sections": lead, "text": Build.text_of({"sections": lead})}
