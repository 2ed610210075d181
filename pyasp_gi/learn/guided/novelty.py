"""What is new in an accepted string that a hypothesis lacks."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, compress, groupby, islice

from pyasp_gi.learn.guided import edits
from pyasp_gi.learn.guided.guess import Guess
from pyasp_gi.learn.guided.symbols import Alphabet, String

Place = tuple[int, int, list[String]]  # a span, and the strings that it stands in place of

_LONGEST_LOCATED = 40  # symbols; a longer sentence is shrunk first
_CUTS = 300  # tried against habit


class Novelty:
    def __init__(self, guess: Guess, alphabet: Alphabet, habits: edits.Habits) -> None:
        self._guess, self._alphabet, self._habits = guess, alphabet, habits

    def isolated(self, string: String) -> String:
        """The string, shrunk while the oracle accepts it and the hypothesis does not."""
        while True:
            start, end, _ = next(self.locate(string), (0, len(string), None))
            smaller = (
                self._shrink(string, start, end)
                or self._shrink(string, 0, len(string))
                or self._split(string, start, end)
            )
            if not smaller:
                return string
            string = smaller

    def locate(self, string: String) -> Iterator[Place]:
        """The places of a sentence's new part, shortest first."""
        units = self._guess.symbols
        for size in range(1, len(string) if len(string) <= _LONGEST_LOCATED else 0):
            yield from self._places(string, edits.spans(0, len(string), [size]), units)
            units = [unit for unit in units if not edits.is_mark(unit)]  # a mark is no phrase

    def infix(self, string: String, start: int, end: int) -> Place | None:
        """The longest place that is an operator within the span, and two things that it replaces.

        In `a=1 OR a=1` the shortest place would make `a=1 OR a` a kind of name.
        """
        units = [unit for unit in self._guess.units if not edits.is_mark(unit)]
        if end - start == 1 or len(string) > _LONGEST_LOCATED:
            return None
        gaps = [at for at in range(1, len(string)) if not self._alphabet.in_word(string, at)]
        operators = [
            (a, b)
            for a, b in combinations(gaps, 2)
            if not "".join(string[a:start] + string[end:b]).strip()
        ]

        def joins(i: int, j: int, operands: list[String]) -> bool:
            return any(string[i:a] in operands and string[b:j] in operands for a, b in operators)

        sizes = range(len(string), 2, -1)
        spans = (span for span in edits.spans(0, len(string), sizes) if joins(*span, units))
        return next((place for place in self._places(string, spans, units) if joins(*place)), None)

    def _places(
        self, string: String, spans: Iterable[tuple[int, int]], units: Sequence[String]
    ) -> Iterator[Place]:
        """Those of the spans in whose place some of the units make the whole covered."""
        swaps = [
            (i, j, unit)
            for i, j in spans
            for unit in units
            if len(unit) <= j - i
            and self._habits.allow(string, i, j, unit, 2)
            and not self._alphabet.glues((string[:i], string[j:]), string[i:j], unit)
            and not self._alphabet.glues((string[:i], string[j:]), unit, string[i:j])
        ]
        covered = self._guess.covers(string[:i] + unit + string[j:] for i, j, unit in swaps)
        for (i, j), own in groupby(compress(swaps, covered), lambda swap: swap[:2]):
            yield i, j, [unit for _, _, unit in own]

    def _shrink(self, string: String, start: int, end: int) -> String | None:
        """A shorter accepted string that the hypothesis lacks too."""
        units = {*self._guess.units, *zip(string)}
        simplest = sorted({fillers[0] for fillers in self._guess.fillers.values() if fillers})
        for size in (3, 2, 1)[: 1 + (end - start <= 24) + (end - start <= 4)]:
            candidates = edits.shorter(string, start, end, units, simplest, self._habits, size)
            if found := self._first_lacking(candidates):
                return found
        return None

    def _split(self, string: String, start: int, end: int) -> String | None:
        """The same against habit, as few samples show few habits.

        Two new parts would otherwise join K as one, and neither could stand without the other.
        """
        if end - start < 3:
            return None
        cuts = self._habits.conceivable(string, edits.cuts(string, start, end))
        return self._first_lacking(islice(cuts, _CUTS))

    def respelled(self, string: String) -> String:
        """With each kernel string in place of its variants, which would not become holes."""
        kernel = self._guess.kernel
        for unit in sorted(kernel, key=len):
            for i, j in edits.spans(0, len(string), [len(unit)]):
                if string[i:j] not in kernel and self._guess.resembles(string[i:j], unit):
                    string = self._first_lacking([string[:i] + unit + string[j:]]) or string
        return string

    def _first_lacking(self, edited: Iterable[String]) -> String | None:
        """The first that the oracle accepts and the hypothesis does not."""
        candidates = iter(edited)
        while batch := list(dict.fromkeys(islice(candidates, 50))):
            for candidate, covered in zip(batch, self._guess.covers(batch), strict=True):
                if not covered and self._alphabet.accepts(candidate):
                    return candidate
        return None
