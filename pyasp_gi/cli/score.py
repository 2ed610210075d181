"""The command that compares predicted trees with a treebank."""

import click

import pyasp_gi as gi
from pyasp_gi.cli import options
from pyasp_gi.cli.output import as_json, say


@click.command()
@click.argument("gold", metavar="GOLD.conllu")
@click.argument("predicted", metavar="PREDICTED.conllu")
@options.json
def score(gold: str, predicted: str, json: bool) -> None:
    """Attachment scores of predicted trees, in percent."""
    if gold == predicted == "-":
        raise gi.UsageError("only one of the two files can be standard input")
    found = gi.treebank.score(gi.read_treebank(gold), gi.read_treebank(predicted))
    if not found.sentences:
        raise gi.SentenceError(f"{gold}: there is no sentence to score")
    rows = {
        "all words": found.all,
        "covered sentences": found.covered,
        "discontinuous precision": found.discontinuous_precision,
        "discontinuous recall": found.discontinuous_recall,
    }
    if json:
        overall, covered, precision, recall = (
            {"words": row.words, "uas": row.uas, "las": row.las} for row in rows.values()
        )
        record = {
            "sentences": found.sentences,
            "coverage": found.coverage,
            **overall,
            "covered": {"sentences": found.covered_sentences, **covered},
            "discontinuous": {"precision": precision, "recall": recall},
        }
        say(as_json(record))
        return
    say(f"{'':23} {'words':>9} {'UAS':>7} {'LAS':>7}")
    for name, row in rows.items():
        say(f"{name:23} {row.words:9,} {_shown(row.uas):>7} {_shown(row.las):>7}")
    share = f"{found.covered_sentences:,} of {found.sentences:,}"
    say(f"sentences covered: {share} ({_shown(found.coverage)}%)")


def _shown(percentage: float | None) -> str:
    return "-" if percentage is None else f"{percentage:.2f}"
