"""A grammar in another formalism."""

from dataclasses import replace
from typing import NamedTuple

from pyasp_gi.constructions.dependency import lexicalised, spelled_out
from pyasp_gi.constructions.features import cbfg_to_cfg, cfg_to_cbfg
from pyasp_gi.constructions.normal import Names, chomsky, has_empty_sentence, trimmed
from pyasp_gi.constructions.tidy import tidied
from pyasp_gi.errors import GrammarError, UsageError
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.cbfg import CBFG
from pyasp_gi.grammar.cdg import CDG
from pyasp_gi.grammar.cfg import CFG, Rule


class Made(NamedTuple):
    """A new grammar, and each way in which its language differs from the one asked for."""

    grammar: Grammar
    changes: tuple[str, ...] = ()


def convert(grammar: Grammar, formalism: str) -> Made:
    """The grammar as a `cfg`, a `cbfg` or a `cdg`, by way of a CFG."""
    if formalism not in ("cfg", "cbfg", "cdg"):
        raise UsageError(f"the formalism is cfg, cbfg or cdg, not {formalism!r}")
    if formalism == grammar.formalism:
        return Made(grammar)
    middle, changes = _as_cfg(grammar)
    changes += ("%backoff is lost",) * bool(grammar.backoff)
    if formalism != "cfg" and has_empty_sentence(middle):
        changes += (f"the empty sentence is dropped, as no {formalism.upper()} has it",)
    result: Grammar = tidied(middle) if isinstance(grammar, CBFG) and formalism == "cfg" else middle
    if formalism != "cfg":
        result = cfg_to_cbfg(middle) if formalism == "cbfg" else lexicalised(middle)
    kept = (t for t in grammar.tests if not t.accepted or grammar.tokenize(t.sentence))
    tests = grammar.tests if formalism == "cfg" else tuple(kept)
    return Made(replace(result, tests=tests), changes)


def normal_form(grammar: CFG) -> CFG:
    """Chomsky's. The empty sentence gets a start symbol that stands on no right side."""
    normal = chomsky(grammar)
    if not has_empty_sentence(grammar):
        return normal
    start = Names(normal.nonterminals).of("", f"{normal.start}0")
    own = (Rule(start, right) for left, right in normal.rules if left == normal.start)
    return trimmed(replace(normal, rules=(Rule(start, ()), *own, *normal.rules), start=start))


def _as_cfg(grammar: Grammar) -> tuple[CFG, tuple[str, ...]]:
    if isinstance(grammar, CBFG):
        found, exact = cbfg_to_cfg(grammar)
        subset = "the result may have only a subset of the sentences, as a rule needs a conjunction"
        return found, () if exact else (subset,)
    if isinstance(grammar, CDG):
        if grammar.valencies:
            raise GrammarError(
                "this CDG has potentials, so its language may not be context-free, and no"
                " conversion of it is known"
            )
        return spelled_out(grammar), ()
    assert isinstance(grammar, CFG)
    return grammar, ()
