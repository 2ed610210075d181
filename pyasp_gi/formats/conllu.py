"""CoNLL-U treebanks. A sentence keeps its lines, so that it can be written back as it came."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from conllu.exceptions import ParseException
from conllu.parser import parse_id_value

from pyasp_gi import files
from pyasp_gi.errors import Place, SentenceError
from pyasp_gi.grammar.base import Column, Tokens
from pyasp_gi.grammar.words import Tagged, nfc
from pyasp_gi.limits import MAX_TOKENS

_id = lru_cache(maxsize=2000)(parse_id_value)


class Row(NamedTuple):
    """The line of one word."""

    id: int
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: str
    deprel: str
    deps: str
    misc: str


class Annotated(NamedTuple):
    """A sentence of a treebank. Comments, multiword tokens and empty nodes are lines of text."""

    file: str
    line: int
    lines: tuple[Row | str, ...]

    @property
    def words(self) -> list[Row]:
        return [line for line in self.lines if isinstance(line, Row)]

    @property
    def text(self) -> str:
        lines = (
            line if isinstance(line, str) else "\t".join(map(str, line)) for line in self.lines
        )
        return "\n".join(lines) + "\n\n"

    def column(self, name: Column, tags: Column | None = None) -> Tokens:
        words = tuple([nfc(getattr(word, name).strip()) or "_" for word in self.words])
        return tuple(map(Tagged.of, words, self.column(tags), strict=True)) if tags else words

    def place(self, position: int) -> Place:
        """Where the word at this position stands."""
        return Place(self.file, self.line + self.lines.index(self.words[position - 1]))


def read_treebank(
    path: files.StrPath, *, on_invalid: Callable[[SentenceError], None] | None = None
) -> Iterator[Annotated]:
    """The sentences of a file. A block of comments alone is no sentence."""
    name = files.display_name(path)
    for blank, block in groupby(files.lines(path), key=lambda line: not line[1].strip()):
        if not blank and (sentence := _sentence(name, list(block), on_invalid)):
            yield sentence


def _sentence(
    file: str, block: list[tuple[int, str]], on_invalid: Callable[[SentenceError], None] | None
) -> Annotated | None:
    lines: list[Row | str] = []
    words = 0
    for number, text in block:
        try:
            lines.append(line := _line(text, words + 1))
        except ValueError as cause:
            error = SentenceError(str(cause), Place(file, number, 1, text))
            if on_invalid is None:
                raise error from None
            return on_invalid(error)
        words += isinstance(line, Row)
    return Annotated(file, block[0][0], tuple(lines)) if words else None


def _line(text: str, expected_id: int) -> Row | str:
    if text.lstrip().startswith("#"):
        return text
    # The library's own splitting also cuts at two spaces, which would shift the columns.
    first, *rest = text.strip().split("\t")
    if (columns := len(rest) + 1) != len(Row._fields):
        raise ValueError(f"a CoNLL-U line has 10 columns with tabs between, and this has {columns}")
    try:
        row = Row._make([_id(first.strip()), *rest])
    except ParseException, ValueError:
        raise ValueError("an ID is a number, a range such as 2-3, or a node such as 5.1") from None
    if expected_id > MAX_TOKENS:
        raise ValueError(f"this sentence is over the limit of {MAX_TOKENS:,} tokens")
    if isinstance(row.id, tuple):
        return text
    if row.id != expected_id:
        hint = "; a blank line must stand between sentences" if row.id == 1 else ""
        raise ValueError(f"words are numbered in order, so this ID should be {expected_id}{hint}")
    if not row.form.strip():
        raise ValueError("this word's FORM is empty")
    return row
