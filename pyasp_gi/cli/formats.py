"""Writing the analyses of `parse` and `generate` for other tools."""

from collections.abc import Iterable

import pyasp_gi as gi
from pyasp_gi.analysis.dependencies import NotATree
from pyasp_gi.cli.output import Exit, complain, say
from pyasp_gi.formats.conllu import Annotated
from pyasp_gi.formats.trees import blank_sentence
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.render import words


def conllu(
    grammar: gi.Grammar, tokens: Tokens, analyses: Iterable[gi.Analysis], source: Annotated | None
) -> Exit:
    """A block for each tree. With none, a treebank's sentence keeps its place, without heads."""
    sentence = source or blank_sentence(tokens, grammar.column, grammar.text(tokens))
    text = words.sentence(grammar, tokens)
    written, code = 0, Exit.YES
    for analysis in analyses:
        assert isinstance(analysis, gi.Structure)
        try:
            tree = gi.to_tree(analysis)
        except NotATree as error:
            complain(f"{text}: no CoNLL-U form, as an analysis is {error}")
            code = Exit.BAD_INPUT
            continue
        written += 1
        say(gi.to_conllu(tree, sentence, [f"analysis = {written}"] * (written > 1)), end="")
    if source and not written:
        say(gi.to_conllu(None, source), end="")
    return code


def check(format_: str | None, grammar: gi.Grammar, json: bool) -> None:
    if format_ and json:
        raise gi.UsageError("give --json or --format, not both")
    if format_ == "conllu" and grammar.formalism != "cdg":
        raise gi.UsageError("only a CDG has dependency structures to write as CoNLL-U")
