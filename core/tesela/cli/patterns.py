"""`tesela patterns`."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tesela.cli import options
from tesela.cli.corpus import open_corpus
from tesela.errors import ConfigError, InputError
from tesela.patterns.database import index_file
from tesela.patterns.entries import LINES, MIN_SHARE, Entry

if TYPE_CHECKING:
    from tesela.patterns import Decisions, Index

_ARGUMENTS = (
    "A verb's dictionary form, or several joined by commas; then an index, or files, folders or "
    "globs. With --top, only the corpus."
)
_OUTPUT = "The file to write; {word} in its name gives a file each. Default: standard output."
_FORMATS = "terminal, csv, json, html or tei. Default: by the output's name."
_LINES = "Lines for each pattern. Default: 5; 25 in a concordance; all in a verb's page."
_SHARE = "The least share of the occurrences that makes a pattern. More gives broader types."
_WORDS = "List every word of each slot, with its count and logDice."
_DECISIONS = "An entry saved from the page, to keep. Give one for each verb."
_TYPE = "A concordance of the nouns of this type, or of a verb's lines that have one."


def patterns(
    arguments: Annotated[list[str], Argument(metavar="VERB INPUT...", help=_ARGUMENTS)],
    lang: Annotated[
        str | None,
        Option("--lang", "-l", metavar="CODE", help="The language of files, such as es."),
    ] = None,
    output: Annotated[Path | None, Option("--output", "-o", help=_OUTPUT)] = None,
    format: Annotated[str | None, Option("--format", "-f", metavar="NAME", help=_FORMATS)] = None,
    lines: Annotated[int | None, Option(min=0, help=_LINES)] = None,
    all_lines: Annotated[bool, Option("--all-lines", help="Write every line.")] = False,
    words: Annotated[bool, Option("--words", help=_WORDS)] = False,
    min_share: Annotated[float, Option(min=0, max=1, help=_SHARE)] = MIN_SHARE,
    by: Annotated[
        str | None, Option(metavar="FIELD", help="Split the counts by a metadata field.")
    ] = None,
    top: Annotated[int | None, Option(min=1, metavar="N", help="Take the N commonest.")] = None,
    noun: Annotated[bool, Option("--noun", help="Give a noun's types and verbs.")] = False,
    concordance: Annotated[bool, Option("--concordance", help="Give only lines.")] = False,
    type: Annotated[str | None, Option(metavar="NAME", help=_TYPE)] = None,
    decisions: Annotated[list[Path] | None, Option(metavar="FILE", help=_DECISIONS)] = None,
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
    """Group a verb's occurrences by the types of their arguments."""
    from tesela.patterns.index import CONCORDANCE_LINES, Index
    from tesela.patterns.output import choose_format, write_entry

    concordance = concordance or type is not None
    of_verbs = not (noun or concordance)
    asked, inputs = _split(arguments, top is not None, type is not None)
    several = top is not None or len(asked) > 1
    output = None if output == Path("-") else output
    format = choose_format(format, output, several)
    if concordance and (by or words or format == "tei"):
        raise ConfigError("A concordance has only lines: no --by, --words or TEI.")
    if decisions and not of_verbs:
        raise ConfigError("--decisions are about a verb's patterns.")
    if all_lines or (lines is None and of_verbs and format == "html"):
        lines = None
    elif lines is None:
        lines = CONCORDANCE_LINES if concordance else LINES
    saved = _read_decisions(decisions or ())
    with ExitStack() as stack:
        spec, read = None, list(decisions or ())
        if file := index_file(Path(inputs[0])):
            index = stack.enter_context(Index(file))
            _check_index(index, lang, ontology, preset != "default" or bool(config or base))
            read.append(file)
        else:
            from tesela.corpus import find_inputs
            from tesela.parallel import PipelineSpec
            from tesela.patterns.indexing import temporary_index
            from tesela.patterns.search import with_lemma_hint

            read += find_inputs(inputs)
            if lang is None:
                raise ConfigError(f"{inputs[0]} is not an index, so give its language: --lang es.")
            spec = PipelineSpec(lang, preset, ontology, config, base, any_language=any_language)
            _check_outputs(output, asked, read := [*read, *spec.files])
            corpus = open_corpus(
                inputs,
                outputs=[output],
                format=input_format,
                text_column=text_column,
                encoding=encoding,
                check=spec.check,
            )
            index = temporary_index(
                stack.enter_context(corpus),
                spec,
                verbs=asked if of_verbs and asked else None,
                workers=workers,
                scheduler=scheduler,
            )
            stack.enter_context(index)
        if top is not None:
            asked = list(index.nouns(top) if noun else index.verbs(top))
        _check_outputs(output, asked, read)
        own = _match(saved, asked)

        def answer(word: str | None) -> Entry:
            if concordance or word is None:
                return index.concordance(word, type=type, verbs=not noun, lines=lines)
            if noun:
                return index.noun(word, lines=lines, by=by)
            entry = index.patterns(
                word, lines=lines, min_share=min_share, by=by, decisions=own.get(word)
            )
            return with_lemma_hint(entry, spec) if spec else entry

        entries = map(answer, asked) if several else answer(next(iter(asked), None))
        write_entry(entries, output, format=format, words=words)


