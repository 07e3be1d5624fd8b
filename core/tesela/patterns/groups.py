"""What grouping gives: a verb's lines, sorted under patterns."""

from typing import NamedTuple


class Filling(NamedTuple):
    """What a pattern says of one slot: types, a lexical set, both, or neither (`[[?]]`)."""

    role: str
    types: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    """The lemmas of a lexical set, commonest first. One alone is the fixed word of an idiom."""
    optional: bool = False


class Group(NamedTuple):
    """A pattern, and the indices of the occurrences that follow it, in order."""

    text: str
    slots: tuple[Filling, ...]
    members: list[int]
