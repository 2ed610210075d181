import json

import pytest

import pyasp_gi as gi
from tests.conllu import treebank

FIRST = "a/3/x:sub b/0/root c/2/y d/1/z ./2/punct"
GOLD = treebank(FIRST, "e/0/root f/1/x g/1/x")


def test_the_figures(cli):
    found = treebank("a/3/x b/0/root c/2/z d/2/z ./2/punct", "e/_/_ f/_/_ g/_/_")
    result = cli("score", "g", "p", "--json", files={"g": GOLD, "p": found})
    assert json.loads(result.stdout) == {
        "sentences": 2,
        "coverage": 50,
        "words": 8,
        "uas": 50,
        "las": 37.5,
        "covered": {"sentences": 1, "words": 5, "uas": 80, "las": 60},
        "discontinuous": {
            "precision": {"words": 1, "uas": 100, "las": 100},
            "recall": {"words": 2, "uas": 50, "las": 50},
        },
    }


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        (["e/0/root F/1/x g/1/x"], "p:8:1: the words differ"),
        (["e/0/root f/1/x"], "the sentence ends here"),
        ([], "g:7:1: the predicted file ends"),
        (["e/0/root f/3/x g/2/x"], "p:8:1: not a tree"),
    ],
)
def test_files_that_do_not_match(cli, rest, message):
    result = cli("score", "g", "p", files={"g": GOLD, "p": treebank(FIRST, *rest)})
    assert result.returncode == 2
    assert message in result.stderr


def test_trees_are_scored_and_of_several_analyses_the_first(cli, tmp_path):
    grammar = "e -> [S/x/x] | [S/x]\nf -> [x] @9 | [x/x]\ng -> [x]"
    files = {"g.cdg": grammar, "gold.conllu": treebank("e/0/root f/1/x g/1/x")}
    found = cli("parse", "g.cdg", "-f", "gold.conllu", "--format", "conllu", files=files).stdout
    assert found.count("root") == 2
    (tmp_path / "found.conllu").write_text(found)
    gold = list(gi.read_treebank(tmp_path / "gold.conllu"))
    for answers in gi.read_treebank(tmp_path / "found.conllu"), gi.read_trees(gold[0].file):
        assert gi.treebank.score(gold, answers).all.las == 100
    assert cli("score", "found.conllu", "found.conllu").returncode == 0
    other = gi.DependencyTree(tuple("efh"), (0, 1, 1), ("root", "x", "x"), "form")
    with pytest.raises(gi.SentenceError, match="other words"):
        gi.treebank.score(gold, [other])
