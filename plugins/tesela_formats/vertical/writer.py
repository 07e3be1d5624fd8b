"""Write vertical text, and the configuration file that describes it to Sketch Engine."""

import re
import unicodedata
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from html import escape
from itertools import pairwise
from pathlib import Path
from typing import Any, BinaryIO

from spacy.language import Language
from spacy.tokens import Doc

from tesela.corpus import WRITTEN_KINDS, Group, Row, Writer, annotations, whereabouts
from tesela.roles import writers_of
from tesela_formats.vertical import LINKS
from tesela_formats.words import Words, escape_space, one_line, write_value

COLUMNS = ("word", "tag", "lemma", "pos", "type")

NOUN_LEVELS = 4
"""No structure may nest in itself, so a noun in a `noun` is a `noun1`, and so on, this far."""

MAX_LINE_BYTES = 65_533
"""CWB stops at a line of more than 65,534 bytes with its end, so longer values are cut."""

_SHORTEST_CUT = 100
_DOC_TAG = re.compile(rb"^<doc .*", re.MULTILINE)
_SEGMENT_TAG = re.compile(rb"^<segment .*", re.MULTILINE)
_NAME = re.compile(rb' (\w+)="')


class VerticalWriter(Writer):
    """Columns for the words, and `doc`, `segment`, `s` and `noun` structures."""

    extensions = (".vert", ".vrt", ".vertical")

    def __init__(self) -> None:
        self._doc_attributes = {"id": None}
        self._segment_attributes = dict.fromkeys(("n", "domain", "words"))

    def encode(self, nlp: Language, docs: Sequence[Doc]) -> bytes:
        lines, columns = [], _other_groups(nlp)
        for item in annotations(nlp, docs):
            lines.append(_tag("doc", _doc_attributes(item.doc)))
            lines += _body(Words.of(item), columns)
            lines.append("</doc>")
        return "".join(f"{line}\n" for line in lines).encode()

    def write(self, nlp: Language, parts: Iterable[bytes], file: BinaryIO) -> None:
        for part in parts:
            names = _NAME.findall(b"".join(_DOC_TAG.findall(part)))
            found = dict.fromkeys(name.decode() for name in names)
            self._doc_attributes = self._doc_attributes | found  # The old may be being pickled.
            names = _NAME.findall(b"".join(_SEGMENT_TAG.findall(part)))
            found = dict.fromkeys(name.decode() for name in names)
            self._segment_attributes = self._segment_attributes | found
            file.write(part)

    def companions(self, nlp: Language, output: Path) -> dict[Path, bytes]:
        structures = {
            "doc": list(self._doc_attributes),
            "segment": list(self._segment_attributes),
            "s": [],
            **{_noun(level): ["type", *LINKS] for level in range(NOUN_LEVELS)},
        }
        name = _attribute_name(output.name.partition(".")[0])
        columns = [*COLUMNS, *(f"group_{_attribute_name(key)}" for key in _other_groups(nlp))]
        cwb = [f"-P {column}" for column in columns[1:]]
        cwb += ["-S " + "+".join([f"{tag}:0", *names]) for tag, names in structures.items()]
        lines = [
            f"# For CWB: cwb-encode -d DATA -R REGISTRY/{name} -f FILE -c utf8 -xsB "
            f"{' '.join(cwb)} -0 g -0 space",
            f'NAME "{name}"',
            f'PATH "{name}.index"',
            f'VERTICAL "{one_line(output.name).replace(chr(34), "?")}"',
            'ENCODING "UTF-8"',
            f'LANGUAGE "{type(nlp).__name__}"',
            'DOCSTRUCTURE "doc"',
            "",
            *(f"ATTRIBUTE {column}" for column in columns),
            "",
        ]
        for tag, names in (structures | {"space": ["value"]}).items():
            block = "".join(f"    ATTRIBUTE {attribute}\n" for attribute in names)
            lines.append(f"STRUCTURE {tag} {{\n{block}}}" if names else f"STRUCTURE {tag}")
        lines.append('STRUCTURE g {\n    DISPLAYTAG 0\n    DISPLAYBEGIN "_EMPTY_"\n}\n')
        return {output.with_name(f"{output.name}.conf"): "\n".join(lines).encode(errors="replace")}


def _other_groups(nlp: Language) -> list[str]:
    """The keys of the groups of further segmenters and voters. Each has a column."""
    return [key for kind in WRITTEN_KINDS for key in list(writers_of(nlp, kind))[1:]]


def _labels(group: Group) -> dict[int, str]:
    """By word, the number of its segment, or the type of the innermost noun that holds it."""
    labels: dict[int, str] = {}
    for number, row in enumerate(sorted(group.rows, key=_outer_first), 1):
        label = str(number) if group.kind == "segments" else one_line(row["label"]) or "_"
        labels.update(dict.fromkeys(range(row["start"], row["end"]), label))
    return labels


