"""What a learner of CBFGs gets, and what it gives."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from pyasp_gi.grammar.base import Grammar, TokenMode, Tokens
from pyasp_gi.grammar.cbfg import CBFG, Context


class OutOfBudget(Exception):
    """The queries or the time are used up. The last hypothesis stands, unfinished."""


class Teacher(Protocol):
    """The oracle as a learner sees it. It puts no sentence to the oracle twice."""

    @property
    def tokens(self) -> TokenMode: ...

    @property
    def target(self) -> Grammar | None:
        """The oracle, if it is a grammar."""

    @property
    def answers(self) -> Mapping[Tokens, bool]:
        """All that this run has asked, in order. A resumed run sees the same as the first."""

    def ask(self, sentences: Iterable[Tokens]) -> list[bool]:
        """Raises `OutOfBudget`, also when every answer is known and the time is up."""

    def announce(self, queries: int) -> None:
        """Say beforehand how many queries a method may need. A hopeless number raises."""


class Hypothesis(NamedTuple):
    grammar: CBFG
    kernel: tuple[Tokens, ...]
    contexts: tuple[Context, ...]


# From the samples (distinct, non-empty, accepted), a teacher and a seed, to ever better hypotheses.
Method = Callable[[Sequence[Tokens], Teacher, int], Iterator[Hypothesis]]
