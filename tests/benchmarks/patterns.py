"""How much the patterns of common verbs say of their objects.

    python tests/benchmarks/patterns.py DATA [--langs es fr en] [--words 1500000] [--show]

The verbs are the twenty that have most objects. Each figure is a share of their lines that have an
object. `vague`: in a pattern whose object is only `?`, or has a type as broad as Entity or Part and
no word. `other`: in no pattern. `by_pronoun`: in a pattern that says more, with a pronoun of no
type as object, so that the line's place is a guess. `time_in_finding` is the finder's share of
the time that annotating and finding take.
"""

import argparse
import gc
import json
import time
from collections import Counter, defaultdict
from pathlib import Path

import tesela
from tesela.component import batches
from tesela.corpus import read_corpus
from tesela.patterns import ArgumentFinder
from tesela.patterns.association import Fillers
from tesela.patterns.cuts import Hierarchy
from tesela.patterns.grouper import Grouper
from tesela.patterns.reading import read_occurrences
from tesela.patterns.sorting import tells

CORPORA = {"es": ["es.novels"], "fr": ["fr.novels"], "en": ["en.wikinews", "en.wikipedia"]}
VERBS, MIN_SHARE, PARAGRAPHS = 20, 0.02, 12


def texts(data, lang, words):
    for record in read_corpus([data / "corpus" / f"{name}.jsonl.xz" for name in CORPORA[lang]]):
        paragraphs = list(filter(None, record.text.split("\n")))
        for start in range(0, len(paragraphs), PARAGRAPHS):
            text = "\n\n".join(paragraphs[start : start + PARAGRAPHS])
            yield text
            if (words := words - len(text.split())) <= 0:
                return


def object_of(line):
    return next((found for found in line.arguments if found.role == "object"), None)


def outcomes(groups, lines, vague):
    """What became of each line that has an object."""
    group_of = {index: group for group in groups for index in group.members}
    for index, line in enumerate(lines):
        if (found := object_of(line)) is None:
            continue
        if index not in group_of:
            yield "other"
            continue
        slot = next((slot for slot in group_of[index].slots if slot.role == "object"), None)
        if slot and not slot.words and (not slot.types or vague & {*slot.types}):
            yield "vague"
        else:
            yield "told" if tells(found) else "by_pronoun"


def measure(finder, by_verb, background, show=False):
    grouper, vague = Grouper(finder), Hierarchy(finder.ontology).vague
    objects = {verb: sum(map(bool, map(object_of, lines))) for verb, lines in by_verb.items()}
    counts, worst, patterns = Counter(), {}, 0
    for verb in sorted(objects, key=lambda verb: (-objects[verb], verb))[:VERBS]:
        groups = grouper.group(verb, by_verb[verb], background, MIN_SHARE)
        own = Counter(outcomes(groups, by_verb[verb], vague))
        counts, patterns = counts + own, patterns + len(groups)
        worst[verb] = round(own["vague"] / own.total(), 2)
        for group in groups * show:
            print(f"{len(group.members):6} {group.text}")
    shares = {
        name: round(counts[name] / counts.total(), 3) for name in ("vague", "other", "by_pronoun")
    }
    return {**shares, "lines": counts.total(), "patterns": patterns, "vague_by_verb": worst}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--langs", nargs="+", default=list(CORPORA), choices=list(CORPORA))
    parser.add_argument("--words", type=int, default=1_500_000)
    parser.add_argument("--show", action="store_true", help="print the patterns")
    args = parser.parse_args()
    for lang in args.langs:
        nlp, finder = tesela.load(lang), ArgumentFinder(lang, tesela.ontology("cpa"))
        by_verb, background, finding, start = defaultdict(list), Fillers(), 0, time.process_time()
        for docs in batches(nlp.pipe(texts(args.data, lang, args.words))):
            gc.freeze()  # Or the lines that are kept here would be scanned again and again.
            before = time.process_time()
            found = [line for lines in read_occurrences(finder, docs) for line in lines]
            finding += time.process_time() - before
            background.add(found)
            for line in found:
                by_verb[line.verb].append(line)
        share = round(finding / (time.process_time() - start), 2)
        figures = measure(finder, by_verb, background, args.show)
        print(json.dumps({"lang": lang, "time_in_finding": share, **figures}, ensure_ascii=False))


if __name__ == "__main__":
    main()
