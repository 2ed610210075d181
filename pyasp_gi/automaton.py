"""The push-down automaton with independent counters that accepts a CDG's language."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from pyasp_gi.analysis.structure import Structure
from pyasp_gi.constructions.dependency import lexicalised, spelled_out
from pyasp_gi.errors import GrammarError
from pyasp_gi.grammar.base import Grammar, Sentence
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.types import Type
from pyasp_gi.limits import MEMORY, TIMEOUT
from pyasp_gi.parsing import parse


class Transition(NamedTuple):
    """Read the word, replace the top of the stack (top first), and change counters in order."""

    word: str
    pop: str
    push: tuple[str, ...]
    changes: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, word: str, type_: Type) -> Transition:
        changes = tuple((str(v.opener), 1 if v.opens else -1) for v in type_.potential)
        return cls(word, type_.head, tuple(a.names[0] for a in type_.right), changes)


class Configuration(NamedTuple):
    after: Transition
    stack: tuple[str, ...]
    counters: dict[str, int]


@dataclass(frozen=True)
class Automaton:
    """It has one state. No counter may go below zero, and it accepts with all empty and zero."""

    normal_form: CDG

    @classmethod
    def of(cls, grammar: Grammar) -> Automaton:
        if not isinstance(grammar, CDG):
            raise GrammarError("the automaton with counters is that of a CDG")
        return cls(lexicalised(spelled_out(grammar)))

    @property
    def start(self) -> str:
        return self.normal_form.start

    @property
    def transitions(self) -> list[Transition]:
        return [Transition.of(word, type_) for word, type_, _ in self.normal_form.entries]

    def run(
        self, sentence: Sentence, *, timeout: float | None = TIMEOUT, memory: int | None = MEMORY
    ) -> list[Configuration] | None:
        """An accepting run, read off an analysis; None if the sentence is rejected."""
        analysis = next(parse(self.normal_form, sentence, timeout=timeout, memory=memory), None)
        if not isinstance(analysis, Structure):
            return None
        stack: tuple[str, ...] = (self.start,)
        run, counters = [], Counter[str]()
        for move in map(Transition.of, analysis.tokens, analysis.types, strict=True):
            stack = move.push + stack[1:]
            for counter, change in move.changes:
                counters[counter] += change
            run.append(Configuration(move, stack, dict(+counters)))
        return run
