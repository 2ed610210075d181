from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from typing import get_args

import pytest

import pyasp_gi as gi
from pyasp_gi.grammar.cdg import Entry
from pyasp_gi.grammar.iteration import Iteration, star
from pyasp_gi.grammar.types import Argument, Type


def flat(text):
    """A tree whose root is x, and whose other words are their own labels."""
    words = tuple(text.split())
    heads = tuple(0 if word == "x" else words.index("x") + 1 for word in words)
    return gi.DependencyTree(words, heads, words)


def types(*texts, **settings):
    return {str(type_) for type_ in gi.learn.cdg(map(flat, texts), **settings).lexicon["x"]}


def test_the_types_of_ran():
    assert types("N x", "N x A", "N x A L", "A N x A A") == {
        r"[N\S]",
        r"[N\S/A]",
        r"[N\S/L/A]",
        r"[N\A\S/A*]",
    }


@pytest.mark.parametrize(
    ("text", "settings", "expected"),
    [
        ("x a a b a", {}, "[S/a/b/a*]"),
        ("x a a b a", {"k": 3}, "[S/a/b/a/a]"),
        ("a x a a b a", {"iteration": "global"}, r"[a\S/a*/b/a*]"),
        ("x c a b a c", {"iteration": "dispersed"}, "[S/b/{a*, c*}]"),
        ("b x a b c a", {"iteration": "choice"}, r"[b*\S/a*/c/(a|b)*]"),
        ("a b a b x c a b a b a", {"iteration": "sequence"}, r"[(a•b)*\S/a/(a•b)*/c]"),
        ("a x c b", {"pool": True}, r"[a*\S/(b|c)*]"),
        ("a x a", {}, r"[a\S/a]"),
        ("a x a", {"both_sides": True}, r"[a*\S/a*]"),
        ("a b x a", {"both_sides": True}, r"[b\a\S/a]"),
        ("a b x a", {"both_sides": True, "iteration": "global"}, r"[b\a*\S/a*]"),
    ],
)
def test_each_kind_of_iteration(text, settings, expected):
    assert types(text, **settings) == {expected}


@pytest.mark.parametrize("iteration", get_args(Iteration))
def test_going_on_from_a_grammar_is_like_learning_at_once(iteration):
    trees = list(gi.read_trees("example:pets.conllu"))
    first = gi.loads(gi.dumps(gi.learn.cdg(trees[:4], iteration=iteration)), "cdg")
    whole = gi.learn.cdg(trees, iteration=iteration)
    assert gi.learn.cdg(trees[4:], iteration=iteration, base=first) == whole
    traced = {
        e[:2] for _, new in gi.learn.CdgLearner(iteration=iteration).trace(trees) for e in new
    }
    assert traced >= {entry[:2] for entry in whole.entries}


def altered(tree, random):
    heads, labels, at = list(tree.heads), list(tree.labels), random.randrange(len(tree))
    if random.random() < 0.5:
        heads[at] = random.randint(1, len(tree))
    elif heads[at]:
        labels[at] = random.choice(labels)
    return gi.DependencyTree(tree.tokens, tuple(heads), tuple(labels))


def trees_of(grammar, tokens):
    for structure in gi.parse(grammar, tokens):
        with suppress(gi.SentenceError):
            yield gi.to_tree(structure)


@pytest.mark.parametrize("iteration", get_args(Iteration))
def test_a_part_of_each_treebank(data, iteration):
    """`python -m benchmarks whole_treebanks` does the same for the whole of each."""
    random = Random(0)
    for path in sorted((data / "ud").iterdir()):
        trees = list(islice(gi.read_trees(path), 30 if path.name.startswith("la") else 10))
        grammar = gi.loads(gi.dumps(gi.learn.cdg(trees, iteration=iteration)), "cdg")
        assert all(gi.treebank.check_gold(grammar, trees))
        assert all(gi.check(grammar, [tree.tokens for tree in trees]))
        for tree in sorted(trees, key=len)[:3]:
            derived, changed = set(trees_of(grammar, tree.tokens)), []
            for _ in range(6):
                with suppress(gi.SentenceError):
                    changed.append(altered(tree, random))
            found = gi.treebank.check_gold(grammar, changed)
            assert [bool(verdict) for verdict in found] == [one in derived for one in changed]


@pytest.mark.parametrize(
    ("types_", "simple", "globally", "revealing"),
    [
        (r"[A*\S/A*]", True, True, True),
        (r"[A*\B*\A*\S]", True, True, True),
        (r"[A*\B\A*\S]", True, True, True),
        (r"[A\B\A\S]", True, False, True),
        (r"[A*\A\S]", False, False, False),
        (r"[A*\B*\A\S]", False, False, False),
        (r"[A\B*\A\S]", False, False, False),
        (r"[S] | [A\A*\S]", False, False, True),
        (r"[A\B?\A\S]", False, False, False),
    ],
)
def test_the_classes(types_, simple, globally, revealing):
    grammar = gi.loads(f"a -> [A]\nb -> [B]\nx -> {types_}", "cdg")
    classes = gi.info(grammar).classes
    assert (classes["simple_k_star"], classes["global_simple_k_star"]) == (simple, globally)
    assert classes["k_valued"] == 1 + types_.count("|")
    found = gi.verify.k_star_revealing(grammar, 2, 5)
    assert (found.holds, found.all_lengths) == (revealing, simple)
    assert found.holds or found.analyses[0] not in gi.parse(grammar, found.witness)


def structures(grammar, longest):
    return {s for tokens in gi.generate(grammar, longest) for s in gi.parse(grammar, tokens)}


def test_learning_converges_on_simple_k_star_grammars():
    def side():
        names = random.choices("AB", k=random.choice([0, 0, 1, 1, 2]))
        return tuple(random.choice([star(name), Argument("one", (name,))]) for name in names)

    random, tried = Random(1), 0
    leaves = gi.loads("a -> [A]\nb -> [B]", "cdg")
    while tried < 10:
        own = (Entry(word, Type(head, side(), side())) for word, head in ("xS", "xS", "yA"))
        target = replace(leaves, entries=(*leaves.entries, *own))
        if gi.info(target).classes["simple_k_star"]:
            tried += 1
            shown = structures(target, 4)
            assert structures(gi.learn.cdg(map(gi.to_tree, shown)), 4) == shown, gi.dumps(target)
