from xml.etree import ElementTree

import pyasp_gi as gi


def page(value):
    return ElementTree.fromstring(f"<div>{value._repr_html_()}</div>")


def rows(value):
    return [tuple("".join(cell.itertext()) for cell in row) for row in page(value).iter("tr")]


def test_a_grammar_is_a_table_of_rules():
    assert rows(gi.loads("S -> '<b>&' | ' -> '", "cfg"))[1:] == [
        ("%start", "S"),
        ("S →", "'<b>&' | ' -> '"),
    ]
    assert rows(gi.loads("'a -> b' -> [S]", "cdg"))[-1] == ("'a -> b' →", "[S]")


def test_a_long_grammar_is_cut():
    grammar = gi.loads("\n".join(f"w{n} -> [S]" for n in range(150)), "cdg")
    assert rows(grammar)[100:] == [("…", "52 more rows")]


def test_an_analysis_is_its_picture():
    [analysis] = gi.parse(gi.loads("S -> 'a'", "cfg"), "a")
    assert analysis._repr_svg_() == gi.to_svg(analysis)


def test_a_verdict_gives_its_reasons():
    verdict = gi.Verdict(("a", "</td>"), False, gi.Rejection(unknown=("</td>",)))
    assert rows(verdict) == [("rejected", "a </td>"), ("", "unknown word: '</td>'")]


def test_a_finding_shows_its_witness_and_both_trees():
    finding = gi.verify.unambiguous(gi.loads("S -> S S | 'a'", "cfg"), 3)
    assert {("holds", "no"), ("witness", "a a a")} <= set(rows(finding))
    drawn = [text.text for text in page(finding).iter("{http://www.w3.org/2000/svg}text")]
    assert drawn.count("a") == 6


def test_an_undecided_finding_says_neither_yes_nor_no():
    finding = gi.Finding(None, 4, undecided="time ran out")
    assert rows(finding) == [("undecided", "time ran out"), ("checked", "up to length 4")]
