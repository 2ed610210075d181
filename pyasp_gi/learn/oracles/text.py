"""A grammar as an oracle of text, for a learner whose tokens are not the grammar's."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

from pyasp_gi.learn.oracles.base import Oracle, Query, Replies
from pyasp_gi.learn.oracles.grammar import GrammarOracle


class TextOracle(Oracle):
    def __init__(self, oracle: GrammarOracle) -> None:
        super().__init__(oracle.timeout)
        self._oracle = oracle

    def identity(self) -> dict[str, Any]:
        return self._oracle.identity()

    def replies(self, queries: Sequence[Query]) -> Replies:
        cut = self._oracle.grammar.tokenize
        recut = {Query(cut(query.text), query.text): query for query in queries}
        with closing(self._oracle.replies(list(recut))) as replies:
            for query, reply in replies:
                yield recut[query], reply
