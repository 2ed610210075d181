"""Running jobs in worker processes, within limits of time and memory.

Workers are started as plain subprocesses, not by `multiprocessing`, so a script needs no
`__main__` guard, and notebooks and other pools' workers can use them. An idle one is kept.
"""

import atexit
import math
import os
import pickle
import weakref
from collections.abc import Generator
from contextlib import closing, suppress
from queue import Empty
from time import monotonic
from typing import Any

from pyasp_gi.engine.protocol import Job, Reply
from pyasp_gi.errors import Undecided
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.limits import Limits
from pyasp_gi.processes import Child, megabytes, serving

_POLL_SECONDS = 0.04

# clingo never frees a symbol, so a worker that has grown is replaced: past the first size once a
# new start would cost little beside the work done, and past the second at once.
_GROWN_MEGABYTES, _RETIRING_MEGABYTES = 60, 300
_WORK_PER_START = 20
_STARTING_SECONDS = 0.2
_JOBS_BETWEEN_WEIGHINGS = 200


class _Ended(Undecided):
    """Something else ended a worker."""


class _Worker(Child):
    def __init__(self) -> None:
        super().__init__(serving("pyasp_gi.engine.worker"))
        self._ready = False
        self.jobs = 0
        self.megabytes = 0.0
        self._worked = 0.0
        self._longest = _STARTING_SECONDS  # a bound on the time to prepare its grammar again
        _workers.add(self)

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    @property
    def spent(self) -> bool:
        earned = self._worked > _WORK_PER_START * self._longest
        return self.megabytes > (_GROWN_MEGABYTES if earned else _RETIRING_MEGABYTES)

    def wait_until_ready(self) -> None:
        if not self._ready and self.replies.get() is None:
            raise _Ended("the solver's process could not start")
        self._ready = True

    def ask(self, job: Job | None, seconds: float, limits: Limits) -> tuple[Reply, Any]:
        began = monotonic()
        deadline = began + seconds
        self.send(job)
        while True:
            try:
                reply: tuple[Reply, Any] | None = self.replies.get(
                    timeout=max(0, min(_POLL_SECONDS, deadline - monotonic()))
                )
            except Empty:
                if monotonic() >= deadline:
                    raise Undecided(f"no answer within {limits.timeout:g} s") from None
                if self.weigh() > (limits.memory or math.inf):
                    raise Undecided(f"no answer within {limits.memory} MB of memory") from None
                continue
            if reply is None:
                raise _Ended("the solver's process was ended, perhaps for lack of memory")
            if reply[0] == "memory":
                raise Undecided("the machine's memory ran out")
            took = monotonic() - began
            self._worked, self._longest = self._worked + took, max(self._longest, took)
            return reply

    def weigh(self) -> float:
        self.megabytes = megabytes(self.process.pid)
        return self.megabytes

    def stop(self) -> None:
        super().stop()
        _workers.discard(self)


_workers: set[_Worker] = set()
_idle: list[_Worker] = []
_pickles: dict[int, bytes] = {}


@atexit.register
def _stop_all() -> None:
    _idle.clear()
    for worker in list(_workers):
        worker.stop()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


def warm_up(workers: int = 1) -> None:
    """Start workers now, so that they are ready by the time a grammar has been read."""
    while len(_idle) < min(workers, os.cpu_count() or 1):
        _idle.append(_Worker())


def stream(function: str, grammar: Grammar, *arguments: Any, limits: Limits) -> Generator[Any]:
    """The items of a job. The limits are for all of them; the caller's own time does not count."""
    job: Job | None = Job(function, _pickled(grammar), arguments)
    seconds = limits.timeout or math.inf
    worker = _acquire(limits)
    busy = True
    try:
        worker.wait_until_ready()
        while True:
            began, busy = monotonic(), True
            kind, value = worker.ask(job, seconds, limits)
            seconds, job, busy = seconds - (monotonic() - began), None, False
            if kind == "end":
                return
            if kind == "error":
                raise value
            yield value
    finally:
        _release(worker, busy)


def call(function: str, grammar: Grammar, *arguments: Any, limits: Limits) -> Any:
    """The result of a job. If its worker is killed, another has one more try."""

    def attempt() -> Any:
        with closing(stream(function, grammar, *arguments, limits=limits)) as items:
            return next(items)

    try:
        return attempt()
    except _Ended:
        with suppress(IndexError):  # what ended one worker may be ending the idle ones
            while True:
                _idle.pop().stop()
        return attempt()


def _acquire(limits: Limits) -> _Worker:
    with suppress(IndexError):
        while True:
            worker = _idle.pop()
            # What earlier jobs left behind must not count against a tight limit.
            if worker.alive and worker.megabytes <= (limits.memory or math.inf) / 2:
                return worker
            worker.stop()
    return _Worker()


def _release(worker: _Worker, busy: bool) -> None:
    worker.jobs += 1
    if worker.jobs % _JOBS_BETWEEN_WEIGHINGS == 0:
        worker.weigh()
    if busy or worker.spent or len(_idle) >= (os.cpu_count() or 1):
        worker.stop()
    else:
        _idle.append(worker)


def _pickled(grammar: Grammar) -> bytes:
    """Kept by identity, as hashing a large grammar would take longer than checking a sentence."""
    if id(grammar) not in _pickles:
        _pickles[id(grammar)] = pickle.dumps(grammar)
        weakref.finalize(grammar, _pickles.pop, id(grammar), None)
    return _pickles[id(grammar)]
