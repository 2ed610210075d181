import json
import subprocess
import sys
import threading
import time
from itertools import count, islice

import psutil
import pytest

import pyasp_gi as gi
from tests.random_grammars import strings

GRAMMAR = gi.load("example:palindromes.cfg")
SENTENCES = strings(11)
EXPECTED = [tokens == tokens[::-1] for tokens in SENTENCES]


@pytest.mark.parametrize("jobs", [1, 3])
def test_answers_come_in_order(jobs):
    assert gi.check(GRAMMAR, SENTENCES, jobs=jobs) == EXPECTED


def test_a_stream_may_be_endless():
    endless = ("a" * (n % 5) + "b" for n in count())
    assert [v.accepted for v in islice(gi.verdicts(GRAMMAR, endless, jobs=2), 3)] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("command", [["check"], ["parse", "--jobs", "2"]])
def test_the_sentences_before_a_bad_line_keep_their_answers(cli, command):
    files = {"s.jsonl": '"aa"\n"ab"\n"b"\n7\n'}
    result = cli(*command, "example:palindromes.cfg", "-f", "s.jsonl", "--json", files=files)
    assert [json.loads(line)["accepted"] for line in result.stdout.splitlines()] == [
        True,
        False,
        True,
    ]
    assert result.returncode == 2


def test_a_killed_solver_loses_no_answer():
    def kill():
        for child in psutil.Process().children():
            if "engine.worker" in " ".join(child.cmdline()):
                child.kill()

    grammar = gi.loads("S -> S S | 'a'", "cfg")
    assert gi.accepts(grammar, "a")
    threading.Timer(0.05, kill).start()
    assert gi.accepts(grammar, ["a"] * 600)


def test_a_dask_cluster_that_loses_a_worker(tmp_path):
    distributed = pytest.importorskip("distributed")
    settings = {
        "host": "127.0.0.1",
        "protocol": "tcp",
        "dashboard_address": None,
        "processes": False,
    }
    with distributed.LocalCluster(n_workers=0, **settings) as cluster:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--no-nanny"]
        command += [
            "--nthreads=1",
            "--no-dashboard",
            "--host=127.0.0.1",
            f"--local-directory={tmp_path}",
        ]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            deadline = time.monotonic() + 60
            while len(cluster.scheduler.workers) < 2 and time.monotonic() < deadline:
                time.sleep(0.1)
            verdicts = gi.verdicts(GRAMMAR, SENTENCES * 3, scheduler=address)
            first = next(verdicts)
            workers[0].kill()
            assert [verdict.accepted for verdict in [first, *verdicts]] == EXPECTED * 3
            [report] = gi.reports(GRAMMAR, [{"sentence": "aa"}], scheduler=address)
            assert list(map(str, report)) == ["(P a (P) a)"]
            requests = [{"sentence": sentence} for sentence in [*SENTENCES[:41], 7]]
            reports = gi.reports(GRAMMAR, requests, scheduler=address)
            assert [report.verdict.accepted for report in islice(reports, 41)] == EXPECTED[:41]
            with pytest.raises(gi.SentenceError):
                next(reports)
            (tmp_path / "o.py").write_text("def f(text): return 'ba' not in text")
            for oracle in (
                gi.learn.CommandOracle("sh -c '! grep -q ba'"),
                gi.learn.PythonOracle(f"{tmp_path}/o.py:f"),
            ):
                remote = gi.learn.ClusterOracle(oracle, address)
                answers = gi.learn.cbfg(["aabb"], remote, chars=True, method="iil").answers
                assert answers == {tokens: "ba" not in "".join(tokens) for tokens in answers}
                assert set(answers.values()) == {True, False}
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_each_rejection_keeps_its_own_reason_across_jobs():
    found = list(gi.verdicts(GRAMMAR, SENTENCES, explain=True, jobs=3))
    assert [verdict.rejection is None for verdict in found] == EXPECTED
    for verdict in found[::97]:
        assert verdict.rejection == gi.explain(GRAMMAR, verdict.tokens)
