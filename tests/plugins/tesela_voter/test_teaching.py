import csv
import json
import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import DocBin
from spacy.training import Example

import tesela
from tesela.corpus import read_corpus, span_rows
from tesela.errors import ConfigError, InputError, TeselaWarning
from tesela.languages import pack_resource
from tesela.parallel import PipelineSpec, annotate_corpus
from tesela.senses.vectors import WordVectors
from tesela_voter.taught.course import Course
from tesela_voter.taught.fitting import fit
from tesela_voter.teaching import teach

STORE = Path(__file__).parents[2] / "fixtures" / "stores" / "taught-1.npz"
COOKIE = "The website stores a [cookie|Document] in your browser."
SIMILAR = "Delete the cookie to log out of the site."
BAKED = "The child ate a cookie with milk."
FRAMES = [
    "The patient was given [{}|Drug] for the infection.",
    "Doctors prescribed [{}|Drug] twice a day.",
    "She stopped taking [{}|Drug] because of nausea.",
    "Treatment with [{}|Drug] reduced the pain.",
    "The nurse injected [{}|Drug] before surgery.",
]
STEMS = ["zor", "velta", "quino", "brexa", "tolu", "fena", "lumi", "daro"]
NAMES = [stem + ending for stem in STEMS for ending in ("mab", "pril", "zolam", "tinib", "xetine")]


def row(marked):
    """A record from a text in which each labelled noun is `[words|label]`."""
    text, spans = "", []
    for at, part in enumerate(marked.replace("]", "[").split("[")):
        words, _, label = part.partition("|")
        if at % 2:
            spans.append({"start": len(text), "end": len(text + words), "label": label})
        text += words
    return {"text": text, "types": spans}


def write(path, *marked):
    rows = (row(each) if isinstance(each, str) else each for each in marked)
    path.write_text("".join(f"{json.dumps(each)}\n" for each in rows), "utf-8")
    return path


def example(nlp, marked):
    record = row(marked)
    spans = [tuple(span.values()) for span in record["types"]]
    return Example.from_dict(nlp.make_doc(record["text"]), {"spans": {"types": spans}})


def nouns(nlp, text):
    doc = nlp(text)
    return list(doc.spans["types"])


def types(nlp, text):
    return {span.text: span.label_ for span in nouns(nlp, text)}


def using(folder, lang="en", **options):
    return tesela.load(lang, config={"resources": {"taught": folder}}, **options)


@pytest.fixture
def taught(tmp_path):
    """Teaches some marked texts from a file, and gives the pipeline."""

    def make(*marked, lang="en", ontology=None):
        teach(write(tmp_path / "in.jsonl", *marked), lang, tmp_path / "out", ontology=ontology)
        return using(tmp_path / "out", lang, ontology=ontology)

    return make


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("cookie")
    teach(write(out / "in.jsonl", COOKIE), "en", out)
    return out


def test_one_correction_holds_in_its_sentence_and_like_ones_but_not_in_another_sense(
    folder, pipeline
):
    nlp, text = using(folder), row(COOKIE)["text"]
    assert types(pipeline("en"), text)["cookie"] != "Document"
    assert types(nlp, f"It rained. {text}")["cookie"] == types(nlp, SIMILAR)["cookie"] == "Document"
    for other in (BAKED, "The doctor walked his dog in Paris."):
        assert nlp(other).to_json() == pipeline("en")(other).to_json()
    found = {each.text: each for each in tesela.explain(nlp, text)}["cookie"]
    assert (found.label, found.confidence) == ("Document", 1)
    assert "you taught it in this very sentence" in str(found)


def test_an_unknown_word_is_learned_from_one_sentence_in_spanish(taught):
    nlp = taught("Compré un [portátil|Asset] y un [zorgle|Animal] ayer.", lang="es")
    assert types(nlp, "El zorgle duerme.")["zorgle"] == "Animal"


