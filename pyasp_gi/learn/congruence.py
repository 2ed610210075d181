"""Learning with an oracle, where the nonterminals are classes of strings with the same row."""

from collections.abc import Iterator, Sequence

from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cbfg import CBFG
from pyasp_gi.grammar.contexts import EMPTY, contexts_in, substrings
from pyasp_gi.learn.contract import Hypothesis, Teacher
from pyasp_gi.learn.observations import ObservationTable, most_queries
from pyasp_gi.learn.published import rules_of


def congruence(samples: Sequence[Tokens], teacher: Teacher, seed: int = 0) -> Iterator[Hypothesis]:
    """[uv] → [u] [v] and [a] → a over Sub(D), with a feature for each distinct row."""
    teacher.announce(most_queries(samples))
    kernel, contexts = substrings(samples), contexts_in(samples)
    rows = ObservationTable.asked(kernel, contexts, teacher.ask).rows
    classes = {
        row: frozenset({f"C{number}", "S"} if EMPTY in row else {f"C{number}"})
        for number, row in enumerate(dict.fromkeys(rows.values()), 1)
    }
    rules = rules_of(kernel, {string: classes[row] for string, row in rows.items()})
    yield Hypothesis(CBFG(rules, tokens=teacher.tokens), kernel, contexts)
