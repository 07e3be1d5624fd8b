"""Index every name that leads to an entry."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from math import exp
from typing import Any

import numpy as np

from tesela.arrays import Bools, Floats, Ints, best_of_each
from tesela.keys import key, loose_key
from tesela.punctuation import spellings, symbols
from tesela.senses import inventory
from tesela_wikipedia.building.aliases import shortened, surnames
from tesela_wikipedia.building.digests import Digest, Digests
from tesela_wikipedia.building.entry_typing import Typing
from tesela_wikipedia.building.given_names import GIVEN_NAME, RENOWN
from tesela_wikipedia.building.hypernyms import class_name
from tesela_wikipedia.building.rulebook import Rulebook
from tesela_wikipedia.building.wordlist import Wordlist
from tesela_wikipedia.index import Contents, KeyIndex, to_planes
from tesela_wikipedia.knowledge import AFTER_PLACE, STEPS, Shape, Via, accent_check, symbol_check
from tesela_wikipedia.titles import split_title

Name = tuple[str, int, Via, float]
"""A name, its entry, how it leads there, and the prior."""

_QUALIFIED = 0.2
_MOST_HOPS = 3
_OUTRANKED = 0.15
"""What is left of the prior of a name that is the plain title of a page about as famous."""
_ABOUT_AS_FAMOUS = 0.15
_WELL_KNOWN = 0.65
_FAME_FOR_SURNAME = 0.5
_FAME_FOR_INFLECTIONS = 0.3
_INFLECTED = 0.9
"""What is left of a name's prior in another of its forms."""
_LEAST_SHARE = 0.04
_FAME_OF_THE_UNLISTED = 0.58
"""For each bearer of a surname who has an entry, those who have none add up to this."""


def index_names(
    digests: Digests, typing: Typing, rules: Rulebook, words: Wordlist
) -> tuple[Contents, Bools]:
    """The arrays of the index, and which entries may have to be weighed by their context."""
    columns: list[array[Any]] = [array(code) for code in "QQQqBdB"]
    named = (
        *_redirected(digests),
        *_own(digests, typing, rules),
        *_surnames(digests, typing, rules),
    )
    for name, entry, via, prior in (*named, *_inflected(named, digests, typing, rules)):
        shape, marks = _shape(name, words), symbols(name)
        for spelling in spellings(name):
            if strict := key(spelling):
                loose = strict if spelling.isascii() else loose_key(spelling)
                row = (strict, loose, marks, entry, via, prior, shape)
                for column, value in zip(columns, row, strict=True):
                    column.append(value)
    stricts, looses, hashes, entries, vias, priors, shapes = map(np.asarray, columns)
    written = np.unique(stricts + hashes + (shapes & Shape.UPPER), return_inverse=True)[1]

    paged = np.array([entry.sense < 0 for entry in digests.entries])[entries]
    fame = np.array([entry.fame for entry in digests.entries])[entries]
    concepts = np.array([verdict.concept for verdict in typing.verdicts])[entries]
    named = paged & np.array(typing.proper)[entries]
    titled = named & (vias == Via.TITLE)
    priors *= np.where(named, _deference(written, vias, titled, priors == 1, fame, concepts), 1)

    anybody = np.array([entry.pattern == GIVEN_NAME for entry in digests.entries])[entries]
    peerless = titled & (fame >= 1)
    shapes[(fame <= _most(written, fame, anybody)) & ~peerless] |= np.uint8(Shape.GIVEN)

    kept = best_of_each(written * len(digests.entries) + entries, priors)
    index, order = KeyIndex.of(looses[kept], margin=19)
    kept = kept[order]
    place = index.find(looses[kept])
    # Senses of one class, none of them a page, need not be told apart.
    sort = np.where(paged, -1 - entries, inventory().class_of[concepts])[kept]
    rivalled = np.bincount(place, sort != sort[place.searchsorted(place)])[place] > 0
    doubtful = rivalled | ((vias == Via.TITLE) & paged & (priors < 1))[kept]
    weighed = np.zeros(len(digests.entries), bool)
    weighed[entries[kept][doubtful]] = True
    contents = index.contents("names") | {
        "names.entry": to_planes(entries[kept]),
        "names.via": vias[kept],
        "names.prior": np.rint(priors[kept] * STEPS).clip(1, STEPS).astype(np.uint8),
        "names.accents": accent_check(stricts[kept], looses[kept]),
        "names.shape": shapes[kept],
        "names.symbols": symbol_check(hashes[kept]),
    }
    return contents, weighed


