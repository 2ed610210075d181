"""The questions about analyses: ambiguity, queries and use."""

import csv
import json
import math
from dataclasses import replace
from itertools import islice, product

import pytest

import pyasp_gi as gi
from pyasp_gi.grammar.cfg import Rule, Word
from tests import random_grammars
from tests.reference import cdg, cfg

STRINGS = random_grammars.strings(3)


def count(grammar, tokens):
    if grammar.formalism == "cfg":
        return cfg.Parser(grammar, tokens).count()
    return len(cdg.structures(grammar, tokens))


@pytest.mark.parametrize("make", [random_grammars.cfg, random_grammars.cdg])
def test_ambiguity_agrees_with_exhaustive_search(make):
    outcomes = set()
    for grammar in map(make, range(40)):
        lengths = (len(s) for s in STRINGS if count(grammar, s) > 1)
        shortest = next(lengths, 4)
        exact = gi.verify.unambiguous(grammar, 3, shortest=True)
        assert (exact.holds, exact.checked_length) == (shortest == 4, shortest - 1), gi.dumps(
            grammar
        )
        quick = gi.verify.unambiguous(grammar, 3)
        assert quick.checked_length < shortest
        assert shortest == 4 or not quick
        for found in (exact, quick):
            assert found.holds or gi.count(grammar, found.witness) > 1
        assert exact.holds or len(exact.witness) == shortest
        outcomes.add(shortest)
    assert outcomes >= {2, 4}


@pytest.mark.parametrize("part", [0, 1])
def test_the_ambiguity_collection(data, part):
    with (data / "ambiguity" / "expected.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))[part::2]
    for row in rows:
        grammar = gi.load(data / "ambiguity" / f"{row['grammar']}.y")
        if row["shortest_sentence"] != "-":
            found = gi.verify.unambiguous(grammar, 21, shortest=True)
            assert len(found.witness) == int(row["shortest_sentence"]), row
        elif row["cfganalyzer_phrase_found"] != "-" or row["grammar"] == "grammar126":
            assert len(gi.verify.unambiguous(grammar, 28).analyses) == 2, row
        else:
            assert gi.verify.unambiguous(grammar, 12 if row["grammar"] < "grammar100" else 5), row


def nodes(tree, first=1):
    """The (label, from, to) of a nested list, and its length."""
    if isinstance(tree, str):
        return set(), 1
    found, size = set(), 0
    for child in tree[1:]:
        below, width = nodes(child, first + size)
        found, size = found | below, size + width
    return found | {(tree[0], first, first + size - 1)}, size


def exactly(predicate, atoms, tokens):
    """Rules that are violated by the analysis of these tokens with just these atoms."""
    variables = "A, B, C, D" if predicate == "arc" else "A, B, C"
    rules = [f"wanted({json.dumps(atom)[1:-1]})." for atom in atoms]
    rules += [f"other :- {predicate}({variables}), not wanted({variables})."]
    rules += [f"other :- wanted({variables}), not {predicate}({variables})."]
    body = [f'token({i}, "{word}")' for i, word in enumerate(tokens, 1)]
    return "\n".join(
        [*rules, f"violation :- {', '.join([f'length({len(tokens)})', *body])}, not other."]
    )


def test_a_query_sees_just_the_nodes_of_each_tree():
    met = 0
    for grammar in map(random_grammars.cfg, range(160)):
        parser = cfg.Parser(grammar, tokens := ("a", "b"))
        if not parser.count():
            continue
        finite = parser.count() < 500
        listed = (json.loads(tree.to_json()) for tree in islice(gi.parse(grammar, tokens), 6))
        real = {frozenset(nodes(tree)[0]) for tree in (parser.trees() if finite else listed)}
        some = sorted(real, key=sorted)[:3]
        mixed = [a | b for a in some for b in some if finite and a != b][:2]
        for atoms in some + mixed:
            found = gi.verify.query(grammar, exactly("node", atoms, tokens), 2)
            assert found.holds == (atoms not in real), (gi.dumps(grammar), atoms)
            if not found and parser.count() < math.inf:
                assert nodes(json.loads(found.analyses[0].to_json()))[0] == atoms
            met += 1
    assert met > 30


@pytest.mark.parametrize(
    ("text", "names", "possible"),
    [
        ("S -> A A\nA -> E\nE -> B | C\nB ->\nC ->", "BC", True),
        ("S -> A\nA -> B | C\nB ->\nC ->", "BC", False),
        ("S -> B | C | 'a'\nB -> S\nC -> S", "BC", True),
        ("S -> A | B\nA -> S | C\nB -> 'a'\nC -> 'a'", "AB", True),
        ("S -> A | B\nA -> S | C\nB -> 'a'\nC -> 'a'", "BC", False),
    ],
)
def test_an_empty_or_cyclic_phrase_may_stand_in_a_tree_twice(text, names, possible):
    body = ", ".join(f'node("{name}", _, _)' for name in names)
    found = gi.verify.query(gi.loads(text, "cfg"), f"violation :- {body}.", 1)
    assert found.holds != possible
    assert not possible or {node.label for node in found.analyses[0].nodes} >= set(names)


def test_a_query_sees_just_the_arcs_of_each_structure():
    met, tokens = 0, ("a", "b", "a")
    for grammar in map(random_grammars.cdg, range(60)):
        real = {arcs for _, arcs in cdg.structures(grammar, tokens)}
        some = sorted(real, key=sorted)[:2]
        for arcs in some + [a | b for a in some for b in some if a != b][:1]:
            found = gi.verify.query(grammar, exactly("arc", arcs, tokens), 3)
            assert found.holds == (arcs not in real), (gi.dumps(grammar), arcs)
            assert found or set(found.analyses[0].arcs) == arcs
            met += 1
    assert met > 20


def test_a_query_on_features():
    grammar = gi.load("example:anbncnd.cbfg")
    assert gi.verify.query(grammar, 'violation :- feature("AB", 2, _).').witness == tuple("aabbccd")


@pytest.mark.parametrize(
    ("example", "name", "labels", "witness"),
    [
        ("more-than", "tree", [], None),
        ("more-than", "projective", [], "the cat catches more birds than birds"),
        ("mix", "tree", [], None),
        ("anbncn", "tree", [], "a b c"),
        ("john-ran", "at-most-one", ["pr"], None),
        ("john-ran", "at-most-one", [], "John ran fast fast"),
    ],
)
def test_ready_made_queries(example, name, labels, witness):
    found = gi.verify.query(
        gi.load(f"example:{example}.cdg"), gi.verify.ready_made(name, *labels), 7
    )
    assert found.witness == (witness and tuple(witness.split()))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("a.\nviolation :- a b.", "<query>:2:16: syntax error"),
        ('% é\nviolation :- token(_, "é"), X < 1.', "<query>:2:29: 'X' is unsafe"),
        ("violation :- é.", "<query>:1:14: this character"),
        ("violation :- a\n", "<query>:1:15: the last rule is unfinished"),
        ('#include "other.lp".', "#include is not allowed"),
        ("#script (python)\nprint(1)\n#end.", "#script is not allowed"),
        ('a("\\q #include <incmode>. ").', "#include is not allowed"),
        pytest.param("violation :- 1 = " + "1+" * 3000 + "1.", "nested too deeply", id="deep"),
        ("%* never closed", "no closing *%"),
        ("violation :- X = @f(1).", "calls no @functions"),
        ("#program step(t). violation.", "no #program"),
        ("violaton :- length(3). % violation.", "no rule derives violation"),
        ("violation :- arc(_, _, _).", "nothing derives arc/3"),
        ('violation :- node("S", _, _).', "nothing derives node/3"),
        ("violation :- arc(_, _, obj, _).", 'a label stands in quotes: "obj"'),
        ("violation :- token(_, 'John').", "stands in double quotes"),
    ],
)
def test_errors_in_a_query(rules, message):
    with pytest.raises(gi.Error) as caught:
        gi.verify.query(gi.load("example:john-ran.cdg"), rules)
    assert message in str(caught.value)


