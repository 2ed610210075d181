"""The commands of the greedy parser."""

from collections.abc import Sequence
from itertools import tee

import click

import pyasp_gi as gi
from pyasp_gi import files
from pyasp_gi.cli import options
from pyasp_gi.cli.output import complain, progress, say, summary
from pyasp_gi.cli.treebank import annotated_trees, treebanks


@click.group()
def greedy() -> None:
    """A fast statistical dependency parser, which needs no grammar."""


@greedy.command()
@treebanks
@options.together(options.output, options.skip_invalid, options.json)
def train(paths: Sequence[str], output: str, skip_invalid: bool, json: bool) -> None:
    """Learn a model from the words, tags and trees of treebanks."""
    options.keep_apart(output, paths)
    files.check_folder(output)
    sentences = [sentence for sentence, _ in annotated_trees(paths, "form", skip_invalid)]
    words = sum(len(sentence.words) for sentence in sentences)
    with progress() as show:
        model = gi.greedy.train(sentences, progress=show)
    model.save(output)
    figures = {"sentences": len(sentences), "words": words, "labels": len(model.labels)}
    summary(output, figures, json)


@greedy.command()
@click.argument("model", metavar="MODEL")
@treebanks
def parse(model: str, paths: Sequence[str]) -> None:
    """Print the sentences as CoNLL-U, with a new HEAD and DEPREL for each word."""
    parser = gi.greedy.load(model)
    for path in paths:
        sentences, to_parse = tee(gi.read_treebank(path))
        empty = True
        for tree, sentence in zip(parser.parse(to_parse), sentences, strict=True):
            empty = False
            say(gi.to_conllu(tree, sentence), end="")
        if empty:
            complain(f"{path}: warning: there is no sentence in this file")
