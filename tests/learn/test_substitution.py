import json

import pytest

import pyasp_gi as gi


def language(grammar, length):
    return sorted(map(grammar.text, gi.generate(grammar, length)))


def test_strings_that_share_a_context_are_merged():
    grammar = gi.learn.substitutable(["c", "acb"], chars=True)
    assert language(grammar, 7) == ["aaacbbb", "aacbb", "acb", "c"]
    grammar = gi.learn.substitutable(["John ran", "Mary ran", "John sat"])
    assert language(grammar, 4) == ["John ran", "John sat", "Mary ran", "Mary sat"]


def test_k_and_l_keep_apart_what_differs_at_its_edges():
    samples = ["ab", "aabb", "aaabbb", "c"]
    assert "acb" in language(gi.learn.substitutable(samples, chars=True), 8)
    grammar = gi.learn.substitutable(samples, 1, 1, chars=True)
    assert language(grammar, 8) == ["aaaabbbb", "aaabbb", "aabb", "ab", "c"]


@pytest.mark.parametrize(("edges", "merged"), [((1, 0), True), ((0, 1), False)])
def test_k_is_the_left_edge(edges, merged):
    grammar = gi.learn.substitutable(["xa", "xb", "cxad"], *edges, chars=True)
    assert gi.accepts(grammar, "cxbd") is merged


def test_the_empty_sample_is_kept_but_merged_with_nothing():
    assert language(gi.learn.substitutable(["", "ab"], chars=True), 4) == ["", "ab"]
    assert language(gi.learn.substitutable([""]), 4) == [""]


def test_a_long_sample_is_refused():
    with pytest.raises(gi.UsageError, match="cubic"):
        gi.learn.substitutable(["ab" * 5_000], chars=True)


def test_the_command(cli, tmp_path):
    arguments = "learn substitutable s.txt -o g.cfg --chars --json"
    result = cli(*arguments.split(), files={"s.txt": "c\nacb\n"})
    assert (result.returncode, json.loads(result.stdout)) == (0, {"rules": 7})
    assert gi.check(gi.load(tmp_path / "g.cfg"), ["aacbb", "aacb"]) == [True, False]
