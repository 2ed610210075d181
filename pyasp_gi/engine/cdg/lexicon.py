"""The types of a CDG as facts. A word is prepared when a sentence first has it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pyasp_gi.engine.facts import Numbering, Row, facts
from pyasp_gi.engine.skeleton import Production
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.types import EMPTY, Move, Potential, Type, is_anchor, label_of, moves

MOVES = "entry", "takes", "iterates", "omits", "head"  # the facts that build a chart
_PREDICATES = {"L": "takes", "I": "iterates"}
COST_UNITS = 10**6  # a cost is a rounded logarithm

_Member = tuple[Type, int]  # what is left of a type, and the cost of that type


class _State(NamedTuple):
    rows: list[tuple[str, Row]]
    successors: list[int]
    names: list[str]


class Lexicon:
    """A word's types with one potential form a trie. All words share equal subtries."""

    def __init__(self, grammar: CDG, numbers: Numbering, *, costs: bool = False) -> None:
        self._grammar, self._numbers, self._costs = grammar, numbers, costs
        self._entries: dict[str, dict[Potential, int]] = {}
        self._states: dict[int, _State] = {}
        numbers[EMPTY] = 0
        numbers.keys_by_number[0] = EMPTY

    def entries(self, word: str) -> dict[Potential, int]:
        """For each potential of a word, the state of its types that have it."""
        if word not in self._entries:
            groups: defaultdict[Potential, list[_Member]] = defaultdict(list)
            counts = self._grammar.types_of(word)
            most = max(counts.values(), default=1)
            for type_, seen in counts.items():
                cost = round(COST_UNITS * math.log(most / seen)) if self._costs else 0
                groups[type_.potential].append((type_._replace(potential=()), cost))
            self._entries[word] = {p: self._prepare(types) for p, types in groups.items()}
        return self._entries[word]

    def _prepare(self, types: list[_Member]) -> int:
        number = self._numbers
        agenda = [(root := number[frozenset(types)], types)]
        while agenda:
            state, members = agenda.pop()
            if state in self._states:
                continue
            rows, successors, names = self._states[state] = _State([], [], [])
            branches: defaultdict[Move, list[_Member]] = defaultdict(list)
            heads: dict[str, int] = {}
            for type_, cost in members:
                if not type_.left and not type_.right:
                    heads[type_.head] = min(cost, heads.get(type_.head, cost))
                for move, rest in moves(type_):
                    branches[move].append((rest, cost))
            names += heads
            rows += [("head", (state, number[head])) for head in heads]
            rows += [("cost", (state, number[head], cost)) for head, cost in heads.items() if cost]
            for move, rests in branches.items():
                successors.append(target := number[frozenset(rests)])
                agenda.append((target, rests))
                if move.name is None:
                    rows.append(("omits", (state, target)))
                else:
                    row = state, move.side, number[move.name], target
                    rows.append((_PREDICATES[move.rule], row))
        return root

    def productions(self, words: Iterable[str]) -> Iterator[Production]:
        """The projective rules, with no regard to potentials."""
        for word in words:
            yield from ((t, (self._numbers["word", word],)) for t in self.entries(word).values())
        empty = any(EMPTY in state.names for state in self._states.values())
        for state in self._states.values():
            for predicate, row in state.rows:
                before, after = int(row[0]), int(row[-1])
                if predicate in _PREDICATES.values():
                    name = int(row[2])
                    yield after, (name, before) if row[1] == "left" else (before, name)
                else:
                    yield after, (before,)
                if predicate == "head" and empty:
                    yield from [(after, (0, after)), (after, (after, 0))]

    def facts(self, entries: Iterable[tuple[str, Potential]]) -> str:
        return facts(**self.relations(entries))

    def relations(self, entries: Iterable[tuple[str, Potential]]) -> dict[str, list[Row]]:
        """These entries, and the states, valencies and labels that they lead to."""
        number = self._numbers
        relations: defaultdict[str, list[Row]] = defaultdict(list)
        potentials: dict[Potential, None] = {}
        agenda, seen = [], set()
        names: dict[str, None] = {}
        for word, potential in entries:
            agenda.append(state := self.entries(word)[potential])
            relations["entry"].append((number["word", word], number[potential], state))
            potentials[potential] = None
        while agenda:
            if (state := agenda.pop()) not in seen:
                seen.add(state)
                for predicate, row in self._states[state].rows:
                    relations[predicate].append(row)
                agenda += self._states[state].successors
                names.update(dict.fromkeys(self._states[state].names))
        relations["label"] = [
            (number[name], number["label", label_of(name), is_anchor(name)] if name else 0)
            for name in names
        ]
        relations["valency"] = [
            (number[potential], index, number[valency.opener], 1 if valency.opens else -1)
            for potential in potentials
            for index, valency in enumerate(potential, 1)
        ]
        for kind in dict.fromkeys(v.opener for potential in potentials for v in potential):
            sign = 1 if kind.governs else -1
            relations["polarity"].append((number[kind], number[kind.name], sign))
            relations["arc_label"].append((number[kind], number[label_of(kind.name)]))
        return relations
