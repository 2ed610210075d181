import pytest

import pyasp_gi as gi


def test_a_rigid_grammar_is_recovered_from_its_unlabelled_trees():
    text = "the -> [d]\ncat, dog -> [d\\n]\nsees -> [n\\S/n]\nruns -> [n\\S]\nsays -> [n\\S/S]"
    target = gi.loads(text, "cdg")
    trees = [gi.to_tree(s) for tokens in gi.generate(target, 6) for s in gi.parse(target, tokens)]
    learned = gi.learn.k_valued(
        gi.DependencyTree(t.tokens, t.heads, ("_",) * len(t)) for t in trees
    )
    assert gi.dumps(learned).replace("x1", "n").replace("x2", "d").split("\n")[2:-1] == [
        "cat -> [d\\n]",
        "dog -> [d\\n]",
        "runs -> [n\\S]",
        "says -> [n\\S/S]",
        "sees -> [n\\S/n]",
        "the -> [d]",
    ]


@pytest.mark.parametrize("negative", [[], ["a", "b", "ba", "aab", "abb", "abab"]])
def test_anbn_from_a_few_strings(negative):
    learned = gi.learn.k_valued(["ab", "aabb", "aaabbb"], 2, negative=negative, chars=True)
    assert gi.info(learned).classes["k_valued"] <= 2
    assert gi.verify.equivalent(learned, gi.load("example:anbn.cfg"), ignore_empty=True)


def test_no_grammar_and_too_much_input():
    assert gi.learn.k_valued(["a", "a a"], 1) is None
    with pytest.raises(gi.UsageError, match="limit of 12"):
        gi.learn.k_valued(["a " * 13], 2)
