"""Checking and parsing sentences.

Each function takes `timeout` in seconds and `memory` in megabytes, for each sentence. Zero or None
lifts the limit.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pyasp_gi.analysis.base import Analysis, Tally
from pyasp_gi.analysis.selection import ArcScores, Filters
from pyasp_gi.analysis.verdict import Rejection, Verdict
from pyasp_gi.engine import pool
from pyasp_gi.engine.batches import Batcher, Results
from pyasp_gi.engine.spread import Spread
from pyasp_gi.errors import GrammarError, Undecided, UsageError
from pyasp_gi.grammar.base import Expectation, Grammar, Sentence, Tokens
from pyasp_gi.limits import MEMORY, TIMEOUT, Limits

_JOBS = "pyasp_gi.engine.jobs:"
_EXPLAINING_SECONDS = 10.0


def accepts(
    grammar: Grammar,
    sentence: Sentence,
    *,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> bool:
    """Whether the grammar derives the sentence. Raises `Undecided` if a limit is reached."""
    [verdict] = verdicts(grammar, [sentence], timeout=timeout, memory=memory)
    return bool(verdict)


def check(
    grammar: Grammar,
    sentences: Iterable[Sentence],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> list[bool | Verdict]:
    """True or False for each sentence; for an undecided one, a `Verdict` with no truth value."""
    found = verdicts(
        grammar, sentences, jobs=jobs, scheduler=scheduler, timeout=timeout, memory=memory
    )
    return [verdict if verdict.accepted is None else verdict.accepted for verdict in found]


def verdicts(
    grammar: Grammar,
    sentences: Iterable[Sentence],
    *,
    explain: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> Iterator[Verdict]:
    """A verdict for each sentence of a stream, in order.

    A rejection always names the unknown words. With `explain` it gives the other reasons too.
    Batches run on `jobs` cores (each core, up to four, by default), or at a Dask `scheduler`.
    """
    if isinstance(sentences, str):
        raise UsageError("expected a list of sentences, not one string; for one, use accepts()")
    limits = Limits(timeout, memory)
    reasons = partial(_with_reasons, limits if explain else None)
    batcher = Batcher(_JOBS + "check", grammar, limits, Spread(jobs, scheduler), reasons)
    for batch in batcher(map(grammar.tokenize, sentences)):
        for tokens, result in batch:
            if isinstance(result, Undecided):
                yield Verdict(tokens, None, undecided=str(result))
            elif isinstance(result, Rejection):
                yield Verdict(tokens, False, result)
            else:
                yield Verdict(tokens, True)


def explain(
    grammar: Grammar,
    sentence: Sentence,
    *,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> Rejection | None:
    """Why the sentence is rejected, or None if it is accepted."""
    [verdict] = verdicts(grammar, [sentence], explain=True, timeout=timeout, memory=memory)
    return None if verdict else verdict.rejection


def parse(
    grammar: Grammar,
    sentence: Sentence,
    *,
    filters: Filters | None = None,
    guide: ArcScores | None = None,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> Iterator[Analysis]:
    """The analyses, each found when it is asked for. A CFG may have infinitely many.

    Those of a CDG come best first: by the `guide`, which also keeps to trees, or else by counts.
    """
    tokens, limits = grammar.tokenize(sentence), Limits(timeout, memory)
    wanted = _checked(grammar, filters, guide), guide
    return pool.stream(_JOBS + "analyses", grammar, tokens, *wanted, limits=limits)


def count(
    grammar: Grammar,
    sentence: Sentence,
    *,
    filters: Filters | None = None,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> int | float:
    """The exact number of analyses, or `math.inf`."""
    arguments = grammar.tokenize(sentence), _checked(grammar, filters)
    total: int | float = pool.call(
        _JOBS + "count", grammar, *arguments, limits=Limits(timeout, memory)
    )
    return total


class Report:
    """All that the `parse` command shows of a sentence, from one run of the solver.

    `verdict` is known at once. Iterating gives up to `limit` analyses, and then sets `tally`, or
    `undecided` if a limit was reached. Of infinitely many analyses, `limit=None` gives a few.
    """

    def __init__(
        self,
        grammar: Grammar,
        sentence: Sentence,
        *,
        limit: int | None = 10,
        count: bool = False,
        explain: bool = False,
        filters: Filters | None = None,
        guide: ArcScores | None = None,
        timeout: float | None = TIMEOUT,
        memory: int | None = MEMORY,
    ) -> None:
        tokens, limits = grammar.tokenize(sentence), Limits(timeout, memory)
        self.tally: Tally | None = None
        self.undecided: str | None = None
        arguments = tokens, limit, count, _checked(grammar, filters, guide), guide
        self._items: Iterator[Any] = pool.stream(
            _JOBS + "report", grammar, *arguments, limits=limits
        )
        try:
            self.verdict = Verdict(tokens, next(self._items))
        except Undecided as undecided:
            self.undecided = str(undecided)
            self.verdict = Verdict(tokens, None, undecided=self.undecided)
        if self.verdict.accepted is False:
            [self.tally] = self._items
            if (filters or guide) and check(grammar, [tokens], timeout=timeout, memory=memory) == [
                True
            ]:
                rejection = Rejection(filtered=True)
            else:
                rejection = _rejections(limits if explain else None, grammar, [tokens])[tokens]
            self.verdict = replace(self.verdict, rejection=rejection)

    def __iter__(self) -> Iterator[Analysis]:
        try:
            for item in self._items:
                if isinstance(item, Tally):
                    self.tally = item
                else:
                    yield item
        except Undecided as undecided:
            self.undecided = str(undecided)


def reports(
    grammar: Grammar,
    requests: Iterable[Mapping[str, Any]],
    *,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Iterator[Report]:
    """A `Report` for each set of its arguments, in order. With several jobs each comes finished."""
    if jobs == 1 and not scheduler:
        return (Report(grammar, **request) for request in requests)
    return Spread(jobs, scheduler).map_small(_finished, grammar, requests)


def _finished(grammar: Grammar, request: Mapping[str, Any]) -> Report:
    report = Report(grammar, **request)
    report._items = iter(list(report))
    return report


class Outcome(NamedTuple):
    """How one `%accept` or `%reject` line fared."""

    expectation: Expectation
    verdict: Verdict

    @property
    def passed(self) -> bool:
        """Raises `Undecided` if the verdict is."""
        return bool(self.verdict) == self.expectation.accepted


def run_tests(
    grammar: Grammar, *, timeout: float | None = TIMEOUT, memory: int | None = MEMORY
) -> list[Outcome]:
    """Check the grammar's own `%accept` and `%reject` lines."""
    if not grammar.tests:
        advice = 'add lines such as %accept "…" and %reject "…"'
        raise GrammarError(f"{grammar.name} has no tests; {advice}")
    sentences = (test.sentence for test in grammar.tests)
    found = verdicts(grammar, sentences, explain=True, timeout=timeout, memory=memory)
    return list(map(Outcome, grammar.tests, found, strict=True))


