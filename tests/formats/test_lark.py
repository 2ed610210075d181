import json
import pickle
from dataclasses import replace
from random import Random

import lark
import nltk
import pytest

import pyasp_gi as gi
from pyasp_gi.grammar.cfg import CFG, Range, Repeat, Rule, Word
from tests import random_grammars

SUMS = """\
start: sum
?sum: sum "+" sum | NUMBER | "(" sum ")"
%import common.NUMBER
%import common.WS
%ignore WS
"""
ODD = ["<b>&", "$x_1$", "50%", "\\", "\\n", "a\\", "'", '"', "/", "#", "|", "->", "ε", "é", "😀"]


def lark_verdicts(text, sentences):
    parser = lark.Lark(text, ambiguity="forest")

    def accepts(sentence):
        try:
            parser.parse(sentence)
        except lark.UnexpectedInput:
            return False
        return True

    return list(map(accepts, sentences))


def nltk_verdicts(text, sentences):
    grammar = nltk.CFG.fromstring(text)

    def accepts(tokens):
        try:
            chart = nltk.EarleyChartParser(grammar).chart_parse(tokens)
        except ValueError:  # a word that the grammar lacks
            return False
        return any(chart.select(start=0, end=len(tokens), is_complete=True, lhs=grammar.start()))

    return list(map(accepts, sentences))


def test_text_is_cut_into_terminals_and_shown_as_typed():
    grammar = pickle.loads(pickle.dumps(gi.loads(SUMS, "lark")))
    tokens = grammar.tokenize("12.5+ (3)")
    assert tokens == ("NUMBER", "+", "(", "NUMBER", ")")
    assert grammar.text(tokens) == "12.5+ (3)"
    assert grammar.text(["NUMBER", "+", "NUMBER"]) == "1 + 1"
    found = gi.verdicts(grammar, ["1+2", "3 + 4", ["NUMBER"]])
    assert [(grammar.text(v.tokens), v.accepted) for v in found] == [
        ("1+2", True),
        ("3 + 4", True),
        ("1", True),
    ]


def test_text_that_cannot_be_cut_is_an_unknown_word():
    grammar = gi.loads(SUMS, "lark")
    assert gi.explain(grammar, "1 + xy + 2").unknown == ("xy",)
    assert gi.explain(grammar, "NUMBER").unknown == ('"NUMBER"',)


def test_a_witness_is_text_and_terminals_in_json(cli):
    files = {"g.lark": SUMS.replace("?sum:", "?sum.2:")}
    shown = cli("verify", "unambiguous", "g.lark", "--shortest", files=files)
    assert "two analyses of 1 + 1 + 1  (5 tokens)" in shown.stdout
    assert "g.lark:2:2: warning: priorities are ignored" in shown.stderr
    record = json.loads(cli("verify", "unambiguous", "g.lark", "--shortest", "--json").stdout)
    assert record["witness"] == ["NUMBER", "+", "NUMBER", "+", "NUMBER"]


@pytest.mark.parametrize(
    "right",
    ['"a"? "a"?', '"a"* | "b"*', '["a"] | ["b"]', '("a" "b"?)+ "c"*', '"a"~1..3 "a"?', '"a"~2..60'],
)
def test_expansion_makes_no_ambiguity(right):
    assert gi.verify.unambiguous(gi.loads(f"start: {right}", "lark"), 5).holds is True


def test_imports_templates_and_repetition(tmp_path):
    (tmp_path / "lib.lark").write_text('list{x}: x ("," x)*\nNAME: /[a-z]+/')
    (tmp_path / "g.lark").write_text('%import .lib (list, NAME)\nstart: "NAME" list{NAME}')
    grammar = gi.load(tmp_path / "g.lark")
    [tree] = gi.parse(grammar, "NAMEx,y")
    assert json.loads(tree.to_json()) == ["start", '"NAME"', ["list{NAME}", "NAME", ",", "NAME"]]
    assert gi.loads(gi.dumps(grammar), "cfg").rules == grammar.rules
    assert "# 'NAME': '[a-z]+'" in gi.dumps(grammar)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("x: (", "Expecting a value"),
        ("x: $", "Unexpected input"),
        ("x: y", "'y' used but not defined"),
        ('x: "ab".."c"', "one character"),
        ('x: "\udcff"', "not UTF-8"),
        ("x: /(/", "no regular expression"),
        ("x: /a*/", "may not match the empty text"),
        ('start: "b"', "defined more than once"),
        ("%import nothing.x", "cannot import nothing.lark"),
        ("%import .other.x", "only a grammar in a file"),
    ],
)
def test_a_mistake_has_its_line(line, message):
    with pytest.raises(gi.GrammarError, match=message) as caught:
        gi.loads(f'start: "a" x\n\n{line}\n', "lark")
    assert caught.value.place.line == 3


