"""Fitting the classifiers of a model to a treebank."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from pyasp_gi.analysis.lifting import lifted
from pyasp_gi.errors import SentenceError
from pyasp_gi.formats.conllu import Annotated
from pyasp_gi.formats.trees import tree_of
from pyasp_gi.greedy.archive import Parts
from pyasp_gi.greedy.batch import Batch, Ints
from pyasp_gi.greedy.discontinuous import candidates
from pyasp_gi.greedy.estimates import single_arcs
from pyasp_gi.greedy.forest import Forest
from pyasp_gi.greedy.linear import Classifier
from pyasp_gi.greedy.model import Model
from pyasp_gi.greedy.projective import examples

_EXPLORATIONS = 1
_TRANSITION_COST, _DISCONTINUOUS_COST, _ARC_COST, _LABEL_COST = 0.01, 0.05, 0.02, 0.05


def train(
    sentences: Iterable[Annotated], *, progress: Callable[[str], None] = lambda _: None
) -> Model:
    """The same sentences give the same model. Raises `SentenceError` if one is not a tree."""
    sentences = list(sentences)
    trees = [tree_of(sentence) for sentence in sentences]
    names = [label for t in trees for h, label in zip(t.heads, t.labels, strict=True) if h]
    if not names:
        raise SentenceError("there is no arc to learn from: give trees of two words or more")
    batch = Batch.of(sentences)
    heads = _numbered(batch, [tree.heads for tree in trees])
    hosts = _numbered(batch, [lifted(tree) for tree in trees])

    progress("1 of 5: transitions from the left")
    forward = _transitions(batch, hosts, backward=False)
    progress("2 of 5: transitions from the right")
    backward = _transitions(batch, hosts, backward=True)
    progress("3 of 5: discontinuous arcs")
    head, word, keys = candidates(batch, hosts)
    discontinuous = Classifier.fit(keys, 1 * (heads[word] == head), 1, _DISCONTINUOUS_COST, 2)
    progress("4 of 5: single arcs")
    head, word, keys = single_arcs(batch)
    arcs = Classifier.fit(keys, 1 * (heads[word] == head), 1, _ARC_COST, 3)
    progress("5 of 5: labels")
    labels, targets = np.unique(names, return_inverse=True)
    word = np.flatnonzero(heads)
    keys = Forest(batch, heads).label_keys(heads[word], word)
    labeller = Classifier.fit(keys, targets, len(labels), _LABEL_COST, 2)
    return Model(Parts(tuple(labels.tolist()), forward, backward, discontinuous, arcs, labeller))


def _numbered(batch: Batch, heads: Iterable[Sequence[int]]) -> Ints:
    positions = np.array([0, *(head for own in heads for head in own)])
    numbered: Ints = np.where(positions > 0, positions + batch.offset, 0)
    return numbered


def _transitions(batch: Batch, hosts: Ints, backward: bool) -> Classifier:
    """Learns the right path first, and then how to go on after its own mistakes."""
    keys, moves = examples(batch, hosts, backward)
    classifier = Classifier.fit(keys, moves, 3, _TRANSITION_COST, 2)
    for _ in range(_EXPLORATIONS):
        more_keys, more_moves = examples(batch, hosts, backward, classifier)
        keys, moves = np.concatenate([keys, more_keys]), np.concatenate([moves, more_moves])
        classifier = Classifier.fit(keys, moves, 3, _TRANSITION_COST, 2)
    return classifier
