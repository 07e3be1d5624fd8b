"""What a lexicographer decided in the page, and how it is laid on the lines of a later corpus."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, BeforeValidator, ValidationError

from tesela.errors import InputError
from tesela.patterns.entries import SAVED_FORMAT, SAVED_VERSION, Line
from tesela.patterns.groups import Filling, Group
from tesela.patterns.lines import FRAME
from tesela.patterns.occurrences import Occurrence
from tesela.patterns.piles import Found

if TYPE_CHECKING:
    from tesela.patterns.association import Background
    from tesela.patterns.grouper import Grouper

_BLANK = dict.fromkeys(("id", "left", "verb", "right"), "") | {
    "start": 0,
    "arguments": (),
    "passive": False,
}
"""Work that is rescued from a browser's storage has lines that are only a key."""

_SavedLine = Annotated[
    Line, BeforeValidator(lambda line: _BLANK | line if isinstance(line, dict) else line)
]


class _SavedSlot(BaseModel):
    role: str
    types: tuple[str, ...] = ()
    lexical_set: tuple[str, ...] = ()


class _SavedPattern(BaseModel):
    text: str
    implicature: str = ""
    slots: tuple[_SavedSlot, ...] = ()
    lines: list[_SavedLine] = []


class _Saved(BaseModel):
    verb: str
    lang: str
    patterns: list[_SavedPattern]
    other: list[_SavedLine] = []


@dataclass(frozen=True)
class Decisions:
    """A saved entry: the lexicographer's patterns, each with the lines that were left in it."""

    verb: str
    lang: str
    _saved: _Saved = field(repr=False)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Decisions":
        """Read the file that the page's Save button writes."""
        try:
            data = json.loads(Path(path).read_bytes())
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}: this is not a saved entry ({error}).") from None
        if not isinstance(data, dict) or data.get("format") != SAVED_FORMAT:
            raise InputError(
                f"{path}: this is not a saved entry. Give the file that the page's Save writes."
            )
        if data.get("version") != SAVED_VERSION:
            raise InputError(
                f"{path}: this entry has format {data.get('version')}, and this release reads "
                f"format {SAVED_VERSION}. Upgrade Tesela."
            )
        try:
            saved = _Saved.model_validate(data)
        except ValidationError as error:
            fault = error.errors()[0]
            raise InputError(
                f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}."
            ) from None
        return cls(saved.verb, saved.lang, saved)


class Filing:
    """Decisions, laid on the lines that a corpus has."""

    def __init__(self, decisions: Decisions, found: Sequence[Found]) -> None:
        self._verb, self._found = decisions.verb, found
        self.patterns = decisions._saved.patterns
        piles = [*(pattern.lines for pattern in self.patterns), decisions._saved.other]
        self._saved = {line.key: line for lines in piles for line in lines}
        self._home = {line.key: n for n, own in enumerate(self.patterns) for line in own.lines}
        keys = {line.key for line in found}
        self.absent = [tuple(line for line in lines if line.key not in keys) for lines in piles]
        """For each saved pattern and then the rest, the lines that this corpus lacks."""

    def is_exploitation(self, key: str) -> bool:
        """Whether a line was marked as one."""
        return key in self._saved and self._saved[key].exploitation

    def flagged(self, line: Line) -> Line:
        """A line with what was decided about it."""
        if (saved := self._saved.get(line.key)) is None:
            return replace(line, new=True)
        return replace(line, moved=saved.moved, exploitation=saved.exploitation)

    def groups(
        self, grouper: "Grouper", background: "Background", enough: float, types: Collection[str]
    ) -> list[Group]:
        """The saved patterns with their lines and the new ones like them, and any new patterns.

        A new pattern needs `enough` lines. It may take in old ones that nobody gave a place.
        """
        lines = [line.occurrence for line in self._found]
        groups = [
            Group(own.text, tuple(Filling(s.role, s.types, s.lexical_set) for s in own.slots), [])
            for own in self.patterns
        ]
        new, loose = [], []
        for index, (key, _, _) in enumerate(self._found):
            if key in self._home:
                groups[self._home[key]].members.append(index)
            elif key not in self._saved:
                new.append(index)
            elif not (self._saved[key].moved or self._saved[key].exploitation):
                loose.append(index)
        if not new:
            return groups
        # Lines that were put among the rest by hand are examples too: of what to leave there.
        spurned = [
            index
            for index, (key, _, _) in enumerate(self._found)
            if key not in self._home and key in self._saved and self._saved[key].moved
        ]
        homes = [*(group.members for group in groups), spurned]
        examples = [
            self._examples(own, absent, types)
            for own, absent in zip(homes, self.absent, strict=True)
        ]
        for index, home in zip(new, grouper.file(examples, [lines[i] for i in new]), strict=True):
            (loose if home is None else homes[home]).append(index)
        if not loose or len(loose) < enough:
            return groups
        named, rest = {group.text: group for group in groups}, [lines[i] for i in loose]
        for group in grouper.group(self._verb, rest, background, enough / len(loose)):
            members = [loose[index] for index in group.members]
            fresh = [index for index in members if self._found[index].key not in self._saved]
            if group.text in named:
                named[group.text].members.extend(fresh)
            elif fresh:
                groups.append(group._replace(members=members))
        return groups

    def _examples(
        self, members: list[int], absent: Sequence[Line], types: Collection[str]
    ) -> list[Occurrence]:
        """A pattern's normal uses, here or in an earlier corpus, which may have other types."""
        here = (self._found[index] for index in members)
        found = [line.occurrence for line in here if not self.is_exploitation(line.key)]
        for line in absent:
            if line.verb and not line.exploitation and (line.moved or line.key in self._home):
                frame = {name: getattr(line, name) for name in FRAME}
                frame["arguments"] = tuple(
                    a if a.type in types else a._replace(type=None) for a in line.arguments
                )
                end = line.start + len(line.verb)
                found.append(Occurrence(self._verb, line.start, end, **frame))
        return found
