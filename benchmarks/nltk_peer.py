"""`python -m benchmarks.nltk_peer check|count GRAMMAR SENTENCES [PARSER]`: a number a sentence."""

import sys
from pathlib import Path

import nltk.parse

# The fastest of NLTK's chart parsers on ATIS; give another's name to compare.
job, grammar_file, sentence_file, name = [*sys.argv[1:], "IncrementalLeftCornerChartParser"][:4]
grammar = nltk.CFG.fromstring(Path(grammar_file).read_text("utf-8", "replace"))
parser = getattr(nltk.parse, name)(grammar, max_time=None)

for line in Path(sentence_file).read_text("utf-8").splitlines():
    tokens = line.split()
    try:
        chart = parser.chart_parse(tokens)
    except ValueError:  # an unknown word
        print(0)
        continue
    if job == "count":
        print(sum(1 for _ in chart.parses(grammar.start())))
    else:
        whole = chart.select(start=0, end=len(tokens), lhs=grammar.start(), is_complete=True)
        print(int(any(True for _ in whole)))
