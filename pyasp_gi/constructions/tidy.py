"""A CFG that a construction made, as a person would write it. The language stays."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from pyasp_gi.grammar.cfg import CFG, Item, Items, Range, Rule, Word, walk
from pyasp_gi.grammar.graphs import cyclic

_SHORTEST_RANGE = 3


def tidied(grammar: CFG) -> CFG:
    """Runs of characters are ranges, and a helper with one rule stands where it is used."""
    rights: defaultdict[str, list[Items]] = defaultdict(list)
    for left, right in grammar.rules:
        rights[left].append(right)
    ranged: dict[str, list[Items]] = rights
    if grammar.tokens == "chars":  # elsewhere A, B and C may name terminals
        ranged = {left: list(_with_ranges(own)) for left, own in rights.items()}
    items = [item for own in ranged.values() for right in own for item in right]
    uses = Counter(items)
    kept = {grammar.start, *walk(item for item in uses if not isinstance(item, str))}
    helpers: dict[Item, Items] = {
        left: right
        for left, [right, *others] in ranged.items()
        if not others and left not in kept and (uses[left] == 1 or _is_word(right))
    }
    for name in cyclic(helpers):
        del helpers[name]
    rules = (
        Rule(left, tuple(_inlined(right, helpers)))
        for left, own in ranged.items()
        if left not in helpers
        for right in own
    )
    return replace(grammar, rules=tuple(rules))


def _is_word(right: Items) -> bool:
    return len(right) == 1 and isinstance(right[0], Word | Range)


def _with_ranges(rights: list[Items]) -> Iterator[Items]:
    words = (right[0] for right in rights if len(right) == 1)
    codes = sorted(ord(w.text) for w in words if isinstance(w, Word) and len(w.text) == 1)
    ranges: dict[Items, Items] = {}
    for _, pairs in groupby(enumerate(codes), key=lambda pair: pair[1] - pair[0]):
        if len(run := [chr(code) for _, code in pairs]) >= _SHORTEST_RANGE:
            ranges |= {(Word(character),): (Range(run[0], run[-1]),) for character in run}
    return iter(dict.fromkeys(ranges.get(right, right) for right in rights))


def _inlined(right: Items, helpers: Mapping[Item, Items]) -> Iterator[Item]:
    stack = list(reversed(right))
    while stack:
        if (item := stack.pop()) in helpers:
            stack += reversed(helpers[item])
        else:
            yield item
