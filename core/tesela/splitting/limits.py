"""How long a piece may be, and in whose tokens."""

import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any

from tesela.errors import ConfigError, needs_extra

Count = Callable[[str], int]
"""Gives the length of a text in some model's tokens."""

_TARGET_SHARE = 0.42
"""Of the limit. It leaves room to cut where the subject changes, and short pieces are found."""
_WORD_OR_SIGN = re.compile(r"\w+|\S")


def count_words(text: str) -> int:
    """The words and the signs in a text: the count when no model is named."""
    return len(_WORD_OR_SIGN.findall(text))


class Tokenizer:
    """Counts a text's tokens as a Hugging Face model is given them, special tokens included.

    `name` is a model on the hub, a `tokenizer.json`, or a folder that holds one. Any truncation
    and padding that were saved with it are dropped: they would hide a text's length.
    """

    def __init__(self, name: str | PathLike[str]) -> None:
        with needs_extra("tokenizers", "Counting a model's tokens"):
            import tokenizers
        path = Path(name).expanduser()
        try:
            if path.exists() or path.suffix == ".json" or isinstance(name, PathLike):
                saved = (path / "tokenizer.json" if path.is_dir() else path).read_text("utf-8-sig")
            else:
                saved = tokenizers.Tokenizer.from_pretrained(name).to_str()
            settings = json.loads(saved) | {"truncation": None, "padding": None}
            if settings["model"].get("dropout"):
                settings["model"]["dropout"] = None
            # A worker is sent this, and needs neither the file nor the network.
            self._json = _shared(json.dumps(settings))
            self("")
        except Exception as error:  # The library raises `Exception` itself.
            cause = getattr(error, "strerror", None) or str(error).strip().partition("\n")[0]
            raise ConfigError(
                f"The tokenizer {str(name)!r} cannot be loaded ({cause}). "
                "Give a model's name on Hugging Face, or its tokenizer.json."
            ) from None

    def __call__(self, text: str) -> int:
        return len(_encoder(self._json).encode(text).ids)

    def __repr__(self) -> str:
        return f"<Tokenizer {hashlib.sha256(self._json.encode()).hexdigest()[:16]}>"

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._json = _shared(state["_json"])


@lru_cache(maxsize=4)
def _shared(text: str) -> str:
    """The one copy of a string, which a cache then knows without comparing it."""
    return text


@lru_cache(maxsize=4)
def _encoder(saved: str) -> Any:
    import tokenizers

    tokenizer = tokenizers.Tokenizer.from_str(saved)
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer  # Since 1.0.


@dataclass(frozen=True)
class Limit:
    """The size of pieces. Every figure is in the units of `count`."""

    max_tokens: int
    count: Count = count_words
    overlap: int = 0
    """A piece repeats up to so much of the one before it, within `max_tokens`."""
    target_tokens: int | None = None
    """The usual size of a piece, less its overlap. By default, about two fifths of the limit."""

    def __post_init__(self) -> None:
        _check("max_tokens", self.max_tokens, 1, None)
        _check("overlap", self.overlap, 0, self.max_tokens - 1)
        if self.target_tokens is not None:
            _check("target_tokens", self.target_tokens, 1, self.max_tokens)
        if not callable(self.count):
            raise ConfigError(
                "count must be a function from a text to a number. For a Hugging Face "
                "tokenizer, give count=tesela.splitting.Tokenizer(NAME)."
            )

    @property
    def room(self) -> int:
        """What the overlap leaves for a piece's own text."""
        return self.max_tokens - self.overlap

    @property
    def target(self) -> float:
        """The size that pieces are planned at."""
        return min(self.target_tokens or _TARGET_SHARE * self.max_tokens, self.room)


def _check(name: str, value: Any, least: int, most: int | None) -> None:
    if not isinstance(value, Integral) or value < least or (most is not None and most < int(value)):
        allowed = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise ConfigError(f"{name} must be a whole number {allowed}, not {value!r}.")
