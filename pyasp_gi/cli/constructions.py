"""The commands that make grammars from grammars."""

from collections.abc import Callable
from typing import Any, Unpack

import click

import pyasp_gi as gi
from pyasp_gi.cli import options
from pyasp_gi.cli.output import Exit, complain, finish, say, summary
from pyasp_gi.constructions.alignment import differences
from pyasp_gi.exporting import Form
from pyasp_gi.formats.mapping import read_mapping
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.words import display
from pyasp_gi.limits import Bounds
from pyasp_gi.render import words
lazy from pyasp_gi.render.layout import table

_pair = click.argument("a"), click.argument("b")
_mapping = click.argument("mapping", metavar="MAPPING")


def _written[F: Callable[..., Any]](function: F) -> F:
    return options.together(options.output, options.json)(function)


def _load(path: str, output: str) -> gi.Grammar:
    options.keep_apart(output, [path])
    return options.load(path)


def _mapped(path: str, mapping: str, output: str) -> tuple[gi.Grammar, dict[str, Tokens]]:
    options.keep_apart(output, [mapping])
    return _load(path, output), read_mapping(mapping)


def _both(a: str, b: str, output: str) -> tuple[gi.Grammar, gi.Grammar]:
    grammars = _load(a, output), _load(b, output)
    for warning in () if any(g.patterns for g in grammars) else differences(*grammars):
        complain(warning)
    return grammars


def _write(grammar: gi.Grammar, output: str, json: bool, form: Form | None = None) -> None:
    made, changes = gi.export(grammar, output, form)
    for change in changes:
        complain(f"warning: {change}")
    summary(output, {**made.size(), "changes": changes}, json)


@click.command()
@options.together(options.grammar, _written)
@click.option("--plain", "form", flag_value="plain", help="Write a .cfg file that NLTK reads.")
@click.option("--chomsky", "form", flag_value="chomsky", help="Or one in Chomsky normal form.")
def convert(path: str, output: str, json: bool, form: Form | None) -> None:
    """Write a grammar in the formalism that the output's extension names."""
    _write(_load(path, output), output, json, form)


@click.group()
def combine() -> None:
    """Union, concatenation, intersection, homomorphisms and iteration."""


def _binary(make: Callable[[gi.Grammar, gi.Grammar], gi.Grammar], text: str) -> None:
    @combine.command(make.__name__, help=text)
    @options.together(*_pair, _written)
    def _(a: str, b: str, output: str, json: bool) -> None:
        _write(make(*_both(a, b, output)), output, json)


_binary(gi.combine.union, "The sentences of A and those of B.")
_binary(gi.combine.concatenation, "A sentence of A, then one of B.")


@combine.command()
@options.together(*_pair, click.option("--marker", metavar="WORD", help="To end each."), _written)
def intersection(a: str, b: str, marker: str | None, output: str, json: bool) -> None:
    """The sentences of both: one is right-linear, or a marker ends each."""
    _write(gi.combine.intersection(*_both(a, b, output), marker), output, json)


@combine.command()
@options.together(options.grammar, _mapping, _written)
def homomorphism(path: str, mapping: str, output: str, json: bool) -> None:
    """Each word replaced by its image. MAPPING has lines such as: a -> x y"""
    _write(gi.combine.homomorphism(*_mapped(path, mapping, output)), output, json)


@combine.command("inverse-homomorphism")
@options.together(options.grammar, _mapping, _written)
def inverse_homomorphism(path: str, mapping: str, output: str, json: bool) -> None:
    """The strings whose images are sentences."""
    _write(gi.combine.inverse_homomorphism(*_mapped(path, mapping, output)), output, json)


@combine.command()
@options.together(options.grammar, _written)
def iteration(path: str, output: str, json: bool) -> None:
    """One sentence or more, in sequence."""
    _write(gi.combine.iteration(_load(path, output)), output, json)


@click.command()
@options.together(options.grammar, click.argument("sentence", required=False), options.bounds())
def automaton(path: str, sentence: str | None, **bounds: Unpack[Bounds]) -> None:
    """Print a CDG's push-down automaton with counters, or its run on a sentence."""
    machine = gi.Automaton.of(grammar := options.load(path))
    if sentence is None:
        rows = [
            [display(word), pop, " ".join(push), " ".join(f"{name}{n:+}" for name, n in changes)]
            for word, pop, push, changes in machine.transitions
        ]
        say(f"start with {machine.start}\n" + table([["read", "pop", "push", "counters"], *rows]))
    elif (run := machine.run(sentence, **bounds)) is None:
        [verdict] = gi.verdicts(grammar, [sentence], explain=True, **bounds)
        say(words.verdict(grammar, verdict))
        finish([Exit.NO])
    else:
        rows = [
            [display(move.word), " ".join(stack), " ".join(f"{c}={n}" for c, n in counters.items())]
            for move, stack, counters in run
        ]
        say(table([["read", "stack", "counters"], ["", machine.start, ""], *rows]))
