"""Which rules or types have a part in the analysis of some sentence."""

from collections.abc import Iterator, Mapping, Sequence

from pyasp_gi.analysis.finding import Finding
from pyasp_gi.engine.cbfg import CbfgProgram
from pyasp_gi.engine.cfg.program import CfgProgram
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import Part, Program
from pyasp_gi.engine.search.space import ALL_ACCEPT, Space, beside
from pyasp_gi.engine.solver import Solver, encoding
from pyasp_gi.grammar.base import Grammar
from pyasp_gi.grammar.cbfg import BinaryRule, spell
from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.words import display

Parts = Sequence[tuple[int, str]]  # the number that `uses/1` has for each, and its text


def used(program: Program[Grammar], bound: int) -> Iterator[Finding]:
    if isinstance(program, CfgProgram):
        return iter([_in_cfg(program, bound)])
    if isinstance(program, CbfgProgram):
        return _search(*_of_cbfg(program), bound)
    assert isinstance(program.grammar, CDG)
    return _search(*_of_cdg(program.grammar), bound)


def _in_cfg(program: CfgProgram, bound: int) -> Finding:
    solver = Solver(encoding("skeleton"), program.skeleton.facts(), "#show useful/3.")
    rows = solver.model()["useful"]
    useful = {(symbol, tuple(part for part in parts if part >= 0)) for symbol, *parts in rows}
    rules = zip(program.grammar.rules, program.binary.rules, strict=True)
    unused = tuple(str(rule) for rule, production in rules if production not in useful)
    return Finding(not unused, bound, unused=unused, all_lengths=True)


def _of_cbfg(program: CbfgProgram) -> tuple[Space, Part, Parts]:
    space = Space(program)
    first: Mapping[str, str] = {word: words[0] for words in space.letters for word in words}
    binary, lexical = [], []
    for index, rule in enumerate(rules := program.grammar.rules):
        if isinstance(rule, BinaryRule):
            binary.append((index, *program.binary(rule)))
        else:
            lexical.append((index, program.word(first[rule.word]), program.numbers[rule.features]))
    question = Part(("cbfg_used",), facts(binary_rule=binary, lexical_rule=lexical))
    return space, question, [(i, f"{spell(r.features)} -> {r.body}") for i, r in enumerate(rules)]


def _of_cdg(grammar: CDG) -> tuple[Space, Part, Parts]:
    """Each type becomes a word, so that to choose a word is to use a type."""
    rigid = CDG(tuple(Entry(str(type_), type_) for type_ in grammar.types), start=grammar.start)
    space = Space(beside(rigid))
    letters = {word: letter for letter, [word] in enumerate(space.letters)}
    parts = [(letters[str(t)], f"{display(word)} -> {t}") for word, t, _ in grammar.entries]
    return space, Part((), "uses(L) :- chosen(_, L)."), parts


def _search(space: Space, question: Part, parts: Parts, bound: int) -> Iterator[Finding]:
    for length in range(bound + 1):
        wanted = facts(wanted=zip(dict.fromkeys(number for number, _ in parts)))
        # The last answer has all that is true in any, and each has more than the one before.
        fresh = Part((), wanted + "#show fresh(R) : uses(R), wanted(R).")
        solver = space.solver(length, ALL_ACCEPT, question, fresh, listed=False)
        found = {number for [number] in solver.consequences()["fresh"]}
        parts = [part for part in parts if part[0] not in found]
        if not parts:
            yield Finding(True, bound, all_lengths=True)
            return
        unused = tuple(text for _, text in parts)
        yield Finding(False if length == bound else None, length, unused=unused)
