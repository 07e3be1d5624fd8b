import json
from pathlib import Path

import pytest

from tesela.errors import ConfigError, InputError
from tesela.patterns import Decisions, search_corpus

SAVED = Path(__file__).parents[3] / "fixtures" / "stores" / "entry-1.json"
"""Saved from the page. The two patterns are renamed, the first has an implicature, and the line
with `chaleco` is moved to the second as an exploitation."""


def homes(entry):
    return {(n.left + n.verb + n.right): p.text for p in entry.listed for n in p.lines}


@pytest.fixture
def rerun(spec):
    def run(records, path=SAVED, **options):
        options = {"lines": None, "decisions": Decisions.load(path)} | options
        return search_corpus("bordar", records, spec, **options)

    return run


def test_the_same_corpus_gives_what_was_saved(rerun, records):
    sew, excel = rerun(records).listed
    assert (sew.text, sew.count, sew.implicature) == ("sew", 4, "[[Human]] adorns [[Garment]]")
    assert (excel.text, excel.count) == ("excel", 4)
    assert [(n.right, n.moved) for n in excel.lines if n.exploitation] == [(" un chaleco.", True)]
    assert not any(line.new for line in (*sew.lines, *excel.lines))


def test_a_sample_keeps_the_exploitations(rerun, records):
    assert [n.exploitation for n in rerun(records, lines=1).patterns[1].lines] == [False, True]


def test_new_lines_are_filed_under_the_lexicographers_patterns(rerun, records, record):
    texts = [
        "El sastre bordó una bufanda.",
        "La monja bordó su recital.",
        "El tenor bordó un chaleco.",
    ]
    before, after = homes(rerun(records)), rerun([*map(record, texts), *reversed(records)])
    assert homes(after) == before | dict(zip(texts, ["sew", "excel", "sew"], strict=True))
    assert sum(line.new for pattern in after.listed for line in pattern.lines) == 3


def test_new_lines_that_fit_nothing_make_a_new_pattern(rerun, records, record):
    new = [record(f"La {who} dijo que sabe bordar.") for who in ("niña", "monja", "abuela")]
    entry = rerun([*records, *new])
    assert [pattern.count for pattern in entry.listed] == [4, 4, 3]
    assert entry.other is None


def test_lines_that_the_corpus_lacks_are_kept_and_still_guide(rerun, record):
    entry = rerun([record("La monja bordó su recital.")])
    assert [(p.text, p.count, len(p.absent)) for p in entry.listed] == [
        ("sew", 0, 4),
        ("excel", 1, 4),
    ]
    absent = rerun([record("La monja duerme.")]).patterns[1].absent
    assert [line.right for line in absent if line.exploitation] == [" un chaleco."]


def test_lines_that_were_put_aside_stay_aside(rerun, records, record, tmp_path):
    data = json.loads(SAVED.read_bytes())
    data["other"] = [line | {"moved": True} for line in data["patterns"].pop()["lines"]]
    (path := tmp_path / "a.json").write_text(json.dumps(data), "utf-8-sig")
    entry = rerun([*records, record("La monja bordó su recital.")], path)
    assert [(p.text, p.count) for p in entry.listed] == [("sew", 4), ("other", 5)]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:200], "not a saved entry"),
        (lambda text: "[]", "not a saved entry"),
        (lambda text: '{"verb": "bordar", "patterns": []}', "the page's Save"),
        (lambda text: text.replace('"version":1', '"version":2'), "Upgrade"),
        (lambda text: text.replace('"sew"', "7"), r"patterns\.0\.text"),
    ],
)
def test_a_bad_file_says_what_is_wrong(tmp_path, change, message):
    (tmp_path / "a.json").write_text(change(SAVED.read_text("utf-8")), "utf-8")
    with pytest.raises(InputError, match=message):
        Decisions.load(tmp_path / "a.json")


def test_decisions_about_another_verb_are_refused(index):
    with pytest.raises(ConfigError, match="about 'bordar'"):
        index.patterns("comprar", decisions=Decisions.load(SAVED))
