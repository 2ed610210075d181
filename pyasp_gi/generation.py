"""Sentences that the solver chooses. `timeout` is for the whole of a listing."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from random import Random

from pyasp_gi.engine import pool
from pyasp_gi.errors import UsageError
from pyasp_gi.grammar.base import Grammar, Sentence, Tokens
from pyasp_gi.grammar.words import nfc
from pyasp_gi.limits import MAX_LENGTH, MEMORY, Limits, lengths
from pyasp_gi.parsing import verdicts
from pyasp_gi.streams import once

_SEARCH = "pyasp_gi.engine.search."
_BATCH = 200
_TRIES = 200


def generate(
    grammar: Grammar,
    max_length: int = MAX_LENGTH,
    *,
    min_length: int = 0,
    timeout: float | None = None,
    memory: int | None = MEMORY,
) -> Iterator[Tokens]:
    """Each sentence once, shortest first."""
    span, limits = lengths(min_length, max_length), Limits(timeout, memory)
    return chain.from_iterable(
        pool.stream(_SEARCH + "listing:sentences", grammar, span, limits=limits)
    )


def fill(
    grammar: Grammar,
    pattern: str | Sequence[str | None],
    *,
    blank: str = "_",
    timeout: float | None = None,
    memory: int | None = MEMORY,
) -> Iterator[Tokens]:
    """The sentences with one word for each blank: `blank` in a string, None in a sequence."""
    if isinstance(pattern, str):
        slots = [None if word == blank else word for word in grammar.tokenize(pattern)]
    else:
        slots = [word and nfc(word) for word in pattern]
    lengths(0, len(slots))
    return chain.from_iterable(
        pool.stream(_SEARCH + "listing:fillings", grammar, slots, limits=Limits(timeout, memory))
    )


def sample(
    grammar: Grammar,
    count: int,
    max_length: int = MAX_LENGTH,
    *,
    min_length: int = 0,
    seed: int = 0,
    timeout: float | None = None,
    memory: int | None = MEMORY,
) -> Iterator[Tokens]:
    """So many random sentences, or none if no sentence has such a length.

    They are spread over the lengths, and repeat only when new ones have become hard to find.
    """
    if count < 0:
        raise UsageError("the number of samples cannot be negative")
    span, limits = lengths(min_length, max_length), Limits(timeout, memory)
    found = pool.stream(_SEARCH + "sampling:samples", grammar, count, span, seed, limits=limits)
    return map(grammar.instance, chain.from_iterable(found), repeat(Random(seed)))


def near_misses(
    grammar: Grammar,
    sentences: Iterable[Sentence],
    *,
    seed: int | None = None,
    timeout: float | None = None,
    memory: int | None = MEMORY,
) -> Iterator[Tokens]:
    """Rejected strings that are one of the sentences with a word put in, left out or replaced.

    Without a seed it gives all of them, each once. With a seed it gives a random one for each
    sentence, unless 200 random edits of it are all accepted.
    """

    def rejected(strings: Iterable[Tokens]) -> Iterator[Tokens]:
        found = verdicts(grammar, strings, timeout=timeout, memory=memory)
        return (verdict.tokens for verdict in found if not verdict)

    words, stream = sorted(grammar.alphabet), map(grammar.tokenize, sentences)
    if seed is None:
        yield from rejected(once(edit for tokens in stream for edit in _edits(tokens, words)))
        return
    random = Random(seed)
    while waiting := list(islice(stream, _BATCH)):
        for _ in range(_TRIES):
            edits = [_random_edit(tokens, words, random) for tokens in waiting]
            misses = set(rejected(edits))
            yield from (edit for edit in edits if edit in misses)
            waiting = [old for old, new in zip(waiting, edits, strict=True) if new not in misses]


def _edits(tokens: Tokens, words: Sequence[str]) -> Iterator[Tokens]:
    for at in range(len(tokens) + 1):
        for word in words:
            yield (*tokens[:at], word, *tokens[at:])
            if at < len(tokens):
                yield (*tokens[:at], word, *tokens[at + 1 :])
        yield tokens[:at] + tokens[at + 1 :]


def _random_edit(tokens: Tokens, words: Sequence[str], random: Random) -> Tokens:
    removed, added = random.choice([(0, 1), (1, 0), (1, 1)] if tokens else [(0, 1)])
    at = random.randint(0, len(tokens) - removed)
    return (*tokens[:at], *random.choices(words, k=added * bool(words)), *tokens[at + removed :])
