import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tesela.cli.main import make_app
from tesela.errors import TeselaError

SAVED = Path(__file__).parents[3] / "fixtures" / "stores" / "entry-1.json"


@pytest.fixture
def run(folder, records, tmp_path, monkeypatch):
    """Runs a command in this process, beside the index `DIR` and the file `in.jsonl`."""
    monkeypatch.chdir(tmp_path)
    Path("DIR").symlink_to(folder)
    rows = ({"id": own.id, "text": own.text, **own.meta, **own.spans} for own in records)
    Path("in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    Path("saved.json").write_bytes(SAVED.read_bytes())

    def call(command):
        result = CliRunner().invoke(make_app(command.split()), command, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return call


@pytest.mark.parametrize(
    ("question", "counts"),
    [
        ("bordar,comprar DIR", [8, 4]),
        ("bordar comprar DIR", [8, 4]),
        ("bordar,comprar in.jsonl -l es", [8, 4]),
        ("--top 2 DIR", [8, 4]),
        ("--top 2 in.jsonl -l es", [8, 4]),
        ("--top 1 DIR --noun", [4]),
        ("bordar DIR/index.sqlite -l es --ontology cpa", 8),
        ("banco DIR --noun --by genre", 2),
        ("banco in.jsonl --noun -l es", 2),
        ("bordar DIR --concordance", 8),
        ("bordar DIR --type Performance", 3),
        ("DIR --type Garment", 8),
    ],
)
def test_questions(run, question, counts):
    answer = json.loads(run(f"patterns {question} -f json"))
    assert counts == ([e["count"] for e in answer] if isinstance(answer, list) else answer["count"])
    assert run(f"patterns {question}") and run(f"patterns {question} -f csv")


def test_index_and_then_ask_with_decisions(run):
    run("index in.jsonl -l es -o new")
    assert run("patterns bordar new --by genre") == run("patterns bordar DIR --by genre")
    text = run("patterns --top 2 new --decisions saved.json")
    assert "1. sew" in text and "= [[Human]] adorns" in text and "comprar: 4" in text


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("patterns DIR", "Give a verb"),
        ("patterns bordar in.jsonl", "--lang"),
        ("patterns bordar nowhere", "no such file"),
        ("patterns bordar DIR -l en", "settled"),
        ("patterns bordar DIR --ontology supersenses", "settled"),
        ("patterns bordar DIR in.jsonl", "one index"),
        ("patterns bordar in.jsonl DIR", "cannot go with an index"),
        ("patterns bordar DIR --top 2", "only an index"),
        ("patterns bordar DIR --concordance --by genre", "only lines"),
        ("patterns comprar DIR --decisions saved.json", "not asked for"),
        ("patterns bordar DIR -o saved.json", "saved decisions"),
        ("patterns bordar DIR -f csv -o DIR/index.sqlite", "also an input"),
        ("patterns bordar,comprar DIR -o a.html", "a page each"),
        ("index in.jsonl -l es -o .", "left alone"),
        ("index in.jsonl -l es -o in.jsonl", "left alone"),
    ],
)
def test_mistakes(run, command, message):
    with pytest.raises(TeselaError, match=message):
        run(command)


def test_a_stored_answer_does_not_wait_for_spacy(records, spec, tmp_path, monkeypatch):
    from tesela.patterns import build_index

    monkeypatch.setattr("tesela.patterns.indexing.SORTED_FROM", 1)
    build_index(records, spec, tmp_path)
    command = [sys.executable, "-X", "importtime", "-m", "tesela", "patterns", "bordar", tmp_path]
    ended = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert "8 occurrences" in ended.stdout and "spacy" not in ended.stderr
