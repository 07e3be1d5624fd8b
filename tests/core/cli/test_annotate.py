import json
import os
import pty
import re
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from tesela.cli.main import make_app
from tesela.errors import InputError, TeselaError


def annotate(*arguments, **options):
    """Runs the command in this process, where the pipeline is already open."""
    arguments = ["annotate", "--lang", "es", *map(str, arguments)]
    return CliRunner().invoke(make_app(arguments), arguments, **options)


def test_the_sample_is_shown_with_its_domains_and_types(examples):
    shown = annotate(examples / "es.txt").stdout
    headings = [line for line in shown.splitlines() if line.startswith("Segment")]
    assert len(headings) > 1 and any(re.search(r"domain \w+.*: \w+, ", line) for line in headings)
    assert "[Fráncfort: " in shown and max(map(len, shown.splitlines())) <= 100


def test_standard_input_gives_the_records_that_python_gives(pipeline):
    text = "El perro ladró en Madrid."
    record = json.loads(annotate("-", "--format", "jsonl", input=text.encode("cp1252")).stdout)
    assert (record["id"], record["text"]) == ("stdin", text)
    for key in ("segments", "types"):
        spans = [(s.start_char, s.end_char, s.label_) for s in pipeline("es")(text).spans[key]]
        assert [(row["start"], row["end"], row["label"]) for row in record[key]] == spans


def test_a_store_gives_the_labels(cli, examples, tmp_path):
    text = tmp_path / "a.txt"
    text.write_text("El zorvex muerde al quarvo. Cada quarvo teme al zorvex y a la filarca.")
    assert cli("learn", text, "--lang", "es", "--store", tmp_path / "store").returncode == 0
    record = json.loads(annotate(text, "--store", tmp_path / "store", "-f", "jsonl").stdout)
    assert "zorvex" in record["segments"][0]["domain_words"]


@pytest.mark.parametrize("output", ["a.jsonl", "b.vert"])
def test_no_output_overwrites_an_input(tmp_path, output):
    for name in ("a.jsonl", "b.vert.conf"):
        (tmp_path / name).write_text('{"text": "Hola"}\n')
    result = annotate(tmp_path, "-o", tmp_path / output)
    assert isinstance(result.exception, InputError) and "also an input" in str(result.exception)
    assert {path.read_text() for path in tmp_path.iterdir()} == {'{"text": "Hola"}\n'}


@pytest.mark.parametrize("unit", ["a", "sin fin "])
def test_a_megabyte_with_no_space_or_no_full_stop_is_annotated_whole(unit):
    text = unit * (1_000_000 // len(unit))
    record = json.loads(annotate("-", "-f", "jsonl", input=text).stdout)
    assert record["text"] == text and record["segments"][-1]["end"] == len(text.rstrip())


def test_an_earlier_output_outlives_a_run_that_reads_nothing(tmp_path):
    (tmp_path / "a.pdf").write_bytes(b"%PDF-1.7\n")
    (tmp_path / "out.csv").write_text("old")
    result = annotate(tmp_path / "a.pdf", "-o", tmp_path / "out.csv")
    assert result.exit_code == 1 and "not a PDF, or it is damaged" in result.stderr
    assert (tmp_path / "out.csv").read_text() == "old" and len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--store", "nowhere"], "nowhere"),
        (["--preset", "papel"], "Did you mean 'paper'"),
        (["--input-format", "cvs"], "Did you mean 'csv'"),
        (["--encoding", "ansi-ish"], "Unknown encoding"),
        (["missing.txt"], "missing.txt: no such file"),
    ],
)
def test_a_mistake_is_named(examples, arguments, cause):
    error = annotate(examples / "es.txt", *arguments).exception
    assert isinstance(error, TeselaError) and cause in str(error)


def on_a_terminal(*arguments):
    """All that the command shows, with a bar that does not wait for the job to be long."""
    screen, terminal = pty.openpty()
    at_once = "import tesela._framework.progress as p, tesela.cli.main as m; p.DELAY = 0; m.main()"
    command = [sys.executable, "-c", at_once, "annotate", "--lang", "es", *arguments]
    with subprocess.Popen(command, stdout=terminal, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError), os.fdopen(screen, "rb", 0) as file:
            while block := file.read(4096):
                shown += block
    return shown


def test_a_terminal_gets_a_progress_bar(examples, tmp_path):
    assert b"0%" in on_a_terminal(examples / "es.txt", "-o", tmp_path / "out.csv")


def test_no_format_passes_control_characters_to_a_terminal(tmp_path):
    (tmp_path / "a.txt").write_text("El perro \x1b[31m ladra.")
    shown = on_a_terminal(tmp_path, "--format", "csv")
    shown = shown.removesuffix(b"\x1b[0m")  # If it is installed, colorama resets at exit.
    assert b"perro" in shown and b"\x1b" not in shown and b"0%" not in shown


def test_help_imports_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "tesela", "--help"],
        capture_output=True,
        text=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "annotate" in result.stdout and "typer" in imported
    assert not imported & {"spacy", "numpy", "pydantic", "rich", "yaml"}


def test_version_and_a_misspelt_command(cli):
    assert cli("--version").stdout == f"tesela {version('tesela')}\n"
    result = cli("anotate")
    assert result.returncode == 1 and "Did you mean 'annotate'?" in result.stderr
