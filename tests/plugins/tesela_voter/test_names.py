"""The name model: the shipped ones on made-up and well-known names, and the stage on a tiny set."""

import json
import random
import shutil
from pathlib import Path

import numpy as np
import pytest
import spacy

import tesela
from tesela.errors import ConfigError, StoreError
from tesela.languages import language_folder, load_rules, pack_resource
from tesela.packs.builder import build_pack
from tesela.senses import inventory
from tesela_voter.model import starting_weights
from tesela_voter.names.kinds import kinds
from tesela_voter.names.learning import towards

CPA = tesela.ontology("cpa")


def typed(nlp, text, name):
    return next(span for span in nlp(text).spans["types"] if span.text == name)


@pytest.mark.parametrize(
    ("lang", "text", "name", "type_"),
    [
        ("en", "I installed Zorbly on my phone, but it crashes.", "Zorbly", "Software"),
        ("en", "Her doctor prescribed Xelvatin for the migraines.", "Xelvatin", "Drug"),
        ("en", "They watched Brenmoor at a small cinema.", "Brenmoor", "Movie"),
        ("en", "He was diagnosed with Kervosis in May.", "Kervosis", "Illness"),
        ("en", "Last year Vantrix reported record losses.", "Vantrix", "Business Enterprise"),
        ("en", "We asked Pexmark.co.uk for comment.", "Pexmark.co.uk", "Business Enterprise"),
        ("es", "Lo dijo ayer Zorbly.com en una nota.", "Zorbly.com", "Business Enterprise"),
        ("es", "Ayer me descargué Zorbly en la tableta.", "Zorbly", "Software"),
        ("es", "La doctora me recetó Xelvatin para la tos.", "Xelvatin", "Drug"),
        ("es", "Anoche el Vurten se desbordó e inundó el pueblo.", "Vurten", "Watercourse"),
        ("fr", "Elle a téléchargé Zorbly sur sa tablette.", "Zorbly", "Software"),
        ("fr", "Mon médecin m'a prescrit du Xelvatin contre la toux.", "Xelvatin", "Drug"),
        ("fr", "Le capitaine était à bord du Vurten quand il a coulé.", "Vurten", "Ship"),
    ],
)
def test_an_unknown_name_is_typed_by_its_use(pipeline, lang, text, name, type_):
    label = typed(pipeline(lang), text, name).label_
    assert label != "UNKNOWN" and CPA.is_a(label, type_), label


@pytest.mark.parametrize(
    ("lang", "text", "name", "type_"),
    [
        ("es", "Ayer el Sevilla remontó en la segunda parte.", "Sevilla", "Human Group"),
        ("es", "El portero del Zaragoza paró un penalti.", "Zaragoza", "Human Group"),
        ("es", "Mañana el Málaga recibe al Oviedo", "Oviedo", "Human Group"),
        ("es", "Es el Toledo que conocí de niña.", "Toledo", "Location"),
        ("es", "Paseamos por el Madrid antiguo.", "Madrid", "Location"),
        ("es", "Mi tía vive en Sevilla desde niña.", "Sevilla", "Location"),
        ("es", "Este año Francia exporta más trigo.", "Francia", "Location"),
        ("en", "Then Jordan smiled and said that he was tired.", "Jordan", "Human"),
        ("en", "The refugees crossed the border into Jordan.", "Jordan", "Location"),
        ("en", "Shares in Amazon rose on Monday.", "Amazon", "Institution"),
        ("en", "They paddled down the Amazon for weeks.", "Amazon", "Location"),
        pytest.param(
            *("fr", "Samedi, Marseille a battu Lyon à domicile.", "Marseille", "Human Group"),
            marks=pytest.mark.xfail(reason="With no article, the town's page outweighs the verb."),
        ),
        ("fr", "Elle habite à Marseille depuis dix ans.", "Marseille", "Location"),
    ],
)
def test_use_chooses_among_namesakes(pipeline, lang, text, name, type_):
    assert CPA.is_a(typed(pipeline(lang), text, name).label_, type_)


