"""The kernel K, the contexts F, and the part of their table that the hypothesis needs.

A kernel string has a home: the context in which it was met. Where it holds another kernel string
it has a hole, and the strings that fit the hole's contexts may stand there.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pyasp_gi.learn.guided.symbols import Alphabet, Frame, String

SENTENCE: String = ("",)  # stands for any sentence: its one hole has the empty context


class Hole(NamedTuple):
    owner: String
    start: int
    end: int

    @property
    def text(self) -> String:
        return self.owner[self.start : self.end]

    def filled(self, text: String) -> String:
        return self.owner[: self.start] + text + self.owner[self.end :]


Fillers = tuple[String, ...]
Layout = tuple[Hole | str, ...]  # a kernel string as holes and symbols


class Table:
    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self.homes: dict[String, Frame] = {SENTENCE: ((), ())}
        self.links: list[tuple[String, String]] = []  # two strings that shared a context
        self.narrowings: dict[Hole, list[Frame]] = {}
        self.banned: set[String] = set()
        self.evicted: list[tuple[Hole, String]] = []  # it fits there, but its variants do not
        self._verdicts: dict[tuple[Frame, String], bool] = {}

    def contexts(self, hole: Hole) -> list[Frame]:
        left, right = self.homes[hole.owner]
        home = left + hole.owner[: hole.start], hole.owner[hole.end :] + right
        return [home, *self.narrowings.get(hole, ())]

    def fill(self) -> tuple[dict[String, list[Layout]], dict[Hole, Fillers]]:
        """The layouts of each kernel string that is in use, and the fillers of their holes."""
        relatives = self._relatives()
        top = Hole(SENTENCE, 0, 1)
        fillers = {top: self._fitting(top, relatives.get(SENTENCE, ()))}
        layouts: dict[String, list[Layout]] = {SENTENCE: [(top,)]}
        agenda = list(fillers[top])
        for string in agenda:
            if len(string) > 1 and string not in layouts:
                holes: list[Hole] = []
                for hole in _spans(string):
                    inside = any(h.start <= hole.start and hole.end <= h.end for h in holes)
                    found = () if inside else self._fitting(hole, relatives.get(hole.text, ()))
                    if len(found) > 1 and hole.text in found:
                        holes.append(hole)
                        fillers[hole] = found
                        agenda += found
                layouts[string] = list(dict.fromkeys(_layout(string, [h, *holes]) for h in holes))
                layouts[string] = layouts[string] or [string]
        for string, [(first, *rest), *others] in layouts.items():
            last = rest[-1] if rest and not others else None
            if (
                isinstance(first, Hole)
                and isinstance(last, Hole)
                and fillers[first] == fillers[last]
            ):
                # A list that grows at one end has the same strings, and far fewer derivations.
                fillers[last] = tuple(filler for filler in fillers[last] if filler != string)
        return layouts, fillers

    def _relatives(self) -> dict[String, list[String]]:
        """Only strings that a chain of shared contexts links are tried in each other's place."""
        letters = [(first,) for first in self._alphabet.classes]
        groups: dict[String, list[String]] = {}
        for one, other in [*pairwise(letters), *self.links]:
            group, joined = groups.setdefault(one, [one]), groups.setdefault(other, [other])
            if group is not joined:
                group += joined
                groups |= dict.fromkeys(joined, group)
        return groups

    def _fitting(self, hole: Hole, candidates: Iterable[String]) -> Fillers:
        strings = [s for s in candidates if s != SENTENCE and s not in self.banned]
        strings = [s for s in strings if (hole, s) not in self.evicted]
        home = self.contexts(hole)[0]
        strings = [s for s in strings if not self._alphabet.glues(home, hole.text, s)]
        for frame in self.contexts(hole):
            if new := [s for s in strings if (frame, s) not in self._verdicts]:
                answers = self._alphabet.ask(frame[0] + s + frame[1] for s in new)
                self._verdicts.update(zip(((frame, s) for s in new), answers, strict=True))
            strings = [string for string in strings if self._verdicts[frame, string]]
        return tuple(sorted(strings, key=lambda string: (len(string), string)))


def _spans(string: String) -> Iterator[Hole]:
    for size in range(len(string) - 1, 0, -1):
        yield from (Hole(string, at, at + size) for at in range(len(string) - size + 1))


def _layout(string: String, holes: Iterable[Hole]) -> Layout:
    """With each of the holes that overlaps none before it."""
    cells: list[Hole | str | None] = list(string)
    for hole in holes:
        if all(isinstance(cell, str) for cell in cells[hole.start : hole.end]):
            cells[hole.start : hole.end] = [hole, *[None] * (hole.end - hole.start - 1)]
    return tuple(cell for cell in cells if cell is not None)
