"""The page, in a browser, at the widths of a desktop and of a phone."""

import json
import time
from dataclasses import replace

import pytest

from tesela.patterns import Decisions, search_corpus, write_entry
from tesela.patterns.occurrences import Argument

pytest.importorskip("selenium")
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

GARMENT, PERFORMANCE = "[[Human]] bordar [[Garment]]", "[[Human]] bordar [[Performance]]"


class Page:
    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder

    def open(self, entry):
        write_entry(entry, self.folder / "page.html")
        self.browser.get((self.folder / "page.html").as_uri())

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def texts(self, selector):
        return [node.text for node in self.all(selector)]

    def find(self, id_):
        node = self.browser.find_element("id", id_)
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", node)
        return node

    def click(self, *ids):
        for id_ in ids:
            self.find(id_).click()

    def type(self, id_, text):
        self.find(id_).send_keys(Keys.CONTROL, "a")
        self.find(id_).send_keys(text)

    def pick(self, pattern, word):
        """Select the lines that have this object."""
        chip = f"words{pattern} object {word}"
        self.click(chip, f"all{pattern}", chip)

    def move(self, to):
        Select(self.find("target")).select_by_value(str(to))
        self.click("move")

    def counts(self):
        cells = self.texts("#overview td:is(:nth-child(2), :nth-child(3))")
        return dict(zip(cells[::2], cells[1::2], strict=True))

    def save(self, button="save"):
        path = self.folder / "bordar.entry.json"
        path.unlink(missing_ok=True)
        self.click(button)
        for _ in range(600):
            if path.exists() and path.stat().st_size:
                break
            time.sleep(0.05)
        return Decisions.load(path)

    def overflows(self):
        """Whether the page scrolls sideways, or a marked word is outside its line."""
        return self.browser.execute_script("""
            const root = document.documentElement;
            const marks = [...document.querySelectorAll(".line mark")];
            return root.scrollWidth > root.clientWidth || marks.some((mark) => {
              const own = mark.getBoundingClientRect();
              const line = mark.closest(".text").getBoundingClientRect();
              return !own.width || own.left < line.left - 1 || own.right > line.right + 1;
            });""")


