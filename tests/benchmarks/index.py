"""Time questions to an index: python tests/benchmarks/index.py DIR

Each is a whole command in a new process, start-up included, in CPU seconds: the best of a few.
"""

import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tesela.patterns import Index
from tesela.patterns.indexing import SORTED_FROM


def seconds(*arguments, runs=3):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(runs):
        before = spent()
        subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
        times.append(spent() - before)
    return min(times)


def main(folder):
    with Index(folder) as index:
        verbs, [(noun, uses)] = index.verbs(), index.nouns(1).items()
        size = (Path(folder) / "index.sqlite").stat().st_size
        print(f"{index.words:,} words, {sum(verbs.values()):,} lines, {size / 1e6:,.0f} MB")
    first, *_ = verbs
    middling, rare = (next(v for v in verbs if verbs[v] < most) for most in (5000, SORTED_FROM))
    print(", ".join(f"{verb} {verbs[verb]:,}" for verb in (first, middling, rare)), noun, uses)
    print(f"{seconds('-m', 'tesela', '--version'):6.2f}  --version")
    print(f"{seconds('-c', 'import spacy', runs=1):6.2f}  import spacy")
    with TemporaryDirectory() as scratch:
        for question, runs in (
            ([first], 3),
            ([first, "--by", "id"], 3),
            ([first, "-f", "json"], 1),
            ([first, "-f", "csv"], 1),
            ([middling], 3),
            ([rare], 1),
            (["--top", 20], 1),
            ([noun, "--noun"], 3),
            ([first, "--type", "Human"], 3),
            (["--type", "Human"], 3),
            ([first, "--min-share", 0.05], 1),
            ([first, "-o", Path(scratch, "page.html")], 1),
        ):
            spent = seconds("-m", "tesela", "patterns", *question, folder, runs=runs)
            print(f"{spent:6.2f}  {' '.join(map(str, question))}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
