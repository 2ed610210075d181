"""Each construction on random grammars, against exhaustive search."""

import re
from collections import Counter
from functools import cache
from itertools import compress, permutations, product

import pytest

import pyasp_gi as gi
from tests.languages import language, lively
from tests.random_grammars import FORMALISMS, strings


@cache
def small_cdgs():
    return [g for g in lively("cdg", 20) if len(gi.Automaton.of(g).transitions) < 70]


def test_the_random_cdgs_have_potentials_and_empty_heads():
    assert any(grammar.valencies for grammar in small_cdgs())
    assert any(not type_.head for grammar in small_cdgs() for type_ in grammar.types)


@pytest.mark.parametrize(("source", "target"), list(permutations(FORMALISMS, 2)))
def test_conversions(source, target):
    for grammar in lively(source):
        if source == "cdg" and grammar.valencies:
            with pytest.raises(gi.GrammarError, match="potentials"):
                gi.convert(grammar, target)
            continue
        made, changes = gi.convert(grammar, target)
        said = " ".join(changes)
        assert ("empty" in said) == (() in language(grammar))
        if "subset" in said:
            assert language(made) <= language(grammar)
        else:
            assert language(made) == language(grammar) - {()}, gi.dumps(grammar)
            assert gi.verify.equivalent(grammar, made, 5, ignore_empty=True)


def test_the_clauses_of_an_rcg_derive_the_same():
    for grammar in lively("cbfg"):
        start, *lines = gi.to_rcg(grammar).splitlines()
        clauses = [re.findall(r"(\w+)\((.*?)\)", line) for line in lines]

        @cache
        def holds(name, text, clauses=clauses):
            cuts = [{"X": text[:i], "Y": text[i:]} for i in range(1, len(text))]
            return any(
                any(all(holds(f, cut[v]) for f, v in body) for cut in cuts)
                if body
                else argument == f"'{text}'"
                for (head, argument), *body in clauses
                if head == name
            )

        assert {s for s in strings(4) if holds(start.split()[1], "".join(s))} == language(grammar)


@pytest.mark.parametrize("formalism", FORMALISMS)
def test_union_concatenation_and_iteration(formalism):
    grammars = small_cdgs() if formalism == "cdg" else lively(formalism)
    for a, b in zip(grammars, grammars[::-1], strict=True):
        b = gi.loads(re.sub(r"'b'|\bb(?= ->)", "'c'", gi.dumps(b)), formalism)
        one, two = language(a, "abc"), language(b, "abc")
        assert language(gi.combine.union(a, b), "abc") == one | two
        joined = {u + v for u, v in product(one, two) if len(u + v) <= 4}
        assert language(gi.combine.concatenation(a, b), "abc") == joined
        if formalism == "cdg" and a.valencies:
            with pytest.raises(gi.GrammarError, match="open problem"):
                gi.combine.iteration(a)
            continue
        many = one
        for _ in range(3):
            many = many | {u + v for u, v in product(many, one) if len(u + v) <= 4}
        assert language(gi.combine.iteration(a), "abc") == many


@pytest.mark.parametrize("formalism", ["cfg", "cdg"])
def test_intersection_with_a_regular_language_and_homomorphisms(formalism):
    regular = gi.loads("S -> ('a'..'b' 'a'?)? T | 'b'+ 'a'\nT -> 'a' 'b' T | 'a'*", "cfg")
    forward, back = {"a": ("b", "a"), "b": ("b",)}, {"a": ("a", "b"), "b": ("a",), "c": ()}

    def image(tokens, mapping):
        return sum(map(mapping.get, tokens), ())

    for grammar in lively(formalism) if formalism == "cfg" else small_cdgs():
        assert language(gi.combine.intersection(regular, grammar)) == language(grammar) & language(
            regular
        )
        images = {image(tokens, forward) for tokens in language(grammar)}
        assert language(gi.combine.homomorphism(grammar, forward)) == {
            s for s in images if len(s) <= 4
        }
        sources = strings(4, "abc")
        expected = set(compress(sources, gi.check(grammar, [image(s, back) for s in sources])))
        assert language(gi.combine.inverse_homomorphism(grammar, back), "abc") == expected


def test_a_homomorphism_of_a_cfg_keeps_its_rules_and_may_erase():
    grammar = gi.loads("S -> 'a'* T ('a' | 'b')\nT -> 'b' T 'a' | 'c'", "cfg")
    made = gi.combine.homomorphism(grammar, {"a": (), "b": ("a", "b")})
    assert set(made.nonterminals) == {"S", "T"}
    assert set(map("".join, language(made, "abc"))) == {"c", "cab", "abc"}


def test_a_choice_of_words_does_not_multiply_an_intersection():
    letter = "(" + "|".join(map(repr, "abcdefgh")) + ")"
    anything, even = (gi.loads(f"S -> {x}", "cfg") for x in (f"S S | {letter}", f"({letter * 2})*"))
    assert len(gi.combine.intersection(anything, even).nonterminals) <= 6


