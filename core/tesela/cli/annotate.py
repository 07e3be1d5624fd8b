"""`tesela annotate`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from tesela.cli import options
from tesela.cli.corpus import open_corpus
from tesela.errors import ConfigError

_FORMATS = "terminal, jsonl, csv, conllu, vertical, docbin or html. Default: by the output's name."
_TOKENIZER = (
    "Whose tokens to count: a model on Hugging Face, or a tokenizer.json. Default: words and signs."
)


def annotate(
    inputs: options.Inputs,
    lang: options.Lang,
    output: Annotated[
        Path | None, Option("--output", "-o", help="The file to write. Default: standard output.")
    ] = None,
    format: Annotated[str | None, Option("--format", "-f", metavar="NAME", help=_FORMATS)] = None,
    store: Annotated[
        Path | None,
        Option(metavar="DIR", help="Label segments with the domains that `tesela learn` put here."),
    ] = None,
    max_tokens: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Make the segments pieces for retrieval, none longer."),
    ] = None,
    tokenizer: Annotated[str | None, Option(metavar="NAME", help=_TOKENIZER)] = None,
    overlap: Annotated[
        int, Option(min=0, metavar="N", help="How many tokens a piece may repeat of the last.")
    ] = 0,
    target_tokens: Annotated[
        int | None, Option(min=1, metavar="N", help="The usual size of a piece.")
    ] = None,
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
    """Find the segments of texts, their domains, and the types of their nouns."""
    from tesela.corpus import find_inputs, refuse_overwrite
    from tesela.corpus.writing import choose_writer
    from tesela.parallel import PipelineSpec, annotate_corpus

    output = None if output == Path("-") else output
    writer = choose_writer(format, output)
    resources = {"domains": store} if store else {}
    limit = None
    if max_tokens is not None:
        from tesela.splitting import Limit, Tokenizer, count_words

        count = count_words if tokenizer is None else Tokenizer(tokenizer)
        limit = Limit(max_tokens, count, overlap, target_tokens)
    elif tokenizer or overlap or target_tokens:
        raise ConfigError("--tokenizer, --overlap and --target-tokens need --max-tokens.")
    spec = PipelineSpec(
        lang,
        preset,
        ontology,
        config,
        base,
        resources=resources,
        any_language=any_language,
        limit=limit,
    )
    with open_corpus(
        inputs,
        outputs=[output],
        format=input_format,
        text_column=text_column,
        encoding=encoding,
        check=spec.check,
        hide_bar=output is None and sys.stdout.isatty(),  # It would be drawn across the text.
    ) as records:
        if output is not None:
            refuse_overwrite([output], [*spec.files, Path(tokenizer or ".")])
            refuse_overwrite(writer.companions(spec.load(), output), find_inputs(inputs))
        annotate_corpus(records, spec, output, format=format, workers=workers, scheduler=scheduler)
