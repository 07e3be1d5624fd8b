"""Where a language's rules and resources are."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from tesela._framework.discovery import catalogue
from tesela._framework.yamlfiles import read_yaml
from tesela.errors import MissingResourceError, unknown
from tesela.schema import Schema, validate


class Grammar(Schema):
    """The `grammar` rule set: what several components must know of a language."""

    head: Literal["first", "last"] = Field(
        description="Which noun in a run of nouns is the head of the phrase."
    )
    capitalised_nouns: bool = Field(
        default=False,
        description="Whether every noun has a capital, which is then no sign of a name.",
    )
    clitics: list[str] = Field(
        default=[],
        description="The words that a hyphen joins to the word before. If there are any, "
        "every other hyphenated word is one token.",
    )
    courtesies: list[str] = Field(
        default=[],
        description="Titles that only a person's name follows, such as `Mrs`, in their own case. "
        "Each may also take a full stop.",
    )
    team_articles: list[str] = Field(
        default=[],
        description="Articles that a town's name takes only when it is the town's team, such as "
        "`el` in `el Sevilla`, in their own case.",
    )
    qualifiers: list[str] = Field(
        default=[],
        description="Words that, like an adjective, let the town before them take such an "
        "article, as `que` does in `el Toledo que conocí`.",
    )
    base: str | None = Field(
        default=None, description="The spaCy pipeline that tags when the pack has no analyser."
    )


def language_folder(lang: str) -> Path:
    """The folder of the language's plugin."""
    known = catalogue().names("language")
    if lang not in known:
        raise MissingResourceError(
            f"{unknown('language', lang, known)} To add it, install its Tesela plugin, or start "
            f"one with `tesela new-plugin DIR --language {lang}`."
        )
    return Path(catalogue().get("language", lang))


def pack_resource(lang: str, name: str) -> Path:
    """A resource in the language's own pack."""
    path = language_folder(lang) / "pack" / f"{name}.npz"
    if not path.exists():
        raise MissingResourceError(
            f"The plugin for {lang!r} has no {name!r} resource. Build one with `tesela build`, "
            f"and name it in the config: `resources: {{{name}: PATH}}`."
        )
    return path


def load_rules(name: str, lang: str, custom: Path | None = None) -> Any:
    """A rule set, validated: the language's own, or a custom file that replaces or extends it."""
    schema = catalogue().get("rule set", name)
    data = read_yaml(custom) if custom else {"extend": True}
    where = custom
    if data.pop("extend", False):
        own = language_folder(lang) / "rules" / f"{name}.yaml"
        if not own.exists():
            raise MissingResourceError(
                f"The plugin for {lang!r} has no {name!r} rule set. Add {own}, or name a whole "
                f"rule set in the config: `rules: {{{name}: PATH}}`."
            )
        data, where = _extend(read_yaml(own), data), custom or own
    return validate(schema, data, where)


def _extend(base: Any, extra: Any) -> Any:
    """Mappings merge, and a list's new items go first so that they take precedence."""
    if isinstance(base, dict) and isinstance(extra, dict):
        merged = {key: _extend(base.get(key), value) for key, value in extra.items()}
        return merged | {key: value for key, value in base.items() if key not in extra}
    return extra + base if isinstance(base, list) and isinstance(extra, list) else extra
