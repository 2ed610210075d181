"""Each job at its usual size and at ten times that."""

from random import Random

import psutil

import pyasp_gi as gi
from benchmarks.parsing import SUMS, random_sum
from benchmarks.timing import call, peak_megabytes, row, run


def _whole(work, *command):
    return row(work, run("pyasp_gi", *command), note=f", {peak_megabytes('pyasp_gi', *command)} MB")


def sentences(folder):
    (folder / "sums.cfg").write_text("%tokens chars\n" + SUMS)
    for size in 10_000, 100_000:
        random = Random(size)
        lines = (random_sum(random, random.randint(5, 21)) + "\n" for _ in range(size))
        (folder / "sums.txt").write_text("".join(lines))
        yield _whole(
            f"`check`, {size:,} sums", "check", folder / "sums.cfg", "-f", folder / "sums.txt"
        )


def rules(folder):
    for size in 10_000, 100_000:
        random, names = Random(size), size // 10
        lines = [f"N{n % names} -> 'w{n}'" for n in range(size // 2)]
        lines += [
            " ".join(f"N{random.randrange(names)}" for _ in "abc").replace(" ", " -> ", 1)
            for _ in lines
        ]
        (folder / "g.cfg").write_text("\n".join(lines))
        yield _whole(f"`check`, {size:,} rules", "check", folder / "g.cfg", "w1 w2 w3 w4 w5 w6")


def lists(folder):
    for side, rule in ("right", "L -> 'x' L | 'x'"), ("left", "L -> L 'x' | 'x'"):
        (folder / "list.cfg").write_text(rule)
        for size in 500, 5_000:
            work = f"`parse --json`, a {side}-recursive list of {size:,}"
            yield _whole(work, "parse", folder / "list.cfg", "x " * size, "--json")


def calls(folder):
    grammar, random = gi.loads("%tokens chars\n" + SUMS, "cfg"), Random(5)
    for size in 1_000, 10_000:
        found = call(
            lambda size=size: [gi.accepts(grammar, random_sum(random, 11)) for _ in range(size)]
        )
        family = [psutil.Process(), *psutil.Process().children()]
        memory = sum(member.memory_info().rss for member in family) >> 20
        yield row(f"`gi.accepts`, {size:,} calls", found, note=f", {memory} MB")


CASES = [sentences, rules, lists, calls]
