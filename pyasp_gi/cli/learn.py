"""The `learn` commands."""

from collections.abc import Sequence
from typing import Any, get_args

import click

import pyasp_gi as gi
from pyasp_gi.cli import options, treebank
from pyasp_gi.cli.learn_cbfg import cbfg
from pyasp_gi.cli.output import Exit, complain, finish, say, summary
from pyasp_gi.files import extension
from pyasp_gi.grammar.iteration import Iteration
from pyasp_gi.grammar.words import display
from pyasp_gi.learn.samples import tokenizer
from pyasp_gi.learn.unification import SEARCHED
from pyasp_gi.storage import check_target


@click.group()
def learn() -> None:
    """Learn a grammar from a treebank, or from examples."""


learn.add_command(cbfg)


@learn.command()
@options.together(treebank.treebanks, options.output, options.k, treebank.column)
@click.option(
    "--iteration", type=click.Choice(get_args(Iteration)), default="consecutive", show_default=True
)
@click.option(
    "--sides", type=click.Choice(["one", "both"]), help="Count repeats on one side or both."
)
@click.option(
    "--backoff", type=click.Choice(["upos", "xpos"]), help="Rare words take their tag's types."
)
@options.flag("--pool", "Let a word take any of its dependents, in any order.")
@click.option("--from", "base", metavar="GRAMMAR", help="Go on from this CDG.")
@options.flag("--trace", "Show the types that each sentence adds.")
@options.together(options.skip_invalid, options.json)
def cdg(
    paths: Sequence[str],
    output: str,
    sides: str | None,
    base: str | None,
    trace: bool,
    skip_invalid: bool,
    json: bool,
    **settings: Any,
) -> None:
    """Learn a CDG that derives each tree of a treebank."""
    check_target(output, "cdg")
    options.keep_apart(output, paths)
    old = gi.load(base) if base else None
    if old is not None and not isinstance(old, gi.CDG):
        raise gi.UsageError("--from takes a .cdg file")
    learner = gi.learn.CdgLearner(both_sides=sides == "both", base=old, **settings)
    trees = treebank.trees(paths, learner.column, skip_invalid, learner.backoff)
    if trace:
        for number, (tree, entries) in enumerate(learner.trace(trees), 1):
            lines = (f"  + {display(word)} -> {type_}" for word, type_, _ in entries)
            text = "\n".join([f"{number}. {display(' '.join(tree.tokens))}", *lines])
            complain(text) if json else say(text)
    else:
        for tree in trees:
            learner.add(tree)
    grammar = learner.grammar()
    if not grammar.entries:
        raise gi.UsageError("there is nothing to learn from")
    if grammar.words == {"_"} and learner.column != "form":
        complain(f"warning: the column {learner.column} is empty: each word has _ there")
    gi.save(grammar, output)
    summary(output, {"words": len(grammar.words), "types": len(grammar.entries)}, json)


@learn.command()
@options.together(click.argument("samples"), options.output)
@options.flag("--chars", "Every character is a token.")
@options.number("-k", 0, "Merge only strings that begin with the same K tokens.", "K")
@options.number("-l", 0, "Merge only strings that end with the same L tokens.", "L")
@options.json
def substitutable(samples: str, output: str, json: bool, **settings: Any) -> None:
    """Learn a CFG from examples alone: strings that share a context share them all.

    SAMPLES is a file of sentences, or a folder with one sample a file.
    """
    check_target(output, "cfg")
    options.keep_apart(output, [samples])
    grammar = gi.learn.substitutable(samples, **settings)
    if all(len(rule.right) < 2 for rule in grammar.rules) and any(
        len(word) > 1 for word in grammar.words
    ):
        complain("warning: every sample is one token long; was --chars forgotten?")
    gi.save(grammar, output)
    summary(output, {"rules": len(grammar.rules)}, json)


@learn.command("k-valued")
@options.together(click.argument("path", metavar="EXAMPLES"), options.output)
@options.number("-k", 1, "The most types of one word.", "K", least=1)
@click.option("--negative", metavar="FILE", help="Sentences that the grammar must reject.")
@options.together(
    options.flag("--chars", "Each character is a token."), options.json, options.bounds()
)
def k_valued(
    path: str, output: str, k: int, negative: str | None, chars: bool, json: bool, **bounds: Any
) -> None:
    """Learn a CDG with K types a word from unlabelled trees (.conllu), or from sentences."""
    check_target(output, "cdg")
    options.keep_apart(output, [path, negative])
    blank = tokenizer(None, chars)
    examples = (
        gi.read_trees(path) if extension(path) == "conllu" else gi.read_sentences(path, blank)
    )
    rejected = gi.read_sentences(negative, blank) if negative else ()
    grammar = gi.learn.k_valued(examples, k, negative=rejected, chars=chars, **bounds)
    if grammar is None:
        complain(f"no {k}-valued grammar fits with {SEARCHED}")
        finish([Exit.NO])
    gi.save(grammar, output)
    summary(output, {"words": len(grammar.words), "types": len(grammar.entries)}, json)
