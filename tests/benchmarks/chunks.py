"""How many gold nouns and names get the right chunk, and how fast.

    python tests/benchmarks/chunks.py DATA [--sets 'types/*.dev.*'] [--base md] [--errors 30]

A gold span is paired with the chunk that overlaps its characters best. A common noun is right if
that chunk is `common` and has its head in the span; a name, if it is a `name` with the same ends.
A name with `other_ends` still has its head in the span, so its type can be right.
"""

import argparse
import json
import lzma
import time
from collections import Counter
from pathlib import Path

import tesela
from tesela._framework.discovery import catalogue
from tesela.languages import load_rules
from tesela.mentions import Mentions
from tesela.tokens import Tokens

MD = {"es": "es_core_news_md", "en": "en_core_web_md", "fr": "fr_core_news_md"}


def judge(doc, gold, head_side):
    """For each gold span: the span, its best chunk if any, and the verdict."""
    chunks = list(doc.spans["chunks"])
    heads = Mentions.from_chunks(Tokens([doc]), [doc.spans["chunks"]], head=head_side).head
    ends = [(chunk.start_char, chunk.end_char) for chunk in chunks]
    for span in gold:
        start, end = span["start"], span["end"]
        overlaps = {
            index: (min(end, b) - max(start, a)) / (max(end, b) - min(start, a))
            for index, (a, b) in enumerate(ends)
            if a < end and start < b
        }
        if not overlaps:
            yield span, None, "missed"
            continue
        best = max(overlaps, key=overlaps.get)
        head = doc[heads[best]]
        if (chunks[best].label_ == "name") != (span["kind"] == "proper"):
            verdict = "other_kind"
        elif span["kind"] == "common":
            verdict = "right" if start < head.idx + len(head) and head.idx < end else "other_head"
        elif ends[best] == (start, end):
            verdict = "right"
        else:
            verdict = "other_ends" if start <= head.idx < end else "other_head"
        yield span, chunks[best], verdict


def measure(chunker, docs, rows, errors=0):
    """The share of each verdict for common nouns and for names, and the chunker's time."""
    head_side = load_rules("grammar", chunker.lang).head
    warm_up = len(docs) // 5
    list(chunker.pipe(docs[:warm_up]))
    began = time.process_time()
    list(chunker.pipe(docs[warm_up:]))
    seconds = time.process_time() - began
    counts = {"common": Counter(), "proper": Counter()}
    for doc, row in zip(docs, rows, strict=True):
        for span, chunk, verdict in judge(doc, row["spans"], head_side):
            counts[span["kind"]][verdict] += 1
            if verdict != "right" and counts[span["kind"]][verdict] <= errors:
                print(span["kind"], verdict, row["text"][span["start"] : span["end"]], "|", chunk)
    words = sum(len(row["text"].split()) for row in rows[warm_up:])
    return {
        kind: {verdict: round(n / count.total(), 3) for verdict, n in count.most_common()}
        for kind, count in counts.items()
        if count
    } | {"microseconds_a_word": round(seconds / words * 1e6, 2)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", default="types/*.dev.*")
    parser.add_argument("--preset", default="default")
    parser.add_argument("--base", choices=["md"], help="tag with spaCy's md pipeline")
    parser.add_argument("--errors", type=int, default=0, help="show this many of each kind")
    parser.add_argument("--case", choices=["lower", "upper"], help="change the text's letter case")
    args = parser.parse_args()
    for path in sorted(args.data.glob(args.sets)):
        lang = path.name.split(".")[0]
        if lang not in catalogue().names("language"):
            print(f"{path.name}: the language is not installed")
            continue
        config = {"pipeline": ["tesela_analyser", "tesela_chunker"]}
        nlp = tesela.load(lang, preset=args.preset, config=config, base=args.base and MD[lang])
        with lzma.open(path, "rt", encoding="utf-8") as lines:
            rows = [json.loads(line) for line in lines]
        if args.case:  # A text whose length would change is left out, as its offsets would.
            changed = [row | {"text": getattr(row["text"], args.case)()} for row in rows]
            pairs = zip(changed, rows, strict=True)
            rows = [new for new, old in pairs if len(new["text"]) == len(old["text"])]
        docs = list(nlp.pipe((row["text"] for row in rows), disable=["tesela_chunker", "ner"]))
        figures = measure(nlp.get_pipe("tesela_chunker"), docs, rows, args.errors)
        print(json.dumps({"set": path.name.removesuffix(".jsonl.xz"), **figures}))


if __name__ == "__main__":
    main()
