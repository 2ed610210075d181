import json
import shlex
import sys
import time
from functools import partial
from itertools import product
from operator import contains

import psutil
import pytest

import pyasp_gi as gi
from pyasp_gi.learn.contract import Hypothesis

GRAMMAR = gi.loads("%tokens chars\nA -> 'a'\nB -> 'b'\nS -> A B", "cbfg")
PAIRS = list(product("ab", repeat=2))
EXPECTED = {("a", "b"): True, ("a", "a"): False, ("b", "a"): False, ("b", "b"): False}


def pairs(samples, teacher, seed):
    teacher.ask(PAIRS[:2] * 2)
    yield Hypothesis(GRAMMAR, (("a",), ("b",)), ())
    teacher.ask(PAIRS)


def learn(oracle, samples=("ab",), **settings):
    return gi.learn.cbfg(samples, oracle, **{"method": pairs, "chars": True} | settings)


class Recorder:
    def __init__(self, crash_on=None):
        self.asked, self.crash_on = [], crash_on

    def __repr__(self):
        return "one oracle, whatever it has recorded"

    def answer(self, text):
        self.asked.append(text)
        if text == self.crash_on:
            raise RuntimeError("boom")
        return text == "ab"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_each_sentence_is_asked_once():
    oracle, seen = Recorder(), []
    learned = learn(oracle.answer, progress=seen.append)
    assert oracle.asked == ["ab", "aa", "ba", "bb"]
    assert (learned.grammar, learned.queries, learned.finished) == (GRAMMAR, 4, True)
    assert (learned.warnings, seen[-1]) == ((), (4, 2, 0))


def test_a_grammar_decides_the_tokens_and_shows_the_shortest_difference():
    learned = learn(gi.load("example:anbn.cfg"), chars=False)
    assert learned.answers == EXPECTED
    assert learned.difference.witness == tuple("aabb")


@pytest.mark.parametrize(
    "command",
    [
        "grep -qx ab",
        "grep -qx ab {}",
        """sh -c 'test "$1-$2" = a-b' sh {args}""",
    ],
)
def test_a_command_gets_the_sentence(command):
    learned = learn(gi.learn.CommandOracle(command, jobs=3))
    assert list(learned.answers.items()) == list(EXPECTED.items())


@pytest.mark.parametrize(
    ("action", "reason"), [("exit 7", "exit code 7"), ("kill -TERM $$", "signal 15")]
)
def test_a_crash_of_a_command_is_no_answer(action, reason):
    script = f"case $(cat) in ab) exit 0;; ba) {action};; esac; exit 1"
    oracle = gi.learn.CommandOracle(["sh", "-c", script], reject_codes=[1])
    with pytest.raises(gi.Error, match=f'"ba": .*{reason}'):
        learn(oracle)
    assert learn(oracle, on_failure="reject").answers == EXPECTED


def test_a_hang_ends_what_the_command_started(tmp_path):
    oracle = gi.learn.CommandOracle("sh -c 'sleep 30 & echo $! > pid; wait'", timeout=0.5)
    with pytest.raises(gi.Undecided, match=r'"ab": no answer within 0\.5 s'):
        learn(oracle)
    time.sleep(0.1)
    pid = int((tmp_path / "pid").read_text())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize(
    ("action", "error", "reason"),
    [
        ("os._exit(4)", gi.Error, "exit code 4"),
        ("sys.exit(0)", gi.Error, "raised SystemExit"),
        ("input()", gi.Error, "raised EOFError"),
        ("return 1", gi.Error, "returned 1, not a bool"),
        ("time.sleep(30)", gi.Undecided, "no answer within"),
    ],
)
def test_a_python_file_cannot_hurt_the_run(tmp_path, action, error, reason):
    (tmp_path / "o.py").write_text(
        "import os, sys, time\n"
        f"def f(text):\n print('true')\n if text == 'ba': {action}\n return text == 'ab'"
    )
    oracle = gi.learn.PythonOracle("o.py:f", timeout=0.4)
    with pytest.raises(error, match=f'"ba": .*{reason}'):
        learn(oracle)
    assert learn(oracle, on_failure="reject").answers == EXPECTED


