"""The questions about a sentence, for a CDG."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import compress

from pyasp_gi.analysis.verdict import Excess, Rejection, Unpaired, largest_phrases
from pyasp_gi.engine.cdg.lexicon import Lexicon
from pyasp_gi.engine.cdg.reading import SHOWN, StructureReader
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import LONG, Parses, Program, accepted, words_of
from pyasp_gi.engine.solver import Atoms, OutOfConflicts, Solver, encoding
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.types import Valency, first_available

_CONFLICTS = 2_000  # enough for all but hard sentences, and spent in a fraction of a second
_MAX_INTEGER = 2**31 - 1  # clingo wraps silently beyond it


class CdgProgram(Program[CDG]):
    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.grammar, self.numbers)

    @cached_property
    def read(self) -> StructureReader:
        return StructureReader(self.grammar, self.numbers)

    def entries(self, words: Iterable[str]) -> str:
        entries = ((word, potential) for word in words for potential in self.lexicon.entries(word))
        return self.lexicon.facts(entries) + self.start()

    def text(self, words: Collection[str], length: int = 0) -> str:
        return self._core(length) + encoding("cdg_potentials", "cdg_guessed") + self.entries(words)

    def _core(self, length: int) -> str:
        return encoding("cdg") if length < LONG else encoding("cdg", "cdg_filter")

    def batch(self, sentences: Sequence[Tokens]) -> str:
        return super().batch(sentences) + encoding("cdg_invariant")

    def _projective(self, sentences: Sequence[Tokens]) -> str:
        """The program of the types without a potential. It has no choice in it."""
        entries = self.lexicon.facts((word, ()) for word in words_of(sentences)) + self.start()
        layers = self._core(max(map(len, sentences))) + encoding("cdg_potentials", "cdg_guessed")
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
        return accepted(program + self.sentences([tokens]), 1)[0]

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

    def counted(self, words: Iterable[str], bases: dict[Valency, int], sentence: int) -> str:
        """The program without choices, for one sentence."""
        digits, unit = [], 1
        for kind, base in bases.items():
            digits.append((sentence, self.numbers[kind], unit, base))
            unit *= base
        layers = encoding("cdg", "cdg_filter", "cdg_potentials", "cdg_counted")
        return layers + self.entries(words) + facts(digit=digits)

    def parse(self, tokens: Tokens) -> Parses | None:
        if not self.check([tokens])[0]:
            return None
        programs = [lambda: self.batch([tokens])]
        if self._may_go_either_way(tokens):
            programs = [
                lambda: self._projective([tokens]),
                lambda: self.batch([tokens]) + ":- not pair(0, _, _, _).",
            ]
        solvers = [cache(partial(_enumerator, program)) for program in programs]
        return Parses(
            lambda: (
                self.read(tokens, found) for solver in solvers for found in solver().answers()
            ),
            lambda: sum(solver().count() for solver in solvers),
        )

    def explain(self, sentences: Sequence[Tokens]) -> list[Rejection]:
        chart = Solver(
            self._core(max(map(len, sentences))),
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


def _enumerator(program: Callable[[], str]) -> Solver:
    """A solver with one answer for each analysis of the program's sentence."""
    question = ":- not accepted(0). #project span/4. #project pair/4."
    return Solver(program(), encoding("cdg_derivation"), question, SHOWN, options=["--project"])
