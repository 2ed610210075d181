"""Spreading tasks over the cores of this machine, or over a Dask cluster, with results in order."""

import os
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, count, islice, takewhile
from typing import Any
lazy from concurrent.futures import CancelledError
lazy from multiprocessing.pool import ThreadPool

from pyasp_gi.errors import Error, Undecided, UsageError

_Submit = Callable[[Any], Callable[[], Any]]  # starts a task, and gives the way to wait for it
_MOST_BY_DEFAULT = 4  # each job has a solver, with a memory limit of its own
_CONNECTING_SECONDS = 10
_LARGEST_GROUP = 32


@dataclass(frozen=True)
class Spread:
    """So many tasks at once. None is one for each core, up to four, or all of a cluster."""

    jobs: int | None = None
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise UsageError("jobs must be 1 or more")

    def map[T, R](
        self, function: Callable[[Any, T], R], shared: Any, tasks: Iterable[T]
    ) -> Iterator[R]:
        """`function(shared, task)` for each task. Only a few are read ahead."""
        stream = _Guarded(tasks)
        first = list(islice(stream, 1 if self.jobs == 1 else 2))
        if not self.scheduler and len(first) < 2:
            yield from (function(shared, task) for task in chain(first, stream))
        else:
            with self._executor(function, shared) as (submit, width):
                waiting: deque[Callable[[], R]] = deque()
                for task in chain(first, stream):
                    waiting.append(submit(task))
                    if len(waiting) > width:
                        yield waiting.popleft()()
                yield from (wait() for wait in waiting)
        if stream.error:
            raise stream.error

    def map_small[T, R](
        self, function: Callable[[Any, T], R], shared: Any, tasks: Iterable[T]
    ) -> Iterator[R]:
        """The same for tasks that may cost a cluster less to do than to send.

        They go in ever larger groups, so that a few tasks still reach all the workers.
        """
        stream = _Guarded(tasks)
        largest = _LARGEST_GROUP if self.scheduler else 1
        groups = (list(islice(stream, min(1 + n // 8, largest))) for n in count())
        for results, error in self.map(partial(_each, function), shared, takewhile(bool, groups)):
            yield from results
            if error:
                raise error
        if stream.error:
            raise stream.error

    def _executor(self, function: Any, shared: Any) -> AbstractContextManager[tuple[_Submit, int]]:
        if self.scheduler:
            return _cluster(self.scheduler, self.jobs, function, shared)
        return _cores(self.jobs or min(os.cpu_count() or 1, _MOST_BY_DEFAULT), function, shared)


def _each[T, R](
    function: Callable[[Any, T], R], shared: Any, tasks: Iterable[T]
) -> tuple[list[R], Error | None]:
    stream = _Guarded(function(shared, task) for task in tasks)
    return list(stream), stream.error


class _Guarded[T](Iterator[T]):
    """Holds back an error in the input, so that what came before it keeps its answers."""

    def __init__(self, items: Iterable[T]) -> None:
        self._items = iter(items)
        self.error: Error | None = None

    def __next__(self) -> T:
        try:
            return next(self._items)
        except Error as error:
            self.error, self._items = error, iter(())
            raise StopIteration from None


@contextmanager
def _cores(jobs: int, function: Any, shared: Any) -> Iterator[tuple[_Submit, int]]:
    # The work is in the solvers' processes. These threads never delay an exit.
    with ThreadPool(jobs) as threads:
        yield lambda task: threads.apply_async(function, (shared, task)).get, 2 * jobs


@contextmanager
def _cluster(
    address: str, jobs: int | None, function: Any, shared: Any
) -> Iterator[tuple[_Submit, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise UsageError(
            'a scheduler needs the extra "cluster": pip install ".[cluster]"'
        ) from None
    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECTING_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"there is no Dask scheduler at {address}: {error}") from None
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise UsageError(f"the Dask scheduler at {address} has no workers")
        # As the result of a task, it is made again if the worker that holds it is lost.
        held = client.submit(pickle.loads, pickle.dumps(shared))
        try:
            yield (
                lambda task: (
                    client.submit(_unpack, function, held, pickle.dumps(task), pure=False).result
                ),
                jobs or 2 * threads,
            )
        except (KilledWorker, CancelledError, OSError) as error:
            raise Undecided(f"the cluster failed: {error}") from None


def _unpack[R](function: Callable[[Any, Any], R], shared: Any, task: bytes) -> R:
    """Dask would search a task's lists and strings for keys of its own."""
    return function(shared, pickle.loads(task))
