"""Say what usually fills a slot that does not tell a pattern from the others."""

from collections import Counter

from tesela.patterns.cuts import Hierarchy
from tesela.patterns.kinds import PERSONS, human_type, names_of
from tesela.senses.ontologies import Ontology

MAX_ALTERNATIVES = 3
ALTERNATIVE_SHARE = 0.15
"""A type is named in a slot if it has this share of the slot's typed fillers."""

_ENOUGH_TYPED, _ONE_IN = 10, 5
"""A slot is described if this many of its fillers have a type, or one in so many."""

_NARROW_COVER, _BROAD_COVER = 0.65, 0.5
"""The share of the fillers that narrow types must have to describe a slot, and broad ones."""

_USUAL, _PRIOR_LINES = 0.35, 3
"""A type with this share of a verb's subjects counts for so many more lines in each pattern."""

_DROPPED_FOR_ONE = 3
"""So many subjects that are dropped or have no type count as one person."""


class Norms:
    """Describes slots in the types of one ontology."""

    def __init__(self, ontology: Ontology, hierarchy: Hierarchy) -> None:
        self._ontology, self._hierarchy = ontology, hierarchy
        self._persons, self._human = names_of(ontology, PERSONS), human_type(ontology)

    def __call__(self, types: Counter[str], lines: int) -> tuple[str, ...]:
        """The few types that most fillers have, or else what the common ones have in common."""
        counts, hierarchy = self._plain(types), self._hierarchy
        typed = counts.total()
        if not typed or typed < min(_ENOUGH_TYPED, lines / _ONE_IN):
            return ()
        for barred, most in ((hierarchy.broad, _NARROW_COVER), (hierarchy.vague, _BROAD_COVER)):
            classes = hierarchy.cut(counts, ALTERNATIVE_SHARE * typed, barred)
            # Beside a type with more, one filler may well be a mistake.
            least = max(ALTERNATIVE_SHARE * typed, 2 if classes[0].fillers > 2 else 1)
            telling = [group for group in classes if group.name not in hierarchy.vague]
            typical = [group for group in telling if group.fillers >= least]
            if barred is hierarchy.vague and sum(c.fillers for c in typical) < most * typed:
                typical = telling
            typical = typical[:MAX_ALTERNATIVES]
            if sum(group.fillers for group in typical) >= most * typed:
                names = [group.name for group in typical]
                return tuple(n for n in names if not {*self._ontology.ancestors(n)} & {*names})
        names = [group.name for group in classes[: 2 * MAX_ALTERNATIVES]]
        above = hierarchy.common_ancestor(names)
        return (above,) if above else tuple(names[:MAX_ALTERNATIVES])

    def subjects(self, types: Counter[str], lines: int) -> Counter[str]:
        """Where people are often the subject, so are they of many lines that drop it."""
        counts = self._plain(types)
        if _ONE_IN * counts[self._human] > counts.total():
            counts[self._human] += max(lines - counts.total(), 0) // _DROPPED_FOR_ONE
        return counts

    def of_subject(self, types: Counter[str], lines: int, usual: Counter[str]) -> tuple[str, ...]:
        """A few lines lean on the verb's `usual` subjects."""
        counts = self.subjects(types, lines)
        commonest = min(usual, key=lambda name: (-usual[name], name), default="")
        is_scant = counts.total() <= max(lines // _DROPPED_FOR_ONE, 1)
        leans = is_scant or (counts[commonest] and lines > _PRIOR_LINES)
        if leans and usual[commonest] > _USUAL * usual.total():
            counts[commonest] += _PRIOR_LINES
        elif counts.total() == 1 and lines > _PRIOR_LINES:
            return ()
        return self(counts, lines)

    def _plain(self, types: Counter[str]) -> Counter[str]:
        """That a subject is a tailor or an actress is seldom the verb's doing."""
        counts: Counter[str] = Counter()
        for name, count in types.items():
            counts[self._human if name in self._persons else name] += count
        return counts
