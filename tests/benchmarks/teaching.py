"""What teaching gains, and what it costs on other text.

python tests/benchmarks/teaching.py DATA [halves] [drugs] [one] [--splits 3]
"""

import argparse
import json
import lzma
import random
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from spacy.training import Example

import tesela
from tesela.evaluation import GoldNoun, GoldText, Judge
from tesela.evaluation.goldfiles import GoldFile, typed_text
from tesela.evaluation.nouns import best_spans, compare_types

HALVED = ["en.dimsum.test", "en.streusle.dev", "fr.frsemcor.dev", "es.ancora.dev", "es.elexis.dev"]
GENERAL = {"en": ["elexis.dev", "wikigold.dev", "wnut17.dev"], "es": ["elexis.dev", "ancora.dev"]}
TEMPLATES = {
    "en": """The patient was given _ for the infection.|Doctors prescribed _ twice a day.
        |_ is used to treat high blood pressure.|She stopped taking _ because of nausea.
        |A dose of 20 mg of _ was administered intravenously.|The trial compared _ with a placebo.
        |Side effects of _ include headache and dizziness.|He is allergic to _.
        |Treatment with _ reduced the pain.|The pharmacy ran out of _ last week.
        |_ should not be taken with alcohol.|The nurse injected _ before surgery.
        |We switched her to _ in March.|Patients on _ need regular blood tests.
        |The FDA approved _ in 2019.|An overdose of _ can damage the liver.|Take _ with food.
        |Her symptoms improved after _ was started.|_ lowers cholesterol in most adults.
        |They recommend _ for children.""",
    "es": """El paciente recibió _ para la infección.|El médico le recetó _ dos veces al día.
        |_ se usa para tratar la hipertensión.|Dejó de tomar _ por las náuseas.
        |Se administró una dosis de 20 mg de _.|El ensayo comparó _ con un placebo.
        |Es alérgica a _.|El tratamiento con _ redujo el dolor.|La farmacia se quedó sin _.
        |No tome _ con alcohol.|La enfermera le inyectó _ antes de la operación.""",
}
SENTENCES = 200


class Bench:
    """A pipeline whose voter alone is made anew: the Docs are tagged and chunked once."""

    def __init__(self, lang, ontology):
        self.nlp = tesela.load(lang, ontology=ontology)
        self.voter = self.nlp.get_pipe("tesela_voter")
        self.judge, self._docs = Judge(self.voter.ontology), {}

    def docs(self, gold):
        new = [text.text for text in gold if text.text not in self._docs]
        self._docs.update(zip(new, self.nlp.pipe(new, disable=["tesela_voter"]), strict=True))
        return [self._docs[text.text] for text in gold]

    def teach(self, gold):
        """Forget what was taught, and learn this."""
        self.voter._updates.clear()
        examples = []
        for text, doc in zip(gold, self.docs(gold), strict=True):
            reference = self.nlp.make_doc(text.text)
            spans = (
                reference.char_span(n.start, n.end, n.labels[0], alignment_mode="expand")
                for n in text.nouns
            )
            reference.spans["types"] = list(filter(None, spans))
            examples.append(Example(doc, reference))
        self.voter.update(examples)

    def score(self, gold):
        docs = self.voter.pipe(self.docs(gold))
        figures = compare_types(gold, docs, self.judge).figures
        return np.array([figures.get("common_accuracy", np.nan), figures["all_accuracy"]])

    def labels(self, gold):
        for text, doc in zip(gold, self.voter.pipe(self.docs(gold)), strict=True):
            yield [span and span.label_ for span in best_spans(text.nouns, doc.spans["types"])]


bench = cache(Bench)


def read(data, name):
    return GoldFile(data / "types" / f"{name}.jsonl.xz").read(typed_text)


def rows(path):
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def halves(data, splits, names=HALVED):
    """Each half is taught and the other scored: with all its labels, and with the errors alone."""
    print("set | common, all: before | taught | taught the errors | least and most gain")
    for name in names:
        pipeline, gold, figures = bench(name[:2], "supersenses"), read(data, name), []
        pipeline.teach([])
        errors = [
            replace(
                text,
                nouns=tuple(
                    n for n, label in zip(text.nouns, labels, strict=True) if label not in n.labels
                ),
            )
            for text, labels in zip(gold, pipeline.labels(gold), strict=True)
        ]
        for seed in range(splits):
            order = random.Random(seed).sample(range(len(gold)), len(gold))
            for one, other in ((order[::2], order[1::2]), (order[1::2], order[::2])):
                for lessons in ([], [gold[at] for at in one], [errors[at] for at in one]):
                    pipeline.teach(lessons)
                    figures.append(pipeline.score([gold[at] for at in other]))
        figures = np.reshape(figures, (-1, 3, 2))
        gains = figures[:, 1, 0] - figures[:, 0, 0]
        print(name, *figures.mean(0).round(3), f"{gains.min():.3f} {gains.max():.3f}", sep=" | ")


