"""A phrase tree: from the top down if it fits, else as an outline, else in brackets."""

from collections.abc import Sequence

from rich.cells import cell_len

from pyasp_gi.analysis.tree import Node, Tree
from pyasp_gi.grammar.words import display
from pyasp_gi.render.layout import pad

_GAP = 2


def draw(tree: Tree, width: int) -> str:
    tree = with_empty_leaves(tree)
    return _top_down(tree, width) or _outline(tree, width) or str(tree)


def with_empty_leaves(tree: Tree) -> Tree:
    nodes: list[Node] = []
    for node in tree.nodes:
        nodes += [Node(node.label, 1), Node("ε", None)] if node.children == 0 else [node]
    return Tree(tuple(nodes))


def arrange(
    widths: Sequence[int], branches: Sequence[list[int]], gap: int
) -> tuple[list[int], list[int], int]:
    """The centre of each node, its height above its deepest word, and the width of the whole."""
    size = len(widths)
    extents, centres, heights, offsets = [0] * size, [0] * size, [0] * size, [0] * size
    for node in reversed(range(size)):  # children first; each position is relative to the parent
        own, children, extent = widths[node], branches[node], -gap
        for child in children:
            offsets[child] = extent + gap
            extent = offsets[child] + extents[child]
        ends = [offsets[child] + centres[child] for child in children[:1] + children[-1:]]
        centre = sum(ends) // 2
        shift = max(0, (own - 1) // 2 - centre)
        for child in children:
            offsets[child] += shift
        centres[node] = centre + shift
        extents[node] = max(extent + shift, centres[node] - (own - 1) // 2 + own)
        heights[node] = 1 + max((heights[child] for child in children), default=-1)
    for node, children in enumerate(branches):
        centres[node] += offsets[node]
        for child in children:
            offsets[child] += offsets[node]
    return centres, heights, extents[0]


def _top_down(tree: Tree, width: int) -> str | None:
    labels, branches = [display(node.label) for node in tree.nodes], tree.branches()
    centres, heights, extent = arrange(list(map(cell_len, labels)), branches, _GAP)
    if extent > width or heights[0] > width:
        return None

    lines = [""] * (2 * heights[0] + 1)

    def put(row: int, column: int, text: str) -> None:
        lines[row] = pad(lines[row], column) + text

    stems = [0] * len(labels)  # the row where the line down to each node begins
    for node, children in enumerate(branches):  # left to right within each row
        row, centre = 2 * (heights[0] - heights[node]), centres[node]
        for above in range(stems[node], row):
            put(above, centre, "│")
        put(row, centre - (cell_len(labels[node]) - 1) // 2, labels[node])
        for child in children:
            stems[child] = row + 2
        if columns := [centres[child] for child in children]:
            put(row + 1, columns[0], _fork(centre, columns))
    return "\n".join(lines)


def _fork(parent: int, children: list[int]) -> str:
    if len(children) == 1:
        return "│"
    inner = (
        ("┼" if x == parent else "┬") if x in children else "┴" if x == parent else "─"
        for x in range(children[0] + 1, children[-1])
    )
    return "┌" + "".join(inner) + "┐"


def _outline(tree: Tree, width: int) -> str | None:
    branches, lines = tree.branches(), []
    stack = [(0, "", "")]
    while stack:
        node, lead, indent = stack.pop()
        if len(indent) > 2 * width:
            return None
        line = lead + display(tree.nodes[node].label)
        while len(branches[node]) == 1:
            [node] = branches[node]
            line += " ─ " + display(tree.nodes[node].label)
        lines.append(line)
        for index, child in enumerate(reversed(branches[node])):
            stack.append(
                (child, indent + ("├ " if index else "└ "), indent + ("│ " if index else "  "))
            )
    return "\n".join(lines)
