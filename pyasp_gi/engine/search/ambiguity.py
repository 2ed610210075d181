"""The search for a sentence with two analyses."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pyasp_gi.analysis.finding import Finding
from pyasp_gi.engine import jobs
from pyasp_gi.engine.cdg.program import DERIVATION, CdgProgram
from pyasp_gi.engine.cfg.binary import BinaryForm
from pyasp_gi.engine.cfg.program import CfgProgram
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import Part, Program, text_of
from pyasp_gi.engine.search.languages import by_length, with_vacuity
from pyasp_gi.engine.search.space import Space, chosen
from pyasp_gi.engine.skeleton import Skeleton
from pyasp_gi.engine.solver import Solver
from pyasp_gi.grammar.alphabet import word_classes
from pyasp_gi.grammar.base import Grammar, Tokens
from pyasp_gi.grammar.cfg import Rule, walk
from pyasp_gi.grammar.graphs import components

_LONGEST_CONTEXT = 2_000  # a shortest context can be exponentially long
_PART_LENGTH, _PART_EFFORT = 16, 400_000


def unambiguous(program: Program[Grammar], bound: int, shortest: bool) -> Iterator[Finding]:
    if isinstance(program, CfgProgram):
        findings = _shortest_in_cfg(program, bound) if shortest else _any_in_cfg(program, bound)
    else:
        assert isinstance(program, CdgProgram)
        findings = _in_cdg(program, bound)
    return with_vacuity(findings, [program])


def _confirmed(program: Program[Grammar], tokens: Tokens) -> Finding | None:
    analyses = tuple(islice(jobs.analyses(program, tokens), 2))
    if len(analyses) < 2:
        return None
    return Finding(False, witness=tokens, analyses=analyses, accepted_by=(0,))


def _in_cdg(program: CdgProgram, bound: int) -> Iterator[Finding]:
    space = Space(program, program)

    def refute(length: int) -> Finding | None:
        answer = space.solver(length, Part((*DERIVATION, "cdg_ambiguity"))).answer()
        return None if answer is None else _confirmed(program, space.tokens(answer))

    return by_length(range(bound + 1), refute)


class _Phrases:
    """The search for an ambiguous phrase among some rules. Other nonterminals stand as tokens."""

    def __init__(self, program: CfgProgram, form: BinaryForm, letters: Sequence[int]) -> None:
        self.program, self.form, self._letters = program, form, letters
        self.length = 0
        self.effort = 0  # of the last length

    def find(self, skeleton: Skeleton, longest_context: int) -> Finding | None:
        """A whole sentence around an ambiguous phrase of the current length."""
        targets = [
            (symbol,)
            for symbol in self.form.joins
            if symbol in skeleton.contexts and skeleton.contexts[symbol][0] <= longest_context
        ]
        if not targets:
            return None
        words = [skeleton.terminals[x][0] for x in self._letters if x in skeleton.terminals]
        opaque = [x for x in self._letters if x not in skeleton.terminals]
        question = facts(
            sentence=[(0, self.program.id, self.length)],
            candidate=((i + 1, x) for i in range(self.length) for x in self._letters),
            spelled=((0, x, x) for x in self._letters),
            target=targets,
        )
        rules = self.program.rules(self.form, words, opaque)
        solver = Solver(text_of(Part(("cfg", "choice", "cfg_ambiguity"), rules + question)))
        answer = solver.answer()
        self.effort = solver.effort()
        if answer is None:
            return None
        symbol = min((x for [x] in answer["ambiguous"]), key=lambda x: skeleton.contexts[x][0])
        return _confirmed(self.program, skeleton.embed(symbol, chosen(answer)))

    def cleared(self, skeleton: Skeleton) -> int | None:
        """No sentence this long is ambiguous, if no shorter phrase is. None if none ever is."""
        contexts = [skeleton.contexts[x][0] for x in self.form.joins if x in skeleton.contexts]
        return self.length - 1 + min(contexts) if contexts else None


def _whole(program: CfgProgram) -> _Phrases:
    letters = [program.word(words[0]) for words in word_classes([program.grammar])]
    return _Phrases(program, program.binary, letters)


def _shortest_in_cfg(program: CfgProgram, bound: int) -> Iterator[Finding]:
    search, skeleton = _whole(program), program.skeleton
    best = Finding(True, all_lengths=search.cleared(skeleton) is None)
    while (cleared := search.cleared(skeleton)) is not None and cleared < bound:
        yield Finding(None, cleared)
        found = search.find(skeleton, bound - search.length)
        if found is None:
            search.length += 1
        else:
            best, bound = found, len(found.witness or ()) - 1
    yield replace(best, checked_length=bound)


def _any_in_cfg(program: CfgProgram, bound: int) -> Iterator[Finding]:
    """Search the whole grammar and, while they are cheaper, its recursive parts on their own.

    A dangling else is found at once among the statements, where an expression is one token.
    """
    whole, parts = _whole(program), list(_parts(program))
    added = (production for part in parts for production in part.form.all_productions)
    own = program.skeleton
    skeleton = Skeleton(own.start, [*own.productions, *added], own.terminals)
    while (cleared := whole.cleared(skeleton)) is not None and whole.length <= bound:
        parts = [
            part for part in parts if part.length <= _PART_LENGTH and part.effort < _PART_EFFORT
        ]
        search = min([whole, *parts], key=lambda search: search.effort)
        yield Finding(None if cleared < bound else True, min(cleared, bound))
        if (found := search.find(skeleton, max(bound, _LONGEST_CONTEXT))) is not None:
            yield replace(found, checked_length=min(cleared, bound))
            return
        search.length += 1
    yield Finding(True, bound, all_lengths=cleared is None)


def _parts(program: CfgProgram) -> Iterator[_Phrases]:
    grammar, number, skeleton = program.grammar, program.numbers, program.skeleton
    rules: defaultdict[str, list[Rule]] = defaultdict(list)
    for rule in grammar.rules:
        if number[rule.left] in skeleton.contexts:
            rules[rule.left].append(rule)
    uses = {
        left: [str(item) for rule in own for item in walk(rule.right) if item in rules]
        for left, own in rules.items()
    }
    for names in components(uses):
        own = tuple(rule for name in names for rule in rules[name])
        recursive = names[0] in (used for name in names for used in uses[name])
        if not recursive or len(own) > len(grammar.rules) / 4:  # a large part is no easier
            continue
        part = replace(grammar, rules=own)
        opaque = [x for x in part.nonterminals if x in rules and x not in names]
        letters = [program.word(words[0]) for words in word_classes([part])]
        letters += [number[x] for x in opaque if skeleton.shortest[number[x]][0] < _LONGEST_CONTEXT]
        yield _Phrases(program, BinaryForm(part, number), letters)