def _deference(
    name: Ints, via: Ints, titled: Bools, plain: Bools, fame: Floats, concepts: Ints
) -> Floats:
    """What is left of each row's prior, beside the pages that have its name as their title."""
    most_famous = partial(_most, name, fame)
    concept, kind = inventory().concept, inventory().class_of[concepts]
    is_place = titled & (kind == concept("noun.location"))
    of_place = (kind == concept("noun.group")) & ~titled
    listed = (via == Via.NICKNAME) | (via == Via.REDIRECT)
    # A nation's teams keep the least prior that a store can hold.
    rules = (
        (of_place & (most_famous(is_place & (concepts == concept("country.n.02"))) > 0), 0),
        (of_place & (most_famous(is_place & (plain | (fame > _WELL_KNOWN))) > 0), AFTER_PLACE),
        (~(titled & plain) & (most_famous(titled & plain) > fame - _ABOUT_AS_FAMOUS), _OUTRANKED),
        (~titled & ~listed & (most_famous(listed) > fame - _ABOUT_AS_FAMOUS), _OUTRANKED),
    )
    left = np.select([rows for rows, _ in rules], [share for _, share in rules], 1)
    return np.asarray(left, np.float32)


def _most(name: Ints, fame: Floats, rows: Bools) -> Floats:
    """For each row, the greatest fame among those of some rows that have its name, or -1."""
    most = np.full(len(name), -1.0)
    np.maximum.at(most, name[rows], fame[rows])
    return most[name]


def _shape(name: str, words: Wordlist) -> int:
    upper = len(name) > 1 and name.isupper() and " " not in name
    ends_low = not name.islower() and name.rpartition(" ")[2].islower()
    return Shape.UPPER * upper + Shape.ORDINARY * (name in words) + Shape.ENDS_LOW * ends_low


def _redirected(digests: Digests) -> Iterator[Name]:
    pages = {entry.title: at for at, entry in enumerate(digests.entries) if entry.sense < 0}
    targets = dict(digests.redirects)
    for pairs, via in (
        (digests.redirects, Via.REDIRECT),
        (digests.nicknames, Via.NICKNAME),
        (digests.listings, Via.LISTING),
    ):
        for title, target in pairs:
            for _ in range(_MOST_HOPS):
                target = target if target in pages else targets.get(target, target)
            if (at := pages.get(target)) is not None:
                name, qualifier = split_title(title)
                yield (
                    name,
                    at,
                    via,
                    0.95 if via != Via.LISTING and not qualifier else _QUALIFIED / 2,
                )


def _own(digests: Digests, typing: Typing, rules: Rulebook) -> Iterator[Name]:
    for at, entry in enumerate(digests.entries):
        prior = _prior(entry)
        yield entry.name, at, Via.TITLE, prior
        yield from ((alias, at, Via.ALIAS, 0.4) for alias in entry.aliases)
        if typing.proper[at]:
            kind = class_name(typing.verdicts[at].concept)
            for short, share in shortened(entry.name, kind, rules):
                yield short, at, Via.SHORTENED, share * (1 if entry.sense < 0 else prior)
        elif entry.lemma:
            yield entry.lemma, at, Via.SHORTENED, prior * (0.9 if " " in entry.lemma else 0.3)


def _inflected(
    named: Iterable[Name], digests: Digests, typing: Typing, rules: Rulebook
) -> Iterator[Name]:
    """The other cases of the better-known names. A title's are as good as its redirects."""
    for name, at, via, prior in named if rules.names.inflections else ():
        if typing.proper[at] and digests.entries[at].fame >= _FAME_FOR_INFLECTIONS:
            way = Via.REDIRECT if via == Via.TITLE and prior == 1 else via
            yield from (
                (form, at, way, prior * _INFLECTED) for form in sorted(rules.inflected(name))
            )


def _prior(entry: Digest) -> float:
    """How likely an entry is to be what its name means: editors give the plain title to that."""
    if entry.sense >= 0:
        return 0.6 / (1 + entry.sense)
    return 1 if entry.title == entry.name else _QUALIFIED


def _surnames(digests: Digests, typing: Typing, rules: Rulebook) -> Iterator[Name]:
    """Each surname leads to its famous bearers, by their share of the fame of all who bear it."""
    bearers: dict[str, list[int]] = defaultdict(list)
    forenames: dict[str, float] = defaultdict(float)
    for at, (entry, verdict) in enumerate(zip(digests.entries, typing.verdicts, strict=True)):
        if typing.proper[at] and class_name(verdict.concept) == "noun.person":
            forenames[entry.name.partition(" ")[0]] += exp(RENOWN * entry.fame) * (
                " " in entry.name
            )
            for surname in surnames(entry.name, rules):
                bearers[surname].append(at)
    for surname, people in bearers.items():
        fames = [digests.entries[at].fame for at in people]
        total = forenames[surname] + sum(exp(RENOWN * fame) for fame in fames)
        total += len(people) * exp(RENOWN * _FAME_OF_THE_UNLISTED)
        for at, fame in zip(people, fames, strict=True):
            share = exp(RENOWN * fame) / total
            if fame >= _FAME_FOR_SURNAME and share >= _LEAST_SHARE:
                yield surname, at, Via.SURNAME, 0.5 * share
