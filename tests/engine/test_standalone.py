import clingo
import pytest

import pyasp_gi as gi
from pyasp_gi.grammar.cfg import Rule, Word


def satisfiable(program):
    messages = []
    control = clingo.Control(logger=lambda _, message: messages.append(message))
    control.add(program)
    control.ground()
    assert messages == []
    return control.solve().satisfiable


@pytest.mark.parametrize("name", gi.examples())
def test_stock_clingo_gives_the_verdict(name):
    grammar = gi.load(f"example:{name}")
    whole = gi.compile(grammar)
    for sentence, accepted in [*grammar.tests, ("?", False)]:
        assert satisfiable(gi.compile(grammar, sentence)) == accepted
        tokens = enumerate(grammar.tokenize(sentence), 1)
        assert satisfiable(whole + "".join(f'token({i},"{w}").' for i, w in tokens)) == accepted


@pytest.mark.parametrize("word", ['"). accepted(0). %', "a\0b", "a\\", "\n", "%*", "é"])
def test_a_word_stays_text(word):
    grammar = gi.CFG((Rule("S", (Word(word), Word("a"))),))
    assert satisfiable(gi.compile(grammar, [word, "a"]))
    assert not satisfiable(gi.compile(grammar, ["a", "a"]))
    assert not satisfiable(gi.compile(grammar, [word]))
