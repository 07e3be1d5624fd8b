"""Group a verb's occurrences into patterns."""

from collections import defaultdict
from collections.abc import Sequence

from tesela.patterns.association import Background
from tesela.patterns.finder import ArgumentFinder
from tesela.patterns.groups import Filling, Group
from tesela.patterns.occurrences import OBJECT, SUBJECT, Occurrence


class Grouper:
    """Sorts the lines of one language's verbs."""

    def __init__(self, finder: ArgumentFinder) -> None:
        self._finder = finder

    def group(
        self, verb: str, lines: Sequence[Occurrence], background: Background, min_share: float
    ) -> list[Group]:
        """The patterns, commonest first. A line that is in none is too rare to list."""
        members = defaultdict(list)
        for index, line in enumerate(lines):
            members[_slots(line)].append(index)
        groups = [
            Group(f" {verb} ".join(f"[[{(*s.types, '?')[0]}]]" for s in slots), slots, own)
            for slots, own in members.items()
            if len(own) >= min_share * len(lines)
        ]
        return sorted(groups, key=lambda group: (-len(group.members), group.text))

    def file(
        self, examples: Sequence[Sequence[Occurrence]], new: Sequence[Occurrence]
    ) -> list[int | None]:
        """For each new line, which of the lists of examples it belongs with, if any."""
        known = {_slots(line): index for index, lines in enumerate(examples) for line in lines}
        return [known.get(_slots(line)) for line in new]


def _slots(line: Occurrence) -> tuple[Filling, ...]:
    types = {found.role: (found.type,) for found in line.arguments if found.type}
    return tuple(Filling(role, types.get(role, ())) for role in (SUBJECT, OBJECT))
