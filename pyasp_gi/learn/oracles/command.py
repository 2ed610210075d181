"""A program as the oracle. No shell sees a sentence."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Collection, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock, Timer
from typing import Any

from pyasp_gi.errors import FileError, UsageError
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
from pyasp_gi.processes import kill_group

_FILE = re.compile(r"(--?[\w-]+=)?\{\}")  # a whole word: inline code has braces of its own
_TOKENS = "{args}"
_SCRIPT = re.compile(r"\.(py|sh|bash|zsh|[cm]?js|ts|rb|pl|php|lua|awk|sed|tcl|r|jl|jar|java|go)$")


class CommandOracle(Oracle):
    """Gives the text on standard input, in a file at `{}`, or as arguments at `{args}`.

    Exit code 0 accepts. Any other rejects, or only those in `reject_codes`.
    """

    def __init__(
        self,
        command: str | Sequence[str],
        *,
        reject_codes: Collection[int] | None = None,
        jobs: int = 1,
        timeout: float | None = ORACLE_TIMEOUT,
    ) -> None:
        super().__init__(timeout)
        try:
            self._words = shlex.split(command) if isinstance(command, str) else list(command)
        except ValueError as error:
            raise UsageError(f"cannot read the oracle's command: {str(error).lower()}") from None
        if not self._words:
            raise UsageError("the oracle's command is empty")
        if jobs < 1:
            raise UsageError("jobs must be 1 or more")
        program = shutil.which(self._words[0])
        if program is None:
            raise OracleError(f"cannot run {self._words[0]}: there is no such executable program")
        self._program, self._jobs = program, jobs
        self._reject_codes = None if reject_codes is None else sorted(set(reject_codes))

    def identity(self) -> dict[str, Any]:
        content = {}
        for path in (self._program, *filter(_is_code, self._words[1:])):
            with suppress(FileError):  # a program may be run without being readable
                content[Path(path).name] = digest(path)
        return {
            "kind": "command",
            "command": shlex.join(self._words),
            "reject_codes": self._reject_codes,
            "content": content,
        }

    def replies(self, queries: Sequence[Query]) -> Replies:
        waiting, processes = iter(queries), _Processes()
        running: dict[Future[bool | Failure], Query] = {}
        with ThreadPoolExecutor(self._jobs) as threads:
            try:
                while True:
                    for query in islice(waiting, self._jobs - len(running)):
                        running[threads.submit(self._reply, query, processes)] = query
                    if not running:
                        return
                    for done in wait(running, return_when=FIRST_COMPLETED).done:
                        yield running.pop(done), done.result()
            finally:
                processes.stop()

    def _reply(self, query: Query, processes: _Processes) -> bool | Failure:
        try:
            with ExitStack() as cleanup:
                words, stdin = self._invocation(query, cleanup)
                code = processes.run(words, stdin, self.timeout)
        except OSError as error:
            return Failure(f"cannot run {self._words[0]}: {error.strerror}")
        except ValueError as error:  # no argument can hold a null character
            return Failure(f"cannot run {self._words[0]}: {error}")
        if code is None:
            return self._hang()
        if code == 0:
            return True
        if code > 0 and (self._reject_codes is None or code in self._reject_codes):
            return False
        return Failure(ending(code))

    def _invocation(self, query: Query, cleanup: ExitStack) -> tuple[list[str], bytes]:
        words: list[str] = []
        stdin = text = query.text.encode()
        for word in self._words:
            if word == _TOKENS:
                words += query.tokens
                stdin = b""
            elif _FILE.fullmatch(word):
                folder = cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
                file = Path(folder, "input")
                file.write_bytes(text)
                words.append(word.replace("{}", str(file)))
                stdin = b""
            else:
                words.append(word)
        return words, stdin


def _is_code(word: str) -> bool:
    """Data and logs are left out of an identity, as the program may write to them."""
    with suppress(OSError):  # inline code is too long for a file name
        if Path(word).is_file():
            with Path(word).open("rb") as file:
                script = _SCRIPT.search(word.lower()) or file.read(2) == b"#!"
            return bool(script) or os.access(word, os.X_OK)
    return False


class _Processes:
    """The programs that are running. Each has its own group, which Ctrl-C does not reach."""

    def __init__(self) -> None:
        self._running: set[subprocess.Popen[bytes]] = set()
        self._lock = Lock()
        self._stopped = False

    def run(self, words: list[str], stdin: bytes, seconds: float | None) -> int | None:
        """The exit code, or None if the time ran out."""
        process = subprocess.Popen(
            words,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        late = Event()

        def expire() -> None:
            late.set()
            kill_group(process)

        with self._lock:
            self._running.add(process)
            if self._stopped:
                kill_group(process)
        # Popen's own timeout polls, which would add up to the program's running time again.
        timer = Timer(seconds or 0, expire)
        if seconds:
            timer.start()
        try:
            process.communicate(stdin)
        finally:
            timer.cancel()
            with self._lock:
                self._running.remove(process)
        return None if late.is_set() else process.returncode

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for process in self._running:
                kill_group(process)
