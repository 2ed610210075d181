"""A Python function as the oracle: in this process, or from a file in a process of its own."""

import hashlib
import inspect
import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from queue import Empty
from typing import Any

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
)
from pyasp_gi.processes import Child

_DEPTH = 8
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
        if bound := _bound_values(self._function):
            identity["values"] = hashlib.sha256(_described(bound).encode()).hexdigest()
        return identity

    def replies(self, queries: Sequence[Query]) -> Replies:
        for query in queries:
            reply = calling.call(self._function, query.text, self._reject_on)
            yield query, Failure(reply) if isinstance(reply, str) else reply


def _bound_values(function: object) -> list[object]:
    """What tells apart two functions that have one source."""
    if isinstance(function, partial):
        return [function.func, function.args, function.keywords]
    if inspect.ismethod(function):
        return [function.__self__]
    if not inspect.isfunction(function):
        return list(getattr(function, "__dict__", {}).items())
    closure = inspect.getclosurevars(function).nonlocals
    return [x for x in (closure, function.__defaults__, function.__kwdefaults__) if x]


def _described(value: object, depth: int = _DEPTH) -> str:
    """The same in each run: without addresses, and with sets in order."""
    if depth and isinstance(value, dict | list | tuple | set | frozenset):
        items = value.items() if isinstance(value, dict) else value
        parts = [_described(item, depth - 1) for item in items]
        return f"({','.join(sorted(parts) if isinstance(value, set | frozenset) else parts)})"
    text, addresses = re.subn(r" at 0x[0-9a-fA-F]+>", ">", ascii(value))
    return text + _described(_bound_values(value), depth - 1) if depth and addresses else text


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
        self._child: Child | None = None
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

    def _start(self) -> Child:
        script = sys.executable, "-B", "-P", calling.__file__
        command = *script, self._path, self._name, *self._reject_on
        child = self._child = Child(command, stderr=subprocess.DEVNULL)
        loaded = self._receive(child, self.timeout and max(self.timeout, _LOADING_SECONDS))
        if isinstance(loaded, Failure):
            self.close()
            reason = "loading it takes too long" if loaded.hang else loaded.reason
            raise OracleError(f"cannot use {self._path}:{self._name}: {reason}")
        return child

    def _receive(self, child: Child, seconds: float | None) -> bool | Failure:
        try:
            reply: bool | str | None = child.replies.get(timeout=seconds)
        except Empty:
            self._stop()
            return self._hang()
        if reply is None:
            self._stop()
            return Failure(ending(child.process.returncode))
        return Failure(reply) if isinstance(reply, str) else reply
