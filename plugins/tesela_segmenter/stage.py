"""The `segmenter` stage of `tesela build pack`."""

import numpy as np
from threadpoolctl import threadpool_limits

from tesela.errors import ConfigError
from tesela.languages import pack_resource
from tesela.packs import Build, Stage
from tesela_segmenter.model import LENDER, WINDOW, BoundaryModel
from tesela_segmenter.options import SegmenterOptions
from tesela_segmenter.sources import SOURCES, read_library
from tesela_segmenter.training import SPANS, initial_weights, train

_BASE = "segmenter"
"""The source that names the store to start from."""
_LEAST_TEXTS = 200
"""With fewer divided texts of its own, training would spoil what the model has learned abroad."""
_SENTENCES_A_STEP = 100
"""A step is taken for so many sentences of divided texts, at most."""


def run(build: Build) -> None:
    """Teach another pack's model the language's own words and texts, or train a new one."""
    options = build.options(SegmenterOptions)
    library = read_library(build) if build.resource("network") else None
    genres = library.genres if library else []
    texts = sum(len(shelf.lengths) for shelf in genres if not shelf.foreign)
    if library is None or texts < _LEAST_TEXTS:
        build.report(
            f"Training needs a network and {_LEAST_TEXTS} texts in `sections`, `segments` or "
            f"`dialogues` (there are {texts}). The segmenter will use the model of the {LENDER!r} "
            "pack, less its words."
        )
        return
    random = np.random.default_rng(0)
    if options.afresh:
        weights, spans = initial_weights(random), SPANS
    else:
        path = (build.files(_BASE) or [pack_resource(LENDER, "segmenter")])[0]
        base = BoundaryModel.load(path).for_language(build.lang)
        weights, spans = base.weights(), list(base.spans)
        if len(weights["output.bias"]) <= WINDOW:
            raise ConfigError(
                f"{path}: a store of format 1 cannot be trained on. Name a newer one."
            )
    # The fewer the texts, the nearer the weights should stay to where they start.
    steps = min(options.steps, sum(len(shelf.labels) for shelf in genres) // _SENTENCES_A_STEP + 1)
    with threadpool_limits(1):
        weights = train(weights, spans, library.lessons(random, steps), steps, options.rate)
    BoundaryModel.of(weights, spans, build.lang).save(build.output)
    counts = ", ".join(f"{shelf.name} {len(shelf.lengths):,}" for shelf in library.shelves)
    build.report(f"{steps:,} steps. Texts: {counts}")


STAGE = Stage(
    run,
    sources=(*SOURCES, _BASE),
    resources=("analyser", "network", "distilled"),
    rules=("sentences", "markers"),
    version=3,
)
