import json
import random
from itertools import pairwise

import pytest

from tesela.errors import ConfigError
from tesela.keys import key
from tesela.languages import load_rules, pack_resource
from tesela.parallel import PipelineSpec
from tesela.senses import Dictionary, inventory
from tesela_wikipedia.building.builder import build_knowledge, compile_knowledge, digest
from tesela_wikipedia.building.entry_typing import EntryTyper
from tesela_wikipedia.building.name_lists import NameLists
from tesela_wikipedia.building.usage import observe
from tesela_wikipedia.stock.entities import Stock


@pytest.fixture(scope="module")
def typed(rulebook):
    """Types pages, and gives each title's (concept, grounds, whether it is a name)."""

    def run(lang, *pages, dictionary=True):
        rules = rulebook(lang)
        entries = digest(pages, PipelineSpec(lang, components=()), rules).entries
        known = Dictionary.load(pack_resource(lang, "dictionary")) if dictionary else None
        typing = EntryTyper(entries, rules, known).run()
        return {
            entry.title: (inventory().name(v.concept) if v.concept >= 0 else None, v.grounds, named)
            for entry, v, named in zip(entries, typing.verdicts, typing.proper, strict=True)
        }

    return run


LEADS = {
    "es": [
        ("Zorbal", "Zorbal (en latín: Sorbalum) es una pequeña ciudad costera.", "location", True),
        ("Zorbal", "Zorbal es uno de los ríos de la región.", "object", True),
        ("Zorbal", "Zorbal fue un grupo de rock argentino.", "group", True),
        ("Zorbal", "Zorbal es una serie de televisión.", "communication", True),
        ("Zorbal", "El zorbal es una especie de ave marina.", "animal", False),
        ("Zorbal", "Se denomina zorbal a una herramienta de labranza.", "artifact", False),
        ("Zorbal", "El zorbal es, en medicina, una enfermedad de la piel.", "state", False),
    ],
    "en": [
        ("Zorbal", "Zorbal is a 1996 American horror and thriller movie.", "communication", True),
        ("Turkey", "Turkey is a country in Europe and Asia.", "location", True),
        ("Sleep", "Sleep is a state of rest.", "state", False),
        ("Zorbal", "Zorbal was founded in 1901. It is a football club.", "group", True),
        ("Zorbal", "A zorbal is a kind of fish.", "animal", False),
    ],
    "fr": [
        ("Zorbal", "Zorbal, à l'est de Lyon, est une commune française.", "location", True),
        ("Zorbal", "Zorbal est un parti politique belge.", "group", True),
        ("Zorbal", "Le zorbal désigne un outil de jardin.", "artifact", False),
    ],
}


@pytest.mark.parametrize(
    ("lang", "title", "text", "expected", "proper"),
    [(lang, *row) for lang, rows in LEADS.items() for row in rows],
)
def test_a_definition_types_its_entry(typed, kind, lang, title, text, expected, proper):
    concept, grounds, named = typed(lang, {"title": title, "text": text})[title]
    assert (kind(concept), named) == (f"noun.{expected}", proper)
    assert grounds.startswith("definition: ")


@pytest.mark.parametrize(
    ("page", "expected", "method"),
    [
        ({"title": "Zorbal", "text": "Zorbal, nacido el 3 de mayo, ganó."}, "person", "cue"),
        ({"title": "Zorbal", "infoboxes": ["Ficha de persona"]}, "person", "infobox"),
        ({"title": "Zorbal", "infoboxes": ["Ficha de película"]}, "communication", "infobox"),
        ({"title": "Zorbal", "categories": ["Fallecidos en 1900"]}, "person", "category"),
        ({"title": "Zorbal", "categories": ["Historia", "Ríos de Perú"]}, "object", "category"),
        ({"title": "Zorbal", "description": "empresa de calzado"}, "group", "description"),
        ({"title": "Zorbal (novela)"}, "communication", "qualifier"),
        ({"title": "Bahía de Zorbal"}, "object", "trigger"),
        ({"title": "Lorena Zorbal"}, "person", "name lists"),
        ({"title": "Martillo de bola"}, "artifact", "head"),
        ({"title": "Bandera de Zorbal", "text": "Zorbal es un país."}, "artifact", "head"),
    ],
)
def test_other_evidence_types_an_entry_with_no_definition(typed, kind, page, expected, method):
    concept, grounds, _ = typed("es", page)[page["title"]]
    assert (kind(concept), grounds.partition(":")[0]) == (f"noun.{expected}", method)


def test_a_hypernym_is_followed_through_entries_for_three_steps(typed):
    chain = ["zorbal", "merlete", "tarandón", "brisco", "pez"]
    pages = [
        {"title": word.title(), "text": f"El {word} es un {above} que vive en el mar."}
        for word, above in pairwise(chain)
    ]
    found = typed("es", *pages, dictionary=False)
    assert found["Merlete"][:2] == ("fish.n.01", "chain: tarandón > brisco > pez")
    assert found["Zorbal"][0] is None


