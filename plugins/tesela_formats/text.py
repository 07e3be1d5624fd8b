"""Plain text and Markdown: a file is one document."""

import re
from collections.abc import Iterator

from tesela.corpus import TOO_LONG, Reader, Record, Source, normalise
from tesela.errors import InputError
from tesela.text import MAX_CHARACTERS
from tesela.text.markdown import FRONT_MATTER, markdown_parts

_FIELD = re.compile(r"^([\w-]+):[ \t]+(\S.*)", re.MULTILINE)


def read_text(source: Source) -> Iterator[Record]:
    yield Record(source.name, normalise(_whole(source)), where=source.name)


def read_markdown(source: Source) -> Iterator[Record]:
    """The text exactly as the file has it, so that offsets index the file."""
    text = _whole(source)
    fields = _FIELD.findall(front[1]) if (front := FRONT_MATTER.match(text)) else []
    meta = {key: value.strip().strip("\"'") for key, value in fields}
    yield Record(source.name, text, meta, where=source.name, structure=markdown_parts(text))


def _whole(source: Source) -> str:
    text = source.text(MAX_CHARACTERS, exact_ends=True)
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{source.name}: {TOO_LONG}")
    return text


TEXT = Reader(read_text)
MARKDOWN = Reader(read_markdown, (".md", ".markdown"))
