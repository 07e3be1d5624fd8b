"""A verb's patterns of use, as in Corpus Pattern Analysis: `[[Human]] bordar [[Garment]]`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tesela.patterns.clauses import Clause
    from tesela.patterns.decisions import Decisions
    from tesela.patterns.entries import Entry, Line, Pattern, Slot
    from tesela.patterns.finder import ArgumentFinder
    from tesela.patterns.index import Index
    from tesela.patterns.indexing import build_index, temporary_index
    from tesela.patterns.output import write_entry
    from tesela.patterns.search import find_patterns, search_corpus

__all__ = [
    "ArgumentFinder",
    "Clause",
    "Decisions",
    "Entry",
    "Index",
    "Line",
    "Pattern",
    "Slot",
    "build_index",
    "find_patterns",
    "search_corpus",
    "temporary_index",
    "write_entry",
]

# Imported on first use: most questions to an index are answered sooner than spaCy is imported.
_MODULES = {
    "ArgumentFinder": "finder",
    "Clause": "clauses",
    "Decisions": "decisions",
    "Index": "index",
    "write_entry": "output",
    **dict.fromkeys(("Entry", "Line", "Pattern", "Slot"), "entries"),
    **dict.fromkeys(("build_index", "temporary_index"), "indexing"),
    **dict.fromkeys(("find_patterns", "search_corpus"), "search"),
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
