"""Parsing with a grammar and a guide, beside the greedy parser on the same sentences."""

from time import perf_counter

import pyasp_gi as gi
from benchmarks.timing import data
from pyasp_gi.analysis.lifting import non_projective
from pyasp_gi.formats.trees import tree_of


def _right(gold, tree):
    """The words with the right head and label, subtypes aside."""
    pairs = zip(gold.heads, gold.labels, tree.heads, tree.labels, strict=True)
    return {
        i for i, (h, x, g, y) in enumerate(pairs, 1) if (h, x.split(":")[0]) == (g, y.split(":")[0])
    }


def _row(name, train, test, model=None):
    model = model or gi.greedy.train(train)
    trees = (tree_of(sentence, "upos") for sentence in train)
    grammar = gi.learn.cdg(trees, column="upos", pool=True)
    began, parsed = perf_counter(), []
    for sentence, scores, greedy in zip(
        test, model.arc_scores(test), model.parse(test), strict=True
    ):
        report = gi.Report(grammar, sentence.column("upos"), limit=1, guide=scores, timeout=10)
        for structure in report:
            parsed.append((tree_of(sentence), gi.to_tree(structure), greedy))
            break

    def figures(which):
        right = [_right(trees[0], trees[which]) for trees in parsed]
        far = [set(non_projective(trees[0].heads)) for trees in parsed]
        las = sum(map(len, right)) / sum(len(trees[0]) for trees in parsed)
        recall = sum(len(a & b) for a, b in zip(right, far, strict=True)) / max(
            1, sum(map(len, far))
        )
        return f"LAS {100 * las:.1f}, discontinuous recall {100 * recall:.1f}"

    seconds = (perf_counter() - began) / len(test)
    ours = f"{len(parsed) / len(test):.1%} within 10 s, mean {seconds:.2f} s; {figures(1)}"
    return f"| `gi.parse` with a guide, {name} | {ours} | our greedy parser: {figures(2)} | |"


def english(folder):
    train, test = (
        list(gi.read_treebank(data(f"ud/en_ewt-ud-{x}.conllu"))) for x in ("dev", "test")
    )
    yield _row("English EWT test", train, test)


def latin(folder):
    sentences = list(gi.read_treebank(data("ud/la_perseus-ud-test.conllu")))
    train = [sentence for number, sentence in enumerate(sentences) if number % 5 != 4]
    yield _row("Latin, every fifth sentence", train, sentences[4::5])


CASES = [english, latin]
