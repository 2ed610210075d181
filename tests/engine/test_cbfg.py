from itertools import combinations_with_replacement, permutations

import pytest

import pyasp_gi as gi
from tests import random_grammars
from tests.reference import cbfg as reference


def assert_is_a_proof(chart, start):
    proved = {}
    for first, last, rule, split in chart.proof:
        if split is None:
            assert chart.tokens[first - 1 : last] == (rule.word,)
        else:
            assert rule.left <= proved.get((first, split), set())
            assert rule.right <= proved.get((split + 1, last), set())
        proved.setdefault((first, last), set()).update(rule.features)
    assert start in proved[1, len(chart.tokens)]


@pytest.mark.parametrize("seeds", [range(100), range(100, 200)])
def test_verdicts_and_features_agree_with_the_reference(seeds):
    sentences, accepted = random_grammars.strings(4), 0
    for grammar in map(random_grammars.cbfg, seeds):
        expected = [reference.accepts(grammar, tokens) for tokens in sentences]
        assert gi.check(grammar, sentences) == expected, gi.dumps(grammar)
        for tokens in [s for s, yes in zip(sentences, expected, strict=True) if yes][-4:]:
            [chart] = gi.parse(grammar, tokens)
            spans = combinations_with_replacement(range(1, len(tokens) + 1), 2)
            features = {(i, j): reference.features(grammar, tokens[i - 1 : j]) for i, j in spans}
            found = {(i, j): set(names) for i, j, names in chart.spans}
            assert found == {span: names for span, names in features.items() if names}
            assert_is_a_proof(chart, grammar.start)
            accepted += 1
    assert accepted > 50


def test_the_example_of_permutations_has_just_those():
    sentences = random_grammars.strings(5, "abc")
    verdicts = gi.check(gi.load("example:permutations.cbfg"), sentences)
    assert {s for s, yes in zip(sentences, verdicts, strict=True) if yes} == {*permutations("abc")}


def test_the_empty_set_matches_a_string_without_features():
    grammar = gi.loads("S -> A {}\nA -> 'a'\n{} -> 'b'", "cbfg")
    assert gi.check(grammar, ["a b b", "a", "", "a z"]) == [True, False, False, False]
