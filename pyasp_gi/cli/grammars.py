"""The commands that work on a grammar alone."""

from typing import Annotated

from typer import Argument

import pyasp_gi as gi
from pyasp_gi.cli import options
from pyasp_gi.cli.output import Exit, as_json, complain, finish, say
from pyasp_gi.limits import MEMORY, TIMEOUT
from pyasp_gi.render import words


def test(
    grammar_files: Annotated[list[str], Argument(metavar="GRAMMAR...")],
    json: options.Json = False,
    timeout: options.Timeout = TIMEOUT,
    memory: options.Memory = MEMORY,
) -> None:
    """Check the %accept and %reject lines of each grammar."""
    finish(_test(path, json, timeout, memory) for path in grammar_files)


def _test(path: str, json: bool, timeout: float, memory: int) -> Exit:
    try:
        grammar = options.load(path)
        outcomes = gi.run_tests(grammar, timeout=timeout, memory=memory)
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


def info(grammar_file: options.GrammarFile, json: options.Json = False) -> None:
    """Show a grammar's size and all its warnings."""
    facts = gi.info(gi.load(grammar_file))
    for warning in facts.warnings:
        complain(warning)
    record = {"formalism": facts.formalism, "start": facts.start, **facts.size}
    if json:
        say(as_json(record | {"warnings": list(map(str, facts.warnings))}))
        return
    for key, value in (record | {"warnings": len(facts.warnings)}).items():
        say(f"{key:<14}{value}")


def compile(
    grammar_file: options.GrammarFile,
    sentence: Annotated[str | None, Argument(metavar="[SENTENCE]")] = None,
) -> None:
    """Print a program for stock clingo that is satisfiable just if the sentence is accepted."""
    say(gi.compile(options.load(grammar_file), sentence), end="")


def examples(name: Annotated[str | None, Argument(metavar="[NAME]")] = None) -> None:
    """List the example grammars, or print one. Any command reads one as example:NAME."""
    if name:
        source = gi.load("example:" + name.removeprefix("example:")).source
        say(source.text if source else "", end="")
        return
    for example, path in gi.examples().items():
        title = path.read_text("utf-8").partition("\n")[0].removeprefix("# ")
        say(f"{example:<20}{title}")
