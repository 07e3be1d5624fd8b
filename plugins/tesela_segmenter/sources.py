"""Read a recipe's sources into a library of labelled sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from tesela.arrays import Ints, offsets
from tesela.corpus import Record
from tesela.languages import language_folder
from tesela.network import Network
from tesela.packs import Build
from tesela.parallel import PipelineSpec, map_docs
from tesela.senses.vectors import WordVectors
from tesela.services import load_yaml
from tesela.stores import open_shared
from tesela.tokens import Tokens
from tesela_segmenter.gaps import Gaps
from tesela_segmenter.lessons import NOTHING, PARAGRAPH, SECTION, Labels, Library, Shelf
from tesela_segmenter.markers import MarkerRules, Markers
from tesela_segmenter.options import SegmenterOptions
from tesela_segmenter.sentences import Lexicon, Sentences

_DIVIDED = ("sections", "segments", "dialogues", "foreign_segments", "foreign_dialogues")
"""Sources whose boundaries are known. Each of their files is a genre."""
_RUNNING = {"corpus": 32e6, "news": 6e6, "leads": 2e6, "fiction": 2e6, "speech": 2e6}
"""Sources of running text, and how many characters of each are read."""
SOURCES = (*_DIVIDED, *_RUNNING)

_MOST_OF_A_GENRE = 26e6
_MOST_PARAGRAPHS = 70
"""Of a running text: many subjects teach more than a few long ones."""
_MOST_TOP_SECTIONS = 7
"""With the option `subsections`, an article with more sections may list its subsections too."""


class _Text(NamedTuple):
    pieces: list[tuple[str, int]]
    """Runs of text, each with the label of the sentence that opens it."""
    inner: int | None
    """The label of any other sentence; none if each piece is to be read as one sentence."""


class _Reader(NamedTuple):
    """What a language's texts are analysed with."""

    spec: PipelineSpec
    pack: Path
    rules: Path

    def lexicon(self) -> Lexicon:
        rules, distilled = self.rules / "markers.yaml", self.pack / "distilled.npz"
        return Lexicon(
            open_shared(Network.load, self.pack / "network.npz"),
            Markers(load_yaml(rules, MarkerRules) if rules.exists() else MarkerRules()),
            open_shared(WordVectors.load, distilled) if distilled.exists() else None,
        )


def read_library(build: Build) -> Library | None:
    """The recipe's texts, analysed; none if it has no divided texts."""
    own = _Reader(build.spec(), build.pack, build.plugin / "rules")
    shelves = []
    for source in _DIVIDED:
        foreign, spoken = source.startswith("foreign"), source.endswith("dialogues")
        for path in build.files(source):
            reader = _installed(path.name.partition(".")[0]) if foreign else own
            rows = [row for row in _rows(build, source, path) if _is_divided(row)]
            graded = source == "sections" and build.options(SegmenterOptions).subsections
            fine = [graded and len(row.get("sections", ())) > _MOST_TOP_SECTIONS for row in rows]
            for loose in (False, True):
                chosen = (row for row, flag in zip(rows, fine, strict=True) if flag == loose)
                texts = (text for row in chosen for text in _divided(row, spoken=spoken))
                if found := _analyse(texts, _MOST_OF_A_GENRE, reader, build.workers):
                    shelves.append(Shelf(path.name, *found, True, foreign, loose))
    if not shelves:
        return None
    for source, most in _RUNNING.items():
        label = PARAGRAPH if source in ("news", "leads") else PARAGRAPH | SECTION
        texts = (_running(text, label) for text in build.texts(source))
        if found := _analyse(texts, most, own, build.workers):
            shelves.append(Shelf(source, *found))
    return Library(shelves)


def _installed(lang: str) -> _Reader:
    folder = language_folder(lang)
    spec = PipelineSpec(lang, config={"pipeline": ["tesela_analyser"]})
    return _Reader(spec, folder / "pack", folder / "rules")


