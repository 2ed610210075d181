"""A Python function as the oracle: in this process, or from a file in a process of its own."""

import inspect
import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, cast

from pyasp_gi.errors import FileError, UsageError
from pyasp_gi.learn.oracles import calling
from pyasp_gi.learn.oracles.base import (
    ORACLE_TIMEOUT,
    Failure,
    Oracle,
    OracleError,
    Query,
    Replies,
    digest,
    ending,
    kill_group,
)

_LOADING_SECONDS = 30.0  # imports may take far longer than an answer


class FunctionOracle(Oracle):
    """Calls the function here, so nothing stops it if it hangs."""

    def __init__(
        self,
        function: Callable[[str], object],
        *,
        reject_on: type[BaseException] | Sequence[type[BaseException]] = (),
    ) -> None:
        super().__init__(None)
        self._function = function
        self._reject_on = (reject_on,) if isinstance(reject_on, type) else tuple(reject_on)

    def identity(self) -> dict[str, Any]:
        identity = {
            "kind": "function",
            "function": getattr(self._function, "__qualname__", repr(self._function)),
            "reject_on": sorted(exception.__qualname__ for exception in self._reject_on),
        }
        with suppress(TypeError, OSError, FileError):  # built in, or typed at a prompt
            identity["source"] = inspect.getsource(self._function)  # lambdas share one name
            identity["content"] = digest(inspect.getfile(self._function))
        return identity

    def replies(self, queries: Sequence[Query]) -> Replies:
        for query in queries:
            reply = calling.call(self._function, query.text, self._reject_on)
            yield query, Failure(reply) if isinstance(reply, str) else reply


class PythonOracle(Oracle):
    """`FILE.py:FUNCTION` in a child process, which is kept until it crashes or hangs."""

    def __init__(
        self,
        function: str,
        *,
        reject_on: str | Sequence[str] = (),
        jobs: int = 1,
        timeout: float | None = ORACLE_TIMEOUT,
    ) -> None:
        super().__init__(timeout)
        self._path, _, self._name = function.rpartition(":")
        if not self._path or not self._name:
            raise UsageError(f"a Python oracle is given as FILE.py:FUNCTION, not {function!r}")
        self._reject_on = [reject_on] if isinstance(reject_on, str) else sorted(reject_on)
        self._child: _Child | None = None
        self._others = [
            PythonOracle(function, reject_on=reject_on, timeout=timeout) for _ in range(jobs - 1)
        ]

    def identity(self) -> dict[str, Any]:
        return {
            "kind": "python",
            "function": self._name,
            "reject_on": self._reject_on,
            "content": digest(self._path),
        }

    def replies(self, queries: Sequence[Query]) -> Replies:
        team = [self, *self._others]
        try:
            for at in range(0, len(queries), len(team)):
                turn = [
                    (o, o._child or o._start(), q)
                    for o, q in zip(team, queries[at : at + len(team)], strict=False)
                ]
                for _, child, query in turn:
                    child.send(query.text)
                yield from (
                    (query, one._receive(child, self.timeout)) for one, child, query in turn
                )
        except BaseException:  # a reply that is left unread would be taken for the next one
            self.close()
            raise

    def close(self) -> None:
        for oracle in self, *self._others:
            oracle._stop()

    def _stop(self) -> None:
        if self._child:
            self._child.stop()
            self._child = None

    def _start(self) -> "_Child":
        child = self._child = _Child(self._path, self._name, *self._reject_on)
        loaded = self._receive(child, self.timeout and max(self.timeout, _LOADING_SECONDS))
        if isinstance(loaded, Failure):
            self.close()
            reason = "loading it takes too long" if loaded.hang else loaded.reason
            raise OracleError(f"cannot use {self._path}:{self._name}: {reason}")
        return child

    def _receive(self, child: "_Child", seconds: float | None) -> bool | Failure:
        try:
            reply = child.replies.get(timeout=seconds)
        except Empty:
            self._stop()
            return self._hang()
        if reply is None:
            self._stop()
            return Failure(ending(child.process.returncode))
        return Failure(reply) if isinstance(reply, str) else reply


class _Child:
    def __init__(self, *arguments: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-B", "-P", calling.__file__, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="ascii",
            start_new_session=True,
        )
        self._queries = cast(IO[str], self.process.stdin)
        self.replies: SimpleQueue[bool | str | None] = SimpleQueue()  # None: the child has ended
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with suppress(ValueError), cast(IO[str], self.process.stdout) as lines:
            for line in lines:
                self.replies.put(json.loads(line))
        self.replies.put(None)

    def send(self, text: str) -> None:
        with suppress(OSError):  # a child that has died says so in its replies
            print(json.dumps(text), file=self._queries, flush=True)

    def stop(self) -> None:
        kill_group(self.process)
        self.process.wait()
        with suppress(OSError):
            self._queries.close()
