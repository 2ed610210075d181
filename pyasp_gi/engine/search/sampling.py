"""Random sentences."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, islice, repeat
from random import Random

from pyasp_gi.engine import jobs
from pyasp_gi.engine.program import Program
from pyasp_gi.engine.search.proposer import Proposer
from pyasp_gi.engine.search.space import ALL_ACCEPT, Space, chosen
from pyasp_gi.engine.solver import OutOfConflicts
from pyasp_gi.grammar.base import Grammar, Tokens

_BATCH = 32
_TRIES_FOR_A_NEW_ONE = 20
_CONFLICTS = 3_000
_SHORT = 24  # up to so many tokens the solver quickly chooses them all
_BLANKS, _MOST_FAILURES = 0.2, 100


def samples(
    program: Program[Grammar], wanted: int, lengths: range, seed: int
) -> Iterator[list[Tokens]]:
    """No sentence comes twice while new ones are easy to find."""
    random, seen, wasted = Random(seed), dict[Tokens, None](), 0
    for batch, cost in _accepted(program, wanted, lengths, random):
        fresh = [tokens for tokens in dict.fromkeys(batch) if tokens not in seen][
            : wanted - len(seen)
        ]
        seen.update(dict.fromkeys(fresh))
        yield fresh
        wasted = 0 if fresh else wasted + cost * len(batch)
        if len(seen) == wanted or wasted > _TRIES_FOR_A_NEW_ONE * (1 + len(seen).bit_length()):
            yield random.choices(list(seen), k=wanted - len(seen))
            return


def _accepted(
    program: Program[Grammar], wanted: int, lengths: range, random: Random
) -> Iterator[tuple[list[Tokens], int]]:
    """Batches of sentences, each with what one sentence of it costs."""
    propose = Proposer(program.skeleton, lengths.stop - 1, random)
    possible = [length for length in lengths if propose.can_have(program.skeleton.start, length)]
    proposed = confirmed = 0
    while possible and proposed <= 3 * confirmed + _BATCH // 2:
        batch = [propose(random.choice(possible)) for _ in range(min(_BATCH, 1 + proposed))]
        good = list(compress(batch, jobs.check(program, batch)))
        proposed, confirmed = proposed + len(batch), confirmed + len(good)
        yield good, 1
    # The skeleton is too loose a guide to this grammar, so the solver chooses.
    chooser = _Chooser(Space(program), random, burst=min(50, 1 + wanted // 12))
    long = [length for length in possible if length > _SHORT]
    yield from zip(chooser.walk(lengths) if long else (), repeat(_TRIES_FOR_A_NEW_ONE))
    yield from zip(chooser.draw([length for length in possible if length <= _SHORT]), repeat(1))
    yield from zip(chooser.draw(long), repeat(_TRIES_FOR_A_NEW_ONE))


class _Chooser:
    def __init__(self, space: Space, random: Random, burst: int) -> None:
        self._space, self._random, self._burst = space, random, burst

    def draw(self, lengths: Sequence[int]) -> Iterator[list[Tokens]]:
        """A burst of sentences from each grounding. A length that is hard to settle must wait."""
        waiting, conflicts = list(lengths), _CONFLICTS
        while waiting:
            agenda, waiting, easy = self._random.sample(waiting, len(waiting)), [], []
            for length in agenda:
                found = self._fill(length, self._burst, conflicts)
                waiting += [length] * (found is None)
                easy += [length] * bool(found)
                yield list(map(self._spell, found or ()))
            waiting, conflicts = (easy, conflicts) if easy else (waiting, min(4 * conflicts, 2**30))

    def walk(self, lengths: range) -> Iterator[list[Tokens]]:
        """Long sentences grow from a short one, as a few blanks are cheap to fill. It may stall."""
        random, anything = self._random, range(len(self._space.letters))
        seeds = (self._fill(length, 1, _CONFLICTS) for length in range(_SHORT // 2, _SHORT))
        letters = next(filter(None, seeds), [[]])[0]
        steps, target, failures = list(range(1, 7)), random.choice(lengths), 0
        while letters and failures < _MOST_FAILURES:
            slots = [anything if random.random() < _BLANKS else [letter] for letter in letters]
            step = min(random.choice(steps) * random.choice([1, 2, 4]), _SHORT)
            for _ in range(step):
                if len(letters) < target:
                    slots.insert(random.randint(0, len(slots)), anything)
                elif slots:
                    del slots[random.randrange(len(slots))]
            found = self._fill(slots, 1, _CONFLICTS // 10)
            failures = 0 if found else failures + 1
            if found:
                steps += [abs(len(found[0]) - len(letters))] * 2  # such a step may work again
                if len(found[0]) in lengths:
                    yield [self._spell(found[0])]
                    target = random.choice(lengths)
                letters = found[0]

    def _fill(
        self, slots: int | Sequence[Iterable[int]], most: int, conflicts: int
    ) -> list[list[int]] | None:
        """The letters of some sentences that fit; None if the search gave up before the first."""
        solver = self._space.solver(slots, ALL_ACCEPT, listed=False, conflicts=conflicts)
        found = []
        try:
            for answer in islice(solver.random_answers(self._random), most):
                found.append(chosen(answer))
        except OutOfConflicts:
            return found or None
        return found

    def _spell(self, letters: Iterable[int]) -> Tokens:
        return tuple(self._random.choice(self._space.letters[letter]) for letter in letters)
