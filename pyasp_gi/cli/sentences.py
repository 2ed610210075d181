"""The commands that put sentences to a grammar."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, Unpack

import click

import pyasp_gi as gi
from pyasp_gi.cli import options
from pyasp_gi.cli.options import Bounds
from pyasp_gi.cli.output import Exit, as_json, complain, finish, flush, say, width
from pyasp_gi.render import words

_DEFAULT_LIMIT = 10

_sentences = click.argument("sentences", nargs=-1, metavar="[SENTENCE]...")
_files = click.option(
    "--file",
    "-f",
    "files",
    multiple=True,
    metavar="FILE",
    help="Text, .jsonl or .conllu; - is stdin.",
)
_why = click.option(
    "--why/--no-why", default=None, help="Explain rejections. On by default, except with --json."
)


@click.command()
@options.together(options.grammar, _sentences, _files)
@options.flag("--gold", "Check the heads and labels of a treebank too.")
@options.together(options.skip_invalid, options.json, _why, options.bounds())
def check(
    path: str,
    sentences: Sequence[str],
    files: Sequence[str],
    gold: bool,
    skip_invalid: bool,
    json: bool,
    why: bool | None,
    **bounds: Unpack[Bounds],
) -> None:
    """Say whether the grammar accepts each sentence, and if not, why."""
    grammar = options.load(path)
    if gold:
        from pyasp_gi.cli.treebank import trees

        if sentences or not files:
            raise gi.UsageError("--gold checks the trees of a treebank: give one with --file")
        verdicts = gi.treebank.check_gold(
            grammar, trees(files, grammar.column, skip_invalid), **bounds
        )
    else:
        stream = (tokens for tokens, _ in options.sentences(grammar, sentences, files))
        verdicts = gi.verdicts(grammar, stream, explain=not json if why is None else why, **bounds)
    tally: Counter[tuple[bool | None, bool]] = Counter()
    for verdict in verdicts:
        say(as_json(_record(verdict)) if json else words.verdict(grammar, verdict), now=True)
        tally[verdict.accepted, bool(verdict.rejection and verdict.rejection.unknown)] += 1
    if gold and tally:
        complain(words.coverage(tally)) if json else say(words.coverage(tally))
    finish(Exit.of(accepted) for accepted, _ in tally)


@click.command()
@options.together(options.grammar, _sentences, _files)
@options.number("--limit", None, "Analyses to show for a sentence: 10, or 0 for all.")
@options.flag("--count", "Give the exact number of analyses.")
@options.flag("--derivation", "List the steps by rule.")
@click.option("--format", "format_", type=click.Choice(["conllu"]), help="Write for other tools.")
@options.together(options.json, _why, options.bounds())
def parse(
    path: str,
    sentences: Sequence[str],
    files: Sequence[str],
    limit: int | None,
    count: bool,
    derivation: bool,
    format_: str | None,
    json: bool,
    why: bool | None,
    **bounds: Unpack[Bounds],
) -> None:
    """Show the analyses of each sentence: trees, dependency structures or the feature chart."""
    grammar = options.load(path)
    if format_:
        from pyasp_gi.cli import formats

        formats.check(format_, grammar, json)
    count_alone = count and not format_ and not json and not derivation
    most = (0 if count_alone else _DEFAULT_LIMIT) if limit is None else limit or None
    explain = not json if why is None else why
    codes = set()
    for tokens, source in options.sentences(grammar, sentences, files):
        report = gi.Report(grammar, tokens, limit=most, count=count, explain=explain, **bounds)
        if format_:
            codes.add(formats.conllu(grammar, tokens, report, source))
            if not report.verdict.accepted:
                complain(words.verdict(grammar, report.verdict))
        elif json:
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
            "fails_at": why.fails_at,
        }
        record |= {key: value for key, value in reasons.items() if value}
    return record
