"""Apply a language's `lessons`: correct the teacher, and make up the sentences that print lacks."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from random import Random

import numpy as np

from tesela.arrays import offsets
from tesela_analyser.clauses import NOUN_PHRASE, letters_of
from tesela_analyser.conjugation import Form, Verbs
from tesela_analyser.rules import Lessons
from tesela_analyser.sample import Sample

_SLOT_RUNS = {
    "$phrase": re.compile("da?na?(?![np])"),
    "$compound": re.compile("(?<![anp])(?:a?n|pp?|a)nn?(?![np])"),
    "$noun": re.compile("(?<=d)n(?![np])"),
    "$name": re.compile("(?<!p)pp?(?!p)"),
    "$clause": re.compile("(?<=[.])[dr][^.,]{1,8}[nb](?=[.])"),
}
"""What fills each slot, as a pattern of `letters_of`."""
_PREDICATE = re.compile(f"[vi](b?{NOUN_PHRASE}(o{NOUN_PHRASE})?|b?o{NOUN_PHRASE})(?![np])")
_NEW_VERB = 0.75  # The share of predicates with an object whose verb is swapped for any other.
_FLATTENING = 0.4  # Verbs are drawn by this power of their counts, so that rare ones show.
_NOMINAL_WEIGHT = 3  # A form that is also a noun has the most to teach.
_TAUGHT_WEIGHT = 10**6
_VERBAL = ("VERB ", "AUX ")

Word = tuple[str, str]
"""A word and its tag."""


class Tutor:
    """Knows the lessons, and the verbs and the usual tags of a sample."""

    def __init__(self, lessons: Lessons, sample: Sample, capitalised_nouns: bool = False) -> None:
        self._lessons, self._sample = lessons, sample
        self._own_capital = "pn" if capitalised_nouns else "p"  # As `letters_of` writes tags.
        self._strings, self._tags = list(sample.strings), list(sample.tags)
        infinitive = np.array(["VerbForm=Inf" in tag for tag in self._tags])[sample.tag]
        counts = np.bincount(sample.word[infinitive], minlength=len(self._strings)).tolist()
        totals = np.bincount(sample.word, minlength=len(self._strings)).tolist()
        seen = {word: n for word, n in zip(self._strings, totals, strict=True) if n}
        infinitives = {
            word: count
            for word, count in zip(self._strings, counts, strict=True)
            # A teacher's slips are few among tokens, but many among distinct words.
            if count > max(1, 0.05 * seen.get(word, 0)) and word.isalpha() and word.islower()
        }
        self.verbs = Verbs(lessons.conjugation, infinitives, seen)
        self._listed = {
            word: tag if " " in tag else f"{tag} "
            for tag, words in lessons.words.items()
            for word in words
        }

    def correct(self, sample: Sample) -> Sample:
        """The sample with the listed words retagged, and the verbs that the teacher missed."""
        telling = tuple(self._lessons.conjugation.telling)
        inside = np.bincount(sample.word[~sample.opening], minlength=len(sample.strings))
        always, at_opening = np.full((2, len(sample.strings)), -1)
        for word, number in sample.strings.items():
            lower = word.lower()
            if lower in self._listed:
                # In mid-sentence, a capital may make a name of any word.
                table = always if word == lower else at_opening
                table[number] = sample.tags[self._listed[lower]]
            elif lower in self._forms:
                tag = sample.tags[self.verbs.tag(self._forms[lower][0])]
                if lower.endswith(telling) and word == lower:
                    always[number] = tag
                elif not inside[number] and all(
                    usual.startswith(_VERBAL) for usual in self._usual_tags.get(lower, ())[:2]
                ):
                    at_opening[number] = tag
        listed = np.array([word.lower() in self._listed for word in sample.strings])[sample.word]
        tag = np.maximum(always[sample.word], np.where(sample.opening, at_opening[sample.word], -1))
        tag[~listed & sample.has_tag(*_VERBAL)] = -1
        lemma = np.where((tag >= 0) & ~listed, sample.strings[""], sample.lemma)
        return replace(sample, tag=np.where(tag < 0, sample.tag, tag), lemma=lemma)

    def lemmas(self, taught: Counter[tuple[str, str, str]]) -> Counter[tuple[str, str, str]]:
        """Counts that outweigh a teacher's lemma for a verb's form, unless it is a possible one."""
        counts: Counter[tuple[str, str, str]] = Counter()
        for word, forms in self._forms.items():
            lemma = max((form.lemma for form in forms), key=lambda m: taught[word, "VERB", m])
            own = self.verbs.counts[lemma.partition(" ")[0]]
            # A rare verb's form may be a common irregular one's, which the teacher knows.
            usual = self._usual_verb.get(word)
            if usual is None or usual == lemma or self.verbs.counts[usual] < own:
                counts[word, "VERB", lemma] = _TAUGHT_WEIGHT
                if self._usual_pos(word) == "AUX" or lemma in self._lessons.conjugation.irregular:
                    counts[word, "AUX", lemma] = _TAUGHT_WEIGHT
        return counts

    def sentences(self, count: int, random: Random) -> Sample:
        """This many sentences from the lessons' patterns."""
        sample, patterns = self._sample, self._lessons.sentences
        made = []
        for pattern in random.choices(patterns, k=count) if patterns else ():
            words = [word for item in pattern.split() for word in self._fill(item, random)]
            first = next((at for at, (text, _) in enumerate(words) if text.isalpha()), None)
            if first is not None:
                text, name = words[first]
                words[first] = text[0].upper() + text[1:], name
                made.append([(sample.strings[text], sample.tags[name]) for text, name in words])
        word, tag = np.array([w for pairs in made for w in pairs], np.int64).reshape(-1, 2).T
        lemma, bounds = np.full(len(word), sample.strings[""]), offsets(list(map(len, made)))
        return replace(sample, word=word, tag=tag, lemma=lemma, bounds=bounds)

    def _fill(self, item: str, random: Random) -> list[Word]:
        choice = random.choice(item.split("|"))
        if "_" in choice:
            return [word for part in choice.split("_") for word in self._fill(part, random)]
        if choice in _SLOT_RUNS:
            runs = self._runs[choice]
            return self._copy(*random.choice(runs)) if runs else []
        if choice[1:] in self._lessons.words:
            return [self._word(random.choice(self._lessons.words[choice[1:]]))]
        if choice.startswith("$"):
            return self._predicate(choice[1:].removesuffix("+"), choice.endswith("+"), random)
        word, _, pos = choice.partition("/")
        return [self._word(word, pos)] if word else []

    def _predicate(self, slot: str, complete: bool, random: Random) -> list[Word]:
        """A verb in this slot, and if `complete`, what follows some verb of the sample."""
        forms, weights = self._by_slot.get(slot, ([], []))
        if not forms:
            return []
        form, rest = random.choices(forms, cum_weights=weights)[0], []
        if complete and self._predicates:
            start, end, has_object = random.choice(self._predicates)
            rest = self._copy(start + 1, end)
            if not has_object or random.random() > _NEW_VERB:
                own = self.verbs.forms.get(self._strings[self._sample.lemma[start]], ())
                form = next((other for other in own if other.slot == slot), form)
        return [(form.word, self.verbs.tag(form)), *rest]

    def _word(self, word: str, pos: str = "") -> Word:
        """A word with its listed tag, or else its commonest, or its commonest of this POS."""
        seen = (tag for tag in self._usual_tags.get(word, ()) if tag.startswith(pos))
        return word, (not pos and self._listed.get(word)) or next(seen, f"{pos or 'X'} ")

    def _copy(self, start: int, end: int) -> list[Word]:
        sample = self._sample
        words = [self._strings[word] for word in sample.word[start:end]]
        keeps_capital = self._letters[start] in self._own_capital or len(words[0]) == 1
        if sample.opening[start] and not keeps_capital:
            words[0] = words[0].lower()
        return list(zip(words, (self._tags[tag] for tag in sample.tag[start:end]), strict=True))

    def _usual_pos(self, word: str) -> str | None:
        return self._usual_tags[word][0].partition(" ")[0] if word in self._usual_tags else None

    @cached_property
    def _usual_tags(self) -> dict[str, list[str]]:
        """Each word's tags, the commonest first."""
        sample, names = self._sample, self._tags
        pairs, counts = np.unique(sample.word * len(names) + sample.tag, return_counts=True)
        tags = defaultdict(list)
        for pair in pairs[np.argsort(-counts, kind="stable")].tolist():
            tags[self._strings[pair // len(names)]].append(names[pair % len(names)])
        return dict(tags)

    @cached_property
    def _usual_verb(self) -> dict[str, str]:
        """The lemma that the teacher gives each verb most often."""
        counts = self._sample.lemma_counts().most_common()[::-1]
        return {word: lemma for (word, pos, lemma), _ in counts if pos in ("VERB", "AUX")}

    @cached_property
    def _forms(self) -> dict[str, list[Form]]:
        """The readings of each word that is a verb's form, those of the commonest verb first."""
        readings = defaultdict(list)
        for forms in self.verbs.forms.values():
            for form in forms:
                readings[form.word].append(form)
        return dict(readings)

    @cached_property
    def _by_slot(self) -> dict[str, tuple[list[Form], list[float]]]:
        """The forms that may fill each slot, and their cumulative weights."""
        slots: dict[str, tuple[list[Form], list[float]]] = defaultdict(lambda: ([], []))
        for verb, forms in self.verbs.forms.items():
            rank: Counter[str] = Counter()
            for form in forms:
                rank[form.slot] += 1
                pos = self._usual_pos(form.word)
                if pos in (None, "VERB", "NOUN", "ADJ", "PROPN") and form.word not in self._listed:
                    weight = self.verbs.counts[verb] ** _FLATTENING
                    weight *= _NOMINAL_WEIGHT if pos == "NOUN" else 1
                    weight /= 1 if form.slot.endswith("=") else rank[form.slot]
                    chosen, weights = slots[form.slot]
                    chosen.append(form)
                    weights.append(weight + (weights[-1] if weights else 0))
        return dict(slots)

    @cached_property
    def _letters(self) -> str:
        return letters_of(self._sample)

    @cached_property
    def _runs(self) -> dict[str, list[tuple[int, int]]]:
        return {
            slot: [match.span() for match in pattern.finditer(self._letters)]
            for slot, pattern in _SLOT_RUNS.items()
        }

    @cached_property
    def _predicates(self) -> list[tuple[int, int, bool]]:
        """Where each verb and its complements start and end, and whether a determiner follows."""
        return [(*m.span(), m[1][0] == "d") for m in _PREDICATE.finditer(self._letters)]
