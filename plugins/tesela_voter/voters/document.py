"""What the rest of the document says of a mention."""

from dataclasses import replace
from typing import Any

import numpy as np

from tesela.arrays import SCATTER, Floats, Ints, Keys, find
from tesela.keys import key
from tesela.mentions import Mentions
from tesela.senses.concepts import CLASSES
from tesela.text.acronyms import initials
from tesela.votes import Host, Standing, Votes
from tesela_voter.ballot import class_votes, joined

LEAST_SCORE = 0.03
_SHRINKAGE = 0.5
"""Added to the number of other occurrences, so that a single one counts for less."""
_HINT = np.float32(0.15)
"""What the rest of the text counts for a name that is neither a surname nor an acronym."""
_PERSON = CLASSES.index("noun.person")


class DocumentVoter:
    """A short name is the full name met earlier, an acronym is its expansion, and a word that
    recurs keeps its sense."""

    def __init__(self, host: Host[Any]) -> None:
        pass

    def revise(self, mentions: Mentions, standing: Standing) -> Votes:
        # Added to a key, it keeps Docs apart, and names apart from common nouns.
        salt = (mentions.doc * 2 + mentions.proper).astype(np.uint64) * SCATTER
        lemmas = mentions.tokens.lemmas["key"][mentions.head]
        same = np.where(mentions.proper, mentions.key, lemmas) + salt
        source = antecedents(mentions, salt)
        short = np.flatnonzero(source >= 0)
        repeated, others = _other_occurrences(same, standing.probabilities)
        alone = source[repeated] < 0
        votes = joined(
            borrowed(mentions, standing, short, source[short], "it is short for"),
            Votes(
                *class_votes(repeated[alone], others[alone], LEAST_SCORE),
                lambda _: "its other occurrences in the document",
            ),
        )
        # A surname or an acronym is nearly always its full name. `York` need not be `New York`.
        person = standing.probabilities[source[short]].argmax(axis=1) == _PERSON
        say = np.where(mentions.proper, _HINT, np.float32(1))
        say[short[person | mentions.tokens.forms["upper"][mentions.start[short]]]] = 1
        return replace(votes, score=votes.score * say[votes.mention])


def borrowed(mentions: Mentions, standing: Standing, to: Ints, source: Ints, why: str) -> Votes:
    """Votes that give each mention in `to` the standing of the one in `source`."""
    if not len(to):
        return Votes.none()
    row, class_, score = class_votes(
        np.arange(len(to)), standing.probabilities[source], LEAST_SCORE
    )
    sense = standing.concept[source[row]]
    likeliest = standing.probabilities[source].argmax(axis=1)
    concept = np.where(likeliest[row] == class_, sense, class_)
    return Votes(
        to[row], concept, score, lambda vote: f"{why} “{mentions.span(source[row[vote]]).text}”"
    )


def antecedents(mentions: Mentions, salt: Keys, *, acronyms: bool = True) -> Ints:
    """For each name, the first longer name in its Doc that it shortens or abbreviates, or -1."""
    tokens = mentions.tokens
    names = np.flatnonzero(mentions.proper)
    full = names[mentions.end[names] - mentions.start[names] > 1]
    source = np.full(len(mentions), -1)
    if not len(full) or len(names) < 2:
        return source
    start, end = mentions.start[full], mentions.end[full]
    capitals = np.cumsum(np.append(0, tokens.forms["capitalised"]))
    # "Rawson" shortens "Amán Rawson", but "Madrid" does not shorten "Banco de Madrid".
    plain = capitals[end] - capitals[start] == end - start
    # All but the first word, the last word, the first, and the second (a Spanish surname).
    parts = [(start + 1, end), (end - 1, end), (start, start + 1), (start + 1, start + 2)]
    owners = [full[plain]] * len(parts)
    keys = [tokens.phrase_keys(first[plain], last[plain]) for first, last in parts]
    acronym = tokens.forms["upper"][mentions.start] & (mentions.end - mentions.start == 1)
    acronym &= acronyms
    expansions = full[np.bincount(mentions.doc, acronym)[mentions.doc[full]] > 0]
    owner = np.concatenate([*owners, expansions])
    table = np.concatenate([*keys, _initials(mentions, expansions)]) + salt[owner]
    order = np.lexsort((owner, table))
    found = find(table[order], mentions.key[names] + salt[names])
    reached = np.maximum.accumulate(np.append(0, mentions.end[names]))[:-1]
    found[reached >= mentions.end[names]] = -1  # A name inside another is short for nothing.
    source[names[found >= 0]] = owner[order[found[found >= 0]]]
    # An acronym in brackets right after a name stands for it, whatever its letters.
    _, ending = outermost(mentions, full)
    defined = np.flatnonzero(acronym & (mentions.start > 0))
    bracket = mentions.start[defined] - 1
    name = ending[bracket]
    fits = (tokens.orth[bracket] == tokens.strings["("]) & (name >= 0)
    fits &= mentions.doc[name] == mentions.doc[defined]
    source[defined[fits]] = name[fits]
    return source


def outermost(mentions: Mentions, chosen: Ints) -> tuple[Ints, Ints]:
    """For each token index, the longest chosen mention that starts there, and that ends there."""
    by_length = chosen[np.argsort((mentions.end - mentions.start)[chosen], kind="stable")]
    starting, ending = np.full((2, len(mentions.tokens) + 1), -1)
    starting[mentions.start[by_length]] = by_length
    ending[mentions.end[by_length]] = by_length
    return starting, ending


def _initials(mentions: Mentions, names: Ints) -> Keys:
    """The key of each name's acronym."""
    orths, word = mentions.tokens.orth, mentions.tokens.strings.__getitem__
    runs = zip(mentions.start[names].tolist(), mentions.end[names].tolist(), strict=True)
    acronyms = (initials(map(word, orths[start:end].tolist())) for start, end in runs)
    return np.fromiter(map(key, acronyms), np.uint64)


def _other_occurrences(same: Keys, probabilities: Floats) -> tuple[Ints, Floats]:
    """The mentions that recur, and the mean belief in their other occurrences, shrunk if few."""
    _, group, sizes = np.unique(same, return_inverse=True, return_counts=True)
    repeated = np.flatnonzero(sizes[group] > 1)
    repeated = repeated[np.argsort(group[repeated], kind="stable")]
    sizes, own = sizes[sizes > 1], probabilities[repeated]
    if not len(sizes):
        return repeated, own
    totals = np.add.reduceat(own, np.cumsum(sizes) - sizes)
    others = np.repeat(totals, sizes, axis=0) - own
    return repeated, others / np.repeat(sizes - 1 + _SHRINKAGE, sizes).astype(np.float32)[:, None]
