"""Words, types and sets as text in a picture."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import bidirectional

from pyasp_gi.grammar.words import display
from pyasp_gi.render.pictures.measure import ems
from pyasp_gi.render.pictures.shapes import FAINT, LARGE, LINE, Text

_LINE_EMS = 20
_RESUME_LEFT_TO_RIGHT = "\u200e"


def printable(text: str) -> str:
    """As `display`, but the joiners that Persian and Indic spelling need are left to work."""
    bare = text.replace("\u200c", "").replace("\u200d", "")
    return str(text) if display(bare) == bare else display(text)


def word(token: str) -> Text:
    return Text(printable(token), LARGE)


def type_(spelling: str) -> Text:
    """A CDG type, with its potential as a superscript."""
    marked = re.sub(
        r"[^\\/|•,\s\[\]{}()↗↘↙↖]+", lambda name: _kept_apart(name[0]), display(spelling)
    )
    local, _, potential = marked.partition("^{")
    return Text(local, colour=FAINT, raised=potential.removesuffix("}"))


def listing(members: Iterable[str], colour: str, brackets: str = "") -> list[Text]:
    """The members with commas between, on as many lines as they need."""
    lines: list[list[str]] = [[]]
    used = 0.0
    for member in members:
        if lines[-1] and used + ems(member) > _LINE_EMS:
            lines.append([])
            used = 0
        used += ems(member + ", ")
        lines[-1].append(_kept_apart(member))
    text = brackets[:1] + ",\n".join(map(", ".join, lines)) + brackets[1:]
    return [Text(line, colour=colour) for line in text.split("\n")]


def centred(lines: Sequence[Text], x: float, y: float) -> list[Text]:
    return [line.at(x, y + (n - (len(lines) - 1) / 2) * LINE) for n, line in enumerate(lines)]


def _kept_apart(name: str) -> str:
    """Without a mark between them, right-to-left neighbours on a line would swap places."""
    return name + _RESUME_LEFT_TO_RIGHT * any(bidirectional(c) in ("R", "AL") for c in name)
