"""Cutting text into terminals as Lark's default, dynamic lexer does.

Where terminals overlap, only the rules can tell which one is meant, so this runs Earley's algorithm
over all the cuts at once. It only chooses a cut: the verdict is the solver's.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from pyasp_gi.errors import SentenceError
from pyasp_gi.grammar.cfg import CFG, Item, Items, Word
from pyasp_gi.limits import CUTTING_STEPS_A_CHARACTER, MAX_CUTTING_STEPS, MAX_TOKENS


class Piece(NamedTuple):
    """A stretch of text, and its terminal if it has one."""

    word: str | None
    start: int
    end: int


class _Dotted(NamedTuple):
    left: str
    rule: int
    dot: int
    origin: int

    def advanced(self) -> _Dotted:
        return _Dotted(self.left, self.rule, self.dot + 1, self.origin)


class _Joined(NamedTuple):
    """Two runs of pieces, joined without copying."""

    first: _Run
    second: _Run


_Run = Piece | _Joined | None


class Lexer:
    def __init__(self, plain: CFG, patterns: Mapping[str, str], ignored: Iterable[str]) -> None:
        self.start = plain.start
        self.rights: defaultdict[str, list[Items]] = defaultdict(list)
        for left, right in plain.rules:
            self.rights[left].append(right)
        self.patterns = {word: re.compile(regexp) for word, regexp in patterns.items()}
        self.ignored = [re.compile(regexp) for regexp in ignored]

    def __call__(self, text: str) -> list[Piece]:
        """A cut that is a sentence if there is one, or else one that goes as far as any."""
        pieces, had_choice = self._longest_first(text, 0)
        if not had_choice or len(pieces) > MAX_TOKENS:
            return pieces
        pieces, reached = _Chart(self, text).best_cut()
        return pieces + self._longest_first(text, reached)[0]

    def gaps(self, text: str, at: int) -> list[int]:
        """Where each ignored text that starts here ends."""
        return [found.end() for pattern in self.ignored if (found := pattern.match(text, at))]

    def _longest_first(self, text: str, at: int) -> tuple[list[Piece], bool]:
        pieces, had_choice = list[Piece](), False
        while at < len(text):
            ways: list[tuple[int, str | None]] = [(end, None) for end in self.gaps(text, at)]
            ways += [(m.end(), w) for w, p in self.patterns.items() if (m := p.match(text, at))]
            had_choice |= len(ways) > 1
            end, word = max(ways, key=lambda way: way[0], default=(at + 1, None))
            if not ways and pieces and (pieces[-1].word, pieces[-1].end) == (None, at):
                at = pieces.pop().start
            if word or not ways:
                pieces.append(Piece(word, at, end))
            at = end
        return pieces, had_choice


class _Chart:
    """Earley's sets, by position in the text. An item keeps the first cut that reached it."""

    def __init__(self, lexer: Lexer, text: str) -> None:
        self._lexer, self._text, self._steps = lexer, text, 0
        self._sets: defaultdict[int, dict[_Dotted, _Run]] = defaultdict(dict)
        self._waiting: dict[tuple[int, str], list[tuple[_Dotted, _Run]]] = {(0, lexer.start): []}
        self._before: dict[tuple[int, str], _Run] = {(0, lexer.start): None}
        self._sets[0] = dict.fromkeys(self._predictions(lexer.start, 0))

    def best_cut(self) -> tuple[list[Piece], int]:
        """The cut, and the position that it reaches."""
        at, items = 0, dict[_Dotted, _Run]()
        while self._sets:
            at = min(self._sets)
            items = self._sets.pop(at)
            self._close(items, at)
            self._scan(items, at)
            if self._steps > MAX_CUTTING_STEPS + CUTTING_STEPS_A_CHARACTER * at:
                raise SentenceError(
                    "the grammar's terminals overlap, and this text is too long to try its cuts;"
                    " give it as tokens, in a .jsonl file"
                )
        best = max(items, key=self._is_sentence, default=None)
        if best is None:
            return [], 0
        return list(_flat(self._whole(best, items[best]))), at

    def _close(self, items: dict[_Dotted, _Run], at: int) -> None:
        agenda, completed = list(items), set[tuple[int, str]]()

        def add(item: _Dotted, run: _Run) -> None:
            self._steps += 1
            if item not in items:
                items[item] = run
                agenda.append(item)

        for item in agenda:
            wanted, run = self._next(item), items[item]
            if wanted is None and (item.origin, item.left) not in completed:
                completed.add((item.origin, item.left))
                for parent, own in self._waiting[item.origin, item.left]:
                    add(parent.advanced(), _Joined(own, run))
            elif isinstance(wanted, str):
                self._before.setdefault((at, wanted), self._whole(item, run))
                if (at, wanted) not in self._waiting:
                    for prediction in self._predictions(wanted, at):
                        add(prediction, None)
                self._waiting.setdefault((at, wanted), []).append((item, run))
                if (at, wanted) in completed:
                    add(item.advanced(), run)

    def _scan(self, items: dict[_Dotted, _Run], at: int) -> None:
        match = cache(lambda word: self._lexer.patterns[word].match(self._text, at))
        gaps = self._lexer.gaps(self._text, at)
        for item, run in items.items():
            wanted = self._next(item)
            if isinstance(wanted, Word) and (found := match(wanted.text)):
                piece = Piece(wanted.text, at, found.end())
                self._sets[found.end()].setdefault(item.advanced(), _Joined(run, piece))
            if isinstance(wanted, Word) or self._is_sentence(item):
                for end in gaps:
                    self._sets[end].setdefault(item, run)

    def _predictions(self, left: str, at: int) -> Iterator[_Dotted]:
        return (_Dotted(left, rule, 0, at) for rule in range(len(self._lexer.rights[left])))

    def _next(self, item: _Dotted) -> Item | None:
        right = self._lexer.rights[item.left][item.rule]
        return right[item.dot] if item.dot < len(right) else None

    def _is_sentence(self, item: _Dotted) -> bool:
        return item.origin == 0 and item.left == self._lexer.start and self._next(item) is None

    def _whole(self, item: _Dotted, run: _Run) -> _Run:
        """The item's pieces, after those that led to it from the start of the text."""
        return _Joined(self._before[item.origin, item.left], run)


def _flat(run: _Run) -> Iterator[Piece]:
    stack = [run]
    while stack:
        if isinstance(top := stack.pop(), _Joined):
            stack += top.second, top.first
        elif top:
            yield top
