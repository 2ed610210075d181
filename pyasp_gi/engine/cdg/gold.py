"""Checking annotated trees on `encodings/cdg_gold.lp`."""

from collections.abc import Iterable, Sequence
from itertools import count

from pyasp_gi.analysis.dependencies import DependencyTree
from pyasp_gi.analysis.lifting import non_projective
from pyasp_gi.analysis.verdict import Rejection
from pyasp_gi.engine.cdg.lexicon import MOVES
from pyasp_gi.engine.cdg.program import CdgProgram
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import accepted, words_of
from pyasp_gi.engine.solver import Solver, encoding
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.grammar.types import Potential, is_anchor, label_of

CORE = "cdg", "cdg_potentials", "cdg_gold"


def check(program: CdgProgram, trees: Sequence[DependencyTree]) -> list[Rejection | None]:
    unknown = {tree: program.grammar.unknown_words(tree.tokens) for tree in trees}
    results: dict[DependencyTree, Rejection | None] = {t: Rejection(unknown[t]) for t in trees}
    waiting = [tree for tree in results if not unknown[tree]]
    # Most trees need no valency, and are settled without a choice.
    for valencies in False, True:
        if batch := [tree for tree in waiting if valencies or tree.projective]:
            text = encoding(*CORE, "cdg_guessed", "cdg_pairs") + _facts(program, batch, valencies)
            results |= {
                t: None for t, yes in zip(batch, accepted(text, len(batch)), strict=True) if yes
            }
            waiting = [tree for tree in waiting if results[tree]]
    if waiting:
        text = encoding(*CORE, "cdg_any_type", "cdg_blame") + _facts(program, waiting, True)
        first = {row[0]: row[1] for row in sorted(Solver(text).model()["blamed"], reverse=True)}
        for s, tree in enumerate(waiting):
            word = first.get(s) or next(non_projective(tree.heads), tree.root)
            results[tree] = Rejection(fails_at=word)
    return [results[tree] for tree in trees]


def _facts(program: CdgProgram, trees: Sequence[DependencyTree], valencies: bool) -> str:
    sentences = [(t.tokens, zip(t.heads, count(1), t.labels, strict=False)) for t in trees]
    return arc_facts(program, sentences, valencies)


def arc_facts(
    program: CdgProgram,
    sentences: Sequence[tuple[Tokens, Iterable[tuple[int, int, str]]]],
    valencies: bool,
) -> str:
    """Sentences, each with the (head, dependent, label) that it may have."""
    number, lexicon = program.numbers, program.lexicon
    entries: Iterable[tuple[str, Potential]] = (
        (word, potential)
        for word in words_of(tokens for tokens, _ in sentences)
        for potential in lexicon.entries(word)
        if valencies or not potential
    )
    relations = lexicon.relations(entries)
    for name in MOVES:
        relations[f"given_{name}"] = relations.pop(name, [])
    return program.start() + facts(
        **relations,
        plain=((number[h], number[label_of(h)]) for h in program.grammar.heads if not is_anchor(h)),
        sentence=((s, program.id, len(tokens)) for s, (tokens, _) in enumerate(sentences)),
        word=(
            (s, i, program.word(word))
            for s, (tokens, _) in enumerate(sentences)
            for i, word in enumerate(tokens, 1)
        ),
        gold=(
            (s, h, d, h and number[label])
            for s, (_, arcs) in enumerate(sentences)
            for h, d, label in arcs
        ),
    )
