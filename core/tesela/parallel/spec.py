"""A recipe for a pipeline, which is far cheaper to send to a worker than the pipeline."""

import hashlib
import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from itertools import chain, takewhile
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language

from tesela._framework.config import UserConfig, anchor_paths, resolve
from tesela._framework.discovery import catalogue
from tesela._framework.pipeline import assemble
from tesela._framework.yamlfiles import overlay, strings_in
from tesela.corpus import Record
from tesela.corpus.docs import refuse_too_long
from tesela.corpus.foreign import other_language
from tesela.errors import ConfigError
from tesela.languages import language_folder
from tesela.text import language_class

if TYPE_CHECKING:
    from tesela.splitting import Limit

_RESOURCES = ("*.npz", "*.yaml", "*.cfg")
_SPACY_MAX_LENGTH = 1_000_000  # No pipeline that is loaded by name takes less.

_loaded: dict[str, Language] = {}


@dataclass(frozen=True)
class PipelineSpec:
    """The arguments of `tesela.load`, and ways to adjust the result."""

    lang: str
    preset: str = "default"
    ontology: str | PathLike[str] | None = None
    config: UserConfig = None
    base: str | None = None
    components: Collection[str] | None = None
    """The components to keep, of those in the config. Those that only tag always stay."""
    resources: Mapping[str, str | PathLike[str]] = field(default_factory=dict)
    """Resources that take the place of the config's and the pack's."""
    any_language: bool = False
    """Whether `check` passes a text that is plainly in another language."""
    limit: "Limit | None" = None
    """If there is one, the segments are the pieces that `tesela.Splitter` would give."""

    @cached_property
    def settings(self) -> dict[str, dict[str, Any]]:
        """Each component's factory config, with absolute paths."""
        paths = {name: str(path) for name, path in self.resources.items()}
        extra = anchor_paths({"resources": paths}, Path.cwd()) if paths else {}
        pipeline = resolve(
            self.lang, preset=self.preset, ontology=self.ontology, config=self.config
        )
        taggers = takewhile(lambda name: not _makes_spans(name), pipeline)
        kept = pipeline if self.components is None else {*taggers, *self.components}
        return {
            name: overlay(settings, extra) for name, settings in pipeline.items() if name in kept
        }

    @cached_property
    def files(self) -> list[Path]:
        """The files that the pipeline is made from: those that are named, and the pack's."""
        places = [Path(text) for text in strings_in([self.settings, self._base]) if _is_path(text)]
        if self.lang in catalogue().names("language"):
            places += [language_folder(self.lang) / folder for folder in ("pack", "rules")]
        if isinstance(self.config, str | PathLike):
            places.append(Path(self.config))
        inside = (sorted(place.glob(kind)) for place in places for kind in _RESOURCES)
        return [file for file in chain(places, *inside) if file.is_file()]

    @cached_property
    def fingerprint(self) -> str:
        """Differs when the settings, one of the files or the release differs."""
        stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in self.files]
        recipe = [version("tesela"), self.lang, self._base, self.settings, stamps, self.limit]
        return hashlib.sha256(json.dumps(recipe, default=str).encode()).hexdigest()

    @cached_property
    def _base(self) -> str | None:
        is_folder = self.base and Path(self.base).is_dir()
        return str(Path(str(self.base)).absolute()) if is_folder else self.base

    def load(self) -> Language:
        """The pipeline. A process keeps the last one that it loaded, so do not change it."""
        if self.fingerprint not in _loaded:
            # A pack that is still being built has no plugin yet, but names what it does have.
            own = any(item.get("rules") or item.get("resources") for item in self.settings.values())
            if not (own or self.base) or not _spacy_knows(self.lang):
                language_folder(self.lang)
            _loaded.clear()
            _loaded[self.fingerprint] = assemble(self.lang, self.settings, base=self._base)
        return _loaded[self.fingerprint]

    def check(self, record: Record) -> None:
        """Raise `ValueError` for a record that is too long, or plainly in another language."""
        if len(record.text) > _SPACY_MAX_LENGTH:
            refuse_too_long(self.load(), record.text)
        if not self.any_language and (other := other_language(record.prose, self.lang)):
            raise ValueError(
                f"this text is in {other}, not in {self.lang!r}. "
                "Change --lang, or take it as it is with --any-language."
            )

    def __getstate__(self) -> dict[str, Any]:
        # A worker may have another working folder, so it gets the settings already resolved.
        return vars(self) | {"fingerprint": self.fingerprint}


def _makes_spans(factory: str) -> bool:
    ours = factory in catalogue().names("component")
    return ours and bool(catalogue().get("component", factory).writes)


def _spacy_knows(lang: str) -> bool:
    with suppress(ConfigError):
        return bool(language_class(lang))
    return False


def _is_path(text: str) -> bool:
    return bool(Path(text).suffix) or Path(text).is_absolute()
