"""Fit the linker's weights to names that people have linked.

python tests/benchmarks/links.py DATA/links/en.gum.train.jsonl.xz [--knowledge DIR] [--write]

Every name with a page is linked in these texts, so one that is not teaches when not to link.
"""

import argparse
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

import tesela
from tesela.corpus import read_corpus
from tesela.mentions import Mentions
from tesela.tokens import Tokens
from tesela_wikipedia.evidence import WEIGHTS, weights

FIXED = {
    "no_page": -0.7,  # Entries with no page only vote, so links say nothing of them.
    # These texts have too few cases of the rest.
    "nickname": -0.3,
    "other_spelling": -0.5,
    "given_name": -3.0,
    "other_bearers": -2.6,
    "introduced": -2.6,
    "another_bearer": -3.0,
    "another_expansion": -3.0,
    "earlier_acronym": 3.0,
}
PENALTY = 0.15
UNLINKED = 0.1
"""The weight of a name that nobody linked: people pass over many, and most adjectives."""
HEADER = (
    "# The weights of the evidence in evidence.py, fitted to GUM by tests/benchmarks/links.py.\n"
)


def gold_titles(mentions, records):
    """Each mention's gold title: `""` if it has none, and None if the spans disagree."""
    for at in range(len(mentions)):
        span = mentions.span(at)
        start, end = span.start_char, span.end_char
        shared = (
            (
                (min(g["end"], end) - max(g["start"], start))
                / (max(g["end"], end) - min(g["start"], start)),
                g["title"],
            )
            for g in records[mentions.doc[at]].meta["spans"]
        )
        share, title = max(shared, default=(0, ""))
        yield title if share > 0.7 else None if share > 0 else ""


def fit(matrix, mention, right, importance, start, free):
    """Maximise the likelihood of the right candidates, and of no page where none is right."""
    unlisted = np.bincount(mention, right, len(importance)) == 0

    def loss(values):
        odds = np.exp(matrix @ np.where(free, values, start))
        total = 1 + np.bincount(mention, odds, len(importance))
        good = unlisted + np.bincount(mention, odds * right, len(importance))
        slope = importance[mention] * odds * (1 / total[mention] - right / good[mention])
        value = importance @ np.log(total / good) + PENALTY * values @ values
        return value, (slope @ matrix + 2 * PENALTY * values) * free

    return np.where(free, minimize(loss, start, jac=True, method="L-BFGS-B").x, start)


def main(path, knowledge, write):
    records = list(read_corpus([path]))
    config = {"resources": {"knowledge": knowledge}} if knowledge else None
    nlp = tesela.load(path.name.split(".")[0], config=config)
    tagger = nlp.get_pipe("tesela_wikipedia")
    docs = list(nlp.pipe((record.text for record in records), disable=["tesela_voter"]))
    head = tagger.rule_set("grammar").head
    mentions = Mentions.from_chunks(Tokens(docs), [doc.spans["chunks"] for doc in docs], head=head)
    gold = np.array(list(gold_titles(mentions, records)), object)
    # A text that repeats one name must not outweigh the rest.
    _, same, repeats = np.unique(mentions.key + mentions.doc.astype("u8"), False, True, True)
    importance = (
        np.where(gold == "", UNLINKED, 1) * np.not_equal(gold, None) / np.sqrt(repeats[same])
    )
    for _ in range(3):  # The evidence from other names depends on the weights.
        found, evidence = tagger.linker.evidence(mentions)
        titles = np.array([tagger.knowledge.title(entry) for entry in found.entry], object)
        paged, right = titles != "", titles == gold[found.mention]
        start = np.array([FIXED.get(name, weights()[name]) for name in evidence])
        free = np.array([name not in FIXED for name in evidence])
        matrix = np.array(list(evidence.values()), float).T
        fitted = fit(matrix[paged], found.mention[paged], right[paged], importance, start, free)
        weights().update(zip(evidence, fitted.round(2).tolist(), strict=True))
    text = "".join(f"{name}: {weights()[name]}\n" for name in evidence)
    print(text)
    if write:
        WEIGHTS.write_text(HEADER + text, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("path", type=Path)
    parser.add_argument("--knowledge")
    parser.add_argument("--write", action="store_true")
    main(**vars(parser.parse_args()))
