"""Lemmas by edit rules, each chosen by a word's part of speech and its longest known ending."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache

from tesela.keys import strip_accents
from tesela.matching import first_word

_LONGEST_ENDING = 7
_CONTEXT = 3
_USUAL_FROM = 2
_WHOLE = "^"
_LOWER, _AS_WRITTEN = "l", "="
_COPY = "l0 "
_STUMP, _VOWELS = 2, frozenset("aeiouy")

Rules = dict[str, dict[str, str]]
"""By POS, and `ENDING` or `^WORD`, an edit: a case, how many letters to cut, and what to add."""


def lemmatise(rules: Rules, word: str, pos: str) -> str:
    """The lemma of a clean word."""
    if pos == "PROPN":
        return word
    edits, plain = rules.get(pos, {}), word.lower().replace("’", "'")
    lemma = _edited(word, edits.get(_WHOLE + plain) or _by_ending(edits, plain))
    # The rule for `putting` must not make `s` of `sting`.
    stump = len(lemma) <= _STUMP < len(plain) - 2 and lemma.isascii() and plain.startswith(lemma)
    return plain if stump and not _VOWELS.intersection(lemma) else lemma


def other_lemmas(rules: Rules, word: str, pos: str) -> list[str]:
    """A clean word by the rules for its ever shorter endings, then by its own with less cut."""
    edits, plain = rules.get(pos, {}), word.lower().replace("’", "'")
    endings = (plain[-size:] for size in range(min(len(plain) - 1, _LONGEST_ENDING), 0, -1))
    wider, own = filter(None, map(edits.get, endings)), _by_ending(edits, plain)
    gentler = (f"{own[0]}{cut} " for cut in reversed(range(_cut(own))))
    return [_edited(word, edit) for edit in (*wider, *gentler)]


def _edited(word: str, edit: str) -> str:
    if edit == _COPY:
        return word.lower()
    return _apply(edit, word.lower() if edit[0] == _LOWER else word[:1].upper() + word[1:])


def forms_of(rules: Rules, lemma: str, pos: str) -> set[str]:
    """Every word whose lemma this is, or starts, found by undoing each edit that could give it."""
    words = {lemma}
    for ending, edit in rules.get(pos, {}).items():
        added = edit.partition(" ")[2].partition(" ")[0].lower()
        if lemma.endswith(added):
            words.add(lemma.removesuffix(added) + ending[len(ending) - _cut(edit) :])
    return {word for word in words if word and first_word(lemmatise(rules, word, pos)) == lemma}


def _apply(edit: str, word: str) -> str:
    kept, ending = _parts(edit)
    return word[kept] + ending or word


@cache
def _parts(edit: str) -> tuple[slice, str]:
    return slice(-_cut(edit) or None), edit.partition(" ")[2]


def _cut(edit: str) -> int:
    return int(edit[1:].partition(" ")[0])


def _by_ending(edits: dict[str, str], word: str) -> str:
    ending = word[1:][-_LONGEST_ENDING:]
    while ending and ending not in edits:
        ending = ending[1:]
    return edits.get(ending, _COPY)


def _edit(word: str, lemma: str) -> str:
    lower = word.lower()
    case = _LOWER if lemma == lemma.lower() else _AS_WRITTEN
    pairs = enumerate(zip(lower, lemma.lower(), strict=False))
    kept = next((at for at, (a, b) in pairs if a != b), min(len(lower), len(lemma)))
    return f"{case}{len(lower) - kept} {lemma[kept:]}"


def learn_rules(counts: Mapping[tuple[str, str, str], int]) -> Rules:
    """The fewest rules that give each (word, POS) its commonest lemma in these counts."""
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (word, pos, lemma), count in counts.items():
        if pos != "PROPN" and lemma:
            # A capital may be the sentence's and not the word's, and it misleads teachers.
            weight = count * (10 if word.islower() else 1)
            seen[pos, word.lower().replace("’", "'")][_edit(word, lemma)] += weight
    edits = {key: _commonest(found) for key, found in seen.items()}
    edits |= _corrections(edits)
    rules: Rules = {pos: {} for pos, _ in edits}
    for size in range(_LONGEST_ENDING + 1):
        votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for (pos, word), edit in edits.items():
            if len(word) > size:
                usable = _cut(edit) <= size
                votes[pos, word[len(word) - size :]][edit if usable else ""] += 1
        for (pos, ending), found in votes.items():
            edit, inherited = _commonest(found), _by_ending(rules[pos], _WHOLE + ending)
            if edit and found[edit] > found[inherited] + 1:
                rules[pos][ending] = edit
    for (pos, word), edit in edits.items():
        if _by_ending(rules[pos], word) != edit:
            rules[pos][_WHOLE + word] = edit
    return rules


def _corrections(edits: dict[tuple[str, str], str]) -> dict[tuple[str, str], str]:
    """Real words for the lemmas that a teacher made up by cutting a word in the wrong place.

    A lemma is suspect if the text never has it and few forms lead to it. It gives way to a lemma
    that the text does have, reached by an edit that is usual for words with the same ending.
    """
    lemmas = {key: _apply(edit, key[1]).lower() for key, edit in edits.items()}
    words, forms = {word for _, word in edits}, Counter((p, m) for (p, _), m in lemmas.items())
    sound = {key for key, lemma in lemmas.items() if lemma in words or forms[key[0], lemma] > 3}
    usual: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for pos, word in sorted(sound):
        edit = edits[pos, word]
        usual[pos, word[-max(_cut(edit), _CONTEXT) :]][edit] += 1
    corrected = {}
    for (pos, word), edit in edits.items():
        if (pos, word) in sound or not lemmas[pos, word].isalpha():
            continue
        options: Counter[str] = Counter()
        for size in range(_CONTEXT, min(len(word), _LONGEST_ENDING)):
            options.update(usual.get((pos, word[-size:]), {}))
        teachers = options[edit]
        unaccented = strip_accents(lemmas[pos, word])
        options[edit[0] + _edit(word, unaccented)[1:]] += _USUAL_FROM
        real = Counter(
            {
                option: count
                for option, count in options.items()
                if count >= _USUAL_FROM
                and (lemma := _apply(option, word).lower())
                # A word is its own lemma only if its likes are, for any word is in the text.
                and (count > 4 * teachers if lemma == word else lemmas.get((pos, lemma)) == lemma)
            }
        )
        if real:
            corrected[pos, word] = _commonest(real)
    return corrected


def _commonest(counts: Counter[str]) -> str:
    return max(sorted(counts), key=counts.__getitem__)
