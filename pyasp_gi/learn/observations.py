"""The observation table: which contexts of F put which strings of K in the language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

from pyasp_gi.errors import UsageError
from pyasp_gi.grammar.base import Grammar, Sentence, Tokens
from pyasp_gi.grammar.cbfg import Context
from pyasp_gi.grammar.contexts import (
    MAX_SPLITS,
    Sides,
    as_contexts,
    as_kernel,
    contexts_in,
    splits,
    substrings,
    wrap,
)
from pyasp_gi.learn.samples import tokenizer
from pyasp_gi.limits import MEMORY, TIMEOUT
from pyasp_gi.parsing import check

MAX_CELLS = 1_000_000

Language = Grammar | Callable[[Tokens], bool]
Ask = Callable[[Iterable[Tokens]], list[bool]]
Rows = Mapping[Tokens, frozenset[Context]]


@dataclass(frozen=True)
class ObservationTable:
    """A row of `cells` for each string, a column for each context. None was never asked."""

    kernel: tuple[Tokens, ...]
    contexts: tuple[Context, ...]
    cells: tuple[tuple[bool | None, ...], ...]

    @classmethod
    def known(
        cls, kernel: Sequence[Tokens], contexts: Sequence[Context], answers: Mapping[Tokens, bool]
    ) -> ObservationTable:
        cells = tuple(tuple(answers.get(wrap(c, u)) for c in contexts) for u in kernel)
        return cls(tuple(kernel), tuple(contexts), cells)

    @classmethod
    def asked(
        cls, kernel: Sequence[Tokens], contexts: Sequence[Context], ask: Ask
    ) -> ObservationTable:
        return cls.known(kernel, contexts, answers_on(kernel, contexts, ask))

    @property
    def rows(self) -> Rows:
        """F(u) for each string u."""
        features = (frozenset(compress(self.contexts, row)) for row in self.cells)
        return dict(zip(self.kernel, features, strict=True))


def table(
    kernel: Iterable[Sentence],
    language: Language,
    contexts: Iterable[Sides],
    *,
    chars: bool = False,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> ObservationTable:
    """The full table for K and F. F always has the empty context.

    The language is a grammar, or a function on tokens; `chars` says how to cut text for the latter.
    """
    reader = tokenizer(language, chars)
    strings, features = as_kernel(reader, kernel), as_contexts(reader, contexts)
    if (cells := len(strings) * len(features)) > MAX_CELLS:
        raise UsageError(f"K and F make {cells:,} cells, over the limit of {MAX_CELLS:,}")
    return ObservationTable.asked(strings, features, membership(language, timeout, memory))


def answers_on(
    kernel: Sequence[Tokens], contexts: Sequence[Context], ask: Ask
) -> dict[Tokens, bool]:
    """The verdict on each sentence of F ⊙ K."""
    sentences = list(dict.fromkeys(wrap(c, u) for u in kernel for c in contexts))
    return dict(zip(sentences, ask(sentences), strict=True))


def most_queries(samples: Sequence[Tokens]) -> int:
    """A bound on the size of Con(D) ⊙ Sub(D)."""
    if splits(samples) <= MAX_SPLITS:
        return len(substrings(samples)) * len(contexts_in(samples))
    return sum(len(sample) * (len(sample) + 1) // 2 for sample in samples) ** 2


def membership(
    language: Language, timeout: float | None = TIMEOUT, memory: int | None = MEMORY
) -> Ask:
    if isinstance(language, Grammar):
        return lambda sentences: list(
            map(bool, check(language, sentences, timeout=timeout, memory=memory))
        )
    return lambda sentences: [bool(language(sentence)) for sentence in sentences]
