"""Fit the analyser's model to a sample of tagged sentences."""

from itertools import pairwise

import numpy as np
from pydantic import Field
from threadpoolctl import threadpool_limits

from tesela.arrays import Floats, Ints
from tesela.schema import Schema
from tesela_analyser.clauses import is_finite_verb, short_clauses
from tesela_analyser.features import CONTEXTS, COUNT, FLAGS, LEXICAL, Features, contexts, flags
from tesela_analyser.learner import Learner
from tesela_analyser.lemmas import Rules
from tesela_analyser.model import Model
from tesela_analyser.sample import DOUBTFUL, Names, Sample
from tesela_analyser.variation import Variation, doubt_names
from tesela_analyser.wordlists import WordLists

_BATCH_WORDS = 1000
_FEWEST_STEPS = 200
_COVERED_BY_TAGS = 0.998
_LARGE_SAMPLE = 500_000
_ALWAYS_HIDDEN = 0.02  # The share of even the commonest words' tokens that are shown as unknown.


class Training(Schema):
    """How the network is shaped and trained."""

    widths: list[int] = Field(
        default=[64, 64, 64],
        min_length=2,
        description="The width of the embeddings, and then of each window layer.",
    )
    epochs: int = Field(default=5, ge=1, description="Passes over the sentences.")
    lower_case: float = Field(
        default=0.12,
        ge=0,
        le=0.9,
        description="About the share of sentences shown without capitals. Half as many more are "
        "shown in capitals, in title case, or with one capital.",
    )
    clauses: float = Field(
        default=0.45, ge=0, le=5, description="Made-up short clauses for each real sentence."
    )


def train(
    sample: Sample, made_up: Sample, lemma_rules: Rules, lists: WordLists, options: Training
) -> Model:
    """A model of real and made-up sentences. The same ones give the same model."""
    random = np.random.default_rng(0)
    openers = sample.openers()
    sample = doubt_names(sample)
    sample += short_clauses(sample, int(options.clauses * sample.sentences), random) + made_up
    verbs = _sure_verbs(sample)
    vary = Variation(sample, options.lower_case)
    names, rows, counts = _feature_rows(sample, lists)
    words = np.array([flags(word, verbs) for word in sample.strings], [(f, "?") for f in FLAGS])
    context_rows = np.array([names.index(name) for name in CONTEXTS])
    tags, class_of = _classes(sample)
    # A word that was seen once or twice is mostly hidden, so that unknown words are learned too.
    hidden = (_ALWAYS_HIDDEN + 1 / (1 + counts)).astype(np.float32)
    learner = Learner(len(names), [*options.widths, len(tags)], random)
    size = min(_BATCH_WORDS, max(len(sample) // 20, 100))
    epochs = max(options.epochs, -(-_FEWEST_STEPS * size // len(sample)))
    with threadpool_limits(1):  # The order of a threaded sum varies.
        for epoch in range(epochs):
            varied = vary(random)
            context = context_rows * contexts(words, varied.word, varied.initial)
            cuts = varied.bounds.searchsorted(np.arange(0, len(varied), size))
            for first, last in pairwise(np.unique(np.append(cuts, varied.sentences)).tolist()):
                bounds = varied.bounds[first : last + 1]
                at = slice(bounds[0], bounds[-1])
                batch = np.hstack([rows[varied.word[at]], context[at]])
                lexical = batch[:, :LEXICAL]
                lexical[random.random((len(batch), 1), np.float32) < hidden[lexical]] = 0
                rate = 1 - (epoch + at.start / len(varied)) / epochs
                learner.update(batch, np.diff(bounds), class_of[varied.tag[at]], rate)
    return Model(learner.network(), names, tags, lemma_rules, openers, sorted(verbs), lists)


def _sure_verbs(sample: Sample) -> set[str]:
    finite = np.array([is_finite_verb(tag) for tag in sample.tags])[sample.tag]
    total, verbal = (np.bincount(sample.word, w, len(sample.strings)) for w in (None, finite))
    sure = (total >= 10) & (verbal > 0.9 * total)
    return {word for word, number in sample.strings.items() if sure[number] and word.islower()}


def _feature_rows(sample: Sample, lists: WordLists) -> tuple[list[str], Ints, Floats]:
    """The features worth a row, each word's rows, and how often each row's feature occurs."""
    names = Names({name: row for row, name in enumerate(("", *CONTEXTS))})
    features = Features(list(sample.strings), lists).names()
    table = np.array([[names[name] for name in own] for own in features])
    frequency = np.bincount(sample.word, minlength=len(table))
    counts = np.bincount(table.ravel(), np.repeat(frequency, COUNT))
    spread_over = np.bincount(table.ravel(), np.repeat(frequency > 0, COUNT))
    large = len(sample) > _LARGE_SAMPLE
    kept = spread_over >= (4 if large else 1)
    for column, fewest in enumerate((3, 4) if large else (1, 1)):
        kept[table[:, column]] = counts[table[:, column]] >= fewest
    kept[: 1 + len(CONTEXTS)] = True
    ordered = sorted(name for name in names if kept[names[name]])
    chosen = [names[name] for name in ordered]
    row = np.zeros(len(names), np.int64)
    row[chosen] = np.arange(len(chosen))
    return ordered, row[table], counts[chosen].astype(np.float32)


def _classes(sample: Sample) -> tuple[list[str], Ints]:
    """The tags worth a class, and each tag's class: its own, or the likest with its POS."""
    names, counts = list(sample.tags), np.bincount(sample.tag, minlength=len(sample.tags))
    parts = [(name.split(" ")[0], set(name.split(" ")[1].split("|"))) for name in names]
    kept: list[int] = []
    covered = 0
    for tag in np.argsort(-counts, kind="stable").tolist():
        if names[tag] == DOUBTFUL:
            covered += counts[tag]
            continue
        if covered < _COVERED_BY_TAGS * len(sample) or all(
            parts[k][0] != parts[tag][0] for k in kept
        ):
            kept.append(tag)
            covered += counts[tag]
    distances = [
        [len(found ^ parts[k][1]) + 100 * (pos != parts[k][0]) for k in kept]
        for pos, found in parts
    ]
    class_of = np.where(np.array(names) == DOUBTFUL, -1, np.argmin(distances, axis=1))
    return [names[tag] for tag in kept], class_of
