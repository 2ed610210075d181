"""Putting many sentences into one grounding, without letting one of them cost the others."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from pyasp_gi.engine import pool
from pyasp_gi.engine.spread import Spread
from pyasp_gi.errors import Error, Undecided
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.limits import Limits

type Results[S] = list[tuple[S, Any | Undecided]]  # S is a sentence or a tree
type _Then = Callable[[Grammar, Results[Any]], Results[Any]]

_TARGET_SECONDS, _LONGEST_TARGET_SECONDS = 0.4, 2.0
_PATIENCE_SECONDS = 5.0
_MAX_SPANS = 40_000
_PARTS = 6  # of a batch that ran out


class Batcher:
    """Runs a job that maps a list of sentences to a list of results.

    A batch is measured in spans, and grows or shrinks with the time that the last one took.
    `then` revises a batch's results, on the core or machine that found them.
    """

    def __init__(
        self,
        function: str,
        grammar: Grammar,
        limits: Limits,
        spread: Spread | None = None,
        then: _Then | None = None,
    ) -> None:
        self._task, self._grammar = partial(_task, function, limits, then), grammar
        self._spread = spread or Spread()
        self._room = min(_MAX_SPANS / 2, 3e7 / (1 + max(grammar.size().values())))

    def __call__[S: Sized](self, sentences: Iterable[S]) -> Iterator[Results[S]]:
        """Batch by batch, each sentence with its result or with the `Undecided` that stopped it."""
        quickest = math.inf
        for results, seconds in self._spread.map(
            self._task, self._grammar, self._batches(sentences)
        ):
            # Each batch pays for the grammar's facts, which the quickest one is a bound on.
            quickest = min(quickest, seconds)
            target = min(max(_TARGET_SECONDS, 3 * quickest), _LONGEST_TARGET_SECONDS)
            fitting = sum(_spans(sentence) for sentence, _ in results) * target / seconds
            self._room = min(_MAX_SPANS, 8 * self._room, fitting)
            yield results

    def _batches[S: Sized](self, sentences: Iterable[S]) -> Iterator[list[S]]:
        batch: list[S] = []
        spans = 0
        try:
            for sentence in sentences:
                if batch and spans + _spans(sentence) > self._room:
                    yield batch
                    batch, spans = [], 0
                batch.append(sentence)
                spans += _spans(sentence)
        except Error:  # the sentences before a bad line keep their answers
            yield from [batch] * bool(batch)
            raise
        yield from [batch] * bool(batch)


def _task[S: Sized](
    function: str, limits: Limits, then: _Then | None, grammar: Grammar, batch: Sequence[S]
) -> tuple[Results[S], float]:
    """The results, and the seconds that the job took."""
    began = monotonic()
    results = _solve(function, limits, grammar, batch)
    seconds = max(monotonic() - began, 1e-6)
    return then(grammar, results) if then else results, seconds


def _solve[S: Sized](
    function: str, limits: Limits, grammar: Grammar, batch: Sequence[S]
) -> Results[S]:
    own = limits
    if len(batch) > 1:
        own = replace(limits, timeout=min(_PATIENCE_SECONDS, limits.timeout or _PATIENCE_SECONDS))
    try:
        return list(zip(batch, pool.call(function, grammar, batch, limits=own), strict=True))
    except Undecided as undecided:
        size = math.ceil(len(batch) / _PARTS)
        parts = (batch[at : at + size] for at in range(0, len(batch), size))
        retried = (pair for part in parts for pair in _solve(function, limits, grammar, part))
        return list(retried) if len(batch) > 1 else [(batch[0], undecided)]


def _spans(tokens: Sized) -> int:
    return (len(tokens) + 2) ** 2 // 2
