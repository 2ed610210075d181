"""Rules that Lark's loader would take too long to write out, found before it starts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, cast

from lark import Tree
from lark.grammar import NonTerminal
from lark.load_grammar import REPEAT_BREAK_THRESHOLD

from pyasp_gi.grammar.graphs import components, reachable
from pyasp_gi.limits import MAX_EXPANSIONS

RuleDefinition = tuple[str, Sequence[str], Tree[Any], Any]  # a name, its parameters and its body
Parameter = tuple[str, str]  # a template, and the name of one of its parameters


def outsize(rules: Sequence[RuleDefinition]) -> Iterator[tuple[str, str]]:
    """The name of each such rule, with the reason."""
    bodies = {name: body for name, _, body, _ in rules}
    plain = (name for name, parameters, _, _ in rules if not parameters)
    used = reachable(plain, lambda name: _names(bodies[name]) & bodies.keys())
    rules = [rule for rule in rules if rule[0] in used]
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
    values = (value for _, _, body, _ in rules for value in body.find_data("value"))
    handed = {x.name for value in values for x in value.children if isinstance(x, NonTerminal)}
    for name, own, body, _ in rules:
        for usage in body.find_data("template_usage"):
            head, *arguments = cast(list[Any], usage.children)
            # A parameter may stand for any template that is handed on.
            for callee in handed if head.name in own else [head.name]:
                for target, argument in zip(parameters.get(callee, ()), arguments, strict=False):
                    wrapped = any(argument.find_data("template_usage"))
                    for source in _names(argument).intersection(own):
                        yield (name, source), (callee, target), wrapped


def _names(tree: Tree[Any]) -> set[str]:
    leaves = (child for subtree in tree.iter_subtrees() for child in subtree.children)
    return {leaf.name for leaf in leaves if isinstance(leaf, NonTerminal)}
