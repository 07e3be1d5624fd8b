"""The `analyser` resource: a tagger's network, its lemma rules and the usual opening words."""

import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Ints, Keys
from tesela.keys import Memo, is_latin_word
from tesela.stores import Store, write_store
from tesela.text import clean, is_address, is_note
from tesela_analyser.features import CONTEXTS, FLAGS, Features, contexts, flags, lacks
from tesela_analyser.lemmas import Rules
from tesela_analyser.letters import Letters, Spellings
from tesela_analyser.network import WEIGHT_SCALE, Network, Vectors
from tesela_analyser.sentences import may_end_sentence
from tesela_analyser.wordlists import WordLists

FORMAT = 2
"""Format 1 has no word lists, and no embeddings for the features that they give."""

GIVEN_TAGS = ("X ", "PUNCT ", "SPACE ")
"""The tags of an address, a note and whitespace, which no context changes."""
_ADDRESS, _NOTE, _SPACE = range(-len(GIVEN_TAGS), 0)

_FLAGS = ("blank", "terminal", *FLAGS)
_TRAITS = [("given", "i1"), *((flag, "?") for flag in _FLAGS)]
"""`given` counts from the end of `GIVEN_TAGS`, or is 0. The network does not see a `blank` word."""
_pack_traits = struct.Struct(f"<b{len(_FLAGS)}?").pack
_SHORTEST_PART = 3
_CLOSED_CLASSES = ("PRON", "DET", "ADP", "CCONJ", "SCONJ", "PART", "PUNCT")


