"""`tesela index`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from tesela.cli import options
from tesela.cli.corpus import open_corpus
from tesela.cli.terminal import printable

_OUTPUT = "A new folder, or an index to replace."


def index(
    inputs: options.Inputs,
    lang: options.Lang,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help=_OUTPUT)],
    preset: options.Preset = "default",
    ontology: options.Ontology = None,
    config: options.Config = None,
    base: options.Base = None,
    input_format: options.InputFormat = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    any_language: options.AnyLanguage = False,
    workers: options.Workers = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Annotate a corpus once, so that `tesela patterns` answers at once."""
    from tesela.parallel import PipelineSpec
    from tesela.patterns import Index, build_index
    from tesela.patterns.database import FILE

    spec = PipelineSpec(lang, preset, ontology, config, base, any_language=any_language)
    with open_corpus(
        inputs,
        outputs=[output / FILE],
        format=input_format,
        text_column=text_column,
        encoding=encoding,
        check=spec.check,
    ) as records:
        build_index(records, spec, output, workers=workers, scheduler=scheduler)
        with Index(output) as built:
            counts = (
                f"texts: {built.texts:,}, words: {built.words:,}, verbs: {len(built.verbs()):,}"
            )
        print(printable(f"Indexed in {output}. {counts.capitalize()}."), file=sys.stderr)
