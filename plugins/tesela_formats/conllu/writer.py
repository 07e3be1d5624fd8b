"""Write CoNLL-U, with segments and types in MISC."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from urllib.parse import quote

from spacy.language import Language
from spacy.tokens import Doc

from tesela.corpus import Group, Row, Writer, annotations, normalise, whereabouts
from tesela_formats.conllu import LINES, LINKS
from tesela_formats.conllu.relations import OWN_LABEL, relation
from tesela_formats.words import UPOS, Words, escape_space, one_line, write_value

_OURS = re.compile(r"(Segment|Domain|Type|TypeLength|Wikipedia|Wikidata)(\[[^=]*\])?=")
_MARKED = re.compile(r"\b(TypeLength|Domain)(\[[^=|]*\])?=")  # Others may use `Type` alone.
_RESERVED = re.compile(r"[%|,=\x00-\x1f\x7f-\x9f]|[^\S ]| $|(?<= ) |^_$")


class ConlluWriter(Writer):
    """A span is marked on its first word: `Type=Human|TypeLength=2`, `Segment=1|Domain=12`."""

    extensions = (".conllu",)

    def encode(self, nlp: Language, docs: Sequence[Doc]) -> bytes:
        documents = []
        for item in annotations(nlp, docs):
            doc, content = item.doc, Words.of(item)
            if content.words:  # The format has no way to write a document with no sentence.
                read = doc.user_data.get(LINES)
                fits = read is not None and len(read[1]) == len(content.words)
                lines = _amended(doc, content, *read) if read and fits else _fresh(doc, content)
                documents.append(normalise("\n".join(lines)) + "\n")
        return "".join(documents).encode()


def _fresh(doc: Doc, content: Words) -> list[str]:
    words, marks, identifier = content.words, _marks(content), one_line(doc._.tesela_id or "")
    lines = [f"# newdoc id = {identifier}" if identifier.strip() else "# newdoc"]
    for key, value in (doc._.tesela_meta or {}).items():
        lines.append(f"# meta::{_escape(key).replace(' ', '%20')} = {write_value(value)}")
    prefix = re.sub(r"[\s/]+", "_", identifier)
    for number, sentence in enumerate(content.sentences(), 1):
        if number == 1 or words[sentence.start - 1].after.count("\n") > 1:
            lines.append("# newpar")
        text = "".join(words[i].form + " " * bool(words[i].after) for i in sentence)
        lines += [f"# sent_id = {prefix}-{number}", f"# text = {text.strip()}"]
        for i, (head, dep) in zip(sentence, _arcs(content, sentence), strict=True):
            word, misc = words[i], _spacing(content, i)
            if dep not in ("_", "root", word.dep):
                misc.append(f"{OWN_LABEL}={_escape(word.dep)}")
            misc += marks.get(i, ())
            lines.append(
                f"{i - sentence.start + 1}\t{word.form}\t{word.lemma or '_'}\t"
                f"{word.pos if word.pos in UPOS else '_'}\t{word.tag or '_'}\t"
                f"{_features(word.morph)}\t{head}\t{dep}\t_\t{'|'.join(misc) or '_'}"
            )
        lines.append("")
    return lines


def _arcs(content: Words, sentence: range) -> Iterator[tuple[str, str]]:
    """Each word's HEAD and DEPREL. Of several words with no head, the first is the root."""
    root = None
    for i in sentence:
        word = content.words[i]
        if not word.dep:
            yield "_", "_"
        elif word.head != i and word.head in sentence:
            yield str(word.head - sentence.start + 1), relation(word.dep)
        else:
            yield (root, "dep") if root else ("0", "root")
            root = root or str(i - sentence.start + 1)


@lru_cache(maxsize=4096)
def _features(morph: str) -> str:
    """CoNLL-U sorts features without regard to letter case; spaCy does not."""
    return "|".join(sorted(morph.split("|"), key=str.lower)) or "_"


def _spacing(content: Words, index: int) -> list[str]:
    after, usual = content.words[index].after, " " if index + 1 < len(content.words) else ""
    misc = [f"SpacesBefore={escape_space(content.before)}"] if content.before and not index else []
    if after != usual:
        misc.append(f"SpacesAfter={escape_space(after)}" if after else "SpaceAfter=No")
    return misc


def _amended(doc: Doc, content: Words, text: str, line_of: Sequence[int]) -> list[str]:
    """The lines that were read, with our marks, and with a lemma and a tag where they had none."""
    lines, marks = text.split("\n"), _marks(content)
    for index, (word, line) in enumerate(zip(content.words, line_of, strict=True)):
        number, form, lemma, pos, tag, morph, head, dep, deps, misc = lines[line].split("\t")
        if dep == "goeswith":  # A later part of a broken word has no analysis of its own.
            pos = "X" if pos == "_" else pos
        elif form == word.form:
            lemma = word.lemma if lemma == "_" and word.lemma else lemma
            pos = word.pos if pos == "_" and word.pos in UPOS else pos
        items = [item for item in misc.split("|") if item != "_"]
        if _MARKED.search(misc):
            items = [item for item in items if not _OURS.match(item)]
        misc = "|".join(items + marks.get(index, [])) or "_"
        lines[line] = "\t".join([number, form, lemma, pos, tag, morph, head, dep, deps, misc])
    if not any(re.match(r"#\s*newdoc\b", line) for line in lines[: line_of[0]]):
        lines.insert(lines[0].startswith("# global."), f"# newdoc id = {one_line(doc._.tesela_id)}")
    return lines


def _marks(content: Words) -> dict[int, list[str]]:
    """What to add to the MISC of each word that opens a span."""
    marks: dict[int, list[str]] = defaultdict(list)
    main = Group("segments", "", content.segments), Group("types", "", content.types)
    for group in (*main, *content.others):
        layer = f"[{_escape(group.key)}]" if group.key else ""
        attributes = _segment_marks if group.kind == "segments" else _type_marks
        for start, name, value in attributes(group.rows):
            marks[start].append(f"{name}{layer}={value}")
    return marks


def _segment_marks(rows: list[Row]) -> Iterator[tuple[int, str, object]]:
    for number, row in enumerate(rows, 1):
        yield row["start"], "Segment", number
        yield row["start"], "Domain", _escape(row["label"]) or "_"
        yield from ((row["start"], kind.title(), at) for kind, at in whereabouts(row).items())


def _type_marks(rows: list[Row]) -> Iterator[tuple[int, str, object]]:
    starting: dict[int, list[Row]] = defaultdict(list)
    for row in rows:
        starting[row["start"]].append(row)
    for start, nouns in starting.items():
        yield start, "Type", ",".join(_escape(row["label"]) for row in nouns)
        yield start, "TypeLength", ",".join(str(row["end"] - start) for row in nouns)
        for name, field in LINKS.items():
            if any(row.get(field) for row in nouns):
                yield start, name, ",".join(_escape(row.get(field, "")) or "_" for row in nouns)


def _escape(value: str) -> str:
    return _RESERVED.sub(lambda found: quote(found[0]).replace("_", "%5F"), value)
