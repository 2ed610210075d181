"""Parsing with a grammar and a guide, beside the greedy parser on the same sentences."""

from time import perf_counter

import pyasp_gi as gi
from benchmarks.greedy import english_split, latin_split


def _figures(gold, trees):
    found = gi.treebank.score(gold, trees)
    return f"LAS {found.all.las:.1f}, discontinuous recall {found.discontinuous_recall.las:.1f}"


def _row(name, *files):
    train, test = (list(gi.read_treebank(path)) for path in files)
    model, grammar = gi.greedy.train(train), gi.learn.cdg(train, column="upos", pool=True)
    began, parsed = perf_counter(), []
    for sentence, scores, greedy in zip(
        test, model.arc_scores(test), model.parse(test), strict=True
    ):
        report = gi.Report(grammar, sentence.column("upos"), limit=1, guide=scores, timeout=10)
        parsed += ((sentence, gi.to_tree(structure), greedy) for structure in report)
    seconds = (perf_counter() - began) / len(test)
    gold, ours, theirs = zip(*parsed, strict=True)
    share = f"{len(parsed) / len(test):.1%} within 10 s, mean {seconds:.2f} s"
    yield (
        f"| `gi.parse` with a guide, {name} | {share}; {_figures(gold, ours)} "
        f"| our greedy parser: {_figures(gold, theirs)} | |"
    )


def english(folder):
    return _row(*english_split())


def latin(folder):
    return _row(*latin_split(folder))


CASES = [english, latin]
