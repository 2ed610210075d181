"""The questions about a sentence, for a CFG."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from pyasp_gi.analysis.tree import Tree
from pyasp_gi.analysis.verdict import Rejection, largest_phrases
from pyasp_gi.engine.cfg.automaton import Automaton
from pyasp_gi.engine.cfg.derivation import copies, picked_tree
from pyasp_gi.engine.cfg.forest import Forest
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import LONG, Parses, Part, Program
from pyasp_gi.engine.skeleton import Skeleton
from pyasp_gi.engine.solver import Atoms, Solver, encoding
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cfg import CFG


class CfgProgram(Program[CFG]):
    @cached_property
    def names(self) -> dict[int, str]:
        return {self.numbers[name]: name for name in self.grammar.nonterminals}

    @cached_property
    def _shared(self) -> Automaton:
        return Automaton(self.grammar, self.numbers, shared=True)

    @cached_property
    def _predicted(self) -> Automaton:
        return Automaton(self.grammar, self.numbers, shared=False)

    def automaton(self, length: int = 0) -> Automaton:
        return self._shared if length < LONG else self._predicted

    def text(self, words: Collection[str], length: int = 0) -> str:
        layers = encoding("cfg") if length < LONG else encoding("cfg", "cfg_filter")
        return layers + self.rules(self.automaton(length), words)

    def rules(
        self, automaton: Automaton, words: Collection[str], symbols: Iterable[int] = ()
    ) -> str:
        """The facts that sentences of these words, and of these nonterminals, can use."""
        within = self._within(words)
        steps = automaton.facts(map(self.word, words), [*symbols, *(x for _, x in within)])
        root = [] if automaton.entries else [(self.id, automaton.root)]
        return self.start() + facts(root=root, within=within) + steps

    def _within(self, words: Collection[str]) -> list[tuple[int, int]]:
        return [
            (self.word(word), self.numbers[characters])
            for characters in self.grammar.ranges
            for word in words
            if word in characters
        ]

    def core(self, words: Collection[str]) -> Part:
        return Part(("cfg",), self.rules(self._shared, words))

    @cached_property
    def skeleton(self) -> Skeleton:
        within = [(x, (word,)) for word, x in self._within(sorted(self.grammar.alphabet))]
        productions = [*self._shared.productions(), *within]
        return Skeleton(self.numbers[self.grammar.start], productions, self.terminals())

    def derivation(self) -> Part:
        return Part(("cfg_derivation",), copies(self.skeleton) + self.named(self.names.values()))

    def analysis(self, tokens: Tokens, answer: Atoms) -> Tree:
        return picked_tree(answer, self.names, self.numbers[self.grammar.start], tokens)

    def parse(self, tokens: Tokens) -> Parses | None:
        shown = "#show accepted/1. #show phrase/4. #show item/4."
        chart = Solver(self.batch([tokens]), shown).model()
        if not chart["accepted"]:
            return None
        start = self.numbers[self.grammar.start]
        forest = Forest(chart, self.automaton(len(tokens)), self.names, start, tokens)
        return Parses(forest.trees, lambda: forest.count, lambda: forest.count == math.inf)

    def explain(self, sentences: Sequence[Tokens]) -> list[Rejection]:
        # Under the filter no item lies beyond the first token that fits no sentence.
        shown = "#show phrase/4. #show read(S, J) : item(S, _, _, J), filtered."
        chart = Solver(self.batch(sentences), shown).model()
        found: list[list[tuple[int, int, str]]] = [[] for _ in sentences]
        for s, symbol, i, j in chart["phrase"]:
            if symbol in self.names:
                found[s].append((i + 1, j, self.names[symbol]))
        read = {row[0]: row[1] for row in sorted(chart["read"])}
        return [
            Rejection(
                phrases=largest_phrases(found[s]),
                stuck_at=read[s] + 1 if read.get(s, math.inf) < len(tokens) else None,
            )
            for s, tokens in enumerate(sentences)
        ]
