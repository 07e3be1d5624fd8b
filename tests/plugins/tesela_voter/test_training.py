"""The `typing` stage on a tiny gold set, and its parts against plain references."""

import json
import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import spacy

import tesela
from tesela.errors import InputError
from tesela.keys import key
from tesela.languages import language_folder
from tesela.packs.builder import build_pack
from tesela.tokens import Tokens
from tesela.votes import Votes
from tesela_voter.classifier import STEP, fingerprints
from tesela_voter.combiner import KNEES, Pool
from tesela_voter.familiarity import Familiarity
from tesela_voter.model import TypingModel, starting_weights
from tesela_voter.tally import Tally
from tesela_voter.training.linear import Examples, Regimen, fit

FIXTURE = Path(__file__).parents[2] / "fixtures/stores/typing-1.npz"
# In this made-up convention an ocean liner's `puente` is a group and a guitar's is a shape.
GOLD = {
    "El capitán habló con el puente del barco.": "noun.group",
    "El músico ajustó un puente de guitarra.": "noun.shape",
}
PLAIN = "La ciudad tiene una iglesia y varios parques. Sus habitantes cultivan trigo y cebada."


def build(folder, gold, **span):
    spanish = language_folder("es")
    shutil.copytree(spanish / "rules", folder / "rules")
    (folder / "pack").mkdir()
    for name in ("analyser", "dictionary"):
        shutil.copy(spanish / f"pack/{name}.npz", folder / "pack")
    rows = [
        {
            "text": text,
            "spans": [
                {"start": (at := text.index("puente")), "end": at + 6, "label": label, **span}
            ],
        }
        for text, label in GOLD.items()
    ]
    (folder / "types.jsonl").write_text("\n".join(map(json.dumps, rows * 60)))
    (folder / "corpus.jsonl").write_text("\n".join([json.dumps({"text": PLAIN})] * 1500))
    sources = {
        name: {"files": [f"{name}.jsonl"], "credit": "Tests", "licence": "MIT"}
        for name in ["corpus", "types"][: 1 + gold]
    }
    (folder / "recipe.yaml").write_text(json.dumps({"language": "es", "sources": sources}))
    return (
        build_pack(folder / "recipe.yaml", data=folder, cache=folder, only=["typing"])
        / "typing.npz"
    )


def labels_of_puente(store):
    config = {
        "pipeline": ["tesela_analyser", "tesela_chunker", "tesela_voter"],
        "resources": {"typing": store},
    }
    docs = list(tesela.load("es", ontology="supersenses", config=config).pipe(GOLD))
    return [s.label_ for doc in docs for s in doc.spans["types"] if s[0].text == "puente"]


def test_gold_labels_are_learned_in_context(tmp_path):
    assert labels_of_puente(build(tmp_path, gold=True)) == list(GOLD.values())


@pytest.mark.parametrize(
    ("span", "message"),
    [
        ({"label": "Drug"}, "Unknown gold label 'Drug'.*tesela teach"),
        ({"label": "noun.artefact"}, "Did you mean 'noun.artifact'"),
        ({"start": 900, "end": 906}, "labels no noun"),
    ],
)
def test_gold_that_can_teach_nothing_is_refused(tmp_path, span, message):
    with pytest.raises(InputError, match=message):
        build(tmp_path, gold=True, **span)


def test_without_gold_the_weights_are_the_neutral_ones(tmp_path):
    model = TypingModel.load(build(tmp_path, gold=False))
    assert model.weights == starting_weights([])
    assert not model.classifiers


def test_format_1_opens():
    assert labels_of_puente(FIXTURE) == list(GOLD.values())


def test_a_classifier_learns_and_sums_as_a_dictionary_of_weights_would():
    random = np.random.default_rng(0)
    features = random.integers(0, 2**64, 30, dtype=np.uint64)
    drawn = random.integers(0, 20, (2, 600))
    regimen = Regimen(5, rate=0.5, dropout=0, blindness=0, most_features=100)
    templates = [("head.word",), ("next_word.word",)]
    drawn[1] += 10
    drawn[0] %= 10
    target = np.eye(26, dtype=np.float32)[drawn[0] % 4]
    classifier = fit(Examples(features[drawn], target), templates, regimen)
    assert (classifier.logits(features[drawn])[1].argmax(axis=1) == drawn[0] % 4).all()
    table = dict(zip(classifier.known.tolist(), classifier.weights[1:] * STEP, strict=True))
    keys = np.array([[features[3]], [12345 << 32]], np.uint64)
    plain = classifier.bias + table[int(fingerprints(keys)[0, 0])]
    assert classifier.logits(keys)[1][0] == pytest.approx(plain, abs=1e-5)


def test_a_pool_adds_the_senses_of_a_class_before_weighing_them():
    dog, cat, person = map(tesela.ontology("cpa").concept, ("dog.n.01", "cat.n.01", "noun.person"))
    scores = np.array([0.3, 0.2, 0.4], np.float32)
    ballot = {"one": Votes(np.zeros(3, int), np.array([dog, cat, person]), scores, str)}
    pool = Pool(voters={"one": [(1, 2)] * 4}, bias=[[0] * 26] * 4)
    logits = pool.logits(
        Tally(ballot, np.array([False])),
        np.array([[1, 0, 0, 0]], np.float32),
        {"one": 0.5},
        np.zeros((1, 26), np.float32),
    )[0]
    expected = [(np.log1p(p / KNEES[0]) + 2 * np.log1p(p / KNEES[1])) / 2 for p in (0.5, 0.4, 0)]
    assert logits[[2, 15, 1]] == pytest.approx(expected, rel=1e-5)


def test_familiarity_follows_the_gold_texts_words():
    familiarity = Familiarity.from_counts(Counter({key("gol"): 90}), Counter({key("alga"): 900}), 9)
    tokens = Tokens(list(spacy.blank("es").pipe(["gol " * 20, "alga " * 20])))
    assert familiarity(tokens, np.array([0, 20])).round(2).tolist() == [1, 0]
