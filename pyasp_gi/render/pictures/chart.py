"""A feature chart. The cell in row n above a word is for the n tokens from that word on."""

from itertools import accumulate

from pyasp_gi.analysis.chart import Chart
from pyasp_gi.render.pictures import labels
from pyasp_gi.render.pictures.shapes import (
    FAINT,
    INK,
    LINE,
    RULE,
    SHADE,
    TINT,
    Box,
    Line,
    Picture,
    Shape,
    Text,
)

_PADDING = 12
_LEAST_WIDTH = 28


def picture(chart: Chart) -> Picture:
    size, words = len(chart.tokens), list(map(labels.word, chart.tokens))
    cells = {
        (first - 1, last - first): labels.listing(map(labels.printable, names), INK)
        for first, last, names in chart.spans
    }
    proved = {(step.first - 1, step.last - step.first) for step in chart.proof}
    widths, heights = [max(word.width, _LEAST_WIDTH) for word in words], [LINE] * size
    for (column, row), lines in cells.items():
        widths[column] = max(widths[column], *(line.width for line in lines))
        heights[row] = max(heights[row], LINE * len(lines))
    margin = Text(str(size)).width + _PADDING
    xs = list(accumulate((width + _PADDING for width in widths), initial=margin))
    ys = list(accumulate((height + _PADDING for height in reversed(heights)), initial=0))[::-1]

    shapes: list[Shape] = []
    for (column, row), lines in cells.items():
        x, y = xs[column], ys[row + 1]
        box = Box(x, y, xs[column + 1] - x, ys[row] - y, TINT if (column, row) in proved else SHADE)
        shapes += [box, *labels.centred(lines, x + box.width / 2, y + box.height / 2)]
    for n in range(size + 1):
        far = min(size, size + 1 - n)
        shapes.append(Line(((xs[0], ys[n]), (xs[far], ys[n])), RULE))
        shapes.append(Line(((xs[n], ys[0]), (xs[n], ys[far])), RULE))
    for n, word in enumerate(words):
        shapes.append(word.at((xs[n] + xs[n + 1]) / 2, ys[0] + 16))
        shapes.append(Text(str(n + 1), colour=FAINT).at(margin / 2 - 2, (ys[n] + ys[n + 1]) / 2))
    return Picture(xs[-1], ys[0] + 28, shapes, " ".join(word.text for word in words))
