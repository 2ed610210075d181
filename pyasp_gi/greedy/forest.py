"""The trees of a batch, as the later passes and the labeller see them."""

import numpy as np

from pyasp_gi.greedy.batch import Batch, Ints
from pyasp_gi.greedy.features import LABEL
from pyasp_gi.greedy.linear import Keys
from pyasp_gi.greedy.projective import tag_bits


class Forest:
    def __init__(self, batch: Batch, heads: Ints) -> None:
        self.batch, self.heads = batch, heads
        words = np.flatnonzero(heads)
        words = words[np.argsort(heads[words], kind="stable")]
        self._previous, self._next, self._first, self._last, self._tags = np.zeros(
            (5, len(heads)), np.int64
        )
        siblings = heads[words[1:]] == heads[words[:-1]]
        self._previous[words[1:]] = words[:-1] * siblings
        self._next[words[:-1]] = words[1:] * siblings
        for ends, beyond in (self._first, self._previous), (self._last, self._next):
            outermost = words[beyond[words] == 0]
            ends[heads[outermost]] = outermost
        np.bitwise_or.at(self._tags, heads[words], tag_bits(batch, words))

    def context(self, head: Ints, dependent: Ints) -> dict[str, Ints]:
        """Of arcs that need not be in the trees."""
        return self.batch.surroundings(head, dependent) | {
            "g": self.heads[head],
            "hl": self._first[head],
            "dl": self._first[dependent],
            "dll": self._next[self._first[dependent]],
            "dr": self._last[dependent],
            "dp": self._previous[dependent],
            "dn": self._next[dependent],
            "htags": self._tags[head],
            "dtags": self._tags[dependent],
        }

    def label_keys(self, head: Ints, dependent: Ints) -> Keys:
        return LABEL.keys(self.batch, self.context(head, dependent))
