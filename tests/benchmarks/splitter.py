"""The splitter's recall and speed beside those of semchunk and chonkie's semantic chunker.

pip install onnxruntime 'tokenizers<1' semchunk 'chonkie[semantic]'
python tests/benchmarks/splitter.py DATA [--recall]

Recall is the share of each answer's characters that is among the first 3,000 retrieved with MiniLM
from its own text, on Chroma's chunking benchmark. It takes a minute for each splitter.
"""

import json
import lzma
import sys
import time
from itertools import islice
from pathlib import Path

import numpy as np
import onnxruntime
import semchunk
from chonkie import SemanticChunker
from chonkie.embeddings import BaseEmbeddings
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import tesela

MODEL = "Xenova/all-MiniLM-L6-v2"
LIMIT, RETRIEVED = 254, 3000
LIKE_SIZE = 144
"""The limit at which semchunk's pieces are on average as long as Tesela's."""
CHONKIE_CHARACTERS = 20_000
"""It is timed on so much of each text."""

tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
tokenizer.no_padding()
tokenizer.no_truncation()
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)


def count(text):
    return len(tokenizer.encode(text, add_special_tokens=False).ids)


def embed(text):
    ids = np.array([tokenizer.encode(text).ids[: LIMIT + 2]])
    inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    vector = session.run(None, inputs)[0][0].mean(axis=0)
    return vector / np.linalg.norm(vector)


class MiniLM(BaseEmbeddings):
    """The retriever's own model, for chonkie. Its default is a static one, which is far faster."""

    dimension = 384

    def embed(self, text):
        return embed(text)

    def get_tokenizer(self):
        return tokenizer


def recall(rows, splits):
    shares = []
    for row, pieces in zip(rows, splits, strict=True):
        vectors = np.array([embed(row["text"][start:end]) for start, end in pieces])
        for question in row["questions"]:
            answer = {at for reference in question["references"] for at in range(*reference)}
            ranked = np.argsort(-vectors @ embed(question["question"]))
            found = islice((at for index in ranked for at in range(*pieces[index])), RETRIEVED)
            shares.append(len(answer.intersection(found)) / len(answer))
    return np.mean(shares)


def measure(name, make, rows, with_recall):
    """Time a splitter on texts that it has not seen, after one that warms it up."""
    counted = []
    split = make(lambda text: counted.append(len(text)) or count(text))
    split((Path(__file__).parents[2] / "docs" / "formats.md").read_text("utf-8"))
    counted.clear()
    started = time.process_time()
    splits = [split(row["text"]) for row in rows]
    seconds, length = time.process_time() - started, sum(len(row["text"]) for row in rows)
    pairs = zip(rows, splits, strict=True)
    sizes = [count(row["text"][start:end]) for row, pieces in pairs for start, end in pieces]
    print(
        f"{name}: {length / seconds:,.0f} characters a second; "
        f"counted {sum(counted) / length:.2f} times; {np.mean(sizes):.0f} tokens a piece; "
        f"{sum(size > LIMIT for size in sizes)} over"
        + (f"; recall {recall(rows, splits):.3f}" if with_recall else ""),
        flush=True,
    )


def by_tesela(count):
    splitter = tesela.Splitter("en", LIMIT, count)
    return lambda text: [(piece.start, piece.end) for piece in splitter(text)]


def by_semchunk(size):
    return lambda count: lambda text: semchunk.chunk(text, size, count, offsets=True)[1]


def by_chonkie(_):
    chunker = SemanticChunker(MiniLM(), chunk_size=LIMIT)
    return lambda text: [(chunk.start_index, chunk.end_index) for chunk in chunker(text)]


if __name__ == "__main__":
    with lzma.open(Path(sys.argv[1], "retrieval", "en.chroma.dev.jsonl.xz"), "rt") as file:
        rows = list(map(json.loads, file))
    wanted = "--recall" in sys.argv
    measure("Tesela", by_tesela, rows, wanted)
    for size in (LIMIT, LIKE_SIZE):
        measure(f"semchunk at {size}", by_semchunk(size), rows, wanted)
    openings = [{"text": row["text"][:CHONKIE_CHARACTERS]} for row in rows]
    measure("chonkie with MiniLM", by_chonkie, openings, with_recall=False)
