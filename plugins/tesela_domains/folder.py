"""A store's folder, which one writer at a time may change and anyone may read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from os import PathLike
from pathlib import Path

from tesela.errors import ConfigError, MissingResourceError, StoreError
from tesela.languages import pack_resource
from tesela.network import Network
from tesela.services import UserConfig, resolve
from tesela_domains.domains import Domains
from tesela_domains.memory import KIND, Memory


def store_file(store: str | PathLike[str]) -> Path:
    """The file in a store's folder, or the `.npz` file itself if that is what was named."""
    path = Path(store).expanduser()
    if path.suffix == ".npz" and not path.is_dir():
        return path
    if path.exists() and not path.is_dir():
        raise StoreError(f"{path}: a domains store is a folder, and this is a file.")
    return path / f"{KIND}.npz"


@contextmanager
def locked(file: Path, on_wait: Callable[[], None] | None = None) -> Iterator[None]:
    """Wait for any other writer of the file. The system frees the lock if its holder dies."""
    from filelock import FileLock, Timeout

    file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(file.with_name(f".{file.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        if on_wait:
            on_wait()
        lock.acquire()
    try:
        for draft in file.parent.glob(".*.part"):  # What a killed writer left.
            if draft.name.startswith(f".{file.name}."):
                draft.unlink(missing_ok=True)
        yield
    finally:
        lock.release()


def open_memory(file: Path, lang: str | None) -> Memory:
    """A store's contents, which must be in this language if one is given."""
    memory = Memory.load(file)
    if lang not in (None, memory.lang):
        raise StoreError(
            f"{file}: these domains were learned from {memory.lang!r} text, not {lang!r}. "
            "Keep a store for each language."
        )
    return memory


def open_domains(
    store: str | PathLike[str] | None = None, *, lang: str | None = None, config: UserConfig = None
) -> Domains:
    """Read a store, or else the domains that a language's pipeline would use, with no pipeline."""

    def resource(name: str, lang: str) -> Path:
        settings = resolve(lang, config=config).get("tesela_domains", {})
        return Path(settings.get("resources", {}).get(name) or pack_resource(lang, name))

    @cache
    def network() -> Network | None:
        try:
            return Network.load(resource("network", memory.lang))
        except MissingResourceError:
            return None

    if store is None:
        if lang is None:
            raise ConfigError("Say which domains: --store DIR, or --lang CODE for a pack's.")
        store = resource(KIND, lang)
    memory = open_memory(store_file(store), lang)
    return Domains(memory, network)


def name_domain(
    store: str | PathLike[str], label: str, name: str, *, on_wait: Callable[[], None] | None = None
) -> None:
    """Name one domain or topic of a store."""
    file = store_file(store)
    Memory.load(file)  # Locking would create a mistyped folder.
    with locked(file, on_wait):
        domains = open_domains(file)
        try:
            domains.node(label).name = name
        except KeyError:
            raise ConfigError(
                f"{store} has no domain {label!r}. `tesela domains` lists the ids."
            ) from None
        domains.memory.save(file)
