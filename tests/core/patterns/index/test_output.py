import csv
import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from tesela.errors import ConfigError, InputError
from tesela.patterns import Decisions, Slot, write_entry
from tesela.patterns.lex0 import as_lex0
from tesela.patterns.output import path_for
from tesela.patterns.terminal import as_text, typical

SAVED = Path(__file__).parents[3] / "fixtures" / "stores" / "entry-1.json"
TEI = {"t": "http://www.tei-c.org/ns/1.0"}

# What the TEI Lex-0 specification allows in the elements that are written: children, attributes
# that are required, and closed lists of values.
CHILDREN = {
    "TEI": "teiHeader text",
    "teiHeader": "fileDesc profileDesc",
    "fileDesc": "titleStmt publicationStmt",
    "titleStmt": "title",
    "publicationStmt": "publisher availability",
    "availability": "licence p",
    "profileDesc": "langUsage",
    "langUsage": "language",
    "text": "body",
    "body": "entry",
    "entry": "form gramGrp sense",
    "form": "orth",
    "gramGrp": "gram",
    "sense": "gramGrp usg def cit",
    "cit": "quote usg bibl",
    "quote": "hi",
}
REQUIRED = """/t:TEI[@type='lex-0']/t:teiHeader[t:fileDesc/t:publicationStmt/t:availability]
    /t:profileDesc/t:langUsage/t:language[@ident='es'][@role='objectLanguage']"""
FORBIDDEN = """//t:entry[not(@xml:id and @xml:lang and @type)] | //t:sense[not(@xml:id)]
    | //t:sense/text()[normalize-space()] | //t:cit[not(@type='example')]
    | //t:usg[not(@type='frequency' or @type='meaningType')]
    | //t:gram[not(@type='pos' or @type='construction' or @type='collocate')]"""


@pytest.fixture(scope="module")
def entry(index):
    return index.patterns("bordar", by="genre", decisions=Decisions.load(SAVED))


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_tei_lex_0(entry, index, tmp_path):
    write_entry([entry, index.noun("banco"), index.patterns("nadar")], tmp_path / "a.xml")
    tree = etree.parse(tmp_path / "a.xml")  # The parser refuses a bad or repeated xml:id.
    for node in tree.iter():
        allowed = CHILDREN.get(etree.QName(node).localname, "").split()
        assert {etree.QName(child).localname for child in node} <= set(allowed)
    assert tree.xpath(REQUIRED, namespaces=TEI) and not tree.xpath(FORBIDDEN, namespaces=TEI)

    def texts(path):
        return ["".join(node.itertext()) for node in tree.xpath(path, namespaces=TEI)]

    assert texts("//t:orth") == ["bordar", "banco", "nadar"]
    assert texts("//t:entry[1]//t:gram[@type='construction']") == ["sew", "excel"]
    assert texts("//t:def") == ["[[Human]] adorns [[Garment]]"]
    assert texts("//t:cit[t:usg='exploitation']/t:quote") == ["La actriz bordó un chaleco."]


@given(st.text(min_size=1))
def test_any_text_makes_well_formed_tei(entry, text):
    line = replace(entry.patterns[0].lines[0], left="", right=text, id=text)
    pattern = replace(entry.patterns[0], text=text, implicature=text, lines=(line,))
    tree = etree.fromstring(as_lex0([replace(entry, verb=text, patterns=(pattern,))]))
    assert tree.xpath("string(//t:quote)", namespaces=TEI).startswith("bordó")


def test_csv_has_the_decisions_and_the_split(entry, tmp_path):
    write_entry(entry, tmp_path / "a.csv")
    first, *_, last = rows(tmp_path / "a.csv")
    assert (first["implicature"], first["genre"]) == ("[[Human]] adorns [[Garment]]", "novel")
    assert (last["exploitation"], last["genre=news"], last["genre=novel"]) == ("1", "4", "0")


def test_every_format_can_list_all_the_words(entry, tmp_path):
    write_entry(entry, tmp_path / "a.csv", words=True)
    [row] = (row for row in rows(tmp_path / "a.csv") if row["word"] == "camisa")
    assert list(row.values()) == ["bordar", "1", "sew", "object", "camisa", "2", "12.42", "0", "2"]
    assert "camisa 2 12.4 novel (2)" in " ".join(as_text(entry, words=True).split())
    write_entry(entry, tmp_path / "a.json")
    slot = json.loads((tmp_path / "a.json").read_bytes())["patterns"][0]["slots"][1]
    assert (slot["words"][0], slot["log_dice"]["camisa"]) == (["camisa", 2], 12.42)


@given(st.integers(1, 300), st.integers(30, 120))
def test_a_short_list_says_how_much_is_left_out(size, width):
    text = typical(Slot("object", (), tuple((f"w{n}", 2) for n in range(size))), width)
    left = int(text.split()[-2]) if text.endswith("more") else 0
    assert text.count("w") + left == size and len(text) <= width


def test_several_entries(entry, index, tmp_path):
    entries = [entry, index.patterns("comprar", by="genre")]
    write_entry(entries, tmp_path / "a.json")
    assert [own["count"] for own in json.loads((tmp_path / "a.json").read_bytes())] == [8, 4]
    write_entry(entries, tmp_path / "pages" / "{word}.html")
    assert sorted(path.stem for path in (tmp_path / "pages").iterdir()) == ["bordar", "comprar"]
    with pytest.raises(ConfigError, match="a page each"):
        write_entry(entries, tmp_path / "a.html")


@given(st.text("./\\\0aé ~", min_size=1))
def test_a_word_names_a_file_in_its_folder(word):
    path = path_for(Path("pages/{word}"), word)
    assert path.parent == Path("pages") and not path.name.startswith(".") and "\0" not in path.name


def test_no_export_replaces_saved_decisions(entry, tmp_path):
    (path := tmp_path / "bordar.entry.json").write_bytes(SAVED.read_bytes())
    with pytest.raises(InputError, match="saved decisions"):
        write_entry(entry, path)
    assert path.read_bytes() == SAVED.read_bytes()
