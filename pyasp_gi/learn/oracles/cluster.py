"""A program or a Python file as the oracle, run by the workers of a Dask cluster."""

import pickle
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from pyasp_gi.engine.spread import Spread
from pyasp_gi.learn.oracles.base import Failure, Oracle, Query, Replies

_QUERIES_A_TASK = 4


class ClusterOracle(Oracle):
    """Each worker must find the oracle's files by the same paths."""

    def __init__(self, oracle: Oracle, scheduler: str, *, jobs: int | None = None) -> None:
        super().__init__(oracle.timeout)
        oracle.close()  # a running child cannot be sent
        self._oracle, self._spread = oracle, Spread(jobs, scheduler)

    def identity(self) -> dict[str, Any]:
        return self._oracle.identity()

    def replies(self, queries: Sequence[Query]) -> Replies:
        size = _QUERIES_A_TASK
        tasks = (queries[at : at + size] for at in range(0, len(queries), size))
        for found in self._spread.map(_replies, pickle.dumps(self._oracle), tasks):
            yield from found


def _replies(pickled: bytes, queries: Sequence[Query]) -> list[tuple[Query, bool | Failure]]:
    """With a copy of its own, as a worker's threads must not share a child."""
    with closing(pickle.loads(pickled)) as oracle:
        return list(oracle.replies(queries))