def test_the_rules_choose_among_overlapping_terminals():
    text = 'start: ("ab" | "a" NAME "c" | "if" NAME)*\nNAME: /[ab]+/ | "if"\n%ignore " "'
    sentences = ["".join(s) for s in random_grammars.strings(4, ["a", "b", "c", "if", " "])]
    expected = lark_verdicts(text, sentences)
    assert gi.check(gi.loads(text, "lark"), sentences) == expected
    assert expected[sentences.index("abc")] is True


@pytest.mark.parametrize("name", ["json", "lisp", "while", "xml"])
def test_public_grammars_agree_with_lark(data, name):
    folder, random = data / "learning" / name, Random(0)
    samples = list(map(json.loads, (folder / "samples.jsonl").read_text().splitlines()))
    cuts = [(s, random.randrange(len(s))) for s in samples]
    sentences = samples + [s[:i] + random.choice(s) + s[i + 1 :] for s, i in cuts]
    expected = lark_verdicts((folder / "target.lark").read_text(), sentences)
    assert gi.check(gi.load(folder / "target.lark"), sentences) == expected


@pytest.mark.parametrize("seed", range(12))
def test_round_trips_keep_the_verdicts(seed):
    grammar = replace(random_grammars.cfg(seed), tokens=["chars", "words"][seed % 2])
    strings = random_grammars.strings(3)
    texts = [*map(grammar.text, strings), "ab", "a b"]
    expected, written = gi.check(grammar, texts), gi.to_lark(grammar)
    assert lark_verdicts(written, texts) == expected
    assert gi.check(gi.loads(written, "lark"), texts) == expected
    assert nltk_verdicts(gi.to_nltk(grammar), strings) == expected[:-2]


@pytest.mark.parametrize("tokens", ["words", "chars"])
def test_odd_words_and_names_survive(tokens):
    words = ODD if tokens == "words" else sorted({*"".join(ODD), " ", "\t"})
    names = ["start", "Start", "PRP$", "1", "_x", "é", "a->b"]
    rules = [Rule("S", (name,)) for name in names]
    rules += [Rule(names[i % len(names)], (Word(w),)) for i, w in enumerate(words)]
    grammar = CFG((*rules, Rule("S", (Range("[", "^"), Range("-", "/")))), tokens=tokens)
    strings = [*([w] for w in words), ["]", "."], ["\\", "-"], ["z"], ["_", "."]]
    texts, expected = list(map(grammar.text, strings)), [True] * (len(words) + 2) + [False] * 2
    assert lark_verdicts(gi.to_lark(grammar), texts) == expected
    assert gi.loads(gi.to_lark(grammar), "lark").words >= set(words)
    assert nltk_verdicts(gi.to_nltk(grammar), strings) == expected
    assert gi.check(gi.loads(gi.to_nltk(grammar), "cfg"), strings) == expected


def test_many_options_do_not_multiply():
    grammar = CFG((Rule("S", tuple(Repeat(Word(f"w{i}"), "?") for i in range(40))),))
    assert lark_verdicts(gi.to_lark(grammar), ["w1 w39", "w2 w1", "w1w2"]) == [True, False, False]


@pytest.mark.parametrize("word", ["'\"", "a\nb"])
def test_a_word_that_nltk_cannot_spell(word):
    with pytest.raises(gi.GrammarError, match="cannot spell the word"):
        gi.to_nltk(CFG((Rule("S", (Word(word),)),)))


def test_convert(cli, tmp_path):
    files = {"g.lark": SUMS, "g.cbfg": "%tokens chars\nA -> 'a'\nS -> A A"}
    assert "%ignore are lost" in cli("convert", "g.lark", "-o", "o.cfg", files=files).stderr
    assert gi.accepts(gi.load(tmp_path / "o.cfg"), "NUMBER+NUMBER")
    cli("convert", "g.cbfg", "-o", "o.lark")
    assert lark_verdicts((tmp_path / "o.lark").read_text(), ["aa", "a a"]) == [True, False]
    assert "%tokens chars is lost" in cli("convert", "g.cbfg", "--plain", "-o", "p.cfg").stderr
    assert nltk_verdicts((tmp_path / "p.cfg").read_text(), ["aa", "a"]) == [True, False]


