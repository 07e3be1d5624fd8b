"""Turn the marks that the rules made into chunks."""

from typing import NamedTuple

import numpy as np

from tesela.arrays import Bools, Ints, offsets
from tesela.matching import Scan
from tesela_chunker.rules import NAME_MARKS, ChunkRules

MAX_MODIFIERS = 8
"""A noun with more tokens than this on one side, as in a list of keywords, takes none there."""

MAX_NAME = 30
"""A longer run of name tokens is cut into pieces of this many."""


class Chunks(NamedTuple):
    """Runs of slots or of tokens, and which of them are names."""

    start: Ints
    end: Ints
    proper: Bools


def default_chunks(scan: Scan, rules: ChunkRules) -> Chunks:
    """A chunk for each name and each common noun."""
    parts = [
        _names(*scan.runs(mark, f"{mark}_start" if f"{mark}_start" in rules else None))
        for mark in NAME_MARKS
        if mark in rules
    ]
    if "compound" in rules:
        start, end = scan.runs("compound")
        parts.append(Chunks(start, end, np.zeros(len(start), bool)))
    start, end, proper = map(np.concatenate, zip(*parts, _nouns(scan, rules), strict=True))
    _, first = np.unique(start * (scan.size + 1) - end, return_index=True)
    return Chunks(start[first], end[first], proper[first])


def paper_chunks(scan: Scan) -> Chunks:
    """The units of Nazar and Renau, section 3.4.1. One that opens with a proper noun is a name."""
    start, end = scan.runs("paper")
    return Chunks(start, end, scan["PROPN"][start])


def _names(start: Ints, end: Ints) -> Chunks:
    pieces = (end - start + MAX_NAME - 1) // MAX_NAME
    if (pieces > 1).any():
        rank = np.arange(pieces.sum()) - np.repeat(offsets(pieces)[:-1], pieces)
        start = np.repeat(start, pieces) + rank * MAX_NAME
        end = np.minimum(np.repeat(end, pieces), start + MAX_NAME)
    return Chunks(start, end, np.ones(len(start), bool))


def _nouns(scan: Scan, rules: ChunkRules) -> Chunks:
    head = np.flatnonzero(scan["noun"])
    # Whoever reads a chunk finds its head by the tags, so a mis-tagged noun stands alone.
    tagged = (scan["NOUN"] | scan["PROPN"])[head]
    start, end = head, head + 1
    if "premodifier" in rules:
        start = head - tagged * _premodifiers(scan, rules, head)
    if "postmodifier" in rules:
        end = end + tagged * _run_lengths(scan["postmodifier"], end)
    return Chunks(start, end, np.zeros(len(head), bool))


def _premodifiers(scan: Scan, rules: ChunkRules, head: Ints) -> Ints:
    """How many tokens each head takes before it."""
    members = scan["premodifier"]
    lengths = _run_lengths(members[::-1], scan.size - head)
    if "outer_premodifier" in rules and (inner := members[head] & (lengths > 0)).any():
        own = members & ~scan["outer_premodifier"]
        lengths[inner] = _run_lengths(own[::-1], scan.size - head[inner])
    return lengths


def _run_lengths(members: Bools, start: Ints) -> Ints:
    """How many members there are in a row from each start, or 0 if too many."""
    lengths = np.zeros(len(start), np.int64)
    going = np.flatnonzero(members[start])
    for length in range(1, MAX_MODIFIERS + 1):
        if not len(going):
            break
        lengths[going] = length
        going = going[members[start[going] + length]]
    lengths[going] = 0
    return lengths
