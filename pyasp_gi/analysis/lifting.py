"""From a tree to a dependency structure with anchors and discontinuous arcs, and back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from pyasp_gi.analysis.dependencies import ROOT, DependencyTree, dependents_of, fault, top_down
from pyasp_gi.analysis.structure import Arc, Structure
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.types import Argument, Potential, Type, Valency

# A word's head, its left and right arguments (nearest first) and its potential.
Vicinity = tuple[str, Tokens, Tokens, Potential]


def to_structure(tree: DependencyTree, start: str = "S") -> Structure:
    """The structure whose types are the vicinities of its words."""
    hosts, arcs = lifted(tree), []
    for word, (head, host, label) in enumerate(zip(tree.heads, hosts, tree.labels, strict=True), 1):
        if head != host:
            arcs += [Arc(host, word, label, "anchor"), Arc(head, word, label, "discontinuous")]
        elif head:
            arcs.append(Arc(head, word, label, "projective"))
    types = tuple(map(type_of, vicinities(tree, start)))
    return Structure(tree.tokens, tree.root, tuple(sorted(arcs, key=Arc.order)), types, hosts)


def to_tree(structure: Structure) -> DependencyTree:
    """The arcs without the anchors. Raises `NotATree`, naming a word, if they form none."""
    found = {structure.root: (0, ROOT)}
    for head, dependent, label, kind in structure.arcs:
        if kind != "anchor":
            if dependent in found:
                complaint = (
                    "has two heads" if found[dependent][0] else "is the root, but has a head"
                )
                raise fault(structure.tokens, dependent, complaint)
            found[dependent] = head, label
    words = range(1, len(structure.tokens) + 1)
    if orphans := [word for word in words if word not in found]:
        raise fault(structure.tokens, orphans[0], "has no head")
    heads, labels = zip(*map(found.__getitem__, words), strict=True)
    return DependencyTree(structure.tokens, heads, labels)


def lifted(tree: DependencyTree) -> tuple[int, ...]:
    """The heads, once the shortest non-projective arc has been lifted until none is left."""
    if tree.projective:
        return tree.heads
    heads = list(tree.heads)
    while word := next(non_projective(heads), 0):
        heads[word - 1] = heads[heads[word - 1] - 1]
    return tuple(heads)


def non_projective(heads: Sequence[int]) -> Iterator[int]:
    """The dependents of the non-projective arcs: shortest first, then leftmost."""
    below = [1 << word for word in range(len(heads) + 1)]  # the words that each dominates, as bits
    for word in reversed(top_down(dependents_of(heads))):
        below[heads[word - 1]] |= below[word]
    arcs = sorted((abs(h - d), min(h, d), h, d) for d, h in enumerate(heads, 1) if h)
    return (d for size, low, h, d in arcs if ~below[h] >> low & (1 << size) - 1)


def vicinities(tree: DependencyTree, start: str) -> list[Vicinity]:
    hosts = lifted(tree)
    # A label that is spelled like the start type must not let its word be the root.
    names = [f"{label}~1" if label == start else label for label in tree.labels]
    potentials: dict[int, Potential] = {}
    guests = tree.dependents
    if not tree.projective:
        guests = dependents_of(hosts)
        for word, valency in _far_arcs(tree, hosts):
            head = tree.heads[word - 1]
            names[word - 1] = f"#{valency}"
            for end, own in (word, valency), (head, valency.dual):
                potentials[end] = tuple(sorted([*potentials.get(end, ()), own], key=_closers_first))
    names[tree.root - 1] = start
    return [
        (
            name,
            tuple([names[d - 1] for d in reversed(own) if d < word]) if own else (),
            tuple([names[d - 1] for d in own if d > word]) if own else (),
            potentials.get(word, ()),
        )
        for word, (name, own) in enumerate(zip(names, guests[1:], strict=True), 1)
    ]


def type_of(vicinity: Vicinity) -> Type:
    head, left, right, potential = vicinity
    sides = (tuple(Argument("one", (name,)) for name in side) for side in (left, right))
    return Type(head, next(sides), next(sides), potential)


def _far_arcs(tree: DependencyTree, hosts: Sequence[int]) -> Iterator[tuple[int, Valency]]:
    """Each lifted word, with its valency. Arcs that cross must differ in name to be paired."""
    spans: defaultdict[Valency, list[tuple[int, int]]] = defaultdict(list)
    ends = zip(tree.heads, hosts, strict=True)
    arcs = ((min(h, d), max(h, d), d) for d, (h, host) in enumerate(ends, 1) if h != host)
    for low, high, word in sorted(arcs):
        label = tree.labels[word - 1]
        for number in count(1):
            valency = Valency(
                "↙" if word == low else "↘", f"{label}~{number}" if number > 1 else label
            )
            if not any(i < low < j < high for i, j in spans[valency]):
                spans[valency].append((low, high))
                yield word, valency
                break


def _closers_first(valency: Valency) -> tuple[bool, Valency]:
    return valency.opens, valency
