"""Dependency trees as treebanks have them: a head and a label for each word."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pyasp_gi.display import ShownAsPicture
from pyasp_gi.errors import SentenceError
from pyasp_gi.grammar.base import Column, Tokens
from pyasp_gi.grammar.words import quote

ROOT = "root"


class NotATree(SentenceError):
    position = 1


@dataclass(frozen=True)
class DependencyTree(ShownAsPicture):
    """Positions count from 1, and the root has the head 0. Raises `NotATree` if it is none."""

    tokens: Tokens
    heads: tuple[int, ...]
    labels: Tokens
    column: Column | None = field(default=None, compare=False, repr=False)  # if from a treebank
    dependents: list[list[int]] = field(init=False, compare=False, repr=False)  # of 0, 1, 2, …
    top_down: list[int] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        size = len(self.tokens)
        if not size == len(self.heads) == len(self.labels) > 0:
            raise NotATree("a tree has words, and a head and a label for each")
        if not 0 <= min(self.heads) <= max(self.heads) <= size:
            word = next(i for i, head in enumerate(self.heads, 1) if not 0 <= head <= size)
            raise fault(self.tokens, word, f"has the head {self.heads[word - 1]}, which is no word")
        dependents = dependents_of(self.heads)
        if len(dependents[0]) > 1:
            raise fault(self.tokens, dependents[0][1], "is a second root")
        order = top_down(dependents)
        if len(order) < size:
            word = min(set(range(1, size + 1)).difference(order))
            raise fault(self.tokens, word, "does not lead to a root: its heads form a cycle")
        object.__setattr__(self, "dependents", dependents)
        object.__setattr__(self, "top_down", order)

    def __len__(self) -> int:
        return len(self.tokens)

    @property
    def root(self) -> int:
        return self.top_down[0]

    @cached_property
    def projective(self) -> bool:
        """Whether each word's descendants stand together."""
        first = list(range(len(self) + 1))
        last = first.copy()
        for word in reversed(self.top_down):
            if own := self.dependents[word]:
                for d in own:
                    if d > word:
                        if first[d] != last[word] + 1:
                            return False
                        last[word] = last[d]
                for d in reversed(own):
                    if d < word:
                        if last[d] != first[word] - 1:
                            return False
                        first[word] = first[d]
        return True


def fault(tokens: Tokens, position: int, complaint: str) -> NotATree:
    error = NotATree(f"not a tree: word {position}, {quote(tokens[position - 1])}, {complaint}")
    error.position = position
    return error


def dependents_of(heads: Sequence[int]) -> list[list[int]]:
    dependents: list[list[int]] = [[] for _ in range(len(heads) + 1)]
    for word, head in enumerate(heads, 1):
        dependents[head].append(word)
    return dependents


def top_down(dependents: Sequence[Sequence[int]]) -> list[int]:
    order = list(dependents[0])
    for word in order:
        order += dependents[word]
    return order
