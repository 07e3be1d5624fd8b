from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import tesela
from tesela.errors import ConfigError, InputError
from tesela.languages import load_rules
from tesela.packs.builder import build_pack
from tesela_analyser.clauses import short_clauses
from tesela_analyser.conjugation import Verbs
from tesela_analyser.features import Features
from tesela_analyser.learner import Learner
from tesela_analyser.lemmas import forms_of, learn_rules, lemmatise
from tesela_analyser.lessons import Tutor
from tesela_analyser.letters import Letters
from tesela_analyser.rules import Conjugation, Lessons, SentenceRules
from tesela_analyser.sample import Reader
from tesela_analyser.teaching import Passage, draw, passages
from tesela_analyser.variation import mend_openings
from tesela_analyser.wordlists import WordLists

SOURCE = "{files: [%s], credit: us, licence: MIT}"


def treebank():
    for noun, verb in product(
        ["gato", "perro", "loro", "pato", "toro"] * 4, ["com", "beb", "corr"]
    ):
        yield (
            f"# text = Los {noun}s {verb}en.\n"
            "1\tLos\tel\tDET\t_\tNumber=Plur\t2\tdet\t_\t_\n"
            f"2\t{noun}s\t{noun}\tNOUN\t_\tNumber=Plur\t3\tnsubj\t_\t_\n"
            f"3\t{verb}en\t{verb}er\tVERB\t_\tMood=Ind|VerbForm=Fin\t0\troot\t_\tSpaceAfter=No\n"
            "4\t.\t.\tPUNCT\t_\t_\t3\tpunct\t_\t_\n\n"
        )


def build(folder, recipe, **options):
    (folder / "recipe.yaml").write_text(f"language: es\n{recipe}")
    lines = []
    build_pack(
        folder / "recipe.yaml",
        cache=folder / "cache",
        only=["analyser"],
        report=lines.append,
        **options,
    )
    return folder / "pack" / "analyser.npz", "\n".join(lines)


def tag(store, text):
    nlp = tesela.load(
        "es", config={"pipeline": ["tesela_analyser"], "resources": {"analyser": store}}
    )
    return [(token.pos_, token.lemma_, str(token.morph)) for token in nlp(text)]


def test_a_treebank_alone_gives_the_same_analyser_each_time(tmp_path):
    (tmp_path / "gold.conllu").write_text("".join(treebank()))
    recipe = f"sources: {{treebank: {SOURCE % 'gold.conllu'}}}"
    store, _ = build(tmp_path, recipe)
    first = store.read_bytes()
    assert build(tmp_path, recipe, force=True)[0].read_bytes() == first
    assert tag(store, "Los lobos temen.")[1:3] == [
        ("NOUN", "lobo", "Number=Plur"),
        ("VERB", "temer", "VerbForm=Fin"),
    ]


def test_held_out_sentences_are_not_learned(tmp_path):
    (tmp_path / "gold.conllu").write_text("".join(treebank()))
    (tmp_path / "dev.conllu").write_text(next(treebank()))
    _, report = build(
        tmp_path, f"sources: {{treebank: {SOURCE % 'gold.conllu'}}}\nheld_out: [dev.conllu]"
    )
    assert "224 from treebanks" in report


def test_a_saved_pipeline_teaches(tmp_path, analyser, examples):
    analyser("es").to_disk(tmp_path / "teacher")
    store, report = build(
        tmp_path, f"teacher: teacher\nsources: {{corpus: {SOURCE % 'es.txt'}}}", data=examples
    )
    assert "Expect many wrong tags" in report
    text = (examples / "es.txt").read_text("utf-8")
    taught = [(token.pos_, token.lemma_) for token in analyser("es")(text)]
    assert np.mean([a[:2] == b for a, b in zip(tag(store, text), taught, strict=True)]) > 0.97


def test_a_teacher_must_tag(tmp_path, examples):
    spacy.blank("es").to_disk(tmp_path / "teacher")
    with pytest.raises(ConfigError, match="sets no part-of-speech tags"):
        build(
            tmp_path, f"teacher: teacher\nsources: {{corpus: {SOURCE % 'es.txt'}}}", data=examples
        )


def test_a_file_that_is_no_treebank_is_named(tmp_path, examples):
    with pytest.raises(InputError, match=r"es\.txt:1: expected 10 columns"):
        build(tmp_path, f"sources: {{treebank: {SOURCE % 'es.txt'}}}", data=examples)


