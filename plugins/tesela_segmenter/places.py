"""Where each sentence of a batch is in its own text."""

import numpy as np

from tesela.arrays import Ints, offsets

REACH = 64
"""How many sentences back a word is remembered."""
LONG = 1024
"""A text of more sentences is read at the scale of one of so many."""


class Places:
    """Where each sentence is in its text."""

    def __init__(self, lengths: Ints) -> None:
        self.lengths = lengths
        self.bounds: Ints = offsets(lengths)
        self.index: Ints = np.arange(self.bounds[-1])
        self.start: Ints = np.repeat(self.bounds[:-1], lengths)
        self.end: Ints = np.repeat(self.bounds[1:], lengths)

    def widths(self, size: float) -> Ints:
        """For each text, a number of sentences: `size`, or if it is under 1 that share of them."""
        if size >= 1:
            return np.full(len(self.lengths), size, np.int64)
        return np.ceil(np.minimum(self.lengths, LONG) * size).astype(np.int64).clip(1)

    def back(self, steps: int | Ints) -> Ints:
        return np.asarray(np.maximum(self.index - steps, self.start))

    def ahead(self, steps: int | Ints) -> Ints:
        return np.asarray(np.minimum(self.index + steps, self.end))
