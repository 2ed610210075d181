"""A dependency structure, a word to a line.

On the left are projective arcs (solid) and anchors (dotted), on the right discontinuous arcs.
"""

from collections.abc import Sequence

from pyasp_gi.analysis.structure import Arc, Structure
from pyasp_gi.grammar.words import display
from pyasp_gi.render.layout import table

_STROKES = {"projective": ("─", "│"), "anchor": ("┈", "┊"), "discontinuous": ("╌", "╎")}
_MIRROR = str.maketrans("╭╰├▶", "╮╯┤◀")
_JOINED = {"╭": "┬", "╰": "┴", "├": "┼"}


def draw(structure: Structure, width: int) -> str:
    size = len(structure.tokens)
    near = [arc for arc in structure.arcs if arc.kind != "discontinuous"]
    far = [arc for arc in structure.arcs if arc.kind == "discontinuous"]
    left, right = _strokes(near, size, width // 2), _strokes(far, size, width // 2)
    near_labels, far_labels = _labels(near, size, not left), _labels(far, size, not right)
    near_labels[structure.root - 1] = "root"
    rows = [
        [
            (left[i][::-1] + " " if left else "") + str(i + 1).rjust(len(str(size))),
            display(structure.tokens[i]),
            near_labels[i],
            str(structure.types[i]),
            right[i].translate(_MIRROR) if right else "",
            far_labels[i],
        ]
        for i in range(size)
    ]
    return table(rows)


def _labels(arcs: Sequence[Arc], size: int, name_heads: bool) -> list[str]:
    labels: list[list[str]] = [[] for _ in range(size)]
    for arc in arcs:
        head = f" of {arc.head}" if name_heads or arc.head == arc.dependent else ""
        labels[arc.dependent - 1].append("#" * (arc.kind == "anchor") + arc.label + head)
    return list(map(", ".join, labels))


def _strokes(arcs: Sequence[Arc], size: int, width: int) -> list[str]:
    """For each word, its row of the picture, from the word outwards. No rows if it is too wide."""
    outermost = [0] * size  # the last column in use beside each word
    columns: dict[Arc, int] = {}
    for arc in sorted(arcs, key=lambda arc: abs(arc.head - arc.dependent)):
        low, high = sorted((arc.head - 1, arc.dependent - 1))
        columns[arc] = column = max(outermost[low : high + 1]) + 2
        if column > width:
            return []
        outermost[low : high + 1] = [column] * (high + 1 - low)
    grid = [[" "] * (max(outermost) + 1) for _ in range(size)]
    for arc, column in columns.items():
        across, down = _STROKES[arc.kind]
        low, high = sorted((arc.head - 1, arc.dependent - 1))
        for row in range(low, high + 1):
            grid[row][column] = (
                "├" if low == high else "╭" if row == low else "╰" if row == high else down
            )
        for row in {low, high}:
            cells = grid[row]
            cells[:column] = [across if c == " " else _JOINED.get(c, c) for c in cells[:column]]
        grid[arc.dependent - 1][0] = "▶"
    return ["".join(cells) for cells in grid] if arcs else []
