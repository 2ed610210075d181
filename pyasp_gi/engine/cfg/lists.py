"""Where a CFG has lists, whose chart is quadratic unless it is filtered.

Recursion between words makes no list, and the chart of `A -> A … A` is dense under any filter.
"""

from collections import defaultdict
from itertools import takewhile
from typing import Literal

from pyasp_gi.grammar.cfg import CFG, Range, Repeat, Word, walk
from pyasp_gi.grammar.graphs import cyclic


def has_list(grammar: CFG) -> bool:
    loops = (isinstance(item, Repeat) and item.operator != "?" for item in grammar.items)
    return any(loops) or bool(recursive(grammar, "left") or recursive(grammar, "right"))


def recursive(grammar: CFG, side: Literal["left", "right"]) -> list[str]:
    """The nonterminals that might derive themselves with no word on that side."""
    outermost: defaultdict[str, list[str]] = defaultdict(list)
    for name, items in grammar.rules:
        if len(items) < 2 or not items[0] == items[-1] == name:
            inward = items if side == "left" else reversed(items)
            outer = takewhile(lambda item: not isinstance(item, Word | Range), inward)
            outermost[name] += [item for item in walk(outer) if isinstance(item, str)]
    return cyclic(outermost)
