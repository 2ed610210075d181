import asyncio
import json
import sys

import psutil
import pytest

from pyasp_gi.cli.serve import serve
from pyasp_gi.errors import UsageError
from pyasp_gi.playground import workers

PAIRS = "S -> S S | 'a'"
HARD = {"sentence": "a " * 1000, "index": 0}
EASY = {"sentence": "a", "index": 0}


def test_it_listens_on_loopback_only(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [s.laddr for s in sockets if s.status == "LISTEN"] == [("127.0.0.1", server.port)]


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Host", "localhost:{}", 200),
        ("Origin", "http://127.0.0.1:{}", 200),
        ("Host", "other.example:{}", 403),
        ("Host", "127.0.0.1:1", 403),
        ("Origin", "http://other.example:{}", 403),
        ("Origin", "http://127.0.0.1:1", 403),
        ("Origin", "null", 403),
    ],
)
def test_other_hosts_and_origins_are_refused(server, header, value, status):
    response = server.send("GET", "/", headers={header: value.format(server.port)}).getresponse()
    assert response.status == status
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none';")


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (("GET", "/../app.py"), 404),
        (("POST", "/api/learn", "{}"), 404),
        (("POST", "/api/read", "{}", {"Content-Type": "text/plain"}), 415),
        (("POST", "/api/read", b"\xff"), 400),
        (("POST", "/api/read", "[" * 100_000), 400),
        (("POST", "/api/read", " " * 2_000_001), 413),
    ],
)
def test_bad_requests(server, request_, status):
    response = server.send(*request_).getresponse()
    assert (response.status, list(json.load(response))) == (status, ["error"])


def test_a_slow_request_blocks_no_other_and_ends_undecided(start):
    server = start("--timeout", "1")
    slow = server.begin("parse", PAIRS, **HARD)
    assert server.ask("parse", PAIRS, **EASY)["accepted"] is True
    answer = json.load(slow.getresponse())
    assert (answer["accepted"], answer["reasons"]) == (None, ["no answer within 1 s"])


def test_an_interrupt_does_not_wait_for_a_request(start):
    server = start("--timeout", "100")
    slow = server.begin("parse", PAIRS, **HARD)
    server.send("GET", "/").getresponse()
    server.stop()
    assert json.load(slow.getresponse()) == {"undecided": "the server was stopped"}


@pytest.mark.parametrize(
    ("setting", "value", "memory", "reason"),
    [
        ("_STARTING_SECONDS", -99.9, 1024, "no answer within 0.1 s"),
        ("_GRACE_SECONDS", 100, 1, "no answer within 1 MB of memory"),
        ("_GRACE_SECONDS", 0, 1024, "the page no longer waits for it"),
        ("_MOST_BUSY", -1, 1024, "stopped to make room for newer requests"),
    ],
)
def test_limits_hold_outside_the_solver(monkeypatch, setting, value, memory, reason):
    async def abandoned():
        return True

    monkeypatch.setattr(workers, setting, value)
    fields = {"grammar": PAIRS, "grammar_formalism": "cfg", **HARD}
    asked = workers.Workers({"timeout": 50, "memory": memory}).ask("parse", fields, abandoned)
    assert asyncio.run(asked) == {"undecided": reason}


def test_a_busy_port(server, cli):
    result = cli("serve", "--port", server.port)
    assert result.returncode == 2
    assert f"cannot listen on port {server.port}: address already in use" in result.stderr


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    with pytest.raises(UsageError, match=r"pip install '.\[serve\]'"):
        serve.main([], standalone_mode=False)
