from rich.cells import cell_len

import pyasp_gi as gi


def first(text, formalism, sentence):
    return next(gi.parse(gi.loads(text, formalism), sentence))


def test_a_tree_too_wide_for_the_terminal_becomes_an_outline():
    tree = first("S -> A A\nA -> 'wordy'", "cfg", "wordy wordy")
    assert gi.draw(tree, 20).splitlines()[-1] == "wordy  wordy"
    assert gi.draw(tree, 10).splitlines() == ["S", "├ A ─ wordy", "└ A ─ wordy"]


def test_wide_characters_keep_the_columns():
    lines = gi.draw(first("猫猫 -> [n]\nx -> [n\\S]", "cdg", "猫猫 x")).splitlines()
    assert len({cell_len(line.partition("[")[0]) for line in lines}) == 1


def test_a_word_cannot_steer_the_terminal():
    assert "\x1b" not in gi.draw(first(r'S -> "\u001b[2J"', "cfg", ["\x1b[2J"]))