def test_with_nothing_to_learn_from_the_report_says_what_to_add(tmp_path):
    store, report = build(tmp_path, "")
    assert not store.exists()
    assert "`teacher`" in report


def test_passages_are_drawn_whatever_their_order():
    texts = [Passage(f"text number {number}") for number in range(100)]
    assert draw(texts, 30) == draw(texts[::-1], 30)
    assert len(draw(texts, 30)) == 10


def test_lemma_rules_generalise_and_keep_exceptions():
    pairs = {
        "cities": "city",
        "ladies": "lady",
        "armies": "army",
        "movies": "movie",
        "mice": "mouse",
    }
    rules = learn_rules({(word, "NOUN", lemma): 1 for word, lemma in pairs.items()})
    for word, lemma in (pairs | {"Ponies": "pony", "dog": "dog"}).items():
        assert lemmatise(rules, word, "NOUN") == lemma


def test_a_lemma_that_the_teacher_made_up_gives_way_to_a_real_word():
    right = ["puente", "fuente", "diente"]
    counts = {(word + end, "NOUN", word): 1 for word in right for end in ("", "s")}
    counts |= {("hablante", "NOUN", "hablante"): 1, ("hablantes", "NOUN", "hablant"): 9}
    assert lemmatise(learn_rules(counts), "hablantes", "NOUN") == "hablante"


def test_lemmas_keep_the_capitals_that_the_language_gives_them():
    rules = learn_rules({(f"{stem}en", "NOUN", stem): 1 for stem in ("Frau", "Uhr", "Tür")})
    assert lemmatise(rules, "Burgen", "NOUN") == lemmatise(rules, "burgen", "NOUN") == "Burg"


def test_an_ordinary_word_that_the_teacher_took_for_a_name_is_mended(tagged):
    text = "Cats/PROPN purr/VERB || Ann/PROPN has/VERB cats/NOUN || I/PRON like/VERB cats/NOUN"
    sample = Reader(SentenceRules(), []).read(
        [tagged(spacy.blank("en"), text)], keep_sentences=True
    )
    names = list(sample.tags)
    assert [names[tag] for tag in mend_openings(sample).tag[[0, 2]]] == ["NOUN ", "PROPN "]


def test_short_clauses_are_cut_from_long_sentences(tagged):
    doc = tagged(
        spacy.blank("en"),
        "Then/ADV the/DET cook/NOUN salted/VERB soup/NOUN ,/PUNCT alas/INTJ ./PUNCT",
    )
    doc[3].set_morph("VerbForm=Fin")
    sample = Reader(SentenceRules(), []).read([doc], keep_sentences=True)
    clauses = short_clauses(sample, 20, np.random.default_rng(0))
    words = np.array(list(sample.strings))[clauses.word]
    made = {" ".join(clause) for clause in np.split(words, clauses.bounds[1:-1])}
    assert made == {"The cook salted .", "The cook salted soup ."}


@pytest.mark.parametrize("widths", [[8, 8, 8, 3], [4, 6, 6, 3]])
def test_the_fixed_point_network_is_the_one_that_was_trained(widths):
    random = np.random.default_rng(0)
    learner = Learner(6, widths, random)
    lengths, word = np.full(40, 5), random.integers(1, 6, 200)
    starts = np.arange(200) % 5 == 0
    classes = np.where(starts, 2, np.roll(word, 1) % 2)  # Only the word before tells the class.
    for _ in range(200):
        learner.update(word[:, None], lengths, classes, 1)
    network = learner.network()
    vectors = network.embed(np.arange(6)[:, None])
    [(_, scores)] = network.scores(vectors, word, starts, vectors, np.zeros(200, int))
    assert scores.argmax(axis=1).tolist() == classes.tolist()


def spanish_verbs(*infinitives, words=()):
    rules = load_rules("lessons", "es").conjugation
    return Verbs(rules, dict.fromkeys(infinitives, 5), dict.fromkeys(words, 1)).forms


