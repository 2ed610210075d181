"""Warnings about a CDG."""

from collections.abc import Iterator

from pyasp_gi.errors import Notice
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.types import EMPTY, Type
from pyasp_gi.lint.symbols import Dependence, Symbols


def warnings(grammar: CDG) -> Iterator[Notice]:
    rules = list(map(_dependence, grammar.types))
    if grammar.start in grammar.heads and any(type_.head == EMPTY for type_ in grammar.types):
        rules.append(Dependence([grammar.start], [grammar.start], [EMPTY]))  # Lε needs no argument
    symbols = Symbols(grammar, rules)
    for name in symbols.undefined():
        if name == grammar.start:
            message = f"no type has the start type {name} as its head; name another with %start"
        else:
            message = f"no type has the head {name}, so nothing can fill this argument"
        yield Notice(message, grammar.place(name))
    yield from symbols.warnings(
        unreachable="no argument on the way from {start} takes a phrase with the head {name}",
        unproductive="no phrase has the head {name}: each type for it recurses without end",
    )
    for valency in grammar.valencies:
        if valency.dual not in grammar.valencies:
            message = f"no type has {valency.dual}, so nothing can pair with {valency}"
            yield Notice(message, grammar.place(valency))


def _dependence(type_: Type) -> Dependence:
    arguments = type_.left + type_.right
    return Dependence(
        [type_.head],
        [argument.names[0] for argument in arguments if argument.required],
        [name for argument in arguments for name in argument.names],
    )
