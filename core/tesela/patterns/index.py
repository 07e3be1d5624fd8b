"""Ask an index for a verb's patterns, a noun's types and verbs, or a concordance."""

import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate
from os import PathLike
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Self

from tesela.errors import ConfigError, unknown
from tesela.patterns.association import VERB
from tesela.patterns.database import open_database, reading, to_json
from tesela.patterns.entries import LINES, MIN_SHARE, OTHER, Entry, Line, Pattern
from tesela.patterns.groups import Filling
from tesela.patterns.piles import Pile, Sorting, piles_of
from tesela.patterns.tables import AMONG, Counts, Tables, dice_of, verb_dice

if TYPE_CHECKING:
    from tesela.patterns.decisions import Decisions

CONCORDANCE_LINES = 25
LEMMA_HINT = "Give the verb's dictionary form. Did you mean {!r}?"

_ALIKE = 80  # The least likeness in spelling, of 100, for which a verb is suggested.
_SEED = 0  # Samples are random, and the same each time.


def check_verb(verb: str, lines: int | None = None, min_share: float = 0) -> str:
    """The verb with no space around it, if a question about it makes sense."""
    if len(verb.split()) != 1:
        raise ConfigError(
            f"Give the verb as one word, not {verb!r}. "
            "Its patterns show the particles and reflexive pronouns that go with it."
        )
    if not 0 <= min_share <= 1:
        raise ConfigError("`min_share` is from 0 to 1.")
    _check_lines(lines)
    return verb.strip()


def _check_lines(lines: int | None) -> None:
    if lines is not None and lines < 0:
        raise ConfigError("`lines` cannot be negative.")


