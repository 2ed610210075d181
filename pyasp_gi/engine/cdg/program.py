"""The questions about a sentence, for a CDG."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import compress

from pyasp_gi.analysis.structure import Structure
from pyasp_gi.analysis.verdict import Excess, Rejection, Unpaired, largest_phrases
from pyasp_gi.engine.cdg.lexicon import Lexicon
from pyasp_gi.engine.cdg.reading import SHOWN, StructureReader
from pyasp_gi.engine.facts import facts, string
from pyasp_gi.engine.program import LONG, Parses, Part, Program, accepted, text_of, words_of
from pyasp_gi.engine.skeleton import Skeleton
from pyasp_gi.engine.solver import Atoms, OutOfConflicts, Solver, encoding
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.types import EMPTY, Valency, first_available, is_anchor, label_of

_CONFLICTS = 2_000  # enough for all but hard sentences, and spent in a fraction of a second
_MAX_INTEGER = 2**31 - 1  # clingo wraps silently beyond it
_FEW_KINDS, _FEW_COUNTS = 4, 256
DERIVATION = "cdg_derivation", "cdg_pairs"
GUESSED = "cdg_potentials", "cdg_guessed"


class CdgProgram(Program[CDG]):
    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.grammar, self.numbers)

    @cached_property
    def ranked_lexicon(self) -> Lexicon:
        """With the costs of types, at the price of less sharing between words."""
        return Lexicon(self.grammar, self.numbers, costs=True)

    @cached_property
    def read(self) -> StructureReader:
        return StructureReader(self.grammar, self.numbers)

    def entries(self, words: Iterable[str]) -> str:
        entries = ((word, potential) for word in words for potential in self.lexicon.entries(word))
        return self.lexicon.facts(entries) + self.start()

    def text(self, words: Collection[str], length: int = 0) -> str:
        return self._chart(length) + encoding(*GUESSED) + self.entries(words)

    def core(self, words: Collection[str]) -> Part:
        filters = () if self.spans_are_sentences else ("cdg_filter",)
        return Part(("cdg", *filters, *GUESSED), self.entries(words))

    def negatable(self, words: Collection[str], length: int, sentence: int) -> Part:
        if not self.grammar.valencies:
            return self.core(words)
        return self.counted(words, _affordable(self.bases([words] * length)), sentence)

    @property
    def spans_are_sentences(self) -> bool:
        return not self.grammar.valencies and all(t.head != EMPTY for t in self.grammar.types)

    @cached_property
    def skeleton(self) -> Skeleton:
        productions = self.lexicon.productions(self.grammar.lexicon)
        return Skeleton(self.numbers[self.grammar.start], productions, self.terminals())

    def derivation(self) -> Part:
        looks = dict.fromkeys((label_of(h), is_anchor(h)) for h in sorted(self.grammar.heads))
        numbered = [(self.numbers["label", *look], *look) for look in looks]
        names = facts(
            name=((number, string(label)) for number, label, _ in numbered),
            arc_kind=(
                (n, string("anchor" if anchor else "projective")) for n, _, anchor in numbered
            ),
        )
        names += self.named(sorted({label_of(v.name) for v in self.grammar.valencies}))
        return Part((*DERIVATION, "cdg_arcs"), names + SHOWN)

    def analysis(self, tokens: Tokens, answer: Atoms) -> Structure:
        return self.read(tokens, answer)

    def _chart(self, length: int) -> str:
        return encoding("cdg") if length < LONG else encoding("cdg", "cdg_filter")

    def batch(self, sentences: Sequence[Tokens]) -> str:
        return super().batch(sentences) + encoding("cdg_invariant")

    def _projective(self, sentences: Sequence[Tokens]) -> str:
        """The program of the types without a potential. It has no choice in it."""
        entries = self.lexicon.facts((word, ()) for word in words_of(sentences)) + self.start()
        layers = self._chart(max(map(len, sentences))) + encoding(*GUESSED)
        return layers + entries + self.sentences(sentences)

    def _may_go_either_way(self, tokens: Tokens) -> bool:
        """Whether the sentence has types to be read both without a valency and with one.

        Most sentences of a treebank grammar need none, and that is many times quicker to find.
        """
        potentials = list(map(self.lexicon.entries, tokens))
        return all(() in own for own in potentials) and any(len(own) > 1 for own in potentials)

    def check(self, sentences: Sequence[Tokens]) -> list[bool]:
        verdicts: dict[Tokens, bool] = {}
        if easy := list(filter(self._may_go_either_way, sentences)):
            found = accepted(self._projective(easy), len(easy))
            verdicts = dict.fromkeys(compress(easy, found), True)
        if rest := [tokens for tokens in sentences if tokens not in verdicts]:
            verdicts.update(zip(rest, self._check_with_valencies(rest), strict=True))
        return [verdicts[tokens] for tokens in sentences]

    def _check_with_valencies(self, sentences: Sequence[Tokens]) -> list[bool]:
        if len(sentences) > 1:
            with suppress(OutOfConflicts):
                return accepted(self.batch(sentences), len(sentences), _CONFLICTS * 5)
        return list(map(self._check_one, sentences))

    def _check_one(self, tokens: Tokens) -> bool:
        """Search for about as long as counting might take, then count.

        With few valency names that is soon, and the whole is polynomial. With dozens the counts
        are astronomically many, and the search goes on.
        """
        bases = self.bases([[word] for word in tokens])
        vectors = math.prod(bases.values())
        conflicts = _CONFLICTS + vectors // 100 if vectors <= _MAX_INTEGER else 0
        try:
            return accepted(self.batch([tokens]), 1, conflicts)[0]
        except OutOfConflicts:
            return self.check_by_counting(tokens)

    def check_by_counting(self, tokens: Tokens) -> bool:
        program = self.counted(words_of([tokens]), self.bases([[word] for word in tokens]), 0)
        return accepted(text_of(program) + self.sentences([tokens]), 1)[0]

    def bases(self, positions: Sequence[Collection[str]]) -> dict[Valency, int]:
        """For each kind of bracket, one more than can be open, given the words at each position."""
        most: Counter[Valency] = Counter()
        for words in positions:
            here: Counter[Valency] = Counter()
            for word in words:
                for potential in self.lexicon.entries(word):
                    here |= Counter(potential)
            most += here
        kinds = dict.fromkeys(valency.opener for valency in most)
        return {kind: min(most[kind], most[kind.dual]) + 1 for kind in kinds}

    def counted(self, words: Iterable[str], bases: dict[Valency, int], sentence: int) -> Part:
        """The program without choices, for one sentence."""
        digits, unit = [], 1
        for kind, base in bases.items():
            digits.append((sentence, self.numbers[kind], unit, base))
            unit *= base
        layers = "cdg", "cdg_filter", "cdg_potentials", "cdg_counted"
        return Part(layers, self.entries(words) + facts(counted=[(sentence,)], digit=digits))

    def parse(self, tokens: Tokens, filters: str = "") -> Parses | None:
        if not self.check([tokens])[0]:
            return None
        programs = [lambda: self.batch([tokens])]
        if self._may_go_either_way(tokens):
            programs = [
                lambda: self._projective([tokens]),
                lambda: self.batch([tokens]) + ":- not pair(0, _, _, _).",
            ]
        solvers = [cache(partial(_enumerator, program, filters)) for program in programs]
        if filters and all(solver().answer() is None for solver in solvers):
            return None
        return Parses(
            lambda: (
                self.read(tokens, found) for solver in solvers for found in solver().answers()
            ),
            lambda: sum(solver().count() for solver in solvers),
        )

    def explain(self, sentences: Sequence[Tokens]) -> list[Rejection]:
        chart = Solver(
            self._chart(max(map(len, sentences))),
            encoding("cdg_any_type"),
            self.entries(words_of(sentences)),
            self.sentences(sentences),
            "#show reduced/1. #show complete/4.",
        ).model()
        found: list[list[tuple[int, int, str]]] = [[] for _ in sentences]
        for s, head, i, j in chart["complete"]:
            found[s].append((i + 1, j, f"[{self.numbers.keys_by_number[head]}]"))
        reduced = {s for [s] in chart["reduced"]}
        return [
            self._blame_valencies(tokens)
            if s in reduced
            else Rejection(phrases=largest_phrases(found[s]))
            for s, tokens in enumerate(sentences)
        ]

    def _blame_valencies(self, tokens: Tokens) -> Rejection:
        """What is left over with the best choice of types that a short search finds."""
        shown = "#show holds/3. #show excess/3."
        solver = Solver(self.batch([tokens]), encoding("cdg_unpaired"), shown, conflicts=_CONFLICTS)
        best: Atoms = defaultdict(list)
        try:
            for answer in solver.answers():
                best = answer
        except OutOfConflicts:
            if best["excess"]:  # the count is then the better reason
                best["holds"] = []
        keys = self.numbers.keys_by_number
        valencies = [(i, valency) for _, i, p in sorted(best["holds"]) for valency in keys[p]]
        paired = {
            x for pair in first_available([valency for _, valency in valencies]) for x in pair
        }
        unpaired = (Unpaired(i, str(v)) for x, (i, v) in enumerate(valencies) if x not in paired)
        excess = sorted(Excess(keys[name], governors) for _, name, governors in best["excess"])
        return Rejection(unpaired=tuple(unpaired), excess=tuple(excess))


def _affordable(bases: dict[Valency, int]) -> dict[Valency, int]:
    """With many kinds of bracket, allow fewer to be open, or the counts would be too many."""
    while math.prod(bases.values()) > (_MAX_INTEGER if len(bases) <= _FEW_KINDS else _FEW_COUNTS):
        bases[max(reversed(bases), key=bases.__getitem__)] -= 1
    return bases


def _enumerator(program: Callable[[], str], filters: str) -> Solver:
    """A solver with one answer for each analysis of the program's sentence."""
    question = ":- not accepted(0). #project span/4. #project pair/4."
    return Solver(program(), filters, encoding(*DERIVATION), question, SHOWN, options=["--project"])
