"""Reading the trees of a sentence, and their number, off the solver's chart."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from pyasp_gi.analysis.tree import Node, Tree
from pyasp_gi.engine.skeleton import Parts
from pyasp_gi.engine.solver import Atoms
from pyasp_gi.grammar.base import Tokens

Entry = tuple[int, int, int]  # a phrase's symbol, from, to
Way = tuple[Entry, ...]  # the entries that one was made of, left to right


class _Link(NamedTuple):
    """A cell of an immutable stack. Trees under construction share their common part."""

    value: Entry | None
    rest: _Link | None


class Forest:
    def __init__(
        self,
        chart: Atoms,
        productions: Mapping[int, list[Parts]],
        names: Mapping[int, str],
        start: int,
        tokens: Tokens,
    ) -> None:
        self._productions, self._names, self._tokens = productions, names, tokens
        self._top: Entry = start, 0, len(tokens)
        self._ends: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        self._starts: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        self._first_ways: dict[Entry, Way] = {}
        for _, symbol, i, j in chart["phrase"]:
            self._ends[symbol, i].add(j)
            self._starts[symbol, j].add(i)

    def _ways(self, entry: Entry) -> list[Way]:
        symbol, i, k = entry
        if symbol not in self._productions:  # a word, or the beginning of a rule
            return [()]
        ways: list[Way] = []
        for parts in self._productions[symbol]:
            if not (ends := self._ends.get((parts[0], i))):
                continue
            if len(parts) == 1:
                ways += [((parts[0], i, k),)] * (k in ends)
            elif starts := self._starts.get((parts[1], k)):
                ways += [((parts[0], i, j), (parts[1], j, k)) for j in sorted(ends & starts)]
        return ways

    @cached_property
    def count(self) -> int | float:
        """The number of derivations; infinite if an entry takes part in making itself."""
        counts: dict[Entry, int] = {}
        unfinished: dict[Entry, list[Way]] = {}
        stack = [self._top]
        while stack:
            entry = stack[-1]
            if entry in counts:
                stack.pop()
            elif entry in unfinished:
                ways = unfinished.pop(entry)
                counts[entry] = sum(math.prod(map(counts.__getitem__, way)) for way in ways)
            else:
                ways = unfinished[entry] = self._ways(entry)
                parts = [part for way in ways for part in way if part not in counts]
                if not unfinished.keys().isdisjoint(parts):
                    return math.inf
                stack += parts
        return counts[self._top]

    def trees(self) -> Iterator[Tree]:
        """Each derivation once. Every tree is finished by first ways, so none takes long."""
        # A fork is a tree begun, with the ways not yet tried for the entry that comes next.
        forks: list[tuple[Entry, list[Way], _Link | None, _Link | None]] = []
        forks.append((self._top, self._ordered_ways(self._top), None, None))
        while forks:
            entry, ways, agenda, done = forks.pop()
            while True:
                way = ways.pop()
                if ways:
                    forks.append((entry, ways, agenda, done))
                if entry[0] in self._names:
                    done, agenda = _Link(entry, done), _Link(None, agenda)
                elif not way and entry[1] < entry[2]:
                    done = _Link(entry, done)
                for part in reversed(way):
                    agenda = _Link(part, agenda)
                while agenda and agenda.value is None:  # None closes a phrase
                    done, agenda = _Link(None, done), agenda.rest
                if not agenda or not agenda.value:
                    break
                entry, agenda = agenda.value, agenda.rest
                ways = self._ordered_ways(entry)
            yield self._tree(done)

    def _tree(self, done: _Link | None) -> Tree:
        nodes: list[Node] = []
        children = [0]
        while done:  # from the last to the first
            entry, done = done
            if entry is None:
                children.append(0)
                continue
            name = self._names.get(entry[0])
            nodes.append(Node(name, children.pop()) if name else Node(self._tokens[entry[1]], None))
            children[-1] += 1
        return Tree(tuple(reversed(nodes)))

    def _ordered_ways(self, entry: Entry) -> list[Way]:
        """The ways, with one at the end of the list that leads into no cycle."""
        ways = self._ways(entry)
        if len(ways) > 1:
            if entry not in self._first_ways:
                self._find_first_ways(entry)
            ways.reverse()
            ways.sort(key=self._first_ways[entry].__eq__)
        return ways

    def _find_first_ways(self, entry: Entry) -> None:
        # A cycle stays within one span, so only the parts with the same span can go wrong.
        users: defaultdict[Entry, list[tuple[Entry, Way]]] = defaultdict(list)
        candidates: deque[tuple[Entry, Way]] = deque()
        group = [entry]
        users[entry] = []
        for member in group:
            for way in self._ways(member):
                candidates.append((member, way))
                for part in self._unsettled(member, way):
                    if part not in users:
                        group.append(part)
                    users[part].append((member, way))
        while candidates:
            member, way = candidates.popleft()
            if member not in self._first_ways and not self._unsettled(member, way):
                self._first_ways[member] = way
                candidates += users[member]

    def _unsettled(self, entry: Entry, way: Way) -> list[Entry]:
        return [part for part in way if part[1:] == entry[1:] and part not in self._first_ways]
