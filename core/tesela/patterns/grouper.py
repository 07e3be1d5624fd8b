"""Group a verb's occurrences into patterns."""

from collections.abc import Sequence

from tesela.patterns.association import Background
from tesela.patterns.drafting import Drafter
from tesela.patterns.filing import file_lines
from tesela.patterns.finder import ArgumentFinder
from tesela.patterns.frames import Framer, Kinds
from tesela.patterns.groups import Group
from tesela.patterns.likeness import Likeness
from tesela.patterns.norms import Norms
from tesela.patterns.notation import pattern_text
from tesela.patterns.occurrences import Occurrence
from tesela.patterns.sorting import REPEATED, Sorter, Thresholds
from tesela.patterns.table import Table

LEXICAL_SHARE = 0.25
"""An idiom or a lexical set needs only this much of `min_share`."""

_CHANCE, _MANY = 0.3, 200
"""So that a pattern needs 2 lines of 15, 3 of 50 and 4 of 70; an idiom needs 4 only of many."""


def thresholds(lines: int, min_share: float) -> Thresholds:
    """Unless `min_share` is 0, a handful of lines in a small corpus is no pattern."""
    beyond_chance = round(lines**_CHANCE) if min_share and lines >= 10 else 0
    typed = min_share * lines
    return Thresholds(
        max(typed, beyond_chance),
        max(LEXICAL_SHARE * typed, min(beyond_chance, REPEATED + (lines > _MANY))),
    )


class Grouper:
    """Sorts the lines of one language's verbs. The order of the lines makes no difference."""

    def __init__(self, finder: ArgumentFinder) -> None:
        ontology, self._rules, self._likeness = finder.ontology, finder.rules, Likeness(finder.lang)
        self._sorter = Sorter(ontology, self._likeness)
        self._norms = Norms(ontology, self._sorter.hierarchy)
        self._kinds = Kinds(self._sorter.people, self._sorter.places, self._sorter.concrete)

    def group(
        self, verb: str, lines: Sequence[Occurrence], background: Background, min_share: float
    ) -> list[Group]:
        """The patterns, commonest first. A line that is in none is too rare or unsure to list."""
        if not lines:
            return []
        table, least, rules = Table(lines), thresholds(len(lines), min_share), self._rules
        framer = Framer(verb, table, background, rules, self._kinds, least)
        drafter = Drafter(table, background, rules, framer, self._sorter, self._norms, least)
        groups: dict[str, Group] = {}
        for draft in drafter.drafts():
            text = pattern_text(verb, draft.frame, draft.slots, drafter.forms(draft), rules)
            # Two drafts that read alike are one pattern.
            group = groups.setdefault(text, Group(text, tuple(draft.slots.values()), []))
            group.members.extend(draft.rows.tolist())
            group.members.sort()
        return sorted(groups.values(), key=lambda group: (-len(group.members), group.text))

    def file(
        self, examples: Sequence[Sequence[Occurrence]], new: Sequence[Occurrence]
    ) -> list[int | None]:
        """For each new line, which of the lists of examples it belongs with, if any."""
        return file_lines(examples, new, self._sorter.hierarchy, self._likeness)
