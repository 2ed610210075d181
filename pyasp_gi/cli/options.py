"""The arguments and options that commands share, and what they load."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

import pyasp_gi as gi
from pyasp_gi import lint
from pyasp_gi.cli.output import complain
from pyasp_gi.formats.sentences import read_with_sources
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.limits import MAX_LENGTH, MEMORY, TIMEOUT
lazy from pyasp_gi.formats.conllu import Annotated

_MOST_WARNINGS = 5


def format_[F: Callable[..., Any]](*names: str) -> Callable[[F], F]:
    choice = click.Choice([*names, "svg", "tikz"])
    return click.option("--format", "format_", type=choice, help="Write for other tools.")


def flag[F: Callable[..., Any]](name: str, text: str) -> Callable[[F], F]:
    return click.option(name, is_flag=True, help=text)


def number[F: Callable[..., Any]](
    name: str, default: int | None, text: str, metavar: str = "N", least: int = 0
) -> Callable[[F], F]:
    kind = click.IntRange(min=least)
    return click.option(
        name, type=kind, default=default, metavar=metavar, help=text, show_default=True
    )


def together[F: Callable[..., Any]](*decorators: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def bounds[F: Callable[..., Any]](
    timeout: float = TIMEOUT, scope: str = "each sentence or question"
) -> Callable[[F], F]:
    return together(
        click.option(
            "--timeout",
            type=click.FloatRange(min=0),
            default=timeout,
            metavar="SECONDS",
            help=f"For {scope}; 0 for no limit.",
            show_default=True,
        ),
        number("--memory", MEMORY, "For the solver; 0 for no limit.", "MB"),
    )


grammar = click.argument("path", metavar="GRAMMAR")
json = flag("--json", "Print one JSON object a line.")
output = click.option("--output", "-o", required=True, metavar="FILE", help="The file to write.")
k = number("-k", 2, "K repeats make a label iterated.", "K", least=1)
skip_invalid = flag("--skip-invalid", "Count and pass over sentences that are no trees.")


def spread[F: Callable[..., Any]](function: F) -> F:
    return together(
        number("--jobs", None, "Use so many cores at once.", least=1),
        click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
    )(function)


max_length = number("--max-length", MAX_LENGTH, "Search sentences of up to N tokens.")


def load(path: str) -> gi.Grammar:
    """Read a grammar for the solver, and show its first warnings."""
    grammar = gi.load(path)
    warnings = lint.warnings(grammar)
    for warning in warnings[:_MOST_WARNINGS]:
        complain(warning)
    if len(warnings) > _MOST_WARNINGS:
        complain(f"{path}: `pyasp-gi info` lists all {len(warnings):,} warnings")
    return grammar


def keep_apart(output: str, inputs: Sequence[str | None]) -> None:
    for path in filter(None, inputs):
        with suppress(OSError):
            if Path(output).samefile(path):
                raise gi.UsageError(
                    f"the output would replace the input {path}; give it a new name"
                )


def sentences(
    grammar: gi.Grammar, arguments: Sequence[str], files: Sequence[str]
) -> Iterator[tuple[Tokens, Annotated | None]]:
    """Each sentence, with its lines if it comes from a treebank."""
    if not arguments and not files:
        raise gi.UsageError("give a sentence in quotes, or a file of them with --file")
    for sentence in arguments:
        if sentence.endswith((".conllu", ".jsonl", ".txt")) and os.path.isfile(sentence):  # noqa: PTH113
            complain(f"warning: {sentence} is taken as a sentence; to read the file, give --file")
        yield grammar.tokenize(sentence), None
    for path in files:
        empty = True
        for pair in read_with_sources(path, grammar):
            empty = False
            yield pair
        if empty:
            complain(f"{path}: warning: there is no sentence in this file")


def how_many(grammar: gi.Grammar, arguments: Sequence[str], files: Sequence[str]) -> int | None:
    """The number of sentences, if the files can be read twice."""
    with suppress(gi.Error):
        if all(Path(path).is_file() for path in files):
            return len(arguments) + sum(
                1 for path in files for _ in read_with_sources(path, grammar)
            )
    return None
