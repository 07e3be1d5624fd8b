import json
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
from scipy.special import logit

from tesela.errors import ConfigError
from tesela.languages import pack_resource
from tesela.packs.builder import build_pack
from tesela.tokens import Tokens
from tesela_segmenter import lessons, stage
from tesela_segmenter.gaps import Gaps
from tesela_segmenter.lessons import NOTHING, SECTION, Library, Shelf
from tesela_segmenter.model import USUAL_SCALE, BoundaryModel, Break
from tesela_segmenter.places import Places
from tesela_segmenter.sentences import Sentences
from tesela_segmenter.training import SPANS, gradient, initial_weights, loss, train

STORES = Path(__file__).parents[2] / "fixtures" / "stores"


@pytest.fixture(scope="module")
def shelf(segmenter, analysed, paragraphs):
    """One article, of four sections."""
    tokens, lexicon = Tokens([analysed(text) for text in paragraphs()]), segmenter().lexicon
    gaps = Gaps.of(tokens)
    sentences = Sentences.of(tokens, gaps, lexicon.network.read(tokens, compounds=False), lexicon)
    labels = np.full(len(sentences), NOTHING, np.uint8)
    labels[gaps.bounds[:-1]] = SECTION
    return Shelf("articles", sentences, labels, np.array([len(labels)]), divided=True)


@pytest.fixture(scope="module")
def start(shelf):
    random = np.random.default_rng(0)
    lesson, weights = next(Library([shelf]).lessons(random, 1)), initial_weights(random)
    for table in ("cues", "bag"):
        weights[table] += random.normal(0, 0.1, weights[table].shape)
    return weights, replace(lesson, fresh=np.ones_like(lesson.fresh))


@pytest.mark.parametrize("name", ["cues", "bag", "input", "layer0", "layer3.bias", "output"])
def test_the_gradient_is_the_slope_of_the_loss(start, name):
    weights, lesson = start
    lesson = replace(lesson, loose=np.arange(len(lesson.loose)) % 500 < 100)
    slope = gradient(weights, SPANS, lesson)[1][name]
    step = 0.003 * slope / np.linalg.norm(slope)
    up, down = (
        gradient(weights | {name: weights[name] + s}, SPANS, lesson)[0] for s in (step, -step)
    )
    assert up - down == pytest.approx(2 * (slope * step).sum(), rel=0.05)


def test_the_rounded_model_gives_the_loss_that_training_saw(start, shelf, monkeypatch):
    weights, seen = start[0], []
    measure = lessons.features
    monkeypatch.setattr(lessons, "_NO_WORDS", 0)
    monkeypatch.setattr(lessons, "features", lambda *given: seen.append(given) or measure(*given))
    lesson = next(Library([shelf]).lessons(np.random.default_rng(0), 1))
    breaks, _, window, scale = BoundaryModel.of(weights, SPANS, "es").predict(*seen[0])
    outputs = [np.log(breaks), np.zeros(len(breaks)), logit(window), np.log(scale / USUAL_SCALE)]
    assert loss(np.column_stack(outputs), lesson, Places(lesson.lengths))[0] == pytest.approx(
        gradient(weights, SPANS, lesson)[0], rel=0.01
    )


def test_training_finds_the_sections_and_another_language_loses_the_words(shelf):
    random = np.random.default_rng(0)
    weights = train(initial_weights(random), SPANS, Library([shelf]).lessons(random, 45), 45, 3e-3)
    model = BoundaryModel.of(weights, SPANS, "es")
    breaks = model.predict(shelf.sentences, Places(shelf.lengths)).breaks
    found = np.argsort(breaks[1:, Break.NOTHING])[:3] + 1
    assert set(found) == set(np.flatnonzero(shelf.labels == SECTION)[1:])
    assert model.for_language("es").weights()["bag"].any()
    assert not model.for_language("fr").weights()["bag"].any()


def test_the_words_of_a_foreign_genre_are_hidden(shelf):
    lesson = next(Library([replace(shelf, foreign=True)]).lessons(np.random.default_rng(0), 1))
    assert not lesson.bag.count_nonzero()


@pytest.fixture
def build(paragraphs, tmp_path):
    """Runs the stage on a few articles and dialogues, and gives the store or the last report."""
    rows = [{"sections": [{"text": t} for t in some]} for some in permutations(paragraphs(), 2)]
    (tmp_path / "sections.jsonl").write_text("\n".join(map(json.dumps, [*rows, {"sections": []}])))
    turns = [text.split(". ") for text in paragraphs("en")]
    (tmp_path / "en.chats.jsonl").write_text(json.dumps({"id": "1", "segments": turns}))
    (tmp_path / "pack").mkdir()
    for name in ("analyser", "network"):
        (tmp_path / "pack" / f"{name}.npz").write_bytes(pack_resource("es", name).read_bytes())

    def run(**more):
        files = {"sections": "sections.jsonl", "corpus": "sections.jsonl", **more}
        sources = {k: {"files": [v], "credit": "x", "licence": "x"} for k, v in files.items()}
        recipe = {"language": "es", "options": {"segmenter": {"steps": 2}}, "sources": sources}
        (tmp_path / "recipe.yaml").write_text(json.dumps(recipe))
        lines, options = [], {"data": tmp_path, "cache": tmp_path / "cache", "force": True}
        build_pack(tmp_path / "recipe.yaml", only=["segmenter"], report=lines.append, **options)
        store = tmp_path / "pack" / "segmenter.npz"
        return store.read_bytes() if store.exists() else None, lines[-1]

    return run


def test_with_few_texts_the_stage_says_what_serves_instead(build):
    store, report = build()
    assert store is None
    assert "the model of the 'en' pack" in report


def test_the_stage_trains_alike_each_time(build, tmp_path, monkeypatch):
    monkeypatch.setattr(stage, "_LEAST_TEXTS", 3)
    store, report = build(foreign_dialogues="en.chats.jsonl")
    assert "sections.jsonl 12, en.chats.jsonl 2" in report
    assert build(foreign_dialogues="en.chats.jsonl")[0] == store
    model = BoundaryModel.load(tmp_path / "pack")
    assert model.lang == "es"
    assert model.weights()["bag"].any()
    with pytest.raises(ConfigError, match="format 1"):
        build(segmenter=str(STORES / "segmenter-1.npz"))


@pytest.mark.parametrize("version", [1, 2])
def test_a_store_of_each_format_opens(segmenter, analysed, paragraphs, version):
    resources = {"segmenter": str(STORES / f"segmenter-{version}.npz")}
    doc = segmenter(resources=resources, segments=4)(analysed(" ".join(paragraphs())))
    cohesion = dict(zip(*doc._.tesela_cohesion.values(), strict=True))
    changes = [cohesion.pop(doc.text.index(paragraph)) for paragraph in paragraphs()[1:]]
    assert np.mean(changes) < np.mean(list(cohesion.values()))
