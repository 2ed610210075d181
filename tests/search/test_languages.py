"""Each question, on each pair of formalisms, against exhaustive search with the references."""

import csv
import re
from dataclasses import replace
from functools import cache, partial

import pytest

import pyasp_gi as gi
from tests import languages, random_grammars, reference
from tests.languages import LENGTH
from tests.random_grammars import FORMALISMS


@cache
def language(grammar):
    """Rewriting four types takes too long, so there the engine, tested on its own, stands in."""
    if grammar.formalism == "cdg":
        return languages.language(grammar)
    return {s for s in random_grammars.strings(LENGTH) if reference.accepts(grammar, s)}


def assert_finds(finding, counterexamples, grammars):
    case = [gi.dumps(grammar) for grammar in grammars]
    shortest = min(map(len, counterexamples), default=LENGTH + 1)
    assert (finding.holds, finding.checked_length) == (not counterexamples, shortest - 1), case
    if counterexamples:
        assert finding.witness in counterexamples, case
        assert len(finding.witness) == shortest, case
        owners = [i for i, grammar in enumerate(grammars) if finding.witness in language(grammar)]
        assert list(finding.accepted_by) == owners
        assert len(finding.analyses) == len(owners)


lively = partial(languages.lively, count=7, fewest=3, language=language)


@pytest.mark.parametrize("first", FORMALISMS)
def test_pairs_of_grammars(first):
    for second in FORMALISMS:
        for a, b in zip(lively(first), lively(second)[::-1], strict=True):
            one, two = language(a), language(b)
            assert_finds(gi.verify.equivalent(a, b, LENGTH), one ^ two, [a, b])
            assert_finds(gi.verify.disjoint(a, b, LENGTH), one & two, [a, b])
            included = gi.verify.included(a, b, LENGTH, ignore_empty=True)
            assert_finds(included, one - two - {()}, [a, b])


@pytest.mark.parametrize("formalism", FORMALISMS)
def test_a_grammar_and_itself_less_one_rule(formalism):
    """These differ late or never, so the lemma on shorter spans is at work."""
    field = "entries" if formalism == "cdg" else "rules"
    for grammar in lively(formalism):
        parts = getattr(grammar, field)
        for at in range(0, len(parts), 2):
            less = replace(grammar, **{field: parts[:at] + parts[at + 1 :]})
            found = gi.verify.equivalent(less, grammar, LENGTH)
            assert_finds(found, language(grammar) - language(less), [less, grammar])


@pytest.mark.parametrize("formalism", FORMALISMS)
def test_emptiness_and_generation(formalism):
    for seed in range(20):
        grammar = getattr(random_grammars, formalism)(seed)
        expected = language(grammar)
        assert_finds(gi.verify.empty(grammar, LENGTH), expected, [grammar])
        listed = list(gi.generate(grammar, LENGTH))
        assert sorted(listed) == sorted(expected)
        assert listed == sorted(listed, key=len)
        assert set(gi.fill(grammar, "_a_")) == {
            s for s in expected if s[1:2] == ("a",) and len(s) == 3
        }
        sample = list(gi.sample(grammar, 3, LENGTH, seed=seed))
        assert set(sample) <= expected
        assert len(sample) == 3 * bool(expected)


@pytest.mark.parametrize("name", gi.examples())
def test_an_example_equals_itself_and_a_renamed_copy(name):
    grammar = gi.load(f"example:{name}")
    text = re.sub(rf"\b{grammar.start}\b", "Renamed", gi.dumps(grammar))
    assert gi.verify.equivalent(grammar, grammar, 100).all_lengths
    assert gi.verify.equivalent(grammar, gi.loads(text, grammar.formalism), 7).checked_length == 7


def test_a_cdg_with_many_valency_names_can_be_negated():
    def grammar(names):
        rules = "".join(f"a -> []^{{↙{d}}}\nb -> []^{{↖{d}}}\n" for d in names)
        return gi.loads("%tokens chars\ns -> [S]\n" + rules, "cdg")

    assert gi.verify.equivalent(grammar("d"), grammar("defghijklmnopq"), 5)


def test_ranges_are_compared_character_by_character():
    whole, holed = (gi.loads(t, "cfg") for t in ("S -> 'a'..'z'", "S -> 'a'..'p' | 'r'..'z'"))
    assert gi.verify.equivalent(whole, holed).witness == ("q",)
    assert len(list(gi.generate(holed))) == 25


def test_words_with_one_role_are_all_listed():
    grammar = gi.loads("S -> 'a' 'c' | 'b' 'c' | 'a' 'd' | ('x' | 'y') 'x'?", "cfg")
    assert {"".join(s) for s in gi.generate(grammar)} == {"ac", "bc", "ad", "x", "y", "xx", "yx"}


def test_a_vacuous_answer_says_so():
    long, none = gi.loads("S -> " + "'a' " * 20, "cfg"), gi.loads("S -> S 'a'", "cfg")
    assert gi.verify.included(long, none).vacuous
    assert not gi.verify.disjoint(*(gi.loads(f"S -> '{w}'", "cfg") for w in "ab")).vacuous
    assert gi.verify.included(gi.loads("S ->", "cfg"), none, ignore_empty=True).vacuous
    assert gi.verify.empty(none).all_lengths
    assert not gi.verify.empty(long).all_lengths


def test_running_out_of_time_keeps_what_was_cleared():
    a, b = (gi.loads(f"S -> {rule} | 'a' | 'b'", "cfg") for rule in ("S S", "S S S | S S"))
    cleared = []
    found = gi.verify.equivalent(a, b, 1000, timeout=0.5, progress=cleared.append)
    assert found.holds is None
    assert cleared == list(range(found.checked_length + 1))
    with pytest.raises(gi.Undecided):
        bool(found)


def test_the_course_exercises(data):
    folder = data / "equivalence"
    with (folder / "expected.tsv").open() as table:
        for name, expected in list(csv.reader(table, delimiter="\t"))[1:]:
            answer = folder / f"{name}.cfg"
            found = gi.verify.equivalent(gi.load(answer.with_stem("reference")), gi.load(answer), 7)
            assert ("none" if found else str(len(found.witness))) == expected, name


def test_a_small_language_is_sampled_whole_and_then_repeated():
    sample = list(gi.sample(gi.load("example:permutations.cbfg"), 20, 100, timeout=30))
    assert (len(sample), len(set(sample[:6]))) == (20, 6)


def test_near_misses_are_all_the_rejected_neighbours():
    grammar = gi.loads("%tokens chars\nS -> 'a' 'b'?", "cfg")
    expected = {"", "b", "aa", "ba"}
    assert sorted(map("".join, gi.near_misses(grammar, ["a"]))) == sorted(expected)
    assert {"".join(s) for s in gi.near_misses(grammar, ["a"] * 50, seed=1)} == expected


@pytest.mark.parametrize("name", ["arithmetic.cfg", "anbncn.cdg", "anbncnd.cbfg", "mix.cdg"])
def test_samples_are_accepted_varied_and_the_same_for_a_seed(name):
    grammar = gi.load(f"example:{name}")
    first, again = (list(gi.sample(grammar, 8, 30, min_length=12, seed=1)) for _ in range(2))
    assert first == again
    assert all(gi.check(grammar, first))
    assert len({len(tokens) for tokens in first}) > 2
    assert all(12 <= len(tokens) <= 30 for tokens in first)
