"""Learning a k-valued CDG from unlabelled trees, or from strings."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import count

from pyasp_gi.analysis.dependencies import DependencyTree
from pyasp_gi.engine import pool
from pyasp_gi.errors import UsageError
from pyasp_gi.grammar.base import Sentence, Tokens
from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.types import Argument, Type
from pyasp_gi.limits import K_VALUED_ARGUMENTS, K_VALUED_NAMES, MEMORY, TIMEOUT, Limits

SEARCHED = f"{K_VALUED_NAMES} names and, for strings, {K_VALUED_ARGUMENTS} arguments a type"
_LIMITS = {"types a word": 6, "words in trees": 5_000, "strings": 100, "tokens in a string": 12}
_MOST_WORDS_IN_STRINGS = 12


def k_valued(
    examples: Iterable[DependencyTree | Sentence],
    k: int = 1,
    *,
    negative: Iterable[Sentence] = (),
    chars: bool = False,
    timeout: float | None = TIMEOUT,
    memory: int | None = MEMORY,
) -> CDG | None:
    """A CDG with at most k plain types a word that has the examples, and no negative one.

    None if there is none within `SEARCHED`. The solver picks each word's types; they then get
    the most general names that the examples allow.
    """
    blank, given = CDG((), tokens="chars" if chars else "words"), list(examples)
    trees = [example for example in given if isinstance(example, DependencyTree)]
    strings = [blank.tokenize(x) for x in given if not isinstance(x, DependencyTree)]
    rejected = list(map(blank.tokenize, negative))
    _check(k, trees, strings, rejected)
    job, limits = "pyasp_gi.engine.search.lexicons:search", Limits(timeout, memory)
    marked = pool.call(job, blank, k, trees, strings, rejected, limits=limits)
    return marked and CDG(tuple(_unified(marked)), tokens=blank.tokens)


def _check(
    k: int, trees: Sequence[DependencyTree], strings: list[Tokens], rejected: list[Tokens]
) -> None:
    if k < 1 or not (trees or strings) or () in strings:
        raise UsageError("learning needs a k of 1 or more, and examples that are not empty")
    if both := set(rejected).intersection([*strings, *(tree.tokens for tree in trees)]):
        raise UsageError(f"this is both an example and a negative one: {' '.join(min(both))}")
    if crossing := next((tree for tree in trees if not tree.projective), None):
        raise UsageError(f"this learner takes projective trees only: {' '.join(crossing.tokens)}")
    sizes = (
        k,
        sum(map(len, trees)),
        len(strings + rejected),
        max(map(len, [(), *strings, *rejected])),
    )
    measured = [*zip(_LIMITS, sizes, _LIMITS.values(), strict=True)]
    measured.append(
        ("different words in strings", len({w for s in strings for w in s}), _MOST_WORDS_IN_STRINGS)
    )
    for what, size, limit in measured:
        if size > limit:
            raise UsageError(f"{size:,} {what} are over this learner's limit of {limit:,}")


def _unified(marked: Iterable[tuple[DependencyTree, Sequence[Hashable]]]) -> Iterable[Entry]:
    """Each head and argument is a variable, and an arc makes two of them one."""
    parents: dict[Hashable, Hashable] = {}

    def find(variable: Hashable) -> Hashable:
        while (parent := parents.setdefault(variable, variable)) != variable:
            parents[variable] = variable = parents[parent]
        return variable

    shapes = {}
    for tree, marks in marked:
        types = [None, *zip(tree.tokens, marks, strict=True)]
        parents[find((types[tree.root], 0))] = find("root")
        for head in range(1, len(tree) + 1):
            own = tree.dependents[head]
            left = sum(d < head for d in own)
            shapes[types[head]] = tree.tokens[head - 1], left, len(own)
            for place, dependent in enumerate(own, 1):
                parents[find((types[dependent], 0))] = find((types[head], place))
    names, numbers = {find("root"): "S"}, count(1)
    for key, (word, left, size) in sorted(shapes.items(), key=lambda item: item[1]):
        variables = [find((key, place)) for place in range(size + 1)]
        names |= {v: f"x{next(numbers)}" for v in dict.fromkeys(variables) if v not in names}
        own_arguments = tuple(Argument("one", (names[variable],)) for variable in variables[1:])
        yield Entry(
            word, Type(names[variables[0]], own_arguments[:left][::-1], own_arguments[left:])
        )
