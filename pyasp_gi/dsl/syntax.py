"""Running Lark, and saying what is wrong where it stops."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from pyasp_gi.errors import GrammarError
from pyasp_gi.files import BAD_BYTE, NOT_UTF8
from pyasp_gi.grammar.base import Source

Node = Tree[Token]

QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"' + r"|'[^']*'")


class Mistake(NamedTuple):
    """A typical mistake: patterns for the rule before the fault and from it on, and the advice."""

    before: str
    after: str
    message: str


@cache
def parser(*files: str | Path) -> Lark:
    text = "".join((Path(__file__).parent / name).read_text("utf-8") for name in files)
    return Lark(text, parser="lalr", maybe_placeholders=False)


def parse(
    lark: Lark, source: Source, mistakes: Sequence[Mistake], span: slice = slice(0, None)
) -> Node:
    """Parse the source, or a span of it. The first of the mistakes that fits explains a fault."""
    text = source.text[span]
    try:
        tree = lark.parse(text)
    except UnexpectedInput as error:
        raise _diagnosis(source, span.start + _fault(error, text), mistakes) from None
    if BAD_BYTE.search(text):
        kept = (token for node in tree.iter_subtrees() for token in tokens(node))  # no comments
        if faults := [at(token) + bad.start() for token in kept if (bad := BAD_BYTE.search(token))]:
            raise GrammarError(NOT_UTF8, source.place(span.start + min(faults)))
    return tree


def _fault(error: UnexpectedInput, text: str) -> int:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        return len(text)
    if isinstance(error, UnexpectedToken) and error.token.type == "_BAR":
        return at(error.token) + len(error.token) - 1  # the token begins on the line above
    return error.pos_in_stream or 0


def _diagnosis(source: Source, offset: int, mistakes: Iterable[Mistake]) -> GrammarError:
    place = source.place(offset)
    before, after = place.text[: place.column - 1], place.text[place.column - 1 :]
    if bad := BAD_BYTE.search(before + after[:1]):
        return GrammarError(NOT_UTF8, source.place(offset - len(before) + bad.start()))
    if after and not after[0].isprintable() and not after[0].isspace():
        message = f"there is an invisible character, U+{ord(after[0]):04X}, here; delete it"
        return GrammarError(message + (" or save as UTF-8" if after[0] == "\0" else ""), place)
    before = _continued(source.text[: offset - len(before)]) + before
    before = before[:500] + before[500:][-500:]  # keeps the patterns quick on a rule of any length
    before = QUOTED.sub(lambda m: re.sub(r"[^\\'\"]", "x", m[0]), before)  # '(' opens nothing
    fitting = (m for m in mistakes if re.search(m.before, before) and re.match(m.after, after))
    return GrammarError(next(fitting).message, place)


def _continued(above: str) -> str:
    """The lines at the end of a text that backslashes join to the next one."""
    parts = []
    for line in reversed(above.split("\n")):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if not (end := re.search(r"\\\s*(#[^'\"]*)?$", line)):
            break
        parts.append(line[: end.start()] + " ")
    return "".join(reversed(parts))


def nodes(tree: Node) -> list[Node]:
    return [child for child in tree.children if isinstance(child, Tree)]


def tokens(tree: Node) -> list[Token]:
    return [child for child in tree.children if isinstance(child, Token)]


def at(token: Token) -> int:
    return token.start_pos or 0
