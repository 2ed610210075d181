"""Learning a CDG from dependency trees: the algorithm TGE^(K) and its variants."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, get_args

from pyasp_gi.analysis.dependencies import DependencyTree
from pyasp_gi.analysis.lifting import Vicinity, type_of, vicinities
from pyasp_gi.errors import UsageError
from pyasp_gi.formats.conllu import Annotated
from pyasp_gi.formats.trees import tree_for
from pyasp_gi.grammar.base import Column
from pyasp_gi.grammar.cdg import CDG, Entry, tag_word
from pyasp_gi.grammar.iteration import Iteration, generalise, repeated, star
from pyasp_gi.grammar.types import Type
from pyasp_gi.grammar.words import Tagged


def cdg(trees: Iterable[DependencyTree | Annotated], **settings: Any) -> CDG:
    """A grammar that derives each of the trees. `CdgLearner` has the settings."""
    if (first := next(trees := iter(trees), None)) is None:
        raise UsageError("there is no tree to learn from")
    if isinstance(first, DependencyTree):
        settings["column"] = settings.get("column") or first.column
    learner = CdgLearner(**settings)
    for tree in chain([first], trees):
        learner.add(tree)
    return learner.grammar()


class CdgLearner:
    """Takes a tree at a time. `column` is what the trees' tokens are; `base` is gone on from."""

    def __init__(
        self,
        *,
        k: int = 2,
        iteration: Iteration = "consecutive",
        both_sides: bool = False,
        pool: bool = False,
        column: Column | None = None,
        backoff: Column | None = None,
        base: CDG | None = None,
    ) -> None:
        if k < 1 or iteration not in get_args(Iteration):
            raise UsageError(
                f"K is 1 or more, and iteration one of {', '.join(get_args(Iteration))}"
            )
        if base and column not in (None, base.column):
            raise UsageError(f"the grammar to go on from has %column {base.column}, not {column}")
        self.column: Column = column or (base.column if base else "form")
        spelled = self.column in ("form", "lemma")
        self._base = base or CDG((), column=self.column, tokens="lexicon" if spelled else "words")
        self.backoff = backoff or self._base.backoff
        if self.backoff not in (None, "upos", "xpos") or (base and self.backoff != base.backoff):
            raise UsageError("backoff is upos or xpos, and that of the grammar to go on from")
        self._k, self._iteration, self._both_sides = k, iteration, both_sides
        self._pool = pool
        self._seen: Counter[tuple[str, Vicinity]] = Counter()
        self._types: dict[Vicinity, Type] = {}
        self.repeatable = set[str]().union(*map(self._repeated, self._base.types))

    def add(self, tree: DependencyTree | Annotated) -> None:
        tree = tree_for(tree, self.column, self.backoff)
        own = vicinities(tree, self._base.start)
        self._seen.update(zip(map(str, tree.tokens), own, strict=True))
        if self.backoff:
            tags = [tag_word(word.tag) for word in tree.tokens if isinstance(word, Tagged)]
            if len(tags) < len(tree):
                raise UsageError(f'to back off, read the trees with tags="{self.backoff}"')
            self._seen.update(zip(tags, own, strict=True))

    def trace(
        self, trees: Iterable[DependencyTree]
    ) -> Iterable[tuple[DependencyTree, list[Entry]]]:
        """Add each tree, and give it with the entries that the lexicon gains by it."""
        known = {(word, type_) for word, type_, _ in self.grammar().entries}
        for tree in trees:
            self.add(tree)
            own, before = vicinities(tree, self._base.start), len(self.repeatable)
            self._notice(own)
            if len(self.repeatable) > before:  # the lexicon is rebuilt
                pairs = [(word, type_) for word, type_, _ in self.grammar().entries]
            else:
                pairs = list(zip(map(str, tree.tokens), map(self._type, own), strict=True))
            fresh = [pair for pair in dict.fromkeys(pairs) if pair not in known]
            known.update(fresh)
            yield tree, [Entry(*pair) for pair in fresh]

    def grammar(self) -> CDG:
        """The grammar so far, sorted by word, and then with the most frequent type first."""
        self._notice(dict.fromkeys(vicinity for _, vicinity in self._seen))
        old = self._base.entries
        if self._iteration == "choice":
            old = tuple(entry._replace(type=self._generalise(entry.type)) for entry in old)
        new = (Entry(word, self._type(vicinity), n) for (word, vicinity), n in self._seen.items())
        merged = CDG(tuple(_pooled([*old, *new]) if self._pool else (*old, *new))).entries
        return replace(
            self._base, entries=tuple(sorted(merged, key=_order)), backoff=self.backoff, source=None
        )

    def _notice(self, own: Iterable[Vicinity]) -> None:
        if self._iteration == "choice":
            found = set[str]().union(*(self._repeated(type_of(vicinity)) for vicinity in own))
            if not found <= self.repeatable:
                self.repeatable |= found
                self._types.clear()

    def _repeated(self, type_: Type) -> set[str]:
        return repeated(type_.left + type_.right, self._k)

    def _type(self, vicinity: Vicinity) -> Type:
        if vicinity not in self._types:
            self._types[vicinity] = self._generalise(type_of(vicinity))
        return self._types[vicinity]

    def _generalise(self, type_: Type) -> Type:
        return generalise(type_, self._k, self._iteration, self._both_sides, self.repeatable)


def _pooled(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Each type of a word takes any of the dependents that the word has had on that side."""
    names: defaultdict[str, tuple[set[str], set[str]]] = defaultdict(lambda: (set(), set()))
    for word, type_, _ in entries:
        for own, side in zip(names[word], (type_.left, type_.right), strict=True):
            own.update(name for argument in side for name in argument.names)
    sides = {word: [(star(*own),) if own else () for own in both] for word, both in names.items()}
    for word, type_, seen in entries:
        yield Entry(word, type_._replace(left=sides[word][0], right=sides[word][1]), seen)


def _order(entry: Entry) -> tuple[str, int, Type]:
    return entry.word, -entry.seen, entry.type
