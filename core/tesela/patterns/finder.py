"""Find the arguments of verbs, from a parse where there is one and by rules elsewhere."""

from collections.abc import Sequence
from functools import partial
from os import PathLike
from pathlib import Path

import numpy as np
from spacy.attrs import DEP  # type: ignore[import-not-found]
from spacy.tokens import Doc, Token

from tesela.arrays import Ints
from tesela.errors import MissingResourceError
from tesela.languages import load_rules
from tesela.matching import Matcher
from tesela.matching.classifier import first_word
from tesela.patterns.batch import Batch
from tesela.patterns.clauses import Clause
from tesela.patterns.folding import folded
from tesela.patterns.kinds import PEOPLE, kinds_of
from tesela.patterns.nouns import Nouns
from tesela.patterns.parsed import is_attributive, parsed_clause
from tesela.patterns.ruled import ruled_clauses
from tesela.patterns.rules import ArgumentRules
from tesela.senses.ontologies import Ontology
from tesela.tokens import Tokens


class ArgumentFinder:
    """Finds the clauses of verbs in one language."""

    def __init__(
        self, lang: str, ontology: Ontology, *, rules: str | PathLike[str] | None = None
    ) -> None:
        """`rules` is a YAML file that replaces or extends the language's `arguments` rules."""
        self.lang, self.ontology = lang, ontology
        self._lack: MissingResourceError | None = None
        try:
            self.rules: ArgumentRules = load_rules(
                "arguments", lang, Path(rules) if rules else None
            )
        except MissingResourceError as error:  # Parsed Docs can do without.
            self.rules, self._lack = ArgumentRules(), error
        self._grammar = load_rules("grammar", lang)
        self._matcher = Matcher(self.rules)
        self._matcher.expressions = folded(self._matcher.expressions)

    def read(self, docs: Sequence[Doc]) -> Batch:
        """Prepare a batch of Docs that have tags, lemmas and types."""
        tokens = Tokens.tagged(docs, "Finding patterns")
        nouns = Nouns.of(tokens, self.ontology, self._grammar.head, self._grammar.capitalised_nouns)
        return Batch(nouns, self._matcher, kinds_of(self.ontology, PEOPLE))

    def clauses(self, batch: Batch, verb: str | None = None) -> list[Clause]:
        """A clause for each occurrence of a lemma as a main verb, or of any lemma, in order."""
        tokens = batch.tokens
        verbs = np.flatnonzero(tokens.has_pos("VERB")) if verb is None else uses_of(verb, tokens)
        verbs = verbs[~batch.members("adjectival")[verbs]]
        if not len(verbs):
            return []
        parsed = np.concatenate([doc.to_array(DEP) for doc in tokens.docs])[verbs] != 0
        found: list[Clause] = []
        if not parsed.all():
            if self._lack:
                raise MissingResourceError(f"{self._lack} Or use a parser: `--base NAME`.")
            found += ruled_clauses(batch, verbs[~parsed], self.rules.before, self.rules.after)
        for index in verbs[parsed].tolist():
            token = batch.token(index)
            shift = index - token.i
            if not is_attributive(token):
                found.append(parsed_clause(token, partial(_marked, batch, shift), shift))
        return sorted(found, key=lambda clause: clause.verb)


def _marked(batch: Batch, shift: int, token: Token, name: str) -> bool:
    return bool(batch.members(name)[token.i + shift])


def uses_of(lemma: str, tokens: Tokens, pos: str = "VERB") -> Ints:
    """The tokens that have this lemma and part of speech."""
    tagged = np.flatnonzero(tokens.has_pos(pos))
    hashes, which = np.unique(tokens.lemma[tagged], return_inverse=True)
    fits = [first_word(tokens.strings[hash_]) == lemma for hash_ in hashes.tolist()]
    return tagged.compress(np.array(fits, bool)[which])
