"""Standard output, standard error and the exit code."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from time import monotonic
from typing import Any, NoReturn

lazy from rich.console import Console
lazy from rich.progress import MofNCompleteColumn, Progress


class Exit(IntEnum):
    YES = 0
    NO = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    INTERRUPTED = 130  # as shells report SIGINT
    PIPE_CLOSED = 141  # and SIGPIPE

    @classmethod
    def of(cls, answer: bool | None) -> Exit:
        return cls.UNDECIDED if answer is None else cls.YES if answer else cls.NO


class OutputFailed(Exception):
    """Not an OSError, as Click would turn a closed pipe into exit code 1, which means no."""


def say(text: str = "", end: str = "\n", *, now: bool = False) -> None:
    try:
        print(text, end=end, flush=now)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python's last flush would fail too
        raise OutputFailed(error.strerror) from error


def flush() -> None:
    say(end="", now=True)


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def summary(path: str, figures: dict[str, Any], json: bool) -> None:
    """Say what a file that was just written holds."""
    text = ", ".join(f"{value:,} {key}" for key, value in figures.items() if type(value) is int)
    say(as_json(figures) if json else f"{path}: {text}")


def complain(message: object, end: str = "\n") -> None:
    with suppress(OSError):
        print(message, end=end, file=sys.stderr, flush=True)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Shows how far a job is: on one line of a terminal, and elsewhere on a line a second."""
    terminal, due = sys.stderr.isatty(), monotonic() + 1

    def show(text: str) -> None:
        nonlocal due
        if terminal:
            complain(f"\r{text[: width() - 1]}\x1b[K", end="")
        elif monotonic() >= due:
            complain(text)
            due = monotonic() + 1

    try:
        yield show
    finally:
        if terminal:
            show("")


def with_bar[T](results: Iterator[T], total: Callable[[], int | None]) -> Iterator[T]:
    """A progress bar, where the results do not themselves show on the terminal."""
    if not sys.stderr.isatty() or sys.stdout.isatty():
        return results
    return _tracked(results, total())


def _tracked[T](results: Iterable[T], total: int | None) -> Iterator[T]:
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task("sentences", total=total)
        for result in results:
            yield result
            bar.advance(task)


def finish(codes: Iterable[Exit]) -> NoReturn:
    """End with the gravest of the codes: bad input, then undecided, then no."""
    seen = set(codes)
    sys.exit(Exit.BAD_INPUT if Exit.BAD_INPUT in seen else max(seen, default=Exit.YES))


def width() -> int:
    return shutil.get_terminal_size((100, 24)).columns
