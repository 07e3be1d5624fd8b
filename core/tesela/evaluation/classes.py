"""Decide whether an answer is right, when the gold labels may come from another tag set."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from tesela._framework.config import UserConfig, read_config
from tesela._framework.yamlfiles import overlay, read_yaml
from tesela.arrays import Bools
from tesela.errors import ConfigError, InputError, unknown
from tesela.evaluation.gold import GoldNoun, GoldText
from tesela.schema import Schema, validate
from tesela.senses import inventory
from tesela.senses.ontologies import UNKNOWN, Ontology

OTHER = "other"
_USUAL_OTHER = "noun.communication"  # Most such names are titles.


class Classes(Schema):
    """The schema of `classes.yaml`, which explains each key."""

    ignore: list[str]
    names: dict[str, list[str]]
    counterparts: dict[str, dict[str, list[str]]]

    @classmethod
    def load(cls, custom: Path | None = None) -> "Classes":
        """The shipped table, with a user's file laid over it."""
        shipped = Path(__file__).with_name("classes.yaml")
        data = overlay(read_yaml(shipped), read_yaml(custom) if custom else {})
        return validate(cls, data, custom or shipped)

    def public_labels(self) -> set[str]:
        """The labels of public gold sets: WordNet's classes, and those of name corpora."""
        return {*inventory().classes, *(label for row in self.names.values() for label in row)}


class Judge:
    """Reads gold labels in one ontology."""

    def __init__(self, ontology: Ontology, classes: Classes | None = None) -> None:
        classes = classes or Classes.load()
        self._ontology, self._types, self._ignored = ontology, set(ontology.types), classes.ignore
        self._name_class = {label: name for name, row in classes.names.items() for label in row}
        self._speaks_wordnet = "noun.person" in self._types
        self._filed = self._implied(classes)
        self._counterparts = classes.counterparts.get(ontology.name, self._filed)
        for label, types in self._counterparts.items():
            for stray in set(types) - self._types:
                problem = unknown("type", stray, self._types)
                raise ConfigError(f"counterparts.{ontology.name}.{label}: {problem}")
        self._known = {*self._types, *self._ignored, *self._counterparts, *classes.public_labels()}

    def check(self, gold: Iterable[GoldText]) -> None:
        """Refuse a label that means nothing here, rather than score it as wrong or skip it."""
        for text in gold:
            for label in (label for noun in text.nouns for label in noun.labels):
                if label not in self._known:
                    raise InputError(
                        f"{text.where}: {unknown('label', label, self._known)} It is no type of "
                        f"the ontology {self._ontology.name!r}. Choose the file's own ontology "
                        "with --ontology, or say what the label means with --classes."
                    )

    def judge(self, noun: GoldNoun, answer: str | None) -> tuple[str, str | None] | None:
        """(gold label, answer), which are equal if it is right; None if the noun does not count."""
        labels = [label for label in noun.labels if label not in self._ignored]
        if noun.coarse and self._speaks_wordnet:
            labels = [self._name_class.get(label, OTHER) for label in labels]
            answer = answer and self._name_class.get(answer, OTHER)
            right = [label for label in labels if label == answer]
        else:
            labels = [label for label in labels if self._accepted(label)]
            right = [label for label in labels if answer and self._covers(label, answer)]
        if right:
            return right[0], right[0]
        return (labels[0], answer) if labels else None

    def says_nothing(self, noun: GoldNoun) -> bool:
        """Whether a noun has only labels such as `noun.Tops`. `UNKNOWN` says: no type."""
        return bool(noun.labels) and {*noun.labels} <= {*self._ignored} - {UNKNOWN}

    def meaning(self, labels: Sequence[str]) -> tuple[int, Bools]:
        """The type that a noun's labels teach, and the types that they allow; -1 is no type.

        A type allows only itself, and a class of a public set also the subtypes of its own.
        """
        ontology, taught = self._ontology, []
        allowed = np.zeros(len(ontology) + 1, bool)
        for label in labels or [UNKNOWN]:
            if label in self._types or label == UNKNOWN:
                taught.append(-1 if label == UNKNOWN else ontology.index(label))
                allowed[taught[-1]] = True
            elif self._name_class.get(label) == OTHER and self._reading(_USUAL_OTHER):
                named = (name for name, row in self._name_class.items() if row != OTHER)
                others = [type_ for name in named for type_ in self._reading(name)]
                taught.append(self._reading(_USUAL_OTHER)[0])
                allowed[:-1] |= ~ontology.under[:-1, others].any(axis=1)
            elif types := self._reading(label):
                taught.append(types[0])
                allowed |= ontology.under[:, types].any(axis=1)
            elif label not in self._ignored:
                problem = unknown("label", label, [*ontology.types, UNKNOWN])
                raise InputError(f"{problem} It is no type of the ontology {ontology.name!r}.")
        allowed[taught[0]] = True
        return taught[0], allowed

    def _reading(self, label: str) -> list[int]:
        return list(map(self._ontology.index, self._accepted(label) or self._filed.get(label, [])))

    def _accepted(self, label: str) -> list[str]:
        return [label] if label in self._types else self._counterparts.get(label, [])

    def _covers(self, label: str, answer: str) -> bool:
        return any(self._ontology.is_a(answer, type_) for type_ in self._accepted(label))

    def _implied(self, classes: Classes) -> dict[str, list[str]]:
        """Each WordNet class's type in the ontology, shared with the name labels in its row."""
        ontology, implied = self._ontology, {}
        for label in inventory().classes:
            if (index := ontology.type_of[inventory().concept(label)]) >= 0:
                implied[label] = [ontology.types[index]]
        for row in classes.names.values():
            types = [type_ for label in row for type_ in implied.get(label, [])]
            implied |= {label: types for label in row if label not in inventory().classes}
        return implied


def ontology_of(gold: Iterable[GoldText]) -> str | None:
    """`supersenses` for a set that has only the classes of public sets."""
    classes = Classes.load()
    labels = {label for text in gold for noun in text.nouns for label in noun.labels}
    labels -= set(classes.ignore)
    return "supersenses" if labels and labels <= classes.public_labels() else None


def default_ontology(
    gold: Iterable[GoldText], lang: str, preset: str, config: UserConfig
) -> str | None:
    """`supersenses` for a set of public classes, unless the config names an ontology."""
    layer = read_config(config).select(lang, preset)
    named = any(part.get("ontology") for part in (layer, *layer.get("components", {}).values()))
    return None if named else ontology_of(gold)
