import lzma
import sqlite3
from contextlib import closing
from dataclasses import replace
from math import log2
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st

from tesela.errors import ConfigError, InputError, StoreError
from tesela.parallel import PipelineSpec
from tesela.patterns import Index, build_index, search_corpus, temporary_index
from tesela.patterns.lines import MAX_CONTEXT, context, line_key

GARMENT, PERFORMANCE = "[[Human]] bordar [[Garment]]", "[[Human]] bordar [[Performance]]"
STORES = Path(__file__).parents[3] / "fixtures" / "stores"


def objects(pattern):
    return next(slot for slot in pattern.slots if slot.role == "object")


def test_patterns_and_the_commonest_words(index):
    entry = index.patterns(" Bordar ")
    assert [(p.text, p.count) for p in entry.listed] == [(GARMENT, 5), (PERFORMANCE, 3)]
    assert index.verbs(2) == {"bordar": 8, "comprar": 4}
    assert index.nouns(1) == {"camisa": 4}
    assert (index.lang, index.ontology, index.texts, index.words) == ("es", "cpa", 10, 68)


def test_a_slot_has_all_its_words_with_log_dice(index):
    slot = objects(index.patterns("bordar").patterns[0])
    assert slot.words == (("camisa", 2), ("chaleco", 1), ("falda", 1), ("vestido", 1))
    # `bordar` has 8 objects, and `camisa` is the object of some verb 4 times.
    assert slot.log_dice["camisa"] == pytest.approx(14 + log2(2 * 2 / (8 + 4)), abs=0.01)


def test_counts_split_by_a_field(index):
    pattern = index.patterns("bordar", by="genre", lines=None).patterns[0]
    assert pattern.by == {"novel": 4, "news": 1}
    assert objects(pattern).by["camisa"] == {"novel": 2}
    assert all(line.id.startswith(line.value) for line in pattern.lines)
    with pytest.raises(ConfigError, match="Did you mean 'genre'"):
        index.patterns("bordar", by="genres")


def test_fields_of_every_shape(record, spec):
    metas = [{"a": {"b": 1999}}, {"a": {"b": ["x", "y"]}}, {"a": {"b": None}}, {"a": {"b": ""}}, {}]
    records = [record("La abuela bordó una camisa.", **meta) for meta in metas]
    [pattern] = search_corpus("bordar", records, spec, by="a.b").patterns
    assert pattern.by == {"(none)": 3, "1999": 1, "x, y": 1}


def test_a_noun_has_its_types_and_the_verbs_that_it_goes_with(index):
    entry = index.noun("banco", by="genre")
    assert [(p.text, p.by, objects(p).words) for p in entry.patterns] == [
        ("[[Business Enterprise]]", {"news": 1}, (("comprar", 1),)),
        ("[[Furniture]]", {"novel": 1}, (("morder", 1),)),
    ]
    [line] = entry.patterns[1].lines
    assert (line.left, line.verb, line.right) == ("El perro mordió el ", "banco", ".")
    assert index.noun("nada").summary == "No occurrence as a noun."


def test_log_dice_is_the_same_from_either_side(index):
    by_verb = objects(index.patterns("bordar").patterns[0]).log_dice["camisa"]
    assert objects(index.noun("camisa").patterns[0]).log_dice["bordar"] == by_verb


@pytest.mark.parametrize(
    ("lemma", "type_", "words"),
    [
        ("banco", None, ["banco", "bancos"]),
        ("banco", "Furniture", ["banco"]),
        (None, "Animal", ["perro"]),
        ("bordar", "Performance", ["bordó"] * 3),
        ("comprar", "Artifact", ["compró"] * 3),
        ("camisa", "Dog", []),
    ],
)
def test_a_concordance_by_lemma_and_type(index, lemma, type_, words):
    entry = index.concordance(lemma, type=type_)
    assert sorted(line.verb for pattern in entry.listed for line in pattern.lines) == words
    assert index.concordance(lemma, type=type_, lines=1).count == len(words)


def test_a_concordance_needs_a_known_type_or_a_lemma(index):
    for question in ({}, {"type": "Garmnet"}, {"lemma": "banco", "lines": -1}):
        with pytest.raises(ConfigError):
            index.concordance(**question)


def test_every_offset_is_of_its_record(record, spec):
    texts = ["😀\tLa abuela  bordó\nuna camisa.\n\n" * 3, "", "la niña bordó una falda y " * 200]
    records = [record(text, str(number)) for number, text in enumerate(texts)]
    with temporary_index(records, spec) as index:
        entries = index.patterns("bordar", lines=None), index.noun("falda", lines=None)
    assert [entry.count for entry in entries] == [203, 200]
    for line in (line for entry in entries for p in entry.listed for line in p.lines):
        text = texts[int(line.id)].replace("\n", " ").replace("\t", " ")
        assert text[line.start - len(line.left) :].startswith(line.left + line.verb + line.right)
        assert all(text[a.start : a.end][:4] == a.word[:4] for a in line.arguments if a.word)


@pytest.mark.parametrize(
    ("word", "hint"),
    [("bordó", "'bordar'"), ("bordr", "'bordar'"), ("ser", "auxiliary"), ("camisa", "--noun")],
)
def test_a_word_that_is_no_verb(index, word, hint):
    assert hint in index.patterns(word).summary


