"""spaCy's rule-based tokenizer, with Tesela's marks, sparing of its rules and bounded in time.

spaCy stops filling its own cache at a text's first special case, and fills none inside a memory
zone. So most words of a long text would meet every rule again, were the answers not remembered.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]
from spacy.tokens import Doc
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex, registry
from spacy.vocab import Vocab

from tesela.errors import MissingResourceError
from tesela.languages import load_rules
from tesela.text.cleaning import tokenise_as_clean
from tesela.text.marks import Marks

NAME = "tesela.Tokenizer.v1"

LONGEST_RUN = 1000
"""More characters than this with no space are split at every mark, and by no other rule."""

_LONGEST_SUFFIX = 16
_LONGEST_REMEMBERED = 40
_MOST_REMEMBERED = 60_000
_BLOCK = 250_000  # Characters.
_SEAM = re.compile(r", (?<=[^\W\d]{3}, )(?=[^\W\d])")
_MARK = re.compile(r"([^\w\s])\1{0,99}")
_WORD = re.compile(
    r"""([(«“"¿¡]*(?:[a-zA-Z]{1,2}['’])?)([A-ZÀ-ÖØ-Þ]?)[a-zß-öø-ÿ]{3,}([,.;:!?)»”"]*)"""
)
"""A plain word among common marks. A language's rules part it as they would any other such."""
_RULES = ("prefix_search", "suffix_search", "infix_finditer", "token_match", "url_match")

Rule = Callable[[str], Any]


class _Answers(dict[str, Any]):
    """A rule's answers. Asking is `__getitem__`, so a known answer runs no Python."""

    def __init__(self, rule: Rule, nothing: Any, pattern: Any) -> None:
        """`nothing` is the answer with no match: a length, None, or a list of infixes."""
        self._rule, self.nothing = rule, nothing
        self.pattern = pattern  # spaCy saves a rule as its `__self__.pattern`.
        self.trusted: Collection[_Answers] = ()
        """If this rule minds no word's letters, all such rules: they learn a word at once."""

    def __missing__(self, text: str) -> Any:
        if len(text) > _LONGEST_REMEMBERED:
            if len(text) <= LONGEST_RUN:
                return self._rule(text)
            return list(_MARK.finditer(text)) if self.nothing == [] else self.nothing
        if len(self) > _MOST_REMEMBERED:
            for answers in (self, *self.trusted):
                answers.clear()
        if self.trusted:
            if text.isalpha():
                for answers in self.trusted:
                    answers[text] = answers.nothing
                return self.nothing
            if (word := _WORD.fullmatch(text)) and text != (
                like := f"{word[1]}{'X' * len(word[2])}xxx{word[3]}"
            ):
                for answers in self.trusted:
                    if not (word[3] and answers.nothing == []):  # Infixes there lie elsewhere.
                        answers[text] = answers[like]
                if text in self:
                    return self[text]
        answer = self[text] = self._rule(text)
        return answer


def _rule(name: str) -> property:
    """One of the base class's rules. Setting it drops the answers of the rule that it replaces."""
    base = getattr(Tokenizer, name)

    def change(tokenizer: "QuickTokenizer", rule: Rule | None) -> None:
        base.__set__(tokenizer, tokenizer.adopt(name, rule))

    return property(base.__get__, change)


class QuickTokenizer(Tokenizer):  # type: ignore[misc]
    """Gives spaCy's tokens for ordinary text, and takes the same rules and changes to them."""

    prefix_search, suffix_search, infix_finditer, token_match, url_match = map(_rule, _RULES)

    def __init__(
        self,
        vocab: Vocab,
        special_cases: Any,
        rules: Sequence[Rule | None],
        trusted: frozenset[str],
        clitics: Sequence[str],
    ) -> None:
        """`rules` are the base class's five; the `trusted` patterns mind no word's letters."""
        self._trusted, self._clitics, self._marks = trusted, clitics, Marks(clitics)
        self._given: dict[str, Rule | None] = {}
        self._sparing: dict[str, _Answers] = {}
        super().__init__(vocab, special_cases, *rules, max_cache_size=_MOST_REMEMBERED)

    def __call__(self, text: str) -> Doc:
        tokenise = partial(tokenise_as_clean, super().__call__)
        if len(text) <= 2 * _BLOCK:
            return tokenise(text)
        # A Doc that grows by doubling would hold twice the memory that it needs.
        columns = [tokenise(block).to_array(["ORTH", "SPACY", "NORM"]) for block in _blocks(text)]
        words, spaces, norms = np.concatenate(columns).T
        doc = Doc(self.vocab, words.tolist(), spaces.astype(bool).tolist())
        return doc.from_array(["NORM"], norms)

    def __reduce__(self) -> tuple[Any, ...]:
        rules = [self._given[name] for name in _RULES]
        return type(self), (self.vocab, self.rules, rules, self._trusted, self._clitics)

    def adopt(self, name: str, rule: Rule | None) -> Rule | None:
        """Make ready to remember a rule's answers, and return what the base class is to hold."""
        self._given[name] = rule
        self._sparing.pop(name, None)
        pattern, marks = _pattern(rule), self._marks
        trusted = rule is None or pattern in self._trusted

        def remembered(find: Rule, nothing: Any) -> Rule:
            answers = _Answers(find, nothing, pattern)
            if trusted:
                self._sparing[name], answers.trusted = answers, self._sparing.values()
            return answers.__getitem__

        def find_prefix(text: str) -> int:
            return marks.prefix(text) or _length(rule and rule(text))

        def find_suffix(text: str) -> int:
            length = marks.suffix(text)
            if length is None:
                length = _length(rule and (_near_end(rule, text) if trusted else rule(text)))
            return length

        def find_infix(text: str) -> list[re.Match[str]]:
            return marks.infixes(text, rule(text) if rule else ())

        if name == "prefix_search":
            self.find_prefix = remembered(find_prefix, 0)
        elif name == "suffix_search":
            self.find_suffix = remembered(find_suffix, 0)
        elif name == "infix_finditer":
            self.find_infix = remembered(find_infix, [])
        elif rule and name == "token_match":
            return remembered(lambda text: None if marks.ends_in_clitic(text) else rule(text), None)
        elif rule:
            return remembered(rule, None)
        return rule


def _blocks(text: str) -> Iterator[str]:
    """A long text in pieces, cut where no rule looks from one side to the other."""
    start = 0
    while seam := _SEAM.search(text, start + _BLOCK):
        yield text[start : seam.end()]
        start = seam.end()
    yield text[start:]


def _near_end(search: Any, text: str) -> Any:
    """A suffix's match. A whole search tries every rule at every letter, mostly in vain."""
    one_mark = text[:-1].isalpha()
    start = max(len(text) - (4 if one_mark else _LONGEST_SUFFIX), 0)
    match = search(text, start)
    return search(text) if match and match.start() == start > 0 else match


def _length(match: Any) -> int:
    return len(match[0]) if match else 0


def _pattern(rule: Rule | None) -> Any:
    return getattr(getattr(rule, "__self__", None), "pattern", None)


def create_tokenizer() -> Callable[[Language], Tokenizer]:
    """The factory behind `[nlp.tokenizer]` in a pipeline's config."""

    def make(nlp: Language) -> Tokenizer:
        return _tokenizer(nlp, nlp.Defaults.tokenizer_exceptions, _default_rules(nlp))

    return make


def _default_rules(nlp: Language) -> list[Rule | None]:
    defaults = nlp.Defaults
    prefix = compile_prefix_regex(defaults.prefixes).search if defaults.prefixes else None
    suffix = compile_suffix_regex(defaults.suffixes).search if defaults.suffixes else None
    infix = compile_infix_regex(defaults.infixes).finditer if defaults.infixes else None
    return [prefix, suffix, infix, defaults.token_match, defaults.url_match]


def use_tokenizer(nlp: Language) -> Language:
    """Give a pipeline Tesela's tokenizer, with the rules of its own, if that is spaCy's."""
    own: Any = nlp.tokenizer
    if type(own) is Tokenizer:
        nlp.tokenizer = _tokenizer(nlp, own.rules, [getattr(own, name) for name in _RULES])
        nlp.config["nlp"]["tokenizer"] = {"@tokenizers": NAME}
    return nlp


def _tokenizer(nlp: Language, cases: dict[str, Any], rules: list[Rule | None]) -> QuickTokenizer:
    words = ["camelCase", "CAPITALS", *filter(str.isalpha, nlp.Defaults.stop_words)]
    trusted = frozenset(
        pattern
        for rule in _default_rules(nlp)
        if (pattern := _pattern(rule)) and not any(map(re.compile(pattern).search, words))
    )
    try:
        clitics = load_rules("grammar", nlp.lang or "").clitics
    except MissingResourceError:
        clitics = []
    # Whitespace is one token with no special case, and then does not stop spaCy's cache.
    cases = {text: tokens for text, tokens in cases.items() if text not in ("\n", "\t", " ")}
    return QuickTokenizer(nlp.vocab, cases, rules, trusted, clitics)


registry.tokenizers.register(NAME, func=create_tokenizer)
