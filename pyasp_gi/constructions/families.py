"""The families of grammars that the theory uses as examples."""

from collections.abc import Sequence

from pyasp_gi.errors import UsageError
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, LexicalRule
from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.iteration import star
from pyasp_gi.grammar.types import Type


def permutations(letters: Sequence[str]) -> CBFG:
    """Each order of n letters, in 5n rules or fewer. Hi: it has the i-th letter. Li: it has i."""
    size = len(letters)
    if not 0 < size == len(set(letters)):
        raise UsageError("permutations are of one letter or more, all different")
    has, anything = [frozenset([f"H{i}"]) for i in range(1, size + 1)], frozenset[str]()
    long = {i: frozenset(["S" if size == 1 else f"L{i}"]) for i in range(1, max(size, 2))}
    rules: list[LexicalRule | BinaryRule] = [
        BinaryRule(long[i], long[i - 1], long[1]) for i in range(2, size)
    ]
    for letter, own in zip(letters, has, strict=True):
        rules.append(LexicalRule(own | long[1], letter))
        if size > 1:
            others = long[size - 1].union(*has) - own
            rules += [BinaryRule(own, own, anything), BinaryRule(own, anything, own)]
            rules.append(BinaryRule(frozenset("S"), others, own | long[1]))
    return CBFG(tuple(rules), tokens="chars" if max(map(len, letters)) == 1 else "words")


def limit_point(n: int | None) -> CDG:
    """The rigid grammar of c(b*a*)ⁿ or, for None, that of the union of them all."""
    a, b = ("D", "D") if n is None else ("A", "B")
    right = (star("D"),) if n is None else (star("B"), star("A")) * n
    return CDG(
        (Entry("a", Type(a)), Entry("b", Type(b)), Entry("c", Type("S", (), right))), tokens="chars"
    )
