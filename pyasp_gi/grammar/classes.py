"""The learnable classes of CDGs (Béchet and Foret). An optional argument may be there or not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, product

from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.iteration import star
from pyasp_gi.grammar.types import Argument, Arguments, Type


def not_simple(grammar: CDG, k: int, *, globally: bool = False) -> Entry | None:
    """A word and a type that keep the grammar from being (global) simple K-star, if any do."""
    sides = {side for type_ in grammar.types for side in (type_.left, type_.right)}
    bad = {side for side in sides if _offends(side, k, globally)}
    return next((e for e in grammar.entries if e.type.left in bad or e.type.right in bad), None)


def only_stars(grammar: CDG) -> bool:
    """Whether all arguments are `d` or `d*`, with no potential: the theorems go no further."""
    arguments = (argument for type_ in grammar.types for argument in type_.left + type_.right)
    plain = all(a.required or a == star(a.names[0]) for a in arguments)
    return plain and not grammar.valencies and all(t.head for t in grammar.types)


def star_generalisation(grammar: CDG, k: int) -> CDG:
    """The grammar with each repeating d-segment also replaced by d*, again and again.

    A type with the segment deleted would add nothing, as d* may take no dependent.
    """
    entries = (
        Entry(word, Type(head, new_left, new_right, potential))
        for word, (head, left, right, potential), _ in grammar.entries
        for new_left, new_right in product(_closure(left, k), _closure(right, k))
    )
    return replace(grammar, entries=tuple(entries))


def _offends(side: Arguments, k: int, globally: bool) -> bool:
    everywhere = tuple(argument for argument in side if argument.mode == "dispersed")
    for name in {argument.names[0] for argument in side if not _starred(argument)}:
        runs = groupby(side, lambda a: globally or not a.required or a.names[0] == name)  # noqa: B023
        for inside, run in runs:
            plain, starred = _tally((*run, *everywhere), name)
            if inside and plain and (plain >= k or starred):
                return True
    return False


def _closure(side: Arguments, k: int) -> list[Arguments]:
    choices = ([(), (a._replace(mode="one"),)] if a.mode == "optional" else [(a,)] for a in side)
    found = [sum(parts, ()) for parts in product(*choices)]
    seen = set(found)
    for arguments in found:
        fresh = [new for new in dict.fromkeys(_replacements(arguments, k)) if new not in seen]
        seen.update(fresh)
        found += fresh
    return found


def _replacements(side: Arguments, k: int) -> Iterator[Arguments]:
    for name, first in product(
        dict.fromkeys(a.names[0] for a in side if a.required), range(len(side))
    ):
        for end in range(first + 1, len(side) + 1):
            if side[end - 1].required and side[end - 1].names[0] != name:
                break
            plain, starred = _tally(side[first:end], name)
            if plain >= k or starred:
                yield (*side[:first], star(name), *side[end:])


def _starred(argument: Argument) -> bool:
    return argument.mode not in ("one", "optional")


def _tally(segment: Arguments, name: str) -> tuple[int, bool]:
    """How many plain d a segment has, and whether it has d*."""
    kinds = [_starred(argument) for argument in segment if name in argument.names]
    return kinds.count(False), True in kinds
