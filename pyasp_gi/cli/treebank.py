"""The commands on treebanks, and what they share."""

from collections.abc import Iterator, Sequence
from typing import Any, get_args

import click

import pyasp_gi as gi
from pyasp_gi.cli import options
from pyasp_gi.cli.output import as_json, complain, say
from pyasp_gi.formats.conllu import Annotated
from pyasp_gi.formats.trees import read_annotated_trees
from pyasp_gi.grammar.base import Column
from pyasp_gi.render.words import plural
lazy from pyasp_gi.render.repeats import example, report

treebanks = click.argument("paths", nargs=-1, required=True, metavar="TREEBANK.conllu...")
column = click.option("--column", type=click.Choice(get_args(Column)), help="Default: form.")


def trees(
    paths: Sequence[str], column: Column, skip_invalid: bool, tags: Column | None = None
) -> Iterator[gi.DependencyTree]:
    return (tree for _, tree in annotated_trees(paths, column, skip_invalid, tags))


def annotated_trees(
    paths: Sequence[str], column: Column, skip_invalid: bool, tags: Column | None = None
) -> Iterator[tuple[Annotated, gi.DependencyTree]]:
    skipped, found = 0, False

    def invalid(error: gi.SentenceError) -> None:
        nonlocal skipped
        if not skip_invalid:
            hint = "; --skip-invalid goes on past such a sentence"
            raise gi.SentenceError(error.message + hint, error.place) from None
        skipped += 1
        complain(f"{error.place}: skipped: {error.message}")

    for path in paths:
        for pair in read_annotated_trees(path, column, tags, invalid):
            found = True
            yield pair
    if skipped:
        complain(f"skipped {plural(skipped, 'invalid sentence')}")
    if not found:
        complain(f"{', '.join(paths)}: warning: there is no tree")


@click.group()
def treebank() -> None:
    """Facts about a treebank."""


@treebank.command()
@treebanks
@click.option("--label", metavar="NAME", help="Show sentences in which this label repeats.")
@options.number("--limit", 5, "So many sentences for --label.")
@options.together(options.skip_invalid, options.json)
def repeats(
    paths: Sequence[str], label: str | None, limit: int, skip_invalid: bool, json: bool
) -> None:
    """Count the dependents of one word that share a label."""
    found = gi.treebank.repeats(trees(paths, "form", skip_invalid), examples=limit)
    if label is not None and label not in found.labels:
        raise gi.UsageError(f"no arc has the label {label}; there are {', '.join(found.labels)}")
    examples = found.examples[label] if label else []
    if not json:
        say("\n".join([report(found, label), *[""] * bool(examples), *map(example, examples)]))
        return
    record: dict[str, Any] = {
        "sentences": found.sentences,
        "non_projective": found.non_projective,
        "labels": found.labels,
        "sequences": [{"labels": pair, "count": n} for pair, n in found.sequences.most_common()],
    }
    if label:
        record["examples"] = [
            {"tokens": tree.tokens, "head": head, "dependents": own} for tree, head, own in examples
        ]
    say(as_json(record))
