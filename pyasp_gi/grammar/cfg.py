"""Context-free grammars, with groups, repetition and character ranges."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from pyasp_gi.grammar.base import Grammar, Tokens
from pyasp_gi.grammar.words import nfc, quote

_LONGEST_COMPARED = 20  # comparing the rest of a rule for each word in it is quadratic


@dataclass(frozen=True)
class Word:
    text: str

    def __str__(self) -> str:
        return quote(self.text)


@dataclass(frozen=True)
class Range:
    """Any one character from `first` to `last`."""

    first: str
    last: str

    def __contains__(self, word: str) -> bool:
        return len(word) == 1 and self.first <= word <= self.last

    def __iter__(self) -> Iterator[str]:
        codes = range(ord(self.first), ord(self.last) + 1)
        characters = (chr(code) for code in codes if not 0xD800 <= code <= 0xDFFF)
        return (character for character in characters if nfc(character) == character)

    def __str__(self) -> str:
        return f"{quote(self.first)}..{quote(self.last)}"


@dataclass(frozen=True)
class Group:
    alternatives: tuple[Items, ...]

    def __str__(self) -> str:
        return "(" + " | ".join(map(spell, self.alternatives)) + ")"


@dataclass(frozen=True)
class Repeat:
    item: Item
    operator: Literal["?", "*", "+"]

    def __str__(self) -> str:
        operand = f"({self.item})" if isinstance(self.item, Repeat) else self.item
        return f"{operand}{self.operator}"


Symbol = str | Word | Range  # a str is a nonterminal
Item = Symbol | Group | Repeat
Items = tuple[Item, ...]


def spell(items: Items) -> str:
    return " ".join(map(str, items)) or "ε"


def walk(items: Iterable[Item]) -> Iterator[Item]:
    """The items, each followed by all that is nested in it."""
    for item in items:
        yield item
        if isinstance(item, Repeat):
            yield from walk([item.item])
        elif isinstance(item, Group):
            for alternative in item.alternatives:
                yield from walk(alternative)


def mapped(items: Items, image: Callable[[Symbol], Items]) -> Items:
    """With the image of each symbol in its place, at any depth."""
    found: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            found.append(Group(tuple(mapped(way, image) for way in item.alternatives)))
        elif isinstance(item, Repeat):
            body = mapped((item.item,), image)
            found.append(Repeat(body[0] if len(body) == 1 else Group((body,)), item.operator))
        else:
            found += image(item)
    return tuple(found)


class Rule(NamedTuple):
    left: str
    right: Items

    def __str__(self) -> str:
        return f"{self.left} -> {spell(self.right)}"


@dataclass(frozen=True)
class CFG(Grammar):
    formalism = "cfg"

    rules: tuple[Rule, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", tuple(dict.fromkeys(self.rules)))

    @cached_property
    def items(self) -> Items:
        """Each distinct item on the right of a rule, at any depth."""
        outermost = dict.fromkeys(item for rule in self.rules for item in rule.right)
        return tuple(dict.fromkeys(walk(outermost)))

    @cached_property
    def nonterminals(self) -> tuple[str, ...]:
        mentioned = (item for item in self.items if isinstance(item, str))
        return tuple(dict.fromkeys([self.start, *(rule.left for rule in self.rules), *mentioned]))

    @cached_property
    def ranges(self) -> tuple[Range, ...]:
        return tuple(item for item in self.items if isinstance(item, Range))

    def _statements(self) -> Iterable[Hashable]:
        return self.rules

    def _spelled_words(self) -> Iterable[str]:
        return (item.text for item in self.items if isinstance(item, Word))

    @cached_property
    def labels(self) -> frozenset[str]:
        return frozenset(self.nonterminals)

    def knows(self, word: str) -> bool:
        return word in self.words or any(word in characters for characters in self.ranges)

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return self.words.union(*self.ranges)

    def role(self, word: str) -> Hashable:
        return self._places.get(word), tuple(word in characters for characters in self.ranges)

    @cached_property
    def _places(self) -> dict[str, frozenset[tuple[Hashable, int]]]:
        """For each word, the alternatives that have it, with a hole in its place."""
        places: defaultdict[str, Counter[Hashable]] = defaultdict(Counter)
        groups = (item for item in self.items if isinstance(item, Group))
        choices = [
            *self.rules,
            *((group, items) for group in groups for items in group.alternatives),
        ]
        for owner, items in choices:
            for at, item in enumerate(items):
                plain = isinstance(item, Word) and len(items) <= _LONGEST_COMPARED
                while isinstance(item, Repeat):
                    item = item.item
                if isinstance(item, Word):
                    places[item.text][(owner, items[:at], items[at + 1 :]) if plain else item] += 1
        return {word: frozenset(counts.items()) for word, counts in places.items()}

    def respelled(self, images: Mapping[str, Tokens]) -> Self:
        """With other words in place of these."""
        words: dict[Symbol, Items] = {Word(w): tuple(map(Word, x)) for w, x in images.items()}
        rules = (Rule(x, mapped(right, lambda y: words.get(y, (y,)))) for x, right in self.rules)
        return replace(self, rules=tuple(rules))

    def size(self) -> dict[str, int]:
        return {
            "rules": len(self.rules),
            "nonterminals": len(self.nonterminals),
            "words": len(self.words),
            "ranges": len(self.ranges),
        }
