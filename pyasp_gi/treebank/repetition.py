"""Which dependencies repeat in a treebank."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from math import comb
from typing import NamedTuple

from pyasp_gi.analysis.dependencies import DependencyTree

MEASURES = (
    "pairs",
    "triples",
    "consecutive_pairs_right",
    "consecutive_pairs_left",
    "consecutive_triples_right",
    "consecutive_triples_left",
)


class Example(NamedTuple):
    tree: DependencyTree
    head: int
    dependents: tuple[int, ...]


@dataclass
class Repeats:
    """A pair or triple is a set of one word's dependents with one label.

    It is consecutive if no other dependent on that side lies between. `sequences` counts the places
    where two different labels stand in turn, a b a b, on one side.
    """

    sentences: int = 0
    non_projective: int = 0
    labels: dict[str, dict[str, int]] = field(default_factory=dict)
    sequences: Counter[tuple[str, str]] = field(default_factory=Counter)
    examples: defaultdict[str, list[Example]] = field(default_factory=lambda: defaultdict(list))


def repeats(trees: Iterable[DependencyTree], *, examples: int = 5) -> Repeats:
    """The labels come with the most pairs first, and each with up to so many examples."""
    found = Repeats()
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    seen: set[str] = set()
    for tree in trees:
        found.sentences += 1
        found.non_projective += not tree.projective
        seen.update(label for label, head in zip(tree.labels, tree.heads, strict=True) if head)
        for head, own in enumerate(tree.dependents):
            labels = [tree.labels[d - 1] for d in own]
            if len(set(labels)) == len(labels):
                continue
            for label, n in Counter(labels).items():
                counts[label].update(pairs=comb(n, 2), triples=comb(n, 3))
                if n > 1 and len(found.examples[label]) < examples:
                    alike = tuple(d for d in own if tree.labels[d - 1] == label)
                    found.examples[label].append(Example(tree, head, alike))
            split = sum(d < head for d in own)
            for side, row in ("left", labels[:split]), ("right", labels[split:]):
                found.sequences.update(_sequences(row))
                for label, run in groupby(row):
                    size = len(list(run))
                    counts[label][f"consecutive_pairs_{side}"] += size - 1
                    counts[label][f"consecutive_triples_{side}"] += max(0, size - 2)
    for label in sorted(seen, key=lambda label: (-counts[label]["pairs"], label)):
        found.labels[label] = {measure: counts[label][measure] for measure in MEASURES}
    return found


def _sequences(row: list[str]) -> Iterator[tuple[str, str]]:
    for a, b, c, d in zip(row, row[1:], row[2:], row[3:], strict=False):
        if a == c != b == d:
            yield a, b
