"""Measuring a command or a call."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

DATA = Path(__file__).parents[2] / "shared" / "data"
_RUNS, _ENOUGH_SECONDS = 5, 5


class MissingData(Exception):
    pass


def data(path):
    if not DATA.is_dir():
        raise MissingData
    return DATA / path


class Timing(NamedTuple):
    seconds: float
    result: object


def call(function):
    """The median of up to five runs; fewer once five seconds are spent."""
    timings = []
    while len(timings) < _RUNS and sum(timing.seconds for timing in timings) < _ENOUGH_SECONDS:
        timings.append(_once(function))
    return _median(timings)


def in_turns(*functions, rounds):
    """The median of each. They alternate, so that a change in the machine's speed meets all."""
    timings = [[_once(function) for function in functions] for _ in range(rounds)]
    return [_median(own) for own in zip(*timings, strict=True)]


def _once(function):
    began = time.perf_counter()
    result = function()
    return Timing(time.perf_counter() - began, result)


def _median(timings):
    return Timing(median(timing.seconds for timing in timings), timings[-1].result)


def _command(arguments):
    return [sys.executable, "-m", *map(str, arguments)]


def output(*arguments):
    """What a whole run of `python -m …` prints."""
    done = subprocess.run(_command(arguments), capture_output=True, encoding="utf-8")
    assert done.returncode in (0, 1), done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done.stdout


def run(*arguments):
    return call(lambda: output(*arguments))


def peak_megabytes(*arguments):
    """The most memory that a run and its workers held together, sampled every 10 ms."""
    peak = 0
    with TemporaryFile() as output:
        process = psutil.Popen(_command(arguments), stdout=output, stderr=output)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.01)
    return round(peak / 2**20)


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{1000 * seconds:.1f} ms"


def row(work, ours, peer_name="", peer=None, note=""):
    theirs = f"{peer_name} {duration(peer.seconds)}" if peer else peer_name
    ratio = f"{peer.seconds / ours.seconds:.1f}" if peer else ""
    return f"| {work} | {duration(ours.seconds)}{note} | {theirs} | {ratio} |"


def passes(parse, failure, text):
    """The verdict of a peer that rejects by raising."""
    try:
        parse(text)
    except failure:
        return False
    return True
