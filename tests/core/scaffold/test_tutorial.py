"""Follows the tutorial in docs/plugins.md, command by command."""

import json
import re
import shlex
import shutil
from importlib.util import find_spec

import pytest

BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


@pytest.mark.skipif(
    not find_spec("de_core_news_md"),
    reason="de_core_news_md is not installed: python -m spacy download de_core_news_md",
)
@pytest.mark.skipif(not find_spec("pip"), reason="The tutorial installs with pip.")
def test_from_an_empty_folder_to_annotated_german(shell, tmp_path, examples):
    page = (examples.parent / "plugins.md").read_text("utf-8")
    tutorial = page[page.index("## Tutorial") : page.index("## A real pack\n")]
    builds, shown = [], ""
    for kind, title, text in BLOCK.findall(tutorial):
        if title:
            (tmp_path / title).write_text(text, "utf-8")
        elif kind == "text":
            shown = text
        for command in re.findall(r"^\$ (.+)", text, re.MULTILINE):
            program, *arguments = shlex.split(command)
            if program == "cp":
                shutil.copytree(examples.parents[1] / arguments[1], tmp_path / arguments[2])
            elif command.startswith("tesela build"):
                builds.append(shell(program, *arguments))
            elif "spacy download" not in command:
                shell(program, *arguments)

    first, second = builds
    assert all(line in first for line in shown.splitlines()), first
    assert "analyser: unchanged" in second
    assert "network: unchanged" in second
    assert "knowledge: building" in second

    shutil.rmtree(tmp_path / "tesela-de")
    (tmp_path / "new.txt").write_text(
        "Die Katze schläft in Hamburg. Herr Kowalski trinkt Tee. Er hat ein Lieferfahrzeug.",
        "utf-8",
    )
    record = json.loads(shell("tesela", "annotate", "new.txt", "--lang", "de", "--format", "jsonl"))
    types = {record["text"][span["start"] : span["end"]]: span["label"] for span in record["types"]}
    assert (types["Katze"], types["Kowalski"], types["Tee"]) == ("Animal", "Human", "Beverage")
    assert types["Lieferfahrzeug"] == "Vehicle"
    assert len(record["segments"]) == 1
