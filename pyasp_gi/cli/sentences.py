"""The commands that put sentences to a grammar."""

import math
from typing import Annotated, Any

from typer import Option

import pyasp_gi as gi
from pyasp_gi.cli import options
from pyasp_gi.cli.output import Exit, as_json, complain, finish, flush, say, width
from pyasp_gi.limits import MEMORY, TIMEOUT
from pyasp_gi.render import words

_DEFAULT_LIMIT = 10


def check(
    grammar_file: options.GrammarFile,
    sentences: options.Sentences = None,
    files: options.SentenceFiles = None,
    json: options.Json = False,
    why: options.Why = None,
    timeout: options.Timeout = TIMEOUT,
    memory: options.Memory = MEMORY,
) -> None:
    """Say whether the grammar accepts each sentence, and if not, why."""
    grammar = options.load(grammar_file)
    explain = not json if why is None else why
    stream = options.sentences(grammar, sentences, files)
    codes = set()
    for verdict in gi.verdicts(grammar, stream, explain=explain, timeout=timeout, memory=memory):
        say(as_json(_record(verdict)) if json else words.verdict(grammar, verdict), now=True)
        codes.add(Exit.of(verdict.accepted))
    finish(codes)


def parse(
    grammar_file: options.GrammarFile,
    sentences: options.Sentences = None,
    files: options.SentenceFiles = None,
    limit: Annotated[
        int | None,
        Option(metavar="N", min=0, help="Analyses to show for a sentence: 10, or 0 for all."),
    ] = None,
    count: Annotated[bool, Option("--count", help="Give the exact number of analyses.")] = False,
    derivation: Annotated[bool, Option("--derivation", help="List the steps by rule.")] = False,
    json: options.Json = False,
    why: options.Why = None,
    timeout: options.Timeout = TIMEOUT,
    memory: options.Memory = MEMORY,
) -> None:
    """Show the analyses of each sentence: trees, dependency structures or the feature chart."""
    grammar = options.load(grammar_file)
    count_alone = count and not json and not derivation
    most = (0 if count_alone else _DEFAULT_LIMIT) if limit is None else limit or None
    explain = not json if why is None else why
    codes = set()
    for tokens in options.sentences(grammar, sentences, files):
        report = gi.Report(
            grammar,
            tokens,
            limit=most,
            count=count,
            explain=explain,
            timeout=timeout,
            memory=memory,
        )
        if json:
            _say_json(report, count, derivation)
        else:
            _say_text(grammar, report, derivation, listing=most != 0)
        flush()
        if most is None and report.tally and report.tally.more:
            complain("warning: there are infinitely many analyses; --limit N lists N of them")
        codes.add(Exit.UNDECIDED if report.undecided else Exit.of(report.verdict.accepted))
    finish(codes)


def _say_text(grammar: gi.Grammar, report: gi.Report, derivation: bool, listing: bool) -> None:
    say(words.verdict(grammar, report.verdict))
    if not report.verdict.accepted:
        return
    shown = 0
    for analysis in report:
        shown += 1
        say("\n" + gi.draw(analysis, width()))
        if derivation:
            say("\n" + words.derivation(analysis))
    say(
        ("\n" if listing else " " * words.INDENT)
        + words.tally(shown, report.tally, report.undecided)
    )


def _say_json(report: gi.Report, count: bool, derivation: bool) -> None:
    # The analyses are written as they come: there may be millions, or too deep for `json`.
    say(as_json(_record(report.verdict))[:-1] + ', "analyses": [', end="")
    derivations = []
    for index, analysis in enumerate(report):
        say(", " * bool(index) + analysis.to_json(), end="")
        if derivation:
            steps = analysis.derivation()
            derivations.append([{"rule": r, "from": i, "to": j, "text": t} for r, i, j, t in steps])
    more, total = report.tally or (None, None)
    rest: dict[str, Any] = {"more": more}
    if count:
        rest["count"] = "infinite" if total == math.inf else total
    if derivation:
        rest["derivations"] = derivations
    if report.undecided and report.verdict.accepted:
        rest["undecided"] = report.undecided
    say("], " + as_json(rest)[1:])


def _record(verdict: gi.Verdict) -> dict[str, Any]:
    record: dict[str, Any] = {"tokens": verdict.tokens, "accepted": verdict.accepted}
    if verdict.undecided:
        record["undecided"] = verdict.undecided
    if why := verdict.rejection:
        reasons = {
            "unknown": why.unknown,
            "phrases": [{"from": i, "to": j, "names": names} for i, j, names in why.phrases or ()],
            "unpaired": [unpaired._asdict() for unpaired in why.unpaired],
            "excess": [excess._asdict() for excess in why.excess],
            "stuck_at": why.stuck_at,
        }
        record |= {key: value for key, value in reasons.items() if value}
    return record
