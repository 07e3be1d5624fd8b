"""Build the word vectors, from the network's and from those of the recipe's spaCy pipeline.

The network knows which words share a subject in this language's corpus. The pipeline's vectors
come from far more text, of all kinds, and know which words are alike.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
import spacy
from pydantic import Field
from spacy.attrs import LEMMA  # type: ignore[import-not-found]
from spacy.vocab import Vocab

from tesela.keys import key, normalise
from tesela.network import Network
from tesela.packs import Build, Stage
from tesela.schema import Schema
from tesela.senses.rules import LexiconRules, SenseRules
from tesela.senses.stage import optional_rules
from tesela.senses.vectors import HEAVIEST, LENGTH, WordVectors, blend, rarity

WHITENING = 0.25
GENRES, EXCERPT, LEAST_COUNT = ("varied", "senses"), 100_000, 3
"""A word gets a vector if the first characters of these sources' texts have it so often."""


class Options(Schema):
    """The recipe's `options.vectors`."""

    words: int = Field(26_000, gt=0, description="How many of the network's words get a vector.")
    dimensions: int = Field(96, gt=0, description="The length of a vector.")


def build_vectors(build: Build) -> None:
    """Nothing is built without a network."""
    path, options = build.resource("network"), build.options(Options)
    if path is None:
        return
    network = Network.load(path)
    vocab = spacy.load(build.teacher).vocab if build.teacher else Vocab()
    single = (word for word in network.words if " " not in word)
    listed = [*islice(single, options.words), *_everyday_words(build)]
    words = dict(sorted({key(word): word for word in reversed(listed) if key(word)}.items()))
    keys = np.array(list(words), np.uint64)
    ids = network.find(keys)
    share = np.append(network.frequency, 0)[ids] / network.size
    views = [network.vectors_of(ids), np.array([_vector(vocab, w, build) for w in words.values()])]
    vectors = blend(views, options.dimensions, WHITENING)
    weights = np.rint(HEAVIEST * rarity(share)).astype(np.uint8)
    known = vectors.any(axis=1)
    rounded = np.rint(vectors * LENGTH).astype(np.int8)
    WordVectors(keys[known], rounded[known], weights[known]).save(build.output)
    build.report(f"{known.sum():,} words")


def _vector(vocab: Vocab, word: str, build: Build) -> Any:
    """The teacher's vector. Where nouns have capitals, of the commoner spelling."""
    spellings = (word, word.capitalize()) if build.capitalised_nouns else (word,)
    rank = {spelling: vocab.vectors.find(key=spelling) for spelling in spellings}
    return vocab.get_vector(
        min((s for s in spellings if rank[s] >= 0), key=rank.__getitem__, default=word)
    )


def _everyday_words(build: Build) -> list[str]:
    """What an encyclopedia may seldom use: the words of other genres and of the rules."""
    nlp, nouns = build.pipeline(), (optional_rules(build, "lexicon") or LexiconRules()).nouns
    uses = [use for own in nouns.values() for use in own]

    def lemmas(texts: Iterable[str]) -> Counter[str]:
        counts: Counter[int] = Counter()
        for doc in nlp.pipe(texts):
            counts.update(doc.count_by(LEMMA))
        return Counter({nlp.vocab.strings[lemma]: count for lemma, count in counts.items()})

    varied = lemmas(text[:EXCERPT] for source in GENRES for text in build.texts(source))
    common = (word for word, count in varied.items() if count >= LEAST_COUNT)
    words = [word for word in common if word.islower() or build.capitalised_nouns]
    words += lemmas(example for use in uses for example in use.examples)
    words += [cue for use in uses for cue in use.cues.split()]
    words += [*nouns, *(optional_rules(build, "senses") or SenseRules()).nouns]
    return [normalise(w) for w in (*words, *sorted(nlp.Defaults.stop_words)) if w.isalpha()]


STAGE = Stage(
    build_vectors, sources=GENRES, resources=("analyser", "network"), rules=("senses", "lexicon")
)