def test_a_sense_that_the_pack_lacks_is_kept_to_like_contexts(taught):
    nlp = taught(
        "The [bridge|Software] forwards packets between two networks.",
        "Configure the [bridge|Software] on the router.",
    )
    assert types(nlp, "The router sends packets to the bridge.")["bridge"] == "Software"
    assert types(nlp, "They drove over the bridge across the river.")["bridge"] == "Bridge"


def test_a_correction_counts_among_many_confirmed_answers(taught, pipeline, examples):
    doc = pipeline("en")((examples / "en.txt").read_text("utf-8"))
    nlp = taught(COOKIE, {"text": doc.text, "types": span_rows(doc, "types")})
    assert types(nlp, SIMILAR)["cookie"] == "Document" != types(nlp, BAKED)["cookie"]


def test_the_same_word_twice_in_a_sentence_keeps_each_label(taught):
    nlp = taught("The [bank|Waterway] faces the [bank|Institution].")
    labels = [span.label_ for span in nouns(nlp, "The bank faces the bank.")]
    assert labels == ["Waterway", "Institution"]


def test_unseen_names_are_typed_by_context_and_unlabelled_nouns_stay(taught, pipeline):
    lessons = [FRAMES[at % 5].format(name) for at, name in enumerate(NAMES)]
    # Half of the drugs have no label, which must not count against them.
    passed = [row(each) | {"types": []} for each in lessons[::2]]
    nlp = taught(*lessons[1::2], *(row(f"{p['text']} {lessons[1]}") for p in passed))
    for frame in FRAMES:
        for name in ("korvastatin", "Plexarit", "nuvoxamic"):
            text = row(frame.format(name))["text"]
            assert types(nlp, text) == types(pipeline("en"), text) | {name: "Drug"}
    for text in ("Zbigniew Kowalczyk moved to Vurten.", "The patient was given a blanket."):
        assert types(nlp, text) == types(pipeline("en"), text)


@pytest.mark.parametrize(
    "none", [{"label": "UNKNOWN"}, {"label": ""}, {"label": None}, {"types": []}]
)
def test_no_type_is_learned(taught, none):
    text = "The laptop is on the desk."
    nlp = taught({"text": text, "spans": [{"start": 4, "end": 10} | none]}, ontology="cpa")
    for each in (text, "She sold her laptop."):
        [span] = (span for span in nouns(nlp, each) if span.text == "laptop")
        assert (span.label_, span.kb_id_) == ("UNKNOWN", "")
    assert "taught" in str(tesela.explain(nlp, text)[0])


def test_what_the_chunker_misses_gets_a_span(taught, pipeline):
    nlp = taught("We played [hide and seek|Activity] and felt [blue|Emotion].")
    text = "They love hide and seek, but I felt blue under a blue sky."
    assert "hide and seek" not in types(pipeline("en"), text)
    spans = [(span.text, span.label_) for span in nouns(nlp, text)]
    assert ("hide and seek", "Activity") in spans
    assert [label for words, label in spans if words == "blue"] == ["Emotion"]


@settings(max_examples=15)
@given(data=st.data())
def test_any_stretches_and_labels_are_obeyed_whatever_the_batch(student, data):
    text = "Ana's old dog ran to the Bank of Spain, and it cost $5 twice."
    doc, labels = student.make_doc(text), st.sampled_from(["Drug", "Human", "Entity", "Anything"])
    chosen = data.draw(st.dictionaries(st.integers(0, len(doc) - 1), labels, min_size=1))
    spans = [(doc[at].idx, doc[at].idx + len(doc[at]), label) for at, label in chosen.items()]
    student.get_pipe("tesela_voter").from_disk("nowhere")
    student.update([Example.from_dict(doc, {"spans": {"types": spans}})])
    found = student(text)
    for at, label in chosen.items():
        assert label in {
            span.label_ for span in found.spans["types"] if span.start <= at < span.end
        }
    texts = ["A dog ran.", text, "", "Spain has a bank."]
    assert [d.to_json() for d in student.pipe(texts)] == [student(t).to_json() for t in texts]


