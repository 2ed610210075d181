"""The grammar G₀(K, L, F), and the learners of Clark, Eyraud and Habrard that build it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from pyasp_gi.grammar.base import Sentence, TokenMode, Tokens
from pyasp_gi.grammar.cbfg import CBFG, BinaryRule, Context, Features, LexicalRule
from pyasp_gi.grammar.contexts import (
    EMPTY,
    Sides,
    as_kernel,
    contexts_in,
    shortest_first,
    substrings,
)
from pyasp_gi.learn.contract import Hypothesis, Teacher
from pyasp_gi.learn.observations import (
    Language,
    ObservationTable,
    Rows,
    answers_on,
    membership,
    most_queries,
    table,
)
from pyasp_gi.learn.samples import tokenizer

_BATCH = 500


def g0(
    kernel: Iterable[Sentence],
    language: Language,
    contexts: Iterable[Sides],
    *,
    alphabet: Iterable[str] = (),
    chars: bool = False,
) -> CBFG:
    """F(uv) → F(u) F(v) for u, v and uv in K, and F(a) → a for the letters of K and `alphabet`.

    The arguments are those of `table`.
    """
    reader = tokenizer(language, chars)
    strings = as_kernel(reader, kernel)
    letters = _letters([*strings, reader.tokenize(list(alphabet))])
    seen = table([*strings, *letters], language, contexts, chars=chars)
    return grammar_of(strings, seen.rows, seen.contexts, reader.tokens)


def iil(samples: Sequence[Tokens], teacher: Teacher, seed: int = 0) -> Iterator[Hypothesis]:
    """Take the samples in order, and give each hypothesis that differs from the one before."""
    teacher.announce(most_queries(samples))
    kernel: tuple[Tokens, ...] = ()
    contexts: tuple[Context, ...] = (EMPTY,)
    last: Hypothesis | None = None
    cleared: set[Tokens] = set()  # the last hypothesis is right on these
    for count in range(1, len(samples) + 1):
        read = samples[:count]
        sub, con = substrings(read), contexts_in(read)
        answers = answers_on(sub, con, teacher.ask)
        grammar = _hypothesis(kernel, contexts, read, teacher).grammar
        if last and grammar != last.grammar:  # a new letter, which `{}` matches
            cleared = set()
        fresh = {sentence: answers[sentence] for sentence in answers.keys() - cleared}
        if _errs(grammar, fresh, True, teacher):
            kernel, contexts, cleared = sub, con, set()
        elif _errs(grammar, fresh, False, teacher):
            contexts, cleared = con, set()
        else:
            cleared = set(answers)
        if (hypothesis := _hypothesis(kernel, contexts, read, teacher)) != last:
            yield hypothesis
        last = hypothesis


def one_shot(samples: Sequence[Tokens], teacher: Teacher, seed: int = 0) -> Iterator[Hypothesis]:
    """G₀(Sub(D), L, Con(D))."""
    teacher.announce(most_queries(samples))
    yield _hypothesis(substrings(samples), contexts_in(samples), samples, teacher)


def grammar_of(
    kernel: Sequence[Tokens], rows: Rows, contexts: Sequence[Context], tokens: TokenMode
) -> CBFG:
    """G₀ from the rows of K and of the letters. `contexts` begins with the empty one."""
    names = {context: f"F{number}" if number else "S" for number, context in enumerate(contexts)}
    features = {u: frozenset(names[c] for c in row if c in names) for u, row in rows.items()}
    declared = tuple((name, context) for context, name in names.items())
    return CBFG(rules_of(kernel, features), declared, tokens=tokens)


def rules_of(
    kernel: Sequence[Tokens], features: Mapping[Tokens, Features]
) -> tuple[LexicalRule | BinaryRule, ...]:
    """A rule for each letter, and for each split within the kernel that gives some feature."""
    inside = set(kernel)
    lexical = (LexicalRule(x, u[0]) for u, x in features.items() if len(u) == 1)
    binary = (
        BinaryRule(features[w], features[w[:at]], features[w[at:]])
        for w in kernel
        for at in range(1, len(w))
        if features[w] and w[:at] in inside and w[at:] in inside
    )
    return (*lexical, *binary)


def _hypothesis(
    kernel: tuple[Tokens, ...],
    contexts: tuple[Context, ...],
    samples: Sequence[Tokens],
    teacher: Teacher,
) -> Hypothesis:
    strings = shortest_first([*kernel, *_letters(samples)])
    rows = ObservationTable.asked(strings, contexts, teacher.ask).rows
    return Hypothesis(grammar_of(kernel, rows, contexts, teacher.tokens), kernel, contexts)


def _letters(strings: Iterable[Tokens]) -> tuple[Tokens, ...]:
    return shortest_first((word,) for word in chain.from_iterable(strings))


def _errs(grammar: CBFG, answers: Mapping[Tokens, bool], answer: bool, teacher: Teacher) -> bool:
    """Whether the grammar is wrong on some sentence that got this answer."""
    sentences = shortest_first(s for s, given in answers.items() if given == answer)
    verdicts = membership(grammar)
    for at in range(0, len(sentences), _BATCH):
        batch = sentences[at : at + _BATCH]
        if verdicts(batch) != teacher.ask(batch):  # all are known, but the teacher keeps the time
            return True
    return False
