"""Which program serves which kind of grammar."""

from collections.abc import Callable
from typing import Any

from pyasp_gi.engine.cbfg import CbfgProgram
from pyasp_gi.engine.cdg.program import CdgProgram
from pyasp_gi.engine.cfg.program import CfgProgram
from pyasp_gi.engine.program import Program
from pyasp_gi.grammar.base import Grammar

_PROGRAMS: dict[str, Callable[[Any, int], Program[Grammar]]] = {
    "cfg": CfgProgram,
    "cbfg": CbfgProgram,
    "cdg": CdgProgram,
}


def prepare(grammar: Grammar, first_number: int = 1) -> Program[Grammar]:
    return _PROGRAMS[grammar.formalism](grammar, first_number)
