"""Which analyses of a CDG are wanted."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pyasp_gi.errors import UsageError
from pyasp_gi.grammar.words import nfc

# How likely each (head, dependent, label) is. The root has the head 0.
ArcScores = Mapping[tuple[int, int, str], float]


class ArcPattern(NamedTuple):
    """The arcs into a word, anchors aside, with this head and label where those are given."""

    head: int | None
    dependent: int
    label: str | None = None

    @classmethod
    def of(cls, text: str) -> ArcPattern:
        """From `2-3:obj`, `2-3` or `3:obj`."""
        match = re.fullmatch(r"(?:(\d{1,6})-)?(\d{1,6})(?::(\S+))?", nfc(text.strip()))
        if not match or not int(match[2]) or not (match[1] or match[3]):
            raise UsageError(
                f"{text}: write HEAD-DEPENDENT:LABEL, such as 2-3:obj; 2-3 and 3:obj will do too"
            )
        return cls(int(match[1]) if match[1] else None, int(match[2]), match[3])


@dataclass(frozen=True, kw_only=True)
class Filters:
    max_discontinuous: int | None = None
    max_open: int | None = None  # discontinuous arcs over one gap between two words
    max_span: int | None = None  # the distance between the ends of a discontinuous arc
    trees_only: bool = False
    require: tuple[ArcPattern, ...] = ()
    forbid: tuple[ArcPattern, ...] = ()

    def __bool__(self) -> bool:
        return self != Filters()
