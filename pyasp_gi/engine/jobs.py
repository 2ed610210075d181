"""The jobs on sentences that a worker does."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Any

from pyasp_gi.analysis.base import Analysis, Tally
from pyasp_gi.analysis.selection import ArcScores, Filters
from pyasp_gi.analysis.verdict import Rejection
from pyasp_gi.engine.cdg.program import CdgProgram
from pyasp_gi.engine.cdg.selection import select
from pyasp_gi.engine.program import LONG, Parses, Program
from pyasp_gi.grammar.base import Grammar, Tokens

_SAMPLE_OF_ENDLESS = 10


def check(program: Program[Grammar], sentences: Sequence[Tokens]) -> list[bool]:
    known = [s for s in dict.fromkeys(sentences) if not program.grammar.unknown_words(s)]
    verdicts = dict(zip(known, program.check(known), strict=True)) if known else {}
    return [verdicts.get(tokens, False) for tokens in sentences]


def explain(program: Program[Grammar], sentences: Sequence[Tokens]) -> list[Rejection]:
    # A long sentence brings in the filter, which would hide phrases of the short ones beside it.
    runs = groupby(sentences, key=lambda tokens: len(tokens) < LONG)
    return [rejection for _, run in runs for rejection in program.explain(list(run))]


def standalone(program: Program[Grammar], tokens: Tokens | None) -> str:
    return program.standalone(tokens)


def analyses(program: Program[Grammar], tokens: Tokens, *wanted: Any) -> Iterator[Analysis]:
    if parses := _parse(program, tokens, *wanted):
        yield from parses.analyses()


def count(program: Program[Grammar], tokens: Tokens, filters: Filters) -> int | float:
    parses = _parse(program, tokens, filters)
    return parses.count() if parses else 0


def report(
    program: Program[Grammar], tokens: Tokens, limit: int | None, counted: bool, *wanted: Any
) -> Iterator[bool | Analysis | Tally]:
    """Whether the sentence is accepted, then its analyses, then their tally: from one grounding."""
    parses = _parse(program, tokens, *wanted)
    yield parses is not None
    if parses is None:
        yield Tally(more=False, total=0)
        return
    endless = limit is None and parses.endless()
    listed, found = 0, parses.analyses()
    for analysis in islice(found, _SAMPLE_OF_ENDLESS if endless else limit):
        listed += 1
        yield analysis
    more = next(found, None) is not None
    del found  # the solver must be free to count
    if endless or not more:
        yield Tally(more, math.inf if endless else listed)
    else:
        yield Tally(more, parses.count() if counted else None)


def _parse(
    program: Program[Grammar],
    tokens: Tokens,
    filters: Filters | None = None,
    scores: ArcScores | None = None,
) -> Parses | None:
    """With no `filters`, not even empty ones, the analyses come in any order."""
    if program.grammar.unknown_words(tokens):
        return None
    if isinstance(program, CdgProgram) and filters is not None:
        return select(program, tokens, filters, scores)
    return program.parse(tokens)
