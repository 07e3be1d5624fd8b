"""The blank pipeline that Tesela's components are added to, and its tokenizer."""

import spacy
from spacy.language import Language

from tesela.errors import ConfigError
from tesela.text.cleaning import clean
from tesela.text.lexemes import hasten
from tesela.text.marks import is_address, is_note
from tesela.text.quick import NAME, QuickTokenizer, create_tokenizer, use_tokenizer

__all__ = [
    "MAX_CHARACTERS",
    "QuickTokenizer",
    "blank",
    "clean",
    "create_tokenizer",
    "is_address",
    "is_note",
    "language_class",
    "use_tokenizer",
]

MAX_CHARACTERS = 20_000_000
"""The longest text that is taken as one document."""


def blank(lang: str) -> Language:
    """spaCy's blank pipeline for the language, with a quicker tokenizer and room for a book."""
    kind = language_class(lang)
    by_rules = kind.default_config["nlp"]["tokenizer"] == {"@tokenizers": "spacy.Tokenizer.v1"}
    nlp = spacy.blank(
        lang, config={"nlp": {"tokenizer": {"@tokenizers": NAME}}} if by_rules else {}
    )
    hasten(nlp.vocab)
    nlp.max_length = MAX_CHARACTERS
    return nlp


def language_class(lang: str) -> type[Language]:
    """spaCy's class for a language, or the one that the language's plugin gives spaCy."""
    try:
        return spacy.util.get_lang_class(lang)
    except ImportError:
        if "_" in lang:
            raise ConfigError(
                f"{lang!r} is no language code. A trained pipeline goes in `base`, as in "
                "tesela.load('en', base='en_core_web_md')."
            ) from None
        raise ConfigError(
            f"spaCy has no language {lang!r}. Check the code; or, for a language that is new to "
            f"spaCy, install the plugin that `tesela new-plugin DIR --language {lang}` writes."
        ) from None
