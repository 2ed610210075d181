from contextlib import suppress
from random import Random

import pytest

import pyasp_gi as gi
from pyasp_gi.limits import MAX_NESTING
from tests.conftest import ROOT

# ‸ stands before the character that the caret must point at.
MISTAKES = {
    "cfg": [
        ("‸", "no rules"),
        ("S ‸::= 'a'", "the arrow is written ->"),
        ("S ‸- > 'a'", "the arrow is written ->"),
        ("‸-> 'a'", "no left side"),
        ("S ‸A -> 'a'", "a rule is one name"),
        ("S -> A ‸-> 'a'", "second arrow"),
        ("S -> ‸'a", "no closing '"),
        ('S -> ‸"a\\"', 'no closing "'),
        ("S -> V‸'", "no bare name can hold it"),
        (r"S -> 'don\'t‸'", "single quotes have no escapes"),
        ("S -> ('a'‸", "no closing )"),
        ("S -> 'a'‸)", "no opening ("),
        ("S -> 'a'*‸*", "must follow a name"),
        ("S -> ‸'z'..'a'", "swap its ends"),
        ("S -> 'a'..‸'zz'", "one character"),
        ("S -> 'a'\n  ‸'b'", "start this line with |"),
        ("S -> 'a'\n\n# why\n | 'b' \\\n 'c'‸)", "no opening ("),
        ("S -> 'a'\n%start S\n‸| 'b'", "none is open"),
        ("S -> 'a' ‸\\ 'b'", "only at the end of a line"),
        ("S -> A‸\u200b", "U+200B"),
        (r'S -> ‸"\ud800"', "surrogate"),
        ("‸ε -> 'a'", "cannot have rules"),
        ("S -> 'a' ‸% why", "a comment starts with #"),
        ("% this isn‸'t a comment", "a comment starts with #"),
        ("‸%strat S", "did you mean %start?"),
        ("‸%feature A = _", "belongs in a .cbfg file"),
        ("%tokens ‸char", "one of words, chars, lexicon"),
        ("%start S\n%start ‸T", "already S"),
        ("%accept ‸“a”", "straight quotes"),
    ],
    "cbfg": [
        ("S -> A‸", "one quoted word, or two sets"),
        ("S -> A B ‸C", "one quoted word, or two sets"),
        ("S -> ε‸", "cannot derive the empty string"),
        ("S ->‸", "cannot derive the empty string"),
        ("S -> ‸''", "cannot be empty"),
        ("S -> ‘a’‸", "straight quotes"),
        ("S -> '{' ‸B", "one quoted word, or two sets"),
        ("S -> A \\ # why\n\n B ‸C", "one quoted word, or two sets"),
        ("S -> 'a'‸;", "a rule ends with its line"),
        ("S -> {A ‸B} C", "commas between them"),
        ("{A, B ‸-> 'a'", "no closing }"),
        ("%tokens chars\nS -> ‸'ab'", "a word is one character"),
        ("%feature A = _ ‸b", "%feature A = 'left' _ 'right'"),
        ("%feature ‸S = _ 'b'", "its context is _ alone"),
        ("%feature A = _\n%feature ‸A = _ 'b'", "already stands for"),
        ("‸%features A = _", "did you mean %feature?"),
    ],
    "cdg": [
        (r"mange -> [suj\S/obj ‸| [suj\S]", "this type has no closing ]"),
        ("a -> [S]\n  | [S/b‸", "this type has no closing ]"),
        ("a -> [b\\‸\n  S]", "a type stays on one line"),
        ("'(' -> [S/b‸", "this type has no closing ]"),
        ("a -> [‸[S]]", "do not nest"),
        ("a -> [S]‸]", "no opening ["),
        ("a -> ‸S", "square brackets"),
        ("a -> [S] ‸[b]", "have | between them"),
        ("a -> [S] ‸// why", "a comment starts with #"),
        ("a ‸b -> [S]", "quote a word"),
        ("a -> [S]\n| ‸-> [S]", "quote it"),
        ("a -> [S]^‸↙d", "stands in braces"),
        ("a -> [S]‸{↙d}", "follows ^"),
        ("a -> [S]^{↙d‸", "no closing }"),
        ("a -> [S]^{‸d}", "an arrow and a name"),
        ("a -> [‸↙d]", "belongs in the potential"),
        ("a -> [#‸↖d]", "an anchor is written"),
        (r"a -> [S/b‸\c]", "left arguments come first"),
        ("a -> [‸S*]", "a head is a plain name"),
        ("a -> [S/a‸|b]", "write a choice as"),
        ("a -> [S/(a|b)‸]", "* follows it"),
        ("a -> [S/{‸a*, b*}/c]", "outermost"),
        ("a -> [S/b‸+]", "a dependency name is made of"),
        ("a -> [S/‸ε]", "only a head"),
        ("a -> [S] ‸@0", "a whole number"),
    ],
}


