from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyasp_gi as gi
from pyasp_gi.analysis.tree import Node
from pyasp_gi.render.pictures import arcs, chart, lattice, proof, tree
from pyasp_gi.render.pictures.shapes import TINT, Box, Line, Text

SENTENCE = "the cat catches more mice than birds"
MARKUP = ("<b>&", "</svg>", "$x_1$", "50%", "a\\b", "\x00\n", "\ud800")
WORDS = ["a", "WWWWWWWW", "المستشفيات", "שלום", "中华人民共和国", "long" * 10]


def first(example, sentence):
    return next(iter(gi.parse(gi.load(f"example:{example}"), sentence)))


def elements(svg, name):
    return list(ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}" + name))


def texts(svg):
    return ["".join(element.itertext()) for element in elements(svg, "text")]


def shapes(picture, kind):
    return [shape for shape in picture.shapes if isinstance(shape, kind)]


def flat(words):
    return gi.Tree((Node("S", len(words)), *(Node(word, None) for word in words)))


def assert_apart(picture):
    for a, b in combinations(shapes(picture, Text), 2):
        beside = abs(a.x - b.x) >= (a.width + b.width) / 2
        assert beside or abs(a.y - b.y) >= (a.size + b.size) / 2, (a, b)


@pytest.fixture(scope="module")
def more_than():
    return first("more-than.cdg", SENTENCE)


def test_the_picture_in_the_docs_is_current(more_than):
    path = Path(__file__).parents[2] / "docs" / "more-than.svg"
    assert path.read_text("utf-8") == gi.to_svg(more_than), "docs/pictures.md has the command"


def test_arcs_lead_from_head_to_dependent_and_anchors_lie_below(more_than):
    picture = arcs.picture(more_than)
    at = {text.text: text for text in shapes(picture, Text)}

    def word(point):
        return min(more_than.tokens, key=lambda token: abs(at[token].x - point[0]))

    assert {
        (word(line.points[0]), word(line.points[-1]), line.stroke, line.points[1][1] > at["the"].y)
        for line in shapes(picture, Line)
        if line.stroke != "solid"
    } == {("more", "than", "dashed", False), ("mice", "than", "dotted", True)}
    assert (at["[compar]"].x, at["[compar]"].raised) == (at["more"].x, "↗comp")


@settings(max_examples=40)
@given(st.data())
def test_no_text_overlaps_and_no_line_cuts_a_label(data):
    order = data.draw(st.permutations(range(1, data.draw(st.integers(2, 7)))))
    heads = {word: data.draw(st.sampled_from(order[:n] or [0])) for n, word in enumerate(order)}
    tokens, labels = ([data.draw(st.sampled_from(WORDS)) for _ in order] for _ in range(2))
    annotated = gi.DependencyTree(tuple(tokens), tuple(map(heads.get, sorted(order))), (*labels,))
    structure = gi.to_structure(annotated)
    picture = arcs.picture(structure)
    for each in picture, proof.picture(structure), tree.picture(flat(tokens)):
        assert_apart(each)
    for line in shapes(picture, Line):
        for (x, start), (_, end) in line.points[:2], line.points[-2:]:
            for box in shapes(picture, Box):
                passes = min(start, end) < box.y + box.height and box.y < max(start, end)
                assert not (passes and box.x <= x <= box.x + box.width)


def test_right_to_left_names_keep_their_order_in_a_type():
    svg = gi.to_svg(gi.DependencyTree(("a", "b", "c"), (0, 1, 1), ("root", "א", "ב")))
    assert "[S/ב\u200e/א\u200e]" in texts(svg)


def test_a_derivation_has_a_bar_for_each_step(more_than):
    found = texts(gi.to_svg(more_than, derivation=True))
    assert [text for text in found if text in ("L", "D")] == list("LLLLDLL")
    assert "[obj]↗comp ↘comp" in found
    assert found[-2] == "[S]"


def test_a_deep_tree():
    deep = gi.Tree((*[Node("S", 2), Node("a", None)] * 2000, Node("S", 0)))
    assert texts(gi.to_svg(deep)) == ["S", "a"] * 2000 + ["S", "ε"]


def test_tikz_stays_within_the_greatest_length_of_tex():
    tikz = gi.to_tikz(gi.Tree((*[Node("S", 1)] * 1000, Node("a", None))))
    assert 15_000 < float(tikz.rpartition(",")[2].partition(")")[0]) <= 16_000


def test_a_chart_marks_the_cells_of_the_proof():
    grammar = gi.loads("A -> 'a'\nB -> 'b'\nS -> A T\nT -> A B\nX -> A A", "cbfg")
    picture = chart.picture(next(iter(gi.parse(grammar, "a a b"))))
    assert {
        text.text: box.fill == TINT
        for text in shapes(picture, Text)
        for box in shapes(picture, Box)
        if 0 < text.x - box.x < box.width and 0 < text.y - box.y < box.height
    } == {"A": True, "B": True, "S": True, "T": True, "X": False}
    assert_apart(picture)


def test_a_long_edge_of_a_lattice_goes_round_the_nodes():
    grammar = gi.load("example:anbn.cfg")
    observed = gi.learn.table(["a", "aab", "ab"], grammar, [("", ""), ("", "b"), ("", "abb")])
    picture = lattice.picture(gi.learn.lattice(observed), grammar)
    assert sorted(len(line.points) for line in shapes(picture, Line)) == [2, 2, 2, 2, 4]
    assert [text.text for text in shapes(picture, Text)][:4] == [
        "{}",
        "{a, ab, aab}",
        "{_}",
        "{ab}",
    ]
    assert_apart(picture)


def test_words_stay_text():
    assert texts(gi.to_svg(flat(MARKUP))) == ["S", *MARKUP[:5], r'"\u0000\n"', r'"\ud800"']
    tikz = gi.to_tikz(flat(MARKUP))
    for word in r"\textless{}b\textgreater{}\&", r"\$x\_1\$", r"50\%", r"a\textbackslash{}b":
        assert f" {{{word}}};" in tikz


@pytest.mark.parametrize("value", ["a b", 3, [None]])
def test_other_values_have_no_picture(value):
    with pytest.raises(gi.UsageError, match="has no picture"):
        gi.to_svg(value)


def test_the_command_stacks_sentences_in_one_document(cli):
    result = cli("parse", "example:anbn.cfg", "ab", "ba", "aabb", "--format", "svg")
    assert [text for text in texts(result.stdout) if text != "S"] == list("aεbaaεbb")
    assert (result.returncode, result.stderr.split()[:2]) == (1, ["rejected", "ba"])


def test_the_command_says_that_analyses_are_missing(cli):
    files = {"g.cfg": "S -> S S | 'a'"}
    result = cli("parse", "g.cfg", "a a a a", "--limit", 2, "--format", "tikz", files=files)
    assert result.stdout.count(r"\begin{tikzpicture}") == 2
    assert "2 analyses shown, and there are more" in result.stderr


def test_the_command_draws_a_lattice(cli):
    result = cli("study", "lattice", "example:anbn.cfg", "ab", "--format", "svg")
    assert "{a, b, ab}" in texts(result.stdout)
