"""All the sentences of a length, put to one grammar or two side by side."""

from collections.abc import Collection, Iterable, Sequence

from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.formalisms import prepare
from pyasp_gi.engine.program import Part, Program, text_of
from pyasp_gi.engine.solver import Atoms, Solver
from pyasp_gi.grammar.alphabet import word_classes
from pyasp_gi.grammar.base import Grammar, Tokens

_SECOND_NUMBERS = 2**30


def beside(grammar: Grammar) -> Program[Grammar]:
    """A program whose numbers are apart from those of a worker's own."""
    return prepare(grammar, _SECOND_NUMBERS)


def chosen(answer: Atoms) -> list[int]:
    return [letter for _, letter in sorted(answer["chosen"])]


class Space:
    """The sentence of `programs[s]` has the id s. A letter is an index into `letters`."""

    def __init__(self, *programs: Program[Grammar], letters: Sequence[Tokens] | None = None):
        self.programs = programs
        self.letters = letters or word_classes([program.grammar for program in programs])
        self._known = [
            {words[0]: x for x, words in enumerate(self.letters) if program.grammar.knows(words[0])}
            for program in programs
        ]

    def words(self, sentence: int = 0) -> Collection[str]:
        """A word for each letter that a grammar knows."""
        return self._known[sentence].keys()

    def solver(
        self,
        candidates: int | Sequence[Iterable[int]],
        *question: Part,
        negated: Collection[int] = (),
        listed: bool = True,
        conflicts: int = 0,
    ) -> Solver:
        """Given a length, or the letters that each position may have.

        If the sentences are to be `listed`, no two answers have the same.
        """
        if isinstance(candidates, int):
            candidates = [range(len(self.letters))] * candidates
        length = len(candidates)
        choice = facts(
            candidate=((i, x) for i, letters in enumerate(candidates, 1) for x in letters),
            sentence=((s, program.id, length) for s, program in enumerate(self.programs)),
            spelled=(
                (s, letter, program.word(word))
                for s, program in enumerate(self.programs)
                for word, letter in self._known[s].items()
            ),
        )
        cores = (
            program.negatable(self.words(s), length, s)
            if s in negated
            else program.core(self.words(s))
            for s, program in enumerate(self.programs)
        )
        text = text_of(Part(("choice",), choice + "#project chosen/2." * listed), *cores, *question)
        return Solver(text, options=["--project"] * listed, conflicts=conflicts)

    def tokens(self, answer: Atoms) -> Tokens:
        return tuple(self.letters[letter][0] for letter in chosen(answer))


ALL_ACCEPT = Part((), ":- sentence(S, _, _), not accepted(S).")
