"""Whether features tell the truth about contexts: exact grammars, and fiducial sets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress

from pyasp_gi.analysis.finding import Finding
from pyasp_gi.engine import jobs
from pyasp_gi.engine.facts import facts
from pyasp_gi.engine.program import Part, Program
from pyasp_gi.engine.search.languages import by_length
from pyasp_gi.engine.search.space import Space
from pyasp_gi.grammar.base import Grammar, Tokens
from pyasp_gi.grammar.cbfg import CBFG, Context
from pyasp_gi.grammar.contexts import wrap


def exact(program: Program[CBFG], lengths: range) -> Iterator[Finding]:
    space, grammar = Space(program), program.grammar

    def refute(length: int) -> Finding | None:
        # The start feature is exact by definition, as it is what defines the language.
        for feature, context in grammar.contexts:
            if feature == grammar.start:
                continue
            question = Part(("exact",), facts(stands_for=[(program.numbers[feature], 1)]))
            frames = _frames(space, {1: context}, length)
            answer = space.solver(length, question, *frames, listed=False).answer()
            if answer is not None:
                return Finding(
                    False,
                    witness=space.tokens(answer),
                    context=context,
                    feature=feature,
                    fits=bool(answer["observed"]),
                )
        return None

    return by_length(lengths, refute)


def fiducial(
    program: Program[Grammar], kernel: Sequence[Tokens], contexts: Sequence[Context], lengths: range
) -> Iterator[Finding]:
    space = Space(program)
    rows = {
        u: list(compress(contexts, jobs.check(program, [wrap(c, u) for c in contexts])))
        for u in kernel
        if not program.grammar.unknown_words(u)  # or it has no context at all
    }

    def refute(length: int) -> Finding | None:
        attempts = (
            _impostor(space, u, row, width, length)
            for width in range(1, length + 1)
            for u, row in rows.items()
        )
        return next((found for found in attempts if found is not None), None)

    return by_length(lengths, refute)


def _impostor(
    space: Space, original: Tokens, row: Sequence[Context], width: int, length: int
) -> Finding | None:
    """A string of that width with the original's row, that fails in a sentence of that length."""
    [program] = space.programs
    question = facts(
        width=[(width,)],
        original=enumerate(map(program.word, original), 1),
        sentence=[(1, program.id, length - width + len(original))],
    )
    frames = _frames(space, dict(enumerate(row, 2)), width, original)
    answer = space.solver(length, Part(("fiducial",), question), *frames, listed=False).answer()
    if answer is None:
        return None
    tokens, [[gap]] = space.tokens(answer), answer["gap"]
    context = Context(tokens[:gap], tokens[gap + width :])
    return Finding(False, witness=tokens[gap : gap + width], context=context, replaces=original)


def _frames(
    space: Space, contexts: Mapping[int, Context], width: int, words: Iterable[str] = ()
) -> tuple[Part, Part]:
    """A sentence with a hole for each context, and the rules for words that are no letters."""
    [program] = space.programs
    text = facts(
        sentence=((s, program.id, len(c.left) + width + len(c.right)) for s, c in contexts.items()),
        hole=((s, len(c.left)) for s, c in contexts.items()),
        token=(
            (s, i, program.word(word))
            for s, c in contexts.items()
            for i, word in chain(enumerate(c.left, 1), enumerate(c.right, len(c.left) + width + 1))
        ),
    )
    used = chain(space.words(), words, *(c.left + c.right for c in contexts.values()))
    return Part(("frames",), text), program.core(dict.fromkeys(used).keys())
