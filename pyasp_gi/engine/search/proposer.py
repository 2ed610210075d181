"""Random derivations of a skeleton, for clingo to confirm."""

from functools import lru_cache
from random import Random

from pyasp_gi.engine.skeleton import Parts, Skeleton
from pyasp_gi.grammar.base import Tokens


class Proposer:
    """Gives a string of the length asked for. Each rule that fits is as likely."""

    def __init__(self, skeleton: Skeleton, longest: int, random: Random) -> None:
        self._skeleton, self._random = skeleton, random
        self._lengths = _length_sets(skeleton, longest)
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


def _length_sets(skeleton: Skeleton, longest: int) -> dict[int, int]:
    """For each symbol, the lengths of its yields as the bits of a number."""
    lengths: dict[int, int] = {}
    news = dict.fromkeys(skeleton.terminals, 2)
    news |= {symbol: 1 for symbol, parts in skeleton.productions if not parts}
    while news:
        symbol = next(iter(news))
        fresh = news.pop(symbol) & ~lengths.get(symbol, 0) & (2 << longest) - 1
        lengths[symbol] = lengths.get(symbol, 0) | fresh
        for user, parts in skeleton.users[symbol] if fresh else ():
            other = lengths.get(parts[parts[0] == symbol], 0) if parts[1:] else 1
            few, many = sorted((fresh, other), key=int.bit_count)
            while few:
                news[user] = news.get(user, 0) | many * (few & -few)
                few &= few - 1
    return lengths
