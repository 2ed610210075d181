"""Emptiness, disjointness, inclusion and equivalence.

A job yields what it has found so far, so that a limit loses nothing. The last item stands.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pyasp_gi.analysis.finding import Finding
from pyasp_gi.engine import jobs
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import Part, Program
from pyasp_gi.engine.search.space import ALL_ACCEPT, Space, beside
from pyasp_gi.engine.solver import Solver, encoding
from pyasp_gi.grammar.base import Grammar, Tokens

Programs = Sequence[Program[Grammar]]


def by_length(lengths: range, refute: Callable[[int], Finding | None]) -> Iterator[Finding]:
    """Clear each length in turn, up to the first that has a counterexample."""
    for length in lengths:
        if (found := refute(length)) is not None:
            yield replace(found, checked_length=length - 1)
            return
        yield Finding(None, length)
    yield Finding(True, lengths.stop - 1)


def with_vacuity(
    findings: Iterable[Finding],
    premises: Programs,
    *,
    needs: Callable[[Iterable[bool]], bool] = all,
    shortest: int = 0,
    given: Sequence[Part] = (),
) -> Iterator[Finding]:
    """Add whether a property holds only because all the premises, or any, have no sentence."""
    last = Finding(None)
    for last in findings:
        yield last
    if last.holds:
        lengths = range(shortest, last.checked_length + 1)
        if needs(not _has_sentence(program, lengths, given) for program in premises):
            forever = needs(map(_surely_empty, premises))
            yield replace(
                last,
                vacuous=not last.all_lengths or forever,
                all_lengths=last.all_lengths or forever,
            )


def empty(program: Program[Grammar], lengths: range) -> Iterator[Finding]:
    if lengths.start == 0 and _surely_empty(program):
        return iter([Finding(True, lengths.stop - 1, all_lengths=True)])
    return _common(Space(program), lengths)


def disjoint(program: Program[Grammar], other: Grammar, lengths: range) -> Iterator[Finding]:
    space = Space(program, beside(other))
    return with_vacuity(_common(space, lengths), space.programs, needs=any, shortest=lengths.start)


def included(
    program: Program[Grammar], other: Grammar, lengths: range, both_ways: bool
) -> Iterator[Finding]:
    if other.extends(program.grammar) and (program.grammar.extends(other) or not both_ways):
        return with_vacuity([Finding(True, lengths.stop - 1, all_lengths=True)], [program])
    space = Space(program, beside(other))
    suspects = [(0, 1), (1, 0)] if both_ways else [(0, 1)]
    plain = all(program.spans_are_sentences for program in space.programs)

    def refute(length: int) -> Finding | None:
        for group in [suspects] if plain else [[suspect] for suspect in suspects]:
            question = Part(
                ("difference",), facts(suspect=group, cleared=suspects if plain else ())
            )
            solver = space.solver(length, question, negated=[lacks for _, lacks in group])
            # A negated CDG may miss sentences, so each candidate is checked.
            for tokens in map(space.tokens, solver.answers()):
                found = _witness(space.programs, tokens)
                if found.accepted_by in [(has,) for has, _ in suspects]:
                    return found
        return None

    return with_vacuity(
        by_length(lengths, refute), space.programs[: len(suspects)], shortest=lengths.start
    )


def _common(space: Space, lengths: range) -> Iterator[Finding]:
    def refute(length: int) -> Finding | None:
        answer = space.solver(length, ALL_ACCEPT).answer()
        return None if answer is None else _witness(space.programs, space.tokens(answer))

    return by_length(lengths, refute)


def _witness(programs: Programs, tokens: Tokens) -> Finding:
    owners = tuple(s for s, program in enumerate(programs) if jobs.check(program, [tokens])[0])
    analyses = (first for s in owners for first in islice(jobs.analyses(programs[s], tokens), 1))
    return Finding(False, witness=tokens, analyses=tuple(analyses), accepted_by=owners)


def _has_sentence(program: Program[Grammar], lengths: range, given: Sequence[Part]) -> bool:
    space = Space(program)
    return any(space.solver(length, ALL_ACCEPT, *given).answer() is not None for length in lengths)


def _surely_empty(program: Program[Grammar]) -> bool:
    solver = Solver(encoding("skeleton"), program.skeleton.facts(), "#show inhabited/1.")
    return not solver.model()["inhabited"]
