"""Writing facts. Symbols are numbered, so that users' text never reaches the solver."""

import re
from collections.abc import Hashable, Iterable, Sequence
from itertools import count
from typing import Any

Row = tuple[int | str, ...]

_POOL = 50  # `p(1; 2).` is read three times as fast as `p(1). p(2).`
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


class Numbering(dict[Hashable, int]):
    """Gives each key the next free number when it is first looked up."""

    def __init__(self, first: int = 1) -> None:
        self._free = count(first)
        self.keys_by_number: dict[int, Any] = {}

    def __missing__(self, key: Hashable) -> int:
        self[key] = number = self.fresh()
        self.keys_by_number[number] = key
        return number

    def fresh(self) -> int:
        return next(self._free)


def facts(**relations: Iterable[Row]) -> str:
    """Facts for each predicate, from its rows."""
    lines = []
    for predicate, relation in relations.items():
        if not (rows := list(relation)):
            continue
        template = ",".join(["%s"] * len(rows[0]))
        for at in range(0, len(rows), _POOL):
            lines.append(
                f"{predicate}({'; '.join(map(template.__mod__, rows[at : at + _POOL]))}).\n"
            )
    return "".join(lines)


def sentence_facts(grammar: int, sentences: Sequence[Sequence[int]]) -> str:
    """A batch of sentences of numbered words. Each has its index as its id."""
    return facts(
        sentence=((s, grammar, len(words)) for s, words in enumerate(sentences)),
        token=((s, i, w) for s, words in enumerate(sentences) for i, w in enumerate(words, 1)),
    )


def trie_facts(sentences: Iterable[Iterable[int]]) -> str:
    """The same batch with common beginnings shared."""
    nodes: dict[tuple[int, int], int] = {}
    ends = []
    for words in sentences:
        node = 0
        for word in words:
            node = nodes.setdefault((node, word), len(nodes) + 1)
        ends.append(node)
    return facts(edge=((i, word, j) for (i, word), j in nodes.items()), end=enumerate(ends))


def string(text: str) -> str:
    """Text as an ASP string.

    A NUL would cut the program short, and a lone surrogate has no UTF-8. A text with either is
    spelled with Python's escapes, behind a mark that no text in NFC can hold.
    """
    if _UNWRITABLE.search(text):
        text = "\N{ANGSTROM SIGN}" + text.encode("unicode_escape").decode()
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
