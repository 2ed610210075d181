"""From a CFG to a CBFG."""

from pyasp_gi.constructions.normal import Names, above, binary
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, LexicalRule
from pyasp_gi.grammar.cfg import CFG, Items, Word


def cfg_to_cbfg(grammar: CFG) -> CBFG:
    """The same language without the empty sentence. A rule gives all that unit rules would add."""
    normal = binary(grammar)
    closure = above(normal)
    pairs = (item for _, right in normal.rules if len(right) == 2 for item in right)
    names = Names()
    for name in dict.fromkeys([normal.start, *pairs]):
        names.of(name, str(name))
    gains: dict[Items, set[str]] = {}
    for left, right in normal.rules:
        if len(right) == 2 or isinstance(right[0], Word):
            gains.setdefault(right, set()).update(names[x] for x in closure[left] if x in names)
    rules = (
        LexicalRule(frozenset(features), right[0].text)
        if isinstance(right[0], Word)
        else BinaryRule(frozenset(features), *(frozenset([names[item]]) for item in right))
        for right, features in gains.items()
    )
    ordered = sorted(rules, key=lambda rule: isinstance(rule, LexicalRule))
    return CBFG(
        tuple(ordered), start=names[normal.start], tokens=grammar.tokens, column=grammar.column
    )