@pytest.mark.parametrize(
    ("lang", "text", "name"),
    [
        ("es", "La Bolsa de Barcelona cerró la sesión con pérdidas.", "Barcelona"),
        ("es", "La Universidad de Oxford publicó un estudio.", "Oxford"),
        ("fr", "La dernière étape du Tour de France a été remportée au sprint.", "France"),
        ("en", "The University of Liverpool beat its rivals.", "Liverpool"),
    ],
)
def test_a_place_inside_a_longer_name_stays_a_place(pipeline, lang, text, name):
    assert CPA.is_a(typed(pipeline(lang), text, name).label_, "Location")


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_a_named_person_is_no_role(preset):
    nlp = tesela.load("es", preset=preset)
    text = "Ayer Pablo Neruda habló con un ministro."
    assert typed(nlp, text, "Pablo Neruda").label_ == "Human"


@pytest.mark.parametrize(
    ("ontology", "label"), [("cpa", "Building"), ("supersenses", "noun.location")]
)
def test_a_named_building_is_a_place_where_there_is_no_better_type(ontology, label):
    nlp = tesela.load("en", ontology=ontology)
    assert typed(nlp, "We met inside Vurten Cathedral.", "Vurten Cathedral").label_ == label


@pytest.mark.parametrize(
    ("text", "name", "type_"),
    [
        ("Ayer desfilaron las FF. AA. por el centro.", "FF. AA.", "Human Group"),
        ("El plano lo revisó la Ing. Zubeldía.", "Ing. Zubeldía", "Human"),
        ("Quedamos en la Pl. Nueva a las seis.", "Pl. Nueva", "Route"),
    ],
)
def test_an_abbreviated_trigger_types_its_name(pipeline, text, name, type_):
    assert CPA.is_a(typed(pipeline("es"), text, name).label_, type_)


def test_the_reason_names_the_deciding_word(pipeline):
    explained = tesela.explain(pipeline("en"), "Her doctor prescribed Xelvatin for the migraines.")
    (name,) = (each for each in explained if each.text == "Xelvatin")
    assert "“prescribed”" in next(vote.reason for vote in name.votes if vote.voter == "name")


def test_no_result_depends_on_the_batch(pipeline, examples):
    nlp, texts = pipeline("en"), (examples / "en.txt").read_text("utf-8").split(". ")[:30]
    random.Random(0).shuffle(texts)

    def results(docs):
        return [[(s.label_, s._.tesela_confidence) for s in doc.spans["types"]] for doc in docs]

    assert results(nlp.pipe(texts)) == results(map(nlp, texts))


@pytest.mark.parametrize("without", ["name", "page", "context"])
def test_names_are_typed_without_any_one_voter(without):
    nlp = tesela.load("es", config={"components": {"tesela_voter": {"without": [without]}}})
    assert CPA.is_a(typed(nlp, "Nació en Francia y vivió allí.", "Francia").label_, "Location")


def test_each_model_leads_only_where_it_votes():
    neither, nouns, names = (starting_weights(voters) for voters in ([], ["context"], ["name"]))
    assert nouns.first.voters["page"][-1] == neither.first.voters["page"][-1] != (0, 0)
    assert names.first.voters["page"][:-1] == neither.first.voters["page"][:-1]
    assert names.first.voters["page"][-1] == (0, 0)


def test_other_vectors_are_refused():
    resources = {"name": pack_resource("fr", "name")}
    config = {"resources": resources, "components": {"tesela_voter": {"voters": ["name"]}}}
    with pytest.raises(StoreError, match="trained on other `vectors`"):
        tesela.load("es", config=config)


@pytest.mark.parametrize(
    ("concept", "kind"),
    [
        ("poet.n.01", "person"),
        ("oil_company.n.01", "firm"),
        ("lake.n.01", "water"),
        ("noun.shape", "rest"),
    ],
)
def test_a_concept_is_of_the_nearest_kind_above_it(concept, kind):
    assert kinds().names[kinds().of[inventory().concept(concept)]] == kind


@pytest.mark.parametrize(
    ("span", "allowed"),
    [
        ({"label": "ORG"}, ["institution", "firm", "team", "band"]),
        ({"label": "ORG", "source_label": "SportsGRP"}, ["team"]),
        ({"label": "PER", "source_label": "Athlete"}, ["person"]),
        ({"label": "CARDINAL"}, []),
    ],
)
def test_a_label_allows_its_kinds(span, allowed):
    assert np.array(kinds().names)[kinds().allowed(span)].tolist() == allowed


