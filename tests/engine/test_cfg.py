import json
import math
from collections import Counter
from itertools import islice
from random import Random

import pytest

import pyasp_gi as gi
from pyasp_gi.engine.cfg import program
from pyasp_gi.engine.formalisms import prepare
from pyasp_gi.grammar.cfg import Rule, Word
from tests import random_grammars
from tests.reference import cfg as reference


@pytest.mark.parametrize("filtered", [False, True])
@pytest.mark.parametrize("seeds", [range(n, n + 20) for n in range(0, 80, 20)])
def test_verdicts_counts_and_trees_agree_with_the_reference(seeds, filtered, monkeypatch):
    if filtered:
        monkeypatch.setattr(program, "LONG", 0)
        monkeypatch.setattr(program, "has_list", lambda _: True)
    kinds = Counter()
    for grammar in map(random_grammars.cfg, seeds):
        engine = prepare(grammar)
        sentences = [s for s in random_grammars.strings(3) if not grammar.unknown_words(s)]
        for tokens, verdict in zip(sentences, engine.check(sentences), strict=True):
            expected = reference.Parser(grammar, tokens)
            count, parses = expected.count(), engine.parse(tokens)
            kinds[min(count, 2) if count < math.inf else count] += 1
            assert verdict == (count > 0) == (parses is not None), (gi.dumps(grammar), tokens)
            if parses is None:
                continue
            assert parses.count() == count, (gi.dumps(grammar), tokens)
            if count < 200:
                trees = [json.loads(tree.to_json()) for tree in parses.analyses()]
                assert sorted(map(str, trees)) == sorted(map(str, expected.trees()))
            else:
                assert [tree.words for tree in islice(parses.analyses(), 20)] == [tokens] * 20
    assert set(kinds) == {0, 1, 2, math.inf}


def assert_random_batches_agree(grammars, random):
    verdicts = Counter()
    for grammar in grammars:
        known = [s for s in random_grammars.strings(5) if not grammar.unknown_words(s)]
        batch = random.choices(known, k=8)
        expected = [reference.Parser(grammar, tokens).count() > 0 for tokens in batch]
        assert prepare(grammar).check(batch) == expected, (gi.dumps(grammar), batch)
        verdicts.update(expected)
    assert min(verdicts[True], verdicts[False]) > 20


def with_infix_rules(grammar, random):
    names, symbols = grammar.nonterminals, [Word("a"), Word("b"), *grammar.nonterminals]
    infixes = [
        Rule(name, (name, *random.choices(symbols, k=random.randrange(3)), name))
        for name in random.choices(names, k=2)
    ]
    return gi.CFG((*grammar.rules, *infixes))


def test_a_verdict_does_not_depend_on_the_rest_of_the_batch():
    """Sentences share the chart of their beginning, but one's end must not follow another's."""
    assert_random_batches_agree(map(random_grammars.cfg, range(40)), Random(0))


@pytest.mark.parametrize("filtered", [False, True])
def test_left_associated_rules_keep_the_language(filtered, monkeypatch):
    monkeypatch.setattr(program, "LONG", 0)
    monkeypatch.setattr(program, "has_list", lambda _: filtered)
    random = Random(1)
    grammars = (with_infix_rules(random_grammars.cfg(seed), random) for seed in range(40))
    assert_random_batches_agree(grammars, random)


def test_all_atis_counts(data):
    grammar = gi.load(data / "nltk" / "atis.cfg")
    lines = (data / "nltk" / "atis_sentences.txt").read_text("latin-1").splitlines()
    cases = [line.split(" : ") for line in lines if line[:1].isdigit()]
    assert len(cases) == 98
    assert [gi.count(grammar, text) for _, text in cases] == [int(n) for n, _ in cases]
    assert gi.check(grammar, [text for _, text in cases]) == [n != "0" for n, _ in cases]


def test_a_count_is_exact_beyond_machine_integers():
    grammar = gi.loads("S -> S S | 'a'", "cfg")
    assert gi.count(grammar, ["a"] * 70) == math.comb(138, 69) // 70
    assert next(gi.parse(grammar, ["a"] * 70)).words == ("a",) * 70


@pytest.mark.parametrize(
    ("text", "sentence", "count"),
    [
        ("S -> 'a' | S S*", "a a", math.inf),
        ("S -> S | 'a'", "a", math.inf),
        ("S -> 'a' | B\nB -> B", "a", 1),
        ("S -> 'a'? 'a'?", "a", 2),
        ("S -> ('a'?)*", "a", math.inf),
        ("S -> 'a'* 'a'+", "a a a", 3),
        ("S -> ('a' | 'a'..'c')", "a", 2),
        ("S -> 'a' | 'a'\nS -> ('a')", "a", 1),
    ],
)
def test_each_way_through_a_rule_is_one_derivation(text, sentence, count):
    assert gi.count(gi.loads(text, "cfg"), sentence) == count


def test_infinitely_many_trees_are_listed_lazily_and_each_once():
    trees = list(islice(gi.parse(gi.loads("S -> S S | 'a' | ε", "cfg"), "a a"), 50))
    assert len(set(trees)) == 50


@pytest.mark.parametrize("rule", ["L -> 'x' L | 'x'", "L -> L 'x' | 'x'", "L -> 'x'+"])
def test_a_long_list_fits_in_little_memory_and_its_tree_serialises(rule):
    [tree] = gi.parse(gi.loads(rule, "cfg"), ["x"] * 5000, memory=200)
    assert tree.to_json().count('"x"') == str(tree).count("x") == gi.draw(tree).count("x") == 5000


def test_a_tree_has_children():
    [tree] = gi.parse(gi.loads("S -> A 'b' B\nA -> 'a'\nB ->", "cfg"), "a b")
    assert [str(child) for child in tree.children] == ["(A a)", "b", "(B)"]
    assert tree.children[2].children == ()
    assert [(step.first, step.last, step.text) for step in tree.derivation()] == [
        (1, 2, "S -> A 'b' B"),
        (1, 1, "A -> 'a'"),
        (3, 2, "B -> ε"),
    ]


def test_a_rejection_names_the_largest_phrases():
    why = gi.explain(gi.load("example:english.cfg"), "the old dog the man")
    assert why.phrases == ((1, 3, ("NP",)), (4, 5, ("NP",)))


def test_a_long_rejection_names_the_first_token_that_cannot_be():
    grammar = gi.load("example:arithmetic.cfg")
    assert gi.explain(grammar, "1+" * 50 + "*" + "1+" * 50).stuck_at == 101
    assert gi.explain(grammar, "1+" * 50).stuck_at is None


def test_a_short_sentence_is_explained_alike_beside_a_long_one():
    grammar = gi.load("example:arithmetic.cfg")
    _, short = gi.verdicts(grammar, ["1+" * 40, "+1+2"], explain=True)
    assert short.rejection == gi.explain(grammar, "+1+2")
