"""Build the dictionary from wordnets and the language's `senses` and `lexicon` rules."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from spacy.strings import get_string_id

from tesela.errors import MissingResourceError
from tesela.keys import key, loose_key
from tesela.packs import Build, Stage
from tesela.senses.concepts import inventory
from tesela.senses.dictionary import Dictionary
from tesela.senses.rules import LexiconRules, SenseRules
from tesela.senses.wordnet import WordNet, read_lemmas

MOST_SENSES = 10
LEAST_PRIOR = 0.01
RANK_DECAY = 0.35
"""Each sense in a ranked list is taken to be this much as common as the one before."""
LISTED_SHARE = {"unranked": 0.92, "counted": 0.55}
"""The share of a noun's prior that goes to its senses in the rules, by the kind of wordnet."""
UNRANKED_TRUST = 0.7
"""The sum of the priors of a noun that only an unranked wordnet knows."""
LONGEST_PHRASE = 4
_LETTERED = re.compile("[A-Z]-[a-z]+")  # As T-shirt, whose capital makes no name.

Weights = dict[str, dict[int, float]]


def build_dictionary(build: Build) -> None:
    """A language with `lemmas` files is a translation of WordNet; one without is English."""
    weights: Weights = {}
    trust = 1.0
    if build.files("wordnet"):
        wordnet = WordNet(build.files("wordnet"))
        if build.files("lemmas"):
            lists = [read_lemmas(path) for path in build.files("lemmas")]
            weights, trust = translated_senses(wordnet, lists), UNRANKED_TRUST
        else:
            weights = counted_senses(wordnet)
    senses = optional_rules(build, "senses") or SenseRules()
    listed = {
        lemma: {name: RANK_DECAY**rank for rank, name in enumerate(names)}
        for lemma, names in senses.nouns.items()
    }
    for lemma, uses in (optional_rules(build, "lexicon") or LexiconRules()).nouns.items():
        listed[lemma] = {use.sense: use.share for use in uses}
    entries = merge(weights, trust, listed, capitalised_nouns=build.capitalised_nouns)
    if entries := entries | spelt_entries(senses.spelt):
        Dictionary.from_entries(entries, senses.formation).save(build.output)
    build.report(f"{len(entries):,} entries, {len(listed):,} of them ranked by the rules")


def spelt_entries(
    nouns: Mapping[str, Sequence[str]],
) -> dict[tuple[int, bool], dict[int, float]]:
    """Entries under spaCy's hashes of the very spellings, which no word's key can equal."""
    return {
        (get_string_id(spelling), False): _scaled(
            {inventory().concept(name): RANK_DECAY**rank for rank, name in enumerate(names)}, 1
        )
        for noun, names in nouns.items()
        for spelling in ((noun, f"{noun}s") if noun[-1].isupper() else (noun,))
    }


def optional_rules(build: Build, name: str) -> Any:
    """A rule set, or None if the plugin lacks it."""
    try:
        return build.rule_set(name)
    except MissingResourceError:
        return None


def counted_senses(wordnet: WordNet) -> Weights:
    """WordNet's own words, weighted by their counts and smoothed by their rank."""
    counts, weights = wordnet.counts(), defaultdict[str, dict[int, float]](dict)
    for offset, synset in wordnet.synsets.items():
        for word in synset.words:
            rank = wordnet.senses[word.lower()].index(offset)
            weight = counts[word.lower(), offset] + 1 / (rank + 1) ** 1.5
            spelt = word.lower() if _LETTERED.fullmatch(word) else word.replace("_", " ")
            weights[spelt][inventory().concept(synset.name)] = weight
    return weights


def translated_senses(wordnet: WordNet, lists: list[dict[str, set[str]]]) -> Weights:
    """Rank unranked senses: by the synset's use in English, shared out among its translations."""
    use: Counter[str] = Counter()
    for (_, offset), times in wordnet.counts().items():
        use[offset] += times
    sources = Counter(
        (lemma, offset) for words in lists for lemma, found in words.items() for offset in found
    )
    rivals = Counter(offset for _, offset in sources)
    weights = defaultdict[str, dict[int, float]](dict)
    for (lemma, offset), agreeing in sorted(sources.items()):
        if synset := wordnet.synsets.get(offset):
            weight = (use[offset] + 1) ** 0.7 * agreeing**2 / rivals[offset] ** 0.5
            weights[lemma][inventory().concept(synset.name)] = weight
    return weights


def merge(
    weights: Weights,
    trust: float,
    listed: Mapping[str, Mapping[str, float]],
    *,
    capitalised_nouns: bool = False,
) -> dict[tuple[int, bool], dict[int, float]]:
    """Turn weights into priors, and put the senses that the rules list ahead of them."""

    def is_name(lemma: str, concept: int) -> bool:
        return bool(inventory().instance[concept]) or (lemma[0].isupper() and not capitalised_nouns)

    pooled = defaultdict[tuple[int, bool], Counter[int]](Counter)
    spelling = {}
    for lemma, senses in weights.items():
        if len(lemma.split()) <= LONGEST_PHRASE:
            for concept, weight in senses.items():
                pooled[key(lemma), is_name(lemma, concept)][concept] += weight  # type: ignore[assignment]
                spelling[key(lemma)] = lemma
    entries = {entry: _scaled(senses, trust) for entry, senses in pooled.items()}
    for lemma, shares in listed.items():
        ranked = {inventory().concept(name): share for name, share in shares.items()}
        name = lemma[0].isupper() and is_name(lemma, next(iter(ranked)))
        entry, spelling[key(lemma)] = (key(lemma), name), lemma
        share = LISTED_SHARE["counted" if trust == 1 else "unranked"]
        priors = Counter(_scaled(ranked, share))
        priors.update(_scaled(entries.get(entry, ranked), 1 - share))
        entries[entry] = dict(priors)
    for (strict, name), priors_of in list(entries.items()):  # For text typed without accents.
        entries.setdefault((loose_key(spelling[strict]), name), priors_of)
    return {
        entry: dict(
            sense for sense in Counter(senses).most_common(MOST_SENSES) if sense[1] >= LEAST_PRIOR
        )
        for entry, senses in entries.items()
        if entry[0]
    }


def _scaled(weights: Mapping[int, float], total: float) -> dict[int, float]:
    scale = total / sum(weights.values())
    return {concept: weight * scale for concept, weight in weights.items()}


STAGE = Stage(
    build_dictionary, sources=("wordnet", "lemmas"), rules=("grammar", "senses", "lexicon")
)
