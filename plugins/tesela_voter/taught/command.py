"""`tesela teach`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from tesela.cli import options
from tesela.cli.corpus import open_corpus
from tesela.cli.terminal import printable


def teach(
    inputs: options.Inputs,
    lang: options.Lang,
    output: Annotated[
        Path,
        Option("--output", "-o", metavar="DIR", help="The folder for `resources: {taught: DIR}`."),
    ],
    add: Annotated[
        bool, Option("--add", help="Keep the lessons that the folder has. Default: replace them.")
    ] = False,
    preset: options.Preset = "default",
    ontology: Annotated[
        str | None,
        Option(
            metavar="NAME", help="A name or YAML file. Default: supersenses for WordNet labels."
        ),
    ] = None,
    config: options.Config = None,
    base: options.Base = None,
    input_format: options.InputFormat = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    any_language: options.AnyLanguage = False,
) -> None:
    """Learn types from corrected output or gold files, on top of the pack."""
    from tesela.parallel import PipelineSpec
    from tesela_voter.teaching import teach_records

    spec = PipelineSpec(lang, preset, ontology, config, base, any_language=any_language)
    with open_corpus(
        inputs,
        outputs=[output],
        format=input_format,
        text_column=text_column,
        encoding=encoding,
        check=spec.check,
    ) as records:
        typer.echo(printable(str(teach_records(records, spec, output, add=add))))