@dataclass(frozen=True, eq=False)
class Model:
    """All that the analyser has learned of a language."""

    network: Network
    features: Sequence[str]
    """The feature behind each row of the embeddings."""
    tags: list[str]
    """Each of the network's classes, as a part of speech, a space and morphological features."""
    lemma_rules: Rules
    openers: list[str]
    """The words that are capitalised only when they open a sentence."""
    verbs: list[str]
    """The words that are nearly always finite verbs."""
    lists: WordLists

    @cached_property
    def words(self) -> Memo:
        """Gives each word's `vector`, its `_TRAITS`, and whether it is `new` to the tagger."""
        verbs, lists = frozenset(self.verbs), self.lists
        width = self.network.embeddings.shape[1]
        record = np.dtype([("vector", "<i2", width), ("new", "?"), *_TRAITS], align=True)

        def traits(word: str) -> bytes:
            given, terminal = 0, False
            if not word.isalpha():
                if not word.strip() or is_note(word):
                    given = _NOTE if word.strip() else _SPACE
                    return _pack_traits(given, True, False, *[False] * len(FLAGS))
                given, terminal = _ADDRESS * is_address(word), may_end_sentence(word)
            return _pack_traits(given, False, terminal, *flags(word, verbs))

        def describe(texts: list[str]) -> NDArray[Any]:
            spelt = [text if is_latin_word(text) else self.spelling(text) for text in texts]
            words, rows = np.empty(len(spelt), record), self._rows(Features(spelt, lists).hashes())
            words[["given", *_FLAGS]] = np.frombuffer(b"".join(map(traits, spelt)), _TRAITS)
            words["vector"] = self.network.embed(rows.T)
            words["new"] = (rows[0] == 0) & (words["lower"] | words["capitalised"])
            return words

        return Memo(describe, record, together=True)

    def spelling(self, text: str) -> str:
        """A token's clean form. A compound that a line's end broke keeps its hyphen."""
        word = clean(text)
        if "\n" in text and not self._knows(word):
            compound = clean(text, hyphen="-")
            parts = compound.split("-")
            if self._knows(compound) or all(
                len(part) >= _SHORTEST_PART and self._knows(part) for part in parts
            ):
                return compound
        return word

    def tag(self, words: NDArray[Any], word: Ints, sentence_start: Bools) -> Ints:
        """The class of each token, where `words[word[i]]` is token `i`'s record."""
        capitalised = words["capitalised"][word]
        cased = ~lacks(capitalised & ~sentence_start, sentence_start)
        # A writer who uses capitals gives a name one; only a particle may precede it without.
        no_name = cased & words["lower"][word]
        no_name[:-1] &= ~capitalised[1:] | sentence_start[1:]
        inside = contexts(words, word, sentence_start)
        context = inside[:, 0] + 2 * inside[:, 1]
        new = words["new"][word]  # The closed classes have no new words.
        names, closed = self._is["PROPN"], self._is["closed"]
        tags, seconds = np.zeros((2, len(word)), np.int64)
        scored = self.network.scores(words["vector"], word, sentence_start, self._contexts, context)
        for block, scores in scored:
            best = scores.argmax(axis=1)
            wrong = np.flatnonzero((no_name[block] & names[best]) | (new[block] & closed[best]))
            if len(wrong):
                barred = np.outer(no_name[block][wrong], names) | np.outer(
                    new[block][wrong], closed
                )
                best[wrong] = np.where(barred, -np.inf, scores[wrong]).argmax(axis=1)
            tags[block] = best
            adjectives = np.flatnonzero(self._is["ADJ"][best])
            others = np.where(self._is["ADJ"], -np.inf, scores[adjectives])
            seconds[block][adjectives] = others.argmax(axis=1)
        self._restore_verbs(tags, seconds, sentence_start)
        return tags

    def _restore_verbs(self, tags: Ints, seconds: Ints, sentence_start: Bools) -> None:
        """In a sentence with no verb, an adjective between a noun and a determiner is the verb,
        if that was the second choice for it."""
        is_, inside = self._is, ~sentence_start
        between = is_["NOUN"][tags[:-2]] & is_["ADJ"][tags[1:-1]] & is_["DET"][tags[2:]]
        if len(at := np.flatnonzero(between & inside[1:-1] & inside[2:]) + 1):
            sentence = sentence_start.cumsum()
            verbs = np.bincount(sentence, (is_["VERB"] | is_["AUX"])[tags])
            at = at[is_["VERB"][seconds[at]] & (verbs[sentence[at]] == 0)]
            tags[at] = seconds[at]

    def _knows(self, word: str) -> bool:
        return bool(self._rows(Features([word], self.lists).hashes())[0, 0])

    def _rows(self, features: Keys) -> NDArray[np.int32]:
        """The embedding row of each feature's hash."""
        return np.maximum(self._features.find(features), 0)

    @cached_property
    def _features(self) -> Spellings:
        return Spellings(self.features)

    @cached_property
    def _contexts(self) -> Vectors:
        """The vectors of no context, the first, the second, and both."""
        rows, letters = np.zeros((4, 2), np.int32), Letters.of(CONTEXTS)
        rows[[1, 3], 0], rows[[2, 3], 1] = self._rows(letters.hashes(letters.start, letters.end))
        return self.network.embed(rows)

    @cached_property
    def _is(self) -> dict[str, Bools]:
        """Which classes are of each part of speech, and which are `closed`."""
        pos = np.array([tag.partition(" ")[0] for tag in self.tags])
        parts = {name: pos == name for name in ("ADJ", "AUX", "DET", "NOUN", "PROPN", "VERB")}
        return parts | {"closed": np.isin(pos, _CLOSED_CLASSES)}

    def save(self, path: Path) -> None:
        """Write the model as a store."""
        rules = self.lemma_rules
        contents = {
            "embeddings": self.network.embeddings,
            "features": _joined(self.features),
            "lemma_keys": _joined(f"{pos} {ending}" for pos in rules for ending in rules[pos]),
            "lemma_edits": _joined(edit for pos in rules for edit in rules[pos].values()),
            "openers": _joined(self.openers),
            "verbs": _joined(self.verbs),
            "nouns": _joined(self.lists.nouns),
            "stems": _joined(self.lists.stems),
        }
        for layer, weights in enumerate(self.network.weights):
            both = np.vstack([weights, self.network.biases[layer]])
            contents[f"layer{layer}"] = np.rint(both * WEIGHT_SCALE).astype(np.int32)
        meta = {"tags": self.tags, "layers": len(self.network.weights)}
        write_store(path, "analyser", FORMAT, contents, meta)

    @classmethod
    def load(cls, path: Path) -> "Model":
        """Open a store that `save` wrote."""
        store = Store(path, "analyser", FORMAT)
        layers = [
            store[f"layer{layer}"].astype(np.float32) / np.float32(WEIGHT_SCALE)
            for layer in range(store.meta["layers"])
        ]
        rules: Rules = {}
        for key, edit in zip(
            _split(store["lemma_keys"]), _split(store["lemma_edits"]), strict=True
        ):
            pos, _, ending = key.partition(" ")
            rules.setdefault(pos, {})[ending] = edit
        return cls(
            Network(store["embeddings"], [w[:-1] for w in layers], [w[-1] for w in layers]),
            Letters.of_lines(store["features"]),
            store.meta["tags"],
            rules,
            _split(store["openers"]),
            _split(store["verbs"]),
            WordLists(
                *(Letters.of_lines(store[name]) for name in ("nouns", "stems") if name in store)
            ),
        )


def _joined(lines: Iterable[str]) -> NDArray[np.generic]:
    """Strings that are always read whole: one `split` is far quicker than a string table."""
    return np.frombuffer("".join(f"{line}\n" for line in lines).encode(), np.uint8)


def _split(text: NDArray[np.uint8]) -> list[str]:
    return text.tobytes().decode().split("\n")[:-1]
