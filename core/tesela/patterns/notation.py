"""Write a pattern as a dictionary of Corpus Pattern Analysis does."""

from collections.abc import Mapping

from tesela.patterns.frames import Frame
from tesela.patterns.groups import Filling
from tesela.patterns.occurrences import INDIRECT, OBJECT, SEQUEL, SUBJECT
from tesela.patterns.rules import ArgumentRules

WORDS_SHOWN = 4


def pattern_text(
    verb: str,
    frame: Frame,
    slots: Mapping[str, Filling],
    forms: Mapping[str, str],
    rules: ArgumentRules,
) -> str:
    """`forms` has the whole phrase of each role that is always filled in the same words."""

    def written(role: str) -> str:
        slot = slots[role]
        marker = {SUBJECT: "", OBJECT: "", INDIRECT: rules.indirect_preposition}.get(role, role)
        text = f"{{{forms[role]}}}" if role in forms else f"{marker} {_filling(slot)}".strip()
        return f"({text})" if slot.optional else text

    parts = [written(SUBJECT), rules.reflexive_of(verb) if frame.reflexive else verb]
    parts += [f"{{{frame.fixed}}}"] * bool(frame.fixed)
    first = [OBJECT, INDIRECT] if rules.indirect_preposition else [INDIRECT, OBJECT]
    roles = [role for role in first if role in slots]
    roles += [role for role in slots if role not in (SUBJECT, SEQUEL, *first)]
    parts += map(written, roles)
    link, _, kind = frame.sequel.rpartition(" ")
    if SEQUEL in slots and slots[SEQUEL].words:
        parts.append(f"{{{f'{link} {slots[SEQUEL].words[0]}'.strip()}}}")
    elif kind:
        parts.append(f"{link} [{kind}]".strip())
    return " ".join(parts)


def _filling(slot: Filling) -> str:
    types = f"[[{' | '.join(slot.types) or '?'}]]"
    if not slot.words:
        return types
    words = " | ".join([*slot.words[:WORDS_SHOWN], *"…" * (len(slot.words) > WORDS_SHOWN)])
    return f"{types} | {{{words}}}" if slot.types else f"{{{words}}}"
