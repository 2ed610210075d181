"""One job beside two, a Dask cluster on this machine, and the playground."""

import json
import re
import subprocess
import sys
from random import Random
from urllib.request import Request, urlopen

from benchmarks.parsing import SUMS, random_sum
from benchmarks.timing import call, row, run


def sentences(folder):
    from distributed import LocalCluster

    random, grammar, file = Random(7), folder / "sums.cfg", folder / "sums.txt"
    grammar.write_text("%tokens chars\n" + SUMS)
    settings = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    for name, count in ("check", 40_000), ("parse", 2_000):
        file.write_text("".join(random_sum(random, 21) + "\n" for _ in range(count)))
        command = "pyasp_gi", name, grammar, "--file", file, "--json"
        one, two = (run(*command, "--jobs", jobs) for jobs in (1, 2))
        with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **settings) as dask:
            remote = run(*command, "--scheduler", dask.scheduler_address)
        assert one.result == two.result == remote.result
        yield row(f"`{name} --jobs 2`, {count:,} sums", two, "one job", one)
        yield row(f"`{name} --scheduler`, the same, two threads", remote, "one job", one)


def oracle(folder):
    """The program waits as a compiler would, and rejects the words that have ba."""
    (folder / "samples.txt").write_text("ab\naabb\naaabbb\n")
    command = "pyasp_gi", "learn", "cbfg", folder / "samples.txt", "--chars", "--method", "iil"
    command += "-o", folder / "g.cbfg", "--oracle-command", "sh -c 'sleep 0.02; ! grep -q ba'"
    one, four = (run(*command, "--jobs", jobs) for jobs in (1, 4))
    assert one.result == four.result
    yield row("`learn cbfg --jobs 4`, an oracle of 20 ms", four, "one job", one)


def playground(folder):
    command = [sys.executable, "-m", "pyasp_gi", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+/", server.stdout.readline())[0] + "api/parse"
            for size in 5, 200:
                text = random_sum(Random(8), size)
                fields = {"grammar": "%tokens chars\n" + SUMS, "grammar_formalism": "cfg"}
                body = json.dumps(fields | {"sentence": text, "index": 0}).encode()
                request = Request(url, body, {"Content-Type": "application/json"})
                found = call(lambda request=request: json.load(urlopen(request)))
                assert found.result["pictures"]
                yield row(f"`serve`, a sentence of {len(text)} tokens parsed and drawn", found)
        finally:
            server.terminate()


CASES = [sentences, oracle, playground]
