"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Inputs = Annotated[
    list[str], Argument(metavar="INPUT...", help="Files, folders or globs; - is standard input.")
]
Lang = Annotated[str, Option("--lang", "-l", metavar="CODE", help="The language, such as es.")]
Preset = Annotated[str, Option(metavar="NAME", help="default, accurate, conservative or paper.")]
Ontology = Annotated[str | None, Option(metavar="NAME", help="An ontology's name or YAML file.")]
Config = Annotated[Path | None, Option(help="A YAML file to lay over the default settings.")]
Base = Annotated[
    str | None,
    Option(metavar="NAME", help="A spaCy pipeline to tag with, not the pack's analyser."),
]
TextColumn = Annotated[
    str | None, Option(metavar="NAME", help="The column or JSON key that holds the text.")
]
Workers = Annotated[int, Option(min=1, help="How many local processes to use.")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="A dask.distributed scheduler to send the work to.")
]
InputFormat = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="text, markdown, html, docx, pdf, srt, webvtt, jsonl, csv, tsv, conllu, vertical or "
        "docbin. Default: by extension.",
    ),
]
Encoding = Annotated[
    str | None,
    Option(metavar="NAME", help="The inputs' encoding, if it is not the one that is found."),
]
AnyLanguage = Annotated[
    bool, Option("--any-language", help="Also take texts that are plainly in another language.")
]
