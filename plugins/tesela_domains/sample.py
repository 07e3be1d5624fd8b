"""The segments that themes are drawn from: all of a small corpus, and a fair sample of a large."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from tesela.arrays import SCATTER, Ints
from tesela.stores import Contents, Store
from tesela_domains.bags import Bags
from tesela_domains.ledger import Ledger

SEGMENTS = 8000
"""How many segments a sample holds, at most."""
STRETCH = 8000
"""The segments that begin in one stretch of so many characters are sampled together."""


@dataclass(frozen=True)
class Sample:
    """Rows of the ledger with their words. The choice and its order depend on the texts alone."""

    rows: Ints = field(default_factory=lambda: np.zeros(0, np.int64))
    bags: Bags = field(default_factory=lambda: Bags.of([]))

    def offered(self, rows: Ints, bags: Bags, ledger: Ledger) -> Self:
        """The sample after more segments: those whose stretches have the lowest hashes."""
        rows, bags = np.append(self.rows, rows), Bags.of([*self.bags, *bags])
        start = ledger.start[rows]
        chance = (ledger.digests[ledger.document[rows]] + (start // STRETCH).astype("u8")) * SCATTER
        kept = np.lexsort((start, chance))[:SEGMENTS]
        return type(self)(rows[kept], bags.take(kept))

    def contents(self) -> Contents:
        """The sample's part of a store."""
        return {"sample_rows": self.rows, **self.bags.contents("sample")}

    @classmethod
    def load(cls, store: Store) -> Self:
        """The sample in a store."""
        return cls(store["sample_rows"], Bags.load(store, "sample"))
