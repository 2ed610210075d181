"""The oracle as a learner sees it: with a memory, a budget and a rule for failures."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from time import monotonic
from types import MappingProxyType

from pyasp_gi.errors import Undecided, UsageError
from pyasp_gi.grammar.base import TokenMode, Tokens, joined
from pyasp_gi.grammar.words import double_quote
from pyasp_gi.learn.answers import AnswerFile
from pyasp_gi.learn.contract import OutOfBudget
from pyasp_gi.learn.oracles.base import Failure, Oracle, OracleError, Query
from pyasp_gi.learn.oracles.grammar import GrammarOracle

HOPELESS_QUERIES = 2_000_000


class OracleTeacher:
    """A `Teacher`. `saved` holds earlier runs' answers; each counts as a query once it is used."""

    def __init__(
        self,
        oracle: Oracle,
        tokens: TokenMode,
        *,
        max_queries: int | None = None,
        timeout: float | None = None,
        reject_failures: bool = False,
        saved: Mapping[Tokens, bool] | None = None,
        file: AnswerFile | None = None,
        notify: Callable[[str], None] = lambda message: None,
        progress: Callable[[int], None] = lambda queries: None,
    ) -> None:
        self.tokens = tokens
        self.target = oracle.grammar if isinstance(oracle, GrammarOracle) else None
        self.failures: dict[Tokens, str] = {}  # those taken as rejections, with their reasons
        self.stopped: str | None = None  # which budget ran out
        self._oracle, self._reject_failures = oracle, reject_failures
        self._max_queries, self._timeout = max_queries, timeout
        self._deadline = math.inf
        if not saved:  # a replay is not timed, or a resumed run might never get further
            self._start_clock()
        self._saved, self._file = saved or {}, file
        self._notify, self._progress = notify, progress
        self._answers: dict[Tokens, bool] = {}
        self.answers: Mapping[Tokens, bool] = MappingProxyType(self._answers)

    def ask(self, sentences: Iterable[Tokens]) -> list[bool]:
        self._watch_clock()
        sentences = list(sentences)
        new = [sentence for sentence in dict.fromkeys(sentences) if sentence not in self._answers]
        room = len(new) if self._max_queries is None else self._max_queries - len(self._answers)
        if new:
            self._find_out(new[:room])
        if len(new) > room:
            raise self._stop(f"the limit of {self._max_queries:,} queries was reached")
        return [self._answers[sentence] for sentence in sentences]

    def announce(self, queries: int) -> None:
        if queries > HOPELESS_QUERIES and self._max_queries is None:
            raise UsageError(
                f"this method may need {queries:,} queries, which is hopeless; use the default, "
                "--method guided, or fewer and shorter samples, or give --max-queries"
            )
        self._notify(f"this method may need up to {queries:,} queries")

    def text(self, sentence: Tokens) -> str:
        return joined(sentence, self.tokens)

    def _find_out(self, sentences: Sequence[Tokens]) -> None:
        found = {each: self._saved[each] for each in sentences if each in self._saved}
        queries = [Query(each, self.text(each)) for each in sentences if each not in found]
        if queries:
            self._start_clock()
        try:
            with closing(self._oracle.replies(queries)) as replies:
                for query, reply in replies:
                    found[query.tokens] = self._record(query, reply)
                    self._progress(len(self._answers) + len(found))
                    self._watch_clock()
        finally:
            # In the order of asking, which neither parallel jobs nor resuming can change.
            self._answers.update((each, found[each]) for each in sentences if each in found)

    def _record(self, query: Query, reply: bool | Failure) -> bool:
        if isinstance(reply, Failure):
            if not self._reject_failures:
                raise (Undecided if reply.hang else OracleError)(
                    f"the oracle failed on {double_quote(query.text)}: {reply.reason}\n"
                    "--resume goes on from here, and --on-failure reject takes a failure for a no"
                )
            self.failures[query.tokens] = reply.reason
        if self._file:
            self._file.append(query.tokens, reply is True, isinstance(reply, Failure))
        return reply is True

    def _start_clock(self) -> None:
        self._deadline = min(self._deadline, monotonic() + (self._timeout or math.inf))

    def _watch_clock(self) -> None:
        if monotonic() >= self._deadline:
            raise self._stop(f"the limit of {self._timeout:g} s was reached")

    def _stop(self, reason: str) -> OutOfBudget:
        self.stopped = reason
        return OutOfBudget(reason)
