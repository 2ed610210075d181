"""Verifying and generating. CFGAnalyzer's times are those that come with the grammars."""

import csv
import json
import shutil
import subprocess
from functools import partial

import pyasp_gi as gi
from benchmarks.parsing import SUMS
from benchmarks.timing import Timing, call, data, row, run

PAIRS = {
    "Dyck words": ("S -> S S | '(' S ')' | ε", "S -> '(' S ')' S | ε"),
    "sums and products": ("E -> E '+' E | E '*' E | '(' E ')' | 'x'", SUMS),
}


def reach(folder):
    for name, texts in PAIRS.items():
        first, second = (gi.loads(text, "cfg") for text in texts)
        cleared = gi.verify.equivalent(first, second, 1000, timeout=10).checked_length
        yield f"| `gi.verify.equivalent`, two grammars of {name} | length {cleared} in 10 s | | |"


def ambiguity(folder):
    """The same outcome as CFGAnalyzer: a witness if it has one, else the length that it clears."""
    with data("ambiguity/expected.tsv").open() as table:
        rows = [
            r for r in csv.DictReader(table, delimiter="\t") if float(r["cfganalyzer_seconds"]) > 1
        ]
    for known in rows:
        name, length = known["grammar"], known["cfganalyzer_phrase_found"]
        finds = length != "-" or name == "grammar126"
        bound = max(12, int(length.strip("-") or 0)) if finds else known["cfganalyzer_clear_to"]
        path = data(f"ambiguity/{name}.y")
        ours = run("pyasp_gi", "verify", "unambiguous", path, "--max-length", bound, "--json")
        assert json.loads(ours.result)["holds"] is not finds
        work = (
            f"`verify unambiguous`, {name}, {'a witness' if finds else f'none to length {bound}'}"
        )
        yield row(work, ours, "CFGAnalyzer", Timing(float(known["cfganalyzer_seconds"]), None))
        if name == "grammar126" and shutil.which("bison"):
            command = "bison", "-Wcounterexamples", "-o", folder / "out.c", path
            bison = call(partial(subprocess.run, command, capture_output=True))
            yield row(work, ours, "Bison", bison)


def generation(folder):
    text = "S -> '(' S ')' S | "
    ours = call(lambda: sum(1 for _ in gi.generate(gi.loads(text, "cfg"), 20)))
    yield row(f"`gi.generate`, {ours.result:,} Dyck words", ours)
    for name, count in ("arithmetic.cfg", 1000), ("anbncnd.cbfg", 10), ("mix.cdg", 10):
        ours = run(
            "pyasp_gi", "generate", f"example:{name}", "--random", count, "--max-length", 100
        )
        yield row(f"`generate --random {count}`, {name}, to 100 tokens", ours)


CASES = [reach, ambiguity, generation]
