"""spaCy's attributes of a new word, by shorter ways to the same values.

spaCy calls some twenty Python functions for each word that its vocabulary has not met.
"""

from collections.abc import Callable, Container, Mapping
from functools import partial
from operator import itemgetter
from typing import Any

from spacy.lang import lex_attrs
from spacy.lang.norm_exceptions import BASE_NORMS
from spacy.vocab import Vocab

from tesela.keys import is_latin_word

_LONG = 100
"""From this length on, spaCy gives every word one shape."""
_SHAPES = [("x" * min(size, 4), "X" + "x" * min(size - 1, 4)) for size in range(_LONG)]
_MARKS = "()[]{}<>\"'`«»‘’‚‛“”„‟‹›❮❯"


def _shape(word: str) -> str:
    if is_latin_word(word) and len(word) < _LONG and word[1:].islower():
        return _SHAPES[len(word)][word[0].isupper()]
    return lex_attrs.word_shape(word)


def _never_of_letters(test: Callable[[str], bool], word: str) -> bool:
    return not word.isalpha() and test(word)


def _listed(test: Callable[[str], bool]) -> Callable[[str], bool]:
    """A test that only some quotation marks and brackets pass, as a set's own method."""
    return frozenset(filter(test, [*_MARKS, "''", "``"])).__contains__


_SHORTER: dict[Any, Any] = {
    lex_attrs.lower: str.lower,
    lex_attrs.prefix: itemgetter(0),
    lex_attrs.suffix: itemgetter(slice(-3, None)),
    lex_attrs.is_alpha: str.isalpha,
    lex_attrs.is_ascii: str.isascii,
    lex_attrs.is_digit: str.isdigit,
    lex_attrs.is_lower: str.islower,
    lex_attrs.is_space: str.isspace,
    lex_attrs.is_title: str.istitle,
    lex_attrs.is_upper: str.isupper,
    lex_attrs.word_shape: _shape,
    **{
        test: partial(_never_of_letters, test)
        for test in (
            lex_attrs.like_url,
            lex_attrs.like_email,
            lex_attrs.is_punct,
            lex_attrs.is_currency,
        )
    },
    **{
        test: _listed(test)
        for test in (
            lex_attrs.is_bracket,
            lex_attrs.is_quote,
            lex_attrs.is_left_punct,
            lex_attrs.is_right_punct,
        )
    },
}


def _is_among(stops: Container[str], word: str) -> bool:
    return word.lower() in stops


def _norm(exceptions: Mapping[str, str], word: str) -> str:
    return exceptions.get(word) or word.lower()


def _shorter(getter: Any) -> Any:
    if not isinstance(getter, partial):
        return _SHORTER.get(getter, getter)
    if getter.func is lex_attrs.is_stop:
        return partial(_is_among, getter.keywords["stops"])
    if getter.func is lex_attrs.get_lang:
        return getter.keywords["lang"].format
    if getter.args == (lex_attrs.lower, (BASE_NORMS,)):
        return partial(_norm, BASE_NORMS)
    return getter


def hasten(vocab: Vocab) -> None:
    """Replace those of the vocabulary's functions that are spaCy's defaults, and no other."""
    getters = vocab.lex_attr_getters  # type: ignore[attr-defined]
    getters.update({name: _shorter(getter) for name, getter in getters.items()})
