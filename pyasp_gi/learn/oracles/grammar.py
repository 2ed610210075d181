"""A grammar as the oracle."""

import hashlib
from collections.abc import Sequence
from typing import Any

from pyasp_gi import parsing, storage
from pyasp_gi.errors import GrammarError
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.learn.oracles.base import ORACLE_TIMEOUT, Failure, Oracle, Query, Replies


class GrammarOracle(Oracle):
    def __init__(
        self,
        grammar: Grammar,
        *,
        jobs: int | None = None,
        scheduler: str | None = None,
        timeout: float | None = ORACLE_TIMEOUT,
    ) -> None:
        super().__init__(timeout)
        self.grammar, self._jobs, self._scheduler = grammar, jobs, scheduler

    def identity(self) -> dict[str, Any]:
        try:
            text = storage.dumps(self.grammar)
        except GrammarError:  # one from Python or yacc may have names that no file can spell
            text = repr(self.grammar)
        return {"kind": "grammar", "content": hashlib.sha256(text.encode()).hexdigest()}

    def replies(self, queries: Sequence[Query]) -> Replies:
        sentences = [query.tokens for query in queries]
        verdicts = parsing.verdicts(
            self.grammar,
            sentences,
            jobs=self._jobs,
            scheduler=self._scheduler,
            timeout=self.timeout,
        )
        for query, verdict in zip(queries, verdicts, strict=True):
            if verdict.accepted is None:
                yield query, Failure(str(verdict.undecided), hang=True)
            else:
                yield query, verdict.accepted
