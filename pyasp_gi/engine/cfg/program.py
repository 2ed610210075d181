"""The questions about a sentence, for a CFG."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from pyasp_gi.analysis.verdict import Rejection, largest_phrases
from pyasp_gi.engine.cfg.automaton import Automaton
from pyasp_gi.engine.cfg.forest import Forest
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import LONG, Parses, Program
from pyasp_gi.engine.solver import Solver, encoding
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

    def alphabet(self) -> Iterable[str]:
        return self.grammar.words.union(*self.grammar.ranges)

    def text(self, words: Collection[str], length: int = 0) -> str:
        automaton = self.automaton(length)
        within = [
            (self.word(word), self.numbers[characters])
            for characters in self.grammar.ranges
            for word in words
            if word in characters
        ]
        rules = automaton.facts(map(self.word, words), (symbol for _, symbol in within))
        if length < LONG:
            head = encoding("cfg") + facts(root=[(self.id, automaton.root)])
        else:
            head = encoding("cfg", "cfg_filter")
        return head + self.start() + facts(within=within) + rules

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
