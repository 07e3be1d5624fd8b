"""Where the headings, code, tables and markup of a Markdown text are."""

import re
from collections.abc import Iterator
from typing import Any

from tesela.text.structure import CODE, HEADING, MARKUP, TABLE, Part

FRONT_MATTER = re.compile(
    r"---[ \t]*\r?\n([\w-]+:.*?\n)(?:---|\.\.\.)[ \t]*(?=[\r\n]|\Z)", re.DOTALL
)
"""The YAML that may open a file."""

_LINE_END = re.compile(r"\r\n?|\n")
_FENCE_OR_TABLE = re.compile(r"^[ \t]*(```|~~~(?!~)|\|[ :]*-)", re.MULTILINE)
# markdown-it gives the lines of each block, and no places within them. Every pattern is bounded,
# so that a mark that is never closed costs a constant time.
_INLINE = re.compile(
    r"(?<![`\\])(`{1,9})(?!`).{1,1000}?(?<!`)\1(?!`)"
    r"|!\[[^\[\]]{0,500}\]"
    r"|(?<=\])\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)"
    r"|(?<=\])\[[^\[\]\n]{1,100}\]"
    r"|<!--.{0,2000}?-->|</?[A-Za-z][^<>]{0,2000}>|&#?\w{1,30};",
    re.DOTALL,
)
_UNSHOWN = re.compile(r"\s*<(script|style|pre|!--)", re.IGNORECASE)
_SENTENCES = re.compile(r"[\"“«¿¡]?[^\W\d_][^=_{}\[\]<>\\/|#$`]*[^\W\d_][.!?…][\"”»]?")


def markdown_parts(text: str) -> list[Part]:
    """The structure of a text that is known to be Markdown."""
    front = FRONT_MATTER.match(text)
    parts = [Part(CODE, 0, front.end())] if front else []
    for block, start, end in _blocks(text, front.end() if front else 0):
        match block.type:
            case "heading_open":
                parts.append(Part(HEADING, start, end, int(block.tag[1])))
            case "code_block" if _is_prose(block.content):
                pass  # People indent paragraphs, and Markdown takes those for code.
            case "fence" | "code_block":
                parts.append(Part(CODE, start, end))
            case "html_block" if _UNSHOWN.match(block.content):
                parts.append(Part(CODE, start, end))
            case "table_open":
                parts.append(Part(TABLE, start, end))
            case "definition":
                parts.append(Part(MARKUP, start, end))
        if block.type in ("heading_open", "paragraph_open", "tr_open", "html_block"):
            parts += (Part(MARKUP, *mark.span()) for mark in _INLINE.finditer(text, start, end))
    return parts


def unmistakable_parts(text: str) -> Iterator[Part]:
    """The tables and closed fences of any text. A longer row of tildes underlines a heading."""
    if _FENCE_OR_TABLE.search(text):
        for block, start, end in _blocks(text, 0):
            closed = text.endswith(block.markup, start + len(block.markup), end)
            if block.type == "table_open":
                yield Part(TABLE, start, end)
            elif block.type == "fence" and closed and not block.markup.startswith("~~~~"):
                yield Part(CODE, start, end)


def _blocks(text: str, origin: int) -> Iterator[tuple[Any, int, int]]:
    """Each block from a place on, with its start and its end, less the whitespace around it."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"inline_definitions": True}).enable("table")
    lines = [origin, *(end.end() for end in _LINE_END.finditer(text, origin)), len(text)]
    for block in parser.disable(["inline", "text_join"]).parse(text[origin:]):
        if block.map and block.type != "inline":
            start, end = (lines[min(line, len(lines) - 1)] for line in block.map)
            source = text[start:end]
            yield block, end - len(source.lstrip()), start + len(source.rstrip())


def _is_prose(content: str) -> bool:
    return " " in content.strip() and bool(_SENTENCES.fullmatch(content.strip()))
