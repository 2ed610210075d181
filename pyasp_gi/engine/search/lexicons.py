"""The search for a k-valued lexicon, on `encodings/k_valued.lp`."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, count, islice, product

from pyasp_gi.analysis.dependencies import DependencyTree
from pyasp_gi.analysis.lifting import to_tree
from pyasp_gi.analysis.structure import Structure
from pyasp_gi.engine import jobs
from pyasp_gi.engine.cdg.program import CdgProgram
from pyasp_gi.engine.facts import facts, sentence_facts
from pyasp_gi.engine.program import Program
from pyasp_gi.engine.solver import Atoms, Solver, encoding
from pyasp_gi.grammar.base import Grammar, Tokens
from pyasp_gi.grammar.cdg import CDG, Entry
from pyasp_gi.grammar.types import Argument, Type
from pyasp_gi.limits import K_VALUED_ARGUMENTS, K_VALUED_NAMES

_UNSEEN, _ENOUGH_NAMES = 40, 3  # fewer unseen strings are not worth a search with more names

Marked = tuple[DependencyTree, Sequence[Hashable]]  # which of its word's types each word wears


def search(
    _: Program[Grammar],
    k: int,
    trees: Sequence[DependencyTree],
    strings: Sequence[Tokens],
    negative: Sequence[Tokens],
) -> list[Marked] | None:
    """The trees, and one for each string, by a lexicon within the limits, if one fits."""
    words = sorted({word for tokens in (*strings, *(t.tokens for t in trees)) for word in tokens})
    number = {word: index for index, word in enumerate(words)}
    negative = [tokens for tokens in negative if all(map(number.__contains__, tokens))]
    # Strings alone say little, so the short ones that are not among them count against a lexicon.
    short = islice((s for n in count(1) for s in product(words, repeat=n)), _UNSEEN * bool(strings))
    unseen = [s for s in short if s not in strings and len(s) <= max(map(len, strings))]
    ids = count()
    text = facts(
        positive=zip(islice(ids, len(strings))),
        negative=zip(islice(ids, len(negative))),
        unseen=zip(islice(ids, len(unseen))),
        slot=product(range(len(words)), range(1, k + 1)),
        node=(
            (t, i, number[word], sum(d > i for d in tree.dependents[i]), len(tree.dependents[i]))
            for t, tree in enumerate(trees)
            for i, word in enumerate(tree.tokens, 1)
        ),
        fills=(
            (t, d, h, h and x)
            for t, tree in enumerate(trees)
            for h in range(len(tree) + 1)
            for x, d in enumerate(arguments(tree, h), 1)
        ),
    ) + sentence_facts(0, [[number[w] for w in s] for s in chain(strings, negative, unseen)])
    widest = max((len(own) for tree in trees for own in tree.dependents), default=0)
    best: tuple[int, Atoms] | None = None
    for names, arity in _sizes(widest, bool(strings)):
        layers = encoding("cdg", "cdg_any_type", "k_valued")
        solver = Solver(layers, text, facts(names=[(names,)], arity=[(arity,)]))
        if found := solver.cheapest():
            extra = found[1][0] if len(found[1]) > 1 else 0
            best = best if best and best[0] <= extra else (extra, found[0])
        if best and (not best[0] or names >= _ENOUGH_NAMES):
            break
    return [*_worn(best[1], trees), *_parsed(best[1], words, strings)] if best else None


def arguments(tree: DependencyTree, head: int) -> list[int]:
    """A word's dependents in the order in which its type takes them."""
    own = tree.dependents[head]
    return [d for d in own if d > head] + [d for d in reversed(own) if d < head]


def _sizes(widest: int, strings: bool) -> Iterator[tuple[int, int]]:
    arities = range(max(2, widest), max(widest, K_VALUED_ARGUMENTS) + 1) if strings else [widest]
    return ((names, arity) for arity in arities for names in range(1, K_VALUED_NAMES + 1))


def _worn(answer: Atoms, trees: Sequence[DependencyTree]) -> Iterator[Marked]:
    slots = {(t, i): slot for t, i, slot in answer["wears"]}
    return ((tree, [slots[t, i + 1] for i in range(len(tree))]) for t, tree in enumerate(trees))


def _parsed(answer: Atoms, words: Sequence[str], strings: Sequence[Tokens]) -> Iterator[Marked]:
    parts = {(w, slot, x): str(name) for w, slot, x, name in answer["part"]}
    entries = []
    for w, slot, right, size in answer["shape"]:
        own = tuple(Argument("one", (parts[w, slot, x + 1],)) for x in range(size))
        entries.append(Entry(words[w], Type(parts[w, slot, 0], own[right:], own[:right])))
    program = CdgProgram(CDG(tuple(entries), start="1"))
    for tokens in strings:
        structure = next(jobs.analyses(program, tokens))
        assert isinstance(structure, Structure)
        yield to_tree(structure), structure.types
