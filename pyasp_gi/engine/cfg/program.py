"""The questions about a sentence, for a CFG."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from pyasp_gi.analysis.tree import Tree
from pyasp_gi.analysis.verdict import Rejection, largest_phrases
from pyasp_gi.engine.cfg.binary import BinaryForm
from pyasp_gi.engine.cfg.derivation import copies, picked_tree
from pyasp_gi.engine.cfg.forest import Forest
from pyasp_gi.engine.cfg.lists import has_list, left_associated
from pyasp_gi.engine.facts import facts, trie_facts
from pyasp_gi.engine.program import LONG, Parses, Part, Program, accepted, words_of
from pyasp_gi.engine.skeleton import Skeleton
from pyasp_gi.engine.solver import Atoms, Solver, encoding
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cfg import CFG

_EXPLANATION = """
#show. #show phrase(S, A, I, J) : phrase(S, A, I, J), named(A).
#show read(S, J) : phrase(S, X, _, J), entry(_, _), not token(S, J, X), not within(_, X).
"""


class CfgProgram(Program[CFG]):
    @cached_property
    def names(self) -> dict[int, str]:
        return {self.numbers[name]: name for name in self.grammar.nonterminals}

    @cached_property
    def binary(self) -> BinaryForm:
        return BinaryForm(self.grammar, self.numbers)

    @cached_property
    def _predicted(self) -> BinaryForm:
        return BinaryForm(self.grammar, self.numbers, predicted=True)

    @cached_property
    def _for_long_sentences(self) -> BinaryForm:
        return self._predicted if has_list(self.grammar) else self.binary

    @cached_property
    def _for_long_verdicts(self) -> BinaryForm:
        if (grammar := left_associated(self.grammar)) is self.grammar:
            return self._for_long_sentences
        return BinaryForm(grammar, self.numbers, predicted=has_list(self.grammar))

    def _form(self, length: int) -> BinaryForm:
        return self.binary if length < LONG else self._for_long_sentences

    def text(self, words: Collection[str], length: int = 0) -> str:
        return self._text(self._form(length), words)

    def _text(self, form: BinaryForm, words: Collection[str]) -> str:
        layers = encoding("cfg", "cfg_filter") if form.entries else encoding("cfg")
        return layers + self.rules(form, words)

    def rules(self, form: BinaryForm, words: Collection[str], symbols: Iterable[int] = ()) -> str:
        """The facts that sentences of these words, and of these nonterminals, can use."""
        within = self._within(words)
        given = [*map(self.word, words), *symbols, *(x for _, x in within)]
        return self.start() + facts(within=within) + form.facts(self.id, given)

    def _within(self, words: Collection[str]) -> list[tuple[int, int]]:
        return [
            (self.word(word), self.numbers[characters])
            for characters in self.grammar.ranges
            for word in words
            if word in characters
        ]

    def core(self, words: Collection[str]) -> Part:
        return Part(("cfg",), self.rules(self.binary, words))

    @cached_property
    def skeleton(self) -> Skeleton:
        within = [(x, (word,)) for word, x in self._within(sorted(self.grammar.alphabet))]
        productions = [*self.binary.all_productions, *within]
        return Skeleton(self.numbers[self.grammar.start], productions, self.terminals())

    def derivation(self) -> Part:
        return Part(("cfg_derivation",), copies(self.skeleton) + self.named(self.names.values()))

    def analysis(self, tokens: Tokens, answer: Atoms) -> Tree:
        return picked_tree(answer, self.names, self.numbers[self.grammar.start], tokens)

    def check(self, sentences: Sequence[Tokens]) -> list[bool]:
        form = self.binary if max(map(len, sentences)) < LONG else self._for_long_verdicts
        numbers = {word: self.word(word) for word in words_of(sentences)}
        if form.entries:  # the filter counts on numbered positions
            batch = self.sentences(sentences)
        else:
            trie = trie_facts(map(numbers.__getitem__, tokens) for tokens in sentences)
            batch = encoding("cfg_trie") + trie
        return accepted(self._text(form, numbers) + batch, len(sentences))

    def parse(self, tokens: Tokens) -> Parses | None:
        shown = "#show accepted/1. #show phrase/4."
        chart = Solver(self.batch([tokens]), shown).model()
        if not chart["accepted"]:
            return None
        start = self.numbers[self.grammar.start]
        forest = Forest(chart, self._form(len(tokens)).ways, self.names, start, tokens)
        return Parses(forest.trees, lambda: forest.count, lambda: forest.count == math.inf)

    def explain(self, sentences: Sequence[Tokens]) -> list[Rejection]:
        # Under the filter nothing is read beyond the first token that fits no sentence.
        form = self.binary if max(map(len, sentences)) < LONG else self._predicted
        program = self._text(form, words_of(sentences)) + self.sentences(sentences)
        shown = facts(named=zip(self.names)) + _EXPLANATION
        chart = Solver(program, shown).model()
        found: list[list[tuple[int, int, str]]] = [[] for _ in sentences]
        for s, symbol, i, j in chart["phrase"]:
            found[s].append((i + 1, j, self.names[symbol]))
        read = {row[0]: row[1] for row in sorted(chart["read"])}
        return [
            Rejection(
                phrases=largest_phrases(found[s]),
                stuck_at=read[s] + 1 if read.get(s, math.inf) < len(tokens) else None,
            )
            for s, tokens in enumerate(sentences)
        ]
