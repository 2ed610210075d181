"""Undefined, unreachable and unproductive symbols, for any formalism."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from typing import NamedTuple

from pyasp_gi.errors import Notice
from pyasp_gi.grammar.base import Definition, Grammar
from pyasp_gi.grammar.graphs import derivable, reachable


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
        start: Hashable = self._grammar.start
        if start not in self._defined:
            return  # all else would be unreachable, and the cause has its own warning
        reached = reachable([start], self._uses.__getitem__)
        # Undefined names count as productive, so that one typo gives one warning.
        productive = derivable((rule[:2] for rule in self._rules), self._mentioned - self._defined)
        for template, sound in (unreachable, reached), (unproductive, productive):
            for name in _names(self._defined.difference(sound)):
                place = self._grammar.place(Definition(name))
                yield Notice(template.format(name=name, start=start), place)


def _names(symbols: Iterable[Hashable]) -> list[str]:
    return [symbol for symbol in symbols if isinstance(symbol, str) and symbol]
