"""Find a verb's arguments by the language's rules, with no parser."""

from collections.abc import Iterator

import numpy as np

from tesela.arrays import Ints, best_of_each, ranges
from tesela.matching import Scan
from tesela.matching.expressions import Choice
from tesela.patterns.batch import Batch
from tesela.patterns.clauses import Clause, Sequel
from tesela.patterns.rules import VERB

_WINDOWS_AT_ONCE = 4000
_SEQUELS: dict[str, Sequel] = {
    "question": "WH",
    "clause": "CLAUSE",
    "infinitive": "INF",
    "ing_form": "ING",
    "quotation": "QUOTE",
    "predicative": "ADJ",
    "predicate_noun": "NOUN",
}
"""The marks of the sequels. The first that is found counts."""


def ruled_clauses(batch: Batch, verbs: Ints, before: int, after: int) -> Iterator[Clause]:
    """The clause of each verb, from so many tokens on each side of it."""
    tokens, head_of = batch.tokens, batch.nouns.head_of
    seen = (head_of < 0) | (head_of == np.arange(len(tokens)))
    seen[verbs] = True
    shown = np.flatnonzero(seen)
    sentence = tokens.sentence[shown]
    for first in range(0, len(verbs), _WINDOWS_AT_ONCE):
        some = verbs[first : first + _WINDOWS_AT_ONCE]
        place, own = shown.searchsorted(some), tokens.sentence[some]
        start = np.maximum(sentence.searchsorted(own), place - before)
        end = np.minimum(sentence.searchsorted(own, "right"), place + after + 1)
        window, member = ranges(start, end)
        yield from _Windows(batch.scan((window, shown[member])), window, some).clauses()


class _Windows:
    """A copy of the sentence for each verb, so that the rules run for all the verbs at once."""

    def __init__(self, scan: Scan, window: Ints, verbs: Ints) -> None:
        self._scan, self._verbs = scan, verbs
        self._window = np.zeros(scan.size, np.int64)
        self._window[scan.slot] = window[scan.kept]
        self._offset = scan.token - verbs[self._window]
        scan[VERB] = self._offset == 0

    def clauses(self) -> list[Clause]:
        """Roles are settled in this order, so that a later one's patterns can use an earlier."""
        clauses = [Clause(verb) for verb in self._verbs.tolist()]
        for role in ("subject", "object", "indirect", "agent", "modified", "particle"):
            for window, token in self._settle(role):
                setattr(clauses[window], role, token)
        for flag in ("passive", "reflexive", "personal"):
            for window, _ in self._settle(flag):
                setattr(clauses[window], flag, True)
        for mark, sequel in reversed(_SEQUELS.items()):
            for window, token in self._settle(mark):
                clauses[window].sequel, clauses[window].predicate = sequel, token
        for window, token in self._settle("link"):
            clauses[window].link = token
        for window, _ in self._settle("doubtful"):
            clauses[window].doubtful = clauses[window].object is None
        pronouns = set(self._scan.token[self._scan["relative"]].tolist())
        for window, noun in self._settle("antecedent"):
            clause = clauses[window]
            found = pronouns.intersection((clause.subject, clause.object))
            clause.antecedents = dict.fromkeys(found, noun)
        prepositions = np.where(self._scan["preposition"], np.arange(self._scan.size), 0)
        governor = self._scan.token[np.maximum.accumulate(prepositions)]
        slots = np.flatnonzero(self._scan["complement"] & (governor >= 0))
        columns = self._window[slots], governor[slots], self._scan.token[slots]
        for window, preposition, head in np.column_stack(columns).tolist():
            clause = clauses[window]
            if head not in (clause.object, clause.agent, clause.predicate):
                clause.complements.append((preposition, head))
        return clauses

    def _settle(self, role: str) -> Iterator[tuple[int, int]]:
        """(window, token): what the mark's first pattern to match finds nearest to the verb."""
        scan = self._scan
        patterns = scan.matcher.expressions.get(role, Choice(()))
        best = np.full(len(self._verbs), -1)
        options = patterns.options if isinstance(patterns, Choice) else (patterns,)
        for pattern in reversed(options):
            covered = pattern.cover(scan, scan.everywhere, scan.everywhere)
            slots = np.flatnonzero(scan.unpack(covered))
            nearest = slots[best_of_each(self._window[slots], -np.abs(self._offset[slots]))]
            best[self._window[nearest]] = nearest
        best, chosen = best[best >= 0], np.zeros(scan.size, bool)
        chosen[best] = True
        scan[role] = chosen
        return zip(self._window[best].tolist(), scan.token[best].tolist(), strict=True)
