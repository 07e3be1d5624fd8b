"""Tesela's splitter for LangChain."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, Literal

from tesela.errors import needs_extra
from tesela.splitting import Splitter, count_words

with needs_extra("langchain", "The splitter for LangChain"):
    from langchain_core.documents import Document
    from langchain_text_splitters import TextSplitter


class TeselaTextSplitter(TextSplitter):  # type: ignore[misc]
    """A `TextSplitter` whose documents say their `headings` and `keywords`.

    With `add_start_index` they also have an exact `start_index` and `end_index`. Further options
    are those of `tesela.Splitter`.
    """

    def __init__(
        self,
        lang: str,
        *,
        chunk_size: int = 256,
        chunk_overlap: int = 0,
        length_function: Callable[[str], int] = count_words,
        add_start_index: bool = False,
        markup: Literal["markdown"] | None = None,
        **options: Any,
    ) -> None:
        self._splitter = Splitter(lang, chunk_size, length_function, chunk_overlap, **options)
        self._markup = markup
        super().__init__(
            chunk_size=chunk_size,
            chunk_overlap=chunk_overlap,
            length_function=length_function,
            add_start_index=add_start_index,
        )

    def split_text(self, text: str) -> list[str]:
        """The text of each piece."""
        return [piece.text for piece in self._splitter(text, markup=self._markup)]

    def create_documents(
        self, texts: list[str], metadatas: list[dict[Any, Any]] | None = None
    ) -> list[Document]:
        """A document for each piece. Where a key is in both, the text's own metadata wins."""
        documents = []
        splits = self._splitter.pipe(texts, markup=self._markup)
        for pieces, given in zip(splits, metadatas or [{}] * len(texts), strict=True):
            for piece in pieces:
                metadata = piece.metadata() | deepcopy(given)
                if self._add_start_index:  # LangChain's own search is misled by repeated text.
                    metadata |= {"start_index": piece.start, "end_index": piece.end}
                documents.append(Document(piece.text, metadata=metadata))
        return documents
