"""A table's hypothesis, as a CFG for clingo to evaluate."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from random import Random
from typing import NamedTuple

from pyasp_gi import parsing
from pyasp_gi.analysis.tree import Tree
from pyasp_gi.constructions.features import cfg_to_cbfg
from pyasp_gi.grammar.base import TokenMode, Tokens
from pyasp_gi.grammar.cbfg import Context
from pyasp_gi.grammar.cfg import CFG, Items, Range, Rule, Word
from pyasp_gi.learn.contract import Hypothesis
from pyasp_gi.learn.guided.judge import Judge
from pyasp_gi.learn.guided.symbols import Alphabet, Frame, String
from pyasp_gi.learn.guided.table import SENTENCE, Fillers, Hole, Layout, Table


class Step(NamedTuple):
    """A hole gets a filler."""

    hole: Hole
    frame: Frame  # what surrounds the hole at that time
    filler: String
    outer: Step | None  # the step whose filler has this hole


class Guess:
    """A nonterminal K… for each kernel string, and F… for each set of fillers."""

    def __init__(self, table: Table, alphabet: Alphabet, tokens: TokenMode) -> None:
        self._alphabet, self._table = alphabet, table
        layouts, self.fillers = table.fill()
        self.kernel = [string for string in layouts if string != SENTENCE]
        self._names = {string: f"K{number}" for number, string in enumerate(self.kernel, 1)}
        self._names |= {(first,): f"L_{first}" for first in alphabet.classes}
        self._sets: dict[Fillers, str] = {}
        for fillers in self.fillers.values():
            self._sets.setdefault(fillers, f"F{len(self._sets)}" if self._sets else "S")
        self._strings = {name: string for string, name in self._names.items()}
        self._layouts = {
            Rule(self._names[string], sum(map(self._items, layout), ())): layout
            for string in self.kernel
            for layout in layouts[string]
        }
        rules = [Rule(name, self._filler(s)) for own, name in self._sets.items() for s in own]
        self.grammar = CFG((*rules, *self._layouts, *self._classes()), tokens=tokens)
        self.judge = Judge(self.grammar)
        # The rules without their names, which change from one guess to the next.
        self._parts = {
            *((hole, filler) for hole, own in self.fillers.items() for filler in own),
            *((string, layout) for string, own in layouts.items() for layout in own),
            *((first, letter) for first, own in alphabet.classes.items() for letter in own),
        }

    def inherit(self, other: Guess) -> None:
        """More rules still accept what fewer did, and fewer still reject what more did."""
        if other._parts <= self._parts:
            self.judge.inherit(other.judge, True)
        if self._parts <= other._parts:
            self.judge.inherit(other.judge, False)

    def _items(self, cell: Hole | str) -> Items:
        return (
            (self._sets[self.fillers[cell]],) if isinstance(cell, Hole) else self._filler((cell,))
        )

    def _filler(self, string: String) -> Items:
        if string in self._names:
            return (self._names[string],)
        return tuple(map(Word, self._alphabet.spell(string)))

    def _classes(self) -> Iterator[Rule]:
        for first, members in self._alphabet.classes.items():
            for _, run in groupby(enumerate(sorted(members)), lambda pair: ord(pair[1]) - pair[0]):
                letters = [letter for _, letter in run]
                yield Rule(f"L_{first}", (Range(letters[0], letters[-1]),))

    @cached_property
    def units(self) -> list[String]:
        return sorted({string for fillers in self.fillers.values() for string in fillers})

    @cached_property
    def symbols(self) -> list[String]:
        """The units, and then the other symbols in them."""
        return self.units + sorted({(s,) for u in self.units for s in u}.difference(self.units))

    def covers(self, strings: Iterable[String]) -> list[bool]:
        return self.judge.check(map(self._alphabet.spell, strings))

    def resembles(self, text: String, string: String) -> bool:
        """Whether the text is a kernel string with other symbols in its smallest holes."""
        return all(
            new == old or (new,) in self.fillers.get(Hole(string, at, at + 1), ())
            for at, (new, old) in enumerate(zip(text, string, strict=True))
        )

    @cached_property
    def hypothesis(self) -> Hypothesis:
        spell = self._alphabet.spell
        frames = (frame for hole in self.fillers for frame in self._table.contexts(hole))
        contexts = dict.fromkeys(Context(spell(left), spell(right)) for left, right in frames)
        kernel = dict.fromkeys(spell(s) for fillers in self.fillers.values() for s in fillers)
        return Hypothesis(cfg_to_cbfg(self.grammar), tuple(kernel), tuple(contexts))

    def nestings(self, string: String, random: Random) -> Iterator[String]:
        """Sentences of the hypothesis that have a kernel string two or three holes deep."""
        places = defaultdict(list)
        for hole, fillers in self.fillers.items():
            for filler in fillers:
                places[filler].append(hole)
        own = [hole for hole in self.fillers if hole.owner == string]
        while places[string]:
            text, owner = string, string
            if own:
                text = (hole := random.choice(own)).filled(random.choice(self.fillers[hole]))
            for _ in range(random.randint(2, 3)):
                if owner != SENTENCE:
                    hole = random.choice(places[owner])
                    text, owner = hole.filled(text), hole.owner
            left, right = self._table.homes[owner]
            yield left + text + right

    def derivation(self, tokens: Tokens) -> tuple[list[Step], String]:
        """How holes are filled, one by one, to give the tokens; and the tokens as symbols."""
        tree = next(parsing.parse(self.grammar, tokens))
        assert isinstance(tree, Tree)
        steps, done, actual = [], list[str](), list[str]()
        waiting: list[tuple[Hole | str, Tree | None, Step | None]]
        waiting = [(Hole(SENTENCE, 0, 1), tree, None)]
        while waiting:
            cell, node, outer = waiting.pop()
            if isinstance(cell, str):
                done.append(cell)
                actual.append(node.words[0] if node else cell)
                continue
            assert node
            inner = node.children[0] if isinstance(node.children[0], Tree) else None
            filler = self._strings[inner.label] if inner else self._alphabet.cut(node.words)
            after = (
                s for c, _, _ in reversed(waiting) for s in (c.text if isinstance(c, Hole) else [c])
            )
            steps.append(step := Step(cell, (tuple(done), tuple(after)), filler, outer))
            cells = self._cells(inner) if inner and filler[1:] else [(filler[0], inner)]
            waiting += ((cell, node, step) for cell, node in reversed(cells))
        return steps, tuple(actual)

    def _cells(self, node: Tree) -> list[tuple[Hole | str, Tree | None]]:
        children = node.children
        right = tuple(child.label if isinstance(child, Tree) else Word(child) for child in children)
        layout: Layout = self._layouts[Rule(node.label, right)]
        subtrees = (child for child in children if isinstance(child, Tree))
        return [(c, next(subtrees) if isinstance(self._items(c)[0], str) else None) for c in layout]
