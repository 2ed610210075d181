"""How a command is given a kernel K and a set of contexts F."""

from collections.abc import Callable, Sequence
from typing import Any

import click

import pyasp_gi as gi
from pyasp_gi.cli import options
from pyasp_gi.grammar.base import Sentence
from pyasp_gi.grammar.contexts import Sides, contexts_in, substrings


def samples[F: Callable[..., Any]](function: F) -> F:
    return options.together(
        click.argument("sentences", nargs=-1, metavar="[SAMPLE]..."),
        click.option("--file", "files", multiple=True, metavar="FILE", help="A file of samples."),
    )(function)


def choice[F: Callable[..., Any]](function: F) -> F:
    return options.together(
        samples,
        click.option(
            "--string",
            "-s",
            "strings",
            multiple=True,
            help="A string of K. Default: the substrings of the samples.",
        ),
        click.option(
            "--context",
            "-c",
            "contexts",
            multiple=True,
            help="A context of F, such as a_b. Default: those of the samples, or else those that"
            " a CBFG declares.",
        ),
        click.option("--gap", default="_", show_default=True, help="The gap in a context."),
    )(function)


def read(
    grammar: gi.Grammar,
    sentences: Sequence[str],
    files: Sequence[str],
    strings: Sequence[str],
    contexts: Sequence[str],
    gap: str,
) -> tuple[Sequence[Sentence], Sequence[Sides]]:
    given = options.sentences(grammar, sentences, files) if sentences or files else ()
    found = [tokens for tokens, _ in given]
    kernel = strings or substrings(found)
    if not kernel:
        raise gi.UsageError("give some samples, or the strings of the kernel with --string")
    if contexts:
        return kernel, [_sides(context, gap) for context in contexts]
    if isinstance(grammar, gi.CBFG) and not found:
        return kernel, [context for _, context in grammar.contexts]
    return kernel, contexts_in(found)


def _sides(context: str, gap: str) -> Sides:
    if not gap or context.count(gap) != 1:
        raise gi.UsageError(
            f"the context {context!r} must have the gap {gap!r} once; --gap names another mark"
        )
    left, right = context.split(gap)
    return left, right
