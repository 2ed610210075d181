"""Listing sentences. They leave the worker in chunks, as each item costs a round trip."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from time import monotonic

from pyasp_gi.engine.program import Program
from pyasp_gi.engine.search.space import ALL_ACCEPT, Space, chosen
from pyasp_gi.grammar.base import Grammar, Tokens

_CHUNK_SECONDS = 0.02


def sentences(program: Program[Grammar], lengths: range) -> Iterator[list[Tokens]]:
    space = Space(program)
    possible = program.skeleton.lengths(lengths.stop).get(program.skeleton.start, 0)
    for length in (n for n in lengths if possible >> n & 1):
        answers = space.solver(length, ALL_ACCEPT).answers()
        yield from _chunks(
            tokens for a in answers for tokens in product(*(space.letters[x] for x in chosen(a)))
        )


def fillings(program: Program[Grammar], pattern: Sequence[str | None]) -> Iterator[list[Tokens]]:
    space = Space(program)
    letter = {word: [x] for x, words in enumerate(space.letters) for word in words}
    candidates = [range(len(space.letters)) if w is None else letter.get(w, []) for w in pattern]
    for answer in space.solver(candidates, ALL_ACCEPT).answers():
        slots = zip(pattern, chosen(answer), strict=True)
        yield from _chunks(product(*(space.letters[x] if w is None else [w] for w, x in slots)))


def _chunks(stream: Iterable[Tokens]) -> Iterator[list[Tokens]]:
    chunk, deadline = [], 0.0
    for tokens in stream:
        chunk.append(tokens)
        if monotonic() >= deadline:
            yield chunk
            chunk, deadline = [], monotonic() + _CHUNK_SECONDS
    yield chunk
