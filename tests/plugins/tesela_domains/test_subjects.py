"""Subjects: the packs' starter domains, and a user's own."""

import pytest

import tesela
from tesela.errors import ConfigError
from tesela.languages import load_rules
from tesela_domains.folder import open_domains

PIPELINE = {"pipeline": ["tesela_analyser", "tesela_segmenter", "tesela_domains"]}
OWN = """
subjects:
  Deporte:
    Fútbol: gol, portero, delantero
    d7 Tenis: [tenista, raqueta]
  Salud: gripe virus
"""
TEXTS = {
    "en": {
        "Epidemics and vaccines": "Covid cases rose again, and the old are urged to get a vaccine.",
        "Food and cooking": "Fry the onion in butter, add the rice and simmer until it is soft.",
        "Jobs and workplaces": "Employees want to work remotely, and quit for a higher salary.",
        None: "She closed the door and stood in the dark. At last he sighed and took her hand.",
    },
    "es": {
        "Criptomonedas": "El bitcóin se desploma y arrastra a las demás criptomonedas.",
        "Empleo": "Los empleados prefieren el teletrabajo y algunos se van por un sueldo mejor.",
        None: "Cerró la puerta y se quedó a oscuras. Al fin él suspiró y le tomó la mano.",
    },
    "fr": {
        "Jeux vidéo": "Nintendo ajoute un mode multijoueur en ligne à sa nouvelle console.",
        "Météo et tempêtes": "Demain, des averses et des orages, avec des rafales sur la côte.",
        None: "Elle ferma la porte et resta dans le noir. Enfin il soupira et lui prit la main.",
    },
}


@pytest.fixture
def seeded(new_learner, tmp_path):
    def make(text=OWN, **config):
        (tmp_path / "own.yaml").write_text(text, "utf-8")
        learner = new_learner(**config)
        learner.start_from(tmp_path / "own.yaml")
        return learner

    return make


@pytest.mark.parametrize("lang", TEXTS)
def test_starter_domains_label_what_is_on_a_subject_and_nothing_else(lang):
    nlp = tesela.load(lang, config=PIPELINE)
    domains = nlp.get_pipe("tesela_domains").domains
    labels = [doc.spans["segments"][0].label_ for doc in nlp.pipe(TEXTS[lang].values())]
    assert [domains[label].name if label else None for label in labels] == list(TEXTS[lang])


@pytest.mark.parametrize("lang", TEXTS)
def test_every_pack_has_the_same_ids_under_the_names_in_its_rules(lang):
    listed, domains = load_rules("subjects", lang).listed(), open_domains(lang=lang)
    english = load_rules("subjects", "en").listed()
    assert [(d.id, d.theme) for d in domains.values()] == [
        (f"d{each.heading.number}", f"t{each.theme.number}") for each in english
    ]
    assert [(d.name, domains.themes[d.theme].name) for d in domains.values()] == [
        (each.heading.name, each.theme.name) for each in listed
    ]


@pytest.mark.parametrize("method", ["default", "paper"])
def test_seeds_label_at_once_and_grow(seeded, corpus, label, method):
    learner = seeded(method=method)
    names = {id_: (d.name, learner.themes[d.theme].name) for id_, d in learner.domains.items()}
    assert names == {"d7": ("Tenis", "Deporte"), "d8": ("Fútbol", "Deporte"), "d9": ("Salud",) * 2}
    assert label(learner, "gripe virus tos") == "d9"
    report = learner.learn(corpus("flu", "football", "cooking"))
    assert report.grown == {"d8": 6, "d9": 6} and report.new == ["d10"]
    learner.from_bytes(learner.to_bytes())
    assert "vacuna" in learner.domains["d9"].words
    assert label(learner, "vacuna fiebre hospital epidemia") == "d9"
    assert label(learner, "aceite cebolla sartén harina horno ajo") == "d10"
    assert [learner.domains[id_].theme for id_ in ("d7", "d8", "d9")] == ["t1", "t1", "t2"]
    assert learner.themes["t1"].name == "Deporte" and len(learner.themes) == 3


def test_subjects_can_be_cut_before_they_have_grown(seeded):
    assert [len(seeded().topics(count)) for count in (1, 2, 3, 4)] == [1, 2, 3, 3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("subjects: {A: ''}", "'A' has no seed word"),
        ("subjects: {T: {d1 A: gol, d1 B: tos}}", "d1 is given twice"),
        ("subjects: {}", "subjects"),
        ("A: gol", "subjects"),
    ],
)
def test_a_faulty_list_is_refused(seeded, text, message):
    with pytest.raises(ConfigError, match=message):
        seeded(text)


def test_a_missing_list_loses_nothing(new_learner, corpus, tmp_path):
    learner = new_learner()
    learner.learn(corpus("flu"))
    with pytest.raises(ConfigError, match="no such file"):
        learner.start_from(tmp_path / "none.yaml")
    assert learner.domains["d1"].size == 6
