"""What there is to say about a grammar without a sentence."""

from dataclasses import dataclass

from pyasp_gi.errors import Notice
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.lint import warnings


@dataclass(frozen=True)
class Info:
    formalism: str
    start: str
    size: dict[str, int]
    warnings: tuple[Notice, ...]


def info(grammar: Grammar) -> Info:
    """The grammar's size, and its warnings in the order of the file."""
    return Info(grammar.formalism, grammar.start, grammar.size(), tuple(warnings(grammar)))
