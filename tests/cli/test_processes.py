"""However a run ends, it leaves no traceback and no process."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def start(tmp_path, *arguments, stdout=subprocess.PIPE):
    (tmp_path / "g.cfg").write_text("S -> S S | 'a'")
    command = [sys.executable, "-m", "pyasp_gi", *arguments]
    return psutil.Popen(command, cwd=tmp_path, stdout=stdout, stderr=subprocess.PIPE)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(("sent", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_signal_during_grounding_ends_the_worker_too(tmp_path, sent, code):
    run = start(tmp_path, "check", "g.cfg", "a " * 5000)
    wait_for(lambda: any(child.memory_info().rss > 45e6 for child in run.children()))
    [worker] = run.children()
    run.send_signal(sent)
    assert b"Traceback" not in run.communicate(timeout=10)[1]
    assert run.returncode == code
    wait_for(lambda: gone(worker))


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_oracle_and_leaves_no_grammar(tmp_path, sent):
    (tmp_path / "s.txt").write_text("a b")
    run = start(tmp_path, "learn", "cbfg", "s.txt", "-o", "o.cbfg", "--oracle-command", "sleep 30")
    wait_for(lambda: any(child.name() == "sleep" for child in run.children()))
    children = run.children()
    run.send_signal(sent)
    assert b"Traceback" not in run.communicate(timeout=10)[1]
    assert (run.returncode, list(tmp_path.glob("*.cbfg"))) == (128 + sent, [])
    wait_for(lambda: all(map(gone, children)))


def test_a_pipe_as_the_output_is_written_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "o.cfg")
    run = start(tmp_path, "convert", "g.cfg", "-o", "o.cfg")
    assert "'a'" in pipe.read_text()
    assert (run.communicate()[1], run.returncode, pipe.is_fifo()) == (b"", 0, True)


def test_a_closed_pipe_is_neither_yes_nor_no(tmp_path):
    run = start(tmp_path, "parse", "g.cfg", "a " * 20, "--limit", "0")
    run.stdout.readline()
    run.stdout.close()
    assert (run.stderr.read(), run.wait(20)) == (b"", 141)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk(tmp_path):
    with Path("/dev/full").open("w") as full:
        run = start(tmp_path, "check", "g.cfg", "a", stdout=full)
    assert run.communicate()[1] == b"cannot write the output: No space left on device\n"
    assert run.returncode == 2
