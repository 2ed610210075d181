"""A grammar's context-free skeleton, in binary form over the engine's numbers.

That of a CFG has just its sentences. That of a CBFG or CDG has them all, and may have more. It
finds short contexts and proposes sentences; clingo has the last word on both.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from heapq import heappop, heappush

from pyasp_gi.engine.facts import facts
from pyasp_gi.grammar.base import Tokens

Parts = tuple[int, ...]  # two at most
Production = tuple[int, Parts]


class Skeleton:
    def __init__(
        self, start: int, productions: Iterable[Production], terminals: Mapping[int, Tokens]
    ) -> None:
        self.start = start
        self.terminals = terminals  # the words that each stands for
        self.productions = list(dict.fromkeys(productions))
        self.ways: defaultdict[int, list[Parts]] = defaultdict(list)
        self.users: defaultdict[int, list[Production]] = defaultdict(list)
        for symbol, parts in self.productions:
            self.ways[symbol].append(parts)
            for part in dict.fromkeys(parts):
                self.users[part].append((symbol, parts))

    def facts(self) -> str:
        rows = ((symbol, *parts, -1, -1)[:3] for symbol, parts in self.productions)
        return facts(production=rows, terminal=zip(self.terminals), start=[(0, self.start)])

    @cached_property
    def shortest(self) -> dict[int, tuple[int, Parts]]:
        """For each productive symbol, the length of its shortest yield, and its parts there."""
        best: dict[int, tuple[int, Parts]] = {}
        heap: list[tuple[int, int, Parts]] = [(1, terminal, ()) for terminal in self.terminals]
        heap += [(0, symbol, ()) for symbol, parts in self.productions if not parts]
        heap.sort()
        while heap:
            length, symbol, parts = heappop(heap)
            if symbol not in best:
                best[symbol] = length, parts
                for user, way in self.users[symbol]:
                    if all(map(best.__contains__, way)):
                        heappush(heap, (sum(best[part][0] for part in way), user, way))
        return best

    @cached_property
    def contexts(self) -> dict[int, tuple[int, int, Parts, Parts]]:
        """For each useful symbol, its shortest context: length, parent, and parts on each side."""
        best: dict[int, tuple[int, int, Parts, Parts]] = {}
        heap: list[tuple[int, int, int, Parts, Parts]] = [(0, self.start, self.start, (), ())]
        while heap and self.start in self.shortest:
            length, symbol, parent, before, after = heappop(heap)
            if symbol in best:
                continue
            best[symbol] = length, parent, before, after
            for way in self.ways[symbol]:
                for at, part in enumerate(way if all(map(self.shortest.get, way)) else ()):
                    added = sum(self.shortest[other][0] for other in way[:at] + way[at + 1 :])
                    heappush(heap, (length + added, part, symbol, way[:at], way[at + 1 :]))
        return best

    def context(self, symbol: int) -> tuple[Tokens, Tokens]:
        """The words before and after a useful symbol, in its shortest context."""
        left: list[int] = []
        right: list[int] = []
        while symbol != self.start:
            _, symbol, before, after = self.contexts[symbol]
            left += before
            right += after
        return self._shortest_yield(left[::-1]), self._shortest_yield(right)

    def embed(self, symbol: int, parts: Iterable[int]) -> Tokens:
        """The shortest sentence in which the symbol is made of these parts."""
        before, after = self.context(symbol)
        return before + self._shortest_yield(list(parts)) + after

    def _shortest_yield(self, symbols: list[int]) -> Tokens:
        words, stack = [], symbols[::-1]
        while stack:
            if (symbol := stack.pop()) in self.terminals:
                words.append(self.terminals[symbol][0])
            elif self.shortest[symbol][0]:
                stack += self.shortest[symbol][1][::-1]
        return tuple(words)

    def lengths(self, longest: int) -> dict[int, int]:
        """For each symbol, the lengths of its yields as the bits of a number."""
        lengths: dict[int, int] = {}
        news = dict.fromkeys(self.terminals, 2)
        news |= {symbol: 1 for symbol, parts in self.productions if not parts}
        while news:
            symbol = next(iter(news))
            fresh = news.pop(symbol) & ~lengths.get(symbol, 0) & (2 << longest) - 1
            lengths[symbol] = lengths.get(symbol, 0) | fresh
            for user, parts in self.users[symbol] if fresh else ():
                other = lengths.get(parts[parts[0] == symbol], 0) if parts[1:] else 1
                few, many = sorted((fresh, other), key=int.bit_count)
                while few:
                    news[user] = news.get(user, 0) | many * (few & -few)
                    few &= few - 1
        return lengths
