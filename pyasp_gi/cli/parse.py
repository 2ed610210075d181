"""The `parse` command."""

import math
from collections.abc import Sequence
from itertools import tee
from typing import Any

import click

import pyasp_gi as gi
from pyasp_gi.cli import options, selection
from pyasp_gi.cli.output import Exit, as_json, complain, finish, flush, say, width, with_bar
from pyasp_gi.cli.sentences import file_option, record_of, sentence_arguments, why_option
from pyasp_gi.render import words
lazy from pyasp_gi.cli import formats

_DEFAULT_LIMIT = 10


@click.command()
@options.together(options.grammar, sentence_arguments, file_option)
@options.number("--limit", None, "Analyses to show for a sentence: 10, or 0 for all.")
@options.flag("--count", "Give the exact number of analyses.")
@options.flag("--derivation", "List the steps by rule; with svg or tikz, draw a CDG's.")
@options.format_("conllu")
@options.together(selection.options, options.json, why_option, options.spread, options.bounds())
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
    jobs: int | None,
    scheduler: str | None,
    timeout: float,
    memory: int,
    **wanted: Any,
) -> None:
    """Show the analyses of each sentence: trees, dependency structures or the feature chart."""
    grammar = options.load(path)
    if format_:
        formats.check(format_, grammar, json, derivation)
    count_alone = count and not format_ and not json and not derivation
    most = (0 if count_alone else _DEFAULT_LIMIT) if limit is None else limit or None
    explain = not json if why is None else why
    codes = set()
    drawn: list[gi.Analysis] = []
    stream = options.sentences(grammar, sentences, files)
    selected, ahead = tee(selection.of_each(grammar, stream, **wanted))
    common = {
        "limit": most,
        "count": count,
        "explain": explain,
        "timeout": timeout,
        "memory": memory,
    }
    requests = ({"sentence": s, "filters": f, "guide": g, **common} for s, _, f, g in ahead)
    # Several jobs hold back whole reports, and read ahead of the answers.
    streamed = not scheduler and (most is None or not files or "-" in files)
    reports = gi.reports(grammar, requests, jobs=jobs or streamed or None, scheduler=scheduler)
    reports = with_bar(reports, lambda: options.how_many(grammar, sentences, files))
    for report, (tokens, source, _, _) in zip(reports, selected, strict=True):
        if format_:
            if format_ == "conllu":
                codes.add(formats.conllu(grammar, tokens, report, source, wanted["complete"]))
            else:
                drawn += formats.to_draw(grammar, report)
            where = f"{source.place(1)}: " if source else ""
            if not report.verdict.accepted:
                complain(where + words.verdict(grammar, report.verdict))
            elif report.undecided and format_ == "conllu":
                complain(f"{where}undecided: {report.undecided}")
        elif json:
            _say_json(report, count, derivation)
        else:
            _say_text(grammar, report, derivation, listing=most != 0)
        flush()
        if most is None and report.tally and report.tally.more:
            complain("warning: there are infinitely many analyses; --limit N lists N of them")
        codes.add(Exit.UNDECIDED if report.undecided else Exit.of(report.verdict.accepted))
    if format_ and format_ != "conllu":
        formats.pictures(format_, drawn, grammar, derivation)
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
    say(as_json(record_of(report.verdict))[:-1] + ', "analyses": [', end="")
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
