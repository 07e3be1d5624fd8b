import pickle
import sys
from importlib import import_module

import pytest

REFRAIN = "# Song\n\n" + "The boat goes down the river to the sea. " * 40


@pytest.mark.parametrize(
    ("extra", "library"), [("langchain", "langchain_core"), ("llamaindex", "llama_index")]
)
def test_a_missing_library_names_its_extra(monkeypatch, extra, library):
    for name in [library, *(name for name in sys.modules if name.startswith(f"{library}."))]:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delitem(sys.modules, f"tesela.splitting.{extra}", raising=False)
    with pytest.raises(ImportError, match=rf"pip install 'tesela\[{extra}\]'"):
        import_module(f"tesela.splitting.{extra}")


def test_langchain(split):
    library = pytest.importorskip("langchain_text_splitters")
    from langchain_core.documents import Document

    from tesela.splitting.langchain import TeselaTextSplitter

    splitter = TeselaTextSplitter(
        "en", chunk_size=300, chunk_overlap=50, length_function=len, add_start_index=True
    )
    assert isinstance(splitter, library.TextSplitter)
    pieces, source = split(REFRAIN, 300, len, 50), Document(REFRAIN, metadata={"tags": ["a"]})
    documents = pickle.loads(pickle.dumps(splitter)).transform_documents([source])
    assert [
        (d.metadata["start_index"], d.metadata["end_index"], d.page_content) for d in documents
    ] == [(piece.start, piece.end, piece.text) for piece in pieces]
    assert splitter.split_text(REFRAIN) == [piece.text for piece in pieces]
    assert (
        documents[-1].metadata["headings"] == "Song" and "boat" in documents[0].metadata["keywords"]
    )
    documents[0].metadata["tags"].append("b")
    assert documents[1].metadata["tags"] == source.metadata["tags"] == ["a"]


def test_llamaindex(split):
    core = pytest.importorskip("llama_index.core")
    from llama_index.core.ingestion import IngestionPipeline
    from llama_index.core.schema import MetadataMode

    from tesela.splitting.llamaindex import TeselaNodeParser

    parser = TeselaNodeParser(lang="en", chunk_size=300, chunk_overlap=50, count=len)
    parser = pickle.loads(pickle.dumps(parser))
    bare, described = (
        core.Document(text=REFRAIN),
        core.Document(text=REFRAIN, metadata={"a": "b" * 150}),
    )
    pipeline = IngestionPipeline(transformations=[parser, core.MockEmbedding(embed_dim=4)])
    nodes = pipeline.run(documents=[bare, described])
    own = [node for node in nodes if node.ref_doc_id == bare.doc_id]
    assert [(node.start_char_idx, node.end_char_idx) for node in own] == [
        (piece.start, piece.end) for piece in split(REFRAIN, 300, len, 50)
    ]
    assert [node.next_node.node_id for node in own[:-1]] == [node.node_id for node in own[1:]]
    assert [node.prev_node.node_id for node in own[1:]] == [node.node_id for node in own[:-1]]
    assert own[-1].next_node is None and own[0].get_content(MetadataMode.LLM) == own[0].text
    for node in nodes:
        assert REFRAIN[node.start_char_idx : node.end_char_idx] == node.text
        assert len(node.get_content(MetadataMode.EMBED)) <= 300 and node.embedding
    assert (nodes[-1].metadata["a"], nodes[-1].metadata["headings"]) == ("b" * 150, "Song")
    assert not described.excluded_embed_metadata_keys
    with pytest.raises(ValueError, match="excluded_embed_metadata_keys"):
        parser([core.Document(text=REFRAIN, metadata={"a": "b" * 300})])
