"""What the name model is told outright, because its lessons have too few such names."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from spacy.lang.lex_attrs import like_url
from spacy.strings import get_string_id

from tesela.arrays import SCATTER, Floats, Ints, Keys, find
from tesela.languages import Grammar
from tesela.mentions import Mentions
from tesela_voter.names.clues import WITNESSES
from tesela_voter.names.kinds import kinds
from tesela_voter.voters.document import antecedents

SURNAME = np.float32(0.08)
HEADING_TRIGGER = 0.8
"""A trigger scores this or more where it heads the name, and less where it is only near."""
_ABBREVIATED = re.compile(r"\w+\.\s*\w")
_OF_ADDRESS = {"firm": 0.65, "website": 0.25}
_OF_COURTESY = 0.9
_OF_ARTICLE = 0.9


class Signs(NamedTuple):
    """The words of a grammar that tell of a name beside them, as sorted string ids."""

    courtesies: Keys
    team_articles: Keys
    qualifiers: Keys

    @classmethod
    def of(cls, grammar: Grammar) -> "Signs":
        titles = (title + stop for title in grammar.courtesies for stop in ("", "."))
        return cls(_ids(titles), _ids(grammar.team_articles), _ids(grammar.qualifiers))


def _ids(words: Iterable[str]) -> Keys:
    return np.unique(np.fromiter(map(get_string_id, words), np.uint64))


def amend(table: Floats, mentions: Mentions, names: Ints, testimony: Floats, signs: Signs) -> None:
    """Change in place the model's `table`, which has a probability for each name and kind."""
    _allow_surnames(table, mentions, names)
    _heed_inner_places(table, mentions, names, testimony)
    _heed_abbreviations(table, mentions, names, testimony)
    _heed_addresses(table, mentions, names, testimony)
    _heed_courtesies(table, mentions, names, testimony, signs.courtesies)
    if len(signs.team_articles):
        _heed_team_articles(table, mentions, names, testimony, signs)


def _allow_surnames(table: Floats, mentions: Mentions, names: Ints) -> None:
    """Leave room for the `document` voter where a town's name is part of a person's in the text."""
    person, row = kinds().names.index("person"), np.cumsum(mentions.proper) - 1
    source = antecedents(mentions, mentions.doc.astype(np.uint64) * SCATTER, acronyms=False)[names]
    short = np.flatnonzero(source >= 0)
    share = SURNAME * table[row[source[short]], person]
    table[short] *= 1 - share[:, None]
    table[short, person] += share


def _heed_inner_places(table: Floats, mentions: Mentions, names: Ints, testimony: Floats) -> None:
    """A place's name that ends a longer one is the place's: `la Bolsa de Madrid cerró`.

    The words around it tell of the longer name, and gold corpora label only that one.
    """
    start, end = mentions.start[names], mentions.end[names]
    rows = np.flatnonzero((end[1:] == end[:-1]) & (start[1:] > start[:-1])) + 1
    if len(rows):
        places = kinds().realm == kinds().realms.index("place")
        pages = testimony[rows, WITNESSES.index("page")] * places
        table[rows] = table[rows] * (1 - pages.sum(axis=1, keepdims=True)).clip(0) + pages


def _heed_abbreviations(table: Floats, mentions: Mentions, names: Ints, testimony: Floats) -> None:
    """Without a page, a name led by an abbreviated trigger (`Arq. Molina`) is of its kind.

    The model has seen too few names with a full stop inside to weigh them.
    """
    page, trigger = (testimony[:, WITNESSES.index(voter)] for voter in ("page", "triggers"))
    led = (trigger.max(axis=1, initial=0) >= HEADING_TRIGGER) & ~page.any(axis=1)
    for row in np.flatnonzero(led).tolist():
        if _ABBREVIATED.match(mentions.span(names[row]).text):
            table[row] = table[row] * max(1 - trigger[row].sum(), 0) + trigger[row]


def _heed_addresses(table: Floats, mentions: Mentions, names: Ints, testimony: Floats) -> None:
    """Without a page, a name that is a web address (`Salon.com`) is a firm's or its site's."""
    tokens, last = mentions.tokens, mentions.end[names] - 1
    unpaged = ~testimony[:, WITNESSES.index("page")].any(axis=1)
    for row in np.flatnonzero(unpaged & (tokens.forms["words"][last] > 1)).tolist():
        word = tokens.text(last[row], last[row] + 1)
        if word.rpartition(".")[2].islower() and like_url(word):
            table[row] *= 1 - sum(_OF_ADDRESS.values())
            table[row, [*map(kinds().names.index, _OF_ADDRESS)]] += [*_OF_ADDRESS.values()]


def _heed_courtesies(
    table: Floats, mentions: Mentions, names: Ints, testimony: Floats, courtesies: Keys
) -> None:
    """A word after a title of courtesy is a person's name, whatever else it is: `Mme Blanc`.

    The two together may be a page's title, which is then believed: `Mrs Dalloway`.
    """
    tokens, start, last = mentions.tokens, mentions.start[names], mentions.end[names] - 1
    titled = (find(courtesies, tokens.orth[last - 1]) >= 0) & ~tokens.sent_start[last]
    unpaged = ~testimony[:, WITNESSES.index("page")].any(axis=1)
    rows = np.flatnonzero(titled & ((start == last) | (start == last - 1) & unpaged))
    table[rows] *= 1 - _OF_COURTESY
    table[rows, kinds().names.index("person")] += _OF_COURTESY


def _heed_team_articles(
    table: Floats, mentions: Mentions, names: Ints, testimony: Floats, signs: Signs
) -> None:
    """A town's name with an article is its team's, if that has a page: `ganó al Sevilla`."""
    tokens, start = mentions.tokens, mentions.start[names]
    town, team = kinds().names.index("town"), kinds().names.index("team")
    pages = testimony[:, WITNESSES.index("page")]
    towns = pages.argmax(axis=1) == town
    rows = np.flatnonzero(towns & (pages[:, team] > 0) & ~tokens.sent_start[start])
    if len(rows):
        after = np.minimum(mentions.end[names[rows]], len(tokens) - 1)
        qualified = tokens.has_pos("ADJ")[after] | (find(signs.qualifiers, tokens.orth[after]) >= 0)
        led = find(signs.team_articles, tokens.orth[start[rows] - 1]) >= 0
        rows = rows[led & ~(qualified & ~tokens.sent_start[after])]
        table[rows] *= 1 - _OF_ARTICLE
        table[rows, team] += _OF_ARTICLE
