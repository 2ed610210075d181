"""Short texts that a regular expression matches."""

import re
import string
from collections.abc import Iterator
from importlib import import_module
from typing import Any

# Python has no public parser of regular expressions. Lark uses this one too.
_parser, _compiler = import_module("re._parser"), import_module("re._compiler")

_PREFERRED = "a1b2c3xAB " + string.printable + "éαж中"
_VARIANTS = 10


def examples(regexp: str) -> Iterator[str]:
    """A few matches, the plainest first. Look-arounds are only checked, so there may be none."""
    parsed, pattern = _parser.parse(regexp), re.compile(regexp)
    for variant in range(_VARIANTS):
        text = _Speller(parsed.state, variant).spell(parsed)
        if (found := pattern.match(text)) and found.end() == len(text):
            yield text


class _Speller:
    def __init__(self, state: Any, variant: int) -> None:
        self._state, self._variant = state, variant
        self._groups: dict[int, str] = {}

    def spell(self, nodes: Any) -> str:
        return "".join(self._node(kind, value) for kind, value in nodes)

    def _node(self, kind: Any, value: Any) -> str:
        match kind.name:
            case "LITERAL":
                return chr(value)
            case "IN" | "ANY" | "NOT_LITERAL":
                return self._character(kind, value)
            case "BRANCH":
                ways = sorted(map(self.spell, value[1]), key=len)
                return ways[self._variant % len(ways)]
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                least, most, body = value
                return self.spell(body) * min(most, max(least, self._variant % 4))
            case "SUBPATTERN":
                self._groups[value[0]] = self.spell(value[-1])
                return self._groups[value[0]]
            case "ATOMIC_GROUP":
                return self.spell(value)
            case "GROUPREF":
                return self._groups.get(value, "")
        return ""

    def _character(self, kind: Any, value: Any) -> str:
        fits = _compiler.compile(_parser.SubPattern(self._state, [(kind, value)])).match
        members = value if kind.name == "IN" else ()
        own = [chr(v) for k, v in members if k.name == "LITERAL"]
        own += [chr(v[0]) for k, v in members if k.name == "RANGE"]
        return str(next(filter(fits, [*_PREFERRED[self._variant :], *own]), ""))
