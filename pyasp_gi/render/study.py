"""Observation tables, lattices and grids, as text."""

from collections.abc import Iterable, Mapping

from pyasp_gi.grammar.base import Grammar, Tokens
from pyasp_gi.learn.contract import Hypothesis
from pyasp_gi.learn.observations import ObservationTable
from pyasp_gi.learn.study import Cell, Grid, Lattice
from pyasp_gi.render import layout, words

_MOST_ROWS = 30
_MOST_COLUMNS = 12
_MARKS = {True: "+", False: "-", None: "?"}


def observation_table(hypothesis: Hypothesis, answers: Mapping[Tokens, bool]) -> str:
    """The corner of the table behind a hypothesis, with `?` for what was never asked."""
    grammar, kernel, contexts = hypothesis
    corner = ObservationTable.known(kernel[:_MOST_ROWS], contexts[:_MOST_COLUMNS], answers)
    cut = [
        f"{len(shown)} of {len(whole):,} {noun}"
        for shown, whole, noun in [
            (corner.kernel, kernel, "strings"),
            (corner.contexts, contexts, "contexts"),
        ]
        if len(shown) < len(whole)
    ]
    return table(corner, grammar) + (f"\n… {' and '.join(cut)} shown" if cut else "")


def table(observed: ObservationTable, grammar: Grammar) -> str:
    heading = ["", *(words.context(grammar, context) for context in observed.contexts)]
    rows = (
        [words.sentence(grammar, string), *map(_MARKS.__getitem__, cells)]
        for string, cells in zip(observed.kernel, observed.cells, strict=True)
    )
    return layout.table([heading, *rows])


def lattice(found: Lattice, grammar: Grammar) -> str:
    """A line for each node, with the nodes that lie just below it."""
    below: list[list[str]] = [[] for _ in found.nodes]
    for upper, lower in found.edges:
        below[upper].append(str(lower + 1))
    rows = (
        [
            str(number),
            _set(words.context(grammar, context) for context in node.contexts),
            _set(words.sentence(grammar, string) for string in node.strings),
            " ".join(lower),
        ]
        for number, (node, lower) in enumerate(zip(found.nodes, below, strict=True), 1)
    )
    return layout.table([["node", "contexts", "strings", "above"], *rows])


def grid(found: Grid) -> str:
    heading = ["", *(f"|F| = {len(contexts)}" for contexts in found.contexts)]
    rows = (
        [f"|K| = {len(kernel)}", *map(_errors, cells)]
        for kernel, cells in zip(found.kernels, found.cells, strict=True)
    )
    return (
        f"missing / extra sentences up to length {found.max_length},"
        f" where the target has {found.sentences:,}\n{layout.table([heading, *rows])}"
    )


def _errors(cell: Cell) -> str:
    return f"{len(cell.missing):,} / {len(cell.extra):,}{'+' * cell.more}"


def _set(members: Iterable[str]) -> str:
    return "{" + ", ".join(members) + "}"
