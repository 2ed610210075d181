"""Outsize input, while the system caps memory, processor time and the size of a file."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

DEEP = 50_000
GRAMMARS = {"g.cfg": "S -> S S | 'a'", "g.lark": 'start: start start | "a" | "aa"'}


def capped(folder, files, *arguments, file_size=2**30):
    def cap():
        for kind, most in ("AS", 400 * 2**20), ("CPU", 30), ("FSIZE", file_size):
            resource.setrlimit(getattr(resource, f"RLIMIT_{kind}"), (most, most))

    for name, text in (GRAMMARS | files).items():
        (folder / name).write_text(text)
    command = [sys.executable, "-B", "-m", "pyasp_gi", *arguments]
    done = subprocess.run(command, cwd=folder, preexec_fn=cap, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("name", "text", "arguments", "message"),
    [
        ("s.txt", "a " * 10**6, ["check", "g.cfg", "-f"], "over the limit"),
        ("s.txt", "a" * 10**6, ["check", "g.lark", "-f"], "over the limit"),
        ("s.jsonl", "[" * DEEP + "]" * DEEP, ["check", "g.cfg", "-f"], "s.jsonl:1:1"),
        ("d.cfg", "S -> " + "(" * DEEP + "'a'" + ")" * DEEP, ["info"], "d.cfg:1:"),
        ("d.cbfg", "S -> " + "{" * DEEP + "}" * DEEP, ["info"], "d.cbfg:1:"),
        ("d.cdg", "a -> " + "[" * DEEP + "S" + "]" * DEEP, ["info"], "d.cdg:1:"),
        ("d.lark", "start: " + "(" * DEEP + '"a"' + ")" * DEEP, ["info"], "too deeply"),
        ("d.y", "%%\ns: 'a' " + "{" * DEEP, ["info"], "d.y:2:"),
        (
            "q.lp",
            "violation :- p(" + "f(" * DEEP + "1" + ")" * DEEP + ").",
            ["verify", "query", "g.cfg"],
            "q.lp:1:",
        ),
    ],
    ids=lambda value: str(value)[:8],
)
def test_it_is_refused(tmp_path, name, text, arguments, message):
    code, said = capped(tmp_path, {name: text}, *arguments, name)
    assert (code, message in said, len(said) < 1000) == (2, True, True), said[:1000]


def test_endless_grounding_meets_the_cap_before_our_own_limits(tmp_path):
    files = {"q.lp": "n(0). n(X+1) :- n(X). violation :- n(-1)."}
    code, said = capped(tmp_path, files, "verify", "query", "g.cfg", "q.lp")
    assert (code, "undecided" in said, "memory" in said) == (3, True, True), said


def test_a_file_that_does_not_fit_leaves_the_old_one(tmp_path):
    code, said = capped(tmp_path, {"o.cdg": "old"}, "convert", "g.cfg", "-o", "o.cdg", file_size=9)
    assert (code, "cannot write o.cdg" in said) == (2, True), said
    assert sorted(path.name for path in tmp_path.iterdir()) == [*GRAMMARS, "o.cdg"]
    assert (tmp_path / "o.cdg").read_text() == "old"
