"""Prints the table of `docs/performance.md`. Arguments pick the cases whose names hold them."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import parsing
from benchmarks.timing import DATA, MissingData

SUITES = [parsing]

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
