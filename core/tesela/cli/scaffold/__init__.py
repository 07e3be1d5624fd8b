"""Write the package that a plugin's author starts from."""

import re
from dataclasses import asdict, dataclass
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from spacy.language import Language

from tesela._framework.discovery import catalogue
from tesela.errors import ConfigError

_TEMPLATES = Path(__file__).parent / "templates"
_NAME = re.compile(r"[a-z][a-z0-9]*([_-][a-z0-9]+)*")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}")
_TRAINED = {
    "news": "ca da de el es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk",
    "web": "en zh",
}
"""The languages that spaCy 3.8 has an md pipeline for, by the genre in the pipeline's name."""
_HEAD_FIRST = "ar ca es fa fr ga gl he id it ms pt ro th vi"
"""The languages in which the first noun of a run is its head."""
_LINKS = {"da": "s e", "de": "s es n en e er", "nb": "s e", "nl": "s en e", "sv": "s", "fi": "n"}
"""The linking elements of languages that write their compounds solid."""


@dataclass(frozen=True)
class Plugin:
    """What a new plugin is to provide: a name for each kind, or None."""

    language: str | None = None
    ontology: str | None = None
    voter: str | None = None
    component: str | None = None

    @property
    def offers(self) -> dict[str, str]:
        """The names by kind."""
        return {kind: name for kind, name in asdict(self).items() if name is not None}

    @property
    def package(self) -> str:
        """The name to import it by."""
        first = next(iter(self.offers.values()))
        return f"tesela_{first.removeprefix('tesela_').replace('-', '_')}"


def write_plugin(folder: Path, plugin: Plugin) -> list[Path]:
    """Write the package in a new or empty folder, and return its files."""
    _check(plugin)
    if folder.exists() and not folder.is_dir():
        raise ConfigError(f"{folder} is a file. Name a new or empty folder.")
    files = {folder / name: text for name, text in _render(plugin).items()}
    if any(not path.name.startswith(".") or path in files for path in folder.glob("*")):
        raise ConfigError(f"{folder} has files in it. Name a new or empty folder.")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return sorted(files)


def _check(plugin: Plugin) -> None:
    if not plugin.offers:
        raise ConfigError(
            "Say what the plugin provides: --language, --ontology, --voter or --component."
        )
    if plugin.language is not None and not _LANGUAGE_CODE.fullmatch(plugin.language):
        raise ConfigError(
            f"--language takes an ISO 639 code in lower case, such as de, not {plugin.language!r}."
        )
    for kind, name in plugin.offers.items():
        if not _NAME.fullmatch(name):
            raise ConfigError(
                f"--{kind} takes a name of lower-case letters, digits, _ and -, such as "
                f"my_{kind}, not {name!r}."
            )
        if offers := catalogue().offers[kind].get(name):
            raise ConfigError(
                f"The plugin {offers[0].plugin!r} already provides the {kind} {name!r}. "
                "Choose another name, or uninstall that plugin."
            )
    Language()  # spaCy registers its own factories when it first makes one.
    if plugin.component and Language.has_factory(plugin.component):
        raise ConfigError(f"spaCy has a component named {plugin.component!r}. Choose another name.")
    found = find_spec(plugin.package)
    if found and found.origin:
        raise ConfigError(
            f"The package would be {plugin.package}, which is installed. Choose another name."
        )


def _render(plugin: Plugin) -> dict[str, str]:
    """Each file's text by its path, which is the first line of its template."""
    lang = plugin.language
    teachers = (f"{lang}_core_{genre}_md" for genre in _TRAINED if lang in _TRAINED[genre].split())
    context = asdict(plugin) | {
        "package": plugin.package,
        "distribution": plugin.package.replace("_", "-"),
        "offers": plugin.offers,
        "tesela_version": version("tesela"),
        "teacher": next(teachers, None),
        "head": "first" if lang in _HEAD_FIRST.split() else "last",
        "links": _LINKS.get(lang or "", "").split(),
        "new_to_spacy": bool(lang) and not find_spec(f"spacy.lang.{lang}"),
    }
    environment = Environment(
        undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True
    )
    templates = (
        path for kind in ("project", *plugin.offers) for path in (_TEMPLATES / kind).glob("*.jinja")
    )
    texts = (environment.from_string(path.read_text("utf-8")).render(context) for path in templates)
    return {name: text for name, _, text in (text.partition("\n") for text in texts) if name}
