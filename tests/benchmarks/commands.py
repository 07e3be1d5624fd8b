"""Time every command, reader and writer on a small input and on one ten times larger.

    python tests/benchmarks/commands.py DATA [--words 50000] [--only REGEX] [--clock cpu]

Each measurement is a new process with one thread. A command's time includes its start-up; a
reader's or a writer's is its own work alone. Memory is the peak of the largest process.
The annotated inputs come from the `write` rows, `domains` needs `learn`, and two rows of
`patterns` need `index`: keep them in --only.
"""

import argparse
import csv
import json
import lzma
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from documents import write_documents

PLUGIN = Path(__file__).parents[2] / "plugins" / "tesela_es"
TESELA = [sys.executable, "-m", "tesela"]
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"), "1")
WRITERS = {
    "terminal": "txt",
    "jsonl": "jsonl",
    "csv": "csv",
    "conllu": "conllu",
    "vertical": "vert",
    "docbin": "spacy",
    "html": "html",
}
READERS = {
    "text": "text",
    "markdown": "markdown",
    "jsonl": "in.jsonl",
    "csv": "in.csv",
    "tsv": "in.tsv",
    **{name: f"in.{name}" for name in ("html", "docx", "pdf", "srt", "vtt")},
    "annotated jsonl": "out.jsonl",
    "conllu": "out.conllu",
    "vertical": "out.vert",
    "docbin": "out.spacy",
}
COMMANDS = {
    "annotate": "annotate in.jsonl -l es -o one.jsonl",
    "annotate --workers 2": "annotate in.jsonl -l es -o two.jsonl --workers 2",
    "annotate, short texts": "annotate sentences.jsonl -l es -o short.jsonl",
    "annotate --max-tokens": "annotate in.jsonl -l es --max-tokens 128 -o pieces.jsonl",
    "annotate, one PDF": "annotate in.pdf -l es -o pdf.jsonl",
    "learn": "learn in.jsonl -l es --store store --date-column date",
    "domains": "domains --store store -o domains.html",
    "domains --since": "domains --store store --since last --corpus in.jsonl",
    "domains --topics": "domains --store store --topics 30 -o topics.csv",
    "domains, search": "domains elecciones --store store",
    "teach": "teach es.gold.jsonl -l es --ontology supersenses -o taught",
    "index": "index in.jsonl -l es -o index",
    "patterns, index": "patterns tener index",
    "patterns --top": "patterns --top 20 index -o top.xml",
    "patterns": "patterns tener in.jsonl -l es",
    "patterns, typed input": "patterns tener out.jsonl -l es",
    "build network": "build network in.jsonl -l es -o network",
    "build knowledge": "build knowledge leads.jsonl -l es -o knowledge",
    "build pack": "build pack recipe.yaml --cache cache --only network --only knowledge",
    "evaluate": "evaluate types es.gold.jsonl",
    "run": "run experiment.yaml",
}
EXPERIMENT = """
title: Two presets
task: types
datasets: {gold: {path: es.gold.jsonl}}
grid: {setting: {default: {preset: default}, paper: {preset: paper}}}
"""
RECIPE = """
language: es
sources:
  corpus: {files: [in.jsonl], credit: "", licence: ""}
  leads: {files: [leads.jsonl], credit: "", licence: ""}
"""


def rows_of(path, words):
    """The first rows of a file, up to this many words."""
    rows = []
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            rows.append(json.loads(line))
            words -= len(rows[-1]["text"].split())
            if words <= 0:
                break
    return rows


def prepare(folder, data, words):
    """Write the inputs, and return the number of words in the corpus."""
    articles = rows_of(data / "corpus/es.wikipedia-1.jsonl.xz", words)
    articles = [row | {"date": f"2026-03-{n % 5 + 1:02}"} for n, row in enumerate(articles)]
    sentences = [s for row in articles for s in re.split(r"(?<=\.)\s+", row["text"])]
    files = {
        "in.jsonl": articles,
        "sentences.jsonl": [{"text": sentence} for sentence in sentences],
        "leads.jsonl": rows_of(data / "encyclopedia/es.leads.jsonl.xz", words),
        "es.gold.jsonl": rows_of(data / "types/es.ancora.train.jsonl.xz", words),
    }
    for name in ("text", "markdown"):
        (folder / name).mkdir(parents=True)
    for name, rows in files.items():
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        (folder / name).write_text("".join(lines), "utf-8")
    for name, dialect in (("in.csv", "excel"), ("in.tsv", "excel-tab")):
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            table = [("title", "text"), *((row["title"], row["text"]) for row in articles)]
            csv.writer(file, dialect).writerows(table)
    for number, row in enumerate(articles):
        (folder / f"text/{number}.txt").write_text(row["text"], "utf-8")
        markdown = f"# {row['title']}\n{row['text']}".replace("\n", "\n\n")
        (folder / f"markdown/{number}.md").write_text(markdown, "utf-8")
    write_documents(folder, articles)
    (folder / "recipe.yaml").write_text(RECIPE)
    shutil.copytree(PLUGIN / "rules", folder / "rules")
    shutil.copytree(PLUGIN / "pack", folder / "pack")
    (folder / "experiment.yaml").write_text(EXPERIMENT)
    (folder / "sentence.txt").write_text("El perro ladra en Madrid.")
    return sum(len(row["text"].split()) for row in articles)


