"""Measure domains and themes: agreement with gold topics, stability under order, and speed.

python tests/benchmarks/domains.py DATA [--preset paper] [--large]

DATA holds topics/*.dev.jsonl.xz and, for --large, encyclopedia/es.leads.jsonl.xz.
"""

import argparse
import json
import lzma
import random
import time
from itertools import islice
from pathlib import Path

from threadpoolctl import threadpool_limits

import tesela
from tesela.evaluation.domains import agreement, compare_domains, file_document

PIPELINE = {"pipeline": ["tesela_analyser", "tesela_segmenter", "tesela_domains"]}


def read(path):
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def score(learner, docs, topics):
    """File the Docs under the learner's domains and themes."""
    filings = [
        file_document(doc.spans["segments"], lambda label: learner.domains[label].theme)
        for doc in learner.pipe(docs)
    ]
    return compare_domains(topics, filings)


def run(learner, docs, topics, seed, calls):
    """Learn a shuffle of the Docs from empty, in some calls, and file them.

    It also gives the ids of the cut into 30 topics after each call.
    """
    shuffled, cuts = random.Random(seed).sample(docs, len(docs)), []
    step = -(-len(docs) // calls)
    learner.reset()
    for start in range(0, len(docs), step):
        learner.learn(shuffled[start : start + step])
        cuts.append(set(learner.topics(30)))
    return score(learner, docs, topics), cuts


def measure(path, preset, large):
    nlp = tesela.load(path.name[:2], preset=preset, config=PIPELINE)
    learner, rows = nlp.get_pipe("tesela_domains"), list(read(path))
    docs, reading = timed(list, nlp.pipe(row["text"] for row in rows))
    topics = [row["label"] for row in rows]
    _, seconds = timed(list, learner.pipe(docs))
    segments = [span for doc in docs for span in doc.spans["segments"]]
    figures = {
        "labelling_us_a_word": seconds * 1e6 / sum(len(row["text"].split()) for row in rows),
        "labelled_by_the_pack": sum(bool(span.label_) for span in segments) / len(segments),
        "starter_ami": score(learner, docs, topics).figures["best_ami"],
    }
    for calls in (1, 5) if preset == "default" else (1,):
        (first, cuts), (second, _) = (run(learner, docs, topics, seed, calls) for seed in (0, 1))
        if calls > 1:
            figures["ids_of_30_kept_by_the_last_call"] = len(cuts[-1] & cuts[-2])
        figures[f"best_ami_in_{calls}"] = first.figures["best_ami"]
        figures[f"shuffles_agree_in_{calls}"] = agreement(first, second)["theme_agreement"]
    if preset == "default":
        learner.reset()
        report, seconds = timed(learner.learn, docs)
        figures |= {"segments": report.segments, "domains": len(learner.domains)}
        figures["seconds_from_text"] = reading + seconds + timed(list, learner.pipe(docs))[1]
        figures |= {"themes": len(learner.themes), "segments_a_second": report.segments / seconds}
    if large and nlp.lang == "es":
        leads = (row["text"] for row in read(path.parents[1] / "encyclopedia/es.leads.jsonl.xz"))
        filler = nlp.create_pipe("tesela_domains", config={"join_similarity": 0.7})
        filler.reset()
        while len(filler.memory.domains) < 10_000 and (texts := list(islice(leads, 4000))):
            filler.learn(nlp.pipe(texts, disable=["tesela_domains"]))
        learner.from_bytes(filler.to_bytes()).prepare()
        figures["large_store"] = len(learner.memory.domains)
        report, seconds = timed(learner.learn, docs)
        figures["segments_a_second_there"] = report.segments / seconds
    return {name: round(value, 3) for name, value in figures.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--preset", default="default")
    parser.add_argument("--large", action="store_true", help="also learn beside 10,000 domains")
    args = parser.parse_args()
    with threadpool_limits(1):
        for path in sorted(args.data.glob("topics/*.dev.jsonl.xz")):
            print(path.name, json.dumps(measure(path, args.preset, args.large)), flush=True)


if __name__ == "__main__":
    main()
