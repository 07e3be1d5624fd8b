"""The rule sets: `definitions`, `triggers`, `names` and `markup`."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, Field

from tesela.keys import normalise
from tesela.schema import Schema
from tesela.senses import inventory
from tesela.senses.rules import ConceptName


def _compiles(pattern: str) -> str:
    try:
        matches_nothing = re.compile(f"(?:{pattern})").fullmatch("")
    except re.error as error:
        raise ValueError(f"This is not a regular expression: {error.msg}.") from None
    if matches_nothing:
        raise ValueError("This regular expression matches an empty text.")
    return pattern


def _replaceable(table: dict[str, list[str]]) -> dict[str, list[str]]:
    for pattern, replacements in table.items():
        for replacement in replacements:
            try:
                re.sub(pattern, replacement, "")
            except (re.error, IndexError) as error:
                raise ValueError(f"{replacement!r} cannot replace {pattern!r}: {error}.") from None
    return table


def _each_word_once(table: dict[str, list[str]]) -> dict[str, list[str]]:
    """A word's first listing wins, so that a user's file can move it to another concept."""
    seen: dict[str, str] = {}
    return {
        concept: [word for word in words if seen.setdefault(normalise(word), concept) == concept]
        for concept, words in table.items()
    }


Pattern = Annotated[str, AfterValidator(_compiles)]
WordsByConcept = Annotated[dict[ConceptName, list[str]], AfterValidator(_each_word_once)]


class DefinitionRules(Schema):
    """How to find what a lead or a dictionary's gloss says that its subject is."""

    patterns: dict[str, Pattern] = Field(
        description="Named regular expressions, each ending where the defining phrase begins."
    )
    cues: dict[ConceptName, list[Pattern]] = Field(
        default={}, description="Expressions that type a lead outright, such as a date of birth."
    )
    glosses: dict[ConceptName, list[Pattern]] = Field(
        default={}, description="Openings that type a gloss outright, such as `one who`."
    )
    transparent: list[str] = Field(
        default=[], description="Nouns that leave the defining to their complement: a `kind` of."
    )
    hypernyms: WordsByConcept = Field(
        default={}, description="What a defining noun means, where the dictionary would err."
    )
    name_hypernyms: WordsByConcept = Field(
        default={}, description="What a defining noun means when it defines a name."
    )
    aliases: list[Pattern] = Field(
        default=[], description="Expressions that introduce another name, such as `known as`."
    )


class TriggerRules(Schema):
    """Words that tell the type of a name that they are in or next to."""

    triggers: WordsByConcept = Field(description="Each concept's trigger words, as lemmas.")
    linkers: list[str] = Field(
        default=[], description="Words that join a noun to its complement, such as `of`."
    )
    articles: list[str] = Field(
        default=[], description="Definite articles, which a text may leave off a title."
    )
    designators: list[str] = Field(
        default=[], description="What a text may leave off an organisation's name, such as `Inc.`"
    )


class NameSeeds(Schema):
    """A few common names, from which lists of the rest are bootstrapped; how names inflect."""

    first_names: list[str] = Field(default=[], description="Common given names.")
    places: list[str] = Field(default=[], description="Well-known towns and countries.")
    inflections: Annotated[dict[Pattern, list[str]], AfterValidator(_replaceable)] = Field(
        default={},
        description="Where names inflect: regular expressions, each with the replacements that "
        "make another form of a name. Each also applies to what those before it made.",
    )


class MarkupRules(Schema):
    """The words of one language's wiki. Templates are named in lower case."""

    redirects: list[str] = Field(default=[], description="What may stand for `#REDIRECT`.")
    disambiguation_templates: list[str] = Field(
        default=[], description="Templates that mark a disambiguation page."
    )
    disambiguation: list[Pattern] = Field(
        default=[], description="Expressions that mark one in its title or its first words."
    )
    lists: list[Pattern] = Field(
        default=[], description="How the titles of lists and other such pages begin."
    )
    infobox_prefixes: list[str] = Field(
        default=[], description="How the names of infobox templates begin."
    )
    infoboxes: WordsByConcept = Field(
        default={}, description="Infobox names, less the prefix, that are no plain hypernym."
    )
    categories: dict[ConceptName, list[Pattern]] = Field(
        default={}, description="Expressions for category names that type their members."
    )
    text_templates: dict[str, int] = Field(
        default={}, description="Templates that show text, each with its argument's position."
    )
    namespaces: list[str] = Field(
        default=[], description="The names of the namespace of files, beside the dump's own."
    )
    category_namespaces: list[str] = Field(
        default=[], description="The names of the namespace of categories, likewise."
    )


def concepts_by_word(table: Mapping[str, list[str]]) -> dict[str, int]:
    """Turn a rule set's words by concept into each normalised word's concept id."""
    concept = inventory().concept
    return {normalise(word): concept(name) for name, words in table.items() for word in words}


def any_of(patterns: list[str], *, ignore_case: bool = True) -> re.Pattern[str]:
    """One expression that matches where any of several does, and nowhere if there are none."""
    either = "|".join(f"(?:{pattern})" for pattern in patterns) or r"\A(?!)"
    return re.compile(either, re.IGNORECASE if ignore_case else 0)
