"""Contextual binary feature grammars on `encodings/cbfg.lp`."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from pyasp_gi.analysis.chart import Chart, Inference
from pyasp_gi.analysis.verdict import Phrase, Rejection, largest_phrases
from pyasp_gi.engine.facts import Row, facts
from pyasp_gi.engine.program import Parses, Part, Program, text_of
from pyasp_gi.engine.skeleton import Production, Skeleton
from pyasp_gi.engine.solver import Atoms, Solver
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, Context, Features, LexicalRule

Spans = Mapping[tuple[int, int], set[str]]


class CbfgProgram(Program[CBFG]):
    @cached_property
    def _binary_facts(self) -> str:
        rules, number = self.grammar.binary_rules, self.numbers
        single: dict[Row, None] = {}
        union: dict[Row, None] = {}
        nothing: list[Row] = []
        for features in dict.fromkeys(side for rule in rules for side in (rule.left, rule.right)):
            node = number["subset"]
            if not features:
                nothing.append((self.id, node))
            for index, feature in enumerate(map(number.__getitem__, sorted(features))):
                parent, node = node, number[node, feature]
                if index:
                    union[parent, feature, node] = None
                else:
                    single[feature, node] = None
        binary = map(self.binary, rules)
        return self._members(rules) + facts(
            binary=binary, single=single, union=union, nothing=nothing
        )

    def binary(self, rule: BinaryRule) -> tuple[int, int, int]:
        return self._subset(rule.left), self._subset(rule.right), self.numbers[rule.features]

    def _subset(self, features: Features) -> int:
        """The set's node in the trie."""
        node = self.numbers["subset"]
        for feature in sorted(features):
            node = self.numbers[node, self.numbers[feature]]
        return node

    def _members(self, rules: Sequence[LexicalRule | BinaryRule]) -> str:
        sets = dict.fromkeys(rule.features for rule in rules)
        return facts(member=((self.numbers[x], self.numbers[f]) for x in sets for f in sorted(x)))

    def text(self, words: Collection[str], length: int = 0) -> str:
        return text_of(self.core(words))

    def core(self, words: Collection[str]) -> Part:
        rules = [rule for word in words for rule in self.grammar.lexicon.get(word, ())]
        lexical = facts(lexical=((self.word(r.word), self.numbers[r.features]) for r in rules))
        return Part(("cbfg",), self.start() + self._binary_facts + self._members(rules) + lexical)

    @cached_property
    def skeleton(self) -> Skeleton:
        """A string that meets a set has each of its features, and here needs just one."""
        number, terminals = self.numbers, self.terminals()
        anything, letter = self._subset(frozenset()), number.fresh()
        productions: list[Production] = [(anything, (letter,)), (anything, (anything, letter))]
        productions += [(letter, (word,)) for word in terminals]
        for rule in self.grammar.rules:
            sides = (rule.left, rule.right) if isinstance(rule, BinaryRule) else ()
            parts = (
                self.binary(rule)[:2] if isinstance(rule, BinaryRule) else (self.word(rule.word),)
            )
            productions += [(number[feature], parts) for feature in sorted(rule.features)]
            productions += [(self._subset(x), (number[f],)) for x in sides for f in sorted(x)]
        return Skeleton(number[self.grammar.start], productions, terminals)

    def derivation(self) -> Part:
        return Part((), "#show has/4." + self.named(sorted(self.grammar.features)))

    def analysis(self, tokens: Tokens, answer: Atoms) -> Chart:
        spans = defaultdict(set)
        for _, feature, i, j in answer["has"]:
            spans[i + 1, j].add(self.numbers.keys_by_number[feature])
        return self._chart(tokens, spans)

    def parse(self, tokens: Tokens) -> Parses | None:
        chart = Solver(self.batch([tokens]), "#show accepted/1. #show has/4.").model()
        if not chart["accepted"]:
            return None
        return Parses(lambda: iter([self.analysis(tokens, chart)]), lambda: 1)

    def explain(self, sentences: Sequence[Tokens]) -> list[Rejection]:
        found: list[list[tuple[int, int, str]]] = [[] for _ in sentences]
        for s, feature, i, j in Solver(self.batch(sentences), "#show has/4.").model()["has"]:
            found[s].append((i + 1, j, self.numbers.keys_by_number[feature]))
        return [Rejection(phrases=largest_phrases(phrases)) for phrases in found]

    def _chart(self, tokens: Tokens, spans: Spans) -> Chart:
        """The solver's features, with the rules that gave the start feature and what it needs."""
        proof: list[Inference] = []
        proved: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
        goals = [(1, len(tokens), self.grammar.start)]
        for first, last, feature in goals:
            if feature in proved[first, last]:
                continue
            step = next(self._inferences(tokens, spans, first, last, feature))
            proof.append(step)
            proved[first, last] |= step.rule.features
            if isinstance(step.rule, BinaryRule) and step.split:
                goals += [(first, step.split, f) for f in sorted(step.rule.left)]
                goals += [(step.split + 1, last, f) for f in sorted(step.rule.right)]
        proof.sort(key=lambda step: (step.last, -step.first))
        phrases = (Phrase(*span, tuple(sorted(spans[span]))) for span in sorted(spans))
        return Chart(tokens, tuple(phrases), tuple(proof))

    def _inferences(
        self, tokens: Tokens, spans: Spans, first: int, last: int, feature: str
    ) -> Iterator[Inference]:
        if first == last:
            rules = self.grammar.lexicon[tokens[first - 1]]
            yield from (Inference(first, last, r) for r in rules if feature in r.features)
        for rule in self.grammar.binary_rules:
            for split in range(first, last) if feature in rule.features else ():
                left, right = spans.get((first, split), set()), spans.get((split + 1, last), set())
                if rule.left <= left and rule.right <= right:
                    yield Inference(first, last, rule, split)


def with_contexts(program: CbfgProgram) -> CBFG:
    """For the reader's sake, a shortest context of each feature. No rule has a conjunction."""
    skeleton, number = program.skeleton, program.numbers
    used = (x for x in sorted(program.grammar.features) if number[x] in skeleton.contexts)
    contexts = tuple((x, Context(*skeleton.context(number[x]))) for x in used)
    return replace(program.grammar, contexts=contexts)
