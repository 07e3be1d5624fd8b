"""Lay typed entries out as a knowledge store."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from tesela.keys import key
from tesela.stores import write_store
from tesela_wikipedia.building.digests import Digests
from tesela_wikipedia.building.entry_typing import Typing
from tesela_wikipedia.building.hypernyms import Verdict
from tesela_wikipedia.building.model import Model
from tesela_wikipedia.building.names import index_names
from tesela_wikipedia.building.rulebook import Rulebook
from tesela_wikipedia.building.wordlist import Wordlist
from tesela_wikipedia.index import Contents, to_planes
from tesela_wikipedia.knowledge import FAME_STEPS, KIND, STEPS, VERSION
from tesela_wikipedia.spelling import Speller

_MOST_WORDS = 2**16
_BAG_WORDS = 4, 8
"""Of a dictionary's sense, and of a page."""
_MOST_RESPELT = 60_000
"""A name that is a slip away from an obscure one is more likely another name."""
_SMALL = 5000
"""With fewer entries than this, even a word that was seen once is worth keeping."""


def write_knowledge(
    path: Path,
    lang: str,
    digests: Digests,
    typing: Typing,
    model: Model,
    rules: Rulebook,
    words: Wordlist,
) -> None:
    """Write the store. The entries must have their pages first."""
    entries = digests.entries
    small = len(entries) < _SMALL
    seen = Counter(chain.from_iterable(entry.bag for entry in entries))
    least = 1 if small else max(3, len(entries) // 50_000)
    frequency = {word: n for word, n in seen.most_common(_MOST_WORDS) if n >= least}

    names, ambiguous = index_names(digests, typing, rules, words)
    pages = sum(entry.sense < 0 for entry in entries)
    famous = sorted(range(pages), key=lambda at: -entries[at].fame)[:_MOST_RESPELT]
    named = ((at, entries[at].name) for at in sorted(famous) if typing.proper[at])
    # No text has `Paris, Texas` as one name.
    speller = Speller.of((at, name) for at, name in named if ", " not in name)
    # An entry that is never weighed by its context needs no bag.
    bags = (
        [word for word in entry.bag if word in frequency][: _BAG_WORDS[entry.sense < 0]]
        if needed
        else []
        for entry, needed in zip(entries, ambiguous.tolist(), strict=True)
    )
    fames = np.array([entry.fame for entry in entries])
    items = np.array([entry.qid for entry in entries[:pages]], np.int64)
    contents: Contents = {
        "titles": [entry.title for entry in entries[:pages]],
        "proper": np.array(typing.proper, bool),
        "fame": np.rint(fames * FAME_STEPS).astype(np.uint8),
        "wikidata.known": items > 0,
        "wikidata": to_planes(items[items > 0]),
        **names,
        **_verdicts(typing.verdicts, typing.paper),
        **_bags(bags, frequency, len(entries)),
        **speller.contents("spelling"),
        **model.title_words.contents("title_words"),
        **model.lead_words.contents("lead_words"),
        **model.suffixes.contents("suffixes"),
    }
    meta = {"language": lang, "pages": pages, "capitalised_nouns": rules.capitalised_nouns}
    write_store(path, KIND, VERSION, contents, meta)


def _verdicts(ours: Sequence[Verdict], paper: Sequence[Verdict]) -> Contents:
    """Each entry's pair of verdicts, as an index into the distinct pairs, commonest first."""
    pairs = [pair for pair, _ in Counter(zip(ours, paper, strict=True)).most_common()]
    ids = {pair: at for at, pair in enumerate(pairs)}
    listed = [pair[side] for side in (0, 1) for pair in pairs]
    return {
        "verdict": to_planes(np.array([ids[pair] for pair in zip(ours, paper, strict=True)])),
        "verdicts.concepts": to_planes(np.array([verdict.concept + 1 for verdict in listed])),
        "verdicts.certainty": np.array([round(v.certainty * STEPS) for v, _ in pairs], np.uint8),
        # The paper's are left empty where they are the same.
        "verdicts.grounds": [v.grounds for v, _ in pairs]
        + [other.grounds if other.grounds != v.grounds else "" for v, other in pairs],
    }


def _bags(bags: Iterable[Sequence[str]], frequency: Mapping[str, int], leads: int) -> Contents:
    """Bags as sorted ids, so that nothing of the text's order is kept."""
    ids = {word: at for at, word in enumerate(frequency)}
    sizes, words = [], []
    for bag in bags:
        sizes.append(len(bag))
        words += sorted(map(ids.__getitem__, bag))
    counts = np.fromiter(frequency.values(), np.float64, len(frequency))
    rarity = np.log((leads + 1) / counts) / np.log(leads + 1)
    return {
        "words": np.fromiter(map(key, frequency), np.uint64, len(frequency)),
        "words.rarity": np.rint(rarity * STEPS).astype(np.uint8),
        "bags": to_planes(np.array(words, np.uint16)),
        "bags.sizes": np.array(sizes, np.uint8),
    }