@pytest.fixture(params=[1280, 390])
def page(request, browser, tmp_path):
    metrics = {"width": request.param, "height": 850, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    downloads = {"behavior": "allow", "downloadPath": str(tmp_path)}
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", downloads)
    yield (opened := Page(browser, tmp_path))
    overflows, log = opened.overflows(), browser.get_log("browser")
    requests = browser.execute_script("return performance.getEntriesByType('resource')")
    browser.execute_script("localStorage.clear()")
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert (overflows, log, requests) == (False, [], [])


@pytest.fixture(scope="module")
def entry(index):
    return index.patterns("bordar", lines=None, by="genre")


def with_lines(entry, lines, **fields):
    pattern = replace(entry.patterns[0], lines=tuple(lines), count=len(lines), **fields)
    return replace(entry, patterns=(pattern,), count=len(lines))


def line_of(entry, text, *arguments, **fields):
    """A line around `bordó`. An argument is a role and a word of the text."""
    left, verb, right = text.partition("bordó")
    found = tuple(
        Argument(role, word, None, text.index(word), text.index(word) + len(word))
        for role, word in arguments
    )
    fields |= {"left": left, "verb": verb, "right": right, "start": len(left), "key": text}
    return replace(entry.patterns[0].lines[0], arguments=found, **{"marks": ()} | fields)


def test_lines_wrap_and_no_argument_is_cut_off(page, entry):
    far, long = "que vivía muy lejos " * 8, "x" * 90
    text = f"😀 La abuela {far} bordó {far} una camisa con {long}"
    roles = ("subject", "abuela"), ("object", "camisa"), ("con", long)
    page.open(with_lines(entry, [line_of(entry, text, *roles)]))
    assert page.texts(".line mark") == ["abuela", "camisa", long]
    assert not page.overflows()


def test_word_lists_say_how_long_they_are_and_open(page, entry):
    words = [f"w{number:03}" for number in range(250)]
    lines = [line_of(entry, f"Ana bordó {word}", ("object", word)) for word in words]
    scores = {"object": {word: number / 20 for number, word in enumerate(words)}}
    page.open(replace(with_lines(entry, lines), log_dice=scores))
    assert page.find("words0 object").text == "All 250 words, with logDice"
    page.click("words0 object", "words0 object-more")
    assert len(page.all(".words td .chip")) == 250
    page.click("words0 object-logDice")
    assert page.texts(".words tr:nth-child(2) td")[:3] == ["w249", "1", "12.4"]


def test_fixed_words_and_infinitives_are_marked_as_the_key_says(page, entry):
    text = "Ana bordó el silencio a cabo para dormir"
    roles = ("subject", "Ana"), ("object", "silencio"), ("sequel", "dormir")
    line = line_of(entry, text, *roles, marks=(("fixed", 22, 28),))
    subject, noun, verb = line.arguments
    line = replace(line, arguments=(subject, noun._replace(form="el silencio"), verb))
    slots = tuple(replace(slot, lexical_set=("silencio",)) for slot in entry.patterns[0].slots)
    page.open(with_lines(entry, [line], slots=slots))
    key = {m.value_of_css_property("background-color"): m.text for m in page.all("#key mark")}
    marks = page.all(".line mark")
    assert {m.text: key[m.value_of_css_property("background-color")] for m in marks} == {
        "Ana": "subject",
        "el silencio": "fixed word",
        "a cabo": "fixed word",
        "dormir": "infinitive or clause",
    }
    page.all("#key summary")[0].click()
    assert len(key) == 6 and {"[[?]]", "{word}", "logDice"} <= set(page.texts("#key dt"))


def test_counts_are_split_by_a_field_and_filter_the_lines(page, entry):
    page.open(entry)
    chips = page.all("#p0 dd.plain .chip")
    assert [chip.text for chip in chips] == ["novel 4", "news 1"]
    chips[1].click()
    assert page.texts("#p0 .line mark.object") == ["chaleco"]


def test_editing_survives_a_reload_a_save_and_a_larger_corpus(page, entry, records, record, spec):
    page.open(entry)
    page.pick(0, "chaleco")
    page.move(1)
    page.pick(1, "chaleco")
    page.click("exploit")
    page.pick(0, "camisa")
    page.click("split")
    page.type("text3", "shirts <b>")
    page.type("implicature3", "adorns a shirt")
    page.browser.refresh()
    counts = {GARMENT: "2", PERFORMANCE: "4", "shirts <b>": "2"}
    assert page.counts() == counts and page.find("status").text.startswith("Unsaved")
    decisions = page.save()
    assert page.find("status").text == "Saved"

    # Without the line of `chaleco`, and with a new one. Nothing about the missing line is lost.
    other = [own for own in records if "chaleco" not in own.text]
    other.append(record("La monja bordó una camisa."))
    page.open(search_corpus("bordar", other, spec, lines=None, decisions=decisions))
    assert page.counts() == counts | {PERFORMANCE: "3", "shirts <b>": "3"}
    assert page.texts("#p2 .filters .chip") == ["moved 2", "new 1"]
    assert "chaleco" in page.texts("#p1 .absent")[0] and not page.all("#earlier:not([hidden])")
    last = search_corpus("bordar", records, spec, decisions=page.save())
    assert {pattern.text: str(pattern.count) for pattern in last.listed} == counts
    assert last.patterns[1].lines[-1].exploitation
    assert last.patterns[2].implicature == "adorns a shirt"


def test_merge_undo_and_redo(page, entry, index):
    page.open(entry)
    page.click("edit1")
    page.type("implicature1", "does well")
    page.click("merge1")
    assert (page.counts(), page.texts(".implicature")) == ({GARMENT: "8"}, ["does well"])
    assert "actuación 2" in page.texts("#p0 dd .chip")
    page.browser.refresh()
    keys = ActionChains(page.browser).key_down(Keys.CONTROL).send_keys("zz").key_up(Keys.CONTROL)
    keys.perform()
    assert page.counts() == {GARMENT: "5", PERFORMANCE: "3"} and not page.find("undo").is_enabled()
    page.click("redo", "redo")
    assert [p.count for p in index.patterns("bordar", decisions=page.save()).listed] == [8]


def test_unsaved_work_outlives_its_page(page, entry, index, records, spec):
    page.open(entry)
    page.pick(0, "falda")
    page.move(2)
    page.open(search_corpus("bordar", records[:2], spec, lines=None))
    rescued = page.save("rescue")
    assert [p.count for p in index.patterns("bordar", decisions=rescued).listed] == [4, 3, 1]
    page.open(search_corpus("bordar", records[:2], spec, lines=None, decisions=rescued))
    assert len(page.all(".line")) == 2 and not page.all("#earlier:not([hidden])")
    assert index.patterns("bordar", decisions=page.save()).other.count == 1


def test_a_browser_that_keeps_nothing_says_so(page, entry):
    page.open(entry)
    page.browser.execute_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.click("all0", "exploit")
    assert "save now" in page.find("status").text
    page.save()


def test_a_sample_has_true_counts_and_is_not_for_editing(page, index):
    page.open(index.patterns("bordar", lines=1, by="genre"))
    assert page.counts() == {GARMENT: "5", PERFORMANCE: "3"}
    assert {"camisa 2", "novel 4"} <= set(page.texts("#p0 .chip"))
    assert not page.all(".line input, #tools:not([hidden])")
    page.open(index.noun("camisa", lines=1))
    assert page.texts("#p0 dt") == ["object of"] and "bordar 2" in page.texts("#p0 .chip")
    page.open(index.concordance(type="Garment"))
    assert len(page.all(".line")) == 8
    page.open(index.patterns("nadar"))
    assert page.find("summary").text == "No occurrence as a verb."


def test_text_stays_text(page, entry):
    markup = "</script><!--<script><img id=made src=x>"
    roles = ("object", "__proto__"), ("subject", markup)
    line = line_of(entry, f"{markup} bordó __proto__", *roles, id=markup, value=markup)
    page.open(with_lines(entry, [line], text=markup, implicature=markup))
    page.click("edit0", "words0 object")
    assert page.texts(".line mark") == [markup, "__proto__"] and not page.all("#made")
    page.save()
    saved = json.loads((page.folder / "bordar.entry.json").read_bytes())
    assert saved["patterns"][0]["text"] == markup


@pytest.fixture(scope="module")
def large(entry):
    words = [f"w{number % 5000}" for number in range(50_000)]
    lines = [line_of(entry, f"{n} bordó {w}", ("object", w)) for n, w in enumerate(words)]
    return with_lines(entry, lines)


def test_fifty_thousand_lines_can_be_searched_and_moved(page, large):
    page.open(large)
    assert len(page.all("main *")) < 500
    page.type("search0", "w49")
    assert page.find("all0").text == "Select these 1,110"
    page.click("all0", "split")
    page.click("all2")
    page.move(1)
    page.browser.refresh()
    assert list(page.counts().values()) == ["48,890", "0", "1,110"]
    assert "kept in this browser" in page.find("status").text
