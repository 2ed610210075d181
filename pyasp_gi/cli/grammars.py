"""The commands that work on a grammar alone."""

from collections.abc import Sequence
from typing import Unpack

import click

import pyasp_gi as gi
from pyasp_gi import resources
from pyasp_gi.cli import options
from pyasp_gi.cli.output import Exit, as_json, complain, finish, say
from pyasp_gi.limits import Bounds
from pyasp_gi.render import words


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="GRAMMAR...")
@options.together(options.json, options.bounds())
def test(paths: Sequence[str], json: bool, **bounds: Unpack[Bounds]) -> None:
    """Check the %accept and %reject lines of each grammar."""
    finish(_test(path, json, bounds) for path in paths)


def _test(path: str, json: bool, bounds: Bounds) -> Exit:
    try:
        grammar = options.load(path)
        outcomes = gi.run_tests(grammar, **bounds)
    except gi.Error as error:
        complain(error)
        return Exit.BAD_INPUT
    results = [None if o.verdict.accepted is None else o.passed for o in outcomes]
    for (expectation, verdict), passed in zip(outcomes, results, strict=True):
        if json:
            record = {"file": path, "tokens": verdict.tokens, "accepted": verdict.accepted}
            say(as_json(record | {"expected": expectation.accepted, "passed": passed}))
        elif not passed:
            directive = "%accept" if expectation.accepted else "%reject"
            outcome = "failed" if passed is False else "is undecided"
            say(f"{grammar.place(expectation)}: {directive} {outcome}")
            say(words.verdict(grammar, verdict))
    if not json:
        kinds = {True: "passed", False: "failed", None: "undecided"}
        counts = (
            f"{results.count(kind)} {word}" for kind, word in kinds.items() if kind in results
        )
        say(f"{path}: {', '.join(counts)}")
    return max(map(Exit.of, results))


@click.command()
@options.together(options.grammar, options.k, options.json)
def info(path: str, k: int, json: bool) -> None:
    """Show a grammar's size, all its warnings and, for a CDG, its classes."""
    facts = gi.info(gi.load(path), k)
    for warning in facts.warnings:
        complain(warning)
    record = {"formalism": facts.formalism, "start": facts.start, **facts.size, **facts.classes}
    if json:
        offenders = {"offenders": facts.offenders} if facts.classes else {}
        say(as_json(record | offenders | {"warnings": list(map(str, facts.warnings))}))
        return
    for key, value in (record | {"warnings": len(facts.warnings)}).items():
        shown = ("yes" if value else "no") if isinstance(value, bool) else value
        say(f"{key:<22}{shown}  {facts.offenders.get(key, '')}".rstrip())


@click.command()
@options.together(options.grammar, click.argument("sentence", required=False), options.bounds())
def compile(path: str, sentence: str | None, **bounds: Unpack[Bounds]) -> None:
    """Print a program for stock clingo that is satisfiable just if the sentence is accepted."""
    say(gi.compile(options.load(path), sentence, **bounds), end="")


@click.command()
@click.argument("name", required=False)
def examples(name: str | None) -> None:
    """List the example grammars, or print one. Any command reads one as example:NAME."""
    if name:
        say(resources.example(name).read_text("utf-8"), end="")
        return
    for example, path in gi.examples().items():
        title = path.read_text("utf-8").partition("\n")[0].removeprefix("# ")
        say(f"{example:<20}{title}")
