"""The grammar of a run that was stopped, and where it is saved."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from pyasp_gi import files
from pyasp_gi.constructions.combine import union
from pyasp_gi.constructions.features import cfg_to_cbfg
from pyasp_gi.files import StrPath
from pyasp_gi.grammar.base import Source, TokenMode, Tokens
from pyasp_gi.grammar.cbfg import CBFG
from pyasp_gi.grammar.cfg import CFG, Rule, Word
from pyasp_gi.parsing import check


def just(samples: Sequence[Tokens], tokens: TokenMode) -> CBFG:
    """A grammar of the samples alone."""
    rules = (Rule("S", tuple(map(Word, sample))) for sample in samples)
    return cfg_to_cbfg(CFG(tuple(rules), tokens=tokens))


def covering(grammar: CBFG, samples: Sequence[Tokens]) -> CBFG:
    """With the samples that the learner had not come to."""
    verdicts = zip(samples, check(grammar, samples), strict=True)
    missed = [sample for sample, verdict in verdicts if verdict is not True]
    return cast(CBFG, union(grammar, just(missed, grammar.tokens))) if missed else grammar


def place(output: StrPath) -> StrPath:
    """It replaces no grammar but another unfinished one."""
    if Path(output).is_file() and not Source.of("", files.read(output)).unfinished:
        return Path(output).with_suffix(".unfinished.cbfg")
    return output
