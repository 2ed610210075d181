"""Directed graphs, given as the successors of each node."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


def components(successors: Mapping[N, Iterable[N]]) -> list[list[N]]:
    """The strongly connected components, each before those that it leads to (Kosaraju)."""
    finished: list[N] = []
    predecessors: dict[N, list[N]] = {}
    for root in successors:
        path = [] if root in predecessors else [(root, iter(successors[root]))]
        predecessors.setdefault(root, [])
        while path:
            node, targets = path[-1]
            for target in targets:
                seen = target in predecessors
                predecessors.setdefault(target, []).append(node)
                if not seen:
                    path.append((target, iter(successors.get(target, ()))))
                    break
            else:
                finished.append(path.pop()[0])
    found, placed = [], set()
    for root in reversed(finished):
        if root not in placed:
            placed.add(root)
            found.append(component := [root])
            for node in component:
                fresh = [p for p in dict.fromkeys(predecessors[node]) if p not in placed]
                placed.update(fresh)
                component += fresh
    return found


def cyclic(successors: Mapping[N, Collection[N]]) -> list[N]:
    """The nodes that lie on a cycle."""
    return [
        node
        for component in components(successors)
        for node in component
        if len(component) > 1 or node in successors.get(node, ())
    ]