@pytest.mark.parametrize(
    ("verb", "forms"),
    [
        ("bordar", "bordo bordáis bordaréis borde bordad bórdalo"),
        ("rociar", "rocía rociamos rocíe rocíalo"),
        ("picar", "pico piqué piquen pícalas"),
        ("coger", "cojo coges cojan"),
        ("conocer", "conozco conoces"),
        ("leer", "leyó leéis"),
        ("hervir", "hierve hervís hiérvelo"),
        ("tener", "tengo tuvisteis tenlo"),
    ],
)
def test_verbs_are_conjugated(verb, forms):
    assert set(forms.split()) <= {form.word for form in spanish_verbs(verb)[verb]}


def test_the_text_shows_which_stems_change():
    forms = spanish_verbs("contar", "montar", words=["cuenta", "cuentan", "monta"])
    assert [forms[verb][0].word for verb in ("contar", "montar")] == ["cuento", "monto"]


def test_a_row_needs_six_persons():
    with pytest.raises(ValueError, match="six persons"):
        Conjugation(endings={"ar": ["o as a"]})


def test_lessons_correct_the_teacher_and_make_up_sentences(tagged):
    text = (
        "Vosotros/PROPN bordáis/NOUN el/DET paño/NOUN ./PUNCT || Ana/PROPN ve/VERB el/DET mar/NOUN"
    )
    doc = tagged(spacy.blank("es"), f"{text} ./PUNCT")
    sample = Reader(SentenceRules(), []).read([doc], keep_sentences=True)
    lessons = Lessons(
        words={"PRON": ["vosotros"]},
        conjugation={
            "endings": {"ar": ["o as a amos áis an"]},
            "verbs": ["bordar"],
            "telling": ["áis"],
        },
        sentences=["|vosotros $2p $phrase ."],
    )
    tutor = Tutor(lessons, sample)
    corrected, made = tutor.correct(sample), tutor.sentences(40, Random(0))
    assert [list(sample.tags)[tag][:4] for tag in corrected.tag[:3]] == ["PRON", "VERB", "DET "]
    assert tutor.lemmas(Counter())["bordáis", "VERB", "bordar"]
    words = np.array(list(sample.strings))[made.word]
    assert {" ".join(sentence) for sentence in np.split(words, made.bounds[1:-1])} == {
        f"{start} el {noun} ."
        for start in ("Bordáis", "Vosotros bordáis")
        for noun in ("paño", "mar")
    }


def test_labelled_nouns_keep_their_places_in_a_long_text():
    text = "one two. " * 2000 + "Ann"
    row = {"text": text, "spans": [{"start": len(text) - 3, "end": len(text), "kind": "proper"}]}
    *_, last = pieces = list(passages(row))
    assert "".join(piece.text for piece in pieces) == text
    assert [last.text[start:end] for start, end, _ in last.nouns] == ["Ann"]


def test_a_lemmas_forms_are_found_by_undoing_the_rules():
    pairs = {
        f"{stem}{end}": f"{stem}ar" for stem in ("cant", "salt", "mir") for end in ("ó", "aban")
    }
    rules = learn_rules({(w, "VERB", lemma): 1 for w, lemma in (pairs | {"fue": "ir"}).items()})
    assert {"bordar", "bordó", "bordaban"} <= forms_of(rules, "bordar", "VERB")
    assert "fue" in forms_of(rules, "ir", "VERB") - forms_of(rules, "bordar", "VERB")


def test_a_word_has_thirteen_features():
    features = Features(["Collares", "3’"], WordLists(["collar"], ["coll"]))
    assert list(map(" ".join, features.names())) == [
        "wcollares WCollares #Xx5 pco qcoll 1s 2es 3res 4ares 5lares scollar nes vares",
        "w0'  #d' p0' q0' 1' 20' 30' 40' 50' s0 n? v?",
    ]


@given(st.lists(st.text("abÉß1’😀", min_size=1, max_size=9), max_size=5))
def test_a_feature_is_sought_by_the_hash_of_its_name(words):
    features = Features(words, WordLists(["aba"], ["bab"]))
    names = Letters.of([name for own in features.names() for name in own])
    assert features.hashes().T.ravel().tolist() == names.hashes(names.start, names.end).tolist()


def test_word_lists_tell_what_follows_a_noun_or_a_stem():
    lists = WordLists.of(["collar", "Lima"], [("bordó", "bordar")])
    features = Features(["collares", "bordáis", "lima"], lists).names()
    assert [(noun[1:], stem[1:]) for *_, noun, stem in features] == [
        ("es", "?"),
        ("?", "áis"),
        ("?", "?"),
    ]
