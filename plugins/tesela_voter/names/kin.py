"""Families of capitalised words: given names, surnames, towns, brands.

They are clusters of the teacher's word vectors, which know far more names than a pack's own.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from spacy.vocab import Vocab

from tesela.arrays import Keys
from tesela.hashtables import HashIndex
from tesela.keys import key
from tesela.senses.vectors import unit
from tesela.stores import Store
from tesela_voter.classifier import fingerprints

WORDS = 80_000
FAMILIES = 255
CAPITALISED = 2
"""A name's word has its capital more than so many times as often as not."""
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class Kin:
    """Each word's family, from 1 up. A word is found in whatever case it is written."""

    words: NDArray[np.uint32]
    """The fingerprints of their keys, sorted."""
    families: NDArray[np.uint8]

    def __call__(self, keys: Keys) -> Keys:
        """The family of each word; 0 if it has none."""
        return self._padded.take(self._index.rows(fingerprints(keys)))

    @classmethod
    def from_vocab(cls, vocab: Vocab, texts: Iterable[str]) -> Self:
        """Cluster the texts' commonest capitalised words. Too few vectors make no families."""
        from sklearn.cluster import KMeans

        strings, rows = vocab.strings, vocab.vectors.key2row
        counts = Counter(chain.from_iterable(map(_WORD.findall, texts)))
        words = (
            word
            for word, count in counts.most_common()
            if word[0].isupper() and count > CAPITALISED * counts[word.lower()]
        )
        names = list(islice((word for word in words if strings[word] in rows), WORDS))
        keys = fingerprints(np.array([key(name) for name in names], np.uint64))
        keys, first = np.unique(keys, return_index=True)
        used, row = np.unique([rows[strings[names[i]]] for i in first], return_inverse=True)
        if len(used) < FAMILIES:
            return cls(keys[:0], np.zeros(0, np.uint8))
        clusters = KMeans(FAMILIES, init="random", max_iter=15, n_init=1, random_state=0)
        clusters.fit(unit(np.asarray(vocab.vectors.data)[used]), sample_weight=np.bincount(row))
        return cls(keys, (clusters.labels_[row] + 1).astype(np.uint8))

    @classmethod
    def from_store(cls, store: Store) -> Self:
        """Read what `arrays` gave."""
        return cls(np.cumsum(store["kin.gaps"], dtype=np.uint32), store["kin.families"])

    def arrays(self) -> dict[str, NDArray[Any]]:
        """What to store, in forms that compress well."""
        gaps = np.diff(self.words, prepend=np.uint32(0))
        return {"kin.gaps": gaps, "kin.families": self.families}

    @cached_property
    def _index(self) -> HashIndex:
        return HashIndex(self.words, bits=32)

    @cached_property
    def _padded(self) -> Keys:
        return np.append(0, self.families).astype(np.uint64)