def compile(
    grammar: Grammar,
    sentence: Sentence | None = None,
    *,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> str:
    """A program for stock clingo, satisfiable just if the sentence is accepted.

    Without a sentence it holds the whole grammar, and takes facts `token(1, "word").`
    """
    tokens = None if sentence is None else grammar.tokenize(sentence)
    program: str = pool.call(_JOBS + "standalone", grammar, tokens, limits=Limits(timeout, memory))
    return program


def _checked(grammar: Grammar, filters: Filters | None, guide: ArcScores | None = None) -> Filters:
    if (filters or guide) and grammar.formalism != "cdg":
        raise UsageError("filters and guides are about the arcs of a CDG")
    return filters or Filters()


def _with_reasons(
    limits: Limits | None, grammar: Grammar, batch: Results[Tokens]
) -> Results[Tokens]:
    """Puts a `Rejection` in the place of each False."""
    rejections = _rejections(limits, grammar, (s for s, result in batch if result is False))
    return [(s, rejections.get(s, result)) for s, result in batch]


def _rejections(
    limits: Limits | None, grammar: Grammar, rejected: Iterable[Tokens]
) -> dict[Tokens, Rejection]:
    """Without limits, just the unknown words. A reason that takes too long is left out."""
    rejections = {s: Rejection(grammar.unknown_words(s)) for s in rejected}
    if limits and (unexplained := [s for s, found in rejections.items() if not found.unknown]):
        seconds = min(_EXPLAINING_SECONDS, limits.timeout or _EXPLAINING_SECONDS)
        batcher = Batcher(_JOBS + "explain", grammar, replace(limits, timeout=seconds), Spread(1))
        for part in batcher(unexplained):
            rejections.update((s, why) for s, why in part if isinstance(why, Rejection))
    return rejections
