"""Read a word as its writer meant it, whatever a typesetter, a keyboard or a PDF did to it."""

import re
import unicodedata
from collections.abc import Callable

import numpy as np
from spacy.tokens import Doc

from tesela.keys import is_latin_word
from tesela.text.marks import LETTER, NOTE

_INVISIBLE = "\u00ad\u200b\u2060\ufeff"
_STAND_INS = {
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆĳĲ"},
    **dict.fromkeys("´ʼ′＇‛", "'"),
    **dict.fromkeys("‐‑", "-"),
}
_PLAIN = str.maketrans(_STAND_INS | dict.fromkeys(_INVISIBLE, ""))
_UNSEEN = f"\u0300-\u036f{_INVISIBLE}"
_HYPHENS = "-‐‑\u00ad¬"
_NEXT_LINE = r"[ \t]{0,3}(?:\r?\n|\r)[ \t]{0,40}"
_LINE_END = re.compile(rf"(?<={LETTER})[{_HYPHENS}]{_NEXT_LINE}(?={LETTER})")
# These two also open quotations, so they are apostrophes only in a word or at a token's edge.
_QUOTE_IN_WORD = re.compile(rf"(?<={LETTER})[`‘](?={LETTER}|$)|^[`‘](?={LETTER}+$)")
# One set of characters comes first, and the cases after it, because that is quickest to seek.
_UNCLEAN = re.compile(
    rf"[{_HYPHENS}`‘\[{''.join(_STAND_INS)}{_UNSEEN}](?:"
    rf"(?<=(?:{LETTER}|[\u0300-\u036f])[{_HYPHENS}])(?P<broken>{_NEXT_LINE})(?={LETTER})"
    rf"|(?<=[{_UNSEEN}])(?P<unseen>[{_UNSEEN}]*?)(?=\u00ad{_NEXT_LINE}{LETTER}|[^{_UNSEEN}]|\Z)"
    rf"|(?<={LETTER}[`‘])(?={LETTER})"
    rf"|(?<=[{''.join(_STAND_INS)}])"
    r"|(?<=\[)(?P<note>[^\[\]\s]{1,20}(?: [^\[\]\s]{1,20}){1,5}\]))"
)
_MOST_MARKS = 30  # Unicode's own limit for stream-safe text; sorting more takes quadratic time.
_HEAP_OF_MARKS = re.compile(rf"([^\w\s\x00-\xff]{{{_MOST_MARKS}}})[^\w\s\x00-\xff]+")

Edit = tuple[int, int, str]
"""The start and end of some text, and what the tokenizer's rules see in its place."""


def clean(text: str, *, hyphen: str = "") -> str:
    """The text composed and in plain characters, with `hyphen` where a line's end broke a word.

    Ligatures are spelt out, accents that stand for an apostrophe become one, and byte order
    marks, soft hyphens and zero-width spaces go.
    """
    if is_latin_word(text) or (text.isascii() and text.isalnum()):
        return text
    if not text.isalpha():
        text = unicodedata.normalize("NFC", _HEAP_OF_MARKS.sub(r"\1", text))
        text = _QUOTE_IN_WORD.sub("'", _LINE_END.sub(hyphen, text))
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_PLAIN))


def tokenise_as_clean(tokenise: Callable[[str], Doc], text: str) -> Doc:
    """A Doc of the very text, with the token boundaries and norms of its clean form."""
    parts: list[str] = []
    # From `places[i]` on, the clean form is `losses[i]` characters behind the text.
    places, losses, done = [0], [0], 0
    for start, end, replacement in filter(None, map(_edit, _UNCLEAN.finditer(text))):
        parts += text[done:start], replacement
        places.append(start - losses[-1] + len(replacement))
        losses.append(end - places[-1])
        done = end
    if not parts:
        return tokenise(text)
    model = tokenise("".join([*parts, text[done:]]))
    first, size, spaces, norms = model.to_array(["IDX", "LENGTH", "SPACY", "NORM"]).T
    edges = np.array([first, first + size], np.int64)
    edges += np.array(losses)[np.searchsorted(places, edges, "right") - 1]
    words = [text[start:end] for start, end in edges.T.tolist()]
    return Doc(model.vocab, words, spaces.astype(bool).tolist()).from_array(["NORM"], norms)


def _edit(match: re.Match[str]) -> Edit | None:
    text, (start, end) = match.string, match.span()
    before = text[start - 1] if start else " "
    if match["broken"]:
        # A capital after a small letter starts a word of its own, as in a double name.
        return None if before.islower() and text[end].isupper() else (start, end, "")
    if match["note"]:
        # With no space in it, a note is one token. Words in brackets after a space are no note.
        is_note = NOTE.fullmatch(match[0]) and (not before.isspace() or text[end - 2].isdigit())
        return (start, end, "[0]") if is_note else None
    if match["unseen"] is None:
        return start, end, _STAND_INS.get(match[0], "'")
    if before.isspace():
        # With no word to belong to, invisible characters count as whitespace.
        return start, end, match[0].translate(dict.fromkeys(map(ord, _INVISIBLE), "\t"))
    if before in _STAND_INS or before in f"]`‘{_INVISIBLE}":
        return start, end, ""  # The character before may have an edit of its own.
    # Accents that have no composed form must not hide the letter from the rules.
    return start - 1, end, clean(text[start - 1 : min(end, start + _MOST_MARKS)])[0]
