"""What Tesela's spaCy components share: batching, resources and serialisation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import Any, Generic, Self, TypeVar
from weakref import WeakKeyDictionary, ref

import srsly
from spacy.language import Language
from spacy.tokens import Doc, SpanGroup
from spacy.util import raise_error

from tesela._framework.atomic import replacing
from tesela._framework.parts import cut, restored
from tesela.errors import ConfigError, PipelineError, StoreError
from tesela.extensions import append_notes, key_of, register_extensions, set_kind, write_notes
from tesela.languages import load_rules, pack_resource
from tesela.roles import players
from tesela.settings import Settings
from tesela.stores import open_shared

SettingsT = TypeVar("SettingsT", bound=Settings)
"""The settings of a component."""
_T = TypeVar("_T")

BATCH_TOKENS = 20_000
"""A batch closes at this many tokens: enough to spread numpy's overhead, few enough to stream."""

WHOLE_TOKENS, PART_TOKENS = 100_000, 25_000
"""A component with `parted_groups` reads a Doc of more than the first in parts of the second."""

ErrorHandler = Callable[[str, Any, list[Doc], Exception], Any]
"""Is given the name of a component, the component, the Docs and the error, as in spaCy."""

# spaCy does not tell a component which pipeline is calling it, nor what that call disables.
_passed: "WeakKeyDictionary[Doc, list[ref[Component[Any]]]]" = WeakKeyDictionary()


