"""Strings near a string: shorter ones to shrink it to, and mutants to explore."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from random import Random

from pyasp_gi.learn.guided.symbols import Frame, String

_EDGE = ""


class Habits:
    """The short runs of symbols in accepted strings. An edit that makes a new one rarely passes."""

    def __init__(self) -> None:
        self._runs: set[String] = set()

    def note(self, string: String) -> None:
        for size in 2, 3:
            self._runs.update(_runs((_EDGE, *string, _EDGE), size))

    def allow(self, string: String, start: int, end: int, text: String, size: int) -> bool:
        """Whether putting the text in place of a span makes only known runs of that size."""
        before, after = (_EDGE, *string[:start])[1 - size :], (*string[end:], _EDGE)[: size - 1]
        return size < 2 or self._runs.issuperset(_runs(before + text + after, size))


def _runs(string: String, size: int) -> Iterable[String]:
    return zip(*(string[at:] for at in range(size)), strict=False)


def spans(start: int, end: int, sizes: Iterable[int]) -> Iterator[tuple[int, int]]:
    return ((at, at + size) for size in sizes for at in range(start, end - size + 1))


def shorter(
    string: String,
    start: int,
    end: int,
    units: Collection[String],
    simplest: Sequence[String],
    habits: Habits,
    size: int,
) -> Iterator[String]:
    """A part of the span alone, or the string with that part left out or replaced by a unit."""
    sizes = {len(unit) for unit in units}
    found = [(i, j, string[i:j]) for i, j in spans(start, end, sizes) if string[i:j] in units]
    if end - start == len(string):
        parts = (string[i:j] for i, j in spans(0, end, range(1, end)))
        yield from (part for part in parts if habits.allow((), 0, 0, part, 3))
    for i, j in spans(start, end, range(end - start, 0, -1)):
        texts = [(), *(unit for a, b, unit in found if i < a and b < j)]
        texts += [unit for unit in simplest if len(unit) < j - i and string[i:j] in units]
        for text in dict.fromkeys(texts):
            if len(text) + len(string) > j - i and habits.allow(string, i, j, text, size):
                yield string[:i] + text + string[j:]


def is_mark(unit: String) -> bool:
    return len(unit) == 1 and not unit[0][0].isalnum()


def swaps(homes: Mapping[String, Frame], units: Sequence[String]) -> Iterator[String]:
    """Each string at home, with a word replaced by a word or phrase, or a mark by a mark."""
    for string, (left, right) in homes.items():
        for at, symbol in enumerate(string):
            alike = (unit for unit in units if is_mark(unit) == is_mark((symbol,)))
            yield from (left + string[:at] + unit + string[at + 1 :] + right for unit in alike)


def mutant(string: String, others: Sequence[String], random: Random) -> String:
    """With a span left out, doubled, or replaced by a span of another string."""

    def span(length: int) -> list[int]:
        return sorted(random.sample(range(length + 1), 2))

    (i, j), other = span(len(string)), random.choice(others)
    a, b = span(len(other))
    text = random.choice([(), string[i:j] * 2, other[a:b], other[a:b], string[i:j] + other[a:b]])
    return string[:i] + text + string[j:]
