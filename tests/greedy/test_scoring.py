import json

import pytest


def conllu(*sentences):
    """Each word is written form/head/label."""
    line = "{}\t{}\t_\t_\t_\t_\t{}\t{}\t_\t_\n".format
    return "".join(
        "".join(line(i, *word.split("/")) for i, word in enumerate(s.split(), 1)) + "\n"
        for s in sentences
    )


FIRST = "a/3/x:sub b/0/root c/2/y d/1/z ./2/punct"
GOLD = conllu(FIRST, "e/0/root f/1/x g/1/x")


def test_the_figures(cli):
    found = conllu("a/3/x b/0/root c/2/z d/2/z ./2/punct", "e/_/_ f/_/_ g/_/_")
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
    result = cli("score", "g", "p", files={"g": GOLD, "p": conllu(FIRST, *rest)})
    assert result.returncode == 2
    assert message in result.stderr
