"""A dependency structure: arcs above the words, then the types, and anchors below."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from pyasp_gi.analysis.structure import Arc, Kind, Structure
from pyasp_gi.render.pictures import labels
from pyasp_gi.render.pictures.shapes import (
    BLUE,
    FAINT,
    INK,
    PAPER,
    RED,
    Box,
    Line,
    Picture,
    Shape,
    Stroke,
    Text,
    spread,
)

_STYLES: dict[Kind, tuple[str, Stroke]] = {
    "projective": (INK, "solid"),
    "discontinuous": (RED, "dashed"),
    "anchor": (BLUE, "dotted"),
}
_LEVEL = 24
_PORT = 8  # between the ends of two arcs at one word
_GAP = 16
_LABEL_HEIGHT = 16


def picture(structure: Structure) -> Picture:
    size, root = len(structure.tokens), Text("root", colour=FAINT)
    words = list(map(labels.word, structure.tokens))
    types = [labels.type_(str(type_)) for type_ in structure.types]
    above = _Side([arc for arc in structure.arcs if arc.kind != "anchor"], size, structure.root)
    below = _Side([arc for arc in structure.arcs if arc.kind == "anchor"], size)
    # Positions 0 and size + 1 are the edges of the picture.
    widths = [0, *(max(w.width, t.width) for w, t in zip(words, types, strict=True)), 0]
    widths[structure.root] = max(widths[structure.root], root.width)
    apart = [
        (i, i + 1, (widths[i] + widths[i + 1]) / 2 + _GAP * (0 < i < size)) for i in range(size + 1)
    ]
    xs = spread(size + 2, [*apart, *above.distances(), *below.distances()])
    top = (above.height + 1) * _LEVEL + 12
    x = xs[structure.root] + above.ports[None, 0]
    shapes = [
        Line(((x, _LABEL_HEIGHT), (x, top)), FAINT, arrow=True),
        root.at(x, 6),
        *above.shapes(xs, top, -_LEVEL),
        *below.shapes(xs, top + 50, _LEVEL),
        *(word.at(x, top + 14) for word, x in zip(words, xs[1:], strict=False)),
        *(type_.at(x, top + 38) for type_, x in zip(types, xs[1:], strict=False)),
    ]
    height = top + 50 + below.height * _LEVEL + _LABEL_HEIGHT / 2 * bool(below.arcs)
    return Picture(xs[-1], height, shapes, " ".join(word.text for word in words))


class _Side:
    """The arcs on one side of the words, each a bracket that clears the shorter ones."""

    def __init__(self, arcs: Sequence[Arc], size: int, root: int | None = None) -> None:
        self.arcs = sorted(arcs, key=lambda arc: abs(arc.head - arc.dependent))
        self.levels: list[int] = []
        gaps = [0] * (size + 1)  # the highest level in use after each word
        for low, high in map(_span, self.arcs):
            self.levels.append(max(gaps[low:high]) + 1)
            gaps[low:high] = self.levels[-1:] * (high - low)
        self.height = max(gaps)

        # Round each word: the arcs that go left, lowest first, then the others, highest first.
        ends: list[list[tuple[bool, int, int | None, int]]] = [[] for _ in range(size + 2)]
        if root:
            ends[root].append((False, self.height + 1, None, 0))
        for index, (arc, level) in enumerate(zip(self.arcs, self.levels, strict=True)):
            for end, (here, there) in enumerate(permutations((arc.head, arc.dependent))):
                ends[here].append((there >= here, -level if there >= here else level, index, end))
        self.reach = [max(len(own) - 1, 0) * _PORT / 2 for own in ends]
        self.tallest = [max((abs(end[1]) for end in own), default=0) for own in ends]
        self.ports = {
            (index, end): place * _PORT - reach
            for own, reach in zip(ends, self.reach, strict=True)
            for place, (_, _, index, end) in enumerate(sorted(own))
        }

    def distances(self) -> Iterator[tuple[int, int, float]]:
        for word in range(len(self.reach) - 1):
            yield word, word + 1, self.reach[word] + self.reach[word + 1] + _PORT
        for index, arc in enumerate(self.arcs):
            low, high = self._label_between(index)
            yield low, high, self.reach[low] + _label(arc).width + 20 + self.reach[high]

    def shapes(self, xs: Sequence[float], base: float, step: float) -> list[Shape]:
        shapes: list[Shape] = []
        for index, arc in enumerate(self.arcs):
            start = xs[arc.head] + self.ports[index, 0]
            end = xs[arc.dependent] + self.ports[index, 1]
            y = base + step * self.levels[index]
            low, high = self._label_between(index)
            label = _label(arc).at((xs[low] + self.reach[low] + xs[high] - self.reach[high]) / 2, y)
            if arc.head == arc.dependent:
                label = label.at(xs[low] + self.reach[low] + 4 + label.width / 2, y)
            corners = (start, base), (start, y), (end, y), (end, base)
            left, top = label.x - label.width / 2 - 1, y - _LABEL_HEIGHT / 2
            shapes += [
                Line(corners, *_STYLES[arc.kind], arrow=True),
                Box(left, top, label.width + 2, _LABEL_HEIGHT, PAPER),
                label,
            ]
        return shapes

    def _label_between(self, index: int) -> tuple[int, int]:
        """The ends of the arc; if a taller arc cuts it, the two words at its dependent's end."""
        low, high = _span(self.arcs[index])
        if max(self.tallest[low + 1 : high], default=0) <= self.levels[index]:
            return low, high
        return (low, low + 1) if self.arcs[index].dependent == low else (high - 1, high)


def _span(arc: Arc) -> tuple[int, int]:
    """An arc from a word to itself takes the gap after the word, for its label."""
    low, high = sorted((arc.head, arc.dependent))
    return low, max(high, low + 1)


def _label(arc: Arc) -> Text:
    text = "#" * (arc.kind == "anchor") + labels.printable(arc.label)
    return Text(text, colour=_STYLES[arc.kind][0])
