"""The `arguments` rule set."""

import re

from pydantic import Field, field_validator

from tesela.matching import TokenRules
from tesela.matching.expressions import MAX_REPEATS

VERB = "@"
"""The class of the one token whose arguments are sought."""


class ArgumentRules(TokenRules):
    """Where a verb's arguments stand. docs/methods/patterns.md lists the marks that are read.

    The patterns see the verb's sentence with each name cut down to its head.
    """

    given = (VERB, "noun", "name", "person")

    before: int = Field(
        default=MAX_REPEATS, ge=0, le=MAX_REPEATS, description="Tokens seen before the verb."
    )
    after: int = Field(
        default=MAX_REPEATS, ge=0, le=MAX_REPEATS, description="Tokens seen after the verb."
    )
    contractions: dict[str, str] = Field(
        default={}, description="The preposition that each contracted form stands for."
    )
    citation_forms: dict[str, str] = Field(
        default={}, description="The determiner that a dictionary writes for each of these."
    )
    indirect_preposition: str = Field(
        default="",
        description="The preposition of an indirect object. With none, it precedes the object.",
    )
    place_prepositions: list[str] = Field(
        default=[], description="Prepositions that tell where something happens."
    )
    manner_prepositions: list[str] = Field(
        default=[], description="Prepositions that, with an abstract noun, tell how it happens."
    )
    locating_verbs: list[str] = Field(
        default=[], description="Verbs of going, staying and putting, which do need a place."
    )
    impersonal_pronouns: list[str] = Field(
        default=[], description="Pronouns that never stand for a person."
    )
    anaphors: dict[str, str] = Field(
        default={}, description="A class of pronouns -> the mark of the nouns that they agree with."
    )
    reflexive_lemma: dict[str, str] = Field(
        default={},
        description="Regular expression -> replacement. The first that matches a lemma makes it "
        "reflexive.",
    )

    @field_validator("reflexive_lemma")
    @classmethod
    def _substitutes(cls, edits: dict[str, str]) -> dict[str, str]:
        for regex, replacement in edits.items():
            try:
                re.sub(regex, replacement, "")
            except re.error as error:
                raise ValueError(f"{regex!r} cannot be replaced: {error}.") from None
        return edits

    def reflexive_of(self, lemma: str) -> str:
        """The lemma as a dictionary gives its reflexive use."""
        for regex, replacement in self.reflexive_lemma.items():
            if re.search(regex, lemma):
                return re.sub(regex, replacement, lemma, count=1)
        return f"{lemma} REFLEXIVE"