@pytest.fixture(scope="module")
def student():
    return tesela.load("en")


def test_a_users_ontology_needs_no_wordnet_and_may_grow(taught, tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text("types: {Gadget: , Beast: {includes: [noun.animal]}}")
    nlp = taught("She sold her [laptop|Gadget] to a man.", ontology=own)
    text = "The dog ate a laptop and a sandwich."
    expected = {"dog": "Beast", "laptop": "Gadget", "sandwich": "UNKNOWN"}
    assert types(nlp, text) == expected
    (tmp_path / "more.yaml").write_text(own.read_text().replace("{Gadget", "{Place: , Gadget"))
    assert types(using(tmp_path / "out", ontology=tmp_path / "more.yaml"), text) == expected
    with pytest.raises(ConfigError, match=r"taught in the ontology 'own'.*'Gadget'"):
        using(tmp_path / "out")


def test_public_classes_are_read_in_any_ontology(tmp_path):
    marked = "A [laptop|noun.animal], a [thing|noun.Tops], a [car|noun.artifact], [Vurten|MISC]."
    result = teach(write(tmp_path / "in.jsonl", marked), "en", tmp_path)
    assert (result.ontology, result.nouns, result.after) == ("supersenses", 3, None)
    text = row(marked)["text"]
    assert types(using(tmp_path, ontology="supersenses"), text)["laptop"] == "noun.animal"
    found = types(using(tmp_path), text)
    assert (found["laptop"], found["car"]) == ("Animal", "Car")


def test_another_language_is_refused(folder):
    with pytest.raises(ConfigError, match="taught in 'en', not in 'es'"):
        using(folder, "es")


def test_lessons_outlive_the_vectors_and_hold_no_text(folder, tmp_path):
    old = WordVectors.load(pack_resource("en", "vectors"))
    WordVectors(old.keys[1:], -old.table[1:-1], old.weights[1:-1]).save(tmp_path / "vectors.npz")
    resources = {"taught": folder, "vectors": tmp_path / "vectors.npz"}
    nlp = tesela.load("en", config={"resources": resources})
    assert types(nlp, SIMILAR)["cookie"] == "Document" != types(nlp, BAKED)["cookie"]
    with np.load(folder / "taught.npz") as store:
        held = b"".join(bytes(store[name]) for name in store)
    assert b"cookie" not in held and b"browser" not in held


def test_format_1_opens():
    nlp = using(STORE)
    found = nouns(nlp, row(COOKIE)["text"])[1]
    assert (found.text, found.label_, found._.tesela_confidence) == ("cookie", "Document", 1)
    assert types(nlp, "They love hide and seek.")["hide and seek"] == "Activity"


def test_the_later_of_two_labels_stands_and_add_keeps_earlier_lessons(tmp_path):
    first = write(tmp_path / "a.jsonl", "A [dog|Drug] met a [cat|Drug].")
    second = write(tmp_path / "b.jsonl", "A [dog|Food] met a cat.")
    teach(first, "en", tmp_path)
    assert teach(second, "en", tmp_path, add=True).nouns == 2
    assert types(using(tmp_path), "A dog met a cat.") == {"dog": "Food", "cat": "Drug"}
    assert teach(second, "en", tmp_path).nouns == 1


def test_a_term_list_gives_way_only_in_the_taught_sentence(folder, tmp_path):
    (tmp_path / "terms.csv").write_text("term,type\ncookie,Asset\n")
    resources = {"taught": folder, "terms": tmp_path / "terms.csv"}
    nlp = tesela.load("en", config={"resources": resources})
    assert types(nlp, row(COOKIE)["text"])["cookie"] == "Document"
    assert types(nlp, SIMILAR)["cookie"] == "Asset"


@pytest.mark.parametrize("name", ["out.jsonl", "out.conllu", "out.vert", "out.csv"])
def test_corrected_output_teaches_and_a_bad_label_is_placed(name, tmp_path):
    text, path = "- It rained.\n\nThe man walked his dog.", tmp_path / name
    source = write(tmp_path / "in.jsonl", {"text": "A tree fell."}, {"text": text})
    annotate_corpus(read_corpus(source), PipelineSpec("en"), path)
    written = path.read_text("utf-8")
    path.write_text(written.replace("Dog", "Drug"), "utf-8")
    teach(path, "en", tmp_path / "out")
    assert types(using(tmp_path / "out"), text)["dog"] == "Drug"
    before = (tmp_path / "out" / "taught.npz").read_bytes()
    path.write_text(written.replace("Dog", "Drugg"), "utf-8")
    line = written[: written.index("Dog")].count("\n") + 1
    with pytest.raises(InputError, match=rf"{name}:{line}: “dog”: .*'Drugg'. Did you mean 'Drug'"):
        teach(path, "en", tmp_path / "out")
    assert (tmp_path / "out" / "taught.npz").read_bytes() == before


def test_a_table_may_be_sorted_but_needs_its_segments(tmp_path):
    source, path = write(tmp_path / "in.jsonl", {"text": "A man, a dog."}), tmp_path / "out.csv"
    annotate_corpus(read_corpus(source), PipelineSpec("en"), path)
    header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())

    def save(rows):
        with path.open("w", newline="") as file:
            csv.writer(file, delimiter=";").writerows([header, *rows])
        return path

    assert teach(save(rows[::-1]), "en", tmp_path).nouns == 2
    with pytest.raises(InputError, match=r"out.csv:2: .* no rows of the kind `segment`"):
        teach(save(rows[1:]), "en", tmp_path)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"text": "A dog."}, "in.jsonl: there are no labelled nouns"),
        ("A [thing|noun.Tops].", "None of the labels says anything"),
        ("A[ |Dog]dog.", "in.jsonl:1: there is no word from 1 to 2"),
        ({"text": "A dog.", "types": [{"start": 2, "end": 9, "label": "Dog"}]}, "no stretch"),
        ({"text": "A dog.", "types": [{"start": 2, "end": 5}]}, "needs a `label`"),
    ],
)
def test_a_file_that_teaches_nothing_is_an_error(record, message, tmp_path):
    with pytest.raises(InputError, match=message):
        teach(write(tmp_path / "in.jsonl", record), "en", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_command_reports_held_out_accuracy_and_minds_the_language(cli, examples, tmp_path):
    lessons = [FRAMES[at % 5].format(name) for at, name in enumerate(NAMES)]
    spanish = row(f"[Perro|Dog]. {(examples / 'es.txt').read_text('utf-8')}")
    arguments = write(tmp_path / "in.jsonl", *lessons, spanish), "--lang", "en", "-o", tmp_path
    ended = cli("teach", *arguments)
    assert ended.returncode == 1 and "in.jsonl:41: this text is in 'es'" in ended.stderr
    before, after = (float(word) for word in ended.stdout.split() if word[:2] in ("0.", "1."))
    assert before < 0.9 < after and "on 40 nouns" in ended.stdout
    ended = cli("teach", *arguments, "--any-language")
    assert ended.returncode == 0 and "Learned 41 labelled nouns" in ended.stdout


def test_update_learns_and_the_result_travels(folder, tmp_path):
    nlp = spacy.blank("en")
    for name in ("analyser", "chunker"):
        nlp.add_pipe(f"tesela_{name}")
    nlp.add_pipe("tesela_voter", config={"resources": {"taught": str(folder)}})
    examples = [example(nlp, "She sold her [laptop|Asset]."), example(nlp, "No noun is marked.")]
    optimizer = nlp.initialize(lambda: examples)
    assert nlp.evaluate(examples)["types_accuracy"] == 0
    losses = [nlp.update(examples, sgd=optimizer)["tesela_voter"] for _ in range(3)]
    assert losses[0] == 1 and losses[-1] == 0
    assert not examples[0].predicted.spans
    copies = [pickle.loads(pickle.dumps(nlp))]
    nlp.to_disk(tmp_path)
    copies.append(spacy.load(tmp_path))
    copies.append(spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes()))
    texts = ["A laptop was stolen.", SIMILAR]
    for docs in [*(each.pipe(texts) for each in copies), nlp.pipe(texts, n_process=2)]:
        assert [doc.spans["types"][0].label_ for doc in docs] == ["Asset", "Document"]
    assert nlp.evaluate(examples)["types_accuracy"] == 1
    copies[1].update([example(nlp, "The [dog|Vehicle] barks.")])
    copies[1].to_disk(tmp_path)
    again = spacy.load(tmp_path)
    assert types(again, "A dog and a laptop.") == {"dog": "Vehicle", "laptop": "Asset"}


