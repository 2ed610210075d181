"""Prints the table of `docs/performance.md`. Arguments pick the cases whose names hold them."""

import sys
from compileall import compile_dir
from pathlib import Path
from tempfile import TemporaryDirectory

import pyasp_gi as gi
from benchmarks import greedy, growth, guided, learning, parsing, treebanks, verification
from benchmarks.timing import DATA, MissingData

SUITES = [parsing, verification, treebanks, learning, greedy, guided, growth]

compile_dir(Path(gi.__file__).parent, quiet=1)  # as pip does for the peers
print("| work | pyasp-gi | peer | ratio |\n|---|---|---|---|")
for case in (case for suite in SUITES for case in suite.CASES):
    name = f"{case.__module__}.{case.__name__}"
    if sys.argv[1:] and not any(word in name for word in sys.argv[1:]):
        continue
    try:
        with TemporaryDirectory() as folder:
            for row in case(Path(folder)):
                print(row, flush=True)
    except MissingData:
        print(f"skipped {name}: the public data is not at {DATA}", file=sys.stderr)
