"""What the three formalisms have in common."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import accumulate, islice
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple

from pyasp_gi.display import ShownAsTable
from pyasp_gi.errors import GrammarError, Notice, Place, SentenceError
from pyasp_gi.grammar.words import Cutter, nfc
from pyasp_gi.limits import MAX_GRAMMAR_CHARACTERS, MAX_TOKENS

Tokens = tuple[str, ...]
Sentence = str | Sequence[str]
TokenMode = Literal["words", "chars", "lexicon"]
Column = Literal["form", "lemma", "upos", "xpos"]

UNFINISHED = "unfinished:"  # opens the first comment of a grammar whose learner was stopped


def joined(tokens: Iterable[str], mode: TokenMode) -> str:
    return ("" if mode == "chars" else " ").join(tokens)


class Expectation(NamedTuple):
    """An `%accept` or `%reject` line."""

    sentence: str
    accepted: bool


@dataclass(frozen=True)
class Source:
    """The text that a grammar was read from, and the offset where each part of it first stands."""

    file: str
    text: str
    offsets: dict[Hashable, int] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)  # what the reader had to ignore or assume

    @classmethod
    def of(cls, file: str, text: str) -> Source:
        if len(text) > MAX_GRAMMAR_CHARACTERS:
            raise GrammarError(f"{file} is over the limit of {MAX_GRAMMAR_CHARACTERS:,} characters")
        return cls(file, text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))

    @property
    def unfinished(self) -> bool:
        return self.text.startswith(f"# {UNFINISHED} the limit of ")

    def place(self, offset: int) -> Place:
        line = bisect_right(self._line_starts, offset)
        start, end = self._line_starts[line - 1 : line + 1]
        return Place(self.file, line, offset - start + 1, self.text[start : end - 1])

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]


@dataclass(frozen=True, kw_only=True)
class Grammar(ShownAsTable, ABC):
    formalism: ClassVar[str]

    start: str = "S"
    tokens: TokenMode = "words"
    column: Column = "form"
    backoff: Column | None = None  # the column of tags that a CDG falls back on
    tests: tuple[Expectation, ...] = ()
    source: Source | None = field(default=None, compare=False, repr=False)

    @abstractmethod
    def _spelled_words(self) -> Iterable[str]: ...

    @abstractmethod
    def size(self) -> dict[str, int]:
        """How many parts of each kind the grammar has."""

    @cached_property
    def words(self) -> frozenset[str]:
        """The words that the grammar spells out."""
        return frozenset(self._spelled_words())

    @cached_property
    @abstractmethod
    def labels(self) -> frozenset[str]:
        """The nonterminals, features or dependency labels that an analysis may show."""

    @abstractmethod
    def role(self, word: str) -> Hashable:
        """Two words with the same role can stand for each other in any sentence."""

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """Every word that the grammar knows."""
        return self.words

    @abstractmethod
    def _statements(self) -> Iterable[Hashable]:
        """The rules, or the words with their types."""

    def extends(self, other: Grammar) -> bool:
        """Whether it has all the other's rules, and so all its sentences."""
        alike = (self.formalism, self.start) == (other.formalism, other.start)
        return alike and set(self._statements()).issuperset(other._statements())

    @property
    def name(self) -> str:
        return self.source.file if self.source else "the grammar"

    @property
    def patterns(self) -> Mapping[str, str]:
        """If a lexer comes with the grammar, the regular expression of each word."""
        return {}

    @property
    def ignored(self) -> tuple[str, ...]:
        """And those of the text that it skips."""
        return ()

    def named_like(self, other: Grammar) -> Grammar:
        """With the other's word for each pattern that both have."""
        return self

    def lend_patterns(self, made: Grammar) -> Grammar:
        """A grammar that was made from this one, with its lexer if it can have one."""
        return made

    def instance(self, tokens: Tokens, random: Random) -> Tokens:
        """Where a word stands for many texts, with one of them chosen for `text` to give."""
        return tokens

    def knows(self, word: str) -> bool:
        return word in self.words

    def unknown_words(self, tokens: Tokens) -> Tokens:
        if self.words.issuperset(tokens):
            return ()
        return tuple(word for word in dict.fromkeys(tokens) if not self.knows(word))

    def tokenize(self, sentence: Sentence) -> Tokens:
        """Cut a text as `%tokens` says. A sequence is taken as tokens already."""
        if isinstance(sentence, str):
            tokens = tuple(islice(self._cut(nfc(sentence)), MAX_TOKENS + 1))
        else:
            try:
                tokens = tuple(map(nfc, sentence))
            except TypeError:
                raise SentenceError("a sentence is a string or a sequence of strings") from None
        if len(tokens) > MAX_TOKENS:
            raise SentenceError(f"this sentence is over the limit of {MAX_TOKENS:,} tokens")
        return tokens

    def text(self, tokens: Iterable[str]) -> str:
        """Tokens joined into a sentence."""
        return joined(tokens, self.tokens)

    def place(self, part: Hashable) -> Place | None:
        """Where a part of the grammar stands in its file."""
        if self.source is None or part not in self.source.offsets:
            return None
        return self.source.place(self.source.offsets[part])

    def _cut(self, text: str) -> Iterable[str]:
        if self.tokens == "lexicon":
            return self._cutter(text)
        return text if self.tokens == "chars" else text.split()

    @cached_property
    def _cutter(self) -> Cutter:
        return Cutter(sorted(self.words))

    def __getstate__(self) -> dict[str, Any]:
        """A pickle holds the value alone, without its source text and caches."""
        return {f.name: getattr(self, f.name) for f in fields(self) if f.compare}


class Definition(NamedTuple):
    """The key in `Source.offsets` of the first rule for a name. The name keys its first mention."""

    name: str
