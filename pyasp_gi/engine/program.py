"""What the engine asks of each formalism."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from pyasp_gi.analysis.base import Analysis
from pyasp_gi.analysis.verdict import Rejection
from pyasp_gi.engine.facts import Numbering, facts, sentence_facts, string
from pyasp_gi.engine.skeleton import Skeleton
from pyasp_gi.engine.solver import Atoms, Solver, encoding
from pyasp_gi.grammar.base import Grammar, Tokens

LONG = 64  # From so many tokens on, a filter on the chart saves more than it costs.


class Part(NamedTuple):
    """A part of a program: the names of some encodings, and facts or rules of its own."""

    layers: tuple[str, ...]
    text: str = ""


def text_of(*parts: Part) -> str:
    """What two parts share stands once."""
    layers = dict.fromkeys(layer for part in parts for layer in part.layers)
    return "\n".join([encoding(*layers), *dict.fromkeys(part.text for part in parts)])


@dataclass(frozen=True)
class Parses:
    """The analyses of an accepted sentence, to be listed or counted."""

    analyses: Callable[[], Iterator[Analysis]]
    count: Callable[[], int | float]
    endless: Callable[[], bool] = lambda: False


class Program[G: Grammar](ABC):
    """A grammar, prepared for the solver. Its sentences hold only words that it knows."""

    def __init__(self, grammar: G, first_number: int = 1) -> None:
        self.grammar: Final = grammar
        self.numbers = Numbering(first_number)
        self.id = self.numbers.fresh()

    @abstractmethod
    def text(self, words: Collection[str], length: int = 0) -> str:
        """The encodings, and the facts that sentences of these words and that length can use."""

    @abstractmethod
    def parse(self, tokens: Tokens) -> Parses | None:
        """The analyses of a sentence, or None if it is rejected."""

    @abstractmethod
    def explain(self, sentences: Sequence[Tokens]) -> list[Rejection]:
        """Why each of these sentences is rejected."""

    @abstractmethod
    def core(self, words: Collection[str]) -> Part:
        """The program for tokens that the solver chooses among these words."""

    def negatable(self, words: Collection[str], length: int, sentence: int) -> Part:
        """The same with no choice of its own. It may miss some sentences, but adds none."""
        return self.core(words)

    @property
    def spans_are_sentences(self) -> bool:
        """Whether the core's chart has the start symbol on just the spans that are sentences."""
        return True

    @abstractmethod
    def derivation(self) -> Part:
        """A layer on the core that picks one analysis, with the names of its symbols."""

    @abstractmethod
    def analysis(self, tokens: Tokens, answer: Atoms) -> Analysis:
        """The analysis that `derivation` picked."""

    @cached_property
    @abstractmethod
    def skeleton(self) -> Skeleton: ...

    def terminals(self) -> dict[int, Tokens]:
        return {self.word(word): (word,) for word in sorted(self.grammar.alphabet)}

    def named(self, names: Iterable[str]) -> str:
        return facts(name=((self.numbers[name], string(name)) for name in names))

    def word(self, text: str) -> int:
        return self.numbers["word", text]

    def start(self) -> str:
        return facts(start=[(self.id, self.numbers[self.grammar.start])])

    def sentences(self, sentences: Sequence[Tokens]) -> str:
        numbers = {word: self.word(word) for word in words_of(sentences)}
        return sentence_facts(self.id, [[numbers[word] for word in s] for s in sentences])

    def batch(self, sentences: Sequence[Tokens]) -> str:
        """The program that derives `accepted` for these sentences."""
        return self.text(words_of(sentences), max(map(len, sentences))) + self.sentences(sentences)

    def check(self, sentences: Sequence[Tokens]) -> list[bool]:
        return accepted(self.batch(sentences), len(sentences))

    def standalone(self, tokens: Tokens | None) -> str:
        """A program for stock clingo. Without a sentence, it holds the whole grammar."""
        words = sorted(
            filter(self.grammar.knows, {*(self.grammar.alphabet if tokens is None else tokens)})
        )
        spellings = (f"word({string(word)}, {self.word(word)}).\n" for word in words)
        sentence = (f"token({i}, {string(word)}).\n" for i, word in enumerate(tokens or (), 1))
        text = self.text(words, len(tokens or ()))
        return "".join([encoding("standalone"), "\n", text, *spellings, *sentence])


def words_of(sentences: Iterable[Tokens]) -> Collection[str]:
    # In order, so that the numbers, and with them the order of analyses, are the same in each run.
    return dict.fromkeys(word for tokens in sentences for word in tokens).keys()


def accepted(program: str, sentences: int, conflicts: int = 0) -> list[bool]:
    """The verdict on each sentence of a batch."""
    solver = Solver(program, encoding("check"), options=["--heuristic=Domain"], conflicts=conflicts)
    found = {s for [s] in solver.model()["accepted"]}
    return [s in found for s in range(sentences)]
