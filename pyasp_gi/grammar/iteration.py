"""The ways in which repeated arguments become iterated ones."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Literal

from pyasp_gi.grammar.types import Argument, Arguments, Type

Iteration = Literal["consecutive", "global", "dispersed", "choice", "sequence"]


def star(*names: str) -> Argument:
    return Argument.of("choice", names)


def repeated(arguments: Arguments, k: int) -> set[str]:
    """The names that stand K times among the arguments, or are iterated there."""
    counts = Counter(argument.names[0] for argument in arguments if argument.required)
    iterated = (a.names for a in arguments if a.mode in ("choice", "dispersed"))
    return {name for name, count in counts.items() if count >= k}.union(*iterated)


def generalise(
    type_: Type, k: int, iteration: Iteration, both_sides: bool, repeatable: Collection[str] = ()
) -> Type:
    """`repeatable` is for `choice`, which goes by the whole sample and not by the one type."""
    sides = []
    for own, other, backwards in (type_.left, type_.right, True), (type_.right, type_.left, False):
        across = other if both_sides else ()
        if iteration == "choice":
            sides.append(_choices(own, repeatable))
        elif iteration in ("global", "dispersed"):
            names = repeated(own + across, k) & {a.names[0] for a in own}
            sides.append(_starred(own, names) if iteration == "global" else _dispersed(own, names))
        else:
            own = tuple(_runs(own, k, across))
            if iteration == "sequence":
                step = -1 if backwards else 1  # a pair is spelled in sentence order
                own = tuple(_pairs(own[::step], k))[::step]
            sides.append(own)
    return type_._replace(left=sides[0], right=sides[1])


def _runs(arguments: Arguments, k: int, across: Arguments) -> Iterator[Argument]:
    """The run next to the word goes on `across` it, into the other side."""
    beyond = [(argument, len(list(run))) for argument, run in groupby(across)][:1]
    for argument, group in groupby(arguments):
        run = list(group)
        size = len(run) + sum(more for other, more in beyond if other == argument)
        yield from [star(*argument.names)] if argument.required and size >= k else run
        beyond = []


def _pairs(arguments: Arguments, k: int) -> Iterator[Argument]:
    at = 0
    while at < len(arguments):
        pair, times = arguments[at : at + 2], 1
        while arguments[at + 2 * times : at + 2 * times + 2] == pair:
            times += 1
        if times >= k and len(set(pair)) == 2 and all(argument.required for argument in pair):
            yield Argument.of("sequence", (argument.names[0] for argument in pair))
            at += 2 * times
        else:
            yield arguments[at]
            at += 1


def _starred(arguments: Arguments, names: Collection[str]) -> Arguments:
    starred = (star(*a.names) if a.required and a.names[0] in names else a for a in arguments)
    return tuple(
        a for same, run in groupby(starred) for a in ([same] if same.mode == "choice" else run)
    )


def _dispersed(arguments: Arguments, names: Collection[str]) -> Arguments:
    rest = tuple(argument for argument in arguments if argument.names[0] not in names)
    return (Argument.of("dispersed", names), *rest) if names else rest


def _choices(arguments: Arguments, repeatable: Collection[str]) -> Arguments:
    def joins(argument: Argument) -> bool:
        return argument.mode in ("one", "choice") and argument.names[0] in repeatable

    return tuple(
        argument
        for joined, run in groupby(arguments, joins)
        for argument in ([star(*(name for a in run for name in a.names))] if joined else run)
    )
