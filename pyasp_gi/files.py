"""Reading and writing text files."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TextIO

from pyasp_gi.errors import FileError, Place, SentenceError
from pyasp_gi.limits import MAX_GRAMMAR_CHARACTERS, MAX_LINE_CHARACTERS
from pyasp_gi.resources import EXAMPLE, example

StrPath = str | os.PathLike[str]

# Decoding keeps each bad byte as a lone surrogate, so that a reader can point at it.
BAD_BYTE = re.compile("[\ud800-\udfff]")
NOT_UTF8 = "this is not UTF-8 text; save the file as UTF-8"


def display_name(path: StrPath) -> str:
    return "<stdin>" if path == "-" else os.fspath(path)


def extension(path: StrPath) -> str:
    return Path(path).suffix.lower().removeprefix(".")


@contextmanager
def reading(path: StrPath) -> Iterator[TextIO]:
    """Open a UTF-8 file, standard input for `-`, or an example for `example:NAME`."""
    if isinstance(path, str) and path.startswith(EXAMPLE):
        path = example(path)
    try:
        with open(
            0 if path == "-" else path,
            encoding="utf-8-sig",
            errors="surrogateescape",
            closefd=path != "-",
        ) as file:
            yield file
    except OSError as error:
        raise FileError(f"cannot read {display_name(path)}: {error.strerror}") from error


def read(path: StrPath) -> str:
    """A grammar or a query, up to just past the limit on its size."""
    with reading(path) as file:
        return file.read(MAX_GRAMMAR_CHARACTERS + 1)


def lines(path: StrPath) -> Iterator[tuple[int, str]]:
    """The numbered lines of a data file, without their ends."""
    name = display_name(path)
    with reading(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARACTERS + 2), ""), 1):
            # Files joined with `cat` have a byte-order mark at each joint.
            line = line.removesuffix("\n").removeprefix("\ufeff")
            if len(line) > MAX_LINE_CHARACTERS:
                message = f"this line is over the limit of {MAX_LINE_CHARACTERS:,} characters"
                raise SentenceError(message, Place(name, number))
            if bad := BAD_BYTE.search(line):
                raise SentenceError(NOT_UTF8, Place(name, number, bad.start() + 1, line))
            yield number, line


def visible_in(folder: Path) -> list[Path]:
    try:
        return sorted(x for x in folder.iterdir() if x.is_file() and not x.name.startswith("."))
    except OSError as error:
        raise FileError(f"cannot read {folder}: {error.strerror}") from error


def check_folder(path: StrPath) -> None:
    """Refuse a bad place for a file, before the work of making it is done."""
    if Path(path).is_dir():
        raise FileError(f"cannot write {path}: it is a folder")
    if not Path(path).parent.is_dir():
        raise FileError(f"cannot write {path}: there is no such folder")


def write(path: StrPath, content: str | bytes) -> None:
    """Replace a file whole, or leave it as it was. A pipe or a device is written to."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)
        else:
            _replace(Path(path).resolve(), data)
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}") from error


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_each(folder: Path, texts: Iterable[str]) -> int:
    """Write a numbered file for each text, and count them. No file that is there is replaced."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = {path.name for path in folder.iterdir()}
    except OSError as error:
        raise FileError(f"cannot write to {folder}: {error.strerror}") from error
    names = (name for number in count(1) if (name := f"{number:06}.txt") not in taken)
    total = 0
    for text, name in zip(texts, names, strict=False):
        write(folder / name, text)
        total += 1
    return total
