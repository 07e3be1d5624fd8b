"""The schemas of the `chunks` and `idioms` rule sets."""

from typing import Annotated

from pydantic import AfterValidator, Field

from tesela.matching import Tag, TokenRules
from tesela.schema import Schema

NAME_MARKS = ("name", "inner_name", "outer_name")


class ChunkRules(TokenRules):
    """Which tokens make names, and which common nouns and their modifiers.

    Each run of one of `NAME_MARKS` is a name; a token marked `name_start` (`inner_name_start`, and
    so on) cuts the run. Each `noun` heads a chunk, with the `premodifier`s before it and the
    `postmodifier`s after it; one that is a `premodifier` itself stops at an `outer_premodifier`.
    Each run of `compound` is a common chunk too. The paper's method takes each run of `paper`.
    """

    required = ("name", "noun")
    given = ("idiom", "known_noun", "known_name", "known_compound", "spelt_noun", "phrase_tail")

    plurals: dict[str, str] = Field(
        default={}, description="Plural endings and their singulars, to look `doubtful` words up."
    )


def _several_words(idiom: str) -> str:
    if len(idiom.replace("'", " ").split()) < 2:
        raise ValueError("An idiom needs at least two words.")
    return idiom


Idiom = Annotated[str, AfterValidator(_several_words)]


class IdiomRules(Schema):
    """Expressions whose nouns denote nothing by themselves."""

    fixed: list[Idiom] = Field(default=[], description="Idioms that never change.")
    verbal: list[Idiom] = Field(default=[], description="Idioms that start with a verb's lemma.")
    variants: dict[str, list[str]] = Field(
        default={}, description="Contractions that stand for an idiom's last word."
    )
    spellings: dict[str, str] = Field(
        default={}, description="Other spellings of the idioms' words, each with the usual one."
    )
    between_pos: list[Tag] = Field(
        default=[], description="Tags of words that may come between the verb and the rest."
    )
    between_words: list[str] = Field(default=[], description="Other words that may come there.")
