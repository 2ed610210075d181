"""The right-hand sides of a CFG as one automaton, with a path for each way through a rule."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from pyasp_gi.engine.facts import Numbering, Row, facts
from pyasp_gi.engine.skeleton import Production
from pyasp_gi.grammar.cfg import CFG, Group, Item, Items, Repeat, Word


class Automaton:
    """A trie, with loops and joins for groups and repetition.

    All rules share one root, which keeps the chart smallest. With `shared=False` each nonterminal
    has an entry of its own, so that it can be predicted.
    """

    def __init__(self, grammar: CFG, numbers: Numbering, *, shared: bool) -> None:
        self._numbers = numbers
        self._after: dict[tuple[int, Item], int] = {}
        self.root = numbers.fresh()
        self.entries: dict[int, int] = {}
        self.steps: defaultdict[int, dict[int, int]] = defaultdict(dict)
        self.word_steps: defaultdict[int, dict[int, int]] = defaultdict(dict)
        self.skips: defaultdict[int, list[int]] = defaultdict(list)
        self.exits: defaultdict[int, list[int]] = defaultdict(list)
        self.ends: list[int] = []  # the state in which each rule ends
        for left, right in grammar.rules:
            symbol = numbers[left]
            if not shared and symbol not in self.entries:
                self.entries[symbol] = numbers.fresh()
            self.ends.append(self._path(self.entries.get(symbol, self.root), right))
            self.exits[self.ends[-1]].append(symbol)
        self._after.clear()

    def _path(self, state: int, items: Items) -> int:
        for item in items:
            key = state, item
            state = self._after.get(key) or self._after.setdefault(key, self._add(state, item))
        return state

    def _add(self, state: int, item: Item) -> int:
        new = self._numbers.fresh()
        if isinstance(item, Word):
            self.word_steps[state][self._numbers["word", item.text]] = new
        elif isinstance(item, Group):
            for alternative in item.alternatives:
                self.skips[state].append(branch := self._numbers.fresh())
                self.skips[self._path(branch, alternative)].append(new)
        elif isinstance(item, Repeat):
            self.skips[state].append(new)
            once = self._path(state if item.operator == "?" else new, (item.item,))
            self.skips[once].append(new)
            return once if item.operator == "+" else new
        else:
            self.steps[state][self._numbers[item]] = new
        return new

    def facts(self, words: Iterable[int], symbols: Iterable[int]) -> str:
        """The part of the automaton that these words and other symbols can reach."""
        present = dict.fromkeys(words).keys()
        found = set(symbols)
        blocked: defaultdict[int, list[tuple[int, int, int]]] = defaultdict(list)
        steps: list[tuple[int, int, int]] = []
        skips: list[Row] = []
        exits: list[Row] = []
        agenda, seen = [self.root, *self.entries.values()], set()
        while agenda:
            if (state := agenda.pop()) in seen:
                continue
            seen.add(state)
            known = len(steps)
            if targets := self.word_steps.get(state):
                steps += [(state, word, targets[word]) for word in targets.keys() & present]
            for symbol, target in self.steps.get(state, {}).items():
                (steps if symbol in found else blocked[symbol]).append((state, symbol, target))
            for symbol in self.exits.get(state, ()):
                exits.append((state, symbol))
                found.add(symbol)
                steps += blocked.pop(symbol, ())
            for target in self.skips.get(state, ()):
                skips.append((state, target))
                agenda.append(target)
            agenda += [step[2] for step in steps[known:]]
        return facts(step=steps, skip=skips, exit=exits, entry=self.entries.items())

    @cached_property
    def sources(self) -> dict[int, list[tuple[int, int | None]]]:
        """For each state, the states that lead to it, with the symbol read on the way, if any."""
        sources: dict[int, list[tuple[int, int | None]]] = {}
        for state, steps in (*self.steps.items(), *self.word_steps.items()):
            for symbol, target in steps.items():
                sources.setdefault(target, []).append((state, symbol))
        for state, targets in self.skips.items():
            for target in targets:
                sources.setdefault(target, []).append((state, None))
        return sources

    def productions(self) -> Iterator[Production]:
        yield self.root, ()
        for target, sources in self.sources.items():
            for state, symbol in sources:
                yield target, (state,) if symbol is None else (state, symbol)
        for state, symbols in self.exits.items():
            yield from ((symbol, (state,)) for symbol in symbols)

    @cached_property
    def joins(self) -> list[int]:
        """The symbols and states that might be made in two ways: by two productions, or splits."""
        ways = Counter(symbol for symbol, _ in self.productions())
        splits = (r for q, steps in self.steps.items() if q != self.root for r in steps.values())
        return [*(symbol for symbol, count in ways.items() if count > 1), *splits]