def drugs(data, _, langs=GENERAL):
    """Only the drug is labelled. No name is used twice."""
    names = [row["name"] for row in rows(data / "names/en.drugs.jsonl.xz")]
    names = random.Random(0).sample([name for name in names if name.isalpha()], 4 * SENTENCES)
    real = [
        (row["text"][: span["start"]], row["text"][span["end"] :])
        for row in rows(data / "types/en.multiconer2.train.jsonl.xz")
        for span in [s for s in row["spans"] if s.get("source_label") == "Medication/Vaccine"][:1]
    ]
    print("sentences | unseen names: before, after | general text: before, after")
    for lang in langs:
        pipeline = bench(lang, "cpa")
        general = [text for name in GENERAL[lang] for text in read(data, f"{lang}.{name}")[:400]]
        frames = [frame.strip().split("_") for frame in TEMPLATES[lang].split("|")]
        made = random.Random(0).choices(frames, k=len(names))
        runs = {"templates": (made, str.lower), "templates, with capitals": (made, str.title)}
        if lang == "en":
            runs["MultiCoNER"] = random.Random(0).sample(real, len(real)), str.lower
        pipeline.teach([])
        usual = pipeline.score(general)[1]
        for title, (contexts, case) in runs.items():
            gold = [
                GoldText(
                    before + (case(name) if before else name) + after,
                    nouns=(GoldNoun(len(before), len(before + name), ("Drug",)),),
                )
                for (before, after), name in zip(contexts, names, strict=False)
            ]
            pipeline.teach([])
            figures = [pipeline.score(gold[SENTENCES:])[1]]
            pipeline.teach(gold[:SENTENCES])
            figures += [pipeline.score(gold[SENTENCES:])[1], usual, pipeline.score(general)[1]]
            print(f"{lang} {title}", *(f"{figure:.3f}" for figure in figures), sep=" | ")


def one(data, _, name="en.semcor.dev", most=150):
    """A single error is corrected. The word's other occurrences are then scored, by their sense."""
    pipeline, uses, count = bench(name[:2], "supersenses"), defaultdict(list), Counter()
    gold = []
    for text in read(data, name):
        for sentence in pipeline.docs([text])[0].sents:
            shift, end = sentence.start_char, sentence.end_char
            for noun in (n for n in text.nouns if shift <= n.start and n.end <= end):
                noun = replace(noun, start=noun.start - shift, end=noun.end - shift)
                if noun.kind == "common" and noun.labels[0] != "noun.Tops":
                    gold.append(GoldText(sentence.text, nouns=(noun,)))
    pipeline.teach([])
    for text, [label] in zip(gold, pipeline.labels(gold), strict=True):
        [noun] = text.nouns
        uses[text.text[noun.start : noun.end].lower()].append((text, noun.labels[0], label))
    corrected = [
        (wrong[0], found[:30])
        for found in uses.values()
        if len(found) > 2 and (wrong := [use for use in found if use[1] != use[2]])
    ]
    for (lesson, taught, _), found in corrected[:most]:
        pipeline.teach([lesson])
        answers = pipeline.labels([text for text, *_ in found])
        for (text, right, before), [after] in zip(found, answers, strict=True):
            if text is lesson:
                count["the sentence itself", after == right] += 1
            elif right == taught != before:
                count["the same error elsewhere is mended", after == right] += 1
            elif before == right != taught:
                count["another sense stays right", after == right] += 1
    for what in sorted({what for what, _ in count}):
        total = count[what, True] + count[what, False]
        print(f"{what}: {count[what, True] / total:.3f} of {total}")


def main():
    measures = {"halves": halves, "drugs": drugs, "one": one}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("measures", nargs="*", default=list(measures))
    parser.add_argument("--splits", type=int, default=3)
    arguments = parser.parse_args()
    for name in arguments.measures:
        measures[name](arguments.data, arguments.splits)


if __name__ == "__main__":
    main()
