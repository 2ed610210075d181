"""The facts that `encodings/cfg_derivation.lp` reads, and the tree of its answer."""

from collections import defaultdict
from collections.abc import Mapping

from pyasp_gi.analysis.tree import Node, Tree
from pyasp_gi.engine.cfg.forest import Entry, Way
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.skeleton import Skeleton
from pyasp_gi.engine.solver import Atoms
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.graphs import cyclic


def copies(skeleton: Skeleton) -> str:
    """To take one more way of an empty or cyclic entry, a tree repeats others once at most."""
    empty = {symbol for symbol, (length, _) in skeleton.shortest.items() if not length}
    spare = sum(x in empty and empty.issuperset(parts) for x, parts in skeleton.productions)
    same_span = {
        symbol: [
            part
            for parts in ways
            for at, part in enumerate(parts)
            if empty.issuperset(parts[:at] + parts[at + 1 :])
        ]
        for symbol, ways in skeleton.ways.items()
    }
    on_cycles = cyclic(same_span)
    most = 1 + spare - len(empty) + sum(len(skeleton.ways[symbol]) - 1 for symbol in on_cycles)
    return facts(
        empty_copies=((symbol, most) for symbol in sorted(empty)),
        cycle_copies=((symbol, most) for symbol in on_cycles),
    )


def picked_tree(answer: Atoms, names: Mapping[int, str], start: int, tokens: Tokens) -> Tree:
    ways: defaultdict[Entry, list[Way]] = defaultdict(list)
    for symbol, i, k, first, j, last, _ in sorted(answer["made"]):
        ways[symbol, i, k].append(((first, i, j), (last, j, k)) if last else ((first, i, j),))
    _put_way_out_first(ways)
    labels: list[str] = []
    children: list[int | None] = []
    stack: list[tuple[Entry, int | None]] = [((start, 0, len(tokens)), None)]
    while stack:
        entry, parent = stack.pop()
        own = ways.get(entry)
        if entry[0] in names or (not own and entry[1] < entry[2]):
            if parent is not None:
                children[parent] = (children[parent] or 0) + 1
            parent = len(labels)
            labels.append(names[entry[0]] if own else tokens[entry[1]])
            children.append(0 if own else None)
        if own:
            stack += [(part, parent) for part in reversed(own.pop() if own[1:] else own[0])]
    return Tree(tuple(map(Node, labels, children, strict=True)))


def _put_way_out_first(ways: dict[Entry, list[Way]]) -> None:
    """Ways are taken from the end, and the first is repeated, so it must lead into no cycle."""
    waiting = set(ways)
    while waiting:
        for entry in sorted(waiting, key=lambda entry: (entry[2] - entry[1], entry)):
            if any(map(waiting.isdisjoint, ways[entry])):
                ways[entry].sort(key=lambda way: not waiting.isdisjoint(way))
                waiting.remove(entry)
