"""Type the names that a corpus uses and no page defines, from the company that they keep.

The names that do have pages teach a classifier what precedes and follows each class. All the
uses of a name are weighed together, which is far surer than any one sentence.
"""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from typing import Any, NamedTuple

import numpy as np

from tesela.keys import normalise
from tesela.senses import inventory
from tesela_wikipedia.building.digests import Digest
from tesela_wikipedia.building.entry_typing import Typing
from tesela_wikipedia.building.hypernyms import UNTYPED, Verdict
from tesela_wikipedia.building.rulebook import Rulebook
from tesela_wikipedia.building.wordlist import Wordlist

_CAPITALS = "".join(filter(str.isupper, map(chr, range(0x530))))
_WORD = rf"[{_CAPITALS}]\w{{0,30}}(?:-\w{{1,30}}){{0,2}}"
_NAME = re.compile(rf"(?<![\w-]){_WORD}(?: (?:[{_CAPITALS}]\. )?{_WORD}){{0,4}}")
_TOKEN = re.compile(r"\w+|\S")
_DIGITS = re.compile(r"\d")
_REACH = 28
_MOST_USES = 40
_LEAST_EXAMPLES = 25
_LEAST_LIKELY = (0.9, 0.5)
"""For a name that is used once, and for the rest."""
_ROOM, _LEAST_ROOM = 450_000, 20_000
"""Names are added, commonest first, until there are this many entries; but at least so many."""


class Usage(NamedTuple):
    """Observation `i` is of the feature `feature[i]` with the name `names[name[i]]`."""

    names: list[str]
    uses: list[int]
    name: "array[int]"
    feature: "array[int]"
    longer: dict[int, Counter[str]]
    """For a name of one word, the longer names that end in it in the same texts."""
    words: Counter[str]
    """The words next to names: a sample of those that are written in lower case."""
    pieces: Counter[str]
    """What lies between the spaces of the texts, counted."""


def observe(texts: Iterable[str], rules: Rulebook, ordinary: Wordlist | None = None) -> Usage:
    """Note the words on each side of every capitalised run that does not open a sentence.

    Where every noun has a capital, a run begins after its `ordinary` words.
    """
    usage = Usage([], [], array("i"), array("i"), defaultdict(Counter), Counter(), Counter())
    ids: dict[str, int] = {}
    features: dict[str, int] = {}
    for text in texts:
        usage.pieces.update(text.split())
        endings: dict[str, str] = {}
        for match in _NAME.finditer(text):
            name, start, end = match[0], match.start(), match.end()
            if ordinary:
                name = " ".join(dropwhile(ordinary.__contains__, name.split(" ")))
                start = end - len(name)
            opening = text[max(0, start - 3) : start].rstrip(' "“«¿¡')[-1:] in ".!?\n"
            if " " in name:
                endings[name.rpartition(" ")[2]] = name
            if len(name) < 2 or (opening and name not in endings):
                continue
            at = ids.setdefault(name, len(ids))
            if at == len(usage.names):
                usage.names.append(name)
                usage.uses.append(0)
            if usage.uses[at] >= _MOST_USES:
                usage.uses[at] += 1
                continue
            after = _TOKEN.findall(text, end, end + _REACH)[:2]
            if len(after) == 2 and after[0] in rules.linkers and after[1][0].isupper():
                continue  # The `University` of `University of Chile`.
            usage.uses[at] += 1
            if name in endings:
                usage.longer[at][endings[name]] += 1
            before = _TOKEN.findall(text, max(0, start - _REACH), start)[-2:]
            usage.words.update(before + after)
            seen = list(_context(before, after))
            usage.name.extend([at] * len(seen))
            usage.feature.extend([features.setdefault(feature, len(features)) for feature in seen])
    return usage


def _context(before: list[str], after: list[str]) -> Iterator[str]:
    for side, near, pair in (("<", before[-1:], before), (">", after[:1], after)):
        for words in (near, pair):
            yield side + _DIGITS.sub("0", " ".join(words).lower())


def _spelling(name: str, lower: Counter[str]) -> list[str]:
    """The features of a name itself. A name of one word must not be known by heart."""
    words = normalise(name).split()
    own = [f"words {len(words)} {name.isupper()}", f"-{name[-3:]}", f"-{name[-2:]}"]
    # Which of its words are also common ones: none, in most people's names.
    own.append(f"common {[lower[word] > 2 for word in words]}")
    if len(words) > 1:
        own += [f"first {words[0]}", f"last {words[-1]}", *(f"has {word}" for word in words)]
    return own


