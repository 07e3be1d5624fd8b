"""Teach a pipeline from files: what `tesela teach` does."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from tesela.corpus import Record, annotate_records, read_corpus
from tesela.errors import ConfigError, InputError, PipelineError
from tesela.evaluation import GoldText, default_ontology, typed_records
from tesela.parallel import PipelineSpec
from tesela.roles import typer
from tesela.services import UserConfig
from tesela_voter.component import VotingCombiner
from tesela_voter.taught.course import KIND, UNLABELLED, Course
from tesela_voter.taught.exam import examine
from tesela_voter.taught.marking import teachable

BATCH_CHARACTERS = 100_000

Item = tuple[Record, GoldText]


@dataclass(frozen=True)
class Taught:
    """What was learned, and how well it did on the labelled nouns that were held out."""

    folder: Path
    ontology: str
    nouns: int
    """How many labelled nouns the folder now holds."""
    held_out: int
    before: float | None
    after: float | None
    """The accuracy without and with teaching; None if nothing could be held out."""

    def __str__(self) -> str:
        nouns = f"{self.nouns:,} labelled noun{'s' * (self.nouns != 1)}"
        measure = "Held-out accuracy: it takes labels in two sentences to measure it."
        if self.held_out:
            measure = (
                f"Held-out accuracy: {self.before:.3f} before, {self.after:.3f} after, "
                f"on {self.held_out:,} nouns."
            )
        return f"Learned {nouns} in the ontology {self.ontology}, into {self.folder}.\n{measure}"


def teach(
    inputs: str | PathLike[str] | Iterable[str | PathLike[str]],
    lang: str,
    output: str | PathLike[str],
    *,
    add: bool = False,
    preset: str = "default",
    ontology: str | PathLike[str] | None = None,
    config: UserConfig = None,
    base: str | None = None,
    any_language: bool = False,
) -> Taught:
    """Learn the labelled nouns of a file, or of a list of files, into the folder `output`."""
    spec = PipelineSpec(lang, preset, ontology, config, base, any_language=any_language)
    return teach_records(read_corpus(inputs, check=spec.check), spec, Path(output), add=add)


def teach_records(
    records: Iterable[Record], spec: PipelineSpec, output: Path, *, add: bool = False
) -> Taught:
    """`teach`, from records. With `add`, the lessons that the folder already has stay."""
    if output.is_file():
        raise ConfigError(f"{output}: this is a file. Name a folder to teach into.")
    items, target = _labelled(records), output / f"{KIND}.npz"
    gold = (text for _, text in items)
    ontology = spec.ontology or default_ontology(gold, spec.lang, spec.preset, spec.config)
    spec = replace(spec, ontology=ontology)
    for settings in spec.settings.values():  # A config may name the folder that is to be made.
        settings.get("resources", {}).pop(KIND, None)
    nlp = spec.load()
    if not isinstance(voter := typer(nlp), VotingCombiner):
        raise PipelineError("Only a pipeline with `tesela_voter` can be taught.")
    room = voter.classroom
    earlier = [room.open(target)] if add and target.exists() else []
    items = [(record, teachable(text, room.judge)) for record, text in items]
    marked = [
        voter.mark(annotate_records(nlp, [r for r, _ in batch]), [text for _, text in batch])
        for batch in _batches([item for item in items if item[1].nouns])
    ]
    if not marked:
        raise InputError("None of the labels says anything of its noun, so nothing was written.")
    course = Course.joined(earlier + [batch.course for batch in marked])
    room.pupil_of(course)  # It leaves its weights with the course.
    output.mkdir(parents=True, exist_ok=True)
    course.save(target)
    count, *right = examine(marked, room.judge, room.pupil_of)
    before, after = (each / count if count else None for each in right)
    nouns = int((course.lessons.label != UNLABELLED).sum())
    return Taught(output, voter.ontology.name, nouns, count, before, after)


def _labelled(records: Iterable[Record]) -> list[Item]:
    """The documents that have labelled nouns. Every file must have one."""
    items: list[Item] = []
    files: dict[str, bool] = {}
    for record, text in typed_records(records):
        name = re.sub(r"[:#]\d+$", "", record.where)
        files[name] = files.get(name, False) or bool(text.nouns)
        items += [(record, text)] * bool(text.nouns)
    idle = [name for name, used in files.items() if not used]
    if idle or not items:
        raise InputError(
            f"{idle[0] if idle else 'The input'}: there are no labelled nouns here. Give the "
            "corrected output of `tesela annotate`, the file that a report saves, or JSON Lines "
            "with `text` and `spans`."
        )
    return items


def _batches(items: Sequence[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        if (size := size + len(item[0].text)) >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