class Component(Generic[SettingsT]):
    """A spaCy component that works on batches and opens its resources on first use.

    Subclasses write `predict` and `set_annotations`. They keep what they open in cached
    properties, which are not pickled and are dropped when a saved state is loaded. None may be
    named `model`: spaCy probes for that in `add_pipe`, before any saved state is loaded.
    """

    learned: tuple[str, ...] = ()
    """The roles, such as `resource.domains`, that `save_state` writes."""

    def __init__(self, nlp: Language, name: str, settings: SettingsT) -> None:
        self.nlp, self.vocab, self.name, self.settings = nlp, nlp.vocab, name, settings
        self.lang = str(nlp.lang)
        self._error_handler: ErrorHandler = raise_error
        self._in_use: dict[str, Path] = {}
        self._restored: dict[str, Path] = {}
        self._unpacked: TemporaryDirectory[str] | None = None
        # `spacy package` cannot find the distribution behind a factory by itself.
        requirements = nlp.meta.setdefault("requirements", [])
        if not any(requirement.startswith("tesela>") for requirement in requirements):
            requirements.append(f"tesela>={version('tesela')}")

    def predict(self, docs: Sequence[Doc]) -> Any:
        """Find the annotations for a batch, leaving the Docs as they are."""
        raise NotImplementedError

    def set_annotations(self, docs: Sequence[Doc], predictions: Any) -> None:
        """Write what `predict` found."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Open all that the settings call for, so that a fault shows now."""

    def span_kinds(self) -> dict[str, str]:
        """The kind of the span group that it makes, if any, by the group's key."""
        kind = self.settings.writes
        return {getattr(self.settings, "spans_key", kind): kind} if kind else {}

    def parted_groups(self, doc: Doc) -> list[str]:
        """If it writes only span groups and their notes, their keys. It may then work by parts."""
        return []

    def annotate(self, docs: Sequence[Doc]) -> None:
        """Predict for a batch, and write the result."""
        whole = []
        for doc in docs:
            if len(doc) > WHOLE_TOKENS and (keys := self.parted_groups(doc)):
                self._annotate_parts(doc, keys)
            else:
                whole.append(doc)
        if whole:
            self.set_annotations(whole, self.predict(whole))
        kinds, link = self.span_kinds().items(), ref(self)
        for doc in docs:
            for key, kind in kinds:
                set_kind(doc, key, kind)
            passed = _passed.setdefault(doc, [])
            if link in passed:  # A second run, in which what followed may not run again.
                del passed[passed.index(link) :]
            passed.append(link)

    def __call__(self, doc: Doc) -> Doc:
        self.annotate([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        """Annotate a stream. No result depends on how it falls into batches."""
        for batch in batches(docs, batch_size):
            yield from self._survivors(batch)

    def set_error_handler(self, error_handler: ErrorHandler) -> None:
        """Say what `pipe` calls for a Doc that fails. If it returns, the Doc is left out."""
        self._error_handler = error_handler

    def get_error_handler(self) -> ErrorHandler:
        """What `set_error_handler` was given; at first, spaCy's `raise_error`."""
        return self._error_handler

    def resource(self, name: str, load: Callable[[Path], _T], *, shared: bool = True) -> _T:
        """Open the user's resource of this name, or else the pack's.

        Components that open one file get one object, unless they mean to change it.
        """
        path = self.custom_file(f"resource.{name}", self.settings.resources.get(name))
        path = path or pack_resource(self.lang, name)
        return open_shared(load, path) if shared else load(path)

    def rule_set(self, name: str) -> Any:
        """The validated rule set of this name, with the user's changes."""
        custom = self.custom_file(f"rules.{name}", self.settings.rules.get(name))
        return load_rules(name, self.lang, custom)

    def custom_file(self, role: str, configured: str | None) -> Path | None:
        """A file that the settings name, or its saved copy. It will travel with `to_disk`."""
        path = self._restored.get(role)
        if path is None:
            if configured is None:
                return None
            path = Path(configured).expanduser()
            if path.is_dir():
                path /= f"{role.rpartition('.')[2]}.npz"
            if not path.is_file():
                raise ConfigError(f"{self.name}: {role.replace('.', ' ')}: no such file: {path}")
        self._in_use[role] = path
        return path

    def sibling(self, role: Callable[..., _T]) -> _T | None:
        """The active component that fits a Protocol or class, if any. It must come earlier."""
        order = [pipe for _, pipe in self.nlp.pipeline]
        for name, component in players(self.nlp, role).items():
            if self in order[: order.index(component)]:  # type: ignore[arg-type]
                factory = self.nlp.get_pipe_meta(name).factory
                raise PipelineError(f"{self.name} draws on {name}. {self._put_first(factory)}")
            return component
        return None

    def spans(self, doc: Doc, key: str, provider: str) -> SpanGroup:
        """A span group that an earlier component must have set. A kind finds a renamed group."""
        key = key_of(doc, key)
        if key not in doc.spans:
            raise PipelineError(
                f"{self.name} needs doc.spans[{key!r}]. {self._put_first(provider)}"
            )
        group: SpanGroup = doc.spans[key]
        return group

    def save_state(self, folder: Path) -> None:
        """Write what the component has learned, as `resource.NAME.npz` files."""

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Save the user's own resources and rules, and any learned state."""
        self.prepare()
        folder = Path(path)
        folder.mkdir(parents=True, exist_ok=True)
        copies = {folder / f"{role}{file.suffix}": file for role, file in self._in_use.items()}
        for target, file in copies.items():
            with file.open("rb") as source, replacing(target) as copy:
                copyfileobj(source, copy)
        for stale in _saved_files(folder) - copies.keys():
            if stale.stem not in self.learned:
                stale.unlink()
        self.save_state(folder)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        """Use the files that `to_disk` saved in place of those that the settings name."""
        self._restored = {file.stem: file.absolute() for file in _saved_files(Path(path))}
        self.forget()
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """What `to_disk` saves, as one message."""
        with TemporaryDirectory() as folder:
            self.to_disk(folder)
            files = {file.name: file.read_bytes() for file in sorted(Path(folder).iterdir())}
        return bytes(srsly.msgpack_dumps(files))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        """Restore what `to_bytes` gave."""
        self._unpacked = TemporaryDirectory(prefix="tesela-", ignore_cleanup_errors=True)
        for name, content in srsly.msgpack_loads(data).items():
            if Path(name).name != name:
                raise StoreError(f"{self.name}: the saved bytes are damaged: file name {name!r}.")
            Path(self._unpacked.name, name).write_bytes(content)
        return self.from_disk(self._unpacked.name)

    def forget(self) -> None:
        """Drop all that was opened, to be opened again on next use."""
        self._in_use = {}
        for name in self._cached():
            del self.__dict__[name]

    def _annotate_parts(self, doc: Doc, keys: list[str]) -> None:
        groups = {key: SpanGroup(doc, name=key) for key in keys}
        for key in groups:
            write_notes(doc, key, [], [], {})
        for part in cut(doc, PART_TOKENS):
            _passed[part.doc] = list(_passed.get(doc, ()))
            self.set_annotations([part.doc], self.predict([part.doc]))
            for key, group in groups.items():
                group.extend(restored(doc, part, key))
                group.attrs = part.doc.spans[key].attrs
                append_notes(doc, key, part.doc, doc[part.start].idx)
        doc.spans.update(groups)

    def _survivors(self, batch: list[Doc]) -> list[Doc]:
        """Annotate a batch. A Doc that fails takes no other with it."""
        try:
            self.annotate(batch)
        except Exception as error:
            if len(batch) > 1 and self._error_handler is not raise_error:
                return [kept for doc in batch for kept in self._survivors([doc])]
            self._error_handler(self.name, self, batch, error)
            return []
        return batch

    def _put_first(self, factory: str) -> str:
        return f"Put {factory} before it: nlp.add_pipe({factory!r}, before={self.name!r})."

    def _cached(self) -> list[str]:
        kind = type(self)
        return [key for key in vars(self) if isinstance(getattr(kind, key, None), cached_property)]

    def __getstate__(self) -> dict[str, Any]:
        cached = self._cached()
        state = {key: value for key, value in vars(self).items() if key not in cached}
        # A temporary folder dies with this process, so its files go along as bytes.
        return state | {"_unpacked": self._unpacked and self.to_bytes()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        register_extensions()  # A spawned worker makes no `Language`.
        vars(self).update(state)
        if state["_unpacked"]:
            self.from_bytes(state["_unpacked"])


def _saved_files(folder: Path) -> set[Path]:
    return {file for kind in ("resource", "rules", "file") for file in folder.glob(f"{kind}.*")}


def annotators(doc: Doc) -> list[Component[Any]]:
    """The components that this very Doc has passed through, in order. A copy has none."""
    return [found for link in _passed.get(doc, ()) if (found := link()) is not None]


def batches(docs: Iterable[Doc], size: int = 1000) -> Iterator[list[Doc]]:
    """Group Docs into batches of at most `size`, closing one early at `BATCH_TOKENS`."""
    batch: list[Doc] = []
    tokens = 0
    for doc in docs:
        batch.append(doc)
        tokens += len(doc)
        if len(batch) >= size or tokens >= BATCH_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch
