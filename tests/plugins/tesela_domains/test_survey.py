"""Five days of news, from the command to the page."""

import csv
import json
import random
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tesela.cli.main import make_app
from tesela.corpus import read_corpus
from tesela.errors import ConfigError, InputError, TeselaError
from tesela_domains.folder import open_domains
from tesela_domains.survey import Survey

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "stores" / "domains-1.npz"
VOLCANO = "volcán lava erupción ceniza cráter colada magma evacuación"
DAYS = {
    "football": [12, 12, 12, 12, 12],
    "flu": [2, 3, 2, 3, 22],
    "banks": [20, 20, 20, 20, 1],
    "cooking": [6, 6, 6, 6, 6],
    VOLCANO: [0, 0, 0, 0, 5],
}
MARKUP = "</script><img src=x onerror=alert(1)>"


def run(*arguments):
    arguments = [str(argument) for argument in arguments]
    return CliRunner().invoke(make_app(arguments), arguments, catch_exceptions=False)


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows([("id", "Fecha", "title", "text"), *rows])
    return path


@pytest.fixture(scope="module")
def news(about, tmp_path_factory):
    """A folder with a file for each day, and the store learned from them."""
    folder = tmp_path_factory.mktemp("news")
    for day in range(5):
        rows = [
            (
                f"{topic[:4]}-{day}-{n}",
                f"{4 + day} de marzo de 2024",
                MARKUP,
                f"=El {text.replace(' ', ' y el ')}.",
            )
            for topic, counts in DAYS.items()
            for n, text in enumerate(about(topic, counts[day], day))
        ]
        write_csv(folder / f"{day}.csv", rows)
    run(
        "learn", folder / "*.csv", "-l", "es", "--store", folder / "store", "--date-column", "fecha"
    )
    return folder


@pytest.fixture(scope="module")
def ids(news):
    domains = open_domains(news / "store")
    return {word: domains.search(word)[0].id for word in ("gol", "gripe", "banco", "volcán")}


def test_what_is_new_rising_and_fading(news, ids):
    survey = Survey(news / "store", since="8 de marzo de 2024")
    found = [(change.topic.id, change.trend, change.items) for change in survey.changes]
    assert found == [
        (ids["volcán"], "new", 5),
        (ids["gripe"], "rising", 22),
        (ids["banco"], "fading", 1),
    ]
    assert survey.compared[ids["gol"]].expected == pytest.approx(48 * 46 / 162)
    lines = run("domains", "--store", news / "store", "--since", "last").stdout.splitlines()
    assert lines == survey.lines()
    assert lines[0] == "2024-03-08: 46 items, compared with 162 of 2024-03-04 to 2024-03-07."
    assert lines[2] == "New" and lines[3].split()[:4] == [ids["volcán"], "5", "items,", "0.0"]


def test_an_ordinary_day_has_no_changes(news):
    survey = Survey(news / "store", since="2024-03-07", until=date(2024, 3, 7))
    assert not survey.changes
    assert "Nothing is new, rising or fading by more than chance." in survey.lines()


def test_narrowing_the_question_changes_no_verdict(news, ids):
    whole = Survey(news / "store", since="last").compared[ids["gripe"]]
    for what in ("vacunas", ids["gripe"], whole.topic.theme):
        survey = Survey(news / "store", what, since="last")
        assert survey.compared[ids["gripe"]].q == whole.q and survey.lines()


def test_topics_of_a_cut_are_listed_and_compared(news):
    lines = run("domains", "--store", news / "store", "--topics", 3).stdout.splitlines()
    assert lines[2] == "3 topics"
    assert [line.split()[0] for line in lines[3:]] == list(open_domains(news / "store").cut(3))
    assert "the most that it has" in Survey(news / "store", topics=99).lines()[2]
    assert len(Survey(news / "store", topics=99, since="last").changes) == 3


def test_more_of_an_old_subject_is_never_new(new_learner, make_doc, about):
    learner = new_learner()
    for day, count in enumerate(DAYS["flu"], 1):
        texts = about("flu", count, day) + about("banks", 30, day)
        docs = [make_doc(text.replace(" ", " , ")) for text in texts]  # No chance phrases.
        learner.learn(docs, dates=[date(2024, 3, day)] * len(docs))
    assert {change.trend for change in Survey(learner.domains, "gripe", since="last").changes} == {
        "rising"
    }


def test_a_long_document_is_one_item(new_learner, corpus, make_doc, about):
    learner = new_learner()
    for day in range(1, 6):
        docs = corpus("flu", "banks", seed=day) + [make_doc(*about(VOLCANO, 9))] * (day == 5)
        learner.learn(docs, dates=[f"2024-03-0{day}"] * len(docs))
    survey = Survey(learner.domains, "volcán", since="last")
    assert [change.items for change in survey.compared.values()] == [1] and not survey.changes


def test_a_story_of_five_in_a_day_of_600(new_learner, make_doc, about):
    syllables = [a + b for a in "bcdfglmnprst" for b in "aeiou"]
    stems = [a + b for a in syllables for b in syllables][:900]
    subjects = [" ".join(f"{stem}z{end}" for end in syllables[:8]) for stem in stems]
    choose, learner, alarms = random.Random(0), new_learner(), 0
    weights = [1 / rank for rank in range(3, len(subjects) + 3)]
    for day in range(1, 9):
        texts = [
            about(each, 1, choose.random())[0] for each in choose.choices(subjects, weights, k=600)
        ]
        texts[:5] = about(VOLCANO, 5) if day == 5 else texts[:5]
        learner.learn(map(make_doc, texts), dates=[date(2024, 3, day)] * 600)
        changes = Survey(learner.domains, since="last").changes if day > 1 else []
        if day == 5:
            assert any("volcán" in change.topic.words for change in changes[:3])
        else:
            alarms += len(changes)
    assert alarms <= 1


def test_passages_are_quoted_wherever_their_texts_now_are(news, ids):
    texts = {record.id: record.text for record in read_corpus([news / "*.csv"])}
    for corpus in (news / "*.csv", dict(enumerate(texts.values())), read_corpus([news / "*.csv"])):
        (record,) = Survey(news / "store", ids["gol"], corpus=corpus).records()
        assert len(record["typical"]) == 3
        assert {each["date"] for each in record["latest"]} == {"2024-03-08"}
        for each in record["typical"] + record["latest"]:
            assert each["text"] == texts[each["document"]][each["start"] : each["end"]]


@pytest.mark.parametrize("edit", [lambda text: f"  {text}", lambda text: text.replace("y", "o")])
def test_a_changed_text_is_not_quoted(news, ids, tmp_path, edit):
    rows = [(each.id, "", "", edit(each.text)) for each in read_corpus([news / "4.csv"])]
    edited = write_csv(tmp_path / "edited.csv", rows)
    result = run("domains", ids["volcán"], "--store", news / "store", "--corpus", edited)
    assert "changed since learning" in result.stdout and "“" not in result.stdout
    assert "Not quoted: 3 documents changed since learning." in result.stderr
    result = run("domains", ids["volcán"], "--store", news / "store", "--corpus", news / "0.csv")
    assert "not in the corpus" in result.stdout


def test_the_corpus_may_be_several_files_and_is_never_overwritten(news):
    files = sorted(news.glob("*.csv"))
    result = run("domains", "--store", news / "store", "goles", "--corpus", *files)
    assert result.stdout.startswith("1 domain found") and "“=El " in result.stdout
    assert "[gol]" in result.stdout and "Not quoted" not in result.stderr
    with pytest.raises(TeselaError):
        run("domains", "--store", news / "store", "--corpus", *files, "-o", files[1])
    with pytest.raises(TeselaError):
        Survey(news / "store", corpus=files).write(files[1])


@pytest.mark.parametrize(("table", "rows"), [("topics", 5), ("days", 21), ("segments", 46)])
def test_tables_agree_in_csv_jsonl_and_pandas(news, tmp_path, table, rows):
    pandas = pytest.importorskip("pandas")
    for name in ("out.csv", "out.jsonl"):
        run(
            "domains",
            "--store",
            news / "store",
            "--since",
            "last",
            "--table",
            table,
            "-o",
            tmp_path / name,
        )
    frame = Survey(news / "store", since="last").to_pandas(table)
    written = pandas.read_csv(tmp_path / "out.csv")
    records = [
        json.loads(line) for line in (tmp_path / "out.jsonl").read_text("utf-8").splitlines()
    ]
    assert len(frame) == rows and list(frame) == list(written)
    assert list(frame.title) == list(written.title) == [record["title"] for record in records]
    assert frame["last" if table == "topics" else "date"].max() == pandas.Timestamp("2024-03-08")
    assert list(Survey(news / "store", "nube", since="last").to_pandas(table)) == list(frame)


def test_a_quoted_text_is_no_formula(news, tmp_path):
    Survey(news / "store", corpus=news / "*.csv").write(tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert all(row["typical_text"].startswith("'=El") for row in csv.DictReader(file))


def test_a_themes_name_shows_everywhere(news, ids, tmp_path):
    store = shutil.copytree(news / "store", tmp_path / "store")
    theme = open_domains(store)[ids["gripe"]].theme
    run("domains", theme, "--name", "Sanidad", "--store", store)
    run("domains", ids["gripe"], "--name", "Epidemias", "--store", store)
    shown = [run("domains", "--store", store, *more).stdout for more in ((), [ids["gripe"]])]
    for suffix in ("csv", "jsonl", "html"):
        run("domains", "--store", store, "-o", tmp_path / f"topics.{suffix}")
    for suffix in (formats := ("csv", "jsonl", "vert", "html")):
        run(
            "annotate", news / "0.csv", "-l", "es", "--store", store, "-o", tmp_path / f"a.{suffix}"
        )
    assert "words+domain_name+theme_name" in next(tmp_path.glob("a.*conf*")).read_text("utf-8")
    written = [*tmp_path.glob("topics.*"), *(tmp_path / f"a.{suffix}" for suffix in formats)]
    for text in shown + [path.read_text("utf-8") for path in written]:
        assert "Sanidad" in text and "Epidemias" in text
    assert ids["gripe"] in Survey(store, "sanidad").matches


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--since", "2025-01-01"], "Nothing is dated since 2025-01-01.*2024-03-04 to 2024-03-08"),
        (["--since", "2024-03-04"], "Nothing is dated before"),
        (["--since", "08/03/2024"], "--date-order dmy"),
        (["--since", "soon"], "not a date"),
        (["--until", "2024-03-06"], "Give both"),
        (["--topics", "2", "--themes"], "not both"),
        (["--fdr", "5"], "a share"),
        (["--table", "days"], "Say where"),
        (["--table", "day", "-o", "never.csv"], "Did you mean 'days'"),
    ],
)
def test_mistakes_are_explained(news, arguments, message):
    with pytest.raises(TeselaError, match=message):
        run("domains", "--store", news / "store", *arguments)


def test_doubtful_dates_stop_learning_and_a_bad_one_costs_its_row(about, tmp_path):
    def learn(dates, *more):
        rows = [
            (n, day, "", about("flu", 1, n)[0].replace(" ", " y el "))
            for n, day in enumerate(dates)
        ]
        file = write_csv(tmp_path / "in.csv", rows)
        run("learn", file, "-l", "es", "--store", tmp_path / "s", "--date-column", "fecha", *more)

    with pytest.raises(InputError, match=r"in\.csv: the date '03/04/2024' could be"):
        learn(["03/04/2024"])
    assert not (tmp_path / "s" / "domains.npz").exists()
    with pytest.raises(InputError, match="1 of the records"):
        learn(["03/04/2024", "ayer", ""], "--date-order", "mdy")
    assert "2 documents, dated 2024-03-04 (1 with no date)" in Survey(tmp_path / "s").lines()[0]


def test_a_format_1_store_lists_searches_and_has_no_dates():
    survey = Survey(FORMAT_1)
    domain = survey.found[0]
    assert domain.title in "\n".join(survey.lines())
    assert Survey(FORMAT_1, domain.words[0]).found[0].id == domain.id
    assert "characters" in Survey(FORMAT_1, domain.id).lines()[-1]
    assert all(Survey(FORMAT_1, topics=2).records(table) for table in ("topics", "segments"))
    with pytest.raises(ConfigError, match="no dates"):
        Survey(FORMAT_1, since="last")


def test_texts_without_checksums_are_known_by_id_and_words(pipeline, new_learner):
    text = "La gripe llena el hospital.[1] El médico pide la vacuna en https://example.org/gripe."
    learner = new_learner()
    learner.learn(pipeline("es").pipe([text]))
    ledger = learner.memory.ledger
    learner.memory.ledger = replace(ledger, checksums=0 * ledger.checksums)
    for given, status in (
        (text, "quoted"),
        (f"  {text}", "changed"),
        (text.replace("pide", "pone"), "changed"),
    ):
        (record,) = Survey(learner.domains, corpus={"0": given}).records()
        assert record["typical"][0]["status"] == status


@pytest.fixture
def phone(browser, tmp_path):
    """Opens a survey's page 360 pixels wide, and gives a function that finds its elements."""

    def open_page(survey):
        survey.write(tmp_path / "page.html")
        browser.get((tmp_path / "page.html").as_uri())
        return lambda selector: browser.find_elements("css selector", selector)

    size = {"width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    yield open_page
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert not browser.get_log("browser")


def fits(browser):
    return browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def test_the_page_draws_changes_with_axes_on_a_phone(browser, phone, news, ids):
    find = phone(Survey(news / "store", since="last", corpus=news / "*.csv"))
    (tile,) = find(".new .tile")
    assert tile.get_attribute("data-id") == ids["volcán"] and MARKUP in tile.text
    assert [each.text for each in find(".new .x")] == ["2024-03-04", "2024-03-06", "2024-03-08"]
    assert [each.text for each in find(".rising .y")] == ["0", "20", "40"]
    heights = [each.rect["height"] for each in find(".rising .items")]
    assert [round(22 * height / heights[-1]) for height in heights] == DAYS["flu"]
    assert fits(browser) and not find("img")


def test_the_page_marks_matches_and_comes_back(browser, phone, news, ids):
    find = phone(Survey(news / "store", corpus=news / "*.csv"))
    find("#search")[0].send_keys("los GOLES")
    assert {each.text for each in find("mark")} - {""} == {"gol"}
    find(".domains-found a")[0].click()
    browser.implicitly_wait(5)  # The address changes first, and then the view.
    try:
        assert ids["gol"] in find(".alone h2")[0].text and fits(browser)
        browser.back()
        assert find(".domains-found .row")[0].get_attribute("data-id") == ids["gol"]
        browser.get("about:blank")
        browser.back()
        assert find("mark") and find("#search")[0].get_property("value") == "los GOLES"
        browser.back()
        assert find(".groups .tile") and not find("#search")[0].get_property("value")
    finally:
        browser.implicitly_wait(0)


@pytest.mark.parametrize("source", ["news", "es", "en", "fr", "format 1"])
def test_the_page_ranks_as_the_command_does(browser, phone, news, source):
    stores = {"news": news / "store", "format 1": FORMAT_1}
    domains = open_domains(stores[source]) if source in stores else open_domains(lang=source)
    find = phone(Survey(domains))
    assert fits(browser) and (source not in stores or find(".chart .items"))
    choose, nodes = random.Random(0), domains.largest()
    queries = ["elecciones", "goles de la liga", "d1", "T1", "ŒUVRES", "the", "co", "constructor"]
    for node in choose.choices(nodes, k=8):
        word, other = choose.choices(node.words, k=2)
        queries += [f"{word}s", f"{word.upper()}, {other[:3]}", node.title]
    script = """return arguments[0].map((query) => rank(data.domains, query, data.matcher)
        .map((hit) => [hit.entry.id, [...hit.words].sort()]))"""
    for query, ranked in zip(queries, browser.execute_script(script, queries), strict=True):
        matches = Survey(domains, search=query).matches
        assert ranked == [[label, sorted(words)] for label, words in matches.items()], query
    find("#search")[0].send_keys(nodes[0].words[0][:2])
    shown = [each.get_attribute("data-id") for each in find(".domains-found .row")]
    assert (
        shown and shown == [each.id for each in domains.search(nodes[0].words[0][:2])][: len(shown)]
    )
