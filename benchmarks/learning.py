"""The guided learner, with its defaults. Lark runs the targets of the usual benchmark."""

import json
import re
import warnings
from functools import cache, partial
from random import Random
from time import perf_counter

from lark import Lark, LarkError

import pyasp_gi as gi
from benchmarks.timing import data, passes

# The fewest queries with which a peer reaches an F1 of 0.98, as they come with the data.
PEERS = {
    "lisp": ("Kedavra", 2_200),
    "json": ("Kedavra", 3_562),
    "while": ("Arvada", 6_120),
    "xml": ("TreeVada", 9_500),
}

# Two more languages. Their samples and tests are drawn from these grammars.
CALLS = """%tokens chars
Call -> Name '(' (Value (', ' Value)*)? ')'
Value -> Call | Name | '0'..'9'+ | '[' Value ']' | Value '.' Name
Name -> 'a'..'z'+"""
PATTERNS = """%tokens chars
Any -> Row ('|' Row)*
Row -> (Atom ('*' | '+' | '?')?)+
Atom -> 'a'..'z' | '0'..'9' | '.' | '(' Any ')' | '[' 'a'..'z'+ ']'"""


def _lines(path):
    return list(map(json.loads, path.read_text("utf-8").splitlines()))


def _mutant(text, letters, random):
    at = random.randrange(len(text))
    removed, added = random.choice([(0, 1), (1, 0), (1, 1)])
    return text[:at] + random.choice(letters) * added + text[at + removed :]


def _row(name, samples, tests, oracle, peer=None):
    began = perf_counter()
    learned = gi.learn.cbfg(samples, oracle, chars=True, timeout=100)
    seconds, grammar, random = perf_counter() - began, learned.grammar, Random(0)
    recall = sum(map(bool, gi.check(grammar, tests))) / len(tests)
    precision = sum(oracle("".join(s)) for s in gi.sample(grammar, 1000, 40, seed=1)) / 1000
    letters, short = sorted({*"".join(tests)}), [text for text in tests if len(text) <= 80]
    mutants = [_mutant(random.choice(short), letters, random) for _ in range(1000)]
    bad = [text for text in mutants if not oracle(text)]
    let_in = sum(map(bool, gi.check(grammar, bad))) / len(bad)
    ours = (
        f"{learned.queries:,} queries, {seconds:.0f} s, {len(grammar.binary_rules)} binary rules;"
        f" recall {recall:.3f}, precision {precision:.3f}, {let_in:.1%} of bad mutants accepted"
    )
    theirs = f"{peer[0]} {peer[1]:,} queries | {peer[1] / learned.queries:.1f}" if peer else "|"
    unfinished = "" if learned.finished else ", unfinished"
    return f"| `gi.learn.cbfg`, {name}{unfinished} | {ours} | {theirs} |"


def _benchmark(samples):
    for name, peer in PEERS.items():
        folder = data(f"learning/{name}")
        parser = Lark((folder / "target.lark").read_text(), ambiguity="forest")
        oracle = cache(partial(passes, parser.parse, LarkError))
        lines = _lines(folder / f"{samples}.jsonl"), _lines(folder / "test.jsonl")
        yield _row(f"{name}, {samples}", *lines, oracle, peer if samples == "samples" else None)


def short_samples(folder):
    return _benchmark("samples")


def long_samples(folder):
    return _benchmark("long-samples")


def other_languages(folder):
    warnings.simplefilter("ignore", FutureWarning)  # `re` has a word on many invented sets
    calls = gi.loads(CALLS, "cfg")
    folder = data("learning/json")
    lines = _lines(folder / "samples.jsonl"), _lines(folder / "test.jsonl")
    yield _row("`json.loads`", *lines, partial(passes, json.loads, ValueError))
    for name, grammar, oracle in (
        ("function calls", calls, partial(gi.accepts, calls)),
        ("`re.compile`", gi.loads(PATTERNS, "cfg"), partial(passes, re.compile, re.error)),
    ):
        samples, tests = (
            list(map("".join, gi.sample(grammar, count, longest, seed=count)))
            for count, longest in ((30, 12), (1000, 25))
        )
        yield _row(name, samples, tests, oracle)


CASES = [short_samples, long_samples, other_languages]
