"""A document's text, put together a stretch at a time, with its structure."""

from typing import Any

from tesela.corpus import TOO_LONG, Record, Source, normalise, refuse_broken
from tesela.errors import InputError
from tesela.text import MAX_CHARACTERS
from tesela.text.structure import Part

PARAGRAPH = "\n\n"


class Draft:
    """The text so far, and its parts."""

    def __init__(self, source: Source) -> None:
        self.name, self.length = source.name, 0
        self.parts: list[Part] = []
        self._texts: list[str] = []

    def add(self, text: str, after: str = PARAGRAPH) -> tuple[int, int]:
        """Append a stretch, `after` a separator unless it is the first, and say where it is."""
        text, after = normalise(text), after if self.length else ""
        self._texts += after, text
        self.length += len(after) + len(text)
        if self.length > MAX_CHARACTERS:
            raise InputError(f"{self.name}: {TOO_LONG}")
        return self.length - len(text), self.length

    def record(self, meta: dict[str, Any] | None = None) -> Record:
        """The document, with what is not empty of its metadata."""
        known = {key: value for key, value in (meta or {}).items() if value}
        parts = sorted(self.parts, key=lambda part: part.start)
        return Record(self.name, "".join(self._texts), known, where=self.name, structure=parts)


def whole_text(source: Source, limit: int, kind: str) -> str:
    """All of a file's text, of which markup may be the most."""
    if len(text := source.text(limit)) > limit:
        raise InputError(f"{source.name}: {kind} may have at most {limit:,} characters.")
    try:
        refuse_broken(text)  # A parser would drop such a character, or fail on it.
    except ValueError as error:
        raise InputError(f"{source.name}: {error}") from None
    return text


def whole_bytes(source: Source, limit: int, kind: str) -> bytes:
    """All of a file's bytes."""
    blocks, size = [], 0
    while block := source.file.read(1 << 20):
        blocks.append(block)
        if (size := size + len(block)) > limit:
            raise InputError(f"{source.name}: {kind} may have at most {limit:,} bytes. Split it.")
    return b"".join(blocks)
