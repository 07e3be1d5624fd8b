import pytest

import tesela


@pytest.fixture(scope="module")
def last_name():
    pipelines = {}

    def find(lang, text, name):
        nlp = pipelines.get(lang) or pipelines.setdefault(lang, tesela.load(lang))
        return [span for span in nlp(text).spans["types"] if span.text == name][-1]

    return find


@pytest.mark.parametrize(
    ("lang", "frame", "names"),
    [
        (
            "en",
            "I had lunch with {} at home.",
            "Paul Lucy Kate Sarah Omar James Harry Matthew",
        ),
        ("es", "Ayer comí con {} en casa.", "Paula Valeria Luis Hugo Raúl Marta"),
        ("fr", "Hier j'ai déjeuné avec {} chez moi.", "Paul Lucas Hugo Thomas Nadia"),
    ],
)
def test_a_lone_given_name_is_a_person_with_no_page(last_name, lang, frame, names):
    spans = [last_name(lang, frame.format(name), name) for name in names.split()]
    assert [(span.label_, span.kb_id_) for span in spans] == [("Human", "")] * len(spans)


@pytest.mark.parametrize(
    ("text", "name", "page"),
    [
        ("Paul McCartney sang first. Later Paul left.", "Paul", "Paul McCartney"),
        ("In 1812 Napoleon invaded Russia.", "Napoleon", "Napoleon"),
        ("The poem of Dante is long.", "Dante", "Dante Alighieri"),
        ("We flew to Florence in May.", "Florence", "Florence"),
    ],
)
def test_a_given_name_still_links_where_it_means_one_thing(last_name, text, name, page):
    assert last_name("en", text, name).kb_id_ == page


@pytest.mark.parametrize(
    ("lang", "frame", "names"),
    [
        ("es", "La señora {} es mi vecina.", "García Martínez Sánchez Castro Puente"),
        ("fr", "Mme {} est ma voisine.", "Dubois Moreau Blanc Petit Bonnet"),
        ("en", "Yesterday {} called about the invoice.", "Mrs_Hall Dr._Park Mr._Bridge"),
    ],
)
def test_a_surname_after_a_title_is_a_person_with_no_page(last_name, lang, frame, names):
    names = [name.replace("_", " ") for name in names.split()]
    spans = [last_name(lang, frame.format(name), name) for name in names]
    assert [(span.label_, span.kb_id_) for span in spans] == [("Human", "")] * len(spans)


def test_a_surname_after_a_title_links_once_the_text_has_named_its_bearer(last_name):
    text = "Emmanuel Macron a parlé hier. Puis M. Macron est parti."
    assert last_name("fr", text, "Macron").kb_id_ == "Emmanuel Macron"


def test_a_word_spelt_like_a_title_makes_no_person(last_name):
    assert last_name("en", "We will miss Paris a lot.", "Paris").kb_id_ == "Paris"


def test_a_firm_still_links_after_a_word_that_could_introduce_a_person(last_name):
    text = "Shares of the market leader Microsoft fell."
    assert last_name("en", text, "Microsoft").kb_id_ == "Microsoft"
