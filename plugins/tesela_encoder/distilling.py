"""The `distilled` stage of a pack: word vectors whose sum tells what a passage is about.

A sentence encoder reads each of the network's words alone, and its reading is blended with the
network's own vector. A word weighs more the rarer it is and the better it foretells its passages.
"""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from pydantic import Field
from scipy.sparse import csr_array

from tesela.arrays import Floats, Ints
from tesela.component import batches
from tesela.network import Network
from tesela.packs import Build, Stage
from tesela.schema import Schema
from tesela.senses.vectors import LENGTH, WordVectors, blend, rarity, unit
from tesela.tokens import Tokens
from tesela_encoder.readings import read_cached
from tesela_encoder.transformer import Place

WHITENING = 0.35
STEP = 2
"""Every stored number is a multiple of this, which saves a quarter of the store."""
HEAVIEST = 64
NAME_DISCOUNT = 0.5
"""A name must be twice as frequent as a common word to be kept."""
PASSAGES, PASSAGE_CHARACTERS, PASSAGES_A_TEXT = 40_000, range(150, 250), 6
PRIOR_USES = 3
"""What similar words suggest of a word's topicality counts as this many of its own uses."""
LEAST_TOPICALITY = 0.01


class Options(Schema):
    """The recipe's `options.distilled`."""

    model: str | None = Field(
        None, description="A sentence encoder on the Hugging Face hub. Without one, no store."
    )
    words: int = Field(40_000, gt=0, description="How many of the network's words get a vector.")
    dimensions: int = Field(128, gt=0, description="The length of a vector.")


def distil(build: Build) -> None:
    """Nothing is built without a network and an encoder."""
    path, options = build.resource("network"), build.options(Options)
    if path is None or options.model is None:
        build.report("It needs a network, and a model in the recipe's options.distilled.")
        return
    network = Network.load(path)
    merit = network.frequency * np.where(network.is_name, NAME_DISCOUNT, 1)
    ids = np.argsort(-merit, kind="stable")[: options.words]
    ids = ids[network.keys[ids].argsort()]
    places = [Place(network.words[id_], 0, 0) for id_ in ids]
    readings = read_cached(options.model, places, build.scratch)[1]
    vectors = blend([readings, network.vectors_of(ids)], options.dimensions, WHITENING)
    weights = rarity(network.frequency[ids] / network.size)
    weights *= topicality(_bags(build, network, ids), vectors, weights) ** 0.5
    WordVectors(
        network.keys[ids],
        STEP * np.rint(vectors * LENGTH / STEP).astype(np.int8),
        np.ceil(HEAVIEST * weights / weights.max()).astype(np.uint8),
    ).save(build.output)
    build.report(f"{len(ids):,} words")


def topicality(bags: csr_array, vectors: Floats, weights: Floats) -> Floats:
    """Each word's mean likeness to the rest of its passages. `bags` has a row for each passage."""
    weighted = vectors * weights[:, None]
    passage, word = bags.nonzero()
    sums = (bags != 0) @ weighted
    likeness = np.zeros(len(word))
    for part in np.array_split(np.arange(len(word)), len(word) // PASSAGES + 1):
        rest = unit(sums[passage[part]] - weighted[word[part]])
        likeness[part] = np.einsum("ij,ij->i", rest, vectors[word[part]])
    uses, total = (np.bincount(word, each, len(vectors)) for each in (None, likeness))
    traits = np.column_stack([vectors, weights, np.ones(len(vectors))])
    fitted = np.linalg.lstsq(traits.T * uses @ traits, traits.T @ total, rcond=None)[0]
    mean = (total + PRIOR_USES * traits @ fitted) / (uses + PRIOR_USES)
    return np.asarray(np.maximum(mean, LEAST_TOPICALITY), np.float32)


def _bags(build: Build, network: Network, ids: Ints) -> csr_array:
    """Which of these words each of the corpus's sample passages has."""
    column = np.full(len(network) + 1, -1)
    column[ids] = np.arange(len(ids))
    cells, done = [np.zeros((2, 0), np.int64)], 0
    for docs in batches(build.pipeline().pipe(islice(_passages(build), PASSAGES))):
        tokens = Tokens(docs)
        words = network.read(tokens)
        found = np.array([done + tokens.doc[words.start], column[words.id]])
        cells.append(found[:, found[1] >= 0])
        done += len(docs)
    passage, word = np.hstack(cells)
    return csr_array((np.ones(len(word), np.float32), (passage, word)), shape=(done, len(ids)))


def _passages(build: Build) -> Iterator[str]:
    """The openings of a few paragraphs of each text."""
    for text in build.texts("corpus"):
        long = (line for line in text.splitlines() if len(line) >= PASSAGE_CHARACTERS.start)
        for line in islice(long, PASSAGES_A_TEXT):
            yield line[: PASSAGE_CHARACTERS.stop].rpartition(" ")[0]


STAGE = Stage(distil, sources=("corpus",), resources=("analyser", "network"))
