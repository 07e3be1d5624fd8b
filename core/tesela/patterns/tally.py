"""Count a verb's occurrences by their types, in a form that adds up across shards."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from tesela.matching.classifier import first_word, plain
from tesela.patterns.batch import Batch
from tesela.patterns.clauses import Clause
from tesela.patterns.entries import Argument, Line
from tesela.patterns.finder import ArgumentFinder
from tesela.patterns.kinds import TIMES, human_type, kinds_of
from tesela.senses.ontologies import UNKNOWN

CONTEXT_TOKENS = 14
MAX_CONTEXT = 200
MAX_COMPLEMENTS = 2

_SPACE = re.compile(r"\s+")


class Use(NamedTuple):
    """An occurrence in the active voice, less its words. A slot with no known type is UNKNOWN."""

    reflexive: bool
    fixed: str
    """A particle, or the noun of an idiom."""
    sequel: str
    subject: str
    object: str | None
    complements: tuple[tuple[str, str | None], ...]
    """(preposition, type), or (preposition and noun, None) if the noun is in an idiom."""


@dataclass
class Evidence:
    """What is kept of the occurrences of one `Use`."""

    count: int = 0
    passives: int = 0
    words: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By role and word."""
    lines: list[Line] = field(default_factory=list)

    def add(self, other: "Evidence", lines: int) -> None:
        """Take in more evidence, keeping a sample of so many lines."""
        self.count += other.count
        self.passives += other.passives
        self.words.update(other.words)
        self.lines = sample(self.lines + other.lines, lines)


def sample(lines: Iterable[Line], size: int) -> list[Line]:
    """A sample that does not depend on the order of the lines, or on how they were sharded."""
    return nsmallest(size, lines, key=lot)


def lot(line: Line) -> tuple[bytes, str, int]:
    """A line's place in the random order that samples are drawn in."""
    words = f"{line.left} {line.verb} {line.right}".encode(errors="replace")
    return hashlib.blake2b(words, digest_size=8).digest(), line.id, line.start


class Tally:
    """Evidence by use. Its size follows the ontology and the vocabulary, not the corpus."""

    def __init__(self, lines: int) -> None:
        self.lines = lines
        self.uses: dict[Use, Evidence] = defaultdict(Evidence)
        self.auxiliary = 0
        """Uses as an auxiliary or a copula, counted only in batches that have no other."""

    def merge(self, other: "Tally") -> None:
        """Add another tally to this one."""
        self.auxiliary += other.auxiliary
        for use, evidence in other.uses.items():
            self.uses[use].add(evidence, self.lines)


class Reader:
    """Turns the clauses of a batch into uses."""

    def __init__(self, finder: ArgumentFinder, batch: Batch, ids: list[str]) -> None:
        self._finder, self._batch, self._ids = finder, batch, ids
        self._names = (*finder.ontology.types, UNKNOWN)
        self._human = human_type(finder.ontology)
        self._is_time = kinds_of(finder.ontology, TIMES)
        self._in_name = batch.nouns.in_name

    def read(self, clause: Clause) -> tuple[Use, Evidence]:
        """The use that a clause is an instance of, and the evidence of this one instance."""
        heads = {
            role: clause.antecedents.get(head, head)
            for role, head in zip(("subject", "object"), clause.active(), strict=True)
            if head is not None
        }
        fixed = [] if clause.particle is None else [self._word(clause.particle)]
        if "object" in heads and self._is_idiomatic(heads["object"]):
            fixed.append(self._word(heads.pop("object")))
        complements = self._complements(clause)
        heads |= {role: head for role, head in complements.items() if head is not None}
        found = {role: self._argument(role, head, clause) for role, head in heads.items()}
        types = {role: argument.type or UNKNOWN for role, argument in found.items()}
        if clause.personal:
            types.setdefault("object" if clause.passive else "subject", self._human)
        elif clause.passive and not fixed and not clause.sequel:
            types.setdefault("object", UNKNOWN)
        use = Use(
            clause.reflexive and not clause.passive,
            " ".join(fixed),
            clause.sequel or "",
            types.get("subject", UNKNOWN),
            types.get("object"),
            tuple((role, types.get(role)) for role in complements),
        )
        words = Counter((role, argument.word) for role, argument in found.items() if argument.word)
        line = self._line(clause, tuple(found.values()))
        return use, Evidence(1, int(clause.passive), words, [line])

    def _complements(self, clause: Clause) -> dict[str, int | None]:
        """The nearest complements that are not of time, by preposition. An idiom's has no head."""
        nouns = self._batch.nouns
        found: dict[str, int | None] = {}
        for preposition, head in sorted(clause.complements, key=lambda c: abs(c[0] - clause.verb)):
            if self._is_time[nouns.types[nouns.mention_of[head]]] or self._word(head)[:1].isdigit():
                continue
            if self._is_idiomatic(head) and preposition < head:
                found[plain(self._text(preposition, head + 1))] = None
            else:
                word = self._word(preposition)
                found.setdefault(self._finder.rules.contractions.get(word, word), head)
        return dict(islice(found.items(), MAX_COMPLEMENTS))

    def _word(self, index: int) -> str:
        return plain(self._batch.token(index).text)

    def _text(self, start: int, end: int) -> str:
        return _SPACE.sub(" ", self._batch.tokens.text(start, end)).strip()

    def _is_idiomatic(self, index: int) -> bool:
        token = self._batch.token(index)
        return (
            self._batch.nouns.mention_of[index] < 0
            and token.pos_ == "NOUN"
            and token.text.isalpha()
        )

    def _argument(self, role: str, index: int, clause: Clause) -> Argument:
        batch, nouns = self._batch, self._batch.nouns
        mention = nouns.mention_of[index]
        start, end, type_ = index, index + 1, self._names[nouns.types[mention]]
        if index == clause.verb:
            word, type_ = "", UNKNOWN
        elif self._in_name[index]:
            start, end = nouns.mentions.start[mention], nouns.mentions.end[mention]
            word = self._text(start, end)
        elif mention >= 0:
            word = first_word(batch.token(index).lemma_) or self._word(index)
        else:
            word = self._word(index).strip("-")
            type_ = self._human if batch.members("human_pronoun")[index] else UNKNOWN
        ends = int(batch.tokens.start_char[start]), int(batch.tokens.end_char[end - 1])
        return Argument(role, word, None if type_ == UNKNOWN else type_, *ends)

    def _line(self, clause: Clause, arguments: tuple[Argument, ...]) -> Line:
        tokens, verb = self._batch.tokens, clause.verb
        sentence, doc = tokens.sentence[verb], tokens.doc[verb]
        start = max(int(tokens.sentence.searchsorted(sentence)), verb - CONTEXT_TOKENS)
        end = min(int(tokens.sentence.searchsorted(sentence, "right")), verb + CONTEXT_TOKENS + 1)
        # The context keeps its length, so that the arguments' offsets can be found in it.
        text = re.sub(r"\s", " ", tokens.text(start, end))
        at, after = tokens.start_char[verb], tokens.end_char[verb]
        left, right = at - tokens.start_char[start], after - tokens.start_char[start]
        parts = text[:left][-MAX_CONTEXT:], text[left:right], text[right:][:MAX_CONTEXT]
        return Line(self._ids[doc], int(at), *parts, arguments, clause.passive)
