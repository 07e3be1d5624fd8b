"""What the default method and the paper's have in common."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tesela.arrays import Floats, Ints
from tesela_domains.memory import Aggregate
from tesela_domains.units import Counts


class Placement(NamedTuple):
    """The number of the domain that each unit is now in, and how like its other members it is."""

    domain: Ints
    typicality: Floats


class Method(Protocol):
    """A way to compare segments with the domains of one memory."""

    def match(self, counts: Counts) -> Ints:
        """The number of the domain that each segment fits, or 0. It changes nothing."""

    def aggregate(self, units: Sequence[Aggregate]) -> Placement:
        """Add units, whose words the lexicon has counted."""
