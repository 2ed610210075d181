"""Normal forms of a CFG."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import count

from pyasp_gi.errors import GrammarError
from pyasp_gi.grammar.cfg import CFG, Group, Item, Items, Range, Repeat, Rule, Word
from pyasp_gi.grammar.graphs import derivable, reachable
from pyasp_gi.limits import MAX_CONSTRUCTED


class Names(dict[Hashable, str]):
    """New names that clash with no others. They are letters, digits and _, as any format takes."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))

    def of(self, key: Hashable, stem: str) -> str:
        if key not in self:
            name = stem = re.sub(r"\W+|^ε$", "_", stem) or "_"
            while name in self._taken:
                name = f"{stem}_{next(self._numbers[stem])}"
            self._taken.add(name)
            self[key] = name
        return self[key]


def bounded[T](parts: Iterable[T]) -> Iterator[T]:
    for number, part in enumerate(parts):
        if number == MAX_CONSTRUCTED:
            raise GrammarError(
                f"the result is over the limit of {MAX_CONSTRUCTED:,} rules or types"
            )
        yield part


def has_empty_sentence(grammar: CFG) -> bool:
    return grammar.start in deriving(plain(grammar).rules, words=False)


def plain(grammar: CFG) -> CFG:
    """With rules of their own in place of groups, repetition and ranges. Counts stay the same."""
    names, rules = Names(grammar.nonterminals), list[Rule]()

    def symbol(item: Item, owner: str) -> Item:
        if isinstance(item, str | Word):
            return item
        if item not in names:
            name = names.of(item, f"{owner}_part")
            rules.extend(Rule(name, symbols(way, owner)) for way in _ways(item, name))
        return names[item]

    def symbols(items: Items, owner: str) -> Items:
        return tuple(symbol(item, owner) for item in items)

    own = [Rule(left, symbols(right, left)) for left, right in grammar.rules]
    return replace(grammar, rules=(*own, *rules), source=None)


def _ways(item: Group | Repeat | Range, name: str) -> Iterable[Items]:
    if isinstance(item, Group):
        return item.alternatives
    if isinstance(item, Range):
        return ((Word(character),) for character in item)
    first: Items = (item.item,) if item.operator == "+" else ()
    return first, (item.item,) if item.operator == "?" else (name, item.item)


def deriving(rules: Iterable[Rule], *, words: bool) -> set[Item]:
    """The nonterminals that derive some sentence or, without `words`, the empty one."""
    return derivable(
        ((left,), [x for x in right if isinstance(x, str)] if words else right)
        for left, right in rules
    )


def trimmed(grammar: CFG) -> CFG:
    """A plain grammar without the rules that no sentence uses."""
    productive = deriving(grammar.rules, words=True)
    rules: defaultdict[Item, list[Rule]] = defaultdict(list)
    for rule in grammar.rules:
        if all(not isinstance(item, str) or item in productive for item in rule.right):
            rules[rule.left].append(rule)
    kept = rules.pop(grammar.start, [])
    for rule in kept:
        kept += [own for item in rule.right for own in rules.pop(item, ())]
    return replace(grammar, rules=tuple(kept), source=None)


def binary(grammar: CFG) -> CFG:
    """Rules A -> B C, A -> B and A -> 'word', for the language without the empty sentence."""
    grammar = plain(grammar)
    names, rules = Names(grammar.nonterminals), []
    for left, right in grammar.rules:
        if len(right) > 1:
            words = [item for item in right if isinstance(item, Word)]
            rules += [Rule(names.of(word, _name(word)), (word,)) for word in words]
            right = tuple(names.get(item, item) for item in right)
        rest = right[-1:]
        for item in reversed(right[1:-1]):
            rules.append(Rule(names.of((item, *rest), f"{left}_rest"), (item, *rest)))
            rest = (rules[-1].left,)
        rules.append(Rule(left, (right[0], *rest) if len(right) > 1 else right))
    empty = deriving(rules, words=False)
    for left, right in rules.copy():
        if len(right) == 2:
            rules += [Rule(left, (a,)) for a, b in (right, right[::-1]) if b in empty]
    return trimmed(
        replace(grammar, rules=tuple(r for r in rules if r.right not in ((), (r.left,))))
    )


def chomsky(grammar: CFG) -> CFG:
    """`binary` without unit rules, and with nonterminals that have like rules made one."""
    grammar = binary(grammar)
    closure = above(grammar)
    proper = (r for r in grammar.rules if len(r.right) == 2 or isinstance(r.right[0], Word))
    rules = bounded(Rule(name, right) for left, right in proper for name in closure[left])
    grammar = trimmed(replace(grammar, rules=tuple(rules)))
    same = _alike(grammar)
    merged = (Rule(same[x], tuple(same.get(y, y) for y in right)) for x, right in grammar.rules)
    return replace(grammar, rules=tuple(merged))


def _alike(grammar: CFG) -> dict[Item, str]:
    """For each nonterminal, the first that has the same rules once all such are made one."""
    rights: defaultdict[Item, list[Items]] = defaultdict(list)
    users: defaultdict[Item, list[str]] = defaultdict(list)
    for left, right in grammar.rules:
        rights[left].append(right)
        for item in right:
            users[item].append(left)
    block: dict[Item, int] = dict.fromkeys(grammar.nonterminals, 0)
    sizes, touched = [len(block)], set(grammar.nonterminals)
    while touched:  # only the users of a name that changed its block can part from theirs
        parts: defaultdict[tuple[int, Hashable], list[str]] = defaultdict(list)
        for name in touched:
            ways = frozenset(tuple(block.get(x, x) for x in right) for right in rights[name])
            parts[block[name], ways].append(name)
        touched = set()
        for (old, _), names in sorted(parts.items(), key=lambda part: len(part[1])):
            if len(names) < sizes[old]:
                block |= dict.fromkeys(names, len(sizes))
                sizes[old] -= len(names)
                sizes.append(len(names))
                touched.update(user for name in names for user in users[name])
    firsts: dict[int, str] = {}
    return {name: firsts.setdefault(block[name], name) for name in grammar.nonterminals}


def above(grammar: CFG) -> dict[str, list[str]]:
    """For each nonterminal of a plain grammar, itself and those that unit rules lead to it from."""
    parents: defaultdict[Item, list[str]] = defaultdict(list)
    for left, right in grammar.rules:
        if len(right) == 1:
            parents[right[0]].append(left)
    return {name: list(reachable([name], parents.__getitem__)) for name in grammar.nonterminals}


def _name(word: Word) -> str:
    symbol = len(word.text) == 1 and not word.text.isalnum()
    return unicodedata.name(word.text, "CONTROL") if symbol else f"T_{word.text}"
