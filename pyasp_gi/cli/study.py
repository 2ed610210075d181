"""The `study` commands."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, Unpack

import click

import pyasp_gi as gi
from pyasp_gi.cli import formats, kernels, options
from pyasp_gi.cli.output import as_json, say
from pyasp_gi.learn.study import GRID_LENGTH
from pyasp_gi.limits import Bounds
from pyasp_gi.render import study as render


@click.group()
def study() -> None:
    """Look at the substrings and contexts that a CBFG is learned from."""


@study.command()
@options.together(options.grammar, kernels.choice, options.json, options.bounds())
def table(path: str, json: bool, **chosen: Any) -> None:
    """Which contexts of F put which strings of K in the grammar's language?"""
    grammar = options.load(path)
    found = _observed(grammar, **chosen)
    say(as_json(asdict(found)) if json else render.table(found, grammar))


@study.command()
@options.together(
    options.grammar, kernels.choice, options.format_(), options.json, options.bounds()
)
def lattice(path: str, format_: str | None, json: bool, **chosen: Any) -> None:
    """The sets of contexts that strings of K share, ordered by inclusion."""
    grammar = options.load(path)
    formats.check(format_, grammar, json)
    found = gi.learn.lattice(_observed(grammar, **chosen))
    if format_:
        formats.pictures(format_, [found], grammar)
        return
    record = {
        "nodes": [node._asdict() for node in found.nodes],
        "edges": [(upper + 1, lower + 1) for upper, lower in found.edges],
    }
    say(as_json(record) if json else render.lattice(found, grammar))


@study.command()
@options.together(options.grammar, kernels.samples)
@options.number("--max-length", GRID_LENGTH, "Compare sentences of up to N tokens.", least=1)
@options.together(options.json, options.bounds(scope="each grammar"))
def grid(
    path: str,
    sentences: Sequence[str],
    files: Sequence[str],
    max_length: int,
    json: bool,
    **bounds: Unpack[Bounds],
) -> None:
    """How many sentences does G0 miss and add, as the samples add to K and to F?"""
    grammar = options.load(path)
    samples = (tokens for tokens, _ in options.sentences(grammar, sentences, files))
    found = gi.learn.grid(grammar, samples, max_length, **bounds)
    cells = [[cell._asdict() for cell in row] for row in found.cells]
    say(as_json(asdict(found) | {"cells": cells}) if json else render.grid(found))


def _observed(
    grammar: gi.Grammar, timeout: float, memory: int, **chosen: Any
) -> gi.learn.ObservationTable:
    kernel, contexts = kernels.read(grammar, **chosen)
    return gi.learn.table(kernel, grammar, contexts, timeout=timeout, memory=memory)
