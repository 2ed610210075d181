import pytest

import pyasp_gi as gi
from tests.conllu import row

TREEBANK = (
    "# newdoc\n\n# text = du\n"
    + (row("1-2", "du") + row(1, "de") + row(2, "le") + row("2.1", "gap"))
    + ("\n\n" + row(1, "New  York"))
)


@pytest.fixture
def read(tmp_path):
    def run(name, content, directive=""):
        (tmp_path / name).write_bytes(content.encode(errors="surrogateescape"))
        grammar = gi.loads(f"{directive}\nS -> 'a'", "cfg")
        return [list(tokens) for tokens in gi.read_sentences(tmp_path / name, grammar)]

    return run


@pytest.mark.parametrize(
    ("name", "content", "directive", "sentences"),
    [
        ("s.txt", "\ufeffa  b\r\n \r\ne\u0301\r# c", "", [["a", "b"], ["\xe9"], ["#", "c"]]),
        ("s.txt", " a \r\n\n", "%tokens chars", [[" ", "a", " "]]),
        ("s.txt", "a\u2028b\n", "", [["a", "b"]]),
        ("s.jsonl", '"a b"\n\n["a b", "c"]\n""\n[]', "", [["a", "b"], ["a b", "c"], [], []]),
        ("s.jsonl", '{"tokens": ["a b"], "accepted": true}', "", [["a b"]]),
        ("s.JSONL", r'"a\n"', "%tokens chars", [["a", "\n"]]),
        ("s.conllu", TREEBANK, "", [["de", "le"], ["New  York"]]),
        ("s.conllu", TREEBANK.replace("\n", "\r\n"), "%column upos", [["X", "X"], ["X"]]),
    ],
)
def test_reading(read, name, content, directive, sentences):
    assert read(name, content, directive) == sentences


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("s.txt", "a\ncaf\udce9", "2:4: this is not UTF-8"),
        pytest.param("s.txt", "\n" + "a " * 100_001, "2:1: .* over the limit", id="long"),
        ("s.jsonl", '"a"\n["a" "b"]', "2:6: expected a JSON string"),
        ("s.jsonl", '["a", 1]', "1:1: expected a JSON string"),
        ("s.jsonl", '{"text": "a"}', "1:1: expected a JSON string"),
        ("s.jsonl", r'"\ud800"', "1:1: .* half of a surrogate pair"),
        pytest.param("s.jsonl", "[" * 100_000, "1:.*: expected a JSON string", id="deep"),
        ("s.conllu", row(1, "a").replace("\t", " "), "1:1: .* 10 columns with tabs"),
        ("s.conllu", row("x", "a"), "1:1: an ID is a number"),
        ("s.conllu", row(1, "a") * 2, "2:1: .* a blank line must stand between"),
        ("s.conllu", row(1, ""), "1:1: .* FORM is empty"),
    ],
)
def test_a_bad_line_is_named(read, name, content, message):
    with pytest.raises(gi.SentenceError, match=f"{name}:{message}"):
        read(name, content)


def test_a_missing_file_is_an_error(tmp_path):
    with pytest.raises(gi.Error, match="cannot read"):
        list(gi.read_sentences(tmp_path / "s.txt", gi.loads("S ->", "cfg")))
