"""What each part of a text is about, and what each noun in it denotes."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tesela.hookspecs import hookimpl

if TYPE_CHECKING:
    from tesela._framework.pipeline import load
    from tesela.explanations import explain
    from tesela.report import show
    from tesela.senses.ontologies import ontology
    from tesela.splitting import Splitter

__all__ = ["Splitter", "explain", "hookimpl", "load", "ontology", "show"]

# Imported on first use: `tesela --help` and other people's spaCy pipelines pay for none of them.
_MODULES = {
    "Splitter": "splitting",
    "explain": "explanations",
    "load": "_framework.pipeline",
    "ontology": "senses.ontologies",
    "show": "report",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'tesela' has no attribute {name!r}")
    return getattr(import_module(f"tesela.{_MODULES[name]}"), name)
