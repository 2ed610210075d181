"""A CFG through a finite transducer, which gives intersections and homomorphisms."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from pyasp_gi.constructions.dependency import charged, potential_of
from pyasp_gi.constructions.normal import Names, bounded, chomsky, trimmed
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cfg import CFG, Group, Item, Items, Range, Repeat, Rule, Word, walk
from pyasp_gi.grammar.graphs import reachable

State = Hashable


class Transducer(NamedTuple):
    initial: State
    step: Callable[[State, Word], Iterable[tuple[Items, State]]]  # what it writes, where it goes
    accepts: Callable[[State], bool]


def transduced(grammar: CFG, machine: Transducer) -> CFG:
    """What the machine writes for the non-empty sentences. A nonterminal gains two states."""
    normal, names = chomsky(grammar), Names()
    start = names.of("", normal.start)
    words = [(left, right[0]) for left, right in normal.rules if isinstance(right[0], Word)]
    users: defaultdict[Item, list[Rule]] = defaultdict(list)
    for rule in normal.rules:
        for item in dict.fromkeys(rule.right):
            users[item].append(rule)
    agenda: list[tuple[str, State, State]] = []

    def name(symbol: Item, source: State, target: State) -> str:
        if (symbol, source, target) not in names:
            agenda.append((str(symbol), source, target))
        return names.of((symbol, source, target), str(symbol))

    def rules() -> Iterator[Rule]:
        states, seen = [machine.initial], {machine.initial}
        for p in states:
            for left, word in words:
                for output, q in machine.step(p, word):
                    states += [q] * (q not in seen)
                    seen.add(q)
                    yield Rule(name(left, p, q), output)
        ends, starts = defaultdict(list), defaultdict(list)
        for symbol, p, q in agenda:
            own = names[symbol, p, q]
            ends[symbol, p].append(q)
            starts[symbol, q].append(p)
            if (symbol, p) == (normal.start, machine.initial) and machine.accepts(q):
                yield Rule(start, (own,))
            for left, (first, second) in users[symbol]:
                for r in ends[str(second), q] if first == symbol else ():
                    yield Rule(name(left, p, r), (own, names[second, q, r]))
                for r in starts[str(first), p] if second == symbol else ():
                    yield Rule(name(left, r, q), (names[first, r, p], own))

    found = tuple(bounded(rules()))
    return trimmed(replace(normal, rules=found, start=start, tests=()))


def is_right_linear(grammar: CFG) -> bool:
    """Whether a nonterminal stands only last in a rule. Words may be grouped and repeated."""
    inner = (
        right[:-1] if right and isinstance(right[-1], str) else right for _, right in grammar.rules
    )
    return not any(isinstance(item, str) for items in inner for item in walk(items))


def acceptor(grammar: CFG) -> Transducer:
    """The deterministic machine that copies the sentences of a right-linear grammar."""
    moves: defaultdict[State, list[tuple[Word | Range | None, State]]] = defaultdict(list)
    fresh = count(1)

    def path(state: State, items: Items, end: State) -> None:
        for item in items:
            if isinstance(item, str):
                end = item
                break
            state, before = next(fresh), state
            if isinstance(item, Group):
                for alternative in item.alternatives:
                    path(before, alternative, state)
            elif isinstance(item, Repeat):
                entry, exit_ = next(fresh), next(fresh)
                path(entry, (item.item,), exit_)
                moves[before] += [(None, entry), *[(None, state)] * (item.operator != "+")]
                moves[exit_] += [(None, state), *[(None, entry)] * (item.operator != "?")]
            else:
                moves[before].append((item, state))
        moves[state].append((None, end))

    def closure(states: Iterable[State]) -> frozenset[State]:
        """Only the states that read or accept, so that each word of a choice leads to one set."""
        found = reachable(states, lambda s: (to for x, to in moves[s] if x is None))
        return frozenset(s for s in found if s == 0 or any(label for label, _ in moves[s]))

    def step(states: State, word: Word) -> Iterator[tuple[Items, State]]:
        assert isinstance(states, frozenset)
        fitting = (
            to
            for state in states
            for label, to in moves[state]
            if label
            and (word.text in label if isinstance(label, Range) else word.text == label.text)
        )
        if after := closure(fitting):
            yield (word,), after

    for left, right in grammar.rules:
        path(left, right, 0)
    return Transducer(closure([grammar.start]), step, lambda s: isinstance(s, frozenset) and 0 in s)


def rewriter(mapping: Mapping[str, Tokens]) -> Transducer:
    """Writes each word's image, and its potential on the first word of that. Others stay."""

    def step(_: State, word: Word) -> Iterator[tuple[Items, State]]:
        image = mapping.get(word.text, (word.text,))
        yield (*(charged(x, potential_of(word)) for x in image[:1]), *map(Word, image[1:])), 0

    return Transducer(0, step, lambda _: True)


def unwriter(mapping: Mapping[str, Tokens], after: Items) -> Transducer:
    """Reads an image, and writes its word with the potentials that it read, then `after`."""
    beginnings = {image[:end] for image in mapping.values() for end in range(1, len(image))}

    def step(state: State, word: Word) -> Iterator[tuple[Items, State]]:
        assert isinstance(state, tuple)
        read, potential = (*state[0], word.text), state[1] + potential_of(word)
        if read in beginnings:
            yield (), (read, potential)
        for source, image in mapping.items():
            if image == read:
                yield (charged(source, potential), *after), ((), ())

    return Transducer(((), ()), step, ((), ()).__eq__)