def test_intersection_with_a_marker():
    for a, b in zip(
        lively("cfg") + lively("cbfg"), lively("cbfg") + lively("cfg")[::-1], strict=True
    ):
        for other in b, lively("cfg")[0]:
            expected = {(*s, "$") for s in language(a) & language(other) if len(s) < 4}
            assert language(gi.combine.intersection(a, other, "$"), "ab$") == expected


def test_a_union_still_reads_the_text_of_a_grammar_of_characters():
    assert gi.accepts(
        gi.combine.union(gi.load("example:anbn.cfg"), gi.loads("S -> 'c'", "cfg")), "ab"
    )


def test_anbncn_from_two_cfgs():
    texts = "S -> X 'c'+\nX -> 'a' X? 'b'", "S -> 'a'+ X\nX -> 'b' X? 'c'"
    both = gi.combine.intersection(*(gi.loads(text, "cfg") for text in texts), marker="$")
    marked = gi.combine.concatenation(gi.load("example:anbncn.cdg"), gi.loads("$ -> [S]", "cdg"))
    found = gi.verify.equivalent(both, marked, 18)
    assert (found.holds, found.checked_length, found.vacuous) == (True, 18, False)


def test_the_automaton_accepts_the_language_and_its_runs_are_runs():
    def follow(stack, counters, move):
        counters = Counter(counters)
        for name, change in move.changes:
            counters[name] += change
            if counters[name] < 0:
                return None
        return (move.push + stack[1:], +counters) if stack[:1] == (move.pop,) else None

    def accepts(machine, stack, counters, tokens):
        if not tokens or len(stack) > len(tokens):
            return not stack and not counters
        moves = (follow(stack, counters, m) for m in machine if m.word == tokens[0])
        return any(accepts(machine, *after, tokens[1:]) for after in moves if after)

    for grammar in lively("cdg"):
        machine = gi.Automaton.of(grammar)
        moves = machine.transitions
        found = {s for s in strings(3) if accepts(moves, (machine.start,), {}, s)}
        assert found == {s for s in language(grammar) if len(s) <= 3}
        state = (machine.start,), {}
        for move, *expected in machine.run(max(language(grammar))):
            assert move in moves
            assert (state := follow(*state, move)) == tuple(expected)
        assert state == ((), {})


@pytest.mark.parametrize("letters", ["a", "ab", "abcd"])
def test_permutations(letters):
    grammar = gi.families.permutations(letters)
    assert set(gi.generate(grammar, 5)) == set(permutations(letters))
    assert len(grammar.rules) <= 5 * len(letters)


@pytest.mark.parametrize(("n", "pattern"), [(0, "c"), (1, "cb*a*"), (None, "c[ab]*")])
def test_the_limit_point(n, pattern):
    expected = {s for s in strings(4, "abc") if re.fullmatch(pattern, "".join(s))}
    assert language(gi.families.limit_point(n), "abc") == expected


def test_chomsky_normal_form(tmp_path):
    for grammar in lively("cfg"):
        gi.export(grammar, tmp_path / "g.cfg", "chomsky")
        normal = gi.load(tmp_path / "g.cfg")
        assert language(normal) == language(grammar)
        for left, right in normal.rules:
            assert [isinstance(item, str) for item in right] in ([True, True], [False], [])
            assert right or (left == normal.start and all(left not in r for _, r in normal.rules))


def test_a_cbfg_comes_back_as_a_cfg_that_one_can_read():
    text = "%tokens chars\nS -> '(' S ')' | '0'..'9'\n%accept '(1)'"
    back = gi.convert(gi.convert(gi.loads(text, "cfg"), "cbfg").grammar, "cfg").grammar
    assert set(back.rules) == set(gi.loads(text, "cfg").rules)
    assert [test.sentence for test in back.tests] == ["(1)"]


@pytest.mark.parametrize("directive", ["%backoff upos", "%column upos"])
def test_a_directive_that_cannot_be_kept_is_not_dropped(directive):
    with pytest.raises(gi.GrammarError, match=directive.split()[0]):
        gi.combine.union(gi.loads(f"{directive}\na -> [S]", "cdg"), gi.loads("a -> [S]", "cdg"))


def test_a_mapping_may_quote_its_words_and_an_input_is_never_replaced(cli, tmp_path):
    files = {"g.cfg": "S -> '(' S ')' | 'x'", "m.map": "'(' -> begin\n')' -> end"}
    cli("combine", "homomorphism", "g.cfg", "m.map", "-o", "h.cfg", files=files)
    assert gi.accepts(gi.load(tmp_path / "h.cfg"), "begin x end")
    cli("convert", "g.cfg", "-o", "g.cbfg")
    for command in (
        "convert g.cfg -o ./g.cfg",
        "combine homomorphism h.cfg g.cfg -o g.cfg",
        "learn substitutable g.cfg -o g.cfg",
        "learn cbfg m.map --oracle-grammar g.cbfg -o g.cbfg",
    ):
        assert "would replace the input" in cli(*command.split()).stderr
    assert (tmp_path / "g.cfg").read_text() == files["g.cfg"]
