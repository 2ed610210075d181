"""A feature chart: a triangle with a cell for each span if it fits, else a list of spans."""

from rich.cells import cell_len

from pyasp_gi.analysis.chart import Chart
from pyasp_gi.grammar.words import display
from pyasp_gi.render.layout import table
from pyasp_gi.render.words import excerpt


def draw(chart: Chart, width: int) -> str:
    size = len(chart.tokens)
    if 3 * size <= width:
        cells = {(i, j): ",".join(names) for i, j, names in chart.spans}
        rows = [
            [f"{length} │".rjust(len(str(size)) + 2)]
            + [
                cells.get((i, i + length - 1), "·" * (i + length - 1 <= size))
                for i in range(1, size + 1)
            ]
            for length in range(size, 0, -1)
        ]
        triangle = table([*rows, ["", *map(display, chart.tokens)]])
        if max(map(cell_len, triangle.split("\n"))) <= width:
            return triangle
    return table(
        [
            [f"{i}-{j}", excerpt(chart.tokens[i - 1 : j]), ", ".join(names)]
            for i, j, names in chart.spans
        ]
    )
