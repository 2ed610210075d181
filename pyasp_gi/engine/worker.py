"""The solver's process.

Grounding cannot be interrupted, so limits and Ctrl-C work by ending this process. It does one job
at a time, and only when asked: a job that is a generator advances by one item for each request.
"""

import gc
import os
import pickle
import sys
from collections.abc import Iterator
from functools import lru_cache
from pkgutil import resolve_name
from queue import SimpleQueue
from threading import Thread
from traceback import format_exc
from typing import Any

from pyasp_gi.engine.formalisms import prepare
from pyasp_gi.engine.program import Program
from pyasp_gi.engine.protocol import Job, Reply
from pyasp_gi.errors import Error
from pyasp_gi.grammar.base import Grammar


def serve() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # nothing that a library prints may reach the channel
    gc.set_threshold(200_000)  # charts are millions of tuples, and hold no cycles
    requests: SimpleQueue[Job | None] = SimpleQueue()
    Thread(target=_listen, args=(requests,), daemon=True).start()
    items: Iterator[Any] = iter(())
    reply: tuple[Reply, Any] = "ready", None
    while True:
        try:
            pickle.dump(reply, replies)
            replies.flush()
        except OSError:
            os._exit(0)
        if job := requests.get():
            items = _run(job)
        reply = _advance(items)


def _listen(requests: SimpleQueue[Job | None]) -> None:
    """Read requests, and end the process with its parent, even in the middle of grounding."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _run(job: Job) -> Iterator[Any]:
    result = resolve_name(job.function)(_program(job.grammar), *job.arguments)
    yield from result if isinstance(result, Iterator) else [result]


def _advance(items: Iterator[Any]) -> tuple[Reply, Any]:
    try:
        return "item", next(items)
    except StopIteration:
        return "end", None
    except MemoryError:
        return "memory", None
    except RecursionError:
        return "error", Error("the input is nested too deeply; give a part of it its own rule")
    except Error as error:
        return "error", error
    except Exception:
        return "error", RuntimeError(f"the solver's process failed:\n{format_exc()}")


@lru_cache(maxsize=8)
def _program(pickled: bytes) -> Program[Grammar]:
    return prepare(pickle.loads(pickled))
