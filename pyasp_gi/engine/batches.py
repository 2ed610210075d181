"""Putting many sentences into one grounding, without letting one of them cost the others."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from dataclasses import replace
from time import monotonic
from typing import Any, TypeVar

from pyasp_gi.engine import pool
from pyasp_gi.errors import Undecided
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.limits import Limits

S = TypeVar("S", bound=Sized)  # a sentence or a tree
Results = list[tuple[S, Any | Undecided]]

_TARGET_SECONDS = 0.4  # long enough to spread the cost of the grammar's facts
_PATIENCE_SECONDS = 3.0
_MAX_SPANS = 200_000


class Batcher:
    """Runs a job that maps a list of sentences to a list of results.

    A batch is measured in spans, and grows or shrinks with the time that the last one took.
    """

    def __init__(self, function: str, grammar: Grammar, limits: Limits) -> None:
        self._function, self._grammar, self._limits = function, grammar, limits
        self._room = min(_MAX_SPANS / 10, 1e7 / (1 + max(grammar.size().values())))

    def __call__(self, sentences: Iterable[S]) -> Iterator[Results[S]]:
        """Batch by batch, each sentence with its result or with the `Undecided` that stopped it."""
        batch: list[S] = []
        spans = 0
        for tokens in sentences:
            if batch and spans + _spans(tokens) > self._room:
                yield from self._solve(batch, spans)
                batch, spans = [], 0
            batch.append(tokens)
            spans += _spans(tokens)
        if batch:
            yield from self._solve(batch, spans)

    def _solve(self, batch: Sequence[S], spans: int) -> Iterator[Results[S]]:
        limits = self._limits
        if len(batch) > 1:
            seconds = min(_PATIENCE_SECONDS, limits.timeout or _PATIENCE_SECONDS)
            limits = replace(limits, timeout=seconds)
        began = monotonic()
        try:
            results = pool.call(self._function, self._grammar, batch, limits=limits)
        except Undecided as undecided:
            results = [undecided]
        pace = _TARGET_SECONDS / max(monotonic() - began, 1e-6)
        self._room = min(
            _MAX_SPANS, 8 * self._room, pace * spans if pace < 1 else pace * self._room
        )
        if len(results) == len(batch):
            yield list(zip(batch, results, strict=True))
        else:
            for tokens in batch:
                yield from self._solve([tokens], _spans(tokens))


def _spans(tokens: Sized) -> int:
    return (len(tokens) + 2) ** 2 // 2
