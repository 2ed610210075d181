"""A workbench for context-free, contextual binary feature and categorial dependency grammars.

>>> import pyasp_gi as gi
>>> grammar = gi.loads("S -> 'a' S 'b' | ε", "cfg")
>>> gi.check(grammar, ["a a b b", "a b b"])
[True, False]
"""

lazy from pyasp_gi import greedy, learn, treebank, verify
lazy from pyasp_gi.analysis.base import Analysis, Step
lazy from pyasp_gi.analysis.chart import Chart
lazy from pyasp_gi.analysis.dependencies import DependencyTree
lazy from pyasp_gi.analysis.finding import Finding
lazy from pyasp_gi.analysis.lifting import to_structure, to_tree
lazy from pyasp_gi.analysis.selection import ArcPattern, Filters
lazy from pyasp_gi.analysis.structure import Arc, Structure
lazy from pyasp_gi.analysis.tree import Tree
lazy from pyasp_gi.analysis.verdict import Rejection, Verdict
lazy from pyasp_gi.automaton import Automaton
lazy from pyasp_gi.constructions import combine, families
lazy from pyasp_gi.constructions.conversion import convert
lazy from pyasp_gi.constructions.features import to_rcg
lazy from pyasp_gi.errors import (
    Error,
    FileError,
    GrammarError,
    SentenceError,
    Undecided,
    UsageError,
)
lazy from pyasp_gi.exporting import export
lazy from pyasp_gi.formats.conllu import read_treebank
lazy from pyasp_gi.formats.lark_writer import to_lark
lazy from pyasp_gi.formats.nltk_writer import to_nltk
lazy from pyasp_gi.formats.sentences import read_sentences
lazy from pyasp_gi.formats.trees import read_trees, to_conllu
lazy from pyasp_gi.generation import fill, generate, near_misses, sample
lazy from pyasp_gi.grammar.base import Grammar
lazy from pyasp_gi.grammar.cbfg import CBFG
lazy from pyasp_gi.grammar.cdg import CDG
lazy from pyasp_gi.grammar.cfg import CFG
lazy from pyasp_gi.grammar.words import Tagged
lazy from pyasp_gi.parsing import (
    Report,
    accepts,
    check,
    compile,
    count,
    explain,
    parse,
    reports,
    run_tests,
    verdicts,
)
lazy from pyasp_gi.render import draw
lazy from pyasp_gi.render.pictures import to_svg, to_tikz
lazy from pyasp_gi.resources import examples
lazy from pyasp_gi.storage import dumps, load, loads, save
lazy from pyasp_gi.summary import info

__all__ = [
    "CBFG",
    "CDG",
    "CFG",
    "Analysis",
    "Arc",
    "ArcPattern",
    "Automaton",
    "Chart",
    "DependencyTree",
    "Error",
    "FileError",
    "Filters",
    "Finding",
    "Grammar",
    "GrammarError",
    "Rejection",
    "Report",
    "SentenceError",
    "Step",
    "Structure",
    "Tagged",
    "Tree",
    "Undecided",
    "UsageError",
    "Verdict",
    "accepts",
    "check",
    "combine",
    "compile",
    "convert",
    "count",
    "draw",
    "dumps",
    "examples",
    "explain",
    "export",
    "families",
    "fill",
    "generate",
    "greedy",
    "info",
    "learn",
    "load",
    "loads",
    "near_misses",
    "parse",
    "read_sentences",
    "read_treebank",
    "read_trees",
    "reports",
    "run_tests",
    "sample",
    "save",
    "to_conllu",
    "to_lark",
    "to_nltk",
    "to_rcg",
    "to_structure",
    "to_svg",
    "to_tikz",
    "to_tree",
    "treebank",
    "verdicts",
    "verify",
]
