import pytest

import pyasp_gi as gi


@pytest.mark.parametrize(
    ("formalism", "text", "place", "message"),
    [
        ("cfg", "S -> Epsilon | '(' S ')'", "1:6", "for the empty string write ε"),
        ("cfg", "S -> 'a' dog", "1:10", "quote it: 'dog'"),
        ("cfg", "S -> 'a' | s", "1:12", "did you mean S"),
        ("cfg", "S -> “a”", "1:6", "straight quotes"),
        ("cfg", "S -> 'a' [0.5]", "1:10", "no probabilities"),
        ("cfg", "S -> [a-z]", "1:6", "a range is written"),
        ("cfg", "S -> 'a'-'z'", "1:9", "a range is written"),
        ("cfg", "S -> 'a' ;", "1:10", "no mark at its end"),
        ("cfg", "S -> 'a' //why", "1:10", "a comment starts with #"),
        ("cfg", "S -> 'a' [S]", "1:10", "write an option as"),
        ("cfg", "S -> N\xadP", "1:6", "U+00AD"),
        ("cfg", "S -> 'a'\nB -> 'b'", "2:1", "B cannot be reached from S"),
        ("cfg", "S -> 'a' | B\nB -> 'b' B+", "2:1", "B derives no sentence"),
        ("cfg", "S -> '0'..'9'+", "1:14", "add %tokens chars"),
        ("cfg", "S -> D*\nD -> '0'..'9'", "1:7", "add %tokens chars"),
        ("cfg", "S -> 'New York'", "1:6", "%tokens lexicon"),
        ("cfg", "%tokens lexicon\nS -> ' '", "2:6", "%tokens chars"),
        ("cfg", "S -> 'a'\n%reject 'a b'", "2:1", "the grammar lacks 'b'"),
        ("cfg", "S -> S + 'a' | 'a'", "1:8", "this + is an operator"),
        ("cfg", "S -> ( S ) | 'a'", "1:6", "these brackets only group"),
        ("cfg", "A -> 'a' | S\nS -> A A", "2:1", "the start symbol is A"),
        ("cfg", "S -> 'a' S | 'ε'", "1:14", "in quotes is a word"),
        ("cfg", "S -> 'a' S | ϵ", "1:14", "for the empty string write ε"),
        (
            "cbfg",
            "# unfinished: the limit of 1 s was reached\nS -> 'a'",
            "1:1",
            "learning was stopped",
        ),
        ("cbfg", "S -> S B | 'a'", "1:8", "no rule gives the feature B"),
        ("cbfg", "A -> 'a'", "None", "name the start feature"),
        ("cbfg", "{S, A} -> 'a'", "1:5", "A plays no part"),
        ("cbfg", "S -> S S", "1:1", "no string has the feature S"),
        ("cdg", "a -> [S/obj?]", "1:9", "nothing can fill this argument"),
        ("cdg", "a -> [s]", "None", "name another with %start"),
        ("cdg", "a -> [S] | [x]", "1:12", "takes a phrase with the head x"),
        ("cdg", "a -> [S/S]", "1:6", "no phrase has the head S"),
        ("cdg", "a -> [S]^{↙d}", "1:6", "no type has ↖d"),
    ],
)
def test_one_flaw_gives_one_warning(formalism, text, place, message):
    [warning] = gi.info(gi.loads(text, formalism)).warnings
    assert str(warning.place).endswith(place)
    assert message in warning.message


@pytest.mark.parametrize(
    ("formalism", "text"),
    [
        ("cfg", "S -> S* ('a' | B)\nB -> B?"),
        ("cfg", "%tokens chars\nS -> '0'..'9'+ ' '"),
        ("cfg", "%tokens lexicon\nS -> 'New York'"),
        ("cfg", "S -> ('a')+ ('a' 'b')"),
        ("cfg", "# unfinished: homework\nText -> S+\nS -> ('a' | 'b') * 'c' ? 'd'"),
        ("cdg", "a -> [S/x]^{↗\ufe0fd}\nb -> [x]^{↘d}"),
        ("cbfg", "S -> {} A\nA -> 'a'"),
        ("cdg", "a -> [S/S*]^{↗d}\nb -> [x\\ε]^{↘d}\nc -> [x]"),
    ],
)
def test_a_sound_grammar_gives_none(formalism, text):
    assert gi.info(gi.loads(text, formalism)).warnings == ()
