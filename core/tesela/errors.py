"""Mistakes that a user can mend. The command line prints them without a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

_MOST_LISTED = 12


class TeselaError(Exception):
    """The base of every error that Tesela raises on purpose."""


class ConfigError(TeselaError, ValueError):
    """A name, setting, rule file or ontology is wrong."""


class BrokenPluginError(ConfigError):
    """What a plugin offers cannot be imported."""


class MissingExtraError(ConfigError, ImportError):
    """A library that only some users need is not installed."""


class InputError(TeselaError, ValueError):
    """A corpus, dump or gold file cannot be read."""


class StoreError(TeselaError, ValueError):
    """A store is damaged, of another kind, or in a newer format."""


class PipelineError(TeselaError, ValueError):
    """A component lacks something that should come before it."""


class MissingResourceError(PipelineError):
    """The language has no plugin, or its plugin lacks a resource or rule set."""


class TeselaWarning(UserWarning):
    """Work goes on without something that the user may have counted on."""


@contextmanager
def needs_extra(extra: str, job: str) -> Iterator[None]:
    """Around imports: if one fails, name the extra that brings the library."""
    try:
        yield
    except ImportError as error:
        message = f"{job} needs {error.name or 'more'}: pip install 'tesela[{extra}]'"
        raise MissingExtraError(message) from error


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is no known `kind`, and suggest the nearest that is."""
    from rapidfuzz import fuzz, process

    names = sorted(known)
    message = f"Unknown {kind} {name!r}."
    nearest = process.extractOne(
        name, names, scorer=fuzz.ratio, processor=str.lower, score_cutoff=60
    )
    if nearest:
        message += f" Did you mean {nearest[0]!r}?"
    if 0 < len(names) <= _MOST_LISTED:
        message += f" Choose from: {', '.join(names)}."
    return message
