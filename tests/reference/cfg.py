import math
from functools import cache
from itertools import combinations_with_replacement, pairwise, product

from pyasp_gi.grammar.cfg import Group, Range, Repeat, Word


def alternatives(grammar, item):
    """What an item rewrites to. A group or a repetition is a nonterminal that has no node."""
    if isinstance(item, str):
        return [rule.right for rule in grammar.rules if rule.left == item]
    if isinstance(item, Group):
        return item.alternatives
    star = Repeat(item.item, "*")
    return {"?": [(), (item.item,)], "*": [(), (item.item, star)], "+": [(item.item, star)]}[
        item.operator
    ]


class Parser:
    def __init__(self, grammar, tokens):
        self.grammar, self.tokens = grammar, tokens
        self.top = grammar.start, 0, len(tokens)
        spans = list(combinations_with_replacement(range(len(tokens) + 1), 2))
        items = {grammar.start, *grammar.items}
        items |= {Repeat(item.item, "*") for item in items if isinstance(item, Repeat)}
        candidates = [(item, i, j) for item in items for i, j in spans]
        self.derived = set()
        while new := {c for c in candidates if c not in self.derived and self.ways(c)}:
            self.derived |= new

    def ways(self, entry):
        item, i, j = entry
        if isinstance(item, Word):
            return [[]] * (tuple(self.tokens[i:j]) == (item.text,))
        if isinstance(item, Range):
            return [[]] * (j == i + 1 and item.first <= self.tokens[i] <= item.last)
        ways = []
        for right in alternatives(self.grammar, item):
            if not right:
                ways += [[]] * (i == j)
                continue
            for cuts in combinations_with_replacement(range(i, j + 1), len(right) - 1):
                parts = [(x, *span) for x, span in zip(right, pairwise([i, *cuts, j]), strict=True)]
                if self.derived.issuperset(parts):
                    ways.append(parts)
        return ways

    def count(self):
        above = set()

        @cache
        def count(entry):
            if entry in above:
                return math.inf
            above.add(entry)
            total = sum(math.prod(map(count, way)) for way in self.ways(entry))
            above.remove(entry)
            return total

        return count(self.top)

    def trees(self):
        """One nested list for each derivation. There must be finitely many."""

        def forests(entry):
            item, i, _ = entry
            for way in self.ways(entry):
                for parts in product(*(list(forests(part)) for part in way)):
                    children = [tree for part in parts for tree in part]
                    if isinstance(item, Word | Range):
                        yield [self.tokens[i]]
                    else:
                        yield [[item, *children]] if isinstance(item, str) else children

        return [tree for [tree] in forests(self.top)]


def accepts(grammar, tokens):
    parser = Parser(grammar, tokens)
    return parser.top in parser.derived
