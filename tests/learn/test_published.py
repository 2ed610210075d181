from itertools import product
from random import Random

import pytest

import pyasp_gi as gi
from pyasp_gi.grammar.contexts import contexts_in, substrings, wrap
from pyasp_gi.learn.congruence import congruence
from pyasp_gi.learn.published import iil, one_shot
from tests import random_grammars


def cfg(rules):
    return gi.loads(f"%tokens chars\n{rules}", "cfg")


ANBN = cfg("S -> 'a' S? 'b'")


class Teacher:
    tokens = "chars"

    def __init__(self, target):
        self.target, self.answers, self.announced = target, {}, None

    def announce(self, queries):
        assert not self.answers
        self.announced = queries

    def ask(self, sentences):
        sentences = list(sentences)
        new = [s for s in sentences if s not in self.answers]
        self.answers.update(zip(new, gi.check(self.target, new), strict=True))
        return [self.answers[s] for s in sentences]


def run(method, target, samples):
    teacher = Teacher(target)
    hypotheses = list(method([tuple(sample) for sample in samples], teacher, 0))
    assert len(teacher.answers) <= teacher.announced
    return hypotheses


def same(grammar, target):
    found = gi.verify.equivalent(grammar, target, 12, ignore_empty=True)
    return (found.holds, found.checked_length, found.witness) == (True, 12, None)


def test_iil_keeps_the_kernel_of_the_paper_for_anbn():
    grammar, kernel, _ = run(iil, ANBN, ["ab", "aabb", "aaabbb"])[-1]
    assert list(map("".join, kernel)) == ["a", "b", "aa", "ab", "bb", "aab", "abb", "aabb"]
    assert (len(grammar.binary_rules), len(grammar.lexical_rules)) == (10, 2)
    assert same(grammar, ANBN)
    assert gi.loads(gi.dumps(grammar), "cbfg") == grammar


@pytest.mark.parametrize(
    ("rules", "samples"),
    [
        ("S -> 'a' S? 'b' S?", "ab abab aabb"),
        ("S -> '(' S? ')' S? | '[' S? ']' S?", "() [] ()() (()) [()]"),
        ("S -> 'a' S 'a' | 'b' S 'b' | 'c'", "c aca bcb"),
    ],
)
def test_iil_reaches_the_target(rules, samples):
    assert same(run(iil, cfg(rules), samples.split())[-1].grammar, cfg(rules))


def regular(seed, states):
    random = Random(seed)
    steps = [(q, a, random.choice(states)) for q, a in product(states, "ab")]
    final = random.choice([r for q, _, r in steps if q == "S"])
    return cfg("".join(f"{q} -> '{a}' {r}\n" for q, a, r in steps) + f"{final} -> ε")


# Some automata with three states, such as those of seeds 3 and 4, need too long a presentation.
@pytest.mark.parametrize(
    ("states", "seed"), [*product(["SA"], range(6)), *product(["SAB"], range(3))]
)
def test_iil_reaches_a_random_regular_language(states, seed):
    target = regular(seed, states)
    samples = list(gi.generate(target, 4, min_length=1))
    assert same(run(iil, target, samples)[-1].grammar, target)


def test_one_shot_is_g0_of_all_substrings_and_contexts():
    [(grammar, kernel, contexts)] = run(one_shot, ANBN, ["ab", "aabb"])
    assert (len(kernel), len(contexts)) == (8, 10)
    assert grammar == gi.learn.g0(kernel, ANBN, contexts)


def test_g0_from_a_function_names_its_features():
    grammar = gi.learn.g0(["a", "b", "ab"], ("a", "b").__eq__, [("a", ""), ("", "b")], chars=True)
    assert grammar == gi.loads(
        """%tokens chars
        %feature S = _
        %feature F1 = _ 'b'
        %feature F2 = 'a' _
        F1 -> 'a'
        F2 -> 'b'
        S -> F1 F2""",
        "cbfg",
    )


@pytest.mark.parametrize(
    ("kernel", "contexts", "message"),
    [("ab", [], "not one string"), ([""], [], "empty string"), (["a"], ["ab"], "a pair")],
)
def test_g0_refuses_what_is_no_kernel_or_context(kernel, contexts, message):
    with pytest.raises(gi.UsageError, match=message):
        gi.learn.g0(kernel, ANBN, contexts)


@pytest.mark.parametrize("method", [iil, one_shot, congruence])
def test_a_hopeless_size_is_announced_before_anything_is_built(method):
    class Refusing(Teacher):
        def announce(self, queries):
            raise gi.UsageError(str(queries))

    with pytest.raises(gi.UsageError, match=str((50_000 * 50_001 // 2) ** 2)):
        next(method([("a",) * 50_000], Refusing(ANBN), 0))


def test_the_language_grows_with_k_and_shrinks_as_f_grows():
    strings, grew, shrank = random_grammars.strings(5)[1:], 0, 0
    for seed in range(25):
        random = Random(seed)
        samples = random.sample(strings, 3)
        kernel, contexts = substrings(samples), contexts_in(samples)
        noise = [wrap(random.choice(contexts), random.choice(kernel)) for _ in range(20)]
        language = {*samples, *noise}.__contains__
        whole, less_k, less_f = (
            {s for s, yes in zip(strings, gi.check(grammar, strings), strict=True) if yes}
            for grammar in (
                gi.learn.g0(k, language, f, alphabet="ab")
                for k, f in [
                    (kernel, contexts),
                    (random.sample(kernel, len(kernel) * 2 // 3), contexts),
                    (kernel, random.sample(contexts, len(contexts) // 3)),
                ]
            )
        )
        assert less_k <= whole <= less_f
        grew, shrank = grew + (less_k < whole), shrank + (whole < less_f)
    assert min(grew, shrank) > 10


def test_congruence_has_a_feature_for_each_distinct_row():
    [(grammar, _, _)] = run(congruence, ANBN, ["ab", "aabb"])
    assert len(grammar.features - {"S"}) == 7  # ab and aabb are one class
    assert same(grammar, ANBN)
