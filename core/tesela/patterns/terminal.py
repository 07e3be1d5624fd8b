"""An entry as a terminal shows it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from typer import style

from tesela.cli.terminal import printable
from tesela.patterns.entries import Entry, Slot

_MARGINS, _NARROWEST = 6, 40  # In columns of the terminal.
_OFF_CENTRE = 5  # A verb starts this far left of the middle, so that it lies about in it.
_WIDEST_WORD = 30  # A longer name pushes its figures out of their columns, and not all the others'.


def as_text(entry: Entry, *, width: int = 100, colour: bool = False, words: bool = False) -> str:
    """The verb of every line is in one column. With `words`, each slot has a table of all."""

    def paint(text: str, **look: Any) -> str:
        return style(printable(text), **look) if colour else printable(text)

    rows = [f"{paint(entry.verb, bold=True)}: {paint(entry.summary)}"]
    half = max(width - _MARGINS, _NARROWEST) // 2
    for number, pattern in enumerate(entry.listed, 1):
        rows.append("")
        if entry.kind != "concordance":
            rank = "" if pattern is entry.other else f"{number}."
            passives = f", {pattern.passives:,} passive" if pattern.passives else ""
            figures = paint(f"{pattern.count:,} ({pattern.share:.0%}{passives})", dim=True)
            rows.append(f"{rank:>3} {paint(pattern.text, bold=True)}  {figures}")
        rows += [f"    = {paint(row, italic=True)}" for row in pattern.implicature.splitlines()]
        if pattern.by:
            split = _listed(list(pattern.by.items()), 2 * half - len(entry.by) - 2, least=1)
            rows.append(f"    {paint(f'{entry.by}:', dim=True)} {paint(split)}")
        for slot in pattern.slots:
            name = entry.label(slot.role)
            label = paint(f"{name}:", dim=True)
            if slot.words and words:
                rows += [f"    {label}", *(f"      {paint(row)}" for row in _table(slot))]
            elif slot.words:
                rows.append(f"    {label} {paint(typical(slot, 2 * half - len(name) - 2))}")
        for line in pattern.lines:
            left = _clipped(line.left[::-1], half - _OFF_CENTRE)[::-1].rjust(half - _OFF_CENTRE)
            right = _clipped(line.right, half + _OFF_CENTRE - len(line.verb))
            verb, flag = paint(line.verb, fg="cyan", bold=True), "e" if line.exploitation else ""
            rows.append(f"{flag:>3} {paint(left)}{verb}{paint(right)}".rstrip())
        if pattern.absent:
            rows.append(paint(f"    saved lines not in this corpus: {len(pattern.absent):,}"))
    return "\n".join(rows) + "\n"


def typical(slot: Slot, width: int) -> str:
    """A slot's commonest words, with the counts of those seen more than once."""
    return _listed(slot.words, width, least=2)


def _listed(counts: Sequence[tuple[str, int]], width: int, *, least: int) -> str:
    """As many items as fit, with their counts from `least` up, and how many more there are."""
    text = ""
    for index, (word, count) in enumerate(counts):
        item = f"{word} ({count:,})" if count >= least else word
        longer, left = f"{text}, {item}" if text else item, len(counts) - index
        if text and len(longer) + len(f" and {left - 1:,} more") * (left > 1) > width:
            return f"{text} and {left:,} more"
        text = longer
    return text


def _table(slot: Slot) -> Iterator[str]:
    width = min(max(len(word) for word, _ in slot.words), _WIDEST_WORD)
    yield f"{'':{width}}   count  logDice"
    for word, count in slot.words:
        split = ", ".join(f"{value} ({n:,})" for value, n in slot.by.get(word, {}).items())
        yield f"{word:{width}} {count:7,} {slot.log_dice[word]:8.1f}  {split}".rstrip()


def _clipped(text: str, size: int) -> str:
    text = re.sub(" +", " ", text)
    return text if len(text) <= size else f"{text[: max(size - 1, 0)]}…"
