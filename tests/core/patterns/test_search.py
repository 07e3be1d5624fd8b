import csv
import json
from dataclasses import replace

import pytest
from lxml import html

from tesela.corpus import Record, read_corpus
from tesela.errors import ConfigError
from tesela.matching.classifier import first_word
from tesela.parallel import PipelineSpec, annotate_corpus
from tesela.patterns import find_patterns, search_corpus, write_entry
from tesela.patterns.output import as_text
from tesela.patterns.sieve import Sieve

SPEC = PipelineSpec("es")


@pytest.fixture(scope="module")
def records(examples):
    return list(read_corpus([examples / "bordar.txt"]))


@pytest.fixture(scope="module")
def entry(records):
    return search_corpus("bordar", records, SPEC)


def test_the_sample_has_both_senses(entry):
    texts = [pattern.text for pattern in entry.patterns[:2]]
    assert texts == ["[[Human]] bordar [[Garment]]", "[[Human]] bordar [[Performance]]"]
    assert sum(pattern.count for pattern in entry.listed) == entry.count


@pytest.mark.parametrize("extension", ["jsonl", "conllu", "vert", "spacy"])
def test_annotated_output_gives_the_same_patterns(records, entry, tmp_path, extension):
    path = tmp_path / f"typed.{extension}"
    annotate_corpus(records, SPEC, path)
    again = search_corpus("bordar", read_corpus([path]), SPEC)
    assert [(p.text, p.count, p.slots) for p in again.listed] == [
        (p.text, p.count, p.slots) for p in entry.listed
    ]


def test_given_types_are_not_typed_again():
    spans = [{"start": 0, "end": 3, "label": "Dog"}, {"start": 14, "end": 20, "label": "Wind"}]
    record = Record("a", "Ana bordó una camisa.", spans={"types": spans})
    assert search_corpus("bordar", [record], SPEC).patterns[0].text == "[[Dog]] bordar [[Wind]]"


def test_workers_and_order_do_not_matter(records, monkeypatch):
    monkeypatch.setattr("tesela.parallel.docs.SHARD_RECORDS", 3)
    sentences = records[0].text.split(". ")
    many = [Record(str(index), text) for index, text in enumerate(sentences)]
    alone = search_corpus("bordar", many, SPEC, lines=2)
    assert search_corpus("bordar", many[::-1], SPEC, lines=2, workers=2) == alone


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
def test_the_sieve_keeps_every_form_that_the_analyser_finds(typed, examples, lang):
    doc = typed((examples / f"{lang}.txt").read_text("utf-8"), lang)
    verbs = [token for token in doc if token.pos_ == "VERB"]
    changed = sorted(verbs, key=lambda token: token.text[:3].lower() == token.lemma_[:3])
    nlp = PipelineSpec(lang, components=()).load()
    for token in changed[:3]:
        sieve = Sieve.of(first_word(token.lemma_), nlp)
        assert sieve(Record("a", f"({token.text.upper()})"))
        assert not sieve(Record("a", f"xx{token.text} zzz"))


@pytest.mark.parametrize(
    ("verb", "hint"), [("bordó", "Did you mean 'bordar'?"), ("ser", "auxiliary"), ("nadar", "")]
)
def test_a_verb_that_is_not_found(records, verb, hint):
    entry = search_corpus(verb, records, SPEC)
    assert (entry.count, entry.listed) == (0, ())
    assert "No occurrence" in as_text(entry) and hint in as_text(entry)


@pytest.mark.parametrize("options", [{"verb": "dar a luz"}, {"verb": "dar", "min_share": 2}])
def test_bad_arguments(options):
    with pytest.raises(ConfigError):
        search_corpus(records=[], spec=SPEC, **options)


@pytest.fixture(scope="module")
def hostile(typed):
    doc = typed("=1+1 <b>y</b> \x1b[2J la abuela bordó una camisa <script>x()</script>.")
    doc._.tesela_id = "=A1"
    return find_patterns("bordar", [doc])


def test_text_stays_text_in_every_format(hostile, tmp_path):
    for name in ("out.txt", "out.csv", "out.json", "out.html"):
        write_entry(hostile, tmp_path / name)
    assert "\x1b" not in (tmp_path / "out.txt").read_text("utf-8")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["id"], row["match"], row["count"]) == ("'=A1", "bordó", "1")
    assert row["left"].startswith("'=1+1") and row["object_words"] == "camisa"
    data = json.loads((tmp_path / "out.json").read_text("utf-8"))
    assert data["patterns"][0]["lines"][0]["left"].startswith("=1+1 <b>")
    page = html.parse(tmp_path / "out.html")
    data, _code = page.xpath("//script")
    assert "<script>x()</script>" in json.loads(data.text)["patterns"][0]["lines"][0]["right"]


def test_csv_keeps_a_pattern_that_has_no_lines(entry, tmp_path):
    bare = replace(entry, patterns=(replace(entry.patterns[0], lines=()),), other=None)
    write_entry(bare, tmp_path / "out", format="csv")
    assert len((tmp_path / "out").read_text("utf-8").splitlines()) == 2


def test_the_verbs_of_a_concordance_line_up(entry):
    rows = [row for row in as_text(entry, width=80).splitlines() if " bordó" in row]
    assert {row[36:40] for row in rows} == {"bord"}
    assert max(map(len, as_text(entry, width=80).splitlines())) <= 80


def test_the_command(cli, examples, entry):
    result = cli("patterns", "bordar", examples / "bordar.txt", "--lang", "es", "-f", "json")
    assert json.loads(result.stdout)["count"] == entry.count


def test_the_command_refuses_an_unknown_extension_and_an_input_as_output(cli, tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("Ana bordó.", "utf-8")
    result = cli("patterns", "bordar", path, "--lang", "es", "-o", tmp_path / "a.xlsx")
    assert result.returncode == 1 and ".csv" in result.stderr and "Traceback" not in result.stderr
    assert cli("patterns", "bordar", path, "--lang", "es", "-o", path).returncode == 1
    assert path.read_text("utf-8") == "Ana bordó."