@pytest.mark.parametrize(
    ("formalism", "text", "advice"), [(f, *case) for f in MISTAKES for case in MISTAKES[f]]
)
def test_a_mistake_has_a_place_and_advice(formalism, text, advice):
    above = text.partition("‸")[0].split("\n")
    with pytest.raises(gi.GrammarError) as caught:
        gi.loads(text.replace("‸", ""), formalism, name="g")
    assert advice in caught.value.message
    assert str(caught.value).startswith(f"g:{len(above)}:{len(above[-1]) + 1}: ")


def test_the_caret_stands_under_the_fault():
    with pytest.raises(gi.GrammarError) as caught:
        gi.loads(r"mange -> [suj\S/obj | [suj\S]", "cdg")
    _, line, caret = str(caught.value).split("\n")
    assert caret == " " * line.index("|") + "^"


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("g.cfg", b"# \xe9\nS -> 'caf\xe9' ('\xe9')", "2:10"),
        ("g.cfg", "S -> 'a'".encode("utf-16"), "1:1"),
        ("g.cbfg", b"S -> A\xe9 B", "1:7"),
        ("g.cdg", b"a -> [S/\xe9]", "1:9"),
    ],
)
def test_the_first_bad_byte_outside_a_comment_is_an_error(tmp_path, name, content, place):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(gi.GrammarError, match=f"{name}:{place}: this is not UTF-8"):
        gi.load(tmp_path / name)


def nested(depth):
    return "S -> " + "('b' | " * depth + "'a'" + ")?" * depth


def test_nesting_works_up_to_the_limit():
    grammar = gi.loads(nested(MAX_NESTING), "cfg")
    assert gi.loads(gi.dumps(grammar), "cfg") == grammar
    assert not gi.info(grammar).warnings
    assert gi.accepts(grammar, "a")


@pytest.mark.parametrize("depth", [MAX_NESTING + 1, 3000])
def test_nesting_past_the_limit_is_refused(depth):
    with pytest.raises(gi.GrammarError, match=f"limit of {MAX_NESTING}"):
        gi.loads(nested(depth), "cfg")


@pytest.mark.parametrize("formalism", MISTAKES)
def test_a_mutated_grammar_is_refused_or_reads_back(formalism):
    random = Random(0)
    texts = [path.read_text("utf-8") for path in sorted(ROOT.glob(f"grammars/*.{formalism}"))]
    pieces = [*"[]{}()|\\/#%'\"*?+^@~,=_ε↙↗•\n\r \0\udce9\ufeff\u0301", "->", "..", "\\u", ""]
    for _ in range(300):
        text = random.choice(texts)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(pieces) + text[at + random.randint(0, 2) :]
        grammar = None
        with suppress(gi.Error):
            grammar = gi.loads(text, formalism)
        if grammar:
            gi.info(grammar)
            assert gi.loads(gi.dumps(grammar), formalism) == grammar
