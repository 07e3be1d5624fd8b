"""`tesela.Splitter`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal

from spacy.language import Language

from tesela._framework.config import UserConfig
from tesela._framework.discovery import catalogue
from tesela._framework.pipeline import assemble
from tesela.corpus import Record
from tesela.corpus.docs import tag_records
from tesela.errors import ConfigError, unknown
from tesela.languages import language_folder
from tesela.parallel import PipelineSpec
from tesela.parallel.docs import borrowed, shard_records
from tesela.splitting.limits import Count, Limit, count_words
from tesela.splitting.pieces import Piece, find_pieces
from tesela.text.markdown import markdown_parts


class Splitter:
    """Cuts texts where their subject changes, into pieces of at most `max_tokens` by `count`.

    `count` is any function from a text to a number. `overlap` and `target_tokens` are those of
    `tesela.splitting.Limit`, and `config` is that of `tesela.load`. Only the components up to the
    segmenter are loaded. A splitter can be pickled if its `count` can, and threads may share one.
    """

    def __init__(
        self,
        lang: str,
        max_tokens: int = 256,
        count: Count = count_words,
        overlap: int = 0,
        *,
        target_tokens: int | None = None,
        config: UserConfig = None,
    ) -> None:
        language_folder(lang)
        self.lang, self.limit = lang, Limit(max_tokens, count, overlap, target_tokens)
        everything = PipelineSpec(lang, config=config).settings
        segmenters = [name for name in everything if _makes_segments(name)]
        self._settings = PipelineSpec(lang, config=config, components=segmenters[:1]).settings
        _ = self.nlp

    @cached_property
    def nlp(self) -> Language:
        """The pipeline that tags texts and judges their gaps."""
        return assemble(self.lang, self._settings)

    def __call__(
        self,
        text: str | Record,
        *,
        markup: Literal["markdown"] | None = None,
        limit: Limit | None = None,
    ) -> list[Piece]:
        """The pieces of a text, or of a record from `tesela.corpus.read_corpus`, in order.

        They hold all of it but the whitespace between them. `limit` replaces the splitter's own.
        """
        [pieces] = self.pipe([text], markup=markup, limit=limit)
        return pieces

    def pipe(
        self,
        texts: Iterable[str | Record],
        *,
        markup: Literal["markdown"] | None = None,
        limit: Limit | None = None,
    ) -> Iterator[list[Piece]]:
        """The pieces of each of many texts. For short ones, it is several times faster."""
        if markup not in (None, "markdown"):
            raise ConfigError(unknown("markup", str(markup), ["markdown"]))
        if isinstance(texts, str):
            raise TypeError("pipe takes many texts. For one, call the splitter itself.")
        for records in shard_records(_record(text, bool(markup)) for text in texts):
            with borrowed(self.nlp) as nlp:
                docs = tag_records(nlp, list(map(_legible, records)), [False] * len(records))
                found = find_pieces(nlp, docs, records, limit or self.limit)
            yield from found

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "nlp"}


def _makes_segments(factory: str) -> bool:
    return bool(catalogue().get("component", factory).writes == "segments")


def _record(text: str | Record, markdown: bool) -> Record:
    if not isinstance(text, str | Record):
        raise TypeError(f"A splitter takes a str or a Record, not {type(text).__name__}.")
    record = Record("The text", text) if isinstance(text, str) else text
    return replace(record, structure=markdown_parts(record.text)) if markdown else record


def _legible(record: Record) -> Record:
    """spaCy refuses half of a surrogate pair, so it reads a question mark there."""
    return replace(record, text=record.text.encode(errors="replace").decode())