def test_updates_in_any_batches_give_what_teach_gives(student, tmp_path):
    lessons = [FRAMES[at % 5].format(name) for at, name in enumerate(NAMES[:9])] + [COOKIE]
    teach(write(tmp_path / "in.jsonl", *lessons), "en", tmp_path)
    voter = student.get_pipe("tesela_voter").from_disk("nowhere")
    for marked in reversed(lessons):
        student.update([example(student, marked)])
    voter.to_disk(tmp_path)
    one, other = (Course.load(tmp_path / f"{role}taught.npz") for role in ("", "resource."))
    assert np.array_equal(one.weights.weight, other.weights.weight)
    assert replace(one, lessons=None, weights=None) == replace(other, lessons=None, weights=None)


def test_training_refuses_a_bad_label_and_warns_of_a_wrong_key(student):
    bad = [example(student, "A dog."), example(student, "A [dog|Dogg].")]
    for call in (lambda: student.update(bad), lambda: student.initialize(lambda: bad)):
        with pytest.raises(InputError, match=r"Example 2: “dog”: .*Did you mean 'Dog'"):
            call()
    misplaced = Example.from_dict(student.make_doc("A dog."), {"spans": {"sc": [(2, 5, "Dog")]}})
    with pytest.warns(TeselaWarning, match=r"learns nothing.*spans\['sc'\]"):
        student.initialize(lambda: [misplaced])


