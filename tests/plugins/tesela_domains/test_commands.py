import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tesela.cli.main import make_app
from tesela.errors import TeselaError
from tesela_domains.folder import locked, open_domains


def run(*arguments):
    arguments = [str(argument) for argument in arguments]
    return CliRunner().invoke(make_app(arguments), arguments, catch_exceptions=False).stdout


def start_learning(source, store):
    command = [sys.executable, "-m", "tesela", "learn", source, "--lang", "es", "--store", store]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, text=True, **pipes)


@pytest.fixture
def store(corpus_file, tmp_path):
    run("learn", corpus_file("flu", "banks"), "--lang", "es", "--store", tmp_path / "store")
    return tmp_path / "store"


def test_learn_continues_a_store_and_reports(store, corpus_file):
    files = corpus_file("flu", "banks"), corpus_file("flu", "cooking", count=3, seed=1)
    lines = run("learn", *files, "--lang", "es", "--store", store).splitlines()
    assert lines[0] == "Learned 6 segments from 6 documents. Skipped 12 learned before."
    assert lines[1] == "1 new domain" and lines[2].split()[:2] == ["d3", "3"]
    assert lines[3] == "1 domain grew" and lines[4].split()[1:3] == ["9", "+3"]


def test_workers_give_the_same_bytes(store, corpus_file, tmp_path):
    run("learn", corpus_file("flu", "banks"), "-l", "es", "--store", tmp_path / "b", "--workers", 2)
    assert (tmp_path / "b" / "domains.npz").read_bytes() == (store / "domains.npz").read_bytes()


def test_a_new_store_may_start_from_the_pack(corpus_file, tmp_path):
    run("learn", corpus_file("flu"), "--lang", "es", "--store", tmp_path / "s", "--from-pack")
    assert set(open_domains(lang="es")) <= {*open_domains(tmp_path / "s")}


def test_list_search_show_and_name(store):
    assert run("domains", "--store", store).startswith("2 domains in 2 themes, from 12 segments")
    heading, row = run("domains", "SINTOMA", "--store", store).splitlines()
    assert heading == "1 domain found"
    flu = row.split()[0]
    shown = run("domains", flu, "--name", "Gripe \x1b[2J", "--store", store)
    assert shown.startswith(f"{flu}  Gripe \ufffd[2J") and "Typical   flu-" in shown
    assert flu in run("domains", open_domains(store)[flu].theme, "--store", store)
    assert run("domains", "--search", "nube", "--store", store) == "0 domains found\n"


def test_annotate_labels_with_a_store(store, corpus_file):
    file = corpus_file("flu", count=1, seed=2)
    record = json.loads(run("annotate", file, "-l", "es", "--store", store, "--format", "jsonl"))
    assert "gripe" in open_domains(store)[record["segments"][0]["label"]].words


def test_records_are_written(store, tmp_path):
    run("domains", "gripe", "--store", store, "-o", tmp_path / "out.jsonl")
    record = json.loads((tmp_path / "out.jsonl").read_text("utf-8"))
    assert record["size"] == 6 and record["typical"][0]["document"].startswith("flu-")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["d99"], "no domain or theme 'd99'"),
        (["d99", "--name", "x"], "no domain 'd99'"),
        (["--name", "x"], "Say what to name"),
        (["--lang", "fr"], "not 'fr'"),
        (["-o", "out.pdf"], r"\.html or \.jsonl"),
    ],
)
def test_mistakes_are_explained(store, arguments, message):
    with pytest.raises(TeselaError, match=message):
        run("domains", "--store", store, *arguments)


def test_a_missing_store_is_not_created(tmp_path):
    with pytest.raises(TeselaError, match="no domains store here"):
        run("domains", "d1", "--name", "x", "--store", tmp_path / "typo")
    assert not list(tmp_path.iterdir())


def test_two_writers_keep_each_others_work(store, corpus_file):
    with locked(store / "domains.npz"):
        writers = [start_learning(corpus_file(topic), store) for topic in ("cooking", "football")]
        assert all("Waiting for another writer" in each.stderr.readline() for each in writers)
    assert all("1 new domain" in each.communicate()[0] for each in writers)
    assert [domain.size for domain in open_domains(store).values()] == [6] * 4


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_kill_leaves_the_store_whole_and_free(store, corpus_file, tmp_path):
    before, pipe = (store / "domains.npz").read_bytes(), tmp_path / "pipe.jsonl"
    os.mkfifo(pipe)
    with start_learning(pipe, store) as writer, pipe.open("w") as feed:
        feed.write(corpus_file("cooking").read_text())
        feed.flush()
        writer.kill()
    assert (store / "domains.npz").read_bytes() == before
    draft = store / ".domains.npz.0a1b2c3d.part"
    draft.write_bytes(before[:100])
    assert "1 new domain" in run("learn", corpus_file("cooking"), "-l", "es", "--store", store)
    assert not draft.exists()


def test_a_store_starts_from_the_users_subjects(corpus_file, tmp_path):
    subjects = tmp_path / "subjects.yaml"
    subjects.write_text("subjects: {Salud: {Gripe: gripe virus vacuna fiebre hospital}}")
    arguments = "-l", "es", "--store", tmp_path / "s", "--subjects", subjects
    run("learn", corpus_file("flu", "banks"), *arguments)
    domains = open_domains(tmp_path / "s")
    (flu,) = domains.search("contagio")
    assert (flu.title, flu.theme_title) == ("Gripe", "Salud") and domains.search("hipoteca")
    with pytest.raises(TeselaError, match="without --subjects"):
        run("learn", corpus_file("flu"), *arguments)
