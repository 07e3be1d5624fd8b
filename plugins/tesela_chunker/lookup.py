"""Ask the dictionary about the few words whose tag and letter case leave a doubt."""

import numpy as np

from tesela.arrays import Bools, ranges
from tesela.keys import Memo, key, loose_key
from tesela.matching import Scan, plain
from tesela.senses import Dictionary
from tesela_chunker.rules import ChunkRules

_TELLING_HEAD = 5
"""Letters. After an unknown first part, a shorter noun may end a name by chance."""


class Lookup:
    """Supplies the classes of tokens that only a dictionary can tell."""

    def __init__(self, dictionary: Dictionary, rules: ChunkRules) -> None:
        self._dictionary, self._rules, self._plurals = dictionary, rules, rules.plurals
        self._keys = Memo(self._form_and_singulars, ("<u8", (len(rules.plurals) + 2,)))

    def supply(self, scan: Scan) -> None:
        """Set `spelt_noun`, and what the rules' `hyphenated` and `doubtful` marks ask for."""
        spelt = np.zeros(scan.size, bool)
        spelt[scan.slot] = self._dictionary.spelt(scan.batch)[scan.token[scan.slot]] >= 0
        scan["spelt_noun"] = spelt
        if "hyphenated" in self._rules and scan.members("hyphenated"):
            scan["known_compound"] = self._compounds(scan)
        if "doubtful" in self._rules:
            scan["known_noun"], scan["known_name"] = self._doubtful(scan)

    def _compounds(self, scan: Scan) -> Bools:
        """The runs that are common nouns, as they are written or by their lemmas."""
        start, end = scan.runs("hyphenated")
        tokens, run = scan.batch, (scan.token[start], scan.token[end - 1] + 1)
        keys = np.array([tokens.phrase_keys(*run), tokens.lemma_phrase_keys(*run)])
        known = (self._dictionary.find(keys) >= 0).any(axis=0)
        inside = np.zeros(scan.size, bool)
        inside[ranges(start[known], end[known])[1]] = True
        return inside

    def _doubtful(self, scan: Scan) -> tuple[Bools, Bools]:
        slots = np.flatnonzero(scan["doubtful"])
        keys = self._keys(scan.batch.orth[scan.token[slots]], scan.batch.strings)
        noun, name = np.zeros((2, scan.size), bool)
        noun[slots] = (self._dictionary.find(keys) >= 0).any(axis=1)
        name[slots] = self._dictionary.find(keys[:, 0], names=True) >= 0
        return noun, name

    def _form_and_singulars(self, form: str) -> bytes:
        word = plain(form)
        record = own = key(word).to_bytes(8, "little")
        formed = own
        if self._dictionary.formation.links:  # A compound with a known head is a known noun.
            base = word if word in self._dictionary else self._dictionary.base(word)
            if len(base) < _TELLING_HEAD:
                base = self._dictionary.base(word, sure=True)
            formed = loose_key(base or word).to_bytes(8, "little")
        for plural, singular in self._plurals.items():
            fits = word.endswith(plural)
            record += (
                key(word.removesuffix(plural) + singular).to_bytes(8, "little") if fits else own
            )
        return record + formed
