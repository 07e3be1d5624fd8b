"""Given names. In most texts `Paul` is somebody's friend, and no apostle."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp, log

from tesela.senses import inventory
from tesela_wikipedia.building.digests import Digest
from tesela_wikipedia.building.entry_typing import Typing
from tesela_wikipedia.building.hypernyms import UNTYPED, Verdict, class_name
from tesela_wikipedia.building.name_lists import personal
from tesela_wikipedia.building.rulebook import Rulebook

RENOWN = 11
"""A person is mentioned e to the power of this times their fame."""
GIVEN_NAME = "given name"
"""The pattern of the entry that stands for any bearer of a name."""

_FEWEST_BEARERS = 8


def add_given_names(entries: list[Digest], typing: Typing, rules: Rulebook) -> None:
    """Append an entry for each word that opens many people's names, as famous as they all are."""
    verdict = Verdict(inventory().concept("person.n.01"), 0.9, "the people who bear it")
    for name, fames in _bearers(entries, typing, rules).items():
        if len(fames) >= _FEWEST_BEARERS and name.lower() not in rules.trigger_concepts:
            rest = sorted(fames)[:-1]  # One celebrity makes no name common.
            fame = min(log(sum(exp(RENOWN * each) for each in rest)) / RENOWN, 1)
            entries.append(Digest(name, 0, True, GIVEN_NAME, (), (), fame=fame))
            typing.proper.append(True)
            typing.verdicts.append(verdict)
            typing.paper.append(UNTYPED)


def _bearers(entries: Sequence[Digest], typing: Typing, rules: Rulebook) -> dict[str, list[float]]:
    """The fames of the people whose names open with a word, if few other names do."""
    people: dict[str, list[float]] = defaultdict(list)
    others: dict[str, int] = defaultdict(int)
    for entry, proper, verdict in zip(entries, typing.proper, typing.verdicts, strict=True):
        first = entry.name.partition(" ")[0]
        if proper and first.istitle() and "." not in first and personal(entry.name, rules):
            if class_name(verdict.concept) == "noun.person":
                people[first].append(entry.fame)
            else:
                others[first] += 1
    return {name: fames for name, fames in people.items() if len(fames) > 2 * others[name]}
