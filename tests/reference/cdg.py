"""Rewrites strings of types by L, Lε, I, Ω and D, in every order."""

from itertools import product
from typing import NamedTuple


class Item(NamedTuple):
    word: int
    head: str
    left: tuple  # (mode, names), outermost first
    right: tuple
    potential: tuple  # (arrow, name, word)


def label(name):
    return name.lstrip("#↙↘").split("~")[0]


def unfoldings(arguments, side):
    """Ω, and one round of a sequence spelled out. A dispersed set may wait behind any argument."""
    if not arguments:
        return
    (mode, names), rest = arguments[0], arguments[1:]
    if mode != "one":
        yield rest
    if mode == "sequence":
        nearest_first = names if side == "right" else names[::-1]
        yield tuple(("one", (name,)) for name in nearest_first) + arguments
    if mode == "dispersed":
        yield from (arguments[:1] + unfolded for unfolded in unfoldings(rest, side))


def takings(arguments, head):
    """L and I: the arguments that are left after taking a [head]."""
    if not arguments:
        return
    (mode, names), rest = arguments[0], arguments[1:]
    if head in names and mode != "sequence":
        yield rest if mode in ("one", "optional") else arguments
    if mode == "dispersed":
        yield from (arguments[:1] + taken for taken in takings(rest, head))


def pairings(potential):
    """D, with first-available."""
    for i, (arrow, name, opener) in enumerate(potential):
        if arrow not in "↙↗":
            continue
        dual = "↖" if arrow == "↙" else "↘"
        for j in range(i + 1, len(potential)):
            if potential[j][:2] == (dual, name):
                closer = potential[j][2]
                ends = (closer, opener) if arrow == "↙" else (opener, closer)
                rest = potential[:i] + potential[i + 1 : j] + potential[j + 1 :]
                yield rest, (*ends, label(name), "discontinuous")
            if potential[j][:2] in ((dual, name), (arrow, name)):
                break


def joinings(before, after):
    potential = before.potential + after.potential
    for governor, dependent, side in ((after, before, "left"), (before, after, "right")):
        if dependent.left or dependent.right:
            continue
        joined = governor._replace(potential=potential)
        if dependent.head == "":
            yield joined, set()
        for rest in takings(getattr(governor, side), dependent.head):
            kind = "anchor" if dependent.head.startswith("#") else "projective"
            arc = governor.word, dependent.word, label(dependent.head), kind
            yield joined._replace(**{side: rest}), {arc}


def rewritings(string):
    for i, item in enumerate(string):
        before, after = string[:i], string[i + 1 :]
        for side in ("left", "right"):
            for rest in unfoldings(getattr(item, side), side):
                yield (*before, item._replace(**{side: rest}), *after), set()
        for rest, arc in pairings(item.potential):
            yield (*before, item._replace(potential=rest), *after), {arc}
        for joined, arcs in joinings(item, after[0]) if after else ():
            yield (*before, joined, *after[1:]), arcs


def structures_of_types(types, start):
    string = tuple(
        Item(i, t.head, t.left, t.right, tuple((*valency, i) for valency in t.potential))
        for i, t in enumerate(types, 1)
    )
    agenda, seen, found = [(string, frozenset())], set(), set()
    while agenda:
        string, arcs = state = agenda.pop()
        if state in seen:
            continue
        seen.add(state)
        if len(string) == 1 and string[0][1:] == (start, (), (), ()):
            found.add((string[0].word, arcs))
        agenda += [(rewritten, arcs | new) for rewritten, new in rewritings(string)]
    return found


def structures(grammar, tokens):
    """Each analysis as (root, arcs)."""
    choices = product(*(grammar.lexicon.get(word, ()) for word in tokens))
    return set().union(*(structures_of_types(types, grammar.start) for types in choices))


def accepts(grammar, tokens):
    return bool(structures(grammar, tokens))
