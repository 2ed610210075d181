"""The analysis of a CFG: a phrase tree."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pyasp_gi.analysis.base import Analysis, Step
from pyasp_gi.grammar.words import display, quote


class Node(NamedTuple):
    """A nonterminal with so many children, or a word, whose `children` is None."""

    label: str
    children: int | None


@dataclass(frozen=True)
class Tree(Analysis):
    """The nodes lie flat, in preorder, as a tree may be thousands of levels deep."""

    nodes: tuple[Node, ...]

    @property
    def label(self) -> str:
        return self.nodes[0].label

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(node.label for node in self.nodes if node.children is None)

    @property
    def children(self) -> tuple[Tree | str, ...]:
        starts = self.branches()[0]
        return tuple(
            self.nodes[start].label
            if self.nodes[start].children is None
            else Tree(self.nodes[start:end])
            for start, end in zip(starts, [*starts[1:], None], strict=False)
        )

    def events(self) -> Iterator[tuple[int, bool]]:
        """The index of each node with True on entering it, and with False on leaving it."""
        unfinished: list[list[int]] = []  # a node, and how many children it still awaits
        for index, node in enumerate(self.nodes):
            yield index, True
            if unfinished:
                unfinished[-1][1] -= 1
            unfinished.append([index, node.children or 0])
            while unfinished and not unfinished[-1][1]:
                yield unfinished.pop()[0], False

    def branches(self) -> list[list[int]]:
        """For each node, the indices of its children."""
        branches: list[list[int]] = [[] for _ in self.nodes]
        path: list[int] = []
        for index, entering in self.events():
            if not entering:
                path.pop()
                continue
            if path:
                branches[path[-1]].append(index)
            path.append(index)
        return branches

    def derivation(self) -> list[Step]:
        """The leftmost derivation."""
        steps: dict[int, Step] = {}
        branches, position = self.branches(), 0
        for index, entering in self.events():
            label, children = self.nodes[index]
            if children is None:
                position += entering
            elif entering:
                right = " ".join(
                    child.label if child.children is not None else quote(child.label)
                    for child in map(self.nodes.__getitem__, branches[index])
                )
                steps[index] = Step(label, position + 1, position, f"{label} -> {right or 'ε'}")
            else:
                steps[index] = steps[index]._replace(last=position)
        return list(steps.values())

    def to_json(self) -> str:
        return self._nested("[", ", ", "]", partial(json.dumps, ensure_ascii=False))

    def __str__(self) -> str:
        return self._nested("(", " ", ")", _bracket_safe)

    def __repr__(self) -> str:
        return f"<Tree {self}>"

    def _nested(self, opening: str, comma: str, closing: str, spell: Callable[[str], str]) -> str:
        parts = []
        for index, entering in self.events():
            label, children = self.nodes[index]
            if entering:
                parts += [comma * bool(index), opening * (children is not None), spell(label)]
            elif children is not None:
                parts.append(closing)
        return "".join(parts)


def _bracket_safe(label: str) -> str:
    return quote(label) if set(label) & set("() ") else display(label)
