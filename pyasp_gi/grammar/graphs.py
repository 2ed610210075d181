"""Directed graphs, given as the successors of each node."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from itertools import filterfalse


def components[N: Hashable](successors: Mapping[N, Iterable[N]]) -> list[list[N]]:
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
    found, placed = [], set[N]()
    for root in reversed(finished):
        if root not in placed:
            own = reachable(
                [root], lambda node: filterfalse(placed.__contains__, predecessors[node])
            )
            placed.update(own)
            found.append(list(own))
    return found


def cyclic[N: Hashable](successors: Mapping[N, Collection[N]]) -> list[N]:
    """The nodes that lie on a cycle."""
    return [
        node
        for component in components(successors)
        for node in component
        if len(component) > 1 or node in successors.get(node, ())
    ]


def reachable[N: Hashable](
    starts: Iterable[N], successors: Callable[[N], Iterable[N]]
) -> dict[N, None]:
    """The starts and all that they lead to, nearest first."""
    found = dict.fromkeys(starts)
    agenda = list(found)
    for node in agenda:
        agenda += (fresh := {new: None for new in successors(node) if new not in found})
        found |= fresh
    return found


def derivable[N: Hashable](
    rules: Iterable[tuple[Iterable[N], Iterable[N]]], given: Iterable[N] = ()
) -> set[N]:
    """Each rule gives its first nodes once all its second ones are there."""
    found = set(given)
    waiting: defaultdict[N, list[tuple[Iterable[N], Iterator[N]]]] = defaultdict(list)
    agenda = [(gives, iter(needs)) for gives, needs in rules]
    while agenda:
        gives, needs = rule = agenda.pop()
        for lacking in filterfalse(found.__contains__, needs):
            waiting[lacking].append(rule)
            break
        else:
            for node in gives:
                found.add(node)
                agenda += waiting.pop(node, ())
    return found
