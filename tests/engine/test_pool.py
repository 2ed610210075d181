import multiprocessing
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import pyasp_gi as gi
from pyasp_gi.engine import pool

AMBIGUOUS = gi.loads("S -> S S | 'a'", "cfg")
HUGE = ["a"] * 5000


@pytest.mark.parametrize(
    ("limit", "reason"), [({"timeout": 0.3}, "0.3 s"), ({"memory": 60}, "60 MB")]
)
def test_a_limit_holds_during_grounding_and_the_next_call_works(limit, reason):
    with pytest.raises(gi.Undecided, match=reason):
        gi.accepts(AMBIGUOUS, HUGE, **limit)
    assert gi.accepts(AMBIGUOUS, "a a")


def test_an_undecided_verdict_has_no_truth_value():
    yes, undecided, no = gi.check(AMBIGUOUS, ["a", HUGE, ""], timeout=0.5)
    assert (yes, no) == (True, False)
    with pytest.raises(gi.Undecided):
        bool(undecided)


def test_two_listings_can_be_read_in_turn():
    first, second = gi.parse(AMBIGUOUS, "a a a a"), gi.parse(AMBIGUOUS, "a a a a")
    assert [one == other for one, other in zip(first, second, strict=True)] == [True] * 5


def test_threads():
    with ThreadPoolExecutor(3) as threads:
        counts = threads.map(partial(gi.count, AMBIGUOUS), [["a"] * n for n in range(1, 7)])
    assert list(counts) == [1, 1, 2, 5, 14, 42]


@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_inside_the_workers_of_another_pool(method):
    assert gi.accepts(AMBIGUOUS, "a")
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply(gi.count, (AMBIGUOUS, "a a a")) == 2
    assert gi.accepts(AMBIGUOUS, "a")


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("import pyasp_gi as gi\nprint(gi.accepts(gi.load('example:mix.cdg'), 'abc'))")
    assert subprocess.check_output([sys.executable, script], text=True) == "True\n"


@pytest.mark.parametrize(("work_per_start", "replaced"), [(0, True), (10**9, False)])
def test_a_grown_worker_is_replaced_once_it_has_earned_a_new_start(
    work_per_start, replaced, monkeypatch
):
    monkeypatch.setattr(pool, "_GROWN_MEGABYTES", 1)
    monkeypatch.setattr(pool, "_JOBS_BETWEEN_WEIGHINGS", 1)
    monkeypatch.setattr(pool, "_WORK_PER_START", work_per_start)
    pool._stop_all()
    pool.warm_up()
    [worker] = pool._idle
    assert gi.accepts(AMBIGUOUS, "a")
    assert worker.alive != replaced
    assert gi.accepts(AMBIGUOUS, "a a")
