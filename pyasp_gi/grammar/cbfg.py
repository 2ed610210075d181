"""Contextual binary feature grammars (Clark, Eyraud and Habrard)."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pyasp_gi.grammar.base import Grammar, Tokens
from pyasp_gi.grammar.words import quote

Features = frozenset[str]


def spell(features: Features) -> str:
    return "{" + ", ".join(sorted(features)) + "}"


class LexicalRule(NamedTuple):
    """The word has the features."""

    features: Features
    word: str

    @property
    def body(self) -> str:
        return quote(self.word)


class BinaryRule(NamedTuple):
    """If u has all of `left` and v has all of `right`, then uv has the features."""

    features: Features
    left: Features
    right: Features

    @property
    def body(self) -> str:
        return f"{spell(self.left)} {spell(self.right)}"


class Context(NamedTuple):
    """What stands before and after a gap."""

    left: Tokens
    right: Tokens

    def __str__(self) -> str:
        return " ".join([*map(quote, self.left), "_", *map(quote, self.right)])


@dataclass(frozen=True)
class CBFG(Grammar):
    formalism = "cbfg"

    rules: tuple[LexicalRule | BinaryRule, ...]
    contexts: tuple[tuple[str, Context], ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", tuple(dict.fromkeys(self.rules)))

    @cached_property
    def binary_rules(self) -> tuple[BinaryRule, ...]:
        return tuple(rule for rule in self.rules if isinstance(rule, BinaryRule))

    @cached_property
    def lexical_rules(self) -> tuple[LexicalRule, ...]:
        return tuple(rule for rule in self.rules if isinstance(rule, LexicalRule))

    @cached_property
    def features(self) -> Features:
        return frozenset({self.start}).union(
            *(rule.features for rule in self.rules),
            *(rule.left | rule.right for rule in self.binary_rules),
            (feature for feature, _ in self.contexts),
        )

    def _statements(self) -> Iterable[Hashable]:
        return self.rules

    def _spelled_words(self) -> Iterable[str]:
        return (rule.word for rule in self.lexical_rules)

    @cached_property
    def lexicon(self) -> Mapping[str, Sequence[LexicalRule]]:
        lexicon: dict[str, list[LexicalRule]] = {}
        for rule in self.lexical_rules:
            lexicon.setdefault(rule.word, []).append(rule)
        return lexicon

    @cached_property
    def labels(self) -> frozenset[str]:
        return self.features

    def role(self, word: str) -> Hashable:
        return frozenset(rule.features for rule in self.lexicon.get(word, ()))

    def size(self) -> dict[str, int]:
        return {"rules": len(self.rules), "features": len(self.features), "words": len(self.words)}
