import json

import pyasp_gi as gi

FILES = {"ref.cfg": "S -> 'a' S | ε", "same.cfg": "S -> 'a'*", "plus.cdg": r"a -> [S/S?]"}


def test_the_record_of_a_counterexample(cli):
    result = cli("verify", "equivalent", "ref.cfg", "plus.cdg", "--json", files=FILES)
    record = json.loads(result.stdout)
    assert (record["holds"], record["checked_length"], record["witness"]) == (False, -1, [])
    assert (record["accepted_by"], record["analyses"]) == (["ref.cfg"], [["S"]])
    assert result.returncode == 1
    assert cli("verify", "equivalent", "ref.cfg", "plus.cdg", "--ignore-empty").returncode == 0


def test_grading_goes_on_past_an_unreadable_file(cli):
    files = FILES | {"bad.cfg": "S -> 'a"}
    result = cli("verify", "equivalent", "ref.cfg", "bad.cfg", "same.cfg", "--json", files=files)
    assert [json.loads(line)["holds"] for line in result.stdout.splitlines()] == [None, True]
    assert "bad.cfg:1:6" in result.stderr
    assert result.returncode == 2


def test_a_query_that_never_finishes_grounding_is_undecided(cli):
    files = FILES | {"q.lp": "n(0). n(X+1) :- n(X). violation :- n(-1)."}
    result = cli("verify", "query", "ref.cfg", "q.lp", "--timeout", 0.5, files=files)
    assert result.stdout == "undecided: no answer within 0.5 s; no length is cleared\n"
    assert result.returncode == 3


def test_ambiguity_does_not_apply_to_a_cbfg(cli):
    result = cli("verify", "unambiguous", "example:anbncnd.cbfg")
    assert (result.returncode, "does not apply" in result.stderr) == (2, True)


def test_a_folder_of_samples_holds_the_exact_text_and_keeps_what_was_there(cli, tmp_path):
    for _ in range(2):
        cli("generate", "g.cfg", "--out-dir", "out", files={"g.cfg": r'S -> "a\r\n"'})
    assert [path.read_bytes() for path in (tmp_path / "out").iterdir()] == [b"a\r\n"] * 2


def test_a_sample_that_cannot_be_had_is_a_no(cli):
    result = cli(
        "generate", "example:anbn.cfg", "--random", 3, "--min-length", 5, "--max-length", 5
    )
    assert (result.stdout, result.returncode) == ("", 1)


def test_a_row_of_a_table_names_a_slip_in_its_file(cli):
    files = FILES | {"slip.cfg": "S -> 'a' S | epsilon", "two.cfg": "S -> S S | 'a'"}
    graded = cli("verify", "equivalent", "ref.cfg", "slip.cfg", "same.cfg", files=files)
    assert "for the empty string write ε" in graded.stdout.splitlines()[0]
    graded = cli("verify", "unambiguous", "ref.cfg", "two.cfg", "--json")
    assert [json.loads(line)["holds"] for line in graded.stdout.splitlines()] == [True, False]


def test_a_word_is_one_token_beside_a_grammar_of_characters():
    words, letters = "S -> 'ab' 'c'", "%tokens chars\nS -> 'abc'"
    found = gi.verify.equivalent(gi.loads(words, "cfg"), gi.loads(letters, "cfg"))
    assert found.witness == ("ab", "c")
    assert "lacks %tokens chars" in found.warnings[0].message
