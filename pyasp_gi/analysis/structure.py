"""The analysis of a CDG: a dependency structure."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pyasp_gi.analysis.base import Analysis, Step
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.types import EMPTY, Move, Side, Type, first_available, spend
from pyasp_gi.grammar.words import display

Kind = Literal["projective", "discontinuous", "anchor"]


class Arc(NamedTuple):
    head: int
    dependent: int
    label: str
    kind: Kind

    def order(self) -> tuple[int, Arc]:
        return self.dependent, self


@dataclass(frozen=True)
class Structure(Analysis):
    """Two structures with the same root and arcs are equal, whatever types gave them.

    `hosts` has for each word the position of the word whose type takes in its phrase, by an arc
    or, for a phrase with an empty head, by Lε. The root has 0.
    """

    tokens: Tokens
    root: int
    arcs: tuple[Arc, ...]
    types: tuple[Type, ...] = field(compare=False)
    hosts: tuple[int, ...] = field(compare=False, repr=False)

    def derivation(self) -> list[Step]:
        guests: dict[int, list[int]] = {}
        for position, host in enumerate(self.hosts, 1):
            guests.setdefault(host, []).append(position)
        order, stack = [], [self.root]
        while stack:
            order.append(stack.pop())
            stack += guests.get(order[-1], [])
        phrases: dict[int, _Reduction] = {}
        steps: list[Step] = []
        for position in reversed(order):
            own = guests.get(position, [])
            phrases[position] = _Reduction(self.types[position - 1], position, position)
            steps += phrases[position].take_all(
                left=[phrases[guest] for guest in reversed(own) if guest < position],
                right=[phrases[guest] for guest in own if guest > position],
            )
        return steps

    def to_json(self) -> str:
        types, arcs = list(map(str, self.types)), [arc._asdict() for arc in self.arcs]
        return json.dumps({"root": self.root, "types": types, "arcs": arcs}, ensure_ascii=False)

    def __str__(self) -> str:
        def word(position: int) -> str:
            return f"{display(self.tokens[position - 1])}-{position}"

        marks = {"projective": "", "anchor": "#", "discontinuous": "~"}
        arcs = (f"{marks[a.kind]}{a.label}({word(a.head)}, {word(a.dependent)})" for a in self.arcs)
        return " ".join([f"root({word(self.root)})", *arcs])


@dataclass
class _Reduction:
    """One word's phrase, as it grows."""

    type: Type
    first: int
    last: int

    def take_all(self, left: list[_Reduction], right: list[_Reduction]) -> Iterator[Step]:
        waiting: dict[Side, Iterator[_Reduction]] = {"left": iter(left), "right": iter(right)}
        heads = ([p.type.head for p in side if p.type.head != EMPTY] for side in (left, right))
        yield from self._pair()
        for move, rest in spend(self.type, *heads) or ():
            yield from self._apply(move, rest, waiting[move.side])
        for side, phrases in waiting.items():
            for phrase in phrases:
                yield from self._join("Lε", side, phrase, self.type)

    def _apply(self, move: Move, rest: Type, phrases: Iterator[_Reduction]) -> Iterator[Step]:
        if move.name is None:
            yield self._become("Ω", str(self.type), rest._replace(potential=self.type.potential))
            return
        while (phrase := next(phrases)).type.head == EMPTY:
            yield from self._join("Lε", move.side, phrase, self.type)
        yield from self._join(move.rule, move.side, phrase, rest)

    def _join(self, rule: str, side: Side, other: _Reduction, rest: Type) -> Iterator[Step]:
        before, after = (other, self) if side == "left" else (self, other)
        joined = rest._replace(potential=before.type.potential + after.type.potential)
        self.first, self.last = before.first, after.last
        yield self._become(rule, f"{before.type} {after.type}", joined)
        yield from self._pair()

    def _pair(self) -> Iterator[Step]:
        while pairs := first_available(self.type.potential):
            rest = tuple(v for i, v in enumerate(self.type.potential) if i not in pairs[0])
            yield self._become("D", str(self.type), self.type._replace(potential=rest))

    def _become(self, rule: str, premises: str, result: Type) -> Step:
        self.type = result
        return Step(rule, self.first, self.last, f"{premises} ⊢ {result}")
