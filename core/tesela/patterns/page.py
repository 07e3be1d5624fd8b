"""An entry as one offline page, in which a lexicographer can edit it."""

import hashlib
from collections import Counter
from typing import Any

from markupsafe import Markup

from tesela.pages import render
from tesela.patterns.database import to_json
from tesela.patterns.entries import OTHER, SAVED_FORMAT, SAVED_VERSION, Entry, Line, Pattern

_TITLES = {"verb": "Patterns of {}", "noun": "Types and verbs of {}", "concordance": "Lines of {}"}
_ROW_NAMES = {"verb": "Pattern", "noun": "Type", "concordance": "Query"}
_ALWAYS = frozenset(("id", "start", "left", "verb", "right", "arguments", "passive", "marks"))


def as_page(entry: Entry) -> str:
    """Only a page with all of a verb's lines can be edited: another could not save them all."""
    patterns = [*entry.patterns, entry.other or Pattern(OTHER, 0, 0, 0, (), ())]
    whole = all(len(pattern.lines) == pattern.count for pattern in patterns)
    editable = entry.kind == "verb" and whole and bool(entry.listed)
    header = {"format": SAVED_FORMAT, "version": SAVED_VERSION}
    rows = [_pattern(pattern, entry.by) for pattern in patterns]
    data = {
        "header": header | {"verb": entry.verb, "lang": entry.lang},
        "page": _digest(patterns, editable),
        "verb": entry.verb,
        "lang": entry.lang,
        "by": entry.by,
        "editable": editable,
        "noun": _ROW_NAMES[entry.kind],
        "numbered": entry.kind != "concordance",
        "dice": [(role, list(scores.items())) for role, scores in entry.log_dice.items()],
        "labels": [(role, entry.label(role)) for role in entry.log_dice],
        "patterns": rows,
    }
    return render(
        "tesela.patterns:page.html",
        entry=entry,
        title=_TITLES[entry.kind].format(entry.verb),
        editable=editable,
        data=Markup(to_json(data).replace("<", r"\u003c")),  # No text can end the script.
    )


def _digest(patterns: list[Pattern], editable: bool) -> str:
    """The same for two pages if the changes made in one mean the same in the other."""
    lines = [[(n.key, n.moved, n.exploitation) for n in (*p.lines, *p.absent)] for p in patterns]
    names = [(pattern.text, pattern.implicature) for pattern in patterns]
    return hashlib.blake2b(to_json([editable, names, lines]).encode(), digest_size=8).hexdigest()


def _pattern(pattern: Pattern, by: str) -> dict[str, Any]:
    absent = (_line(line) | {"absent": True} for line in pattern.absent)
    return {
        "text": pattern.text,
        "implicature": pattern.implicature,
        "slots": [
            {"role": slot.role, "types": slot.types, "lexical_set": slot.lexical_set}
            for slot in pattern.slots
        ],
        "lines": [*map(_line, pattern.lines), *absent],
        "rest": _rest(pattern, by) if len(pattern.lines) < pattern.count else None,
    }


def _line(line: Line) -> dict[str, Any]:
    return {name: value for name, value in vars(line).items() if value or name in _ALWAYS}


def _rest(pattern: Pattern, by: str) -> dict[str, Any]:
    """The counts of the lines that are not in the sample. The page counts the others itself."""
    words = Counter(
        {
            (slot.role, word, value): times
            for slot in pattern.slots
            for word, count in slot.words
            for value, times in (slot.by[word] if by else {"": count}).items()
        }
    )
    words -= Counter((a.role, a.word, n.value) for n in pattern.lines for a in n.arguments)
    return {
        "count": pattern.count - len(pattern.lines),
        "passives": pattern.passives - sum(line.passive for line in pattern.lines),
        "by": list((Counter(pattern.by) - Counter(line.value for line in pattern.lines)).items()),
        "words": [(*key, times) for key, times in words.items()],
    }