def _outer_first(row: Row) -> tuple[int, int]:
    return row["start"], -row["end"]


def _body(content: Words, other_groups: list[str]) -> Iterator[str]:
    words, others = content.words, {group.key: _labels(group) for group in content.others}
    columns = [_labels(Group("types", "", content.types))]
    columns += [others.get(key, {}) for key in other_groups]
    segments = {row["start"]: (n, row) for n, row in enumerate(content.segments, 1)}
    # A segment with a size limit may end inside a sentence, which must then end too.
    cuts = sorted({*segments, *(sentence.start for sentence in content.sentences()), len(words)})
    opening, closing = _nouns(content.types, cuts)
    if content.before:
        yield _space(content.before)
    in_segment = False
    for start, end in pairwise(cuts):
        if start in segments:
            number, row = segments[start]
            about = " ".join(row.get("domain_words", ()))
            yield from ["</segment>"] * in_segment
            names = {key: row[key] for key in ("domain_name", "theme_name") if key in row}
            domain = {"n": number, "domain": row["label"], "words": about}
            yield _tag("segment", domain | names | whereabouts(row))
            in_segment = True
        yield "<s>"
        for i in range(start, end):
            word = words[i]
            yield from opening.get(i, ())
            cells = [word.form, word.tag or word.pos or "_", word.lemma or "_", word.pos or "_"]
            yield _fitted(_word_line, cells + [column.get(i, "_") for column in columns])
            yield from closing.get(i, ())
            if i == end - 1:
                yield "</s>"
            if word.after != (" " if i + 1 < len(words) else ""):
                yield _space(word.after) if word.after else "<g/>"
    yield from ["</segment>"] * in_segment


def _nouns(rows: list[Row], cuts: list[int]) -> tuple[dict[int, list[str]], dict[int, list[str]]]:
    """The tags before and after each word."""
    opening: dict[int, list[str]] = defaultdict(list)
    closing: dict[int, list[str]] = defaultdict(list)
    ends: list[int] = []
    later = iter(cuts)
    cut = 0
    for row in sorted(rows, key=_outer_first):
        start = row["start"]
        while cut <= start:
            cut = next(later)
        while ends and ends[-1] <= start:
            ends.pop()
        end = min(row["end"], ends[-1] if ends else cut)
        if len(ends) < NOUN_LEVELS:
            tag = _noun(len(ends))
            links = {name: row.get(field, "") for name, field in LINKS.items()}
            opening[start].append(_tag(tag, {"type": row["label"]} | links))
            closing[end - 1].insert(0, f"</{tag}>")
            ends.append(end)
    return opening, closing


def _noun(level: int) -> str:
    return f"noun{level or ''}"


def _space(space: str) -> str:
    return _fitted(lambda values: f'<space value="{escape_space(values[0])}"/>', [space], mark="")


def _word_line(cells: list[str]) -> str:
    return escape("\t".join(cells), quote=False)


def _tag(name: str, attributes: dict[str, Any]) -> str:
    def line(values: list[str]) -> str:
        pairs = zip(attributes, values, strict=False)
        text = "".join(f' {key}="{escape(value)}"' for key, value in pairs)
        return f"<{name}{text.replace('&#x27;', chr(39))}>"

    return _fitted(line, [one_line(str(value)) for value in attributes.values()])


def _fitted(line: Callable[[list[str]], str], values: list[str], mark: str = "…") -> str:
    """A line within the limit. Its longest values are cut; failing that, its last ones go."""
    if len((whole := line(values)).encode()) <= MAX_LINE_BYTES:
        return whole

    def cut(size: int, count: int = len(values)) -> str:
        return line([v if len(v) <= size else v[:size] + mark for v in values[:count]])

    def most(write: Callable[[int], str], below: int) -> int:
        return bisect(range(below), MAX_LINE_BYTES, key=lambda n: len(write(n).encode())) - 1

    size = max(most(cut, MAX_LINE_BYTES), _SHORTEST_CUT)
    return cut(size, most(partial(cut, size), len(values) + 1))


def _doc_attributes(doc: Doc) -> dict[str, str]:
    attributes = {"id": doc._.tesela_id or ""}
    for key, value in (doc._.tesela_meta or {}).items():
        name = _attribute_name(key)
        while name in attributes:
            name += "_"
        attributes[name] = write_value(value)
    return attributes


def _attribute_name(key: str) -> str:
    """Both systems want lower-case ASCII names that do not start with a digit."""
    letters = unicodedata.normalize("NFKD", key).encode("ascii", "ignore").decode().lower()
    return re.sub(r"\W|^(?=\d)|^$", "_", letters)