def test_a_query_warns_of_what_can_never_match():
    rules = 'violation :- arc(_, _, "obj", _).\nviolation :- token(_, "pr").\nviolation :- typo.'
    found = gi.verify.query(gi.load("example:john-ran.cdg"), rules, 3)
    assert sorted(warning.place.line for warning in found.warnings) == [1, 2, 3]


def test_a_label_may_lack_its_quotes_but_a_slip_is_not_silent():
    grammar = gi.load("example:john-ran.cdg")
    assert gi.verify.query(grammar, "violation :- arc(_, _, L, _), L = pr.").checked_length == 1
    assert gi.verify.query(grammar, "violation :- arc(_, _, _, K), K = projectiv.", 2).warnings
    assert gi.verify.query(grammar, "violation :- token(2, John).").warnings
    assert gi.verify.query(grammar, "a :- not a. violation.", 3).vacuous


def test_the_rules_of_a_query_cannot_reach_the_engine():
    rules = """#const left = 3. #show type/4. %* #include "x". *%
        accepted(0). violated. type(0, 1, 2, 3). token(1, 1, 1). user_length(7).
        violation :- length(left), arc(_, _, _, projective), arc(_, _, _, "projective")."""
    assert gi.verify.query(gi.load("example:john-ran.cdg"), rules).checked_length == 2


def test_a_rule_of_a_cfg_is_used_just_if_a_mark_in_it_can_show():
    for grammar in map(random_grammars.cfg, range(25)):
        unused = gi.verify.used(grammar).unused
        for rule in grammar.rules:
            marked = replace(
                grammar, rules=(*grammar.rules, Rule(rule.left, (*rule.right, Word("!"))))
            )
            plain = gi.loads("S -> 'a'..'b'*", "cfg")
            assert bool(gi.verify.included(marked, plain, 12)) == (str(rule) in unused)


def test_a_type_is_used_just_if_some_structure_has_it():
    for grammar in map(random_grammars.cdg, range(12)):
        used = {
            type_
            for length in range(1, 4)
            for types in product(grammar.types, repeat=length)
            if cdg.structures_of_types(types, "S")
            for type_ in types
        }
        expected = [f"{word} -> {type_}" for word, type_, _ in grammar.entries if type_ not in used]
        assert list(gi.verify.used(grammar, 3).unused) == expected


def test_the_unused_rules_of_a_cbfg():
    text = "S -> A {} | {A, B} A\nA -> 'a'\nB -> 'b'\nC -> A A"
    unused = gi.verify.used(gi.loads(text, "cbfg"), 4).unused
    assert unused == ("{S} -> {A, B} {A}", "{C} -> {A} {A}")
