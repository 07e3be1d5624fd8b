"""`tesela learn` and `tesela domains`."""

import os
from contextlib import ExitStack
from itertools import filterfalse
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from tesela.cli import options
from tesela.cli.corpus import open_corpus
from tesela.errors import ConfigError

if TYPE_CHECKING:
    from tesela.corpus import Record

DateOrder = Annotated[
    str | None,
    Option(metavar="ORDER", help="How to read 03/04/2024: dmy, mdy, or ymd for 24/04/03."),
]
Limit = Annotated[int, Option(min=0, help="How many domains a list shows; 0 shows them all.")]


def learn(
    inputs: options.Inputs,
    lang: options.Lang,
    store: Annotated[Path, Option(metavar="DIR", help="The store to start or to continue.")],
    from_pack: Annotated[
        bool, Option("--from-pack", help="Start a new store from the pack's domains, not empty.")
    ] = False,
    subjects: Annotated[
        Path | None,
        Option(metavar="FILE", help="Start a new store from the subjects in a YAML file."),
    ] = None,
    date_column: Annotated[
        str | None, Option(metavar="NAME", help="The column or JSON key that holds the date.")
    ] = None,
    date_order: DateOrder = None,
    limit: Limit = 10,
    preset: options.Preset = "default",
    config: options.Config = None,
    base: options.Base = None,
    input_format: options.InputFormat = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
    any_language: options.AnyLanguage = False,
    workers: options.Workers = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Learn domains and themes from a corpus."""
    from tesela.parallel import PipelineSpec
    from tesela_domains import listing
    from tesela_domains.corpus import learn_corpus, new_learner
    from tesela_domains.dates import check_date
    from tesela_domains.folder import store_file

    spec = PipelineSpec(lang, preset, config=config, base=base, any_language=any_language)
    if date_order and date_column is None:
        raise ConfigError("--date-order says how to read a --date-column. Give both.")

    if subjects and from_pack:
        raise ConfigError("A store starts --from-pack or from --subjects, not from both.")
    if subjects and store_file(store).exists():
        raise ConfigError(f"{store} exists. Continue it without --subjects, or name a new store.")

    def check(record: "Record") -> None:
        spec.check(record)
        if date_column is not None:
            check_date(record, date_column, date_order)

    with open_corpus(
        inputs, format=input_format, text_column=text_column, encoding=encoding, check=check
    ) as records:
        learner = new_learner(spec)
        if subjects:
            learner.start_from(subjects)
        elif not from_pack:
            learner.reset()
        with learner.store(store, on_wait=lambda: _say_waiting(store)):
            report = learn_corpus(
                learner,
                records,
                spec,
                workers=workers,
                scheduler=scheduler,
                date_column=date_column,
                date_order=date_order,
            )
        listing.show(listing.changes(report, learner.domains, limit))


def domains(
    what: Annotated[
        str | None,
        Argument(metavar="[ID|WORDS]", help="A domain or topic to show, or words to search for."),
    ] = None,
    store: Annotated[
        Path | None, Option(metavar="DIR", help="What `tesela learn` wrote. Default: the pack's.")
    ] = None,
    lang: Annotated[
        str | None, Option("--lang", "-l", metavar="CODE", help="Whose pack to read.")
    ] = None,
    search: Annotated[str | None, Option(metavar="WORDS", help="Words to search for.")] = None,
    topics: Annotated[
        int | None, Option(min=1, metavar="N", help="Gather the domains into so many topics.")
    ] = None,
    themes: Annotated[bool, Option("--themes", help="List the themes, not the domains.")] = False,
    since: Annotated[
        str | None,
        Option(metavar="DATE", help="What is new, rising and fading from this day on, or `last`."),
    ] = None,
    until: Annotated[str | None, Option(metavar="DATE", help="The last day to count.")] = None,
    date_order: DateOrder = None,
    fdr: Annotated[
        float, Option(metavar="SHARE", help="The share of the changes that may be due to chance.")
    ] = 0.05,
    corpus: Annotated[
        list[str] | None,
        Option(metavar="FILES", help="The texts to quote: files, folders or globs."),
    ] = None,
    more: Annotated[list[str] | None, Argument(hidden=True, metavar="")] = None,
    name: Annotated[
        str | None, Option(metavar="TEXT", help='Give ID this name; "" takes it away.')
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", help="Write a .html page, or a .csv or .jsonl table.")
    ] = None,
    table: Annotated[
        str, Option(metavar="NAME", help="The table to write: topics, days or segments.")
    ] = "topics",
    limit: Limit = 10,
    config: options.Config = None,
    input_format: options.InputFormat = None,
    text_column: options.TextColumn = None,
    encoding: options.Encoding = None,
) -> None:
    """List, search, name or quote topics, say what has changed, or write a page or a table."""
    from tesela_domains import listing
    from tesela_domains.folder import name_domain, open_domains
    from tesela_domains.survey import Survey

    words = [each for each in (what, *(more or ())) if each is not None]
    if corpus:  # A shell expands `--corpus *.csv` to one value and further arguments.
        corpus += filter(_is_file, words)
        words = list(filterfalse(_is_file, words))
    what = " ".join(words) if words else None
    if table != "topics" and not output:
        raise ConfigError(f"Say where to write the table: --table {table} -o FILE.csv")
    if name is not None:
        if store is None or what is None:
            raise ConfigError("Say what to name: tesela domains ID --name TEXT --store DIR")
        name_domain(store, what, name, on_wait=lambda: _say_waiting(store))
    found = open_domains(store, lang=lang, config=config)
    with ExitStack() as stack:
        records = None
        if corpus:
            records = stack.enter_context(
                open_corpus(
                    corpus,
                    outputs=[output],
                    format=input_format,
                    text_column=text_column,
                    encoding=encoding,
                )
            )
        survey = Survey(
            found,
            what,
            search=search,
            topics=topics,
            themes=themes,
            since=since,
            until=until,
            date_order=date_order,
            fdr=fdr,
            corpus=records,
        )
        if output:
            survey.write(output, table)
        else:
            listing.show(survey.lines(limit))
        if survey.unquoted:
            typer.echo(listing.unquoted(survey), err=True)


def _is_file(argument: str) -> bool:
    """Whether an argument is a path, and not a word that happens to name a folder."""
    path = Path(argument)
    return os.path.exists(path) and bool(path.suffix or path.name != argument or path.is_file())  # noqa: PTH110


def _say_waiting(store: Path) -> None:
    typer.echo(f"Waiting for another writer of {store} to finish.", err=True)
