"""From a CFG to a CBFG and back, and on to a range concatenation grammar."""

from collections import defaultdict
from dataclasses import replace

from pyasp_gi.constructions.normal import Names, above, binary, trimmed
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, Features, LexicalRule
from pyasp_gi.grammar.cfg import CFG, Items, Rule, Word
from pyasp_gi.grammar.words import quote


def cfg_to_cbfg(grammar: CFG) -> CBFG:
    """The same language without the empty sentence. A rule gives all that unit rules would add."""
    normal = binary(grammar)
    closure = above(normal)
    pairs = (item for _, right in normal.rules if len(right) == 2 for item in right)
    names = Names()
    for name in dict.fromkeys([normal.start, *pairs]):
        names.of(name, str(name))
    gains: dict[Items, set[str]] = {}
    for left, right in normal.rules:
        if len(right) == 2 or isinstance(right[0], Word):
            gains.setdefault(right, set()).update(names[x] for x in closure[left] if x in names)
    rules = (
        LexicalRule(frozenset(features), right[0].text)
        if isinstance(right[0], Word)
        else BinaryRule(frozenset(features), *(frozenset([names[item]]) for item in right))
        for right, features in gains.items()
    )
    ordered = sorted(rules, key=lambda rule: isinstance(rule, LexicalRule))
    return CBFG(
        tuple(ordered), start=names[normal.start], tokens=grammar.tokens, column=grammar.column
    )


def cbfg_to_cfg(grammar: CBFG) -> tuple[CFG, bool]:
    """A nonterminal for each set that a rule needs, met by single rules; and whether that is exact.

    A set of several features can also be met by several rules together, which a CFG cannot follow.
    """
    grammar, names = with_own_alphabet(grammar), Names()
    giving = defaultdict(list)
    for rule in grammar.rules:
        for feature in rule.features:
            giving[feature].append(rule)
    rules, agenda = [], list[Features]()

    def name(features: Features) -> str:
        if features not in names:
            agenda.append(features)
        return names.of(features, "_and_".join(sorted(features)))

    start = name(frozenset([grammar.start]))
    for needed in agenda:
        for rule in giving[min(needed)]:
            if needed <= rule.features:
                right = (
                    (Word(rule.word),)
                    if isinstance(rule, LexicalRule)
                    else (name(rule.left), name(rule.right))
                )
                rules.append(Rule(names[needed], right))
    found = CFG(tuple(rules), start=start, tokens=grammar.tokens, column=grammar.column)
    return trimmed(found), all(len(needed) == 1 for needed in agenda)


def with_own_alphabet(grammar: CBFG) -> CBFG:
    """With a feature in place of `{}`, which would match another grammar's words too."""
    if all(rule.left and rule.right for rule in grammar.binary_rules):
        return grammar
    anything = frozenset([Names(grammar.features).of("", "Any")])
    rules = (
        rule._replace(features=rule.features | anything)
        if isinstance(rule, LexicalRule)
        else BinaryRule(rule.features, rule.left or anything, rule.right or anything)
        for rule in grammar.rules
    )
    return replace(grammar, rules=(*rules, BinaryRule(anything, anything, anything)))


def to_rcg(grammar: CBFG) -> str:
    """A range concatenation grammar, as text: a clause for each feature that a rule gives."""
    grammar, names = with_own_alphabet(grammar), Names()
    lines = [f"%start {names.of(grammar.start, grammar.start)}"]
    for rule in grammar.rules:
        if isinstance(rule, LexicalRule):
            rest = f"({quote(rule.word)}) -> ε"
        else:
            sides = (rule.left, "X"), (rule.right, "Y")
            rest = "(X Y) -> " + " ".join(
                f"{names.of(f, f)}({v})" for own, v in sides for f in sorted(own)
            )
        lines += [names.of(feature, feature) + rest for feature in sorted(rule.features)]
    return "\n".join(lines) + "\n"
