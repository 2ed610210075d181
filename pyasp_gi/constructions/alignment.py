"""Two grammars over one alphabet, so that their sentences can be compared."""

from dataclasses import replace

from pyasp_gi.errors import Notice
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.cfg import CFG


def named_alike(first: Grammar, second: Grammar) -> tuple[Grammar, Grammar]:
    """Words that stand for the same text get the same name."""
    second = second.named_like(first)
    return first.named_like(second), second


def comparable(first: Grammar, second: Grammar) -> tuple[Grammar, Grammar]:
    """Beside a grammar of characters, the words of a CFG are also spelled out."""
    first, second = named_alike(first, second)
    return _spelled_like(first, second), _spelled_like(second, first)


def _spelled_like(grammar: Grammar, other: Grammar) -> Grammar:
    if other.tokens == "chars" != grammar.tokens and isinstance(grammar, CFG):
        spelled = grammar.respelled({word: tuple(word) for word in grammar.words})
        return grammar if grammar.patterns else replace(spelled, tokens="chars")
    return grammar


def differences(first: Grammar, second: Grammar) -> tuple[Notice, ...]:
    """Why the same tokens may be another text to each."""
    if (first.tokens == "chars") != (second.tokens == "chars"):
        name = (second if first.tokens == "chars" else first).name
        return (Notice(f"only {name} lacks %tokens chars, so the two cut text differently"),)
    if first.patterns and second.patterns and set(first.ignored) != set(second.ignored):
        return (Notice(f"{first.name} and {second.name} %ignore different text"),)
    return ()
