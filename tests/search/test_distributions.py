import json
from dataclasses import replace
from random import Random

import pytest

import pyasp_gi as gi
from pyasp_gi.grammar.cbfg import Context
from pyasp_gi.grammar.contexts import EMPTY, wrap
from tests import random_grammars
from tests.random_grammars import strings
from tests.reference.cbfg import accepts, features

NO_FINITE_CONTEXTS = "%tokens chars\nS -> 'a'+ 'b' | T 'c'+\nT -> 'a' T? 'c'"
EXACT = """%tokens chars
%feature A = _ 'b'
%feature B = 'a' _
A -> 'a'
B -> 'b'
S -> A B
"""


def random_contexts(random, count):
    return [Context(*random.choices(strings(2), [4, 2, 2, 1, 1, 1, 1], k=2)) for _ in range(count)]


def test_exact_agrees_with_exhaustive_search():
    lengths = set()
    for seed in range(60):
        random = Random(seed)
        grammar = random_grammars.cbfg(seed)
        grammar = replace(
            grammar, contexts=tuple(zip("ABC", random_contexts(random, 3), strict=True))
        )
        if seed % 2:  # a learned grammar is wrong later, or never
            kernel = random.sample(strings(3)[1:], 10)
            grammar = gi.learn.g0(kernel, grammar, random_contexts(random, 3))
        wrong = [
            (w, feature, context, accepts(grammar, wrap(context, w)))
            for w in strings(4, sorted(grammar.words))[1:]
            for feature, context in grammar.contexts
            if (feature in features(grammar, w)) != accepts(grammar, wrap(context, w))
        ]
        found = gi.verify.exact(grammar, 4)
        assert found.holds == (not wrong)
        assert found.checked_length == (len(wrong[0][0]) - 1 if wrong else 4)
        assert not wrong or (found.witness, found.feature, found.context, found.fits) in wrong
        lengths.add(found.checked_length)
    assert {0, 1, 4} <= lengths


@pytest.mark.parametrize("make", [random_grammars.cfg, random_grammars.cbfg])
def test_fiducial_agrees_with_exhaustive_search(make):
    lengths, everything = set(), strings(6)
    for seed in range(80):
        random, grammar = Random(seed), make(seed)
        verdicts = dict(zip(everything, gi.check(grammar, everything), strict=True))
        if not 3 < sum(verdicts.values()) < 120:
            continue
        kernel = random.sample(strings(2)[1:], 2)
        contexts = [Context(*random.choices(strings(1), k=2)) for _ in range(seed % 3)]
        wrong = [
            (u, s[i:j], Context(s[:i], s[j:]))
            for s in strings(4, sorted(grammar.alphabet))
            for j in range(len(s) + 1)
            for i in range(j)
            for u in kernel
            if verdicts[s[:i] + u + s[j:]] and not verdicts[s]
            if all(verdicts[wrap(c, s[i:j])] for c in [EMPTY, *contexts] if verdicts[wrap(c, u)])
        ]
        found = gi.verify.fiducial(grammar, kernel, contexts, 4)
        assert found.holds == (not wrong)
        assert found.checked_length == (len(wrap(wrong[0][2], wrong[0][1])) - 1 if wrong else 4)
        assert not wrong or (found.replaces, found.witness, found.context) in wrong
        lengths.add(found.checked_length)
    assert len(lengths) > 2


@pytest.mark.parametrize("n", [1, 2, 3])
def test_no_finite_set_is_fiducial_for_b(n):
    contexts = [("a" * i, "") for i in range(1, n + 1)]
    found = gi.verify.fiducial(gi.loads(NO_FINITE_CONTEXTS, "cfg"), ["b"], contexts)
    assert (found.holds, found.replaces, found.witness) == (False, ("b",), ("c",) * (n + 1))
    assert found.context == (("a",) * (n + 1), ())


def test_a_context_may_use_any_word_of_a_class():
    grammar = gi.loads(EXACT.replace("_ 'b'", "_ 'c'") + "B -> 'c'", "cbfg")
    assert gi.verify.exact(grammar, 4).holds


def test_what_cannot_be_asked_is_an_error():
    with pytest.raises(gi.GrammarError, match="no context is declared for the feature B;"):
        gi.verify.exact(gi.loads(EXACT.replace("%feature B", "#"), "cbfg"))
    with pytest.raises(gi.GrammarError, match="only a CBFG"):
        gi.verify.exact(gi.load("example:anbn.cfg"))
    with pytest.raises(gi.GrammarError, match="not a CDG"):
        gi.verify.fiducial(gi.load("example:mix.cdg"), ["a"], [])


def test_the_command_names_the_feature_and_its_context(cli):
    result = cli("verify", "exact", "g.cbfg", "--json", files={"g.cbfg": EXACT + "S -> S B"})
    assert result.returncode == 1
    assert json.loads(result.stdout) == {
        "file": "g.cbfg",
        "holds": False,
        "checked_length": 1,
        "witness": ["a", "b"],
        "feature": "A",
        "context": [[], ["b"]],
        "fits": True,
    }
