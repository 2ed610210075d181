"""Substrings and contexts: Sub(D), Con(D) and (l, r) ⊙ u."""

from collections.abc import Iterable, Iterator, Sequence

from pyasp_gi.errors import UsageError
from pyasp_gi.grammar.base import Grammar, Sentence, Tokens
from pyasp_gi.grammar.cbfg import Context

EMPTY = Context((), ())
MAX_SPLITS = 1_000_000

Sides = tuple[Sentence, Sentence]  # a context as a user gives it


def wrap(context: Context, string: Tokens) -> Tokens:
    return context.left + string + context.right


def spans(length: int) -> Iterator[tuple[int, int]]:
    return ((i, j) for i in range(length) for j in range(i + 1, length + 1))


def splits(samples: Iterable[Tokens]) -> int:
    """In how many ways a span of a sample falls in two. Each way may give a rule."""
    return sum((len(sample) ** 3 - len(sample)) // 6 for sample in samples)


def substrings(samples: Sequence[Tokens]) -> tuple[Tokens, ...]:
    """Sub(D), shortest first."""
    return shortest_first(sample[i:j] for sample, i, j in _occurrences(samples))


def contexts_in(samples: Sequence[Tokens]) -> tuple[Context, ...]:
    """Con(D), shortest first."""
    return _in_order(Context(sample[:i], sample[j:]) for sample, i, j in _occurrences(samples))


def shortest_first(strings: Iterable[Tokens]) -> tuple[Tokens, ...]:
    return tuple(sorted(set(strings), key=lambda string: (len(string), string)))


def as_strings(grammar: Grammar, strings: Iterable[Sentence]) -> tuple[Tokens, ...]:
    """A user's strings as the grammar's tokens, each once and in the given order."""
    if isinstance(strings, str):
        raise UsageError("expected a list of strings, not one string")
    return tuple(dict.fromkeys(map(grammar.tokenize, strings)))


def as_kernel(grammar: Grammar, strings: Iterable[Sentence]) -> tuple[Tokens, ...]:
    kernel = shortest_first(as_strings(grammar, strings))
    if () in kernel:
        raise UsageError("a kernel cannot hold the empty string, which has no features")
    return kernel


def as_contexts(grammar: Grammar, contexts: Iterable[Sides]) -> tuple[Context, ...]:
    """A user's contexts as the grammar's tokens. The empty context is always the first."""
    pairs = list(contexts)
    if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
        raise UsageError('a context is a pair of a left and a right side, such as ("a", "")')
    return _in_order(Context(*map(grammar.tokenize, pair)) for pair in pairs)


def _in_order(contexts: Iterable[Context]) -> tuple[Context, ...]:
    return tuple(sorted({EMPTY, *contexts}, key=lambda c: (len(c.left) + len(c.right), c)))


def _occurrences(samples: Sequence[Tokens]) -> Iterator[tuple[Tokens, int, int]]:
    if (count := splits(samples)) > MAX_SPLITS:
        raise UsageError(
            f"the substrings of these samples split in {count:,} ways, over the limit of"
            f" {MAX_SPLITS:,}; the number is cubic in a sample's length, so use shorter ones"
        )
    return ((sample, i, j) for sample in samples for i, j in spans(len(sample)))
