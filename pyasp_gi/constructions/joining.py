"""Union and concatenation within a formalism, and the intersection of two CBFGs."""

from collections.abc import Iterable
from dataclasses import replace
from functools import singledispatch
from typing import Any

from pyasp_gi.constructions.dependency import lexicalised, spelled_out
from pyasp_gi.constructions.features import with_own_alphabet
from pyasp_gi.constructions.normal import Names
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, Features, LexicalRule
from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.cfg import CFG, Items, Rule, mapped
from pyasp_gi.grammar.types import EMPTY, Argument, Arguments, Type

START = frozenset(["S"])


@singledispatch
def join(first: Grammar, second: Any, in_sequence: bool) -> Grammar:
    """A sentence of each in sequence, or else a sentence of either. The start is S."""
    raise NotImplementedError


@join.register
def _(first: CFG, second: Any, in_sequence: bool) -> Grammar:
    names = Names(["S"])

    def rename(items: Items, side: int) -> Items:
        return mapped(items, lambda x: (names.of((side, x), x) if isinstance(x, str) else x,))

    starts = rename((first.start,), 0) + rename((second.start,), 1)
    rules = [Rule("S", starts)] if in_sequence else [Rule("S", (start,)) for start in starts]
    for side, grammar in enumerate((first, second)):
        rules += (Rule(names.of((side, x), x), rename(right, side)) for x, right in grammar.rules)
    return CFG(tuple(rules))


def _features_apart(*grammars: CBFG) -> tuple[list[LexicalRule | BinaryRule], list[Features]]:
    """The rules of all, and their start features."""
    names = Names(["S", "End"])

    def rename(features: Iterable[str], side: int) -> Features:
        return frozenset(names.of((side, feature), feature) for feature in sorted(features))

    rules = [
        LexicalRule(rename(rule.features, side), rule.word)
        if isinstance(rule, LexicalRule)
        else BinaryRule(*(rename(features, side) for features in rule))
        for side, grammar in enumerate(grammars)
        for rule in with_own_alphabet(grammar).rules
    ]
    return rules, [rename([grammar.start], side) for side, grammar in enumerate(grammars)]


@join.register
def _(first: CBFG, second: Any, in_sequence: bool) -> Grammar:
    rules, (one, two) = _features_apart(first, second)
    if in_sequence:
        return CBFG((BinaryRule(START, one, two), *rules))
    widened = (
        r._replace(features=r.features | START) if r.features & (one | two) else r for r in rules
    )
    return CBFG(tuple(widened))


def marked_intersection(first: CBFG, second: CBFG, marker: str, alone: bool) -> CBFG:
    """A sentence of both, then the marker. `alone` stands in for an empty sentence of both."""
    rules, (one, two) = _features_apart(first, second)
    end = frozenset(["End"])
    mark = LexicalRule(end | START if alone else end, marker)
    return CBFG((BinaryRule(START, one | two, end), mark, *rules))


def _names_apart(grammar: CDG, tag: str) -> CDG:
    """With a tag on each name, which leaves the labels as they are."""
    sides = (side for type_ in grammar.types for side in (type_.left, type_.right))
    # A phrase that may stand anywhere would stray into the other grammar's part.
    if any(t.head == EMPTY for t in grammar.types) or any(
        s and s[0].mode == "dispersed" for s in sides
    ):
        grammar = lexicalised(spelled_out(grammar))

    def rename(name: str) -> str:
        return name + "~" * ("~" not in name) + tag

    def side(arguments: Arguments) -> Arguments:
        return tuple(Argument.of(a.mode, map(rename, a.names)) for a in arguments)

    entries = (
        Entry(word, Type(rename(head), side(left), side(right), potential), seen)
        for word, (head, left, right, own), seen in grammar.entries
        for potential in [tuple(valency._replace(name=rename(valency.name)) for valency in own)]
    )
    return CDG(tuple(entries), start=rename(grammar.start))


@join.register
def _(first: CDG, second: Any, in_sequence: bool) -> Grammar:
    one, two = _names_apart(first, "a"), _names_apart(second, "b")
    last = (Argument("one", (two.start,)),) * in_sequence
    roots = [
        entry._replace(type=entry.type._replace(head="S", right=entry.type.right + last))
        for grammar in ([one] if in_sequence else [one, two])
        for entry in grammar.entries
        if entry.type.head == grammar.start
    ]
    inner = (*one.entries, *two.entries)
    taken = {
        x for _, t, _ in (*roots, *inner) for argument in t.left + t.right for x in argument.names
    }
    return replace(one, entries=(*roots, *(e for e in inner if e.type.head in taken)), start="S")
