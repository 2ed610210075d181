"""Learning grammars."""

lazy from pyasp_gi.learn.observations import ObservationTable, table
lazy from pyasp_gi.learn.oracles.base import OracleError
lazy from pyasp_gi.learn.oracles.cluster import ClusterOracle
lazy from pyasp_gi.learn.oracles.command import CommandOracle
lazy from pyasp_gi.learn.oracles.function import FunctionOracle, PythonOracle
lazy from pyasp_gi.learn.oracles.grammar import GrammarOracle
lazy from pyasp_gi.learn.published import g0
lazy from pyasp_gi.learn.session import Learned, Progress, cbfg
lazy from pyasp_gi.learn.study import Grid, Lattice, grid, lattice
lazy from pyasp_gi.learn.substitution import substitutable
lazy from pyasp_gi.learn.tge import CdgLearner, cdg
lazy from pyasp_gi.learn.unification import k_valued

__all__ = [
    "CdgLearner",
    "ClusterOracle",
    "CommandOracle",
    "FunctionOracle",
    "GrammarOracle",
    "Grid",
    "Lattice",
    "Learned",
    "ObservationTable",
    "OracleError",
    "Progress",
    "PythonOracle",
    "cbfg",
    "cdg",
    "g0",
    "grid",
    "k_valued",
    "lattice",
    "substitutable",
    "table",
]
