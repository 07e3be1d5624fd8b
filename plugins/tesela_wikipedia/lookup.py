"""Find the entries that each mention may denote."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from tesela.arrays import Bools, Floats, Ints, Keys, best_of_each
from tesela.keys import PhraseKeys, key
from tesela.mentions import Mentions
from tesela.punctuation import Punctuation
from tesela_wikipedia.knowledge import STEPS, KnowledgeBase, Shape, Via, accent_check, symbol_check
from tesela_wikipedia.spelling import SHORTEST_NAME, SHORTEST_WORD, fold
from tesela_wikipedia.titles import split_title

_MOST_REMEMBERED = 100_000


class Match(IntEnum):
    """What was done to a mention to find its entry."""

    EXACT = 0
    LEMMA = 1
    ACCENTS = 2
    SPELLING = 3
    HEAD = 4
    EARLIER_NAME = 5  # It is part of a longer name in the text, or its acronym.


_MATCH_WEIGHTS = np.array([1, 1, 0.6, 0.5, 0.8], np.float32)
_HEAD_WIDTHS = (3, 2, 1)
_WAYS = np.array([Match.EXACT, Match.LEMMA, *[Match.HEAD] * len(_HEAD_WIDTHS)])


class Candidates(NamedTuple):
    """Candidate `i` takes `mention[i]` to `entry[i]`, by a name of `via[i]` and `shape[i]`."""

    mention: Ints
    entry: Ints
    match: Ints
    via: Ints
    shape: Ints
    prior: Floats
    """The weight of the match, before the context is looked at."""

    def at(self, places: Ints | Bools) -> "Candidates":
        """Some of the candidates."""
        return Candidates(*(column[places] for column in self))  # type: ignore[arg-type]

    @classmethod
    def joined(cls, *parts: "Candidates") -> "Candidates":
        """Several sets of candidates, end to end."""
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class Lookup:
    """Looks mentions up: as written, by lemma, without accents, respelt, and last by head."""

    def __init__(self, knowledge: KnowledgeBase, *, paper: bool, fuzzy: bool) -> None:
        self._knowledge, self._paper, self._fuzzy = knowledge, paper, fuzzy and not paper
        self._respelt: dict[int, int] = {}

    def __call__(self, mentions: Mentions, punctuation: Punctuation) -> Candidates:
        """The candidates, in order of mention."""
        tokens, start, end = mentions.tokens, mentions.start, mentions.end
        marks = symbol_check(punctuation.symbols(start, end)).astype(np.int64)

        loose, lemmas = tokens.loose_phrase_keys(start, end), tokens.lemmas
        by_lemma = tokens.lemma_phrase_keys, PhraseKeys(lemmas["loose"], lemmas["words"])
        strict_lemmas, loose_lemmas = (keys(start, end) for keys in by_lemma)
        common = ~mentions.proper
        inflected = (common & (loose_lemmas != loose)).nonzero()[0]
        queries = [
            (np.arange(len(mentions)), mentions.key, loose),
            (inflected, strict_lemmas[inflected], loose_lemmas[inflected]),
        ]
        # All are asked at once, and the answers to a later one count only if no earlier has any.
        for width in _HEAD_WIDTHS:
            who = (common & (end - start > width)).nonzero()[0]
            first = np.maximum(start[who], mentions.head[who] - width + 1)
            queries.append(
                (who, by_lemma[0](first, first + width), by_lemma[1](first, first + width))
            )
        turn = np.arange(len(queries)).repeat([len(who) for who, _, _ in queries])
        who, strict_keys, loose_keys = map(np.concatenate, zip(*queries, strict=True))
        found, query = self._look_up(mentions, who, strict_keys, loose_keys, marks, _WAYS[turn])
        rank, earliest = np.maximum(turn[query], 1), np.full(len(mentions), len(queries))
        np.minimum.at(earliest, found.mention, rank)
        parts = [found.at(rank == earliest[found.mention])]

        unknown = (earliest == len(queries)) & mentions.proper
        if self._fuzzy and unknown.any():
            who, meant = self._respell(mentions, unknown, loose)
            if len(who):
                how = np.full(len(who), Match.SPELLING)
                parts.append(self._look_up(mentions, who, meant, meant, marks, how)[0])

        found = Candidates.joined(*parts)
        # Several names may lead one mention to one entry; the best of them stands.
        return found.at(
            best_of_each(found.mention * len(self._knowledge) + found.entry, found.prior)
        )

    def _look_up(
        self, mentions: Mentions, who: Ints, strict: Keys, loose: Keys, marks: Ints, how: Ints
    ) -> tuple[Candidates, Ints]:
        """The candidates that answer some queries, and the query that each answers."""
        knowledge, names = self._knowledge, self._knowledge.names
        at, row = names.index.rows(loose)
        mention, how, accents = who[at], how[at], accent_check(strict[at], loose[at])
        entry, via, shape = (
            of[row].astype(np.int64) for of in (names.entry, names.via, names.shape)
        )
        same = (names.accents[row] == accents) | (how == Match.SPELLING)
        match = np.where(same | (how == Match.HEAD), how, Match.ACCENTS)
        prior = names.prior[row] * _MATCH_WEIGHTS[match] / np.float32(STEPS)
        kept = names.symbols[row] == marks[mention] * (how != Match.HEAD)
        paged, named = entry < knowledge.pages, mentions.proper[mention]
        if self._paper:
            # A title is matched with its capitals, so `time` is not the magazine.
            kept &= same & paged & (via == Via.TITLE) & (named | ~knowledge.proper[entry])
        else:
            # A common noun may be a name only if it is written as one.
            forms, start = mentions.tokens.forms, mentions.start[mention]
            several = mentions.end[mention] - start > 1
            # Where every noun has a capital, it is written so if its words are no ordinary ones.
            unusual = (several | knowledge.capitalised_nouns) & (shape & Shape.ORDINARY == 0)
            as_name = knowledge.capitals(mentions.tokens)[start] | unusual
            as_name &= (how == Match.EXACT) & (forms["upper"][start] | (shape & Shape.UPPER == 0))
            kept &= named | ~knowledge.proper[entry] | as_name
            kept &= named | forms["upper"][start] | (shape & Shape.UPPER == 0)
            # Accents are left out more often than added, and `papa` is no slip for `papá`.
            # But a name that a corpus happens to have without its accents is no rival to a page.
            rival = (paged & (via == Via.TITLE) & (prior > 0.5)) | ~(
                knowledge.proper[entry] | named
            )
            spelt_so = np.bincount(at, same & rival & kept, len(who))[at] > 0
            kept &= same | (~spelt_so & ((accents == 0) | named))
        return Candidates(mention, entry, match, via, shape, prior).at(kept), at[kept]

    def _respell(self, mentions: Mentions, unknown: Bools, loose: Keys) -> tuple[Ints, Keys]:
        """The names that are a slip away from a title, and those titles' loose keys."""
        tokens, knowledge = mentions.tokens, self._knowledge
        length = tokens.end_char - tokens.start_char
        mention, token = mentions.members
        eligible = unknown[mention] & (length[token] >= SHORTEST_WORD)
        mention, token = mention[eligible], token[eligible]
        # A name whose words are all in titles is another name, however like a title it looks.
        words = tokens.forms["loose"][token]
        indexes = knowledge.speller.words, knowledge.title_words.index, knowledge.names.index
        strange = np.all([index.find(words) < 0 for index in indexes], axis=0)
        who = np.flatnonzero(np.bincount(mention[strange], minlength=len(mentions)) == 1)
        size = tokens.end_char[mentions.end[who] - 1] - tokens.start_char[mentions.start[who]]
        who = who[size >= SHORTEST_NAME - 1]

        if len(self._respelt) > _MOST_REMEMBERED:
            self._respelt = {}
        known, keys = self._respelt, loose[who].tolist()
        new = {key_: at for key_, at in zip(keys, who.tolist(), strict=True) if key_ not in known}
        written = [fold(mentions.span(at).text) for at in new.values()]
        titles = knowledge.speller.corrections(
            written, lambda entry: split_title(knowledge.title(entry))[0]
        )
        known.update(zip(new, (key(title or "") for title in titles), strict=True))
        meant = np.array([known[key_] for key_ in keys], np.uint64)
        return who[meant > 0], meant[meant > 0]
