"""The `subjects` rule set: named subjects under named themes, each with its seed words."""

import re
from collections import Counter
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from tesela.keys import key
from tesela.schema import Schema

Seeds = str | list[str]


class Heading(NamedTuple):
    """The number in a subject's or a theme's id, and its name."""

    number: int
    name: str


class Subject(NamedTuple):
    """A domain that is known by name before any text is read."""

    heading: Heading
    theme: Heading
    seeds: list[str]


class Subjects(Schema):
    """The `subjects` rule set: the domains that a store starts from."""

    subjects: dict[str, Seeds | dict[str, Seeds]] = Field(
        min_length=1,
        description="Each subject's name with its seed words, or each theme's name with its "
        "subjects. A name may open with the id that it is to have, such as `d12` or `t3`.",
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        for heading, _, seeds in self.listed():
            if not seeds:
                raise ValueError(f"the subject {heading.name!r} has no seed word")
        return self

    def listed(self) -> list[Subject]:
        """The subjects in order. One that is under no theme is a theme by itself."""
        groups: list[dict[str, Seeds]] = [
            (under or {name: ""}) if isinstance(under, dict) else {name: under}
            for name, under in self.subjects.items()
        ]
        themes = _headings(list(self.subjects), "t")
        headings = iter(_headings([name for group in groups for name in group], "d"))
        return [
            Subject(next(headings), theme, _words(seeds))
            for theme, group in zip(themes, groups, strict=True)
            for seeds in group.values()
        ]


def _headings(names: list[str], prefix: str) -> list[Heading]:
    """Names with the numbers that they open with. The others take the numbers that follow."""
    found = [re.match(r"([dt])([1-9][0-9]{0,4})\s+(?=\S)", name) for name in names]
    given = [int(each[2]) if each and each[1] == prefix else 0 for each in found]
    for number, count in Counter(given).items():
        if number and count > 1:
            raise ValueError(f"the id {prefix}{number} is given twice")
    free = iter(range(max(given) + 1, max(given) + 1 + len(names)))
    return [
        Heading(number or next(free), " ".join(name[each.end() if each else 0 :].split()))
        for name, each, number in zip(names, found, given, strict=True)
    ]


def _words(seeds: Seeds) -> list[str]:
    text = seeds if isinstance(seeds, str) else " ".join(seeds)
    return list({key(word): word for word in re.split(r"[\s,;]+", text) if key(word)}.values())
