from types import SimpleNamespace

import pytest
import spacy
from spacy.tokens import Span

import tesela
from tesela.extensions import register_extensions
from tesela.report.page import Page

TEXT = "Ana cruzó el Museo de Lima con su perro. Después llegó la tormenta y un grupo de zorglos."


@pytest.fixture(scope="session")
def blank():
    register_extensions()
    return spacy.blank("es")


@pytest.fixture
def doc(blank):
    doc = blank(TEXT)
    doc._.tesela_id = "paseo"
    doc._.tesela_cohesion = {"offsets": [0, 20, 41, 70], "values": [0.5, 0.9, 0.1, 0.7]}
    doc.spans["segments"] = [Span(doc, 0, 10, "d1"), Span(doc, 10, len(doc), "")]
    doc.spans["segments"][1]._.tesela_keywords = ["tormenta"]
    doc.spans["segments"][1]._.tesela_strength = 0.8
    doc.spans["types"] = [
        Span(doc, 0, 1, "Human"),
        Span(doc, 3, 6, "Building"),
        Span(doc, 5, 6, "Location", kb_id="Lima (Perú)"),
        Span(doc, 8, 9, "Dog"),
        Span(doc, 13, 14, "Event"),
        Span(doc, 16, 17, "Group"),
        Span(doc, 18, 19, "UNKNOWN"),
    ]
    doc[5:6]._.tesela_votes = {"page": "Location", "suffix": "Fruit"}
    doc[5:6]._.tesela_confidence = 0.914
    return doc


@pytest.fixture(scope="session")
def html_of():
    """Makes the page of some Docs, with `cpa` and one domain."""
    domains = {
        "d1": SimpleNamespace(
            name="Paseos", words=["museo", "calle"], theme="t", theme_title="Ocio"
        )
    }
    page = Page("es", tesela.ontology("cpa"), domains)
    return lambda *docs: "".join(page.around(map(page.article, docs)))


@pytest.fixture(params=[1280, 390], ids=["desktop", "phone"])
def visit(browser, tmp_path, request):
    """Opens a page, and at the end checks that it raised no error and asked for nothing."""
    screen = {"width": request.param, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def open_page(html, name="page.html"):
        (tmp_path / name).write_text(html, "utf-8")
        browser.get((tmp_path / name).as_uri())
        return lambda selector: browser.find_element("css selector", selector)

    yield open_page
    browser.switch_to.default_content()
    overflow = browser.execute_script("return document.documentElement.scrollWidth - innerWidth")
    browser.execute_script("localStorage.clear()")
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert overflow <= 0
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
