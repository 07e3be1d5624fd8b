"""`tesela evaluate`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from tesela.cli.options import Base, Config, Preset, TextColumn


def evaluate(
    task: Annotated[str, Argument(help="types, links, segments, domains or settling.")],
    gold: Annotated[Path, Argument(help="A gold file, or corrected output of `tesela annotate`.")],
    lang: Annotated[
        str | None,
        Option("--lang", "-l", metavar="CODE", help="Default: from a name such as es.news.jsonl."),
    ] = None,
    preset: Preset = "default",
    ontology: Annotated[
        str | None,
        Option(
            metavar="NAME", help="A name or YAML file. Default: supersenses for WordNet labels."
        ),
    ] = None,
    config: Config = None,
    base: Base = None,
    store: Annotated[
        Path | None, Option(help="Score these domains, rather than learn from the gold texts.")
    ] = None,
    classes: Annotated[
        Path | None, Option(help="A YAML file that maps gold labels to an ontology's types.")
    ] = None,
    text_column: TextColumn = None,
    label_column: Annotated[
        str, Option(metavar="NAME", help="The column or JSON key that holds the topic.")
    ] = "label",
    limit: Annotated[int | None, Option(min=1, help="Read only this many documents.")] = None,
    seed: Annotated[int, Option(min=0, help="Seeds the bootstrap and the order of learning.")] = 0,
    resamples: Annotated[
        int | None, Option(min=0, help="Of the bootstrap. Default: 1000, or 200 for domains.")
    ] = None,
    confusion: Annotated[
        Path | None, Option(help="Write the types' whole confusion table to this CSV file.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Score types, links, segments or domains against a gold file."""
    from tesela._framework.atomic import replacing
    from tesela.corpus import refuse_overwrite
    from tesela.errors import ConfigError
    from tesela.evaluation import tables, tasks
    from tesela.evaluation.classes import default_ontology
    from tesela.evaluation.goldfiles import GoldFile, language_of
    from tesela.parallel import PipelineSpec
    from tesela.roles import typer as typer_of

    chosen, lang = tasks.task(task), lang or language_of(gold)
    if lang is None:
        raise ConfigError(f"{gold}: which language is this? Say it with --lang.")
    if confusion and task != "types":
        raise ConfigError("Only `tesela evaluate types` has a confusion table.")
    refuse_overwrite([confusion], filter(None, (gold, config, classes)))
    texts = GoldFile(gold, limit, text_column, label_column).read(chosen.parse)
    ontology = ontology or default_ontology(texts, lang, preset, config)
    resources = {"domains": store} if store else {}
    spec = PipelineSpec(lang, preset, ontology, config, base, resources=resources)
    nlp = spec.load()
    result = chosen.run(tasks.Trial(nlp, texts, seed, resamples, classes, learn=not store))

    if confusion:
        with replacing(confusion) as file:
            file.write(tables.confusion_csv(result))
    setting = {"task": task, "lang": lang, "preset": preset}
    if task == "types" and (voter := typer_of(nlp)):
        setting["ontology"] = voter.ontology.name
    if as_json:
        details = {key: getattr(result, key) for key in ("intervals", "confusion", "curve")}
        typer.echo(json.dumps(setting | result.figures | {k: v for k, v in details.items() if v}))
        return
    typer.echo(", ".join(f"{key}: {value}" for key, value in setting.items()))
    typer.echo(f"\n{tables.figure_table(result)}")
    if result.confusion:
        typer.echo(f"\n{tables.confusion_table(result)}")
