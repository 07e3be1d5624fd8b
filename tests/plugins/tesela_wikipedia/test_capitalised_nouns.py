"""A language whose nouns all have capitals, whose compounds are solid, and whose names inflect."""

from collections import Counter

import pytest
from pydantic import ValidationError

from tesela.senses import Dictionary, inventory
from tesela.senses.rules import WordFormation
from tesela.senses.stage import merge
from tesela_wikipedia.building.builder import compile_knowledge
from tesela_wikipedia.building.digests import Digest, Digests
from tesela_wikipedia.building.rulebook import Rulebook
from tesela_wikipedia.building.usage import observe
from tesela_wikipedia.building.wordlist import Wordlist
from tesela_wikipedia.knowledge import KnowledgeBase
from tesela_wikipedia.rules import DefinitionRules, MarkupRules, NameSeeds, TriggerRules
from tesela_wikipedia.stock.entities import Stock

RULES = Rulebook(
    True,
    DefinitionRules(patterns={}),
    TriggerRules(triggers={"city.n.01": ["Stadt"], "company.n.01": ["Bank"]}),
    NameSeeds(inflections={r"^(\w+sch)e ": [r"\1en "], "(?<=[^s])$": ["s"]}),
    MarkupRules(),
    capitalised_nouns=True,
)
SENSES = {
    "Essen": "food.n.01",
    "Küche": "kitchen.n.01",
    "Tisch": "table.n.02",
    "Stadt": "city.n.01",
}
DICTIONARY = Dictionary.from_entries(
    merge({}, 1, {noun: {sense: 1} for noun, sense in SENSES.items()}, capitalised_nouns=True),
    WordFormation(shortest_head=4, links={"": [""], "n": [""]}),
)


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    entries = [
        Digest(title, -1, proper, "copula", (hypernym,), (), fame=0.8)
        for title, proper, hypernym in [
            ("Deutsche Bank", True, "großbank"),
            ("Essen", True, "großstadt"),
            ("Küchentisch", None, "holztisch"),
            ("Zorbal", None, "hafenstadt"),
        ]
    ]
    path = tmp_path_factory.mktemp("knowledge") / "knowledge.npz"
    digests = Digests(entries, nouns=Counter(essen=1, zorbal=-1))
    compile_knowledge(digests, Stock("en"), path, RULES, DICTIONARY)
    return path


def test_a_compound_defines_as_its_head_does(store):
    knowledge = KnowledgeBase.load(store)
    found = {
        knowledge.title(at): (inventory().name(knowledge.concepts([at])[0]), knowledge.proper[at])
        for at in range(knowledge.pages)
    }
    assert found == {
        "Deutsche Bank": ("company.n.01", True),
        "Essen": ("city.n.01", True),
        "Küchentisch": ("table.n.02", False),
        "Zorbal": ("city.n.01", True),
    }


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("das/DET {Essen/NOUN}", ""),
        ("in/ADP [Essen/PROPN]", "Essen"),
        ("der/DET {Küchentisch/NOUN}", "Küchentisch"),
        ("in/ADP {Zorbal/NOUN}", "Zorbal"),
        ("[Zorbals/PROPN] Hafen/NOUN", "Zorbal"),
        ("der/DET [Deutschen/ADJ Bank/NOUN]", "Deutsche Bank"),
    ],
)
def test_a_capital_on_a_noun_neither_makes_a_name_nor_forbids_a_link(store, bench, text, title):
    assert bench(store, lang="en").links(text) == [title]


def test_ordinary_nouns_are_told_by_tags_and_by_their_parts():
    words = Wordlist({}, DICTIONARY, Counter(hund=2, essenstadt=-3))
    names = ["Hund", "Küchentisch", "Essenstadt", "Darmstadt"]
    assert [name for name in names if name in words] == ["Hund", "Küchentisch"]
    usage = observe(["Dort hat die Stadt Zorbal einen Küchentisch und einen Hund."], RULES, words)
    assert usage.names == ["Zorbal"]


def test_each_inflection_applies_to_the_forms_before_it():
    assert RULES.inflected("Deutsche Bank") == {
        "Deutschen Bank",
        "Deutsche Banks",
        "Deutschen Banks",
    }
    assert RULES.inflected("Paris") == set()


def test_a_faulty_inflection_is_refused_on_load():
    with pytest.raises(ValidationError, match="cannot replace"):
        NameSeeds(inflections={"e$": [r"\2"]})
