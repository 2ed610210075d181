"""Giving each request a process, and ending it when the request is over its limits."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from pyasp_gi.errors import Undecided
from pyasp_gi.limits import Bounds
from pyasp_gi.playground.answers import Answer
from pyasp_gi.processes import megabytes, serving

_MOST_BUSY = 4
_MOST_IDLE = 3  # an edit asks three questions
_ANSWER_MEGABYTES = 8
_POLL_SECONDS = 0.05
_STARTING_SECONDS = 5
# Most abandoned requests end sooner than a new process would start.
_GRACE_SECONDS = 1.5

Process = asyncio.subprocess.Process
Abandoned = Callable[[], Awaitable[bool]]


class Workers:
    def __init__(self, bounds: Bounds) -> None:
        self._bounds = bounds
        # The solver may take its time twice: for a verdict, and for the reason.
        self._seconds = 2 * bounds["timeout"] + _STARTING_SECONDS
        self._idle: list[Process] = []
        self._busy: list[Process] = []  # oldest first
        self._interrupted = False

    async def warm_up(self) -> None:
        self._idle.append(await _start())

    def interrupt(self) -> None:
        """Have the running requests give up."""
        self._interrupted = True

    async def stop(self) -> None:
        await asyncio.gather(*map(_end, self._idle))

    async def ask(self, question: str, values: dict[str, Any], abandoned: Abandoned) -> Answer:
        self._idle = [process for process in self._idle if process.returncode is None]
        process = self._idle.pop() if self._idle else await _start()
        self._busy.append(process)
        reply = asyncio.create_task(_exchange(process, [question, values, self._bounds]))
        reusable = False
        try:
            await self._watch(process, reply, abandoned)
            answer = reply.result()
            reusable = "undecided" not in answer
            return answer
        except Undecided as undecided:
            return {"undecided": str(undecided)}
        finally:
            reply.cancel()
            self._busy.remove(process)
            light = megabytes(process.pid) < self._bounds["memory"] / 2
            if reusable and light and len(self._idle) < _MOST_IDLE:
                self._idle.append(process)
            else:
                await asyncio.wait([reply])  # a pipe has one reader at a time
                await _end(process)

    async def _watch(
        self, process: Process, reply: asyncio.Task[Answer], abandoned: Abandoned
    ) -> None:
        began, memory = monotonic(), self._bounds["memory"]
        while not (await asyncio.wait([reply], timeout=_POLL_SECONDS))[0]:
            spent = monotonic() - began
            if self._interrupted:
                raise Undecided("the server was stopped")
            if spent > self._seconds:
                raise Undecided(f"no answer within {self._seconds:g} s")
            if megabytes(process.pid) > memory:
                raise Undecided(f"no answer within {memory} MB of memory")
            if process in self._busy[:-_MOST_BUSY]:
                raise Undecided("stopped to make room for newer requests")
            if spent > _GRACE_SECONDS and await abandoned():
                raise Undecided("the page no longer waits for it")


async def _start() -> Process:
    # In a session of its own, Ctrl-C reaches the server alone, which then ends the worker.
    return await asyncio.create_subprocess_exec(
        *serving("pyasp_gi.playground.worker"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        limit=_ANSWER_MEGABYTES * 2**20,
        start_new_session=True,
    )


async def _exchange(process: Process, request: list[Any]) -> Answer:
    assert process.stdin and process.stdout
    try:
        process.stdin.write(json.dumps(request).encode() + b"\n")
        answer: Answer = json.loads(await process.stdout.readuntil())
    except asyncio.LimitOverrunError:
        return {"undecided": f"the answer is over the page's limit of {_ANSWER_MEGABYTES} MB"}
    except asyncio.IncompleteReadError, OSError:
        return {"undecided": "the request's process was ended"}
    return answer


async def _end(process: Process) -> None:
    """Its solver ends with it."""
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()  # wait() alone hangs while output is unread