def test_stored_groupings_workers_and_shards_change_nothing(
    index, records, spec, tmp_path, monkeypatch
):
    monkeypatch.setattr("tesela.patterns.indexing.SORTED_FROM", 1)
    monkeypatch.setattr("tesela.parallel.docs.SHARD_RECORDS", 3)
    build_index(records, spec, tmp_path, workers=2)
    expected = index.patterns("bordar", by="genre"), index.noun("camisa")
    coarse = index.patterns("bordar", min_share=0.5)
    with Index(tmp_path) as again:
        assert again.patterns("bordar", min_share=0.5) == coarse
        monkeypatch.delattr("tesela.patterns.tables.Tables.sort")
        assert (again.patterns("bordar", by="genre"), again.noun("camisa")) == expected


def test_a_lines_key_outlives_its_file_and_its_place(index, records, spec, record):
    def keys(entry):
        return {line.left + line.right: line.key for p in entry.listed for line in p.lines}

    joined = record(" ".join(own.text for own in reversed(records)), "other.txt")
    assert keys(search_corpus("bordar", [joined], spec)) == keys(index.patterns("bordar"))
    assert line_key("La abuela ", "bordó", " una camisa.") == "e8bc324cd2613030"


@given(st.lists(st.text("ab", min_size=1, max_size=40), min_size=1, max_size=60), st.data())
def test_a_context_is_bounded_and_has_whole_words(words, data):
    at = data.draw(st.integers(0, len(words) - 1))
    start = sum(len(word) + 1 for word in words[:at])
    left, word, right = context(" ".join(words), start, start + len(words[at]))
    before, after = left.split(), right.split()
    assert [*before, word, *after] == words[at - len(before) : at + 1 + len(after)]
    assert max(len(left), len(right)) <= MAX_CONTEXT


def test_format_1_opens_whole(tmp_path):
    packed = (STORES / "index-1.sqlite.xz").read_bytes()
    (tmp_path / "index.sqlite").write_bytes(lzma.decompress(packed))
    with Index(tmp_path) as old:
        stored = old.patterns("bordar", by="genre").patterns[0]
        assert (stored.text, stored.by) == (GARMENT, {"novel": 4, "news": 1})
        assert objects(stored).log_dice["camisa"] == 12.42
        assert old.patterns("comprar").count == 4
        assert old.noun("banco").count == old.concordance("banco").count == 2
        assert "'bordar'" in old.patterns("bordó").hint


@pytest.fixture
def copy(folder, tmp_path):
    (tmp_path / "index.sqlite").write_bytes((folder / "index.sqlite").read_bytes())
    return tmp_path / "index.sqlite"


def test_a_newer_format_is_refused(copy):
    with closing(sqlite3.connect(copy)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(StoreError, match=r"format 99.*Upgrade"):
        Index(copy.parent)


@pytest.mark.parametrize("kept", [0, 50, 100, 5000, 40_000])
def test_a_cut_file_is_reported(copy, kept):
    copy.write_bytes(copy.read_bytes()[:kept])
    with pytest.raises(StoreError, match="damaged"), Index(copy.parent) as index:
        index.patterns("bordar")


@pytest.mark.parametrize("fault", [KeyboardInterrupt, InputError])
def test_an_interrupted_run_leaves_what_was_there(copy, records, spec, fault):
    def broken():
        yield from records
        raise fault

    before = copy.read_bytes()
    for target in (copy.parent, copy.parent / "new"):
        with pytest.raises(fault):
            build_index(broken(), spec, target)
    with pytest.raises(InputError, match="no texts"):
        build_index([], spec, copy.parent)
    assert (list(copy.parent.iterdir()), copy.read_bytes()) == ([copy], before)


def test_a_full_disk_is_named(copy, records, spec, monkeypatch):
    from tesela.patterns import database

    monkeypatch.setattr(database, "_SCHEMA", f"{database._SCHEMA} PRAGMA max_page_count = 1;")
    with pytest.raises(OSError, match="full") as caught:
        build_index(records * 20, spec, copy.parent)
    assert (caught.value.filename, list(copy.parent.iterdir())) == (str(copy.parent), [copy])


def test_an_index_is_replaced_with_a_killed_runs_draft(copy, records, spec):
    (copy.parent / ".index.sqlite.0123abcd.part").write_text("half")
    (copy.parent / "notes.txt").write_text("mine")
    build_index(records[:1], spec, copy.parent)
    assert sorted(path.name for path in copy.parent.iterdir()) == ["index.sqlite", "notes.txt"]
    with Index(copy.parent) as index:
        assert index.texts == 1


def test_two_runs_do_not_write_one_index(copy, records, spec, monkeypatch):
    monkeypatch.setattr("tesela.patterns.database._PATIENCE", 0)
    with FileLock(copy.parent / ".index.sqlite.lock"), pytest.raises(StoreError, match="another"):
        build_index(records, spec, copy.parent)


@pytest.mark.parametrize(
    ("name", "target"), [("a.txt", "a.txt"), ("a.txt", "."), ("index.sqlite", ".")]
)
def test_what_is_no_index_is_left_alone(records, spec, tmp_path, name, target):
    with closing(sqlite3.connect(tmp_path / name)) as database:
        database.execute("CREATE TABLE mine (a)")
    before = (tmp_path / name).read_bytes()
    with pytest.raises(StoreError, match="left alone"):
        build_index(records, spec, tmp_path / target)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_an_ontology_file_is_found_from_any_folder(records, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(
        "types: {Who: {includes: [noun.person]}, Thing: {includes: [noun.artifact]}}"
    )
    build_index([replace(records[0], spans={})], PipelineSpec("es", ontology="mine.yaml"), "index")
    monkeypatch.chdir("index")
    with Index(".") as index:
        assert index.ontology == "mine"
        assert index.patterns("bordar").patterns[0].text.startswith("[[Who]] bordar")
        assert index.concordance(type="Thing").count == 1
