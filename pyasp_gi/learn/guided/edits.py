"""Strings near a string: shorter ones to shrink it to, and mutants to explore."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from random import Random

from pyasp_gi.learn.guided.symbols import Frame, String

_EDGE = ""
_PAIRS = "()", "[]", "{}", '""', "''"


class Habits:
    """The short runs of symbols in accepted strings. An edit that makes a new one rarely passes."""

    def __init__(self, samples: Sequence[String]) -> None:
        self._runs: set[String] = set()
        self._spacings: set[String] = set()
        self._pairs = [pair for pair in _PAIRS if all(_closed(s, pair) for s in samples)]

    def note(self, string: String) -> None:
        for size in 2, 3:
            self._runs.update(_runs((_EDGE, *string, _EDGE), size))
        self._spacings.update(_spacing(string))

    def conceivable(self, string: String, edited: Iterable[String]) -> Iterator[String]:
        """A looser test: edits that misplace no space, and leave no bracket or quote open."""
        pairs = [pair for pair in self._pairs if _closed(string, pair)]
        spaced = (edit for edit in edited if self._spacings.issuperset(_spacing(edit)))
        return (edit for edit in spaced if all(_closed(edit, pair) for pair in pairs))

    def allow(self, string: String, start: int, end: int, text: String, size: int) -> bool:
        """Whether putting the text in place of a span makes only known runs of that size."""
        before, after = (_EDGE, *string[:start])[1 - size :], (*string[end:], _EDGE)[: size - 1]
        return size < 2 or self._runs.issuperset(_runs(before + text + after, size))


def _runs(string: String, size: int) -> Iterable[String]:
    return zip(*(string[at:] for at in range(size)), strict=False)


def _spacing(string: String) -> Iterable[String]:
    kinds = (" " if s.isspace() else "x" for s in string)
    return _runs((_EDGE, *kinds, _EDGE), 2)


def _closed(string: String, pair: str) -> bool:
    if pair[0] == pair[1]:
        return string.count(pair[0]) % 2 == 0
    depths = [0, *accumulate((s == pair[0]) - (s == pair[1]) for s in string)]
    return min(depths) == depths[-1] == 0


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


def cuts(string: String, start: int, end: int) -> Iterator[String]:
    """The string without a part that meets the span, or without the two ends of such a part."""
    for i, j in spans(0, len(string), range(len(string) - 1, 0, -1)):
        if i < end and start < j:
            yield string[:i] + string[j:]
    for i, j in spans(0, len(string), range(3, len(string) + 1)):
        if start <= i and j <= end:
            yield string[:i] + string[i + 1 : j - 1] + string[j:]


def is_mark(unit: String) -> bool:
    return len(unit) == 1 and not unit[0][0].isalnum()


def swaps(homes: Mapping[String, Frame], units: Sequence[String]) -> Iterator[String]:
    """Each string at home, with a word replaced by a word or phrase, or a mark by a mark."""
    for string, (left, right) in homes.items():
        for at, symbol in enumerate(string):
            alike = (unit for unit in units if is_mark(unit) == is_mark((symbol,)))
            yield from (left + string[:at] + unit + string[at + 1 :] + right for unit in alike)


def regroupings(homes: Mapping[String, Frame], units: Sequence[String]) -> Iterator[String]:
    """Each string at home, with another phrase for one that lies across its edge.

    If `NOT a` was taken for a name in `NOT a=1`, this finds `NOT (a=1)`.
    """
    phrases = [unit for unit in units if len(unit) > 1]
    for string, (left, right) in homes.items():
        whole, start, end = left + string + right, len(left), len(left + string)
        for i, j in spans(0, len(whole), sorted(set(map(len, phrases)))):
            if (i < start < j < end or start < i < end < j) and whole[i:j] in phrases:
                yield from (whole[:i] + phrase + whole[j:] for phrase in phrases)


def mutant(string: String, others: Sequence[String], random: Random) -> String:
    """With a span left out, doubled, or replaced by a span of another string."""

    def span(length: int) -> list[int]:
        return sorted(random.sample(range(length + 1), 2))

    (i, j), other = span(len(string)), random.choice(others)
    a, b = span(len(other))
    text = random.choice([(), string[i:j] * 2, other[a:b], other[a:b], string[i:j] + other[a:b]])
    return string[:i] + text + string[j:]
