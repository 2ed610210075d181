"""The same table with prefixes as K and suffixes as F, which is Angluin's for regular languages.

An automaton with few states may have very many kinds of substring, so this is far smaller there.
"""

from collections.abc import Callable, Sequence

from pyasp_gi.constructions.features import cfg_to_cbfg
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.cbfg import Context
from pyasp_gi.grammar.cfg import CFG, Rule, Word
from pyasp_gi.learn.contract import Hypothesis, Teacher

_MOST_STATES = 24


def as_automaton(
    teacher: Teacher, letters: Sequence[str], counterexample: Callable[[CFG], Tokens | None]
) -> Hypothesis | None:
    """A right-linear hypothesis without a counterexample, or None if it needs too many states."""
    suffixes: dict[Tokens, None] = {(): None}

    def row(prefix: Tokens) -> tuple[bool, ...]:
        strings = [prefix + suffix for suffix in suffixes]
        return (False,) * (not prefix) + tuple(teacher.ask(filter(None, strings)))

    while True:
        prefixes: list[Tokens] = [()]
        states, rules = {row(()): "S"}, []
        for prefix in prefixes:
            if len(prefixes) > _MOST_STATES:
                return None
            rules += [Rule(states[row(prefix)], ())] * row(prefix)[0]
            for letter in letters:
                if (target := row((*prefix, letter))) not in states:
                    states[target] = f"Q{len(states)}"
                    prefixes.append((*prefix, letter))
                rules.append(Rule(states[row(prefix)], (Word(letter), states[target])))
        grammar = CFG(tuple(rules), tokens=teacher.tokens)
        if (wrong := counterexample(grammar)) is None:
            contexts = tuple(Context((), suffix) for suffix in suffixes)
            return Hypothesis(cfg_to_cbfg(grammar), tuple(prefixes[1:]), contexts)
        if wrong in suffixes:  # it has a letter that is not one of ours
            return None
        suffixes |= dict.fromkeys(wrong[at:] for at in range(len(wrong)))
