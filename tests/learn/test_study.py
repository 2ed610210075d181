import json
from itertools import permutations
from random import Random

import pytest

import pyasp_gi as gi
from pyasp_gi.grammar.cbfg import Context
from pyasp_gi.learn.contract import Hypothesis
from pyasp_gi.render.study import observation_table

ANBN = gi.load("example:anbn.cfg")


def test_a_trace_shows_only_known_answers_and_a_corner_of_a_large_table():
    contexts = tuple(Context((), ("b",) * n) for n in range(20))
    kernel, answers = (("a",), ("a", "b")), {("a",): False, ("a", "b"): True}
    hypothesis = Hypothesis(gi.CBFG((), tokens="chars"), kernel, contexts[:2])
    assert observation_table(hypothesis, answers) == "    _  _b\na   -  +\nab  +  ?"
    large = observation_table(hypothesis._replace(contexts=contexts), answers)
    assert large.endswith("\n… 12 of 20 contexts shown")


@pytest.mark.parametrize("seed", range(10))
def test_the_edges_of_a_lattice_are_the_covering_pairs(seed):
    random = Random(seed)
    table = gi.learn.table(
        list("abcdef"), lambda _: random.random() < 0.5, [(x, "") for x in "vwxyz"]
    )
    lattice = gi.learn.lattice(table)
    sets = [frozenset(node.contexts) for node in lattice.nodes]
    assert {*table.rows.values(), *(x & y for x in sets for y in sets)} <= set(sets)
    for contexts, strings in lattice.nodes:
        assert set(contexts) == set(table.contexts).intersection(*map(table.rows.get, strings))
    assert list(lattice.edges) == [
        (i, j)
        for i, j in permutations(range(len(sets)), 2)
        if sets[i] < sets[j] and not any(sets[i] < x < sets[j] for x in sets)
    ]


def test_the_grid_misses_with_a_small_k_and_adds_with_a_small_f():
    grid = gi.learn.grid(ANBN, ["ab", "aabb"], 4)
    sizes = [[(len(cell.missing), len(cell.extra)) for cell in row] for row in grid.cells]
    assert sizes == [[(0, 26), (1, 0), (1, 0)], [(0, 26), (0, 26), (0, 0)]]
    assert grid.cells[0][1].missing == (tuple("aabb"),)
    with pytest.raises(gi.UsageError, match="rejects the sample 'ba'"):
        gi.learn.grid(ANBN, ["ba"])


def test_the_commands(cli):
    result = cli("study", "table", "example:anbn.cfg", "-s", "a", "-c", "_b", "--json")
    assert json.loads(result.stdout) == {
        "kernel": [["a"]],
        "contexts": [[[], []], [[], ["b"]]],
        "cells": [[False, True]],
    }
    result = cli("study", "lattice", "example:anbn.cfg", "ab", "-c", "ab")
    assert (result.returncode, "must have the gap" in result.stderr) == (2, True)
