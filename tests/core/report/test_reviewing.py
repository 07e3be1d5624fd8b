"""Stepping, filtering and correcting, in a browser at the width of a desktop and of a phone."""

import json

import pytest
from spacy.tokens import Doc, Span

import tesela
from tesela.report import show
from tesela_voter.teaching import teach

pytest.importorskip("selenium")
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

ON_TOP = """
const box = arguments[0].getClientRects()[0];
const found = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
return arguments[0].contains(found);
"""


@pytest.fixture
def press(browser):
    def send(*keys):
        ActionChains(browser).send_keys(*keys).perform()
        return browser.switch_to.active_element

    return send


@pytest.fixture
def seen(browser):
    """Waits until an element is on the screen, with nothing over it."""
    return lambda element: WebDriverWait(browser, 20, 0.05).until(
        lambda _: browser.execute_script(ON_TOP, element)
    )


@pytest.fixture
def long_doc(blank):
    """Forty segments with six nouns each, of which the later are less certain."""
    words = [word for at in range(240) for word in (f"w{at}", *["relleno"] * 24)]
    doc = Doc(blank.vocab, words=words)
    doc.spans["segments"] = [Span(doc, at, at + 150, "d1") for at in range(0, len(doc), 150)]
    doc.spans["types"] = [Span(doc, at, at + 1, "Dog") for at in range(0, len(doc), 25)]
    for at, span in enumerate(doc.spans["types"]):
        span._.tesela_confidence = 1 - at / 250
    doc._.tesela_cohesion = {"offsets": [0, len(doc.text)], "values": [0, 1]}
    return doc


def test_counts_follow_the_domain_filter(visit, html_of, doc):
    find = visit(html_of(doc))
    assert find("#domain optgroup[label=Ocio] option").text == "Paseos (1)"
    assert find("#legend [value=Eventuality]").text == "Eventuality 1"
    Select(find("#domain")).select_by_value("d1")
    assert find("#summary").text == "1 document · 1 segment · 1 domain · 4 nouns"
    assert "Eventuality" not in find("#legend").text + find("#type").text
    assert find("#position").text == "4 nouns"


def test_stepping_starts_where_the_reader_is_and_stays_in_reach(
    browser, visit, html_of, long_doc, press, seen
):
    find = visit(html_of(long_doc))
    browser.execute_script("document.querySelectorAll('.segment')[20].scrollIntoView()")
    seen(find("#next"))
    find("#next").click()
    assert (browser.switch_to.active_element.text, find("#position").text) == ("w120", "121 of 240")
    assert press("nnp").text == "w121"
    browser.execute_script("arguments[0].focus()", find("#next"))
    assert press(Keys.ENTER, Keys.ENTER, Keys.SPACE) == find("#next")
    assert find("#position").text == "125 of 240"
    for part in ("mark[aria-describedby]", "#note h3", "#search", "#next", "#position"):
        seen(find(part))
    browser.execute_script("scrollTo(0, 0)")
    assert press("n").text == "w0"


def test_the_least_certain_come_first_and_a_reload_resumes(
    browser, visit, html_of, long_doc, press
):
    find = visit(html_of(long_doc))
    Select(find("#order")).select_by_value("doubt")
    assert (find("mark[aria-describedby]").text, find("#position").text) == ("w239", "1 of 240")
    assert press("ynxn").text == "w237"
    browser.refresh()
    Select(find("#order")).select_by_value("doubt")
    assert (find("mark[aria-describedby]").text, find("#position").text) == ("w237", "3 of 240")


def test_back_shows_only_filters_that_are_applied(browser, visit, html_of, doc):
    find = visit(html_of(doc))
    Select(find("#domain")).select_by_value("d1")
    Select(find("#type")).select_by_value("Dog")
    find("#labels").click()
    visit("<p>Elsewhere", "other.html")
    for come_back in (browser.back, browser.refresh):
        come_back()
        assert [find(f"#{name}").get_attribute("value") for name in ("domain", "type")] == [
            "d1",
            "Dog",
        ]
        assert "tormenta" not in find("#texts").text and find("#position").text == "1 noun"
        assert not find("#labels").is_selected() and not find("#texts").get_attribute("class")


