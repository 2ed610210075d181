"""The first pass: projective arcs and anchors, by the arc-hybrid transition system."""

from collections.abc import Callable
from zlib import crc32

import numpy as np

from pyasp_gi.greedy.batch import Batch, Floats, Ints
from pyasp_gi.greedy.features import TRANSITION
from pyasp_gi.greedy.linear import Classifier, Keys

# The top of the stack goes under the first word of the buffer, or under the word below it.
TO_BUFFER, TO_STACK, SHIFT = range(3)
_VERBS = [crc32(b"VERB"), crc32(b"AUX")]


class Machine:
    """A stack and a buffer for each sentence of a batch, all advanced in step.

    Going backward mirrors each sentence, and with it what is called left and right.
    """

    def __init__(self, batch: Batch, backward: bool) -> None:
        self.batch = batch
        self.next = batch.before if backward else batch.after
        self.previous = batch.after if backward else batch.before
        self.top = (batch.last if backward else batch.first)[batch.sizes > 1]
        self.front = self.next[self.top]
        self.heads, self.below = np.zeros((2, len(batch.words)), np.int64)
        self._outermost, self._second, self._tags = np.zeros((3, 2, len(batch.words)), np.int64)
        self._next_verb = batch.words.copy()
        searching = ~np.isin(batch.attributes["tag"], _VERBS)
        self._next_verb[searching] = self.next[searching]
        for _ in range(int(batch.sizes.max()).bit_length()):
            self._next_verb = self._next_verb[self._next_verb]

    def run(self, choose: Callable[[Keys, Floats], Ints]) -> Ints:
        """The heads. `choose` gets the features, and minus infinity for each illegal move."""
        while len(self.top):
            penalties = np.zeros((len(self.top), 3), np.float32)
            penalties[self.front == 0, TO_BUFFER] = penalties[self.front == 0, SHIFT] = -np.inf
            penalties[self.below[self.top] == 0, TO_STACK] = -np.inf
            self._move(choose(TRANSITION.keys(self.batch, self._context()), penalties))
        return self.heads

    def _context(self) -> dict[str, Ints]:
        s0, s1, b0 = self.top, self.below[self.top], self.front
        b1, verb = self.next[b0], self._next_verb[b0]
        found = {"s2": self.below[s1], "b1": b1, "b2": self.next[b1], "verb": verb}
        found["ahead"] = np.searchsorted([0, 1, 2, 4, 8], abs(verb - b0)) * (verb > 0) - (verb == 0)
        for name, word in ("s0", s0), ("s1", s1), ("b0", b0):
            found |= {name: word, f"{name}b": self.previous[word], f"{name}a": self.next[word]}
            for side, (letter, tags) in enumerate([("l", "lefts"), ("r", "rights")]):
                found[name + letter] = self._outermost[side][word]
                found[name + letter * 2] = self._second[side][word]
                found[name + tags] = self._tags[side][word]
        found |= {f"{name}1": value for name, value in self.batch.relation(s1, s0).items()}
        return found | self.batch.relation(b0, s0)

    def _move(self, moves: Ints) -> None:
        for side, heads in (TO_BUFFER, self.front), (TO_STACK, self.below[self.top]):
            head, word = heads[moves == side], self.top[moves == side]
            self.heads[word] = head
            self._second[side][head] = self._outermost[side][head]
            self._outermost[side][head] = word
            self._tags[side][head] |= tag_bits(self.batch, word)
        self.top = np.where(moves == SHIFT, self.top, self.below[self.top])
        shifting = (moves == SHIFT) | (self.top == 0)  # an empty stack leaves no choice
        word = self.front[shifting]
        self.below[word] = self.top[shifting]
        self.top[shifting], self.front[shifting] = word, self.next[word]
        going = (self.front > 0) | (self.below[self.top] > 0)
        self.top, self.front = self.top[going], self.front[going]


def tag_bits(batch: Batch, words: Ints) -> Ints:
    """A bit for each word's tag, so that a set of tags is a number."""
    return np.asarray(1 << batch.attributes["tag"][words] % 59)


def attach(
    batch: Batch, classifier: Classifier, backward: bool = False, noise: float = 0.0
) -> Ints:
    """A projective tree for each sentence. With noise, moves are sampled at that temperature."""
    random = np.random.default_rng(0)

    def choose(keys: Keys, penalties: Floats) -> Ints:
        scores = classifier.scores(keys) + penalties
        if noise:
            scores += noise * random.gumbel(size=scores.shape)
        return np.asarray(scores.argmax(axis=1))

    return Machine(batch, backward).run(choose)


def examples(
    batch: Batch, hosts: Ints, backward: bool, explorer: Classifier | None = None
) -> tuple[Keys, Ints]:
    """Configurations with their best moves: on the right path, or where `explorer` strays."""
    machine, random = Machine(batch, backward), np.random.default_rng(0)
    seen, targets = [np.empty((0, len(TRANSITION)), np.uint32)], [np.empty(0, np.int64)]

    def choose(keys: Keys, penalties: Floats) -> Ints:
        costs = _costs(machine, hosts, backward) - penalties
        scores = explorer.scores(keys) + penalties if explorer else penalties
        best = np.where(costs == costs.min(axis=1, keepdims=True), scores, -np.inf).argmax(axis=1)
        free = (penalties == 0).sum(axis=1) > 1
        seen.append(keys[free])
        targets.append(best[free])
        if explorer:
            best = (scores + 0.5 * random.gumbel(size=scores.shape)).argmax(axis=1)
        return np.asarray(best)

    machine.run(choose)
    return np.concatenate(seen), np.concatenate(targets)


def _costs(machine: Machine, hosts: Ints, backward: bool) -> Ints:
    """How many right arcs each move puts out of reach (the dynamic oracle)."""
    batch, s0, b0 = machine.batch, machine.top, machine.front
    fronts = np.zeros(len(batch.sizes), np.int64)
    fronts[batch.sentence[s0]] = b0
    front = fronts[batch.sentence]
    buffered = (front > 0) & (batch.words <= front if backward else batch.words >= front)
    stacked = ~buffered & (machine.heads == 0)
    buffered[0], stacked[0] = True, False  # the root's head waits beyond the buffer
    lost = np.bincount(hosts[buffered], minlength=len(hosts))[s0]
    host, s1 = hosts[s0], machine.below[s0]
    to_buffer = lost + ((host != b0) & (buffered[host] | (host == s1)))
    shift = np.bincount(hosts[stacked], minlength=len(hosts))[b0]
    shift += stacked[hosts[b0]] & (hosts[b0] != s0)
    return np.stack([to_buffer, lost + buffered[host], shift], axis=1)
