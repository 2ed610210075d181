"""The search for counterexamples that needs no knowledge of the table."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress, count, islice, product
from operator import ne
from random import Random

from pyasp_gi import verify
from pyasp_gi.engine import pool
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cfg import CFG
from pyasp_gi.learn.contract import Teacher
from pyasp_gi.learn.guided.judge import Judge
from pyasp_gi.limits import Limits

_TRIALS = (20, 12), (60, 20), (150, 32)  # so many random sentences, up to so many tokens
_DRAW = "pyasp_gi.learn.guided.drawing:draw"
_SHORT_STRINGS = 300
_PROVING_SECONDS = 20


class Probes:
    def __init__(self, teacher: Teacher, samples: Sequence[Tokens], random: Random) -> None:
        self._teacher, self._random = teacher, random
        self._shortest = min(map(len, samples))
        self.drawn: set[Tokens] = set()  # from any hypothesis
        self.generated: list[Tokens] = []  # the last batch, if it was drawn
        self.letters = sorted({token for sample in samples for token in sample})

    def known(self, answer: bool) -> list[Tokens]:
        return sorted(
            (s for s, yes in self._teacher.answers.items() if s and yes == answer), key=len
        )

    def __call__(self, judge: Judge, stretch: int = 0) -> Iterator[list[Tokens]]:
        """Batches to put to the oracle, from the cheap to the thorough. `stretch` adds length."""
        grammar = judge.grammar
        for number, longest in _TRIALS:
            seed, longest = self._random.getrandbits(32), longest + max(stretch, self._shortest)
            self.generated = pool.call(_DRAW, grammar, number, longest, seed, limits=Limits())
            self.drawn.update(self.generated)
            yield self.generated
        self.generated = []
        yield list(judge.wrong(self.known(False), False))
        if target := self._teacher.target:
            found = verify.equivalent(grammar, target, ignore_empty=True, timeout=_PROVING_SECONDS)
            yield [found.witness] if found.witness else []
        if len(self.letters) ** 4 < _SHORT_STRINGS:
            strings = (s for length in count(1) for s in product(self.letters, repeat=length))
            yield list(islice(strings, min(_SHORT_STRINGS, 30 * len(self.letters) ** 4)))

    def counterexample(self, grammar: CFG) -> Tokens | None:
        judge = Judge(grammar)
        for batch in chain([self.known(True)], self(judge)):
            answers = self._teacher.ask(batch)
            if errors := list(compress(batch, map(ne, answers, judge.check(batch), strict=True))):
                return min(errors, key=len)
        return None