def measure(command, folder, clock):
    """The seconds and the megabytes of a process, and what it printed."""
    with (folder / "stdout").open("wb") as output, (folder / "stderr").open("wb") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, stdout=output, stderr=errors, env=os.environ | ONE_THREAD
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        wall = time.perf_counter() - start
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{(folder / 'stderr').read_text()}")
    seconds = wall if clock == "wall" else usage.ru_utime + usage.ru_stime
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def inside(job, name=None):
    """Do one job in this process, and print the CPU seconds of the part that is measured."""
    import tesela
    from tesela.corpus import read_corpus
    from tesela.corpus.writing import choose_writer
    from tesela.parallel import PipelineSpec, map_docs

    if job == "pipe":
        with Path("in.jsonl").open(encoding="utf-8") as lines:
            sum(1 for _ in tesela.load("es").pipe(json.loads(line)["text"] for line in lines))
        return
    if job == "split":
        split(name, [record.text for record in read_corpus("in.jsonl")])
        return
    if job == "read":
        next(read_corpus("sentence.txt"))  # Imports are not the reader's work.
        start = time.process_time()
        sum(1 for _ in read_corpus(name))
        print(time.process_time() - start)
        return
    writer, spec, spent = choose_writer(name, None), PipelineSpec("es"), [0.0]

    def encode(nlp, docs):
        spent[0] -= time.process_time()
        part = writer.encode(nlp, docs)
        spent[0] += time.process_time()
        return part

    def parts():
        spent[0] += time.process_time()
        for part in map_docs(encode, read_corpus("in.jsonl"), spec):
            spent[0] -= time.process_time()
            yield part
            spent[0] += time.process_time()
        spent[0] -= time.process_time()

    nlp = spec.load()
    with Path(f"out.{WRITERS[name]}").open("wb") as file:
        spent[0] -= time.process_time()
        writer.write(nlp, parts(), file)
    print(spent[0] + time.process_time())


def split(interface, texts):
    if interface == "LangChain":
        from tesela.splitting.langchain import TeselaTextSplitter

        TeselaTextSplitter("es", chunk_size=1000, length_function=len).create_documents(texts)
    elif interface == "LlamaIndex":
        from llama_index.core import Document

        from tesela.splitting.llamaindex import TeselaNodeParser

        parser = TeselaNodeParser(lang="es", chunk_size=1000, count=len)
        parser.get_nodes_from_documents([Document(text=text) for text in texts])
    else:
        from tesela import Splitter

        list(map(Splitter("es", max_tokens=1000, count=len), texts))


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--words", type=int, default=50_000, help="of the small input")
    parser.add_argument("--only", default="", help="a pattern for the names of the rows")
    parser.add_argument("--clock", choices=["wall", "cpu"], default="wall")
    options = parser.parse_args()
    myself = [sys.executable, str(Path(__file__).absolute()), "--inside"]
    jobs = {f"write {name}": [*myself, "write", name] for name in WRITERS}
    jobs |= {f"read {name}": [*myself, "read", path] for name, path in READERS.items()}
    jobs |= {"nlp.pipe": [*myself, "pipe"]}
    jobs |= {name: [*myself, "split", name] for name in ("Splitter", "LangChain", "LlamaIndex")}
    jobs |= {name: [*TESELA, *command.split()] for name, command in COMMANDS.items()}
    with TemporaryDirectory() as scratch:
        folders = [Path(scratch, size) for size in ("small", "large")]
        sizes = zip(folders, (options.words, 10 * options.words), strict=True)
        words = [prepare(folder, options.data, size) for folder, size in sizes]
        print(f"| | {words[0]:,} words: s | MB | {words[1]:,} words: s | MB | µs a further word |")
        print("|---|" + "--:|" * 5)
        large = {}
        for name, command in jobs.items():
            if re.search(options.only, name):
                results = []
                for folder in folders:
                    seconds, peak = measure(command, folder, options.clock)
                    if name.startswith(("read", "write")):
                        seconds = float((folder / "stdout").read_text())
                    results.append((seconds, peak))
                large[name] = results[1][0]
                further = (results[1][0] - results[0][0]) / (words[1] - words[0]) * 1e6
                cells = " | ".join(f"{seconds:.2f} | {peak:.0f}" for seconds, peak in results)
                print(f"| {name} | {cells} | {further:.2f} |", flush=True)
        print()
        for name, base in (("annotate", "nlp.pipe"), ("annotate --workers 2", "annotate")):
            if {name, base} <= large.keys():
                print(f"- {name}: {large[base] / large[name]:.2f} times the rate of {base}")
        if re.search(options.only, "start-up"):
            start_up(folders[0], options.clock)


def start_up(folder, clock):
    """The commands whose time has nothing to do with a corpus: the best of three runs."""
    commands = {
        "import spacy": [sys.executable, "-c", "import spacy"],
        "tesela --help": [*TESELA, "--help"],
        "tesela plugins": [*TESELA, "plugins"],
        "tesela new-plugin": [*TESELA, "new-plugin", "{}", "--language", "de"],
        "tesela annotate, one sentence": [*TESELA, "annotate", "sentence.txt", "-l", "es"],
        "tesela explain, one sentence": [*TESELA, "explain", "El perro ladra.", "-l", "es"],
    }
    for name, command in commands.items():
        runs = ([word.format(f"plugin{n}") for word in command] for n in range(3))
        seconds, peak = min(measure(run, folder, clock) for run in runs)
        print(f"- {name}: {seconds:.2f} s, {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    inside(*sys.argv[2:]) if sys.argv[1:2] == ["--inside"] else main()
