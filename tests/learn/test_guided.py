import json
from itertools import islice
from random import Random

import pytest

import pyasp_gi as gi

TARGETS = {
    "anbn": "S -> 'a' S? 'b'",
    "dyck": "S -> S S | 'a' S? 'b'",
    "dyck2": "S -> S S | '(' S? ')' | '[' S? ']'",
    "palindromes": "S -> 'a' S 'a' | 'b' S 'b' | 'c'",
}
FILTERS = """S -> 'a'..'z'+ ('=' | '<' | '>') ('0'..'9'+ | '"' 'a'..'z'* '"')
S -> S ' AND ' S | S ' OR ' S | 'NOT ' S | '(' S ')'"""
TYPES = "S -> 'A'..'Z' 'a'..'z'* ('<' S (', ' S)* '>')? | S '[]' | S '?' | S ' | ' S | '(' S ')'"
SUMS = "S -> 'a'..'z'+ | '0'..'9'+ ('.' '0'..'9'+)? | S ('+' | '-' | '*') S | '-' S | '(' S ')'"


def automaton(seed):
    random = Random(seed)
    size = random.randint(3, 6)
    return "\n".join(
        f"Q{state} -> 'a' Q{random.randrange(size)} | 'b' Q{(state + 1) % size}"
        + " | ε" * (state == size - 1 or random.random() < 0.3)
        for state in range(size)
    )


def target_and_samples(text):
    target = gi.loads("%tokens chars\n" + text, "cfg")
    return target, list(islice(gi.generate(target, 6, min_length=1), 5))


@pytest.mark.parametrize("text", [*TARGETS.values(), *map(automaton, range(3))])
def test_it_reaches_the_target(text):
    target, samples = target_and_samples(text)
    assert gi.verify.equivalent(
        gi.learn.cbfg(samples, target).grammar, target, 12, ignore_empty=True
    )


def test_it_needs_no_grammar_to_find_counterexamples_and_a_seed_repeats():
    target, _ = target_and_samples(TARGETS["dyck"])

    def balanced(text):
        while "ab" in text:
            text = text.replace("ab", "")
        return not text

    first, again = (gi.learn.cbfg(["aababb"], balanced, chars=True).grammar for _ in range(2))
    assert first == again
    assert {feature for feature, _ in first.contexts} == first.features
    assert gi.verify.equivalent(first, target, 12)


def test_it_finds_keywords_and_letters_that_the_samples_lack():
    target, _ = target_and_samples("S -> 'let ' ('a'..'f')+ '=' '1'..'9' | 'do {' S '}'")
    grammar = gi.learn.cbfg(["let ab=3", "do {let c=7}"], target).grammar
    assert gi.verify.equivalent(grammar, target, 20)


@pytest.mark.parametrize(
    ("text", "samples"),
    [
        (FILTERS, ["age>30", 'name="bob" AND age<5', "NOT (a=1 OR b=22)"]),
        (FILTERS, ['(x<1 AND NOT y="") OR zip>"ab"', "n=100"]),
        (TYPES, ["Int", "Map<Str, List<Int>>", "(Foo | Bar?)[]"]),
        (SUMS, ["1+x", "-(2.5*pi)", "a-30"]),
    ],
    ids=["filters", "prefix", "types", "sums"],
)
def test_it_frees_constructs_that_few_samples_show_only_together(text, samples):
    target, _ = target_and_samples(text)
    # Not the grammar itself, which would supply counterexamples.
    learned = gi.learn.cbfg(samples, lambda s: gi.accepts(target, s), chars=True)
    assert all(gi.check(learned.grammar, gi.sample(target, 100, 30)))
    assert all(gi.check(target, gi.sample(learned.grammar, 100, 30)))


def test_words_as_tokens():
    target = gi.load("example:english.cfg")
    learned = gi.learn.cbfg(list(gi.sample(target, 25, 7)), target, max_length=8)
    assert learned.difference.holds


def test_lisp(data):
    folder = data / "learning" / "lisp"
    target, _ = target_and_samples(
        "S -> 'a'..'z' ('a'..'z' | '0'..'9')* | '(' S ' . ' S ')' | '(' S (' ' S)* ')'"
    )
    learned = gi.learn.cbfg(folder / "samples.jsonl", lambda s: gi.accepts(target, s), chars=True)
    tests = list(map(json.loads, (folder / "test.jsonl").read_text().splitlines()))[:200]
    assert all(gi.check(learned.grammar, tests))
    assert all(gi.check(target, gi.sample(learned.grammar, 200, 40)))
    assert learned.queries < 2_200
