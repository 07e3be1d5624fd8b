"""Entries as a TEI Lex-0 dictionary (https://lex-0.org), with a sense for each pattern."""

import re
from collections.abc import Sequence
from typing import Any

from lxml import etree
from lxml.builder import ElementMaker

from tesela.errors import ConfigError
from tesela.patterns.entries import Entry, Line, Pattern, Slot

_TEI = "http://www.tei-c.org/ns/1.0"
_XML = "{http://www.w3.org/XML/1998/namespace}"
_ID, _LANG = f"{_XML}id", f"{_XML}lang"
_WORKING_LANGUAGE = "en"  # Of the labels written here.

_COLLOCATES = 20  # For each slot. A dictionary is no place for every hapax: CSV and JSON have all.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_ID = re.compile("[^a-z0-9à-öø-ÿ-]")  # What every edition of XML allows in a name.

_maker = ElementMaker(namespace=_TEI, nsmap={None: _TEI})


def _node(tag: str, *children: Any, **attributes: str) -> Any:
    """An element. Characters that XML cannot hold become replacement characters."""
    texts = (_text(child) if isinstance(child, str) else child for child in children)
    return _maker(tag, *texts, **{name: _text(value) for name, value in attributes.items()})


def _text(text: str) -> str:
    return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text)


def as_lex0(entries: Sequence[Entry]) -> bytes:
    """One document for all the entries. The lines that are in no pattern are left out."""
    if not entries or any(entry.kind == "concordance" for entry in entries):
        raise ConfigError("TEI Lex-0 is for the entries of verbs and nouns, and there is none.")
    by_id = {_id_of(entry): entry for entry in entries}
    languages = [(lang, "objectLanguage") for lang in sorted({entry.lang for entry in entries})]
    languages.append((_WORKING_LANGUAGE, "workingLanguage"))
    terms = _node("p", "The examples keep the terms of the corpus that they are from.")
    header = _node(
        "teiHeader",
        _node(
            "fileDesc",
            _node("titleStmt", _node("title", "Corpus patterns", type="full")),
            _node(
                "publicationStmt",
                _node("publisher", "Unpublished; exported from Tesela"),
                _node("availability", terms, status="unknown"),
            ),
        ),
        _node(
            "profileDesc",
            _node("langUsage", *(_node("language", c, ident=c, role=r) for c, r in languages)),
        ),
    )
    body = _node("body", *(_entry(id_, entry) for id_, entry in by_id.items()))
    root = _node("TEI", {_LANG: _WORKING_LANGUAGE}, header, _node("text", body), type="lex-0")
    return bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True))


def _id_of(entry: Entry) -> str:
    word = _NOT_IN_ID.sub(lambda found: f"_{ord(found[0]):x}_", entry.verb)
    return f"{entry.lang}.{word}.{entry.kind}"


def _entry(id_: str, entry: Entry) -> Any:
    return _node(
        "entry",
        {_ID: id_, _LANG: entry.lang},
        _node("form", _node("orth", entry.verb), type="lemma"),
        _node("gramGrp", _node("gram", entry.kind, type="pos", norm=entry.kind.upper())),
        *(_sense(id_, number, pattern) for number, pattern in enumerate(entry.patterns, 1)),
        type="mainEntry",
    )


def _sense(id_: str, number: int, pattern: Pattern) -> Any:
    frequency = f"{pattern.count} ({pattern.share:.0%})"
    return _node(
        "sense",
        {_ID: f"{id_}.{number}"},
        _node("gramGrp", _node("gram", pattern.text, type="construction")),
        *(_collocates(slot) for slot in pattern.slots if slot.words),
        _node("usg", frequency, type="frequency", value=str(pattern.count)),
        *([_node("def", pattern.implicature)] if pattern.implicature else []),
        *map(_example, pattern.lines),
        n=str(number),
    )


def _collocates(slot: Slot) -> Any:
    words = slot.words[:_COLLOCATES]
    grams = (_node("gram", word, type="collocate", n=str(count)) for word, count in words)
    return _node("gramGrp", *grams, type="slot", n=slot.role)


def _example(line: Line) -> Any:
    quote = _node("quote", line.left.lstrip(), _node("hi", line.verb), line.right.rstrip())
    label = [_node("usg", "exploitation", type="meaningType")] * line.exploitation
    return _node("cit", quote, *label, _node("bibl", line.id), type="example")
