"""Prints the table of `docs/performance.md`. Arguments pick the cases whose names hold them."""

import sys
from compileall import compile_dir
from pathlib import Path
from tempfile import TemporaryDirectory

import pyasp_gi as gi
from benchmarks import (
    commands,
    greedy,
    growth,
    guided,
    learning,
    parsing,
    scale,
    treebanks,
    verification,
)
from benchmarks.timing import DATA, MissingData

SUITES = [parsing, verification, treebanks, learning, greedy, guided, growth, scale, commands]

compile_dir(Path(gi.__file__).parent, quiet=1)  # as pip does for the peers
last = None
for suite, case in ((each, case) for each in SUITES for case in each.CASES):
    name = f"{suite.__name__}.{case.__name__}"
    if sys.argv[1:] and not any(word in name for word in sys.argv[1:]):
        continue
    if (header := getattr(suite, "HEADER", ("work", "pyasp-gi", "peer", "ratio"))) != last:
        print(f"\n| {' | '.join(last := header)} |\n{'|---' * len(header)}|")
    try:
        with TemporaryDirectory() as folder:
            for row in case(Path(folder)):
                print(row, flush=True)
    except MissingData:
        print(f"skipped {name}: the public data is not at {DATA}", file=sys.stderr)
