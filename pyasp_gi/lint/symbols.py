"""Undefined, unreachable and unproductive symbols, for any formalism."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from typing import NamedTuple

from pyasp_gi.errors import Notice
from pyasp_gi.grammar.base import Definition, Grammar


class Dependence(NamedTuple):
    """A rule, seen from afar: it gives some symbols, needs some, and may use some more."""

    gives: Collection[Hashable]
    needs: Collection[Hashable]
    may_use: Collection[Hashable] = ()


class Symbols:
    """Sorts out a grammar's names. A symbol that is not a `str` is a helper, and never reported."""

    def __init__(self, grammar: Grammar, rules: Iterable[Dependence]) -> None:
        self._grammar = grammar
        self._rules = list(rules)
        self._uses: defaultdict[Hashable, set[Hashable]] = defaultdict(set)
        for gives, needs, may_use in self._rules:
            for symbol in gives:
                self._uses[symbol].update(needs, may_use)
        self._defined = set(self._uses)
        self._mentioned = {grammar.start}.union(*self._uses.values())

    def undefined(self) -> list[str]:
        return _names(self._mentioned - self._defined)

    def warnings(self, *, unreachable: str, unproductive: str) -> Iterator[Notice]:
        """The templates take `name` and `start`."""
        start = self._grammar.start
        if start not in self._defined:
            return  # all else would be unreachable, and the cause has its own warning
        for template, symbols in (
            (unreachable, self._defined - self._reachable()),
            (unproductive, self._defined - self._productive()),
        ):
            for name in _names(symbols):
                place = self._grammar.place(Definition(name))
                yield Notice(template.format(name=name, start=start), place)

    def _reachable(self) -> set[Hashable]:
        found: set[Hashable] = set()
        fresh: set[Hashable] = {self._grammar.start}
        while fresh:
            found |= fresh
            fresh = set().union(*(self._uses.get(symbol, ()) for symbol in fresh)) - found
        return found

    def _productive(self) -> set[Hashable]:
        # Undefined names count as productive, so that one typo gives one warning.
        found = self._mentioned - self._defined
        waiting: defaultdict[Hashable, list[Dependence]] = defaultdict(list)
        agenda = self._rules.copy()
        while agenda:
            rule = agenda.pop()
            if not found.issuperset(rule.needs):
                waiting[next(symbol for symbol in rule.needs if symbol not in found)].append(rule)
                continue
            found.update(rule.gives)
            for symbol in rule.gives:
                agenda += waiting.pop(symbol, ())
        return found


def _names(symbols: Iterable[Hashable]) -> list[str]:
    return [symbol for symbol in symbols if isinstance(symbol, str) and symbol]
