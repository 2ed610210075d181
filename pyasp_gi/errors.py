"""What goes wrong, and where."""

from dataclasses import dataclass

lazy from rich.cells import cell_len

_EXCERPT_RADIUS = 60


@dataclass(frozen=True)
class Place:
    """A position in a file, counted from 1, with the text of its line."""

    file: str
    line: int
    column: int = 1
    text: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def excerpt(self) -> str:
        """The line, cut to fit a terminal, with a caret under the column."""
        at = self.column - 1
        before = _visible(self.text[max(0, at - _EXCERPT_RADIUS) : at])
        after = _visible(self.text[at : at + _EXCERPT_RADIUS])
        return f"  {before}{after}\n  {' ' * cell_len(before)}^"


def _visible(text: str) -> str:
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


@dataclass(frozen=True)
class Notice:
    """A warning: the input is valid, but probably not what its author meant."""

    message: str
    place: Place | None = None

    def __str__(self) -> str:
        return (f"{self.place}: " if self.place else "") + f"warning: {self.message}"


class Error(Exception):
    """Bad input or usage."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place

    def __str__(self) -> str:
        if self.place is None:
            return self.message
        excerpt = f"\n{self.place.excerpt()}" if self.place.text else ""
        return f"{self.place}: {self.message}{excerpt}"


class GrammarError(Error):
    """A grammar that cannot be read, written or used for the question asked."""


class SentenceError(Error):
    """A sentence, or a file of them, that cannot be read."""


class FileError(Error):
    """A file that cannot be opened or written."""


class UsageError(Error):
    """An argument that makes no sense."""


class Undecided(Exception):
    """Time or memory ran out. The answer is neither yes nor no."""
