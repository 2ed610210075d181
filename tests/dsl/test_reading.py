from random import Random

import pytest

import pyasp_gi as gi
from pyasp_gi.grammar.cfg import Rule, Word


@pytest.mark.parametrize(
    ("text", "rights"),
    [
        ("S -> 'b' | ''", [(Word("b"),), ()]),
        ("S ->", [()]),
        ("S->PRP$ 'x' # why", [("PRP$", Word("x"))]),
        ("S -> A # one\n\n  # two\n  | B", [("A",), ("B",)]),
        ("S -> NP/NP \\\n\n# why\n V-bar", [("NP/NP", "V-bar")]),
        ('S -> "manager\'s,"', [(Word("manager's,"),)]),
        ("S -> 'panaderi\u0301a'", [(Word("panader\xeda"),)]),
        (r"S -> '#\n'", [(Word("#\\n"),)]),
        (r'S -> "\"\\\n\r\t\u00e9\d\ud83d\ude00"', [(Word('"\\\n\r\té\\d😀'),)]),
        ("S -> 'a b'\n% tokens chars", [(Word("a"), Word(" "), Word("b"))]),
    ],
)
def test_forms_of_a_cfg_rule(text, rights):
    assert gi.loads(text, "cfg").rules == tuple(Rule("S", right) for right in rights)


@pytest.mark.parametrize(
    ("formalism", "text", "plain"),
    [
        ("cfg", "S→A\nS↦B\nS -> A", "S -> A | B"),
        ("cfg", "% start A\\B\nA\\B -> ε", "A\\B ->"),
        ("cbfg", "S -> A T | 'a'", "{S} -> {A} {T}\n{S} -> 'a'"),
        ("cbfg", "{X, A} -> {} B\n%feature A=_'b'", "%feature A = _ 'b'\n{A, X} -> {} {B}"),
        ("cdg", "a, 'b' -> [S]", "a -> [S]\nb -> [S]"),
        ("cdg", "a -> [S] @2 \\\n | [S] # why", "a -> [S] @3"),
        ("cdg", r"a -> [S]^{/>a \>b </c <\d}", "a -> [S]^{↗a ↘b ↙c ↖d}"),
        ("cdg", r"a -> [#(↘d)/#</e] # why", "a -> [#↘d/#↙e]"),
        ("cdg", r"a -> [(a b)*\/(b|a)*] | [ε]", r"a -> [(a•b)*\ε/(a|b)*] | []"),
        ("cdg", "e\u0301 -> [e\u0301:x-$.@_~2]", "\xe9 -> [\xe9:x-$.@_~2]"),
    ],
)
def test_two_spellings_are_one_grammar(formalism, text, plain):
    assert gi.loads(text, formalism) == gi.loads(plain, formalism)


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize(
    ("formalism", "one", "two"),
    [("cfg", "'a'", "'b'"), ("cbfg", "'a'", "A B"), ("cdg", "[a]", "[b]")],
)
def test_a_bom_any_line_ends_and_bad_bytes_in_comments(tmp_path, end, formalism, one, two):
    lines = [b"\xef\xbb\xbf# \xe9", b"S -> \\", one.encode() + b" # \xff", b"| " + two.encode()]
    path = tmp_path / f"g.{formalism}"
    path.write_bytes(end.join(lines))
    assert gi.load(path) == gi.loads(f"S -> {one} | {two}", formalism)


def test_nltk_grammars_load(data):
    grammars = [gi.load(path) for path in data.glob("nltk/*.cfg")]
    assert grammars
    assert all(grammar.rules for grammar in grammars)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("il l'a vue.", ["il", "l'", "a", "vue", "."]),
        ("pomme  de\tterre, pomme de", ["pomme de terre", ",", "pomme", "de"]),
        ("avue a1", ["avue", "a1"]),
        ("panaderi\u0301a", ["panader\xeda"]),
        ("\u2764\ufe0fa", ["\u2764\ufe0f", "a"]),
    ],
)
def test_tokens_lexicon(text, tokens):
    words = "\"l'\", ' a', a, vue, pomme, 'pomme de terre', panader\xeda, \u2764\ufe0f"
    assert list(gi.loads(f"%tokens lexicon\n{words} -> [S]", "cdg").tokenize(text)) == tokens


def test_plain_lines_mean_what_they_mean_with_a_comment():
    def read(lines, end):
        try:
            grammar = gi.loads("".join(line + end for line in lines), "cfg")
        except gi.Error as error:
            return error.place.line
        return grammar, list(map(str, gi.info(grammar).warnings))

    random = Random(0)
    parts = [
        *"AAB|||ε-. ",
        "'a'",
        '"b|\\n"',
        "''",
        "'->'",
        "..",
        "e\u0301",
        "\u212b",
        "*",
        "->",
        "%",
    ]
    outcomes = set()
    for _ in range(600):
        starts = random.choices(["A ->", "B->", "  C -> ", " |", "|", "ε ->", ""], k=3)
        rights = (random.choice([" ", ""]).join(random.choices(parts, k=3)) for _ in starts)
        lines = ["S -> A", *(a + b for a, b in zip(starts, rights, strict=True))]
        outcomes.add(type(found := read(lines, "\n")))
        assert found == read(lines, " # c\n"), lines
    assert outcomes == {int, tuple}