def test_a_lark_grammar_is_an_oracle_of_characters():
    target = gi.loads('start: "<<" start ">" | X\nX: "x"', "lark")
    learned = gi.learn.cbfg(["x", "<<x>", "<<<<x>>"], target, chars=True)
    assert gi.check(learned.grammar, ["<<<<<<x>>>", "<x>"]) == [True, False]


@pytest.mark.parametrize(
    "terminal",
    ["ESCAPED_STRING", "SIGNED_NUMBER", "CNAME", "WS", "C_COMMENT", "CPP_COMMENT", "NEWLINE"],
)
def test_patterns_survive_writing(terminal):
    text = (
        rf'start: ({terminal} | /\\[é\/"]/ | "K"i)+' + f'\n%import common.{terminal}\n%ignore ";"'
    )
    texts = [r'"a\"b"', r'"a\\"b"', "-1.5e3", "a_1", " \t\f", "/* / */", "// x", "\r\n", "k;K"]
    texts += ["\\é", "\\/", '\\"', "\\", "é"]
    expected = lark_verdicts(text, texts)
    assert sum(expected) >= 5
    assert lark_verdicts(gi.to_lark(gi.loads(text, "lark")), texts) == expected


def test_terminals_are_compared_and_combined_by_their_patterns():
    def grammar(rule, terminal):
        return gi.loads(f'start: {rule}\n{terminal}\n%ignore " "', "lark")

    first = grammar('N "+" N', "N: /[0-9]+/")
    assert gi.verify.equivalent(first, grammar("INT PLUS INT", 'INT: /[0-9]+/\nPLUS: "+"'))
    with pytest.raises(gi.GrammarError, match="give it one pattern"):
        gi.verify.equivalent(first, grammar('N "+" N', "N: /[1-9]+/"))
    both = gi.combine.union(first, grammar('"-" INT', "INT: /[0-9]+/"))
    assert lark_verdicts(gi.to_lark(both), ["12 + 3", "-45", "1"]) == [True, True, False]
    twins = "A: /[0-9]+/\nB: /[0-9]+/"
    assert gi.verify.equivalent(grammar('A "-" B', twins), grammar('B "-" A', twins))
    [warning] = gi.verify.disjoint(first, grammar('D "+" D', r"D: /\d+/")).warnings
    assert "not about text" in warning.message
    for other in gi.loads("S -> 'hello' 'world'", "cfg"), gi.loads('start: "c" "d"', "lark"):
        with pytest.raises(gi.GrammarError, match="cut text differently"):
            gi.combine.union(first, other)
    letters = grammar("A | B | C", "A: /x+/\nB: /y+/\nC: /z+/")
    assert gi.check(gi.combine.intersection(letters, letters), ["xx", "A"]) == [True, False]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("x: " + '"a"? ["b"] "c"* ' * 8, "more than 100,000 rules"),
        ("x: " + '("a" | "b" | "c"~1..3) ' * 12, "more than 100,000 rules"),
        ('x: t{"a"}\nt{y}: y | u{y}\nu{y}: t{pair{y}}\npair{y}: y y', "without end"),
        ('x: t{t, "a"}\nt{f, y}: y | f{f, u{y}}\nu{y}: y y', "without end"),
    ],
    ids=["options", "choices", "templates", "handed on"],
)
def test_what_lark_would_never_finish_loading_is_refused(rules, message):
    with pytest.raises(gi.GrammarError, match=message) as caught:
        gi.loads(f'start: "a" x\n{rules}', "lark")
    assert caught.value.place.line > 1


def test_random_sentences_vary_the_text_of_a_terminal():
    text = 'start: (CNAME | "a" NUMBER | ESCAPED_STRING)+\n%ignore " "\n'
    text += "%import common (CNAME, NUMBER, ESCAPED_STRING)"
    grammar = gi.loads(text, "lark")
    texts = list(map(grammar.text, gi.sample(grammar, 40, 6)))
    assert len(set(" ".join(texts).split())) > 12
    assert all(lark_verdicts(text, texts))


def test_cutting_has_a_limit(monkeypatch):
    monkeypatch.setattr("pyasp_gi.formats.lark_lexer.MAX_CUTTING_STEPS", 0)
    grammar = gi.loads('start: start start | "a" | "aa"', "lark")
    assert gi.accepts(grammar, "a" * 50)
    with pytest.raises(gi.SentenceError, match="terminals overlap"):
        grammar.tokenize("a" * 3000)


def test_a_template_may_recurse():
    text = 'start: t{"a"}\nt{y}: y | "(" t{y} ")" | t{pair{"b"}}\npair{y}: y y'
    text += "\nunused{y}: unused{t{y}}"
    assert gi.check(gi.loads(text, "lark"), ["((a))", "(bb)", "b"]) == [True, True, False]