@pytest.mark.parametrize("name", ["ValueError", "json.JSONDecodeError", "Bad"])
def test_a_function_may_reject_by_raising(tmp_path, name):
    (tmp_path / "o.py").write_text(
        "from json import loads, JSONDecodeError as Bad\n"
        "def f(text): loads(text.replace('a', '[').replace('b', ']'))"
    )
    assert learn(gi.learn.PythonOracle("o.py:f", reject_on=name)).answers == EXPECTED


def test_a_resumed_run_asks_only_what_is_new(tmp_path):
    (tmp_path / "g.cbfg").write_text("old")
    with pytest.raises(gi.Error, match='"ba": it raised RuntimeError: boom'):
        learn(Recorder("ba").answer, output="g.cbfg")
    assert (tmp_path / "g.cbfg").read_text() == "old"
    [file] = tmp_path.glob("*.answers.jsonl")
    file.write_text(file.read_text() + '{"tokens": ["b"')

    for new in (["ba", "bb"], []):
        oracle = Recorder()
        learned = learn(oracle.answer, output="g.cbfg", resume=True)
        assert (oracle.asked, list(learned.answers.items())) == (new, list(EXPECTED.items()))

    before = file.read_text()
    learn(oracle.answer, output="g.cbfg")
    assert len(oracle.asked) == 4
    assert file.read_text().startswith(before)


def test_a_failure_is_reused_only_as_long_as_failures_reject():
    learn(Recorder("ba").answer, output="g.cbfg", on_failure="reject")
    for on_failure, new in (("reject", []), ("stop", ["ba"])):
        oracle = Recorder()
        learn(oracle.answer, output="g.cbfg", resume=True, on_failure=on_failure)
        assert oracle.asked == new


def test_another_oracles_answers_are_reused_only_on_purpose(tmp_path):
    def run(**settings):
        return learn(gi.learn.CommandOracle("sh o.sh log"), output="g.cbfg", **settings)

    (tmp_path / "o.sh").write_text("echo >> $1; grep -qx ab")
    run(max_queries=2)
    run(max_queries=3, resume=True)  # the log has changed, but the oracle has not
    assert (tmp_path / "log").read_text() == "\n" * 3
    (tmp_path / "o.sh").write_text("true")
    with pytest.raises(gi.UsageError, match=r"--answers g\.cbfg\.\w+\.answers\.jsonl"):
        run(resume=True)
    [file] = tmp_path.glob("*.answers.jsonl")
    learned = run(answers=file)
    assert learned.answers == EXPECTED | {("b", "b"): True}
    assert "another oracle's" in learned.warnings[0].message

    (tmp_path / "o.sh").write_text("echo >> $1; grep -qx ab")
    assert run(resume=True).answers == EXPECTED
    with pytest.raises(gi.FileError, match="not a file of answers"):
        run(answers="o.sh")


def test_a_function_with_other_bound_values_is_another_oracle():
    def one_of(*texts):
        wanted = set(texts)
        return lambda text: text in wanted

    learn(one_of("ab", "ba"), output="g.cbfg")
    assert not learn(one_of("ba", "ab"), output="g.cbfg", resume=True).warnings
    for other in one_of("ab"), partial(contains, ["ab"]):
        with pytest.raises(gi.UsageError, match="another oracle's"):
            learn(other, output="g.cbfg", resume=True)


def test_a_sample_gets_its_line_end_back_if_the_oracle_needs_it():
    learned = learn(lambda text: text == "ab\n", max_queries=2)
    assert list(gi.generate(learned.grammar)) == [tuple("ab\n")]


def test_an_empty_token_is_refused():
    with pytest.raises(gi.UsageError, match="a token cannot be empty"):
        learn(lambda text: True, [["a", ""]])