def test_name_lists_grow_from_their_seeds(rulebook):
    people = ["Lorena Aa", "Juan Aa", "Lorena Bb", "Juan Bb", "Xx Aa", "Xx Bb", "Xx Cc", "Ana Cc"]
    names = [(name, "") for name in people] + [
        (f"Villa {x}", "noun.location") for x in ("Aa", "Bb")
    ]
    for place in ("Madrid", "Lima", "Chile"):
        names += [(f"Pago de {place}", "noun.location" * (place == "Lima"))]
        names += [(f"Himno de {place}", "noun.communication"), (f"Historia de {place}", "")]
        names += [("Historia de Aa", "")]
    lists = NameLists.bootstrap(names, rulebook("es"))
    assert lists.surnames == {"aa", "bb", "cc"}
    assert "xx" in lists.first_names and not {"villa", "historia"} & lists.first_names
    assert lists.place_words == {"pago"}


def test_a_capitalised_noun_is_no_first_name_unless_people_are_known_by_it(rulebook):
    titles = [f"{first} {last}" for first in ("Juan", "José", "Flagge") for last in ("Aa", "Bb")]
    names = [(title, "") for title in titles]
    names += [("Wolf Aa", "noun.person"), ("Wolf Bb", "noun.person")]
    assert "flagge" in NameLists.bootstrap(names, rulebook("es")).first_names
    nouns = Dictionary.from_entries({(key(word), False): {0: 1.0} for word in ("flagge", "wolf")})
    first_names = NameLists.bootstrap(names, rulebook("es"), nouns).first_names
    assert "wolf" in first_names and "flagge" not in first_names


def test_a_name_with_no_page_is_typed_by_its_uses(rulebook, bench, kind, tmp_path):
    rng, rules = random.Random(0), rulebook("es")
    names = ["".join(rng.choices("aeioubcdlmnrst", k=8)).title() for _ in range(62)]
    towns, firms = names[:31], names[31:]
    pages = [{"title": name, "text": f"{name} es una ciudad."} for name in towns[1:]]
    pages += [{"title": name, "text": f"{name} es una empresa."} for name in firms[1:]]
    texts = [f"Vive en {name} desde niño." for name in towns]
    texts += [f"Las acciones de {name} subieron." for name in firms]
    digests = digest(pages, PipelineSpec("es", components=()), rules)
    path = tmp_path / "knowledge.npz"
    summary = compile_knowledge(digests, Stock("es"), path, rules, None, observe(texts * 3, rules))
    assert summary.methods["usage"] == 2
    es = bench(path)
    assert es.votes("page", f"[{towns[0]}/PROPN]")[0][0] == "noun.location"
    assert es.votes("page", f"[{firms[0]}/PROPN]")[0][0] == "noun.group"
    assert es.links(f"[{towns[0]}/PROPN]") == [""]
    # With no dictionary, the rules' own nouns are known.
    assert kind(es.votes("page", "{señora/NOUN}")[0][0]) == "noun.person"


def test_the_store_depends_on_neither_order_nor_workers(small, examples, tmp_path):
    lines = (examples / "encyclopedia.jsonl").read_text(encoding="utf-8").splitlines()
    pages = map(json.loads, lines[::-1] * 2)
    build_knowledge(pages, PipelineSpec("es"), tmp_path, workers=2)
    assert (tmp_path / "knowledge.npz").read_bytes() == (small / "knowledge.npz").read_bytes()


@pytest.mark.parametrize(
    "page", [{"title": "Zorbal"}, {"title": "x", "senses": ["?"]}, {"title": "A (b)", "text": "("}]
)
def test_one_bare_page_makes_a_working_store(bench, tmp_path, page):
    build_knowledge([page], PipelineSpec("es"), tmp_path)
    es = bench(tmp_path)
    for name in ("page", "title_words", "neighbours", "suffix"):
        assert not es.votes(name, "[Barcelnoa/PROPN] ve/VERB {ratones/NOUN/ratón}")


def test_the_summary_is_the_authors_to_do_list(tmp_path):
    pages = [
        {"title": "Zorbal", "text": "Zorbal es un merlete de la costa."},
        {"title": "Lima", "text": "Lima es una ciudad."},
        {"title": "Sol (desambiguación)", "text": "Sol puede referirse a:"},
        {"title": "Anexo:Ríos", "text": "Una lista."},
    ]
    report = "\n".join(build_knowledge(pages, PipelineSpec("es"), tmp_path).lines())
    for part in ("2 articles", "1 disambig", "copula 2", "is_called 0", "untyped: merlete 1"):
        assert part in report


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("patterns: {a: '(es'}", r"patterns\.a: This is not a regular expression"),
        ("patterns: {a: 'x*'}", "matches an empty text"),
        ("patterns: {}\nhypernyms: {City: [ciudad]}", "Unknown WordNet"),
    ],
)
def test_a_bad_rule_is_refused_with_its_file_and_key(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(ConfigError, match=rf"mine\.yaml.*{message}"):
        load_rules("definitions", "es", tmp_path / "mine.yaml")
