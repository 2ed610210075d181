"""A CFG with at most two symbols on each right side, and as many derivations as before."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from pyasp_gi.engine.cfg.lists import recursive
from pyasp_gi.engine.facts import Numbering, Row, facts
from pyasp_gi.engine.skeleton import Parts, Production
from pyasp_gi.grammar.cfg import CFG, Group, Item, Items, Repeat, Symbol, Word


class BinaryForm:
    """Helper symbols stand for the first parts of rules, which rules share as in a trie.

    With `predicted`, the rules for each nonterminal begin with an empty entry of its own, which
    `encodings/cfg_filter.lp` puts only where the nonterminal is awaited.
    """

    def __init__(self, grammar: CFG, numbers: Numbering, *, predicted: bool = False) -> None:
        self._numbers = numbers
        self._after: dict[tuple[int, Item], int] = {}
        self._words: set[int] = set()
        self.nothing = numbers.fresh()
        self.entries: dict[int, int] = {}
        self.productions: list[Production] = []
        self.rules: list[Production] = []  # the production that ends each rule
        self._guarded = {numbers[x] for x in recursive(grammar, "right")} if predicted else set()
        for left, right in grammar.rules:
            symbol = numbers[left]
            if predicted and symbol not in self.entries:
                self.entries[symbol] = numbers.fresh()
            first = self.entries.get(symbol, self.nothing)
            if symbol in self._guarded:
                self.productions.append((symbol, (self._path(first, right),)))
            else:
                self._add(symbol, first, right)
            self.rules.append(self.productions[-1])
        self._after.clear()

    def _add(self, symbol: int, before: int, items: Items) -> None:
        """Let the symbol be made of `before` and then the items."""
        parts: Parts
        if not items or isinstance(last := items[-1], Group | Repeat):
            parts = (self._path(before, items),)
        elif (before := self._path(before, items[:-1])) == self.nothing:
            parts = (self._number(last),)
        else:
            parts = before, self._number(last)
        self.productions.append((symbol, parts))

    def _path(self, before: int, items: Items) -> int:
        """The symbol for `before` and then the items."""
        for item in items:
            key = before, item
            before = self._after.get(key) or self._after.setdefault(key, self._helper(before, item))
        return before

    def _helper(self, before: int, item: Item) -> int:
        if before == self.nothing and not isinstance(item, Group | Repeat):
            return self._number(item)
        new = self._numbers.fresh()
        if isinstance(item, Group):
            seen = set()
            for items in item.alternatives:
                # A repeated alternative is another derivation, so it needs another production.
                self._add(new, self._copy(before) if items in seen else before, items)
                seen.add(items)
        elif not isinstance(item, Repeat):
            self.productions.append((new, (before, self._number(item))))
        elif item.operator == "+":
            self._add(new, loop := self._copy(before), (item.item,))
            self._add(loop, new, ())
        else:
            self._add(new, before, ())
            self._add(new, before if item.operator == "?" else new, (item.item,))
        return new

    def _copy(self, symbol: int) -> int:
        self._add(copy := self._numbers.fresh(), symbol, ())
        return copy

    def _number(self, symbol: Symbol) -> int:
        if not isinstance(symbol, Word):
            return self._numbers[symbol]
        self._words.add(number := self._numbers["word", symbol.text])
        return number

    def facts(self, grammar: int, given: Iterable[int]) -> str:
        """The productions that can be built up from the given words and other symbols."""
        agenda = [self.nothing, *self.entries.values(), *given]
        found: set[int] = set()
        blocked: defaultdict[int, list[Production]] = defaultdict(list)
        pairs: list[Row] = []
        units: list[Row] = []
        exits: list[Row] = []
        while agenda:
            if (part := agenda.pop()) in found:
                continue
            found.add(part)
            for production in (*self._users.get(part, ()), *blocked.pop(part, ())):
                symbol, parts = production
                if len(parts) == 1:
                    (exits if symbol in self._guarded else units).append((part, symbol))
                elif (other := parts[parts[0] == part]) in found:
                    pairs.append((*parts, symbol))
                else:
                    blocked[other].append(production)
                    continue
                agenda.append(symbol)
        nothing = [(grammar, self.nothing)] if self.nothing in self._users else []
        entries = self.entries.items()
        return facts(pair=pairs, unit=units, exit=exits, entry=entries, epsilon=nothing)

    @cached_property
    def _users(self) -> dict[int, list[Production]]:
        """Each production under one of its parts: a word if it can, as few words are given."""
        users = defaultdict(list)
        for production in self.productions:
            parts = production[1]
            users[parts[-1] if parts[-1] in self._words else parts[0]].append(production)
        return dict(users)

    @property
    def all_productions(self) -> list[Production]:
        return [(self.nothing, ()), *self.productions]

    @cached_property
    def ways(self) -> dict[int, list[Parts]]:
        ways = defaultdict(list)
        for symbol, parts in self.productions:
            ways[symbol].append(parts)
        return dict(ways)

    @cached_property
    def joins(self) -> list[int]:
        """The symbols that might be made in two ways: by two productions, or by two splits."""
        return [x for x, ways in self.ways.items() if len(ways) > 1 or len(ways[0]) > 1]