def test_a_budget_ends_with_the_last_hypothesis(tmp_path):
    oracle = Recorder()
    learned = learn(oracle.answer, max_queries=3, output="g.cbfg")
    assert (len(oracle.asked), learned.queries, learned.finished) == (3, 3, False)
    assert (tmp_path / "g.cbfg").read_text().startswith("# unfinished: the limit of 3 queries")
    assert gi.load("g.cbfg") == GRAMMAR
    assert learn(oracle.answer, max_queries=4).finished


def test_an_unfinished_grammar_has_the_samples_and_spares_a_finished_one(tmp_path):
    learn(Recorder().answer, output="g.cbfg")
    learned = learn(lambda text: True, ["ab", "bbb"], max_queries=3, output="g.cbfg")
    assert gi.load("g.cbfg") == GRAMMAR
    assert str(learned.output) == "g.unfinished.cbfg"
    assert gi.check(gi.load(learned.output), ["ab", "bbb", "bb"]) == [True, True, False]


def test_a_replay_is_not_timed():
    learn(Recorder().answer, output="g.cbfg")
    assert learn(Recorder().answer, output="g.cbfg", resume=True, timeout=1e-9).finished


def test_with_no_hypothesis_the_grammar_has_just_the_samples():
    learned = learn(lambda text: True, ["b", "ab", "abab", "aab"], timeout=1e-9)
    assert (learned.finished, learned.hypothesis) == (False, None)
    assert sorted(map("".join, gi.generate(learned.grammar, 5))) == ["aab", "ab", "abab", "b"]


def test_a_hopeless_number_of_queries_is_refused():
    def hungry(samples, teacher, seed):
        teacher.announce(2_000_001)
        yield from pairs(samples, teacher, seed)

    with pytest.raises(gi.UsageError, match="--method guided"):
        learn(Recorder().answer, method=hungry)
    said = []
    learn(Recorder().answer, method=hungry, max_queries=9, notify=said.append)
    assert said == ["this method may need up to 2,000,001 queries"]


def test_warnings():
    learned = learn(lambda text: True, ["ab", ""], chars=False)
    assert [warning.message for warning in learned.warnings] == [
        "an empty sample is dropped, as no CBFG accepts the empty sentence",
        "every sample is one token long; was --chars forgotten?",
        "the oracle rejected nothing: does it read its input?",
    ]


def test_a_folder_has_one_sample_a_file(tmp_path):
    for name, text in {"1": "a\nb\n", "2": "ab", ".hidden": "x"}.items():
        (tmp_path / name).write_text(text)
    assert list(learn(lambda text: True, tmp_path).answers)[:3] == [
        ("a", "\n", "b"),
        ("a", "b"),
        ("a", "a"),
    ]


LEARN = "learn", "cbfg", "s.txt", "-o", "g.cbfg", "--chars"
HANG = shlex.join([sys.executable, "-c", "import time; time.sleep(30)"])


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ([], 2, "give one of"),
        (["--oracle-command", "./missing"], 2, "cannot run ./missing"),
        (["--oracle-command", "false"], 2, 'rejects the sample "ab"'),
        (["--oracle-python", "o.py:f"], 2, "has no attribute 'f'"),
        (["--oracle-command", HANG, "--oracle-timeout", "0.1"], 3, '"ab": no answer'),
    ],
)
def test_the_command_leaves_the_output_after_a_failure(cli, tmp_path, arguments, code, message):
    files = {"s.txt": "ab\n", "o.py": "", "g.cbfg": "old"}
    result = cli(*LEARN, "--method", "iil", *arguments, files=files)
    assert (result.returncode, (tmp_path / "g.cbfg").read_text()) == (code, "old")
    assert message in result.stderr


def test_the_command_reports_an_unfinished_run(cli):
    arguments = "--oracle-grammar", "example:anbn.cfg", "--max-queries", 1, "--json"
    result = cli(*LEARN, "--method", "iil", *arguments, files={"s.txt": "ab\n"})
    assert result.returncode == 3
    assert json.loads(result.stdout) == {
        "queries": 1,
        "rules": 3,
        "finished": False,
        "equivalent": {"holds": False, "checked_length": 3, "witness": list("aabb")},
    }
