"""Score types, segments and domains against gold data."""

from tesela.evaluation.classes import Judge, default_ontology
from tesela.evaluation.gold import GoldNoun, GoldText
from tesela.evaluation.goldfiles import typed_records
from tesela.evaluation.scorers import reference_types, score_domains, score_segments, score_types

__all__ = [
    "GoldNoun",
    "GoldText",
    "Judge",
    "default_ontology",
    "reference_types",
    "score_domains",
    "score_segments",
    "score_types",
    "typed_records",
]
