from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyasp_gi as gi
from pyasp_gi.grammar.base import Expectation
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, Context, LexicalRule
from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.cfg import CFG, Rule, Word
from pyasp_gi.grammar.types import Argument, Type, Valency
from pyasp_gi.grammar.words import nfc
from tests import random_grammars

AWKWARD = [*"a'\"\\#%|,[]{}()*=_~@ \n\r\0\x85\ufeff\u0301ε→↙", "->", "..", "\\u0041"]
texts = (
    st.text(min_size=1) | st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=3).map("".join)
).map(nfc)


def cfg(name="A", word="a", **options):
    return CFG((Rule(name, (Word(word), name, Word(word), name)),), start=name, **options)


def cbfg(name="A", word="a", **options):
    names = frozenset([name])
    rules = LexicalRule(names, word), BinaryRule(names, names, names)
    return CBFG(rules, ((name, Context((word,), (word,))),), **options)


def cdg(name="A", word="a", **options):
    side = (Argument.of("one", [name]), Argument.of("choice", [f"#↙{name}"]))
    return CDG((Entry(word, Type(name, side, side, (Valency("↙", name),)), 2),), **options)


def reads_back(grammar):
    return gi.loads(gi.dumps(grammar).encode().decode(), grammar.formalism) == grammar


@pytest.mark.parametrize("draw", [random_grammars.cfg, random_grammars.cbfg, random_grammars.cdg])
def test_random_grammars_read_back(draw):
    for seed in range(50):
        assert reads_back(replace(draw(seed), column="upos"))


@pytest.mark.parametrize("build", [cfg, cbfg, cdg])
@settings(max_examples=80)
@given(texts)
def test_any_word_reads_back_and_any_name_does_or_is_refused(build, text):
    assert reads_back(build(word=text, tests=(Expectation(text, False),)))
    grammar, written = build(name=text), None
    with suppress(gi.GrammarError):
        written = gi.dumps(grammar)
    assert written is None or gi.loads(written, grammar.formalism) == grammar


@pytest.mark.parametrize("build", [cfg, cbfg, cdg])
@pytest.mark.parametrize(
    "flaw",
    [
        *({"name": name} for name in ["", "ε", "A B", "A|B", "A#", "A->B", "A\\", "e\u0301"]),
        *({"word": word} for word in ["", "e\u0301", "\udce9"]),
        {"word": "ab", "tokens": "chars"},
    ],
    ids=ascii,
)
def test_what_cannot_be_spelled_is_refused(build, flaw):
    with pytest.raises(gi.GrammarError, match="cannot spell"):
        gi.dumps(build(**flaw))
