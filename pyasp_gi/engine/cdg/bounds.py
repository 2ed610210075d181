"""Lower bounds for ranking: the least that an analysis can cost if it uses a given fact.

Search alone cannot prove a best analysis among millions. With these bounds the solver is sent only
the facts that can matter. They ignore potentials and filters, so they are never too high.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import heapify, heappop, heappush
from typing import Any

from pyasp_gi.engine.facts import Row

Fact = tuple[str, Row]
Item = tuple[int, int, int]  # a state or a head, from, to
_Edge = tuple[Fact, Item, float, Item | None, Item | None]  # what it makes, its own cost, its parts


def least_costs(
    relations: Mapping[str, Sequence[Any]], words: Sequence[int], start: int
) -> dict[Fact, float]:
    """For each fact of a lexicon without empty heads that some analysis might use."""
    chart = _Chart(relations, words)
    inside, outside = chart.inside, {(start, 0, len(words)): 0.0}
    least: dict[Fact, float] = {}
    for fact, item, own, first, second in reversed(chart.edges):
        if item in outside:
            parts = [part for part in (first, second) if part]
            total = outside[item] + own + sum(map(inside.__getitem__, parts))
            least[fact] = min(total, least.get(fact, total))
            for part in parts:
                outside[part] = min(total - inside[part], outside.get(part, math.inf))
    return least


class _Chart:
    """The least cost of each item, and the edges in an order in which parts come first."""

    def __init__(self, relations: Mapping[str, Sequence[Any]], words: Sequence[int]) -> None:
        self.inside: dict[Item, float] = {}
        self.edges: list[_Edge] = []
        self._rows: defaultdict[tuple[str, int], list[tuple[Fact, int]]] = defaultdict(list)
        joins: defaultdict[tuple[str, int], dict[int, list[tuple[Fact, int]]]] = defaultdict(dict)
        for name in "entry", "omits", "head":
            for row in relations.get(name, ()):
                self._rows[name, row[0]].append(((name, row), row[-1]))
        for name in "takes", "iterates":
            for row in relations.get(name, ()):
                joins[row[1], row[0]].setdefault(row[2], []).append(((name, row), row[3]))
        self._costs = {row[:2]: row[2] for row in relations.get("cost", ())}
        self._heights: dict[int, int] = {}
        waiting: dict[tuple[str, int, int], dict[int, list[tuple[Fact, int, int]]]] = {}
        heads: dict[tuple[int, int], set[int]] = {}
        for size in range(1, len(words) + 1):
            for i in range(len(words) - size + 1):
                k, edges = i + size, list[_Edge]()
                if size == 1:
                    edges += [
                        (f, (t, i, k), 0, None, None) for f, t in self._rows["entry", words[i]]
                    ]
                for j in range(i + 1, k):
                    for side, own, other in ("right", (i, j), (j, k)), ("left", (j, k), (i, j)):
                        awaited = waiting[side, *own]
                        edges += [
                            (fact, (after, i, k), 0, (before, *own), (head, *other))
                            for head in awaited.keys() & heads[other]
                            for fact, before, after in awaited[head]
                        ]
                states, heads[i, k] = self._close(edges, i, k)
                for side in "left", "right":
                    awaited = waiting[side, i, k] = defaultdict(list)
                    for state in states:
                        for head, moves in joins[side, state].items():
                            awaited[head] += [(fact, state, after) for fact, after in moves]

    def _close(self, edges: list[_Edge], i: int, k: int) -> tuple[set[int], set[int]]:
        """Take in the edges of a span, with all that Ω then makes. Gives its states and heads."""
        self._relax(edges)
        states, heads = {edge[1][0] for edge in edges}, set()
        heapify(agenda := [(-self._height(state), state) for state in states])
        while agenda:
            _, state = heappop(agenda)
            for fact, target in self._rows["omits", state] + self._rows["head", state]:
                cost = self._costs.get((state, target), 0)
                self._relax([(fact, (target, i, k), cost, (state, i, k), None)])
                if fact[0] == "head":
                    heads.add(target)
                elif target not in states:
                    states.add(target)
                    heappush(agenda, (-self._height(target), target))
        return states, heads

    def _relax(self, edges: list[_Edge]) -> None:
        inside = self.inside
        self.edges += edges
        for _, item, cost, first, second in edges:
            cost += (inside[first] if first else 0) + (inside[second] if second else 0)
            if cost < inside.get(item, math.inf):
                inside[item] = cost

    def _height(self, state: int) -> int:
        if state not in self._heights:
            below = (self._height(target) for _, target in self._rows["omits", state])
            self._heights[state] = 1 + max(below, default=0)
        return self._heights[state]
