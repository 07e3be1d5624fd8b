import random

import numpy as np
import pytest
import spacy

from tesela.keys import key, loose_key
from tesela.mentions import Mentions
from tesela.senses import Dictionary, Lookup, inventory
from tesela.senses.rules import WordFormation
from tesela.senses.stage import merge
from tesela.tokens import Tokens

KNOWN = ["perro", "ataque", "tisch", "bremse", "preisbremse", "ordenador", "sofa"]


@pytest.mark.parametrize(
    ("formation", "word", "base"),
    [
        ({"endings": {"ito": ["e", "o"]}}, "perrito", "perro"),
        ({"prefixes": ["ciber"]}, "Ciberataque", "ataque"),
        ({"prefixes": ["super"], "endings": {"es": [""]}}, "superordenadores", "ordenador"),
        ({"hyphenated_head": "first"}, "sofá-cama", "sofa"),
        ({"hyphenated_head": "last"}, "sofá-cama", None),
        ({"shortest_head": 4}, "Küchentisch", "tisch"),
        ({"shortest_head": 4}, "Mietpreisbremse", "preisbremse"),
        ({"shortest_head": 6}, "Küchentisch", None),
        ({"shortest_head": 4}, "a" * 10_000 + "tisch", None),
        ({}, "perrito", None),
    ],
)
def test_an_unknown_noun_finds_its_base_in_a_saved_dictionary(tmp_path, formation, word, base):
    entries = {(key(noun), False): {2: 1.0} for noun in KNOWN}
    Dictionary.from_entries(entries, WordFormation(**formation)).save(tmp_path / "dictionary.npz")
    assert loose_key(Dictionary.load(tmp_path).base(word)) == (key(base) if base else 0)


SOLID = WordFormation(
    endings={"en": ["e", ""], "in": [""]},
    shortest_head=4,
    links={"": ["", "e"], "s": [""], "n": [""]},
    always_linked=["ung"],
    never_heads=["schaft"],
    prefixes=["vorder"],
    suffixes={"ung": "eis", "erung": "bar"},
)
NOUNS = ["olive", "öl", "regierung", "amt", "samt", "schule", "tür", "schaft", "lehrer", "bremse"]


@pytest.mark.parametrize(
    ("word", "base", "sure"),
    [
        ("olivenöl", "öl", True),  # A short head counts after a known noun and a link.
        ("schultür", "tür", True),
        ("vordertür", "tür", True),
        ("ölbremse", "bremse", True),
        ("xyzwtür", "", False),
        ("regierungsamt", "amt", True),
        ("mannschaft", "", False),
        ("mietpreisbremsen", "bremse", False),
        ("schullehrerin", "lehrer", True),
    ],
)
def test_a_compound_falls_back_on_its_head(word, base, sure):
    assert SOLID.base(word, NOUNS.__contains__) == base
    assert SOLID.base(word, NOUNS.__contains__, sure=True) == (base if sure else "")


def test_the_longest_suffix_is_the_last_resort():
    assert [SOLID.like(word) for word in ("heizung", "lieferung", "jung")] == ["eis", "bar", ""]


def test_a_head_with_its_own_accents_beats_a_longer_one_without():
    entries = {(key(noun), False): {2: 1.0} for noun in ("einkauf", "stute", "tüte", "tute")}
    assert Dictionary.from_entries(entries, SOLID).base("Einkaufstüten") == "tüte"


def test_any_two_known_nouns_make_a_compound_of_the_second():
    rng = random.Random(0)
    nouns = {"".join(rng.choices("abcdfghklmpr", k=rng.randint(4, 8))) for _ in range(60)}
    for _ in range(200):
        first, head = rng.sample(sorted(nouns), 2)
        word = first + rng.choice(["", "s", "n"]) + head
        assert SOLID.base(word, nouns.__contains__, sure=True) == head


@pytest.mark.parametrize("capitalised_nouns", [True, False])
def test_a_capital_makes_a_name_unless_every_noun_has_one(capitalised_nouns):
    concept = inventory().concept
    weights = {"Tisch": {concept("table.n.02"): 1}, "Berlin": {concept("berlin.n.01"): 1}}
    entries = merge(weights, 1, {"Hund": {"dog.n.01": 1}}, capitalised_nouns=capitalised_nouns)
    dictionary = Dictionary.from_entries(entries)
    common = [word for word in ("Tisch", "Hund", "Berlin") if dictionary.lookup(word)]
    assert common == (["Tisch", "Hund"] if capitalised_nouns else [])
    assert dictionary.lookup("Berlin", names=True)


def test_inflected_forms_and_compounds_get_the_sense_of_the_right_noun(tagged):
    listed = {"Bar": {"barroom.n.01": 1}, "Bär": {"bear.n.01": 1}, "Eis": {"ice.n.01": 1}}
    entries = merge({}, 1, listed, capitalised_nouns=True)
    look_up = Lookup(Dictionary.from_entries(entries, SOLID))
    doc = tagged(spacy.blank("xx"), "Bären/NOUN/Bär Eisbären/NOUN/Eisbären Eisbar/NOUN/Eisbar")
    at = np.arange(3)
    senses = look_up(Mentions(Tokens([doc]), at, at + 1, at, np.zeros(3, bool)))
    assert list(map(inventory().name, senses.concept)) == ["bear.n.01", "bear.n.01", "barroom.n.01"]


def test_a_noun_tagged_as_a_verb_is_looked_up_as_written_before_its_lemma(tagged):
    senses = {"building": "building.n.01", "build": "physique.n.01", "bark": "bark.n.02"}
    entries = merge({}, 1, {noun: {sense: 1} for noun, sense in senses.items()})
    doc = tagged(spacy.blank("xx"), "building/VERB/build barks/VERB/bark")
    at = np.arange(2)
    mentions = Mentions(Tokens([doc]), at, at + 1, at, np.zeros(2, bool))
    found = Lookup(Dictionary.from_entries(entries))(mentions).concept
    assert list(map(inventory().name, found)) == ["building.n.01", "bark.n.02"]
