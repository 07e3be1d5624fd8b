"""The stage that makes a pack's analyser."""

from contextlib import suppress
from functools import reduce
from operator import add
from random import Random
from typing import Literal, get_args

import numpy as np
from pydantic import Field, PositiveInt

from tesela.errors import MissingResourceError
from tesela.packs import Build, Stage
from tesela.senses import WordNet, read_lemmas
from tesela.text import language_class
from tesela_analyser.lemmas import learn_rules
from tesela_analyser.lessons import Tutor
from tesela_analyser.rules import Lessons, SentenceRules
from tesela_analyser.sample import Reader
from tesela_analyser.teaching import Teacher, treebank_docs
from tesela_analyser.training import Training, train
from tesela_analyser.variation import mend_openings
from tesela_analyser.wordlists import WordLists

TextSource = Literal[
    "corpus", "leads", "news", "types", "fiction", "speech", "informal", "instructions"
]

_FEWEST_WORDS = 200
_RELIABLE_FROM = 300_000
_GOLD_LEMMA_WEIGHT = 100
_LISTED_LEMMA_WEIGHT = 10**9


class AnalyserOptions(Training):
    """`options.analyser` in a recipe."""

    words: dict[TextSource, PositiveInt] = Field(
        default={
            "corpus": 2_500_000,
            "leads": 500_000,
            "news": 1_000_000,
            "fiction": 1_000_000,
            "speech": 400_000,
            "informal": 900_000,
            "instructions": 150_000,
        },
        description="The most words of each source for the teacher to tag.",
    )
    treebank_repeats: PositiveInt = Field(
        default=4, description="How many times an epoch shows each gold sentence."
    )
    lessons: float = Field(
        default=0.3, ge=0, le=5, description="Sentences made up by the `lessons` for each real one."
    )
    lemmas: dict[str, dict[str, str]] = Field(
        default={}, description="By POS and word, the lemmas that the teacher gets wrong."
    )


def build_analyser(build: Build) -> None:
    """Learn from the teacher's analysis of the text sources, and from a `treebank` source."""
    options = build.options(AnalyserOptions)
    rules, lessons = SentenceRules(), Lessons()
    with suppress(MissingResourceError):
        rules = build.rule_set("sentences")
    with suppress(MissingResourceError):
        lessons = build.rule_set("lessons")
    stop_words = language_class(build.lang).Defaults.stop_words
    reader = Reader(rules, [word.capitalize() for word in stop_words])
    gold = reader.read(treebank_docs(build.files("treebank")), keep_sentences=True)
    samples = [reader.read([])]
    if build.teacher:
        teacher = Teacher(build, build.teacher)
        samples += [
            reader.read(teacher.docs(source, words))
            for source, words in options.words.items()
            if build.files(source)
        ]
    taught = reduce(add, samples).without(build.held_out_sentences)
    gold = gold.without(build.held_out_sentences)
    if len(taught) + len(gold) < _FEWEST_WORDS:
        build.report(
            "No analyser: it needs a `teacher` and a `corpus` source, or a `treebank` source, "
            f"with {_FEWEST_WORDS} words at the least."
        )
        return
    taught = mend_openings(taught) if len(taught) else taught
    tutor = Tutor(lessons, taught + gold, build.capitalised_nouns)
    taught = tutor.correct(taught)
    made_up = tutor.sentences(int(options.lessons * (taught + gold).sentences), Random(0))
    lemmas = taught.lemma_counts()
    for (word, pos, lemma), count in gold.lemma_counts().items():
        if " " not in lemma and lemma != "_":
            lemmas[word, pos, lemma] += _GOLD_LEMMA_WEIGHT * count
    lemmas += tutor.lemmas(lemmas)
    for pos, listed in options.lemmas.items():
        lemmas.update({(word, pos, lemma): _LISTED_LEMMA_WEIGHT for word, lemma in listed.items()})
    repeated = gold.select(np.tile(np.arange(gold.sentences), options.treebank_repeats))
    verbs = (
        (word, lemma.partition(" ")[0])
        for word, pos, lemma in lemmas
        if pos == "VERB" and lemma.partition(" ")[0] in tutor.verbs.counts
    )
    lists = WordLists.of(_nouns(build), verbs)
    model = train(taught + repeated, made_up, learn_rules(lemmas), lists, options)
    model.save(build.output)
    build.report(
        f"{len(taught):,} words from the teacher and {len(gold):,} from treebanks gave "
        f"{len(model.tags)} tags and {sum(map(len, model.lemma_rules.values())):,} lemma rules."
    )
    if len(taught) + len(gold) < _RELIABLE_FROM:
        build.report(
            f"Expect many wrong tags from under {_RELIABLE_FROM:,} words. Add text, or set "
            "`skip: [analyser]` in the recipe and tag with the teacher itself."
        )


def _nouns(build: Build) -> set[str]:
    """The nouns of the recipe's dictionaries. With no `lemmas`, `wordnet` is the language's."""
    nouns = {str(row.get("title", "")) for row in build.rows("wiktionary")}
    if build.files("wordnet") and not build.files("lemmas"):
        synsets = WordNet(build.files("wordnet")).synsets.values()
        nouns.update(word for synset in synsets for word in synset.words)
    nouns = nouns.union(*map(read_lemmas, build.files("lemmas")))
    return set(map(str.lower, nouns)) if build.capitalised_nouns else nouns


STAGE = Stage(
    build_analyser,
    sources=(*get_args(TextSource), "treebank", "wiktionary", "wordnet", "lemmas"),
    rules=("sentences", "lessons", "grammar"),
    version=2,
)
