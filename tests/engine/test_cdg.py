from collections import Counter
from random import Random

import pytest

import pyasp_gi as gi
from pyasp_gi.engine.cdg import program
from pyasp_gi.engine.formalisms import prepare
from tests import random_grammars
from tests.reference import cdg as reference


def key(structure):
    return structure.root, frozenset(structure.arcs)


@pytest.mark.parametrize("seeds", [range(n, n + 40) for n in range(0, 80, 40)])
def test_the_analyses_are_those_of_the_reference_each_once(seeds, monkeypatch):
    sentences, seen = random_grammars.strings(3), Counter()
    for seed in seeds:
        monkeypatch.setattr(program, "LONG", seed % 2 * 100)  # every other one under the filter
        grammar = random_grammars.cdg(seed)
        engine = prepare(grammar)
        for tokens, verdict in zip(sentences, engine.check(sentences), strict=True):
            expected = reference.structures(grammar, tokens)
            case = gi.dumps(grammar), tokens
            assert verdict == engine.check_by_counting(tokens) == bool(expected), case
            if not expected:
                continue
            parses = engine.parse(tokens)
            found = list(parses.analyses())
            assert Counter(map(key, found)) == Counter(expected), case
            assert parses.count() == len(expected), case
            for structure in found[:3]:
                assert key(structure) in reference.structures_of_types(structure.types, "S"), case
                steps = structure.derivation()
                assert not steps or steps[-1].text.endswith("⊢ [S]"), case
                seen.update(step.rule for step in steps)
    assert set(seen) == {"L", "Lε", "I", "Ω", "D"}


def test_the_sentence_of_the_slides():
    grammar = gi.loads(
        r"""
        This -> [det]
        deal -> [det\pred]
        brought -> [pred\S/@fs/a-obj]
        more -> [compar]^{↗comp-conj}
        problems -> [compar\a-obj/#↘comp-conj]
        than -> [#↘comp-conj/conj-th]^{↘comp-conj}
        profits -> [conj-th]
        '.' -> [@fs]
        """,
        "cdg",
    )
    [structure] = gi.parse(grammar, "This deal brought more problems than profits .")
    assert structure.root == 3
    assert set(structure.arcs) == {
        (2, 1, "det", "projective"),
        (3, 2, "pred", "projective"),
        (3, 5, "a-obj", "projective"),
        (3, 8, "@fs", "projective"),
        (5, 4, "compar", "projective"),
        (6, 7, "conj-th", "projective"),
        (5, 6, "comp-conj", "anchor"),
        (4, 6, "comp-conj", "discontinuous"),
    }


@pytest.mark.parametrize(
    ("type_", "accepted", "rejected"),
    [
        (r"[a\b\S/d/c]", ["baxcd"], ["abxcd", "baxdc"]),
        (r"[(a•b)*\S/(a b)*]", ["x", "ababxab"], ["bax", "xba", "xaba"]),
        (r"[S/(a|b)*/c?]", ["x", "xcbab"], ["xac", "xcc"]),
        (r"[S/d/c/{a*, b*}]", ["xcd", "xacbbda"], ["xdc", "xac"]),
        (r"[{a*}\(b•c)*\S]", ["abacax"], ["cabx"]),
    ],
)
def test_the_order_of_arguments(type_, accepted, rejected):
    others = "".join(f"{word} -> [{word}]\n" for word in "abcd")
    grammar = gi.loads(f"%tokens chars\n{others}x -> {type_}", "cdg")
    assert gi.check(grammar, accepted + rejected) == [True] * len(accepted) + [False] * len(
        rejected
    )


def test_order_within_a_potential_counts():
    [loop] = gi.parse(gi.loads("a -> [S]^{↙d ↖d}", "cdg"), "a")
    assert loop.arcs == ((1, 1, "d", "discontinuous"),)
    assert not gi.accepts(gi.loads("a -> [S]^{↖d ↙d}", "cdg"), "a")


def test_mix_at_sixty_tokens():
    grammar, tokens = gi.load("example:mix.cdg"), list("abc" * 20)
    Random(1).shuffle(tokens)
    wrong = [
        "c" if word == "b" and i == tokens.index("b") else word for i, word in enumerate(tokens)
    ]
    assert gi.check(grammar, [tokens, wrong], timeout=20) == [True, False]
    assert len(next(gi.parse(grammar, tokens, timeout=20)).arcs) == 19 + 40


def test_counting_decides_what_search_cannot():
    """Each a opens two brackets or none, so an odd number of b is out of reach."""
    text = (
        "%tokens chars\ns -> [S]\na -> [] | []^{↙d ↙d}\nb -> []^{↖d}\nc -> [] | []^{↙e} | []^{↖e}"
    )
    grammar = gi.loads(text, "cdg")
    sentences = ["s" + "ac" * 70 + "b" * n for n in (70, 71)]
    assert gi.check(grammar, sentences, timeout=30) == [True, False]


def test_the_first_of_very_many_analyses_comes_at_once():
    grammar = gi.loads(r"w -> [d*\d/d*] | [d*\S/d*]", "cdg")
    assert len(next(gi.parse(grammar, ["w"] * 30, timeout=20)).arcs) == 29


def test_the_most_frequent_type_is_shown():
    [structure] = gi.parse(gi.loads("a -> [S/x*] | [S/y*] @5 | [S]", "cdg"), "a")
    assert str(structure.types[0]) == "[S/y*]"


@pytest.mark.parametrize(
    ("example", "sentence", "unpaired"),
    [("anbncn", "aabc", [(1, "↙A")]), ("anbncn", "abbcc", [(3, "↖A")])],
)
def test_a_rejection_names_the_valency_left_unpaired(example, sentence, unpaired):
    assert list(gi.explain(gi.load(f"example:{example}.cdg"), sentence).unpaired) == unpaired


def test_the_types_that_come_nearest_explain_a_rejection():
    [(_, valency)] = gi.explain(gi.load("example:mix.cdg"), "cabbcacab" + "b").unpaired
    assert valency in ("↙B", "↘B")


def test_where_search_is_too_hard_the_count_explains_a_rejection():
    why = gi.explain(gi.load("example:mix.cdg"), "abc" * 10 + "cba" * 10 + "bb")
    assert why.excess == (("B", -2),)
    assert len(why.unpaired) in (0, 2)
