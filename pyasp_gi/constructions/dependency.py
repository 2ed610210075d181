"""Between CFGs and CDGs.

A CDG is a CFG over words with potentials, cut down to the strings whose brackets match. So what
can be done to a CFG can be done to a CDG, by `spelled_out` and then `lexicalised`.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from pyasp_gi.constructions.normal import Names, bounded, chomsky
from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.cfg import CFG, Group, Item, Items, Repeat, Rule, Word
from pyasp_gi.grammar.graphs import reachable
from pyasp_gi.grammar.types import EMPTY, Argument, Arguments, Potential, Type


@dataclass(frozen=True)
class Charged(Word):
    """A word with a potential."""

    potential: Potential


def charged(text: str, potential: Potential) -> Word:
    return Charged(text, potential) if potential else Word(text)


def potential_of(word: Word) -> Potential:
    return word.potential if isinstance(word, Charged) else ()


def spelled_out(grammar: CDG) -> CFG:
    """A rule for each type. Without potentials it has the same language."""
    names = Names()
    start = names.of(grammar.start, grammar.start)
    empty = [EMPTY] * any(type_.head == EMPTY for type_ in grammar.types)

    def name(head: str) -> str:
        return names.of(head, head or "Empty")

    def any_of(heads: list[str]) -> Items:
        group = Group(tuple((name(head),) for head in heads))
        return (Repeat(group if heads[1:] else name(heads[0]), "*"),) if heads else ()

    def side(arguments: Arguments, step: int) -> Items:
        """Loose phrases may stand before any dependent, seen from the word, and after the last."""
        dispersed = [x for a in arguments if a.mode == "dispersed" for x in a.names]
        loose = any_of(dispersed + empty)

        def items(argument: Argument) -> Items:
            each = [(*loose, name(head))[::step] for head in argument.names]
            if argument.required:
                return each[0]
            ways = tuple(each) if argument.mode == "choice" else (sum(each, ()),)
            body = ways[0][0] if len(ways) == len(ways[0]) == 1 else Group(ways)
            return (Repeat(body, "?" if argument.mode == "optional" else "*"),)

        parts = [*(items(a) for a in arguments if a.mode != "dispersed"), loose]
        return sum(parts[::step], ())

    rules = (
        Rule(name(t.head), (*side(t.left, -1), charged(word, t.potential), *side(t.right, 1)))
        for word, t, _ in grammar.entries
    )
    return CFG(tuple(rules), start=start, tokens=grammar.tokens, column=grammar.column)


def lexicalised(grammar: CFG) -> CDG:
    """The same language without the empty sentence, with only plain arguments on the right.

    This is Greibach's normal form, by left corners: A-X is what follows an X at the start of an A.
    """
    normal, names = chomsky(grammar), Names()
    givers: defaultdict[Word, list[str]] = defaultdict(list)
    pairs: defaultdict[Item, list[tuple[str, str]]] = defaultdict(list)
    firsts: defaultdict[Item, list[Item]] = defaultdict(list)
    for left, (first, *second) in normal.rules:
        firsts[left].append(first)
        if isinstance(first, Word):
            givers[first].append(left)
        pairs[first] += [(left, str(item)) for item in second]

    @cache
    def corners(goal: Item) -> dict[Item, None]:
        return reachable([goal], firsts.__getitem__)

    @cache
    def rests(goal: str, *found: str) -> list[Arguments]:
        """What may follow one of the `found` at the start of the goal: nothing, or a phrase."""
        steps = tuple(sorted({p for x in found for p in pairs[x] if p[0] in corners(goal)}))
        if steps and (goal, steps) not in names:
            agenda.append((names.of((goal, steps), goal.partition("_")[0] or "X"), goal, steps))
        more = [(Argument("one", (names[goal, steps],)),)] if steps else []
        return [*[()] * (goal in found), *more]

    def entries(head: str, goal: str, beyond: list[Arguments]) -> Iterator[Entry]:
        for word in (corner for corner in corners(goal) if isinstance(corner, Word)):
            for rest, more in product(rests(goal, *givers[word]), beyond):
                yield Entry(word.text, Type(head, (), rest + more, potential_of(word)))

    def everything() -> Iterator[Entry]:
        yield from entries(start, normal.start, [()])
        for head, goal, steps in agenda:
            parents = defaultdict(list)
            for parent, second in steps:
                parents[second].append(parent)
            for second, own in parents.items():
                yield from entries(head, second, rests(goal, *own))

    agenda: list[tuple[str, str, tuple[tuple[str, str], ...]]] = []
    start = names.of(normal.start, normal.start)
    found = tuple(dict.fromkeys(bounded(everything())))
    return CDG(found, start=start, tokens=grammar.tokens, column=grammar.column)
