"""What there is to say about a grammar without a sentence."""

from dataclasses import dataclass, field

from pyasp_gi.errors import Notice
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.classes import not_simple
from pyasp_gi.grammar.words import display
from pyasp_gi.lint import warnings


@dataclass(frozen=True)
class Info:
    formalism: str
    start: str
    size: dict[str, int]
    warnings: tuple[Notice, ...]
    classes: dict[str, int | bool] = field(default_factory=dict)
    offenders: dict[str, str] = field(default_factory=dict)  # what keeps it out of a class


def info(grammar: Grammar, k: int = 2) -> Info:
    """The grammar's size, its warnings in the order of the file and, for a CDG, its classes."""
    found = Info(grammar.formalism, grammar.start, grammar.size(), tuple(warnings(grammar)))
    if isinstance(grammar, CDG):
        word, types = max(grammar.lexicon.items(), key=lambda item: len(item[1]), default=("", {}))
        found.classes.update(k_valued=len(types), rigid=len(types) <= 1, k=k)
        if len(types) > 1:
            found.offenders["rigid"] = f"{display(word)} has {len(types):,} types"
        for name, globally in ("simple_k_star", False), ("global_simple_k_star", True):
            entry = not_simple(grammar, k, globally=globally)
            found.classes[name] = entry is None
            if entry:
                found.offenders[name] = f"{display(entry.word)} -> {entry.type}"
    return found
