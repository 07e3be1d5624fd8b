"""The `tesela_analyser` component."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, starmap
from typing import Any, cast

import numpy as np
from spacy.attrs import LEMMA, MORPH, POS, SENT_START  # type: ignore[import-not-found]
from spacy.parts_of_speech import IDS as POS_IDS  # type: ignore[import-not-found]
from spacy.scorer import Scorer
from spacy.strings import StringStore
from spacy.tokens import Doc
from spacy.training import Example

from tesela.arrays import Bools, Ints, Keys, changes
from tesela.component import PART_TOKENS, Component
from tesela.errors import MissingResourceError
from tesela.text.layout import read_numbering
from tesela.tokens import Tokens
from tesela_analyser.lemmas import forms_of
from tesela_analyser.lemmatiser import Lemmatiser
from tesela_analyser.model import GIVEN_TAGS, Model
from tesela_analyser.rules import SentenceRules
from tesela_analyser.sentences import SentenceFinder
from tesela_analyser.settings import AnalyserSettings

_ATTRIBUTES = [SENT_START, POS, MORPH, LEMMA]
_NO_START = np.uint64(2**64 - 1)  # spaCy's -1.


class Analyser(Component[AnalyserSettings]):
    """Sets sentence starts, parts of speech, morphology and lemmas where a Doc has none."""

    @cached_property
    def tagger(self) -> Model:
        """What was learned of the language."""
        return self.resource("analyser", Model.load)

    @cached_property
    def _find_sentences(self) -> SentenceFinder:
        try:
            rules = self.rule_set("sentences")
        except MissingResourceError:
            rules = SentenceRules()  # The tokenizer knows the commonest abbreviations.
        return SentenceFinder(rules, self.tagger.openers, read_numbering(self.lang, self.rule_set))

    @cached_property
    def _tags(self) -> tuple[Keys, Keys]:
        """spaCy's ids for the POS and the morphology of each class, and of the `GIVEN_TAGS`."""
        tags = [tag.split(" ") for tag in (*self.tagger.tags, *GIVEN_TAGS)]
        return (
            np.array([POS_IDS[pos] for pos, _ in tags], np.uint64),
            np.array([self.vocab.morphology.add(morph) for _, morph in tags], np.uint64),
        )

    @cached_property
    def _lemmas(self) -> Lemmatiser:
        return Lemmatiser(self.tagger, self.vocab)

    def prepare(self) -> None:
        _ = self._find_sentences, self._tags

    def predict(self, docs: Sequence[Doc]) -> Keys:
        """A row for each token: its sentence start, POS, morphology and lemma."""
        tokens = Tokens(docs)
        if not len(tokens):
            return np.zeros((0, len(_ATTRIBUTES)), np.uint64)
        table = np.concatenate([doc.to_array(_ATTRIBUTES) for doc in docs if len(doc)]).T.copy()
        if self.settings.overwrite:
            table[1:] = 0
            table[0, ~np.array([doc.has_annotation("DEP") for doc in docs])[tokens.doc]] = 0
        starts, (words, word) = table[0], self.tagger.words.look_up(tokens.orth, tokens.strings)
        if not starts.all():
            found = self._find_sentences(tokens, words["blank"][word], words["terminal"][word])
            np.copyto(starts, np.where(found, np.uint64(1), _NO_START), where=starts == 0)
        opens = starts == 1
        opens[tokens.bounds[tokens.bounds < len(tokens)]] = True
        for block in _blocks(opens):
            pos, morph, lemma = table[1:, block]
            if not (pos.all() and morph.all()):
                tag = self._tag(words, word[block], opens[block])
                tag_pos, tag_morph = (column[tag] for column in self._tags)
                np.copyto(pos, tag_pos, where=pos == 0)
                # Features that go with another part of speech would contradict the Doc's own.
                tag_morph[pos != tag_pos] = self._tags[1][-1]
                np.copyto(morph, tag_morph, where=morph == 0)
            if not lemma.all():
                found_lemmas = self._lemmas(tokens.orth[block], pos, tokens.strings)
                np.copyto(lemma, found_lemmas, where=lemma == 0)
        return cast(Keys, table.T)

    def set_annotations(self, docs: Sequence[Doc], predictions: Keys) -> None:
        start = 0
        for doc in docs:
            rows, start = predictions[start : start + len(doc)], start + len(doc)
            if doc.vocab is not self.vocab:
                self._share_strings(doc, rows)
            if len(doc):
                doc.from_array(_ATTRIBUTES, rows)  # type: ignore[arg-type]

    def score(self, examples: Iterable[Example], **options: Any) -> dict[str, Any]:
        """Accuracy of POS and lemmas, and the F-score of sentences, for `nlp.evaluate`."""
        examples = list(examples)
        return {
            **Scorer.score_token_attr(examples, "pos"),
            **Scorer.score_token_attr(examples, "lemma"),
            **Scorer.score_spans(
                examples, "sents", has_annotation=lambda doc: doc.has_annotation("SENT_START")
            ),
        }

    def verb_forms(self, lemma: str) -> set[str]:
        """Every word, in lower case, that the analyser could take for a form of this verb."""
        return {w for pos in ("VERB", "AUX") for w in forms_of(self.tagger.lemma_rules, lemma, pos)}

    def _tag(self, words: Any, word: Ints, starts: Bools) -> Ints:
        """Each token's class. The network sees no whitespace or note, so neither changes a tag."""
        given, printed = words["given"][word], np.flatnonzero(~words["blank"][word])
        tag = np.zeros(len(word), np.int64)
        if len(printed):
            tag[printed] = self.tagger.tag(words, word[printed], changes(starts.cumsum()[printed]))
        return np.where(given < 0, given, tag)

    def _share_strings(self, doc: Doc, rows: Keys) -> None:
        """A Doc that was made with another vocabulary must be told the new strings."""
        ours: StringStore = self.vocab.strings
        for key in np.unique(rows[:, 2:]).tolist():
            if key not in doc.vocab.strings:
                doc.vocab.strings.add(ours[key])


def _blocks(opens: Bools) -> Iterator[slice]:
    """Whole sentences, about a batch's worth at a time, so that a book takes little memory."""
    firsts = opens.nonzero()[0]
    edges = firsts[changes(firsts // PART_TOKENS)].tolist()
    return starmap(slice, pairwise([*edges, len(opens)]))
