"""A phrase tree, with its words on one line."""

from math import ceil

from pyasp_gi.analysis.tree import Tree
from pyasp_gi.render.pictures import labels
from pyasp_gi.render.pictures.shapes import BLUE, FAINT, Line, Picture, Point, Shape, Text
from pyasp_gi.render.tree import arrange, with_empty_leaves

_ROW = 46
_GAP = 14
_HALF_LINE = 11


def picture(tree: Tree) -> Picture:
    title, tree = " ".join(map(labels.printable, tree.words)), with_empty_leaves(tree)
    texts = [
        labels.word(label) if children is None else Text(labels.printable(label), 14, BLUE)
        for label, children in tree.nodes
    ]
    branches = tree.branches()
    xs, heights, width = arrange([ceil(text.width) + 2 for text in texts], branches, _GAP)
    bottom = heights[0] * _ROW + _HALF_LINE
    ys = [_HALF_LINE] * len(texts)
    shapes: list[Shape] = []
    for node, children in enumerate(branches):
        shapes.append(texts[node].at(xs[node], ys[node]))
        for child in children:
            below = ys[node] + _ROW
            ys[child] = below if branches[child] else bottom
            # A line that slanted all the way down to a word would cut through other nodes.
            points: list[Point] = [(xs[node], ys[node] + _HALF_LINE)]
            points += ((xs[child], y - _HALF_LINE) for y in sorted({below, ys[child]}))
            shapes.append(Line(tuple(points), FAINT))
    return Picture(width, bottom + _HALF_LINE, shapes, title)
