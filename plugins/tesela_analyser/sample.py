"""Tagged sentences to learn from, as flat arrays."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
from spacy.attrs import LEMMA, MORPH, ORTH, POS  # type: ignore[import-not-found]
from spacy.morphology import Morphology  # type: ignore[import-not-found]
from spacy.tokens import Doc

from tesela.arrays import Bools, Ints, offsets, ranges
from tesela.component import batches
from tesela.keys import Memo, key
from tesela.text import clean, is_note
from tesela.tokens import Tokens
from tesela_analyser.rules import SentenceRules
from tesela_analyser.sentences import SentenceFinder, may_end_sentence

DOUBTFUL = "? "
"""The tag of a word that is context for its neighbours, and teaches nothing itself."""

_OPENING_MARKS = frozenset([*'¿¡«“"—–―-:…!?', "--", "..."])
_FEATURES = {"Definite", "Gender", "Number", "Person", "Poss", "PronType", "Reflex", "VerbForm"}


def reduce_tag(pos: str, morph: str) -> str:
    """A class for the network: the POS, and the features that chunk and verb rules ask about."""
    found = Morphology.feats_to_dict(morph)
    kept = set(_FEATURES)
    if pos in ("PRON", "DET"):
        kept.add("Case")
    if found.get("VerbForm") == "Part":
        kept.add("Tense")
    features = "|".join(f"{name}={found[name]}" for name in sorted(kept & found.keys()))
    return f"{pos if pos not in ('', 'SPACE') else 'X'} {features}"


class Names(dict[str, int]):
    """Numbers strings in the order in which they are asked for."""

    def __missing__(self, name: str) -> int:
        self[name] = number = len(self)
        return number


@dataclass(frozen=True)
class Sample:
    """Sentences without whitespace tokens. Samples that are joined must share their names."""

    strings: Names
    tags: Names
    word: Ints
    lemma: Ints
    tag: Ints
    bounds: Ints
    """Sentence `s` runs from `bounds[s]` up to `bounds[s + 1]`."""

    def __len__(self) -> int:
        return len(self.word)

    @property
    def sentences(self) -> int:
        return len(self.bounds) - 1

    @property
    def initial(self) -> Bools:
        """Which tokens open a sentence."""
        initial = np.zeros(len(self), bool)
        initial[self.bounds[:-1]] = True
        return initial

    @cached_property
    def opening(self) -> Bools:
        """Which tokens open a sentence or follow a mark after which any word has a capital."""
        after_mark = np.array([word in _OPENING_MARKS for word in self.strings])[self.word]
        opening: Bools = self.initial | np.roll(after_mark, 1)
        return opening

    def has_tag(self, *prefixes: str) -> Bools:
        """Which tokens have a tag that starts in one of these ways."""
        return np.array([tag.startswith(prefixes) for tag in self.tags])[self.tag]

    def cut(self, starts: Ints, ends: Ints) -> "Sample":
        """A sample whose sentences are these runs of tokens."""
        _, at = ranges(starts, ends)
        bounds = offsets(ends - starts)
        return Sample(self.strings, self.tags, self.word[at], self.lemma[at], self.tag[at], bounds)

    def select(self, sentences: Ints | Bools) -> "Sample":
        """A sample of these sentences."""
        return self.cut(self.bounds[:-1][sentences], self.bounds[1:][sentences])

    def __add__(self, other: "Sample") -> "Sample":
        return replace(
            self,
            word=np.append(self.word, other.word),
            lemma=np.append(self.lemma, other.lemma),
            tag=np.append(self.tag, other.tag),
            bounds=np.append(self.bounds, other.bounds[1:] + len(self)),
        )

    def without(self, sentences: Collection[str]) -> "Sample":
        """The sample less these sentences, however they are tokenised or punctuated."""
        if not sentences:
            return self
        banned, strings, words = set(map(key, sentences)), list(self.strings), self.word.tolist()
        texts = (
            " ".join([strings[word] for word in words[start:end]])
            for start, end in pairwise(self.bounds.tolist())
        )
        return self.select(np.array([key(text) not in banned for text in texts], bool))

    def lemma_counts(self) -> Counter[tuple[str, str, str]]:
        """How often each (word, POS, lemma) occurs."""
        strings, tags = list(self.strings), list(self.tags)
        shape = len(strings), len(tags), len(strings)
        triples = np.ravel_multi_index((self.word, self.tag, self.lemma), shape)
        distinct, counts = np.unique(triples, return_counts=True)
        found: Counter[tuple[str, str, str]] = Counter()
        columns = (column.tolist() for column in (*np.unravel_index(distinct, shape), counts))
        for word, tag, lemma, count in zip(*columns, strict=True):
            pos = tags[tag].split(" ")[0]
            # Some treebanks give all punctuation one placeholder for a lemma.
            found[strings[word], pos, strings[word if pos == "PUNCT" else lemma]] += count
        return found

    def openers(self) -> list[str]:
        """The words that are capitalised only when they open a sentence."""
        size = len(self.strings)
        counts, initial = (
            np.bincount(w, minlength=size) for w in (self.word, self.word[self.initial])
        )
        return sorted(
            word
            for word, number in self.strings.items()
            if initial[number] > 0.6 * counts[number]
            and word[:1].isupper()
            and word.lower() in self.strings
            and counts[self.strings[word.lower()]] >= counts[number] - initial[number]
        )


class Reader:
    """Turns tagged Docs into samples that share their names."""

    def __init__(self, rules: SentenceRules, openers: Collection[str]) -> None:
        self._strings, self._tags = Names(), Names()
        self._find_sentences = SentenceFinder(rules, openers)
        self._words = Memo(self._describe, [("name", "<i8"), ("blank", "?"), ("terminal", "?")])

    def _describe(self, text: str) -> bytes:
        word = " ".join(clean(text).split())
        flags = bytes([not word or is_note(word), bool(word) and may_end_sentence(word)])
        return self._strings[word].to_bytes(8, "little") + flags

    def read(self, docs: Iterable[Doc], *, keep_sentences: bool = False) -> Sample:
        """Unless told to keep the Docs' sentences, find them as the analyser will."""
        parts = [np.zeros((4, 0), np.int64)]
        for batch in batches(filter(len, docs)):
            tokens = Tokens(batch)
            table = np.concatenate([doc.to_array([ORTH, LEMMA, POS, MORPH]) for doc in batch]).T
            words, lemmas = (self._words(column, tokens.strings) for column in table[:2])
            starts = tokens.sent_start
            if not keep_sentences:
                starts = self._find_sentences(tokens, words["blank"], words["terminal"])
            _, first, pair = np.unique(table[2] + table[3], return_index=True, return_inverse=True)
            examples = (batch[tokens.doc[at]][at - tokens.bounds[tokens.doc[at]]] for at in first)
            tags = np.array([self._tags[reduce_tag(t.pos_, str(t.morph))] for t in examples])
            printed = ~words["blank"]
            opens = np.diff(np.cumsum(starts)[printed], prepend=-1) != 0
            columns = words["name"][printed], lemmas["name"][printed], tags[pair][printed], opens
            parts.append(np.array(columns))
        word, lemma, tag, opens = np.concatenate(parts, axis=1)
        bounds = np.append(np.flatnonzero(opens), len(word))
        return Sample(self._strings, self._tags, word, lemma, tag, bounds)
