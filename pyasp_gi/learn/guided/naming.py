"""A context for each feature of a learned grammar, for the reader's sake."""

from dataclasses import replace

from pyasp_gi.engine.facts import Numbering
from pyasp_gi.engine.skeleton import Production, Skeleton
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, Context

_GAP = ""  # no word is empty


def with_contexts(grammar: CBFG) -> CBFG:
    """Each feature gets a shortest context in which it is used. No rule has a conjunction."""
    number = Numbering()
    productions: list[Production] = []
    for rule in grammar.rules:
        if isinstance(rule, BinaryRule):
            parts = tuple(number[feature] for feature in (*rule.left, *rule.right))
        else:
            parts = (number["word", rule.word],)
        productions += [(number[feature], parts) for feature in sorted(rule.features)]
    terminals = {number["word", word]: (word,) for word in sorted({_GAP, *grammar.words})}
    skeleton = Skeleton(number[grammar.start], productions, terminals)
    contexts = []
    for feature in sorted(grammar.features):
        if number[feature] in skeleton.contexts:
            tokens = skeleton.embed(number[feature], [number["word", _GAP]])
            at = tokens.index(_GAP)
            contexts.append((feature, Context(tokens[:at], tokens[at + 1 :])))
    return replace(grammar, contexts=tuple(contexts))