def add_used_names(usage: Usage, entries: list[Digest], typing: Typing, rules: Rulebook) -> None:
    """Append an entry for each name whose uses point to a class that no entry gives it."""
    known = _known(entries, typing)
    inflected = {form for name in known for form in rules.inflected(name)} - known.keys()
    wanted = [
        at
        for at, name in enumerate(usage.names)
        if name not in inflected and _is_wanted(usage, at, typing)
    ]
    labels = np.array([_label(usage, at, known) for at in wanted], np.int64)
    enough = np.bincount(labels + 1)[labels + 1] >= _LEAST_EXAMPLES
    taught = np.flatnonzero((labels >= 0) & enough)
    if len(set(labels[taught])) < 2:
        return
    classes, likelihood = _classify(_matrix(usage, wanted), taught, labels[taught])

    found = []
    untyped = {
        entry.title: at
        for at, entry in enumerate(entries)
        if entry.sense < 0 and typing.proper[at] and typing.verdicts[at].concept < 0
    }
    person = inventory().concept("noun.person")
    pairs = zip(entries, typing.proper, strict=True)
    common = {entry.name.lower() for entry, proper in pairs if not proper}
    common.update(rules.trigger_concepts)
    for at, kind, likely in zip(wanted, classes.tolist(), likelihood.tolist(), strict=True):
        name, uses = usage.names[at], usage.uses[at]
        words = normalise(name).split()
        # `Hospital Boston` looks like a person only because most names of two words are.
        trigger = rules.trigger_concepts.get(words[rules.head_of(words)], kind)
        fits = len(words) == 1 or inventory().class_of[trigger] == kind
        # A town or a common noun may be a surname too; any other reading is the entry's own.
        new = name not in known and name.lower() not in common
        new |= kind == person and person not in known.get(name, ())
        if fits and new and likely >= _LEAST_LIKELY[uses > 1]:
            found.append((-uses, name, kind, round(likely * (uses + 3) / (uses + 4), 1)))
    for _, name, kind, certainty in sorted(found)[: max(_LEAST_ROOM, _ROOM - len(entries))]:
        verdict = Verdict(kind, certainty, "usage: its contexts in the corpus")
        if name in untyped:
            typing.verdicts[untyped[name]] = verdict
        else:
            entries.append(Digest(name, 0, True, "usage", (), ()))
            typing.proper.append(True)
            typing.verdicts.append(verdict)
            typing.paper.append(UNTYPED)


def _is_wanted(usage: Usage, at: int, typing: Typing) -> bool:
    """Not a word that is only capitalised, nor a stray unless it begins with a first name."""
    name, uses = usage.names[at], usage.uses[at]
    if uses < 2:
        return uses == 1 and " " in name and normalise(name).split()[0] in typing.lists.first_names
    return name.isupper() or usage.words[name.lower()] * 4 < uses


def _known(entries: Sequence[Digest], typing: Typing) -> dict[str, set[int]]:
    """The classes that each name surely has."""
    known: dict[str, set[int]] = defaultdict(set)
    for entry, proper, verdict in zip(entries, typing.proper, typing.verdicts, strict=True):
        if proper and verdict.certainty >= 0.7 and entry.title == entry.name:
            known[entry.name].add(int(inventory().class_of[verdict.concept]))
    return dict(known)


def _label(usage: Usage, at: int, known: dict[str, set[int]]) -> int:
    """A name's one class, or -1. Few pages are titled by a surname, so surnames are inferred."""
    person = inventory().concept("noun.person")
    people = sum(n for name, n in usage.longer.get(at, {}).items() if known.get(name) == {person})
    if people > min(usage.uses[at], _MOST_USES) / 2:
        return person
    classes = known.get(usage.names[at], ())
    return next(iter(classes)) if len(classes) == 1 else -1


def _matrix(usage: Usage, wanted: list[int]) -> Any:
    """A sparse row for each wanted name: its contexts, and then its spelling."""
    from scipy import sparse
    from sklearn.feature_extraction import FeatureHasher
    from sklearn.preprocessing import normalize

    ones = np.ones(len(usage.name), np.float32)
    shape = (len(usage.names), max(usage.feature, default=0) + 1)
    contexts = sparse.csr_matrix((ones, (usage.name, usage.feature)), shape)[wanted].sqrt()
    hasher = FeatureHasher(2**20, input_type="string", alternate_sign=False)
    spelling = hasher.transform(_spelling(usage.names[at], usage.words) for at in wanted)
    return sparse.hstack([normalize(contexts), spelling * 0.35], format="csr")


def _classify(matrix: Any, taught: Any, labels: Any) -> tuple[Any, Any]:
    """Each row's likeliest class, and its probability."""
    from sklearn.linear_model import LogisticRegression

    matrix = matrix[:, np.flatnonzero(matrix[taught].getnnz(axis=0) > 1)]
    model = LogisticRegression(C=6, max_iter=200, tol=1e-3).fit(matrix[taught], labels)
    probabilities = model.predict_proba(matrix)
    return model.classes_[probabilities.argmax(axis=1)], probabilities.max(axis=1)