def test_spacy_train_runs_the_example_config(student, examples, tmp_path):
    docs = [example(student, FRAMES[at % 5].format(n)).reference for at, n in enumerate(NAMES)]
    DocBin(docs=docs[:30]).to_disk(tmp_path / "train.spacy")
    DocBin(docs=docs[30:]).to_disk(tmp_path / "dev.spacy")
    command = [sys.executable, "-m", "spacy", "train", examples / "teaching" / "train.cfg"]
    command += ["--paths.train", "train.spacy", "--paths.dev", "dev.spacy", "--output", "out"]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    nlp = spacy.load(tmp_path / "out" / "model-last")
    assert nlp.meta["performance"]["types_accuracy"] >= 0.9
    assert types(nlp, "Doctors prescribed korvastatin.")["korvastatin"] == "Drug"
    assert teach(tmp_path / "train.spacy", "en", tmp_path / "taught").nouns == 30


def test_the_fit_balances_a_lesson_against_the_prior():
    # One feature of value 2 at even odds: the weight w solves w = 2 (1 - sigmoid(2 w)).
    zeros, term = np.zeros((1, 2), np.float32), (np.array([0]), np.array([0]), np.float32([2]))
    [weight], _ = fit(zeros, [term], 1, zeros[:, :0], np.float32([[1, 0]]), np.float32([0]))
    assert weight == pytest.approx(0.5213, abs=0.01)
