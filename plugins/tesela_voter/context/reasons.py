"""Say which words spoke for a sense."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from operator import itemgetter

import numpy as np

from tesela.arrays import Bools, Floats, Ints
from tesela.mentions import Mentions
from tesela.senses.vectors import WordVectors
from tesela_voter.context.clues import COLLOCATIONS, REACHES, SLOTS, WINDOW, Clues, Scene
from tesela_voter.context.profiles import Profiles
from tesela_voter.features import surroundings

WORDS_SHOWN = 4
LEAST_LIKENESS = 0.25
_FRAME = [SLOTS.index(slot) for slot in ("verb_before", "previous_word", "next_word")]


@dataclass(frozen=True)
class Reasons:
    """`scene`, `clues` and `paged` have a row for each of the mentions in `nouns`."""

    mentions: Mentions
    nouns: Ints
    scene: Scene
    clues: Clues
    paged: Bools
    profiles: Profiles
    vectors: WordVectors

    def __call__(self, noun: int, concept: int) -> str:
        """A sense's cues and the words on its subject; failing those, its frame."""
        listed = self.clues.concept[noun].tolist()
        if listed[0] == concept and self.paged[noun]:
            return "the dictionary lacks the noun, and this is the sense of its page"
        if listed[0] == concept and listed[1] < 0:
            return "it is the noun's only sense"
        if concept in listed and (telling := self._telling(noun, listed.index(concept))):
            return f"it goes with {', '.join(telling[:WORDS_SHOWN])}"
        beside = ", ".join(self._quoted(self.scene.slots[noun, _FRAME].tolist()))
        grounds = "how common it is" if concept in listed else "what such a noun is likely to be"
        return f"{grounds}, beside {beside}" if beside else grounds

    def _telling(self, noun: int, sense: int) -> list[str]:
        window, sentence, ids, lengths = self._words
        row = self._rows.item(noun, sense)
        cues, near = self._cues.get((noun, row), ()), window[noun].tolist()
        subject = self.profiles.padded[1][row].astype(np.float32)
        products = self.vectors.table.take(ids[noun], axis=0) @ subject / lengths[noun]
        least = max(LEAST_LIKENESS * float(subject @ subject) ** 0.5, 1e-6)
        fits = zip(products.tolist(), sentence[noun].tolist(), strict=True)
        alike = sorted((fit for fit in fits if fit[0] >= least), key=itemgetter(0), reverse=True)
        places = [near[cue] for cue in cues if cue < 2 * WINDOW] + [place for _, place in alike]
        phrases = (
            surroundings(self.mentions).describe(COLLOCATIONS[cue - 2 * WINDOW], self.nouns[noun])
            for cue in cues
            if cue >= 2 * WINDOW
        )
        return self._quoted(places) or [*filter(None, phrases)]

    def _quoted(self, places: list[int]) -> list[str]:
        tokens = self.mentions.tokens
        words = dict.fromkeys(tokens.orth.item(place) for place in places if place >= 0)
        return [f"“{tokens.strings[word]}”" for word in islice(words, WORDS_SHOWN)]

    @cached_property
    def _rows(self) -> Ints:
        return self.profiles.rows(self.clues.headword[:, None], self.clues.concept)

    @cached_property
    def _cues(self) -> dict[tuple[int, int], list[int]]:
        """The columns of the cues, the strongest first, by noun and by the sense's row."""
        noun, column, favoured, odds = self.profiles.cues_in(self.clues)
        cues: dict[tuple[int, int], list[int]] = {}
        table = np.array([noun, favoured, column]).T[np.argsort(-odds, kind="stable")]
        for own, row, cue in table.tolist():
            cues.setdefault((own, row), []).append(cue)
        return cues

    @cached_property
    def _words(self) -> tuple[Ints, Ints, Ints, Floats]:
        """Each noun's window; and its sentence's words, their vectors' rows and those lengths."""
        sentence = self.scene.window(REACHES[1])
        ids = np.append(self.vectors.ids(self.mentions.tokens), -1)[sentence]
        rows, which = np.unique(ids.ravel(), return_inverse=True)
        lengths = np.linalg.norm(self.vectors.table[rows].astype(np.float32), axis=1).clip(1)
        return self.scene.window(), sentence, ids, lengths[which].reshape(ids.shape)
