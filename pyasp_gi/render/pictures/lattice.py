"""The lattice of distributions as a Hasse diagram, with the fewest contexts at the top."""

from itertools import pairwise
from statistics import fmean

from pyasp_gi.grammar.base import Grammar
from pyasp_gi.learn.study import Concept, Lattice
from pyasp_gi.render import words
from pyasp_gi.render.pictures import labels
from pyasp_gi.render.pictures.shapes import (
    BLUE,
    FAINT,
    INK,
    LINE,
    RULE,
    SHADE,
    Box,
    Line,
    Picture,
    Point,
    Shape,
    Text,
)

_PADDING = 12
_GAP = 18
_ROW_GAP = 40


def picture(lattice: Lattice, grammar: Grammar) -> Picture:
    texts = [_text(node, grammar) for node in lattice.nodes]
    rows, paths = _rows(lattice)
    widths = {n: max(line.width for line in lines) + _PADDING for n, lines in enumerate(texts)}
    extents = [sum(widths.get(n, 0) + _GAP for n in row) - _GAP for row in rows]
    width, top = max(extents), 0.0
    shapes: list[Shape] = []
    crossings: dict[int, tuple[Point, Point]] = {}  # where an edge enters and leaves each place
    for row, extent in zip(rows, extents, strict=True):
        height = max(len(texts[n]) for n in row if n in widths) * LINE + _PADDING
        left = (width - extent) / 2
        for n in row:
            x = left + widths.get(n, 0) / 2
            crossings[n] = (x, top), (x, top + height)
            if n in widths:
                shapes.append(Box(left, top, widths[n], height, SHADE, RULE))
                shapes += labels.centred(texts[n], x, top + height / 2)
            left += widths.get(n, 0) + _GAP
        top += height + _ROW_GAP
    for path in paths:
        shapes.append(Line(tuple(point for n in path for point in crossings[n])[1:-1], FAINT))
    return Picture(width, top - _ROW_GAP, shapes, "lattice of distributions")


def _text(node: Concept, grammar: Grammar) -> list[Text]:
    contexts = (words.context(grammar, context) for context in node.contexts)
    strings = (words.sentence(grammar, string) for string in node.strings)
    return labels.listing(contexts, BLUE, "{}") + labels.listing(strings, INK, "{}")


def _rows(lattice: Lattice) -> tuple[list[list[int]], list[list[int]]]:
    """The places in each row, and those that each edge passes.

    The first places are the nodes. An edge has one of its own in each row that it crosses, so
    that it never runs behind a node.
    """
    depths = [0] * len(lattice.nodes)
    for upper, lower in sorted(lattice.edges):
        depths[lower] = max(depths[lower], depths[upper] + 1)
    paths, parents = [], dict[int, list[int]]()
    for upper, lower in lattice.edges:
        crossed = range(depths[upper] + 1, depths[lower])
        paths.append([upper, *range(len(depths), len(depths) + len(crossed)), lower])
        depths += crossed
        for parent, child in pairwise(paths[-1]):
            parents.setdefault(child, []).append(parent)
    rows: list[list[int]] = [[] for _ in range(max(depths) + 1)]
    for place, depth in enumerate(depths):
        rows[depth].append(place)
    for above, row in pairwise(rows):  # below the middle of its parents, for fewer crossings
        order = {place: index for index, place in enumerate(above)}
        row[:] = (n for _, n in sorted((fmean(order[p] for p in parents[n]), n) for n in row))
    return rows, paths
