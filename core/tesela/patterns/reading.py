"""Turn the clauses of a batch into occurrences."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
from spacy.tokens import Doc

from tesela.arrays import Bools, Ints
from tesela.matching.classifier import first_word, plain
from tesela.patterns.batch import Batch
from tesela.patterns.clauses import Clause
from tesela.patterns.finder import ArgumentFinder
from tesela.patterns.kinds import TIMES, human_type, kinds_of
from tesela.patterns.occurrences import INDIRECT, OBJECT, SEQUEL, SUBJECT, Argument, Occurrence

MAX_COMPLEMENTS = 2
ANTECEDENT_REACH = 40
"""How many tokens back the noun that a pronoun stands for is sought."""

_PREDICATES = ("INF", "ING", "ADJ", "NOUN")
_LONGEST_TAIL = 2
_SPACE = re.compile(r"\s+")


def read_occurrences(
    finder: ArgumentFinder, docs: Sequence[Doc], verb: str | None = None
) -> list[list[Occurrence]]:
    """For each typed Doc, the occurrences of one lemma as a main verb, or of every lemma."""
    return occurrences_in(finder, finder.read(docs), verb)


def occurrences_in(
    finder: ArgumentFinder, batch: Batch, verb: str | None = None
) -> list[list[Occurrence]]:
    """As `read_occurrences`, for a batch that the finder has read."""
    found: list[list[Occurrence]] = [[] for _ in batch.tokens.docs]
    if clauses := finder.clauses(batch, verb):
        reader, doc = _Reader(finder, batch), batch.tokens.doc
        for clause in clauses:
            found[doc[clause.verb]].append(reader.read(clause))
    return found


def _last_before(flags: Bools) -> Ints:
    """For each token, the nearest flagged one before it, or -1. The last item answers for -1."""
    latest = np.maximum.accumulate(np.where(flags, np.arange(len(flags)), -1))
    return np.concatenate([[-1], latest[:-1], [-1]])


class _Reader:
    """Holds the batch's columns as lists, which are far quicker to index than arrays or Docs."""

    def __init__(self, finder: ArgumentFinder, batch: Batch) -> None:
        tokens, nouns = batch.tokens, batch.nouns
        self._batch, self._rules = batch, finder.rules
        self._human = human_type(finder.ontology)
        types = nouns.types[nouns.mention_of]
        self._type = np.array([*finder.ontology.types, None])[types].tolist()
        self._is_time = kinds_of(finder.ontology, TIMES)[types].tolist()
        self._is_noun = (tokens.has_pos("NOUN", "PROPN") | (nouns.mention_of >= 0)).tolist()
        self._in_name = nouns.in_name.tolist()
        self._start, self._end = tokens.start_char.tolist(), tokens.end_char.tolist()
        self._orth, self._lemmas = tokens.orth.tolist(), tokens.lemma.tolist()
        self._plain = cache(lambda hash_: plain(tokens.strings[int(hash_)]))
        self._first = cache(lambda hash_: first_word(tokens.strings[int(hash_)]))
        # What opens a noun's phrase is the last word before it that does not describe it.
        describes = tokens.has_pos("ADJ", "SPACE") | batch.members("modifier")
        opener = _last_before(~describes)[:-1]
        determines = tokens.has_pos("DET", "NUM") | batch.members("possessive")
        opens = determines[opener] & (opener >= 0) & (tokens.sentence[opener] == tokens.sentence)
        self._determiner = np.where(opens, opener, -1).tolist()
        self._term_head = batch.members("term_head").tolist()
        self._term_tail = [*batch.members("term_tail").tolist(), False]
        self._anaphors = [
            (batch.members(pronouns), _last_before(batch.members(agreeing)))
            for pronouns, agreeing in finder.rules.anaphors.items()
        ]

    def read(self, clause: Clause) -> Occurrence:
        """The occurrence that a clause is, in the active voice."""
        verb, predicate = clause.verb, clause.predicate
        kind: str = clause.sequel or ""
        subject, object_ = clause.active()
        indirect = clause.indirect
        if clause.passive and clause.object is not None and clause.object != object_:
            indirect, object_ = object_, clause.object  # `she was given a book`
        elif kind == "NOUN" and object_ is None and not (clause.passive or clause.reflexive):
            kind, object_ = "", predicate  # `she became a doctor`
        found: dict[str, Argument] = {}
        for role, head in ((SUBJECT, subject), (OBJECT, object_), (INDIRECT, indirect)):
            if head is not None:
                found[role] = self._argument(role, clause.antecedents.get(head, head), clause)
        at, role = self._start[verb], OBJECT if clause.passive else SUBJECT
        if clause.personal:
            found.setdefault(role, Argument(role, "", self._human, at, at, "implied"))
        elif clause.passive and kind not in ("CLAUSE", "WH", "QUOTE"):
            found.setdefault(role, Argument(role, "", None, at, at, "implied"))
        self._add_complements(clause, found)
        marks = [] if clause.particle is None else [("fixed", *self._ends(clause.particle))]
        if predicate is not None and kind in _PREDICATES:
            word = self._lemma(predicate)
            found[SEQUEL] = Argument(SEQUEL, word, None, *self._ends(predicate), "predicate")
        elif predicate is not None and kind in ("CLAUSE", "WH"):
            marks.append((SEQUEL, *self._ends(predicate)))
        if clause.link is not None and kind in (*_PREDICATES, "CLAUSE"):
            marks.append((SEQUEL, *self._ends(clause.link)))
            kind = f"{self._preposition(clause.link)} {kind}"
        return Occurrence(
            self._lemma(verb),
            at,
            self._end[verb],
            clause.passive,
            clause.reflexive and not clause.passive,
            "" if clause.particle is None else self._word(clause.particle),
            kind,
            tuple(found.values()),
            tuple(marks),
            clause.doubtful and OBJECT not in found,
        )

    def _add_complements(self, clause: Clause, found: dict[str, Argument]) -> None:
        """The nearest complements that are not of time."""
        pairs = [
            (preposition, head)
            for preposition, head in clause.complements
            if not (self._is_time[head] or self._word(head)[:1].isdigit())
        ]
        pairs.sort(key=lambda pair: abs(pair[0] - clause.verb))
        for preposition, head in pairs[:MAX_COMPLEMENTS]:
            role = self._preposition(preposition)
            if role == self._rules.indirect_preposition and self._receives(head, clause, found):
                found[INDIRECT] = self._argument(INDIRECT, head, clause)
            elif role not in (SUBJECT, OBJECT, INDIRECT, SEQUEL, *found):
                found[role] = self._argument(role, head, clause, self._word(preposition))

    def _argument(self, role: str, index: int, clause: Clause, preposition: str = "") -> Argument:
        batch, type_, (start, end) = self._batch, self._type[index], self._ends(index)
        if index != clause.verb and self._in_name[index]:
            mentions, mention = batch.nouns.mentions, batch.nouns.mention_of[index]
            first, last = mentions.start[mention], mentions.end[mention]
            word = _SPACE.sub(" ", batch.tokens.text(first, last)).strip()
            return Argument(role, word, type_, self._start[first], self._end[last - 1], "name")
        if index != clause.verb and self._is_noun[index]:
            form = self._form(index, preposition)
            return Argument(role, self._lemma(index), type_, start, end, "noun", form)
        word = "" if index == clause.verb else self._word(index).strip("-")
        end = end if word else start
        if role == INDIRECT or batch.members("human_pronoun")[index]:
            return Argument(role, word, self._human, start, end, "pronoun")
        antecedent = self._antecedent(index, clause) if role == OBJECT else ""
        return Argument(role, word, None, start, end, "pronoun", "", antecedent)

    def _antecedent(self, pronoun: int, clause: Clause) -> str:
        doc = self._batch.tokens.doc
        for pronouns, previous in self._anaphors:
            if pronouns[pronoun]:
                noun = previous[pronoun]
                noun = previous[noun] if noun == clause.subject else noun
                if noun >= max(pronoun - ANTECEDENT_REACH, 0) and doc[noun] == doc[pronoun]:
                    return self._lemma(noun)
        return ""

    def _form(self, noun: int, preposition: str) -> str:
        determiner = self._word(self._determiner[noun]) if self._determiner[noun] >= 0 else ""
        if determiner == preposition:  # A tagger may call a contraction a determiner.
            determiner = ""
        first = noun - (noun > 0 and self._term_head[noun - 1])
        last = noun
        while self._term_tail[last + 1] and last < noun + _LONGEST_TAIL:
            last += 1
        words = [preposition, self._rules.citation_forms.get(determiner, determiner)]
        words += map(self._word, range(first, last + 1))
        return " ".join(filter(None, words)).replace("' ", "'")

    def _receives(self, head: int, clause: Clause, found: dict[str, Argument]) -> bool:
        """After `a`, a person is an indirect object. So is a thing that something is given to."""
        if self._batch.members("person")[head] or self._batch.members("human_pronoun")[head]:
            return True
        is_given = OBJECT in found and self._type[head] is not None and INDIRECT not in found
        return is_given and self._batch.members("ditransitive")[clause.verb]

    def _ends(self, index: int) -> tuple[int, int]:
        return self._start[index], self._end[index]

    def _word(self, index: int) -> str:
        return self._plain(self._orth[index])

    def _lemma(self, index: int) -> str:
        return self._first(self._lemmas[index]) or self._word(index)

    def _preposition(self, index: int) -> str:
        word = self._word(index)
        return self._rules.contractions.get(word, word)
