"""Learning from treebanks, and checking them."""

from itertools import product
from typing import get_args

import conllu

import pyasp_gi as gi
from benchmarks.parsing import beside_nltk
from benchmarks.timing import call, data, row, run
from pyasp_gi.grammar.cfg import Rule, Word
from pyasp_gi.grammar.iteration import Iteration

DEV, TEST = "ud/en_ewt-ud-dev.conllu", "ud/en_ewt-ud-test.conllu"


def learning(folder):
    for copies in 4, 40:
        path = folder / "big.conllu"
        path.write_text(data(DEV).read_text("utf-8") * copies, "utf-8")

        def read(path=path):
            with path.open(encoding="utf-8") as file:
                return sum(
                    len(s.filter(id=lambda i: type(i) is int)) for s in conllu.parse_incr(file)
                )

        ours, peer = run("pyasp_gi", "learn", "cdg", path, "-o", folder / "g.cdg"), call(read)
        yield row(f"`learn cdg`, {peer.result:,} words", ours, "reading with `conllu`", peer)


def by_form(folder):
    """NLTK gets the types without a potential as a CFG, and we the same as a CDG."""
    trees = list(gi.read_trees(data(DEV)))
    plain = [e for e in gi.learn.cdg(trees).entries if not e.type.potential and "\\" not in e.word]
    grammar = gi.CDG(
        tuple(e for e in plain if "#" not in str(e.type) and not {*"'\""} <= {*e.word})
    )
    gi.save(grammar, folder / "g.cdg")
    gi.save(gi.CFG(tuple(_rules(grammar))), folder / "g.cfg")
    (folder / "dev.txt").write_text("".join(" ".join(t.tokens) + "\n" for t in trees), "utf-8")
    work = "`check`, English EWT dev by form"
    yield beside_nltk(work, folder / "g.cdg", folder / "dev.txt", peer_grammar=folder / "g.cfg")


def _rules(grammar):
    """NLTK's fastest parser takes no empty rule, so d* is d+ or nothing."""

    def name(label):
        return label.replace(":", "_")

    def ways(argument):
        [label] = argument.names
        return [(name(label),)] if argument.required else [(), (f"{name(label)}_plus",)]

    for label in sorted(grammar.heads):
        yield Rule(f"{name(label)}_plus", (name(label),))
        yield Rule(f"{name(label)}_plus", (f"{name(label)}_plus", name(label)))
    for word, type_, _ in grammar.entries:
        slots = [*map(ways, type_.left[::-1]), [(Word(word),)], *map(ways, type_.right)]
        yield from (Rule(name(type_.head), sum(parts, ())) for parts in product(*slots))


def coverage(folder):
    train, test = (list(gi.read_trees(data(name), "upos")) for name in (DEV, TEST))
    for iteration in get_args(Iteration):
        grammar = gi.learn.cdg(train, iteration=iteration, column="upos")
        found = call(lambda g=grammar: sum(map(bool, gi.treebank.check_gold(g, test))))
        work = f"`gi.treebank.check_gold`, by tag, {iteration}: {len(grammar.entries):,} types"
        yield row(work, found, note=f", {found.result / len(test):.1%} derived")


def whole_treebanks(folder):
    """Asserts that each training tree is derived, and each training sentence accepted."""

    def check(trees):
        for iteration in get_args(Iteration):
            grammar = gi.learn.cdg(trees, iteration=iteration)
            assert all(gi.treebank.check_gold(grammar, trees))
            assert all(gi.check(grammar, [tree.tokens for tree in trees]))

    for path in sorted(data("ud").iterdir()):
        trees = list(gi.read_trees(path))
        work = f"Learn, `--gold` and `check` with each iteration, {path.stem}"
        yield row(work, call(lambda trees=trees: check(trees)), note=", 100%")


CASES = [learning, by_form, coverage, whole_treebanks]
