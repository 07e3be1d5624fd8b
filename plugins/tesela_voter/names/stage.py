"""The `name` stage of a pack."""

import hashlib
from collections.abc import Sequence

import spacy
import srsly
from pydantic import Field
from spacy.vocab import Vocab

from tesela.packs import Build, Stage
from tesela.schema import Schema
from tesela.senses.stage import optional_rules
from tesela.senses.vectors import WordVectors
from tesela.services import replacing
from tesela.votes import Voter
from tesela_voter.names.clues import WITNESSES
from tesela_voter.names.kin import Kin
from tesela_voter.names.learning import learn
from tesela_voter.names.lessons import Classroom, Lessons
from tesela_voter.names.rules import FrameRules
from tesela_voter.training.examples import Row, excerpts
from tesela_voter.training.workshop import RESOURCES, RULES, Workshop

SOURCES = ("named", "sections", "leads", "taught")
LEAST_NAMES = 500
"""With fewer labelled names the model would only guess, and is not trained."""
KIN_REACH = 20_000
"""Characters of a text in which words are counted."""
OPENING = 300
"""Characters taken of a lead: many short ones meet more names than a few long ones."""


class Options(Schema):
    """The recipe's `options.name`."""

    words: int = Field(1_000_000, ge=0, description="Words of `leads`, and of `sections`, to read.")
    taught_words: int = Field(
        250_000, ge=0, description="Words of `sections`, and of `taught`, for the teacher to label."
    )


def train_name(build: Build) -> None:
    """Learn from the gold `named` texts or the teacher's, from plain text, and from `frames`."""
    vectors, shop = build.resource("vectors"), Workshop.of(build)
    labelled = build.files("named") or (build.teacher and build.files("sections"))
    if not (vectors and shop and build.resource("dictionary") and labelled):
        build.report(
            "It takes vectors, chunk rules, a dictionary, and gold `named` texts or `sections` "
            "for the teacher to label."
        )
        return
    witnesses: dict[str, Voter] = shop.voters(WITNESSES)
    kin = find_kin(build)
    room = Classroom(shop.label, witnesses, WordVectors.load(vectors), kin)
    sets = read_lessons(build, room)
    counts = [sum(map(len, parts)) for parts in sets]
    report = "{:,} labelled names, {:,} names of plain text and {:,} in frames".format(*counts)
    if counts[0] < LEAST_NAMES:
        build.report(f"Too little to learn from: {report}.")
        return
    gold, plain, framed = (Lessons.joined([sets[0][0][:0], *parts]) for parts in sets)
    learn(gold, plain, framed, room.vectors, kin).save(build.output)
    build.report(f"Learned from {report}")


def find_kin(build: Build) -> Kin:
    """The families of the words that the sources use, if the teacher has vectors."""
    vocab = spacy.load(build.teacher).vocab if build.teacher else Vocab()
    texts = (text[:KIN_REACH] for source in SOURCES for text in build.texts(source))
    return Kin.from_vocab(vocab, (text for text in texts if not text.islower()))


def read_lessons(build: Build, room: Classroom) -> list[list[Lessons]]:
    """The lessons of gold texts, of plain text and of frames.

    Where there are no gold texts, those that the teacher labels take their place.
    """
    options = build.options(Options)
    sections = excerpts(build.texts("sections"), options.words)
    cut = len(sections) * options.taught_words // max(options.words, 1)
    rows = _taught(build, [*sections[:cut], *excerpts(build.texts("taught"), options.taught_words)])
    gold: list[Row] = list(build.rows("named"))
    if not gold:
        gold, rows = rows, []
    leads = (text[:OPENING] for text in build.texts("leads"))
    rows += [{"text": text} for text in (*sections[cut:], *excerpts(leads, options.words))]
    return [
        list(room.from_gold(gold)),
        list(room.from_text(rows)),
        list(room.from_frames(optional_rules(build, "frames") or FrameRules())),
    ]


def _taught(build: Build, texts: Sequence[str]) -> list[Row]:
    """The texts with the entities that the recipe's teacher finds, which are cached."""
    if not (build.teacher and texts):
        return [{"text": text} for text in texts]
    digest = hashlib.sha256("\0".join([build.teacher, *texts]).encode()).hexdigest()
    cached = build.scratch / f"entities-{digest[:16]}.msgpack"
    if not cached.exists():
        with replacing(cached) as file:
            file.write(srsly.msgpack_dumps(_recognise(build.teacher, texts)))
    return list(srsly.msgpack_loads(cached.read_bytes()))


def _recognise(teacher: str, texts: Sequence[str]) -> list[Row]:
    nlp = spacy.load(teacher)
    # The recogniser needs no other component, unless it listens to the shared encoder.
    needed = [
        name
        for name, pipe in nlp.pipeline
        if name == "ner" or "ner" in getattr(pipe, "listening_components", ())
    ]
    with nlp.select_pipes(enable=needed):
        return [
            {
                "text": doc.text,
                "spans": [
                    {"start": ent.start_char, "end": ent.end_char, "label": ent.label_}
                    for ent in doc.ents
                ],
            }
            for doc in nlp.pipe(texts, batch_size=16)
        ]


STAGE = Stage(
    train_name,
    sources=SOURCES,
    resources=RESOURCES,
    rules=(*RULES, "frames"),
    version=2,
)
