from pathlib import Path

import numpy as np
import pytest
import yaml

import tesela
from tesela.senses import inventory

# Each class's types, and the share of its synsets that lie under them. Plain sense takes the rest
# elsewhere: WordNet files a meeting as a group, a garden as an artifact and a job as an act.
COUNTERPARTS = {
    "noun.act": (["Event"], 0.95),
    "noun.animal": (["Animal"], 0.98),
    "noun.artifact": (["Artifact"], 0.95),
    "noun.body": (["Body Part", "Body"], 0.97),
    "noun.event": (["Event"], 0.97),
    "noun.feeling": (["Emotion"], 0.93),
    "noun.food": (["Food", "Beverage"], 0.99),
    "noun.group": (["Group"], 0.92),
    "noun.location": (["Location"], 0.97),
    "noun.person": (["Human"], 0.999),
    "noun.plant": (["Plant", "Plant Part"], 0.995),
    "noun.substance": (["Stuff"], 0.995),
    "noun.time": (["Time Period", "Time Point"], 0.97),
}
RIGHT_TYPES = yaml.safe_load(Path(__file__).with_name("right_types.yaml").read_text("utf-8"))


@pytest.fixture(scope="module")
def cpa():
    return tesela.ontology("cpa")


def type_of(ontology, name):
    index = ontology.type_of[inventory().concept(name)]
    return ontology.types[index] if index >= 0 else None


def test_cpa_has_five_branches_under_one_root(cpa):
    assert cpa.root == "Anything"
    branches = {name for name in cpa.types if cpa.parent(name) == "Anything"}
    assert branches == {"Entity", "Eventuality", "Group", "Part", "Property"}
    assert 230 <= len(cpa) <= 280


@pytest.mark.parametrize(
    ("name", "above"),
    [
        ("Dog", "Animal"),
        ("Human", "Animate"),
        ("Cave", "Location"),
        ("Garment", "Artifact"),
        ("Building", "Artifact"),
        ("Computer", "Device"),
        ("Performance", "Event"),
        ("Action", "Event"),
        ("Business Enterprise", "Institution"),
        ("Institution", "Group"),
        ("Wine", "Beverage"),
        ("Body Part", "Part"),
        ("Colour", "Property"),
    ],
)
def test_cpa_hierarchy(cpa, name, above):
    assert cpa.is_a(name, above)
    assert not cpa.is_a(above, name)


@pytest.mark.parametrize("name", ["cpa", "supersenses"])
@pytest.mark.parametrize("lang", ["en", "es", "fr"])
def test_every_type_has_a_label_of_its_own(name, lang):
    ontology = tesela.ontology(name)
    labels = [ontology.label(type_, lang) for type_ in ontology.types]
    assert not set(labels) & set(ontology.types)
    assert len(set(labels)) == len(labels)


@pytest.mark.parametrize("name", ["cpa", "supersenses"])
def test_every_concept_of_the_25_classes_has_a_type(name):
    types = tesela.ontology(name).type_of[: len(inventory())]
    assert (types[inventory().class_of > 0] >= 0).all()


def test_a_supersense_is_the_class_of_the_synset():
    supersenses, concepts = tesela.ontology("supersenses"), inventory()
    assert supersenses.types == concepts.classes[1:]
    assert all(supersenses.parent(name) is None for name in supersenses.types)
    classed = np.flatnonzero(concepts.class_of > 0)
    assert (supersenses.type_of[classed] + 1 == concepts.class_of[classed]).all()


@pytest.mark.parametrize("wordnet_class", COUNTERPARTS)
def test_a_class_lies_mostly_under_its_cpa_counterpart(cpa, wordnet_class):
    concepts, (types, share) = inventory(), COUNTERPARTS[wordnet_class]
    members = np.flatnonzero(concepts.class_of == concepts.concept(wordnet_class))
    inside = cpa.under[cpa.type_of[members]][:, [cpa.index(name) for name in types]].any(axis=1)
    assert inside.mean() > share
    assert any(cpa.is_a(type_of(cpa, wordnet_class), name) for name in types)


@pytest.mark.parametrize("expected", RIGHT_TYPES)
def test_common_senses_have_the_type_that_a_lexicographer_would_give(cpa, expected):
    found = {synset: type_of(cpa, synset) for synset in RIGHT_TYPES[expected]}
    assert found == dict.fromkeys(found, expected)


def test_nearly_every_type_is_some_synsets_own(cpa):
    unused = set(cpa.types) - {cpa.types[index] for index in cpa.type_of[: len(inventory())]}
    assert unused == {"Anything", "Eventuality", "Radio Program"}


@pytest.mark.parametrize(
    ("synset", "expected"),
    [
        ("person.n.01", "Human"),
        ("mother.n.01", "Human"),
        ("teacher.n.01", "Human Role"),
        ("zeus.n.01", "Deity"),
        ("poodle.n.01", "Dog"),
        ("mouse.n.01", "Animal"),
        ("mouse.n.04", "Device"),
        ("feather.n.01", "Animal Part"),
        ("oak.n.02", "Tree"),
        ("leaf.n.01", "Plant Part"),
        ("shirt.n.01", "Garment"),
        ("violin.n.01", "Musical Instrument"),
        ("hotel.n.01", "Building"),
        ("kitchen.n.01", "Room"),
        ("truck.n.01", "Road Vehicle"),
        ("beer.n.01", "Alcoholic Drink"),
        ("iron.n.01", "Metal"),
        ("protein.n.01", "Stuff"),
        ("river.n.01", "Watercourse"),
        ("mountain.n.01", "Hill"),
        ("cave.n.01", "Cave"),
        ("paris.n.01", "Geopolitical Area"),
        ("bank.n.01", "Natural Landscape Feature"),
        ("depository_financial_institution.n.01", "Business Enterprise"),
        ("central_bank.n.01", "Institution"),
        ("government.n.01", "Institution"),
        ("concert.n.01", "Musical Performance"),
        ("novel.n.01", "Narrative"),
        ("rain.n.01", "Precipitation"),
        ("influenza.n.01", "Illness"),
        ("fear.n.01", "Emotion"),
        ("century.n.01", "Time Period"),
    ],
)
def test_well_known_synsets(cpa, synset, expected):
    assert type_of(cpa, synset) == expected


@pytest.mark.parametrize(
    ("synset", "expected"),
    [
        ("poodle.n.01", "Pet"),
        ("wolf.n.01", "Living"),
        ("teacher.n.01", "Person"),
        ("cave.n.01", "Place"),
        ("hotel.n.01", "Place"),
        ("bicycle.n.01", "Transport"),
        ("highway.n.01", "Transport"),
        ("idea.n.01", None),
    ],
)
def test_the_example_ontology(examples, synset, expected):
    ontology = tesela.ontology(examples / "five-types.yaml")
    assert len(ontology) == 5
    assert type_of(ontology, synset) == expected
