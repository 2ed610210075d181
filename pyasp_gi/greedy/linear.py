"""Hashed features, and linear classifiers over them. scikit-learn finds the weights."""

import warnings
from collections.abc import Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
lazy from scipy.sparse import csr_matrix
lazy from sklearn.exceptions import ConvergenceWarning
lazy from sklearn.svm import LinearSVC

from pyasp_gi.greedy.batch import Batch, Floats, Ints

Keys = NDArray[np.uint32]

_MIXER = np.int64(0x2545F4914F6CDD1D)
_SLOT_BITS = 22
_BLOCK = 4096  # rows at a time, to stay in the cache


class Templates:
    """`s0.tag+far` joins the tag of the word that the context calls `s0` with its value `far`."""

    def __init__(self, text: str) -> None:
        self._templates = [template.split("+") for template in text.split()]
        self._atoms = {atom: atom.partition(".") for own in self._templates for atom in own}

    def __len__(self) -> int:
        return len(self._templates)

    def keys(self, batch: Batch, context: Mapping[str, Ints]) -> Keys:
        """A row for each example, and a column for each template."""
        values = {
            atom: batch.attributes[attribute][context[name]] if attribute else context[name]
            for atom, (name, _, attribute) in self._atoms.items()
        }
        keys = np.empty((len(self._templates), len(next(iter(context.values())))), np.int64)
        for number, (key, atoms) in enumerate(zip(keys, self._templates, strict=True), 1):
            key[:] = number << 40
            for atom in atoms:
                key ^= values[atom]
                key *= _MIXER
        keys >>= 32
        return keys.T.astype(np.uint32, order="C")


class Classifier:
    """A row of weights for each known key. Row 0 is for all other keys, and is zero."""

    def __init__(self, keys: Keys, weights: Floats) -> None:
        self.keys, self.weights = keys, weights

    @cached_property
    def _table(self) -> NDArray[np.int32]:
        table = np.zeros(1 << _SLOT_BITS, np.int32)
        table[_slots(self.keys[1:])] = np.arange(1, len(self.keys))
        return table

    def _rows(self, keys: Keys) -> NDArray[np.int32]:
        rows: NDArray[np.int32] = self._table.take(_slots(keys))
        rows *= self.keys.take(rows) == keys
        return rows

    def scores(self, keys: Keys) -> Floats:
        """A row for each example, and a column for each class."""
        scores = np.empty((len(keys), self.weights.shape[1]), np.float32)
        for start in range(0, len(keys), _BLOCK):
            rows = self._rows(keys[start : start + _BLOCK])
            scores[start : start + _BLOCK] = self.weights.take(rows.T, axis=0).sum(axis=0)
        return scores

    @classmethod
    def fit(cls, keys: Keys, targets: Ints, classes: int, cost: float, least: int) -> Classifier:
        """Keys seen fewer than `least` times are dropped. With one class, targets are 0 or 1."""
        known = _frequent(keys, least)
        found = cls(known, np.zeros((len(known), classes), np.float32))
        seen = np.unique(targets)
        if len(seen) < 2 or len(known) < 2:
            return found
        rows = found._rows(keys)
        starts = np.append(0, np.cumsum(np.count_nonzero(rows, axis=1)))
        matrix = csr_matrix((np.ones(starts[-1]), rows[rows > 0], starts), (len(keys), len(known)))
        machine = LinearSVC(
            C=cost,
            multi_class="crammer_singer" if len(seen) > 3 else "ovr",
            dual=True,
            tol=0.1,
            fit_intercept=False,
            max_iter=30,
            random_state=0,
        )
        with warnings.catch_warnings():  # stopping early and having rare labels are both meant
            warnings.simplefilter("ignore", ConvergenceWarning)
            warnings.filterwarnings("ignore", "The number of unique classes")
            weights = machine.fit(matrix, targets).coef_.T
        if classes == 1:
            found.weights[:] = weights
        else:
            found.weights[:, seen] = weights if len(seen) > 2 else weights * [-1, 1]
        used = np.append(True, found.weights[1:].any(axis=1))
        return cls(known[used], found.weights[used])


def softmax(scores: Floats) -> Floats:
    powers: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    powers /= powers.sum(axis=1, keepdims=True)
    return powers


def _slots(keys: Keys) -> Keys:
    return keys >> np.uint32(32 - _SLOT_BITS)


def _frequent(keys: Keys, least: int) -> Keys:
    """Of the keys that share a slot of the table, the most frequent stays."""
    distinct, counts = np.unique(keys, return_counts=True)
    enough = counts >= least
    ranked = distinct[enough][np.argsort(-counts[enough], kind="stable")]
    return np.append(np.uint32(0), ranked[np.unique(_slots(ranked), return_index=True)[1]])
