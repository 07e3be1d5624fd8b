"""Turn the clauses of a batch into occurrences."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
from spacy.tokens import Doc

from tesela.matching.classifier import first_word, plain
from tesela.patterns.batch import Batch
from tesela.patterns.clauses import Clause
from tesela.patterns.finder import ArgumentFinder
from tesela.patterns.kinds import TIMES, human_type, kinds_of
from tesela.patterns.occurrences import OBJECT, SUBJECT, Argument, Occurrence

MAX_COMPLEMENTS = 2

_SPACE = re.compile(r"\s+")


def read_occurrences(
    finder: ArgumentFinder, docs: Sequence[Doc], verb: str | None = None
) -> list[list[Occurrence]]:
    """For each typed Doc, the occurrences of one lemma as a main verb, or of every lemma."""
    found: list[list[Occurrence]] = [[] for _ in docs]
    if any(len(doc) for doc in docs):
        batch = finder.read(docs)
        reader, doc = _Reader(finder, batch), batch.tokens.doc
        for clause in finder.clauses(batch, verb):
            found[doc[clause.verb]].append(reader.read(clause))
    return found


class _Reader:
    def __init__(self, finder: ArgumentFinder, batch: Batch) -> None:
        tokens, nouns = batch.tokens, batch.nouns
        self._batch, self._rules = batch, finder.rules
        self._human = human_type(finder.ontology)
        types = nouns.types[nouns.mention_of]
        self._type = np.array([*finder.ontology.types, None])[types]
        self._is_time = kinds_of(finder.ontology, TIMES)[types]
        self._is_noun, self._in_name = (
            tokens.has_pos("NOUN") | (nouns.mention_of >= 0),
            nouns.in_name,
        )
        self._start, self._end = tokens.start_char.tolist(), tokens.end_char.tolist()
        self._orth, self._lemmas = tokens.orth.tolist(), tokens.lemma.tolist()
        self._plain = cache(lambda hash_: plain(tokens.strings[hash_]))
        self._first = cache(lambda hash_: first_word(tokens.strings[hash_]))

    def read(self, clause: Clause) -> Occurrence:
        verb = clause.verb
        heads = {
            role: clause.antecedents.get(head, head)
            for role, head in zip((SUBJECT, OBJECT), clause.active(), strict=True)
            if head is not None
        }
        for preposition, head in clause.complements[:MAX_COMPLEMENTS]:
            if not self._is_time[head]:
                word = self._word(preposition)
                heads.setdefault(self._rules.contractions.get(word, word), head)
        arguments = tuple(self._argument(role, head) for role, head in heads.items())
        return Occurrence(
            self._first(self._lemmas[verb]),
            self._start[verb],
            self._end[verb],
            clause.passive,
            clause.reflexive and not clause.passive,
            "" if clause.particle is None else self._word(clause.particle),
            clause.sequel or "",
            arguments + self._implied(clause, heads),
        )

    def _implied(self, clause: Clause, heads: dict[str, int]) -> tuple[Argument, ...]:
        role, at = OBJECT if clause.passive else SUBJECT, self._start[clause.verb]
        if role in heads or not clause.personal:
            return ()
        return (Argument(role, "", self._human, at, at, "implied"),)

    def _word(self, index: int) -> str:
        return self._plain(self._orth[index])

    def _argument(self, role: str, index: int) -> Argument:
        batch, type_ = self._batch, self._type[index]
        start, end = self._start[index], self._end[index]
        if self._in_name[index]:
            mentions, mention = batch.nouns.mentions, batch.nouns.mention_of[index]
            first, last = mentions.start[mention], mentions.end[mention]
            word = _SPACE.sub(" ", batch.tokens.text(first, last)).strip()
            return Argument(role, word, type_, self._start[first], self._end[last - 1], "name")
        if self._is_noun[index]:
            word = self._first(self._lemmas[index]) or self._word(index)
            return Argument(role, word, type_, start, end, "noun", self._word(index))
        type_ = self._human if batch.is_in("human_pronoun", index) else None
        return Argument(role, self._word(index).strip("-"), type_, start, end, "pronoun")
