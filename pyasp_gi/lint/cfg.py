"""Warnings about a CFG."""

import re
from collections.abc import Hashable, Iterator
from itertools import filterfalse

from pyasp_gi.errors import Notice
from pyasp_gi.grammar.cfg import CFG, Group, Items, Range, Repeat, Word, walk
from pyasp_gi.grammar.words import quote
from pyasp_gi.lint.symbols import Dependence, Symbols

_EMPTY_NAMES = {"epsilon", "eps", "empty", "lambda", "λ", "ε", "ɛ", "є", "null", "nil"}
_FEW_WORDS = 24  # a grammar of Greek has all its letters
# Other notations' punctuation is a valid name here, so it shows only as a name without rules.
_HABITS = {
    r"[‘’“”`].*": "a word takes straight quotes, ' or \"",
    r"\[[\d.]+\]": "rules take no probabilities",
    r"\[.-.+|.?\.\.+.?": "a range is written 'a'..'z'",
    r"-": "a range is written 'a'..'z', and the word is '-'",
    r"//.*": "a comment starts with #, and a word is quoted",
    r"[;.]": "a rule needs no mark at its end, and a word is quoted",
    r"[\[{].*|[^\[{]*[\]}]": "write an option as (…)? and a repetition as (…)*, and quote a word",
}


def warnings(grammar: CFG) -> Iterator[Notice]:
    symbols = Symbols(grammar, _dependences(grammar))
    by_case = {rule.left.casefold(): rule.left for rule in grammar.rules}
    for name in symbols.undefined():
        message = f"{name} has no rules, so it derives nothing{_hint(name, by_case)}"
        yield Notice(message, grammar.place(name))
    yield from symbols.warnings(
        unreachable="{name} cannot be reached from {start}",
        unproductive="{name} derives no sentence: each of its rules recurses without end",
    )
    if "ε" in grammar.words and len(grammar.words) < _FEW_WORDS:
        message = "'ε' in quotes is a word; the empty string is ε without them"
        yield Notice(message, grammar.place(("word", "ε")))
    if grammar.ranges and grammar.tokens != "chars":
        yield from _repeated_ranges(grammar)


def _dependences(grammar: CFG) -> Iterator[Dependence]:
    def needs(items: Items) -> list[Hashable]:
        return list(filterfalse(terminals.__contains__, items))

    terminals = {item for item in grammar.items if isinstance(item, Word | Range)}
    for left, right in dict.fromkeys((left, tuple(needs(right))) for left, right in grammar.rules):
        yield Dependence((left,), right)
    for item in grammar.items:
        if isinstance(item, Group):
            yield from (Dependence((item,), needs(items)) for items in item.alternatives)
        elif isinstance(item, Repeat):
            inner = needs((item.item,))
            yield Dependence((item,), inner if item.operator == "+" else (), inner)


def _hint(name: str, by_case: dict[str, str]) -> str:
    if name.casefold().strip("<>%\\") in _EMPTY_NAMES:
        return "; for the empty string write ε or ''"
    if name.casefold() in by_case:
        return f"; did you mean {by_case[name.casefold()]}, or the word {quote(name)}?"
    if hidden := next((c for c in name if not c.isprintable()), None):
        return f"; it holds an invisible character, U+{ord(hidden):04X}"
    for pattern, advice in _HABITS.items():
        if re.fullmatch(pattern, name):
            return f"; {advice}"
    if not name[0].isupper():
        return f"; if it is a word, quote it: {quote(name)}"
    return ""


def _repeated_ranges(grammar: CFG) -> Iterator[Notice]:
    """`'0'..'9'+`, or `Digit+` with `Digit -> '0'..'9'`, matches `1 2` and not `12`."""
    classes = {
        left
        for left, right in grammar.rules
        if len(right) == 1 and any(isinstance(item, Range) for item in walk(right))
    }
    for item in grammar.items:
        repeated = isinstance(item, Repeat) and item.operator != "?"
        if repeated and any(isinstance(part, Range) or part in classes for part in walk([item])):
            message = (
                f"{item} repeats tokens, and text is split into words;"
                " to repeat characters, add %tokens chars"
            )
            yield Notice(message, grammar.place(item))
