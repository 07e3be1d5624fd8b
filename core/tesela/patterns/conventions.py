"""The language, ontology and rules that a corpus is read with, in plain values."""

from functools import lru_cache
from typing import NamedTuple

from tesela._framework.config import is_ontology_file, read_config, registry
from tesela._framework.yamlfiles import overlay
from tesela.languages import load_rules
from tesela.parallel import PipelineSpec
from tesela.patterns.finder import ArgumentFinder
from tesela.senses.ontologies import ontology as open_ontology


class Conventions(NamedTuple):
    """All that a worker, or a later question to an index, needs in order to read verbs alike."""

    lang: str
    ontology: str
    """A name, or an absolute path."""
    rules: str | None

    @classmethod
    def of(cls, spec: PipelineSpec) -> "Conventions":
        """Those of a pipeline's main group of types. A fault in them shows at once."""
        configs = registry(), read_config(spec.config)
        layer = overlay(*(config.select(spec.lang, spec.preset) for config in configs))
        typers = [settings for settings in spec.settings.values() if "ontology" in settings]
        main = min(typers, key=lambda typer: typer.get("spans_key", "types") != "types", default={})
        ontology = str(main.get("ontology") or spec.ontology or layer["ontology"])
        if is_ontology_file(ontology):
            ontology = str(open_ontology(ontology).path)
        _readers.cache_clear()  # The files may have been edited since the last search.
        conventions = cls(spec.lang, ontology, layer.get("rules", {}).get("arguments"))
        _readers(conventions)
        return conventions

    @property
    def finder(self) -> ArgumentFinder:
        """This process's finder."""
        return _readers(self)[0]

    @property
    def head(self) -> str:
        """Which noun heads a phrase: `first` or `last`."""
        return _readers(self)[1]


@lru_cache(maxsize=1)
def _readers(conventions: Conventions) -> tuple[ArgumentFinder, str]:
    lang, ontology, rules = conventions
    finder = ArgumentFinder(lang, open_ontology(ontology), rules=rules)
    return finder, load_rules("grammar", lang).head
