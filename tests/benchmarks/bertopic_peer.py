"""Score and time BERTopic, with its defaults and MiniLM, on the topic sets.

python tests/benchmarks/bertopic_peer.py FILE...

It needs `pip install bertopic`. `ami` leaves BERTopic's outliers as one group; `ami_reduced`
files each under the topic that its embedding is nearest.
"""

import argparse
import json
import lzma
import random
import time
from pathlib import Path

import torch
from bertopic import BERTopic
from sentence_transformers import SentenceTransformer
from sklearn.metrics import adjusted_mutual_info_score as ami
from umap import UMAP

ENGLISH, MULTILINGUAL = "all-MiniLM-L6-v2", "paraphrase-multilingual-MiniLM-L12-v2"


def measure(path):
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        rows = list(map(json.loads, lines))
    random.Random(0).shuffle(rows)
    texts, gold = [row["text"] for row in rows], [row["label"] for row in rows]
    name = ENGLISH if path.name.startswith("en.") else MULTILINGUAL
    encoder = SentenceTransformer(f"sentence-transformers/{name}", device="cpu")
    start = time.process_time()
    embeddings = encoder.encode(texts)
    embedded = time.process_time()
    # BERTopic's own settings for UMAP, with a seed.
    umap = UMAP(n_neighbors=15, n_components=5, min_dist=0.0, metric="cosine", random_state=0)
    model = BERTopic(embedding_model=encoder, umap_model=umap)
    topics, _ = model.fit_transform(texts, embeddings)
    end = time.process_time()
    reduced = topics
    if -1 in topics:
        reduced = model.reduce_outliers(texts, topics, strategy="embeddings", embeddings=embeddings)
    return {
        "ami": ami(gold, topics),
        "ami_reduced": ami(gold, reduced),
        "topics": len(set(topics) - {-1}),
        "outliers": topics.count(-1) / len(topics),
        "embedding_seconds": embedded - start,
        "seconds": end - start,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    torch.set_num_threads(1)
    for path in parser.parse_args().files:
        figures = {name: round(value, 3) for name, value in measure(path).items()}
        print(path.name, json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