def _split(arguments: list[str], top: bool, typed: bool) -> tuple[list[str], list[str]]:
    """The words and the inputs. Before an index, every argument is a word."""
    *before, last = arguments
    if any(index_file(Path(name)) for name in arguments[0 if top else 1 : -1]):
        raise ConfigError("Give one index, last, and no other input. Index the files together.")
    if top:
        words, inputs = (before, [last]) if index_file(Path(last)) else ([], arguments)
        if words:
            raise ConfigError("With --top give only an index, or only files.")
    elif index_file(Path(last)) or not before:
        words, inputs = before, [last]
        for word in words[1:]:
            if os.path.isfile(word) and not word.isalpha():  # noqa: PTH113 (`is_file` may raise)
                raise InputError(f"{word}: a file cannot go with an index. Index them together.")
    else:
        words, inputs = before[:1], arguments[1:]
    asked = [word.strip() for joined in words for word in joined.split(",") if word.strip()]
    if not (asked or top or typed):
        raise ConfigError("Give a verb and then the corpus, or the corpus and --top N.")
    return list(dict.fromkeys(asked)), inputs


def _check_index(index: "Index", lang: str | None, ontology: str | None, adjusted: bool) -> None:
    same_ontology = ontology is None or Path(ontology).stem == index.ontology
    if lang not in (None, index.lang) or not same_ontology or adjusted:
        raise ConfigError(
            f"This index is in {index.lang!r} with the ontology {index.ontology!r}. Its language, "
            "ontology, preset, config and base were settled by `tesela index`: leave them out."
        )


def _check_outputs(output: Path | None, words: Sequence[str], read: Sequence[Path]) -> None:
    from tesela.patterns.output import path_for, refuse_saved_entry

    paths = {output, *(path_for(output, word) for word in words)} if output else set()
    if existing := [path for path in paths if path.exists()]:
        from tesela.corpus import refuse_overwrite

        refuse_overwrite(existing, read)
        for path in existing:
            refuse_saved_entry(path)


def _read_decisions(paths: Sequence[Path]) -> dict[Path, "Decisions"]:
    if not paths:
        return {}
    from tesela.patterns.decisions import Decisions

    return {path: Decisions.load(path) for path in paths}


def _match(saved: dict[Path, "Decisions"], words: Sequence[str]) -> dict[str, "Decisions"]:
    """Each verb's decisions. None may go unused."""
    from tesela.patterns.index import as_lemma

    asked, found = {as_lemma(word): word for word in words} if saved else {}, {}
    for path, decisions in saved.items():
        if decisions.verb not in asked:
            raise ConfigError(f"{path} is about {decisions.verb!r}, which was not asked for.")
        if asked[decisions.verb] in found:
            raise ConfigError(f"{path}: there are two files about {decisions.verb!r}. Give one.")
        found[asked[decisions.verb]] = decisions
    return found
