"""The arguments and options that commands share, and what they load."""

from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

import pyasp_gi as gi
from pyasp_gi.cli.output import complain
from pyasp_gi.engine.pool import warm_up
from pyasp_gi.grammar.base import Tokens

_MOST_WARNINGS = 5

GrammarFile = Annotated[
    str, Argument(metavar="GRAMMAR", help="A .cfg, .cbfg or .cdg file, or example:NAME.")
]
Sentences = Annotated[
    list[str] | None,
    Argument(metavar="[SENTENCE]...", help="Each in quotes. Put -- before one that starts with -."),
]
SentenceFiles = Annotated[
    list[str] | None,
    Option("--file", "-f", metavar="FILE", help="Sentences: text, .jsonl or .conllu; - is stdin."),
]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Why = Annotated[
    bool | None,
    Option("--why/--no-why", help="Explain rejections. On by default, except with --json."),
]
Timeout = Annotated[
    float, Option(metavar="SECONDS", min=0, help="For each sentence or question; 0 for no limit.")
]
Memory = Annotated[int, Option(metavar="MB", min=0, help="For the solver; 0 for no limit.")]


def load(path: str) -> gi.Grammar:
    """Read a grammar for the solver, and show its first warnings."""
    warm_up()
    grammar = gi.load(path)
    warnings = gi.info(grammar).warnings
    for warning in warnings[:_MOST_WARNINGS]:
        complain(warning)
    if len(warnings) > _MOST_WARNINGS:
        complain(f"{path}: `pyasp-gi info` lists all {len(warnings):,} warnings")
    return grammar


def sentences(
    grammar: gi.Grammar, arguments: list[str] | None, files: list[str] | None
) -> Iterator[Tokens]:
    if not arguments and not files:
        raise gi.UsageError("give a sentence in quotes, or a file of them with --file")
    yield from map(grammar.tokenize, arguments or ())
    for path in files or ():
        empty = True
        for tokens in gi.read_sentences(path, grammar):
            empty = False
            yield tokens
        if empty:
            complain(f"{path}: warning: there is no sentence in this file")
