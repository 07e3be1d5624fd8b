"""The learner as a spaCy component, and its store."""

import pickle
from pathlib import Path

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.training import Example

import tesela
from tesela.errors import PipelineError, StoreError, TeselaWarning
from tesela.languages import pack_resource
from tesela.network.network import Links, Vocabulary, write_network
from tesela_domains.folder import open_domains

FIXTURE = Path(__file__).parents[2] / "fixtures" / "stores" / "domains-1.npz"
PIPELINE = {"pipeline": ["tesela_analyser", "tesela_segmenter", "tesela_domains"]}


def labels(docs):
    return [[span.label_ for span in doc.spans["segments"]] for doc in docs]


@pytest.fixture(scope="module")
def paragraphs(examples):
    return lambda lang: (examples / f"{lang}.txt").read_text("utf-8").strip().split("\n\n")


@pytest.fixture(scope="module")
def taught(paragraphs):
    nlp = tesela.load("es", config=PIPELINE)
    learner = nlp.get_pipe("tesela_domains")
    learner.reset()
    learner.learn(nlp.pipe(paragraphs("es")))
    learner.domains["d1"].name = "First"
    return nlp


@pytest.mark.parametrize("lang", ["es", "en", "fr"])
def test_starter_domains_know_a_newspaper(paragraphs, lang):
    nlp, english = tesela.load(lang, config=PIPELINE), open_domains(lang="en")
    found = [english[doc.spans["segments"][0].label_] for doc in nlp.pipe(paragraphs(lang))]
    themes = ["Economy and business", "Sport", "Health", "Environment and nature"]
    assert [english.themes[domain.theme].name for domain in found] == themes


@pytest.mark.parametrize("way", ["disk", "bytes", "pickle"])
def test_what_was_learned_travels(taught, paragraphs, tmp_path, way):
    if way == "disk":
        taught.to_disk(tmp_path)
        copy = spacy.load(tmp_path)
    elif way == "bytes":
        copy = tesela.load("es", config=PIPELINE).from_bytes(taught.to_bytes())
    else:
        copy = pickle.loads(pickle.dumps(taught))
    assert copy.get_pipe("tesela_domains").domains == taught.get_pipe("tesela_domains").domains
    assert labels(copy.pipe(paragraphs("es"))) == labels(taught.pipe(paragraphs("es")))


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_workers_label_with_what_was_learned(taught, paragraphs, monkeypatch, start):
    monkeypatch.setattr(spacy.language, "mp", spacy.language.mp.get_context(start))
    expected = labels(taught.pipe(paragraphs("es")))
    assert labels(taught.pipe(paragraphs("es"), n_process=2, batch_size=1)) == expected
    assert len({label for each in expected for label in each} - {""}) >= 4


def test_a_reset_is_saved_too(new_learner, spanish):
    fresh = spanish.create_pipe("tesela_domains")
    assert len(fresh.domains) > 100
    assert len(fresh.from_bytes(new_learner().to_bytes()).domains) == 0


def test_learning_after_loading_survives_a_pickle(new_learner, corpus):
    learner = new_learner().from_bytes(new_learner().to_bytes())
    learner.learn(corpus("flu"))
    assert pickle.loads(pickle.dumps(learner)).domains["d1"].size == 6


def test_two_learners_do_not_share_the_packs_domains(spanish, corpus):
    first, second = (spanish.create_pipe("tesela_domains") for _ in range(2))
    before = second.to_bytes()
    first.learn(corpus("flu"))
    assert second.to_bytes() == before != first.to_bytes()


def test_learning_inside_a_memory_zone():
    nlp = tesela.load("es", config=PIPELINE)
    learner, text = nlp.get_pipe("tesela_domains"), "El zorbo de la quelfa tiene un drimo rojo."
    learner.reset()
    with nlp.memory_zone():
        learner.learn(nlp.pipe([text]))
    assert "zorbo" in learner.domains["d1"].words
    assert labels([nlp(text)]) == [["d1"]]


@pytest.mark.parametrize("method", ["default", "paper"])
def test_texts_with_nothing_to_learn(taught, new_learner, method):
    learner, docs = new_learner(method=method), list(taught.pipe(["", " \n", "Hola", "..."]))
    assert learner.learn(docs).segments == learner.learn([]).segments == 0
    assert not any(map(any, labels(learner.pipe(docs)))) and learner.themes == {}