class Index:
    """An annotated corpus, open for questions. `lines=None` asks for all the lines."""

    def __init__(self, folder: str | PathLike[str] | Tables) -> None:
        """Open the folder that `build_index` wrote."""
        self._tables = (
            folder if isinstance(folder, Tables) else Tables(open_database(Path(folder)), folder)
        )
        facts = self._tables.facts
        self.lang: str = facts["conventions"]["lang"]
        self.ontology: str = facts["ontology"]
        self.texts: int = facts["texts"]
        self.words: int = facts["words"]

    def close(self) -> None:
        """Let go of the file. Entries stay whole."""
        self._tables.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def verbs(self, top: int | None = None) -> dict[str, int]:
        """The commonest verbs, with their counts."""
        return self._commonest("SELECT word, count FROM fillers WHERE role = ?", top, VERB)

    def nouns(self, top: int | None = None) -> dict[str, int]:
        """The commonest nouns and names, in lower case, with their counts."""
        return self._commonest("SELECT word, sum(count) FROM nouns GROUP BY word", top)

    def fields(self) -> list[str]:
        """The metadata fields that counts can be split by."""
        with reading(self._tables.name):
            return self._tables.fields()

    def patterns(
        self,
        verb: str,
        *,
        lines: int | None = LINES,
        min_share: float = MIN_SHARE,
        by: str | None = None,
        decisions: "Decisions | None" = None,
    ) -> Entry:
        """The patterns of a verb's lemma, each with up to `lines` lines.

        A pattern needs `min_share` of the occurrences, and a higher share makes for broader types.
        `by` is a metadata field to split the counts by. `decisions` are kept.
        """
        verb = as_lemma(check_verb(verb, lines, min_share))
        with reading(self._tables.name):
            if decisions is not None:
                entry = self._decided(verb, decisions, min_share, lines, by)
            else:
                kept = self._tables.one("SELECT sorting FROM sortings WHERE verb = ?", verb)
                usable = kept and min_share == MIN_SHARE
                sorting = Sorting.from_bytes(kept) if usable else self._tables.sort(verb, min_share)
                entry = self._entry(verb, sorting, lines, by, partial(self._tables.verb_line, verb))
            return entry if entry.count else replace(entry, hint=self._hint(verb))

    def noun(self, noun: str, *, lines: int | None = LINES, by: str | None = None) -> Entry:
        """The types that a noun's lemma or a name has, each with the verbs and slots it fills."""
        _check_lines(lines)
        noun, piles, places = as_lemma(noun), [], {}
        together: Counter[tuple[str, str]] = Counter()
        query = "SELECT type, places FROM nouns WHERE word = ? ORDER BY count DESC, type"
        with reading(self._tables.name):
            for type_, packed in self._tables.ask(query, noun):
                piles.append(pile := Pile(f"[[{type_ or '?'}]]"))
                own = sorted(json.loads(f"[{packed}]"))
                Random(_SEED).shuffle(own)
                for place in sorted(own, key=lambda place: not place[3:]):  # With a verb first.
                    text, start, _, *uses = place
                    places[text, start] = place
                    pile.texts.append(text)
                    pile.starts.append(start)
                    for role, verb, _, _ in uses:
                        pile.fill(role, verb, text)
                        together[role, verb] += 1
                roles = sorted(pile.fillers.items(), key=lambda item: (-len(item[1][0]), item[0]))
                pile.slots = [Filling(role) for role, _ in roles]
            slot = "SELECT count FROM slots WHERE role = ? AND verb = ?"
            sorting = Sorting(
                [*piles, Pile(OTHER)], dice_of(together, partial(self._tables.one, slot))
            )
            entry = self._entry(
                noun, sorting, lines, by, lambda *at: self._tables.noun_line(places[at])
            )
        return replace(entry, kind="noun")

    def concordance(
        self,
        lemma: str | None = None,
        *,
        type: str | None = None,
        verbs: bool = True,
        lines: int | None = CONCORDANCE_LINES,
    ) -> Entry:
        """A random sample of the uses of a lemma, of a type and those under it, or of both.

        A noun must have the type, and a verb an argument of it. `verbs=False` leaves verbs out.
        """
        _check_lines(lines)
        if lemma is None and type is None:
            raise ConfigError("A concordance needs a lemma, a type or both.")
        if type is not None and type not in self._tables.ancestors:
            raise ConfigError(unknown(f"{self.ontology} type", type, self._tables.ancestors))
        types = {name for name, above in self._tables.ancestors.items() if type in (name, *above)}
        lemma = None if lemma is None else as_lemma(lemma)
        with reading(self._tables.name):
            if lemma is None:
                query = f"SELECT rowid, count FROM nouns WHERE type {AMONG}"
                nouns, uses = self._tables.ask(query, to_json(sorted(types))).fetchall(), []
            else:
                rows = self._tables.ask(
                    "SELECT rowid, count, type FROM nouns WHERE word = ?", lemma
                )
                nouns = [(row, count) for row, count, own in rows if not type or own in types]
                rows = self._tables.ask(
                    "SELECT text, start, types FROM lines WHERE verb = ?", lemma
                )
                uses = [
                    (lemma, text, start)
                    for text, start, own in (rows if verbs else ())
                    if not type or not types.isdisjoint(own.split("\t"))
                ]
            count, sample = self._sample(uses, nouns, lines)
        title = " ".join(filter(None, (lemma, type and f"[[{type}]]")))
        patterns = (Pattern(title, count, 1.0, 0, (), sample),) if count else ()
        return Entry(title, self.lang, self.ontology, count, patterns, None, kind="concordance")

    def _sample(
        self, uses: Sequence[tuple[str, int, int]], nouns: list[tuple[int, int]], size: int | None
    ) -> tuple[int, tuple[Line, ...]]:
        """Draw from a verb's uses and the nouns' (row, count), reading only the rows drawn."""
        firsts = list(accumulate((count for _, count in nouns), initial=len(uses)))
        total, query = firsts[-1], "SELECT places FROM nouns WHERE rowid = ?"
        places = cache(lambda row: sorted(json.loads(f"[{self._tables.one(query, row)}]")))
        lines = []
        for drawn in Random(_SEED).sample(
            range(total), total if size is None else min(size, total)
        ):
            if drawn < len(uses):
                lines.append(self._tables.verb_line(*uses[drawn]))
            else:
                noun = bisect_right(firsts, drawn) - 1
                lines.append(self._tables.noun_line(places(nouns[noun][0])[drawn - firsts[noun]]))
        return total, tuple(lines)

    def _decided(
        self, verb: str, decisions: "Decisions", min_share: float, lines: int | None, by: str | None
    ) -> Entry:
        from tesela.patterns.decisions import Filing

        if (decisions.verb, decisions.lang) != (verb, self.lang):
            raise ConfigError(
                f"These decisions are about {decisions.verb!r} in {decisions.lang!r}, "
                f"not {verb!r} in {self.lang!r}."
            )
        found, background = self._tables.found(verb), Counts(self._tables.one)
        filing = Filing(decisions, found)
        groups = filing.groups(
            self._tables.grouper, background, min_share * len(found), self._tables.ancestors
        )
        piles = piles_of(groups, found, self._tables.ancestors, filing.is_exploitation)
        saved = [*piles[: len(filing.patterns)], piles[-1]]
        for pile, absent in zip(saved, filing.absent, strict=True):
            pile.absent = absent
        for pile, pattern in zip(piles, filing.patterns, strict=False):
            pile.implicature = pattern.implicature
        sorting = Sorting(piles, verb_dice(found, background))
        return self._entry(
            verb, sorting, lines, by, lambda *at: filing.flagged(self._tables.verb_line(verb, *at))
        )

    def _entry(
        self,
        word: str,
        sorting: Sorting,
        size: int | None,
        by: str | None,
        line_at: Callable[[int, int], Line],
    ) -> Entry:
        piles, dice = sorting
        total = sum(len(pile.texts) for pile in piles)
        values = (
            None if by is None else self._tables.values(by, (t for p in piles for t in p.texts))
        )

        def line(text: int, start: int) -> Line:
            found = line_at(text, start)
            return replace(found, value=values[text]) if values else found

        *patterns, rest = (pile.pattern(total, dice, values, size, line) for pile in piles)
        other = rest if rest.count or rest.absent else None
        head = word, self.lang, self.ontology, total
        return Entry(*head, tuple(patterns), other, by=by or "", log_dice=dice)

    def _hint(self, verb: str) -> str:
        from rapidfuzz import fuzz, process

        if self._tables.one("SELECT 1 FROM auxiliaries WHERE verb = ?", verb):
            return "It occurs only as an auxiliary or a copula, and those have no patterns."
        if lemma := self._tables.one(
            "SELECT verb FROM forms WHERE form = ? ORDER BY count DESC", verb
        ):
            return LEMMA_HINT.format(lemma)
        if self._tables.one("SELECT 1 FROM nouns WHERE word = ?", verb):
            return "It occurs as a noun: ask with --noun."
        near = process.extractOne(verb, list(self.verbs()), scorer=fuzz.ratio, score_cutoff=_ALIKE)
        return LEMMA_HINT.format(near[0]) if near else ""

    def _commonest(self, query: str, top: int | None, *values: object) -> dict[str, int]:
        with reading(self._tables.name):
            limit = -1 if top is None else max(top, 0)  # For SQLite, -1 is no limit.
            return dict(self._tables.ask(f"{query} ORDER BY 2 DESC, 1 LIMIT ?", *values, limit))


def as_lemma(word: str) -> str:
    """A word as the index has it. One in lower-case letters is so already, and needs no spaCy."""
    if word.isalpha() and word == word.casefold():
        return word
    from tesela.matching.classifier import plain

    return plain(" ".join(word.encode(errors="replace").decode().split()))
