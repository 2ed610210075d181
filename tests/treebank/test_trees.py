import json
from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest

import pyasp_gi as gi
from tests import random_grammars
from tests.conllu import row, treebank
from tests.reference import cdg as reference


def random_tree(random, size, labels="dd"):
    order, heads = random.sample(range(1, size + 1), size), {}
    for at, word in enumerate(order):
        heads[word] = random.choice(order[:at]) if at else 0
    heads = tuple(heads[word] for word in sorted(heads))
    names = tuple(random.choice(labels) if head else "root" for head in heads)
    return gi.DependencyTree(tuple(f"w{i}" for i in range(size)), heads, names)


def test_a_tree_becomes_a_structure_and_comes_back():
    """One label for all, so arcs of one name cross."""
    random, numbered = Random(0), 0
    for _ in range(60):
        tree = random_tree(random, random.randint(1, 9), random.choice(["d", "dS"]))
        structure = gi.to_structure(tree)
        assert gi.to_tree(structure) == tree
        assert tree.projective == all(arc.kind == "projective" for arc in structure.arcs)
        assert list(gi.parse(gi.learn.cdg([tree], k=99), tree.tokens)).count(structure) == 1
        numbered += "~2" in "".join(map(str, structure.types))
    assert numbered > 3


def test_the_shortest_arc_is_lifted_first():
    tree = gi.DependencyTree(tuple("abcd"), (3, 0, 4, 2), ("x", "root", "y", "z"))
    types = [str(type_) for type_ in gi.to_structure(tree).types]
    assert types == ["[#↙x]^{↙x}", r"[#↙x\S/z]", "[y]^{↖x}", r"[y\z]"]


def test_gold_agrees_with_the_reference_on_random_grammars():
    outcomes = Counter()
    for seed, tokens in product(range(70), [("a", "b"), ("b", "a", "b")]):
        grammar, derived = random_grammars.cdg(seed), set()
        for root, arcs in reference.structures(grammar, tokens):
            with suppress(gi.SentenceError):
                derived.add(gi.to_tree(gi.Structure(tokens, root, tuple(arcs), (), ())))
        others = (random_tree(Random(n), len(tokens), "SAd") for n in range(12))
        trees = [*derived, *(gi.DependencyTree(tokens, t.heads, t.labels) for t in others)]
        found = [bool(verdict) for verdict in gi.treebank.check_gold(grammar, trees)]
        assert found == [tree in derived for tree in trees], gi.dumps(grammar)
        outcomes.update(found)
    assert outcomes[True] > 30


@pytest.mark.parametrize(
    ("heads", "labels", "word"),
    [
        ((2, 3, 0), "det obj root", 3),
        ((2, 3, 0), "amod nsubj root", 1),
        ((3, 3, 0), "det nsubj root", 2),
    ],
)
def test_the_word_at_which_a_tree_fails(heads, labels, word):
    grammar = gi.loads("a -> [det]\nb -> [det\\nsubj] | [det\\obj]\nc -> [nsubj\\S]", "cdg")
    tree = gi.DependencyTree(tuple("abc"), heads, tuple(labels.split()))
    assert next(gi.treebank.check_gold(grammar, [tree])).rejection.fails_at == word


def test_the_breton_table(data):
    found = gi.treebank.repeats(gi.read_trees(data / "ud" / "br_keb-ud-test.conllu"))
    assert (found.sentences, found.non_projective) == (888, 19)
    assert {x: list(found.labels[x].values())[:5] for x in ("aux", "advmod", "obl", "conj")} == {
        "aux": [268, 35, 107, 105, 1],
        "advmod": [133, 22, 5, 8, 0],
        "obl": [119, 16, 53, 2, 7],
        "conj": [75, 59, 42, 0, 18],
    }


def test_the_test_files_of_the_format(data):
    for path in (data / "conllu-cases").glob("*/*.conllu"):
        errors = []
        trees = list(gi.read_trees(path, on_invalid=errors.append))
        assert all(error.place.line > 0 for error in errors)
        if path.parent.name == "valid":
            assert not errors
            written = "".join(map(gi.to_conllu, trees, gi.read_treebank(path), strict=True))
            assert written.strip() == path.read_text("utf-8").strip()
        if path.parent.name == "not-a-tree":
            assert (len(errors), trees) == (1, [])


def test_an_invalid_sentence_stops_learning_or_is_counted(cli, tmp_path):
    text = row(1, "_", 0, "root") + "\n\n# c\n" + row(1, "a", 0, "root") + row(2, "b", 2, "x")
    stopped = cli(
        "learn", "cdg", "t.conllu", "-o", "g.cdg", files={"t.conllu": text, "g.cdg": "old"}
    )
    assert (stopped.returncode, (tmp_path / "g.cdg").read_text()) == (2, "old")
    assert "t.conllu:6:1: not a tree: word 2, 'b'" in stopped.stderr
    went_on = cli("learn", "cdg", "t.conllu", "-o", "g.cdg", "--skip-invalid", "--json")
    assert json.loads(went_on.stdout) == {"words": 1, "types": 1}
    assert "skipped 1 invalid sentence" in went_on.stderr


def test_parse_fills_the_heads_and_keeps_the_rest(cli):
    def sentence(*arcs):
        rows = (
            row(i, word, *arc) for i, (word, arc) in enumerate(zip("abc", arcs, strict=False), 1)
        )
        return "# id = 1\n1-2\tab\t_\t_\t_\t_\t_\t_\t_\t_\n" + "".join(rows) + "\n"

    grammar = "a -> [#↙x~2]^{↙x~2}\nb -> [#↙x~2\\S/y]\nc -> [y]^{↖x~2}"
    files = {"g.cdg": grammar, "t.conllu": sentence(*["__"] * 3) + sentence((0, "root"))}
    result = cli("parse", "g.cdg", "-f", "t.conllu", "--format", "conllu", files=files)
    assert result.stdout == sentence((3, "x"), (0, "root"), (2, "y")) + sentence("__")
    assert "t.conllu:9:1: rejected" in result.stderr
    assert result.returncode == 1


def test_an_analysis_that_is_no_tree_has_no_conllu_form(cli):
    result = cli("parse", "example:anbncn.cdg", "abc", "--format", "conllu")
    assert (result.returncode, result.stdout) == (2, "")
    assert "word 1, 'a', has two heads" in result.stderr


def test_trees_and_grammars_agree_on_the_column(tmp_path):
    (path := tmp_path / "t.conllu").write_text(treebank("a/0/root b/1/x"))
    grammar = gi.learn.cdg(gi.read_trees(path, "upos"))
    assert (grammar.column, grammar.words) == ("upos", {"X"})
    assert gi.learn.cdg(gi.read_treebank(path), column="upos") == grammar
    assert list(map(bool, gi.treebank.check_gold(grammar, gi.read_treebank(path)))) == [True]
    with pytest.raises(gi.UsageError, match=r'read_trees\(path, "upos"\)'):
        list(gi.treebank.check_gold(grammar, gi.read_trees(path)))
    with pytest.raises(gi.UsageError, match='tags="upos"'):
        gi.learn.cdg(gi.read_trees(path), backoff="upos")
    with pytest.raises(gi.UsageError, match="no tree"):
        gi.learn.cdg([])
