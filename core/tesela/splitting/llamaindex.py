"""Tesela's splitter for LlamaIndex."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Literal

from pydantic import Field

from tesela.errors import ConfigError, needs_extra
from tesela.splitting import Limit, Splitter, count_words

with needs_extra("llamaindex", "The splitter for LlamaIndex"):
    from llama_index.core.node_parser import TextSplitter
    from llama_index.core.node_parser.node_utils import build_nodes_from_splits
    from llama_index.core.schema import BaseNode, MetadataMode, TextNode
    from llama_index.core.utils import get_tqdm_iterable

_splitter = cache(Splitter)  # One pipeline a language: a parser is pickled as its fields alone.


class TeselaNodeParser(TextSplitter):  # type: ignore[misc]
    """A node parser whose nodes have exact offsets, and say their `headings` and `keywords`.

    `chunk_size` holds for a node as it is embedded, with its document's metadata. The metadata
    that the parser adds is kept from the embedding model and the language model.
    """

    lang: str
    chunk_size: int = 256
    chunk_overlap: int = 0
    target_tokens: int | None = None
    markup: Literal["markdown"] | None = None
    count: Callable[[str], int] = Field(default=count_words, exclude=True)

    def model_post_init(self, context: Any) -> None:
        _ = self._limit(), _splitter(self.lang)

    def __getstate__(self) -> dict[str, Any]:
        # LlamaIndex drops a field that cannot be pickled, and a worker would count otherwise.
        state: dict[str, Any] = super().__getstate__()
        return state | {"__dict__": state["__dict__"] | {"count": self.count}}

    @classmethod
    def class_name(cls) -> str:
        """The name that LlamaIndex saves."""
        return "TeselaNodeParser"

    def split_text(self, text: str) -> list[str]:
        """The text of each piece."""
        pieces = _splitter(self.lang)(text, markup=self.markup, limit=self._limit())
        return [piece.text for piece in pieces]

    def _limit(self) -> Limit:
        return Limit(self.chunk_size, self.count, self.chunk_overlap, self.target_tokens)

    def _limit_within(self, parent: BaseNode) -> Limit:
        """The limit, counting what LlamaIndex will put around the text of a parent's nodes."""
        metadata = parent.get_metadata_str(MetadataMode.EMBED).strip()
        if not (self.include_metadata and metadata):
            return self._limit()
        template = getattr(parent, "text_template", TextNode().text_template)

        def count(text: str) -> int:
            return self.count(template.format(content=text, metadata_str=metadata).strip())

        if (taken := count("")) >= self.chunk_size:
            raise ConfigError(
                f"The metadata of {parent.node_id} takes {taken} tokens, and chunk_size is "
                f"{self.chunk_size}. List some keys in its excluded_embed_metadata_keys."
            )
        return replace(self._limit(), count=count)

    def _parse_nodes(
        self, nodes: Sequence[BaseNode], show_progress: bool = False, **kwargs: Any
    ) -> list[BaseNode]:
        parsed: list[BaseNode] = []
        for parent in get_tqdm_iterable(nodes, show_progress, "Parsing nodes"):
            text, limit = parent.get_content(MetadataMode.NONE), self._limit_within(parent)
            pieces = _splitter(self.lang)(text, markup=self.markup, limit=limit)
            texts = [piece.text for piece in pieces]
            children = build_nodes_from_splits(texts, parent, id_func=self.id_func)
            for node, piece in zip(children, pieces, strict=True):
                node.start_char_idx, node.end_char_idx = piece.start, piece.end
                if self.include_metadata:
                    added = [key for key in piece.metadata() if key not in parent.metadata]
                    node.metadata = piece.metadata() | parent.metadata
                    node.excluded_embed_metadata_keys = node.excluded_embed_metadata_keys + added
                    node.excluded_llm_metadata_keys = node.excluded_llm_metadata_keys + added
            parsed += children
        return parsed

    def _postprocess_parsed_nodes(self, nodes: list[Any], parent_doc_map: Any) -> list[BaseNode]:
        """LlamaIndex searches for each node's text, and is misled if that is repeated."""
        exact = [(node.start_char_idx, node.end_char_idx) for node in nodes]
        super()._postprocess_parsed_nodes(nodes, parent_doc_map)
        for node, offsets in zip(nodes, exact, strict=True):
            node.start_char_idx, node.end_char_idx = offsets
        return nodes
