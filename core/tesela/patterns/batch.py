"""A batch of typed Docs, classified by the `arguments` rules."""

import numpy as np
from spacy.tokens import Token

from tesela.arrays import Bools, Ints
from tesela.matching import Matcher, Scan
from tesela.patterns.nouns import Nouns


class Batch:
    """Typed Docs, as the finder reads them. A `Clause` counts tokens through the whole batch."""

    def __init__(self, nouns: Nouns, matcher: Matcher, people: Bools) -> None:
        """`people` says which types are of people and their groups."""
        self.nouns, self.tokens, self.matcher = nouns, nouns.mentions.tokens, matcher
        self._classified = matcher.classifier(self.tokens)
        self._given = {
            "noun": nouns.mention_of >= 0,
            "name": nouns.in_name,
            "person": people[nouns.types[nouns.mention_of]],
        }
        self._scan = self.scan()
        self._classes: dict[str, Bools] = {}

    def scan(self, windows: tuple[Ints, Ints] | None = None) -> Scan:
        """The batch, or windows on it, ready for the rules."""
        scan = Scan(self.matcher, self.tokens, self._classified, windows)
        for name, flags in self._given.items():
            scan[name] = np.append(flags, False)[scan.token]
        return scan

    def token(self, index: int) -> Token:
        """A token of the batch."""
        doc = int(self.tokens.doc[index])
        return self.tokens.docs[doc][int(index - self.tokens.bounds[doc])]

    def members(self, name: str) -> Bools:
        """Which tokens are in a class of the rules, or a mark that does not mention the verb."""
        if name not in self._classes:
            self._classes[name] = np.zeros(len(self.tokens), bool)
            self._classes[name][self._scan.token[self._scan[name]]] = True
        return self._classes[name]
