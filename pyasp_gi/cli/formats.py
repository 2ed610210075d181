"""Writing the analyses of `parse` and `generate`, and lattices, for other tools."""

from collections.abc import Iterable, Sequence

import pyasp_gi as gi
from pyasp_gi.analysis.dependencies import NotATree
from pyasp_gi.cli.output import Exit, complain, say
from pyasp_gi.formats.conllu import Annotated
from pyasp_gi.formats.trees import FURTHER, blank_sentence
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.render import words
lazy from pyasp_gi.render.pictures import Drawable


def conllu(
    grammar: gi.Grammar,
    tokens: Tokens,
    analyses: Iterable[gi.Analysis],
    source: Annotated | None,
    keep: bool = False,
) -> Exit:
    """A block for each tree. A treebank's sentence with none stays, with its heads if `keep`."""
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
        say(gi.to_conllu(tree, sentence, [f"{FURTHER}{written}"] * (written > 1)), end="")
    if source and not written:
        say(source.text if keep else gi.to_conllu(None, source), end="")
    return code


def to_draw(grammar: gi.Grammar, report: gi.Report) -> list[gi.Analysis]:
    """The analyses. A picture cannot say that some are missing, so standard error does."""
    analyses = list(report)
    if report.verdict.accepted and (report.tally is None or report.tally.more):
        text = words.sentence(grammar, report.verdict.tokens)
        complain(f"{text}: {words.tally(len(analyses), report.tally, report.undecided)}")
    return analyses


def pictures(
    format_: str, values: Sequence[Drawable], grammar: gi.Grammar, derivation: bool = False
) -> None:
    """One SVG document, or a `tikzpicture` for each value, so that pages can break between."""
    if format_ == "svg" and values:
        say(gi.to_svg(values, derivation, grammar=grammar), end="")
        return
    for value in values:
        say(gi.to_tikz(value, derivation, grammar=grammar))


def check(format_: str | None, grammar: gi.Grammar, json: bool, derivation: bool = False) -> None:
    if derivation and format_ in ("svg", "tikz") and grammar.formalism != "cdg":
        raise gi.UsageError("only a CDG's derivation has a picture; leave out --derivation")
    if format_ and json:
        raise gi.UsageError("give --json or --format, not both")
    if format_ == "conllu" and grammar.formalism != "cdg":
        raise gi.UsageError("only a CDG has dependency structures to write as CoNLL-U")
