"""Precision and recall of the `arguments` rules, from raw text, against the treebanks.

    python tests/benchmarks/arguments.py DATA [--sets 'treebanks/*.dev.*'] [--errors 20]

The reference is what `tesela.patterns` reads off the gold trees, so a verb that is joined to
another, or depends on one, shares its subject. An argument is right if it has the same verb, the
same role and the same head; any word of a name counts as its head. `link` is the preposition
before an infinitive or a clause, and `no_object` an active clause said to have no object or sequel.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import tesela
from tesela._framework.discovery import catalogue
from tesela.corpus import annotate_records, read_corpus
from tesela.patterns import ArgumentFinder

SEQUELS = {
    "CLAUSE": "clause",
    "WH": "clause",
    "INF": "infinitive",
    "ING": "ing",
    "ADJ": "adjective",
}


def arguments(finder, docs):
    """(Doc, the verb's offset, role) -> each filler as (start, end, whether it is a noun)."""
    batch = finder.read(docs)
    tokens, nouns, in_name = batch.tokens, batch.nouns, batch.nouns.in_name
    found = {}
    for clause in finder.clauses(batch):
        roles = [("subject", clause.subject), ("object", clause.object)]
        roles += [("indirect", clause.indirect), ("link", clause.link)]
        roles += [("complement", head) for _, head in clause.complements]
        roles += [("antecedent", noun) for noun in set(clause.antecedents.values())]
        if clause.sequel in SEQUELS:  # It is enough that its kind is right.
            roles.append((SEQUELS[clause.sequel], clause.verb))
        if not (clause.passive or clause.doubtful or clause.sequel) and clause.object is None:
            roles.append(("no_object", clause.verb))
        for role, head in roles:
            if head is not None:
                mention, first, last = nouns.mention_of[head], head, head
                if in_name[head]:
                    first, last = nouns.mentions.start[mention], nouns.mentions.end[mention] - 1
                key = int(tokens.doc[head]), int(tokens.start_char[clause.verb]), role
                ends = int(tokens.start_char[first]), int(tokens.end_char[last])
                found.setdefault(key, []).append((*ends, mention >= 0))
    return found


def overlaps(filler, others):
    return any(start < filler[1] and filler[0] < end for start, end, _ in others)


def measure(finder, gold_docs, docs, errors=0):
    """Precision and recall for each role, over all fillers and over nouns alone."""
    gold, ours = arguments(finder, gold_docs), arguments(finder, docs)
    counts = Counter()
    for side, fillers, others in (("precision", ours, gold), ("recall", gold, ours)):
        for key, found in fillers.items():
            doc, verb, role = key
            for filler in found:
                right = overlaps(filler, others.get(key, []))
                for row in (role, f"{role}_nouns")[: 1 + filler[2]]:
                    counts[row, side, right] += 1
                if not right and counts[role, side, False] <= errors:
                    text = docs[doc].text
                    context = f"{text[max(verb - 60, 0) : verb]}@{text[verb : verb + 60]}"
                    print(role, side, repr(text[filler[0] : filler[1]]), repr(context))
    rows = ("subject", "object", "subject_nouns", "object_nouns", "complement", "antecedent")
    rows += ("indirect", *dict.fromkeys(SEQUELS.values()), "link", "no_object")
    return {
        row: {
            side: round(counts[row, side, True] / max(total, 1), 3)
            for side in ("precision", "recall")
            for total in [counts[row, side, True] + counts[row, side, False]]
        }
        for row in rows
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", default="treebanks/*.dev.*")
    parser.add_argument("--errors", type=int, default=0, help="show this many of each kind")
    args = parser.parse_args()
    for path in sorted(args.data.glob(args.sets)):
        lang = path.name.split(".")[0]
        if lang not in catalogue().names("language"):
            print(f"{path.name}: the language is not installed")
            continue
        nlp = tesela.load(lang)
        gold_docs = annotate_records(nlp, list(read_corpus([path])))
        docs = list(nlp.pipe(doc.text for doc in gold_docs))
        figures = measure(
            ArgumentFinder(lang, tesela.ontology("cpa")), gold_docs, docs, args.errors
        )
        print(json.dumps({"set": path.name.removesuffix(".conllu.xz"), **figures}))


if __name__ == "__main__":
    main()
