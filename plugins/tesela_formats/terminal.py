"""Annotations for a person to read: each segment's domain, and its text with the types in it."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

from spacy.language import Language
from spacy.tokens import Doc

from tesela.cli.terminal import printable
from tesela.corpus import Annotations, Row, Writer, annotations, whereabouts
from tesela.senses.ontologies import UNKNOWN

MAX_WIDTH = 100
_MIN_WIDTH = 20
_INDENT = "  "
_CLOSING, _OPENING = 0, 1  # The order of two marks at one place.

# Stand-ins for the marks, which `printable` has cleared from the text. Only `write` knows
# whether there is a terminal, and each takes up as many columns as what will replace it.
_OPEN, _TYPE, _CLOSE, _SPACE, _HEADING, _TITLE = "\x01", "\x02", "\x03", "\x04", "\x05", "\x06"
_PLAIN = {_OPEN: "[", _TYPE: ":", _CLOSE: "]", _SPACE: " "}
_COLOURED = _PLAIN | {_OPEN: "\x1b[36m[\x1b[0m", _TYPE: "\x1b[36m:", _CLOSE: "]\x1b[0m"}
_STYLES = {_HEADING: "\x1b[1;33m", _TITLE: "\x1b[1m"}


class TerminalWriter(Writer):
    """Wrapped text in which a noun is shown as `[noun: Type]`, in colour on a terminal."""

    extensions = (".txt",)
    drives_terminal = True

    def encode(self, nlp: Language, docs: Sequence[Doc]) -> bytes:
        lines = (line for item in annotations(nlp, docs) for line in _document(item))
        return "".join(f"{line}\n" for line in lines).encode()

    def write(self, nlp: Language, parts: Iterable[bytes], file: BinaryIO) -> None:
        width = min(shutil.get_terminal_size().columns, MAX_WIDTH) if file.isatty() else MAX_WIDTH
        colour = file.isatty() and not os.environ.get("NO_COLOR")
        fill = re.compile(
            rf"\S.{{0,{max(width, _MIN_WIDTH) - len(_INDENT) - 1}}}(?!\S)|\S+"
        ).findall
        for part in parts:
            lines = []
            for line in part.decode().split("\n")[:-1]:
                if line[:1] in _STYLES:
                    heading = f"\n{_INDENT}".join(fill(line[1:]))
                    lines.append(f"{_STYLES[line[0]]}{heading}\x1b[0m" if colour else heading)
                else:
                    lines += [_INDENT + piece for piece in fill(line)] or [""]
            text = "".join(f"{line}\n" for line in lines)
            for stand_in, mark in (_COLOURED if colour else _PLAIN).items():
                text = text.replace(stand_in, mark)
            file.write(text.encode())


def _document(item: Annotations) -> Iterator[str]:
    yield from (_TITLE + _flat(item.doc._.tesela_id or ""), "")
    text = printable(re.sub(r"[^\S\n]", " ", item.text))
    marks = sorted(_marks(row for g in item.groups if g.kind == "types" for row in g.rows))
    segments = item.segments or [{"start": 0}]
    ends = [*(segment["start"] for segment in segments[1:]), len(text)]
    done = position = 0
    for number, (segment, end) in enumerate(zip(segments, ends, strict=True), 1):
        pieces = []
        while done < len(marks) and marks[done][:2] < (end, _OPENING):
            pieces += [text[position : marks[done][0]], marks[done][3]]
            position, done = marks[done][0], done + 1
        body = "".join([*pieces, text[position:end]]).strip()
        position = end
        if body:
            if "label" in segment:
                where = "".join(f"{kind} {at}, " for kind, at in whereabouts(segment).items())
                where = re.sub(r"^pages (\d+),", r"page \1,", where).removeprefix("times ")
                about = where + _flat(_about(segment))
                yield f"{_HEADING}Segment {number} of {len(segments)}, {about}"
            for paragraph in re.split(r"\n *\n\s*", body):
                yield from (" ".join(paragraph.split()), "")


def _marks(types: Iterable[Row]) -> Iterator[tuple[int, int, int, str]]:
    """Where brackets go. At one place, inner nouns close before outer, and then others open."""
    labels: dict[tuple[int, int], list[str]] = {}
    for row in types:
        label = "?" if row["label"] == UNKNOWN else _flat(row["label"])
        labels.setdefault((row["start"], row["end"]), []).append(label)
    for (start, end), given in labels.items():
        shown = " / ".join(given).replace(" ", _SPACE)
        yield start, _OPENING, -end, _OPEN
        yield end, _CLOSING, -start, f"{_TYPE}{_SPACE}{shown}{_CLOSE}"


def _about(segment: Row) -> str:
    if not segment["label"]:
        keywords = ", ".join(segment.get("keywords", ()))
        return f"no domain; keywords: {keywords}" if keywords else "no domain"
    name = f" ({segment['domain_name']})" if "domain_name" in segment else ""
    words = ", ".join(segment.get("domain_words", ()))
    theme = f" in {segment['theme_name']}" if "theme_name" in segment else ""
    return f"domain {segment['label']}{name}{theme}" + (f": {words}" if words else "")


def _flat(text: str) -> str:
    return printable(" ".join(text.split()))
