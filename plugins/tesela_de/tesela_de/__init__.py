"""The plugin's hooks. Every spaCy pipeline imports this module, so it imports little."""

from pathlib import Path

from tesela import hookimpl


@hookimpl
def register_languages() -> dict[str, Path]:
    return {"de": Path(__file__).parent}
