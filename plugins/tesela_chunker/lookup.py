"""Ask the dictionary about the few words whose tag and letter case leave a doubt."""

import numpy as np

from tesela.arrays import Bools, ranges
from tesela.keys import Memo, key, loose_key
from tesela.matching import Scan, plain
from tesela.senses import WELL_ATTESTED, Dictionary, find_phrases
from tesela_chunker.rules import ChunkRules

_TELLING_HEAD = 5
"""Letters. After an unknown first part, a shorter noun may end a name by chance."""


class Lookup:
    """Supplies the classes of tokens that only a dictionary can tell."""

    def __init__(self, dictionary: Dictionary, rules: ChunkRules) -> None:
        self._dictionary, self._rules, self._plurals = dictionary, rules, rules.plurals
        self._keys = Memo(self._form_and_singulars, ("<u8", (len(rules.plurals) + 2,)))

    def supply(self, scan: Scan) -> None:
        """Set `spelt_noun`, and what `hyphenated`, `doubtful` and `phrase_head` ask for."""
        spelt = np.zeros(scan.size, bool)
        spelt[scan.slot] = self._dictionary.spelt(scan.batch)[scan.token[scan.slot]] >= 0
        scan["spelt_noun"] = spelt
        if "hyphenated" in self._rules and scan.members("hyphenated"):
            scan["known_compound"] = self._compounds(scan)
        if "doubtful" in self._rules:
            scan["known_noun"], scan["known_name"] = self._doubtful(scan)
        if "phrase_head" in self._rules:
            scan["phrase_tail"] = self._tails(scan)

    def _tails(self, scan: Scan) -> Bools:
        """What follows the head in each well attested noun of several words."""
        tokens, slots = scan.batch, np.flatnonzero(scan["phrase_head"])
        head = scan.token[slots]
        found = find_phrases(
            self._dictionary, tokens, head, head, tokens.bounds[tokens.doc[head] + 1]
        )
        owner, _, prior = self._dictionary.senses(found.entry)
        sure = np.bincount(owner, prior, len(head)) > WELL_ATTESTED
        inside = np.zeros(len(tokens) + 1, bool)
        inside[ranges(head[sure] + 1, found.end[sure])[1]] = True
        return inside[scan.token]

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
