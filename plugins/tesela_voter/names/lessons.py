"""Names with known kinds: from gold corpora, from plain text, and from the rule set's frames."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from tesela.arrays import Bools, Ints
from tesela.mentions import Mentions
from tesela.senses.vectors import WordVectors
from tesela.votes import Voter
from tesela_voter.names.clues import SHAPES, WITNESSES, Clues, gather
from tesela_voter.names.kin import Kin
from tesela_voter.names.kinds import kinds
from tesela_voter.names.rules import SLOT, FrameRules
from tesela_voter.rows import Rows
from tesela_voter.training.examples import Labeller, Row, matches

LEAST_OVERLAP = 0.5
RECASED = {str.lower: 5, str.upper: 12}
"""One gold text in so many is also read in each of these cases."""
SURE = 0.75
"""The score at which a page's vote is taken for a label."""
MOST_USES = 12
"""Of one name in plain text, so that the famous few do not stand for their kinds."""
FILLINGS, NAMESAKES = 30, 6
"""How many unknown names are put in each frame, and how many of each kind of namesake."""


@dataclass(frozen=True)
class Lessons(Rows):
    """Each name is of one of its `allowed` kinds."""

    clues: Clues
    allowed: Bools
    source: NDArray[np.float64]
    """How far through its texts each name is, from 0 up to 1."""


@dataclass(frozen=True)
class Classroom:
    """Turns texts into lessons."""

    label: Labeller
    witnesses: Mapping[str, Voter]
    vectors: WordVectors
    kin: Kin
    met: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))
    """The one-word names met in plain text, by their page's kind; under `""` those with no page."""

    def from_gold(self, rows: Sequence[Row]) -> Iterator[Lessons]:
        """The labelled names, and some of them again in lower case and in capitals."""
        placed = [(row, number / len(rows)) for number, row in enumerate(rows)]
        for recase, step in RECASED.items():
            for row, place in placed[: len(rows) : step]:
                text = recase(row["text"])
                if text != row["text"] and len(text) == len(row["text"]):
                    placed.append(({**row, "text": text}, place))
        for *_, lessons in self._read(placed):
            yield _in_plain_sense(lessons[lessons.allowed.any(axis=1)])

    def from_text(self, rows: Sequence[Row]) -> Iterator[Lessons]:
        """The names that have a sure page or a teacher's label, unless the two disagree."""
        uses: Counter[int] = Counter()
        placed = [(row, number / len(rows)) for number, row in enumerate(rows)]
        for mentions, names, lessons in self._read(placed):
            paged, taught = lessons.clues.testimony[:, 0] >= SURE, lessons.allowed
            both = paged.any(axis=1, keepdims=True) & taught.any(axis=1, keepdims=True)
            allowed = np.where(both, paged & taught, paged | taught)
            kept = []
            for row in np.flatnonzero(allowed.any(axis=1)).tolist():
                uses[key := int(mentions.key[names[row]])] += 1
                kept += [row] * (uses[key] <= MOST_USES)
            yield _in_plain_sense(Lessons(lessons.clues, allowed, lessons.source)[kept])
            unknown = lessons.clues.testimony.sum(axis=(1, 2)) == 0
            short = lessons.clues.shape[:, SHAPES.index("one word")]
            for row in np.flatnonzero(short & (unknown | paged.any(axis=1))).tolist():
                text = mentions.span(names[row]).text
                if text.istitle() and text.isalpha():
                    self.met["" if unknown[row] else kinds().names[paged[row].argmax()]][text] = (
                        None
                    )

    def from_frames(self, rules: FrameRules) -> Iterator[Lessons]:
        """Each frame, filled with unknown names and with namesakes that `from_text` has met."""
        draw, placed = random.Random(0), []
        for kind, frames in rules.frames.items():
            stocks = [(list(self.met[""]), FILLINGS)]
            stocks += [(list(self.met[other]), NAMESAKES) for other in kinds().namesakes[kind]]
            for number, frame in enumerate(frames):
                start = frame.index(SLOT)
                for stock, count in stocks:
                    for name in draw.sample(stock, min(count, len(stock))):
                        span = {"start": start, "end": start + len(name), "kind_of_name": kind}
                        row = {"text": frame.replace(SLOT, name), "spans": [span]}
                        placed.append((row, number / len(frames)))
        for *_, lessons in self._read(placed):
            yield lessons[lessons.allowed.any(axis=1)]

    def _read(
        self, placed: Iterable[tuple[Row, float]]
    ) -> Iterator[tuple[Mentions, Ints, Lessons]]:
        """Every name of each batch. One with no label allows no kind."""
        for mentions, rows in self.label.read({**row, "place": place} for row, place in placed):
            allowed = np.zeros((len(mentions), len(kinds())), bool)
            for mention, span in matches(mentions, rows, LEAST_OVERLAP):
                if "kind_of_name" in span:
                    allowed[mention, kinds().names.index(span["kind_of_name"])] = True
                else:
                    allowed[mention] = kinds().allowed(span)
            names = np.flatnonzero(mentions.proper)
            if len(names):
                ballot = {name: voter.vote(mentions) for name, voter in self.witnesses.items()}
                source = np.array([row["place"] for row in rows])[mentions.doc[names]]
                clues = gather(mentions, names, ballot, self.vectors, self.kin)
                yield mentions, names, Lessons(clues, allowed[names], source)


def _in_plain_sense(lessons: Lessons) -> Lessons:
    """Undo the conventions on which corpora differ from each other, and from plain sense."""
    said = dict(zip(WITNESSES, lessons.clues.testimony.transpose(1, 0, 2), strict=True))
    allowed, shape = lessons.allowed.copy(), dict(zip(SHAPES, lessons.clues.shape.T, strict=True))
    kind = {name: number for number, name in enumerate(kinds().names)}
    # A country that acts is still a country, unless it plays a match.
    acting = allowed[:, kind["institution"]] & (said["page"][:, kind["country"]] > 0.5)
    allowed[np.ix_(acting, [kind["country"], kind["institution"], kind["firm"]])] = 1, 0, 0
    # A newspaper may be the firm that runs it, and a website is one even where it acts.
    paper = allowed[:, kind["periodical"]] & (said["page"][:, kind["periodical"]] > 0.5)
    for online in (kind["website"], kind["software"]):
        allowed[:, online] |= allowed[:, kind["firm"]] & (said["page"][:, online] > 0.5)
    allowed[:, kind["firm"]] |= paper
    # A school or a council is an institution, also where it is a place to be.
    housed = allowed[:, kind["building"]] & (said["triggers"][:, kind["institution"]] > 0.5)
    allowed[housed] = np.arange(len(kind)) == kind["institution"]
    # `Danish` is no place, and a Dane is a person.
    adjective = shape["one word"] & shape["adjective"]
    allowed[adjective & allowed[:, kind["country"]]] = np.arange(len(kind)) == kind["rest"]
    native = shape["one word"] & ~adjective & (said["dictionary"][:, kind["person"]] > 0)
    allowed[:, kind["person"]] |= native & allowed[:, kind["rest"]]
    return Lessons(lessons.clues, allowed, lessons.source)
