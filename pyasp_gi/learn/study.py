"""Views of the theory: the lattice of distributions, and how errors move as K and F grow."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from pyasp_gi.display import ShownAsPicture
from pyasp_gi.errors import UsageError
from pyasp_gi.generation import generate
from pyasp_gi.grammar.base import Grammar, Sentence, Tokens
from pyasp_gi.grammar.cbfg import Context
from pyasp_gi.grammar.contexts import as_kernel, as_strings, contexts_in, substrings
from pyasp_gi.learn.observations import ObservationTable, membership, table
from pyasp_gi.learn.published import grammar_of
from pyasp_gi.limits import MEMORY, TIMEOUT

GRID_LENGTH = 8
MAX_NODES = 2_000
MAX_LISTED = 10_000


class Concept(NamedTuple):
    """All the contexts of F that these strings share, and all the strings of K that have them."""

    contexts: tuple[Context, ...]
    strings: tuple[Tokens, ...]


@dataclass(frozen=True)
class Lattice(ShownAsPicture):
    """The nodes run from the fewest contexts to the most.

    An edge (i, j) says that node j has more contexts than node i, and that none lies between.
    """

    nodes: tuple[Concept, ...]
    edges: tuple[tuple[int, int], ...]


class Cell(NamedTuple):
    """Where one G₀ differs from the target, shortest first."""

    missing: tuple[Tokens, ...]
    extra: tuple[Tokens, ...]
    more: bool  # G₀ has too many sentences to list, so `extra` may lack some


@dataclass(frozen=True)
class Grid:
    """`cells[i][j]` is for `kernels[i]` and `contexts[j]`, on sentences up to `max_length`."""

    kernels: tuple[tuple[Tokens, ...], ...]
    contexts: tuple[tuple[Context, ...], ...]
    cells: tuple[tuple[Cell, ...], ...]
    max_length: int
    sentences: int  # of the target


def lattice(observed: ObservationTable) -> Lattice:
    """The rows of a table and their intersections, ordered by inclusion."""
    rows = {
        string: frozenset(column for column, cell in enumerate(cells) if cell)
        for string, cells in zip(observed.kernel, observed.cells, strict=True)
    }
    distinct, closed = set(rows.values()), {frozenset(range(len(observed.contexts)))}
    for row in distinct:
        closed |= {row & other for other in closed}
        if len(closed) > MAX_NODES:
            raise UsageError(f"the lattice has over {MAX_NODES:,} nodes; take a smaller K or F")
    number = {x: n for n, x in enumerate(sorted(closed, key=lambda x: (len(x), sorted(x))))}
    edges: list[tuple[int, int]] = []
    for x in number:
        smaller = {x & row for row in distinct} - {x}
        edges += ((number[y], number[x]) for y in smaller if not any(y < z for z in smaller))
    nodes = (
        Concept(
            tuple(observed.contexts[column] for column in sorted(x)),
            tuple(string for string, row in rows.items() if x <= row),
        )
        for x in number
    )
    return Lattice(tuple(nodes), tuple(sorted(edges)))


def grid(
    target: Grammar,
    samples: Iterable[Sentence],
    max_length: int = GRID_LENGTH,
    *,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> Grid:
    """Compare the target with G₀ for K = Sub and F = Con of the first so many samples.

    The first column has the empty context alone. `timeout` is for listing each grammar.
    """

    def listed(grammar: Grammar) -> list[Tokens]:
        found = generate(grammar, max_length, min_length=1, timeout=timeout, memory=memory)
        return list(islice(found, MAX_LISTED + 1))

    read = as_strings(target, samples)
    if not as_kernel(target, read):
        raise UsageError("a grid needs at least one sample")
    for sample, accepted in zip(read, membership(target)(read), strict=True):
        if not accepted:
            raise UsageError(f"the grammar rejects the sample {target.text(sample)!r}")
    rows = table(substrings(read), target, contexts_in(read)).rows
    wanted = dict.fromkeys(listed(target))
    if len(wanted) > MAX_LISTED:
        raise UsageError(
            f"the grammar has over {MAX_LISTED:,} sentences up to length {max_length};"
            " take a smaller length"
        )

    def cell(kernel: tuple[Tokens, ...], contexts: tuple[Context, ...]) -> Cell:
        grammar = grammar_of(kernel, rows, contexts, target.tokens)
        verdicts, found = zip(wanted, membership(grammar)(wanted), strict=True), listed(grammar)
        missing = tuple(sentence for sentence, accepted in verdicts if not accepted)
        return Cell(missing, tuple(s for s in found if s not in wanted), len(found) > MAX_LISTED)

    kernels = tuple(substrings(read[:count]) for count in range(1, len(read) + 1))
    features = tuple(contexts_in(read[:count]) for count in range(len(read) + 1))
    cells = tuple(tuple(cell(kernel, contexts) for contexts in features) for kernel in kernels)
    return Grid(kernels, features, cells, max_length, len(wanted))
