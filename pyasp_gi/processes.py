"""Child processes. Each leads a session of its own, so Ctrl-C reaches the parent alone."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, cast

lazy import psutil


class Child:
    """Takes pickles and gives pickles. None among the `replies` says that it has ended."""

    def __init__(self, command: Sequence[str], stderr: int | None = None) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=stderr, start_new_session=True
        )
        self.replies: SimpleQueue[Any] = SimpleQueue()
        self._requests = cast(IO[bytes], self.process.stdin)
        self._owner = os.getpid()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        replies = cast(IO[bytes], self.process.stdout)
        with suppress(EOFError, OSError, pickle.UnpicklingError), replies:
            while True:
                self.replies.put(pickle.load(replies))
        self.replies.put(None)

    def send(self, request: object) -> None:
        with suppress(OSError):  # a child that has died says so in its replies
            pickle.dump(request, self._requests)
            self._requests.flush()

    def stop(self) -> None:
        if self._owner == os.getpid() and self.process.returncode is None:  # not in a fork
            kill_group(self.process)
            self.process.wait()
        with suppress(OSError):
            self._requests.close()


def serving(module: str) -> list[str]:
    """The command that runs a module's `serve`, with this process's import path."""
    boot = f"import sys; sys.path[:] = sys.argv[1:]; import {module} as m; m.serve()"
    return [sys.executable, "-c", boot, *map(str, sys.path)]


def kill_group(process: subprocess.Popen[Any]) -> None:
    """End a child, with all that it started."""
    with suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()


def megabytes(pid: int) -> float:
    try:
        return psutil.Process(pid).memory_info().rss / 2**20
    except psutil.Error:
        return 0
