"""The options of `parse` that narrow and rank the analyses of a CDG."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import tee
from typing import Any

import click

import pyasp_gi as gi
from pyasp_gi.analysis.selection import ArcScores
from pyasp_gi.cli.options import flag, number, together
from pyasp_gi.cli.output import complain
from pyasp_gi.grammar.base import Tokens
lazy from pyasp_gi.formats.conllu import Annotated
lazy from pyasp_gi.formats.trees import annotated_arcs


def options[F: Callable[..., Any]](function: F) -> F:
    return together(
        number("--max-discontinuous", None, "At most N discontinuous arcs."),
        number("--max-open", None, "At most N of them open at once."),
        number("--max-span", None, "None whose ends are more than N words apart."),
        flag("--trees-only", "Only analyses that are trees."),
        click.option("--require", multiple=True, metavar="ARC", help="2-3:obj, 2-3 or 3:obj."),
        click.option("--forbid", multiple=True, metavar="ARC", help="The same, but banned."),
        flag("--complete", "Keep the heads and labels that a treebank has."),
        click.option("--guide", metavar="MODEL", help="Likely trees first, by a greedy model."),
    )(function)


def of_each(
    grammar: gi.Grammar,
    sentences: Iterator[tuple[Tokens, Annotated | None]],
    require: Sequence[str],
    forbid: Sequence[str],
    complete: bool,
    guide: str | None,
    **bounds: Any,
) -> Iterator[tuple[Tokens, Annotated | None, gi.Filters, ArcScores | None]]:
    required, forbidden = (tuple(map(gi.ArcPattern.of, texts)) for texts in (require, forbid))
    filters = gi.Filters(require=required, forbid=forbidden, **bounds)
    for label in {p.label for p in required + forbidden} - {None, "root", *grammar.labels}:
        complain(f"warning: the grammar has no label {label}")
    scores = None
    if guide:
        sentences, ahead = tee(sentences)
        scores = gi.greedy.load(guide).arc_scores(_tagged(source) for _, source in ahead)
    for tokens, source in sentences:
        own = filters
        if any(max(p.head or 0, p.dependent) > len(tokens) for p in required + forbidden):
            complain(f"warning: a filter names a word beyond the {len(tokens)} of this sentence")
        if complete:
            own = replace(
                filters, require=required + annotated_arcs(_tagged(source)), trees_only=True
            )
        yield tokens, source, own, next(scores) if scores else None


def _tagged(source: Annotated | None) -> Annotated:
    if source is None:
        raise gi.UsageError("--complete and --guide need the columns of a --file T.conllu")
    return source
