"""One document of a corpus, as a reader gives it."""

import math
import re
import unicodedata
from dataclasses import dataclass, field, replace
from typing import Any

from tesela.text import MAX_CHARACTERS
from tesela.text.structure import NO_PROSE, Part

MAX_NESTING = 100
"""How deep a record's metadata may go."""

TOO_LONG = f"a document may have at most {MAX_CHARACTERS:,} characters. Split this one."
"""What a reader says of a document that is past the limit."""


@dataclass(frozen=True)
class Record:
    """A text, and whatever its file already says about it. It holds only plain values."""

    id: str
    text: str
    meta: dict[str, Any] = field(default_factory=dict)
    """The other columns or keys."""
    tokens: dict[str, list[Any]] | None = None
    """The file's own tokens, as arguments of `spacy.tokens.Doc`: `words`, `spaces`, `lemmas`..."""
    spans: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """Earlier span groups. A span is a `start`, an `end` (in characters) and a `label`."""
    user_data: dict[Any, Any] = field(default_factory=dict)
    """What else to carry to the output, in `doc.user_data`."""
    where: str = field(default="", compare=False, repr=False)
    """The file and line, for messages."""
    structure: list[Part] | None = None
    """Its headings, code, pages and so on. With None, they are sought in the text itself."""

    @property
    def prose(self) -> str:
        """The text less the code and the markup that its structure names."""
        kept, done = [], 0
        parts = self.structure or ()
        for start, end in sorted((start, end) for kind, start, end, _ in parts if kind in NO_PROSE):
            kept.append(self.text[done:start])
            done = max(done, end)
        return " ".join([*kept, self.text[done:]])


def normalise(text: str) -> str:
    """The text with its accents composed, and a line feed for each kind of line end."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def checked(record: Record) -> Record:
    """The record, fit for any worker and writer. A `ValueError` says why it cannot be."""
    if len(record.text) > MAX_CHARACTERS:
        raise ValueError(TOO_LONG)
    _plain([record.id, record.text])
    for column in (record.tokens or {}).values():
        if column and isinstance(column[0], str):
            _plain(" ".join(column))
    if not (record.meta or record.spans):
        return record
    return replace(record, meta=_plain(record.meta), spans=_plain(record.spans))


def refuse_broken(text: str) -> None:
    """Raise `ValueError` for a text in which a byte could not be decoded."""
    try:
        text.encode()
    except UnicodeEncodeError as error:
        near = re.sub(r"\s+", " ", text[max(error.start - 20, 0) : error.start + 20])
        raise ValueError(
            f"a character is broken in {near!r}. Mend it, or name the file's --encoding."
        ) from None


def _plain(value: Any, depth: int = 0) -> Any:
    """The value in a form that both JSON and msgpack hold."""
    if isinstance(value, str):
        refuse_broken(value)
        return value
    if isinstance(value, int):
        return value if abs(value) < 2**63 else str(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if depth > MAX_NESTING:
        raise ValueError(f"a record may nest at most {MAX_NESTING} levels deep.")
    if isinstance(value, dict):
        return {_plain(str(key)): _plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item, depth + 1) for item in value]
    return None if value is None else str(value)
