import pytest

import pyasp_gi as gi

PAIRS = "S -> S S | 'a'"


def test_errors_and_warnings_have_their_place(server):
    error = server.ask("read", "S -> 'a'\nT -> 'b")["error"]
    assert (error["line"], error["column"]) == (2, 6)
    [warning] = server.ask("read", "S -> 'a'\nS -> Lost")["warnings"]
    assert (warning["line"], warning["column"]) == (2, 6)


def test_paging_reaches_each_analysis_once(server):
    pages = [server.ask("parse", PAIRS, sentence="a a a a", index=i) for i in range(6)]
    assert [(page["index"], page["more"]) for page in pages[3:]] == [(3, 1), (4, 0), (4, 0)]
    assert len({page["pictures"][0] for page in pages}) == 5


@pytest.mark.parametrize(
    ("grammar", "formalism", "sentence", "total"),
    [
        (PAIRS, "cfg", "a " * 10, "4,862"),
        (PAIRS, "cfg", "a " * 30, "about 1.00e+15"),
        ("S -> S | 'a'", "cfg", "a", "infinitely many"),
        ("S -> 'a'", "cbfg", "a", "1"),
        ("a -> [S/x*] | [x/x*]", "cdg", "a " * 6, "more than 20"),
        ("%token A\n%%\ns: A | s A;", "y", "A A", "1"),
    ],
)
def test_the_number_of_analyses(server, grammar, formalism, sentence, total):
    answer = server.ask("parse", grammar, formalism, sentence=sentence, index=0)
    assert (answer["accepted"], answer["total"], len(answer["pictures"])) == (True, total, 1)


def test_generation_says_whether_there_is_more(server):
    few = server.ask("generate", PAIRS, length=2, order="shortest")
    assert (few["sentences"], few["more"]) == (["a", "a a"], False)
    many = server.ask("generate", "S -> ('a' | 'b')*", length=99, order="shortest")
    assert (len(many["sentences"]), many["more"]) == (200, True)
    random = server.ask("generate", PAIRS, length=2, order="random", seed=1)
    assert sorted(random["sentences"]) == ["a", "a a"]


def test_verification_names_the_owner_of_the_witness(server):
    second = {"second": "S -> 'a'*", "second_formalism": "cfg", "length": 4}
    answer = server.ask("verify", PAIRS, question="equivalent", **second)
    assert (answer["holds"], answer["witness"]) == (False, "")
    assert answer["headline"].startswith("different: only the second grammar has ε")
    assert server.ask("verify", PAIRS, question="included", **second)["holds"] is True


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"formalism": "lark"}, "the grammar_formalism is one of cfg, cbfg, cdg, y"),
        ({"grammar": None}, "the request lacks the text of the grammar"),
        ({"grammar": "#" * 200_001}, "over the page's limit of 200,000 characters"),
        ({"sentence": "a" * 2_001}, "over the page's limit of 2,000 characters"),
        ({"sentence": "\ud800"}, "half of a Unicode character"),
        ({"index": -1}, "the index is a whole number from 0 to 9,999"),
    ],
)
def test_bad_fields(server, fields, message):
    answer = server.ask("parse", **{"grammar": PAIRS, "sentence": "a", "index": 0, **fields})
    assert message in answer["error"]["message"]


def test_the_name_of_a_file_is_only_text(server):
    for name in "example:anbn.cfg", str(gi.examples()["anbn.cfg"]):
        assert server.ask("read", name)["error"]["line"] == 1
