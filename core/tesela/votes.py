"""The contract between voters and the component that counts their votes."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

import numpy as np

from tesela.arrays import Floats, Ints
from tesela.component import Component, SettingsT
from tesela.errors import MissingResourceError
from tesela.mentions import Mentions
from tesela.roles import Encyclopedia

if TYPE_CHECKING:
    from tesela.senses.ontologies import Ontology


class Abstention(MissingResourceError):
    """Raised in making a voter that has no part in this pipeline. It is left out silently."""


@dataclass(frozen=True)
class Votes:
    """One voter's votes on a batch: vote `i` gives `mention[i]` the sense `concept[i]`.

    A voter may spread its belief in a mention over several concepts. Their scores add up to 1
    at most, and less means less sure. It abstains by leaving the mention out.
    """

    mention: Ints
    concept: Ints
    """Ids from `Inventory.concept` or `Ontology.concept`."""
    score: Floats
    reason: Callable[[int], str]
    """The evidence for vote `i`, in words. Called only for explanations."""

    @classmethod
    def none(cls) -> "Votes":
        """An abstention on the whole batch."""
        return _NONE

    @classmethod
    def of(cls, ontology: "Ontology", rows: Iterable[tuple[int, str, float, str]]) -> "Votes":
        """Votes from (mention index, type or synset, score, reason) rows."""
        table = list(rows)
        return cls(
            np.array([row[0] for row in table], np.int64),
            np.array([ontology.concept(row[1]) for row in table], np.int64),
            np.array([row[2] for row in table], np.float32),
            lambda vote: table[vote][3],
        )


_NONE = Votes(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.float32), str)


class Voter(Protocol):
    """One source of evidence on what nouns denote."""

    def vote(self, mentions: Mentions) -> Votes:
        """Vote on a batch. The votes on one Doc must not depend on the other Docs."""


@runtime_checkable
class Reviser(Protocol):
    """A voter that speaks in a second round, knowing what the others made of every mention."""

    def revise(self, mentions: Mentions, standing: "Standing") -> Votes:
        """Vote on a batch, as `Voter.vote` does."""


@runtime_checkable
class Finder(Protocol):
    """A voter that also finds nouns which the chunker missed. Every voter then votes on them."""

    def complete(self, mentions: Mentions, *, head: str) -> Mentions:
        """The mentions and its own: see `Mentions.adding`, which takes `head`."""


@runtime_checkable
class Identifier(Protocol):
    """A voter that has its own ids for some mentions. They become `kb_id_`, in place of a title."""

    def identify(self, mentions: Mentions) -> Mapping[int, str]:
        """The ids, by the index of the mention."""


@dataclass(frozen=True)
class Standing:
    """The outcome of the first round."""

    probabilities: Floats
    """A row for each mention, a column for each WordNet class."""
    concept: Ints
    """Each mention's likeliest sense."""


class Host(Component[SettingsT]):
    """A component that runs voters. Each is made from it, and opens its resources through it."""

    @property
    def ontology(self) -> "Ontology":
        """The ontology that answers are given in."""
        raise NotImplementedError

    @cached_property
    def encyclopedia(self) -> Encyclopedia | None:
        """The component that links the mentions to pages, if one runs before this one."""
        return self.sibling(Encyclopedia)


VoterFactory = Callable[[Host[Any]], Voter | Reviser]
"""What `register_voters` offers. It raises `MissingResourceError` if the voter cannot work.

A factory with the attribute `on_request = True` votes only when `voters` or `also` names it.
"""