def _rows(build: Build, source: str, path: Path) -> Iterator[dict[str, Any]]:
    """A file's rows, less those held out. An id that is a number only counts its file's rows."""
    alone = build.recipe.sources[source].model_copy(update={"files": [str(path.resolve())]})
    recipe = build.recipe.model_copy(update={"sources": {source: alone}, "held_out": []})
    for row in replace(build, recipe=recipe).rows(source):
        name = str(row.get("id", ""))
        if str(row.get("title")) not in build.held_out and (
            name.isdigit() or name not in build.held_out
        ):
            yield row


def _is_divided(row: dict[str, Any]) -> bool:
    return bool(row.get("segments") or row.get("sections"))


def _divided(row: dict[str, Any], *, spoken: bool) -> Iterator[_Text]:
    """A dialogue is read twice: a turn as one sentence, and as a paragraph of several."""
    if "segments" not in row:
        yield _Text(_pieces((_lines(part["text"]) for part in row["sections"]), PARAGRAPH), NOTHING)
        return
    parts = [[" ".join(unit.split()) for unit in part if unit.strip()] for part in row["segments"]]
    yield _Text(_pieces(parts, PARAGRAPH if spoken else NOTHING | PARAGRAPH), None)
    if spoken:
        yield _Text(_pieces(parts, PARAGRAPH), NOTHING)


def _pieces(parts: Iterable[list[str]], label: int) -> list[tuple[str, int]]:
    return [(unit, label if at else SECTION) for part in parts for at, unit in enumerate(part)]


def _running(text: str, label: int) -> _Text:
    lines = _lines(text)[:_MOST_PARAGRAPHS]
    inner = NOTHING if len(lines) > 1 else NOTHING | PARAGRAPH
    return _Text([(line, label) for line in lines], inner)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _analyse(
    texts: Iterable[_Text], most: float, reader: _Reader, workers: int
) -> tuple[Sentences, Labels, Ints] | None:
    """The sentences of the texts, their labels and each text's length; none if there are none."""
    kept_open = reader.lexicon()
    shards = map_docs(partial(_reduce, reader), _records(texts, most), reader.spec, workers=workers)
    found = [shard for shard in shards if shard]
    del kept_open
    if not found:
        return None
    sentences, labels, lengths = zip(*found, strict=True)
    return Sentences.join(sentences), np.concatenate(labels), np.concatenate(lengths)


def _records(texts: Iterable[_Text], most: float) -> Iterator[Record]:
    for pieces, inner in texts:
        starts = offsets([len(text) + 2 for text, _ in pieces]).tolist()
        meta = {"starts": starts[:-1], "labels": [label for _, label in pieces], "inner": inner}
        if pieces:
            yield Record("", "\n\n".join(text for text, _ in pieces), meta)
        if (most := most - starts[-1]) < 0:
            return


def _reduce(
    reader: _Reader, nlp: Language, docs: list[Doc]
) -> tuple[Sentences, Labels, Ints] | None:
    lexicon, tokens = reader.lexicon(), Tokens(docs)
    tokens.sent_start = tokens.sent_start.copy()
    for doc, start in zip(docs, tokens.bounds.tolist(), strict=False):
        if (meta := doc._.tesela_meta)["inner"] is None:
            own = slice(start, start + len(doc))
            tokens.sent_start[own] = np.isin(tokens.start_char[own], meta["starts"])
    gaps = Gaps.of(tokens)
    if not len(gaps.token):
        return None
    starts = np.split(tokens.start_char[gaps.body], gaps.bounds[1:-1])
    labels = [_labels(at, **doc._.tesela_meta) for at, doc in zip(starts, docs, strict=True)]
    words = lexicon.network.read(tokens, compounds=False)
    lengths = np.diff(gaps.bounds)
    return Sentences.of(tokens, gaps, words, lexicon), np.concatenate(labels), lengths[lengths > 0]


def _labels(sentences: Ints, starts: list[int], labels: list[Any], inner: int | None) -> Labels:
    result = np.full(len(sentences) + 1, inner or NOTHING, np.uint8)
    result[sentences.searchsorted(starts)] = labels
    return result[:-1]
