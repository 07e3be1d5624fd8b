import pytest
from spacy.tokens import Doc, Span

from tesela.report import show

pytest.importorskip("selenium")
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

CLEAR = "rgba(0, 0, 0, 0)"


def background(find, name):
    return find(f"mark[data-type={name}]").value_of_css_property("background-color")


def test_hover_shows_the_votes_confidence_and_wikipedia_link(browser, visit, html_of, doc):
    find = visit(html_of(doc))
    assert not find("#note").is_displayed()
    ActionChains(browser, duration=0).move_to_element(find("mark[data-type=Location]")).perform()
    assert {"Confidence: 91%", "Fruit Its ending"} <= set(find("#note").text.splitlines())
    link = find("#note a").get_attribute("href")
    assert link == "https://es.wikipedia.org/wiki/Lima_(Per%C3%BA)"


def test_the_keyboard_reaches_the_note_and_its_link(browser, visit, html_of, doc):
    find = visit(html_of(doc))

    def press(key):
        ActionChains(browser).send_keys(key).perform()
        return browser.switch_to.active_element

    browser.execute_script("arguments[0].focus()", find("mark[data-type=Building]"))
    assert press(Keys.TAB).text == "Lima"
    assert press(Keys.TAB) == find("#note a")
    assert press(Keys.TAB).text == "perro"
    assert find("#note h3").text.startswith("Dog")
    press(Keys.ESCAPE)
    assert not find("#note").is_displayed()


def test_a_filter_keeps_the_nouns_under_a_type(browser, visit, html_of, doc):
    find = visit(html_of(doc))
    assert background(find, "Human") == background(find, "Dog") != background(find, "Event")
    find("#legend [value=Entity]").click()
    assert background(find, "Event") == CLEAR != background(find, "Building")
    Select(find("#type")).select_by_value("Animate")
    assert background(find, "Building") == CLEAR
    assert len({CLEAR, background(find, "Human"), background(find, "Dog")}) == 3
    for button, word in (("#next", "Ana"), ("#next", "perro"), ("#previous", "Ana")):
        browser.execute_script("arguments[0].click()", find(button))
        assert browser.switch_to.active_element.text == word
    find("#legend [value='']").click()
    assert background(find, "Event") != CLEAR


def test_a_domain_filter_hides_other_segments_and_documents(browser, visit, html_of, doc, blank):
    find = visit(html_of(doc, blank("Nada")))
    assert find("#summary").text == "2 documents · 3 segments · 1 domain · 7 nouns"
    Select(find("#domain")).select_by_value("d1")
    assert "Museo" in find("#texts").text
    assert "tormenta" not in find("#texts").text and "Nada" not in find("#texts").text
    Select(find("#document")).select_by_index(1)
    assert "Nada" in find("#texts").text


def test_markup_stays_text_everywhere(browser, visit, html_of, blank):
    markup = "</script><!--<b id=made>&amp;\"'{{1}}"
    doc = Doc(blank.vocab, words=[markup, markup])
    doc._.tesela_id, doc._.tesela_meta = markup, {markup: markup}
    doc.spans["segments"] = [Span(doc, 0, 2, markup)]
    doc.spans["types"] = [Span(doc, 0, 1, markup, kb_id=markup)]
    doc[:]._.tesela_keywords, doc[:1]._.tesela_votes = [markup], {markup: markup}
    find = visit(html_of(doc))
    Select(find("#type")).select_by_index(1)
    find("#next").click()
    assert find("h2").text == find("#note a").text == find("#note th").text == markup
    assert find(".text").text == f"{markup} {markup}"
    assert browser.find_elements("id", "made") == []


def test_a_hundred_thousand_words_can_be_filtered_and_read(browser, visit, html_of, blank):
    doc = Doc(blank.vocab, words=["el", "perro", "ladra", "mucho"] * 25_000)
    doc.spans["segments"] = [doc[start : start + 400] for start in range(0, len(doc), 400)]
    doc.spans["types"] = [Span(doc, at, at + 1, "Dog") for at in range(1, len(doc), 4)]
    doc._.tesela_cohesion = {"offsets": [0, len(doc.text)], "values": [0, 1]}
    html = html_of(doc)
    assert len(html) < 5_000_000
    find = visit(html)
    laid_out = "return arguments[0].checkVisibility({contentVisibilityAuto: true})"
    last = find(".segment:last-of-type mark:last-child")
    assert not browser.execute_script(laid_out, last)
    Select(find("#type")).select_by_value("Dog")
    find("#previous").click()
    assert find("#position").text == "25,000 of 25,000"
    assert browser.switch_to.active_element == last
    assert find("#note").is_displayed()


def test_the_page_works_inside_a_notebooks_frame(browser, visit, doc):
    find = visit(f'<meta charset="utf-8">{show(doc)._repr_html_()}')
    browser.switch_to.frame(find("iframe"))
    Select(find("#type")).select_by_value("Location")
    find("#next").click()
    assert find("#note a").text == "Lima (Perú)"
    find("#untype").click()
    assert find("#save").text == "Save 1 decision" and "save before" in find("#status").text
    find("#undo").click()
    browser.switch_to.default_content()
