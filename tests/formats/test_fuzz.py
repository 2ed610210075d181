"""A damaged file gives a value or a `gi.Error`, and nothing else."""

from random import Random

import pytest

import pyasp_gi as gi
from pyasp_gi.formats.mapping import read_mapping
from pyasp_gi.resources import example
from tests.formats.test_yacc import CALCULATOR

PIECES = [
    *"\t\n\0\\\"'%{}()[]<>:;|/*-._0é²٣#",
    "%%",
    "/*",
    "*%",
    "%*",
    "9" * 30,
    "\udcff",
    "\ufeff",
]
QUERY = 'a("x"; 1). %* c *%\n#const n = 2.\nviolation :- arc(H, D, "pr", _), not a(H), D < n. % d\n'


def learn(path):
    return gi.dumps(gi.learn.cdg(gi.read_trees(path)))


def query(path):
    text = path.read_text("utf-8", "surrogateescape")
    return gi.verify.query(gi.load("example:john-ran.cdg"), text, 0)


@pytest.mark.parametrize(
    ("name", "text", "read"),
    [
        ("g.y", CALCULATOR, lambda path: gi.info(gi.load(path))),
        ("t.conllu", example("pets.conllu").read_text()[:700].rpartition("\n\n")[0], learn),
        ("h.map", "a -> x 'y z'\nb -> ε\n", read_mapping),
        ("q.lp", QUERY, query),
    ],
    ids=["yacc", "conllu", "mapping", "query"],
)
def test_damaged_files(tmp_path, name, text, read):
    random, path, outcomes = Random(0), tmp_path / name, set()
    for _ in range(150):
        damaged = text
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(damaged))
            damaged = (
                damaged[:at] + random.choice(["", *PIECES]) + damaged[at + random.randint(0, 2) :]
            )
        path.write_text(damaged, "utf-8", "surrogateescape")
        try:
            read(path)
            outcomes.add("read")
        except gi.Error:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
