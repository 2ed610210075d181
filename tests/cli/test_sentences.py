import json

import pytest

SLOW = {"slow.cfg": "S -> S S | 'a'\n%reject \"" + "a " * 3000 + '"'}


def records(result):
    return list(map(json.loads, result.stdout.splitlines()))


def test_check_gives_a_record_for_each_sentence_in_order(cli):
    result = cli("check", "example:anbn.cfg", "", "abx", "-f", "-", "--json", stdin="ab\n\nba\n")
    assert records(result) == [
        {"tokens": [], "accepted": True},
        {"tokens": ["a", "b", "x"], "accepted": False, "unknown": ["x"]},
        {"tokens": ["a", "b"], "accepted": True},
        {"tokens": ["b", "a"], "accepted": False},
    ]
    assert result.returncode == 1


def test_undecided_wins_over_no_and_costs_the_others_nothing(cli):
    result = cli("check", "slow.cfg", "a", "a " * 3000, "b", "--json", "--timeout", 1, files=SLOW)
    assert [record["accepted"] for record in records(result)] == [True, None, False]
    assert result.returncode == 3


def test_an_undecided_test_is_no_pass(cli):
    result = cli("test", "slow.cfg", "--timeout", 0.5, files=SLOW)
    assert (result.returncode, result.stdout.splitlines()[-1]) == (3, "slow.cfg: 1 undecided")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "missing.cfg", "a"], "cannot read missing.cfg"),
        (["check", "g.txt", "a"], "ends in one of .cfg"),
        (["check", "example:anbn.cfg"], "give a sentence"),
        (["check", "example:nothing.cfg", "a"], "there is no example"),
        (["parse", "bad.cdg", "a"], "bad.cdg:1:13: this type has no closing ]"),
        (["check", "example:anbn.cfg", "-f", "bad.jsonl"], "bad.jsonl:2:1: expected a JSON"),
        (["check", "example:anbn.cfg", "a" * 100_001], "over the limit of 100,000"),
        (["test", "untested.cfg"], "has no tests"),
    ],
)
def test_bad_input(cli, arguments, message):
    files = {"bad.cdg": r"a -> [S/obj | [S]", "bad.jsonl": '"ab"\n3', "untested.cfg": "S -> 'a'"}
    result = cli(*arguments, files=files)
    assert result.returncode == 2
    assert message in result.stderr


def test_the_json_of_each_formalism(cli):
    [tree] = records(cli("parse", "example:english.cfg", "John barks", "--json", "--count"))
    assert tree["analyses"] == [["S", ["NP", ["Name", "John"]], ["VP", ["V", "barks"]]]]
    assert tree["count"] == 1
    [arcs] = records(cli("parse", "example:john-ran.cdg", "John ran", "--json"))
    arc = {"head": 2, "dependent": 1, "label": "pr", "kind": "projective"}
    assert arcs["analyses"] == [{"root": 2, "types": ["[pr]", "[pr\\S/c*]"], "arcs": [arc]}]
    [chart] = records(
        cli("parse", "g.cbfg", "a a", "--json", files={"g.cbfg": "S -> A A\nA -> 'a'"})
    )
    assert {"from": 1, "to": 2, "features": ["S"]} in chart["analyses"][0]["features"]


@pytest.mark.parametrize(
    ("rule", "options", "listed", "count"),
    [
        ("S -> S S | 'a'", [], 10, 14),
        ("S -> S S | 'a'", ["--limit", 0], 14, 14),
        ("S -> 'a' | S S*", ["--limit", 3], 3, "infinite"),
        ("S -> 'a' | S S*", ["--limit", 0], 10, "infinite"),
        ("S -> 'a'", [], 0, 0),
    ],
)
def test_limit_and_count(cli, rule, options, listed, count):
    result = cli(
        "parse", "g.cfg", "a a a a a", "--json", "--count", *options, files={"g.cfg": rule}
    )
    [record] = records(result)
    assert (len(record["analyses"]), record["count"]) == (listed, count)


def test_one_bad_grammar_does_not_stop_the_tests_of_the_others(cli):
    files = {"wrong.cfg": "S -> 'a'\n%accept 'a a'"}
    result = cli("test", "missing.cfg", "wrong.cfg", "example:dyck.cfg", files=files)
    assert "wrong.cfg:2:1: %accept failed" in result.stdout
    assert "example:dyck.cfg: 5 passed" in result.stdout
    assert result.returncode == 2


def test_a_folder_of_generated_sentences_is_read_back(cli):
    cli("generate", "g.cfg", "--out-dir", "out", files={"g.cfg": '%tokens chars\nS -> "a\\n"? "b"'})
    assert [r["accepted"] for r in records(cli("check", "g.cfg", "-f", "out", "--json"))] == [
        True
    ] * 2
