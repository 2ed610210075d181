"""Random derivations of a skeleton, for clingo to confirm."""

from functools import lru_cache
from random import Random

from pyasp_gi.engine.skeleton import Parts, Skeleton
from pyasp_gi.grammar.base import Tokens


class Proposer:
    """Gives a string of the length asked for. Each rule that fits is as likely."""

    def __init__(self, skeleton: Skeleton, longest: int, random: Random) -> None:
        self._skeleton, self._random = skeleton, random
        self._lengths = skeleton.lengths(longest)
        self._options = lru_cache(maxsize=200_000)(self._find_options)

    def can_have(self, symbol: int, length: int) -> bool:
        return bool(self._lengths.get(symbol, 0) >> length & 1)

    def __call__(self, length: int) -> Tokens:
        choice, terminals = self._random.choice, self._skeleton.terminals
        words, stack = [], [(self._skeleton.start, length)]
        while stack:
            symbol, length = stack.pop()
            if symbol in terminals:
                words.append(choice(terminals[symbol]))
            elif length:
                parts, splits = choice(self._options(symbol, length))
                split = choice(splits)
                stack += [(parts[-1], length - split), (parts[0], split)][-len(parts) :]
        return tuple(words)

    def _find_options(self, symbol: int, length: int) -> list[tuple[Parts, list[int]]]:
        """The ways that fit, each with the lengths that its first part may have."""
        options = []
        for parts in filter(None, self._skeleton.ways[symbol]):
            splits = [
                split
                for split in (range(length + 1) if parts[1:] else [length])
                if self.can_have(parts[0], split)
                and (not parts[1:] or self.can_have(parts[1], length - split))
            ]
            options += [(parts, splits)] * bool(splits)
        return options
