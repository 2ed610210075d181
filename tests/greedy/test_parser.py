import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

import pyasp_gi as gi
from pyasp_gi.formats.trees import blank_sentence, tree_of

PETS = list(gi.read_treebank("example:pets.conllu"))


def annotated(words, heads):
    sentence = blank_sentence(tuple(words), "upos", "")
    rows = (
        row._replace(head=str(head), deprel=f"to_{row.form}" if head else "root")
        for row, head in zip(sentence.words, heads, strict=True)
    )
    return sentence._replace(lines=tuple(rows))


@pytest.fixture(scope="module")
def model():
    return gi.greedy.train(PETS)


@pytest.fixture
def saved(model, tmp_path):
    model.save(tmp_path / "m")
    return tmp_path / "m"


def test_a_saved_model_gives_back_its_training_trees(saved):
    assert list(gi.greedy.load(saved).parse(PETS)) == list(map(tree_of, PETS))


def test_left_and_right_discontinuous_arcs_are_learned():
    sentences = [annotated("abc", (3, 0, 2)), annotated("xyz", (2, 0, 1))]
    found = gi.greedy.train(sentences * 5).parse(sentences)
    assert [tree.heads for tree in found] == [(3, 0, 2), (2, 0, 1)]


def test_one_arc_is_enough_to_train_on():
    sentence = annotated("ab", (2, 0))
    assert list(gi.greedy.train([sentence]).parse([sentence])) == [tree_of(sentence)]


def test_noise_gives_trees_that_do_not_depend_on_the_batch():
    rng = random.Random(0)

    def noise(size):
        order = rng.sample(range(1, size + 1), size)
        heads = {word: rng.choice(order[:i] or [0]) for i, word in enumerate(order)}
        return annotated(rng.choices("abcdefgh", k=size), [heads[w] for w in sorted(heads)])

    model = gi.greedy.train(noise(8) for _ in range(60))
    sizes = [*range(1, 30), 150]
    sentences = list(map(noise, sizes))
    trees = list(model.parse(sentences))
    assert list(map(len, trees)) == sizes
    assert not all(tree.projective for tree in trees)
    assert trees == [next(model.parse([sentence])) for sentence in sentences]


def test_arc_scores_are_probabilities_that_favour_the_right_arc(model):
    for sentence, scores in zip(PETS, model.arc_scores(PETS), strict=True):
        tree, totals = tree_of(sentence), Counter()
        for (head, word, label), chance in scores.items():
            assert head != word
            assert (head == 0) == (label == "root")
            totals[word] += chance
        for word, (head, label) in enumerate(zip(tree.heads, tree.labels, strict=True), 1):
            assert max((a for a in scores if a[1] == word), key=scores.get) == (head, word, label)
            assert 0.3 < totals[word] < 1.001
    assert list(model.arc_scores([annotated("a", [0])])) == [{(0, 1, "root"): 1}]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "model format 2.*upgrade"),
        ({"labels": np.array([print], object)}, "damaged"),
        ({"arcs_weights": np.zeros((1, 7), np.float32)}, "damaged"),
    ],
)
def test_a_changed_model_is_refused(saved, change, message):
    with np.load(saved) as arrays:
        np.savez(saved.with_suffix(".npz"), **{**arrays, **change})
    with pytest.raises(gi.FileError, match=message):
        gi.greedy.load(saved.with_suffix(".npz"))


@pytest.mark.parametrize("size", [0, 3, 1000, -30])
def test_a_cut_model_is_refused(saved, size):
    saved.write_bytes(saved.read_bytes()[:size])
    with pytest.raises(gi.FileError, match="damaged"):
        gi.greedy.load(saved)


def test_the_command_fills_in_heads_and_keeps_all_else(cli, saved):
    blank = "".join(gi.to_conllu(None, sentence) for sentence in PETS)
    result = cli("greedy", "parse", saved, "-", stdin=blank)
    assert result.stdout == "".join(gi.to_conllu(tree_of(s), s) for s in PETS)


@pytest.mark.parametrize(
    ("text", "message"), [("", "no arc to learn from"), (gi.to_conllu(None, PETS[0]), "not a tree")]
)
def test_failed_training_leaves_the_old_model(cli, saved, text, message):
    before = saved.read_bytes()
    result = cli("greedy", "train", "t.conllu", "-o", saved, files={"t.conllu": text})
    assert (result.returncode, saved.read_bytes()) == (2, before)
    assert message in result.stderr


def test_the_missing_extra_is_named():
    code = "import sys; sys.modules['sklearn'] = None; from pyasp_gi.cli import main; main()"
    command = [sys.executable, "-c", code, "greedy", "parse", "m", "t.conllu"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert ".[greedy]" in result.stderr


def test_help_and_a_star_import_need_no_extra():
    code = "import sys; sys.modules['sklearn'] = None; from pyasp_gi import *; help('pyasp_gi')"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert "near_misses(" in done.stdout, done.stderr