def test_the_keyboard_reaches_the_curve(browser, visit, html_of, long_doc, press, seen):
    find = visit(html_of(long_doc))
    browser.execute_script("arguments[0].focus()", find("#next"))
    assert press(Keys.TAB).accessible_name == "Go to segment 1"
    assert press(Keys.END, Keys.ARROW_LEFT).accessible_name == "Go to segment 39"
    seen(press(Keys.ENTER).find_element("css selector", "h3 .index"))
    assert press(Keys.TAB).text == "w228"


def test_the_note_gives_reasons_and_no_voters_names(visit, pipeline):
    nlp = pipeline("es")
    doc = nlp("El médico Amán Rawson vivió en Lima.")
    find = visit(show(doc, nlp).html)
    find("mark[data-type=Human]").click()
    votes = tesela.explain(nlp, doc)[1].votes
    for voter in ("name", "apposition"):
        assert next(vote.reason for vote in votes if vote.voter == voter) in find("#note").text
    assert not any(word in find("#note").text for word in ("`", "apposition", "usage", "triggers"))


def test_a_type_is_searched_changed_confirmed_and_undone(browser, visit, html_of, doc, press, seen):
    find = visit(html_of(doc))
    dog = find("mark[data-type=Dog]")
    dog.click()
    find("#search").click()
    press("zzz", Keys.ENTER)
    assert find("#choices").text == "No type has such a name."
    assert press(Keys.ESCAPE) == dog and not find("#save").is_enabled()
    press(Keys.ENTER, "VEHICULO")  # Its Spanish name, whatever the accents.
    seen(find("#choices li"))
    find("#choices li").click()
    assert dog.get_attribute("data-type") == "Vehicle"
    assert "You changed this from Dog." in find("#note").text and "Dog" not in find("#type").text
    assert press("c", "vehicle", Keys.ARROW_DOWN, Keys.ARROW_UP, Keys.ENTER, "x") == dog
    assert dog.get_attribute("data-type") == "UNKNOWN"
    find("#reset").click()
    assert dog.get_attribute("data-type") == "Dog" and not find("#save").is_enabled()
    find("#confirm").click()
    assert "You confirmed this." in find("#note").text
    for label in ("Dog", "UNKNOWN", "Vehicle"):
        find("#undo").click()
        assert dog.get_attribute("data-type") == label


def test_work_survives_a_reload_and_belongs_to_its_documents(
    browser, visit, html_of, doc, blank, press
):
    find = visit(html_of(doc))
    press("nc", "cat", Keys.ENTER)
    browser.refresh()
    assert find("mark").get_attribute("data-type") == "Cat"
    visit(html_of(doc, blank("Otro")))
    assert find("mark").get_attribute("data-type") == "Human"
    visit(html_of(doc), "renamed.html")
    assert find("#save").get_attribute("textContent") == "Save 1 decision"
    assert press("u").get_attribute("data-type") == "Human"


def test_the_saved_file_teaches(browser, visit, pipeline, press, tmp_path):
    nlp, saved = pipeline("es"), tmp_path / "corrections.jsonl"
    texts = ["Nada más.", "😀 Mi <perro> ladra.\r\n\r\nEl gato\u2028vio la casa y un árbol."]
    find = visit(show(nlp.pipe(texts), nlp).html)
    folder = {"behavior": "allow", "downloadPath": str(tmp_path)}
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", folder)
    assert press("ppp").text == "gato"
    press("c", "device", Keys.ENTER, "nx", "ny")
    find("#save").click()
    WebDriverWait(browser, 20, 0.05).until(lambda _: saved.exists() and saved.stat().st_size)
    assert "tesela teach corrections.jsonl --lang es --ontology cpa" in find("#status").text
    assert json.loads(saved.read_bytes())["text"] == texts[1]
    assert teach(saved, "es", tmp_path).nouns == 3
    taught = tesela.load("es", config={"resources": {"taught": tmp_path}})
    doc = taught(texts[1])
    found = [(span.text, span.label_) for span in doc.spans["types"]]
    assert found[-3:] == [("gato", "Device"), ("casa", "UNKNOWN"), ("árbol", "Tree")]
