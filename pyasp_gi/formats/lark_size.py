"""Rules that Lark's loader would take too long to write out, found before it starts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, cast

from lark import Tree
from lark.grammar import NonTerminal
from lark.load_grammar import REPEAT_BREAK_THRESHOLD

from pyasp_gi.grammar.graphs import components
from pyasp_gi.limits import MAX_EXPANSIONS

RuleDefinition = tuple[str, Sequence[str], Tree[Any], Any]  # a name, its parameters and its body
Parameter = tuple[str, str]  # a template, and the name of one of its parameters


def outsize(rules: Sequence[RuleDefinition]) -> Iterator[tuple[str, str]]:
    """The name of each such rule, with the reason."""
    for name, _, body, _ in rules:
        if _most_expansions(body) > MAX_EXPANSIONS:
            reason = f"Lark makes more than {MAX_EXPANSIONS:,} rules of the options in this one"
            yield name, f"{reason}; give some of them a rule of their own"
    passes = list(_passes(rules))
    successors: defaultdict[Parameter, list[Parameter]] = defaultdict(list)
    for source, target, _ in passes:
        successors[source].append(target)
    group = {node: i for i, nodes in enumerate(components(successors)) for node in nodes}
    for source, target, wrapped in passes:
        if wrapped and group[source] == group[target]:
            yield source[0], "this template nests itself without end"


def _most_expansions(body: Tree[Any]) -> int:
    """Of any part, as a loop becomes a rule of its own."""
    counts: dict[int, int] = {}
    for tree in body.iter_subtrees():
        parts = [counts[id(child)] for child in tree.children if isinstance(child, Tree)]
        count = sum(parts) if tree.data == "expansions" else prod(parts)
        if tree.data == "expr":
            count = _repeated(count, *tree.children[1:])
        counts[id(tree)] = min(count + (tree.data == "maybe"), MAX_EXPANSIONS + 1)
    return max(counts.values())


def _repeated(count: int, operator: Any, *bounds: Any) -> int:
    if operator != "~":
        return {"?": count + 1, "*": 2, "+": 1}[operator]
    least, most = int(bounds[0]), int(bounds[-1])
    return sum(count**n for n in range(least, most + 1)) if most < REPEAT_BREAK_THRESHOLD else 1


def _passes(rules: Sequence[RuleDefinition]) -> Iterator[tuple[Parameter, Parameter, bool]]:
    """Where a template hands its parameter to another, and whether it wraps it first."""
    parameters = {name: own for name, own, _, _ in rules}
    for name, own, body, _ in rules:
        for usage in body.find_data("template_usage"):
            callee, *arguments = cast(list[Any], usage.children)
            for target, argument in zip(parameters.get(callee.name, ()), arguments, strict=False):
                wrapped = any(argument.find_data("template_usage"))
                for symbol in argument.scan_values(lambda value: isinstance(value, NonTerminal)):
                    if symbol.name in own:
                        yield (name, symbol.name), (callee.name, target), wrapped
