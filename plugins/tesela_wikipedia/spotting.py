"""Mend the chunks where the knowledge base knows better: `Game of Thrones`, `netflix`."""

import numpy as np

from tesela.arrays import Bools, Ints, among, offsets, ranges
from tesela.mentions import Mentions, find_heads
from tesela.punctuation import Punctuation
from tesela.senses import inventory
from tesela.tokens import Tokens
from tesela_wikipedia.context import in_capitals
from tesela_wikipedia.knowledge import STEPS, KnowledgeBase, Shape, Via, accent_check, symbol_check

_LONGEST, _LONGEST_IN_LOWER_CASE = 9, 4
"""In tokens."""
_FAME_IN_LOWER_CASE = 0.6, 0.45
"""The least for a name to be known without its capitals: of one word, and of several."""
_FAME_OF_PLAIN_WORDS = 0.6
"""The least for a name whose one capital may be its first word's own, as in `Juego de tronos`."""
_FAME_WITHOUT_CASE = 0.75
"""The least for a name of ordinary words, in a sentence whose case tells nothing."""
_SHORTEST_WORD = 4
_LONGEST_NUMBERING = 3
_LEAST_PRIOR = 0.19 * STEPS


class Spotter:
    """Finds the names of pages that the chunker split, or took for common nouns."""

    def __init__(self, knowledge: KnowledgeBase, head: str) -> None:
        self._knowledge, self._head = knowledge, head

    def __call__(self, mentions: Mentions, punctuation: Punctuation) -> Mentions:
        """The mentions, with the names that were found in place of the chunks inside them."""
        start, end = self._runs(mentions)
        start, end = _leftmost_longest(*self._known(mentions.tokens, punctuation, start, end))
        if not len(start):
            return mentions
        tokens = mentions.tokens
        owner, token = ranges(start, end)
        name_at = np.full(len(tokens), -1)
        name_at[token] = owner
        # A phrase that is headed by another word gives up the part that is now in a name.
        kept = name_at[mentions.head] < 0
        first, last = name_at[mentions.start], name_at[mentions.end - 1]
        cut_start = np.where(
            (first >= 0) & (start[first] < mentions.start), end[first], mentions.start
        )
        cut_end = np.where((last >= 0) & (end[last] > mentions.end), start[last], mentions.end)
        heads = np.append(mentions.head[kept], find_heads(tokens, start, end, self._head))
        proper = np.append(mentions.proper[kept], np.ones(len(start), bool))
        start, end = np.append(cut_start[kept], start), np.append(cut_end[kept], end)
        order = np.lexsort((-end, start))
        return Mentions(tokens, start[order], end[order], heads[order], proper[order])

    def _runs(self, mentions: Mentions) -> tuple[Ints, Ints]:
        """The runs of tokens that may be names, are not yet, and cut no name in two."""
        tokens, forms = mentions.tokens, mentions.tokens.forms
        member, token = mentions.members
        named, nominal = np.zeros((2, len(tokens) + 1), bool)
        named[token[mentions.proper[member]]] = True
        nominal[token] = True
        nominal[:-1] |= tokens.has_pos("X", "PROPN")
        within = np.zeros(len(tokens) + 1, bool)  # Whether a name goes on from the token before.
        within[token[mentions.proper[member] & (token > mentions.start[member])]] = True

        capital = forms["capitalised"] & (nominal[:-1] | ~tokens.sent_start)
        firsts = np.flatnonzero((capital | nominal[:-1]) & ~within[:-1] & (forms["words"] > 0))
        longest = np.where(capital[firsts], _LONGEST, _LONGEST_IN_LOWER_CASE)
        sentence_end = offsets(np.bincount(tokens.sentence))[tokens.sentence[firsts] + 1]
        owner, last = ranges(firsts, np.minimum(firsts + longest, sentence_end))
        start, end = firsts[owner], last + 1
        closes = nominal[:-1] | forms["capitalised"] | tokens.has_pos("NUM", "PART", "ADJ")
        ends_at = np.zeros(len(tokens), np.int64)
        ends_at[mentions.start[mentions.proper]] = mentions.end[mentions.proper]
        fit = closes[last] & (forms["words"][last] > 0) & ~within[end] & (ends_at[start] != end)
        # `No. 2` and `Op. 9` are titles, but seldom meant as such.
        brief = (tokens.end_char - tokens.start_char)[start] < _SHORTEST_WORD
        fit &= ~(
            brief & (end - start <= _LONGEST_NUMBERING) & ~forms["alpha"][last] & ~named[start]
        )
        return start[fit], end[fit]

    def _known(
        self, tokens: Tokens, punctuation: Punctuation, start: Ints, end: Ints
    ) -> tuple[Ints, Ints]:
        """Those runs that are the name of a page, and are written so as to leave no doubt."""
        knowledge, names, forms = self._knowledge, self._knowledge.names, tokens.forms
        loose = tokens.loose_phrase_keys(start, end)
        run, row = names.index.rows(loose)
        entry = names.entry[row].astype(np.int64)
        via = names.via[row]
        partial = among(via, Via.SHORTENED, Via.SURNAME) & (end - start > 1)[run]
        direct = (via <= Via.REDIRECT) | ((names.prior[row] >= _LEAST_PRIOR) & ~partial)
        named = knowledge.proper[entry] & (entry < knowledge.pages) & direct
        run, row, entry, via = run[named], row[named], entry[named], via[named]
        if not len(run):
            return run, run
        start, end, fame, shape = start[run], end[run], knowledge.fame[entry], names.shape[row]
        accents = accent_check(tokens.phrase_keys(start, end), loose[run])
        same = (accents == names.accents[row]) | (accents == 0)
        same &= symbol_check(punctuation.symbols(start, end)) == names.symbols[row]
        same &= ~punctuation.broken(start, end)

        several, capital = end - start > 1, forms["capitalised"]
        long = tokens.end_char[end - 1] - tokens.start_char[start] >= _SHORTEST_WORD
        long |= (
            (shape & Shape.UPPER > 0)
            & (fame >= _FAME_WITHOUT_CASE)
            & (tokens.end_char - tokens.start_char > 2)[start]
            & (forms["upper"] | ~capital)[start]  # `Dr.` is no acronym.
        )
        least = np.where(several, *reversed(_FAME_IN_LOWER_CASE))
        unmistakable = (shape & Shape.ORDINARY == 0) & (fame >= least) & long
        unmistakable &= (
            several | ~tokens.has_pos("ADJ")[start] | _is_being(knowledge, entry) & ~capital[start]
        )
        caseless = (
            in_capitals(tokens) | (np.bincount(tokens.sentence, capital) == 0)[tokens.sentence]
        )
        plain = several & (names.via[row] == Via.TITLE) & ~tokens.has_pos("DET")[start]
        unmistakable |= (
            plain & caseless[start] & (fame >= _FAME_WITHOUT_CASE) & _is_being(knowledge, entry)
        )
        # `Boston marathon` is one name, but `Apple shares` and `Kennedy's` may well not be.
        capitals = offsets(knowledge.capitals(tokens) & ~tokens.sent_start & ~in_capitals(tokens))
        ends_low = ~capital[end - 1] & forms["alpha"][end - 1]
        possessive = tokens.has_pos("PART")[end - 1]
        titled = among(names.via[row], Via.TITLE, Via.NICKNAME) & (fame >= _FAME_OF_PLAIN_WORDS)
        by_capitals = several & capital[start] & (capitals[end] > capitals[start])
        by_capitals &= ~ends_low | (titled & (shape & Shape.ENDS_LOW > 0))
        if knowledge.capitalised_nouns:
            # A capital on a noun is no proof, but no reason for doubt either.
            unusual = (shape & Shape.ORDINARY == 0) & long & (via <= Via.REDIRECT)
            likely = unusual | (several & (fame >= _FAME_OF_PLAIN_WORDS))
            by_capitals |= capital[start] & capital[end - 1] & likely & _is_being(knowledge, entry)
            by_capitals &= several | ~tokens.has_pos("ADJ")[start]
        unmistakable &= ~several | (capital[start] != ends_low) | ~capital[start]
        found = same & np.where(possessive, titled & capital[start], unmistakable | by_capitals)
        return start[found], end[found]


def _is_being(knowledge: KnowledgeBase, entries: Ints) -> Bools:
    """Which entries are people, places or groups. A work may be called anything."""
    classes = [inventory().concept(f"noun.{name}") for name in ("person", "location", "group")]
    return among(inventory().class_of[knowledge.concepts(entries)], *classes)


def _leftmost_longest(start: Ints, end: Ints) -> tuple[Ints, Ints]:
    """Of runs that overlap, the first and then the longest."""
    kept, reach = [], 0
    for at in np.lexsort((-end, start)).tolist():
        if start[at] >= reach:
            kept.append(at)
            reach = end[at]
    return start[kept], end[kept]
