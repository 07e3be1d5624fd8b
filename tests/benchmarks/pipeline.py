"""The whole pipeline's speed beside spaCy's md pipeline, on one thread and on unseen text.

python tests/benchmarks/pipeline.py DATA [--lang es] [--words 60000] [--accurate]
"""

import argparse
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import spacy
from threadpoolctl import threadpool_limits

import tesela
from tesela.corpus import read_corpus

PEERS = {"es": "es_core_news_md", "en": "en_core_web_md", "fr": "fr_core_news_md"}
ROUNDS = 5
LOADING = """
import time, spacy
start = time.perf_counter()
import tesela
tesela.load({!r})("Hotel Europa, 1990.")
print(time.perf_counter() - start)
"""
BOOK = """
import sys, time
sys.modules["torch"] = None  # spaCy imports it if it is there, and a default install has none.
import tesela
nlp, text = tesela.load({!r}), sys.stdin.read()
start = time.process_time()
nlp(text)
print(time.process_time() - start, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
BOOK_CHARACTERS = 5_000_000


def articles(data, lang, words):
    texts = []
    for record in read_corpus([sorted(data.glob(f"corpus/{lang}.wikipedia*"))[0]]):
        texts.append(record.text[:20_000])
        if (words := words - len(texts[-1].split())) <= 0:
            break
    return texts


def by_component(nlp, texts):
    """CPU seconds in the tokenizer and in each component."""
    start = time.process_time()
    docs = [nlp.make_doc(text) for text in texts]
    seconds = Counter(tokenizer=time.process_time() - start)
    for name, component in nlp.pipeline:
        start = time.process_time()
        docs = list(spacy.util._pipe(docs, component, name, nlp.default_error_handler, {}))
        seconds[name] = time.process_time() - start
    return seconds


def race(pipelines, texts):
    """Microseconds a word for each pipeline's parts, in turns, after one round to warm up."""
    totals = [Counter() for _ in pipelines]
    for turn in range(ROUNDS):
        for total, nlp in zip(totals, pipelines, strict=True):
            seconds = by_component(nlp, texts[turn::ROUNDS])
            total.update(seconds if turn else ())
    words = sum(len(text.split()) for i, text in enumerate(texts) if i % ROUNDS)
    return [Counter({k: v / words * 1e6 for k, v in total.items()}) for total in totals]


def one_by_one(nlp, sentences):
    """CPU seconds for a call of `nlp` on an unseen sentence, after 100 to warm up."""
    for sentence in sentences[:100]:
        nlp(sentence)
    start = time.process_time()
    for sentence in sentences[100:]:
        nlp(sentence)
    return (time.process_time() - start) / len(sentences[100:])


def book(data, lang):
    """CPU seconds and peak MiB for one long Doc, in a process of its own, on Linux."""
    text = "\n\n".join(articles(data, lang, BOOK_CHARACTERS // 5))[:BOOK_CHARACTERS]
    command = [sys.executable, "-c", BOOK.format(lang)]
    seconds, kilobytes = subprocess.check_output(command, input=text.encode()).split()
    return float(seconds), int(kilobytes) / 1024


def accurate(lang, texts):
    """Words a second by the clock under the `accurate` preset, on each number of threads."""
    import torch

    nlp, counts = tesela.load(lang, preset="accurate"), range(1, (os.cpu_count() or 1) + 1)
    warm_up, *shares = (texts[turn :: len(counts) + 1] for turn in range(len(counts) + 1))
    list(nlp.pipe(warm_up))
    for threads, share in zip(counts, shares, strict=True):
        torch.set_num_threads(threads)
        start = time.perf_counter()
        list(nlp.pipe(share))
        rate = sum(len(text.split()) for text in share) / (time.perf_counter() - start)
        print(f"{lang}, accurate, threads {threads}: {rate:,.0f} words a second", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--lang", nargs="+", default=list(PEERS))
    parser.add_argument("--words", type=int, default=60_000)
    parser.add_argument("--accurate", action="store_true", help="time that preset instead")
    arguments = parser.parse_args()
    for lang in arguments.lang:
        texts = articles(arguments.data, lang, 3 * arguments.words)
        if arguments.accurate:
            accurate(lang, texts[0::3])
            continue
        (ours,) = race([tesela.load(lang)], texts[0::3])
        (joint,) = race([tesela.load(lang, base=PEERS[lang])], texts[1::3])
        added = sum(cost for name, cost in joint.items() if name.startswith("tesela_"))
        peer = joint.total() - added
        splitter = tesela.load(lang, config={"pipeline": ["tesela_analyser"]})
        sentences = [sentence.text for doc in splitter.pipe(texts[2::3]) for sentence in doc.sents]
        (short,) = race([tesela.load(lang)], sentences)
        command = [sys.executable, "-c", LOADING.format(lang)]
        loading = min(float(subprocess.check_output(command)) for _ in range(3))
        print(
            f"{lang}: {1e6 / ours.total():,.0f} words a second, {peer / ours.total():.1f} times md"
        )
        print("  microseconds a word:", ", ".join(f"{k} {v:.1f}" for k, v in ours.items()))
        print(f"  five components added to md: {added / peer:.1%} more time")
        print(f"  one-sentence texts: {ours.total() / short.total():.0%} of the rate")
        print(f"  one call: {one_by_one(tesela.load(lang), sentences[:500]) * 1e3:.1f} ms")
        print("  a Doc of 5M characters: {:.0f} s, {:.0f} MiB".format(*book(arguments.data, lang)))
        print(f"  loading and one sentence, beyond `import spacy`: {loading:.2f} s", flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
