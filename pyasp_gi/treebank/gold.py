"""Checking annotated trees against a grammar."""

from collections.abc import Iterable, Iterator

from pyasp_gi.analysis.dependencies import DependencyTree
from pyasp_gi.analysis.verdict import Rejection, Verdict
from pyasp_gi.engine.batches import Batcher
from pyasp_gi.engine.spread import Spread
from pyasp_gi.errors import GrammarError, Undecided
from pyasp_gi.formats.conllu import Annotated
from pyasp_gi.formats.trees import tree_for
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.limits import MEMORY, TIMEOUT, Limits


def check_gold(
    grammar: Grammar,
    trees: Iterable[DependencyTree | Annotated],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> Iterator[Verdict]:
    """Whether a CDG derives each tree's heads and labels, with any anchors and kinds of arc.

    A rejection names the unknown words, or else the word at which the tree fails.
    """
    if grammar.formalism != "cdg":
        raise GrammarError("only a CDG derives dependency trees")
    batcher = Batcher(
        "pyasp_gi.engine.cdg.gold:check", grammar, Limits(timeout, memory), Spread(jobs, scheduler)
    )
    for batch in batcher(tree_for(tree, grammar.column, grammar.backoff) for tree in trees):
        for tree, result in batch:
            if isinstance(result, Undecided):
                yield Verdict(tree.tokens, None, undecided=str(result))
            else:
                yield Verdict(tree.tokens, not isinstance(result, Rejection), result)
