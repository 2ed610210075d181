"""The oracle's answers on disk, so that a run can be resumed.

The file is JSON Lines and only grows. A header names the oracle of the answers that follow it.
"""

import glob
import hashlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

from pyasp_gi import files
from pyasp_gi.errors import FileError, UsageError
from pyasp_gi.grammar.base import Tokens

FORMAT, VERSION = "pyasp-gi answers", 1
_SUFFIX = ".answers.jsonl"

Identity = dict[str, Any]


def path_beside(output: files.StrPath, identity: Identity, resume: bool) -> Path:
    """Where this oracle's answers for an output go. Refuses to resume from another's alone."""
    output = Path(output)
    mark = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:12]
    path = output.with_name(f"{output.name}.{mark}{_SUFFIX}")
    if resume and not path.exists():
        others = list(output.parent.glob(f"{glob.escape(output.name)}.*{_SUFFIX}"))
        if others:
            latest = max(others, key=lambda other: other.stat().st_mtime)
            raise UsageError(
                f"cannot resume: the answers in {latest} are another oracle's, or this one has "
                f"changed; to reuse them on purpose, give --answers {latest}"
            )
    return path


class AnswerFile:
    """`failures` is how failures are taken, as JSON: one saved under other terms is asked again."""

    def __init__(self, path: files.StrPath, identity: Identity, failures: object = None) -> None:
        self.path, self._identity, self._failures = Path(path), identity, failures
        self._file: BinaryIO | None = None

    def read(self, *, any_oracle: bool, warn: Callable[[str], None]) -> dict[Tokens, bool]:
        known: dict[Tokens, bool] = {}
        ours = borrowed = False
        for entry in self._entries():
            match entry:
                case {"format": _, "oracle": identity}:
                    ours = identity == self._identity
                case {"failed": terms} if terms != self._failures:
                    pass
                case {"tokens": list(tokens), "accepted": bool(accepted)} if ours or any_oracle:
                    known[tuple(map(str, tokens))] = accepted
                    borrowed |= not ours
        if borrowed:
            warn(f"{self.path} holds another oracle's answers; they are taken as this one's")
        if not known and not any_oracle:
            warn("there are no saved answers to resume from; starting anew")
        return known

    def append(self, tokens: Tokens, accepted: bool, failed: bool = False) -> None:
        entry = {"tokens": tokens, "accepted": accepted}
        try:
            self._file = self._file or self._open()
            self._file.write(_line(entry | {"failed": self._failures} if failed else entry))
        except OSError as error:
            raise FileError(f"cannot write {self.path}: {error.strerror}") from error

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _open(self) -> BinaryIO:
        next(self._entries(), None)  # refuses to add to a file of another kind
        file = self.path.open("a+b", buffering=0)
        if size := file.tell():
            file.seek(size - 1)
            if file.read(1) != b"\n":
                file.write(b"\n")
        file.write(_line({"format": FORMAT, "version": VERSION, "oracle": self._identity}))
        return file

    def _entries(self) -> Iterator[object]:
        if not self.path.exists():
            return
        with files.reading(self.path) as file:
            entries = map(_parse, file)
            for header in entries:
                if not isinstance(header, dict) or header.get("format") != FORMAT:
                    raise FileError(f"{self.path} is not a file of answers")
                if header.get("version") != VERSION:
                    raise FileError(
                        f"{self.path} has answers in version {header.get('version')} of the "
                        f"format, and this program reads version {VERSION}"
                    )
                yield header
                yield from entries


def _line(entry: object) -> bytes:
    return f"{json.dumps(entry)}\n".encode()


def _parse(line: str) -> object:
    try:
        return json.loads(line)
    except ValueError, RecursionError:  # torn by a crash: its sentence is asked again
        return None