@given(order=st.permutations(range(4)), size=st.integers(1, 4))
def test_batches_do_not_change_labels(taught, paragraphs, order, size):
    texts = [paragraphs("es")[at][:200] for at in order]
    assert labels(taught.pipe(texts, batch_size=size)) == labels(map(taught, texts))


def test_what_must_come_first_is_named(new_learner, spanish, make_doc):
    with pytest.raises(PipelineError, match="tesela_analyser"):
        new_learner()(spanish("sin etiquetas"))
    doc = make_doc("gripe virus")
    del doc.spans["segments"]
    with pytest.raises(PipelineError, match="tesela_segmenter"):
        new_learner().learn([doc])


def test_a_language_with_no_starter_domains_says_so(install, tmp_path, corpus):
    class Plugin:
        @tesela.hookimpl
        def register_languages(self):
            return {"ca": tmp_path}

    install(Plugin())
    config = {"resources": {"network": str(pack_resource("es", "network"))}}
    learner = spacy.blank("ca").add_pipe("tesela_domains", config=config)
    with pytest.warns(TeselaWarning, match="no starter domains"):
        learner(corpus("flu")[0])
    assert learner.learn(corpus("flu")).new == ["d1"]


def test_scores_under_evaluate(taught, paragraphs):
    examples = []
    for topic, text in enumerate(paragraphs("es")):
        for part in (text, text[:300]):
            reference = taught.make_doc(part)
            reference.cats = {str(topic): 1.0}
            examples.append(Example(taught.make_doc(part), reference))
    assert taught.evaluate(examples)["domains_ami"] == pytest.approx(1)


@pytest.mark.parametrize("label", ["", "d0", "d01", "d999", "t1", "1", "d١", 1, None])
def test_an_unknown_id_is_a_key_error(taught, label):
    assert label not in taught.get_pipe("tesela_domains").domains


def test_a_store_outlives_its_network(new_learner, corpus, label, tmp_path):
    learner = new_learner()
    with learner.store(tmp_path):
        learner.learn(corpus("flu", "banks"))
    none = np.zeros(0, np.int32)
    vocabulary = Vocabulary(
        ["virus", "banco"], np.array([9, 8]), np.zeros(2, bool), none.astype("u8"), none, 900
    )
    links = Links(np.zeros(3, np.int64), none, none.astype("f"))
    write_network(tmp_path / "network.npz", vocabulary, links, np.eye(2, 4), {"lang": "es"})
    swapped = new_learner(resources={"network": str(tmp_path)})
    with swapped.store(tmp_path):
        flu = label(swapped, "gripe vacuna virus")
        assert flu == label(learner, "gripe vacuna virus") != ""
        assert swapped.learn(corpus("flu", seed=1)).grown == {flu: 6}


def test_a_failed_block_saves_nothing(new_learner, corpus, tmp_path):
    learner = new_learner()
    with learner.store(tmp_path):
        learner.learn(corpus("flu"))
    with pytest.raises(KeyboardInterrupt), learner.store(tmp_path):
        learner.learn(corpus("banks"))
        raise KeyboardInterrupt
    assert list(open_domains(tmp_path)) == ["d1"]


def test_a_damaged_store_is_refused_and_left_alone(new_learner, tmp_path):
    file = tmp_path / "domains.npz"
    file.write_bytes(FIXTURE.read_bytes()[:900])
    with pytest.raises(StoreError, match=r"domains\.npz.*damaged"), new_learner().store(tmp_path):
        pass
    assert file.read_bytes() == FIXTURE.read_bytes()[:900]


def test_another_languages_store_is_refused():
    config = {"resources": {"domains": str(FIXTURE)}}
    with pytest.raises(StoreError, match="'es' text, not 'fr'"):
        spacy.blank("fr").add_pipe("tesela_domains", config=config).prepare()


def test_format_1_opens_and_goes_on_learning(spanish, corpus, label):
    learner = spanish.create_pipe("tesela_domains", config={"resources": {"domains": str(FIXTURE)}})
    flu = learner.domains[label(learner, "gripe vacuna virus")]
    assert (flu.name, flu.size) == ("Gripe", 2)
    assert learner.learn(corpus("flu")).grown == {flu.id: 6}
