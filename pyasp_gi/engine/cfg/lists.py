"""Where a CFG has lists, whose chart is quadratic unless it is filtered.

Recursion between words makes no list, and the chart of `A -> A … A` is dense under any filter.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import takewhile
from typing import Literal

from pyasp_gi.grammar.cfg import CFG, Range, Repeat, Rule, Word, walk
from pyasp_gi.grammar.graphs import cyclic


def has_list(grammar: CFG) -> bool:
    loops = (isinstance(item, Repeat) and item.operator != "?" for item in grammar.items)
    return any(loops) or bool(recursive(grammar, "left") or recursive(grammar, "right"))


def recursive(grammar: CFG, side: Literal["left", "right"]) -> list[str]:
    """The nonterminals that might derive themselves with no word on that side."""
    outermost: defaultdict[str, list[str]] = defaultdict(list)
    for rule in grammar.rules:
        if not _infix(rule):
            name, items = rule
            inward = items if side == "left" else reversed(items)
            outer = takewhile(lambda item: not isinstance(item, Word | Range), inward)
            outermost[name] += [item for item in walk(outer) if isinstance(item, str)]
    return cyclic(outermost)


def left_associated(grammar: CFG) -> CFG:
    """The same language, where no rule `A -> A … A` is the last part of another such rule.

    Any tree can be rotated to the left until that holds, so a chain has one bracketing, and its
    chart takes quadratic time, not cubic.
    """
    operands = {rule.left: f"{rule.left}\0operand" for rule in grammar.rules if _infix(rule)}
    rules = [Rule(name, (operand,)) for name, operand in operands.items()]
    for rule in grammar.rules:
        name, items = rule
        if _infix(rule):
            rules.append(Rule(name, (*items[:-1], operands[name])))
        else:
            rules.append(Rule(operands.get(name, name), items))
    return replace(grammar, rules=tuple(rules)) if operands else grammar


def _infix(rule: Rule) -> bool:
    return len(rule.right) > 1 and rule.right[0] == rule.right[-1] == rule.left