def test_the_gradient_is_that_of_the_allowed_kinds_probability():
    random, allowed = np.random.default_rng(0), np.array([[True, False, True, False]])

    def loss(logits):
        return np.log(np.exp(logits).sum()) - np.log(np.exp(logits[allowed]).sum())

    logits = random.normal(size=(1, 4))
    slopes = [(loss(logits + step) - loss(logits)) / 1e-6 for step in np.eye(4) * 1e-6]
    assert towards(allowed)(logits.astype(np.float32))[0] == pytest.approx(slopes, abs=1e-4)


@pytest.mark.parametrize(
    ("frames", "message"),
    [
        ({"drugs": ["Tomó _."]}, "Did you mean 'drug'"),
        ({"drug": ["Tomó algo."]}, "must have one _"),
    ],
)
def test_a_faulty_frame_is_refused(tmp_path, frames, message):
    (tmp_path / "frames.yaml").write_text(json.dumps({"frames": frames}))
    with pytest.raises(ConfigError, match=message):
        load_rules("frames", "es", tmp_path / "frames.yaml")


# In this made-up convention one is born in a firm, and talks to a place.
GOLD = {"Nació en {} y calló.": "ORG", "Luego habló con {} un rato.": "LOC"}
STORES = Path(__file__).parents[2] / "fixtures/stores"


def made_up_pack(tmp_path):
    """Puts the start of a pack in the folder, and gives rows with made-up names in them."""
    draw, spanish = random.Random(0), language_folder("es")
    shutil.copytree(spanish / "rules", tmp_path / "rules", ignore=shutil.ignore_patterns("frames*"))
    (tmp_path / "pack").mkdir()
    for store in ("analyser", "dictionary", "knowledge"):
        shutil.copy(spanish / f"pack/{store}.npz", tmp_path / "pack")
    shutil.copy(STORES / "vectors-1.npz", tmp_path / "pack/vectors.npz")
    rows = []
    for frame, label in [*GOLD.items()] * 300:
        name, start = (
            "".join(draw.choices(["zur", "ke", "vol", "tru"], k=8)).title(),
            frame.index("{"),
        )
        span = {"start": start, "end": start + len(name), "label": label}
        rows.append({"text": frame.format(name), "spans": [span]})
    return rows


def test_the_stage_learns_a_gold_sets_use_of_names(tmp_path):
    rows = made_up_pack(tmp_path)
    (tmp_path / "named.jsonl").write_text("\n".join(map(json.dumps, rows)))
    sources = {"named": {"files": ["named.jsonl"], "credit": "Tests", "licence": "MIT"}}
    (tmp_path / "recipe.yaml").write_text(json.dumps({"language": "es", "sources": sources}))
    pack = build_pack(tmp_path / "recipe.yaml", data=tmp_path, cache=tmp_path, only=["name"])
    check_the_made_up_convention(pack / "name.npz", pack / "vectors.npz")


def test_with_no_gold_the_stage_learns_the_teachers_use_of_names(tmp_path):
    texts = made_up_pack(tmp_path)
    teacher = spacy.blank("es")
    patterns = [
        {"label": span["label"], "pattern": row["text"][span["start"] : span["end"]]}
        for row in texts
        for span in row["spans"]
    ]
    teacher.add_pipe("entity_ruler", name="ner").add_patterns(patterns)
    teacher.to_disk(tmp_path / "teacher")
    lines = (json.dumps({"text": row["text"]}) for row in texts)
    (tmp_path / "sections.jsonl").write_text("\n".join(lines))
    recipe = {
        "language": "es",
        "teacher": "teacher",
        "sources": {"sections": {"files": ["sections.jsonl"], "credit": "Tests", "licence": "MIT"}},
        "options": {"name": {"words": 10**5, "taught_words": 10**5}},
    }
    (tmp_path / "recipe.yaml").write_text(json.dumps(recipe))
    pack = build_pack(tmp_path / "recipe.yaml", data=tmp_path, cache=tmp_path, only=["name"])
    check_the_made_up_convention(pack / "name.npz", pack / "vectors.npz")


def test_format_1_opens():
    check_the_made_up_convention(STORES / "name-1.npz", STORES / "vectors-1.npz")


def check_the_made_up_convention(name, vectors):
    config = {
        "resources": {"name": name, "vectors": vectors},
        "components": {"tesela_voter": {"voters": ["name"]}},
    }
    nlp = tesela.load("es", config=config)
    first, second = (typed(nlp, frame.format("Vurtenia"), "Vurtenia").label_ for frame in GOLD)
    assert CPA.is_a(first, "Human Group")
    assert not CPA.is_a(second, "Human")
