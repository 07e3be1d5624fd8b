import json
import pickle

import pytest
from typer.testing import CliRunner

from tesela.cli.main import make_app
from tesela.corpus import read_corpus
from tesela.errors import ConfigError
from tesela.splitting import Tokenizer

pytest.importorskip("tokenizers")


def annotate(path, *options):
    arguments = ["annotate", "--lang", "en", *map(str, (path, *options))]
    return CliRunner().invoke(make_app(arguments), arguments, catch_exceptions=False).stdout


def test_a_tokenizer_counts_special_tokens_and_neither_truncates_nor_pads(tokenizer_file):
    count, by_folder = Tokenizer(str(tokenizer_file)), Tokenizer(tokenizer_file.parent)
    tokenizer_file.unlink()
    assert (count("ab"), by_folder("ab " * 50), pickle.loads(pickle.dumps(count))("a")) == (
        4,
        102,
        3,
    )


@pytest.mark.parametrize("content", [None, "{", "{}", "[]"])
def test_a_bad_tokenizer_file_is_named(tmp_path, content):
    if content:
        (tmp_path / "mine.json").write_text(content)
    with pytest.raises(ConfigError, match=r"mine\.json' cannot be loaded"):
        Tokenizer(str(tmp_path / "mine.json"))


@pytest.mark.parametrize("workers", [1, 2])
def test_the_command_gives_the_splitters_pieces(tmp_path, tokenizer_file, split, news, workers):
    text = f"# News\n\n{news}\n{'long' * 200} and more.\n\n```\nlast = word()\n```\n"
    (tmp_path / "a.md").write_text(text, "utf-8")
    options = "--max-tokens", 256, "--tokenizer", tokenizer_file, "--overlap", 40
    row = json.loads(annotate(tmp_path / "a.md", *options, "-f", "jsonl", "--workers", workers))
    count = Tokenizer(tokenizer_file)
    assert row["text"] == text and row["types"] and any(each["label"] for each in row["segments"])
    assert [
        (each["start"] - each.get("overlap", 0), each["end"], each["headings"], each["keywords"])
        for each in row["segments"]
    ] == [
        (piece.start, piece.end, list(piece.headings), list(piece.keywords))
        for piece in split(text, 256, count, 40, markup="markdown")
    ]


@pytest.mark.parametrize("name", ["a.conllu", "a.vert", "a.spacy", "a.csv", "a.txt", "a.html"])
def test_every_format_holds_pieces(tmp_path, tokenizer_file, name):
    text = f"The dog ran home.\n\nIt barked at {'z' * 60} all day."
    (tmp_path / "in").write_text(text)
    options = "--max-tokens", 20, "--tokenizer", tokenizer_file, "-o", tmp_path / name
    annotate(tmp_path / "in", *options)
    assert b"barked" in (tmp_path / name).read_bytes() or name == "a.spacy"
    if name in ("a.conllu", "a.vert", "a.spacy"):
        [record] = read_corpus(tmp_path / name)
        sizes = [
            len(text[s["start"] : s["end"]].replace(" ", "").strip())
            for s in record.spans["segments"]
        ]
        assert record.text == text and len(sizes) > 4 and max(sizes) <= 18


def test_a_parsed_word_can_be_cut(tmp_path, tokenizer_file):
    rows = [
        f"1\t{'z' * 30}\tz\tNOUN\t_\t_\t2\tnsubj\t_\t_",
        "2\tran\trun\tVERB\t_\t_\t0\troot\t_\t_",
    ]
    (tmp_path / "a.conllu").write_text("\n".join(rows) + "\n\n")
    options = "--max-tokens", 12, "--tokenizer", tokenizer_file, "-f", "jsonl"
    row = json.loads(annotate(tmp_path / "a.conllu", *options))
    assert max(each["end"] - each["start"] for each in row["segments"]) <= 11


def test_a_tokenizer_needs_a_limit(examples):
    with pytest.raises(ConfigError, match="need --max-tokens"):
        annotate(examples / "en.txt", "--tokenizer", "gpt2")
