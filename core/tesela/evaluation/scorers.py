"""Scorers over spaCy Examples, for the components' `score` methods under `nlp.evaluate`.

As with spaCy's own scorers, a score is None when no reference has the annotation for it.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from spacy.tokens import Doc
from spacy.training import Example

from tesela.evaluation.classes import Judge
from tesela.evaluation.domains import compare_domains, file_document
from tesela.evaluation.gold import GoldNoun, GoldText
from tesela.evaluation.nouns import compare_types
from tesela.evaluation.segments import compare_segments
from tesela.extensions import key_of
from tesela.senses.ontologies import UNKNOWN, Ontology

Scores = dict[str, Any]


def reference_types(
    examples: Iterable[Example], spans_key: str = "types", first: int = 1
) -> tuple[list[Example], list[GoldText]]:
    """The Examples whose references have the span group, and their nouns. `first` numbers them."""
    known, gold = [], []
    for number, example in enumerate(examples, first):
        if (spans := example.reference.spans.get(spans_key)) is not None:
            nouns = (GoldNoun(s.start_char, s.end_char, (s.label_ or UNKNOWN,)) for s in spans)
            known.append(example)
            gold.append(GoldText(example.reference.text, f"Example {number}", tuple(nouns)))
    return known, gold


def score_types(
    examples: Iterable[Example], ontology: Ontology, *, spans_key: str = "types"
) -> Scores:
    """`types_accuracy`, `types_precision` and `types_paper_recall`, from the references' spans."""
    known, gold = reference_types(examples, spans_key)
    judge = Judge(ontology)
    judge.check(gold)
    docs = (example.predicted for example in known)
    figures = compare_types(gold, docs, judge, spans_key=spans_key).figures
    names = ("accuracy", "precision", "paper_recall")
    return {f"types_{name}": figures.get(f"all_{name}") for name in names}


def score_segments(examples: Iterable[Example], *, spans_key: str = "segments") -> Scores:
    """`segments_f`, `segments_pk`, `segments_window_diff` and `segments_pk_of_no_boundaries`."""
    known = [example for example in examples if spans_key in example.reference.spans]
    gold = [_segmented(example.reference, spans_key) for example in known]
    docs = (example.predicted for example in known)
    figures = compare_segments(gold, docs, spans_key=spans_key).figures
    names = ("pk", "window_diff", "pk_of_no_boundaries")
    scores = {f"segments_{name}": figures.get(name) for name in names}
    return {"segments_f": figures.get("boundary_f1")} | scores


def score_domains(
    examples: Iterable[Example],
    theme_of: Callable[[str], object],
    *,
    spans_key: str = "segments",
) -> Scores:
    """`domains_ami` and `themes_ami`. A reference's topic is the best of its `cats`.

    `theme_of` gives the theme of a domain's label. Nothing is learned.
    """
    known = [example for example in examples if any(example.reference.cats.values())]
    figures: Mapping[str, float] = {}
    if known:
        topics = [max(cats, key=cats.__getitem__) for cats in (e.reference.cats for e in known)]
        docs = (example.predicted for example in known)
        groups = (doc.spans.get(key_of(doc, spans_key), ()) for doc in docs)
        filings = [file_document(group, theme_of) for group in groups]
        figures = compare_domains(topics, filings).figures
    return {"domains_ami": figures.get("domain_ami"), "themes_ami": figures.get("theme_ami")}


def _segmented(reference: Doc, spans_key: str) -> GoldText:
    text = reference.text
    sentences = reference.sents if reference.has_annotation("SENT_START") else None
    return GoldText.segmented(
        text,
        [span.start_char for span in reference.spans[spans_key]],
        None if sentences is None else [sentence.start_char for sentence in sentences],
    )
