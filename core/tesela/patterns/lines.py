"""Cut a concordance line from its passage, and name it."""

import hashlib
import re

from tesela.patterns.occurrences import Occurrence

MAX_CONTEXT = 250
"""Characters on each side. Changing it would change the keys, and orphan saved decisions."""

FRAME = tuple(name for name in Occurrence._fields if name not in ("verb", "start", "end"))
"""What a `Line` takes over from its `Occurrence`."""

_OTHER_SPACE = re.compile(r"[^\S ]")


def one_line(text: str) -> str:
    """The text with plain spaces. It keeps its length, so that offsets can be found in it."""
    return _OTHER_SPACE.sub(" ", text)


def context(passage: str, start: int, end: int) -> tuple[str, str, str]:
    """What comes before a word, the word, and what comes after, with no word cut in two."""
    left, right = passage[max(start - MAX_CONTEXT, 0) : start], passage[end : end + MAX_CONTEXT]
    if start > MAX_CONTEXT:
        left = left.partition(" ")[2]
    if len(passage) > end + MAX_CONTEXT:
        right = right.rpartition(" ")[0]
    return left, passage[start:end], right


def line_key(left: str, word: str, right: str) -> str:
    """A name that depends on a line's words alone. Its order is the one samples are drawn in."""
    words = " ".join([*left.split(), f"\n{word}\n", *right.split()])
    return hashlib.blake2b(words.encode(), digest_size=8).hexdigest()
