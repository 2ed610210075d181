"""The search for counterexamples that needs no knowledge of the table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress, count, islice, product
from operator import ne
from random import Random

from pyasp_gi import generation, parsing, verify
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cfg import CFG
from pyasp_gi.learn.contract import Teacher

_TRIALS = (20, 12), (60, 20), (150, 32)  # so many random sentences, up to so many tokens
_SHORT_STRINGS = 300
_PROVING_SECONDS = 20


def wrong(grammar: CFG, sentences: Iterable[Tokens], answer: bool) -> Iterator[Tokens]:
    """Those of the sentences on which the grammar does not give this answer."""
    return (v.tokens for v in parsing.verdicts(grammar, sentences) if bool(v) != answer)


class Probes:
    def __init__(self, teacher: Teacher, samples: Sequence[Tokens], random: Random) -> None:
        self._teacher, self._random = teacher, random
        self._shortest = min(map(len, samples))
        self.generated: dict[Tokens, None] = {}  # the last batch drawn from a grammar
        self.letters = sorted({token for sample in samples for token in sample})

    def known(self, answer: bool) -> list[Tokens]:
        return sorted(
            (s for s, yes in self._teacher.answers.items() if s and yes == answer), key=len
        )

    def __call__(self, grammar: CFG, stretch: int = 0) -> Iterator[list[Tokens]]:
        """Batches to put to the oracle, from the cheap to the thorough. `stretch` adds length."""
        for number, longest in _TRIALS:
            seed, longest = self._random.getrandbits(32), longest + max(stretch, self._shortest)
            drawn = generation.sample(grammar, number, longest, min_length=1, seed=seed)
            self.generated = dict.fromkeys(drawn)
            yield list(self.generated)
        self.generated = {}
        yield list(wrong(grammar, self.known(False), False))
        if target := self._teacher.target:
            found = verify.equivalent(grammar, target, ignore_empty=True, timeout=_PROVING_SECONDS)
            yield [found.witness] if found.witness else []
        if len(self.letters) ** 4 < _SHORT_STRINGS:
            strings = (s for length in count(1) for s in product(self.letters, repeat=length))
            yield list(islice(strings, min(_SHORT_STRINGS, 30 * len(self.letters) ** 4)))

    def counterexample(self, grammar: CFG) -> Tokens | None:
        for batch in chain([self.known(True)], self(grammar)):
            answers = self._teacher.ask(batch)
            verdicts = map(bool, parsing.verdicts(grammar, batch))
            if errors := list(compress(batch, map(ne, answers, verdicts))):
                return min(errors, key=len)
        return None
