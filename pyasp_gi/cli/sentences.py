"""The `check` command, and what `parse` shares with it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import click

import pyasp_gi as gi
from pyasp_gi.cli import options
from pyasp_gi.cli.output import Exit, as_json, complain, finish, say, with_bar
from pyasp_gi.render import words
lazy from pyasp_gi.cli.treebank import trees

sentence_arguments = click.argument("sentences", nargs=-1, metavar="[SENTENCE]...")
file_option = click.option(
    "--file",
    "-f",
    "files",
    multiple=True,
    metavar="FILE",
    help="Text, .jsonl, .conllu or a folder; - is stdin.",
)
why_option = click.option(
    "--why/--no-why", default=None, help="Explain rejections. On by default, except with --json."
)


@click.command()
@options.together(options.grammar, sentence_arguments, file_option)
@options.flag("--gold", "Check the heads and labels of a treebank too.")
@options.together(options.skip_invalid, options.json, why_option, options.spread, options.bounds())
def check(
    path: str,
    sentences: Sequence[str],
    files: Sequence[str],
    gold: bool,
    skip_invalid: bool,
    json: bool,
    why: bool | None,
    **settings: Any,
) -> None:
    """Say whether the grammar accepts each sentence, and if not, why."""
    grammar = options.load(path)
    if gold:
        if sentences or not files:
            raise gi.UsageError("--gold checks the trees of a treebank: give one with --file")
        verdicts = gi.treebank.check_gold(
            grammar, trees(files, grammar.column, skip_invalid, grammar.backoff), **settings
        )
    else:
        stream = (tokens for tokens, _ in options.sentences(grammar, sentences, files))
        verdicts = gi.verdicts(
            grammar, stream, explain=not json if why is None else why, **settings
        )
    tally: Counter[tuple[bool | None, bool]] = Counter()
    for verdict in with_bar(verdicts, lambda: options.how_many(grammar, sentences, files)):
        say(as_json(record_of(verdict)) if json else words.verdict(grammar, verdict), now=True)
        tally[verdict.accepted, bool(verdict.rejection and verdict.rejection.unknown)] += 1
    if gold and tally:
        complain(words.coverage(tally)) if json else say(words.coverage(tally))
    finish(Exit.of(accepted) for accepted, _ in tally)


def record_of(verdict: gi.Verdict) -> dict[str, Any]:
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
            "filtered": why.filtered,
        }
        record |= {key: value for key, value in reasons.items() if value}
    return record
