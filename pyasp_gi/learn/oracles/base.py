"""What every oracle is, and how it can fail."""

import hashlib
import os
import signal
import threading
from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pyasp_gi.errors import Error, FileError
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.limits import Limits

ORACLE_TIMEOUT = 10.0


class OracleError(Error):
    """An oracle that cannot start, crashes or rejects a sample."""


class Failure(NamedTuple):
    """Neither yes nor no."""

    reason: str
    hang: bool = False


class Query(NamedTuple):
    tokens: Tokens
    text: str


Replies = Generator[tuple[Query, bool | Failure]]


class Oracle(ABC):
    def __init__(self, timeout: float | None = ORACLE_TIMEOUT) -> None:
        """`timeout` is in seconds, for each sentence. Zero or None lifts it."""
        seconds = Limits(timeout).timeout
        self.timeout = seconds if seconds and seconds < threading.TIMEOUT_MAX else None

    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """All that the answers are known to depend on, as JSON."""

    @abstractmethod
    def replies(self, queries: Sequence[Query]) -> Replies:
        """A reply to each query as it comes, in any order. Closing this ends the work."""

    def close(self) -> None:  # noqa: B027
        """End the process that is kept between queries, if any. A later query starts another."""

    def _hang(self) -> Failure:
        return Failure(f"no answer within {self.timeout:g} s", hang=True)


def digest(path: str | os.PathLike[str]) -> str:
    try:
        with Path(path).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}") from error


def ending(code: int) -> str:
    if code >= 0:
        return f"it ended with exit code {code}"
    return f"it was ended by signal {-code} ({signal.strsignal(-code)})"
