"""Attachment scores of predicted trees, as the CoNLL 2018 shared task counts them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import filterfalse, zip_longest

from pyasp_gi.analysis.dependencies import DependencyTree
from pyasp_gi.analysis.lifting import non_projective
from pyasp_gi.errors import SentenceError
from pyasp_gi.formats.conllu import Annotated
from pyasp_gi.formats.trees import FURTHER, tree_of, with_tree
from pyasp_gi.grammar.words import quote

_FURTHER = re.compile(rf"# {FURTHER}\d+")


@dataclass
class Attachment:
    """Of so many words, how many have the right head, and how many the right label too."""

    words: int = 0
    heads: int = 0
    labelled: int = 0

    @property
    def uas(self) -> float | None:
        return _percent(self.heads, self.words)

    @property
    def las(self) -> float | None:
        return _percent(self.labelled, self.words)

    def add(self, gold: DependencyTree, found: DependencyTree | None, words: Iterable[int]) -> None:
        for word in words:
            self.words += 1
            if found and found.heads[word - 1] == gold.heads[word - 1]:
                self.heads += 1
                self.labelled += _universal(found, word) == _universal(gold, word)


@dataclass(frozen=True)
class Score:
    """Shares are percentages, and `None` where there is nothing to count."""

    sentences: int
    covered_sentences: int
    all: Attachment
    covered: Attachment
    discontinuous_precision: Attachment  # over the predicted non-projective arcs
    discontinuous_recall: Attachment  # over the gold ones

    @property
    def coverage(self) -> float | None:
        return _percent(self.covered_sentences, self.sentences)


def score(gold: Iterable[Annotated], predicted: Iterable[Annotated | DependencyTree]) -> Score:
    """A predicted sentence with `_` for a head is not covered, and all its words count as wrong.

    Of several analyses that `parse` wrote for one sentence, the first counts.
    """
    sentences = covered_sentences = 0
    everything, covered, precision, recall = (Attachment() for _ in range(4))
    for expected, answer in zip_longest(
        filterfalse(_is_further, gold), filterfalse(_is_further, predicted)
    ):
        if isinstance(answer, DependencyTree):
            if expected and answer.column and answer.tokens != expected.column(answer.column):
                raise SentenceError("the tree is of other words than these", expected.place(1))
            answer = with_tree(answer, expected)
        _check_words(expected, answer)
        tree = tree_of(expected)
        found = None if any(w.head.strip() == "_" for w in answer.words) else tree_of(answer)
        words = range(1, len(tree) + 1)
        sentences += 1
        everything.add(tree, found, words)
        recall.add(tree, found, _discontinuous(tree))
        if found:
            covered_sentences += 1
            covered.add(tree, found, words)
            precision.add(tree, found, _discontinuous(found))
    return Score(sentences, covered_sentences, everything, covered, precision, recall)


def _is_further(given: Annotated | DependencyTree) -> bool:
    return isinstance(given, Annotated) and bool(_FURTHER.fullmatch(str(given.lines[0])))


def _check_words(gold: Annotated | None, predicted: Annotated | None) -> None:
    if gold and predicted:
        pairs = zip_longest(gold.column("form"), predicted.column("form"))
        for position, (expected, found) in enumerate(pairs, 1):
            if expected != found:
                here, there = (s.place(min(position, len(s.words))) for s in (predicted, gold))
                message = f"{_shown(found)} here, but {_shown(expected)} at {there}"
                raise SentenceError(f"the words differ: {message}", here)
    elif extra := gold or predicted:
        other = "predicted" if gold else "gold"
        raise SentenceError(f"the {other} file ends before this sentence", extra.place(1))


def _shown(word: str | None) -> str:
    return "the sentence ends" if word is None else quote(word)


def _discontinuous(tree: DependencyTree) -> Iterable[int]:
    return () if tree.projective else non_projective(tree.heads)


def _universal(tree: DependencyTree, word: int) -> str:
    return tree.labels[word - 1].partition(":")[0]


def _percent(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None
