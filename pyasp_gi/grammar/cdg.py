"""Categorial dependency grammars (Dikovsky, Dekhtyar and Karlov)."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.types import EMPTY, Type, Valency, label_of
from pyasp_gi.grammar.words import Tagged

RARE = 20  # a word seen fewer times has shown too few of its types


def tag_word(tag: str) -> str:
    """The word under which a grammar with `%backoff` lists a tag's types."""
    return f"<{tag}>"


class Entry(NamedTuple):
    """A word has a type, and was seen with it so many times."""

    word: str
    type: Type
    seen: int = 1


@dataclass(frozen=True)
class CDG(Grammar):
    formalism = "cdg"

    entries: tuple[Entry, ...]

    def __post_init__(self) -> None:
        seen: Counter[tuple[str, Type]] = Counter()
        for entry in self.entries:
            seen[entry.word, entry.type] += entry.seen
        object.__setattr__(self, "entries", tuple(Entry(*key, n) for key, n in seen.items()))

    @cached_property
    def lexicon(self) -> Mapping[str, Mapping[Type, int]]:
        """For each word, its types and their counts."""
        lexicon: dict[str, dict[Type, int]] = {}
        for word, type_, seen in self.entries:
            lexicon.setdefault(word, {})[type_] = seen
        return lexicon

    def types_of(self, word: str) -> Mapping[Type, float]:
        """A tagged word that is rare or unseen also has its tag's types, as one more sighting."""
        own = self.lexicon.get(str(word), {})
        if not (self.backoff and isinstance(word, Tagged)) or sum(own.values()) >= RARE:
            return own
        shared = self.lexicon.get(tag_word(word.tag), {})
        total = sum(shared.values())
        return {**own, **{type_: own.get(type_, 0) + n / total for type_, n in shared.items()}}

    def knows(self, word: str) -> bool:
        return bool(self.types_of(word))

    @cached_property
    def has_counts(self) -> bool:
        return any(entry.seen > 1 for entry in self.entries)

    @cached_property
    def types(self) -> tuple[Type, ...]:
        return tuple(dict.fromkeys(entry.type for entry in self.entries))

    @cached_property
    def heads(self) -> frozenset[str]:
        return frozenset(type_.head for type_ in self.types) - {EMPTY}

    @cached_property
    def valencies(self) -> frozenset[Valency]:
        return frozenset(valency for type_ in self.types for valency in type_.potential)

    def _statements(self) -> Iterable[Hashable]:
        return ((word, type_) for word, type_, _ in self.entries)

    def _spelled_words(self) -> Iterable[str]:
        return self.lexicon

    @cached_property
    def labels(self) -> frozenset[str]:
        return frozenset(map(label_of, [*self.heads, *(v.name for v in self.valencies)]))

    def role(self, word: str) -> Hashable:
        return frozenset(self.lexicon.get(word, ()))

    def size(self) -> dict[str, int]:
        return {
            "words": len(self.words),
            "types": len(self.entries),
            "heads": len(self.heads),
            "valencies": len({valency.name for valency in self.valencies}),
        }
