"""Clingo's verdicts on a hypothesis, each asked for once and no sooner than it is needed."""

from collections.abc import Iterable, Iterator

from pyasp_gi import parsing
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cfg import CFG

_FIRST_BATCH, _LAST_BATCH = 300, 5_000  # tokens


class Judge:
    def __init__(self, grammar: CFG) -> None:
        self.grammar = grammar
        self._verdicts: dict[Tokens, bool] = {}

    def inherit(self, other: Judge, answer: bool) -> None:
        """Take over what a smaller grammar accepts, or what a larger one rejects."""
        self._verdicts.update(pair for pair in other._verdicts.items() if pair[1] == answer)

    def check(self, sentences: Iterable[Tokens]) -> list[bool]:
        sentences = list(sentences)
        if new := [s for s in dict.fromkeys(sentences) if s not in self._verdicts]:
            found = parsing.check(self.grammar, new)
            self._verdicts.update(zip(new, map(bool, found), strict=True))
        return [self._verdicts[sentence] for sentence in sentences]

    def wrong(self, sentences: Iterable[Tokens], answer: bool) -> Iterator[Tokens]:
        """Those on which the grammar does not give this answer. Often the first is enough."""
        stream, room = iter(sentences), _FIRST_BATCH
        while batch := self._batch(stream, room):
            verdicts = zip(batch, self.check(batch), strict=True)
            yield from (sentence for sentence, verdict in verdicts if verdict != answer)
            room = min(2 * room, _LAST_BATCH)

    def _batch(self, stream: Iterator[Tokens], room: int) -> list[Tokens]:
        batch = []
        for sentence in stream:
            batch.append(sentence)
            room -= len(sentence) * (sentence not in self._verdicts)
            if room <= 0:
                break
        return batch
