"""The analyses of a CDG sentence that pass some filters, best first."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain

from pyasp_gi.analysis.dependencies import ROOT
from pyasp_gi.analysis.lifting import non_projective
from pyasp_gi.analysis.selection import ArcPattern, ArcScores, Filters
from pyasp_gi.analysis.structure import Structure
from pyasp_gi.engine.cdg import gold
from pyasp_gi.engine.cdg.bounds import least_costs
from pyasp_gi.engine.cdg.lexicon import COST_UNITS, MOVES
from pyasp_gi.engine.cdg.program import DERIVATION, GUESSED, CdgProgram
from pyasp_gi.engine.cdg.reading import SHOWN
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import Parses, words_of
from pyasp_gi.engine.solver import Solver, encoding
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.types import EMPTY, is_anchor, label_of
from pyasp_gi.streams import once

_ACCEPTED = ":- not accepted(0)."
_IDENTITY = ("span", 4), ("pair", 4)  # the atoms that tell one analysis from another
_LEAST_LIKELY = 0.5, 0.02, 0.002, 0.0  # of a word's best arc; each stage lets more arcs in
_GUIDED_CONFLICTS = 20_000


def select(
    program: CdgProgram, tokens: Tokens, filters: Filters, scores: ArcScores | None
) -> Parses | None:
    """None if no analysis passes. Scores rank if there are any, and otherwise counts do."""
    filters = replace(filters, trees_only=True) if scores else filters
    layer = _layer(program, filters)
    everything = cache(lambda: program.parse(tokens, layer))
    if scores:
        rest = _if_any(everything, _ranked(program, tokens, layer))
        analyses = once(chain(_guided(program, tokens, layer, scores), rest))
        first = next(analyses, None)
        if first is None:
            return None
        return Parses(lambda: chain([first], analyses), lambda: _count(everything()))
    parses = everything()
    if parses is None or not program.grammar.has_counts:
        return parses
    return replace(parses, analyses=lambda: once(_ranked(program, tokens, layer)))


def _layer(program: CdgProgram, filters: Filters) -> str:
    if not filters:
        return ""
    number = program.numbers

    def row(pattern: ArcPattern) -> tuple[int, int, int]:
        head, dependent, label = pattern
        is_root = label == ROOT and (head == 0 or ROOT not in program.grammar.labels)
        name = -1 if label is None else 0 if is_root else number[label]
        return -1 if head is None else head, dependent, name

    def bound(value: int | None) -> list[tuple[int]]:
        return [] if value is None else [(min(value, 2**30),)]

    labels = dict.fromkeys(label_of(head) for head in program.grammar.heads if not is_anchor(head))
    arcs = filters.trees_only or filters.require or filters.forbid
    return (
        encoding("cdg_selection", *["cdg_arcs"] * bool(arcs))
        + "trees_only." * filters.trees_only
        + facts(
            most_discontinuous=bound(filters.max_discontinuous),
            most_open=bound(filters.max_open),
            longest_discontinuous=bound(filters.max_span),
            required=map(row, filters.require),
            forbidden=map(row, filters.forbid),
            label_name=((number["label", x, False], number[x]) for x in sorted(labels)),
        )
    )


def _ranked(program: CdgProgram, tokens: Tokens, layer: str) -> Iterator[Structure]:
    """Each round lets in the facts of costlier analyses, and lists those up to that cost."""
    lexicon, number = program.ranked_lexicon, program.numbers
    relations = lexicon.relations((w, p) for w in words_of([tokens]) for p in lexicon.entries(w))
    rest = encoding("cdg", *GUESSED, *DERIVATION, "cdg_ranking") + program.start()
    rest += program.sentences([tokens]) + layer + _ACCEPTED + SHOWN
    least = {}
    if all(head != number[EMPTY] for _, head in relations["head"]):
        least = least_costs(
            relations, list(map(program.word, tokens)), number[program.grammar.start]
        )
    best, margin = min(least.values(), default=0), COST_UNITS / 2
    while True:
        bound = best + margin if best + margin < max(least.values(), default=0) else math.inf
        kept = {
            name: [row for row in rows if least.get((name, row), math.inf) <= bound]
            if name in MOVES
            else rows
            for name, rows in relations.items()
        }
        for answer, cost in Solver(rest, facts(**kept)).best_first(_IDENTITY):
            if cost > bound:
                break
            yield program.read(tokens, answer)
        if bound == math.inf:
            return
        margin *= 1.6


def _guided(
    program: CdgProgram, tokens: Tokens, layer: str, scores: ArcScores
) -> Iterator[Structure]:
    """The trees of the likeliest arcs, and then of ever less likely ones."""
    best = {d: (h, score) for (h, d, _), score in sorted(scores.items(), key=lambda item: item[1])}
    heads = [best.get(word, (0,))[0] for word in range(1, len(tokens) + 1)]
    valencies = next(non_projective(heads), None) is not None
    layers = encoding(*gold.CORE, "cdg_guessed", *DERIVATION, "cdg_guide")
    tried = 0
    for least in _LEAST_LIKELY:
        arcs = [arc for arc, score in scores.items() if score >= least * best[arc[1]][1]]
        if len(arcs) == tried:
            continue
        tried = len(arcs)
        costs = (
            (h, d, h and program.numbers[label], round(1000 * (best[d][1] - scores[h, d, label])))
            for h, d, label in arcs
        )
        text = gold.arc_facts(program, [(tokens, arcs)], valencies) + facts(arc_cost=costs)
        solver = Solver(layers, text, layer, _ACCEPTED, conflicts=_GUIDED_CONFLICTS)
        yield from (program.read(tokens, answer) for answer, _ in solver.best_first(_IDENTITY))


def _if_any(
    parses: Callable[[], Parses | None], ranked: Iterator[Structure]
) -> Iterator[Structure]:
    if parses():
        yield from ranked


def _count(parses: Parses | None) -> int | float:
    return parses.count() if parses else 0
