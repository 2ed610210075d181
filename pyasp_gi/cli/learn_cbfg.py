"""The `learn cbfg` command."""

import re
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, get_args

import click

import pyasp_gi as gi
from pyasp_gi.cli import options
from pyasp_gi.cli.output import Exit, complain, finish, progress, say, summary
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.words import double_quote
from pyasp_gi.learn.contract import Hypothesis
from pyasp_gi.learn.oracles.base import ORACLE_TIMEOUT, Oracle
from pyasp_gi.learn.session import METHODS, Learned, OnFailure, Progress
lazy from pyasp_gi.render.study import observation_table

_SECONDS = click.FloatRange(min=0)


@click.command()
@click.argument("samples")
@options.output
@click.option("--oracle-grammar", metavar="GRAMMAR", help="Ask this grammar.")
@click.option(
    "--oracle-command",
    metavar="CMD",
    help="Run this on each sentence: on standard input, in a file at {}, or as {args}.",
)
@click.option("--oracle-python", metavar="FILE.py:FUNCTION", help="Call this on each sentence.")
@options.flag("--chars", "Each character is a token.")
@click.option("--method", type=click.Choice(METHODS), default="guided", show_default=True)
@click.option("--seed", type=int, default=0, metavar="S", show_default=True)
@click.option(
    "--reject-on",
    multiple=True,
    metavar="EXCEPTION",
    help="The function rejects by raising this, and accepts by returning.",
)
@click.option("--reject-codes", metavar="N,N", help="Only these exit codes reject.")
@options.spread
@click.option(
    "--oracle-timeout",
    type=_SECONDS,
    default=ORACLE_TIMEOUT,
    metavar="SECONDS",
    help="For each answer; 0 for no limit.",
    show_default=True,
)
@click.option(
    "--on-failure",
    type=click.Choice(get_args(OnFailure)),
    default="stop",
    help="What a crash or a hang of the oracle does.",
    show_default=True,
)
@options.number("--max-queries", None, "Stop with the best grammar after N queries.")
@click.option("--timeout", type=_SECONDS, metavar="SECONDS", help="Or after so long.")
@options.flag("--resume", "Reuse the answers that this oracle gave for this output.")
@click.option("--answers", metavar="FILE", help="Reuse and add to this file, of any oracle.")
@options.flag("--trace", "Show each hypothesis and its observation table.")
@options.together(options.max_length, options.json)
def cbfg(
    samples: str,
    output: str,
    oracle_grammar: str | None,
    oracle_command: str | None,
    oracle_python: str | None,
    reject_on: Sequence[str],
    reject_codes: str | None,
    jobs: int | None,
    scheduler: str | None,
    oracle_timeout: float,
    trace: bool,
    json: bool,
    **settings: Any,
) -> None:
    """Learn a CBFG from samples and an oracle, which is run on invented input.

    SAMPLES is a file of sentences, or a folder with one sample a file.
    """
    if [oracle_grammar, oracle_command, oracle_python].count(None) != 2:
        raise gi.UsageError("give one of --oracle-grammar, --oracle-command and --oracle-python")
    if reject_on and oracle_python is None:
        raise gi.UsageError("--reject-on goes with --oracle-python")
    if reject_codes is not None and oracle_command is None:
        raise gi.UsageError("--reject-codes goes with --oracle-command")
    options.keep_apart(output, [samples, oracle_grammar, settings["answers"]])
    local_jobs = 1 if scheduler else jobs or 1
    oracle: Oracle
    if oracle_command is not None:
        oracle = gi.learn.CommandOracle(
            oracle_command,
            reject_codes=_codes(reject_codes),
            jobs=local_jobs,
            timeout=oracle_timeout,
        )
    elif oracle_python is not None:
        oracle = gi.learn.PythonOracle(
            oracle_python, reject_on=reject_on, jobs=local_jobs, timeout=oracle_timeout
        )
    else:
        oracle = gi.learn.GrammarOracle(
            options.load(str(oracle_grammar)),
            jobs=jobs,
            scheduler=scheduler,
            timeout=oracle_timeout,
        )
    if scheduler and oracle_grammar is None:
        oracle = gi.learn.ClusterOracle(oracle, scheduler, jobs=jobs)

    numbers = count(1)
    with progress() as show:

        def show_progress(now: Progress) -> None:
            show(f"{now.queries:,} queries, |K| = {now.kernel:,}, |F| = {now.contexts:,}")

        def show_hypothesis(hypothesis: Hypothesis, answers: Mapping[Tokens, bool]) -> None:
            text = _describe(next(numbers), hypothesis, answers)
            complain(text) if json else say(text, now=True)

        try:
            learned = gi.learn.cbfg(
                samples,
                oracle,
                output=output,
                on_hypothesis=show_hypothesis if trace else None,
                progress=show_progress,
                notify=complain,
                **settings,
            )
        except KeyboardInterrupt:
            complain("interrupted; --resume goes on from the answers so far")
            raise
    _report(learned, str(learned.output), json)
    finish([Exit.YES if learned.finished else Exit.UNDECIDED])


def _codes(text: str | None) -> list[int] | None:
    if text is None:
        return None
    codes = text.replace(",", " ").split()
    if not codes or not all(re.fullmatch("[1-9][0-9]{0,9}", code) for code in codes):
        raise gi.UsageError(f"--reject-codes takes exit codes over 0, as in 1,2, not {text!r}")
    return list(map(int, codes))


def _describe(number: int, hypothesis: Hypothesis, answers: Mapping[Tokens, bool]) -> str:
    grammar, kernel, contexts = hypothesis
    heading = (
        f"hypothesis {number}: {len(answers):,} queries, "
        f"|K| = {len(kernel):,}, |F| = {len(contexts):,}"
    )
    return "\n\n".join(
        [heading, observation_table(hypothesis, answers).rstrip(), gi.dumps(grammar)]
    )


def _report(learned: Learned, output: str, json: bool) -> None:
    figures: dict[str, Any] = {
        "queries": learned.queries,
        "rules": len(learned.grammar.rules),
        "finished": learned.finished,
    }
    found = learned.difference
    if found is not None:
        keys = "holds", "checked_length", "witness"
        figures["equivalent"] = {key: getattr(found, key) for key in keys}
    summary(output, figures, json)
    if found is not None and not json:
        say(_difference(found, learned.grammar))
    if not learned.finished:
        complain(f"{output} is unfinished: {learned.stopped}; --resume goes on from here")


def _difference(found: gi.Finding, grammar: gi.Grammar) -> str:
    if found.witness is not None:
        owner = "learned grammar" if 0 in found.accepted_by else "oracle"
        sentence = double_quote(grammar.text(found.witness))
        return f"shortest difference left: only the {owner} accepts {sentence}"
    beyond = "" if found.holds else f"; beyond that, undecided: {found.undecided}"
    return f"no difference from the oracle up to length {max(found.checked_length, 0)}{beyond}"
