"""Warnings about a CBFG."""

from collections.abc import Iterator

from pyasp_gi.errors import Notice
from pyasp_gi.grammar.cbfg import CBFG
from pyasp_gi.lint.symbols import Dependence, Symbols


def warnings(grammar: CBFG) -> Iterator[Notice]:
    rules = [Dependence(rule.features, ()) for rule in grammar.lexical_rules]
    rules += [Dependence(rule.features, rule.left | rule.right) for rule in grammar.binary_rules]
    symbols = Symbols(grammar, rules)
    for name in symbols.undefined():
        hint = "; name the start feature with %start" if name == grammar.start else ""
        yield Notice(f"no rule gives the feature {name}{hint}", grammar.place(name))
    yield from symbols.warnings(
        unreachable="the feature {name} plays no part in giving {start}",
        unproductive="no string has the feature {name}: each rule for it recurses without end",
    )
