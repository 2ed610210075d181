"""The search for a structure that the K-star generalisation of a CDG adds."""

from collections.abc import Iterator
from dataclasses import replace

from pyasp_gi.analysis.finding import Finding
from pyasp_gi.engine import jobs
from pyasp_gi.engine.cdg.program import DERIVATION, CdgProgram
from pyasp_gi.engine.cdg.reading import SHOWN
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import Part, text_of
from pyasp_gi.engine.search.languages import by_length, with_vacuity
from pyasp_gi.engine.search.space import chosen
from pyasp_gi.engine.solver import Solver
from pyasp_gi.grammar.alphabet import word_classes
from pyasp_gi.grammar.classes import not_simple, only_stars, star_generalisation

_OWN = "\N{ANGSTROM SIGN}"  # marks a word with its own types; no text in NFC has it


def revealing(program: CdgProgram, k: int, bound: int) -> Iterator[Finding]:
    grammar = program.grammar
    if only_stars(grammar) and not not_simple(grammar, k):
        return iter([Finding(True, bound, all_lengths=True)])
    own = (entry._replace(word=_OWN + entry.word) for entry in grammar.entries)
    both = CdgProgram(replace(grammar, entries=(*star_generalisation(grammar, k).entries, *own)))
    letters = [words[0] for words in word_classes([grammar])]
    spellings = [(s, x, _OWN * s + word) for s in (0, 1) for x, word in enumerate(letters)]
    layers = "cdg", "cdg_potentials", "cdg_guessed", *DERIVATION, "choice", "cdg_revealing"
    entries = both.entries(word for _, _, word in spellings)
    core = Part(layers, entries + facts(spelled=((s, x, both.word(w)) for s, x, w in spellings)))

    def refute(length: int) -> Finding | None:
        choice = facts(
            sentence=((s, both.id, length) for s in (0, 1)),
            candidate=((i + 1, x) for i in range(length) for x in range(len(letters))),
        )
        solver = Solver(text_of(core), choice, SHOWN, "#project chosen/2.", options=["--project"])
        for answer in solver.answers():
            tokens = tuple(letters[x] for x in chosen(answer))
            # Other potentials, or other names with the same labels, may give the same arcs.
            if (structure := both.read(tokens, answer)) not in jobs.analyses(program, tokens):
                return Finding(False, witness=tokens, analyses=(structure,), accepted_by=(0,))
        return None

    return with_vacuity(by_length(range(bound + 1), refute), [both])
